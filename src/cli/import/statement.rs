//! Importing a statement: what is refused, and the report on what was understood.

use std::path::Path;

use serde_json::json;

use super::{Imported, address_given, is_address};
use crate::cli::failure::Failure;
use crate::cli::language::tr;
use crate::cli::new::{as_argument, problem_name};
use crate::cli::output::{CAUTION, GOOD, clipped, indented, joined, paint, path_text};
use crate::problem::Draft;
use crate::problem::{FORMAT_FILE, MANIFEST_FILE, Manifest};
use crate::statement::{self, Coverage, Findings};
use crate::text::decode;

const MOST_MEGABYTES: usize = 5;
const MOST_LISTED: usize = 20;
const MOST_QUOTED: usize = 300;

/// `complete` adds what another source gives, before anything is said to be missing.
pub(super) fn import(
    bytes: &[u8],
    source: &Path,
    folder: &Path,
    complete: impl FnOnce(&mut Draft),
) -> Result<Imported, Failure> {
    let statement = read(bytes, &path_text(source))?;
    let (mut draft, findings) = statement.into_draft(&problem_name(folder));
    complete(&mut draft);
    let needs_checker = findings.several_answers.is_some() && draft.manifest.checker.is_none();
    let manifest = &draft.manifest;
    let to_do = [missing_limits(manifest), needs_checker.then(checker_advice)];
    let mut parts = vec![summary(manifest, &findings, folder)];
    parts.extend(repairs(manifest, &findings));
    parts.extend(gaps(&findings, folder));
    parts.extend(findings.several_answers.as_ref().filter(|_| needs_checker).map(|line| {
        let heading = tr!("More than one answer is right:", "Sunt corecte mai multe răspunsuri:");
        format!("{}\n{}", list(&heading, [line]), checker_advice())
    }));
    parts.extend(to_do[0].clone());
    parts.push(next_steps(&findings, folder));
    draft.remarks.extend(to_do.into_iter().flatten());
    let mut data = json!(findings);
    data["needs_checker"] = needs_checker.into();
    Ok(Imported { draft, data, parts })
}

fn read(bytes: &[u8], name: &str) -> Result<statement::Statement, Failure> {
    let copy_it = tr!(
        "Open it, copy the statement into a text file, and import that file.",
        "Deschide-l, copiază enunțul într-un fișier text, apoi importă acel fișier."
    );
    if bytes.trim_ascii_start().starts_with(b"%PDF") {
        let message = tr!(
            "{name} is a PDF, which ciur cannot read. {copy_it}",
            "{name} este un PDF, pe care ciur nu îl poate citi. {copy_it}"
        );
        return Err(Failure::new("pdf", message));
    }
    if bytes.len() > MOST_MEGABYTES << 20 {
        let message = tr!(
            "{name} has more than {MOST_MEGABYTES} MB, too much for a statement. {copy_it}",
            "{name} are peste {MOST_MEGABYTES} MB, prea mult pentru un enunț. {copy_it}"
        );
        return Err(Failure::new("input-too-large", message));
    }
    // WordPad's files and a browser's single-file pages are text, but with their letters encoded.
    let is_encoded = |text: &str| text.starts_with("{\\rtf") || text.starts_with("From: <Saved by");
    let Some(text) = decode::text(bytes).filter(|text| !is_encoded(text)) else {
        let message = tr!(
            "{name} is not plain text, Markdown or HTML. {copy_it}",
            "{name} nu este text simplu, Markdown sau HTML. {copy_it}"
        );
        return Err(Failure::new("not-text", message));
    };
    if is_address(&text) || text.starts_with("[InternetShortcut]") {
        return Err(address_given());
    }
    statement::read(&text).ok_or_else(|| {
        let message = tr!(
            "{name} does not look like a statement: ciur looks for headings such as \"Date de \
             intrare\", \"Date de ieșire\" and \"Exemplu\". Copy the whole statement, in Romanian, \
             or write the problem yourself, starting with: ciur new DIR",
            "{name} nu pare a fi un enunț: ciur caută titluri ca „Date de intrare”, „Date de \
             ieșire” și „Exemplu”. Copiază tot enunțul, în română, sau scrie tu problema, pornind \
             de la: ciur new DIR"
        );
        Failure::new("not-a-statement", message)
    })
}

fn summary(manifest: &Manifest, findings: &Findings, folder: &Path) -> String {
    let format = match findings.format {
        Coverage::Complete => paint(GOOD, tr!("complete", "complet")),
        Coverage::Partial => paint(CAUTION, tr!("partial", "parțial")),
        Coverage::None => paint(CAUTION, tr!("not found", "negăsit")),
    };
    let rows = [
        (tr!("examples", "exemple"), findings.examples.to_string()),
        (tr!("input format", "formatul intrării"), format),
    ];
    super::summary(manifest, folder, &rows)
}

pub(super) fn list(heading: &str, lines: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut lines = lines.into_iter().map(|line| clipped(line.as_ref(), MOST_QUOTED));
    let mut shown: Vec<String> = lines.by_ref().take(MOST_LISTED).collect();
    if let more @ 1.. = lines.count() {
        shown.push(tr!("and {more} more", "și încă {more}"));
    }
    format!("{heading}\n{}", indented(&shown.join("\n"), 2))
}

