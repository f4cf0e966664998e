//! Gives the names in a term their meaning, checks its types, and works out its constants.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::terms::{Form, Link, Term};
use super::{Mistake, MistakeKind, Type, binders, closest};
use crate::format::expression::{
    Aggregate, AggregateKind, Binder, CharClass, Comparison, Expr, Function, IndexId, Operator,
    Property, Ref,
};
use crate::format::layout::{Kind, LoopId, VarId};
use crate::format::number::{ArithmeticError, Number};
use crate::format::{Format, read};
use crate::text::number::has_thousands_marks;

pub(super) const MOST_COMBINATIONS: usize = 256;
const MOST_STEPS: usize = 100_000;
/// The subscript that a bare array gets. No name in a format can be spelt so.
const IMPLICIT: &str = "";

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Meaning {
    Var(VarId),
    Row(LoopId),
    Index(IndexId),
}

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

type Resolved = Result<(Expr, Type), Mistake>;

pub(super) struct Resolver<'a> {
    pub(super) format: &'a mut Format,
    names: HashMap<String, Meaning>,
    /// A real is involved, so `1.000` is just a number.
    has_reals: bool,
    /// What stands next to a word wants the whole of it, so `s[i]` is row `i` where it can be.
    wants_whole_words: bool,
    /// Chains and commas repeat their parts, which nesting would make exponential.
    steps_left: usize,
}

impl<'a> Resolver<'a> {
    /// For `terms` that are worked out together, and so share their free subscripts.
    pub(super) fn new(
        format: &'a mut Format,
        names: HashMap<String, Meaning>,
        terms: &[&Term],
    ) -> Self {
        let is_real = |name: &str| matches!(names.get(name), Some(&Meaning::Var(var)) if format[var].kind == Kind::Real);
        let has_reals = terms.iter().any(|term| term.names().any(is_real));
        let mut resolver =
            Self { format, names, has_reals, wants_whole_words: false, steps_left: MOST_STEPS };
        resolver.declare_subscripts(terms.iter().copied());
        resolver
    }

