//! Verdicts and the ways a program can end, in words.

use super::locale::{Locale, decimal, tr};
use super::quoting::joined;
use crate::problem::Verdict;
use crate::run::{Crash, Ending, Limits, Protections};

pub(super) fn name(locale: Locale, verdict: Verdict) -> String {
    match verdict {
        Verdict::Accepted => tr!(locale, "accepted", "corect"),
        Verdict::WrongAnswer => tr!(locale, "wrong answer", "răspuns greșit"),
        Verdict::NoOutput => tr!(locale, "no output", "lipsește răspunsul"),
        Verdict::TimeLimit => tr!(locale, "out of time", "timp depășit"),
        Verdict::MemoryLimit => tr!(locale, "out of memory", "memorie depășită"),
        Verdict::OutputLimit => tr!(locale, "too much output", "prea mult text afișat"),
        Verdict::RuntimeError => tr!(locale, "runtime error", "eroare la rulare"),
        Verdict::CompileError => tr!(locale, "does not compile", "eroare de compilare"),
    }
}

/// What a program did, to follow "It" or "The checker".
pub(super) fn ending(locale: Locale, ending: Ending) -> String {
    match ending {
        Ending::Exited(0) => tr!(
            locale,
            "ended without a usable reply",
            "s-a încheiat fără un răspuns care să poată fi folosit"
        ),
        Ending::Exited(code) => tr!(
            locale,
            "ended with exit code {code} in place of 0",
            "s-a încheiat cu codul {code} în loc de 0"
        ),
        Ending::Crashed(crash) => {
            tr!(locale, "crashed: {}", "s-a oprit cu eroare: {}", cause(locale, crash))
        }
        Ending::TimeLimit { is_idle: true } => tr!(
            locale,
            "kept waiting or sleeping until its time ran out",
            "a tot așteptat sau a stat în pauză până i-a expirat timpul"
        ),
        Ending::TimeLimit { is_idle: false } => tr!(locale, "ran out of time", "a depășit timpul"),
        Ending::MemoryLimit => {
            tr!(locale, "needed too much memory", "a avut nevoie de prea multă memorie")
        }
        Ending::OutputLimit => tr!(
            locale,
            "wrote far too much, as a loop that never stops does",
            "a scris mult prea mult, așa cum face o buclă care nu se oprește"
        ),
    }
}

fn cause(locale: Locale, crash: Crash) -> String {
    match crash {
        Crash::BadAccess => tr!(
            locale,
            "it touched memory that is not its own (an index outside an array, or recursion too deep)",
            "a accesat memorie care nu îi aparține (un indice în afara unui vector sau o recursivitate prea adâncă)"
        ),
        Crash::StackOverflow => tr!(
            locale,
            "the stack overflowed (recursion too deep, or a huge array inside a function)",
            "stiva s-a umplut (o recursivitate prea adâncă sau un vector uriaș declarat într-o funcție)"
        ),
        Crash::DivisionByZero => {
            tr!(locale, "it divided by zero, with / or %", "a împărțit la zero, cu / sau %")
        }
        Crash::Abort => tr!(
            locale,
            "it aborted (a failed assert, an exception, or damaged memory)",
            "s-a întrerupt singur (un assert fals, o excepție sau memorie stricată)"
        ),
        Crash::IllegalInstruction => tr!(
            locale,
            "it reached an illegal instruction (often a function without its return)",
            "a ajuns la o instrucțiune nepermisă (adesea o funcție fără return)"
        ),
        Crash::MissingLibrary => tr!(
            locale,
            "a library that it needs is missing; give ciur the source, or link it with -static",
            "îi lipsește o bibliotecă; dă-i lui ciur sursa sau compilează cu -static"
        ),
        Crash::Other(code) if code > 0xff => {
            tr!(locale, "Windows status {code:#X}", "codul Windows {code:#X}")
        }
        Crash::Other(signal) => tr!(locale, "signal {signal}", "semnalul {signal}"),
    }
}

pub(super) fn limits(locale: Locale, limits: Limits) -> String {
    let megabytes = limits.memory_bytes as f64 / f64::from(1 << 20);
    let seconds = decimal(locale, limits.cpu.as_millis() as f64 / 1000.0);
    tr!(
        locale,
        "{seconds} s and {} MB",
        "{seconds} s și {} MB",
        decimal(locale, (megabytes * 100.0).round() / 100.0)
    )
}

/// What keeps a program from the rest of the computer.
pub(super) fn confinement(locale: Locale, protections: Protections) -> String {
    let guards = [
        (protections.files, tr!(locale, "your files", "fișierele tale")),
        (protections.network, tr!(locale, "the network", "rețea")),
        (protections.processes, tr!(locale, "other processes", "alte procese")),
    ];
    let listed = |in_force: bool| {
        joined(guards.iter().filter(|guard| guard.0 == in_force).map(|guard| &guard.1), ", ")
    };
    match (listed(true), listed(false)) {
        (kept, open) if open.is_empty() => tr!(
            locale,
            "Programs run confined, with no access to: {kept}.",
            "Programele rulează izolat, fără acces la: {kept}."
        ),
        (kept, _) if kept.is_empty() => tr!(
            locale,
            "On this system programs have time and memory limits, but no isolation: run only code that you trust.",
            "Pe acest sistem programele au limite de timp și memorie, dar nu sunt izolate: rulează doar cod în care ai încredere."
        ),
        (kept, open) => tr!(
            locale,
            "Programs have no access to: {kept}. This system cannot keep them from: {open}.",
            "Programele nu au acces la: {kept}. Acest sistem nu le poate opri accesul la: {open}."
        ),
    }
}
