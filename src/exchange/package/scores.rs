//! Score files: lines of a test and its points, or CMS's list of groups, and perhaps the limits.

use std::collections::{BTreeSet, HashMap};

use serde_json::Value;

use super::builder::{Builder, Group};
use super::names::{self, Pair};
use super::{Scoring, Skip};

/// Finds the file that gives points to the most tests, and applies it.
pub(super) fn apply_score_file(builder: &mut Builder) {
    let is_plain_text = |path: &String| {
        let path = path.to_lowercase();
        !path.contains('.') || [".txt", ".csv", ".tsv"].iter().any(|end| path.ends_with(end))
    };
    let (labels, mut paths) = (labels(&builder.tests), builder.bundle.paths());
    let halves: BTreeSet<_> = builder.tests.iter().flat_map(|it| [&it.input, &it.answer]).collect();
    paths.retain(|path| is_plain_text(path) && !halves.contains(path));
    let (mut best, mut unfit) = (None::<(String, Sheet)>, Vec::new());
    for path in paths {
        let text = builder.bundle.text(&path).unwrap_or_default();
        let sheet = match cms_list(&text) {
            Some(list) => {
                let names: Vec<_> = builder.tests.iter().map(|test| test.name.clone()).collect();
                let groups = cms_groups(&list, &names, text.contains("GroupSum"));
                unfit.extend(groups.is_none().then(|| path.clone()));
                groups.map(|groups| Sheet { groups, unknown: Vec::new() })
            }
            None => by_lines(&text, &labels),
        };
        let is_better = |new: &Sheet| best.as_ref().is_none_or(|old| new.size() > old.1.size());
        if let Some(sheet) = sheet.filter(is_better) {
            best = Some((path, sheet));
        }
    }
    for path in unfit {
        apply_limits(builder, &path);
        builder.skip(Skip::UnfitScores, path);
    }
    let Some((path, Sheet { groups, unknown })) = best else { return };
    apply_limits(builder, &path);
    unknown.into_iter().for_each(|label| builder.skip(Skip::UnknownTest, label));
    let listed: BTreeSet<usize> = groups.iter().flat_map(|group| group.tests.clone()).collect();
    for place in (0..builder.tests.len()).filter(|place| !listed.contains(place)) {
        builder.skip(Skip::NoPoints, builder.tests[place].name.clone());
    }
    (builder.groups, builder.scoring) = (groups, Scoring::ScoreFile(path));
}

struct Sheet {
    groups: Vec<Group>,
    /// The labels that name no test.
    unknown: Vec<String>,
}

impl Sheet {
    fn size(&self) -> usize {
        self.groups.iter().map(|group| group.tests.len()).sum()
    }
}

#[derive(PartialEq, Eq, Hash)]
enum Label {
    Name(String),
    Number(u64),
    Subtask(u64),
}

/// The places of the tests that each label may stand for.
fn labels(tests: &[Pair]) -> HashMap<Label, Vec<usize>> {
    let names = tests.iter().map(|test| Label::Name(test.name.to_lowercase())).zip(0..);
    let numbers = names::test_numbers(tests).into_iter().flatten().map(Label::Number).zip(0..);
    let subtasks = names::subtasks(tests).into_iter().flatten().map(Label::Subtask).zip(0..);
    let mut labels: HashMap<_, Vec<usize>> = HashMap::new();
    for (label, place) in names.chain(numbers).chain(subtasks) {
        labels.entry(label).or_default().push(place);
    }
    labels
}

/// `None` unless most lines with a digit give points to a test, so that a README is not taken.
fn by_lines(text: &str, labels: &HashMap<Label, Vec<usize>>) -> Option<Sheet> {
    let (mut groups, mut unknown, mut seen) = (Vec::new(), Vec::new(), BTreeSet::new());
    let lines = text.lines().map(|line| line.trim().to_lowercase());
    let lines: Vec<_> =
        lines.filter(|line| !line.starts_with('#') && line.contains(char::is_numeric)).collect();
    for (label, points) in lines.iter().filter_map(|line| label_and_points(line)) {
        let bare = label.trim_start_matches("testul").trim_start_matches("test").trim();
        let meanings = [
            Some(Label::Name(label.trim_end_matches(".in").to_owned())),
            bare.parse().ok().map(Label::Number),
            names::named_subtask(label).filter(|_| !label.contains('-')).map(Label::Subtask),
        ];
        match meanings.iter().flatten().find_map(|meaning| labels.get(meaning)) {
            Some(tests) if seen.insert(tests) => {
                groups.push(Group { points, tests: tests.clone() })
            }
            _ => unknown.push(label.to_owned()),
        }
    }
    groups.sort_by_key(|group| group.tests[0]);
    (!groups.is_empty() && 2 * groups.len() >= lines.len()).then_some(Sheet { groups, unknown })
}

