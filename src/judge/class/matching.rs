//! Says which problem each of a class's programs is for.

use std::collections::{BTreeMap, BTreeSet};

use super::{Work, labels};
use crate::judge::suite::LazySuite;
use crate::judge::{JudgeError, file_names, parallel};
use crate::problem::Manifest;

/// Names of data files that pupils use for any problem.
const ANY_PROBLEMS: [&str; 12] = [
    "date", "data", "input", "output", "in", "out", "intrare", "iesire", "fisier", "file", "test",
    "text",
];
/// A data file this few letters away from the problem's is a slip, and no other problem's.
const MOST_TYPOS: usize = 2;

/// What shows that a program is for a problem.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Basis {
    Teacher,
    Files,
    Name,
    Number,
    Examples,
    /// There is one problem, and nothing says that it is for another.
    Alone,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Match {
    /// Its place among those being graded.
    pub(crate) problem: usize,
    pub(crate) basis: Basis,
}

/// A program, and the place of the pupil whose it is.
pub(crate) struct Candidate<'a> {
    pub(crate) pupil: usize,
    pub(crate) work: &'a Work,
}

/// One for each candidate: `None` if it is for none of `problems`, or nothing tells.
pub(crate) fn matches(
    candidates: &[Candidate],
    problems: &[LazySuite],
) -> Result<Vec<Option<Match>>, JudgeError> {
    let manifests: Vec<&Manifest> = problems.iter().map(|it| &it.arena.problem.manifest).collect();
    let class = Class::of(candidates, &manifests);
    let places: Vec<usize> = (0..candidates.len()).collect();
    let mut found = parallel::map(&places, parallel::cores(), |&at| {
        if let Some(found) = class.by_files(at).or_else(|| class.by_name(at)) {
            return Ok(Some(found));
        }
        let mut solved = Vec::new();
        for (place, problem) in problems.iter().enumerate() {
            let Some(suite) = problem.made() else { continue };
            let solves =
                problem.arena.solves_examples(&candidates[at].work.source, &suite.tests)?;
            solved.extend(solves.then_some(place));
        }
        let numbered = labels::number(&candidates[at].work.label)
            .and_then(|it| it.checked_sub(1))
            .filter(|it| solved.contains(it));
        Ok::<_, JudgeError>(match (numbered.filter(|_| problems.len() > 1), &solved[..]) {
            (Some(problem), _) => Some(Match { problem, basis: Basis::Number }),
            (None, &[problem]) => Some(Match { problem, basis: Basis::Examples }),
            _ => None,
        })
    })?;
    let guesses: Vec<_> = places.iter().map(|&at| class.guess(at, &found)).collect();
    found.iter_mut().zip(guesses).for_each(|(found, guess)| *found = found.or(guess));
    Ok(found)
}

struct Class<'a> {
    candidates: &'a [Candidate<'a>],
    problems: &'a [&'a Manifest],
    /// For each candidate, the stems of the data files that it names, in lower case.
    opened: Vec<BTreeSet<String>>,
}

fn stems(problem: &Manifest) -> impl Iterator<Item = String> {
    let files = problem.input.iter().chain(&problem.output).map(|name| labels::stem(name));
    files.chain([&problem.name[..]]).map(str::to_lowercase)
}

impl<'a> Class<'a> {
    fn of(candidates: &'a [Candidate], problems: &'a [&Manifest]) -> Self {
        let opened = |it: &Candidate| {
            let names = file_names(&it.work.source)
                .into_iter()
                .filter(|_| it.work.source.language.compiler().is_some());
            names.map(|name| labels::stem(&name.replace('\\', "/")).to_lowercase()).collect()
        };
        Self { candidates, problems, opened: candidates.iter().map(opened).collect() }
    }

    fn by_files(&self, at: usize) -> Option<Match> {
        let mut opening = (0..self.problems.len())
            .filter(|&it| stems(self.problems[it]).any(|stem| self.opened[at].contains(&stem)));
        let problem = opening.next().filter(|_| opening.next().is_none())?;
        Some(Match { problem, basis: Basis::Files })
    }

    /// The file's own name counts before its folders', and a longer problem's before a shorter one's.
    fn by_name(&self, at: usize) -> Option<Match> {
        let Candidate { pupil, work } = self.candidates[at];
        let is_shared = |stem: &String| {
            self.candidates
                .iter()
                .zip(&self.opened)
                .any(|(it, own)| it.pupil != pupil && own.contains(stem))
        };
        if self.foreign_files(at).any(is_shared) {
            return None;
        }
        let named = |part: &str| {
            let named = (0..self.problems.len())
                .filter(|&it| labels::mention(part, &self.problems[it].name).is_some());
            named.max_by_key(|&it| self.problems[it].name.len())
        };
        let problem = work.label.rsplit('/').chain(work.project.as_deref()).find_map(named)?;
        Some(Match { problem, basis: Basis::Name })
    }

    /// Those that are plainly of a problem which is not being graded.
    fn foreign_files(&self, at: usize) -> impl Iterator<Item = &String> {
        let is_near = |stem: &str| {
            self.problems
                .iter()
                .flat_map(|it| stems(it))
                .any(|own| strsim::osa_distance(&own, stem) <= MOST_TYPOS.min(own.len() / 2))
        };
        self.opened[at]
            .iter()
            .filter(move |stem| !ANY_PROBLEMS.contains(&stem.as_str()) && !is_near(stem))
    }

    /// For a program that passes no examples, from how its classmates named theirs.
    fn guess(&self, at: usize, found: &[Option<Match>]) -> Option<Match> {
        let Candidate { pupil, work } = self.candidates[at];
        if self.foreign_files(at).next().is_some() {
            return None;
        }
        let is_served = |pupil: usize| {
            self.candidates
                .iter()
                .zip(found)
                .any(|(it, found)| it.pupil == pupil && found.is_some())
        };
        let number = labels::number(&work.label);
        let stem = labels::stem(&work.label).trim().to_lowercase();
        let is_telling = stem.contains(char::is_alphabetic) && !labels::is_usual(&stem);
        let is_namesake = |other: &Work| match number {
            Some(_) => labels::number(&other.label) == number,
            None => is_telling && labels::stem(&other.label).trim().to_lowercase() == stem,
        };
        // A vote for `None` says that the name is another problem's.
        let mut votes = BTreeMap::<Option<usize>, usize>::new();
        for (other, it) in self.candidates.iter().enumerate().filter(|(_, it)| it.pupil != pupil) {
            let is_elsewhere = self.foreign_files(other).next().is_some()
                || self.problems.len() == 1 && is_served(it.pupil);
            if is_namesake(it.work) && (found[other].is_some() || is_elsewhere) {
                *votes.entry(found[other].map(|it| it.problem)).or_default() += 1;
            } else if is_telling && self.foreign_files(other).any(|file| *file == stem) {
                *votes.entry(None).or_default() += 1;
            }
        }
        let basis = if number.is_some() { Basis::Number } else { Basis::Name };
        match (votes.into_iter().max_by_key(|(_, count)| *count), self.problems.len()) {
            (Some((voted, _)), _) => voted.map(|problem| Match { problem, basis }),
            (None, 1) => (!is_served(pupil)).then_some(Match { problem: 0, basis: Basis::Alone }),
            (None, count) => number?
                .checked_sub(1)
                .filter(|&it| it < count)
                .map(|problem| Match { problem, basis }),
        }
    }
}
