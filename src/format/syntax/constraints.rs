//! Parses what follows `where` and `presume`, and multiplies its commas out into clauses.

use std::collections::HashMap;

use super::binders;
use super::commas::{MOST_COMBINATIONS, multiplied_out};
use super::lexer::{Lexeme, PRESUME};
use super::mistakes::{Expected, Mistake, MistakeKind, Type};
use super::resolve::{Meaning, Resolver};
use super::terms::Term;
use super::tokens::Tokens;
use crate::format::Format;
use crate::format::expression::{Comparison, Constraint, Expr, Function, Requirement, VarId};
use crate::text::Position;

/// Where constraints were written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Provenance {
    /// In the format's own file, so they have line numbers.
    File,
    Added,
}

pub(super) fn parse(
    tokens: &mut Tokens,
    format: &mut Format,
    origin: Provenance,
) -> Result<(), Mistake> {
    Constraints { format, guards: vec![], origin }.lines(tokens)?;
    if *tokens.peek() != Lexeme::End {
        return Err(tokens.expected(Expected::Value));
    }
    // A presumption only narrows what is valid, so it has no say in how lines are read.
    let is_known = |at: usize| !format.constraints[at].is_presumed;
    let mut atoms = format.atoms();
    atoms.retain(|atom| atom.constraint.is_none_or(is_known));
    for var in atoms.iter().filter_map(|atom| allowed_empty(&atom.test)) {
        format.vars[var.0].may_be_empty = true;
    }
    Ok(())
}

/// The `s` of `0 <= len(s)`.
fn allowed_empty(test: &Expr) -> Option<VarId> {
    let Expr::Compare(comparison, pair) = test else { return None };
    match (comparison, &**pair) {
        (Comparison::AtMost, [Expr::Number(least), Expr::Call(Function::Length, text)])
        | (Comparison::AtLeast, [Expr::Call(Function::Length, text), Expr::Number(least)])
            if least.is_zero() =>
        {
            Some(text[0].as_ref()?.var)
        }
        _ => None,
    }
}

struct Constraints<'a> {
    format: &'a mut Format,
    /// The conditions of the `if`s around, and whether each must hold or fail.
    guards: Vec<(Term, bool)>,
    origin: Provenance,
}

