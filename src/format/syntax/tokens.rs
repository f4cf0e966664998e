//! Steps through the tokens of a format, and keeps track of the brackets that are open.

use std::ops::Range;

use super::lexer::{self, Lexeme};
use super::mistakes::{Expected, Mistake, MistakeKind};
use crate::format::{MOST_FORMAT_BYTES, MOST_NESTING};

/// What commas do between the innermost brackets.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Commas {
    /// As in `1 <= n, q`.
    MeanEach,
    /// As in a call or a set.
    Separate,
}

pub(super) struct Tokens<'a> {
    pub(super) source: &'a str,
    tokens: Vec<(Lexeme, Range<usize>)>,
    next: usize,
    nesting: usize,
    commas: Commas,
}

impl<'a> Tokens<'a> {
    pub(super) fn of(source: &'a str) -> Result<Self, Mistake> {
        if source.len() > MOST_FORMAT_BYTES {
            return Err(MistakeKind::TooLong.at(0..0));
        }
        let tokens = lexer::split(source)?;
        Ok(Self { source, tokens, next: 0, nesting: 0, commas: Commas::MeanEach })
    }

    pub(super) fn commas(&self) -> Commas {
        self.commas
    }

    pub(super) fn peek(&self) -> &Lexeme {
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
        let is_next = matches!(self.peek(), Lexeme::Name(name) if name == word);
        self.next += usize::from(is_next);
        is_next
    }

    /// Whether the next token is `word`, alone on its line.
    pub(super) fn is_at_heading(&self, word: &str) -> bool {
        matches!(self.peek(), Lexeme::Name(name) if name == word)
            && self.tokens[..self.next].last().is_some_and(|(it, _)| *it == Lexeme::LineEnd)
            && matches!(self.tokens[self.next + 1].0, Lexeme::LineEnd | Lexeme::End)
    }

    pub(super) fn contains(&self, symbol: &'static str) -> bool {
        self.tokens.iter().any(|(token, _)| *token == Lexeme::Symbol(symbol))
    }

    /// Takes `symbol` even if it stands on a later line.
    pub(super) fn take_after_line_ends(&mut self, symbol: &'static str) -> bool {
        let before = self.next;
        self.skip_line_ends();
        let is_taken = self.take(symbol);
        if !is_taken {
            self.next = before;
        }
        is_taken
    }

    pub(super) fn skip_line_ends(&mut self) {
        while *self.peek() == Lexeme::LineEnd {
            self.advance();
        }
    }

    pub(super) fn take_one_of<T: Copy>(&mut self, choices: &[(&'static str, T)]) -> Option<T> {
        let (_, meaning) =
            choices.iter().find(|(symbol, _)| *self.peek() == Lexeme::Symbol(symbol))?;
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
        let (Lexeme::Name(name), span) = self.tokens[self.next].clone() else {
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

    /// Parses what stands between the opening bracket that comes next and `closing`.
    pub(super) fn enclosed<T>(
        &mut self,
        closing: &'static str,
        commas: Commas,
        parse: impl FnOnce(&mut Self) -> Result<T, Mistake>,
    ) -> Result<T, Mistake> {
        self.advance();
        let outside = std::mem::replace(&mut self.commas, commas);
        let inside = self.nested(parse)?;
        self.commas = outside;
        self.expect(closing).map(|()| inside)
    }

    /// Refuses `100 000` and `100,000` at the current token, whose digits are `first`.
    pub(super) fn refuse_grouped_digits(&self, first: &str) -> Result<(), Mistake> {
        let mut plain = first.to_owned();
        let mut span = self.span();
        let mut next = self.next + 1;
        loop {
            let comma =
                self.commas == Commas::MeanEach && self.tokens[next].0 == Lexeme::Symbol(",");
            next += usize::from(comma);
            match &self.tokens[next] {
                (Lexeme::Number(group), at)
                    if group.len() == 3 && (!comma || at.start == span.end + 1) =>
                {
                    plain += group;
                    span.end = at.end;
                    next += 1;
                }
                _ if plain == first => return Ok(()),
                _ => return Err(MistakeKind::ThousandsMarks { plain }.at(span)),
            }
        }
    }
}
