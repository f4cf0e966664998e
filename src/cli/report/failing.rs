//! A failing input: what the program did on it, and what it should have done.

use super::diagnosis::VALUES;
use super::{block, verdicts};
use crate::cli::language::{Noun, decimal, tr};
use crate::cli::output::{clipped, harmless};
use crate::judge::compare::Difference;
use crate::judge::hints::Failing;
use crate::problem::{Problem, Verdict};
use crate::run::{Ending, Limits};

pub(super) const LETTERS: Noun = Noun(["character", "characters"], ["caracter", "caractere"]);
const LINES: Noun = Noun(["line", "lines"], ["linie", "linii"]);
/// No number that fits a built-in type is longer.
const LONGEST_NUMBER: usize = 40;

/// The input, then what went wrong and the right answer.
pub(in crate::cli) fn words(problem: &Problem, limits: Limits, failing: &Failing) -> String {
    let mut parts = vec![input(&failing.input), what_happened(problem, limits, failing)];
    let outcome = &failing.outcome;
    if let Some(answer) = &failing.answer {
        let has_checker = problem.manifest.checker.is_some();
        let heading = if has_checker {
            tr!("One right answer is:", "Un răspuns corect este:")
        } else {
            tr!("The answer is:", "Răspunsul corect este:")
        };
        parts.push(labelled(&heading, answer));
    }
    if let Some(difference) = outcome.difference.as_ref().filter(|_| needs_pointing_out(failing)) {
        parts.push(first_difference(difference));
    }
    if !outcome.checker_said.is_empty() {
        parts.push(labelled(
            &tr!("The checker says:", "Checkerul spune:"),
            outcome.checker_said.as_bytes(),
        ));
    }
    parts.join("\n")
}

/// With its size if it is cut short, since the size is then often the point.
fn input(bytes: &[u8]) -> String {
    let (shown, text) = (block(bytes), String::from_utf8_lossy(bytes));
    if !shown.contains('…') {
        return shown;
    }
    let lines = text.lines().map(|line| line.chars().count());
    if text.contains(char::is_alphabetic)
        || text.split_whitespace().any(|it| it.len() > LONGEST_NUMBER)
    {
        let (count, longest) =
            (LINES.count(lines.clone().count()), LETTERS.count(lines.max().unwrap_or(0)));
        return tr!(
            "{shown}\n    ({count}, the longest of {longest})",
            "{shown}\n    ({count}, cea mai lungă de {longest})"
        );
    }
    let values = VALUES.count(text.lines().skip(1).flat_map(str::split_whitespace).count());
    tr!("{shown}\n    ({values} after the first line)", "{shown}\n    ({values} după prima linie)")
}

/// On one line with its heading, if it is short.
fn labelled(heading: &str, text: &[u8]) -> String {
    let shown = block(text);
    if shown.contains('\n') || shown.len() > 60 {
        format!("  {heading}\n{shown}")
    } else {
        format!("  {heading} {}", shown.trim_start())
    }
}

fn what_happened(problem: &Problem, limits: Limits, failing: &Failing) -> String {
    let (outcome, allowed) = (&failing.outcome, verdicts::limits(limits));
    let execution = &outcome.execution;
    let ending = verdicts::ending(execution.ending);
    if failing.fault.is_some() {
        return tr!(
            "  It does something that the language does not allow. It may still print the right answer here, but only by luck.",
            "  Face ceva ce limbajul nu permite. Poate afișa totuși răspunsul corect aici, dar numai din noroc."
        );
    }
    let sentence = match (outcome.verdict, problem.manifest.output.as_deref().map(harmless)) {
        (Verdict::WrongAnswer, _) => {
            return labelled(
                &tr!("It printed:", "A afișat:"),
                outcome.output.as_deref().unwrap_or_default(),
            );
        }
        (Verdict::NoOutput, Some(file)) if outcome.output.is_none() => {
            tr!("It did not make {file}.", "Nu a creat {file}.")
        }
        (Verdict::NoOutput, Some(file)) => tr!("It left {file} empty.", "A lăsat {file} gol."),
        (Verdict::NoOutput, None) => tr!("It printed nothing.", "Nu a afișat nimic."),
        (Verdict::TimeLimit, _)
            if matches!(execution.ending, Ending::Exited(_) | Ending::Crashed(_)) =>
        {
            tr!(
                "It took {} s. The limits are {allowed}.",
                "A durat {} s. Limitele sunt {allowed}.",
                decimal(execution.cpu.as_millis() as f64 / 1000.0)
            )
        }
        (Verdict::TimeLimit | Verdict::MemoryLimit, _) => tr!(
            "It {ending}. The limits are {allowed}.",
            "Programul {ending}. Limitele sunt {allowed}."
        ),
        _ => tr!("It {ending}.", "Programul {ending}."),
    };
    let last_words =
        execution.stderr.trim_ascii_end().rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
    if outcome.verdict != Verdict::RuntimeError || last_words.is_empty() {
        return format!("  {sentence}");
    }
    format!(
        "  {sentence}\n{}",
        labelled(&tr!("Its last message:", "Ultimul lui mesaj:"), last_words)
    )
}

/// Two short, plain lines can be compared by eye.
fn needs_pointing_out(failing: &Failing) -> bool {
    let is_plain = |text: &Option<Vec<u8>>| {
        let text = text.as_deref().unwrap_or_default().trim_ascii_end();
        text.len() < 40
            && !text.starts_with(b" ")
            && text.iter().all(|byte| (b' '..=b'~').contains(byte))
    };
    !is_plain(&failing.answer) || !is_plain(&failing.outcome.output)
}

fn first_difference(difference: &Difference) -> String {
    let Difference { line, token, got, expected, is_layout_only } = difference;
    let shown = |line: &Option<String>| {
        line.as_deref().map_or_else(|| tr!("(nothing more)", "(nimic în plus)"), visible)
    };
    let mut text = tr!(
        "  The first difference is on line {line}, at value {token}:\n    yours:  {}\n    answer: {}",
        "  Prima diferență este pe linia {line}, la valoarea {token}:\n    al tău: {}\n    corect: {}",
        shown(got),
        shown(expected)
    );
    if *is_layout_only {
        text += &tr!(
            "\n  The values are right; only the spaces (·) or the line breaks are not.",
            "\n  Valorile sunt corecte; doar spațiile (·) sau trecerile la linie nouă nu sunt."
        );
    }
    text
}

/// With the characters that cannot be seen, or told from a space, made visible.
fn visible(line: &str) -> String {
    let spelt = |letter: char| match letter {
        ' ' => "·".to_owned(),
        '\t' => "→".to_owned(),
        _ if letter.is_whitespace() => letter.escape_default().to_string(),
        _ => letter.to_string(),
    };
    clipped(&line.chars().map(spelt).collect::<String>(), 160)
}
