//! The grades as a CSV file that Excel opens rightly under Romanian settings.

use super::columns::{columns, figures, result};
use crate::problem::Problem;
use crate::report::errors::excuse;
use crate::report::hints;
use crate::report::locale::{Locale, tr};
use crate::report::quoting::{clipped, joined};
use crate::tasks::grade::{ClassReport, Grade, GradeReport};

/// Without it, Excel takes the file for a local code page and spoils every `ș`.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const LONGEST_CELL: usize = 1000;
const MONTHS: &str = "ianuarie februarie martie aprilie mai iunie iulie august septembrie \
    octombrie noiembrie decembrie january february march may june july september october \
    november december";

fn titled((name, most): (String, f64)) -> String {
    format!("{name} ({})", number(most))
}

fn sheet(heading: &[String], lines: impl Iterator<Item = Vec<String>>) -> String {
    let heading = heading.iter().map(|cell| text(cell)).collect();
    let lines = [heading].into_iter().chain(lines).map(|cells| cells.join(";") + "\r\n");
    format!("{BYTE_ORDER_MARK}{}", joined(lines, ""))
}

/// For a whole test.
pub(crate) fn totals_csv(locale: Locale, class: &ClassReport) -> String {
    let problems =
        class.problems.iter().map(|it| (it.problem.manifest.name.clone(), it.max_score.0));
    let columns = problems.chain([("Total".to_owned(), class.max_total().0)]).map(titled);
    let heading: Vec<_> = [tr!(locale, "Pupil", "Elev")]
        .into_iter()
        .chain(columns)
        .chain([tr!(locale, "Note", "Observație")])
        .collect();
    let line = |place: usize| {
        let grades =
            || class.problems.iter().map(move |it| (&it.problem.manifest.name, &it.grades[place]));
        let scores =
            grades().map(|(_, grade)| grade.score().map(|it| number(it.0)).unwrap_or_default());
        let notes = grades()
            .filter(|(_, grade)| !grade.passes())
            .map(|(name, grade)| format!("{name}: {}", result(locale, grade)));
        let end = [number(class.total(place).0), text(&joined(notes, "; "))];
        [text(&class.pupils[place].name)].into_iter().chain(scores).chain(end).collect()
    };
    sheet(&heading, (0..class.pupils.len()).map(line))
}

/// For one problem, with its subtasks.
pub(crate) fn csv(locale: Locale, report: &GradeReport) -> String {
    let mut heading = vec![tr!(locale, "Pupil", "Elev")];
    heading.extend(columns(locale, report).into_iter().map(titled));
    heading.extend([
        tr!(locale, "Result", "Rezultat"),
        tr!(locale, "Source", "Sursă"),
        tr!(locale, "Note", "Observație"),
    ]);
    let line = |grade: &Grade| {
        let mut cells = vec![text(&grade.pupil)];
        cells.extend(figures(report, grade).iter().map(|it| it.map(number).unwrap_or_default()));
        let source = grade.path().unwrap_or_default().to_owned();
        cells.extend(
            [result(locale, grade), source, note(locale, &report.problem, grade)]
                .map(|cell| text(&cell)),
        );
        cells
    };
    sheet(&heading, report.grades.iter().map(line))
}

fn note(locale: Locale, problem: &Problem, grade: &Grade) -> String {
    match &grade.marking {
        Ok(marking) => {
            let Some(found) = &marking.failure else { return String::new() };
            joined(
                found
                    .hints
                    .iter()
                    .map(|hint| hints::message(locale, problem, found.language, hint)),
                " ",
            )
        }
        Err(trouble) => {
            let message = excuse(locale, trouble).complaint.message();
            message.lines().next().unwrap_or_default().to_owned()
        }
    }
}

fn number(value: f64) -> String {
    value.to_string().replace('.', ",")
}

/// Quotes alone do not stop Excel from computing or converting a cell; an apostrophe does.
fn text(cell: &str) -> String {
    let cell = clipped(cell, LONGEST_CELL);
    let guard = if could_be_converted(&cell) { "'" } else { "" };
    format!("\"{guard}{}\"", cell.replace('"', "\"\""))
}

fn could_be_converted(cell: &str) -> bool {
    let cell = cell.to_lowercase();
    let (word, rest) = cell.split_at(cell.find(|c: char| !c.is_alphabetic()).unwrap_or(cell.len()));
    let is_month = word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word));
    let is_date = is_month && !rest.is_empty() && !rest.contains(char::is_alphabetic);
    let is_truth = ["true", "false", "adevărat", "fals"].contains(&cell.trim_end());
    word.is_empty() && !rest.is_empty() || is_date || is_truth
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_excel_would_convert_is_guarded() {
        for cell in ["=1+1", "+1", "-a", "@a", " =a", "\t=a", "007", "1-2", "1e5", "Mai 2", "TRUE"]
        {
            assert_eq!(text(cell), format!("\"'{cell}\""));
        }
        for cell in ["", "Ștefan", "Maria 2", "Mai", "a;b"] {
            assert_eq!(text(cell), format!("\"{cell}\""));
        }
        assert_eq!(text("a\"\nb"), "\"a\"\"\\nb\"");
    }
}
