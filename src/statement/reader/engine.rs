//! Composes the rules: finds what each category can match at a place, once, and remembers it.

use std::borrow::Cow;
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
/// A sentence has fewer tokens. In a whole section, looking ahead would cost more than it saves.
const LONGEST_LOOK: usize = 80;

/// What a rule made of the tokens from some place up to `end`.
#[derive(Debug)]
pub(super) struct Found {
    pub(super) end: usize,
    cost: u32,
    pub(super) meaning: Meaning,
}

/// How far a pattern has got.
#[derive(Clone, Copy)]
struct Progress {
    at: usize,
    cost: u32,
    /// The place in the chart's `trail` of the latest part that it kept.
    last: Option<u32>,
}

/// What a pattern hands to its rule. A token is copied only if the whole pattern matches.
enum Part {
    Token(usize),
    Found(Rc<Found>),
}

/// Most patterns fail within a word or two, and should not allocate before they do.
type Ways = SmallVec<[Progress; 4]>;

/// One for each end, the furthest first.
type Matches = Rc<[Rc<Found>]>;

pub(super) struct Chart<'a> {
    pub(super) tokens: &'a [Token],
    known: RefCell<HashMap<(Category, usize), Matches>>,
    depth: RefCell<usize>,
    /// The parts of the patterns under way, each with the place of the one before it.
    trail: RefCell<Vec<(Part, Option<u32>)>>,
    nothing: Matches,
}

impl<'a> Chart<'a> {
    pub(super) fn new(tokens: &'a [Token]) -> Self {
        Self {
            tokens,
            known: RefCell::default(),
            depth: RefCell::default(),
            trail: RefCell::default(),
            nothing: Rc::new([]),
        }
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
            return self.nothing.clone();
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
        let found: Matches = if found.is_empty() {
            self.nothing.clone()
        } else {
            found.into_iter().map(Rc::new).collect()
        };
        self.known.borrow_mut().insert((category, at), found.clone());
        found
    }

    pub(super) fn applied(&self, rule: &Compiled, at: usize) -> Vec<Found> {
        let start = self.trail.borrow().len();
        let mut ends: Ways = smallvec![Progress { at, cost: rule.cost, last: None }];
        self.follow(&rule.pattern, &mut ends);
        let found = ends
            .iter()
            .filter(|end| end.at > at)
            .filter_map(|end| self.made(rule, at, end))
            .collect();
        self.trail.borrow_mut().truncate(start);
        found
    }

    fn made(&self, rule: &Compiled, start: usize, end: &Progress) -> Option<Found> {
        let trail = self.trail.borrow();
        let places = std::iter::successors(end.last, |&place| trail[place as usize].1);
        let kept: SmallVec<[Cow<Meaning>; 4]> = places
            .map(|place| match &trail[place as usize].0 {
                Part::Token(at) => Cow::Owned(self.tokens[*at].clone().into()),
                Part::Found(found) => Cow::Borrowed(&found.meaning),
            })
            .collect();
        let meanings = kept.iter().rev().map(AsRef::as_ref).collect();
        let meaning = (rule.make)(&Parts { tokens: &self.tokens[start..end.at], meanings })?;
        Some(Found { end: end.at, cost: end.cost, meaning })
    }

    /// Adds `part` to those that end at `last`, and returns its place.
    fn keep(&self, part: Part, last: Option<u32>) -> Option<u32> {
        let mut trail = self.trail.borrow_mut();
        trail.push((part, last));
        u32::try_from(trail.len() - 1).ok()
    }

    fn follow(&self, pieces: &[Piece], ways: &mut Ways) {
        for (place, piece) in pieces.iter().enumerate() {
            let Some(first) = ways.first() else { break };
            if matches!(piece, Piece::Category(_)) && self.lacks_a_word(&pieces[place..], first.at)
            {
                ways.clear();
                break;
            }
            self.advance(piece, ways);
        }
    }

    /// Whether `pieces` need a word that comes nowhere after `at`. Looking is quicker than parsing up to it.
    fn lacks_a_word(&self, pieces: &[Piece], at: usize) -> bool {
        let rest = &self.tokens[at..];
        let is_missing = |piece: &Piece| matches!(piece, Piece::Token { test, .. } if !rest.iter().any(|token| test.accepts(token)));
        rest.len() <= LONGEST_LOOK && pieces.iter().any(is_missing)
    }

    fn advance(&self, piece: &Piece, ways: &mut Ways) {
        let tokens = self.tokens;
        match piece {
            Piece::Token { test, is_kept } => ways.retain(|way| {
                let is_accepted = tokens.get(way.at).is_some_and(|token| test.accepts(token));
                if is_accepted && *is_kept {
                    way.last = self.keep(Part::Token(way.at), way.last);
                }
                way.at += 1;
                is_accepted
            }),
            Piece::Category(category) => {
                for way in &std::mem::take(ways) {
                    for found in self.matches(*category, way.at).iter() {
                        let last = self.keep(Part::Found(found.clone()), way.last);
                        ways.push(Progress { at: found.end, cost: way.cost + found.cost, last });
                    }
                }
            }
            Piece::Either(choices) => {
                let before = std::mem::take(ways);
                for (opening, choice) in choices {
                    let may_match =
                        |way: &&Progress| tokens.get(way.at).is_none_or(|it| opening.admits(it));
                    if before.iter().any(|way| may_match(&way)) {
                        let mut after = before.iter().filter(may_match).copied().collect();
                        self.follow(choice, &mut after);
                        ways.extend_from_slice(&after);
                    }
                }
            }
            Piece::Repeat { piece, least, most } => {
                let mut latest =
                    if *least == 0 { Ways::from_slice(ways) } else { std::mem::take(ways) };
                for _ in 0..*most {
                    self.advance(piece, &mut latest);
                    if latest.is_empty() {
                        break;
                    }
                    ways.extend_from_slice(&latest);
                }
            }
            Piece::Ahead { piece, is_wanted } => ways.retain(|way| {
                let mut ahead: Ways = smallvec![*way];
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
