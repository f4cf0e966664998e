//! A table of subtasks, whose rows become lines of one form: `subtask: 40 puncte: n ≤ 100`.

use super::letters::{folded, has_any};
use super::markup::{Stretch, plain};

/// Starts each line that holds for a subtask only.
pub(super) const MARK: &str = "subtask: ";

#[derive(Debug, PartialEq)]
enum Column {
    Number,
    Points,
    Constraints,
    /// Headed by what it bounds, such as `N`.
    Of(String),
}

#[derive(Debug)]
pub(super) struct SubtaskTable {
    columns: Vec<Column>,
}

/// The plain cells of a row, or of a pasted line that kept its tabs.
pub(super) fn cells(block: &Stretch) -> Option<Vec<String>> {
    match block {
        Stretch::Row(cells) => Some(cells.iter().map(|cell| plain(cell)).collect()),
        Stretch::Line(text) if text.trim().contains('\t') => {
            Some(text.trim_end().split('\t').map(plain).collect())
        }
        _ => None,
    }
}

impl SubtaskTable {
    pub(super) fn headed_by(cells: &[String]) -> Option<Self> {
        let has_digits = cells.iter().any(|cell| cell.contains(|sign: char| sign.is_ascii_digit()));
        let columns: Vec<Column> = cells.iter().map(|cell| column(cell)).collect();
        (!has_digits && columns.contains(&Column::Points)).then_some(Self { columns })
    }

    /// A story may have a table of the points in some game.
    pub(super) fn is_unmistakable(&self) -> bool {
        self.columns.contains(&Column::Constraints)
    }

    pub(super) fn line(&self, cells: &[String]) -> String {
        let row = || self.columns.iter().zip(cells);
        let points = row().find(|(column, _)| **column == Column::Points).and_then(|(_, cell)| {
            let number =
                cell.split(|sign: char| !sign.is_ascii_digit() && !".,".contains(sign)).next()?;
            number.replace(',', ".").parse::<f64>().ok()
        });
        let Some(points) = points else { return format!("{MARK}{}", cells.join(" | ")) };
        let said = row().filter(|(_, cell)| cell.contains(char::is_alphanumeric));
        let constraints: Vec<String> = said
            .filter_map(|(column, cell)| match column {
                Column::Number | Column::Points => None,
                Column::Constraints => Some(cell.clone()),
                Column::Of(name) => Some(constraint_on(name, cell)),
            })
            .collect();
        let line = format!("{MARK}{points} puncte: {}", constraints.join(", "));
        line.trim_end_matches([':', ' ']).to_owned()
    }
}

fn column(heading: &str) -> Column {
    let text = folded(heading);
    if has_any(&text, &["restric", "constrang", "conditi", "preciz", "limite", "descriere"]) {
        Column::Constraints
    } else if has_any(&text, &["punctaj", "puncte", "scor", "pct"]) {
        Column::Points
    } else if has_any(&text, &["#", "nr", "subtask", "grup", "test"]) || text.is_empty() {
        Column::Number
    } else {
        Column::Of(heading.to_owned())
    }
}

fn constraint_on(name: &str, cell: &str) -> String {
    const SIGNS: [char; 5] = ['≤', '<', '≥', '>', '='];
    if cell.starts_with(SIGNS) || name.ends_with(SIGNS) {
        format!("{name} {cell}")
    } else if cell.contains(|sign: char| sign.is_alphabetic() || SIGNS.contains(&sign)) {
        cell.to_owned()
    } else {
        format!("{name} = {cell}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_points_come_from_their_column() {
        let split = |row: &str| cells(&Stretch::Line(row.replace('|', "\t"))).unwrap();
        for (heading, row, line) in [
            ("#|Punctaj|Restricții", "1|40|n ≤ 9", "subtask: 40 puncte: n ≤ 9"),
            ("|Restricții|Scor", "2|C = 1|12,5p", "subtask: 12.5 puncte: C = 1"),
            ("Subtask|C|N|Puncte", "3|2|≤ 50|7", "subtask: 7 puncte: C = 2, N ≤ 50"),
            ("#|Punctaj|Restricții", "4|30|-", "subtask: 30 puncte"),
            ("#|Punctaj|Restricții", "5|restul|n ≤ 9", "subtask: 5 | restul | n ≤ 9"),
        ] {
            assert_eq!(SubtaskTable::headed_by(&split(heading)).unwrap().line(&split(row)), line);
        }
    }
}
