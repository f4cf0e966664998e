//! The grades as a CSV file that Excel opens rightly under Romanian settings.

use super::book::{Book, Row};
use crate::cli::language::tr;
use crate::cli::output::{clipped, joined};
use crate::cli::report::hints;

/// Without it, Excel takes the file for a local code page and spoils every `ș`.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const LONGEST_CELL: usize = 1000;
const MONTHS: &str = "ianuarie februarie martie aprilie mai iunie iulie august septembrie \
    octombrie noiembrie decembrie january february march may june july september october \
    november december";

pub(super) fn csv(book: &Book) -> String {
    let mut heading = vec![tr!("Pupil", "Elev")];
    heading.extend(book.columns().iter().map(|(name, most)| format!("{name} ({})", number(*most))));
    heading.extend([tr!("Result", "Rezultat"), tr!("Source", "Sursă"), tr!("Note", "Observație")]);
    let line = |row: &Row| {
        let mut cells = vec![text(&row.pupil)];
        cells.extend(book.figures(row).iter().map(|figure| figure.map(number).unwrap_or_default()));
        let path = row.path.clone().unwrap_or_default();
        cells.extend([row.result(), path, note(book, row)].map(|cell| text(&cell)));
        cells.join(";") + "\r\n"
    };
    let heading = joined(heading.iter().map(|cell| text(cell)), ";");
    format!("{BYTE_ORDER_MARK}{heading}\r\n{}", joined(book.rows.iter().map(line), ""))
}

fn note(book: &Book, row: &Row) -> String {
    match &row.judged {
        Ok(judged) => {
            let found = judged.diagnosis.iter().flat_map(|found| &found.hints);
            joined(found.map(|hint| hints::message(book.problem, hint)), " ")
        }
        Err(excuse) => excuse.message.trim_start().lines().next().unwrap_or_default().to_owned(),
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
