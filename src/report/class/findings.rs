//! What a teacher should know beside the scores: unused files, shared failures, alike sources, splits.

use crate::judge::class::{Basis, Camp};
use crate::report::document::{Block, Document, Text, cells, line, list, paragraph, table};
use crate::report::locale::{Locale, TESTS, tr};
use crate::report::quoting::{clipped, joined, quoted, sample};
use crate::report::verdicts;
use crate::tasks::grade::{ClassReport, Failure, GradeReport, HandedFile, Usage};

const SHOWN_SPLITS: usize = 10;

pub(super) fn name(report: &GradeReport) -> String {
    clipped(&report.problem.manifest.name, 40)
}

/// In short, for a terminal.
pub(crate) fn all(locale: Locale, class: &ClassReport) -> Document {
    let mut document = unused(locale, class);
    if class.pupils.iter().flat_map(|it| it.unused()).any(|it| it.usage != Usage::NotASource) {
        document.push(line(tr!(
            locale,
            "To grade another file, add --match \"PUPIL/FILE=PROBLEM\".",
            "Ca să fie notat alt fișier, adaugă --match \"ELEV/FIȘIER=PROBLEMĂ\"."
        )));
    }
    let mut add = |lead: String, of: &dyn Fn(&GradeReport) -> Vec<String>| {
        let items = class
            .problems
            .iter()
            .flat_map(|it| of(it).into_iter().map(move |item| format!("{}: {item}", name(it))));
        let items: Vec<_> = items.collect();
        if !items.is_empty() {
            document.extend([paragraph(lead), list(items)]);
        }
    };
    add(shared_title(locale) + ":", &|report| {
        report
            .shared_failures
            .iter()
            .map(|it| format!("{} ({})", failure(locale, &it.likeness), names(&it.pupils)))
            .collect()
    });
    add(format!("{}. {}", similar_title(locale), similar_caution(locale)), &|report| {
        report
            .similar
            .iter()
            .map(|group| names(group.iter().map(|&place| &report.grades[place].pupil)))
            .collect()
    });
    add(splits_title(locale) + ":", &|report| {
        let count = report.splits.len();
        Vec::from_iter(
            (count > 0).then(|| {
                tr!(locale, "{count}, listed in the report", "{count}, arătate în raport")
            }),
        )
    });
    document
}

pub(super) fn names<'a>(pupils: impl IntoIterator<Item = &'a String>) -> String {
    joined(pupils.into_iter().map(|pupil| clipped(pupil, 40)), ", ")
}

pub(super) fn unused(locale: Locale, class: &ClassReport) -> Document {
    let own = class.pupils.iter().flat_map(|pupil| {
        pupil.unused().map(|file| [pupil.id_of(file), usage(locale, class, file)])
    });
    let nobodys =
        class.bystanders.iter().map(|file| [file.clone(), tr!(locale, "nobody's", "al nimănui")]);
    let rows: Vec<Vec<Text>> =
        own.chain(nobodys).map(|row| cells(row.map(|it| clipped(&it, 200)))).collect();
    if rows.is_empty() {
        return Vec::new();
    }
    vec![
        paragraph(tr!(locale, "Files that were not used:", "Fișiere nefolosite:")),
        table(None, rows),
    ]
}

pub(in crate::report) fn usage(locale: Locale, class: &ClassReport, file: &HandedFile) -> String {
    let problem = file.problem.map(|at| name(&class.problems[at])).unwrap_or_default();
    match file.usage {
        Usage::Graded => tr!(locale, "graded for {problem}", "notat la {problem}"),
        Usage::OtherVersion => tr!(
            locale,
            "another version of {problem}; the newest was taken",
            "altă versiune pentru {problem}; s-a luat cea mai nouă"
        ),
        Usage::Tied => tr!(
            locale,
            "one of several for {problem}",
            "una dintre mai multe surse pentru {problem}"
        ),
        Usage::Unmatched => tr!(locale, "matches no problem", "nu se potrivește cu nicio problemă"),
        Usage::LeftOut => tr!(locale, "left out, as you asked", "lăsat deoparte, la cerere"),
        Usage::NotASource => tr!(locale, "no program found in it", "nu am găsit un program în el"),
    }
}

