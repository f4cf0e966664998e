//! Writes `input.format`, and tries it: a format that no input can be made for was misread.

use super::Description;
use super::rules::{Findings, Rule};
use crate::format::Format;
use crate::format::generate::{Generator, Obstacle, Recipe};
use crate::problem::DOUBT_MARK;

const LONGEST_QUOTE: usize = 300;
const MOST_NOTES: usize = 40;
/// Enough small inputs to enter every branch of a format.
const TRIAL_INPUTS: u64 = 12;
const TRIAL_SIZE: u64 = 8;

pub(super) fn shortened(words: &str) -> String {
    match words.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", &words[..end]),
        None => words.to_owned(),
    }
}

/// `layout` has the statement's words as comments.
pub(super) fn composed(layout: &str, findings: Findings) -> Description {
    let mut source = String::new();
    for line in layout.lines() {
        let is_quote = line.trim_start().starts_with('#');
        source += &if is_quote { shortened(line) } else { line.to_owned() };
        source.push('\n');
    }
    source += "\nwhere\n";
    for Rule { text, quote } in &findings.rules {
        source.extend(text.lines().map(|line| format!("{line:32} # {}\n", shortened(quote))));
    }
    let Ok(format) = Format::parse(&source) else { return Description::default() };
    let Trial { missing_bounds, unmet } = tried(&format, &findings.rules);
    let mut not_understood: Vec<String> = Vec::new();
    for words in findings.not_understood.iter().chain(&unmet).map(|words| shortened(words)) {
        if !not_understood.contains(&words) {
            not_understood.push(words);
        }
    }
    source += &notes(DOUBT_MARK, &not_understood);
    source += &notes("#", &findings.remarks);
    let mut repairs = findings.repairs;
    repairs.dedup();
    Description {
        source: Some(source),
        is_complete: not_understood.is_empty(),
        not_understood,
        missing_bounds,
        repairs,
    }
}

fn notes(mark: &str, lines: &[String]) -> String {
    let notes = lines.iter().take(MOST_NOTES).map(|words| format!("{mark} {}\n", shortened(words)));
    if lines.is_empty() { String::new() } else { format!("\n{}", notes.collect::<String>()) }
}

#[derive(Default)]
struct Trial {
    /// The bounds that the generator had to assume, one for each name.
    missing_bounds: Vec<String>,
    /// The statement's words for the rules that it could not meet.
    unmet: Vec<String>,
}

fn tried(format: &Format, rules: &[Rule]) -> Trial {
    let (generator, mut trial) = (Generator::new(format), Trial::default());
    for seed in 0..TRIAL_INPUTS {
        match generator.generate(&Recipe::of_seed(seed).capped(TRIAL_SIZE), &|_| true) {
            Ok(made) => trial.missing_bounds.extend(made.assumed),
            Err(obstacle) => {
                let blamed = rules.iter().filter(|rule| is_blamed(rule, &obstacle));
                trial.unmet = blamed.map(|rule| rule.quote.clone()).collect();
                break;
            }
        }
    }
    let name = |line: &String| {
        line.split(' ').find(|word| word.contains(char::is_alphabetic)).map(str::to_owned)
    };
    trial.missing_bounds.sort_by_key(name);
    trial.missing_bounds.dedup_by_key(|line| name(line));
    trial
}

/// An obstacle that names no constraint may be any rule's fault.
fn is_blamed(rule: &Rule, obstacle: &Obstacle) -> bool {
    match obstacle {
        Obstacle::Constraints(named) if !named.is_empty() => {
            named.iter().any(|constraint| rule.text.contains(&constraint.text))
        }
        _ => true,
    }
}
