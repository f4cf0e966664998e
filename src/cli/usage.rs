//! Mistakes on the command line, in the user's language.

use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};

use super::failure::Failure;
use super::language::tr;
use super::output::{Output, clipped, quoted};

pub(super) fn report(error: &clap::Error, output: Output) -> ExitCode {
    let context = |kind| error.get(kind).map(|value| clipped(&value.to_string(), 200));
    let argument = context(ContextKind::InvalidArg).unwrap_or_default();
    let mut message = match error.kind() {
        ErrorKind::DisplayHelp
        | ErrorKind::DisplayVersion
        | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            let _ = error.print();
            return ExitCode::from(if error.use_stderr() { 2 } else { 0 });
        }
        ErrorKind::InvalidSubcommand => {
            let command = quoted(&context(ContextKind::InvalidSubcommand).unwrap_or_default());
            tr!("there is no command {command}.", "nu există comanda {command}.")
        }
        ErrorKind::MissingSubcommand => tr!("a command is missing.", "lipsește comanda."),
        ErrorKind::UnknownArgument => {
            tr!("{} was not expected here.", "{} nu are ce căuta aici.", quoted(&argument))
        }
        ErrorKind::MissingRequiredArgument => tr!("{argument} is missing.", "lipsește {argument}."),
        ErrorKind::ArgumentConflict => tr!(
            "{argument} is given twice, or with a flag that rules it out.",
            "{argument} apare de două ori sau alături de o opțiune care îl exclude."
        ),
        _ => match context(ContextKind::InvalidValue).filter(|value| !value.is_empty()) {
            Some(value) => {
                tr!(
                    "{} is not a value for {argument}.",
                    "{} nu merge la {argument}.",
                    quoted(&value)
                )
            }
            None => tr!("{argument} needs a value.", "{argument} are nevoie de o valoare."),
        },
    };
    let suggested = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg];
    if let Some(meant) = suggested.into_iter().find_map(context) {
        message += &tr!(" Did you mean {meant}?", " Ai vrut să scrii {meant}?");
    }
    if let Some(values) = context(ContextKind::ValidValue).filter(|values| !values.is_empty()) {
        message += &tr!(" Choose one of: {values}.", " Alege dintre: {values}.");
    }
    if let Some(usage) = error.get(ContextKind::Usage).map(ToString::to_string) {
        message += &format!("\n  {}", usage.trim_start_matches("Usage:").trim());
    }
    message += &tr!("\nAdd --help to see examples.", "\nAdaugă --help ca să vezi exemple.");
    Failure::new("usage", message).report(output)
}
