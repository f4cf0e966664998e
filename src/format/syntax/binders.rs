//! Finds what an expression must hold "for every": its loops and its free subscripts.

use crate::format::Format;
use crate::format::expression::{Binder, Expr, IndexId, Ref};

/// The binders of `exprs`, each after those it depends on, less those of their aggregates.
pub(super) fn of(format: &Format, exprs: &[&Expr]) -> Vec<Binder> {
    let mut found = Vec::new();
    exprs.iter().for_each(|expr| collect(format, expr, &mut found));
    found
}

/// What a binder sets, as an expression.
pub(super) fn variable(binder: &Binder) -> Expr {
    match binder {
        Binder::Loop(repeat) => Expr::Row(*repeat),
        Binder::Index { index, .. } => Expr::Index(*index),
    }
}

fn add(found: &mut Vec<Binder>, binder: Binder) {
    if !found.iter().any(|known| variable(known) == variable(&binder)) {
        found.push(binder);
    }
}

fn collect(format: &Format, expr: &Expr, found: &mut Vec<Binder>) {
    match expr {
        Expr::Ref(reference) => collect_ref(format, reference, found),
        Expr::Row(repeat) => {
            format[*repeat].path.iter().for_each(|&id| add(found, Binder::Loop(id)))
        }
        Expr::Aggregate(over) => {
            let inside = of(format, &expr.parts());
            let outer = inside.into_iter().filter(|binder| over.outer.contains(&variable(binder)));
            outer.for_each(|binder| add(found, binder));
        }
        _ => expr.parts().into_iter().for_each(|part| collect(format, part, found)),
    }
}

fn collect_ref(format: &Format, reference: &Ref, found: &mut Vec<Binder>) {
    let current = reference.current_loops(format);
    current.iter().for_each(|&repeat| add(found, Binder::Loop(repeat)));
    for (dimension, subscript) in (current.len()..).zip(reference.all_subscripts()) {
        collect(format, subscript, found);
        let offset = subscript.as_shifted_index().map(|(_, offset)| offset);
        for index in own_indices(subscript) {
            add(found, Binder::Index { index, anchor: reference.clone(), dimension, offset });
        }
    }
}

/// The free subscripts in `expr`, outside any aggregate.
fn own_indices(expr: &Expr) -> Vec<IndexId> {
    match expr {
        Expr::Index(index) => vec![*index],
        Expr::Aggregate(_) => vec![],
        _ => expr.parts().into_iter().flat_map(own_indices).collect(),
    }
}
