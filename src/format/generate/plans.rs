//! Plans whole columns when their loop starts, so that shapes and properties span them.

use dashu_int::IBig;

use super::Stuck;
use super::build::Builder;
use super::domain::Domain;
use super::interval::Interval;
use super::patterns;
use super::ranges::{self, Place, Search};
use super::rules::{Bound, Quantity, Source};
use crate::format::expression::{Comparison, Expr, Property};
use crate::format::facts::Structure;
use crate::format::layout::{Extent, Kind, LoopId, VarId};

/// The values meant for a column. For a real, they are its digits.
#[derive(Default)]
pub(super) struct Plan {
    pub(super) values: Vec<IBig>,
    /// They have a property that changing one would break.
    pub(super) is_structured: bool,
    /// They are known to meet every constraint that could be checked row by row.
    pub(super) is_final: bool,
    /// They are inside the bounds of every row, but a restriction may still refuse one.
    pub(super) is_in_range: bool,
    /// It spans the rows of the loop around its own, too.
    pub(super) spans_matrix: bool,
    /// It was made before its own loop started.
    pub(super) is_early: bool,
}

impl<'a> Builder<'a, '_> {
    pub(super) fn plan_columns(&mut self, repeat: LoopId, rows: usize) -> Result<(), Stuck> {
        for var in self.format.var_ids() {
            let scope = &self.format[var].scope;
            if self.format[var].kind.is_text()
                || !scope.iter().rev().take(2).any(|&around| around == repeat)
            {
                continue;
            }
            if scope.last() != Some(&repeat) {
                self.plan_matrix(var, rows)?;
            } else if !std::mem::take(&mut self.plans[var.0].is_early)
                && !self.plans[var.0].spans_matrix
            {
                self.seen[var.0] = None;
                self.plan_column(var, rows)?;
            }
        }
        Ok(())
    }

    /// The structures over `var` that apply in this repetition.
    pub(super) fn structures(&mut self, var: VarId, depth: usize) -> Vec<&'a Structure> {
        let all = self
            .rules
            .structures
            .iter()
            .filter(|structure| structure.depth == depth && structure.columns.contains(&var));
        all.filter(|structure| {
            self.holds(&structure.guards, &Search::new(Place::Anywhere)) != Some(false)
        })
        .collect()
    }

    fn plan_matrix(&mut self, var: VarId, rows: usize) -> Result<(), Stuck> {
        self.plans[var.0] = Plan::default();
        let structures = self.structures(var, 2);
        let inner = self.format[var].scope.last().map(|&inner| &self.format[inner].extent);
        if let (Some(structure), Some(Extent::Count(count))) = (structures.first(), inner)
            && matches!(structure.property, Property::Distinct | Property::Permutation)
            && let Some(width) =
                self.evaluator().number(count).ok().and_then(|count| count.to_i64())
        {
            let domain = self.column_domain(var)?;
            let values =
                self.shapes[var.0].distinct(rows * width.max(0) as usize, &domain, self.random);
            let values = values.ok_or_else(|| self.stuck_on(var, &structures))?;
            self.plans[var.0] =
                Plan { values, is_structured: true, spans_matrix: true, ..Plan::default() };
        }
        Ok(())
    }

    fn plan_column(&mut self, var: VarId, rows: usize) -> Result<(), Stuck> {
        self.plans[var.0] = Plan::default();
        let structures = self.structures(var, 1);
        if rows == 0 || structures.is_empty() && self.rules.is_size(Quantity::Value(var)) {
            return Ok(());
        }
        let (own, joint): (Vec<_>, Vec<_>) =
            structures.iter().partition(|structure| structure.columns.len() == 1);
        if own.is_empty() && !joint.is_empty() {
            return self.plan_tuples(&joint, rows).ok_or_else(|| self.stuck_on(var, &structures));
        }
        let domain = match self.column_domain(var) {
            Ok(domain) => domain,
            // The column may be in a branch that no row takes; each row will find out.
            Err(_) if own.is_empty() => return Ok(()),
            Err(stuck) => return Err(stuck),
        };
        let shape = self.shapes[var.0];
        let is_distinct = own.iter().any(|own: &&Structure| {
            !matches!(own.property, Property::Ordered(Comparison::AtMost | Comparison::AtLeast))
        });
        let values = match own.iter().find_map(|own| ordering(own)) {
            Some(order) => self.ordered(var, rows, &domain, order, is_distinct),
            None if is_distinct => shape.distinct(rows, &domain, self.random),
            None => {
                shape.column(rows, self.random, &|sampler, random| domain.draw(sampler, random))
            }
        };
        let Some(values) = values else {
            if self.is_under_cap(Quantity::Value(var)) && !self.rules.is_size(Quantity::Value(var))
            {
                // No cap can fit the 50 different values of `a[50]` below 30.
                self.cap = None;
                return self.plan_column(var, rows);
            }
            return Err(self.stuck_on(var, &structures));
        };
        let is_in_range = self.has_steady_bounds(var);
        let is_final = is_in_range && self.rules.restrictions[var.0].is_empty();
        self.plans[var.0] = Plan {
            values,
            is_structured: !own.is_empty(),
            is_final,
            is_in_range,
            ..Plan::default()
        };
        Ok(())
    }

    fn stuck_on(&mut self, var: VarId, structures: &[&Structure]) -> Stuck {
        let restrictions =
            self.rules.restrictions[var.0].iter().map(|restriction| restriction.atom.constraint);
        let bounds = self.tightest(Quantity::Value(var), Place::Anywhere);
        Stuck::on(
            structures
                .iter()
                .map(|structure| structure.constraint)
                .chain(bounds)
                .chain(restrictions),
        )
    }

    /// Whether some constraint on `var` can differ from one of its rows to the next.
    pub(super) fn varies_by_row(&self, var: VarId) -> bool {
        !self.rules.restrictions[var.0].is_empty() || !self.has_steady_bounds(var)
    }

    fn has_steady_bounds(&self, var: VarId) -> bool {
        let own = &self.format[var].scope;
        let is_outer = |expr: &Expr| {
            expr.descendants().into_iter().all(|part| match part {
                Expr::Ref(value) => {
                    let scope = &self.format[value.var].scope;
                    value.var < var && scope.len() < own.len() && own.starts_with(scope)
                }
                Expr::Index(_) | Expr::Row(_) | Expr::Aggregate(_) => false,
                _ => true,
            })
        };
        let is_steady = |bound: &Bound| {
            matches!(&bound.source, Source::Expr(source) if is_outer(source))
                && bound.steps.is_empty()
                && bound.guards.iter().all(is_outer)
                && bound.target.as_ref().is_none_or(patterns::is_every_element)
        };
        self.rules.bounds(Quantity::Value(var)).iter().all(is_steady)
    }

    /// A bound on one element, such as `a[2] <= 100`, also holds for all on one side of it.
    fn ordered(
        &mut self,
        var: VarId,
        rows: usize,
        domain: &Domain,
        order: Comparison,
        is_strict: bool,
    ) -> Option<Vec<IBig>> {
        let rises = matches!(order, Comparison::Less | Comparison::AtMost);
        let repeat = *self.format[var].scope.last()?;
        let mut pinned = Vec::new();
        for target in
            self.rules.bounds(Quantity::Value(var)).iter().filter_map(|bound| bound.target.as_ref())
        {
            let place = target.subscripts.last().filter(|_| !patterns::is_every_element(target));
            let Some(row) =
                place.and_then(|at| self.evaluator().subscript(at).ok()).filter(|&row| row < rows)
            else {
                continue;
            };
            self.cursor.rows[repeat.0] = row;
            let range = self.written_range(Quantity::Value(var), &mut Search::new(Place::Here));
            pinned.push((if rises { row } else { rows - 1 - row }, range));
        }
        let mut cuts: Vec<usize> =
            pinned.iter().flat_map(|(at, _)| [*at, at + 1]).chain([0, rows]).collect();
        cuts.sort_unstable();
        cuts.dedup();
        let mut stretches: Vec<(usize, Domain)> = Vec::new();
        for stretch in cuts.windows(2) {
            let mut range = Interval::default();
            for (at, pin) in &pinned {
                let (low, high) = (
                    pin.low.clone().filter(|_| *at <= stretch[0]),
                    pin.high.clone().filter(|_| *at >= stretch[0]),
                );
                range.intersect(Interval { low, high });
            }
            let mut narrowed = domain.clone();
            (narrowed.low, narrowed.high) = match self.format[var].kind {
                Kind::Integer if range != Default::default() => {
                    range.intersect(
                        self.written_range(Quantity::Value(var), &mut Search::new(Place::Anywhere)),
                    );
                    ranges::scaled_ends(&self.completed(Quantity::Value(var), range), 0)?
                }
                _ => (domain.low.clone(), domain.high.clone()),
            };
            match stretches.last_mut() {
                Some((length, last)) if *last == narrowed => *length += stretch[1] - stretch[0],
                _ => stretches.push((stretch[1] - stretch[0], narrowed)),
            }
        }
        let mut values = self.shapes[var.0].ascending(&stretches, is_strict, self.random)?;
        if !rises {
            values.reverse();
        }
        Some(values)
    }
}

pub(super) fn ordering(structure: &Structure) -> Option<Comparison> {
    if let Property::Ordered(order) = structure.property { Some(order) } else { None }
}
