//! Moves files from a bundle into a problem folder. No name from a package is trusted as a path.

use std::collections::HashSet;

use super::bundle::{Bundle, name_of};
use super::names::{self, Pair};
use super::{Package, PackageError, PackageKind, Scoring, Skip, Skipped};
use crate::judge::suite::Group;
use crate::packages::adapter;
use crate::problem::Draft;
use crate::problem::{
    FIRST_VERSION, FORMAT_FILE, Manifest, Protocol, Solution, Subtask, Verdict, is_plain_name,
    portable,
};
use crate::run::Language;
use crate::text::decode;

pub(crate) struct Importer {
    pub(crate) bundle: Bundle,
    pub(crate) manifest: Manifest,
    pub(crate) scoring: Scoring,
    pub(crate) tests: Vec<Pair>,
    pub(crate) examples: Vec<Pair>,
    pub(crate) groups: Vec<Group>,
    files: Vec<(String, Vec<u8>)>,
    /// In lower case, as Windows compares them.
    taken_paths: HashSet<String>,
    skipped: Vec<Skipped>,
}

impl Importer {
    pub(crate) fn new(bundle: Bundle, name: &str) -> Self {
        Self {
            bundle,
            manifest: Manifest {
                version: FIRST_VERSION,
                name: name.to_owned(),
                ..Manifest::default()
            },
            scoring: Scoring::Equal,
            tests: Vec::new(),
            examples: Vec::new(),
            groups: Vec::new(),
            files: Vec::new(),
            taken_paths: HashSet::new(),
            skipped: Vec::new(),
        }
    }

    pub(crate) fn skip(&mut self, reason: Skip, name: impl Into<String>) {
        self.skipped.push(Skipped { reason, name: name.into() });
    }

    /// The tests among `paths`. A half without its other half is skipped.
    pub(crate) fn pair(&mut self, paths: &[String]) -> Vec<Pair> {
        let (pairs, halves) = names::pair(paths);
        for half in halves {
            self.bundle.take(&half.name);
            self.skipped.push(half);
        }
        pairs
    }

    /// Changes the manifest, unless that makes it one that ciur would refuse.
    pub(crate) fn set(&mut self, setting: &str, change: impl FnOnce(&mut Manifest)) {
        let mut changed = self.manifest.clone();
        change(&mut changed);
        match changed.is_valid() {
            true => self.manifest = changed,
            false => self.skip(Skip::Setting, setting),
        }
    }

    pub(crate) fn set_name(&mut self, name: &str) {
        if is_plain_name(name) {
            self.manifest.name = name.to_owned();
        }
    }

    /// Moves the file at `path` into `folder` as `name`, or a name like it, and returns its path.
    pub(crate) fn keep(&mut self, path: &str, folder: &str, name: &str) -> Option<String> {
        let bytes = self.bundle.take(path)?;
        let (stem, extension) = name.rsplit_once('.')?;
        let extension = format!(".{}", portable(extension));
        let kept = format!("{folder}{}{extension}", self.free_stem(folder, stem, &extension));
        self.files.push((kept.clone(), bytes));
        Some(kept)
    }

    /// `language` is `ro` or `en`; any other is kept as English, which is shown to everyone.
    pub(crate) fn keep_statement(&mut self, path: &str, language: &str) {
        let extension = path.rsplit('.').next().unwrap_or_default();
        if ["md", "pdf", "tex", "html"].contains(&extension) {
            let language = if language.starts_with("ro") { "ro" } else { "en" };
            self.keep(path, "", &format!("statement.{language}.{extension}"));
        }
    }

    /// The first accepted one becomes the reference.
    pub(crate) fn keep_solution(&mut self, path: &str, verdict: Option<Verdict>) {
        let kept = source_name(path).and_then(|name| self.keep(path, "solutions/", &name));
        let Some(file) = kept else { return };
        if verdict == Some(Verdict::Accepted) {
            self.manifest.reference.get_or_insert_with(|| file.clone());
        }
        self.manifest.solutions.push(Solution { file, verdict, score: None });
    }

    /// Keeps the sources in C or C++ among `paths`, and if there are any, the headers.
    pub(crate) fn keep_grader(&mut self, paths: &[String]) {
        let is_c_family =
            |name: &String| Language::of_file(name).is_some_and(|it| it.habits().is_c_family);
        let sources =
            paths.iter().filter_map(|path| Some((path, source_name(path).filter(is_c_family)?)));
        let mut files: Vec<_> = sources.collect();
        if !files.is_empty() {
            let headers =
                paths.iter().filter(|path| is_header(path) && name_of(path) != "testlib.h");
            files.extend(headers.map(|path| (path, name_of(path).to_owned())));
        }
        for (path, name) in files {
            let kept = self.keep(path, "grader/", &name);
            self.manifest.grader.extend(kept);
        }
    }

