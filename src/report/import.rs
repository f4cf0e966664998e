//! What an import understood, what it left, and what to do next.

use std::path::Path;

use super::document::{Block, Document, Text, Tone, cells, line, list, paragraph, table};
use super::events::warning;
use super::flaws;
use super::locale::{Locale, decimal, tr};
use super::quoting::{as_argument, clipped, joined, path_text, some_of};
use super::terminal;
use crate::packages::import::{PackageKind, Scoring, Skip};
use crate::problem::{FORMAT_FILE, MANIFEST_FILE, Manifest};
use crate::statement::{Coverage, Findings};
use crate::tasks::import::{Description, ImportReport, Unpacked};

pub(crate) fn document(locale: Locale, report: &ImportReport) -> Document {
    let ImportReport { folder, manifest, description, package } = report;
    let mut document = summary(locale, report);
    if let Some(package) = package {
        document.extend(unpacked(locale, manifest, package));
    }
    let problem = as_argument(folder);
    let mut next = Vec::new();
    match description {
        Description::OfStatement { findings, needs_checker } => {
            document.extend(repairs(locale, manifest, findings));
            document.extend(presumed(locale, findings, folder));
            document.extend(gaps(locale, findings, folder));
            if let Some(said) = findings.several_answers.as_ref().filter(|_| *needs_checker) {
                let lead = tr!(
                    locale,
                    "More than one answer is right:",
                    "Sunt corecte mai multe răspunsuri:"
                );
                document.extend([
                    paragraph(lead),
                    some_of(locale, [said]),
                    line(checker_advice(locale)),
                ]);
            }
            next.push(format!("ciur show {problem}"));
            next.extend((findings.examples > 0).then(|| format!("ciur judge {problem} main.cpp")));
            if findings.format != Coverage::None {
                next.push(format!("ciur hunt {problem} main.cpp --against brute.cpp"));
            }
        }
        Description::OfPackage { .. } => {
            let is_bare = manifest.input.is_none() && manifest.solutions.is_empty();
            if is_bare
                && package.as_ref().is_some_and(|package| package.package == PackageKind::Official)
            {
                document.extend(unknown_files(locale, manifest));
            }
            next = vec![format!("ciur verify {problem}"), format!("ciur judge {problem} main.cpp")];
        }
    }
    document.extend(missing_limits(locale, manifest));
    document.extend([paragraph(tr!(locale, "Next:", "Mai departe:")), list(next)]);
    document
}

/// What is left to do, for comments in the manifest.
pub(crate) fn remarks(locale: Locale, report: &ImportReport) -> Vec<String> {
    let mut remarks = Vec::new();
    if let Description::OfStatement { needs_checker, .. } = report.description {
        let limits = missing_limits(locale, &report.manifest);
        remarks.extend((!limits.is_empty()).then(|| terminal::plain(&limits)));
        remarks.extend(needs_checker.then(|| checker_advice(locale)));
    }
    let points = report.package.as_ref().map(|package| &package.points);
    remarks.extend(
        points.filter(|&points| *points == Scoring::Names).map(|points| scoring(locale, points)),
    );
    remarks
}

pub(crate) fn misfits(locale: Locale, report: &ImportReport) -> Option<Document> {
    let Unpacked { tests, misfits, first_misfit, .. } = report.package.as_ref()?;
    let first = flaws::words(locale, Path::new(misfits.first()?), first_misfit.as_ref()?);
    let mut document = warning(
        locale,
        tr!(
            locale,
            "tests that do not fit the format: {} of {tests}. Check that they are this problem's, and correct {FORMAT_FILE}. The first:",
            "teste care nu respectă formatul: {} din {tests}. Verifică dacă sunt ale acestei probleme și corectează {FORMAT_FILE}. Primul:",
            misfits.len()
        ),
    );
    document.push(list([first]));
    Some(document)
}

/// A table of the facts that are known.
fn facts<const N: usize>(rows: [(String, Option<Text>); N]) -> Block {
    table(None, rows.into_iter().filter_map(|(key, value)| Some(cells([key.into(), value?]))))
}

