//! Parses expressions as they are written, before their names mean anything.

use std::ops::Range;

use super::lexer::Lexeme;
use super::mistakes::{Expected, Mistake, MistakeKind};
use super::tokens::{Commas, Tokens};
use crate::format::expression::Comparison;
use crate::format::number::Operator;

/// Bounds the recursion of everything that walks an expression.
const MOST_HEIGHT: usize = 100;

#[derive(Debug, Clone)]
pub(super) struct Term {
    pub(super) form: Form,
    /// Its operands, arguments, subscripts or members.
    pub(super) parts: Vec<Term>,
    pub(super) span: Range<usize>,
    height: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Form {
    Number(String),
    Text(Vec<char>),
    Name(String),
    Call(String),
    Set,
    Negate,
    Arithmetic(Operator),
    /// `a, b`: each of them.
    Each,
    /// One link between each part and the next.
    Chain(Vec<Link>),
    Not,
    And,
    Or,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Link {
    Compare(Comparison),
    In,
    Divides,
}

pub(super) const LINKS: [(&str, Link); 8] = [
    ("<", Link::Compare(Comparison::Less)),
    ("<=", Link::Compare(Comparison::AtMost)),
    ("==", Link::Compare(Comparison::Equal)),
    ("!=", Link::Compare(Comparison::Unequal)),
    (">=", Link::Compare(Comparison::AtLeast)),
    (">", Link::Compare(Comparison::Greater)),
    ("in", Link::In),
    ("divides", Link::Divides),
];

type Parsed = Result<Term, Mistake>;

impl Tokens<'_> {
    fn build(&self, form: Form, parts: Vec<Term>, start: usize) -> Parsed {
        let height = 1 + parts.iter().map(|part| part.height).max().unwrap_or(0);
        let span = self.since(start);
        if height > MOST_HEIGHT {
            Err(MistakeKind::TooIntricate.at(span))
        } else {
            Ok(Term { form, parts, span, height })
        }
    }

    pub(super) fn term(&mut self) -> Parsed {
        self.joined("or", Form::Or, |this| this.joined("and", Form::And, Self::negation))
    }

    fn joined(
        &mut self,
        symbol: &'static str,
        form: Form,
        part: fn(&mut Self) -> Parsed,
    ) -> Parsed {
        let mut parts = vec![part(self)?];
        while self.take(symbol) {
            parts.push(part(self)?);
        }
        let start = parts[0].span.start;
        if parts.len() == 1 { Ok(parts.remove(0)) } else { self.build(form, parts, start) }
    }

    fn negation(&mut self) -> Parsed {
        let start = self.span().start;
        if self.take("not") {
            let inner = self.nested(Self::negation)?;
            return self.build(Form::Not, vec![inner], start);
        }
        let mut parts = vec![self.each()?];
        let mut links = Vec::new();
        while let Some(link) = self.take_one_of(&LINKS) {
            links.push(link);
            parts.push(if link == Link::In { self.set()? } else { self.each()? });
        }
        if links.is_empty() {
            Ok(parts.remove(0))
        } else {
            self.build(Form::Chain(links), parts, start)
        }
    }

    fn set(&mut self) -> Parsed {
        let start = self.span().start;
        match self.peek() {
            Lexeme::Text(_) => self.atom(),
            Lexeme::Symbol("{") => {
                let members = self.list("}")?;
                self.build(Form::Set, members, start)
            }
            _ => Err(self.expected(Expected::Set)),
        }
    }

    fn each(&mut self) -> Parsed {
        match self.commas() {
            Commas::Separate => self.sum(),
            Commas::MeanEach => self.joined(",", Form::Each, Self::sum),
        }
    }

    pub(super) fn sum(&mut self) -> Parsed {
        use Operator::*;
        self.operations(&[("+", Add), ("-", Subtract)], |this| {
            this.operations(&[("*", Multiply), ("/", Divide), ("%", Remainder)], Self::signed)
        })
    }

    fn operations(
        &mut self,
        operators: &[(&'static str, Operator)],
        operand: fn(&mut Self) -> Parsed,
    ) -> Parsed {
        let start = self.span().start;
        let mut left = operand(self)?;
        while let Some(operator) = self.take_one_of(operators) {
            let right = operand(self)?;
            left = self.build(Form::Arithmetic(operator), vec![left, right], start)?;
        }
        Ok(left)
    }

    fn signed(&mut self) -> Parsed {
        let start = self.span().start;
        if self.take("-") {
            let inner = self.nested(Self::signed)?;
            return self.build(Form::Negate, vec![inner], start);
        }
        self.take("+");
        let base = self.atom()?;
        if !self.take("^") {
            return Ok(base);
        }
        // `10^{18}` is how LaTeX has it.
        let exponent = match self.peek() {
            Lexeme::Symbol("{") => self.enclosed("}", Commas::MeanEach, Self::sum)?,
            _ => self.nested(Self::signed)?,
        };
        self.build(Form::Arithmetic(Operator::Power), vec![base, exponent], start)
    }

    fn list(&mut self, closing: &'static str) -> Result<Vec<Term>, Mistake> {
        self.enclosed(closing, Commas::Separate, |this| {
            let mut members = vec![this.term()?];
            while this.take(",") {
                members.push(this.term()?);
            }
            Ok(members)
        })
    }

    fn atom(&mut self) -> Parsed {
        let start = self.span().start;
        let (form, parts) = match self.peek().clone() {
            Lexeme::Symbol("(") => return self.enclosed(")", Commas::MeanEach, Self::term),
            Lexeme::Number(digits) => {
                self.refuse_grouped_digits(&digits)?;
                self.advance();
                (Form::Number(digits), vec![])
            }
            Lexeme::Text(text) => {
                self.advance();
                (Form::Text(text), vec![])
            }
            Lexeme::Name(name) => {
                self.advance();
                let mut subscripts = Vec::new();
                while *self.peek() == Lexeme::Symbol("[") {
                    subscripts.extend(self.list("]")?);
                }
                match self.peek() {
                    Lexeme::Symbol("(") if subscripts.is_empty() => {
                        (Form::Call(name), self.list(")")?)
                    }
                    _ => (Form::Name(name), subscripts),
                }
            }
            _ => return Err(self.expected(Expected::Value)),
        };
        self.build(form, parts, start)
    }
}

impl Term {
    /// Itself and everything inside it.
    pub(super) fn descendants(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.parts.iter().flat_map(Self::descendants)).collect()
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.descendants().into_iter().filter_map(|term| match &term.form {
            Form::Name(name) => Some(name.as_str()),
            _ => None,
        })
    }
}
