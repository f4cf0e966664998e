//! Why an input does not fit its format, in words and as JSON.

use std::path::Path;

use serde_json::{Value, json};

use super::failure::Failure;
use super::language::tr;
use super::list_errors::{binary_file, number_fault};
use super::output::{clipped, joined, place, quoted};
use crate::format::{Constraint, Deviation, Flaw, Invalid, Kind, MOST_DIGITS};
use crate::problem::FORMAT_FILE;
use crate::text::number::NumberFault;

/// How many of the values that a broken constraint looked at are named.
const SHOWN_VALUES: usize = 6;

/// The place in the file at `path`, and what is wrong there.
pub(super) fn words(path: &Path, invalid: &Invalid) -> String {
    format!("{}: {}", place(path, invalid.at), describe(invalid).1)
}

pub(super) fn data(invalid: &Invalid) -> Value {
    let (code, message) = describe(invalid);
    let mut data = json!({
        "code": code,
        "message": message,
        "line": invalid.at.line,
        "column": invalid.at.column,
        "found": invalid.found,
    });
    if let Flaw::Broken { constraint, .. } = &invalid.flaw {
        data["constraint"] = constraint.text.as_str().into();
    }
    data
}

/// For an input that stops a command from doing its job.
pub(super) fn failure(path: &Path, invalid: &Invalid) -> Failure {
    Failure::new(describe(invalid).0, words(path, invalid))
        .with("line", invalid.at.line)
        .with("column", invalid.at.column)
        .with("found", invalid.found.as_str())
}

fn describe(invalid: &Invalid) -> (&'static str, String) {
    let word = quoted(&invalid.found);
    match &invalid.flaw {
        Flaw::Empty => (
            "empty-input",
            tr!(
                "the input is empty. Write the values and save the file.",
                "datele de intrare lipsesc. Scrie valorile și salvează fișierul."
            ),
        ),
        Flaw::Binary => ("binary-input", binary_file()),
        Flaw::Missing { name } => (
            "too-few-values",
            tr!(
                "the input ends here, but {name} should follow. Add what is missing, or correct \
                 the count.",
                "datele se termină aici, dar trebuia să urmeze {name}. Adaugă ce lipsește sau \
                 corectează numărul de valori."
            ),
        ),
        Flaw::MissingEnd { end } => (
            "missing-end",
            tr!(
                "the input ends here without {}, which closes the list. Add it.",
                "datele se termină aici fără {}, care încheie lista. Adaugă-l.",
                quoted(end)
            ),
        ),
        Flaw::Surplus => (
            "too-many-values",
            tr!(
                "{word} is one too many: the input should have ended before it. Delete the rest, \
                 or correct the count.",
                "{word} este în plus: datele trebuiau să se termine înaintea lui. Șterge restul \
                 sau corectează numărul de valori."
            ),
        ),
        Flaw::WrongKind { name, kind, fault } => wrong_kind(name, *kind, *fault, &invalid.found),
        Flaw::BadCount { layout, count } => ("bad-count", bad_count(layout, count.as_deref())),
        Flaw::Broken { constraint, values } => ("broken-constraint", broken(constraint, values)),
        Flaw::NotExact(deviation) => not_exact(*deviation),
        Flaw::TooManyRows { layout } => (
            "too-many-rows",
            tr!(
                "{} takes millions of steps without reading a value, which is past ciur's limit. \
                 Check its count.",
                "{} face milioane de pași fără să citească vreo valoare, peste limita lui ciur. \
                 Verifică numărul de repetări.",
                quoted(layout)
            ),
        ),
        Flaw::OutOfMemory => (
            "out-of-memory",
            tr!(
                "there is not enough free memory to check this input. Close other programs, or \
                 use a smaller input.",
                "nu este destulă memorie liberă pentru a verifica aceste date. Închide alte \
                 programe sau folosește date mai mici."
            ),
        ),
        Flaw::TooCostly { constraint } => (
            "too-costly",
            tr!(
                "checking {} takes more steps, or larger numbers, than ciur allows. Say it more \
                 simply: distinct(a), for example, is far quicker than comparing every pair.",
                "verificarea restricției {} cere mai mulți pași sau numere mai mari decât permite \
                 ciur. Scrie-o mai simplu: de exemplu, distinct(a) este mult mai rapid decât \
                 compararea tuturor perechilor.",
                cited(constraint)
            ),
        ),
    }
}

