//! A layout in the making, and how well the examples bear it out.

use std::collections::HashSet;

use super::reading::{ROW, Reading};
use super::sketch::{self, Field, Part, Placed};
use crate::format::{Flaw, Format, Kind};
use crate::statement::reader::claims::ranges::Ranges;
use crate::statement::reader::formula::{Relation, Term};

/// From this cost on, a reading rests on the examples and not on the words.
pub(super) const GUESS: u32 = 4;
/// How many drafts are carried from one segment to the next.
pub(super) const KEPT: usize = 14;
/// How many fields may turn out to be of another kind than the words say.
const MOST_CORRECTIONS: usize = 4;
/// Takes whatever a layout that is not finished leaves.
const REST: &str = "rest_of_input[]: word\n";

#[derive(Clone, Default)]
pub(super) struct Attempt {
    pub(super) parts: Vec<Part>,
    pub(super) cost: u32,
    /// Where the description of one of several tests starts, among `parts`.
    pub(super) test_start: Option<usize>,
    /// The statement's words for what was taken from the examples.
    pub(super) doubts: Vec<String>,
    /// How many of those only left open how wide some rows are.
    pub(super) open_widths: usize,
    /// It has lines in every case that the words give after a "dacă".
    pub(super) leaves_branch: bool,
    /// Its lines are not those of the examples.
    pub(super) is_skewed: bool,
    /// For each example, how many of its words are left over.
    pub(super) left: Vec<usize>,
}

pub(super) struct Sample<'a> {
    text: &'a str,
    /// The words of each line that has any.
    lines: Vec<Vec<&'a str>>,
    /// A paste on one line may have lost its line breaks, and so says nothing of them.
    pub(super) shows_lines: bool,
}

/// How much of the examples a draft must account for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Share {
    Start,
    Whole,
}

enum Misfit {
    /// The field `name` is no number, or no integer, where the example has `found`.
    Kind {
        name: String,
        found: String,
    },
    Other,
}

impl<'a> Sample<'a> {
    pub(super) fn new(text: &'a str, is_pasted: bool) -> Self {
        let lines = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
        let lines: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
        Self { text, shows_lines: !is_pasted || lines.len() > 1, lines }
    }

    pub(super) fn fits(&self, format: &Format) -> bool {
        format.validate(self.text.as_bytes(), false).is_ok()
    }

    /// Two lists of two values each look just like two pairs.
    pub(super) fn tells_lists_from_pairs(&self) -> bool {
        self.lines.iter().skip(1).any(|line| line.len() > 2)
    }

    /// The whole lines among its last `words` words, from the end.
    fn last_lines(&self, mut words: usize) -> impl Iterator<Item = &Vec<&'a str>> {
        self.lines.iter().rev().map_while(move |line| {
            words = words.checked_sub(line.len())?;
            Some(line)
        })
    }

    fn starts_with_lines(&self, widths: &[usize]) -> bool {
        !self.shows_lines
            || self.lines.iter().map(Vec::len).take(widths.len()).eq(widths.iter().copied())
    }
}

impl Attempt {
    pub(super) fn rank(&self) -> u32 {
        // Words are often wrong about lines, but a guess has nothing else to go by.
        let for_skew = if self.doubts.is_empty() { 1 } else { 4 * GUESS };
        2 * self.cost + if self.is_skewed { for_skew } else { 0 }
    }

    /// No draft that goes on with `reading` ranks lower.
    pub(super) fn best_rank_with(&self, reading: &Reading) -> u32 {
        2 * (self.cost + reading.cost)
    }

    /// The names that its arrays, words and loops are counted by.
    pub(super) fn counts_used(&self) -> HashSet<String> {
        let fields = sketch::fields(&self.parts);
        let sizes = fields.iter().flat_map(|placed| {
            [placed.field.count.as_ref(), placed.field.length.as_ref(), placed.rows]
        });
        let leaves: Vec<Term> = sizes.flatten().flat_map(Term::leaves).collect();
        leaves.iter().filter_map(Term::as_name).map(str::to_owned).collect()
    }

    /// Whether it has the examples' lines, and would refuse most others.
    pub(super) fn is_evident(&self) -> bool {
        let is_strict = |it: &Placed| it.field.is_number() && !it.is_open();
        !self.is_skewed && sketch::fields(&self.parts).iter().all(is_strict)
    }

    /// Words take any value, so where they stand among others only the lines bear them out.
    pub(super) fn may_be_out_of_step(&self) -> bool {
        let counts = self.counts_used();
        let mut values = sketch::fields(&self.parts);
        values.retain(|it| !counts.contains(&it.field.name));
        self.is_skewed && values.len() > 1 && values.iter().any(|it| !it.field.is_number())
    }

    pub(super) fn takes_all(&self) -> bool {
        self.left.iter().all(|&left| left == 0)
    }

