//! Reads the command line, with its help in the user's language.

use std::ffi::OsString;

use anstyle::Style;
use clap::{Arg, ArgAction, CommandFactory, FromArgMatches};
use serde::Serialize;

use super::arguments::{Arguments, Command, SolveArguments};
use super::console::{Concluded, Console, Finding};
use crate::report::{Locale, help};

/// From `--lang`, then `CIUR_LANG`, then the system. Even `--help` depends on it, so it is read first.
pub(super) fn locale(arguments: &[OsString]) -> Locale {
    let words = || arguments.iter().map(|word| word.to_str().unwrap_or_default());
    let flag = words().zip(words().skip(1).chain([""])).filter_map(|(word, next)| match word {
        "--lang" => Some(next),
        _ => word.strip_prefix("--lang="),
    });
    (flag.last().and_then(Locale::of_tag))
        .or_else(|| Locale::of_tag(&std::env::var("CIUR_LANG").ok()?))
        .or_else(|| Locale::of_tag(&sys_locale::get_locale()?))
        .unwrap_or(Locale::En)
}

pub(super) fn parse(words: &[OsString], locale: Locale) -> Result<Arguments, clap::Error> {
    if let Some(plain) = SolveArguments::if_plain(words) {
        return Ok(Arguments { command: Command::Solve(plain), lang: None, json: false });
    }
    // `ciur help judge` is `ciur judge --help`; clap's own `help` command speaks only English.
    let mut words = words.to_vec();
    if words.get(1).is_some_and(|word| word == "help") {
        words.remove(1);
        words.push("--help".into());
    }
    Arguments::from_arg_matches(&interface(locale).try_get_matches_from(words)?)
}

fn interface(locale: Locale) -> clap::Command {
    let flag = |name, short, action| Arg::new(name).short(short).long(name).action(action);
    let command = Arguments::command()
        .arg(flag("help", 'h', ArgAction::Help).global(true))
        .arg(flag("version", 'V', ArgAction::Version));
    with_help(command, locale).mut_subcommands(|command| with_help(command, locale))
}

fn with_help(command: clap::Command, locale: Locale) -> clap::Command {
    let name = command.get_name().to_owned();
    let (about, examples) = help::command(locale, &name).unwrap_or_default();
    let help::Headings { usage, commands, command: one, arguments, options, examples: title } =
        help::headings(locale);
    let bold = Style::new().bold();
    command
        .about(about)
        .after_help(format!("{bold}{title}:{bold:#}\n  {}", examples.join("\n  ")))
        .help_template(format!(
            "{{about}}\n\n{bold}{usage}:{bold:#} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(commands)
        .subcommand_value_name(one)
        .mut_args(|argument| {
            let heading = if argument.is_positional() { &arguments } else { &options };
            let help = help::argument(locale, &name, argument.get_id().as_str());
            argument.help_heading(heading).help(help.unwrap_or_default())
        })
}

pub(super) fn completions(shell: clap_complete::Shell, console: &Console) -> Concluded {
    #[derive(Serialize)]
    struct Completions<'a> {
        script: &'a str,
    }
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut interface(console.locale), "ciur", &mut script);
    let script = String::from_utf8_lossy(&script);
    console.raw_result(&Completions { script: &script }, &script)?;
    Ok(Finding::Fine)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interface_is_consistent() {
        interface(Locale::En).debug_assert();
    }

    #[test]
    fn every_command_and_argument_has_its_help() {
        let all = interface(Locale::Ro);
        for command in all.get_subcommands().chain([&all]) {
            let name = command.get_name();
            assert!(help::command(Locale::Ro, name).is_some(), "{name}");
            for id in command.get_arguments().map(|argument| argument.get_id().as_str()) {
                assert!(help::argument(Locale::Ro, name, id).is_some(), "{name} {id}");
            }
        }
    }

    #[test]
    fn the_short_way_to_solve_reads_what_the_long_way_does() {
        let words = ["solve", "explain", "posta", "./posta", "-", "--", "--json", "-h", "a.in", ""];
        let mut taken = 0;
        for picks in crate::testing::all_lists(0..=9, 4) {
            let line = ["ciur"].into_iter().chain(picks.iter().map(|&pick| words[pick as usize]));
            let line: Vec<OsString> = line.map(Into::into).collect();
            let Some(short) = SolveArguments::if_plain(&line) else { continue };
            let long = Arguments::from_arg_matches(&interface(Locale::En).get_matches_from(&line))
                .unwrap();
            let Command::Solve(solve) = long.command else { panic!("{line:?}") };
            assert_eq!(
                (solve.problem, solve.input, long.json),
                (short.problem, short.input, false)
            );
            taken += 1;
        }
        assert_eq!(taken, 7);
    }
}
