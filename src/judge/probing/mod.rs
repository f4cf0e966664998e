//! Chooses the few tiny inputs whose answers would tell most about a solution.
//!
//! Each input has signs: the neighbours that disagree with the program on it, the ends of bounds
//! that it reaches, an odd output, an earlier version that disagrees. The next one asked is that
//! with the most weight in signs which no known answer has settled, for the least work.

mod neighbourhood;
pub(crate) mod paper;

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use neighbourhood::Neighbourhood;

use super::arena::Showing;
use super::oddity::{Oddity, Usual};
use super::{Arena, JudgeError, Submission, parallel, tokens};
use crate::format::{End, Format};
use crate::problem::are_alike;

const MOST_CANDIDATES: usize = 120;
const MOST_KNOWN: usize = 6;
const LONGEST_KNOWN: usize = 2000;
/// A sign's weight is divided by this each time that an input with it is asked.
const FADING: f64 = 6.0;
/// So much work halves an input's worth.
const USUAL_EFFORT: f64 = 16.0;
const LEAST_WORTH: f64 = 0.1;
/// Of a sign that is a suspicion by itself, and is asked about even when enough has been.
const SUSPICION: f64 = 30.0;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
enum Sign {
    Odd(Oddity),
    /// The earlier version at this place prints something else.
    Version(usize),
    /// The program prints something else when it is not optimised.
    Unoptimised,
    Neighbour(usize),
    End(usize),
    Tie,
    /// Every value after the first has this sign.
    Signs(i128),
    Output(Vec<u8>),
}

/// An input to ask about, and what the program prints for it.
#[derive(Debug, Clone)]
pub(crate) struct Probe {
    pub(crate) input: Vec<u8>,
    pub(crate) output: Vec<u8>,
}

pub(crate) struct Prober<'a> {
    pub(crate) arena: &'a Arena<'a>,
    pub(crate) submission: &'a Submission,
    pub(crate) format: &'a Format,
    pub(crate) earlier: &'a [Submission],
}

struct Witnesses<'a> {
    usual: Usual,
    ends: Vec<End>,
    neighbourhood: Option<Neighbourhood<'a>>,
    /// The earlier versions that agree with the program wherever the answer is known.
    versions: Vec<&'a Submission>,
}

impl<'a> Prober<'a> {
    /// At most `count` inputs, the most telling first, after any that are suspect by themselves.
    pub(crate) fn choose(
        &self,
        count: usize,
        seed: u64,
        time: Duration,
    ) -> Result<Vec<Probe>, JudgeError> {
        let problem = self.arena.problem;
        let small = problem
            .allowed_inputs()
            .into_iter()
            .filter(|input| input.len() <= LONGEST_KNOWN)
            .map(String::into_bytes);
        let (answered, stated): (Vec<_>, Vec<_>) =
            small.partition(|input| problem.questions.answering(input).is_some());
        let stated: Vec<_> = stated
            .into_iter()
            .filter(|it| problem.questions.allow(it).is_none())
            .take(MOST_KNOWN)
            .collect();
        self.submission.twins.switched();
        let deadline = Instant::now() + time;
        let witnesses = Witnesses {
            usual: Usual::of(problem),
            ends: self.format.ends(),
            neighbourhood: if count > 0 {
                Neighbourhood::of(self.arena, self.submission, &stated, deadline - time / 2)?
            } else {
                None
            },
            versions: self.agreeing(&[&stated[..], &answered].concat())?,
        };
        let mut times_asked = HashMap::<Sign, i32>::new();
        for input in stated.iter().chain(&answered) {
            for sign in
                self.signs(&witnesses, input, true)?.into_iter().flat_map(|(_, signs)| signs)
            {
                *times_asked.entry(sign).or_default() += 1;
            }
        }
        let mut inputs = paper::inputs(self.format, seed);
        inputs.retain(|input| {
            let was_asked =
                problem.questions.0.iter().any(|it| it.reply().is_some() && it.is_about(input));
            !was_asked && !stated.iter().any(|example| are_alike(example, input))
        });
        inputs.truncate(MOST_CANDIDATES);
        let candidates = parallel::map(&inputs, parallel::cores(), |input| {
            let is_late = Instant::now() > deadline;
            if Instant::now() > deadline + time / 2 || !self.arena.admits(input)? {
                return Ok(None);
            }
            Ok::<_, JudgeError>(
                self.signs(&witnesses, input, !is_late)?
                    .filter(|(probe, _)| paper::fits(&probe.output)),
            )
        })?;
        let weight = |sign: &Sign| witnesses.weight(sign);
        Ok(most_telling(candidates.into_iter().flatten().collect(), times_asked, &weight, count))
    }

    fn output(&self, submission: &Submission, input: &[u8]) -> Result<Option<Vec<u8>>, JudgeError> {
        let outcome = self.arena.trial(submission, input, None)?;
        Ok(outcome.is_accepted().then(|| outcome.output.unwrap_or_default()))
    }

