//! The command line: arguments in, a rendered document or JSON out.

mod answering;
mod arguments;
mod checking;
mod console;
mod dialogue;
mod grading;
mod input;
mod inputs;
mod interface;
mod judging;
mod live;
mod problems;
mod progress;
mod saving;
mod serving;
mod solve;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::error::ErrorKind;

use crate::report;
use arguments::Command;
use console::{Concluded, Console};

/// Runs the `ciur` command on this process's arguments.
pub fn run_command_line() -> ExitCode {
    if let Some(code) = crate::run::helper_main() {
        return code;
    }
    let mut words: Vec<OsString> = std::env::args_os().collect();
    if words.len() == 1 && crate::run::is_alone_in_console() {
        words.push("ui".into());
    }
    let locale = interface::locale(&words);
    match interface::parse(&words, locale) {
        Ok(arguments) => {
            let console = Console::new(locale, arguments.json);
            console.exit(run(arguments.command, &console))
        }
        Err(help) if is_help(&help) => {
            let _ = help.print();
            ExitCode::from(if help.use_stderr() { 2 } else { 0 })
        }
        Err(error) => Console::new(locale, words.iter().any(|word| word == "--json"))
            .complain(&report::usage::complaint(locale, &error)),
    }
}

fn is_help(error: &clap::Error) -> bool {
    use ErrorKind::{DisplayHelp, DisplayHelpOnMissingArgumentOrSubcommand, DisplayVersion};
    matches!(error.kind(), DisplayHelp | DisplayVersion | DisplayHelpOnMissingArgumentOrSubcommand)
}

fn run(command: Command, console: &Console) -> Concluded {
    match command {
        Command::Check(arguments) => checking::check(&arguments, console),
        Command::Ui { port, no_open } => serving::ui(port.unwrap_or(0), !no_open, console),
        Command::Judge(arguments) => judging::judge(&arguments, console),
        Command::Grade(arguments) => grading::grade(&arguments, console),
        Command::Hunt(arguments) => judging::hunt(&arguments, console),
        Command::Trace(arguments) => judging::trace(&arguments, console),
        Command::Answer(arguments) => answering::answer(&arguments, console),
        Command::Solve(arguments) => solve::solve(&arguments, console),
        Command::Explain(arguments) => solve::explain(&arguments, console),
        Command::Gen(arguments) => inputs::generate(&arguments, console),
        Command::Validate(arguments) => inputs::validate(&arguments, console),
        Command::List => problems::list(console),
        Command::Show { problem, editorial } => problems::show(&problem, editorial, console),
        Command::New { folder } => problems::new(&folder, console),
        Command::Verify { problem } => problems::verify(&problem, console),
        Command::Pin { problem, again } => problems::pin(&problem, again, console),
        Command::Import(arguments) => problems::import(&arguments, console),
        Command::Export(arguments) => problems::export(&arguments, console),
        Command::Completions { shell } => interface::completions(shell, console),
    }
}
