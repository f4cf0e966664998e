//! Remarks on an input: where it is read from, whether it is valid, and where its answer went.

use std::path::Path;

use serde::Serialize;

use super::document::{Document, line, sign};
use super::errors::hidden_extension_advice;
use super::events::warning;
use super::flaws::{self, FlawJson};
use super::locale::{Locale, tr};
use super::quoting::path_text;
use crate::solvers::{Breach, Solver};
use crate::tasks::validate::Validity;

const END_KEYS: &str = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };

/// For a command that can tell by itself where its input ends.
pub(crate) fn waiting(locale: Locale) -> Document {
    vec![line(tr!(
        locale,
        "Waiting for the input: type or paste it here, then press Enter. ({END_KEYS} ends it, Ctrl-C gives up.)",
        "Aștept datele de intrare: scrie-le sau lipește-le aici, apoi apasă Enter. ({END_KEYS} le încheie, Ctrl-C renunță.)"
    ))]
}

pub(crate) fn waiting_for_end(locale: Locale) -> Document {
    vec![line(tr!(
        locale,
        "Type or paste the input, then press {END_KEYS} on an empty line.",
        "Scrie sau lipește datele de intrare, apoi apasă {END_KEYS} pe o linie goală."
    ))]
}

pub(crate) fn missing_file(locale: Locale, path: &Path) -> Document {
    let plain = || {
        tr!(
            locale,
            "there is no {} in this folder.",
            "nu există {} în acest folder.",
            path_text(path)
        )
    };
    warning(locale, hidden_extension_advice(locale, path).unwrap_or_else(plain))
}

pub(crate) fn answer_written(locale: Locale, from: &Path, to: &Path) -> Document {
    let [from, to] = [from, to].map(path_text);
    vec![line(tr!(
        locale,
        "Read {from} and wrote the answer to {to}.",
        "Am citit {from} și am scris răspunsul în {to}."
    ))]
}

pub(crate) fn breach(locale: Locale, breach: Breach, solver: Solver) -> Document {
    let limits = solver.limits();
    let what = match breach {
        Breach::Count(count) => tr!(
            locale,
            "n is {count}, but the statement allows {} to {}.",
            "n este {count}, dar enunțul permite de la {} la {}.",
            limits.least_count,
            limits.most_count
        ),
        Breach::TooLarge { place, value } => tr!(
            locale,
            "value {place} is {value}, but the statement allows at most {}.",
            "valoarea de pe poziția {place} este {value}, dar enunțul permite cel mult {}.",
            limits.most_value
        ),
        Breach::NotIncreasing { place, value, previous } => tr!(
            locale,
            "value {place} is {value} and comes after {previous}, but the statement wants them \
             strictly increasing.",
            "valoarea de pe poziția {place} este {value} și vine după {previous}, dar enunțul le \
             cere în ordine strict crescătoare."
        ),
    };
    warning(
        locale,
        what + &tr!(locale, " The answer is still exact.", " Răspunsul este totuși exact."),
    )
}

pub(crate) fn validity(locale: Locale, Validity { file, invalid }: &Validity) -> Document {
    vec![line(match invalid {
        Some(invalid) => sign(false) + " " + flaws::words(locale, file, invalid),
        None => sign(true) + tr!(locale, " {} is valid.", " {} este valid.", path_text(file)),
    })]
}

/// Nothing for one input alone.
pub(crate) fn validity_summary(locale: Locale, inputs: &[Validity]) -> Document {
    let valid = inputs.iter().filter(|input| input.invalid.is_none()).count();
    let all = inputs.len();
    Vec::from_iter(
        (all > 1)
            .then(|| line(tr!(locale, "Valid: {valid} of {all}.", "Valide: {valid} din {all}."))),
    )
}

pub(crate) fn validity_json(locale: Locale, inputs: &[Validity]) -> impl Serialize {
    #[derive(Serialize)]
    struct One<'a> {
        #[serde(flatten)]
        input: &'a Validity,
        valid: bool,
        flaw: Option<FlawJson<'a>>,
    }
    #[derive(Serialize)]
    struct All<'a> {
        valid: bool,
        inputs: Vec<One<'a>>,
    }
    let each = inputs.iter().map(|input| {
        let flaw = input.invalid.as_ref().map(|invalid| flaws::json(locale, invalid));
        One { input, valid: flaw.is_none(), flaw }
    });
    All { valid: inputs.iter().all(|input| input.invalid.is_none()), inputs: each.collect() }
}
