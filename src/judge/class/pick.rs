//! Picks one program among several: the likeliest in a folder, or the newest of some versions.

use std::path::Path;

use super::handin::{Handin, Work, is_project};
use super::upload::Upload;
use super::{Trouble, labels};

/// A zip keeps times to two seconds, and files that are copied together differ by less.
const SAME_TIME: u64 = 2;

/// Whether `path` is a file of its own or one Code::Blocks project, rather than a class.
pub(crate) fn is_one_solution(path: &Path) -> bool {
    let Ok(upload) = Upload::at(path) else { return true };
    !upload.holds_files()
        || upload.is_folder() && upload.children().is_ok_and(|all| has_project(&all))
}

pub(super) fn has_project(uploads: &[Upload]) -> bool {
    uploads.iter().filter(|upload| is_project(&upload.name)).count() == 1
}

/// The solution in a folder.
pub(crate) fn solution(path: &Path, problem: &str) -> Result<Work, Trouble> {
    let upload = Upload::at(path).map_err(|error| Trouble::reading(path, error))?;
    let handin = Handin::of(&upload, false);
    match handin.unread {
        Some(trouble) if handin.works.is_empty() => Err(trouble),
        _ => likeliest(handin.works.iter().collect(), problem).cloned(),
    }
}

/// Of versions of one solution. Where their times do not tell, their names may.
pub(crate) fn newest<'a>(mut versions: Vec<&'a Work>, problem: &str) -> Result<&'a Work, Trouble> {
    prefer(&mut versions, |work| !work.is_stray);
    prefer(&mut versions, |work| work.has_main);
    let latest = versions.iter().map(|work| work.modified).max().unwrap_or(0);
    prefer(&mut versions, |work| work.modified + SAME_TIME >= latest);
    let last = versions.iter().map(|work| labels::version(&work.label)).max();
    prefer(&mut versions, |work| Some(labels::version(&work.label)) == last);
    likeliest(versions, problem)
}

pub(crate) fn likeliest<'a>(mut works: Vec<&'a Work>, problem: &str) -> Result<&'a Work, Trouble> {
    let is_named =
        |work: &Work, name: &str| labels::stem(&work.source.name).eq_ignore_ascii_case(name);
    let is_under = |work: &Work| {
        work.path.split('/').rev().skip(1).any(|it| labels::stem(it).eq_ignore_ascii_case(problem))
    };
    prefer(&mut works, |work| !work.is_stray);
    prefer(&mut works, |work| {
        work.project.as_ref().is_some_and(|it| it.eq_ignore_ascii_case(problem))
    });
    prefer(&mut works, |work| is_named(work, problem));
    prefer(&mut works, is_under);
    prefer(&mut works, |work| work.project.is_some());
    prefer(&mut works, |work| is_named(work, "main"));
    prefer(&mut works, |work| work.has_main);
    works.dedup_by(|one, other| one.source.bytes == other.source.bytes);
    match works[..] {
        [] => Err(Trouble::NoSource),
        [only] => Ok(only),
        _ => Err(Trouble::Several(works.iter().map(|work| work.path.clone()).collect())),
    }
}

/// Keeps the works that are `preferred`, unless none is.
fn prefer(works: &mut Vec<&Work>, preferred: impl Fn(&Work) -> bool) {
    if works.iter().any(|work| preferred(work)) {
        works.retain(|work| preferred(work));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(files: &[(&str, &str)]) -> Option<String> {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, text).unwrap();
        }
        solution(folder.path(), "sum").ok().map(|work| work.path)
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
