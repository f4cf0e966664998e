//! Finds the values that one segment of the input section announces.
//!
//! "două numere naturale n și k" announces two values and then names them; "n numere" is an array.
//! After "reprezentând" and its like, the words only describe what was announced.

mod names;

use std::ops::Range;

use super::reading::ROW;
use super::segments::Segment;
use super::sketch::Field;
use crate::format::Kind;
use crate::statement::reader::engine::Chart;
use crate::statement::reader::formula::Term;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Announcement, Category, Cue, Whereabouts};
use crate::statement::reader::passage::Passage;
use crate::statement::reader::tagging::Compared;
use crate::statement::reader::token::Token;

/// A field that a segment announces.
#[derive(Debug, Clone)]
pub(super) struct Mention {
    pub(super) field: Field,
    pub(super) standing: Standing,
}

/// How surely a mention is of a value in the input.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Standing {
    Announced,
    /// A short word that nothing introduces or bounds, which may be a slip: "ia r" for "iar".
    Bare,
    /// It stands among describing words, so it may not be in the input at all.
    Doubtful,
    /// "Cele m lasere" on m lines: a row may be one value, or be described next.
    Heading,
}

/// "n perechi": the mentions from `first` on come `count` times.
#[derive(Debug)]
pub(super) struct Recurrence {
    pub(super) first: usize,
    pub(super) count: Term,
}

#[derive(Debug, Default)]
pub(super) struct Content {
    pub(super) mentions: Vec<Mention>,
    pub(super) group: Option<Recurrence>,
}

/// The names that the segments so far have given.
#[derive(Default)]
pub(super) struct Declared {
    /// Those of single integers, which can be counts.
    pub(super) counts: Vec<String>,
    pub(super) taken: Vec<String>,
}

struct Collector<'a> {
    chart: Chart<'a>,
    passage: &'a Passage,
    compared: &'a Compared,
    declared: &'a mut Declared,
    content: Content,
    /// How many lines the segment has, if it says.
    rows: Option<&'a Term>,
    is_one_line: bool,
    is_describing: bool,
    /// Where the segment's own words start.
    start: usize,
    /// Where the current phrase started.
    phrase: usize,
}

pub(super) fn read(
    passage: &Passage,
    segment: &Segment,
    compared: &Compared,
    declared: &mut Declared,
) -> Content {
    let span = segment.content.clone();
    let chart = Chart::new(&passage.tokens[..span.end]);
    let content = Content::default();
    let mut collector = Collector {
        chart,
        passage,
        compared,
        declared,
        content,
        rows: if let Whereabouts::Rows(rows) = &segment.place { Some(rows) } else { None },
        is_one_line: matches!(segment.place, Whereabouts::Line(_)),
        is_describing: false,
        start: span.start,
        phrase: span.start,
    };
    let mut at = span.start;
    while at < span.end {
        at = collector.step(at).max(at + 1);
    }
    share_out_topics(&mut collector.content.mentions, passage, span);
    collector.content
}

/// A field's topic runs up to the next phrase, and the first from the start of the segment.
fn share_out_topics(mentions: &mut [Mention], passage: &Passage, span: Range<usize>) {
    let phrases: Vec<usize> = mentions.iter().map(|mention| mention.field.topic.start).collect();
    for Mention { field, .. } in mentions {
        let own = field.topic.start;
        let end = phrases.iter().copied().find(|&start| start > own).unwrap_or(span.end);
        let is_alone = phrases.iter().filter(|&&start| start == own).count() == 1;
        let is_usual_name = ["c", "p", "cer"].contains(&field.name.to_lowercase().as_str());

        field.is_task = field.count.is_none()
            && (is_alone || is_usual_name)
            && passage.has(&passage.tokens[own.min(end)..end], &Cue::TaskChoice);
        field.topic = if own == phrases[0] { span.start } else { own.min(end) }..end;
    }
}

/// Whether the name or the count of `field` may still follow.
fn is_blank(field: &Field) -> bool {
    !field.is_named && field.count.is_none()
}

