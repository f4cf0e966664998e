//! Parses the layout: everything before `where`.

use std::collections::HashMap;
use std::ops::Range;

use super::binders;
use super::lexer::{Lexeme, PRESUME};
use super::mistakes::{Expected, Mistake, MistakeKind, Type, closest};
use super::resolve::{Meaning, Resolver};
use super::terms::{LINKS, Term};
use super::tokens::Tokens;
use crate::format::expression::{Binder, Expr, LoopId, VarId};
use crate::format::layout::{Kind, LayoutItem, Loop, Repetition, Var};
use crate::format::{Format, MOST_NESTING};

const KINDS: [(&str, Kind); 5] = [
    ("int", Kind::Integer),
    ("real", Kind::Real),
    ("word", Kind::Word),
    ("char", Kind::Char),
    ("line", Kind::Line),
];

/// With `ends_at_presume`, that word alone on a line is a heading and not a value.
pub(super) fn parse(tokens: &mut Tokens, ends_at_presume: bool) -> Result<Format, Mistake> {
    let mut layout = Declarations { ends_at_presume, ..Declarations::default() };
    layout.format.items = layout.lines(tokens)?;
    if !tokens.take("where") && *tokens.peek() != Lexeme::End && !tokens.is_at_heading(PRESUME) {
        return Err(tokens.expected(Expected::Name));
    }
    if layout.format.vars.is_empty() {
        return Err(MistakeKind::NoLayout.at(0..0));
    }
    Ok(layout.format)
}

/// One side of an `if`.
#[derive(Clone, Copy, PartialEq)]
struct Branch {
    /// Where the `if` starts in the source.
    start: usize,
    holds: bool,
}

#[derive(Default)]
struct Declarations {
    format: Format,
    scope: Vec<LoopId>,
    branches: Vec<Branch>,
    guards: Vec<Expr>,
    declared: Vec<(VarId, Vec<Branch>)>,
    /// The names given by `repeat n as i`.
    counters: Vec<(String, LoopId)>,
    /// A loop to the end of the file has been passed.
    file_ended: bool,
    ends_at_presume: bool,
}

impl Declarations {
    fn lines(&mut self, tokens: &mut Tokens) -> Result<Vec<LayoutItem>, Mistake> {
        let mut items = Vec::new();
        loop {
            let continues_line =
                items.last().is_some_and(|last| !matches!(last, LayoutItem::EndLine));
            match tokens.peek() {
                Lexeme::End | Lexeme::Symbol("}" | "where") | Lexeme::LineEnd => {
                    items.extend(continues_line.then_some(LayoutItem::EndLine));
                    if *tokens.peek() != Lexeme::LineEnd {
                        return Ok(items);
                    }
                    tokens.advance();
                }
                _ if self.ends_at_presume && tokens.is_at_heading(PRESUME) => return Ok(items),
                Lexeme::Symbol(",") if continues_line => tokens.advance(),
                Lexeme::Number(_) => return Err(MistakeKind::MissingWhere.at(tokens.span())),
                Lexeme::Symbol(symbol)
                    if *symbol == "(" || LINKS.iter().any(|(link, _)| link == symbol) =>
                {
                    return Err(MistakeKind::MissingWhere.at(tokens.span()));
                }
                _ if self.file_ended => return Err(MistakeKind::AfterEndOfFile.at(tokens.span())),
                Lexeme::Symbol("repeat") => items.extend(self.repeat(tokens)?),
                Lexeme::Symbol("if") => items.push(self.condition(tokens, continues_line)?),
                _ => items.push(self.declaration(tokens)?),
            }
        }
    }

    fn condition(
        &mut self,
        tokens: &mut Tokens,
        continues_line: bool,
    ) -> Result<LayoutItem, Mistake> {
        let start = tokens.span().start;
        tokens.advance();
        let condition = self.expression(&tokens.term()?, Type::Truth)?;
        let mut sides = [vec![], vec![]];
        let mut ended = false;
        for (items, holds) in sides.iter_mut().zip([true, false]) {
            if !holds && !tokens.take_after_line_ends("else") {
                break;
            }
            self.branches.push(Branch { start, holds });
            self.guards.push(if holds {
                condition.clone()
            } else {
                Expr::Not(Box::new(condition.clone()))
            });
            *items = match tokens.peek() {
                // A chain of `else if` is as deep as it is long, for whatever walks it.
                Lexeme::Symbol("if") if !holds => {
                    vec![tokens.nested(|tokens| self.condition(tokens, continues_line))?]
                }
                _ => tokens.block(|tokens| self.lines(tokens))?,
            };
            items.pop_if(|last| continues_line && matches!(last, LayoutItem::EndLine));
            self.branches.pop();
            self.guards.pop();
            ended |= std::mem::take(&mut self.file_ended);
        }
        self.file_ended = ended;
        let [then, otherwise] = sides;
        Ok(LayoutItem::If { condition, then, otherwise })
    }

