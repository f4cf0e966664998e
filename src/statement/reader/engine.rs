//! Composes the rules: finds what each category can match at a place, once, and remembers it.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use foldhash::HashMap;
use smallvec::{SmallVec, smallvec};

use super::lexicon::Tag;
use super::meaning::{Category, Cue, Meaning, Variant};
use super::pattern::Piece;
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
    parts: SmallVec<[Rc<Found>; 2]>,
}

/// Most patterns fail within a word or two, and should not allocate before they do.
type Ways = SmallVec<[Progress; 1]>;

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
        let mut found = Vec::new();
        for rule in of_category(category).iter().filter(|it| it.opening.admits(&self.tokens[at])) {
            found.append(&mut self.applied(rule, at));
        }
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
        let mut ends: Ways = smallvec![Progress { at, cost: rule.cost, parts: smallvec![] }];
        self.follow(&rule.pattern, &mut ends);
        let made = |&Progress { at: end, cost, ref parts }: &Progress| {
            let meanings = parts.iter().map(|part| &part.meaning).collect();
            let meaning = (rule.make)(&Parts { tokens: &self.tokens[at..end], meanings })?;
            Some(Found { end, cost, meaning })
        };
        ends.iter().filter(|end| end.at > at).filter_map(made).collect()
    }

    fn follow(&self, pieces: &[Piece], ways: &mut Ways) {
        for piece in pieces {
            if ways.is_empty() {
                break;
            }
            self.advance(piece, ways);
        }
    }

    fn advance(&self, piece: &Piece, ways: &mut Ways) {
        let tokens = self.tokens;
        match piece {
            Piece::Token { test, is_kept } => ways.retain(|way| {
                let Some(token) = tokens.get(way.at).filter(|token| test.accepts(token)) else {
                    return false;
                };
                way.at += 1;
                if *is_kept {
                    let meaning = token.clone().into();
                    way.parts.push(Rc::new(Found { end: way.at, cost: 0, meaning }));
                }
                true
            }),
            Piece::Category(category) => {
                for way in &std::mem::take(ways) {
                    for found in self.matches(*category, way.at).iter() {
                        let mut parts = way.parts.clone();
                        parts.push(found.clone());
                        ways.push(Progress { at: found.end, cost: way.cost + found.cost, parts });
                    }
                }
            }
            Piece::Either(choices) => {
                let before = std::mem::take(ways);
                for (opening, choice) in choices {
                    let may_match =
                        |way: &&Progress| tokens.get(way.at).is_none_or(|it| opening.admits(it));
                    if before.iter().any(|way| may_match(&way)) {
                        let mut after = before.iter().filter(may_match).cloned().collect();
                        self.follow(choice, &mut after);
                        ways.append(&mut after);
                    }
                }
            }
            Piece::Repeat { piece, least, most } => {
                let mut latest = if *least == 0 { ways.clone() } else { std::mem::take(ways) };
                for _ in 0..*most {
                    self.advance(piece, &mut latest);
                    if latest.is_empty() {
                        break;
                    }
                    ways.extend(latest.iter().cloned());
                }
            }
            Piece::Ahead { piece, is_wanted } => ways.retain(|way| {
                let mut ahead: Ways = smallvec![Progress { parts: smallvec![], ..*way }];
                self.advance(piece, &mut ahead);
                ahead.is_empty() != *is_wanted
            }),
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
        if ways.len() > 1 {
            ways.sort_by_key(|way| (way.at, way.cost));
            ways.dedup_by_key(|way| way.at);
        }
    }
}
