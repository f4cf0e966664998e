//! A score file with a line for each test or range: `7 10`, `1-4 20`, or a table with a heading.

use std::collections::{BTreeSet, HashMap};

use super::names::{self, Pair};
use crate::judge::suite::FULL_SCORE;
use crate::judge::suite::Group;

pub(super) struct Sheet {
    pub(super) groups: Vec<Group>,
    /// The labels that name no test.
    pub(super) unknown: Vec<String>,
}

/// What a line that is not about a test may give.
#[derive(Clone, Copy)]
pub(super) enum Setting {
    Time,
    Memory,
    Stack,
    FreePoints,
}

impl Setting {
    pub(super) fn named_in(text: &str) -> Option<Self> {
        let words = [
            ("stiv", Self::Stack),
            ("stack", Self::Stack),
            ("memor", Self::Memory),
            ("time", Self::Time),
            ("timp", Self::Time),
            ("oficiu", Self::FreePoints),
        ];
        words.into_iter().find(|(word, _)| text.contains(word)).map(|(_, setting)| setting)
    }
}

#[derive(PartialEq, Eq, Hash)]
enum TestLabel {
    Name(String),
    Number(u64),
    Subtask(u64),
}

/// The places of the tests that each label may stand for.
pub(super) struct TestLabels(HashMap<TestLabel, Vec<usize>>);

impl TestLabels {
    pub(super) fn of(tests: &[Pair]) -> Self {
        let names = tests.iter().map(|test| TestLabel::Name(test.name.to_lowercase())).zip(0..);
        let numbers =
            names::test_numbers(tests).into_iter().flatten().map(TestLabel::Number).zip(0..);
        let subtasks =
            names::subtasks(tests).into_iter().flatten().map(TestLabel::Subtask).zip(0..);
        let mut labels: HashMap<_, Vec<usize>> = HashMap::new();
        for (label, place) in names.chain(numbers).chain(subtasks) {
            labels.entry(label).or_default().push(place);
        }
        Self(labels)
    }

    fn named(&self, label: &str) -> Option<Vec<usize>> {
        let meanings = [
            Some(TestLabel::Name(label.trim_end_matches(".in").to_owned())),
            bare(label).parse().ok().map(TestLabel::Number),
            names::named_subtask(label).filter(|_| !label.contains('-')).map(TestLabel::Subtask),
        ];
        meanings.iter().flatten().find_map(|meaning| self.0.get(meaning).cloned())
    }

    /// The tests of `3-7` or `3..7`, if all of them exist.
    fn range(&self, label: &str) -> Option<Vec<usize>> {
        let (first, last) = bare(label).split_once(['-', '–', '.'])?;
        let [first, last] = [first, last.trim_start_matches('.')].map(|end| end.trim().parse());
        let numbers =
            (first.ok()?..=last.ok()?).map(|number| self.0.get(&TestLabel::Number(number)));
        let places: Vec<_> = numbers.collect::<Option<_>>()?;
        (places.len() > 1).then(|| places.into_iter().flatten().copied().collect())
    }
}

fn bare(label: &str) -> &str {
    let words = ["testele", "testul", "tests", "test"];
    words.iter().find_map(|word| label.strip_prefix(word)).unwrap_or(label).trim()
}

struct ScoreLine<'a> {
    label: &'a str,
    points: f64,
    /// The tests of one group pay only together.
    group: Option<&'a str>,
}

impl Sheet {
    /// `None` unless most lines with a digit give points to a test, so that a README is not taken.
    pub(super) fn read(text: &str, labels: &TestLabels) -> Option<Self> {
        let text: Vec<&str> = text.lines().map(without_remark).collect();
        let text = text.join("\n").to_lowercase().replace('"', "");
        let columns = text
            .lines()
            .take_while(|line| !line.starts_with(char::is_numeric))
            .find_map(Columns::of);
        let mut groups = Vec::<Group>::new();
        let mut unknown = Vec::new();
        let mut seen = BTreeSet::new();
        let mut places = HashMap::new();
        let mut ranges = Vec::new();
        let mut lines = 0;
        let mut lines_read = 0;
        for line in text.lines().map(str::trim) {
            let entry = columns.as_ref().map_or_else(|| ScoreLine::of(line), |it| it.entry(line));
            let named = entry.as_ref().and_then(|entry| labels.named(entry.label));
            let is_range = named.is_none();
            let tests = named.or_else(|| labels.range(entry.as_ref()?.label));
            let is_setting = tests.is_none() && Setting::named_in(line).is_some();
            if line.starts_with('#') || !line.contains(char::is_numeric) || is_setting {
                continue;
            }
            lines += 1;
            let Some(ScoreLine { label, points, group }) = entry else { continue };
            let Some(tests) = tests.filter(|tests| seen.insert(tests.clone())) else {
                unknown.push(label.to_owned());
                continue;
            };
            lines_read += 1;
            if is_range && group.is_none() {
                ranges.push(Group { points, tests });
                continue;
            }
            let place = group.map_or(groups.len(), |it| *places.entry(it).or_insert(groups.len()));
            if place == groups.len() {
                groups.push(Group { points: 0.0, tests: Vec::new() });
            }
            groups[place].points += points;
            groups[place].tests.extend(tests);
        }
        groups.extend(settle_ranges(ranges, total(&groups)));
        groups.sort_by_key(|group| group.tests[0]);
        (!groups.is_empty() && 2 * lines_read >= lines).then_some(Self { groups, unknown })
    }

