//! Writes a problem as the package that another judge reads, and lists what did not fit.

mod checker;
mod cms;
mod folder;
mod kattis;
mod kilonova;
mod latex;
mod package;
mod statement;

use std::path::Path;

use crate::judge::suite::{Group, Origin, Suite, Test};
use crate::judge::{Arena, JudgeError};
use crate::problem::{MANIFEST_FILE, Manifest, Problem};
pub(crate) use package::{Package, SaveError};

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Target {
    Kilonova,
    Cms,
    Kattis,
    Folder,
}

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
struct Export<'a> {
    arena: &'a Arena<'a>,
    problem: &'a Problem,
    manifest: &'a Manifest,
    suite: &'a Suite,
    /// Where the package will be saved.
    path: &'a Path,
}

impl Target {
    pub(crate) fn package<'a>(
        self,
        arena: &'a Arena<'a>,
        suite: &'a Suite,
        path: &'a Path,
    ) -> Result<Package<'a>, JudgeError> {
        let problem = arena.problem;
        let export = Export { arena, problem, manifest: &problem.manifest, suite, path };
        let mut package = Package::new(arena, path, self == Self::Kilonova);
        let has_stack_limit = problem.manifest.stack_mb() < problem.manifest.memory_mb();
        package.note_if(has_stack_limit && self != Self::Folder, Caveat::StackLimit);
        let fill = match self {
            Self::Kilonova => kilonova::fill,
            Self::Cms => cms::fill,
            Self::Kattis => kattis::fill,
            Self::Folder => folder::fill,
        };
        fill(&export, &mut package)?;
        let points = suite.free_points;
        let has_lost_points = points > 0.0 && matches!(self, Self::Cms | Self::Kattis);
        package.note_if(has_lost_points, Caveat::FreePointsLeftOut { points });
        package.max_score = suite.total() - if has_lost_points { points } else { 0.0 };
        let files = export.left_out(&package)?;
        package.note_if(!files.is_empty(), Caveat::FilesLeftOut { files });
        Ok(package)
    }
}

impl Export<'_> {
    /// The problem's files that are neither in `package` nor the subject of another caveat.
    fn left_out(&self, package: &Package) -> Result<Vec<String>, JudgeError> {
        let manifest = self.manifest;
        let plain = |path: &String| path.trim_start_matches("./").to_owned();
        let solutions = manifest.solutions.iter().map(|solution| &solution.file);
        let programs = manifest.reference.iter().chain(&manifest.checker).chain(solutions);
        let accounted: Vec<String> = programs.map(plain).chain([MANIFEST_FILE.into()]).collect();
        let mut files = self.problem.loose_files()?;
        for path in manifest.generators.iter().chain(&manifest.filter).map(plain) {
            files.extend((!files.contains(&path)).then_some(path));
        }
        // A header goes with the sources beside it.
        let is_header = |path: &str| path.ends_with(".h") || path.ends_with(".hpp");
        files.retain(|path| {
            !accounted.contains(path) && !package.has_taken(path) && !is_header(path)
        });
        Ok(files)
    }

    fn is_scored(&self, test: &Test) -> bool {
        !test.is_example || self.suite.origin == Origin::Examples
    }

    /// The subtasks, or else a group for each scored test.
    fn groups(&self) -> Vec<Group> {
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
    fn groups_of_all_tests(&self) -> Vec<Group> {
        let groups = self.groups();
        let spare = self.outside(&groups);
        let first = (!spare.is_empty()).then_some(Group { points: 0.0, tests: spare });
        first.into_iter().chain(groups).collect()
    }

    fn outside(&self, groups: &[Group]) -> Vec<usize> {
        let mut is_outside = vec![true; self.suite.tests.len()];
        groups.iter().flat_map(|group| &group.tests).for_each(|&test| is_outside[test] = false);
        (0..is_outside.len()).filter(|&test| is_outside[test]).collect()
    }

    fn whole_megabytes(&self, package: &mut Package) -> f64 {
        let megabytes = self.manifest.memory_mb().ceil();
        package
            .note_if(megabytes != self.manifest.memory_mb(), Caveat::MemoryRounded { megabytes });
        megabytes
    }

    /// Adds the reference as `stem` with its extension, and notes the solutions that stay behind.
    fn add_reference_only(&self, stem: &str, package: &mut Package) -> Result<(), JudgeError> {
        let mut files: Vec<_> =
            self.manifest.solutions.iter().map(|one| one.file.clone()).collect();
        if let Some(path) = &self.manifest.reference {
            let source = self.arena.source(path)?;
            files.retain(|file| file != path);
            match source.language.extension().filter(|_| source.companions.is_empty()) {
                Some(extension) => package.add(format!("{stem}.{extension}"), source.bytes),
                None => files.push(path.clone()),
            }
        }
        package.note_if(!files.is_empty(), Caveat::SolutionsLeftOut { files });
        Ok(())
    }
}

/// A JSON string is a YAML one too.
fn yaml_string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn joined(parts: impl IntoIterator<Item = impl ToString>, between: &str) -> String {
    parts.into_iter().map(|part| part.to_string()).collect::<Vec<_>>().join(between)
}
