//! Importing a package or an archive of tests: what is refused, and the report on what was kept.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde_json::json;

use super::statement::{list, missing_limits};
use super::{Imported, summary};
use crate::cli::failure::Failure;
use crate::cli::flaws;
use crate::cli::language::tr;
use crate::cli::new::{as_argument, problem_name};
use crate::cli::output::{self, clipped, joined, path_text, table};
use crate::packages::import::{
    self as package, Kind, Package, PackageError, Scoring, Skip, Skipped,
};
use crate::problem::Draft;
use crate::problem::{DOUBT_MARK, FORMAT_FILE, MANIFEST_FILE};
use crate::text::archive::{ArchiveError, MOST_FILES};

/// A folder or a zip. A Word file is a zip too, but is meant as a statement.
pub(super) fn is_package(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let mut start = [0; 4];
    let starts_as_zip = path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == *b"PK\x03\x04";
    let is_archive = ["zip", "rar", "7z", "gz", "tgz", "tar"].iter().any(|end| extension == *end);
    path.is_dir() || is_archive || starts_as_zip && extension != "docx" && extension != "odt"
}

pub(super) fn read(source: &Path, folder: &Path) -> Result<Package, Failure> {
    let name = path_text(source);
    package::read(source, &problem_name(folder), crate::cli::cancel()).map_err(|error| match error {
        PackageError::Cancelled => crate::judge::JudgeError::Cancelled.into(),
        PackageError::Archive(error) => refused(source, error),
        PackageError::Unreadable(path, error) => Failure::reading(&path, &error),
        PackageError::Malformed(file) => Failure::new("malformed-package", tr!(
            "ciur cannot read the settings in {}, inside {name}. Correct that file, or remove it to import only the tests.",
            "ciur nu poate citi setările din {}, aflat în {name}. Corectează fișierul sau șterge-l, ca să imporți doar testele.",
            clipped(&file, 200)
        )),
        PackageError::NoTests => Failure::new("no-tests", tr!(
            "{name} has no tests: ciur looks for inputs with their answers, such as 1.in and 1.ok. If it holds other archives, unpack them first.",
            "{name} nu conține teste: ciur caută intrări cu răspunsurile lor, ca 1.in și 1.ok. Dacă în el sunt alte arhive, dezarhivează-le mai întâi."
        )),
    })
}

fn refused(source: &Path, error: ArchiveError) -> Failure {
    let name = path_text(source);
    let (code, message) = match error {
        ArchiveError::Unopenable(error) => return Failure::reading(source, &error),
        ArchiveError::Damaged | ArchiveError::Unsupported => (
            "bad-archive",
            tr!(
                "{name} is damaged, has a password, or is not a plain zip. Unpack it yourself, and import the folder.",
                "{name} este stricată, are parolă sau nu este o arhivă zip obișnuită. Dezarhiveaz-o tu și importă folderul."
            ),
        ),
        ArchiveError::Escapes(entry) => (
            "unsafe-archive",
            tr!(
                "{name} holds {}, which is a link or leads outside it. Remove that, or put a copy of the file in its place.",
                "{name} conține {}, care este o legătură sau duce în afară. Șterge-l sau pune în locul lui o copie a fișierului.",
                clipped(&entry, 200)
            ),
        ),
        ArchiveError::TooManyFiles => (
            "archive-too-large",
            tr!(
                "{name} has more than {MOST_FILES} files. Import only one problem's tests.",
                "{name} are peste {MOST_FILES} de fișiere. Importă doar testele unei probleme."
            ),
        ),
        ArchiveError::TooLarge(most) => (
            "archive-too-large",
            tr!(
                "{name} unpacks to more than {} MB, too much for ciur. Import fewer or smaller tests.",
                "{name} ocupă peste {} MB după dezarhivare, prea mult pentru ciur. Importă teste mai puține sau mai mici.",
                most >> 20
            ),
        ),
    };
    Failure::new(code, message)
}

/// A problem made from `package` alone.
pub(super) fn alone(mut package: Package, folder: &Path) -> Imported {
    let draft = std::mem::replace(&mut package.draft, Draft::new(Default::default()));
    let format = draft.file(FORMAT_FILE).map(String::from_utf8_lossy);
    let lines = format.iter().flat_map(|format| format.lines());
    let doubts: Vec<_> =
        lines.filter_map(|line| Some(line.trim_start().strip_prefix(DOUBT_MARK)?.trim())).collect();
    let coverage = match format {
        None => "none",
        Some(_) if doubts.is_empty() => "complete",
        Some(_) => "partial",
    };
    let examples = draft.inputs("examples").count();
    let data = json!({ "format": coverage, "not_understood": doubts, "examples": examples });
    let rows = [(tr!("examples", "exemple"), examples.to_string())];
    let mut parts = vec![summary(&draft.manifest, folder, &rows)];
    if package.kind == Kind::Official {
        parts.push(tr!(
            "Tests do not say which files a solution opens, so it will use the keyboard and the screen. For files, add to the top of {MANIFEST_FILE}:\n  input = \"{0}.in\"\n  output = \"{0}.out\"\nOr import the statement too, which also gives the format: ciur import STATEMENT ARCHIVE --out DIR",
            "Testele nu spun ce fișiere deschide o soluție, deci ea va folosi tastatura și ecranul. Pentru fișiere, adaugă la începutul lui {MANIFEST_FILE}:\n  input = \"{0}.in\"\n  output = \"{0}.out\"\nSau importă și enunțul, din care reiese și formatul: ciur import ENUNȚ ARHIVĂ --out DIR",
            clipped(&draft.manifest.name, 100)
        ));
    }
    parts.extend(missing_limits(&draft.manifest));
    let next = ["verify {}", "judge {} main.cpp"];
    let next = next.map(|step| format!("  ciur {}", step.replace("{}", &as_argument(folder))));
    parts.push(tr!("Next:\n{}", "Mai departe:\n{}", next.join("\n")));
    let mut imported = Imported { draft, data, parts };
    describe(&package, &mut imported);
    imported
}

