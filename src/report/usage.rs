//! Mistakes on the command line, in the user's language.

use clap::error::{ContextKind, ErrorKind};

use super::code::Code;
use super::document::{line, list};
use super::errors::Complaint;
use super::locale::{Locale, tr};
use super::quoting::{clipped, quoted};
use crate::format::generate::Recipe;

pub(crate) fn complaint(locale: Locale, error: &clap::Error) -> Complaint {
    let context = |kind| error.get(kind).map(|value| clipped(&value.to_string(), 200));
    let argument = context(ContextKind::InvalidArg).unwrap_or_default();
    let mut message = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let command =
                quoted(locale, &context(ContextKind::InvalidSubcommand).unwrap_or_default());
            tr!(locale, "there is no command {command}.", "nu există comanda {command}.")
        }
        ErrorKind::MissingSubcommand => tr!(locale, "a command is missing.", "lipsește comanda."),
        ErrorKind::UnknownArgument => {
            tr!(
                locale,
                "{} was not expected here.",
                "{} nu are ce căuta aici.",
                quoted(locale, &argument)
            )
        }
        ErrorKind::MissingRequiredArgument => {
            tr!(locale, "{} is missing.", "lipsește {}.", in_words(locale, &argument))
        }
        ErrorKind::ArgumentConflict => tr!(
            locale,
            "{argument} is given twice, or with a flag that rules it out.",
            "{argument} apare de două ori sau alături de o opțiune care îl exclude."
        ),
        _ => match context(ContextKind::InvalidValue).filter(|value| !value.is_empty()) {
            Some(value) => {
                tr!(
                    locale,
                    "{} is not a value for {argument}.",
                    "{} nu merge la {argument}.",
                    quoted(locale, &value)
                )
            }
            None => tr!(locale, "{argument} needs a value.", "{argument} are nevoie de o valoare."),
        },
    };
    let suggested = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg];
    if let Some(meant) = suggested.into_iter().find_map(context) {
        message += &tr!(locale, " Did you mean {meant}?", " Ai vrut să scrii {meant}?");
    }
    if let Some(values) = context(ContextKind::ValidValue).filter(|values| !values.is_empty()) {
        message += &tr!(locale, " Choose one of: {values}.", " Alege dintre: {values}.");
    }
    let is_of_case = error.kind() == ErrorKind::ValueValidation && argument.starts_with("--case");
    let usage = error.get(ContextKind::Usage).map(ToString::to_string);
    let advice = tr!(locale, "Add --help to see examples.", "Adaugă --help ca să vezi exemple.");
    Complaint::new(Code::Usage, message)
        .and(is_of_case.then(|| line(case_words(locale))))
        .and(usage.map(|usage| list([usage.trim_start_matches("Usage:").trim()])))
        .and([line(advice)])
}

fn case_words(locale: Locale) -> String {
    let [sizes, values, orders] = Recipe::words().map(|words| words.join(", "));
    tr!(
        locale,
        "Write it as max-primes-sorted-17: a size ({sizes}), the values ({values}), an order ({orders}) and any seed.",
        "Scrie-l ca max-primes-sorted-17: mărimea ({sizes}), valorile ({values}), ordinea ({orders}) și un număr oarecare."
    )
}

/// `arguments` with Romanian words for the names in angle brackets.
fn in_words(locale: Locale, arguments: &str) -> String {
    const WORDS: [(&str, &str); 8] = [
        ("<PROBLEM>", "problema"),
        ("<SOLUTION>", "programul"),
        ("<INPUT>", "fișierul cu date"),
        ("<SOURCE>", "enunțul sau arhiva"),
        ("<DIR>", "(folderul)"),
        ("<PATH>", "(unde se scrie)"),
        ("<ID>", "codul întrebării"),
        ("...", ""),
    ];
    let words = WORDS.iter().filter(|_| locale == Locale::Ro);
    words.fold(arguments.to_owned(), |text, (name, word)| text.replace(name, word))
}
