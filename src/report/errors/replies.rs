//! Why a reply to a question could not be taken, in words.

use super::complaint::Complaint;
use crate::report::code::Code;
use crate::report::locale::{Locale, tr};
use crate::report::quoting::{clipped, quoted};
use crate::tasks::BadReply;

pub(super) fn complaint(locale: Locale, error: &BadReply) -> Complaint {
    let message = match error {
        BadReply::UnknownQuestion(id) => tr!(
            locale,
            "this problem has no question {}. `ciur answer` with the problem alone lists them.",
            "problema nu are întrebarea {}. Le vezi pe toate cu `ciur answer` urmat doar de problemă.",
            quoted(locale, id)
        ),
        BadReply::UnknownFlag(flag) => tr!(
            locale,
            "{} is not --skip, --not-allowed or --undo. Check its spelling.",
            "{} nu este --skip, --not-allowed sau --undo. Verifică cum l-ai scris.",
            quoted(locale, flag)
        ),
        BadReply::BuiltIn => tr!(
            locale,
            "ciur knows every answer of a built-in problem. `ciur solve` prints the one for your input.",
            "ciur știe toate răspunsurile unei probleme incluse. Cu `ciur solve` îl vezi pe cel pentru datele tale."
        ),
        BadReply::NotYesOrNo => tr!(locale, "reply with yes or no.", "răspunde cu da sau nu."),
        BadReply::Empty => tr!(
            locale,
            "the reply is empty. Write it after the question's id, or use --skip.",
            "răspunsul este gol. Scrie-l după codul întrebării sau folosește --skip."
        ),
        BadReply::NotABound => tr!(
            locale,
            "reply with a number or a formula, such as 100000, 10^9 or n - 1.",
            "răspunde cu un număr sau cu o formulă, de exemplu 100000, 10^9 sau n - 1."
        ),
        BadReply::AgainstExample(rule) => tr!(
            locale,
            "an example or a test breaks {}. Look again at the statement's restrictions.",
            "un exemplu sau un test nu respectă {}. Mai uită-te o dată la restricțiile din enunț.",
            clipped(rule, 200)
        ),
    };
    let code = if matches!(error, BadReply::UnknownQuestion(_)) {
        Code::UnknownQuestion
    } else {
        Code::BadReply
    };
    Complaint::new(code, message)
}