    /// The examples' lines that it does not reach.
    pub(super) fn lines_left<'a>(&self, examples: &[Sample<'a>]) -> Vec<Vec<&'a str>> {
        let left = examples.iter().zip(&self.left);
        left.flat_map(|(example, &words)| example.last_lines(words)).cloned().collect()
    }

    /// How many words the first example's next line has, if the draft stops where a line ends.
    pub(super) fn next_width(&self, examples: &[Sample]) -> Option<usize> {
        let (example, &left) = examples.first().zip(self.left.first())?;
        let widths: Vec<usize> = example.last_lines(left).map(Vec::len).collect();
        widths.last().copied().filter(|_| widths.iter().sum::<usize>() == left)
    }

    /// What each of `counts` is in the first example.
    pub(super) fn values(&self, counts: &[Term], examples: &[Sample]) -> Option<Ranges> {
        let format = Format::parse(&(sketch::text(&self.parts, false) + REST)).ok()?;
        let input = format.accept(examples.first()?.text)?;
        let pinned = |count: &Term| {
            let value = format.values_of(&input, count.as_name()?).pop()?;
            Some(count.clone().is(Relation::Equal, Term::number(value)))
        };
        Some(Ranges::of(counts.iter().filter_map(pinned).collect::<Vec<_>>().iter()))
    }

    /// The draft, with its fields' kinds put right, if every example is as it says.
    pub(super) fn borne_out(mut self, examples: &[Sample], reach: Share) -> Option<Self> {
        for _ in 0..MOST_CORRECTIONS {
            match self.measure(examples, reach) {
                Ok(()) => return Some(self),
                Err(Misfit::Kind { name, found }) => self.correct(&name, &found)?,
                Err(Misfit::Other) => break,
            }
        }
        None
    }

    /// The words call it a number, and the example shows a real or a word.
    fn correct(&mut self, name: &str, found: &str) -> Option<()> {
        let placed =
            sketch::fields(&self.parts).into_iter().find(|placed| placed.field.name == name)?;
        let wrong = placed.field.clone();
        let is_real = found.parse::<f64>().is_ok();
        let kind = if is_real && wrong.kind == Kind::Integer { Kind::Real } else { Kind::Word };
        // Words to the end of the file would take any example, so they prove nothing.
        let takes_anything = kind == Kind::Word && wrong.count == Some(Term::OPEN);
        // If one coordinate is real, so is the other.
        let is_twin = |field: &Field| {
            kind == Kind::Real
                && field.topic == wrong.topic
                && matches!((name, &field.name[..]), ("x", "y") | ("y", "x"))
        };
        sketch::for_each_field(&mut self.parts, &mut |field| {
            if field.name == name || is_twin(field) {
                field.kind = kind;
            }
        });
        self.cost += if is_real { 1 } else { 2 };
        (!takes_anything).then_some(())
    }

    fn measure(&mut self, examples: &[Sample], reach: Share) -> Result<(), Misfit> {
        let fields = sketch::fields(&self.parts);
        // A draft may have left out the value that later words count by. Parsing would be slow to say so.
        let is_read = |name: &String| name == ROW || fields.iter().any(|it| it.field.name == *name);
        if !self.counts_used().iter().all(is_read) {
            return Err(Misfit::Other);
        }
        let layout = sketch::text(&self.parts, false);
        let rules: Vec<_> =
            fields.iter().filter_map(|placed| Some(placed.field.own_rule()?.to_string())).collect();
        let parsed =
            |rest: &str| Format::parse(&format!("{layout}{rest}where\n{}", rules.join("\n"))).ok();
        let open = (reach == Share::Start).then(|| parsed(REST)).flatten();
        let has_rest = open.is_some();
        let format = open.or_else(|| parsed("")).ok_or(Misfit::Other)?;
        (self.is_skewed, self.left) = (false, Vec::new());
        for example in examples {
            let values =
                format.validate(example.text.as_bytes(), false).map_err(|invalid| match invalid
                    .flaw
                {
                    Flaw::WrongKind { name, .. } => {
                        let name = name.split('[').next().unwrap_or_default().to_owned();
                        Misfit::Kind { name, found: invalid.found }
                    }
                    _ => Misfit::Other,
                })?;
            let written = format.write(&values);
            let mut widths: Vec<usize> =
                written.lines().map(|line| line.split_whitespace().count()).collect();
            self.left.push(if has_rest { widths.pop().unwrap_or(0) } else { 0 });
            widths.retain(|&width| width > 0);
            self.is_skewed |= !example.starts_with_lines(&widths);
        }
        Ok(())
    }
}

/// The best few of `drafts` that differ.
pub(super) fn cheapest(mut drafts: Vec<Attempt>) -> Vec<Attempt> {
    drafts.sort_by_key(Attempt::rank);
    let mut seen = HashSet::new();
    let different =
        drafts.into_iter().filter(|draft| seen.insert(sketch::text(&draft.parts, false)));
    different.take(KEPT).collect()
}
