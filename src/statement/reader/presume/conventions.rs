//! What goes without saying: tasks, nodes, cells and positions are in range, and graphs are simple.

use super::{Presumer, Reason};
use crate::statement::reader::formula::{Formula, Relation, Term};
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Cue, Quality};
use crate::statement::reader::token::{Token, any, sentences};

/// More tasks or kinds of operation than this are not numbered one by one.
const MOST_CHOICES: f64 = 9.0;
/// Fewer values than this may be in range by chance.
const FEWEST_LABELS: usize = 4;

impl<'a> Presumer<'a> {
    fn cues(&self) -> impl Iterator<Item = &'a Cue> + use<'a> {
        self.gathered.fields.input.cues().chain(self.gathered.fields.story.cues())
    }

    /// From 1 up to `most`, or from 0 where things are numbered so. Does nothing if that is known.
    fn numbered(&mut self, field: &Field, most: &Term, reason: Reason) -> bool {
        let each = self.gathered.fields.each(field);
        let is_from_zero = self.cues().any(|cue| *cue == Cue::FromZero)
            || self.ends(&each).0 == 0.0 && self.numbers(field).contains(&0.0);
        let is_below = |formula: &Formula| {
            let is_link = |(low, relation, high): (&Term, Relation, &Term)| {
                relation.rises() && low.mentions(&field.name) && !high.is_constant()
            };
            formula.links().into_iter().any(is_link)
                || matches!(formula, Formula::Property("tree" | "connected", terms) if terms.contains(&each))
        };
        let formula = match (
            self.formulas().any(is_below),
            self.ends(&each).0.is_finite() && self.ends(&each).0 > 0.0,
        ) {
            (true, true) => return true,
            (true, false) => Term::number(u8::from(!is_from_zero)).is(Relation::AtMost, each),
            (false, _) if is_from_zero => Formula::Chain(
                Term::number(0),
                vec![(Relation::AtMost, each), (Relation::Less, most.clone())],
            ),
            (false, _) => each.between(Term::number(1), most.clone()),
        };
        self.presume(formula, reason)
    }

    /// The number of a task or of an operation is that of one in the statement.
    pub(super) fn choices(&mut self) {
        let fields = &self.gathered.fields;
        for field in fields.task().into_iter().chain(fields.opener()) {
            let name = Term::name(&field.name);
            let is_listed =
                |number: &usize| self.cues().any(|cue| *cue == Cue::TaskNumber(*number));
            let seen = self.numbers(field).into_iter().fold(2.0, f64::max);
            let most = if field.is_task {
                seen.max((1..).take_while(is_listed).count() as f64)
            } else {
                seen
            };
            if self.ends(&name).1.is_infinite() && most <= MOST_CHOICES {
                let least = u8::from(!self.numbers(field).contains(&0.0));
                self.presume(name.between(Term::number(least), Term::number(most)), Reason::Task);
            }
        }
    }

    pub(super) fn graphs(&mut self) {
        let gathered = self.gathered;
        let edges = gathered.edges();
        if let Some(edges) = &edges {
            let are_nodes =
                [edges.from, edges.to].map(|end| self.numbered(end, &edges.nodes, Reason::Node));
            let is_stated = self.formulas().any(|it| {
                matches!(it, Formula::Property("tree" | "simple" | "directed" | "forest", _))
            });
            let may_repeat = gathered.is_said(&edges.from.name, Quality::Multigraph);
            if are_nodes == [true; 2]
                && !is_stated
                && (may_repeat || !self.presume(edges.simple(), Reason::SimpleGraph))
            {
                self.presume(
                    Term::name(&edges.from.name).is(Relation::Unequal, Term::name(&edges.to.name)),
                    Reason::SimpleGraph,
                );
            }
            let story = gathered.fields.story;
            let tells_of_ways =
                |words: &[Token]| story.has(words, &Cue::AnyTwo) && !any(words, Tag::If);
            let connected = edges.on_nodes("connected");
            if are_nodes == [true; 2]
                && !edges.is_directed
                && !edges.has_one_fewer
                && sentences(&story.tokens)
                    .any(|it| tells_of_ways(it) && !story.has(it, &Cue::Asked))
            {
                self.presume(connected, Reason::Connected);
            }
        }
        let Some(nodes) =
            edges.as_ref().map(|edges| edges.nodes.clone()).or_else(|| gathered.node_count())
        else {
            return;
        };
        let is_weight =
            |field: &Field| edges.as_ref().is_some_and(|edges| edges.from.topic == field.topic);
        for field in self.values_beside(&nodes).into_iter().filter(|field| !is_weight(field)) {
            let topic = gathered.fields.topic(field);
            let is_unbounded = self.ends(&gathered.fields.each(field)).1.is_infinite();
            if self.is_called(field, Tag::Node)
                || is_unbounded
                    && !any(topic, Tag::Weight)
                    && gathered.fields.extent(field) != Some(&nodes)
            {
                self.numbered(field, &nodes, Reason::Node);
            }
        }
    }