fn summary(locale: Locale, report: &ImportReport) -> Document {
    let manifest = &report.manifest;
    let files = match (&manifest.input, &manifest.output) {
        (None, None) => {
            tr!(locale, "none: keyboard and screen", "nu are: folosește tastatura și ecranul")
        }
        (input, output) => {
            let (input, output) = (input.as_deref(), output.as_deref());
            clipped(&format!("{}, {}", input.unwrap_or("stdin"), output.unwrap_or("stdout")), 300)
        }
    };
    let (examples, coverage) = match &report.description {
        Description::OfStatement { findings, .. } => (findings.examples, Some(findings.format)),
        Description::OfPackage { examples, .. } => (*examples, None),
    };
    let coverage = coverage.map(|coverage| match coverage {
        Coverage::Complete => Tone::Good.of(tr!(locale, "complete", "complet")),
        Coverage::Partial => Tone::Caution.of(tr!(locale, "partial", "parțial")),
        Coverage::None => Tone::Caution.of(tr!(locale, "not found", "negăsit")),
    });
    let amount =
        |value: Option<f64>, unit: &str| value.map(|it| (decimal(locale, it) + unit).into());
    let points = manifest.subtasks.iter().map(|subtask| decimal(locale, subtask.points));
    let points = points.collect::<Vec<_>>().join(" + ");
    let subtasks = (report.package.is_none() && !points.is_empty()).then(|| points.into());
    let made = tr!(
        locale,
        "Made the problem {} in the folder {}.",
        "Am creat problema {} în folderul {}.",
        clipped(&manifest.name, 300),
        path_text(&report.folder)
    );
    let rows = [
        (tr!(locale, "files", "fișiere"), Some(files.into())),
        (tr!(locale, "time", "timp"), amount(manifest.seconds, " s")),
        (tr!(locale, "memory", "memorie"), amount(manifest.memory_mb, " MB")),
        (tr!(locale, "stack", "stivă"), amount(manifest.stack_mb, " MB")),
        (tr!(locale, "tolerance", "toleranță"), amount(manifest.tolerance, "")),
        (tr!(locale, "examples", "exemple"), Some(examples.to_string().into())),
        (tr!(locale, "input format", "formatul intrării"), coverage),
        (tr!(locale, "subtasks", "subtaskuri"), subtasks),
    ];
    vec![paragraph(made), facts(rows)]
}

fn unpacked(locale: Locale, manifest: &Manifest, package: &Unpacked) -> Document {
    let subtasks = joined(&package.subtasks, " + ");
    let rows = [
        (tr!(locale, "tests", "teste"), Some(package.tests.to_string())),
        (tr!(locale, "subtasks", "subtaskuri"), Some(subtasks).filter(|points| !points.is_empty())),
        (tr!(locale, "points", "puncte"), Some(scoring(locale, &package.points))),
        (
            tr!(locale, "free points", "din oficiu"),
            manifest.free_points.map(|points| points.to_string()),
        ),
        ("checker".to_owned(), manifest.checker.clone()),
        ("grader".to_owned(), Some(manifest.grader.join(", ")).filter(|files| !files.is_empty())),
        (tr!(locale, "reference", "referință"), manifest.reference.clone()),
        (
            tr!(locale, "solutions", "soluții"),
            (manifest.solutions.len() > 1).then(|| manifest.solutions.len().to_string()),
        ),
    ];
    let rows = rows.map(|(key, value)| (key, value.map(|value| clipped(&value, 200).into())));
    let mut document = vec![paragraph(origin(locale, package.package)), facts(rows)];
    for alike in package.skipped.chunk_by(|a, b| a.reason == b.reason) {
        document.push(paragraph(why_skipped(locale, alike[0].reason)));
        document.push(some_of(locale, alike.iter().map(|skipped| &skipped.name)));
    }
    document
}

fn unknown_files(locale: Locale, manifest: &Manifest) -> Document {
    let name = clipped(&manifest.name, 100);
    vec![
        paragraph(tr!(
            locale,
            "Tests do not say which files a solution opens, so it will use the keyboard and the screen. For files, add to the top of {MANIFEST_FILE}:",
            "Testele nu spun ce fișiere deschide o soluție, deci ea va folosi tastatura și ecranul. Pentru fișiere, adaugă la începutul lui {MANIFEST_FILE}:"
        )),
        list([format!("input = \"{name}.in\""), format!("output = \"{name}.out\"")]),
        line(tr!(
            locale,
            "Or import the statement too, which also gives the format: ciur import STATEMENT ARCHIVE --out DIR",
            "Sau importă și enunțul, din care reiese și formatul: ciur import ENUNȚ ARHIVĂ --out DIR"
        )),
    ]
}

