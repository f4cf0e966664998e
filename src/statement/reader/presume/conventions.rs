//! What goes without saying: tasks and nodes are in range, and graphs are simple.

use super::{Presumer, Reason};
use crate::statement::reader::claims::Gathered;
use crate::statement::reader::claims::fields::MOST_CHOICES;
use crate::statement::reader::claims::structures::Edges;
use crate::statement::reader::formula::{Formula, Relation, Term};
use crate::statement::reader::layout::sketch::{Field, Part};
use crate::statement::reader::layout::task;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::Cue;
use crate::statement::reader::token::{Token, any, sentences};

impl<'a> Presumer<'a> {
    pub(super) fn cues(&self) -> impl Iterator<Item = &'a Cue> + use<'a> {
        let Gathered { fields, restriction_cues, .. } = self.gathered;
        fields.input.cues().chain(fields.story.cues()).chain(restriction_cues)
    }

    pub(super) fn has_cue(&self, wanted: &Cue) -> bool {
        self.cues().any(|cue| cue == wanted)
    }

    /// From 1 up to `most`, or from 0 where things are numbered so. Does nothing if that is known.
    pub(super) fn numbered(&mut self, field: &Field, most: &Term, reason: Reason) -> bool {
        let each = self.gathered.fields.each(field);
        if most.is_constant() && self.ends(&each).1 <= self.ends(most).1 {
            return true;
        }
        let is_from_zero = self.has_cue(&Cue::FromZero)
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
            (false, _) if self.has_cue(&Cue::ZeroTo(most.to_string())) => {
                each.between(Term::number(0), most.clone())
            }
            (false, _) if is_from_zero => Formula::Chain(
                Term::number(0),
                vec![(Relation::AtMost, each), (Relation::Less, most.clone())],
            ),
            (false, _) => each.between(Term::number(1), most.clone()),
        };
        self.presume_by_operation(formula, reason)
    }

    /// The number of a task or of an operation is that of one in the statement.
    pub(super) fn choices(&mut self, task_cues: &[Cue]) {
        let fields = &self.gathered.fields;
        for field in fields.task().into_iter().chain(fields.opener()) {
            let name = Term::name(&field.name);
            let most = self
                .numbers(field)
                .into_iter()
                .fold(task::cases_of(field, task_cues).max(2) as f64, f64::max);
            if self.ends(&name).1.is_infinite() && most <= MOST_CHOICES {
                let least = u8::from(!self.numbers(field).contains(&0.0));
                self.presume(name.between(Term::number(least), Term::number(most)), Reason::Task);
            }
        }
        // With no branch for a value, an input would end where it must go on.
        let branch = |part: &'a Part| {
            if let Part::If { condition, .. } = part { Some(condition) } else { None }
        };
        let branches: Vec<&Formula> =
            self.gathered.layout.parts.iter().filter_map(branch).collect();
        if let [first, _, ..] = branches[..]
            && let [name] = &first.names()[..]
            && self.ends(&Term::name(name)).1 > MOST_CHOICES
        {
            let values = branches.iter().flat_map(|it| it.numbers()).collect();
            self.presume(Formula::Among(Term::name(name), values), Reason::Task);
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

            if are_nodes == [true; 2]
                && !is_stated
                && !self.presume(edges.simple(), Reason::SimpleGraph)
            {
                self.presume(
                    Term::name(&edges.from.name).is(Relation::Unequal, Term::name(&edges.to.name)),
                    Reason::NoLoop,
                );
            }
            let story = gathered.fields.story;
            let tells_of_ways = |words: &[Token]| {
                // Without a "să", "astfel încât" says how the roads were built.
                let is_wished = words.iter().any(|it| it.key == "sa");
                let asks = story.cues_in(words).any(|(cue, at)| {
                    *cue == Cue::Asked && (is_wished || words[at].key != "astfel")
                });
                story.has(words, &Cue::AnyTwo) && !any(words, Tag::If) && !asks
            };
            let connected = edges.on_nodes("connected");
            if are_nodes == [true; 2] && !edges.is_directed && !edges.has_one_fewer {
                if self.is_promised(Reason::Way) {
                    // A single node is connected, and has no way anywhere.
                    if self.presume(connected, Reason::Way) && self.ends(&edges.nodes).0 < 2.0 {
                        self.presume(
                            Term::number(2).is(Relation::AtMost, edges.nodes.clone()),
                            Reason::TwoNodes,
                        );
                    }
                } else if sentences(&story.tokens).any(tells_of_ways) {
                    self.presume(connected, Reason::Connected);
                } else if self.has_cue(&Cue::Needs("connected")) {
                    self.presume(connected, Reason::Needed);
                }
            }
            if are_nodes == [true; 2] && edges.is_directed && self.has_cue(&Cue::Needs("acyclic")) {
                self.presume(Formula::Property("acyclic", edges.ends()), Reason::Needed);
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
            if gathered.fields.is_called(field, Tag::Node)
                || is_unbounded
                    && !any(topic, Tag::Weight)
                    && gathered.fields.extent(field) != Some(&nodes)
            {
                self.numbered(field, &nodes, Reason::Node);
            }
        }
        // A second graph on the same nodes is as simple as the first.
        let Some(first) = edges.filter(|it| self.is_presumed(it.from, Reason::SimpleGraph)) else {
            return;
        };
        for row in gathered.records() {
            let topic = gathered.fields.topic(row[0]);
            if any(topic, Tag::Edge)
                && any(topic, Tag::Graph)
                && !any(topic, Tag::Operation)
                && !any(topic, Tag::If)
            {
                let other = Edges { from: row[0], to: row[1], nodes: nodes.clone(), ..first };
                self.presume(other.simple(), Reason::SimpleGraph);
            }
        }
    }

    /// The integers that count nothing, and are not `size` itself.
    pub(super) fn values_beside(&self, size: &Term) -> Vec<&'a Field> {
        let fields = &self.gathered.fields;
        fields.select(|it| {
            it.kind == crate::format::Kind::Integer
                && !it.is_task
                && it.tags.is_empty()
                && !fields.is_count(it)
                && !size.mentions(&it.name)
        })
    }
}