    /// The integers that count nothing, and are not `size` itself.
    fn values_beside(&self, size: &Term) -> Vec<&'a Field> {
        let fields = &self.gathered.fields;
        fields.select(|it| {
            it.kind == crate::format::Kind::Integer
                && !it.is_task
                && it.tags.is_empty()
                && !fields.is_count(it)
                && !size.mentions(&it.name)
        })
    }

    /// Whether a word with `tag` comes just before the field's name, as in "nodul x".
    fn is_called(&self, field: &Field, tag: Tag) -> bool {
        let fields = &self.gathered.fields;
        let calls = |words: &[Token]| {
            words.windows(2).any(|pair| {
                pair[0].is(tag) && pair[1].text == field.name && pair[0].key != "numarul"
            })
        };
        field.is_named && (calls(fields.topic(field)) || sentences(&fields.story.tokens).any(calls))
    }

    /// The rows and the columns of the grid that the input is about.
    fn grid(&self) -> Option<(Term, Term)> {
        let fields = &self.gathered.fields;
        let size =
            |term: &Term| fields.called(term.as_name()?).map(|field| Term::name(&field.name));
        let told = self.cues().find_map(|cue| {
            if let Cue::Grid(rows, columns) = cue { size(rows).zip(size(columns)) } else { None }
        });
        let read = fields.all().into_iter().find_map(|it| {
            let columns =
                it.count.as_ref().filter(|_| fields.is_matrix(it)).or(it.length.as_ref())?;
            Some((fields.rows(it)?.clone(), columns.clone()))
        });
        read.or(told)
    }

    pub(super) fn cells(&mut self) {
        let Some((rows, columns)) = self.grid() else { return };
        let fields = &self.gathered.fields;
        let others = self.values_beside(&rows.clone().with('*', columns.clone()));
        for group in fields.groups() {
            let topic = fields.topic(group[0]);
            let places: Vec<_> =
                group.into_iter().filter(|it| others.contains(it) && it.count.is_none()).collect();
            let is_cell = fields.input.has(topic, &Cue::Cell)
                || [Tag::Position, Tag::Point, Tag::Corner].iter().any(|&tag| any(topic, tag));
            let is_unbounded = |field: &&Field| self.ends(&Term::name(&field.name)).1.is_infinite();
            if places.len() < 2 || !is_cell && !places.iter().all(is_unbounded) {
                continue;
            }
            let pairs: Vec<&[&Field]> =
                places.chunks_exact(2).take(if places.len() == 3 { 1 } else { 4 }).collect();
            for pair in &pairs {
                let is_in_grid = self.numbered(pair[0], &rows, Reason::Cell)
                    & self.numbered(pair[1], &columns, Reason::Cell);
                let are_things =
                    pairs.len() == 1 && fields.is_repeated(pair[0]) && !any(topic, Tag::Operation);
                if is_in_grid && are_things {
                    self.presume(
                        Formula::Property(
                            "distinct",
                            pair.iter().map(|it| Term::name(&it.name)).collect(),
                        ),
                        Reason::DistinctCells,
                    );
                }
            }
            let is_rectangle = any(topic, Tag::Corner) || any(&fields.story.tokens, Tag::Corner);
            if let ([first, last], true) = (&pairs[..], is_rectangle) {
                (0..2).for_each(|at| self.ordered(first[at], last[at]));
            }
        }
        for field in others.into_iter().filter(|it| it.is_named && it.count.is_none()) {
            for cue in fields.input.cues() {
                if let Cue::Coordinate { name, is_row } = cue
                    && *name == field.name
                {
                    self.numbered(field, if *is_row { &rows } else { &columns }, Reason::Cell);
                }
            }
        }
    }

    /// A value that names a place in a list, or counts some of its elements, is at most its length.
    pub(super) fn positions(&mut self) {
        let fields = &self.gathered.fields;
        let lists = fields.select(|it| {
            !fields.is_matrix(it)
                && (it.count.is_some() || !it.is_number() || fields.rows(it).is_some())
        });
        let Some(list) = lists.first().filter(|_| self.gathered.edges().is_none()) else { return };
        let Some(size) =
            fields.extent(list).filter(|it| **it != Term::OPEN).cloned().or_else(|| {
                (!list.is_number()).then(|| Term::Call("len", vec![Term::name(&list.name)]))
            })
        else {
            return;
        };
        for field in self
            .values_beside(&size)
            .into_iter()
            .filter(|it| it.topic != list.topic || !fields.is_repeated(it))
        {
            let is_within = self
                .cues()
                .any(|cue| matches!(cue, Cue::Within(name) if fields.called(name) == Some(field)));
            let is_unbounded = self.ends(&fields.each(field)).1.is_infinite();
            let topic = fields.topic(field);
            let is_place = is_unbounded
                && (any(topic, Tag::Position)
                    || any(topic, Tag::Interval)
                    || self.is_end_of_interval(field));
            let fits = is_unbounded || self.ends(&fields.each(field)).1 <= self.ends(&size).1;
            if (is_within || is_place) && fits {
                self.numbered(field, &size, Reason::Position);
            }
        }
    }

    /// Where there are "N stupi", "stupul p" is one of them.
    pub(super) fn counted_things(&mut self) {
        let fields = &self.gathered.fields;
        for cue in self.cues() {
            let Cue::Counted(count, things) = cue else { continue };
            let Some(count) = fields.called(count).filter(|it| !fields.is_repeated(it)) else {
                continue;
            };
            let count = Term::name(&count.name);
            let pairs = fields.story.tokens.windows(2).chain(fields.input.tokens.windows(2));
            let called = pairs.filter(|pair| {
                pair[0].is_form_of(things) && pair[0].is(Tag::Definite)
                    || pair[0].key == things.key.clone() + "i"
            });
            let mut names: Vec<&String> =
                called.filter(|pair| pair[1].is(Tag::Name)).map(|pair| &pair[1].text).collect();
            let ends = self.cues().filter_map(|cue| {
                if let Cue::Ordered(first, last) = cue {
                    names.contains(&first).then_some(last)
                } else {
                    None
                }
            });
            names.extend(ends.collect::<Vec<_>>());
            for field in self.values_beside(&count) {
                if field.is_named
                    && names.contains(&&field.name)
                    && self.ends(&fields.each(field)).1.is_infinite()
                {
                    self.numbered(field, &count, Reason::Position);
                }
            }
        }
    }

    /// Where things are numbered from 1 to n, a list with no bound that stays in there names them.
    pub(super) fn labels(&mut self) {
        let fields = &self.gathered.fields;
        for cue in self.cues().chain(&self.gathered.restriction_cues) {
            let Cue::Numbered(count) = cue else { continue };
            let Some(count) = fields.called(count).map(|it| Term::name(&it.name)) else { continue };
            for field in self.values_beside(&count) {
                let is_unbounded = self.ends(&fields.each(field)).1.is_infinite();
                let is_weight = any(fields.topic(field), Tag::Weight);
                if is_unbounded && !is_weight && self.values(field).len() >= FEWEST_LABELS {
                    self.numbered(field, &count, Reason::Position);
                }
            }
        }
    }

    fn is_end_of_interval(&self, field: &Field) -> bool {
        self.cues().any(
            |cue| matches!(cue, Cue::Ordered(first, last) if [first, last].contains(&&field.name)),
        )
    }

    /// An interval starts no later than it ends.
    pub(super) fn intervals(&mut self) {
        let fields = &self.gathered.fields;
        let is_edge = |field: &Field| {
            self.gathered.edges().is_some_and(|edges| edges.from.topic == field.topic)
        };
        for cue in self.cues() {
            if let Cue::Ordered(first, last) = cue
                && let Some((first, last)) = fields.called(first).zip(fields.called(last))
                && first != last
                && fields.rows(first) == fields.rows(last)
                && !is_edge(first)
                && self.gathered.node_count().is_none()
            {
                self.ordered(first, last);
            }
        }
        for record in
            self.gathered.records().into_iter().filter(|it| it.len() == 2 && !is_edge(it[0]))
        {
            let topic = fields.topic(record[0]);
            if any(topic, Tag::Interval)
                || topic
                    .iter()
                    .any(|it| it.key.starts_with("incep") || it.key.starts_with("sfarsi"))
            {
                self.ordered(record[0], record[1]);
            }
        }
    }

    fn ordered(&mut self, first: &Field, last: &Field) {
        let [first, last] = [first, last].map(|field| self.gathered.fields.each(field));
        let is_stated = |formula: &Formula| {
            formula
                .links()
                .iter()
                .any(|link| link.0.leaves().contains(&first) && link.2.leaves().contains(&last))
        };
        if !self.formulas().any(is_stated) {
            self.presume(first.is(Relation::AtMost, last), Reason::Interval);
        }
    }

    /// One example that happens to be sorted proves nothing, but all the official tests do.
    pub(super) fn orders(&mut self) {
        let fields = &self.gathered.fields;
        for list in fields.select(|it| {
            it.is_number() && it.count.is_some() && self.has_tests && !fields.is_matrix(it)
        }) {
            let name = Term::name(&list.name);
            let is_long = self.values(list).len() >= 20 * self.witnesses.len();
            let is_stated = self
                .formulas()
                .any(|it| matches!(it, Formula::Property(_, terms) if terms.contains(&name)));
            if is_long && !is_stated {
                let mut properties = ["permutation", "increasing", "sorted"].into_iter();
                properties.any(|property| {
                    self.presume(Formula::Property(property, vec![name.clone()]), Reason::Tests)
                });
            }
        }
    }
}
