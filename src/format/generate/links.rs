//! Finds the values that bound each other in ways that decide how large an input can be.

use std::collections::{BTreeMap, BTreeSet};

use crate::format::Format;
use crate::format::analysis::patterns::Quantity;
use crate::format::analysis::rules::{Bound, Rules};
use crate::format::expression::{Expr, Ref, VarId};
use crate::format::layout::Kind;

fn refs_of(bound: &Bound) -> impl Iterator<Item = &Ref> {
    bound.exprs().into_iter().flat_map(Expr::refs)
}

/// The values that bound `start`, directly or through others that are `allowed`.
fn bounding(rules: &Rules, start: Quantity, allowed: impl Fn(VarId) -> bool) -> BTreeSet<VarId> {
    let mut found = BTreeSet::new();
    let mut pending = vec![start];
    while let Some(quantity) = pending.pop() {
        let vars = rules.bounds(quantity).iter().flat_map(refs_of).map(|value| value.var);
        let new = vars.filter(|&var| allowed(var) && found.insert(var));
        pending.extend(new.map(Quantity::Value));
    }
    found
}

/// For each single value that is no size, the later counts that it bounds. One that picks a case
/// is left out, since each case has a largest input of its own.
pub(super) fn held_counts(format: &Format, rules: &Rules) -> BTreeMap<VarId, Vec<Quantity>> {
    let guards = rules.atoms.iter().flat_map(|atom| &atom.guards);
    let guards = guards.chain(format.vars.iter().flat_map(|var| &var.guards));
    let cases: BTreeSet<VarId> = guards.flat_map(Expr::refs).map(|value| value.var).collect();
    let mut held: BTreeMap<VarId, Vec<Quantity>> = BTreeMap::new();
    for &count in rules.bounds.keys().filter(|&&quantity| rules.is_count(quantity)) {
        let owner = match count {
            Quantity::Value(var)
            | Quantity::Length(var)
            | Quantity::Digits(var)
            | Quantity::Words(var) => Some(var),
            Quantity::Rows(repeat) => format.columns(repeat).next(),
            _ => None,
        };
        let Some(owner) = owner else { continue };
        let is_single = |var: VarId| {
            format[var].kind == Kind::Integer
                && !format[var].is_array
                && format[owner].scope.starts_with(&format[var].scope)
        };
        for var in bounding(rules, count, is_single) {
            if var < owner && !rules.is_size(Quantity::Value(var)) && !cases.contains(&var) {
                held.entry(var).or_default().push(count);
            }
        }
    }
    held
}

/// The columns that another row of their loop bounds, with those that are compared with them.
pub(super) fn chained(format: &Format, rules: &Rules) -> BTreeSet<VarId> {
    let row = |value: &Ref| value.subscripts.last()?.as_shifted_index();
    let mut chained = BTreeSet::new();
    for var in format.var_ids() {
        let is_beside = |other: VarId| format[other].scope == format[var].scope;
        let crosses_rows = |bound: &Bound| {
            let Some((index, own)) = bound.target.as_ref().and_then(row) else { return false };
            let mut others = refs_of(bound).filter(|other| is_beside(other.var)).filter_map(row);
            others.any(|(other, offset)| other == index && offset != own)
        };
        if rules.bounds(Quantity::Value(var)).iter().any(crosses_rows) {
            chained.insert(var);
            chained.extend(bounding(rules, Quantity::Value(var), is_beside));
        }
    }
    chained
}