fn origin(locale: Locale, kind: PackageKind) -> String {
    let judge = match kind {
        PackageKind::Official => return tr!(locale, "From the tests:", "Ce am găsit în arhivă:"),
        PackageKind::Ciur => "ciur",
        PackageKind::Kilonova => "Kilonova",
        PackageKind::Cms => "CMS",
        PackageKind::Kattis => "Kattis",
        PackageKind::Polygon => "Polygon",
    };
    tr!(locale, "From the {judge} package:", "Din pachetul {judge}:")
}

fn scoring(locale: Locale, scoring: &Scoring) -> String {
    match scoring {
        Scoring::Package => tr!(locale, "as the package gives them", "așa cum le dă pachetul"),
        Scoring::ScoreFile(file) => tr!(locale, "from {file}", "din {file}"),
        Scoring::Names => tr!(
            locale,
            "the tests' names show the subtasks, but the split of the points is ciur's own",
            "subtaskurile reies din numele testelor, dar punctele le-a împărțit ciur"
        ),
        Scoring::Equal => tr!(
            locale,
            "none are given, so the tests share 100 equally",
            "nu sunt date, deci testele își împart 100 în mod egal"
        ),
    }
}

fn why_skipped(locale: Locale, reason: Skip) -> String {
    match reason {
        Skip::NoAnswer => {
            tr!(locale, "Skipped, as they have no answer:", "Sărite, fiindcă nu au răspuns:")
        }
        Skip::NoInput => {
            tr!(locale, "Skipped, as they have no input:", "Sărite, fiindcă nu au intrare:")
        }
        Skip::UnknownTest => tr!(
            locale,
            "Skipped in the score file, as they repeat a test or name none:",
            "Sărite în fișierul de punctaje, fiindcă repetă un test sau nu numesc niciunul:"
        ),
        Skip::NoPoints => tr!(
            locale,
            "Not in the score file; check their points in {MANIFEST_FILE}:",
            "Lipsesc din fișierul de punctaje; verifică-le punctele în {MANIFEST_FILE}:"
        ),
        Skip::UnfitScores => tr!(
            locale,
            "These points could not be matched to the tests. Write them in {MANIFEST_FILE}, or import again with one line such as \"3 10\" for each test:",
            "Nu am putut potrivi aceste punctaje cu testele. Scrie-le în {MANIFEST_FILE} sau importă din nou, cu câte un rând ca „3 10” pentru fiecare test:"
        ),
        Skip::Setting => {
            tr!(
                locale,
                "Settings that ciur cannot keep:",
                "Setări pe care ciur nu le poate păstra:"
            )
        }
        Skip::Checker => tr!(
            locale,
            "ciur cannot build this checker, so right answers may be rejected. Add its source, and set checker and checker_protocol in {MANIFEST_FILE}:",
            "ciur nu poate compila acest checker, deci unele răspunsuri corecte pot fi respinse. Adaugă sursa lui și completează checker și checker_protocol în {MANIFEST_FILE}:"
        ),
        Skip::Unused => tr!(locale, "Files not used:", "Fișiere nefolosite:"),
    }
}

fn repairs(locale: Locale, manifest: &Manifest, findings: &Findings) -> Document {
    let of_text = findings.repairs.iter().map(|one| format!("{}  →  {}", one.written, one.read));
    let of_examples = findings.relaid_examples.iter().map(|number| {
        tr!(
            locale,
            "examples/{number}.in was on one line, and now has the lines of the format",
            "examples/{number}.in era pe un singur rând, iar acum are rândurile din format"
        )
    });
    let of_answers = manifest.compare.map(|_| {
        tr!(
            locale,
            "the answers may have lost their line breaks, so only their words are compared",
            "răspunsurile pot să-și fi pierdut rândurile, deci se compară doar valorile din ele"
        )
    });
    let lines: Vec<String> = of_text.chain(of_examples).chain(of_answers).collect();
    let heading = tr!(
        locale,
        "Repaired; compare with the original statement:",
        "Am reparat; compară cu enunțul original:"
    );
    if lines.is_empty() { Vec::new() } else { vec![paragraph(heading), some_of(locale, lines)] }
}