impl Constraints<'_> {
    fn lines(&mut self, tokens: &mut Tokens) -> Result<(), Mistake> {
        loop {
            tokens.skip_line_ends();
            match tokens.peek() {
                Lexeme::End | Lexeme::Symbol("}") => return Ok(()),
                Lexeme::Symbol("if") => self.condition(tokens)?,
                _ if self.is_at_presume(tokens) => {
                    tokens.advance();
                    self.format.has_presume = true;
                }
                _ => self.constraint(tokens)?,
            }
        }
    }

    fn is_at_presume(&self, tokens: &Tokens) -> bool {
        self.origin == Provenance::File && self.guards.is_empty() && tokens.is_at_heading(PRESUME)
    }

    fn condition(&mut self, tokens: &mut Tokens) -> Result<(), Mistake> {
        tokens.advance();
        let condition = tokens.term()?;
        self.guards.push((condition.clone(), true));
        tokens.block(|tokens| self.lines(tokens))?;
        self.guards.pop();
        if tokens.take_after_line_ends("else") {
            self.guards.push((condition, false));
            match tokens.peek() {
                Lexeme::Symbol("if") => tokens.nested(|tokens| self.condition(tokens))?,
                _ => tokens.block(|tokens| self.lines(tokens))?,
            }
            self.guards.pop();
        }
        Ok(())
    }

    fn constraint(&mut self, tokens: &mut Tokens) -> Result<(), Mistake> {
        let start = tokens.span().start;
        let is_spaced = tokens.source[tokens.span().end..].starts_with(char::is_whitespace);
        if *tokens.peek() == Lexeme::Symbol("-") && is_spaced {
            return Err(MistakeKind::LeadingDash.at(tokens.span()));
        }
        let term = tokens.term()?;
        match tokens.peek() {
            Lexeme::LineEnd | Lexeme::End | Lexeme::Symbol("}") => {}
            Lexeme::Symbol(",") => return Err(MistakeKind::CommaForAnd.at(tokens.span())),
            _ => return Err(tokens.expected(Expected::LineEnd)),
        }
        let before = &tokens.source.as_bytes()[..start];
        let line = (self.origin == Provenance::File).then(|| Position::START.after(before).line);
        let text = tokens.source[tokens.since(start)].to_owned();
        let is_presumed = self.origin == Provenance::File && self.format.has_presume;
        self.format.constraints.push(Constraint { text, line, is_presumed });
        multiplied_out(&term)?.iter().try_for_each(|single| self.clauses(single, &term))
    }

    /// One clause for each way to pick among the declarations of its names.
    fn clauses(&mut self, test: &Term, whole: &Term) -> Result<(), Mistake> {
        let guards = self.guards.clone();
        let terms: Vec<&Term> = guards.iter().map(|(guard, _)| guard).chain([whole]).collect();
        let readings = self.readings(test)?;
        // A name that is a word in one branch and a number in another fits only some readings.
        let (clauses, mistakes): (Vec<_>, Vec<_>) = (readings.into_iter())
            .map(|names| clause(Resolver::new(self.format, names, &terms), &guards, test))
            .partition(Result::is_ok);
        if clauses.is_empty() {
            return mistakes.into_iter().try_for_each(|mistake| mistake.map(drop));
        }
        // Of such a name, `x in "0-9"` is about the word alone.
        let tests_digits = |clause: &Requirement| {
            let parts = clause.guards.iter().chain([&clause.test]).flat_map(Expr::descendants);
            parts.into_iter().any(|part| self.format.is_digit_test(part))
        };
        let (on_digits, others): (Vec<_>, Vec<_>) =
            clauses.into_iter().flatten().partition(tests_digits);
        self.format.clauses.extend(if others.is_empty() { on_digits } else { others });
        Ok(())
    }

    /// Every way to give each name in `test` and its guards one of its declarations.
    fn readings(&self, test: &Term) -> Result<Vec<HashMap<String, Meaning>>, Mistake> {
        let guards = self.guards.iter().map(|(guard, _)| guard);
        let used: Vec<&str> = guards.chain([test]).flat_map(Term::names).collect();
        let mut readings = vec![HashMap::new()];
        for id in self.format.var_ids() {
            let name = &self.format[id].name;
            match readings[0].get(name).copied() {
                None => {
                    for reading in &mut readings {
                        reading.insert(name.clone(), Meaning::Var(id));
                    }
                }
                Some(first) if used.contains(&name.as_str()) => {
                    let mut others = readings.clone();
                    others.retain(|other| other[name] == first);
                    for other in &mut others {
                        other.insert(name.clone(), Meaning::Var(id));
                    }
                    readings.extend(others);
                }
                Some(_) => {}
            }
            if readings.len() > MOST_COMBINATIONS {
                return Err(MistakeKind::TooIntricate.at(test.span.clone()));
            }
        }
        Ok(readings)
    }
}

fn clause(
    mut resolver: Resolver,
    guards: &[(Term, bool)],
    test: &Term,
) -> Result<Requirement, Mistake> {
    let guard = |(guard, holds): &(Term, bool)| {
        let guard = resolver.typed(guard, Type::Truth)?;
        Ok(if *holds { guard } else { Expr::Not(Box::new(guard)) })
    };
    let guards = guards.iter().map(guard).collect::<Result<Vec<_>, _>>()?;
    let test = resolver.typed(test, Type::Truth)?;
    let format = resolver.format;
    let binders = binders::of(format, &guards.iter().chain([&test]).collect::<Vec<_>>());
    Ok(Requirement { binders, guards, test, constraint: format.constraints.len() - 1 })
}
