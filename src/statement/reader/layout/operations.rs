//! Operations that a statement spells out by their lines: "1 x y – se adaugă…", "litera Q, urmată de x".

use std::collections::BTreeMap;
use std::ops::Range;

use super::mentions::{Content, Mention, Standing};
use super::segments::Segment;
use super::sketch::{Case, Field, Part};
use crate::format::Kind;
use crate::statement::reader::engine::Chart;
use crate::statement::reader::formula::Term;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Category, Whereabouts};
use crate::statement::reader::token::Token;

pub(super) struct Operations {
    /// The names of each operation's values, by the word that its line starts with.
    names: BTreeMap<String, Vec<String>>,
    /// The tokens from the first spelling to the last.
    span: Range<usize>,
}

/// Words that may spell out an operation's line.
struct Spelling {
    tag: Token,
    names: Vec<String>,
    span: Range<usize>,
    /// How many values follow the tag on each of the examples' lines that start with it.
    widths_seen: Vec<usize>,
}

impl Spelling {
    fn all(section: &[Token], examples: &[&str]) -> Vec<Self> {
        let spelling = |(line, span): (Vec<Token>, Range<usize>)| {
            let (tag, names) = line.split_first()?;
            let lines = examples.iter().flat_map(|example| example.lines());
            let rests = lines.filter_map(|line| {
                let mut words = line.split_whitespace();
                (words.next()? == tag.text).then_some(words.count())
            });
            let names = names.iter().map(|name| name.text.clone()).collect();
            Some(Self { tag: tag.clone(), names, span, widths_seen: rests.collect() })
        };
        Chart::new(section).scan(Category::Operation).into_iter().filter_map(spelling).collect()
    }

    fn is_borne_out(&self) -> bool {
        self.widths_seen.contains(&self.names.len())
    }

    /// A word or a sign may start any explanation, so it takes an example or some names.
    fn is_named_operation(&self, examples: &[&str]) -> bool {
        let word = &self.tag.text;
        let is_seen = examples.iter().any(|it| it.split_whitespace().any(|seen| seen == word));
        let is_code = self.tag.is(Tag::Word) && word.len() > 2
            || word.len() == 1 && word.starts_with(char::is_uppercase);
        !self.tag.is_number() && (is_seen || is_code && !self.names.is_empty())
    }
}

impl Operations {
    /// The operations in `section`, if it numbers several without a gap, or else names several.
    pub(super) fn of(section: &[Token], examples: &[&str]) -> Option<Self> {
        let all = Spelling::all(section, examples);
        let numbered = Self::chosen(all.iter().filter(|it| it.tag.text.parse::<u8>().is_ok()));
        let has_no_gap = |Self { names, .. }: &Self| {
            let first = u8::from(!names.contains_key("0"));
            (first..).take(names.len()).all(|tag| names.contains_key(&tag.to_string()))
        };
        let named = || Self::chosen(all.iter().filter(|it| it.is_named_operation(examples)));
        numbered.filter(has_no_gap).or_else(named)
    }

    /// A number alone may also be that of an item in some other list, so each tag takes the first
    /// of its likeliest spellings.
    fn chosen<'s>(spellings: impl Iterator<Item = &'s Spelling>) -> Option<Self> {
        let merit = |it: &Spelling| (it.is_borne_out(), !it.names.is_empty());
        let mut best = BTreeMap::<String, &Spelling>::new();
        for spelling in spellings {
            let known = best.entry(spelling.tag.text.clone()).or_insert(spelling);
            if merit(spelling) > merit(known) {
                *known = spelling;
            }
        }
        let spans = || best.values().map(|it| &it.span);
        let span = spans().map(|it| it.start).min()?..spans().map(|it| it.end).max()?;
        let is_choice = best.len() > 1 && best.values().any(|it| !it.names.is_empty());
        let names = best.into_iter().map(|(tag, it)| (tag, it.names.clone())).collect();
        is_choice.then_some(Self { names, span })
    }

    pub(super) fn names(&self) -> impl Iterator<Item = String> {
        self.names.values().flatten().cloned()
    }

    /// `segments` of the section that spells them, with all the spellings in the segment of their rows.
    pub(super) fn joined(&self, segments: &[Segment], section: &[Token]) -> Option<Vec<Segment>> {
        let counts_them =
            |[count, things]: &[Token; 2]| count.is(Tag::Name) && things.is(Tag::Operation);
        let holds_rows = |segment: &Segment| {
            segment.span.start <= self.span.start
                && (matches!(segment.place, Whereabouts::Rows(_) | Whereabouts::SomeRows)
                    || section[segment.span.clone()].array_windows().any(counts_them))
        };
        let first = segments.iter().rposition(holds_rows)?;
        let last = segments.iter().rposition(|segment| segment.span.start < self.span.end)?;
        let mut whole = Segment { spells_operations: true, ..segments[first].clone() };
        (whole.span.end, whole.content.end) = (segments[last].span.end, segments[last].span.end);
        Some([&segments[..first], &[whole], &segments[last + 1..]].concat())
    }

    /// One operation's line. Its tag takes the only name in `content` that is left.
    pub(super) fn line(&self, topic: &Range<usize>, content: &Content) -> Part {
        let blank = Field::unnamed(Kind::Integer, topic.clone());
        let named = |name: &String| Field { name: name.clone(), is_named: true, ..blank.clone() };
        let with_values = self.names.iter().filter(|(_, names)| !names.is_empty());
        let cases = with_values.map(|(tag, names)| Case {
            value: Term::word(tag),
            fields: names.iter().map(named).collect(),
        });
        let tags: Vec<Term> = self.names.keys().map(|tag| Term::word(tag)).collect();
        let kind = if tags[0].is_constant() { Kind::Integer } else { Kind::Word };
        let is_left = |Mention { field, standing }: &&Mention| {
            field.is_named
                && *standing == Standing::Announced
                && !self.names.contains_key(&field.name)
                && self.names().all(|name| name != field.name)
        };
        let own = content.mentions.first().filter(is_left);
        let tag = own.map_or(blank.clone(), |mention| named(&mention.field.name));
        Part::Tagged(Field { tags, kind, ..tag }, cases.collect())
    }
}
