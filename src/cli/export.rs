//! `ciur export`.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::failure::{Ending, Failure, Finding};
use super::language::{TESTS, decimal, tr};
use super::output::{self, Output, clipped, joined, path_text};
use super::{judge, problem};
use crate::judge::Arena;
use crate::judge::suite::Suite;
use crate::packages::export::{Caveat, SaveError, Target};
use crate::problem::{FORMAT_FILE, MANIFEST_FILE, Manifest};

const MOST_NAMED: usize = 4;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(help = problem::help())]
    problem: String,

    #[arg(long, ignore_case = true, value_name = "kilonova|cms|kattis|folder", hide_possible_values = true, help = tr!(
        "The judge, or folder for a ciur problem with its tests written out",
        "Evaluatorul, sau folder pentru o problemă ciur cu testele scrise în fișiere"
    ))]
    to: Target,

    #[arg(long, value_name = "PATH", help = tr!(
        "A new zip for kilonova, a new folder for the others",
        "O arhivă zip nouă pentru kilonova, un folder nou pentru celelalte"
    ))]
    out: PathBuf,
}

pub(super) fn run(arguments: &Arguments, output: Output) -> Ending {
    let (problem, path) = (problem::open(&arguments.problem)?, &arguments.out);
    let arena = Arena::new(&problem, None, crate::cli::cancel());
    let suite = Suite::of(&arena)?;
    judge::warn_of_guesses(&problem, &suite)?;
    let package = arguments.to.package(&arena, &suite, path)?;
    package.save().map_err(|error| not_saved(path, error))?;
    for caveat in &package.caveats {
        output::warn(&words(caveat, arguments.to, &problem.manifest));
    }
    let data = json!({
        "target": arguments.to,
        "path": path.to_string_lossy(),
        "tests": suite.tests.len(),
        "max_score": package.max_score,
        "caveats": package.caveats,
    });
    output.result(&data, || {
        let (name, tests, total) = (path_text(path), TESTS.count(suite.tests.len()), package.max_score);
        tr!(
            "Wrote {name}: {tests}, full score {total}.\nExporting does not check the problem; `ciur verify` does.",
            "Am scris {name}: {tests}, punctaj maxim {total}.\nExportul nu verifică problema; pentru asta există `ciur verify`."
        )
    })?;
    Ok(Finding::Fine)
}

fn not_saved(path: &Path, error: SaveError) -> Failure {
    match error {
        SaveError::Reading(error) => error.into(),
        SaveError::Cancelled => crate::judge::JudgeError::Cancelled.into(),
        SaveError::Writing(error) => super::new::not_created(path, &error),
    }
}

fn some_of(names: &[String]) -> String {
    let named = joined(names.iter().take(MOST_NAMED).map(|name| clipped(name, 60)), ", ");
    match names.len().saturating_sub(MOST_NAMED) {
        0 => named,
        more => tr!("{named} and {more} more", "{named} și încă {more}"),
    }
}

