//! Times a slow solution at growing sizes, to tell a slow method from a loop that never ends.

use std::time::Duration;

use super::boundary::{largest_value, with_value};
use super::{Failing, Hint};
use crate::format::Format;
use crate::format::generate::{Generator, Order, Recipe, Size, Values};
use crate::judge::{Arena, JudgeError, Submission, tokens};
use crate::run::Ending;

/// Less than this is mostly the cost of starting.
const MEASURABLE: Duration = Duration::from_millis(4);
const SHOWN_TIMINGS: usize = 4;
/// An input with no more values than this is slow for what they are, not for how many.
const FEW_VALUES: usize = 16;

/// What grows from one timing to the next.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Measure {
    Count,
    Value,
}

/// A size, and the time taken there; `None` if it ran out.
pub(crate) type Timing = (u128, Option<Duration>);

pub(super) fn hint(
    arena: &Arena,
    submission: &Submission,
    format: &Format,
    failing: &Failing,
    original: &Failing,
) -> Result<Option<Hint>, JudgeError> {
    let is_short = |failing: &Failing| {
        tokens(&failing.input).nth(FEW_VALUES).is_none() && failing.input.len() < 400
    };
    let by_value = by_value(format, failing);
    let by_count = || by_count(arena, format, original);
    let mut series = vec![(Measure::Value, by_value)];
    if !is_short(failing) {
        series.insert(0, (Measure::Count, by_count()));
    }
    for (measure, inputs) in series {
        let mut timings: Vec<Timing> = Vec::new();
        for (size, input) in inputs {
            let execution =
                arena.execute(submission, &submission.program, submission.limits, &input)?;
            let time =
                (!matches!(execution.ending, Ending::TimeLimit { .. })).then_some(execution.cpu);
            timings.push((size, time));
            if time.is_none() {
                break;
            }
        }
        let times = || timings.iter().filter_map(|&(_, time)| time);
        if times()
            .min()
            .zip(times().max())
            .is_some_and(|(least, most)| most >= MEASURABLE && most >= 3 * least)
        {
            return Ok(Some(Hint::TooSlow {
                measure,
                timings: timings.split_off(timings.len().saturating_sub(SHOWN_TIMINGS)),
            }));
        }
    }
    let is_tiny = is_short(failing)
        && largest_value(&failing.input).is_none_or(|largest| largest.unsigned_abs() <= 12);
    Ok(is_tiny.then_some(Hint::EndlessLoop))
}

/// The failing input with its largest value made smaller, smallest first.
fn by_value(format: &Format, failing: &Failing) -> Vec<(u128, Vec<u8>)> {
    let Some(largest) = largest_value(&failing.input) else { return vec![] };
    // A small value that is slow means exponential time, which needs small steps.
    let values: Vec<i128> = match largest.unsigned_abs() {
        ..1000 => (4..16).map(|sixteenths| largest * sixteenths / 16).collect(),
        size => (1..=size.ilog10()).rev().map(|power| largest / 10i128.pow(power)).collect(),
    };
    let inputs = values
        .into_iter()
        .chain([largest])
        .map(|value| (value.unsigned_abs(), with_value(&failing.input, largest, value)));
    inputs.filter(|(_, input)| format.validate(input, false).is_ok()).collect()
}

/// Inputs of the shape that was slow, doubling up to its size.
fn by_count(arena: &Arena, format: &Format, original: &Failing) -> Vec<(u128, Vec<u8>)> {
    let usual = Recipe::new(Size::Greatest, Values::Uniform, Order::Random, 1);
    let (generator, mut recipe) = (Generator::new(format), original.recipe.unwrap_or(usual));
    recipe.size = Size::Greatest;
    let size =
        |input: &[u8]| tokens(input).count().max(tokens(input).map(<[u8]>::len).max().unwrap_or(0));
    let (most, mut inputs) = (size(&original.input), Vec::<(u128, Vec<u8>)>::new());
    // Small sizes go up by a quarter, in case the time is exponential.
    for cap in std::iter::successors(Some(8u64), |&cap| {
        Some(if cap < 40 { cap + cap / 4 } else { (cap / 25 * 25).max(25) * 2 })
    }) {
        recipe.cap = Some(cap);
        let Ok(made) = arena.generate(&generator, &recipe) else { break };
        let made_size = size(made.text.as_bytes());
        if inputs.last().is_some_and(|(_, last)| *last == made.text.as_bytes())
            || cap as usize > 2 * most
        {
            break;
        }
        inputs.push((made_size as u128, made.text.into_bytes()));
        if made_size >= most {
            break;
        }
    }
    inputs
}
