//! Plans whole columns when their loop starts, so that shapes and properties span them.

use super::build::Attempt;
use super::columns::{Repeats, Stretch};
use super::pools::{Planned, Span};
use super::ranges::LookAhead;
use super::state::{ColumnPlan, Stuck, WhichRow};
use crate::format::analysis::domain::Domain;
use crate::format::analysis::facts::Structure;
use crate::format::analysis::interval::Interval;
use crate::format::analysis::patterns::{self, Quantity};
use crate::format::analysis::rules::{Bound, Limiter};
use crate::format::expression::{Comparison, Expr, LoopId, Property, VarId};
use crate::format::layout::{Kind, Repetition};

/// A bound on one element of an ordered column.
struct Pin {
    at: usize,
    range: Interval,
}

impl<'a> Attempt<'a, '_> {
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
            } else if !std::mem::take(&mut self.vars[var.0].plan.is_early)
                && !self.vars[var.0].plan.spans_matrix
            {
                self.vars[var.0].seen = None;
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
            self.holds(&structure.guards, &LookAhead::new(WhichRow::Anywhere)) != Some(false)
        })
        .collect()
    }

    fn plan_matrix(&mut self, var: VarId, rows: usize) -> Result<(), Stuck> {
        self.vars[var.0].plan = ColumnPlan::default();
        let structures = self.structures(var, 2);
        match structures.iter().map(|it| it.property).find(|it| it.is_adjacency()) {
            Some(Property::AdjacencyMatrix) => {
                self.plan_adjacency_matrix(var, rows);
                return Ok(());
            }
            Some(_) => {
                return self
                    .plan_adjacency_lists(var, rows)
                    .ok_or_else(|| self.stuck_on(var, &structures));
            }
            None => {}
        }
        let inner = self.format[var].scope.last().map(|&inner| &self.format[inner].extent);
        if let (Some(structure), Some(Repetition::Count(count))) = (structures.first(), inner)
            && matches!(structure.property, Property::Distinct | Property::Permutation)
            && let Some(width) =
                self.evaluator().number(count).ok().and_then(|count| count.to_i64())
        {
            let domain = self.column_domain(var)?;
            let values =
                self.unordered(var, rows * width.max(0) as usize, &domain, Repeats::Forbidden);
            let values = values.ok_or_else(|| self.stuck_on(var, &structures))?;
            self.vars[var.0].plan = ColumnPlan {
                values,
                is_structured: true,
                spans_matrix: true,
                ..ColumnPlan::default()
            };
        }
        Ok(())
    }

    fn plan_column(&mut self, var: VarId, rows: usize) -> Result<(), Stuck> {
        self.vars[var.0].plan = ColumnPlan::default();
        let structures = self.structures(var, 1);
        if rows == 0 || structures.is_empty() && self.rules.is_size(Quantity::Value(var)) {
            return Ok(());
        }
        if let Some(tree) = structures.iter().find(|it| it.property == Property::Children) {
            self.plan_children(tree, rows);
            return Ok(());
        }
        let (own, joint): (Vec<&Structure>, Vec<&Structure>) =
            structures.iter().partition(|structure| structure.columns.len() == 1);
        if own.is_empty() && !joint.is_empty() {
            return self.plan_tuples(&joint, rows).ok_or_else(|| self.stuck_on(var, &structures));
        }
        if let Some((parents, before)) =
            own.iter().find_map(|it| Some((it, it.nodes_before_parents()?)))
        {
            self.plan_parents(parents, before, rows);
            return Ok(());
        }
        let domain = match self.column_domain(var) {
            Ok(domain) => domain,
            // The column may be in a branch that no row takes; each row will find out.
            Err(_) if own.is_empty() => return Ok(()),
            Err(stuck) => return Err(stuck),
        };
        let is_distinct = own.iter().copied().any(Structure::forbids_repeats);
        let repeats = if is_distinct { Repeats::Forbidden } else { Repeats::Allowed };
        let values = match own.iter().find_map(|own| own.ordering()) {
            Some(order) => self.ordered(var, rows, &domain, order, repeats),
            None => self.unordered(var, rows, &domain, repeats),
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
        self.vars[var.0].plan = ColumnPlan {
            values,
            is_structured: !own.is_empty(),
            is_final,
            is_in_range,
            ..ColumnPlan::default()
        };
        Ok(())
    }

    pub(super) fn span(&self, domain: &Domain) -> Option<Span> {
        Span::of(domain).filter(|_| !self.format.is_stepwise)
    }

    fn unordered(
        &mut self,
        var: VarId,
        rows: usize,
        domain: &Domain,
        repeats: Repeats,
    ) -> Option<Planned> {
        let shape = self.vars[var.0].shape;
        match self.span(domain) {
            Some(span) => shape.unordered(rows, &span, repeats, self.random).map(Planned::Short),
            None => shape.unordered(rows, domain, repeats, self.random).map(Planned::Any),
        }
    }

    fn stuck_on(&mut self, var: VarId, structures: &[&Structure]) -> Stuck {
        let restrictions =
            self.rules.restrictions[var.0].iter().map(|restriction| restriction.atom.constraint);
        let bounds = self.tightest(Quantity::Value(var), WhichRow::Anywhere);
        let properties = structures.iter().map(|structure| structure.constraint);
        Stuck::on(properties.chain(bounds).chain(restrictions))
    }

    /// Whether some constraint on `var` can differ from one of its rows to the next.
    pub(super) fn varies_by_row(&self, var: VarId) -> bool {
        !self.rules.restrictions[var.0].is_empty() || !self.has_steady_bounds(var)
    }

    fn has_steady_bounds(&self, var: VarId) -> bool {
        let all = [Quantity::Value(var), Quantity::Digits(var)].map(|it| self.rules.bounds(it));
        all.into_iter().flatten().all(|bound| self.is_steady(var, bound))
    }

    /// Whether a bound on `var` is the same in all its rows.
    pub(super) fn is_steady(&self, var: VarId, bound: &Bound) -> bool {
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
        matches!(&bound.source, Limiter::Expr(source) if is_outer(source))
            && bound.steps.is_empty()
            && bound.guards.iter().all(is_outer)
            && bound.target.as_ref().is_none_or(patterns::is_every_element)
    }

    /// A bound on one element, such as `a[2] <= 100`, also holds for all on one side of it.
    fn ordered(
        &mut self,
        var: VarId,
        rows: usize,
        domain: &Domain,
        order: Comparison,
        repeats: Repeats,
    ) -> Option<Planned> {
        let rises = matches!(order, Comparison::Less | Comparison::AtMost);
        let mut pins = self.pins(var, rows)?;
        if !rises {
            pins.iter_mut().for_each(|pin| pin.at = rows - 1 - pin.at);
        }
        let mut cuts: Vec<usize> =
            pins.iter().flat_map(|pin| [pin.at, pin.at + 1]).chain([0, rows]).collect();
        cuts.sort_unstable();
        cuts.dedup();
        let mut stretches: Vec<Stretch<Domain>> = Vec::new();
        for ends in cuts.windows(2) {
            let length = ends[1] - ends[0];
            let domain = self.between_pins(var, domain, &pins, ends[0])?;
            match stretches.last_mut() {
                Some(last) if last.domain == domain => last.length += length,
                _ => stretches.push(Stretch { length, domain }),
            }
        }
        let shape = self.vars[var.0].shape;
        let as_span =
            |it: &Stretch<_>| Some(Stretch { length: it.length, domain: self.span(&it.domain)? });
        let mut values = match stretches.iter().map(as_span).collect::<Option<Vec<_>>>() {
            Some(spans) => Planned::Short(shape.ascending(&spans, repeats, self.random)?),
            None => Planned::Any(shape.ascending(&stretches, repeats, self.random)?),
        };
        if !rises {
            values.reverse();
        }
        Some(values)
    }

    /// The rows of `var` that have bounds of their own.
    fn pins(&mut self, var: VarId, rows: usize) -> Option<Vec<Pin>> {
        let repeat = *self.format[var].scope.last()?;
        let mut pins = Vec::new();
        for bound in self.rules.bounds(Quantity::Value(var)) {
            if let Some(target) = &bound.target
                && !patterns::is_every_element(target)
                && let Some(subscript) = target.subscripts.last()
                && let Ok(row) = self.evaluator().subscript(subscript)
                && row < rows
            {
                self.cursor.rows[repeat.0] = row;
                let range =
                    self.written_range(Quantity::Value(var), &mut LookAhead::new(WhichRow::Here));
                pins.push(Pin { at: row, range });
            }
        }
        Some(pins)
    }

    /// `domain`, narrowed to what `pins` leave for place `at` of a rising column.
    fn between_pins(
        &mut self,
        var: VarId,
        domain: &Domain,
        pins: &[Pin],
        at: usize,
    ) -> Option<Domain> {
        let mut range = Interval::default();
        for pin in pins {
            let low = pin.range.low.clone().filter(|_| pin.at <= at);
            let high = pin.range.high.clone().filter(|_| pin.at >= at);
            range.intersect(Interval { low, high });
        }
        let mut narrowed = domain.clone();
        if self.format[var].kind == Kind::Integer && range != Interval::default() {
            let quantity = Quantity::Value(var);
            range.intersect(self.written_range(quantity, &mut LookAhead::new(WhichRow::Anywhere)));
            (narrowed.low, narrowed.high) = self.completed(quantity, range).scaled_ends(0)?;
        }
        Some(narrowed)
    }
}
