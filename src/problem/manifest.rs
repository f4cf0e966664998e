//! `problem.toml`: its keys, and the values that they may have.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::keys::{self, Key, KeyPart, ManifestFault, Misplaced};
use super::{Site, Verdict};
use crate::format::generate::Recipe;
use crate::run::{Dialect, Language};

/// What every ciur reads.
pub(crate) const FIRST_VERSION: u32 = 1;
/// The newest that opens.
pub(crate) const VERSION: u32 = 2;
/// An hour and a terabyte: past any contest, and small enough for every later conversion.
const MOST_SECONDS: f64 = 3600.0;
const MOST_MEGABYTES: f64 = 1_048_576.0;
const MOST_POINTS: f64 = 1_000_000.0;

#[derive(Debug, Clone, Default, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Manifest {
    pub(crate) version: u32,
    pub(crate) name: String,
    pub(crate) site: Option<Site>,
    /// The file that a solution reads; `None` for the console.
    pub(crate) input: Option<String>,
    pub(crate) output: Option<String>,
    pub(crate) seconds: Option<f64>,
    pub(crate) memory_mb: Option<f64>,
    pub(crate) stack_mb: Option<f64>,
    pub(crate) reference: Option<String>,
    pub(crate) compare: Option<Compare>,
    /// How far a real may be from the answer's, absolutely or relatively.
    pub(crate) tolerance: Option<f64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) ignore_case: bool,
    /// An output that is not the expected one may be right too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) several_answers: bool,
    pub(crate) checker: Option<String>,
    pub(crate) checker_protocol: Option<Protocol>,
    /// Sources and headers that are built with every solution in C or C++.
    #[serde(default, deserialize_with = "one_or_more", skip_serializing_if = "Vec::is_empty")]
    pub(crate) grader: Vec<String>,
    /// A program that reads an input and exits with 0 if it keeps what the format cannot say.
    pub(crate) filter: Option<String>,
    /// Programs that take a seed and print an input, for `hunt`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) generators: Vec<String>,
    /// The generated tests to score, in place of the usual ones.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) cases: Vec<Recipe>,
    /// Given to any solution that compiles: "puncte din oficiu".
    pub(crate) free_points: Option<f64>,
    /// For the compiler of the sources with each extension.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) flags: BTreeMap<String, Vec<String>>,
    /// What each fixed test is worth, where there are no subtasks.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) points: BTreeMap<String, f64>,
    #[serde(default, rename = "subtask", skip_serializing_if = "Vec::is_empty")]
    pub(crate) subtasks: Vec<Subtask>,
    #[serde(default, rename = "solution", skip_serializing_if = "Vec::is_empty")]
    pub(crate) solutions: Vec<Solution>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Compare {
    Lines,
    Tokens,
    AnyOrder,
    LinesAnyOrder,
    FirstLine,
}

impl Compare {
    /// Whether it takes outputs whose values are not the answer's, in the answer's order.
    pub(crate) fn allows_several(self) -> bool {
        !matches!(self, Self::Lines | Self::Tokens)
    }
}

/// How a checker is called and how it replies.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Protocol {
    /// CMS's too.
    #[serde(alias = "cms")]
    Kilonova,
    KilonovaLegacy,
    Testlib,
    Kattis,
    /// As the olympiad's committees and infoarena write them.
    Oji,
}

/// A solution in the problem's folder, and how it must do.
#[derive(Debug, Clone, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Solution {
    pub(crate) file: String,
    /// `None` if it is not known.
    pub(crate) verdict: Option<Verdict>,
    pub(crate) score: Option<f64>,
}

#[derive(Debug, Clone, Default, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Subtask {
    pub(crate) points: f64,
    /// Added to the format's constraints.
    #[serde(default, rename = "where", skip_serializing_if = "Vec::is_empty")]
    pub(crate) constraints: Vec<String>,
    /// The names of its fixed tests.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) tests: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) cases: Vec<Recipe>,
}

impl Manifest {
    pub(super) fn parse(source: &str) -> Result<Self, Misplaced> {
        let manifest: Self = keys::deserialize(source, VERSION)?;
        manifest.check().map_err(|(fault, key)| (fault, keys::span_of(source, &key)))?;
        Ok(manifest)
    }

    pub(crate) fn seconds(&self) -> f64 {
        self.seconds.unwrap_or(1.0)
    }

    pub(crate) fn memory_mb(&self) -> f64 {
        self.memory_mb.unwrap_or(256.0)
    }

    pub(crate) fn stack_mb(&self) -> f64 {
        self.stack_mb.unwrap_or(self.memory_mb())
    }

    /// How its judge builds a solution in `language`.
    pub(crate) fn dialect(&self, language: Language) -> Dialect {
        let flags = language.extension().and_then(|extension| self.flags.get(extension));
        Dialect {
            flags: flags.cloned().unwrap_or_default(),
            ..self.site.map(Site::dialect).unwrap_or_default()
        }
    }

