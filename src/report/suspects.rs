//! Hints that point at a line: why that line, and what kind of mistake to look for there.

use super::locale::{Locale, tr};
use crate::judge::suspects::{Evidence, Suspect};
use crate::source::{Repair, Slip, Trap};

pub(super) fn suspect(locale: Locale, &Suspect { line, ref evidence }: &Suspect) -> String {
    match *evidence {
        Evidence::Mends { slip, right, all, .. } if right == all => tr!(
            locale,
            "look at line {line}. {} One small change there makes it right on every input whose answer is known ({all}).",
            "uită-te la linia {line}. {} Cu o mică schimbare acolo, programul este corect pe toate datele cu răspuns știut ({all}).",
            what_to_ask(locale, slip)
        ),
        Evidence::Mends { slip, right, all, .. } => tr!(
            locale,
            "look at line {line}. {} One small change there mends this input, and makes it right on {right} of the {all} whose answer is known, so there may be a second mistake.",
            "uită-te la linia {line}. {} Cu o mică schimbare acolo, programul trece aceste date și este corect în {right} din {all} cazuri cu răspuns știut, deci poate mai are o greșeală.",
            what_to_ask(locale, slip)
        ),
        Evidence::GoesWith(other) => tr!(
            locale,
            "look at line {line} too, which goes with line {other}.",
            "uită-te și la linia {line}, care are legătură cu linia {other}."
        ),
        Evidence::OnlyFailing { passing } => tr!(
            locale,
            "look at line {line}, and at the test that leads to it. The program gets there each time that it is wrong, and in none of {passing} runs in which it is right.",
            "uită-te la linia {line} și la condiția care duce la ea. Programul ajunge acolo de fiecare dată când greșește și în niciuna dintre rulările corecte ({passing})."
        ),
        Evidence::NoTurns { passing } => tr!(
            locale,
            "look at the loop on line {line}. It makes no turn each time that the program is wrong, and it does in each of {passing} runs in which it is right.",
            "uită-te la bucla de pe linia {line}. Ea nu se execută deloc când programul greșește, dar se execută în toate rulările corecte ({passing})."
        ),
    }
}

/// It leaves the edit for the pupil to find.
fn what_to_ask(locale: Locale, slip: Slip) -> String {
    match slip {
        Slip::Strictness => tr!(
            locale,
            "What should happen when the two sides are equal?",
            "Ce ar trebui să se întâmple când cele două părți sunt egale?"
        ),
        Slip::FirstValue => tr!(
            locale,
            "Is that the right value to give, for every input?",
            "Este aceasta valoarea potrivită, pentru orice date?"
        ),
        Slip::Constant => tr!(
            locale,
            "Is each number written there the right one?",
            "Este bun fiecare număr scris acolo?"
        ),
        Slip::IfForWhile => tr!(
            locale,
            "Is it enough to do that once?",
            "Este de ajuns să faci asta o singură dată?"
        ),
        Slip::Turns => tr!(
            locale,
            "How many times should that loop run here?",
            "De câte ori ar trebui să se execute bucla aici?"
        ),
        Slip::Lookalike | Slip::Name => tr!(
            locale,
            "Is each variable there the one that you meant?",
            "Este fiecare variabilă de acolo cea pe care o voiai?"
        ),
        Slip::Reset => tr!(
            locale,
            "Is a value left over from an earlier turn of the loop?",
            "A rămas cumva o valoare de la o repetare mai veche a buclei?"
        ),
        Slip::LastRun => tr!(
            locale,
            "Is this done for the last piece too, after the loop ends?",
            "Se face asta și pentru ultima bucată, după ce se termină bucla?"
        ),
        Slip::Connective => tr!(
            locale,
            "Must both conditions hold, or only one?",
            "Trebuie să fie adevărate ambele condiții sau doar una?"
        ),
        Slip::Comparison => tr!(
            locale,
            "Is that the comparison that you meant?",
            "Este aceasta comparația pe care o voiai?"
        ),
        Slip::Else => {
            tr!(locale, "Can both cases happen at once?", "Pot să apară ambele cazuri deodată?")
        }
        Slip::MissingBreak => tr!(
            locale,
            "Should the loop go on after that?",
            "Mai trebuie să continue bucla după asta?"
        ),
        Slip::OffByOne => tr!(
            locale,
            "Is a value there one too many, or one too few?",
            "Este vreo valoare de acolo cu unu prea mare sau prea mică?"
        ),
        Slip::Operator => tr!(
            locale,
            "Is each operation there the right one?",
            "Este bună fiecare operație de acolo?"
        ),
        Slip::Branch => {
            tr!(locale, "Is that condition needed?", "Este nevoie de această condiție?")
        }
        Slip::Statement => tr!(
            locale,
            "Does that statement belong there?",
            "Are ce căuta acolo această instrucțiune?"
        ),
    }
}