    /// Makes a free subscript of each unknown name in brackets, outside aggregates.
    fn declare_subscripts<'t>(&mut self, terms: impl Iterator<Item = &'t Term>) {
        let mut pending: Vec<(&Term, bool)> = terms.map(|term| (term, false)).collect();
        let mut free = vec![IMPLICIT];
        while let Some((term, in_brackets)) = pending.pop() {
            match &term.form {
                Form::Call(_) if matches!(callee(term), Ok((_, Callee::Aggregate(_)))) => continue,
                Form::Name(name)
                    if in_brackets && term.parts.is_empty() && !self.names.contains_key(name) =>
                {
                    free.push(name);
                }
                _ => {}
            }
            let in_brackets = in_brackets || matches!(term.form, Form::Name(_));
            pending.extend(term.parts.iter().map(|part| (part, in_brackets)));
        }
        for name in free {
            self.names.insert(name.to_owned(), Meaning::Index(IndexId(self.format.index_count)));
            self.format.index_count += 1;
        }
    }

    pub(super) fn typed(&mut self, term: &Term, expected: Type) -> Result<Expr, Mistake> {
        match self.resolve(term)? {
            (expr, found) if found == expected => Ok(expr),
            (_, found) => Err(MistakeKind::WrongType { expected, found }.at(term.span.clone())),
        }
    }

    fn all_typed(&mut self, terms: &[Term], expected: Type) -> Result<Vec<Expr>, Mistake> {
        terms.iter().map(|term| self.typed(term, expected)).collect()
    }

    fn resolve(&mut self, term: &Term) -> Resolved {
        let (parts, span) = (&term.parts, term.span.clone());
        let steps_left = self.steps_left.checked_sub(1);
        self.steps_left = steps_left.ok_or(MistakeKind::TooIntricate.at(span.clone()))?;
        Ok(match &term.form {
            Form::Number(digits) => (Expr::Number(self.number(digits, span)?), Type::Number),
            Form::Text(text) => (Expr::Text(text.clone()), Type::Text),
            Form::Name(name) => return self.name(name, term),
            Form::Call(_) => return self.call(term),
            Form::Negate => {
                let operand = self.typed(&parts[0], Type::Number)?;
                (folded(Expr::integer(0), Operator::Subtract, operand, span)?, Type::Number)
            }
            Form::Arithmetic(operator) => {
                let (left, right) =
                    (self.typed(&parts[0], Type::Number)?, self.typed(&parts[1], Type::Number)?);
                (folded(left, *operator, right, span)?, Type::Number)
            }
            Form::Each | Form::Set => return Err(MistakeKind::CommaForAnd.at(span)),
            Form::Chain(links) => {
                let mut tests = Vec::new();
                for single in multiplied_out(term)? {
                    for (link, pair) in links.iter().zip(single.parts.windows(2)) {
                        tests.push(self.link(*link, &pair[0], &pair[1])?);
                    }
                }
                (if tests.len() == 1 { tests.remove(0) } else { Expr::All(tests) }, Type::Truth)
            }
            Form::Not => (Expr::Not(Box::new(self.typed(&parts[0], Type::Truth)?)), Type::Truth),
            Form::And => (Expr::All(self.all_typed(parts, Type::Truth)?), Type::Truth),
            Form::Or => (Expr::Any(self.all_typed(parts, Type::Truth)?), Type::Truth),
        })
    }

    fn number(&self, digits: &str, span: Range<usize>) -> Result<Number, Mistake> {
        let points = digits.matches('.').count();
        if points > 1 || !self.has_reals && has_thousands_marks(digits.as_bytes(), b'.') {
            return Err(MistakeKind::ThousandsMarks { plain: digits.replace('.', "") }.at(span));
        }
        let (mantissa, exponent) = digits.split_once('e').unwrap_or((digits, "0"));
        let value = || {
            let (real, exponent) =
                (read::real(mantissa).ok()?, Number::Whole(read::integer(exponent).ok()?));
            let scale = Number::from(10i64).apply(Operator::Power, &exponent).ok()?;
            Number::decimal(real.digits, real.decimals).apply(Operator::Multiply, &scale).ok()
        };
        value().ok_or(MistakeKind::NumberTooLarge.at(span))
    }

    fn link(&mut self, link: Link, left: &Term, right: &Term) -> Result<Expr, Mistake> {
        let is_long_text = |term: &&Term| matches!(&term.form, Form::Text(text) if text.len() > 1);
        let whole = [left, right].into_iter().chain(&right.parts).any(|term| is_long_text(&term));
        let (value, kind) = self.with_whole_words(whole, |this| this.resolve(left))?;
        Ok(match (link, &right.form) {
            (Link::In, Form::Text(class)) => {
                let class = char_class(class)
                    .ok_or(MistakeKind::EmptyCharacterRange.at(right.span.clone()))?;
                Expr::InClass(
                    Box::new(self.with_whole_words(false, |this| this.typed(left, Type::Text))?),
                    class,
                )
            }
            (Link::In, _) => Expr::InSet(Box::new(value), self.all_typed(&right.parts, kind)?),
            (Link::Divides, _) => Expr::Divides(Box::new([
                self.typed(left, Type::Number)?,
                self.typed(right, Type::Number)?,
            ])),
            (Link::Compare(comparison), _) => value.compared(
                comparison,
                self.with_whole_words(whole, |this| this.typed(right, kind))?,
            ),
        })
    }

    fn with_whole_words<T>(&mut self, whole: bool, resolve: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.wants_whole_words, whole);
        let resolved = resolve(self);
        self.wants_whole_words = before;
        resolved
    }

    fn name(&mut self, name: &str, term: &Term) -> Resolved {
        let mistake = |kind: MistakeKind| Err(kind.at(term.span.clone()));
        let id = match self.names.get(name) {
            None => return mistake(MistakeKind::UnknownName { suggestion: self.suggestion(name) }),
            Some(&Meaning::Var(id)) => id,
            Some(_) if !term.parts.is_empty() => {
                return mistake(MistakeKind::TooManySubscripts { most: 0 });
            }
            Some(&Meaning::Row(repeat)) => return Ok((Expr::Row(repeat), Type::Number)),
            Some(&Meaning::Index(index)) => return Ok((Expr::Index(index), Type::Number)),
        };
        let mut subscripts = self.all_typed(&term.parts, Type::Number)?;
        let var = &self.format[id];
        let has_letters = matches!(var.kind, Kind::Word | Kind::Line);
        let most = var.scope.len() + usize::from(has_letters);
        if subscripts.len() > most {
            return mistake(MistakeKind::TooManySubscripts { most });
        }
        let picks_letter =
            has_letters && (subscripts.len() == most || !var.is_array && !self.wants_whole_words);
        let character = subscripts.pop_if(|_| picks_letter).map(Box::new);
        if var.is_array
            && subscripts.is_empty()
            && let Meaning::Index(implicit) = self.names[IMPLICIT]
        {
            subscripts.push(Expr::Index(implicit));
        }
        let kind = if var.kind.is_text() { Type::Text } else { Type::Number };
        Ok((Expr::Ref(Ref { var: id, subscripts, character }), kind))
    }

    fn suggestion(&self, name: &str) -> Option<String> {
        let known = || self.format.vars.iter().map(|var| var.name.as_str());
        // `a_i` and `ai` are how a pasted statement has `a[i]`.
        let as_element =
            self.format.vars.iter().filter(|var| !var.scope.is_empty()).find_map(|var| {
                let subscript = name.strip_prefix(&var.name)?.trim_start_matches('_');
                (subscript.len() == 1).then(|| format!("{}[{subscript}]", var.name))
            });
        as_element.or_else(|| closest(name, known()))
    }

    fn call(&mut self, term: &Term) -> Resolved {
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
        let (terms, outside, first_own) =
            (&term.parts[usize::from(has_nodes)..], self.names.clone(), self.format.index_count);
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
            let depth = |binder: &Binder| match binder {
                Binder::Loop(repeat) => Some(self.format[*repeat].path.len()),
                Binder::Index { .. } => None,
            };
            let innermost = (0..outer.len())
                .filter(|&at| depth(&outer[at]).is_some())
                .max_by_key(|&at| depth(&outer[at]));
            binders.push(
                outer.remove(innermost.ok_or(MistakeKind::NotRepeated.at(term.span.clone()))?),
            );
        }
        let mut outer: Vec<Expr> = outer.iter().map(binders::variable).collect();
        let inside = arguments.iter().flat_map(Expr::descendants);
        outer.extend(
            inside
                .filter(|part| matches!(part, Expr::Index(index) if index.0 < first_own))
                .cloned(),
        );
        let id = self.format.aggregate_count;
        self.format.aggregate_count += 1;
        let result = if matches!(kind, A::Property(_)) { Type::Truth } else { Type::Number };
        Ok((
            Expr::Aggregate(Box::new(Aggregate { id, kind, arguments, nodes, binders, outer })),
            result,
        ))
    }
}

