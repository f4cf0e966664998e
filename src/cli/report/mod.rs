//! What the commands that run solutions say: verdicts, failing inputs, hints and errors.

pub(super) mod diagnosis;
mod errors;
pub(super) mod failing;
pub(super) mod hints;
pub(super) mod progress;
pub(super) mod verdicts;

use super::language::tr;
use super::output::{clipped, indented, joined};
use crate::run::{self, Protections};

const SHOWN_LINES: usize = 12;
const SHOWN_COLUMNS: usize = 100;

/// A program's output or an input as indented text, cut short.
pub(super) fn block(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes.trim_ascii_end());
    let mut lines: Vec<String> =
        text.lines().take(SHOWN_LINES).map(|line| clipped(line, SHOWN_COLUMNS)).collect();
    lines.extend(text.lines().nth(SHOWN_LINES).map(|_| "…".to_owned()));
    indented(&lines.join("\n"), 4)
}

/// One line on what keeps a program from the rest of the computer.
pub(super) fn confinement() -> String {
    let Protections { files, network, processes } = run::protections();
    let guards = [
        (files, tr!("your files", "fișierele tale")),
        (network, tr!("the network", "rețea")),
        (processes, tr!("other processes", "alte procese")),
    ];
    let listed = |in_force: bool| {
        joined(guards.iter().filter(|guard| guard.0 == in_force).map(|guard| &guard.1), ", ")
    };
    match (listed(true), listed(false)) {
        (kept, open) if open.is_empty() => tr!(
            "Programs run confined, with no access to: {kept}.",
            "Programele rulează izolat, fără acces la: {kept}."
        ),
        (kept, _) if kept.is_empty() => tr!(
            "On this system programs have time and memory limits, but no isolation: run only code that you trust.",
            "Pe acest sistem programele au limite de timp și memorie, dar nu sunt izolate: rulează doar cod în care ai încredere."
        ),
        (kept, open) => tr!(
            "Programs have no access to: {kept}. This system cannot keep them from: {open}.",
            "Programele nu au acces la: {kept}. Acest sistem nu le poate opri accesul la: {open}."
        ),
    }
}
