//! Chooses, among the readings of the input section, the cheapest that the examples bear out.
//!
//! Readings are added a segment at a time, and one that no example can start with is dropped at
//! once. If none accounts for the whole of the examples, the rest is guessed from their lines.

use std::cmp::Reverse;
use std::collections::BTreeMap;

mod blocks;
mod drafts;
mod guesses;
mod items;
mod joining;
mod lines;
mod mentions;
mod operations;
mod reading;
mod readings;
mod segments;
pub(super) mod sketch;
mod story;
pub(super) mod task;

use super::formula::Term;
use super::lexicon::Tag;
use super::meaning::{Cue, Whereabouts};
use super::passage::Passage;
use super::tagging::Compared;
use super::token::{Token, any};

use crate::format::Format;
use drafts::{Attempt, GUESS, KEPT, Sample, Share, cheapest};
use joining::{Joining, is_counted_in_branch};
use mentions::{Content, Declared};
use operations::Operations;
use reading::Reading;
use segments::{Grain, Segment};
use sketch::{Field, Part};
use story::Story;

const SINGLE_NAMES: &[&str] = &["x", "y", "z", "t", "u", "w", "p", "r"];
const ARRAY_NAMES: &[&str] = &["a", "b", "v", "w"];
const TEXT_NAMES: &[&str] = &["s", "t", "w"];

pub(super) struct Chosen {
    pub(super) parts: Vec<Part>,
    /// The statement's words for what was taken from the examples, or not borne out by them.
    pub(super) doubts: Vec<String>,
    /// Its lines are not those of the examples.
    is_skewed: bool,
}

struct Chooser<'a> {
    section: &'a Passage,
    whole_quote: String,
    examples: Vec<Sample<'a>>,
    compared: &'a Compared,
    /// The names that the statement gives, which no other field may take.
    reserved: Vec<String>,
    is_about_tests: bool,
    /// The section has a single "dacă", so no other shows where its lines end.
    has_one_case: bool,
    /// How many tests a file has, where the statement fixes that.
    fixed_tests: Option<usize>,
    /// The words allow for values that go on over any number of lines.
    may_run_on: bool,
    operations: Option<Operations>,
    story: Story,
}

pub(super) fn choose(
    section: &Passage,
    story: &Passage,
    restrictions: &Passage,
    compared: &Compared,
    examples: &[&str],
    is_pasted: bool,
) -> Option<Chosen> {
    let segments = segments::split(section, Grain::Places);
    let own = Operations::of(&section.tokens, examples);
    let joined = own.as_ref().and_then(|it| it.joined(&segments, &section.tokens));
    let fixed_tests = |cue: &Cue| if let Cue::Tests(count) = cue { Some(*count) } else { None };
    let mut cases = segments.iter().filter_map(|it| it.condition.as_ref());
    let mut chooser = Chooser {
        section,
        whole_quote: section.quote(&section.tokens),
        examples: examples.iter().map(|text| Sample::new(text, is_pasted)).collect(),
        compared,
        reserved: Vec::new(),
        is_about_tests: section.has(&section.tokens, &Cue::ManyTests),
        has_one_case: cases.next().is_some_and(|first| cases.all(|it| it == first)),
        fixed_tests: section.cues().find_map(fixed_tests),
        may_run_on: [Cue::ManyLines, Cue::ToTheEnd, Cue::Limit]
            .iter()
            .any(|it| section.has_cue(it)),
        operations: own.or_else(|| Operations::of(&story.tokens, examples)),
        story: Story::new(story, section, restrictions),
    };
    // Words that look like operations may be about the tasks, and then the examples refuse them.
    let with_operations = joined.and_then(|joined| chooser.choose(&joined));
    let chosen =
        with_operations.filter(|it| it.doubts.is_empty()).or_else(|| chooser.choose(&segments));
    chooser.by_items(&segments, chosen.as_ref()).or(chosen)
}

fn contents(segments: &[Segment], section: &Passage, compared: &Compared) -> Vec<Content> {
    let mut scope = Declared::default();
    let mut shared = 0;
    let mut branch = &None;
    let mut contents = Vec::new();
    for segment @ Segment { condition, .. } in segments {
        // Another branch may use the names of this one again.
        if condition.is_some() && condition != branch {
            scope.taken.truncate(shared);
        }
        contents.push(mentions::read(section, segment, compared, &mut scope));
        branch = condition;
        if condition.is_none() {
            shared = scope.taken.len();
        }
    }
    contents
}