    fn repeat(&mut self, tokens: &mut Tokens) -> Result<Vec<LayoutItem>, Mistake> {
        let start = tokens.span().start;
        tokens.advance();
        let mut is_inline = tokens.take_word("inline");
        let mut extent = match tokens.peek() {
            Lexeme::Symbol("{" | "until") | Lexeme::LineEnd => open_extent(tokens)?,
            _ => Repetition::Count(self.expression(&tokens.sum()?, Type::Number)?),
        };
        let head = tokens.since(start);
        let counter = tokens.take_word("as").then(|| tokens.name()).transpose()?;
        is_inline |= tokens.take_word("inline");
        let id = self.open_loop(is_inline, tokens, &head)?;
        self.counters.extend(counter.map(|(name, _)| (name, id)));
        let mut body = tokens.block(|tokens| self.lines(tokens))?;
        self.counters.retain(|&(_, counted)| counted != id);
        if matches!(extent, Repetition::EndOfFile) {
            extent = open_extent(tokens)?;
        }
        body.retain(|item| !is_inline || !matches!(item, LayoutItem::EndLine));
        let repeat = self.close_loop(extent, body, head)?;
        Ok(if is_inline {
            vec![repeat]
        } else {
            vec![LayoutItem::EndLine, repeat, LayoutItem::EndLine]
        })
    }

    /// `x`, `a[n]`, `a[n][m]` or `a[] until 0`, with its type before or after the `until`.
    fn declaration(&mut self, tokens: &mut Tokens) -> Result<LayoutItem, Mistake> {
        let (name, span) = tokens.name()?;
        let mut extents = Vec::new();
        while tokens.take("[") {
            extents.push(match tokens.peek() {
                Lexeme::Symbol("]") => Repetition::EndOfFile,
                _ => Repetition::Count(self.expression(&tokens.sum()?, Type::Number)?),
            });
            tokens.expect("]")?;
        }
        let head = tokens.since(span.start);
        let mut kind = kind(tokens)?;
        if let Some(last @ Repetition::EndOfFile) = extents.last_mut() {
            *last = open_extent(tokens)?;
            kind = kind.or(self::kind(tokens)?);
        }
        let kind = kind.unwrap_or(Kind::Integer);
        let rank = extents.len();
        for dimension in 1..=rank {
            self.open_loop(dimension == rank && kind != Kind::Line, tokens, &head)?;
        }
        let mut item = LayoutItem::Value(self.declare(name, kind, rank > 0, span)?);
        for (inner, extent) in extents.into_iter().rev().enumerate() {
            let ends_line = (inner > 0 || kind == Kind::Line).then_some(LayoutItem::EndLine);
            let body = [item].into_iter().chain(ends_line).collect();
            item = self.close_loop(extent, body, head.clone())?;
        }
        Ok(item)
    }

    fn next_slot(&mut self) -> usize {
        let width = match self.scope.last() {
            Some(repeat) => &mut self.format.loops[repeat.0].width,
            None => &mut self.format.width,
        };
        *width += 1;
        *width - 1
    }

    fn open_loop(
        &mut self,
        is_inline: bool,
        tokens: &Tokens,
        head: &Range<usize>,
    ) -> Result<LoopId, Mistake> {
        if self.scope.len() > MOST_NESTING {
            return Err(MistakeKind::TooDeep.at(head.clone()));
        }
        let id = LoopId(self.format.loops.len());
        let slot = self.next_slot();
        self.scope.push(id);
        self.format.loops.push(Loop {
            path: self.scope.clone(),
            slot,
            width: 0,
            extent: Repetition::EndOfFile,
            body: vec![],
            is_inline,
            guards: self.guards.clone(),
            text: tokens.source[head.clone()].to_owned(),
        });
        Ok(id)
    }

