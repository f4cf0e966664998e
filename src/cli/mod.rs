//! The command line: arguments, one file per command, and every message in both languages.

mod arguments;
mod completions;
mod explain;
mod export;
mod failure;
mod flaws;
mod generate;
mod hunt;
mod import;
mod input;
mod judge;
mod language;
mod list_errors;
mod mistakes;
mod new;
mod output;
mod problem;
mod report;
mod show;
mod solution;
mod solve;
mod usage;
mod validate;
mod verify;

use std::ffi::OsString;
use std::process::ExitCode;
use std::sync::{Mutex, OnceLock};

use crate::run::{Cancel, Interrupts, cancel_on_interrupt};
use arguments::Command;
use language::Language;
use output::Output;

static INTERRUPTS: Mutex<Option<Interrupts>> = Mutex::new(None);

/// The flag that Ctrl-C raises, from the first time that it is asked for.
fn cancel() -> &'static Cancel {
    static CANCEL: OnceLock<Cancel> = OnceLock::new();
    CANCEL.get_or_init(|| {
        let cancel = Cancel::default();
        if let Ok(mut held) = INTERRUPTS.lock() {
            *held = cancel_on_interrupt(&cancel).ok();
        }
        cancel
    })
}

/// Runs the `ciur` command on this process's arguments.
pub fn run_command_line() -> ExitCode {
    if let Some(code) = crate::run::helper_main() {
        return code;
    }
    let words: Vec<OsString> = std::env::args_os().collect();
    Language::choose(&words);
    let arguments = match arguments::parse(&words) {
        Ok(arguments) => arguments,
        Err(error) => {
            return usage::report(
                &error,
                Output { json: words.iter().any(|word| word == "--json") },
            );
        }
    };
    let output = Output { json: arguments.json };
    let ending = match arguments.command {
        Command::Solve(arguments) => solve::run(&arguments, output),
        Command::Explain(arguments) => explain::run(&arguments, output),
        Command::Gen(arguments) => generate::run(&arguments, output),
        Command::Judge(arguments) => judge::run(&arguments, output),
        Command::Hunt(arguments) => hunt::run(&arguments, output),
        Command::List => show::list(output),
        Command::Show(arguments) => show::run(&arguments, output),
        Command::Validate(arguments) => validate::run(&arguments, output),
        Command::Import(arguments) => import::run(&arguments, output),
        Command::Verify(arguments) => verify::run(&arguments, output),
        Command::New(arguments) => new::run(&arguments, output),
        Command::Export(arguments) => export::run(&arguments, output),
        Command::Completions(arguments) => completions::run(&arguments, output),
    };
    if let Some(interrupts) = INTERRUPTS.lock().ok().and_then(|mut held| held.take()) {
        interrupts.die_if_received();
    }
    match ending {
        Ok(finding) => ExitCode::from(finding as u8),
        Err(failure) => failure.report(output),
    }
}