impl Collector<'_> {
    /// Whether the token before `at` is one of `keys`.
    fn follows(&self, at: usize, keys: &[&str]) -> bool {
        self.chart.tokens[..at].last().is_some_and(|last| keys.contains(&&*last.key))
    }

    /// Reads what starts at `at`, and returns where that ends.
    fn step(&mut self, at: usize) -> usize {
        let token = &self.chart.tokens[at];
        let has_content = !self.content.mentions.is_empty();
        if token.is(Tag::Stop) {
            self.is_describing |= has_content;
            return at + 1;
        }
        if let [Mention { standing: Standing::Heading, .. }] = self.content.mentions[..]
            && self.passage.find(&self.chart.tokens[at..], &Cue::RowContents) == Some(0)
        {
            self.content.mentions.clear();
            self.is_describing = false;
            return at + 1;
        }
        // "Descriind un arc prin extremitatea a…" comes to its values only now.
        if !has_content && ["prin", "forma"].contains(&&*token.key) {
            self.is_describing = false;
        }
        if token.key == "(" {
            return self.bracket(at);
        }
        let is_joined = self.follows(at, &["si", "respectiv", "precum"])
            || self.follows(at, &["de"]) && self.follows(at - 1, &["spatiu"]);
        // "Cel mult 100 de numere" is a limit, and counts nothing.
        let is_limit = self.follows(at, &["mult", "maxim", "maximum", "putin", "^"]);
        let may_announce =
            !is_limit && (!self.is_describing || !has_content || is_joined && !self.awaits_names());
        for (announcement, end) in self.chart.all(Category::Announcement, at) {
            match announcement {
                Announcement::Describing => {
                    self.is_describing |= has_content
                        || !["care", "ce", "cor"].iter().any(|it| token.key.starts_with(it));
                    return at + 1;
                }
                Announcement::Nothing => return end,
                _ if (may_announce || self.is_counted_by_last(&announcement))
                    && self.announce(announcement, at).is_some() =>
                {
                    return end;
                }
                _ => {}
            }
        }
        self.names(at).unwrap_or(at + 1)
    }

    /// As in "primul număr reprezintă numărul p de cărți, iar următoarele p numere…" of a row.
    fn is_counted_by_last(&self, announcement: &Announcement) -> bool {
        let Announcement::Array { count, kind: Some(_) } = announcement else { return false };
        let last = self.content.mentions.last().filter(|_| self.rows.is_some());
        last.is_some_and(|it| count.as_name() == Some(&it.field.name))
    }

    /// Brackets are skipped, unless they hold names or say "(linia și coloana)".
    fn bracket(&mut self, at: usize) -> usize {
        let rest = &self.chart.tokens[at..];
        let length =
            rest.iter().position(|token| token.key == ")" || token.is(Tag::Stop)).unwrap_or(0);
        if self.passage.find(&rest[..length], &Cue::Cell) == Some(1)
            && self.content.mentions.is_empty()
        {
            self.push_blanks(2, Kind::Integer);
        }
        if let Some((Kind::Real, _)) = self.chart.longest(Category::Noun, at + 1) {
            let (phrase, is_of_all) = (self.phrase, rest[1].is(Tag::Plural));
            let own: Vec<_> = self.fields().rev().filter(|it| it.topic.start == phrase).collect();
            // Of three values or more, it may be said of only some.
            let count = if is_of_all { 2 * usize::from(own.len() <= 2) } else { 1 };
            own.into_iter().take(count).for_each(|it| it.kind = Kind::Real);
        }
        let names = self.chart.longest::<Vec<Token>>(Category::Names, at + 1);
        let names = names.filter(|_| {
            self.chart.all::<Announcement>(Category::Announcement, at).is_empty()
                || self.awaits_names()
        });
        let is_counted = at > 2 && self.chart.tokens[at - 3].key == "numarul";
        if !is_counted && names.is_some_and(|(_, end)| end == at + length) {
            at + 1
        } else {
            at + length
        }
    }

    fn fields(&mut self) -> impl DoubleEndedIterator<Item = &mut Field> {
        self.content.mentions.iter_mut().map(|mention| &mut mention.field)
    }

    fn awaits_names(&self) -> bool {
        self.content.mentions.iter().filter(|mention| is_blank(&mention.field)).count() > 1
    }

    /// Whether each mention so far is a bare "numărul de…".
    fn has_only_counts(&self) -> bool {
        let is_count = |Mention { field, .. }: &Mention| {
            matches!(&self.chart.tokens[field.topic.start..], [number, of, ..] if number.key == "numarul" && of.key == "de")
                && is_blank(field)
        };
        !self.is_describing && self.content.mentions.iter().all(is_count)
    }

    fn push(&mut self, field: Field) {
        let is_doubtful = self.is_describing && !self.content.mentions.is_empty();
        let standing = if is_doubtful { Standing::Doubtful } else { Standing::Announced };
        let field = Field { topic: self.phrase..self.phrase, ..field };
        self.content.mentions.push(Mention { field, standing });
    }

    fn push_blanks(&mut self, count: usize, kind: Kind) {
        (0..count).for_each(|_| self.push(Field::unnamed(kind, 0..0)));
    }

    /// `count` in the spelling of the values read so far; `None` if it names another.
    fn known(&self, count: &Term) -> Option<Term> {
        count.mapped(&mut |leaf| {
            let Some(name) = leaf.as_name() else { return Some(leaf.clone()) };
            let counts = || self.declared.counts.iter();
            let in_other_case =
                || counts().find(|known| known.eq_ignore_ascii_case(name) && name != "a");
            counts()
                .find(|known| *known == name)
                .or_else(in_other_case)
                .map(|known| Term::name(known))
                .or_else(|| {
                    (name == ROW && self.rows.is_some() && count != leaf).then(|| leaf.clone())
                })
        })
    }

    fn announce(&mut self, announcement: Announcement, at: usize) -> Option<()> {
        match announcement {
            Announcement::Rows { count, width, kind } if self.content.group.is_none() => {
                let first = self.content.mentions.len();
                self.content.group = Some(Recurrence { first, count: self.known(&count)? });
                self.phrase = at;
                self.push_blanks(width, kind);
            }
            Announcement::Array { count, kind } => {
                let count = Some(self.known(&count)?);
                // "un șir de n litere" has been announced as one value already.
                self.content.mentions.pop_if(|Mention { field, .. }| {
                    is_blank(field) && field.kind != Kind::Integer && at <= field.topic.start + 4
                });
                // What is said of "n, respectiv m numere" is said of both.
                let before = &self.chart.tokens[at.saturating_sub(2)..at];
                let is_second =
                    before.iter().any(|it| it.key == "respectiv") && at <= self.phrase + 4;
                self.phrase = if is_second { self.phrase } else { at };
                let is_heading = kind.is_none()
                    && count.as_ref() == self.rows
                    && self.follows(at, &["cele", "cei"]);
                self.push(Field { count, ..Field::unnamed(kind.unwrap_or(Kind::Integer), 0..0) });
                // As in "șirul crescător v cu n elemente".
                if let [lead @ .., name, _] = &self.chart.tokens[self.start.min(at)..at]
                    && lead.iter().rev().take(3).any(|it| it.is(Tag::List))
                    && name.is(Tag::Name)
                    && self.follows(at, &["cu", "de"])
                {
                    self.name_list(name);
                }
                if let ([only], true) = (&mut self.content.mentions[..], is_heading) {
                    only.standing = Standing::Heading;
                }
            }
            Announcement::Several { count, kind } if self.is_restatement(at, count, kind) => {
                if kind == Kind::Real && self.content.mentions.len() == count {
                    self.fields().for_each(|field| field.kind = kind);
                }
            }
            Announcement::Several { count, kind } => {
                self.phrase = at;
                self.push_blanks(count, kind);
            }
            Announcement::Trait if !self.content.mentions.is_empty() && !self.is_describing => {
                (self.phrase, self.is_describing) = (at, true);
                self.push_blanks(1, Kind::Integer);
            }
            Announcement::AnotherCount if self.has_only_counts() => {
                self.phrase = at;
                self.push_blanks(1, Kind::Integer);
            }
            Announcement::TheOne(kind)
                if self.content.mentions.is_empty()
                    || kind != Kind::Integer
                        && !self.is_describing
                        && self.follows(at, &["si"]) =>
            {
                self.phrase = at;
                self.push_blanks(1, kind);
            }
            _ => return None,
        }
        Some(())
    }

    /// "două valori: un număr n și un număr k" announces them twice.
    fn is_restatement(&self, at: usize, count: usize, kind: Kind) -> bool {
        let Content { mentions, group } = &self.content;
        let Some(last) = mentions.last() else { return false };
        let at = at - usize::from(self.follows(at, &["cele"]));
        let is_joined = self.follows(at, &["si", ",", "respectiv", "de"]);
        let is_another_kind =
            last.field.kind != kind && self.follows(at, &["si"]) && !last.field.is_number();
        let goes_on = |word: &Token| word.is(Tag::Name) || word.key == "si";
        let is_gloss = kind == Kind::Real
            && self.follows(at, &[","])
            && mentions.len() == count
            && count > 1
            && !self.chart.tokens[at..].iter().take(4).any(goes_on);
        if is_another_kind
            || is_joined && kind != Kind::Integer && last.field.is_number() && !is_gloss
        {
            return false;
        }
        let is_the_group =
            group.as_ref().is_some_and(|group| mentions.len() == group.first + count);
        let follows_its_names = mentions.len() == count
            && (!is_joined || count > 1)
            && mentions.iter().all(|mention| mention.field.is_named);
        is_the_group
            || follows_its_names
            || self.awaits_names()
            || is_blank(&last.field) && !is_joined
    }
}