    fn agreeing(&self, known: &[Vec<u8>]) -> Result<Vec<&'a Submission>, JudgeError> {
        let mut versions: Vec<&Submission> = self.earlier.iter().collect();
        for input in known {
            let own = self.output(self.submission, input)?;
            versions
                .retain(|version| self.output(version, input).is_ok_and(|it| are_same(&it, &own)));
        }
        Ok(versions)
    }

    /// `None` if the program does not end well on `input`, which is for a hunt to report.
    fn signs(
        &self,
        witnesses: &Witnesses,
        input: &[u8],
        asks_neighbours: bool,
    ) -> Result<Option<(Probe, Vec<Sign>)>, JudgeError> {
        let own = self.output(self.submission, input)?;
        let Some(output) = own.clone() else { return Ok(None) };
        let mut signs = vec![Sign::Output(output.clone())];
        signs.extend(witnesses.usual.oddity(input, &output).map(Sign::Odd));
        for (nth, version) in witnesses.versions.iter().enumerate() {
            let other = self.output(version, input)?;
            signs
                .extend((other.is_some() && !are_same(&other, &own)).then_some(Sign::Version(nth)));
        }
        if let Ok(values) = self.format.validate(input, false) {
            let reached = witnesses
                .ends
                .iter()
                .enumerate()
                .filter(|(_, end)| self.format.reaches(&values, end));
            signs.extend(reached.map(|(nth, _)| Sign::End(nth)));
        }
        let later: Vec<_> = tokens(input).skip(1).collect();
        signs.extend(
            (later.iter().collect::<HashSet<_>>().len() < later.len()).then_some(Sign::Tie),
        );
        let sign = |token: &&[u8]| Some(str::from_utf8(token).ok()?.parse::<i128>().ok()?.signum());
        let is_shared = |first: &i128| later.iter().all(|it| sign(it) == Some(*first));
        signs.extend(later.first().and_then(sign).filter(is_shared).map(Sign::Signs));
        if let Some(neighbourhood) =
            witnesses.neighbourhood.as_ref().filter(|_| asks_neighbours && paper::fits(&output))
        {
            let (unoptimised, dissenters) = neighbourhood.dissent(input)?;
            let differs = output.is_ascii()
                && unoptimised != Showing::Cut
                && unoptimised != Showing::Printed(output.clone());
            signs.extend(differs.then_some(Sign::Unoptimised));
            signs.extend(dissenters.into_iter().map(Sign::Neighbour));
        }
        Ok(Some((Probe { input: input.to_vec(), output }, signs)))
    }
}

impl Witnesses<'_> {
    fn weight(&self, sign: &Sign) -> f64 {
        match sign {
            Sign::Odd(Oddity::Shape) => 3.0,
            Sign::Odd(_) | Sign::Version(_) | Sign::Unoptimised => SUSPICION,
            Sign::Neighbour(nth) => match self.neighbourhood.as_ref().map(|it| &it.members[*nth]) {
                Some(member) if member.is_plausible() => {
                    if member.is_probe {
                        0.7
                    } else {
                        1.0
                    }
                }
                _ => 0.0,
            },
            Sign::End(_) | Sign::Tie | Sign::Signs(_) => 1.0,
            Sign::Output(_) => 0.3,
        }
    }
}

fn are_same(one: &Option<Vec<u8>>, other: &Option<Vec<u8>>) -> bool {
    one.as_deref().zip(other.as_deref()).is_some_and(|(one, other)| tokens(one).eq(tokens(other)))
}

fn most_telling(
    mut candidates: Vec<(Probe, Vec<Sign>)>,
    mut times_asked: HashMap<Sign, i32>,
    weight: &dyn Fn(&Sign) -> f64,
    count: usize,
) -> Vec<Probe> {
    let mut chosen = Vec::new();
    loop {
        let left =
            |sign: &Sign| weight(sign) / FADING.powi(times_asked.get(sign).copied().unwrap_or(0));
        let worth = |(probe, signs): &(Probe, Vec<Sign>)| {
            let effort = paper::effort(&probe.input) + paper::effort(&probe.output) / 2.0;
            signs.iter().map(left).sum::<f64>() / (1.0 + effort / USUAL_EFFORT)
        };
        let is_wanted = |candidate: &(Probe, Vec<Sign>)| {
            chosen.len() < count && worth(candidate) >= LEAST_WORTH
                || candidate.1.iter().any(|sign| left(sign) >= SUSPICION)
        };
        let wanted = (0..candidates.len()).rev().filter(|&at| is_wanted(&candidates[at]));
        let Some(best) =
            wanted.max_by(|&a, &b| worth(&candidates[a]).total_cmp(&worth(&candidates[b])))
        else {
            return chosen;
        };
        let (probe, signs) = candidates.remove(best);
        signs.into_iter().for_each(|sign| *times_asked.entry(sign).or_default() += 1);
        chosen.push(probe);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_settled_is_not_asked_again_and_a_suspicion_always_is() {
        let candidate = |input: &str, signs: &[Sign]| {
            (Probe { input: input.into(), output: vec![] }, signs.to_vec())
        };
        let [a, b, c] = [0, 1, 2].map(Sign::Neighbour);
        let candidates = vec![
            candidate("1", &[a.clone(), b.clone()]),
            candidate("100000", &[a.clone(), b.clone()]),
            candidate("2", &[a]),
            candidate("3", &[c]),
            candidate("4", &[Sign::Unoptimised]),
        ];
        let weight = |sign: &Sign| if *sign == Sign::Unoptimised { SUSPICION } else { 1.0 };
        let chosen = |count| {
            let all = most_telling(candidates.clone(), HashMap::new(), &weight, count).into_iter();
            all.map(|probe| String::from_utf8(probe.input).unwrap()).collect::<Vec<_>>()
        };
        assert_eq!(chosen(3), ["4", "1", "3"]);
        assert_eq!(chosen(0), ["4"]);
    }
}