    pub(super) fn size(&self) -> usize {
        self.groups.iter().map(|group| group.tests.len()).sum()
    }
}

/// Without the `(n <= 100)` or the `"n=10, m=20"` at its end.
fn without_remark(line: &str) -> &str {
    let line = line.trim_end();
    let bracketed = || line.strip_suffix(')')?.split_once('(');
    let quoted = || {
        line.strip_suffix('"')?
            .rsplit_once('"')
            .filter(|(_, it)| it.contains(['=', '<', '>', '≤']) || it.contains(", "))
    };
    let gives_points = |start: &str| {
        start.split(|it: char| !it.is_numeric()).filter(|it| !it.is_empty()).count() > 1
    };
    quoted()
        .or_else(bracketed)
        .map(|(start, _)| start)
        .filter(|start| gives_points(start))
        .unwrap_or(line)
}

fn total(groups: &[Group]) -> f64 {
    groups.iter().map(|group| group.points).sum()
}

/// `1-4 10` is a subtask of 10 points, or four tests of 10: whichever is nearer a full score,
/// with the `other_points` of the file.
fn settle_ranges(ranges: Vec<Group>, other_points: f64) -> Vec<Group> {
    let apart = |range: &Group| {
        Group { points: range.points * range.tests.len() as f64, tests: range.tests.clone() }
            .split(true)
    };
    let singles: Vec<Group> = ranges.iter().flat_map(apart).collect();
    let miss = |groups: &[Group]| (other_points + total(groups) - FULL_SCORE).abs();
    if miss(&singles) < miss(&ranges) { singles } else { ranges }
}

impl<'a> ScoreLine<'a> {
    /// Of `7 10`, `7: 2,5 puncte` or `x7.in;10`. `7,10,1` could be 10.1 points or a third column.
    fn of(line: &'a str) -> Option<Self> {
        let is_gap = |letter: char| letter.is_whitespace() || ":=;|".contains(letter);
        let line = line.trim_end_matches(|it: char| it.is_alphabetic() || is_gap(it) || it == ',');
        let by_comma = || line.split_once(',').filter(|(_, points)| !points.contains(','));
        let (label, points) = line.rsplit_once(is_gap).or_else(by_comma)?;
        let label = label.trim_end_matches(|letter| is_gap(letter) || ",-.)".contains(letter));
        Some(Self { label, points: number(points)?, group: None })
    }
}

fn number(text: &str) -> Option<f64> {
    text.replace(',', ".").parse().ok().filter(|points: &f64| *points >= 0.0)
}

/// Where a table keeps what, by its heading.
struct Columns {
    separator: Option<char>,
    count: usize,
    label: usize,
    points: usize,
    group: Option<usize>,
}

impl Columns {
    fn of(heading: &str) -> Option<Self> {
        let separator = ['\t', ';', '|', ','].into_iter().find(|&it| heading.contains(it));
        let cells = cells(heading, separator);
        let column = |starts: &[&str]| {
            cells.iter().position(|cell| starts.iter().any(|start| cell.starts_with(start)))
        };
        // A sentence about the tests and their points is no heading.
        if heading.contains(char::is_numeric) || separator.is_none() && cells.len() > 3 {
            return None;
        }
        Some(Self {
            separator,
            count: cells.len(),
            label: column(&["test", "nr", "nume", "name", "id"])?,
            points: column(&["punct", "pct", "point", "scor"])?,
            group: column(&["grup", "group", "subtask"]),
        })
    }

    /// A line that does not fill the columns may still be a plain one.
    fn entry<'a>(&self, line: &'a str) -> Option<ScoreLine<'a>> {
        let cells = cells(line, self.separator);
        if cells.len() != self.count {
            return ScoreLine::of(line);
        }
        Some(ScoreLine {
            label: cells[self.label].trim_end_matches(".0").trim_end_matches([':', '.', ')']),
            points: number(cells[self.points].trim_end_matches(char::is_alphabetic).trim_end())?,
            group: self.group.map(|column| cells[column]).filter(|group| !group.is_empty()),
        })
    }
}

fn cells(line: &str, separator: Option<char>) -> Vec<&str> {
    match separator {
        Some(separator) => line.split(separator).map(str::trim).collect(),
        None => line.split_whitespace().collect(),
    }
}
