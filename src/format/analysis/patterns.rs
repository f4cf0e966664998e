//! Recognises the forms of expression that the rules are made from.

use crate::format::Format;
use crate::format::expression::{
    Aggregate, AggregateKind, Binder, Comparison, Expr, Function, IndexId, LoopId, Ref, VarId,
};
use crate::format::layout::{Kind, Repetition};
use crate::format::number::Operator;

/// A number that can be bounded.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::format) enum Quantity {
    Value(VarId),
    Length(VarId),
    Decimals(VarId),
    /// Of a loop that has no count.
    Rows(LoopId),
    Digits(VarId),
    /// How many words a line has, and how long they are at either end.
    Words(VarId),
    Longest(VarId),
    Shortest(VarId),
}

/// The quantity that `expr` is, if it is one.
pub(in crate::format) fn quantity<'e>(
    format: &Format,
    expr: &'e Expr,
) -> Option<(Quantity, Option<&'e Ref>)> {
    let whole_value = |expr: &'e Expr| expr.as_ref().filter(|value| value.character.is_none());
    match expr {
        Expr::Ref(value) if !format[value.var].kind.is_text() => {
            Some((Quantity::Value(value.var), Some(value)))
        }
        Expr::Call(function, arguments) => {
            let value = whole_value(&arguments[0])?;
            let quantity = match function {
                Function::Length => Quantity::Length,
                Function::Decimals => Quantity::Decimals,
                Function::Digits if format[value.var].kind == Kind::Integer => Quantity::Digits,
                Function::Words => Quantity::Words,
                Function::Longest => Quantity::Longest,
                Function::Shortest => Quantity::Shortest,
                _ => return None,
            };
            Some((quantity(value.var), Some(value)))
        }
        Expr::Aggregate(over)
            if over.kind == AggregateKind::Count && whole_value(&over.arguments[0]).is_some() =>
        {
            let (repeat, _) = only_loop(format, over)?;
            (!matches!(format[repeat].extent, Repetition::Count(_)))
                .then_some((Quantity::Rows(repeat), None))
        }
        _ => None,
    }
}

/// The loop that an aggregate ranges over, if there is just one, and its subscript there.
pub(in crate::format) fn only_loop(
    format: &Format,
    over: &Aggregate,
) -> Option<(LoopId, Option<IndexId>)> {
    match &over.binders[..] {
        [Binder::Loop(repeat)] => Some((*repeat, None)),
        [Binder::Index { index, anchor, dimension, offset: Some(0) }] => {
            Some((*format[anchor.var].scope.get(*dimension)?, Some(*index)))
        }
        _ => None,
    }
}

/// An expression for how many rows `repeat` has.
pub(in crate::format) fn rows_of(format: &Format, repeat: LoopId) -> Expr {
    if let Repetition::Count(count) = &format[repeat].extent {
        return count.clone();
    }
    let column = format.columns(repeat).next().map(Ref::current);
    Expr::Aggregate(Box::new(Aggregate {
        id: format.aggregate_count,
        kind: AggregateKind::Count,
        arguments: vec![column.map_or(Expr::Row(repeat), Expr::Ref)],
        nodes: None,
        binders: vec![Binder::Loop(repeat)],
        outer: vec![],
    }))
}

/// An expression for how many rows or letters `binder` runs over.
pub(in crate::format) fn extent_of(format: &Format, binder: &Binder) -> Expr {
    match binder {
        Binder::Loop(repeat) => rows_of(format, *repeat),
        Binder::Index { anchor, dimension, .. } => match format[anchor.var].scope.get(*dimension) {
            Some(repeat) => rows_of(format, *repeat),
            None => Expr::Call(Function::Length, vec![Expr::Ref(Ref::current(anchor.var))]),
        },
    }
}

/// Whether `target` stands for any element, and not for one such as `a[1]` or `a[i][i]`.
pub(in crate::format) fn is_every_element(target: &Ref) -> bool {
    let indices: Vec<_> =
        target.subscripts.iter().map(|at| at.as_shifted_index().map(|(index, _)| index)).collect();
    indices.iter().enumerate().all(|(at, index)| index.is_some() && !indices[..at].contains(index))
}

/// The divisor and the multiple of `x divides y` or `y % x == 0`.
pub(in crate::format) fn as_division(test: &Expr) -> Option<(&Expr, &Expr)> {
    match test {
        Expr::Divides(pair) => Some((&pair[0], &pair[1])),
        _ => as_congruence(test)
            .filter(|(.., rest)| **rest == Expr::integer(0))
            .map(|(value, modulus, _)| (modulus, value)),
    }
}

/// The parts of `value % modulus == rest`.
pub(in crate::format) fn as_congruence(test: &Expr) -> Option<(&Expr, &Expr, &Expr)> {
    let Expr::Compare(Comparison::Equal, pair) = test else { return None };
    match &**pair {
        [Expr::Arithmetic(Operator::Remainder, division), rest]
        | [rest, Expr::Arithmetic(Operator::Remainder, division)] => {
            Some((&division[0], &division[1], rest))
        }
        _ => None,
    }
}

/// The parts of `sum(…) <= total` or the like, with the aggregate put on the left.
pub(in crate::format) fn as_aggregate_bound(
    test: &Expr,
    kind: AggregateKind,
) -> Option<(&Aggregate, Comparison, &Expr)> {
    let Expr::Compare(comparison, pair) = test else { return None };
    match &**pair {
        _ if *comparison == Comparison::Unequal => None,
        [Expr::Aggregate(over), total] if over.kind == kind => Some((over, *comparison, total)),
        [total, Expr::Aggregate(over)] if over.kind == kind => {
            Some((over, comparison.mirrored(), total))
        }
        _ => None,
    }
}

pub(in crate::format) fn is_whole(format: &Format, expr: &Expr) -> bool {
    match expr {
        Expr::Number(number) => number.as_whole().is_some(),
        Expr::Text(_) | Expr::Arithmetic(Operator::Divide, _) => false,
        Expr::Ref(value) => format[value.var].kind == Kind::Integer,
        Expr::Call(
            Function::Length
            | Function::Decimals
            | Function::Digits
            | Function::Words
            | Function::Longest
            | Function::Shortest,
            _,
        ) => true,
        Expr::Aggregate(over) if over.kind == AggregateKind::Count => true,
        _ => expr.parts().into_iter().all(|part| is_whole(format, part)),
    }
}

/// What `test` says that `value` is at least, or at most, as `side` asks.
pub(in crate::format) fn end_of<'e>(
    test: &'e Expr,
    value: &Expr,
    side: Comparison,
) -> Option<&'e Expr> {
    let (comparison, end) = match test {
        Expr::All(parts) => return parts.iter().find_map(|part| end_of(part, value, side)),
        Expr::Compare(comparison, pair) if pair[0] == *value => (*comparison, &pair[1]),
        Expr::Compare(comparison, pair) if pair[1] == *value => (comparison.mirrored(), &pair[0]),
        _ => return None,
    };
    let strict = if side == Comparison::AtMost { Comparison::Less } else { Comparison::Greater };
    [side, strict, Comparison::Equal].contains(&comparison).then_some(end)
}

/// A comparison, read from each of its sides: what stands there, how, and to what.
pub(in crate::format) fn sides(test: &Expr) -> Vec<(&Expr, Comparison, &Expr)> {
    let Expr::Compare(comparison, pair) = test else { return vec![] };
    vec![(&pair[0], *comparison, &pair[1]), (&pair[1], comparison.mirrored(), &pair[0])]
}
