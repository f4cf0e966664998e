//! Chooses, among the readings of the input section, the cheapest that the examples bear out.
//!
//! Readings are added a segment at a time, and one that no example can start with is dropped at
//! once. If none accounts for the whole of the examples, the rest is guessed from their lines.

use super::mentions;
use super::readings::{self, GUESS, Reading};
use super::segments::{self, Place, Segment};
use super::sketch::{self, Field, Part};
use super::symbols::Symbols;
use super::tokens::{Section, has};
use crate::format::{Flaw, Format, Kind};

const KEPT: usize = 10;
const MOST_SEGMENTS: usize = 24;
const MOST_GUESSES: usize = 5;
/// Takes whatever a layout that is not finished leaves.
const REST: &str = "rest_of_input";
const SINGLE_NAMES: [&str; 8] = ["x", "y", "z", "t", "u", "w", "p", "r"];
const ARRAY_NAMES: [&str; 4] = ["a", "b", "v", "w"];
const TEXT_NAMES: [&str; 3] = ["s", "t", "w"];

pub(super) struct Layout {
    pub(super) parts: Vec<Part>,
    /// The statement's words for what was taken from the examples, or not borne out by them.
    pub(super) doubts: Vec<String>,
}

#[derive(Clone, Default)]
struct Draft {
    parts: Vec<Part>,
    cost: u32,
    /// Where the description of one of several tests starts, among `parts`.
    test_start: Option<usize>,
    doubts: Vec<String>,
    /// Its lines are not those of the examples.
    is_skewed: bool,
    /// For each example, how many of its words are left over.
    left: Vec<usize>,
}

struct Chooser<'a> {
    examples: Vec<(&'a str, Vec<Vec<&'a str>>)>,
    symbols: &'a Symbols,
    /// The names that the statement gives, which no other field may take.
    reserved: Vec<String>,
    finished: Vec<Draft>,
}

pub(super) fn choose(section: &Section, symbols: &Symbols, examples: &[&str]) -> Option<Layout> {
    let mut segments = segments::split(&section.tokens, symbols);
    segments.truncate(MOST_SEGMENTS);
    let (mut known, mut taken, mut shared) = (Vec::new(), Vec::new(), 0);
    let (mut contents, mut reserved) = (Vec::new(), Vec::new());
    for (at, segment) in segments.iter().enumerate() {
        // Another branch may use the names of this one again.
        if segment.condition.is_some() && segment.condition != segments[at - 1].condition {
            taken.truncate(shared);
        }
        contents.push(mentions::read(
            &section.tokens,
            segment.content.clone(),
            symbols,
            &mut known,
            &mut taken,
        ));
        shared = if segment.condition.is_none() { taken.len() } else { shared };
        reserved.extend(taken.iter().cloned());
    }
    let mut chooser = Chooser {
        examples: examples.iter().map(|&text| (text, lines(text))).collect(),
        symbols,
        reserved,
        finished: vec![],
    };
    let (mut drafts, mut stalled) = (vec![Draft::default()], vec![Draft::default()]);
    for (segment, content) in segments.iter().zip(&contents) {
        let quote = section.quote(&section.tokens[segment.span.clone()]);
        let extend = |draft: &Draft| {
            let mut all =
                readings::of_segment(segment, content, &section.tokens, &counts(draft, segment));
            if let Place::Rows(rows) = &segment.place {
                all.extend(
                    readings::tagged(rows, &chooser.lines_left(draft)).filter(|_| !rows.is_empty()),
                );
            }
            all.into_iter()
                .filter_map(|reading| chooser.extended(draft, reading, Some(segment), &quote))
                .collect::<Vec<_>>()
        };
        drafts = cheapest(drafts.iter().flat_map(extend).collect());
        stalled.extend(drafts.iter().take(3).cloned());
    }
    let is_about_tests = has(&section.tokens, "de|cele teste|seturi|scenarii|cazuri|jocuri")
        || has(&section.tokens, "fiecar* test|set|caz");
    drafts.iter().for_each(|draft| chooser.finish(draft, is_about_tests));
    if chooser
        .finished
        .iter()
        .all(|draft| draft.cost >= 2 * GUESS || draft.cost >= GUESS && draft.is_skewed)
        && !examples.is_empty()
    {
        chooser.guess(stalled, &section.quote(&section.tokens), is_about_tests);
    }
    let mut finished = cheapest(chooser.finished).into_iter();
    let mut best = finished.next()?;
    let shape = |draft: &Draft| {
        sketch::fields(&draft.parts)
            .iter()
            .map(|(field, rows)| (field.count.clone(), rows.map(str::to_owned)))
            .collect::<Vec<_>>()
    };
    let rival = finished
        .find(|other| rank(other) == rank(&best) && best.cost > 1 && shape(other) != shape(&best));
    if rival.is_some() || examples.is_empty() || !all_branches_are_taken(&best, examples) {
        best.doubts.push(section.quote(&section.tokens));
    }
    Some(Layout { parts: best.parts, doubts: best.doubts })
}

