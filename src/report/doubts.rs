//! Why a failure may not be the program's fault.

use super::document::{Document, paragraph};
use super::locale::{Locale, tr};
use super::quoting::{as_argument, clipped, some_of};
use crate::judge::{Answerer, Doubt};
use crate::problem::{Compare, MANIFEST_FILE, Problem, Verdict};
use crate::tasks::counterexample::Counterexample;

pub(super) fn reasons(locale: Locale, found: &Counterexample) -> Document {
    found.doubts.iter().flat_map(|doubt| worded(locale, doubt)).collect()
}

/// With how to settle it on the command line, where another's word gave the answer.
pub(super) fn document(locale: Locale, problem: &Problem, found: &Counterexample) -> Document {
    let mut document = reasons(locale, found);
    let is_by_answer =
        matches!(found.failing.outcome.verdict, Verdict::WrongAnswer | Verdict::NoOutput);
    document.extend(found.answerer.as_ref().filter(|_| is_by_answer && found.is_sure()).map(|answerer| {
        paragraph(match answerer {
            Answerer::Second(_) => tr!(
                locale,
                "One of the two is wrong. Work the input out by hand to see which.",
                "Unul dintre cele două programe greșește. Rezolvă pe hârtie ca să vezi care."
            ),
            Answerer::User(id) => tr!(
                locale,
                "If you slipped and the program is right, take your answer back: ciur answer {} {} --undo",
                "Dacă ai greșit tu și programul are dreptate, retrage răspunsul: ciur answer {} {} --undo",
                as_argument(&problem.argument()),
                clipped(id, 40)
            ),
        })
    }));
    document
}

fn worded(locale: Locale, doubt: &Doubt) -> Document {
    let sentence = match doubt {
        Doubt::Unread(rules) => {
            let lead = tr!(
                locale,
                "The input may break this part of the statement, which ciur did not understand:",
                "Poate că datele nu respectă această parte din enunț, pe care ciur nu a înțeles-o:"
            );
            return vec![paragraph(lead), some_of(locale, rules)];
        }
        Doubt::Unbounded(caution) if caution.is_top => tr!(
            locale,
            "ciur does not know how large {} can be. It is sure only of {}, and this input goes further.",
            "ciur nu știe cât de mare poate fi {}. Este sigur doar de {}, iar aceste date trec de atât.",
            caution.value,
            clipped(&caution.rule, 100)
        ),
        Doubt::Unbounded(caution) => tr!(
            locale,
            "ciur does not know how small {} can be. It is sure only of {}, and this input goes lower.",
            "ciur nu știe cât de mic poate fi {}. Este sigur doar de {}, iar aceste date coboară sub atât.",
            caution.value,
            clipped(&caution.rule, 100)
        ),
        Doubt::Outside(rule) => tr!(
            locale,
            "The input breaks {}. The statement does not say that, but the examples keep it.",
            "Datele nu respectă {}. Enunțul nu cere asta, dar așa este în exemple.",
            clipped(rule, 200)
        ),
        Doubt::BothAtFault => tr!(
            locale,
            "The second program has a fault on this input too, so the statement may not allow it.",
            "Și al doilea program are o eroare pe aceste date, așa că poate enunțul nu le permite."
        ),
        Doubt::SeveralAnswers(compare) => {
            let lead = tr!(
                locale,
                "The statement allows several answers, and ciur knows only one of them.",
                "Enunțul acceptă mai multe răspunsuri, iar ciur știe doar unul dintre ele."
            );
            lead + &compare.map(|compare| offer(locale, compare)).unwrap_or_default()
        }
        Doubt::Spacing => tr!(
            locale,
            "Only the spaces or the lines differ, and pbinfo may accept that.",
            "Diferă doar spațiile sau rândurile, iar pbinfo poate accepta și așa."
        ),
        Doubt::Rounding => tr!(
            locale,
            "The two programs differ only in their last decimals, and the judge may accept both.",
            "Cele două programe diferă doar la ultimele zecimale, iar evaluatorul le poate accepta pe amândouă."
        ),
        Doubt::SecondProgram => tr!(
            locale,
            "The second program cannot be trusted here: it fails an example, prints something odd, or has a fault of its own.",
            "Aici nu ne putem baza pe al doilea program: nu trece un exemplu, afișează ceva ciudat sau are el însuși o eroare."
        ),
        Doubt::EitherProgram => tr!(
            locale,
            "ciur cannot tell which of the two programs is wrong.",
            "ciur nu își dă seama care dintre cele două programe greșește."
        ),
        Doubt::HarmlessOverflow => tr!(
            locale,
            "The output matches the answer even so, and ciur found no input on which this overflow makes them differ.",
            "Rezultatul se potrivește totuși cu răspunsul, iar ciur nu a găsit date pe care această depășire să le facă diferite."
        ),
        Doubt::LongText => tr!(
            locale,
            "Only reading this input and writing its answer takes much of the time limit, so the site's tests may be shorter.",
            "Numai citirea acestor date și scrierea răspunsului iau o mare parte din timp, așa că testele site-ului pot fi mai scurte."
        ),
        Doubt::CloseTime => tr!(
            locale,
            "It is over the time limit by little, and the site's computer may be faster than this one.",
            "Depășește timpul cu puțin, iar calculatorul site-ului poate fi mai rapid decât acesta."
        ),
    };
    vec![paragraph(sentence)]
}

fn offer(locale: Locale, compare: Compare) -> String {
    let (condition, value) = match compare {
        Compare::LinesAnyOrder => (
            tr!(locale, "the lines may come in any order", "rândurile pot fi în orice ordine"),
            "lines-any-order",
        ),
        Compare::FirstLine => (
            tr!(
                locale,
                "it is enough to check the first line",
                "este destul să fie verificat primul rând"
            ),
            "first-line",
        ),
        _ => (
            tr!(locale, "the values may come in any order", "valorile pot fi în orice ordine"),
            "any-order",
        ),
    };
    tr!(
        locale,
        " If {condition}, write compare = \"{value}\" under the name in {MANIFEST_FILE}.",
        " Dacă {condition}, scrie compare = \"{value}\" sub nume, în {MANIFEST_FILE}."
    )
}