/// The single numbers that `segment` can count by, the latest first.
fn counts(draft: &Attempt, segment: &Segment) -> Vec<Term> {
    match (&segment.condition, draft.parts.last()) {
        (Some(_), Some(Part::If { body, .. })) => {
            [top_counts(body), top_counts(&draft.parts)].concat()
        }
        // "Pe fiecare linie este numărul de note, apoi notele" counts by the row's own value.
        (None, Some(Part::Repeat { body, .. })) if segment.place == Whereabouts::Next => {
            let own = top_counts(body);
            [if own.len() == 1 { own } else { vec![] }, top_counts(&draft.parts)].concat()
        }
        _ => top_counts(&draft.parts),
    }
}

fn top_counts(parts: &[Part]) -> Vec<Term> {
    let fields = parts.iter().flat_map(Part::own_fields);
    let counts = fields.filter(|field| field.is_single_integer() && !field.is_task);
    counts.rev().map(|field| Term::name(&field.name)).collect()
}

impl Chooser<'_> {
    fn choose(&mut self, segments: &[Segment]) -> Option<Chosen> {
        let contents = contents(segments, self.section, self.compared);
        let mentions = contents.iter().flat_map(|content| &content.mentions);
        let names = mentions.map(|mention| mention.field.name.clone());
        self.reserved = names.chain(self.operations.iter().flat_map(Operations::names)).collect();
        let mut drafts = vec![Attempt::default()];
        let mut stalled = drafts.clone();
        for (segment, content) in segments.iter().zip(&contents) {
            drafts = self.read(&drafts, segment, content);
            stalled.extend(drafts.iter().take(3).cloned());
        }
        let mut finished: Vec<Attempt> =
            drafts.iter().flat_map(|draft| self.finished(draft)).collect();
        let is_poor =
            |draft: &Attempt| draft.cost >= 2 * GUESS || draft.cost >= GUESS && draft.is_skewed;
        // Guessing is slow, and a reading by items is of use only if it needs no guess.
        let is_lost = segments.iter().any(|it| it.is_item)
            && finished.iter().all(|it| it.doubts.len() > it.open_widths);
        if finished.iter().all(is_poor) && !self.examples.is_empty() && !is_lost {
            self.guess(stalled, &mut finished);
        }
        self.best(finished)
    }

    /// The cheapest of `drafts`, each with a reading of `segment` that the examples allow.
    fn read(&self, drafts: &[Attempt], segment: &Segment, content: &Content) -> Vec<Attempt> {
        let ways =
            |draft| self.ways(draft, segment, content).into_iter().map(move |way| (draft, way));
        let mut all: Vec<_> = drafts.iter().flat_map(ways).enumerate().collect();
        all.sort_by_key(|(_, (draft, (reading, _)))| draft.best_rank_with(reading));
        let mut tried = BTreeMap::<usize, Attempt>::new();
        let mut floor = 0;
        for (place, (draft, (reading, joining))) in all {
            // Trying a reading is costly, and those that are left can no longer be among the kept.
            let is_dearer = std::mem::replace(&mut floor, draft.best_rank_with(&reading)) < floor;
            let better = tried.values().filter(|it| it.rank() < floor);
            if is_dearer
                && better.clone().count() >= KEPT
                && cheapest(better.cloned().collect()).len() == KEPT
            {
                break;
            }
            tried.extend(
                self.extended(draft, reading, Some(segment), joining).map(|it| (place, it)),
            );
        }
        cheapest(tried.into_values().collect())
    }

    /// Each reading of `segment` after `draft`, in each place where it may go.
    fn ways(
        &self,
        draft: &Attempt,
        segment: &Segment,
        content: &Content,
    ) -> Vec<(Reading, Joining)> {
        let mut all = readings::of_segment(
            segment,
            content,
            self.section,
            &counts(draft, segment),
            &self.story,
        );
        if let Whereabouts::Rows(rows) = &segment.place {
            all.extend(guesses::tagged(rows, &draft.lines_left(&self.examples)));
        }
        // Rows start a line, unless they are in a branch that the example does not take.
        if matches!(segment.place, Whereabouts::Rows(_))
            && segment.condition.is_none()
            && all.len() > KEPT
        {
            let may_follow = self.may_follow(draft);
            all.retain(|reading| reading.cost < GUESS || may_follow(reading));
        }
        if segment.spells_operations {
            // The names in "1 p v sau 2 a b" are no row of four values.
            all.clear();
        }
        if segment.is_item {
            all.retain(|reading| {
                items::fits(reading, &self.section.tokens[segment.content.clone()])
            });
        }
        all.extend(self.as_operations(draft, segment, content));
        let ways = [Joining::After].into_iter().chain(self.other_joining(draft, segment));
        ways.flat_map(|way| all.iter().map(move |reading| (reading.clone(), way))).collect()
    }

    /// "Următoarele q linii conțin operațiile" or "cele q operații", as the statement spells them.
    fn as_operations(&self, draft: &Attempt, segment: &Segment, content: &Content) -> Vec<Reading> {
        let are_announced = segment.spells_operations
            || any(&self.section.tokens[segment.span.clone()], Tag::Operation);
        let Some(operations) = self.operations.as_ref().filter(|_| are_announced) else {
            return vec![];
        };
        let rows = match (&segment.place, content.mentions.first()) {
            (Whereabouts::Rows(rows), _) => vec![rows.clone()],
            (Whereabouts::SomeRows, _) => [counts(draft, segment), vec![Term::OPEN]].concat(),
            (_, first) => Vec::from_iter(first.and_then(|it| it.field.count.clone())),
        };
        let line = Reading { cost: 1, parts: vec![operations.line(&segment.span, content)] };
        let guess = |at| u32::from(at > 0);
        rows.iter()
            .enumerate()
            .map(|(at, it)| line.clone().repeated(it).dearer(guess(at)))
            .collect()
    }

    /// `draft` and then `reading`, which is of `segment` or else a guess.
    fn extended(
        &self,
        draft: &Attempt,
        reading: Reading,
        segment: Option<&Segment>,
        joining: Joining,
    ) -> Option<Attempt> {
        let is_table = reading.is_table() && segment.is_some_and(|it| self.tells_only_of_rows(it));
        let Reading { cost, mut parts } = reading;
        let quote =
            segment.map(|segment| self.section.quote(&self.section.tokens[segment.span.clone()]));
        let leaves_branch = joining == Joining::AfterBranches;
        // Once the branch has ended, the lines after it stay out of it.
        let for_joining =
            u32::from(joining != Joining::After && !(leaves_branch && draft.leaves_branch));
        let mut next = Attempt { cost: draft.cost + cost + for_joining, ..draft.clone() };
        next.leaves_branch |= leaves_branch && !parts.is_empty();
        if cost >= GUESS {
            next.doubts.push(quote.clone().unwrap_or_else(|| self.whole_quote.clone()));
            next.open_widths += usize::from(is_table);
        }
        if leaves_branch && self.has_one_case && is_counted_in_branch(&parts, &draft.parts) {
            return None;
        }
        if segment.is_some_and(|segment| segment.opens_test) {
            next.test_start.get_or_insert(draft.parts.len());
        }
        if parts.is_empty() {
            // A list to the end of the file has taken the line that the words go on to.
            let is_swallowed = sketch::fields(&draft.parts)
                .last()
                .is_some_and(|it| it.field.count == Some(Term::OPEN) && it.field.end.is_none());
            next.cost += if is_swallowed { cost } else { 0 };
            return Some(next);
        }
        self.name_fields(&mut parts, &draft.parts, segment.map(|segment| &segment.place));
        joining.add(&mut next.parts, parts, segment, quote)?;
        next.borne_out(&self.examples, Share::Start)
    }

    /// Whether `segment` has a row for each thing, and no word of names or of different operations.
    fn tells_only_of_rows(&self, segment: &Segment) -> bool {
        let words = &self.section.tokens[segment.content.clone()];
        let is_new_name = |word: &Token| {
            word.is(Tag::Name)
                && !word.is(Tag::Index)
                && self.section.tokens[..segment.content.start].iter().all(|it| it.key != word.key)
        };
        matches!(segment.place, Whereabouts::Rows(_) | Whereabouts::SomeRows)
            && !any(words, Tag::Operation)
            && !words.iter().any(is_new_name)
    }

    fn name_fields(&self, parts: &mut [Part], before: &[Part], place: Option<&Whereabouts>) {
        let mut used: Vec<String> = [before, parts]
            .into_iter()
            .flat_map(sketch::fields)
            .map(|placed| placed.field.name.clone())
            .collect();
        sketch::for_each_field(parts, &mut |field| {
            if field.name.is_empty() {
                field.name = self.free_name(field, &used);
            }
            field.line = if let Some(Whereabouts::Line(line)) = place { *line } else { None };
            used.push(field.name.clone());
        });
    }

    fn free_name(&self, field: &Field, used: &[String]) -> String {
        let letters = match (field.is_number(), &field.count) {
            (false, _) => TEXT_NAMES,
            (true, Some(_)) => ARRAY_NAMES,
            (true, None) => SINGLE_NAMES,
        };
        let endings =
            std::iter::once(String::new()).chain((2..).map(|round: u32| round.to_string()));
        let mut names = endings
            .flat_map(|ending| letters.iter().map(move |letter| format!("{letter}{ending}")));
        let is_free = |name: &String| {
            let would_mislead = field.count.is_none() && self.compared.has(name);
            // A statement's `x` is taken for its `X` too.
            let is_taken =
                used.iter().chain(&self.reserved).any(|it| it.eq_ignore_ascii_case(name));
            !is_taken && !would_mislead
        };
        names.find(is_free).unwrap_or_default()
    }

    fn best(&self, finished: Vec<Attempt>) -> Option<Chosen> {
        // Of two readings that cost the same, the better leaves fewer numbers counting nothing.
        let merit = |draft: &Attempt| (draft.rank(), Reverse(draft.counts_used().len()));
        let mut finished = cheapest(finished);
        finished.sort_by_key(merit);
        let mut best = finished.first()?.clone();
        let may_end_sooner = self.has_one_case
            && !best.leaves_branch
            && finished.iter().any(|other| other.leaves_branch && other.cost <= best.cost + 1);
        finished.retain(|other| !sketch::have_same_shape(&other.parts, &best.parts));
        if best.open_widths == best.doubts.len()
            && best.is_evident()
            && !finished.iter().any(Attempt::is_evident)
        {
            best.doubts.clear();
        }
        let is_plain = best.cost <= 1;
        let has_rival = finished.iter().any(|other| merit(other) == merit(&best));
        let is_contested =
            may_end_sooner || !is_plain && (has_rival || !self.takes_every_branch(&best));
        let relined =
            best.is_skewed.then(|| lines::as_in_examples(&best, &self.examples)).flatten();
        let mut best = relined.unwrap_or(best);
        if is_contested
            || self.examples.is_empty()
            || self.leaves_a_count_idle(&best)
            || best.may_be_out_of_step()
        {
            best.doubts.push(self.whole_quote.clone());
        }
        Some(Chosen { parts: best.parts, doubts: best.doubts, is_skewed: best.is_skewed })
    }

    /// Whether "apoi t liste" came to nothing. It fits an example with one list, and no other input.
    fn leaves_a_count_idle(&self, draft: &Attempt) -> bool {
        let used = draft.counts_used();
        let is_read =
            |name: &str| sketch::fields(&draft.parts).iter().any(|it| it.field.name == name);
        self.section.cues().any(
            |cue| matches!(cue, Cue::SoManyFollow(name) if is_read(name) && !used.contains(name)),
        )
    }

    /// A branch that no example takes is borne out by nothing.
    fn takes_every_branch(&self, draft: &Attempt) -> bool {
        let layout = sketch::text(&draft.parts, false);
        draft.parts.iter().all(|part| {
            let Part::If { condition, .. } = part else { return true };
            Format::parse(&format!("{layout}where\n{condition}"))
                .is_ok_and(|format| self.examples.iter().any(|example| example.fits(&format)))
        })
    }
}