fn presumed(locale: Locale, findings: &Findings, folder: &Path) -> Document {
    if findings.presumed.is_empty() {
        return Vec::new();
    }
    let format = path_text(&folder.join(FORMAT_FILE));
    let heading = tr!(
        locale,
        "The statement leaves these open, so ciur presumes them. {format} says why, and you may change them there:",
        "Enunțul nu spune aceste lucruri, așa că le presupun. În {format} scrie de ce, și tot acolo le poți schimba:"
    );
    vec![paragraph(heading), some_of(locale, &findings.presumed)]
}

/// What the folder lacks, and how to add it.
fn gaps(locale: Locale, findings: &Findings, folder: &Path) -> Document {
    let format = path_text(&folder.join(FORMAT_FILE));
    let mut gaps = Vec::new();
    if !findings.not_understood.is_empty() {
        gaps.extend([
            paragraph(tr!(locale, "Not understood:", "Nu am înțeles:")),
            some_of(locale, &findings.not_understood),
        ]);
    }
    match findings.format {
        Coverage::Complete => {}
        Coverage::Partial => gaps.push(paragraph(tr!(
            locale,
            "A generated input may break a rule that ciur does not know. In {format}, replace \
             each line that starts with #? by its rule, or delete it if it is not about the input.",
            "Datele generate pot încălca o regulă pe care ciur nu o știe. În {format}, înlocuiește \
             fiecare rând care începe cu #? cu regula lui sau șterge-l dacă nu privește intrarea."
        ))),
        Coverage::None => gaps.push(paragraph(tr!(
            locale,
            "To generate inputs and to hunt, describe the input in {format}. For a model, run: \
             ciur new model",
            "Ca să generezi date și să cauți greșeli, descrie intrarea în {format}. Pentru un \
             model, rulează: ciur new model"
        ))),
    }
    let missing: Vec<_> =
        findings.missing_bounds.iter().filter(|it| !findings.presumed.contains(it)).collect();
    if !missing.is_empty() {
        let heading = tr!(
            locale,
            "The statement leaves out some bounds. Add lines like these to {format}, under \"where\":",
            "Din enunț lipsesc niște limite. Adaugă în {format}, sub „where”, rânduri ca acestea:"
        );
        gaps.extend([paragraph(heading), some_of(locale, missing)]);
    }
    if findings.examples == 0 || findings.unread_examples > 0 {
        let cause = match findings.unread_examples {
            0 => tr!(locale, "No example was found.", "Nu am găsit niciun exemplu."),
            count => tr!(locale, "Examples not read: {count}.", "Exemple necitite: {count}."),
        };
        let next = path_text(&folder.join("examples").join((findings.examples + 1).to_string()));
        gaps.push(paragraph(tr!(
            locale,
            "{cause} To add one, write its input in {next}.in and its answer in {next}.ok.",
            "{cause} Ca să adaugi unul, scrie intrarea în {next}.in și răspunsul în {next}.ok."
        )));
    }
    gaps
}

fn missing_limits(locale: Locale, manifest: &Manifest) -> Document {
    let time = format!("seconds = {}", manifest.seconds());
    let memory = format!("memory_mb = {}", manifest.memory_mb());
    let (limits, lines) = match (manifest.seconds, manifest.memory_mb) {
        (Some(_), Some(_)) => return Vec::new(),
        (None, Some(_)) => (tr!(locale, "time", "timp"), vec![time]),
        (Some(_), None) => (tr!(locale, "memory", "memorie"), vec![memory]),
        (None, None) => (tr!(locale, "time or memory", "timp și de memorie"), vec![time, memory]),
    };
    let lead = tr!(
        locale,
        "ciur found no {limits} limit. Until {MANIFEST_FILE} sets it, ciur assumes:",
        "Nu am găsit limita de {limits}. Până o scrii în {MANIFEST_FILE}, ciur presupune:"
    );
    vec![paragraph(lead), list(lines)]
}

fn checker_advice(locale: Locale) -> String {
    tr!(
        locale,
        "This problem needs a checker: without one, a right answer that is not the expected one \
         counts as wrong.\nWrite one, and set checker and checker_protocol in {MANIFEST_FILE}.",
        "Problema are nevoie de un checker: fără el, un răspuns corect, dar diferit de cel \
         așteptat, e socotit greșit.\nScrie unul, apoi completează checker și checker_protocol în \
         {MANIFEST_FILE}."
    )
}