    /// Whether an output may be right though the comparison refuses it.
    pub(crate) fn lacks_checker(&self) -> bool {
        self.several_answers
            && self.checker.is_none()
            && !self.compare.is_some_and(Compare::allows_several)
    }

    /// The path of every source that it names.
    pub(crate) fn programs(&self) -> impl Iterator<Item = &String> {
        let helpers = [&self.reference, &self.checker, &self.filter].into_iter().flatten();
        helpers.chain(&self.generators).chain(self.solutions.iter().map(|solution| &solution.file))
    }

    pub(crate) fn is_valid(&self) -> bool {
        (FIRST_VERSION..=VERSION).contains(&self.version) && self.check().is_ok()
    }

    fn check(&self) -> Result<(), (ManifestFault, Key<'_>)> {
        use {KeyPart::*, ManifestFault::*};
        let require = |holds: bool, fault, key| if holds { Ok(()) } else { Err((fault, key)) };
        let names = [Some(&self.name), self.input.as_ref(), self.output.as_ref()];
        for (key, name) in ["name", "input", "output"].into_iter().zip(names) {
            require(name.is_none_or(|name| is_plain_name(name)), NotAFileName, vec![Name(key)])?;
        }
        let files_differ = self.input.is_none() || self.input != self.output;
        require(files_differ, SameFile, vec![Name("output")])?;
        for (key, limit, most) in [
            ("seconds", self.seconds, MOST_SECONDS),
            ("memory_mb", self.memory_mb, MOST_MEGABYTES),
            ("stack_mb", self.stack_mb, MOST_MEGABYTES),
            ("tolerance", self.tolerance, 1.0),
        ] {
            let fits = limit.is_none_or(|limit| limit > 0.0 && limit <= most);
            require(fits, BadLimit { most }, vec![Name(key)])?;
        }
        for (key, path) in
            [("reference", &self.reference), ("checker", &self.checker), ("filter", &self.filter)]
        {
            require(path.as_deref().is_none_or(stays_inside), OutsideFolder, vec![Name(key)])?;
        }
        require(
            self.grader.iter().all(|path| stays_inside(path)),
            OutsideFolder,
            vec![Name("grader")],
        )?;
        for (index, path) in self.generators.iter().enumerate() {
            require(stays_inside(path), OutsideFolder, vec![Name("generators"), Item(index)])?;
        }
        for (index, solution) in self.solutions.iter().enumerate() {
            require(
                stays_inside(&solution.file),
                OutsideFolder,
                vec![Name("solution"), Item(index), Name("file")],
            )?;
        }
        let compiled = Language::WRITTEN.into_iter().filter(|&it| it != Language::Python);
        let extensions: Vec<_> =
            compiled.filter_map(Language::extension).map(str::to_owned).collect();
        if let Some(key) = self.flags.keys().find(|key| !extensions.contains(key)) {
            return Err((UnknownLanguage(extensions), vec![Name("flags"), Name(key)]));
        }
        let is_exact =
            self.tolerance.is_none() || !self.compare.is_some_and(Compare::allows_several);
        require(is_exact, ToleranceBesideOrder, vec![Name("tolerance")])?;
        // With the answer and the output swapped a checker often still passes, so no guessing.
        require(
            self.checker.is_none() || self.checker_protocol.is_some(),
            NoProtocol,
            vec![Name("checker")],
        )?;

        let points = |points: f64, key| {
            require((0.0..=MOST_POINTS).contains(&points), BadPoints { most: MOST_POINTS }, key)
        };
        points(self.free_points.unwrap_or(0.0), vec![Name("free_points")])?;
        for (index, subtask) in self.subtasks.iter().enumerate() {
            points(subtask.points, vec![Name("subtask"), Item(index), Name("points")])?;
        }
        for (test, &worth) in &self.points {
            points(worth, vec![Name("points"), Name(test)])?;
        }
        let scored_once = self.points.is_empty() || self.subtasks.is_empty();
        require(scored_once, PointsBesideSubtasks, vec![Name("points")])
    }
}

fn one_or_more<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    match toml::Value::deserialize(from)? {
        toml::Value::String(one) => Ok(vec![one]),
        more => more
            .try_into()
            .map_err(|error: toml::de::Error| serde::de::Error::custom(error.message())),
    }
}

/// Whether `name` is that of a file in the current folder, on Windows too.
pub(crate) fn is_plain_name(name: &str) -> bool {
    !name.is_empty()
        && !name.ends_with(['.', ' '])
        && !name.contains(|letter: char| letter.is_control() || r#"/\:*?"<>|"#.contains(letter))
}

fn stays_inside(path: &str) -> bool {
    path.strip_prefix("./").unwrap_or(path).split('/').all(is_plain_name)
}
