//! Shortcuts for long loops of integers. They give just what `numbers` gives a value at a time.

use dashu_int::IBig;

use super::build::Attempt;
use super::pools::Planned;
use super::state::{Ends, RowRange};
use crate::format::expression::{LoopId, VarId};

/// Both ends are written, so no default comes into it, and something lies between them.
fn is_closed(&(low, high): &Ends) -> bool {
    i64::MIN < low && low <= high && high < i64::MAX
}

impl Attempt<'_, '_> {
    /// Fills a loop that has just begun, if every planned value can stay. Otherwise it only notes
    /// the ranges for [`Self::choose_plainly`].
    pub(super) fn fill_in_bulk(&mut self, id: LoopId, rows: usize) -> bool {
        let columns = self.format.is_worth_bulk(rows).then(|| self.format.integer_columns(id));
        let Some(columns) = columns.flatten() else { return false };
        self.cursor.rows[id.0] = 0;
        for &var in &columns {
            if !self.vars[var.0].plan.is_final {
                self.vars[var.0].row_range = self.row_range(var);
            }
        }
        let extremes = columns.iter().map(|&var| self.extremes_if_kept(var, rows));
        let Some(extremes) = extremes.collect::<Option<Vec<_>>>() else { return false };
        for (&var, (least, most)) in columns.iter().zip(extremes) {
            if let Planned::Short(values) = &self.vars[var.0].plan.values {
                let table = self.cursor.table_mut(self.format, &mut self.input, id);
                table.set_column(self.format[var].slot, values);
            }
            self.note_seen(var, least.into());
            self.note_seen(var, most.into());
            self.values_made += rows as u64;
            self.bytes_made += self.blueprint.bytes[var.0] * rows as f64;
        }
        self.rows_unfilled -= rows as u64;
        self.cursor.rows[id.0] = rows - 1;
        true
    }

    /// The least and the greatest of the values planned for `var`, if all of them are allowed.
    fn extremes_if_kept(&self, var: VarId, rows: usize) -> Option<Ends> {
        let own = &self.vars[var.0];
        let (low, high) = match own.row_range {
            _ if own.plan.is_final => (i64::MIN, i64::MAX),
            Some(RowRange { alone, partner: None }) if is_closed(&alone) => alone,
            _ => return None,
        };
        let Planned::Short(values) = &own.plan.values else { return None };
        let (least, most) = values
            .iter()
            .fold((i64::MAX, i64::MIN), |(least, most), &it| (least.min(it), most.max(it)));
        (!own.plan.spans_matrix && values.len() == rows && low <= least && most <= high)
            .then_some((least, most))
    }

    /// `planned` if it is in this row's range, or else a value that is; `None` if it is not so simple.
    pub(super) fn choose_plainly(&mut self, var: VarId, planned: Option<&IBig>) -> Option<i64> {
        let RowRange { alone, partner } = self.vars[var.0].row_range?;
        let beside_partner = partner.and_then(|it| {
            let (table, row) =
                self.cursor.row_mut(self.format, &mut self.input, &self.format[var].scope);
            let Some(other) = table.packed(row, it.slot) else {
                // One too long to pack leaves no range, and so the usual way is taken.
                return table.get(row, it.slot).number().map(|_| (1, 0));
            };
            let shifted =
                |by: i64| if by.unsigned_abs() > 1 { by } else { other.saturating_add(by) };
            Some((
                it.steady.0.max(shifted(it.difference.0)),
                it.steady.1.min(shifted(it.difference.1)),
            ))
        });
        let (low, high) = Some(beside_partner.unwrap_or(alone)).filter(is_closed)?;
        let own = &mut self.vars[var.0];
        let kept =
            planned.and_then(|it| i64::try_from(it).ok()).filter(|it| (low..=high).contains(it));
        let draw = || own.sampler.draw_narrow(low.into(), high.into(), self.random) as i64;
        kept.or_else(|| (!own.plan.is_structured).then(draw))
    }
}
