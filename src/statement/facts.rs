//! What a statement says about running a solution: its files, its name and its limits.

use super::letters::folded;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Stream {
    Input,
    Answer,
}

/// The file that `word` names, without the punctuation around it.
pub(super) fn file_name(word: &str) -> Option<(&str, Stream)> {
    let is_foreign = |letter: char| !letter.is_ascii_alphanumeric() && !"._-+".contains(letter);
    word.split(is_foreign)
        .find_map(|name| {
            let name = name.trim_matches(['.', '-']);
            match name.rsplit_once('.')?.1 {
                "in" | "IN" => Some((name, Stream::Input)),
                "out" | "OUT" => Some((name, Stream::Answer)),
                _ => None,
            }
        })
        .filter(|(name, _)| name.len() <= 64)
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct StatedFiles {
    pub(super) input: String,
    pub(super) output: String,
}

/// The files, or `None` for the console. `places` are where to look, the most trusted first.
pub(super) fn files(places: &[&[String]]) -> Option<StatedFiles> {
    let named = |wanted: Stream| {
        let words = places.iter().copied().flatten().flat_map(|line| line.split(' '));
        words.filter_map(file_name).find(|(_, side)| *side == wanted).map(|(name, _)| name)
    };
    let (input, output) = (named(Stream::Input), named(Stream::Answer));
    let stem = stem(input.or(output)?);
    Some(StatedFiles {
        input: input.map_or_else(|| format!("{stem}.in"), str::to_owned),
        output: output.map_or_else(|| format!("{stem}.out"), str::to_owned),
    })
}

pub(super) fn stem(file: &str) -> &str {
    file.rsplit_once('.').map_or(file, |(stem, _)| stem)
}

/// The title in `line`, unless it is a sentence. Sites put a number or "Problema" before it.
pub(super) fn title(line: &str) -> Option<String> {
    let mut words: Vec<&str> = line.split(' ').collect();
    let is_lead = |word: &str| {
        word == "Problema" || !word.contains(char::is_alphanumeric) || word.starts_with('#')
    };
    words.retain(|word| !is_lead(word));
    let is_title = (1..=4).contains(&words.len())
        && line.len() <= 60
        && !line.ends_with(['.', ':', ',', '?', ')'])
        && !line.contains([':', '|']);
    is_title.then(|| words.join(" "))
}

/// A title as the name of a file: `Cod secret` gives `cod-secret`.
pub(super) fn name(title: &str) -> Option<String> {
    let title = folded(title);
    let words = title.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    (!name.is_empty()).then_some(name)
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct StatedLimits {
    pub(super) seconds: Option<f64>,
    pub(super) memory_mb: Option<f64>,
    pub(super) stack_mb: Option<f64>,
}

const TIME_LABELS: &[&str] = &[
    "limita timp",
    "limita de timp",
    "timp executie",
    "timp de executie",
    "timp maxim de executie",
    "timpul maxim de executie",
    "timp de rulare",
    "timp limita",
    "time limit",
];
const MEMORY_LABELS: &[&str] = &[
    "limita memorie",
    "limita de memorie",
    "memorie totala",
    "memorie disponibila",
    "memoria disponibila",
    "memorie maxima",
    "total memorie",
    "memory limit",
];
const STACK_LABELS: &[&str] = &["stiva", "stivei", "stack"];
/// How many words may stand between a label and its value, in a sentence and in a table that has
/// all its labels in one row.
const NEAR: usize = 5;
const BELOW: usize = 40;

/// The limits in `lines`: each is a label, and then a number with a unit.
pub(super) fn limits(lines: &[String]) -> StatedLimits {
    let text = folded(&lines.join(" "));
    let words = words(&text);
    let ends = |labels: &'static [&str]| {
        let words = &words;
        (0..words.len()).filter_map(move |start| {
            let fits = |label: &&&str| {
                label.starts_with(words[start])
                    && label.split(' ').zip(start..).all(|(word, at)| words.get(at) == Some(&word))
            };
            labels.iter().find(fits).map(|label| start + label.split(' ').count())
        })
    };
    let amount = |from: usize, reach: usize, unit: fn(&str) -> Option<f64>| {
        (from..from + reach).find_map(|at| {
            let scale = unit(words.get(at + 1)?)?;
            let value = words[at].replace(',', ".").parse::<f64>().ok()? * scale;
            (value > 0.0 && value.is_finite()).then_some((value, at + 2))
        })
    };
    let (time, memory) = (ends(TIME_LABELS).next(), ends(MEMORY_LABELS).next());
    let is_header = time.zip(memory).is_some_and(|(time, memory)| time.abs_diff(memory) <= NEAR);
    let reach = if is_header { BELOW } else { NEAR };
    let seconds = ends(TIME_LABELS).find_map(|end| amount(end, reach, in_seconds));
    let memory = ends(MEMORY_LABELS).find_map(|end| amount(end, reach, in_megabytes));
    // As in "64 MB / 8 MB" and "64 MB, din care 8 MB pentru stivă".
    let stack = memory
        .and_then(|(total, end)| amount(end, NEAR, in_megabytes).filter(|(part, _)| *part <= total))
        .filter(|(_, end)| {
            !words[end - NEAR.min(*end)..]
                .iter()
                .take(2 * NEAR)
                .any(|word| word.starts_with("surs"))
                || is_header
        })
        .or_else(|| ends(STACK_LABELS).find_map(|end| amount(end, NEAR, in_megabytes)));
    // A limit past any contest's is a misreading.
    let at_most =
        |found: Option<(f64, usize)>, most| found.map(|one| one.0).filter(|&value| value <= most);
    StatedLimits {
        seconds: at_most(seconds, 600.0),
        memory_mb: at_most(memory, 65536.0),
        stack_mb: at_most(stack, 65536.0),
    }
}

/// Runs of letters, and numbers with their decimals.
fn words(text: &str) -> Vec<&str> {
    let class =
        |byte: &u8| (byte.is_ascii_alphabetic(), byte.is_ascii_digit() || b".,".contains(byte));
    let runs = text.as_bytes().chunk_by(|a, b| class(a) == class(b));
    let runs = runs.filter(|run| class(&run[0]) != (false, false));
    let words = runs.filter_map(|run| str::from_utf8(run).ok());
    words.map(|word| word.trim_matches(['.', ','])).filter(|word| !word.is_empty()).collect()
}

fn in_seconds(unit: &str) -> Option<f64> {
    match unit {
        "s" | "sec" | "secunda" | "secunde" | "second" | "seconds" => Some(1.0),
        "ms" | "milisecunde" => Some(0.001),
        _ => None,
    }
}

fn in_megabytes(unit: &str) -> Option<f64> {
    match unit {
        "kb" | "kib" | "kbytes" => Some(1.0 / 1024.0),
        "mb" | "mib" | "mbytes" | "megabytes" => Some(1.0),
        "gb" | "gib" => Some(1024.0),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn limits_are_read_as_each_site_writes_them() {
        for (text, expected) in [
            ("Time limit: 0.5s Memory limit: 64MB", [Some(0.5), Some(64.0), None]),
            (
                "Timp execuţie pe test | 50 ms | Limită de memorie | 20480 kbytes",
                [Some(0.05), Some(20.0), None],
            ),
            (
                "Limită timp | Limită memorie | Autor | Ana | 9 | 0,1 secunde | 64 MB / 8 MB",
                [Some(0.1), Some(64.0), Some(8.0)],
            ),
            ("Memorie totală: 2 MB. Dimensiunea sursei: 5 KB", [None, Some(2.0), None]),
            ("Ana aleargă 5 secunde și are un stick de 64 MB", [None, None, None]),
        ] {
            let found = limits(&[text.to_owned()]);
            assert_eq!([found.seconds, found.memory_mb, found.stack_mb], expected, "{text}");
        }
    }
}
