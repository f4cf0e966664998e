//! A failing input: what the program did on it, and what it should have done.

use super::document::{Block, Document, Text, Tone, code, heading, line, list, paragraph};
use super::locale::{LETTERS, Locale, Noun, VALUES, decimal, tr};
use super::quoting::{clipped, harmless, sample, start_of};
use super::{doubts, explain, hints, verdicts};
use crate::judge::Answerer;
use crate::judge::compare::Difference;
use crate::judge::failing::Failing;
use crate::judge::reduce::Reduction;
use crate::problem::{Problem, Verdict};
use crate::run::Ending;
use crate::tasks::counterexample::Counterexample;

const LINES: Noun = Noun(["line", "lines"], ["linie", "linii"]);
/// No number that fits a built-in type is longer.
const LONGEST_NUMBER: usize = 40;

/// The input, what the program did on it, and the right answer. `saved_as` holds the input.
pub(crate) fn document(
    locale: Locale,
    problem: &Problem,
    found: &Counterexample,
    saved_as: Option<&str>,
) -> Document {
    let verdict = verdicts::name(locale, found.failing.outcome.verdict);
    let title = Tone::Strong.of(match (found.reduction, &found.answerer) {
        _ if !found.is_sure() => {
            tr!(locale, "ciur is not sure about this input", "ciur nu este sigur de aceste date")
        }
        (_, Some(Answerer::Second(name)))
            if found.failing.outcome.verdict == Verdict::WrongAnswer =>
        {
            tr!(
                locale,
                "Your program and {} disagree on this input",
                "Programul tău și {} dau răspunsuri diferite pe aceste date",
                clipped(name, 100)
            )
        }
        (Reduction::Smallest, _) => tr!(
            locale,
            "The smallest input that your program fails on ({verdict})",
            "Cele mai mici date pe care programul tău greșește ({verdict})"
        ),
        _ => tr!(
            locale,
            "Your program fails on this input ({verdict})",
            "Programul tău greșește pe aceste date ({verdict})"
        ),
    });
    let saved = saved_as.map(|name| tr!(locale, ", saved as {name}", ", salvate în {name}"));
    let mut document = vec![paragraph(title + saved.unwrap_or_default() + ":")];
    document.push(input(locale, &found.failing.input));
    document.extend(evidence_of(locale, problem, found));
    if found.reduction == Reduction::NotRepeated {
        document.push(paragraph(tr!(locale,
            "This failure did not repeat: run again on the same input, the program passed. That usually \
             means a variable that is never given a value, an index outside an array, or random numbers.",
            "Greșeala nu s-a repetat: rulat din nou pe aceleași date, programul a trecut. De obicei, cauza este \
             o variabilă neinițializată, un indice în afara unui vector sau folosirea numerelor aleatoare."
        )));
    }
    if let Some(explanation) = &found.explanation {
        document.push(heading(tr!(
            locale,
            "Why that is the answer:",
            "De ce acesta este răspunsul:"
        )));
        document.push(Block::Inset(explain::document(locale, explanation)));
    }
    document
}

/// For after an input was shown early, and then none smaller failed.
pub(crate) fn proved_smallest(locale: Locale, found: &Counterexample) -> Document {
    if !found.is_sure() || found.answerer.is_some() {
        return Vec::new();
    }
    vec![paragraph(tr!(
        locale,
        "That is the smallest input that it fails on: ciur tried every smaller one.",
        "Acestea sunt cele mai mici date pe care greșește: ciur le-a încercat pe toate cele mai mici."
    ))]
}

/// For after an input was shown early, before a smaller one.
pub(crate) fn looked_further(locale: Locale) -> Document {
    vec![paragraph(tr!(
        locale,
        "ciur looked further, and found this.",
        "ciur a căutat mai departe și a găsit și asta."
    ))]
}

/// What is in doubt, the hints, and the line of the source that they point at.
pub(super) fn causes(locale: Locale, problem: &Problem, found: &Counterexample) -> Document {
    let mut document = doubts::document(locale, problem, found);
    document.extend(hints::document(locale, problem, found));
    document
}

/// What went wrong, and the right answer.
pub(super) fn evidence_of(locale: Locale, problem: &Problem, found: &Counterexample) -> Document {
    let failing = &found.failing;
    let mut document = what_happened(locale, problem, found);
    if let Some(answer) = &failing.answer {
        let has_several = problem.manifest.checker.is_some() || problem.manifest.several_answers;
        let label = match &found.answerer {
            Some(Answerer::Second(name)) => {
                tr!(locale, "{} printed:", "{} a afișat:", clipped(name, 100))
            }
            Some(Answerer::User(_)) => {
                tr!(locale, "You said that the answer is:", "Tu ai spus că răspunsul este:")
            }
            None if has_several => tr!(locale, "One right answer is:", "Un răspuns corect este:"),
            None => tr!(locale, "The answer is:", "Răspunsul corect este:"),
        };
        document.push(sample(label, answer));
    }
    let outcome = &failing.outcome;
    if let Some(difference) = outcome.difference.as_ref().filter(|_| needs_pointing_out(failing)) {
        let is_trusted = found.is_sure() && found.answerer.is_none();
        document.push(Block::Inset(first_difference(locale, difference, is_trusted)));
    }
    if !outcome.checker_said.is_empty() {
        let label = tr!(locale, "The checker says:", "Checkerul spune:");
        document.push(sample(label, outcome.checker_said.as_bytes()));
    }
    document
}

