//! Finds the solution among everything that one pupil handed in.

use std::path::Path;

use super::Trouble;
use super::upload::{Upload, split};
use crate::run::{Language, Source};
use crate::text::decode;

const DEEPEST: usize = 8;
const MOST_ITEMS: usize = 5000;
const MOST_ZIPS: usize = 16;
const MOST_BYTES: u64 = 8 << 20;

/// A source, and where it was in what the pupil handed in.
pub(crate) struct Work {
    pub(crate) path: String,
    pub(crate) source: Source,
}

/// A source, a header or a project file.
struct SourceText {
    path: String,
    bytes: Vec<u8>,
}

/// `name` without the `.txt` that Notepad adds to a source's.
pub(super) fn meant_name(name: &str) -> &str {
    match split(name) {
        (stem, extension) if extension == "txt" && Language::of_file(stem).is_some() => stem,
        _ => name,
    }
}

pub(super) fn is_source(name: &str) -> bool {
    Language::of_file(meant_name(name)).is_some()
}

pub(super) fn is_project(name: &str) -> bool {
    split(name).1 == "cbp"
}

fn is_header(name: &str) -> bool {
    matches!(split(name).1.as_str(), "h" | "hpp")
}

pub(super) fn work(upload: &Upload, problem: &str) -> Result<Work, Trouble> {
    if !upload.holds_files() {
        return lone_file(upload);
    }
    let mut gathered = Gathered::default();
    gathered.enter(upload, "", 0)?;
    // What could not be read matters only if the solution may have been there.
    match (choose(&gathered.texts, problem), gathered.unread) {
        (Err(Trouble::NoSource), Some(trouble)) => Err(trouble),
        (chosen, _) => chosen,
    }
}

fn lone_file(upload: &Upload) -> Result<Work, Trouble> {
    let name = meant_name(&upload.name);
    let source = match upload.disk_path() {
        Some(path) if name == upload.name => Source::read(path),
        _ => Source::named(name, upload.read(MOST_BYTES)?),
    };
    let source = source.map_err(|error| Trouble::of_source(Path::new(&upload.name), error))?;
    Ok(Work { path: upload.name.clone(), source })
}

#[derive(Default)]
struct Gathered {
    texts: Vec<SourceText>,
    unread: Option<Trouble>,
    uploads: usize,
    zips: usize,
    bytes: u64,
}

impl Gathered {
    fn enter(&mut self, folder: &Upload, at: &str, depth: usize) -> Result<(), Trouble> {
        for upload in folder.children()? {
            self.uploads += 1;
            self.zips += usize::from(upload.is_zip());
            if self.uploads > MOST_ITEMS || self.zips > MOST_ZIPS {
                return Err(Trouble::TooMuch);
            }
            let path = format!("{at}{}", upload.name);
            if upload.holds_files() && depth < DEEPEST {
                if let Err(trouble) = self.enter(&upload, &format!("{path}/"), depth + 1) {
                    self.unread = Some(trouble);
                }
            } else if is_source(&path) || is_header(&path) || is_project(&path) {
                let bytes = upload.read(MOST_BYTES - self.bytes)?;
                self.bytes += bytes.len() as u64;
                self.texts.push(SourceText { path, bytes });
            }
        }
        Ok(())
    }
}

impl SourceText {
    /// With its last `/`, or empty.
    fn folder(&self) -> &str {
        &self.path[..self.path.rfind('/').map_or(0, |slash| slash + 1)]
    }

    fn name(&self) -> &str {
        meant_name(&self.path[self.folder().len()..])
    }

    fn is_named(&self, stem: &str) -> bool {
        split(self.name()).0.eq_ignore_ascii_case(stem)
    }

    fn is_under(&self, folder: &str) -> bool {
        self.folder().split('/').any(|part| split(part).0.eq_ignore_ascii_case(folder))
    }

    fn has_main(&self) -> bool {
        let text = decode::text(&self.bytes).unwrap_or_default();
        let defines_main = |line: &str| {
            let code = line.split("//").next().unwrap_or(line);
            code.match_indices("main").any(|(at, word)| {
                !code[..at].ends_with(|letter: char| letter.is_alphanumeric() || letter == '_')
                    && code[at + word.len()..].trim_start().starts_with('(')
            })
        };
        Language::of_file(self.name()).is_some_and(|language| !language.habits().needs_main)
            || text.lines().any(defines_main)
    }

    /// Those of `sources` that this Code::Blocks project lists.
    fn units<'a>(&self, sources: &[&'a SourceText]) -> Vec<&'a SourceText> {
        let text = decode::text(&self.bytes).unwrap_or_default();
        let listed: Vec<String> = (text.split("<Unit filename=\"").skip(1).take(MOST_ITEMS))
            .filter_map(|rest| rest.split_once('"'))
            .map(|(name, _)| name.replace('\\', "/").replace("&amp;", "&"))
            .collect();
        let is_listed = |source: &&SourceText| {
            let path = source.path.strip_prefix(self.folder());
            path.is_some_and(|path| listed.iter().any(|unit| unit.eq_ignore_ascii_case(path)))
        };
        sources.iter().copied().filter(is_listed).collect()
    }
}

