//! The functions and properties that a format can call.

use std::collections::BTreeSet;
use std::ops::Range;

use super::mistakes::{Mistake, MistakeKind, closest};
use super::terms::{Form, Term};
use crate::format::expression::{AggregateKind, Comparison, Function, Property};

#[derive(Clone, Copy)]
pub(super) enum Callee {
    Function(Function),
    Aggregate(AggregateKind),
}

/// Each function's name, how it is called, and how many arguments it takes.
#[rustfmt::skip]
const CALLEES: &[(&str, &str, Range<usize>, Callee)] = {
    use {AggregateKind as A, Comparison as C, Function as F, Property as P};
    const fn property(property: P) -> Callee { Callee::Aggregate(A::Property(property)) }
    &[
        ("len", "len(s)", 1..2, Callee::Function(F::Length)),
        ("decimals", "decimals(x)", 1..2, Callee::Function(F::Decimals)),
        ("abs", "abs(x)", 1..2, Callee::Function(F::Abs)),
        ("prime", "prime(x)", 1..2, Callee::Function(F::Prime)),
        ("digits", "digits(x)", 1..2, Callee::Function(F::Digits)),
        ("square", "square(x)", 1..2, Callee::Function(F::Square)),
        ("palindrome", "palindrome(x)", 1..2, Callee::Function(F::Palindrome)),
        ("balanced", "balanced(s)", 1..2, Callee::Function(F::Balanced)),
        ("spaced", "spaced(s)", 1..2, Callee::Function(F::Spaced)),
        ("words", "words(s)", 1..2, Callee::Function(F::Words)),
        ("longest", "longest(s)", 1..2, Callee::Function(F::Longest)),
        ("shortest", "shortest(s)", 1..2, Callee::Function(F::Shortest)),
        ("gcd", "gcd(x, y)", 2..99, Callee::Function(F::Gcd)),
        ("min", "min(x, y)", 2..99, Callee::Function(F::Min)),
        ("max", "max(x, y)", 2..99, Callee::Function(F::Max)),
        ("min", "min(a)", 1..2, Callee::Aggregate(A::Min)),
        ("max", "max(a)", 1..2, Callee::Aggregate(A::Max)),
        ("sum", "sum(a)", 1..2, Callee::Aggregate(A::Sum)),
        ("count", "count(a[i] == 0)", 1..2, Callee::Aggregate(A::Count)),
        ("increasing", "increasing(a)", 1..2, property(P::Ordered(C::Less))),
        ("decreasing", "decreasing(a)", 1..2, property(P::Ordered(C::Greater))),
        ("sorted", "sorted(a)", 1..2, property(P::Ordered(C::AtMost))),
        ("distinct", "distinct(a)", 1..99, property(P::Distinct)),
        ("permutation", "permutation(a)", 1..2, property(P::Permutation)),
        ("tree", "tree(n, x, y)", 3..4, property(P::Tree)),
        ("simple", "simple(x, y)", 2..3, property(P::Simple)),
        ("connected", "connected(n, x, y)", 3..4, property(P::Connected)),
        ("parents", "parents(p)", 1..2, property(P::Parents)),
        ("parents", "parents(n, p)", 2..3, property(P::ParentsFromSecond)),
        ("children", "children(l, r)", 2..3, property(P::Children)),
        ("adjacency", "adjacency(a)", 1..2, property(P::AdjacencyMatrix)),
        ("adjacent", "adjacent(n, v)", 2..3, property(P::AdjacencyLists)),
        ("directed", "directed(x, y)", 2..3, property(P::Directed)),
        ("acyclic", "acyclic(x, y)", 2..3, property(P::Acyclic)),
        ("forest", "forest(x, y)", 2..3, property(P::Forest)),
        ("bipartite", "bipartite(x, y)", 2..3, property(P::Bipartite)),
    ]
};

/// The name of every function and property.
pub(crate) fn function_names() -> Vec<&'static str> {
    let names: BTreeSet<_> = CALLEES.iter().map(|&(name, ..)| name).collect();
    names.into_iter().collect()
}

pub(super) fn is_aggregate(call: &Term) -> bool {
    matches!(callee(call), Ok((_, Callee::Aggregate(_))))
}

/// What a call means, and how it is written.
pub(super) fn callee(call: &Term) -> Result<(&'static str, Callee), Mistake> {
    let name = if let Form::Call(name) = &call.form { name.as_str() } else { "" };
    let mut namesakes = CALLEES.iter().filter(|(known, ..)| *known == name).peekable();
    let Some(&&(_, usage, ..)) = namesakes.peek() else {
        let suggestion = closest(name, function_names());
        let span = call.span.start..call.span.start + name.len();
        return Err(MistakeKind::UnknownFunction { suggestion }.at(span));
    };
    let fitting = namesakes.find(|(_, _, arguments, _)| arguments.contains(&call.parts.len()));
    fitting
        .map(|&(.., callee)| (usage, callee))
        .ok_or(MistakeKind::WrongArguments { usage }.at(call.span.clone()))
}
