//! Writes `input.format`, and tries it: a format that no input can be made for was misread.

use super::claims::Gathered;
use super::formula::Formula;
use super::layout::sketch;
use super::pasting::Repair;
use super::presume::Presumed;
use super::reason::Reason;
use crate::format::generate::{Generator, Obstacle, Recipe};
use crate::problem::{DOUBT_MARK, Subtask};

const LONGEST_QUOTE: usize = 300;
const MOST_NOTES: usize = 40;
/// Enough small inputs to enter every branch of a format.
const TRIAL_INPUTS: u64 = 8;
const TRIAL_SIZE: u64 = 8;

#[derive(Debug, Default)]
pub(crate) struct Description {
    /// The text of `input.format`; `None` if no layout fits the examples.
    pub(crate) source: Option<String>,
    /// In the statement's own words.
    pub(crate) not_understood: Vec<String>,
    /// The lines under `presume`.
    pub(crate) presumed: Vec<String>,
    /// For each bound that the statement omits and no convention gives, a line to add.
    pub(crate) missing_bounds: Vec<String>,
    pub(crate) repairs: Vec<Repair>,
    pub(crate) subtasks: Vec<Subtask>,
    pub(crate) free_points: Option<f64>,
    pub(crate) is_complete: bool,
}

impl Description {
    pub(super) fn without_format(input: &[String]) -> Self {
        Self {
            not_understood: input.iter().map(|words| shortened(words)).collect(),
            ..Self::default()
        }
    }
}

fn shortened(words: &str) -> String {
    match words.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", &words[..end]),
        None => words.to_owned(),
    }
}

pub(super) fn composed(
    mut gathered: Gathered,
    mut presumed: Vec<Presumed>,
    reasons: &dyn Fn(Reason) -> String,
) -> Description {
    let tried = |presumed: &[Presumed]| {
        trial(&gathered, presumed.iter().map(|it| &it.formula), TRIAL_INPUTS)
    };
    let mut outcome = tried(&presumed);
    // A presumption that no input can keep is withdrawn, the latest first.
    while let Err(blamed) = &outcome
        && let Some(at) = presumed.iter().rposition(|it| is_blamed(&it.formula, blamed))
    {
        presumed.remove(at);
        outcome = tried(&presumed);
    }
    let mut missing_bounds = match outcome {
        Ok(assumed) => assumed,
        Err(blamed) => {
            let unmet = gathered.known.iter().filter(|it| is_blamed(&it.formula, &blamed));
            gathered.unread.extend(unmet.map(|it| it.quote.clone()).collect::<Vec<_>>());
            Vec::new()
        }
    };
    for (reason, promise) in &gathered.presumable {
        if presumed.iter().any(|it| it.reason == *reason) {
            gathered.unread.retain(|words| words != promise);
            gathered.remarks.push(promise.clone());
        }
    }
    // Never suggest a line that an example breaks.
    missing_bounds.retain(|line| {
        let format = gathered.format_with([]).and_then(|layout| layout.with_constraint(line).ok());
        format.is_some_and(|format| {
            gathered.examples.iter().all(|example| format.accept(example).is_some())
        })
    });
    let guessed = presumed
        .iter()
        .filter(|it| matches!(it.reason, Reason::Size | Reason::LikeOthers | Reason::UpToSingle));
    missing_bounds.extend(guessed.map(|it| it.formula.to_string()));
    let mut not_understood: Vec<String> = Vec::new();
    let first_line = gathered.layout_text.lines().next().unwrap_or_default();
    for words in &gathered.unread {
        // Where the statement has no words for the layout, the doubt is the layout itself.
        let words = shortened(if words.is_empty() { first_line } else { words });
        if !not_understood.contains(&words) {
            not_understood.push(words);
        }
    }
    let layout = sketch::text(&gathered.layout.parts, true);
    let layout = layout.lines().map(|line| {
        if line.trim_start().starts_with('#') { shortened(line) } else { line.to_owned() }
    });
    let mut source: String = layout.map(|line| line + "\n").collect();
    source += "\nwhere\n";
    source.extend(gathered.known.iter().map(|it| commented(&it.formula, &it.quote)));
    if !presumed.is_empty() {
        source += "\npresume\n";
        source.extend(presumed.iter().map(|it| commented(&it.formula, &reasons(it.reason))));
    }
    source += &notes(DOUBT_MARK, &not_understood);
    source += &notes("#", &gathered.remarks);
    gathered.repairs.dedup();
    let subtasks = subtasks(&gathered, &presumed);
    Description {
        source: Some(source),
        is_complete: not_understood.is_empty(),
        not_understood,
        presumed: presumed.iter().map(|it| it.formula.to_string()).collect(),
        missing_bounds,
        free_points: gathered.free_points.filter(|_| !subtasks.is_empty()),
        subtasks,
        repairs: gathered.repairs,
    }
}

/// None at all, unless an input can be made for each.
fn subtasks(gathered: &Gathered, presumed: &[Presumed]) -> Vec<Subtask> {
    let formulas = || gathered.formulas().chain(presumed.iter().map(|it| &it.formula));
    // The generator would take long to give up on it.
    if gathered.portions.iter().any(|it| it.is_of_no_task(formulas())) {
        return vec![];
    }
    let subtasks = gathered.portions.iter().map(|portion| {
        trial(gathered, presumed.iter().map(|it| &it.formula).chain(&portion.formulas), 1).ok()?;
        let constraints = portion.formulas.iter().map(Formula::to_string).collect();
        Some(Subtask {
            points: (portion.points * 100.0).round() / 100.0,
            constraints,
            ..Subtask::default()
        })
    });
    subtasks.collect::<Option<_>>().unwrap_or_default()
}

fn commented(formula: &Formula, comment: &str) -> String {
    format!("{:32} # {}\n", formula.to_string(), shortened(comment))
}

fn notes(mark: &str, lines: &[String]) -> String {
    let notes = lines.iter().take(MOST_NOTES).map(|words| format!("{mark} {}\n", shortened(words)));
    if lines.is_empty() { String::new() } else { format!("\n{}", notes.collect::<String>()) }
}

/// The bounds that the generator had to assume, or what kept it from making an input.
fn trial<'a>(
    gathered: &'a Gathered,
    more: impl Iterator<Item = &'a Formula>,
    inputs: u64,
) -> Result<Vec<String>, Obstacle> {
    let format = gathered
        .format_with(gathered.formulas().chain(more))
        .ok_or(Obstacle::Constraints(vec![]))?;
    let generator = Generator::new(&format);
    let mut assumed: Vec<String> = Vec::new();
    for seed in 0..inputs {
        for line in
            generator.generate(&Recipe::of_seed(seed).capped(TRIAL_SIZE), &|_| true)?.assumed
        {
            // The ends that the generator assumes may differ from one input to the next.
            let value = |line: &str| line.split(" <= ").nth(1).map(str::to_owned);
            if !assumed.iter().any(|known| value(known) == value(&line)) {
                assumed.push(line);
            }
        }
    }
    Ok(assumed)
}

/// An obstacle that names no constraint may be any line's fault.
fn is_blamed(formula: &Formula, obstacle: &Obstacle) -> bool {
    match obstacle {
        Obstacle::Constraints(named) if !named.is_empty() => {
            named.iter().any(|it| formula.to_string().contains(&it.text))
        }
        _ => true,
    }
}
