//! What the names of test files say: which input goes with which answer, and in which subtask.

use std::collections::{BTreeMap, HashSet};

use super::bundle::{folder_of, name_of};
use super::{Skip, Skipped};
use crate::problem::natural_order;

const INPUT_WORDS: [&str; 3] = ["input", "inputs", "in"];
/// In order of preference: beside an `.ok`, an `.out` is what some program printed.
const ANSWER_WORDS: [&str; 8] = ["ok", "ans", "output", "outputs", "out", "sol", "a", "answers"];
const SUBTASK_WORDS: [&str; 7] = ["subtask", "group", "grupa", "grup", "batch", "sub", "st"];

/// An input and its answer, by their paths in the bundle.
#[derive(Debug, Clone)]
pub(crate) struct Pair {
    /// What the two paths share: their folders and their stem.
    pub(crate) key: String,
    /// The stem, or the whole key where stems repeat.
    pub(crate) name: String,
    pub(crate) input: String,
    pub(crate) answer: String,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Half {
    Input,
    /// The lowest is preferred.
    Answer(usize),
}

fn side(word: &str) -> Option<Half> {
    let is_word = |known: &&str| known.eq_ignore_ascii_case(word);
    let answer = || ANSWER_WORDS.iter().position(is_word).map(Half::Answer);
    INPUT_WORDS.iter().any(is_word).then_some(Half::Input).or_else(answer)
}

/// A folder that holds one side of the tests. `sol` and `a` mean other things there.
fn folder_side(folder: &str) -> Option<Half> {
    side(folder).filter(|_| !["sol", "a"].contains(&folder.to_lowercase().as_str()))
}

/// The key and the side of `7.in`, `7.in.txt`, `input7.txt`, `x.in7` or `input/7.txt`.
fn half(path: &str) -> Option<(String, Half)> {
    let (folder, name) = (folder_of(path), name_of(path));
    let name = name.strip_suffix(".txt").or(name.strip_suffix(".TXT")).unwrap_or(name);
    let by_extension =
        || name.rsplit_once('.').and_then(|(stem, end)| Some((stem.into(), side(end)?)));
    let by_word = || {
        let (start, number) = name.split_at(name.trim_end_matches(is_digit).len());
        let start = start.trim_end_matches(['.', '_', '-']);
        let (stem, word) = start.rsplit_once('.').unwrap_or(("", start));
        let stem = format!("{stem}{number}");
        Some((stem, folder_side(word)?)).filter(|_| !number.is_empty() || !folder.is_empty())
    };
    let by_start = || {
        let (word, stem) =
            name.split_once(['.', '_', '-']).filter(|(_, stem)| stem.contains(is_digit))?;
        Some((stem.into(), folder_side(word)?))
    };
    let by_folder =
        || Some((name.into(), folder_side(name_of(folder)).filter(|_| !name.contains('.'))?));
    let (stem, side): (String, _) =
        by_extension().or_else(by_word).or_else(by_start).or_else(by_folder)?;
    let folders = folder.split('/').filter(|folder| folder_side(folder).is_none());
    let parts: Vec<_> = folders.chain([stem.as_str()]).filter(|part| !part.is_empty()).collect();
    Some((parts.join("/"), side))
}

/// The tests among `paths` in natural order, and the halves that lack their other half.
pub(crate) fn pair(paths: &[String]) -> (Vec<Pair>, Vec<Skipped>) {
    let mut by_key: BTreeMap<String, Vec<(Half, &String)>> = BTreeMap::new();
    for (path, (key, side)) in paths.iter().filter_map(|path| Some((path, half(path)?))) {
        by_key.entry(key).or_default().push((side, path));
    }
    let mut pairs = Vec::new();
    let mut skipped = Vec::new();
    for (key, mut halves) in by_key {
        halves.sort();
        let ((first, path), mut rest) = (halves[0], halves.iter());
        let input = path.clone();
        let name = name_of(&key).to_owned();
        match (first, rest.find(|(side, _)| *side != Half::Input)) {
            (Half::Input, Some(&(_, answer))) => {
                pairs.push(Pair { key, name, input, answer: answer.clone() });
            }
            (Half::Input, None) => skipped.push(Skipped { reason: Skip::NoAnswer, name: input }),
            _ => skipped.push(Skipped { reason: Skip::NoInput, name: input }),
        }
    }
    pairs.sort_by(|a, b| natural_order(&a.key, &b.key));
    if pairs.iter().map(|pair| &pair.name).collect::<HashSet<_>>().len() < pairs.len() {
        pairs.iter_mut().for_each(|pair| pair.name = pair.key.replace('/', "-"));
    }
    (pairs, skipped)
}

fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}

