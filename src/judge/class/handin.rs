//! The programs among everything that one pupil handed in.

use std::path::Path;

use super::upload::{Contents, Upload, split};
use super::{Trouble, documents};
use crate::run::{Language, Source};
use crate::text::decode;

const DEEPEST: usize = 8;
const MOST_ITEMS: usize = 5000;
const MOST_ZIPS: usize = 16;
const MOST_BYTES: u64 = 8 << 20;
/// A document's pictures make it far larger than its code.
const LARGEST_DOCUMENT: u64 = 32 << 20;

/// A program, and where it was in what the pupil handed in.
#[derive(Debug, Clone)]
pub(crate) struct Work {
    /// The second program in a document ends in `#2`.
    pub(crate) path: String,
    pub(crate) source: Source,
    /// What the pupil called it and its folders, without their own name.
    pub(super) label: String,
    /// The name of the Code::Blocks project that lists it.
    pub(super) project: Option<String>,
    /// It lies in a project's folder, and the project does not list it.
    pub(super) is_stray: bool,
    pub(super) has_main: bool,
    /// In seconds since 1970.
    pub(super) modified: u64,
}

#[derive(Debug, Default)]
pub(super) struct Handin {
    pub(super) works: Vec<Work>,
    /// The files that are part of no program.
    pub(super) others: Vec<String>,
    /// Why some of it could not be read.
    pub(super) unread: Option<Trouble>,
}

/// A source, a header or a project file.
struct SourceText {
    path: String,
    bytes: Vec<u8>,
    modified: u64,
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

impl Work {
    fn new(path: String, source: Source, modified: u64) -> Self {
        let has_main = !source.language.habits().needs_main
            || documents::has_main(&decode::text(&source.bytes).unwrap_or_default());
        Self {
            label: path.clone(),
            path,
            source,
            project: None,
            is_stray: false,
            has_main,
            modified,
        }
    }
}

impl Handin {
    /// With `reads_documents`, code is also taken out of texts and Word files.
    pub(super) fn of(upload: &Upload, reads_documents: bool) -> Self {
        let mut gathering = Gathering { reads_documents, ..Gathering::default() };
        let gathered = match upload.holds_files() {
            true => gathering.enter(upload, "", 0),
            false => gathering.take(upload, upload.name.clone()),
        };
        let Gathering { texts, mut handin, .. } = gathering;
        match gathered {
            Ok(()) => handin.add_sources(&texts),
            Err(trouble) => return Self { unread: Some(trouble), ..Self::default() },
        }
        // A source by itself finds its headers beside it.
        if let (Some(path), [work]) = (upload.disk_path(), &mut handin.works[..])
            && work.source.name == upload.name
            && let Ok(source) = Source::read(path)
        {
            work.source = source;
        }
        handin
    }

    /// A file that the user has named, which may be an executable.
    pub(super) fn of_named(upload: &Upload) -> Self {
        let handin = Self::of(upload, true);
        let Some(path) =
            upload.disk_path().filter(|_| handin.works.is_empty() && !upload.holds_files())
        else {
            return handin;
        };
        match Source::read(path) {
            Ok(source) => {
                Self { works: vec![Work::new(upload.name.clone(), source, 0)], ..Self::default() }
            }
            Err(error) => {
                Self { unread: Some(Trouble::of_source(Path::new(&upload.name), error)), ..handin }
            }
        }
    }

    fn add_sources(&mut self, texts: &[SourceText]) {
        let sources: Vec<_> = texts.iter().filter(|text| is_source(&text.path)).collect();
        let projects = texts.iter().filter(|text| is_project(&text.path));
        let (projects, empty): (Vec<_>, Vec<_>) = projects
            .map(|text| (text, text.units(&sources)))
            .partition(|(_, units)| !units.is_empty());
        self.others.extend(empty.iter().map(|(project, _)| project.path.clone()));
        for text in &sources {
            let own =
                projects.iter().find(|(_, units)| units.iter().any(|unit| unit.path == text.path));
            let mut units = own.map(|(_, units)| units.clone()).unwrap_or_default();
            if !text.has_main() && units.iter().any(|unit| unit.has_main()) {
                continue;
            }
            units.retain(|unit| unit.path == text.path || !unit.has_main());
            match Source::named(text.name(), text.bytes.clone()) {
                Ok(mut source) => {
                    if source.language.habits().is_c_family {
                        source.companions = companions(text, &units, texts);
                    }
                    self.works.push(Work {
                        project: own.map(|(project, _)| split(project.name()).0.to_owned()),
                        is_stray: own.is_none()
                            && projects.iter().any(|(it, _)| text.path.starts_with(it.folder())),
                        ..Work::new(text.path.clone(), source, text.modified)
                    });
                }
                Err(error) => self.unread = Some(Trouble::of_source(Path::new(&text.path), error)),
            }
        }
        let headers = texts.iter().filter(|text| sources.is_empty() && is_header(&text.path));
        self.others.extend(headers.map(|text| text.path.clone()));
    }

    fn add_document(&mut self, path: String, name: &str, contents: Contents) {
        let programs = documents::programs(name, &contents.bytes);
        let count = programs.len();
        for (nth, (language, text)) in (1..).zip(programs) {
            let name = format!("{}.{}", split(name).0, language.extension().unwrap_or_default());
            let source = Source { name, language, bytes: text.into(), companions: Vec::new() };
            let path = if count > 1 { format!("{path}#{nth}") } else { path.clone() };
            self.works.push(Work::new(path, source, contents.modified));
        }
        self.others.extend((count == 0).then_some(path));
    }
}

#[derive(Default)]
struct Gathering {
    reads_documents: bool,
    texts: Vec<SourceText>,
    handin: Handin,
    uploads: usize,
    zips: usize,
    bytes: u64,
}

impl Gathering {
    fn enter(&mut self, folder: &Upload, at: &str, depth: usize) -> Result<(), Trouble> {
        for upload in folder.children()? {
            self.uploads += 1;
            self.zips += usize::from(upload.is_zip());
            if self.uploads > MOST_ITEMS || self.zips > MOST_ZIPS {
                return Err(Trouble::TooMuch);
            }
            let path = format!("{at}{}", upload.name);
            if !upload.holds_files() || depth == DEEPEST {
                self.take(&upload, path)?;
            } else if let Err(trouble) = self.enter(&upload, &format!("{path}/"), depth + 1) {
                self.handin.unread = Some(trouble);
                self.handin.others.push(path);
            }
        }
        Ok(())
    }

    fn take(&mut self, file: &Upload, path: String) -> Result<(), Trouble> {
        if is_source(&file.name) || is_header(&file.name) || is_project(&file.name) {
            let Contents { bytes, modified } = file.read(MOST_BYTES - self.bytes)?;
            self.bytes += bytes.len() as u64;
            self.texts.push(SourceText { path, bytes, modified });
        } else if self.reads_documents
            && documents::may_hold_code(&file.name)
            && let Ok(contents) = file.read(LARGEST_DOCUMENT)
        {
            self.handin.add_document(path, &file.name, contents);
        } else {
            self.handin.others.push(path);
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

    fn has_main(&self) -> bool {
        Language::of_file(self.name()).is_some_and(|language| !language.habits().needs_main)
            || documents::has_main(&decode::text(&self.bytes).unwrap_or_default())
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
