//! Answers for a problem that has no reference: those on which nearly all of a class agree.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use serde::Serialize;

use crate::judge::suite::Suite;
use crate::judge::{Arena, JudgeError, Submission, excerpt};
use crate::problem::Verdict;

const FEWEST_AGREEING: usize = 3;
/// Of those who print anything.
const LEAST_SHARE: f64 = 0.75;

/// An input on which the class does not agree. It is not scored.
#[derive(Debug, Serialize)]
pub(crate) struct Split {
    /// Its start.
    pub(crate) input: String,
    /// The largest first.
    pub(crate) camps: Vec<Camp>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Camp {
    /// Its start.
    pub(crate) output: String,
    pub(crate) pupils: Vec<String>,
}

struct Voter<'a> {
    pupil: &'a str,
    submission: &'a Submission,
    /// It has run out of time, and is spared the inputs that are not small.
    is_slow: AtomicBool,
}

const SMALL_BYTES: usize = 200;

/// The tests that the class agrees on, if there are enough, and the inputs on which it splits.
/// `examples` holds the problem's examples, which a program must pass to have a say.
pub(crate) fn by_agreement(
    arena: &Arena,
    examples: &Suite,
    class: &[(&str, &Submission)],
) -> Result<(Option<Suite>, Vec<Split>), JudgeError> {
    let mut voters: Vec<Voter> = Vec::new();
    for &(pupil, submission) in class {
        let mut passes = true;
        for test in &examples.tests {
            let (input, answer) =
                (test.input.bytes(arena.problem)?, test.answer.bytes(arena.problem)?);
            passes = passes && arena.trial(submission, &input, Some(&answer))?.is_accepted();
        }
        voters.extend(passes.then(|| Voter { pupil, submission, is_slow: AtomicBool::new(false) }));
    }
    // Where several answers are right, those who differ from the rest need not be wrong.
    if voters.len() < FEWEST_AGREEING || arena.problem.manifest.lacks_checker() {
        return Ok((None, Vec::new()));
    }
    let splits = Mutex::new(Vec::new());
    let suite = Suite::answered_by(arena, &|input| {
        let mut camps = camps(arena, &voters, input)?;
        if is_agreed(arena, &camps, input)? {
            return Ok(Some(camps.swap_remove(0).0));
        }
        let camp = |(output, voters): &Side| Camp {
            output: excerpt(output),
            pupils: voters.iter().map(|it| it.pupil.to_owned()).collect(),
        };
        let split = (camps.len() > 1)
            .then(|| Split { input: excerpt(input), camps: camps.iter().map(camp).collect() });
        splits.lock().expect("pushing cannot panic").extend(split);
        Ok(None)
    })?;
    let mut splits = splits.into_inner().expect("pushing cannot panic");
    splits.sort_by(|a, b| (a.input.len(), &a.input).cmp(&(b.input.len(), &b.input)));
    splits.dedup_by(|a, b| a.input == b.input);
    Ok((suite, splits))
}

/// An output, and those who print it.
type Side<'a> = (Vec<u8>, Vec<&'a Voter<'a>>);

fn camps<'a>(
    arena: &Arena,
    voters: &'a [Voter],
    input: &[u8],
) -> Result<Vec<Side<'a>>, JudgeError> {
    let mut camps: Vec<Side> = Vec::new();
    'voters: for voter in
        voters.iter().filter(|it| input.len() <= SMALL_BYTES || !it.is_slow.load(Relaxed))
    {
        let outcome = arena.trial(voter.submission, input, None)?;
        voter.is_slow.fetch_or(outcome.verdict == Verdict::TimeLimit, Relaxed);
        let Some(output) = outcome.output.filter(|_| outcome.verdict == Verdict::Accepted) else {
            continue;
        };
        for (answer, members) in &mut camps {
            if arena.weigh(input, &output, answer).is_ok_and(|weight| weight.fraction == 1.0) {
                members.push(voter);
                continue 'voters;
            }
        }
        camps.push((output, vec![voter]));
    }
    camps.sort_by_key(|(_, members)| std::cmp::Reverse(members.len()));
    Ok(camps)
}

fn is_agreed(arena: &Arena, camps: &[Side], input: &[u8]) -> Result<bool, JudgeError> {
    let Some((_, most)) = camps.first() else { return Ok(false) };
    let all: usize = camps.iter().map(|(_, members)| members.len()).sum();
    if most.len() < FEWEST_AGREEING || (most.len() as f64) < LEAST_SHARE * all as f64 {
        return Ok(false);
    }
    // A whole class may overflow alike, and the one pupil who differs be right.
    Ok(camps.len() == 1 || arena.proven_fault(most[0].submission, input)?.is_none())
}