/// Adds what came from `package` to the report, after its summary.
pub(super) fn describe(package: &Package, imported: &mut Imported) {
    let Imported { draft, data, parts } = imported;
    let (manifest, tests, misfits) =
        (&draft.manifest, draft.inputs("tests").count(), draft.misfits());
    let subtasks = joined(manifest.subtasks.iter().map(|subtask| subtask.points), " + ");
    let rows = [
        (tr!("tests", "teste"), Some(tests.to_string())),
        (tr!("subtasks", "subtaskuri"), Some(subtasks).filter(|points| !points.is_empty())),
        (tr!("points", "puncte"), Some(scoring(&package.scoring))),
        (tr!("free points", "din oficiu"), manifest.free_points.map(|points| points.to_string())),
        ("checker".to_owned(), manifest.checker.clone()),
        (tr!("reference", "referință"), manifest.reference.clone()),
    ];
    let row = |(key, value): (String, Option<String>)| Some(vec![key, clipped(&value?, 200)]);
    let rows: Vec<_> = rows.into_iter().filter_map(row).collect();
    let mut own = vec![format!("{}\n{}", origin(package.kind), table(&rows))];
    for alike in package.skipped.chunk_by(|a, b| a.reason == b.reason) {
        own.push(list(&heading(alike[0].reason), alike.iter().map(|Skipped { name, .. }| name)));
    }
    parts.splice(1..1, own);
    if package.scoring == Scoring::Names {
        draft.remarks.push(scoring(&package.scoring));
    }
    if let Some((path, invalid)) = misfits.first() {
        output::warn(&tr!(
            "tests that do not fit the format: {} of {tests}. Check that they are this problem's, and correct {FORMAT_FILE}. The first:\n  {}",
            "teste care nu respectă formatul: {} din {tests}. Verifică dacă sunt ale acestei probleme și corectează {FORMAT_FILE}. Primul:\n  {}",
            misfits.len(),
            flaws::words(Path::new(path), invalid)
        ));
    }
    data["package"] = json!(package.kind);
    data["tests"] = tests.into();
    data["subtasks"] = draft.manifest.subtasks.iter().map(|subtask| subtask.points).collect();
    data["points"] = json!(package.scoring);
    data["skipped"] = json!(package.skipped);
    data["misfits"] = misfits.into_iter().map(|(path, _)| path).collect();
}

fn origin(kind: Kind) -> String {
    let judge = match kind {
        Kind::Official => return tr!("From the tests:", "Ce am găsit în arhivă:"),
        Kind::Ciur => "ciur",
        Kind::Kilonova => "Kilonova",
        Kind::Cms => "CMS",
        Kind::Kattis => "Kattis",
    };
    tr!("From the {judge} package:", "Din pachetul {judge}:")
}

fn scoring(scoring: &Scoring) -> String {
    match scoring {
        Scoring::Package => tr!("as the package gives them", "așa cum le dă pachetul"),
        Scoring::ScoreFile(file) => tr!("from {file}", "din {file}"),
        Scoring::Names => tr!(
            "the tests' names show the subtasks, but the split of the points is ciur's own",
            "subtaskurile reies din numele testelor, dar punctele le-a împărțit ciur"
        ),
        Scoring::Equal => tr!(
            "none are given, so the tests share 100 equally",
            "nu sunt date, deci testele își împart 100 în mod egal"
        ),
    }
}

fn heading(reason: Skip) -> String {
    match reason {
        Skip::NoAnswer => tr!("Skipped, as they have no answer:", "Sărite, fiindcă nu au răspuns:"),
        Skip::NoInput => tr!("Skipped, as they have no input:", "Sărite, fiindcă nu au intrare:"),
        Skip::UnknownTest => tr!(
            "Skipped in the score file, as they repeat a test or name none:",
            "Sărite în fișierul de punctaje, fiindcă repetă un test sau nu numesc niciunul:"
        ),
        Skip::NoPoints => tr!(
            "Not in the score file; check their points in {MANIFEST_FILE}:",
            "Lipsesc din fișierul de punctaje; verifică-le punctele în {MANIFEST_FILE}:"
        ),
        Skip::UnfitScores => tr!(
            "These points could not be matched to the tests. Write them in {MANIFEST_FILE}, or import again with one line such as \"3 10\" for each test:",
            "Nu am putut potrivi aceste punctaje cu testele. Scrie-le în {MANIFEST_FILE} sau importă din nou, cu câte un rând ca „3 10” pentru fiecare test:"
        ),
        Skip::Setting => {
            tr!("Settings that ciur cannot keep:", "Setări pe care ciur nu le poate păstra:")
        }
        Skip::Checker => tr!(
            "ciur cannot build this checker, so right answers may be rejected. Add its source, and set checker and checker_protocol in {MANIFEST_FILE}:",
            "ciur nu poate compila acest checker, deci unele răspunsuri corecte pot fi respinse. Adaugă sursa lui și completează checker și checker_protocol în {MANIFEST_FILE}:"
        ),
        Skip::Unused => tr!("Files not used:", "Fișiere nefolosite:"),
    }
}