fn wrong_kind(name: &str, kind: Kind, fault: NumberFault, found: &str) -> (&'static str, String) {
    let word = quoted(found);
    match (kind, fault) {
        (Kind::Char, _) => (
            "not-a-character",
            tr!(
                "{name} should be one character, but is {word}. Put spaces between the characters.",
                "{name} trebuie să fie un singur caracter, dar este {word}. Pune spații între \
                 caractere."
            ),
        ),
        (_, NumberFault::TooLarge) => (
            "number-too-large",
            tr!(
                "{name} has more than {MOST_DIGITS} digits, which is the most that ciur reads.",
                "{name} are peste {MOST_DIGITS} de cifre, iar ciur nu citește mai mult de atât."
            ),
        ),
        (Kind::Real, _) => (
            "not-a-number",
            tr!(
                "{name} should be a number, but is {word}. Write it with digits and a point, as 3.14.",
                "{name} trebuie să fie un număr, dar este {word}. Scrie-l cu cifre și punct, ca 3.14."
            ),
        ),
        (_, NumberFault::ThousandsMarks) => number_fault(fault, found),
        _ => {
            let (code, what) = number_fault(fault, found);
            (code, tr!("{name} belongs here, but {what}", "aici urmează {name}, dar {what}"))
        }
    }
}

fn bad_count(layout: &str, count: Option<&str>) -> String {
    let layout = quoted(layout);
    match count {
        Some(count) => tr!(
            "the count of {layout} comes to {}, and cannot be negative. Correct the values before it.",
            "numărul de elemente din {layout} iese {} și nu poate fi negativ. Corectează valorile \
             dinainte.",
            clipped(count, 40)
        ),
        None => tr!(
            "the count of {layout} cannot be worked out. Correct the values before it.",
            "numărul de elemente din {layout} nu se poate calcula. Corectează valorile dinainte."
        ),
    }
}

fn broken(constraint: &Constraint, values: &[(String, String)]) -> String {
    let rule = cited(constraint);
    let held = |(name, value): &(String, String)| format!("{name} = {}", clipped(value, 40));
    match joined(values.iter().take(SHOWN_VALUES).map(held), ", ") {
        values if values.is_empty() => {
            tr!("the constraint {rule} does not hold.", "restricția {rule} nu este respectată.")
        }
        values => tr!(
            "the constraint {rule} does not hold at {values}.",
            "restricția {rule} nu este respectată la {values}."
        ),
    }
}

/// A constraint as it was written, and where.
pub(super) fn cited(constraint: &Constraint) -> String {
    let text = clipped(&constraint.text, 200);
    match constraint.line {
        Some(line) => {
            tr!("{text} ({FORMAT_FILE}, line {line})", "{text} ({FORMAT_FILE}, linia {line})")
        }
        None => tr!("{text} (of the subtask)", "{text} (din subtask)"),
    }
}

fn not_exact(deviation: Deviation) -> (&'static str, String) {
    match deviation {
        Deviation::Encoding => (
            "wrong-encoding",
            tr!(
                "the file is not plain UTF-8. Save it as UTF-8 without a BOM.",
                "fișierul nu este UTF-8 simplu. Salvează-l ca UTF-8 fără BOM."
            ),
        ),
        Deviation::CarriageReturn => (
            "carriage-return",
            tr!(
                "this line ends as on Windows (CRLF). Save the file with LF line ends.",
                "linia se termină ca pe Windows (CRLF). Salvează fișierul cu terminații LF."
            ),
        ),
        Deviation::NoFinalLineEnd => (
            "no-final-line-end",
            tr!(
                "the last line has no line end. Press Enter after it.",
                "ultima linie nu este încheiată. Apasă Enter după ea."
            ),
        ),
        Deviation::ExpectedLineEnd => (
            "expected-line-end",
            tr!(
                "the line should end here. Move the rest to the next line.",
                "linia trebuia să se termine aici. Mută restul pe linia următoare."
            ),
        ),
        Deviation::ExpectedSpace => (
            "expected-space",
            tr!(
                "one space belongs here, and the next value on the same line.",
                "aici trebuie un singur spațiu, apoi valoarea următoare, pe aceeași linie."
            ),
        ),
        Deviation::SurplusBlank => (
            "surplus-blank",
            tr!(
                "there is an extra space or empty line here. Delete it.",
                "aici este un spațiu sau o linie goală în plus. Șterge ce este în plus."
            ),
        ),
        Deviation::Spelling => (
            "wrong-spelling",
            tr!(
                "write this number plainly, without a plus sign or leading zeros.",
                "scrie acest număr simplu, fără semnul plus și fără zerouri în față."
            ),
        ),
    }
}
