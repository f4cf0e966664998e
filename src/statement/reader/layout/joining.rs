//! Where the reading of a segment goes in the layout so far: at its end, in a row, or in a branch.

use super::drafts::Attempt;
use super::segments::Segment;
use super::sketch::{self, Field, Part};
use super::{Chooser, top_counts};
use crate::statement::reader::formula::Term;
use crate::statement::reader::meaning::{Scope, Whereabouts};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Joining {
    /// At its end, or at that of the branch for the segment's condition.
    After,
    /// "Câte o pereche, urmată de un număr" goes on with the row.
    InRow,
    /// The lines after the last "dacă" may be there in every case.
    AfterBranches,
}

impl Chooser<'_> {
    /// Where else `segment` may belong, if the words leave that open.
    pub(super) fn other_joining(&self, draft: &Attempt, segment: &Segment) -> Option<Joining> {
        match (draft.parts.last()?, &segment.place) {
            (Part::Repeat { .. }, Whereabouts::Next) if segment.condition.is_none() => {
                Some(Joining::InRow)
            }
            (Part::If { is_else: true, .. }, _) if segment.condition.is_some() => {
                Some(Joining::AfterBranches)
            }
            _ => (self.has_one_case && segment.is_past_condition).then_some(Joining::AfterBranches),
        }
    }
}

impl Joining {
    /// Adds `added` to `parts`, under its `quote` if it starts a line.
    pub(super) fn add(
        self,
        parts: &mut Vec<Part>,
        mut added: Vec<Part>,
        segment: Option<&Segment>,
        quote: Option<String>,
    ) -> Option<()> {
        let is_on_same_line = segment.is_some_and(|it| it.is_on_same_line);
        if let Some(row) = row_continued(parts, &added, self == Self::InRow || is_on_same_line) {
            row.extend_from_slice(added[0].own_fields());
        } else if is_on_same_line
            && let (Some(Part::Line(line)), [Part::Line(more)]) = (parts.last_mut(), &added[..])
        {
            line.extend_from_slice(more);
        } else if let Some(body) = rows_continued(parts, &added) {
            body.extend(added);
        } else {
            added.splice(..0, quote.map(Part::Quote));
            let condition = segment.and_then(|segment| segment.condition.as_ref());
            match condition.filter(|_| self != Self::AfterBranches) {
                Some(condition) => add_to_branch(parts, condition, added)?,
                None => parts.extend(added),
            }
        }
        Some(())
    }
}

/// Adds `added` to the branch of `parts` for `condition`.
fn add_to_branch(parts: &mut Vec<Part>, condition: &Scope, added: Vec<Part>) -> Option<()> {
    let first_name = || Some(sketch::fields(parts).first()?.field.name.clone());
    let condition = match condition.clone() {
        Scope::Value(name, value) => name.among(value),
        Scope::Task(value) | Scope::Operation(value) => Term::name(&first_name()?).among(value),
    };
    // "Dacă c = 2 sau 3" may be followed by what comes after that when c = 3.
    let is_else = matches!(parts.last(), Some(Part::If { condition: last, .. })
        if !last.numbers().iter().any(|value| condition.numbers().contains(value)));
    match parts.last_mut() {
        Some(Part::If { condition: same, body, .. }) if *same == condition => body.extend(added),
        _ => parts.push(Part::If { condition, is_else, body: added }),
    }
    Some(())
}

/// Whether `added` is counted by a value that only a branch of `parts` has.
pub(super) fn is_counted_in_branch(added: &[Part], parts: &[Part]) -> bool {
    let branches = parts.iter().filter(|part| matches!(part, Part::If { .. }));
    let mut own = branches.flat_map(|branch| sketch::fields(std::slice::from_ref(branch)));
    own.any(|count| sketch::fields(added).iter().any(|it| it.is_counted_by(&count.field.name)))
}

/// The last row of `parts`, if `added` is a line that goes on with it. An array that one of the
/// row's values counts always does, as in "pe fiecare linie un număr k, urmat de k numere".
fn row_continued<'p>(
    parts: &'p mut [Part],
    added: &[Part],
    is_wanted: bool,
) -> Option<&'p mut Vec<Field>> {
    let [Part::Line(fields)] = added else { return None };
    let Part::Repeat { body, .. } = parts.last_mut()? else { return None };
    let Part::Line(row) = body.last_mut()? else { return None };
    let count = fields.first()?.count.as_ref().and_then(Term::as_name);
    (is_wanted || row.iter().any(|field| count == Some(&field.name))).then_some(row)
}

/// The last rows of `parts`, if `added` starts with rows that one of their values counts, as in
/// "pe fiecare linie un număr k, urmat de k perechi".
fn rows_continued<'p>(parts: &'p mut [Part], added: &[Part]) -> Option<&'p mut Vec<Part>> {
    let Part::Repeat { head, .. } = added.first()? else { return None };
    let Part::Repeat { body, .. } = parts.last_mut()? else { return None };
    top_counts(body).contains(head).then_some(body)
}