/// With its size if it is cut short, since the size is then often the point.
pub(super) fn input(locale: Locale, bytes: &[u8]) -> Block {
    let start = start_of(bytes);
    if !start.contains('…') {
        return code(start);
    }
    let text = String::from_utf8_lossy(bytes);
    let has_words = text.contains(char::is_alphabetic)
        || text.split_whitespace().any(|it| it.len() > LONGEST_NUMBER);
    let size = if has_words {
        let lines = text.lines().map(|line| line.chars().count());
        let count = LINES.count(locale, lines.clone().count());
        let longest = LETTERS.count(locale, lines.max().unwrap_or(0));
        tr!(locale, "{count}, the longest of {longest}", "{count}, cea mai lungă de {longest}")
    } else {
        let values =
            VALUES.count(locale, text.lines().skip(1).flat_map(str::split_whitespace).count());
        tr!(locale, "{values} after the first line", "{values} după prima linie")
    };
    code(format!("{start}\n({size})"))
}

fn remark(text: impl Into<Text>) -> Block {
    Block::Inset(vec![line(text)])
}

fn what_happened(locale: Locale, problem: &Problem, found: &Counterexample) -> Document {
    let failing = &found.failing;
    let outcome = &failing.outcome;
    let allowed = verdicts::limits(locale, found.limits);
    let execution = &outcome.execution;
    let ending = verdicts::ending(locale, execution.ending);
    if failing.fault.is_some() && outcome.verdict != Verdict::WrongAnswer {
        return vec![remark(tr!(
            locale,
            "It does something that the language does not allow. It may still print the right answer here, but only by luck.",
            "Face ceva ce limbajul nu permite. Poate afișa totuși răspunsul corect aici, dar numai din noroc."
        ))];
    }
    let sentence = match (outcome.verdict, problem.manifest.output.as_deref().map(harmless)) {
        (Verdict::WrongAnswer, _) => {
            let output = outcome.output.as_deref().unwrap_or_default();
            let label = match found.is_sure() && found.answerer.is_none() {
                true => tr!(locale, "It printed:", "A afișat:"),
                false => tr!(locale, "Your program printed:", "Programul tău a afișat:"),
            };
            return vec![sample(label, output)];
        }
        (Verdict::NoOutput, Some(file)) if outcome.output.is_none() => {
            tr!(locale, "It did not make {file}.", "Nu a creat {file}.")
        }
        (Verdict::NoOutput, Some(file)) => {
            tr!(locale, "It left {file} empty.", "A lăsat {file} gol.")
        }
        (Verdict::NoOutput, None) => tr!(locale, "It printed nothing.", "Nu a afișat nimic."),
        (Verdict::TimeLimit, _)
            if matches!(execution.ending, Ending::Exited(_) | Ending::Crashed(_)) =>
        {
            tr!(
                locale,
                "It took {} s. The limits are {allowed}.",
                "A durat {} s. Limitele sunt {allowed}.",
                decimal(locale, execution.cpu.as_millis() as f64 / 1000.0)
            )
        }
        (Verdict::TimeLimit | Verdict::MemoryLimit, _) => tr!(
            locale,
            "It {ending}. The limits are {allowed}.",
            "Programul {ending}. Limitele sunt {allowed}."
        ),
        _ => tr!(locale, "It {ending}.", "Programul {ending}."),
    };
    let last_words =
        execution.stderr.trim_ascii_end().rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
    let mut document = vec![remark(sentence)];
    if outcome.verdict == Verdict::RuntimeError && !last_words.is_empty() {
        document.push(sample(tr!(locale, "Its last message:", "Ultimul lui mesaj:"), last_words));
    }
    document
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

fn first_difference(locale: Locale, difference: &Difference, is_trusted: bool) -> Document {
    let Difference { line: number, token, got, expected, is_layout_only } = difference;
    let shown = |line: &Option<String>| {
        line.as_deref().map_or_else(|| tr!(locale, "(nothing more)", "(nimic în plus)"), visible)
    };
    let mut document = vec![
        line(tr!(
            locale,
            "The first difference is on line {number}, at value {token}:",
            "Prima diferență este pe linia {number}, la valoarea {token}:"
        )),
        list([
            tr!(locale, "yours:  {}", "al tău: {}", shown(got)),
            match is_trusted {
                true => tr!(locale, "answer: {}", "corect: {}", shown(expected)),
                false => tr!(locale, "other:  {}", "altul:  {}", shown(expected)),
            },
        ]),
    ];
    if *is_layout_only {
        document.push(line(tr!(
            locale,
            "The values are right; only the spaces (·) or the line breaks are not.",
            "Valorile sunt corecte; doar spațiile (·) sau trecerile la linie nouă nu sunt."
        )));
    }
    document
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
