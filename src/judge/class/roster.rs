//! Tells the pupils apart in what a teacher collected.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::Trouble;
use super::pick::{self, Work, is_project, is_source, meant_name};
use super::upload::{Upload, split};
use crate::problem::MANIFEST_FILE;

/// How many folders or zips may be wrapped around a class.
const MOST_WRAPPERS: usize = 4;
/// Files that lie among pupils' work without being anyone's.
const BYSTANDERS: [&str; 15] = [
    "in", "out", "ok", "csv", "html", "md", "toml", "ini", "db", "o", "h", "hpp", "cbp", "layout",
    "depend",
];

pub(crate) struct Pupil {
    pub(crate) name: String,
    pub(crate) work: Result<Work, Trouble>,
}

/// Whether `path` is a file of its own or one Code::Blocks project, rather than a class.
pub(crate) fn is_one_solution(path: &Path) -> bool {
    let Ok(upload) = Upload::at(path) else { return true };
    !upload.holds_files()
        || upload.is_folder() && upload.children().is_ok_and(|all| has_project(&all))
}

/// The solution at a path that [`is_one_solution`].
pub(crate) fn solution(path: &Path, problem: &str) -> Result<Work, Trouble> {
    pick::work(&open(path)?, problem)
}

/// One path holds the whole class; of several, each is one pupil's. The result is sorted by name.
pub(crate) fn roster(paths: &[PathBuf], problem: &str) -> Result<Vec<Pupil>, Trouble> {
    // Each pupil, with a longer name in case two share theirs.
    let mut found: Vec<(Pupil, String)> = Vec::new();
    match paths {
        [path] if !is_one_solution(path) => {
            for upload in members(open(path)?, problem)? {
                let has_code = upload.holds_files() || is_source(&upload.name);
                let work =
                    if has_code { pick::work(&upload, problem) } else { Err(Trouble::NoSource) };
                found.push((Pupil { name: stem(&upload).to_owned(), work }, upload.name));
            }
        }
        _ => {
            for path in paths {
                let upload = open(path)?;
                let folder = upload.disk_path().and_then(|path| path.parent()?.file_name());
                let name = match folder.filter(|_| is_anonymous(&upload, problem)) {
                    Some(folder) => folder.to_string_lossy().into_owned(),
                    None => stem(&upload).to_owned(),
                };
                let work = pick::work(&upload, problem);
                found.push((Pupil { name, work }, path.to_string_lossy().into_owned()));
            }
        }
    }
    let mut bearers = HashMap::<String, usize>::new();
    found.iter().for_each(|(pupil, _)| *bearers.entry(pupil.name.clone()).or_default() += 1);
    let named = |(pupil, longer): (Pupil, String)| match bearers[&pupil.name] {
        1 => pupil,
        _ => Pupil { name: longer, ..pupil },
    };
    let mut pupils: Vec<Pupil> = found.into_iter().map(named).collect();
    pupils.sort_by_cached_key(|pupil| alphabetical(&pupil.name));
    Ok(pupils)
}

fn open(path: &Path) -> Result<Upload, Trouble> {
    Upload::at(path).map_err(|error| Trouble::reading(path, error))
}

fn stem(upload: &Upload) -> &str {
    let stem = if upload.is_folder() { &upload.name } else { split(meant_name(&upload.name)).0 };
    // Moodle writes `Ana Pop_12345_assignsubmission_file_`.
    let pupil = stem.split_once("_assignsubmission").and_then(|(start, _)| start.rsplit_once('_'));
    pupil.map_or(stem, |(pupil, _)| pupil)
}

/// Its name does not say whose it is.
fn is_anonymous(upload: &Upload, problem: &str) -> bool {
    ["main", problem].iter().any(|name| stem(upload).eq_ignore_ascii_case(name))
}

fn has_project(uploads: &[Upload]) -> bool {
    uploads.iter().filter(|upload| is_project(&upload.name)).count() == 1
}

/// One upload for each pupil in `class`.
fn members(mut class: Upload, problem: &str) -> Result<Vec<Upload>, Trouble> {
    let mut wrappers = 0;
    loop {
        let all = class.children()?;
        if has_project(&all) {
            return Ok(vec![class]);
        }
        let mut uploads = without_bystanders(all, problem);
        match &uploads[..] {
            [only] if !only.holds_files() && is_anonymous(only, problem) => return Ok(vec![class]),
            [only] if only.holds_files() && wrappers < MOST_WRAPPERS && only.children().is_ok() => {
                (class, wrappers) = (uploads.remove(0), wrappers + 1);
            }
            [] if wrappers > 0 => return Ok(vec![class]),
            _ => return Ok(uploads),
        }
    }
}

/// A file that is not code stays, so that its pupil gets a row, unless code has the same name.
fn without_bystanders(mut uploads: Vec<Upload>, problem: &str) -> Vec<Upload> {
    let has_code = |upload: &Upload| upload.holds_files() || is_source(&upload.name);
    let with_code: std::collections::HashSet<String> = uploads
        .iter()
        .filter(|upload| has_code(upload))
        .map(|upload| stem(upload).to_owned())
        .collect();
    uploads.retain(|upload| {
        let is_problem = upload.disk_path().is_some_and(|path| path.join(MANIFEST_FILE).exists());
        let is_bystander = BYSTANDERS.contains(&split(&upload.name).1.as_str())
            || with_code.contains(stem(upload))
            || is_statement(upload, problem);
        !is_problem && (has_code(upload) || !is_bystander)
    });
    uploads
}

fn is_statement(upload: &Upload, problem: &str) -> bool {
    let stem = stem(upload).to_lowercase();
    let words = ["enunt", "enunț", "enunţ", "subiect", "cerint", "cerinț", "statement", "barem"];
    stem.eq_ignore_ascii_case(problem) || words.iter().any(|word| stem.starts_with(word))
}

/// The order of a Romanian class register: `Ș` comes after `S`, not after `Z`.
fn alphabetical(name: &str) -> Vec<(char, u8)> {
    let place = |letter| match letter {
        'ă' => ('a', 1),
        'â' => ('a', 2),
        'î' => ('i', 1),
        'ș' | 'ş' => ('s', 1),
        'ț' | 'ţ' => ('t', 1),
        _ => (letter, 0),
    };
    name.to_lowercase().nfc().map(place).collect()
}
