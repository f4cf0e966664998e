//! Gives the names in a term their meaning, checks its types, and works out its constants.

mod calls;

use std::collections::HashMap;
use std::ops::Range;

use super::commas::multiplied_out;
use super::functions::is_aggregate;
use super::mistakes::{Mistake, MistakeKind, Type, closest};
use super::terms::{Form, Link, Term};
use crate::format::analysis::patterns::is_whole;
use crate::format::expression::{CharClass, Expr, IndexId, LoopId, Ref, VarId};
use crate::format::layout::Kind;
use crate::format::number::{ArithmeticError, Number, Operator};
use crate::format::{Format, read};
use crate::text::number::has_thousands_marks;

const MOST_STEPS: usize = 100_000;
/// The subscript that a bare array gets. No name in a format can be spelt so.
const IMPLICIT: &str = "";

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Meaning {
    Var(VarId),
    Row(LoopId),
    Index(IndexId),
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
        let is_real = |name: &str| match names.get(name) {
            Some(&Meaning::Var(var)) => format[var].kind == Kind::Real,
            _ => false,
        };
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
                Form::Call(_) if is_aggregate(term) => continue,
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
        let parts = &term.parts;
        let span = term.span.clone();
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
                let left = self.typed(&parts[0], Type::Number)?;
                let right = self.typed(&parts[1], Type::Number)?;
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
            let real = read::real(mantissa).ok()?;
            let exponent = Number::Whole(read::integer(exponent).ok()?);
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
                let is_digits = class.0.iter().all(|it| *it.start() >= '0' && *it.end() <= '9');
                let is_integer = kind == Type::Number && is_whole(self.format, &value);
                let expected = if is_digits && is_integer { Type::Number } else { Type::Text };
                let text = self.with_whole_words(false, |this| this.typed(left, expected))?;
                Expr::InClass(Box::new(text), class)
            }
            (Link::In, _) => Expr::InSet(Box::new(value), self.all_typed(&right.parts, kind)?),
            (Link::Divides, _) => Expr::Divides(Box::new([
                self.typed(left, Type::Number)?,
                self.typed(right, Type::Number)?,
            ])),
            (Link::Compare(comparison), _) => {
                let other = self.with_whole_words(whole, |this| this.typed(right, kind))?;
                value.compared(comparison, other)
            }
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
