//! Parses expressions as they are written, before their names mean anything.

use std::ops::Range;

use super::lexer::Token;
use super::{Expected, Mistake, MistakeKind};
use crate::format::MOST_NESTING;
use crate::format::expression::{Comparison, Operator};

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

pub(super) struct Tokens<'a> {
    pub(super) source: &'a str,
    tokens: Vec<(Token, Range<usize>)>,
    next: usize,
    nesting: usize,
    /// Inside a call or a set, a comma separates and does not mean "each of".
    commas_separate: bool,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(source: &'a str, tokens: Vec<(Token, Range<usize>)>) -> Self {
        Self { source, tokens, next: 0, nesting: 0, commas_separate: false }
    }

    pub(super) fn peek(&self) -> &Token {
        &self.tokens[self.next].0
    }

    pub(super) fn span(&self) -> Range<usize> {
        self.tokens[self.next].1.clone()
    }

    /// From `start` to the end of the last token taken.
    pub(super) fn since(&self, start: usize) -> Range<usize> {
        start..self.tokens[self.next.saturating_sub(1)].1.end.max(start)
    }

    pub(super) fn advance(&mut self) {
        self.next = (self.next + 1).min(self.tokens.len() - 1);
    }

    pub(super) fn take(&mut self, symbol: &'static str) -> bool {
        self.take_one_of(&[(symbol, ())]).is_some()
    }

    /// Takes a word that is special only where it stands, and so stays free as a name.
    pub(super) fn take_word(&mut self, word: &str) -> bool {
        let is_next = matches!(self.peek(), Token::Name(name) if name == word);
        self.next += usize::from(is_next);
        is_next
    }

    /// Takes `symbol` even if it stands on a later line.
    pub(super) fn take_after_line_ends(&mut self, symbol: &'static str) -> bool {
        let before = self.next;
        self.skip_line_ends();
        self.take(symbol) || {
            self.next = before;
            false
        }
    }

    pub(super) fn skip_line_ends(&mut self) {
        while *self.peek() == Token::LineEnd {
            self.advance();
        }
    }

    fn take_one_of<T: Copy>(&mut self, choices: &[(&'static str, T)]) -> Option<T> {
        let (_, meaning) =
            choices.iter().find(|(symbol, _)| *self.peek() == Token::Symbol(symbol))?;
        self.advance();
        Some(*meaning)
    }

    pub(super) fn expected(&self, what: Expected) -> Mistake {
        MistakeKind::Expected(what).at(self.span())
    }

    pub(super) fn expect(&mut self, symbol: &'static str) -> Result<(), Mistake> {
        if self.take(symbol) { Ok(()) } else { Err(self.expected(Expected::Symbol(symbol))) }
    }

    pub(super) fn name(&mut self) -> Result<(String, Range<usize>), Mistake> {
        let (Token::Name(name), span) = self.tokens[self.next].clone() else {
            return Err(self.expected(Expected::Name));
        };
        self.advance();
        Ok((name, span))
    }

    /// Runs `parse` one level deeper.
    pub(super) fn nested<T>(
        &mut self,
        parse: impl FnOnce(&mut Self) -> Result<T, Mistake>,
    ) -> Result<T, Mistake> {
        if self.nesting == MOST_NESTING {
            return Err(MistakeKind::TooDeep.at(self.span()));
        }
        self.nesting += 1;
        let parsed = parse(self);
        self.nesting -= 1;
        parsed
    }

    /// Parses `{ … }`, whose opening brace may stand on the next line.
    pub(super) fn block<T>(
        &mut self,
        parse: impl FnOnce(&mut Self) -> Result<T, Mistake>,
    ) -> Result<T, Mistake> {
        let opening = self.span();
        if !self.take_after_line_ends("{") {
            return Err(self.expected(Expected::Symbol("{")));
        }
        let inside = self.nested(parse)?;
        if self.take("}") {
            Ok(inside)
        } else {
            Err(MistakeKind::Expected(Expected::Symbol("}")).at(opening))
        }
    }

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
        let (mut parts, mut links) = (vec![self.each()?], Vec::new());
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
            Token::Text(_) => self.atom(),
            Token::Symbol("{") => {
                let members = self.list("}")?;
                self.build(Form::Set, members, start)
            }
            _ => Err(self.expected(Expected::Set)),
        }
    }

    fn each(&mut self) -> Parsed {
        if self.commas_separate { self.sum() } else { self.joined(",", Form::Each, Self::sum) }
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
            Token::Symbol("{") => self.enclosed("}", false, Self::sum)?,
            _ => self.nested(Self::signed)?,
        };
        self.build(Form::Arithmetic(Operator::Power), vec![base, exponent], start)
    }

    /// Parses what stands between the opening bracket that comes next and `closing`.
    fn enclosed<T>(
        &mut self,
        closing: &'static str,
        commas_separate: bool,
        parse: impl FnOnce(&mut Self) -> Result<T, Mistake>,
    ) -> Result<T, Mistake> {
        self.advance();
        let outside = std::mem::replace(&mut self.commas_separate, commas_separate);
        let inside = self.nested(parse)?;
        self.commas_separate = outside;
        self.expect(closing).map(|()| inside)
    }

    fn list(&mut self, closing: &'static str) -> Result<Vec<Term>, Mistake> {
        self.enclosed(closing, true, |this| {
            let mut members = vec![this.term()?];
            while this.take(",") {
                members.push(this.term()?);
            }
            Ok(members)
        })
    }

    fn atom(&mut self) -> Parsed {
        let (token, span) = self.tokens[self.next].clone();
        let (form, parts) = match token {
            Token::Symbol("(") => return self.enclosed(")", false, Self::term),
            Token::Number(digits) => {
                self.refuse_grouped_digits(&digits)?;
                self.advance();
                (Form::Number(digits), vec![])
            }
            Token::Text(text) => {
                self.advance();
                (Form::Text(text), vec![])
            }
            Token::Name(name) => {
                self.advance();
                let mut subscripts = Vec::new();
                while *self.peek() == Token::Symbol("[") {
                    subscripts.extend(self.list("]")?);
                }
                match self.peek() {
                    Token::Symbol("(") if subscripts.is_empty() => {
                        (Form::Call(name), self.list(")")?)
                    }
                    _ => (Form::Name(name), subscripts),
                }
            }
            _ => return Err(self.expected(Expected::Value)),
        };
        self.build(form, parts, span.start)
    }

    /// Refuses `100 000` and `100,000` at the current token, whose digits are `first`.
    fn refuse_grouped_digits(&self, first: &str) -> Result<(), Mistake> {
        let (mut plain, mut span, mut next) = (first.to_owned(), self.span(), self.next + 1);
        loop {
            let comma = !self.commas_separate && self.tokens[next].0 == Token::Symbol(",");
            next += usize::from(comma);
            match &self.tokens[next] {
                (Token::Number(group), at)
                    if group.len() == 3 && (!comma || at.start == span.end + 1) =>
                {
                    (plain, span, next) = (plain + group, span.start..at.end, next + 1);
                }
                _ if plain == first => return Ok(()),
                _ => return Err(MistakeKind::ThousandsMarks { plain }.at(span)),
            }
        }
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