fn lines(text: &str) -> Vec<Vec<&str>> {
    text.lines()
        .map(|line| line.split_whitespace().collect::<Vec<_>>())
        .filter(|line| !line.is_empty())
        .collect()
}

/// A branch that no example takes is borne out by nothing.
fn all_branches_are_taken(draft: &Draft, examples: &[&str]) -> bool {
    let conditions = draft.parts.iter().filter_map(|part| {
        if let Part::If { condition, .. } = part { Some(condition) } else { None }
    });
    conditions.into_iter().all(|condition| {
        let format =
            Format::parse(&format!("{}where\n{condition}", sketch::text(&draft.parts, false)));
        format.is_ok_and(|format| {
            examples.iter().any(|example| format.validate(example.as_bytes(), false).is_ok())
        })
    })
}

fn rank(draft: &Draft) -> u32 {
    // Words are often wrong about lines, but a guess has nothing else to go by.
    2 * draft.cost
        + u32::from(draft.is_skewed) * if draft.doubts.is_empty() { 1 } else { 4 * GUESS }
}

fn cheapest(mut drafts: Vec<Draft>) -> Vec<Draft> {
    drafts.sort_by_key(rank);
    let mut texts = Vec::new();
    drafts.retain(|draft| {
        let text = sketch::text(&draft.parts, false);
        texts.len() < KEPT && !texts.contains(&text) && {
            texts.push(text);
            true
        }
    });
    drafts
}

/// The single numbers that `segment` can count by, the latest first.
fn counts(draft: &Draft, segment: &Segment) -> Vec<String> {
    let mut all = top_counts(&draft.parts);
    if let (Some(_), Some(Part::If { body, .. })) = (&segment.condition, draft.parts.last()) {
        all.splice(..0, top_counts(body));
    }
    all
}

fn top_counts(parts: &[Part]) -> Vec<String> {
    let fields =
        parts.iter().flat_map(|part| if let Part::Line(fields) = part { &fields[..] } else { &[] });
    fields
        .filter(|field| field.kind == Kind::Integer && field.count.is_none() && !field.is_task)
        .rev()
        .map(|field| field.name.clone())
        .collect()
}