fn words(caveat: &Caveat, target: Target, manifest: &Manifest) -> String {
    let judge = match target {
        Target::Kilonova => "Kilonova",
        Target::Cms => "CMS",
        Target::Kattis => "Kattis",
        Target::Folder => "ciur",
    };
    let (stack, seconds) = (decimal(manifest.stack_mb()), decimal(manifest.seconds()));
    match caveat {
        Caveat::StackLimit => tr!(
            "{judge} has no separate stack limit, so the {stack} MB one is left out.",
            "{judge} nu are o limită separată pentru stivă, așa că cea de {stack} MB lipsește."
        ),
        Caveat::MemoryRounded { megabytes } => tr!(
            "{judge} counts whole megabytes, so the memory limit became {megabytes} MB.",
            "{judge} acceptă doar un număr întreg de MB, așa că limita de memorie a devenit {megabytes} MB."
        ),
        Caveat::MemoryAboveCap { megabytes } => tr!(
            "{judge} usually refuses a memory limit above {megabytes} MB. Lower it in {MANIFEST_FILE}.",
            "{judge} refuză de obicei o limită de memorie peste {megabytes} MB. Micșoreaz-o în {MANIFEST_FILE}."
        ),
        Caveat::TimeLimitDerived => tr!(
            "{judge} works out its own time limit from the accepted solutions. The {seconds} s are only in .timelimit, which it may ignore.",
            "{judge} își calculează limita de timp din soluțiile corecte. Limita de {seconds} s este doar în .timelimit, pe care îl poate ignora."
        ),
        Caveat::FilesRenamed { stem } => tr!(
            "on {judge}, solutions must use {0}.in and {0}.out. Change the names in yours.",
            "pe {judge}, soluțiile trebuie să folosească {0}.in și {0}.out. Schimbă numele în soluțiile tale.",
            clipped(stem, 60)
        ),
        Caveat::ConsoleOnly => tr!(
            "{judge} has no named files, so the statement and the solutions now use the console. Read the statement over.",
            "{judge} nu lucrează cu fișiere, așa că enunțul și soluțiile folosesc acum consola. Recitește enunțul."
        ),
        Caveat::PointsRounded => tr!(
            "the points were rounded to two decimals, keeping their total.",
            "punctajele au fost rotunjite la două zecimale, cu același total."
        ),
        Caveat::FreePointsLeftOut { points } => tr!(
            "{judge} has no free points, so those {points} are left out. Add them to the final scores.",
            "{judge} nu are puncte din oficiu, așa că cele {points} lipsesc. Adaugă-le la punctajele finale."
        ),
        Caveat::NeedsRecentCms => tr!(
            "an older {judge} ignores these points and makes all tests equal. Check the score type after importing.",
            "un {judge} mai vechi ignoră aceste punctaje și dă tuturor testelor aceeași valoare. Verifică tipul de punctare după import."
        ),
        Caveat::FilesLeftOut { files } => tr!(
            "the package has no place for these files: {}.",
            "în pachet nu au loc aceste fișiere: {}.",
            some_of(files)
        ),
        Caveat::Comparison if target == Target::Kattis => tr!(
            "{judge} ignores where an output's lines break, which ciur checks.",
            "{judge} nu verifică împărțirea răspunsului pe rânduri, pe când ciur o verifică."
        ),
        Caveat::Comparison => tr!(
            "unlike ciur, {judge} refuses a blank line inside an output, and allows a space at a line's start.",
            "spre deosebire de ciur, {judge} respinge un rând gol în mijlocul răspunsului și acceptă un spațiu la început de rând."
        ),
        Caveat::CheckerLeftOut => tr!(
            "the checker is left out, since {judge} cannot run it: right outputs may be refused. Rewrite it as one C++ file with checker_protocol = \"kilonova\".",
            "checkerul lipsește, fiindcă {judge} nu îl poate rula: răspunsuri corecte pot fi respinse. Rescrie-l într-un singur fișier C++, cu checker_protocol = \"kilonova\"."
        ),
        Caveat::CheckerNeedsBuilding => tr!(
            "{judge} ignores the checker until you build it as check/checker, on Linux. For C++: g++ -O2 -static -o check/checker check/checker.cpp",
            "{judge} ignoră checkerul până îl compilezi ca check/checker, pe Linux. Pentru C++: g++ -O2 -static -o check/checker check/checker.cpp"
        ),
        Caveat::CheckerAllOrNothing => tr!(
            "in this package the checker cannot give part of a test's points.",
            "în acest pachet, checkerul nu poate da punctaj parțial pe un test."
        ),
        Caveat::NoStatement => tr!(
            "the problem has no statement that {judge} can use. Write statement.en.md or statement.ro.md.",
            "problema nu are un enunț pe care {judge} să-l poată folosi. Scrie statement.ro.md sau statement.en.md."
        ),
        Caveat::StatementNeedsPdf => tr!(
            "{judge} needs the statement as a PDF. Save it as statement/statement.pdf before importing.",
            "{judge} cere enunțul ca PDF. Salvează-l ca statement/statement.pdf înainte de import."
        ),
        Caveat::ImagesLeftOut => tr!(
            "the statement's images are left out. Add them by hand.",
            "imaginile din enunț lipsesc. Adaugă-le manual."
        ),
        Caveat::NoValidator => tr!(
            "{judge} needs an input validator, which ciur makes from {FORMAT_FILE}. Add that file.",
            "{judge} cere un validator, pe care ciur îl face din {FORMAT_FILE}. Adaugă acest fișier."
        ),
        Caveat::PartialValidator => tr!(
            "the validator checks only the constraints in {FORMAT_FILE}, not the filter or the lines marked #?.",
            "validatorul verifică doar restricțiile din {FORMAT_FILE}, nu și filtrul sau liniile marcate cu #?."
        ),
        Caveat::TestsRefused { tests } => tr!(
            "the validator refuses these tests, for their layout or their subtask's bounds: {}. Try `ciur validate --strict` on them.",
            "validatorul respinge aceste teste, pentru așezarea pe linii sau pentru limitele subtaskului: {}. Verifică-le cu `ciur validate --strict`.",
            some_of(tests)
        ),
        Caveat::NoAcceptedSolution => tr!(
            "{judge} needs a right solution. Add one to submissions/accepted.",
            "{judge} cere o soluție corectă. Adaugă una în submissions/accepted."
        ),
        Caveat::SolutionsLeftOut { files } => tr!(
            "these solutions are left out: {}.",
            "aceste soluții nu au fost incluse: {}.",
            some_of(files)
        ),
        Caveat::SolutionsWithoutScore { files } => tr!(
            "{judge} sorts wrong solutions by their score, so these are left out until {MANIFEST_FILE} gives them a `score`: {}.",
            "{judge} grupează soluțiile greșite după punctaj, așa că acestea lipsesc până le dai un `score` în {MANIFEST_FILE}: {}.",
            some_of(files)
        ),
        Caveat::SolutionsNotConverted { files } => tr!(
            "these solutions are left out, since ciur did not find the files' names in their source: {}.",
            "aceste soluții lipsesc, fiindcă ciur nu a găsit numele fișierelor în sursa lor: {}.",
            some_of(files)
        ),
        Caveat::FolderName => tr!(
            "{judge} allows only a-z and 0-9 in the folder's name. Rename it.",
            "{judge} acceptă doar a-z și 0-9 în numele folderului. Redenumește-l."
        ),
    }
}
