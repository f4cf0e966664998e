//! What a file's name says: whose it is, which problem it is for, and which version.

use std::ops::Range;

use super::handin::meant_name;
use super::upload::split;

const GAPS: [char; 4] = [' ', '_', '-', '.'];
/// Before a problem's number. Only the first few are sure enough to cut from a pupil's name.
const NUMBERING: [&str; 12] = [
    "problema",
    "problem",
    "prob",
    "pb",
    "p",
    "subiectul",
    "subiect",
    "sub",
    "exercitiul",
    "ex",
    "s",
    "task",
];
const SURE_NUMBERING: usize = 7;
/// Names that say neither whose a file is nor what it solves.
const USUAL: [&str; 16] = [
    "main",
    "untitled",
    "teza",
    "teză",
    "tema",
    "temă",
    "test",
    "lucrare",
    "sursa",
    "sursă",
    "program",
    "proiect",
    "project",
    "rezolvare",
    "solutie",
    "onlinetext",
];

/// Who handed in a file or a folder.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Owner {
    pub(super) pupil: String,
    /// Moodle's number for the pupil, which tells namesakes apart.
    pub(super) id: Option<String>,
    /// The rest of the name; `None` if all of it is the pupil's.
    pub(super) label: Option<String>,
}

/// Without its folders and its extension.
pub(super) fn stem(path: &str) -> &str {
    let name = meant_name(path.rsplit('/').next().unwrap_or(path));
    match split(name) {
        (_, extension) if extension.contains(' ') => name,
        (stem, _) => stem,
    }
}

pub(super) fn is_usual(stem: &str) -> bool {
    USUAL.contains(
        &without_version(stem).to_lowercase().trim_end_matches(|it: char| !it.is_alphabetic()),
    )
}

/// `problems` are the names that a label may hold.
pub(super) fn owner(stem: &str, problems: &[&str]) -> Owner {
    let owned = |pupil: &str, label: Option<&str>| Owner {
        pupil: pupil.to_owned(),
        id: None,
        label: label.map(str::to_owned),
    };
    // Moodle writes `Ana Pop_12345_assignsubmission_file_`, and then the file's name if it has no folder.
    if let Some((start, rest)) = stem.split_once("_assignsubmission")
        && let Some((pupil, id)) = start.rsplit_once('_')
    {
        let label = rest.splitn(3, '_').nth(2).unwrap_or_default();
        return Owner { id: Some(id.to_owned()), ..owned(pupil, Some(label)) };
    }
    let plain = without_version(stem);
    let version = &stem[plain.len()..];
    let found = |text: &str| {
        problems
            .iter()
            .filter_map(|it| mention(text, it))
            .max_by_key(Range::len)
            .or_else(|| numbering(text, SURE_NUMBERING).map(|it| it.0))
    };
    // Classroom puts the pupil's name before or after the file's own.
    if let Some((left, right)) = plain.split_once(" - ") {
        let is_capitalised = |word: &str| word.starts_with(char::is_uppercase);
        let likeness = |side: &str| match side {
            _ if is_usual(side) || found(side).is_some() => 0,
            _ => 1 + u8::from(side.contains(' ') && side.split_whitespace().all(is_capitalised)),
        };
        match likeness(left).cmp(&likeness(right)) {
            std::cmp::Ordering::Greater => {
                return owned(left.trim(), Some(&format!("{right}{version}")));
            }
            std::cmp::Ordering::Less => {
                return owned(right.trim(), Some(&format!("{left}{version}")));
            }
            std::cmp::Ordering::Equal => {}
        }
    }
    if let Some(place) = found(plain) {
        let (before, after) =
            (plain[..place.start].trim_matches(GAPS), plain[place.end..].trim_matches(GAPS));
        if !before.is_empty() {
            return owned(before, Some(&stem[place.start..]));
        } else if after.contains(char::is_alphabetic) {
            return owned(after, Some(&format!("{}{version}", &plain[place])));
        }
    }
    owned(plain, Some(version).filter(|it| !it.is_empty()))
}

/// Without the `(1)` of a second download, or the `- Copy` of Windows.
fn without_version(stem: &str) -> &str {
    let counted = stem
        .strip_suffix(')')
        .and_then(|it| it.rsplit_once('('))
        .filter(|(_, count)| count.parse::<u8>().is_ok());
    let stem = counted.map_or(stem, |(start, _)| start.trim_end());
    [" - Copy", " - Copie"].iter().find_map(|end| stem.strip_suffix(end)).unwrap_or(stem)
}

