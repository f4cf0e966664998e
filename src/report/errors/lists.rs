//! What is wrong with the input of a built-in problem, in words.

use std::path::Path;

use super::complaint::Complaint;
use super::files;
use crate::report::code::Code;
use crate::report::locale::{Locale, NUMBERS, tr};
use crate::report::numbers::{binary_file, number_fault};
use crate::report::quoting::quoted;
use crate::solvers::{Error, SolveError, Solver};
use crate::text::list::{ListError, ListFault, MOST_VALUES};

pub(super) fn complaint(
    locale: Locale,
    file: &Path,
    solver: Solver,
    error: &SolveError,
) -> Complaint {
    match error {
        SolveError::Unreadable(ListError::Io(error)) => files::reading(locale, file, error),
        SolveError::Unreadable(ListError::Content { fault, at, found }) => {
            Complaint::in_input(locale, describe(locale, *fault, found, solver), file, *at, found)
        }
        SolveError::NoAnswer { error, at } => {
            let found = if *error == Error::NoLargestStep { "1" } else { "0" };
            Complaint::in_input(locale, no_answer(locale, *error), file, *at, found)
        }
    }
}

fn no_answer(locale: Locale, error: Error) -> (Code, String) {
    let what = match error {
        Error::NoLargestStep => tr!(
            locale,
            "every house is \"1\". The postman starts there, so any step x works and there is no \
             largest x. Add a house with a larger number.",
            "toate casele sunt „1”. Poștașul pleacă de acolo, deci orice pas x merge și nu există \
             un x maxim. Adaugă o casă cu număr mai mare."
        ),
        Error::NoValues | Error::TooSmall { .. } => tr!(
            locale,
            "the count n is \"0\", so there is nothing to answer. Write how many numbers follow, \
             then the numbers.",
            "n este „0”, deci nu există un răspuns. Scrie câte numere urmează, apoi numerele."
        ),
    };
    (Code::NoAnswer, what)
}

fn describe(locale: Locale, fault: ListFault, found: &str, solver: Solver) -> (Code, String) {
    let word = quoted(locale, found);
    match fault {
        ListFault::Empty => (
            Code::EmptyInput,
            tr!(
                locale,
                "the input is empty. Write n, then the n numbers, and save the file. \
             `ciur show {}` has examples.",
                "datele de intrare lipsesc. Scrie n, apoi cele n numere, și salvează fișierul. \
             Găsești exemple cu `ciur show {}`.",
                solver.name()
            ),
        ),
        ListFault::Binary => (Code::BinaryInput, binary_file(locale)),
        ListFault::Number(fault) => number_fault(locale, fault, found),
        ListFault::CountTooLarge => (
            Code::CountTooLarge,
            tr!(
                locale,
                "the first number is the count n, and {word} is more than the {MOST_VALUES} values \
             that ciur reads. If the count is missing, write it first.",
                "primul număr este n, iar {word} trece de cele {MOST_VALUES} de valori pe care le \
             poate citi ciur. Dacă n lipsește, scrie-l la început."
            ),
        ),
        ListFault::TooFew { count, read } => (
            Code::TooFewValues,
            tr!(
                locale,
                "the input ends here. It says that n is {count}, but has only {} after it. Add what \
             is missing, or correct n.",
                "datele se termină aici. Ele spun că n este {count}, dar după n am găsit doar {}. \
             Adaugă ce lipsește sau corectează-l pe n.",
                NUMBERS.count(locale, read)
            ),
        ),
        ListFault::TooMany { count } => (
            Code::TooManyValues,
            tr!(
                locale,
                "{word} is one too many: n is {count}, so the input should end after {}. Delete the \
             rest, or correct n.",
                "{word} este în plus: n este {count}, deci datele trebuiau să se termine după {}. \
             Șterge restul sau corectează-l pe n.",
                NUMBERS.count(locale, count)
            ),
        ),
        ListFault::ValueTooSmall => (Code::ValueTooSmall, too_small(locale, solver, &word)),
    }
}

fn too_small(locale: Locale, solver: Solver, word: &str) -> String {
    match solver {
        Solver::Personality => tr!(
            locale,
            "the score {word} has no prime factorisation, so it cannot be compared. Use scores of \
             at least 2.",
            "scorul {word} nu are descompunere în factori primi, deci nu poate fi comparat. \
             Folosește scoruri de cel puțin 2."
        ),
        Solver::Posta => tr!(
            locale,
            "there is no house {word}: the street starts at house 1. Use numbers of at least 1.",
            "nu există casa {word}: strada începe de la casa 1. Folosește numere de cel puțin 1."
        ),
        Solver::Codsecret => tr!(
            locale,
            "{word} cannot be on the card, since nothing can be divided by it. Use numbers of at \
             least 1.",
            "{word} nu poate fi pe cartonaș, fiindcă nu se poate împărți la el. Folosește numere \
             de cel puțin 1."
        ),
    }
}
