//! Score files: lines of a test and its points, or CMS's list of groups, and perhaps the limits.

use std::collections::BTreeSet;

use serde_json::Value;

use super::bundle::name_of;
use super::importer::Importer;
use super::sheet::{Setting, Sheet, TestLabels};
use super::{Scoring, Skip};
use crate::judge::suite::Group;

const MOST_LIST_TRIES: usize = 8;

/// Finds the file that gives points to the most tests, and applies it.
pub(crate) fn apply_score_file(importer: &mut Importer) {
    let is_plain_text = |path: &String| {
        let path = path.to_lowercase();
        !path.contains('.') || [".txt", ".csv", ".tsv", ".md"].iter().any(|end| path.ends_with(end))
    };
    let labels = TestLabels::of(&importer.tests);
    let mut paths = importer.bundle.paths();
    let halves: BTreeSet<_> =
        importer.tests.iter().flat_map(|it| [&it.input, &it.answer]).collect();
    paths.retain(|path| is_plain_text(path) && !halves.contains(path));
    let mut best = None::<(String, Sheet)>;
    let mut unfit = Vec::new();
    for path in paths {
        let text = importer.bundle.text(&path).unwrap_or_default();
        let list = cms_list(&text);
        let is_list = list.is_some();
        let sheet = match list {
            Some(list) => {
                let names: Vec<_> = importer.tests.iter().map(|test| test.name.clone()).collect();
                let groups = cms_groups(&list, &names, text.contains("GroupSum"));
                groups.map(|groups| Sheet { groups, unknown: Vec::new() })
            }
            None => Sheet::read(&text, &labels),
        };
        // One that is plainly meant as a score file must not pass for a README.
        let name = name_of(&path).to_lowercase();
        let is_meant = ["punct", "score", "point"].iter().any(|word| name.contains(word));
        unfit.extend((sheet.is_none() && (is_meant || is_list)).then(|| path.clone()));
        let is_better = |new: &Sheet| best.as_ref().is_none_or(|old| new.size() > old.1.size());
        if let Some(sheet) = sheet.filter(is_better) {
            best = Some((path, sheet));
        }
    }
    for path in unfit {
        apply_settings(importer, &path);
        importer.skip(Skip::UnfitScores, path);
    }
    let Some((path, Sheet { groups, unknown })) = best else { return };
    apply_settings(importer, &path);
    unknown.into_iter().for_each(|label| importer.skip(Skip::UnknownTest, label));
    let listed: BTreeSet<usize> = groups.iter().flat_map(|group| group.tests.clone()).collect();
    for place in (0..importer.tests.len()).filter(|place| !listed.contains(place)) {
        importer.skip(Skip::NoPoints, importer.tests[place].name.clone());
    }
    (importer.groups, importer.scoring) = (groups, Scoring::ScoreFile(path));
}

/// The first list of lists in `text`, which may be a README.
fn cms_list(text: &str) -> Option<Value> {
    let starts =
        text.match_indices('[').filter(|&(at, _)| text[at + 1..].trim_start().starts_with('['));
    starts.take(MOST_LIST_TRIES).find_map(|(at, _)| {
        serde_json::Deserializer::from_str(&text[at..]).into_iter().next()?.ok()
    })
}

/// `[[points, tests], ...]`, where `tests` counts the next ones, or is a pattern or a list of
/// `names`. With `is_summed`, a group's tests share its points. `None` if it does not fit them.
pub(crate) fn cms_groups(list: &Value, names: &[String], is_summed: bool) -> Option<Vec<Group>> {
    let mut groups = Vec::new();
    let mut next = 0;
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
    pub(crate) fn split(self, is_summed: bool) -> Vec<Self> {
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

/// Takes the file, and its lines such as `Time limit 1.5 s` and `10 puncte din oficiu`.
fn apply_settings(importer: &mut Importer, path: &str) {
    let text = importer.bundle.take_text(path).unwrap_or_default().to_lowercase();
    let clauses =
        text.lines().flat_map(|line| line.split("din care").flat_map(|it| it.split("of which")));
    for clause in clauses {
        let (Some(setting), Some(at)) = (Setting::named_in(clause), clause.find(char::is_numeric))
        else {
            continue;
        };
        let is_numeric = |letter: char| letter.is_ascii_digit() || ".,".contains(letter);
        let rest = &clause[at..];
        let (amount, unit) = rest.split_at(rest.find(|it| !is_numeric(it)).unwrap_or(rest.len()));
        let Ok(amount) = amount.replace(',', ".").parse::<f64>() else { continue };
        let unit = unit.trim_start().chars().next();
        let seconds = if unit == Some('m') { amount / 1000.0 } else { amount };
        let megabytes = match unit {
            Some('k') => amount / 1024.0,
            Some('g') => amount * 1024.0,
            _ => amount,
        };
        importer.set(clause, |manifest| match setting {
            Setting::Time => manifest.seconds = Some(seconds),
            Setting::Memory => manifest.memory_mb = Some(megabytes),
            Setting::Stack => manifest.stack_mb = Some(megabytes),
            Setting::FreePoints => manifest.free_points = Some(amount),
        });
    }
}