fn numbers(text: &str) -> Vec<&str> {
    text.split(|letter| !is_digit(letter)).filter(|run| !run.is_empty()).collect()
}

/// The number that each test goes by: the last in its name, or else the first, if no two share it.
pub(crate) fn test_numbers(tests: &[Pair]) -> Option<Vec<u64>> {
    let by = |is_last: bool| {
        let number = |test: &Pair| {
            let runs = numbers(&test.name);
            if is_last { runs.last() } else { runs.first() }?.parse().ok()
        };
        let all: Vec<u64> = tests.iter().map(number).collect::<Option<_>>()?;
        (all.iter().collect::<HashSet<_>>().len() == all.len()).then_some(all)
    };
    let leads = tests.iter().all(|test| test.name.starts_with(is_digit));
    by(!leads).or_else(|| by(leads))
}

/// The number after a word such as `subtask` in `text`.
pub(crate) fn named_subtask(text: &str) -> Option<u64> {
    let text = text.to_lowercase();
    let mut places = SUBTASK_WORDS.iter().flat_map(|word| text.match_indices(word));
    places.find_map(|(at, word)| {
        let after = text[at + word.len()..].trim_start_matches(['-', '_', '.', ' ']);
        let is_whole = !text[..at].ends_with(char::is_alphabetic) || word == "subtask";
        after.split(|letter| !is_digit(letter)).next().filter(|_| is_whole)?.parse().ok()
    })
}

/// The subtask of each test, if the names show them.
pub(crate) fn subtasks(tests: &[Pair]) -> Option<Vec<u64>> {
    let by_word = tests.iter().map(|test| named_subtask(&test.key)).collect::<Option<_>>();
    let shown: Vec<u64> =
        by_word.or_else(|| by_hundreds(tests)).or_else(|| by_two_numbers(tests))?;
    shown.iter().any(|subtask| *subtask != shown[0]).then_some(shown)
}

/// `x101`, `x102`, `x201`. Tests that are only counted, past 99, leave no gap before a hundred.
fn by_hundreds(tests: &[Pair]) -> Option<Vec<u64>> {
    let number = |test: &Pair| numbers(&test.name).pop().filter(|run| run.len() == 3)?.parse().ok();
    let all: Vec<u64> = tests.iter().map(number).collect::<Option<_>>()?;
    all.iter().all(|number| number % 100 < 90).then(|| all.iter().map(|n| n / 100).collect())
}

/// `1-01`, `1-02`, `2-01`, where neither number alone tells the tests apart.
fn by_two_numbers(tests: &[Pair]) -> Option<Vec<u64>> {
    let first = |test: &Pair| match numbers(&test.name)[..] {
        [subtask, _] => subtask.parse().ok(),
        _ => None,
    };
    test_numbers(tests).is_none().then(|| tests.iter().map(first).collect())?
}

#[cfg(test)]
mod tests {
    use super::*;

    fn paired(paths: &str) -> Vec<Pair> {
        pair(&paths.split(' ').map(str::to_owned).collect::<Vec<_>>()).0
    }

    #[test]
    fn every_committees_naming_pairs_up() {
        for (input, answer, name) in [
            ("0-x.in", "0-x.ok", "0-x"),
            ("t/x.1.IN", "t/x.1.out", "x.1"),
            ("grader_test1.in.txt", "grader_test1.ok", "grader_test1"),
            ("input/input0.txt", "output/output0.txt", "0"),
            ("in/3.txt", "out/3.txt", "3"),
            ("x.in7", "x.ok7", "x7"),
            ("input.01-x", "output.01-x", "01-x"),
            ("5/input.txt", "5/output.txt", "5"),
        ] {
            let pairs = paired(&format!("{answer} {input} readme.txt"));
            let found: Vec<_> = pairs.iter().map(|it| [&it.input, &it.answer, &it.name]).collect();
            assert_eq!(found, [[input, answer, name]]);
        }
    }

    #[test]
    fn names_show_subtasks_only_where_they_group_the_tests() {
        for (stems, shown) in [
            ("x-subtask1-0 x-subtask1-1 x-subtask2-0", Some(vec![1, 1, 2])),
            ("group1/a group2/a", Some(vec![1, 2])),
            ("x003 x101 x102", Some(vec![0, 1, 1])),
            ("1-1 1-2 2-1", Some(vec![1, 1, 2])),
            ("x098 x099 x100", None),
            ("test1 test2", None),
            ("0-x2 1-x2", None),
        ] {
            let paths: Vec<_> = stems.split(' ').map(|it| format!("{it}.in {it}.ok")).collect();
            assert_eq!(subtasks(&paired(&paths.join(" "))), shown, "{stems}");
        }
    }
}