fn repairs(manifest: &Manifest, findings: &Findings) -> Option<String> {
    let of_text = findings.repairs.iter().map(|one| format!("{}  →  {}", one.written, one.read));
    let of_examples = findings.relaid_examples.iter().map(|number| {
        tr!(
            "examples/{number}.in was on one line, and now has the lines of the format",
            "examples/{number}.in era pe un singur rând, iar acum are rândurile din format"
        )
    });
    let of_answers = manifest.compare.map(|_| {
        tr!(
            "the answers may have lost their line breaks, so only their words are compared",
            "răspunsurile pot să-și fi pierdut rândurile, deci se compară doar valorile din ele"
        )
    });
    let lines: Vec<String> = of_text.chain(of_examples).chain(of_answers).collect();
    let heading = tr!(
        "Repaired; compare with the original statement:",
        "Am reparat; compară cu enunțul original:"
    );
    (!lines.is_empty()).then(|| list(&heading, lines))
}

/// What the folder lacks, and how to add it.
fn gaps(findings: &Findings, folder: &Path) -> Vec<String> {
    let (format, mut gaps) = (path_text(&folder.join(FORMAT_FILE)), Vec::new());
    if !findings.not_understood.is_empty() {
        gaps.push(list(&tr!("Not understood:", "Nu am înțeles:"), &findings.not_understood));
    }
    match findings.format {
        Coverage::Complete => {}
        Coverage::Partial => gaps.push(tr!(
            "A generated input may break a rule that ciur does not know. In {format}, replace \
             each line that starts with #? by its rule, or delete it if it is not about the input.",
            "Datele generate pot încălca o regulă pe care ciur nu o știe. În {format}, înlocuiește \
             fiecare rând care începe cu #? cu regula lui sau șterge-l dacă nu privește intrarea."
        )),
        Coverage::None => gaps.push(tr!(
            "To generate inputs and to hunt, describe the input in {format}. For a model, run: \
             ciur new model",
            "Ca să generezi date și să cauți greșeli, descrie intrarea în {format}. Pentru un \
             model, rulează: ciur new model"
        )),
    }
    if !findings.missing_bounds.is_empty() {
        let heading = tr!(
            "The statement leaves out some bounds. Add lines like these to {format}, under \"where\":",
            "Din enunț lipsesc niște limite. Adaugă în {format}, sub „where”, rânduri ca acestea:"
        );
        gaps.push(list(&heading, &findings.missing_bounds));
    }
    if findings.examples == 0 || findings.unread_examples > 0 {
        let cause = match findings.unread_examples {
            0 => tr!("No example was found.", "Nu am găsit niciun exemplu."),
            count => tr!("Examples not read: {count}.", "Exemple necitite: {count}."),
        };
        let next = path_text(&folder.join("examples").join((findings.examples + 1).to_string()));
        gaps.push(tr!(
            "{cause} To add one, write its input in {next}.in and its answer in {next}.ok.",
            "{cause} Ca să adaugi unul, scrie intrarea în {next}.in și răspunsul în {next}.ok."
        ));
    }
    gaps
}

pub(super) fn missing_limits(manifest: &Manifest) -> Option<String> {
    let (seconds, memory) = (manifest.seconds(), manifest.memory_mb());
    let (limits, lines) = match (manifest.seconds, manifest.memory_mb) {
        (Some(_), Some(_)) => return None,
        (None, Some(_)) => (tr!("time", "timp"), format!("seconds = {seconds}")),
        (Some(_), None) => (tr!("memory", "memorie"), format!("memory_mb = {memory}")),
        (None, None) => (
            tr!("time or memory", "timp și de memorie"),
            format!("seconds = {seconds}\nmemory_mb = {memory}"),
        ),
    };
    Some(tr!(
        "ciur found no {limits} limit. Until {MANIFEST_FILE} sets it, ciur assumes:\n{}",
        "Nu am găsit limita de {limits}. Până o scrii în {MANIFEST_FILE}, ciur presupune:\n{}",
        indented(&lines, 2)
    ))
}

fn checker_advice() -> String {
    tr!(
        "This problem needs a checker: without one, a right answer that is not the expected one \
         counts as wrong.\nWrite one, and set checker and checker_protocol in {MANIFEST_FILE}.",
        "Problema are nevoie de un checker: fără el, un răspuns corect, dar diferit de cel \
         așteptat, e socotit greșit.\nScrie unul, apoi completează checker și checker_protocol în \
         {MANIFEST_FILE}."
    )
}

fn next_steps(findings: &Findings, folder: &Path) -> String {
    let problem = as_argument(folder);
    let steps = [
        (true, format!("ciur show {problem}")),
        (findings.examples > 0, format!("ciur judge {problem} main.cpp")),
        (
            findings.format != Coverage::None,
            format!("ciur hunt {problem} main.cpp --against brute.cpp"),
        ),
    ];
    let possible = steps.into_iter().filter_map(|(is_possible, step)| is_possible.then_some(step));
    tr!("Next:\n{}", "Mai departe:\n{}", indented(&joined(possible, "\n"), 2))
}
