//! What is wrong with the input of a built-in problem, in words.

use super::failure::Failure;
use super::input::Input;
use super::language::{NUMBERS, tr};
use super::output::{place, quoted};
use crate::solvers::{Breach, Error, SolveError, Solver};
use crate::text::Position;
use crate::text::list::{ListError, ListFault, MOST_VALUES};
use crate::text::number::NumberFault;

pub(super) fn failure(error: SolveError, solver: Solver, input: &Input) -> Failure {
    let (fault, at, found) = match error {
        SolveError::Unreadable(ListError::Io(error)) => return input.unreadable(&error),
        SolveError::Unreadable(ListError::Content { fault, at, found }) => (fault, at, found),
        SolveError::NoAnswer { error, at } => {
            let found = if error == Error::NoLargestStep { "1" } else { "0" };
            return located(no_answer(error), input, at, found);
        }
    };
    if fault == ListFault::Empty {
        input.mention_missing_file();
    }
    located(describe(fault, &found, solver), input, at, &found)
}

fn located(
    (code, what): (&'static str, String),
    input: &Input,
    at: Position,
    found: &str,
) -> Failure {
    Failure::new(code, format!("{}: {what}", place(input.path(), at)))
        .with("line", at.line)
        .with("column", at.column)
        .with("found", found)
}

fn no_answer(error: Error) -> (&'static str, String) {
    let what = match error {
        Error::NoLargestStep => tr!(
            "every house is \"1\". The postman starts there, so any step x works and there is no \
             largest x. Add a house with a larger number.",
            "toate casele sunt „1”. Poștașul pleacă de acolo, deci orice pas x merge și nu există \
             un x maxim. Adaugă o casă cu număr mai mare."
        ),
        Error::NoValues | Error::TooSmall { .. } => tr!(
            "the count n is \"0\", so there is nothing to answer. Write how many numbers follow, \
             then the numbers.",
            "n este „0”, deci nu există un răspuns. Scrie câte numere urmează, apoi numerele."
        ),
    };
    ("no-answer", what)
}

fn describe(fault: ListFault, found: &str, solver: Solver) -> (&'static str, String) {
    let word = quoted(found);
    match fault {
        ListFault::Empty => (
            "empty-input",
            tr!(
                "the input is empty. Write n, then the n numbers, and save the file. \
             `ciur show {}` has examples.",
                "datele de intrare lipsesc. Scrie n, apoi cele n numere, și salvează fișierul. \
             Găsești exemple cu `ciur show {}`.",
                solver.name()
            ),
        ),
        ListFault::Binary => ("binary-input", binary_file()),
        ListFault::Number(fault) => number_fault(fault, found),
        ListFault::CountTooLarge => (
            "count-too-large",
            tr!(
                "the first number is the count n, and {word} is more than the {MOST_VALUES} values \
             that ciur reads. If the count is missing, write it first.",
                "primul număr este n, iar {word} trece de cele {MOST_VALUES} de valori pe care le \
             poate citi ciur. Dacă n lipsește, scrie-l la început."
            ),
        ),
        ListFault::TooFew { count, read } => (
            "too-few-values",
            tr!(
                "the input ends here. It says that n is {count}, but has only {} after it. Add what \
             is missing, or correct n.",
                "datele se termină aici. Ele spun că n este {count}, dar după n am găsit doar {}. \
             Adaugă ce lipsește sau corectează-l pe n.",
                NUMBERS.count(read)
            ),
        ),
        ListFault::TooMany { count } => (
            "too-many-values",
            tr!(
                "{word} is one too many: n is {count}, so the input should end after {}. Delete the \
             rest, or correct n.",
                "{word} este în plus: n este {count}, deci datele trebuiau să se termine după {}. \
             Șterge restul sau corectează-l pe n.",
                NUMBERS.count(count)
            ),
        ),
        ListFault::ValueTooSmall => ("value-too-small", too_small(solver, &word)),
    }
}

fn too_small(solver: Solver, word: &str) -> String {
    match solver {
        Solver::Personality => tr!(
            "the score {word} has no prime factorisation, so it cannot be compared. Use scores of \
             at least 2.",
            "scorul {word} nu are descompunere în factori primi, deci nu poate fi comparat. \
             Folosește scoruri de cel puțin 2."
        ),
        Solver::Posta => tr!(
            "there is no house {word}: the street starts at house 1. Use numbers of at least 1.",
            "nu există casa {word}: strada începe de la casa 1. Folosește numere de cel puțin 1."
        ),
        Solver::Codsecret => tr!(
            "{word} cannot be on the card, since nothing can be divided by it. Use numbers of at \
             least 1.",
            "{word} nu poate fi pe cartonaș, fiindcă nu se poate împărți la el. Folosește numere \
             de cel puțin 1."
        ),
    }
}

pub(super) fn binary_file() -> String {
    tr!(
        "this is a binary file, not text. Write it in Notepad or your code editor, and save it as \
         plain text.",
        "acesta este un fișier binar, nu text. Scrie-l în Notepad sau în editorul de cod și \
         salvează-l ca text simplu."
    )
}

pub(super) fn number_fault(fault: NumberFault, found: &str) -> (&'static str, String) {
    let word = quoted(found);
    match fault {
        NumberFault::NotANumber => (
            "not-a-number",
            tr!(
                "{word} is not a number. Write only digits here, with spaces between the numbers.",
                "{word} nu este un număr. Scrie aici doar cifre, cu spații între numere."
            ),
        ),
        NumberFault::Negative => (
            "negative-number",
            tr!(
                "{word} is negative, and this problem has only natural numbers. Remove the minus sign.",
                "{word} este negativ, iar problema are doar numere naturale. Șterge semnul minus."
            ),
        ),
        NumberFault::NotWhole => (
            "not-whole",
            tr!(
                "{word} is not written as a whole number. Write it out with digits only.",
                "{word} nu este scris ca un număr întreg. Scrie-l în întregime, doar cu cifre."
            ),
        ),
        NumberFault::ThousandsMarks => {
            let marks = ['.', ',', '\''];
            let (one, many) =
                (quoted(&found.replace(marks, "")), quoted(&found.replace(marks, " ")));
            (
                "ambiguous-number",
                tr!(
                    "is {word} one number or more? Write {one} for one, or {many} for several.",
                    "{word} este un singur număr sau mai multe? Scrie {one} pentru unul sau {many} \
                 pentru mai multe."
                ),
            )
        }
        NumberFault::TooLarge => (
            "number-too-large",
            tr!(
                "{word} does not fit in 64 bits. Use numbers up to {}, and check for a missing space.",
                "{word} nu încape pe 64 de biți. Folosește numere până la {} și verifică dacă nu \
             lipsește un spațiu.",
                u64::MAX
            ),
        ),
    }
}

pub(super) fn breach(breach: Breach, solver: Solver) -> String {
    let limits = solver.limits();
    let what = match breach {
        Breach::Count(count) => tr!(
            "n is {count}, but the statement allows {} to {}.",
            "n este {count}, dar enunțul permite de la {} la {}.",
            limits.least_count,
            limits.most_count
        ),
        Breach::TooLarge { place, value } => tr!(
            "value {place} is {value}, but the statement allows at most {}.",
            "valoarea de pe poziția {place} este {value}, dar enunțul permite cel mult {}.",
            limits.most_value
        ),
        Breach::NotIncreasing { place, value, previous } => tr!(
            "value {place} is {value} and comes after {previous}, but the statement wants them \
             strictly increasing.",
            "valoarea de pe poziția {place} este {value} și vine după {previous}, dar enunțul le \
             cere în ordine strict crescătoare."
        ),
    };
    what + &tr!(" The answer is still exact.", " Răspunsul este totuși exact.")
}