/// What a call means, and how it is written.
fn callee(call: &Term) -> Result<(&'static str, Callee), Mistake> {
    let name = if let Form::Call(name) = &call.form { name.as_str() } else { "" };
    let mut namesakes = CALLEES.iter().filter(|(known, ..)| *known == name).peekable();
    let Some(&&(_, usage, ..)) = namesakes.peek() else {
        let suggestion = closest(name, function_names());
        return Err(MistakeKind::UnknownFunction { suggestion }
            .at(call.span.start..call.span.start + name.len()));
    };
    let fitting = namesakes.find(|(_, _, arguments, _)| arguments.contains(&call.parts.len()));
    fitting
        .map(|&(.., callee)| (usage, callee))
        .ok_or(MistakeKind::WrongArguments { usage }.at(call.span.clone()))
}

/// A chain once for each way to pick from its commas; any other term as it is.
pub(super) fn multiplied_out(term: &Term) -> Result<Vec<Term>, Mistake> {
    let mut singles = vec![term.clone()];
    let is_chain = matches!(term.form, Form::Chain(_));
    for (at, each) in
        term.parts.iter().enumerate().filter(|(_, part)| is_chain && part.form == Form::Each)
    {
        // In `1 <= a <= 9, 0 <= b <= 9`, a constant is listed where only names make sense.
        let is_inner = at > 0 && at + 1 < term.parts.len();
        if is_inner && each.parts.iter().any(|member| member.names().next().is_none()) {
            return Err(MistakeKind::CommaForAnd.at(each.span.clone()));
        }
        if singles.len() * each.parts.len() > MOST_COMBINATIONS {
            return Err(MistakeKind::TooIntricate.at(term.span.clone()));
        }
        let with = |single: &Term, member: &Term| {
            let mut single = single.clone();
            single.parts[at] = member.clone();
            single
        };
        singles = singles
            .iter()
            .flat_map(|single| each.parts.iter().map(move |member| with(single, member)))
            .collect();
    }
    Ok(singles)
}

fn folded(
    left: Expr,
    operator: Operator,
    right: Expr,
    span: Range<usize>,
) -> Result<Expr, Mistake> {
    let (Expr::Number(a), Expr::Number(b)) = (&left, &right) else {
        return Ok(left.arithmetic(operator, right));
    };
    a.apply(operator, b).map(Expr::Number).map_err(|error| match error {
        ArithmeticError::Undefined => MistakeKind::Undefined.at(span),
        ArithmeticError::TooLarge => MistakeKind::NumberTooLarge.at(span),
    })
}

fn char_class(mut letters: &[char]) -> Option<CharClass> {
    let mut ranges = Vec::new();
    while let [first, '-', last, rest @ ..] | [first @ last, rest @ ..] = letters {
        ranges.push(*first..=*last);
        letters = rest;
    }
    (!ranges.is_empty() && ranges.iter().all(|range| !range.is_empty()))
        .then_some(CharClass(ranges))
}
