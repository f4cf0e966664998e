//! Times a slow solution at growing sizes, to tell a slow method from a loop that never ends.

use std::iter::successors;
use std::time::Duration;

use super::boundary::{largest_value, with_values};
use super::{Failing, Hint};
use crate::format::generate::{Generator, Recipe, Size};
use crate::format::{Format, shrink};
use crate::judge::{Arena, JudgeError, Submission, tokens};
use crate::run::{CLOCK_TICK, Ending};

/// Less than this is mostly the cost of starting.
const MEASURABLE: Duration = Duration::from_millis(4);
/// Reading this many values takes a measurable time by itself, however quick the method.
const MANY_VALUES: u128 = 1000;
/// Twice the size takes at most this many times as long, for any power up to the fourth.
const DOUBLING: u32 = 16;
const SHOWN_TIMINGS: usize = 4;
/// An input with no more values than this is slow for what they are, not for how many.
const FEW_VALUES: usize = 16;
/// No method is slow on a few values up to this.
const TINY_VALUE: u128 = 12;

/// What grows from one timing to the next.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Measure {
    /// The length of the longest array, block or word.
    Count,
    Value,
}

/// A size, and the time taken there; `None` if it ran out.
pub(crate) type Timing = (u128, Option<Duration>);

type Sized = (u128, Vec<u8>);

pub(super) fn hint(
    arena: &Arena,
    submission: &Submission,
    format: Option<&Format>,
    failing: &Failing,
) -> Result<Option<Hint>, JudgeError> {
    let is_short = tokens(&failing.input).nth(FEW_VALUES).is_none() && failing.input.len() < 400;
    let largest = largest_value(&failing.input).unwrap_or(0);
    let is_tiny = is_short && largest.unsigned_abs() <= TINY_VALUE;
    let endless = is_tiny.then_some(Hint::EndlessLoop { line: None });
    let Some(format) = format else { return Ok(endless) };
    let timer = Timer { arena, submission };
    if let Ok(input) = format.validate(&failing.input, false) {
        let longest = shrink::longest(format, &input);
        let thinned = caps(longest)
            .filter_map(|cap| Some((cap as u128, shrink::thinned(format, &input, cap)?.into())));
        // Cutting spoils some shapes, such as nested ones, which can be made anew instead.
        let generator = Generator::new(format);
        let regenerated = caps(longest).filter_map(|cap| {
            let mut recipe: Recipe = failing.recipe?;
            (recipe.size, recipe.cap) = (Size::Greatest, Some(cap as u64));
            let made = arena.generate(&generator, &recipe).ok()?;
            Some((shrink::longest(format, &made.input) as u128, made.text.into()))
        });
        let series: [Box<dyn Iterator<Item = Sized>>; 2] =
            [Box::new(thinned), Box::new(regenerated)];
        for inputs in series {
            if let hint @ Some(_) = timer.growth(Measure::Count, inputs, longest as u128)? {
                return Ok(hint);
            }
        }
    }
    let lowered = lower_values(largest).filter_map(|value| {
        Some((value.unsigned_abs(), lowered(format, failing, largest, value)?))
    });
    Ok(timer.growth(Measure::Value, lowered, largest.unsigned_abs())?.or(endless))
}

struct Timer<'a> {
    arena: &'a Arena<'a>,
    submission: &'a Submission,
}

impl Timer<'_> {
    /// The hint, if the times of `inputs` climb towards the time-out at `slow_size`.
    fn growth(
        &self,
        measure: Measure,
        inputs: impl Iterator<Item = Sized>,
        slow_size: u128,
    ) -> Result<Option<Hint>, JudgeError> {
        let Self { arena, submission } = self;
        let mut times = Vec::<(u128, Duration)>::new();
        let mut slow_size = slow_size;
        for (size, input) in inputs {
            let run = arena.execute(submission, &submission.program, submission.limits, &input)?;
            match run.ending {
                Ending::TimeLimit { .. } => {
                    slow_size = size;
                    break;
                }
                Ending::Exited(0) if times.last().is_none_or(|&(last, _)| last < size) => {
                    times.push((size, run.cpu));
                }
                _ => {}
            }
        }
        let least = times.iter().map(|&(_, time)| time).min().unwrap_or_default();
        // A leap from quick to endless is no growth: a loop's counter may have wrapped round.
        let has_grown = times.last().is_some_and(|&(size, time)| {
            let is_reading = measure == Measure::Count && size >= MANY_VALUES;
            time >= MEASURABLE.max(3 * least) + 2 * CLOCK_TICK
                && (!is_reading || time * DOUBLING >= submission.limits.cpu)
        });
        let shown = times[times.len().saturating_sub(SHOWN_TIMINGS - 1)..].iter();
        let timings = shown.map(|&(size, time)| (size, Some(time))).chain([(slow_size, None)]);
        Ok(has_grown.then(|| Hint::TooSlow { measure, timings: timings.collect() }))
    }
}

/// Round sizes below `longest`. Small ones go up slowly, in case the time is exponential.
fn caps(longest: usize) -> impl Iterator<Item = usize> {
    let next = |&cap: &usize| Some(if cap < 50 { cap + 3 } else { cap * 2 });
    successors(Some(5), next).take_while(move |&cap| cap < longest)
}

/// Values on the way to `largest`. A small one that is slow means exponential time.
fn lower_values(largest: i128) -> impl Iterator<Item = i128> {
    let mut values: Vec<i128> = match largest.unsigned_abs() {
        ..1000 => (4..16).map(|sixteenths| largest * sixteenths / 16).collect(),
        size => (1..=size.ilog10()).map(|power| 10i128.pow(power) * largest.signum()).collect(),
    };
    values.dedup();
    values.into_iter().filter(move |&value| value != largest)
}

/// The failing input with `value` for its `largest`. Others above that follow it down, keeping
/// their distance if they are near it, and otherwise their ratio.
fn lowered(format: &Format, failing: &Failing, largest: i128, value: i128) -> Option<Vec<u8>> {
    let input = with_values(&failing.input, |old| match old.abs_diff(largest) {
        _ if old.unsigned_abs() <= value.unsigned_abs() && old != largest => old,
        distance if distance < value.unsigned_abs() / 2 => value + (old - largest),
        _ => (old as f64 / largest as f64 * value as f64) as i128,
    });
    format.validate(&input, false).is_ok().then_some(input)
}