/// Of `7 10`, `7: 2,5 puncte` or `x7.in;10`.
fn label_and_points(line: &str) -> Option<(&str, f64)> {
    let is_gap = |letter: char| letter.is_whitespace() || ":=;|".contains(letter);
    let line = line.trim_end_matches(|letter: char| letter.is_alphabetic() || is_gap(letter));
    let (label, points) = line.rsplit_once(is_gap).or_else(|| line.split_once(','))?;
    let points = points.replace(',', ".").parse().ok().filter(|points: &f64| *points >= 0.0)?;
    Some((label.trim_end_matches(|letter| is_gap(letter) || ",-.)".contains(letter)), points))
}

fn cms_list(text: &str) -> Option<Value> {
    let list: Value = serde_json::from_str(text.get(text.find('[')?..=text.rfind(']')?)?).ok()?;
    list.get(0)?.is_array().then_some(list)
}

/// `[[points, tests], ...]`, where `tests` counts the next ones, or is a pattern or a list of
/// `names`. With `is_summed`, a group's tests share its points. `None` if it does not fit them.
pub(super) fn cms_groups(list: &Value, names: &[String], is_summed: bool) -> Option<Vec<Group>> {
    let (mut groups, mut next) = (Vec::new(), 0);
    for entry in list.as_array()? {
        let matching = |is_member: &dyn Fn(&str) -> bool| {
            (0..names.len()).filter(|&place| is_member(&names[place])).collect()
        };
        let tests: Vec<usize> = match entry.get(1)? {
            Value::String(pattern) => matching(&|name| matches(pattern, name)),
            Value::Array(listed) => matching(&|name| listed.iter().any(|one| one == name)),
            count => {
                let count = usize::try_from(count.as_u64()?).ok();
                let start = next;
                next += count.filter(|&count| count <= names.len() - start)?;
                (start..next).collect()
            }
        };
        let points = entry.get(0)?.as_f64().filter(|_| !tests.is_empty())?;
        groups.extend(Group { points, tests }.split(is_summed));
    }
    (next == 0 || next == names.len()).then_some(groups)
}

impl Group {
    /// With `is_summed`, a group for each test, which share the points.
    pub(super) fn split(self, is_summed: bool) -> Vec<Self> {
        let points = self.points / self.tests.len() as f64;
        let alone = |&test| Self { points, tests: vec![test] };
        if is_summed { self.tests.iter().map(alone).collect() } else { vec![self] }
    }
}

/// As much of a regular expression as score lists use: `|`, `.*` and `$`, from the name's start.
fn matches(pattern: &str, name: &str) -> bool {
    let name = format!("{name}$");
    pattern.replace(['(', ')', '^', '\\'], "").split('|').any(|choice| {
        let mut pieces = choice.split(".*");
        let rest = name.strip_prefix(pieces.next().unwrap_or_default());
        rest.and_then(|rest| pieces.try_fold(rest, |rest, it| Some(rest.split_once(it)?.1)))
            .is_some()
    })
}

/// Takes the file, and its lines such as `Time limit 1.5 s` and `Memory limit 512 MB`.
fn apply_limits(builder: &mut Builder, path: &str) {
    for line in builder.bundle.take_text(path).unwrap_or_default().to_lowercase().lines() {
        let is_numeric = |letter: char| letter.is_ascii_digit() || ".,".contains(letter);
        let Some((about, rest)) = line.find(char::is_numeric).map(|at| line.split_at(at)) else {
            continue;
        };
        let (amount, unit) = rest.split_at(rest.find(|it| !is_numeric(it)).unwrap_or(rest.len()));
        let Ok(amount) = amount.replace(',', ".").parse::<f64>() else { continue };
        let starts = |start| unit.trim_start().starts_with(start);
        if about.contains("time") || about.contains("timp") {
            let seconds = if starts("m") { amount / 1000.0 } else { amount };
            builder.set(line, |manifest| manifest.seconds = Some(seconds));
        } else if about.contains("memor") {
            let scale = [("k", 1.0 / 1024.0), ("g", 1024.0)].into_iter().find(|it| starts(it.0));
            let megabytes = amount * scale.map_or(1.0, |(_, scale)| scale);
            builder.set(line, |manifest| manifest.memory_mb = Some(megabytes));
        }
    }
}
