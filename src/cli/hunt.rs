//! `ciur hunt`.

use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use serde_json::{Value, json};

use super::failure::{Ending, Failure, Finding};
use super::language::{Noun, tr};
use super::output::{self, GOOD, Output, clipped, harmless, indented, paint};
use super::report::diagnosis::{Case, VALUES};
use super::report::progress::Progress;
use super::report::verdicts;
use super::{generate, problem, solution};
use crate::judge::Arena;
use crate::judge::hints::Failing;
use crate::judge::hunt::{Extent, Hunt, Plan, Tally};
use crate::problem::{FORMAT_FILE, Problem, Verdict};

const SEARCH_TIME: Duration = Duration::from_secs(8);
const CHECKING_TIME: Duration = Duration::from_secs(1);
const SHRINK_TIME: Duration = Duration::from_secs(6);
const INPUTS: Noun = Noun(["input", "inputs"], ["set de date", "seturi de date"]);

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(help = problem::help())]
    problem: String,

    #[arg(help = solution::help())]
    solution: PathBuf,

    #[arg(long, value_name = "REFERENCE", help = tr!(
        "A solution that you trust, such as a brute force, to give the right answers",
        "O soluție în care ai încredere, de exemplu una brută, care să dea răspunsurile corecte"
    ))]
    against: Option<PathBuf>,

    #[arg(long, value_name = "S", help = tr!("Repeat the hunt that printed this seed", "Repetă căutarea care a afișat această sămânță"))]
    seed: Option<u64>,

    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..), help = tr!(
        "Try this many inputs, in place of about ten seconds' worth",
        "Încearcă atâtea seturi de date, în loc să caute cam zece secunde"
    ))]
    runs: Option<u32>,

    #[arg(long, value_name = "N", help = tr!("The most that any count may be", "Cât de mare poate fi orice număr de elemente"))]
    max_size: Option<u64>,
}

pub(super) fn run(arguments: &Arguments, output: Output) -> Ending {
    let problem = problem::open(&arguments.problem)?;
    let (format, source) = (problem.format()?, solution::read(&arguments.solution)?);
    let arena = Arena::new(
        &problem,
        arguments.against.as_deref().map(solution::read).transpose()?,
        crate::cli::cancel(),
    );
    warn_of_doubts(&problem)?;
    if !arena.can_answer() {
        output::warn(&tr!(
            "nothing can give the right answers here, so only crashes and time-outs can be found. Add --against with a brute force to find wrong answers too.",
            "nimic nu poate da aici răspunsurile corecte, deci se pot găsi doar erori la rulare și depășiri de timp. Adaugă --against cu o soluție brută ca să găsești și răspunsuri greșite."
        ));
    }
    let (seed, progress) =
        (arguments.seed.unwrap_or_else(generate::fresh_seed), Progress::default());
    let name = clipped(&source.name, 60);
    let submission = match solution::build_beside(source, &problem, &progress, || arena.prepare())?
        .0
    {
        Ok(submission) => submission,
        Err(error) => {
            let data = json!({
                "found": true, "runs": 0, "seed": seed, "verdict": Verdict::CompileError,
                "input": "", "expected": "", "got": "", "hints": [], "compile_error": verdicts::compile_error_data(&error),
            });
            output.result(&data, || verdicts::does_not_compile(&name, &error))?;
            return Ok(Finding::Wrong);
        }
    };
    let extent =
        arguments.runs.map_or(Extent::Time(SEARCH_TIME), |runs| Extent::Runs(runs as usize));
    let hunt =
        Hunt::new(&arena, &submission, &format, Plan { seed, extent, cap: arguments.max_size })?;
    let found = search(&hunt, &progress)?;
    generate::warn_of_assumptions(&hunt.tally.assumed());
    let case = Case {
        arena: &arena,
        submission: &submission,
        format: Some(&format),
        progress: &progress,
        output,
    };
    let mut data = found
        .as_ref()
        .map_or_else(|| Ok(json!({})), |failing| case.report(failing, SHRINK_TIME))?;
    let runs = hunt.tally.runs.load(Relaxed);
    for (key, value) in [
        ("found", Value::from(found.is_some())),
        ("runs", runs.into()),
        ("seed", seed.into()),
        ("unanswered", hunt.tally.unanswered.load(Relaxed).into()),
    ] {
        data[key] = value;
    }
    output.result(&data, || match found {
        Some(_) => tr!(
            "\nFound after {}. Repeat this hunt with --seed {seed}.",
            "\nAm încercat {}. Repetă căutarea cu --seed {seed}.",
            INPUTS.count(runs)
        ),
        None => format!(
            "{}\n{}",
            paint(
                GOOD,
                tr!("No failing input was found.", "Nu s-au găsit date pe care să greșească.")
            ),
            tried(&hunt.tally, seed)
        ),
    })?;
    Ok(if found.is_some() { Finding::Wrong } else { Finding::Fine })
}

/// Hunts with the usual build, and if that finds nothing, with the checking one.
pub(super) fn search(hunt: &Hunt, progress: &Progress) -> Result<Option<Failing>, Failure> {
    let label = tr!("Inputs tried:", "Seturi de date încercate:");
    progress.clear();
    let mut found = hunt.search(&|| progress.step(&label, None))?;
    if found.is_none() {
        progress.say(&tr!(
            "Watching for indices outside arrays, and numbers that are too large…",
            "Caut indici care ies din vectori și numere prea mari…"
        ));
        found = hunt.check(CHECKING_TIME)?;
    }
    progress.clear();
    Ok(found)
}

pub(super) fn tried(tally: &Tally, seed: u64) -> String {
    let (runs, largest) =
        (INPUTS.count(tally.runs.load(Relaxed)), VALUES.count(tally.largest.load(Relaxed)));
    let mut text = tr!(
        "ciur tried {runs} of up to {largest} (--seed {seed})",
        "ciur a încercat {runs} cu până la {largest} (--seed {seed})"
    );
    text += &match tally.checked.load(Relaxed) {
        0 => ".".to_owned(),
        checked => tr!(
            ", and on {checked} it watched for indices outside arrays and numbers too large for their type.",
            ", iar la {checked} a urmărit dacă vreun indice iese din vector sau vreun număr nu încape în tipul lui."
        ),
    };
    if let unanswered @ 1.. = tally.unanswered.load(Relaxed) {
        text += &tr!(
            "\nThe reference is too slow for large inputs, or crashes on them, so for {unanswered} of the inputs the answer was not checked.",
            "\nPe date mari, referința este prea lentă sau se oprește cu eroare, așa că la {unanswered} dintre seturi răspunsul nu a fost verificat."
        );
    }
    text + &tr!(
        "\nThat is no proof that the program is right.",
        "\nAceasta nu dovedește că programul este corect."
    )
}

/// Says so if the format is partial: generated inputs may then break a rule that it lacks.
pub(super) fn warn_of_doubts(problem: &Problem) -> Result<(), Failure> {
    let doubts = problem.doubts()?;
    if !doubts.is_empty() {
        let listed = indented(
            &harmless(
                &doubts.iter().map(|doubt| clipped(doubt, 150)).collect::<Vec<_>>().join("\n"),
            ),
            2,
        );
        output::warn(&tr!(
            "the format is partial, so a generated input may break a rule that ciur does not know. {FORMAT_FILE} still marks these with #?\n{listed}",
            "formatul este parțial, deci datele generate pot încălca o regulă pe care ciur nu o știe. În {FORMAT_FILE} sunt încă marcate cu #?\n{listed}"
        ));
    }
    Ok(())
}