/// Keeps the items that are `preferred`, unless none is.
fn prefer<T>(items: &mut Vec<T>, preferred: impl Fn(&T) -> bool) {
    if items.iter().any(&preferred) {
        items.retain(preferred);
    }
}

/// The sources of the one project that is for `problem`; none if there is no such project.
fn project_units<'a>(
    texts: &[SourceText],
    sources: &[&'a SourceText],
    problem: &str,
) -> Vec<&'a SourceText> {
    let is_about = |text: &SourceText| text.is_named(problem) || text.is_under(problem);
    let projects = texts.iter().filter(|text| is_project(&text.path));
    let mut projects: Vec<_> = projects.map(|text| (text, text.units(sources))).collect();
    let count = projects.len();
    projects.retain(|(project, units)| {
        let is_elsewhere =
            |text: &&SourceText| is_about(text) && !text.path.starts_with(project.folder());
        is_about(project)
            || units.iter().any(|unit| is_about(unit))
            || count == 1 && !sources.iter().any(is_elsewhere)
    });
    if projects.len() == 1 { projects.remove(0).1 } else { Vec::new() }
}

fn choose(texts: &[SourceText], problem: &str) -> Result<Work, Trouble> {
    let mut sources: Vec<&SourceText> = texts.iter().filter(|text| is_source(&text.path)).collect();
    let units = project_units(texts, &sources, problem);
    if !units.is_empty() {
        sources.clone_from(&units);
        prefer(&mut sources, |text| text.has_main());
    }
    prefer(&mut sources, |text| text.is_named(problem));
    prefer(&mut sources, |text| text.is_under(problem));
    prefer(&mut sources, |text| text.is_named("main"));
    prefer(&mut sources, |text| text.has_main());
    sources.dedup_by(|one, other| one.bytes == other.bytes);
    let main = match sources[..] {
        [] => return Err(Trouble::NoSource),
        [main] => main,
        _ => return Err(Trouble::Several(sources.iter().map(|text| text.path.clone()).collect())),
    };
    let mut source = Source::named(main.name(), main.bytes.clone())
        .map_err(|error| Trouble::of_source(Path::new(&main.path), error))?;
    if source.language.habits().is_c_family {
        source.companions = companions(main, &units, texts);
    }
    Ok(Work { path: main.path.clone(), source })
}

fn companions(
    main: &SourceText,
    units: &[&SourceText],
    texts: &[SourceText],
) -> Vec<(String, Vec<u8>)> {
    let headers = || texts.iter().filter(|text| is_header(&text.path));
    let others = units.iter().copied().filter(|unit| unit.path != main.path);
    let in_place = others
        .chain(headers())
        .map(|text| (text.path.strip_prefix(main.folder()).unwrap_or(&text.path), text));
    // A project finds the headers in its include/ by their bare names.
    let at_top = headers().filter(|_| !units.is_empty()).map(|text| (text.name(), text));
    let mut companions: Vec<(String, Vec<u8>)> = Vec::new();
    for (name, text) in in_place.chain(at_top) {
        if !companions.iter().any(|(known, _)| known == name) {
            companions.push((name.to_owned(), text.bytes.clone()));
        }
    }
    companions
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(files: &[(&str, &str)]) -> Option<String> {
        let text =
            |&(path, text): &(&str, &str)| SourceText { path: path.into(), bytes: text.into() };
        choose(&files.iter().map(text).collect::<Vec<_>>(), "sum").ok().map(|work| work.path)
    }

    #[test]
    fn the_likeliest_source_is_chosen_and_a_tie_is_not_guessed() {
        let one = "int main() {}";
        let two = "int main () { }";
        let unit = "<Unit filename=\"b.cpp\" />";
        let cases: [(&[(&str, &str)], _); 7] = [
            (&[("main.cpp", one), ("Sum.cpp.txt", two)], Some("Sum.cpp.txt")),
            (&[("a.cpp", one), ("main.c", two)], Some("main.c")),
            (&[("a.cpp", "int domain(); // main()"), ("b.cpp", two)], Some("b.cpp")),
            (&[("max/main.cpp", one), ("sum/main.cpp", two)], Some("sum/main.cpp")),
            (&[("x.cbp", unit), ("main.cpp", one), ("b.cpp", two)], Some("b.cpp")),
            (&[("max/x.cbp", unit), ("max/b.cpp", one), ("sum.cpp", two)], Some("sum.cpp")),
            (&[("a.cpp", one), ("b.cpp", two)], None),
        ];
        for (files, expected) in cases {
            assert_eq!(chosen(files).as_deref(), expected, "{files:?}");
        }
    }
}