pub(in crate::report) fn basis(locale: Locale, basis: Basis) -> String {
    match basis {
        Basis::Teacher => tr!(locale, "chosen by the teacher", "ales de profesor"),
        Basis::Files => {
            tr!(locale, "matched by the files it opens", "recunoscut după fișierele deschise")
        }
        Basis::Name => tr!(locale, "matched by its name", "recunoscut după nume"),
        Basis::Number => tr!(locale, "matched by its number", "recunoscut după număr"),
        Basis::Examples => {
            tr!(locale, "matched by the examples it passes", "recunoscut după exemplele trecute")
        }
        Basis::Alone => tr!(
            locale,
            "nothing says that it is for another problem",
            "nimic nu arată că ar fi pentru altă problemă"
        ),
    }
}

pub(super) fn shared_title(locale: Locale) -> String {
    tr!(locale, "Pupils who fail in the same way", "Elevi care greșesc la fel")
}

pub(super) fn similar_title(locale: Locale) -> String {
    tr!(locale, "Sources that are alike", "Surse care seamănă")
}

pub(super) fn similar_caution(locale: Locale) -> String {
    tr!(
        locale,
        "They differ in little but names, comments and layout. That is worth a look, and proves nothing: pupils may have learnt from one model.",
        "Diferă aproape numai prin nume, comentarii și așezare. Merită privite, dar asta nu dovedește nimic: elevii pot să fi învățat după același model."
    )
}

pub(super) fn splits_title(locale: Locale) -> String {
    tr!(
        locale,
        "Inputs on which the class splits, and which are not scored",
        "Date pe care clasa dă răspunsuri diferite și care nu se punctează"
    )
}

pub(super) fn splits(locale: Locale, report: &GradeReport) -> Document {
    let mut document = Vec::new();
    for split in report.splits.iter().take(SHOWN_SPLITS) {
        let input = sample(tr!(locale, "Input", "Date de intrare"), split.input.as_bytes());
        let camp = |camp: &Camp| sample(names(&camp.pupils), camp.output.as_bytes());
        document
            .push(Block::Inset([input].into_iter().chain(split.camps.iter().map(camp)).collect()));
    }
    if let more @ 1.. = report.splits.len().saturating_sub(SHOWN_SPLITS) {
        document.push(paragraph(tr!(
            locale,
            "And {more} more, which --json lists.",
            "Și încă {more}, pe care le arată --json."
        )));
    }
    document
}

pub(super) fn failure(locale: Locale, failure: &Failure) -> String {
    match failure {
        Failure::Cause { cause } => topic(locale, cause),
        Failure::Tests { verdict, tests } => match (verdicts::name(locale, *verdict), &tests[..]) {
            (verdict, []) => verdict,
            (verdict, [only]) => tr!(
                locale,
                "{verdict} on the test {}",
                "{verdict} la testul {}",
                quoted(locale, only)
            ),
            (verdict, _) => tr!(
                locale,
                "{verdict} on the same {}",
                "{verdict} la aceleași {}",
                TESTS.count(locale, tests.len())
            ),
        },
    }
}

/// What to teach, for a hint's code.
fn topic(locale: Locale, code: &str) -> String {
    match code {
        "wrong-file" => tr!(
            locale,
            "reading or writing in the wrong place",
            "citire sau scriere în alt loc decât cel cerut"
        ),
        "extra-text" => tr!(locale, "extra text in the output", "text în plus la afișare"),
        "letter-case" | "other-sign" | "spacing" | "number-form" => {
            tr!(locale, "the answer spelt otherwise", "răspuns scris altfel decât se cere")
        }
        "overflow" => {
            tr!(locale, "a number too large for its type", "un număr prea mare pentru tipul lui")
        }
        "out-of-bounds" => {
            tr!(locale, "an index outside its array", "un indice în afara vectorului")
        }
        "negative-remainder" => tr!(locale, "a negative remainder", "un rest negativ"),
        "too-slow" => tr!(locale, "too slow a method", "o metodă prea lentă"),
        "endless-loop" => tr!(locale, "a loop that never ends", "o buclă care nu se termină"),
        "slow-streams" => tr!(locale, "slow reading or writing", "citire sau scriere lentă"),
        "mixed-streams" => tr!(
            locale,
            "cin and cout mixed with scanf and printf",
            "cin și cout amestecate cu scanf și printf"
        ),
        "windows-only" => {
            tr!(locale, "code that works only on Windows", "cod care merge doar pe Windows")
        }
        "uninitialised" => {
            tr!(locale, "a variable with no first value", "o variabilă fără valoare inițială")
        }
        "division-by-zero" => tr!(locale, "a division by zero", "o împărțire la zero"),
        "stack-overflow" => tr!(locale, "too much on the stack", "prea multe date pe stivă"),
        "missing-return" => tr!(locale, "a function without its return", "o funcție fără return"),
        _ => tr!(locale, "a crash", "o oprire cu eroare"),
    }
}
