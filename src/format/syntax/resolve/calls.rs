//! Resolves a call, and finds what it ranges over.

use super::{Resolved, Resolver};
use crate::format::expression::{
    Aggregate, AggregateKind, Binder, Expr, Function, IndexId, Property, Ref,
};
use crate::format::layout::Kind;
use crate::format::syntax::binders;
use crate::format::syntax::functions::{Callee, callee};
use crate::format::syntax::mistakes::{MistakeKind, Type};
use crate::format::syntax::terms::Term;

impl Resolver<'_> {
    pub(super) fn call(&mut self, term: &Term) -> Resolved {
        let (usage, callee) = callee(term)?;
        let function = match callee {
            Callee::Aggregate(kind) => return self.aggregate(kind, usage, term),
            Callee::Function(function) => function,
        };
        let arguments = match function {
            Function::Length => {
                match self.with_whole_words(true, |this| this.resolve(&term.parts[0]))? {
                    (text, Type::Text) => vec![text],
                    _ => return self.aggregate(AggregateKind::Count, usage, term),
                }
            }
            Function::Balanced
            | Function::Spaced
            | Function::Words
            | Function::Longest
            | Function::Shortest => {
                self.with_whole_words(true, |this| this.all_typed(&term.parts, Type::Text))?
            }
            Function::Palindrome => {
                match self.with_whole_words(true, |this| this.resolve(&term.parts[0]))? {
                    (value, Type::Text | Type::Number) => vec![value],
                    _ => return Err(MistakeKind::WrongArguments { usage }.at(term.span.clone())),
                }
            }
            _ => self.all_typed(&term.parts, Type::Number)?,
        };
        if function == Function::Decimals && arguments[0].as_ref().is_none() {
            return Err(MistakeKind::WrongArguments { usage }.at(term.span.clone()));
        }
        let kind = match function {
            Function::Prime
            | Function::Square
            | Function::Palindrome
            | Function::Balanced
            | Function::Spaced => Type::Truth,
            _ => Type::Number,
        };
        Ok((Expr::Call(function, arguments), kind))
    }

    fn aggregate(&mut self, kind: AggregateKind, usage: &'static str, term: &Term) -> Resolved {
        use {AggregateKind as A, Property as P};
        let has_nodes = matches!(kind, A::Property(property) if property.has_nodes());
        let nodes = has_nodes.then(|| self.typed(&term.parts[0], Type::Number)).transpose()?;
        let terms = &term.parts[usize::from(has_nodes)..];
        let outside = self.names.clone();
        let first_own = self.format.index_count;
        self.declare_subscripts(terms.iter());
        let mut arguments = match kind {
            A::Count | A::Property(P::Ordered(_) | P::Distinct | P::Simple) => {
                terms.iter().map(|term| self.resolve(term).map(|(expr, _)| expr)).collect()
            }
            _ => self.all_typed(terms, Type::Number),
        }?;
        self.names = outside;
        if matches!(kind, A::Property(property) if property.is_adjacency()) {
            let misfit = MistakeKind::WrongArguments { usage }.at(term.span.clone());
            arguments = self.cell_and_row(&arguments[0], first_own).ok_or(misfit)?;
        }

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

    /// Any cell of the integer `matrix`, and the number of its row. The subscripts that were
    /// written must be free ones, from `first_own` on.
    fn cell_and_row(&mut self, matrix: &Expr, first_own: usize) -> Option<Vec<Expr>> {
        let Ref { var, subscripts, .. } = matrix.as_ref()?;
        let is_own = |at: &Expr| matches!(at, Expr::Index(index) if index.0 >= first_own);
        let declared = &self.format[*var];
        if declared.kind != Kind::Integer
            || declared.scope.len() < 2
            || !subscripts.iter().all(is_own)
        {
            return None;
        }
        let [row, column] = [0, 1].map(|nth| Expr::Index(IndexId(self.format.index_count + nth)));
        self.format.index_count += 2;
        let cell = Ref { subscripts: vec![row.clone(), column], ..Ref::current(*var) };
        Some(vec![Expr::Ref(cell), row])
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
