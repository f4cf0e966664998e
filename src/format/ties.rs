//! What all the known inputs do, though the format does not ask it of them.

use super::analysis::patterns::Quantity;
use super::expression::{AggregateKind, Expr, VarId};
use super::generate::Generator;
use super::layout::Format;
use super::likeness::Measured;

/// Fewer values than this keep a tie by chance too often.
const FEWEST_TIED: usize = 3;
/// A value that is never larger picks a case, and is no end of an interval.
const MOST_CASES: i64 = 9;

impl Format {
    /// Ties between values that a story may state in words which were not read: the ends of an
    /// interval are in order, and no place is given twice. With `has_distinct`, lists have no repeats.
    pub(crate) fn ties(&self, witnesses: &[String], has_distinct: bool) -> Vec<String> {
        let generator = Generator::new(self);
        let may_be_tied = |it: &Measured| {
            let (range, is_count) = generator.range(it.quantity);
            matches!(it.quantity, Quantity::Value(_))
                && !is_count
                && range.high.is_none_or(|high| high > MOST_CASES.into())
                && !self.has_property(it.var)
                && self.seen(it, witnesses).len() >= FEWEST_TIED
        };
        let values: Vec<Measured> = self.measured().into_iter().filter(may_be_tied).collect();
        let are_in_a_row = |a: &Measured, b: &Measured| {
            self[a.var].scope == self[b.var].scope && !self[a.var].is_array && !self[b.var].is_array
        };
        let mut rules = Vec::new();
        for row in values.chunk_by(are_in_a_row) {
            match row {
                [list] if has_distinct => rules.push(format!("distinct({})", self[list.var].name)),
                [x, y] | [x, y, _] => rules.push(format!("distinct({}, {})", x.name, y.name)),
                _ => {}
            }
            rules.extend(row.windows(2).map(|two| format!("{} <= {}", two[0].name, two[1].name)));
        }
        rules.retain(|rule| self.is_kept_by(rule, witnesses));
        rules
    }

    /// Whether the format says what kind of list or graph `var` makes.
    fn has_property(&self, var: VarId) -> bool {
        let is_var = |part: &&Expr| matches!(part, Expr::Ref(value) if value.var == var);
        let mut parts = self.clauses.iter().flat_map(|clause| clause.test.descendants());
        parts.any(|part| {
            matches!(part, Expr::Aggregate(over) if matches!(over.kind, AggregateKind::Property(_)))
                && part.descendants().iter().any(is_var)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tie_needs_a_few_rows_and_no_word_from_the_format() {
        let rows = "n|repeat n { x y }|where|1 <= n, x, y <= 50|";
        let ties = |source: &str, witness: &str, has_distinct| {
            let format = Format::parse(&source.replace('|', "\n")).unwrap();
            format.ties(&[witness.to_owned()], has_distinct).join("|")
        };
        assert_eq!(ties(rows, "3 1 2 2 2 1 5", false), "distinct(x, y)|x <= y");
        assert_eq!(ties(rows, "3 1 2 1 2 5 1", false), "");
        assert_eq!(ties(rows, "2 1 2 1 5", false), "");
        assert_eq!(ties(&format!("{rows}simple(x, y)"), "3 1 2 2 3 1 5", false), "");
        let list = "n|a[n]|where|1 <= n, a[i] <= 50";
        assert_eq!(ties(list, "3 1 7 5", false), "");
        assert_eq!(ties(list, "3 1 7 5", true), "distinct(a)");
    }
}
