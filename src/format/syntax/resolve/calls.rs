//! The functions and properties that a format can call, and what each call ranges over.

use std::collections::BTreeSet;
use std::ops::Range;

use super::{Resolved, Resolver};
use crate::format::expression::{
    Aggregate, AggregateKind, Binder, Comparison, Expr, Function, Property,
};
use crate::format::syntax::terms::{Form, Term};
use crate::format::syntax::{Mistake, MistakeKind, Type, binders, closest};

#[derive(Clone, Copy)]
enum Callee {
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

impl Resolver<'_> {
    pub(super) fn call(&mut self, term: &Term) -> Resolved {
        let (usage, callee) = callee(term)?;
        let function = match callee {
            Callee::Aggregate(kind) => return self.aggregate(kind, term),
            Callee::Function(function) => function,
        };
        let arguments = match function {
            Function::Length => {
                match self.with_whole_words(true, |this| this.resolve(&term.parts[0]))? {
                    (text, Type::Text) => vec![text],
                    _ => return self.aggregate(AggregateKind::Count, term),
                }
            }
            _ => self.all_typed(&term.parts, Type::Number)?,
        };
        if function == Function::Decimals && arguments[0].as_ref().is_none() {
            return Err(MistakeKind::WrongArguments { usage }.at(term.span.clone()));
        }
        let kind = if function == Function::Prime { Type::Truth } else { Type::Number };
        Ok((Expr::Call(function, arguments), kind))
    }

    fn aggregate(&mut self, kind: AggregateKind, term: &Term) -> Resolved {
        use {AggregateKind as A, Property as P};
        let has_nodes = matches!(kind, A::Property(P::Tree | P::Connected));
        let nodes = has_nodes.then(|| self.typed(&term.parts[0], Type::Number)).transpose()?;
        let terms = &term.parts[usize::from(has_nodes)..];
        let outside = self.names.clone();
        let first_own = self.format.index_count;
        self.declare_subscripts(terms.iter());
        let arguments = match kind {
            A::Count | A::Property(P::Ordered(_) | P::Distinct | P::Simple) => {
                terms.iter().map(|term| self.resolve(term).map(|(expr, _)| expr)).collect()
            }
            _ => self.all_typed(terms, Type::Number),
        }?;
        self.names = outside;

        // It ranges over its own subscripts, or failing that over its innermost loop.
        let all = binders::of(self.format, &arguments.iter().chain(&nodes).collect::<Vec<_>>());
        let is_own =
            |binder: &Binder| matches!(binder, Binder::Index { index, .. } if index.0 >= first_own);
        let (mut binders, mut outer): (Vec<_>, Vec<_>) = all.into_iter().partition(is_own);
        if binders.is_empty() {
            let innermost = self
                .innermost_loop(&outer)
                .ok_or(MistakeKind::NotRepeated.at(term.span.clone()))?;
            binders.push(outer.remove(innermost));
        }
        let mut outer: Vec<Expr> = outer.iter().map(binders::variable).collect();
        let is_outer_index =
            |part: &&Expr| matches!(part, Expr::Index(index) if index.0 < first_own);
        outer.extend(arguments.iter().flat_map(Expr::descendants).filter(is_outer_index).cloned());
        let id = self.format.aggregate_count;
        self.format.aggregate_count += 1;
        let result = if matches!(kind, A::Property(_)) { Type::Truth } else { Type::Number };
        let aggregate = Aggregate { id, kind, arguments, nodes, binders, outer };
        Ok((Expr::Aggregate(Box::new(aggregate)), result))
    }

    /// Where the most deeply nested loop stands among `binders`.
    fn innermost_loop(&self, binders: &[Binder]) -> Option<usize> {
        let depths = binders.iter().enumerate().filter_map(|(at, binder)| match binder {
            Binder::Loop(repeat) => Some((self.format[*repeat].path.len(), at)),
            Binder::Index { .. } => None,
        });
        depths.max().map(|(_, at)| at)
    }
}

/// What a call means, and how it is written.
fn callee(call: &Term) -> Result<(&'static str, Callee), Mistake> {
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
