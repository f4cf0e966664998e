//! Composes the rules: finds what each category can match at a place, once, and remembers it.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use foldhash::HashMap;

use super::lexicon::Tag;
use super::meaning::{Category, Cue, Meaning, Variant};
use super::pattern::{Opening, Pattern, Piece};
use super::rule::{Compiled, Parts};
use super::rules::of_category;
use super::token::Token;

/// Brackets and phrases nest no deeper in a real statement.
const MOST_DEPTH: usize = 40;

/// What a rule made of the tokens from some place up to `end`.
#[derive(Debug)]
pub(super) struct Found {
    pub(super) end: usize,
    cost: u32,
    pub(super) meaning: Meaning,
}

/// How far a pattern has got.
#[derive(Clone)]
struct Progress {
    at: usize,
    cost: u32,
    parts: Vec<Rc<Found>>,
}

/// One for each end, the furthest first.
type Matches = Rc<[Rc<Found>]>;

pub(super) struct Chart<'a> {
    pub(super) tokens: &'a [Token],
    known: RefCell<HashMap<(Category, usize), Matches>>,
    depth: RefCell<usize>,
}

impl<'a> Chart<'a> {
    pub(super) fn new(tokens: &'a [Token]) -> Self {
        Self { tokens, known: RefCell::default(), depth: RefCell::default() }
    }

    /// Each meaning that starts at `at`, with its end, the longest first.
    pub(super) fn all<T: Variant>(&self, category: Category, at: usize) -> Vec<(T, usize)> {
        let found = self.matches(category, at);
        found.iter().filter_map(|one| Some((T::of(&one.meaning)?.clone(), one.end))).collect()
    }

    pub(super) fn longest<T: Variant>(&self, category: Category, at: usize) -> Option<(T, usize)> {
        let found = self.matches(category, at);
        found.iter().find_map(|one| Some((T::of(&one.meaning)?.clone(), one.end)))
    }

    /// The longest meanings from left to right, with what matches nothing left out.
    pub(super) fn scan<T: Variant>(&self, category: Category) -> Vec<(T, Range<usize>)> {
        let mut found = Vec::new();
        let mut at = 0;
        while at < self.tokens.len() {
            let next = self.longest(category, at).map(|(meaning, end)| (meaning, at..end));
            at = next.as_ref().map_or(0, |(_, span)| span.end).max(at + 1);
            found.extend(next);
        }
        found
    }

    /// Every cue in the tokens, overlapping or not, with its place.
    pub(super) fn cues(&self) -> Vec<(Cue, Range<usize>)> {
        let from =
            |at| self.all(Category::Cue, at).into_iter().map(move |(cue, end)| (cue, at..end));
        (0..self.tokens.len()).flat_map(from).collect()
    }

    fn matches(&self, category: Category, at: usize) -> Matches {
        if let Some(known) = self.known.borrow().get(&(category, at)) {
            return known.clone();
        }
        if at >= self.tokens.len() || *self.depth.borrow() > MOST_DEPTH {
            return Rc::new([]);
        }
        *self.depth.borrow_mut() += 1;
        let rules =
            of_category(category).iter().filter(|rule| rule.opening.admits(&self.tokens[at]));
        let mut found: Vec<_> = rules.flat_map(|rule| self.applied(rule, at)).collect();
        *self.depth.borrow_mut() -= 1;
        // Of two readings of the same words the cheaper stays, or else that of the earlier rule.
        found.sort_by_key(|one| (std::cmp::Reverse(one.end), one.cost));
        // Cues and questions are no readings: one phrase may be several.
        let keeps_all =
            matches!(category, Category::Cue | Category::Question | Category::Permission);
        found.dedup_by(|later, kept| later.end == kept.end && !keeps_all);
        let found: Matches = found.into_iter().map(Rc::new).collect();
        self.known.borrow_mut().insert((category, at), found.clone());
        found
    }

    pub(super) fn applied(&self, rule: &Compiled, at: usize) -> Vec<Found> {
        let ends =
            self.sequence(&rule.pattern, vec![Progress { at, cost: rule.cost, parts: vec![] }]);
        let made = |Progress { at: end, cost, parts }: Progress| {
            let meanings = parts.iter().map(|part| &part.meaning).collect();
            let meaning = (rule.make)(&Parts { tokens: &self.tokens[at..end], meanings })?;
            Some(Found { end, cost, meaning })
        };
        ends.into_iter().filter(|end| end.at > at).filter_map(made).collect()
    }

    fn sequence(&self, pieces: &[Piece], mut ways: Vec<Progress>) -> Vec<Progress> {
        for piece in pieces {
            if ways.is_empty() {
                break;
            }
            ways = self.advanced(piece, ways);
        }
        ways
    }

    fn advanced(&self, piece: &Piece, mut ways: Vec<Progress>) -> Vec<Progress> {
        let tokens = self.tokens;
        match piece {
            Piece::Token { test, is_kept } => ways.retain_mut(|way| {
                let Some(token) = tokens.get(way.at).filter(|token| test.accepts(token)) else {
                    return false;
                };
                way.at += 1;
                let kept = || Found { end: way.at, cost: 0, meaning: token.clone().into() };
                way.parts.extend(is_kept.then(kept).map(Rc::new));
                true
            }),
            Piece::Category(category) => {
                for way in std::mem::take(&mut ways) {
                    ways.extend(self.matches(*category, way.at).iter().map(|found| Progress {
                        at: found.end,
                        cost: way.cost + found.cost,
                        parts: way.parts.iter().chain([found]).cloned().collect(),
                    }));
                }
            }
            Piece::Either(choices) => {
                let from = |(opening, choice): &(Opening, Pattern)| {
                    let may_match =
                        |way: &&Progress| tokens.get(way.at).is_none_or(|it| opening.admits(it));
                    self.sequence(choice, ways.iter().filter(may_match).cloned().collect())
                };
                ways = choices.iter().flat_map(from).collect();
            }
            Piece::Repeat { piece, least, most } => {
                let mut latest = if *least == 0 { ways.clone() } else { std::mem::take(&mut ways) };
                for _ in 0..*most {
                    latest = self.advanced(piece, latest);
                    if latest.is_empty() {
                        break;
                    }
                    ways.extend(latest.iter().cloned());
                }
            }
            Piece::Ahead { piece, is_wanted } => {
                ways.retain(|way| self.advanced(piece, vec![way.clone()]).is_empty() != *is_wanted);
            }
            Piece::Behind { test, is_wanted } => ways.retain(|way| {
                tokens[..way.at].last().is_some_and(|last| test.accepts(last)) == *is_wanted
            }),
            Piece::Touch => ways.retain(|way| {
                tokens[..way.at].last().zip(tokens.get(way.at)).is_some_and(|(a, b)| a.touches(b))
            }),
            Piece::End => ways.retain(|way| {
                tokens.get(way.at).is_none_or(|it| it.is(Tag::Stop) || it.key == ";")
            }),
        }
        ways.sort_by_key(|way| (way.at, way.cost));
        ways.dedup_by_key(|way| way.at);
        ways
    }
}
