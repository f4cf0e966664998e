//! The commands and their flags. Their help is in `report::help`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{ArgGroup, Args, Parser, Subcommand};

use crate::format::generate::Recipe;
use crate::packages::export::Target;
use crate::report::Locale;
use crate::solvers::Solver;

#[derive(Parser)]
#[command(
    name = "ciur",
    bin_name = "ciur",
    version,
    disable_help_flag = true,
    disable_help_subcommand = true,
    disable_version_flag = true
)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub(super) command: Command,
    #[arg(
        long,
        global = true,
        ignore_case = true,
        value_name = "ro|en",
        hide_possible_values = true
    )]
    pub(super) lang: Option<Locale>,
    #[arg(long, global = true)]
    pub(super) json: bool,
}

#[derive(Subcommand)]
pub(super) enum Command {
    Check(CheckArguments),
    Ui {
        #[arg(long, value_name = "N")]
        port: Option<u16>,
        #[arg(long)]
        no_open: bool,
    },
    Judge(JudgeArguments),
    Grade(GradeArguments),
    Hunt(HuntArguments),
    Trace(TraceArguments),
    Answer(AnswerArguments),
    Solve(SolveArguments),
    Explain(SolveArguments),
    List,
    Show {
        problem: String,
        #[arg(long)]
        editorial: bool,
    },
    Gen(GenArguments),
    Validate(ValidateArguments),
    New {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    Verify {
        problem: String,
    },
    Pin {
        problem: String,
        #[arg(long)]
        again: bool,
    },
    Import(ImportArguments),
    Export(ExportArguments),
    Completions {
        #[arg(hide_possible_values = true)]
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub(super) struct CheckArguments {
    pub(super) solution: Option<PathBuf>,
    #[arg(long, value_name = "PROBLEM")]
    pub(super) problem: Option<String>,
    #[arg(long, value_name = "REFERENCE")]
    pub(super) against: Option<PathBuf>,
    #[arg(long, value_name = "S")]
    pub(super) seed: Option<u64>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub(super) runs: Option<u32>,
    #[arg(long)]
    pub(super) watch: bool,
    #[arg(long)]
    pub(super) show_edit: bool,
}

#[derive(Args)]
pub(super) struct TraceArguments {
    pub(super) problem: String,
    pub(super) solution: PathBuf,
    pub(super) input: PathBuf,
}

#[derive(Args)]
pub(super) struct JudgeArguments {
    pub(super) problem: String,
    #[arg(value_name = "SOLUTION")]
    pub(super) solutions: Vec<PathBuf>,
    #[command(flatten)]
    pub(super) class: ClassArguments,
}

#[derive(Args)]
pub(super) struct GradeArguments {
    #[arg(value_name = "CLASS")]
    pub(super) handed_in: PathBuf,
    #[arg(required = true, value_name = "PROBLEM")]
    pub(super) problems: Vec<String>,
    #[command(flatten)]
    pub(super) class: ClassArguments,
}

#[derive(Args)]
pub(super) struct ClassArguments {
    #[arg(long, value_name = "PATH")]
    pub(super) csv: Option<PathBuf>,
    #[arg(long, value_name = "PATH")]
    pub(super) html: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    pub(super) pages: Option<PathBuf>,
    #[arg(long = "match", value_name = "FILE=PROBLEM")]
    pub(super) overrules: Vec<String>,
}

impl ClassArguments {
    pub(super) fn is_empty(&self) -> bool {
        self.csv.is_none()
            && self.html.is_none()
            && self.pages.is_none()
            && self.overrules.is_empty()
    }
}

#[derive(Args)]
pub(super) struct HuntArguments {
    pub(super) problem: String,
    pub(super) solution: Option<PathBuf>,
    #[arg(long, value_name = "REFERENCE")]
    pub(super) against: Option<PathBuf>,
    #[arg(long, value_name = "S")]
    pub(super) seed: Option<u64>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub(super) runs: Option<u32>,
    #[arg(long, value_name = "N")]
    pub(super) max_size: Option<u64>,
    #[arg(long)]
    pub(super) show_edit: bool,
}

#[derive(Args)]
#[command(group(ArgGroup::new("said").requires("id")))]
pub(super) struct AnswerArguments {
    pub(super) problem: String,
    pub(super) id: Option<String>,
    #[arg(group = "said", allow_hyphen_values = true)]
    pub(super) reply: Option<String>,
    #[arg(long, group = "said")]
    pub(super) skip: bool,
    #[arg(long, group = "said")]
    pub(super) not_allowed: bool,
    #[arg(long, group = "said")]
    pub(super) undo: bool,
    #[arg(long, value_name = "INPUT", requires = "reply")]
    pub(super) input: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct SolveArguments {
    pub(super) problem: String,
    pub(super) input: Option<PathBuf>,
}

impl SolveArguments {
    /// Reads `solve PROBLEM [INPUT]` with no flag. Setting up the whole interface would take longer
    /// than answering a statement's largest input.
    pub(super) fn if_plain(words: &[OsString]) -> Option<Self> {
        let [_, command, problem, rest @ ..] = words else { return None };
        let problem = problem.to_str().filter(|name| Solver::named(name).is_some())?;
        let is_path = |word: &OsString| {
            word == "-" || word.as_encoded_bytes().first().is_some_and(|&first| first != b'-')
        };
        (command == "solve" && rest.len() <= 1 && rest.iter().all(is_path))
            .then(|| Self { problem: problem.to_owned(), input: rest.first().map(PathBuf::from) })
    }
}

#[derive(Args)]
pub(super) struct GenArguments {
    pub(super) problem: String,
    #[arg(long, value_name = "S")]
    pub(super) seed: Option<u64>,
    #[arg(long, value_name = "N|max", value_parser = size)]
    pub(super) size: Option<SizeArgument>,
    #[arg(long, value_name = "NAME", conflicts_with = "seed", value_parser = case)]
    pub(super) case: Option<Recipe>,
    #[arg(long, value_name = "K")]
    pub(super) subtask: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) enum SizeArgument {
    AtMost(u64),
    Max,
}

fn size(word: &str) -> Result<SizeArgument, std::num::ParseIntError> {
    if word.eq_ignore_ascii_case("max") {
        Ok(SizeArgument::Max)
    } else {
        word.parse().map(SizeArgument::AtMost)
    }
}

fn case(word: &str) -> Result<Recipe, String> {
    Recipe::try_from(word.to_owned()).map_err(|error| error.to_string())
}

#[derive(Args)]
pub(super) struct ValidateArguments {
    pub(super) problem: String,
    #[arg(required = true, value_name = "INPUT")]
    pub(super) inputs: Vec<PathBuf>,
    #[arg(long)]
    pub(super) strict: bool,
    #[arg(long)]
    pub(super) presumed: bool,
}

#[derive(Args)]
pub(super) struct ImportArguments {
    #[arg(value_name = "SOURCE", required_unless_present = "tests")]
    pub(super) sources: Vec<PathBuf>,
    #[arg(long, value_name = "ARCHIVE")]
    pub(super) tests: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    pub(super) out: PathBuf,
}

#[derive(Args)]
pub(super) struct ExportArguments {
    pub(super) problem: String,
    #[arg(
        long,
        ignore_case = true,
        value_name = "kilonova|cms|kattis|folder",
        hide_possible_values = true
    )]
    pub(super) to: Target,
    #[arg(long, value_name = "PATH")]
    pub(super) out: PathBuf,
}
