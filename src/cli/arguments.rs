//! The commands and the flags they share, with their help.

use std::ffi::OsString;

use clap::{Arg, ArgAction, CommandFactory, FromArgMatches, Parser, Subcommand};

use super::language::{Language, tr};
use super::output::{BOLD, paint};
use super::{
    completions, export, generate, hunt, import, judge, new, show, solve, validate, verify,
};

#[derive(Parser)]
#[command(
    name = "ciur",
    bin_name = "ciur",
    version,
    about = tr!(
        "Solves, explains and judges informatics-olympiad problems, and finds the input that breaks a solution.",
        "Rezolvă, explică și evaluează probleme de olimpiadă și găsește datele pe care o soluție greșește."
    ),
    after_help = examples(&["ciur list", "ciur show posta", "ciur solve posta", "ciur judge posta main.cpp", "ciur hunt posta main.cpp"]),
    disable_help_flag = true,
    disable_help_subcommand = true,
    disable_version_flag = true,
)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub(super) command: Command,

    #[arg(long, global = true, ignore_case = true, value_name = "ro|en", hide_possible_values = true, help = tr!(
        "The language of messages; by default CIUR_LANG, or else the system's",
        "Limba mesajelor; implicit CIUR_LANG, altfel cea a sistemului"
    ))]
    lang: Option<Language>,

    #[arg(long, global = true, help = tr!(
        "Print one JSON object, for programs",
        "Afișează un singur obiect JSON, pentru programe"
    ))]
    pub(super) json: bool,
}

#[derive(Subcommand)]
pub(super) enum Command {
    #[command(
        about = tr!("Score a solution, and show why it loses points", "Punctează o soluție și arată de ce pierde puncte"),
        after_help = examples(&["ciur judge posta main.cpp", "ciur judge posta 9A.zip"]),
    )]
    Judge(judge::Arguments),

    #[command(
        about = tr!("Find the smallest input that breaks a solution", "Caută cele mai mici date pe care o soluție greșește"),
        after_help = examples(&["ciur hunt posta main.cpp", "ciur hunt my-problem main.cpp --against brute.cpp"]),
    )]
    Hunt(hunt::Arguments),

    #[command(
        about = tr!("Print the answer for an input", "Afișează răspunsul pentru niște date de intrare"),
        after_help = examples(&["ciur solve posta", "ciur solve posta test.in", "echo 2 7 16 | ciur solve posta -"]),
    )]
    Solve(solve::Arguments),

    #[command(
        about = tr!("Show how the answer is reached", "Arată cum se ajunge la răspuns"),
        after_help = examples(&["ciur explain posta test.in", "echo 3 1 2 4 | ciur explain codsecret -"]),
    )]
    Explain(solve::Arguments),

    #[command(
        about = tr!("List the built-in problems", "Enumeră problemele incluse"),
        after_help = examples(&["ciur list"]),
    )]
    List,

    #[command(
        about = tr!(
            "Show a problem's statement, limits and examples",
            "Arată enunțul, limitele și exemplele unei probleme"
        ),
        after_help = examples(&["ciur show posta", "ciur show posta --editorial"]),
    )]
    Show(show::Arguments),

    #[command(
        about = tr!("Print one valid input", "Afișează un set de date de intrare valide"),
        after_help = examples(&["ciur gen posta --size 10", "ciur gen posta --seed 7 --size max > big.in"]),
    )]
    Gen(generate::Arguments),

    #[command(
        about = tr!("Check inputs against the problem's format", "Verifică dacă datele de intrare respectă formatul"),
        after_help = examples(&["ciur validate posta posta.in", "ciur validate sum sum/tests --strict"]),
    )]
    Validate(validate::Arguments),

    #[command(
        about = tr!("Make a small working problem to edit", "Creează o problemă mică, gata de modificat"),
        after_help = examples(&["ciur new sum"]),
    )]
    New(new::Arguments),

    #[command(
        about = tr!("Check a problem before a contest", "Verifică o problemă înainte de concurs"),
        after_help = examples(&["ciur verify sum"]),
    )]
    Verify(verify::Arguments),

    #[command(
        about = tr!("Make a problem from its statement, its tests or a judge's package", "Creează o problemă din enunț, din teste sau din pachetul unui evaluator"),
        after_help = examples(&["ciur import statement.txt --out sum", "ciur import page.html tests.zip --out sum", "ciur import - --out sum"]),
    )]
    Import(import::Arguments),

    #[command(
        about = tr!("Pack a problem for Kilonova, CMS or Kattis", "Împachetează o problemă pentru Kilonova, CMS sau Kattis"),
        after_help = examples(&["ciur export posta --to kilonova --out posta.zip", "ciur export sum --to kattis --out kattis/sum"]),
    )]
    Export(export::Arguments),

    #[command(
        about = tr!("Print a shell's completion script", "Afișează scriptul de completare pentru un shell"),
        after_help = examples(&["ciur completions powershell >> $PROFILE", "source <(ciur completions bash)"]),
    )]
    Completions(completions::Arguments),
}

fn examples(commands: &[&str]) -> String {
    format!("{}\n  {}", paint(BOLD, tr!("Examples:", "Exemple:")), commands.join("\n  "))
}

/// The whole interface, with the parts that clap words itself translated too.
pub(super) fn interface() -> clap::Command {
    let flag = |name, short, action, help: String| {
        Arg::new(name).short(short).long(name).action(action).help(help)
    };
    let help = flag("help", 'h', ArgAction::Help, tr!("Print this help", "Afișează acest ajutor"));
    let version = tr!("Print the version", "Afișează versiunea");
    let command = Arguments::command().arg(help.global(true)).arg(flag(
        "version",
        'V',
        ArgAction::Version,
        version,
    ));
    match Language::current() {
        Language::En => command,
        Language::Ro => in_romanian(command).mut_subcommands(in_romanian),
    }
}

fn in_romanian(command: clap::Command) -> clap::Command {
    let usage = paint(BOLD, "Folosire:");
    command
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading("Comenzi")
        .subcommand_value_name("COMANDĂ")
        .mut_args(|argument| {
            let heading = if argument.is_positional() { "Argumente" } else { "Opțiuni" };
            argument.help_heading(heading)
        })
}

pub(super) fn parse(words: &[OsString]) -> Result<Arguments, clap::Error> {
    if let Some(plain) = solve::Arguments::if_plain(words) {
        return Ok(Arguments { command: Command::Solve(plain), lang: None, json: false });
    }
    // `ciur help judge` is `ciur judge --help`; clap's own `help` command speaks only English.
    let mut words = words.to_vec();
    if words.get(1).is_some_and(|word| word == "help") {
        words.remove(1);
        words.push("--help".into());
    }
    Arguments::from_arg_matches(&interface().try_get_matches_from(words)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interface_is_consistent() {
        interface().debug_assert();
    }

    #[test]
    fn the_short_way_to_solve_reads_what_the_long_way_does() {
        let words = ["solve", "explain", "posta", "./posta", "-", "--", "--json", "-h", "a.in", ""];
        let mut taken = 0;
        for picks in crate::testing::all_lists(0..=9, 4) {
            let line = ["ciur"].into_iter().chain(picks.iter().map(|&pick| words[pick as usize]));
            let line: Vec<OsString> = line.map(Into::into).collect();
            let Some(short) = solve::Arguments::if_plain(&line) else { continue };
            let long = Arguments::from_arg_matches(&interface().get_matches_from(&line)).unwrap();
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
