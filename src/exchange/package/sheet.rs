//! A score file with a line for each test: `7 10`, or a table with a heading.

use std::collections::{BTreeSet, HashMap};

use super::builder::Group;
use super::names::{self, Pair};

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
enum Label {
    Name(String),
    Number(u64),
    Subtask(u64),
}

/// The places of the tests that each label may stand for.
pub(super) struct Labels(HashMap<Label, Vec<usize>>);

impl Labels {
    pub(super) fn of(tests: &[Pair]) -> Self {
        let names = tests.iter().map(|test| Label::Name(test.name.to_lowercase())).zip(0..);
        let numbers = names::test_numbers(tests).into_iter().flatten().map(Label::Number).zip(0..);
        let subtasks = names::subtasks(tests).into_iter().flatten().map(Label::Subtask).zip(0..);
        let mut labels: HashMap<_, Vec<usize>> = HashMap::new();
        for (label, place) in names.chain(numbers).chain(subtasks) {
            labels.entry(label).or_default().push(place);
        }
        Self(labels)
    }

    fn tests(&self, label: &str) -> Option<&Vec<usize>> {
        let bare = label.trim_start_matches("testul").trim_start_matches("test").trim();
        let meanings = [
            Some(Label::Name(label.trim_end_matches(".in").to_owned())),
            bare.parse().ok().map(Label::Number),
            names::named_subtask(label).filter(|_| !label.contains('-')).map(Label::Subtask),
        ];
        meanings.iter().flatten().find_map(|meaning| self.0.get(meaning))
    }
}

struct Entry<'a> {
    label: &'a str,
    points: f64,
    /// The tests of one group pay only together.
    group: Option<&'a str>,
}

impl Sheet {
    /// `None` unless most lines with a digit give points to a test, so that a README is not taken.
    pub(super) fn read(text: &str, labels: &Labels) -> Option<Self> {
        let text = text.to_lowercase().replace('"', "");
        let columns = text
            .lines()
            .take_while(|line| !line.starts_with(char::is_numeric))
            .find_map(Columns::of);
        let (mut groups, mut unknown) = (Vec::<Group>::new(), Vec::new());
        let (mut seen, mut places, mut lines) = (BTreeSet::new(), HashMap::new(), 0);
        for line in text.lines().map(str::trim) {
            let entry = columns.as_ref().map_or_else(|| Entry::of(line), |it| it.entry(line));
            let tests = entry.as_ref().and_then(|entry| labels.tests(entry.label));
            let is_setting = tests.is_none() && Setting::named_in(line).is_some();
            if line.starts_with('#') || !line.contains(char::is_numeric) || is_setting {
                continue;
            }
            lines += 1;
            let Some(Entry { label, points, group }) = entry else { continue };
            let Some(tests) = tests.filter(|&tests| seen.insert(tests)) else {
                unknown.push(label.to_owned());
                continue;
            };
            let place = group.map_or(groups.len(), |it| *places.entry(it).or_insert(groups.len()));
            if place == groups.len() {
                groups.push(Group { points: 0.0, tests: Vec::new() });
            }
            groups[place].points += points;
            groups[place].tests.extend(tests);
        }
        groups.sort_by_key(|group| group.tests[0]);
        (!groups.is_empty() && 2 * seen.len() >= lines).then_some(Self { groups, unknown })
    }

    pub(super) fn size(&self) -> usize {
        self.groups.iter().map(|group| group.tests.len()).sum()
    }
}

impl<'a> Entry<'a> {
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
    fn entry<'a>(&self, line: &'a str) -> Option<Entry<'a>> {
        let cells = cells(line, self.separator);
        if cells.len() != self.count {
            return Entry::of(line);
        }
        Some(Entry {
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
