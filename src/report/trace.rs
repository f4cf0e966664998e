//! The table of variables that pupils draw by hand.

use super::document::{Document, Text, Tone, cells, paragraph, table};
use super::locale::{Locale, Noun, tr};
use super::quoting::{clipped, joined};
use super::{compiling, verdicts};
use crate::source::tracing::{MOST_STEPS, Step, Trace};
use crate::tasks::trace::TraceReport;

/// Of a long loop, so many turns are shown at its start and at its end.
const FIRST_TURNS: usize = 4;
const LAST_TURNS: usize = 2;
const LEAST_FOLDED: usize = 4;
const TURNS: Noun = Noun(["more turn", "more turns"], ["repetare", "repetări"]);

pub(crate) fn document(locale: Locale, report: &TraceReport) -> Document {
    if let Some(refused) = &report.compile_error {
        return compiling::does_not_compile(locale, &refused.file, &refused.error);
    }
    let head = [
        tr!(locale, "line", "linia"),
        String::new(),
        tr!(locale, "what happens", "ce se întâmplă"),
    ];
    let (folds, steps) = (folds(&report.trace), &report.trace.steps);
    let (mut rows, mut place) = (Vec::new(), 0);
    while let Some(step) = steps.get(place) {
        if let Some(&(_, end, turns)) = folds.iter().find(|(start, ..)| *start == place) {
            let turns = TURNS.count(locale, turns);
            rows.push(cells(["…".to_owned(), tr!(locale, "({turns})", "(încă {turns})")]));
            place = end;
            continue;
        }
        let code =
            report.lines.get(step.line.saturating_sub(1) as usize).map_or("", |it| it.trim());
        rows.push(vec![
            step.line.to_string().into(),
            clipped(&code.replace('\t', " "), 44).into(),
            happened(locale, step),
        ]);
        place += 1;
    }
    let mut document = vec![table(Some(cells(head)), rows)];
    document.extend(ending(locale, report).map(|it| paragraph(Tone::Caution.of(it))));
    document
}

/// What is to be said after the last step, if the program did not just end.
pub(crate) fn ending(locale: Locale, report: &TraceReport) -> Option<String> {
    if report.trace.cut {
        return Some(tr!(
            locale,
            "ciur stopped it after {MOST_STEPS} steps. Try a smaller input; if this one is tiny, a loop may never end.",
            "ciur l-a oprit după {MOST_STEPS} de pași. Încearcă date mai mici; dacă acestea sunt foarte mici, poate că o buclă nu se termină."
        ));
    }
    let ending = verdicts::ending(locale, report.bad_ending?);
    Some(tr!(locale, "Here the program {ending}.", "Aici programul {ending}."))
}

pub(crate) fn happened(locale: Locale, step: &Step) -> Text {
    let read = Some(&step.read)
        .filter(|it| !it.is_empty())
        .map(|it| tr!(locale, "reads {}", "citește {}", clipped(it, 40)));
    let changed = step
        .changed
        .iter()
        .map(|(name, value)| format!("{} = {}", clipped(name, 30), clipped(value, 60)));
    let truth = step.truth.map(|is_true| {
        if is_true { tr!(locale, "true", "adevărat") } else { tr!(locale, "false", "fals") }
    });
    let said = joined(read.into_iter().chain(changed).chain(truth), ", ");
    match step.printed.as_str() {
        "" => said.into(),
        printed => {
            let gap = if said.is_empty() { "" } else { ", " };
            Text::from(said)
                + gap
                + Tone::Strong.of(tr!(locale, "prints {}", "afișează {}", clipped(printed, 60)))
        }
    }
}

/// The places where each run of left-out steps starts and ends, and how many turns it has.
fn folds(trace: &Trace) -> Vec<(usize, usize, usize)> {
    let long = trace
        .loops()
        .into_iter()
        .filter(|(tests, _)| tests.len() > FIRST_TURNS + LEAST_FOLDED + LAST_TURNS);
    let fold = |(tests, _): (Vec<usize>, usize)| {
        let resumed = tests.len() - 1 - LAST_TURNS;
        (tests[FIRST_TURNS], tests[resumed], resumed - FIRST_TURNS)
    };
    long.map(fold).collect()
}