pub(super) fn trap(locale: Locale, trap: Trap, line: u32) -> String {
    let what = match trap {
        Trap::AssignmentAsTest => tr!(
            locale,
            "one = gives a value. To compare, write ==.",
            "un singur = dă o valoare. Ca să compari, scrie ==."
        ),
        Trap::EmptyBody => tr!(
            locale,
            "the ; right after the bracket is the whole body, so what follows runs just once, whatever the condition.",
            "semnul ; de după paranteză încheie instrucțiunea, așa că ce urmează se execută o singură dată, oricare ar fi condiția."
        ),
        Trap::ChainedComparison => tr!(
            locale,
            "a < x < b does not mean what it does in maths. Write a < x && x < b.",
            "a < x < b nu înseamnă ce înseamnă la matematică. Scrie a < x && x < b."
        ),
        Trap::CaretAsPower => tr!(
            locale,
            "^ is not a power. For a square, write x * x.",
            "^ nu înseamnă ridicare la putere. Pentru pătrat, scrie x * x."
        ),
        Trap::IntegerDivision => tr!(
            locale,
            "dividing two whole numbers drops the decimals, even if the result goes into a real variable. Write 1.0 * a / b.",
            "împărțirea a două numere întregi pierde zecimalele, chiar dacă rezultatul ajunge într-o variabilă reală. Scrie 1.0 * a / b."
        ),
    };
    tr!(locale, "on line {line}, {what}", "pe linia {line}, {what}")
}

pub(super) fn repair(locale: Locale, repair: Repair) -> String {
    match repair {
        Repair::QuickStreams => tr!(
            locale,
            "the time goes on reading and writing. With '\\n' in place of endl, and with ios::sync_with_stdio(false); cin.tie(0); first in main if it reads from cin, the same program ends in time.",
            "timpul se duce pe citire și afișare. Cu '\\n' în loc de endl și, dacă citește cu cin, cu ios::sync_with_stdio(false); cin.tie(0); la începutul lui main, același program se termină la timp."
        ),
        Repair::SyncedStreams => tr!(
            locale,
            "after sync_with_stdio(false), cin and cout cannot be mixed with scanf and printf. Without that call, the same program is right here.",
            "după sync_with_stdio(false), cin și cout nu pot fi amestecate cu scanf și printf. Fără acest apel, același program este corect aici."
        ),
        Repair::StandardFormats => tr!(
            locale,
            "%I64d works only on Windows, and judges run Linux. With %lld, the same program is right here.",
            "%I64d merge doar pe Windows, iar evaluatoarele folosesc Linux. Cu %lld, același program este corect aici."
        ),
        Repair::WideBytes => tr!(
            locale,
            "a number does not fit its variable: a char holds no more than 127, or 255 if unsigned. With int in its place, the same program is right here.",
            "un număr nu încape în variabila lui: un char ține cel mult 127, sau 255 dacă este unsigned. Cu int în locul lui, același program este corect aici."
        ),
    }
}
