//! What every writer of a package works with.

pub(super) mod checker;
mod shipment;
pub(super) mod statement;

use std::path::Path;

use crate::judge::known::Test;
use crate::judge::suite::{Group, Origin, Suite};
use crate::judge::{Arena, JudgeError};
use crate::problem::{MANIFEST_FILE, Manifest, Problem};
pub(super) use shipment::with_plain_lines;
pub(crate) use shipment::{SaveError, Shipment};

/// What a package leaves out, changes, or needs done by hand.
#[derive(Debug, Clone, PartialEq, serde::Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub(crate) enum Caveat {
    StackLimit,
    MemoryRounded {
        megabytes: f64,
    },
    /// More than a Kilonova site allows by default.
    MemoryAboveCap {
        megabytes: f64,
    },
    /// The target works its time limit out from the solutions.
    TimeLimitDerived,
    FilesRenamed {
        stem: String,
    },
    ConsoleOnly,
    PointsRounded,
    FreePointsLeftOut {
        points: f64,
    },
    /// The points are given in a way that older loaders ignore.
    NeedsRecentCms,
    /// The target's own comparison treats line breaks and blanks differently.
    Comparison,
    CheckerLeftOut,
    /// The target would not understand how the checker words its reply.
    LooseChecker,
    CheckerNeedsBuilding,
    CheckerAllOrNothing,
    NoStatement,
    StatementNeedsPdf,
    ImagesLeftOut,
    NoValidator,
    /// The problem has a filter, or rules that its format does not express.
    PartialValidator,
    /// The strict validator refuses these tests.
    TestsRefused {
        tests: Vec<String>,
    },
    NoAcceptedSolution,
    /// The target has no place for these.
    SolutionsLeftOut {
        files: Vec<String>,
    },
    /// Their place depends on a score that the manifest does not give.
    SolutionsWithoutScore {
        files: Vec<String>,
    },
    /// They do not spell out the names of their files, so they cannot be moved to the console.
    SolutionsNotConverted {
        files: Vec<String>,
    },
    FolderName,
    /// Such as editorials and generators.
    FilesLeftOut {
        files: Vec<String>,
    },
}

/// What every exporter starts from.
pub(crate) struct Export<'a> {
    pub(crate) arena: &'a Arena<'a>,
    pub(crate) problem: &'a Problem,
    pub(crate) manifest: &'a Manifest,
    pub(crate) suite: &'a Suite,
    /// Where the package will be saved.
    pub(crate) path: &'a Path,
}

impl Export<'_> {
    /// The problem's files that are neither in `shipment` nor the subject of another caveat.
    pub(crate) fn left_out(&self, shipment: &Shipment) -> Result<Vec<String>, JudgeError> {
        let manifest = self.manifest;
        let plain = |path: &String| path.trim_start_matches("./").to_owned();
        let solutions = manifest.solutions.iter().map(|solution| &solution.file);
        let programs = manifest.reference.iter().chain(&manifest.checker).chain(solutions);
        let accounted: Vec<String> = programs.map(plain).chain([MANIFEST_FILE.into()]).collect();
        let mut files = self.problem.loose_files()?;
        for path in
            manifest.generators.iter().chain(&manifest.filter).chain(&manifest.grader).map(plain)
        {
            files.extend((!files.contains(&path)).then_some(path));
        }
        // A header goes with the sources beside it.
        let is_header = |path: &str| path.ends_with(".h") || path.ends_with(".hpp");
        files.retain(|path| {
            !accounted.contains(path) && !shipment.has_taken(path) && !is_header(path)
        });
        Ok(files)
    }

    fn is_scored(&self, test: &Test) -> bool {
        !test.is_example || self.suite.origin == Origin::Examples
    }

    /// The subtasks, or else a group for each scored test.
    pub(crate) fn groups(&self) -> Vec<Group> {
        if self.suite.subtasks.is_empty() {
            let scored =
                self.suite.tests.iter().enumerate().filter(|(_, test)| self.is_scored(test));
            return scored
                .map(|(at, test)| Group { points: test.points, tests: vec![at] })
                .collect();
        }
        let subtasks = self.suite.subtasks.iter();
        subtasks.map(|group| Group { points: group.points, tests: group.tests.clone() }).collect()
    }

    /// [`Self::groups`], after one of no points for the examples and any other test left over.
    pub(crate) fn groups_of_all_tests(&self) -> Vec<Group> {
        let groups = self.groups();
        let spare = self.outside(&groups);
        let first = (!spare.is_empty()).then_some(Group { points: 0.0, tests: spare });
        first.into_iter().chain(groups).collect()
    }

    pub(crate) fn outside(&self, groups: &[Group]) -> Vec<usize> {
        let mut is_outside = vec![true; self.suite.tests.len()];
        groups.iter().flat_map(|group| &group.tests).for_each(|&test| is_outside[test] = false);
        (0..is_outside.len()).filter(|&test| is_outside[test]).collect()
    }

    pub(crate) fn whole_megabytes(&self, shipment: &mut Shipment) -> f64 {
        let megabytes = self.manifest.memory_mb().ceil();
        shipment
            .note_if(megabytes != self.manifest.memory_mb(), Caveat::MemoryRounded { megabytes });
        megabytes
    }

    /// Adds the reference as `stem` with its extension, and notes the solutions that stay behind.
    pub(crate) fn add_reference_only(
        &self,
        stem: &str,
        shipment: &mut Shipment,
    ) -> Result<(), JudgeError> {
        let mut files: Vec<_> =
            self.manifest.solutions.iter().map(|one| one.file.clone()).collect();
        if let Some(path) = &self.manifest.reference {
            let source = self.arena.source(path)?;
            files.retain(|file| file != path);
            match source.language.extension().filter(|_| source.companions.is_empty()) {
                Some(extension) => shipment.add(format!("{stem}.{extension}"), source.bytes),
                None => files.push(path.clone()),
            }
        }
        shipment.note_if(!files.is_empty(), Caveat::SolutionsLeftOut { files });
        Ok(())
    }
}

/// A JSON string is a YAML one too.
pub(crate) fn yaml_string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

pub(crate) fn joined(parts: impl IntoIterator<Item = impl ToString>, between: &str) -> String {
    parts.into_iter().map(|part| part.to_string()).collect::<Vec<_>>().join(between)
}
