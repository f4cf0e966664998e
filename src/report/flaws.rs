//! Why an input does not fit its format, in words and as JSON.

use std::path::Path;

use serde::Serialize;

use super::code::Code;
use super::locale::{Locale, tr};
use super::numbers::{binary_file, number_fault};
use super::quoting::{clipped, joined, place, quoted};
use crate::format::{Constraint, Deviation, Flaw, Invalid, Kind, MOST_DIGITS};
use crate::problem::FORMAT_FILE;
use crate::text::number::NumberFault;

/// How many of the values that a broken constraint looked at are named.
const SHOWN_VALUES: usize = 6;

/// The place in the file at `path`, and what is wrong there.
pub(super) fn words(locale: Locale, path: &Path, invalid: &Invalid) -> String {
    format!("{}: {}", place(locale, path, invalid.at), describe(locale, invalid).1)
}

#[derive(Serialize)]
pub(super) struct FlawJson<'a> {
    code: Code,
    message: String,
    line: u64,
    column: u64,
    found: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    constraint: Option<&'a str>,
}

pub(super) fn json(locale: Locale, invalid: &Invalid) -> FlawJson<'_> {
    let (code, message) = describe(locale, invalid);
    let constraint = match &invalid.flaw {
        Flaw::Broken { constraint, .. } => Some(constraint.text.as_str()),
        _ => None,
    };
    let Invalid { at, found, .. } = invalid;
    FlawJson { code, message, line: at.line, column: at.column, found, constraint }
}

pub(super) fn describe(locale: Locale, invalid: &Invalid) -> (Code, String) {
    let word = quoted(locale, &invalid.found);
    match &invalid.flaw {
        Flaw::Empty => (
            Code::EmptyInput,
            tr!(
                locale,
                "the input is empty. Write the values and save the file.",
                "datele de intrare lipsesc. Scrie valorile și salvează fișierul."
            ),
        ),
        Flaw::Binary => (Code::BinaryInput, binary_file(locale)),
        Flaw::Missing { name } => (
            Code::TooFewValues,
            tr!(
                locale,
                "the input ends here, but {name} should follow. Add what is missing, or correct \
                 the count.",
                "datele se termină aici, dar trebuia să urmeze {name}. Adaugă ce lipsește sau \
                 corectează numărul de valori."
            ),
        ),
        Flaw::MissingEnd { end } => (
            Code::MissingEnd,
            tr!(
                locale,
                "the input ends here without {}, which closes the list. Add it.",
                "datele se termină aici fără {}, care încheie lista. Adaugă-l.",
                quoted(locale, end)
            ),
        ),
        Flaw::Surplus => (
            Code::TooManyValues,
            tr!(
                locale,
                "{word} is one too many: the input should have ended before it. Delete the rest, \
                 or correct the count.",
                "{word} este în plus: datele trebuiau să se termine înaintea lui. Șterge restul \
                 sau corectează numărul de valori."
            ),
        ),
        Flaw::WrongKind { name, kind, fault } => {
            wrong_kind(locale, name, *kind, *fault, &invalid.found)
        }
        Flaw::BadCount { layout, count } => {
            (Code::BadCount, bad_count(locale, layout, count.as_deref()))
        }
        Flaw::Broken { constraint, values } => {
            (Code::BrokenConstraint, broken(locale, constraint, values))
        }
        Flaw::NotExact(deviation) => not_exact(locale, *deviation),
        Flaw::TooManyRows { layout } => (
            Code::TooManyRows,
            tr!(
                locale,
                "{} takes millions of steps without reading a value, which is past ciur's limit. \
                 Check its count.",
                "{} face milioane de pași fără să citească vreo valoare, peste limita lui ciur. \
                 Verifică numărul de repetări.",
                quoted(locale, layout)
            ),
        ),
        Flaw::OutOfMemory => (
            Code::OutOfMemory,
            tr!(
                locale,
                "there is not enough free memory to check this input. Close other programs, or \
                 use a smaller input.",
                "nu este destulă memorie liberă pentru a verifica aceste date. Închide alte \
                 programe sau folosește date mai mici."
            ),
        ),
        Flaw::TooCostly { constraint } => (
            Code::TooCostly,
            tr!(
                locale,
                "checking {} takes more steps, or larger numbers, than ciur allows. Say it more \
                 simply: distinct(a), for example, is far quicker than comparing every pair.",
                "verificarea restricției {} cere mai mulți pași sau numere mai mari decât permite \
                 ciur. Scrie-o mai simplu: de exemplu, distinct(a) este mult mai rapid decât \
                 compararea tuturor perechilor.",
                cited(locale, constraint)
            ),
        ),
    }
}