    /// Keeps the first source among `candidates`, and the headers among `beside`.
    pub(crate) fn keep_checker(&mut self, candidates: &[String], beside: &[String], by: Protocol) {
        let source = candidates.iter().find_map(|path| Some((path, source_name(path)?)));
        let Some((path, name)) = source else {
            if let Some(path) = candidates.first() {
                self.bundle.take(path);
                self.skip(Skip::Checker, path);
            }
            return;
        };
        // Kilonova and CMS patch testlib.h to their own protocol. The usual one keeps testlib's.
        let mentions =
            |path: &str, word| self.bundle.text(path).is_some_and(|it| it.contains(word));
        let is_patched = |path: &String| name_of(path) == "testlib.h" && mentions(path, "CMS");
        let is_testlib = by == Protocol::Kilonova
            && mentions(path, "registerTestlibCmd")
            && !beside.iter().any(is_patched);
        let mut protocol = if is_testlib { Protocol::Testlib } else { by };
        if let Some((checker, own)) = adapter::removed(&self.bundle.text(path).unwrap_or_default())
        {
            self.bundle.put(path, checker.into());
            protocol = own;
        }
        self.manifest.checker_protocol = Some(protocol);
        self.manifest.checker = self.keep(path, "checker/", &name);
        for header in beside.iter().filter(|path| is_header(path)) {
            self.keep(header, "checker/", name_of(header));
        }
    }

    /// A judge has no place for examples but first, and worth nothing.
    pub(crate) fn split_off_examples(&mut self) {
        let free = self.groups.iter().take_while(|group| group.points == 0.0).count();
        let is_per_test = self.groups.iter().all(|group| group.tests.len() == 1);
        if free == 0 || free == self.groups.len() {
            return;
        }
        let free = self.groups.drain(..if is_per_test { free } else { 1 });
        let mut moved: HashSet<usize> = free.flat_map(|group| group.tests).collect();
        self.groups.iter().flat_map(|group| &group.tests).for_each(|test| _ = moved.remove(test));
        let mut places = Vec::new();
        for (place, test) in std::mem::take(&mut self.tests).into_iter().enumerate() {
            places.push(self.tests.len());
            if moved.contains(&place) { &mut self.examples } else { &mut self.tests }.push(test);
        }
        let members = self.groups.iter_mut().flat_map(|group| &mut group.tests);
        members.for_each(|test| *test = places[*test]);
    }

    pub(crate) fn finish(mut self, kind: PackageKind) -> Result<Package, PackageError> {
        if self.tests.is_empty() && self.examples.is_empty() {
            return Err(PackageError::NoTests);
        }
        for example in std::mem::take(&mut self.examples) {
            self.keep_test(&example, "examples/");
        }
        let tests = std::mem::take(&mut self.tests);
        let names: Vec<_> = tests.iter().map(|test| self.keep_test(test, "tests/")).collect();
        self.keep_points(&names);
        if let Some(path) = self.bundle.paths().iter().find(|path| name_of(path) == FORMAT_FILE) {
            self.keep(path, "", FORMAT_FILE);
        }
        self.bundle.paths().into_iter().for_each(|path| self.skip(Skip::Unused, path));
        self.skipped.sort_by_key(|skipped| skipped.reason);
        let draft = Draft { files: self.files, ..Draft::new(self.manifest) };
        Ok(Package { kind, draft, scoring: self.scoring, skipped: self.skipped })
    }

    /// Groups of one test each are written as the tests' own points.
    fn keep_points(&mut self, names: &[String]) {
        let mut groups = std::mem::take(&mut self.groups);
        groups.retain(|group| !group.tests.is_empty());
        let mut seen = HashSet::new();
        let is_per_test =
            groups.iter().all(|group| group.tests.len() == 1 && seen.insert(group.tests[0]));
        self.set("points", |manifest| {
            for Group { points, tests } in groups {
                let mut tests = tests.into_iter().map(|test| names[test].clone());
                if is_per_test {
                    manifest.points.extend(tests.next().map(|test| (test, points)));
                } else {
                    let tests = tests.collect();
                    manifest.subtasks.push(Subtask { points, tests, ..Subtask::default() });
                }
            }
        });
    }

    fn keep_test(&mut self, test: &Pair, folder: &str) -> String {
        let name = self.free_stem(folder, &test.name, ".in");
        for (path, extension) in [(&test.input, "in"), (&test.answer, "ok")] {
            let bytes = decode::plain(self.bundle.take(path).unwrap_or_default().into());
            self.files.push((format!("{folder}{name}.{extension}"), bytes.into_owned()));
        }
        name
    }

    fn free_stem(&mut self, folder: &str, wanted: &str, extension: &str) -> String {
        let wanted = portable(wanted);
        let mut stem = wanted.clone();
        while !self.taken_paths.insert(format!("{folder}{stem}{extension}").to_lowercase()) {
            stem = format!("{wanted}-{}", self.taken_paths.len() + stem.len());
        }
        stem
    }
}

fn is_header(path: &str) -> bool {
    path.ends_with(".h") || path.ends_with(".hpp")
}

/// The name to keep a source under, if ciur can build it. Kilonova writes `.cpp17` for `.cpp`.
pub(crate) fn source_name(path: &str) -> Option<String> {
    let name = name_of(path).trim_end_matches(|letter: char| letter.is_ascii_digit());
    Language::of_file(name).map(|_| name.to_owned())
}
