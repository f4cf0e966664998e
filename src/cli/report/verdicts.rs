//! Verdicts and the ways a program can end, in words.

use crate::cli::language::{decimal, tr};
use crate::cli::output::{BAD, CAUTION, GOOD, clipped, harmless, indented, paint};
use crate::judge::Outcome;
use crate::problem::Verdict;
use crate::run::{CompileError, Crash, Ending, Limits};

const SHOWN_LOG_LINES: usize = 10;

pub(in crate::cli) fn name(verdict: Verdict) -> String {
    match verdict {
        Verdict::Accepted => tr!("accepted", "corect"),
        Verdict::WrongAnswer => tr!("wrong answer", "răspuns greșit"),
        Verdict::NoOutput => tr!("no output", "lipsește răspunsul"),
        Verdict::TimeLimit => tr!("out of time", "timp depășit"),
        Verdict::MemoryLimit => tr!("out of memory", "memorie depășită"),
        Verdict::OutputLimit => tr!("too much output", "prea mult text afișat"),
        Verdict::RuntimeError => tr!("runtime error", "eroare la rulare"),
        Verdict::CompileError => tr!("does not compile", "eroare de compilare"),
    }
}

pub(in crate::cli) fn mark(outcome: &Outcome) -> String {
    match outcome.fraction {
        1.0 => paint(GOOD, "✓"),
        0.0 => paint(BAD, "✗"),
        _ => paint(CAUTION, "~"),
    }
}

/// What a program did, to follow "It" or "The checker".
pub(in crate::cli) fn ending(ending: Ending) -> String {
    match ending {
        Ending::Exited(0) => tr!(
            "ended without a usable reply",
            "s-a încheiat fără un răspuns care să poată fi folosit"
        ),
        Ending::Exited(code) => tr!(
            "ended with exit code {code} in place of 0",
            "s-a încheiat cu codul {code} în loc de 0"
        ),
        Ending::Crashed(crash) => tr!("crashed: {}", "s-a oprit cu eroare: {}", cause(crash)),
        Ending::TimeLimit { is_idle: true } => tr!(
            "kept waiting or sleeping until its time ran out",
            "a tot așteptat sau a stat în pauză până i-a expirat timpul"
        ),
        Ending::TimeLimit { is_idle: false } => tr!("ran out of time", "a depășit timpul"),
        Ending::MemoryLimit => tr!("needed too much memory", "a avut nevoie de prea multă memorie"),
        Ending::OutputLimit => tr!(
            "wrote far too much, as a loop that never stops does",
            "a scris mult prea mult, așa cum face o buclă care nu se oprește"
        ),
    }
}

fn cause(crash: Crash) -> String {
    match crash {
        Crash::BadAccess => tr!(
            "it touched memory that is not its own (an index outside an array, or recursion too deep)",
            "a accesat memorie care nu îi aparține (un indice în afara unui vector sau o recursivitate prea adâncă)"
        ),
        Crash::StackOverflow => tr!(
            "the stack overflowed (recursion too deep, or a huge array inside a function)",
            "stiva s-a umplut (o recursivitate prea adâncă sau un vector uriaș declarat într-o funcție)"
        ),
        Crash::DivisionByZero => {
            tr!("it divided by zero, with / or %", "a împărțit la zero, cu / sau %")
        }
        Crash::Abort => tr!(
            "it aborted (a failed assert, an exception, or damaged memory)",
            "s-a întrerupt singur (un assert fals, o excepție sau memorie stricată)"
        ),
        Crash::IllegalInstruction => tr!(
            "it reached an illegal instruction (often a function without its return)",
            "a ajuns la o instrucțiune nepermisă (adesea o funcție fără return)"
        ),
        Crash::MissingLibrary => tr!(
            "a library that it needs is missing; give ciur the source, or link it with -static",
            "îi lipsește o bibliotecă; dă-i lui ciur sursa sau compilează cu -static"
        ),
        Crash::Other(code) if code > 0xff => {
            tr!("Windows status {code:#X}", "codul Windows {code:#X}")
        }
        Crash::Other(signal) => tr!("signal {signal}", "semnalul {signal}"),
    }
}

pub(in crate::cli) fn limits(limits: Limits) -> String {
    let megabytes = limits.memory_bytes as f64 / f64::from(1 << 20);
    let seconds = decimal(limits.cpu.as_millis() as f64 / 1000.0);
    tr!(
        "{seconds} s and {} MB",
        "{seconds} s și {} MB",
        decimal((megabytes * 100.0).round() / 100.0)
    )
}

/// The first error leads, since the later ones often follow from it.
pub(in crate::cli) fn compile_error(error: &CompileError) -> String {
    let lines =
        error.log.lines().skip_while(|line| !line.contains(error.first_error.trim())).skip(1);
    // The indented lines quote the source and point at the place.
    let quoted = lines
        .take_while(|line| line.starts_with(' '))
        .take(SHOWN_LOG_LINES)
        .map(|line| clipped(line, 160));
    let lines: Vec<String> = [paint(BAD, clipped(&harmless(&error.first_error), 400))]
        .into_iter()
        .chain(quoted)
        .collect();
    indented(&lines.join("\n"), 2)
}

pub(in crate::cli) fn does_not_compile(name: &str, error: &CompileError) -> String {
    let advice = tr!(
        "{name} does not compile, so it gets 0 points. Mend this error first: later ones often follow from it.",
        "{name} nu se compilează, deci ia 0 puncte. Repară mai întâi această eroare: celelalte vin adesea din ea."
    );
    format!("{}\n\n{advice}", compile_error(error))
}

pub(in crate::cli) fn compile_error_data(error: &CompileError) -> serde_json::Value {
    serde_json::json!({ "message": error.first_error, "line": error.line })
}