/// Where `name` stands in `text` as a word of its own, as in `Pop_suma2` and `PopSuma`.
pub(super) fn mention(text: &str, name: &str) -> Option<Range<usize>> {
    let (lower, name) = (text.to_ascii_lowercase(), name.to_ascii_lowercase());
    let is_edge = |at: usize| match (text[..at].chars().next_back(), text[at..].chars().next()) {
        (Some(left), Some(right)) if left.is_alphabetic() && right.is_alphabetic() => {
            left.is_lowercase() && right.is_uppercase()
        }
        (Some(left), Some(right)) => !(left.is_numeric() && right.is_numeric()),
        _ => true,
    };
    lower
        .match_indices(&name)
        .map(|(at, _)| at..at + name.len())
        .find(|it| is_edge(it.start) && is_edge(it.end))
}

/// Where `text` has one of the first `words` of [`NUMBERING`] and a digit, and that digit.
fn numbering(text: &str, words: usize) -> Option<(Range<usize>, usize)> {
    let spelt =
        NUMBERING[..words].iter().flat_map(|word| (1..=9).map(move |number| (word, number)));
    let mut spelt = spelt.flat_map(|(word, number)| {
        ["", " ", "_", "-"].map(|gap| (format!("{word}{gap}{number}"), number))
    });
    spelt.find_map(|(name, number)| Some((mention(text, &name)?, number)))
}

/// The place in the test, from 1, that a label such as `pb2/main.cpp` or `2.cpp` gives.
pub(super) fn number(label: &str) -> Option<usize> {
    let of_part = |part: &str| {
        without_version(stem(part))
            .parse()
            .ok()
            .or_else(|| Some(numbering(part, NUMBERING.len())?.1))
    };
    label.rsplit('/').find_map(of_part)
}

/// Later versions have greater ones.
pub(super) fn version(label: &str) -> (i8, u32) {
    let has = |words: &[&str]| i8::from(words.iter().any(|word| mention(label, word).is_some()));
    let stem = stem(label);
    let after_number =
        numbering(stem, NUMBERING.len()).map_or(stem, |(place, _)| &stem[place.end..]);
    let count =
        after_number.rsplit(|it: char| !it.is_ascii_digit()).find_map(|digits| digits.parse().ok());
    (
        has(&["final", "finala", "nou", "new", "bun", "corect"])
            - has(&["vechi", "old", "backup", "brut", "brute", "gen"]),
        count.unwrap_or(0),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_split_into_the_pupil_and_the_label() {
        for (stem, pupil, label) in [
            ("Ana Pop_17_assignsubmission_file_", "Ana Pop", Some("")),
            ("Ana Pop_17_assignsubmission_file", "Ana Pop", Some("")),
            ("Ana Pop_17_assignsubmission_file_p_1", "Ana Pop", Some("p_1")),
            ("suma - Ana Pop", "Ana Pop", Some("suma")),
            ("Ana Pop - altceva(2)", "Ana Pop", Some("altceva(2)")),
            ("main - Ana", "Ana", Some("main")),
            ("Pop_Ana_suma2", "Pop_Ana", Some("suma2")),
            ("PopSuma", "Pop", Some("Suma")),
            ("pb2 Pop", "Pop", Some("pb2")),
            ("Pop (1)", "Pop", Some(" (1)")),
            ("Pop - Ana", "Pop - Ana", None),
            ("Sumanaru 2", "Sumanaru 2", None),
            ("p1", "p1", None),
        ] {
            let owner = owner(stem, &["suma"]);
            assert_eq!((&owner.pupil[..], owner.label.as_deref()), (pupil, label), "{stem}");
        }
    }

    #[test]
    fn numbers_and_versions_are_told_apart() {
        let numbers =
            ["Problema 3/main.cpp", "2 (1).cpp", "p1_v2.c", "suma2.cpp", "p12.cpp"].map(number);
        assert_eq!(numbers, [Some(3), Some(2), Some(1), None, None]);
        assert!(
            ["p3_old.c", "p3.c", "p3 (1).c", "p3_v2.c", "p3 final.c"]
                .map(version)
                .is_sorted_by(|a, b| a < b)
        );
    }
}