impl Chooser<'_> {
    /// The examples' lines that `draft` does not reach.
    fn lines_left(&self, draft: &Draft) -> Vec<Vec<&str>> {
        let mut left = Vec::new();
        for ((_, lines), &words) in self.examples.iter().zip(&draft.left) {
            let mut words = words;
            left.extend(
                lines
                    .iter()
                    .rev()
                    .take_while(|line| {
                        words.checked_sub(line.len()).map(|rest| words = rest).is_some()
                    })
                    .cloned(),
            );
        }
        left
    }

    fn extended(
        &self,
        draft: &Draft,
        (cost, mut parts): Reading,
        segment: Option<&Segment>,
        quote: &str,
    ) -> Option<Draft> {
        let mut next = Draft { cost: draft.cost + cost, ..draft.clone() };
        next.doubts.extend((cost >= GUESS).then(|| quote.to_owned()));
        if segment.is_some_and(|segment| segment.opens_test) {
            next.test_start = next.test_start.or(Some(next.parts.len()));
        }
        if parts.is_empty() {
            return Some(next);
        }
        self.name_fields(&mut parts, &draft.parts, segment.map(|segment| &segment.place));
        parts.insert(
            0,
            Part::Quote(if segment.is_some() { quote.to_owned() } else { String::new() }),
        );
        let Some((name, value)) = segment.and_then(|segment| segment.condition.as_ref()) else {
            next.parts.extend(parts);
            return self.borne_out(next, true);
        };
        let name = if name.is_empty() {
            sketch::fields(&draft.parts).first()?.0.name.clone()
        } else {
            name.clone()
        };
        let (condition, is_else) =
            (format!("{name} == {value}"), matches!(next.parts.last(), Some(Part::If { .. })));
        match next.parts.last_mut() {
            Some(Part::If { condition: same, body, .. }) if *same == condition => {
                body.extend(parts)
            }
            _ => next.parts.push(Part::If { condition, is_else, body: parts }),
        }
        self.borne_out(next, true)
    }

    fn name_fields(&self, parts: &mut [Part], before: &[Part], place: Option<&Place>) {
        let mut used: Vec<String> =
            sketch::fields(before).iter().map(|(field, _)| field.name.clone()).collect();
        sketch::for_each_field(parts, &mut |field: &mut Field| {
            let choices = match (field.is_number(), &field.count) {
                (false, _) => &TEXT_NAMES[..],
                (true, Some(_)) => &ARRAY_NAMES,
                (true, None) => &SINGLE_NAMES,
            };
            let numbered = (1..).flat_map(|round| {
                choices.iter().map(move |name| {
                    if round == 1 { (*name).to_owned() } else { format!("{name}{round}") }
                })
            });
            let is_free = |name: &String| {
                !used.contains(name)
                    && !self.reserved.contains(name)
                    && (field.count.is_some() || !self.symbols.is_constrained(name))
            };
            if field.name.is_empty() {
                field.name = numbered.into_iter().find(is_free).unwrap_or_default();
            }
            field.line = if let Some(Place::Line(line)) = place { *line } else { None };
            used.push(field.name.clone());
        });
    }

    /// `draft` if every example starts as it says, or with `may_go_on` false, is just that.
    fn borne_out(&self, mut draft: Draft, may_go_on: bool) -> Option<Draft> {
        for _ in 0..4 {
            match self.measured(&mut draft, may_go_on) {
                Ok(()) => return Some(draft),
                // The words call it a number, and the example shows a real or a word.
                Err(Some((name, found))) => {
                    let is_real = found.parse::<f64>().is_ok();
                    sketch::for_each_field(&mut draft.parts, &mut |field| {
                        if field.name == name {
                            field.kind = if is_real && field.kind == Kind::Integer {
                                Kind::Real
                            } else {
                                Kind::Word
                            };
                        }
                    });
                    draft.cost += if is_real { 1 } else { 2 };
                }
                Err(None) => break,
            }
        }
        None
    }

    /// Fails with the name and the text of a value that is of another kind, if that is the trouble.
    fn measured(&self, draft: &mut Draft, may_go_on: bool) -> Result<(), Option<(String, String)>> {
        let (layout, lengths) =
            (sketch::text(&draft.parts, false), sketch::lengths(&draft.parts).join("\n"));
        let open = may_go_on
            .then(|| Format::parse(&format!("{layout}{REST}[]: word\nwhere\n{lengths}")).ok())
            .flatten();
        let has_rest = open.is_some();
        let format = open
            .or_else(|| Format::parse(&format!("{layout}where\n{lengths}")).ok())
            .ok_or(None)?;
        (draft.is_skewed, draft.left) = (false, Vec::new());
        for (text, lines) in &self.examples {
            let values =
                format.validate(text.as_bytes(), false).map_err(|invalid| match invalid.flaw {
                    Flaw::WrongKind { name, .. } => {
                        name.split('[').next().map(|name| (name.to_owned(), invalid.found))
                    }
                    _ => None,
                })?;
            let written = format.write(&values);
            let mut widths: Vec<usize> =
                written.lines().map(|line| line.split_whitespace().count()).collect();
            draft.left.push(if has_rest { widths.pop().unwrap_or(0) } else { 0 });
            widths.retain(|&width| width > 0);
            // An example on one line may have lost its line breaks, and so says nothing of them.
            draft.is_skewed |=
                lines.len() > 1 && !lines.iter().map(Vec::len).take(widths.len()).eq(widths);
        }
        Ok(())
    }

    /// Keeps `draft` if it takes the examples whole, as it is or as one of several tests.
    fn finish(&mut self, draft: &Draft, is_about_tests: bool) {
        let first_line =
            draft.parts.iter().position(|part| matches!(part, Part::Line(_))).map(|at| at + 1);
        let start = draft
            .test_start
            .filter(|_| is_about_tests)
            .or(first_line)
            .filter(|&start| start < draft.parts.len());
        let is_announced = is_about_tests && draft.test_start.is_some();
        let nested = start.and_then(|start| {
            let (mut nested, head) =
                (draft.clone(), top_counts(&draft.parts[..start]).into_iter().next()?);
            let body = nested.parts.split_off(start);
            let is_used = sketch::text(&body, false)
                .split(|c: char| !c.is_alphanumeric())
                .any(|word| word == head);
            nested.parts.push(Part::Repeat { head, body });
            nested.cost += if is_announced {
                0
            } else if is_about_tests {
                1
            } else {
                2 * GUESS
            };
            nested.doubts.extend((!is_about_tests).then(String::new));
            self.borne_out(nested, false).filter(|_| !is_used)
        });
        let has_fields = !sketch::fields(&draft.parts).is_empty();
        let is_whole = has_fields && draft.left.iter().all(|&left| left == 0);
        let penalty = if nested.is_some() && is_about_tests { 3 } else { 0 };
        self.finished.extend(
            is_whole
                .then(|| Draft { cost: draft.cost + penalty, ..draft.clone() })
                .into_iter()
                .chain(nested),
        );
    }

    /// Goes on from where the words gave out, by the examples alone.
    fn guess(&mut self, mut drafts: Vec<Draft>, quote: &str, is_about_tests: bool) {
        drafts.retain(|draft| draft.left.iter().any(|&left| left > 0) || draft.parts.is_empty());
        // Keeping what the words did say is worth something.
        let most_named = drafts.iter().map(named).max().unwrap_or(0);
        drafts.iter_mut().for_each(|draft| draft.cost += most_named - named(draft));
        drafts = cheapest(drafts);
        for _ in 0..MOST_GUESSES {
            let extend = |draft: &Draft| {
                let counts = top_counts(&draft.parts);
                let tagged = counts
                    .iter()
                    .filter_map(|rows| readings::tagged(rows, &self.lines_left(draft)));
                let all = readings::guesses(&counts).into_iter().chain(tagged);
                let longer = all.filter_map(|reading| self.extended(draft, reading, None, quote));
                longer
                    .filter(|longer| draft.left.is_empty() || longer.left != draft.left)
                    .collect::<Vec<_>>()
            };
            let (whole, open): (Vec<_>, Vec<_>) = drafts
                .iter()
                .flat_map(extend)
                .partition(|draft| draft.left.iter().all(|&left| left == 0));
            drafts = cheapest(open);
            drafts.truncate(KEPT / 2);
            cheapest(whole)
                .iter()
                .chain(&drafts)
                .for_each(|draft| self.finish(draft, is_about_tests));
        }
    }
}

fn named(draft: &Draft) -> u32 {
    2 * sketch::fields(&draft.parts).iter().filter(|(field, _)| field.is_named).count() as u32
}