fn wrong_kind(
    locale: Locale,
    name: &str,
    kind: Kind,
    fault: NumberFault,
    found: &str,
) -> (Code, String) {
    let word = quoted(locale, found);
    match (kind, fault) {
        (Kind::Char, _) => (
            Code::NotACharacter,
            tr!(
                locale,
                "{name} should be one character, but is {word}. Put spaces between the characters.",
                "{name} trebuie să fie un singur caracter, dar este {word}. Pune spații între \
                 caractere."
            ),
        ),
        (_, NumberFault::TooLarge) => (
            Code::NumberTooLarge,
            tr!(
                locale,
                "{name} has more than {MOST_DIGITS} digits, which is the most that ciur reads.",
                "{name} are peste {MOST_DIGITS} de cifre, iar ciur nu citește mai mult de atât."
            ),
        ),
        (Kind::Real, _) => (
            Code::NotANumber,
            tr!(
                locale,
                "{name} should be a number, but is {word}. Write it with digits and a point, as 3.14.",
                "{name} trebuie să fie un număr, dar este {word}. Scrie-l cu cifre și punct, ca 3.14."
            ),
        ),
        (_, NumberFault::ThousandsMarks) => number_fault(locale, fault, found),
        _ => {
            let (code, what) = number_fault(locale, fault, found);
            (
                code,
                tr!(locale, "{name} belongs here, but {what}", "aici urmează {name}, dar {what}"),
            )
        }
    }
}

fn bad_count(locale: Locale, layout: &str, count: Option<&str>) -> String {
    let layout = quoted(locale, layout);
    match count {
        Some(count) => tr!(
            locale,
            "the count of {layout} comes to {}, and cannot be negative. Correct the values before it.",
            "numărul de elemente din {layout} iese {} și nu poate fi negativ. Corectează valorile \
             dinainte.",
            clipped(count, 40)
        ),
        None => tr!(
            locale,
            "the count of {layout} cannot be worked out. Correct the values before it.",
            "numărul de elemente din {layout} nu se poate calcula. Corectează valorile dinainte."
        ),
    }
}

fn broken(locale: Locale, constraint: &Constraint, values: &[(String, String)]) -> String {
    let rule = cited(locale, constraint);
    let held = |(name, value): &(String, String)| format!("{name} = {}", clipped(value, 40));
    match joined(values.iter().take(SHOWN_VALUES).map(held), ", ") {
        values if values.is_empty() => {
            tr!(
                locale,
                "the constraint {rule} does not hold.",
                "restricția {rule} nu este respectată."
            )
        }
        values => tr!(
            locale,
            "the constraint {rule} does not hold at {values}.",
            "restricția {rule} nu este respectată la {values}."
        ),
    }
}

/// A constraint as it was written, and where.
pub(super) fn cited(locale: Locale, constraint: &Constraint) -> String {
    let text = clipped(&constraint.text, 200);
    match constraint.line {
        Some(line) => {
            tr!(
                locale,
                "{text} ({FORMAT_FILE}, line {line})",
                "{text} ({FORMAT_FILE}, linia {line})"
            )
        }
        None => tr!(locale, "{text} (of the subtask)", "{text} (din subtask)"),
    }
}

fn not_exact(locale: Locale, deviation: Deviation) -> (Code, String) {
    match deviation {
        Deviation::Encoding => (
            Code::WrongEncoding,
            tr!(
                locale,
                "the file is not plain UTF-8. Save it as UTF-8 without a BOM.",
                "fișierul nu este UTF-8 simplu. Salvează-l ca UTF-8 fără BOM."
            ),
        ),
        Deviation::CarriageReturn => (
            Code::CarriageReturn,
            tr!(
                locale,
                "this line ends as on Windows (CRLF). Save the file with LF line ends.",
                "linia se termină ca pe Windows (CRLF). Salvează fișierul cu terminații LF."
            ),
        ),
        Deviation::NoFinalLineEnd => (
            Code::NoFinalLineEnd,
            tr!(
                locale,
                "the last line has no line end. Press Enter after it.",
                "ultima linie nu este încheiată. Apasă Enter după ea."
            ),
        ),
        Deviation::ExpectedLineEnd => (
            Code::ExpectedLineEnd,
            tr!(
                locale,
                "the line should end here. Move the rest to the next line.",
                "linia trebuia să se termine aici. Mută restul pe linia următoare."
            ),
        ),
        Deviation::ExpectedSpace => (
            Code::ExpectedSpace,
            tr!(
                locale,
                "one space belongs here, and the next value on the same line.",
                "aici trebuie un singur spațiu, apoi valoarea următoare, pe aceeași linie."
            ),
        ),
        Deviation::SurplusBlank => (
            Code::SurplusBlank,
            tr!(
                locale,
                "there is an extra space or empty line here. Delete it.",
                "aici este un spațiu sau o linie goală în plus. Șterge ce este în plus."
            ),
        ),
        Deviation::Spelling => (
            Code::WrongSpelling,
            tr!(
                locale,
                "write this number plainly, without a plus sign or leading zeros.",
                "scrie acest număr simplu, fără semnul plus și fără zerouri în față."
            ),
        ),
    }
}
