//! The ends of a number's range, where the statement gives only one or none.

use super::positions::FEWEST_LABELS;
use super::{Presumer, Reason};
use crate::format::Kind;
use crate::statement::reader::claims::ranges::Ranges;
use crate::statement::reader::formula::{Formula, Relation, Term};
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Cue, Quality};
use crate::statement::reader::token::any;

/// A quadratic method still ends in time on so many values, and a cubic one on the side of a matrix.
const LONGEST_LIST: f64 = 1000.0;
const LONGEST_SIDE: f64 = 100.0;
/// So many values that are all 0 or 1 are a map.
const MAP_VALUES: usize = 9;

/// The least number of one digit and zeros that is not under `value`.
pub(super) fn rounded_up(value: f64) -> Term {
    let unit = 10f64.powf(value.max(1.0).log10().floor());
    Term::number((value / unit).ceil() * unit)
}

impl Presumer<'_> {
    pub(super) fn bounds(&mut self) {
        let fields =
            self.gathered.fields.select(|field| field.is_number() && field.tags.is_empty());
        fields.iter().for_each(|field| self.upper(field));
        fields.iter().for_each(|field| self.lower(field));
        for list in self.gathered.fields.select(|field| field.count == Some(Term::OPEN)) {
            let length = Term::Call("len", vec![Term::name(&list.name)]);
            if self.ends(&length).1.is_infinite() {
                self.presume(
                    length.between(Term::number(1), Term::number(LONGEST_LIST)),
                    Reason::Size,
                );
            } else if self.ends(&length).0.is_infinite() {
                self.presume(Term::number(1).is(Relation::AtMost, length), Reason::Count);
            }
        }
    }

    /// Where nothing tells how large a value is, the gap stays, and the user is asked.
    fn upper(&mut self, field: &Field) {
        let fields = &self.gathered.fields;
        let each = fields.each(field);
        if self.ends(&each).1.is_finite() {
            return;
        }
        let seen = self.numbers(field);
        let largest = seen.iter().copied().fold(1.0, f64::max);
        let portions = &self.gathered.portions;
        let ends = || portions.iter().map(|it| Ranges::of(it.formulas.iter()).of_term(&each));
        let in_subtasks = ends().map(|it| it.1).fold(f64::NEG_INFINITY, f64::max);
        // "Pentru c = 1, n ≤ 100000" and "pentru c = 2, n ≤ 500".
        let cases = self
            .formulas()
            .filter_map(|it| if let Formula::When(_, then) = it { Some(&**then) } else { None });
        let in_cases: Vec<f64> = cases
            .map(|it| Ranges::of([it].into_iter()).of_term(&each).1)
            .filter(|it| it.is_finite())
            .collect();
        let is_edge_count = self.gathered.edges().is_some_and(|edges| {
            fields.rows(edges.from) == Some(&each)
                && self
                    .presumed
                    .iter()
                    .any(|it| matches!(it.reason, Reason::SimpleGraph | Reason::NoLoop))
        });
        // What is looked for in a list is as large as its elements.
        let lists = fields.select(|it| {
            it.is_number()
                && it.count.is_some()
                && it != field
                && !self.is_presumed(it, Reason::UpToSingle)
        });
        // A low bound is more likely that list's own.
        let mut tops = lists.into_iter().map(|it| self.ends(&fields.each(it)).1);
        let list = tops.find(|most| (LONGEST_LIST..1e19).contains(most));
        let (most, reason) = match list {
            _ if in_subtasks.is_finite() => {
                // Where only the subtasks bound it, they also say how small it gets.
                let least = ends().map(|it| it.0).fold(f64::INFINITY, f64::min);
                if least > self.ends(&each).0.max(1.0) {
                    self.presume(
                        Term::number(least).is(Relation::AtMost, each.clone()),
                        Reason::Subtasks,
                    );
                }
                (Term::number(in_subtasks), Reason::Subtasks)
            }
            _ if in_cases.len() > 1 => {
                (Term::number(in_cases.into_iter().fold(0.0, f64::max)), Reason::Subtasks)
            }
            _ if self.has_tests => (rounded_up(largest), Reason::Tests),
            _ if is_edge_count => {
                let nodes = self.gathered.edges().map_or(each.clone(), |edges| edges.nodes);
                (nodes.clone().with('*', nodes), Reason::Edges)
            }
            _ if fields.is_count(field) => {
                let is_side = fields.all().iter().any(|it| {
                    fields.is_matrix(it)
                        && [it.count.as_ref(), fields.rows(it)].contains(&Some(&each))
                });
                (
                    rounded_up(largest.max(if is_side { LONGEST_SIDE } else { LONGEST_LIST })),
                    Reason::Size,
                )
            }
            _ if field.count.is_some()
                && seen.len() >= MAP_VALUES
                && seen.iter().all(|&it| it == 0.0 || it == 1.0) =>
            {
                (Term::number(1), Reason::Examples)
            }
            Some(most) => (Term::number(most), Reason::LikeOthers),
            None => return self.up_to_a_single(field),
        };
        self.presume(each.is(Relation::AtMost, most), reason);
    }

    /// Many values that come near a single number of the input, and never pass it, are counted by
    /// it: colours up to `k`, or rows up to `n`.
    fn up_to_a_single(&mut self, field: &Field) {
        let fields = &self.gathered.fields;
        let seen = self.numbers(field);
        let beside: usize = fields
            .select(|it| it.topic == field.topic)
            .iter()
            .map(|it| self.values(it).len())
            .sum();
        if field.kind != Kind::Integer
            || !fields.is_repeated(field)
            || beside < FEWEST_LABELS
            || any(fields.topic(field), Tag::Weight)
        {
            return;
        }
        let largest = |values: Vec<f64>| values.into_iter().fold(1.0, f64::max);
        let counts_its_rows = |single: &Field| {
            fields.rows(field).is_some_and(|rows| {
                rows.mentions(&single.name)
                    || field.count.as_ref().is_some_and(|count| count.mentions(&single.name))
            })
        };
        let singles = fields.all().into_iter().take_while(|it| *it != field);
        let singles = singles.filter(|it| {
            it.is_single_integer() && !it.is_task && !fields.is_repeated(it) && !counts_its_rows(it)
        });
        let mut singles: Vec<_> =
            singles.map(|it| (largest(self.numbers(it)), Term::name(&it.name))).collect();
        singles.retain(|(most, _)| *most <= 2.0 * largest(seen.clone()));
        singles.sort_by(|one, other| one.0.total_cmp(&other.0));
        let least = Term::number(u8::from(!seen.contains(&0.0)));
        _ = singles.into_iter().any(|(_, most)| {
            self.presume(fields.each(field).between(least.clone(), most), Reason::UpToSingle)
        });
    }

    /// That a count is natural does not mean that a test has none of the things counted.
    pub(super) fn lacks_least(&self, field: &Field) -> bool {
        let each = self.gathered.fields.each(field);
        let least = self.ends(&each).0;
        let from_zero = Term::number(0).is(Relation::AtMost, each);
        least.is_infinite()
            || least == 0.0
                && self.gathered.is_said(&field.name, Quality::Natural)
                && self.gathered.formulas().any(|it| *it == from_zero)
    }

    fn lower(&mut self, field: &Field) {
        let each = self.gathered.fields.each(field);
        let (least, most) = self.ends(&each);
        let from = |least: u8| Term::number(least).is(Relation::AtMost, each.clone());
        let by_sense = if self.lacks_least(field) { self.least_by_sense(field) } else { vec![] };
        if by_sense.into_iter().any(|(least, reason)| self.presume(from(least), reason))
            || least.is_finite()
        {
            return;
        }
        if self.has_tests && self.numbers(field).iter().all(|&it| it >= 1.0) {
            self.presume(from(1), Reason::Tests);
        } else if self.is_marked_by_minus_one(field) {
            self.presume(Term::number(1).negated().is(Relation::AtMost, each), Reason::Examples);
        } else if self.is_signed(field) || !self.presume(from(0), Reason::NotNegative) {
            // With no upper end to mirror, that of the generator's own.
            let end = if most < 1e19 { Term::number(most) } else { Term::number(1e9) };
            self.presume(end.negated().is(Relation::AtMost, each), Reason::Symmetric);
        }
    }

    /// The least values that follow from what `field` stands for, the likeliest first.
    fn least_by_sense(&self, field: &Field) -> Vec<(u8, Reason)> {
        let fields = &self.gathered.fields;
        let each = fields.each(field);
        let counts_edges = self
            .gathered
            .edges()
            .is_some_and(|edges| !edges.has_one_fewer && fields.rows(edges.from) == Some(&each));
        let counts_nodes = self.gathered.node_count().as_ref() == Some(&each);
        let counts_things =
            self.cues().any(|cue| matches!(cue, Cue::Counted(name, _) if *name == field.name))
                && !fields.has_lists();
        let is_only_count = fields.select(|it| fields.is_count(it)) == [field] && !counts_edges;
        let is_size = any(fields.topic(field), Tag::Size)
            && fields.groups().iter().any(|group| group[..] == [field])
            || fields.columns().iter().any(|it| it.noun.is(Tag::Size) && it.fields == [field])
            || fields.is_called(field, Tag::Size);
        let is_below_count =
            self.formulas().flat_map(|it| it.links()).any(|(low, relation, high)| {
                relation.rises()
                    && low.members().contains(&each)
                    && fields.of_term(high).is_some_and(|it| fields.is_count(it))
            });
        // "Culorile sunt cel mult 10, numerotate de la 1 la 10".
        let numbered = Cue::Numbered(self.ends(&each).1.to_string());
        let is_label = self.has_cue(&numbered);
        let is_place =
            self.has_cue(&Cue::Within(field.name.clone())) && !self.has_cue(&Cue::FromZero);
        // "Cel puțin unul este nenul".
        let may_be_zero = self.formulas().any(|it| matches!(it, Formula::Any(any) if any.contains(&each.clone().is(Relation::Unequal, Term::number(0)))));
        let senses = [
            (is_only_count && self.has_cue(&Cue::TwoThings), 2, Reason::TwoThings),
            (
                (fields.is_count(field) || counts_things) && !counts_edges || counts_nodes,
                1,
                Reason::Count,
            ),
            (
                self.has_cue(&Cue::Factors) && field.kind == Kind::Integer && !may_be_zero,
                1,
                Reason::Divisors,
            ),
            (is_size, 1, Reason::Count),
            (is_below_count || is_label || is_place, 1, Reason::Position),
        ];
        senses
            .into_iter()
            .filter(|sense| sense.0)
            .map(|(_, least, reason)| (least, reason))
            .collect()
    }

    /// Whether the statement has a -1 that stands for something, and the examples no other negative.
    fn is_marked_by_minus_one(&self, field: &Field) -> bool {
        let least = self.numbers(field).into_iter().fold(0.0, f64::min);
        least == -1.0
            && self.has_cue(&Cue::MinusOne)
            && !self.gathered.is_said(&field.name, Quality::Integer)
    }

    fn is_signed(&self, field: &Field) -> bool {
        let fields = &self.gathered.fields;
        let is_said = |quality| self.gathered.is_said(&field.name, quality);
        let has_negative = |it: &Field| self.numbers(it).iter().any(|&seen| seen < 0.0);
        // Of "cinci numere întregi", any may be negative if one is.
        let is_one_of_alike = is_said(Quality::Integer)
            && !field.is_named
            && !fields.is_repeated(field)
            && !fields.is_count(field)
            && fields.columns().is_empty();
        let topic = fields.topic(field);
        // Lengths, costs and counts of things are often called "întregi" too.
        let is_amount = [Tag::Size, Tag::Weight].iter().any(|&tag| any(topic, tag))
            || fields.input.has(topic, &Cue::Amounts);
        let lists = fields.select(|it| it.is_number() && it.count.is_some());
        has_negative(field)
            || is_one_of_alike
                && !fields.select(|it| it.topic == field.topic && has_negative(it)).is_empty()
            || self.is_presumed(field, Reason::LikeOthers)
                && lists.iter().all(|it| self.ends(&fields.each(it)).0 < 0.0)
            || is_said(Quality::Integer)
                && !is_said(Quality::Natural)
                && !self.has_tests
                && field.kind == Kind::Integer
                && (field.count.is_some() || self.has_cue(&Cue::Signed) && !fields.has_lists())
                && !is_amount
    }
}
