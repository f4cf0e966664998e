//! Parses what follows `where`, and multiplies its commas out into clauses.

use std::collections::HashMap;

use super::lexer::Token;
use super::resolve::{self, MOST_COMBINATIONS, Meaning, Resolver};
use super::terms::{Term, Tokens};
use super::{Expected, Mistake, MistakeKind, Type, binders};
use crate::format::Format;
use crate::format::expression::{Clause, Comparison, Constraint, Expr, Function};
use crate::text::Position;

/// `has_lines` says that the source is the format's own file.
pub(super) fn parse(
    tokens: &mut Tokens,
    format: &mut Format,
    has_lines: bool,
) -> Result<(), Mistake> {
    Constraints { format, guards: vec![], has_lines }.lines(tokens)?;
    if *tokens.peek() != Token::End {
        return Err(tokens.expected(Expected::Value));
    }
    for atom in format.atoms() {
        if let Expr::Compare(comparison, pair) = &atom.test
            && let (Comparison::AtMost, [Expr::Number(zero), Expr::Call(Function::Length, text)])
            | (Comparison::AtLeast, [Expr::Call(Function::Length, text), Expr::Number(zero)]) =
                (comparison, &**pair)
            && let (true, Some(line)) = (zero.is_zero(), text[0].as_ref())
        {
            format.vars[line.var.0].may_be_empty = true;
        }
    }
    Ok(())
}

struct Constraints<'a> {
    format: &'a mut Format,
    /// The conditions of the `if`s around, and whether each must hold or fail.
    guards: Vec<(Term, bool)>,
    has_lines: bool,
}

impl Constraints<'_> {
    fn lines(&mut self, tokens: &mut Tokens) -> Result<(), Mistake> {
        loop {
            tokens.skip_line_ends();
            match tokens.peek() {
                Token::End | Token::Symbol("}") => return Ok(()),
                Token::Symbol("if") => self.condition(tokens)?,
                _ => self.constraint(tokens)?,
            }
        }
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
                Token::Symbol("if") => tokens.nested(|tokens| self.condition(tokens))?,
                _ => tokens.block(|tokens| self.lines(tokens))?,
            }
            self.guards.pop();
        }
        Ok(())
    }

    fn constraint(&mut self, tokens: &mut Tokens) -> Result<(), Mistake> {
        let start = tokens.span().start;
        let is_spaced = tokens.source[tokens.span().end..].starts_with(char::is_whitespace);
        if *tokens.peek() == Token::Symbol("-") && is_spaced {
            return Err(MistakeKind::LeadingDash.at(tokens.span()));
        }
        let term = tokens.term()?;
        match tokens.peek() {
            Token::LineEnd | Token::End | Token::Symbol("}") => {}
            Token::Symbol(",") => return Err(MistakeKind::CommaForAnd.at(tokens.span())),
            _ => return Err(tokens.expected(Expected::LineEnd)),
        }
        let line =
            self.has_lines.then(|| Position::START.after(&tokens.source.as_bytes()[..start]).line);
        let text = tokens.source[tokens.since(start)].to_owned();
        self.format.constraints.push(Constraint { text, line });
        resolve::multiplied_out(&term)?.iter().try_for_each(|single| self.clauses(single, &term))
    }

    /// One clause for each way to pick among the declarations of its names.
    fn clauses(&mut self, test: &Term, whole: &Term) -> Result<(), Mistake> {
        let guards = self.guards.clone();
        let terms: Vec<&Term> = guards.iter().map(|(guard, _)| guard).chain([whole]).collect();
        let mut readings = vec![HashMap::new()];
        for id in self.format.var_ids() {
            let name = &self.format[id].name;
            let is_used = || {
                guards
                    .iter()
                    .map(|(guard, _)| guard)
                    .chain([test])
                    .any(|term| term.names().any(|used| used == name))
            };
            if readings[0].contains_key(name) {
                let mut others = if is_used() { readings.clone() } else { vec![] };
                others.retain(|other| other[name] == readings[0][name]);
                others
                    .iter_mut()
                    .for_each(|other| _ = other.insert(name.clone(), Meaning::Var(id)));
                readings.extend(others);
            } else {
                readings
                    .iter_mut()
                    .for_each(|reading| _ = reading.insert(name.clone(), Meaning::Var(id)));
            }
            if readings.len() > MOST_COMBINATIONS {
                return Err(MistakeKind::TooIntricate.at(test.span.clone()));
            }
        }
        // A name that is a word in one branch and a number in another fits only some readings.
        let (clauses, mistakes): (Vec<_>, Vec<_>) = (readings.into_iter())
            .map(|names| clause(Resolver::new(self.format, names, &terms), &guards, test))
            .partition(Result::is_ok);
        if clauses.is_empty() {
            return mistakes.into_iter().try_for_each(|mistake| mistake.map(drop));
        }
        self.format.clauses.extend(clauses.into_iter().flatten());
        Ok(())
    }
}

fn clause(mut resolver: Resolver, guards: &[(Term, bool)], test: &Term) -> Result<Clause, Mistake> {
    let guard = |(guard, holds): &(Term, bool)| {
        let guard = resolver.typed(guard, Type::Truth)?;
        Ok(if *holds { guard } else { Expr::Not(Box::new(guard)) })
    };
    let guards = guards.iter().map(guard).collect::<Result<Vec<_>, _>>()?;
    let test = resolver.typed(test, Type::Truth)?;
    let format = resolver.format;
    let binders = binders::of(format, &guards.iter().chain([&test]).collect::<Vec<_>>());
    Ok(Clause { binders, guards, test, constraint: format.constraints.len() - 1 })
}