    fn close_loop(
        &mut self,
        extent: Repetition,
        body: Vec<LayoutItem>,
        head: Range<usize>,
    ) -> Result<LayoutItem, Mistake> {
        let id = self.scope.pop().expect("a loop is open");
        let repeat = &mut self.format.loops[id.0];
        if repeat.width == 0 {
            return Err(MistakeKind::EmptyRepeat.at(head));
        }
        self.file_ended = matches!(extent, Repetition::EndOfFile);
        if self.file_ended && !self.scope.is_empty() {
            return Err(MistakeKind::AfterEndOfFile.at(head));
        }
        (repeat.extent, repeat.body) = (extent, body);
        Ok(LayoutItem::Loop(id))
    }

    /// Whether `branches` and the current ones are never both taken.
    fn excludes(&self, branches: &[Branch]) -> bool {
        branches.iter().any(|&side| self.branches.contains(&Branch { holds: !side.holds, ..side }))
    }

    fn declare(
        &mut self,
        name: String,
        kind: Kind,
        is_array: bool,
        span: Range<usize>,
    ) -> Result<VarId, Mistake> {
        let namesakes: Vec<_> =
            self.declared.iter().filter(|(id, _)| self.format[*id].name == name).collect();
        if namesakes.iter().any(|(_, branches)| !self.excludes(branches)) {
            return Err(MistakeKind::DeclaredTwice.at(span));
        }
        let is_twin =
            |id: &VarId| self.format[*id].scope == self.scope && self.format[*id].kind == kind;
        let id = match namesakes.iter().map(|(id, _)| *id).find(is_twin) {
            Some(twin) => {
                self.format.vars[twin.0].guards.retain(|guard| self.guards.contains(guard));
                twin
            }
            None => {
                let slot = self.next_slot();
                self.format.vars.push(Var {
                    name,
                    kind,
                    scope: self.scope.clone(),
                    slot,
                    is_array,
                    guards: self.guards.clone(),
                    may_be_empty: false,
                });
                VarId(self.format.vars.len() - 1)
            }
        };
        self.declared.push((id, self.branches.clone()));
        Ok(id)
    }

    /// A count or a condition: it has one value here, from what was read before.
    fn expression(&mut self, term: &Term, expected: Type) -> Result<Expr, Mistake> {
        let visible = self.declared.iter().filter(|(_, branches)| !self.excludes(branches));
        let vars = visible.map(|&(id, _)| (self.format[id].name.clone(), Meaning::Var(id)));
        let counters = self.counters.iter().map(|(name, id)| (name.clone(), Meaning::Row(*id)));
        let names: HashMap<_, _> = vars.chain(counters).collect();
        let mut resolver = Resolver::new(&mut self.format, names, &[term]);
        let expr = resolver.typed(term, expected)?;
        let is_current =
            |binder: &Binder| matches!(binder, Binder::Loop(id) if self.scope.contains(id));
        if !binders::of(&self.format, &[&expr]).iter().all(is_current) {
            return Err(MistakeKind::NotOneValue.at(term.span.clone()));
        }
        Ok(expr)
    }
}

fn kind(tokens: &mut Tokens) -> Result<Option<Kind>, Mistake> {
    if !tokens.take(":") {
        return Ok(None);
    }
    let (name, span) = tokens.name()?;
    let kind = KINDS.iter().find(|(known, _)| *known == name).map(|&(_, kind)| Some(kind));
    kind.ok_or_else(|| {
        let suggestion = match name.as_str() {
            "string" | "str" | "text" => Some("word".to_owned()),
            "double" | "float" => Some("real".to_owned()),
            "integer" | "long" => Some("int".to_owned()),
            _ => closest(&name, KINDS.map(|(known, _)| known)),
        };
        MistakeKind::UnknownType { suggestion }.at(span)
    })
}

/// The extent of a loop without a count: `until` and its words, or else the end of the file.
fn open_extent(tokens: &mut Tokens) -> Result<Repetition, Mistake> {
    if !tokens.take("until") {
        return Ok(Repetition::EndOfFile);
    }
    let mut end = Vec::new();
    loop {
        let sign = if tokens.take("-") { "-" } else { "" };
        match tokens.peek() {
            Lexeme::Number(digits) => end.push(format!("{sign}{digits}")),
            Lexeme::Text(text) if text.iter().any(|letter| !letter.is_whitespace()) => {
                end.extend(String::from_iter(text).split_whitespace().map(str::to_owned));
            }
            _ if end.is_empty() || !sign.is_empty() => return Err(tokens.expected(Expected::Value)),
            _ => return Ok(Repetition::Until(end)),
        }
        tokens.advance();
    }
}
