//! What follows from the kind of thing that the input describes: a graph, a tree, a text.

use super::Gathered;
use crate::statement::reader::formula::{Formula, Relation, Term};
use crate::statement::reader::layout::sketch::Field;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Cue, Quality};
use crate::statement::reader::token::{Token, any, sentences, until};

/// Rows that start with the two ends of an edge.
pub(in crate::statement::reader) struct Edges<'a> {
    pub(in crate::statement::reader) from: &'a Field,
    pub(in crate::statement::reader) to: &'a Field,
    pub(in crate::statement::reader) nodes: Term,
    pub(in crate::statement::reader) is_directed: bool,
    pub(in crate::statement::reader) has_one_fewer: bool,
}

impl Edges<'_> {
    pub(in crate::statement::reader) fn ends(&self) -> Vec<Term> {
        vec![Term::name(&self.from.name), Term::name(&self.to.name)]
    }

    pub(in crate::statement::reader) fn simple(&self) -> Formula {
        Formula::Property(if self.is_directed { "directed" } else { "simple" }, self.ends())
    }

    pub(in crate::statement::reader) fn on_nodes(&self, property: &'static str) -> Formula {
        Formula::Property(property, [vec![self.nodes.clone()], self.ends()].concat())
    }
}

impl<'a> Gathered<'a> {
    pub(super) fn read_structures(&mut self) {
        if let Some(tree) = self.edges().filter(|edges| edges.has_one_fewer) {
            self.read_tree(&tree);
        }
        self.read_lists_of_nodes();
        self.read_texts();
        self.read_children();
        self.read_polygons();
    }

    /// Random points do not go round a polygon.
    fn read_polygons(&mut self) {
        for group in self.fields.groups() {
            if self.fields.is_repeated(group[0])
                && self.fields.input.has(self.fields.topic(group[0]), &Cue::Outline)
            {
                self.unread.push(self.fields.quote(group[0]));
            }
        }
    }

    /// Rows that end with a node's left and right child.
    fn read_children(&mut self) {
        for record in self.records() {
            let has_cue = self.fields.input.has(self.fields.topic(record[0]), &Cue::Children);
            let sides = record[record.len() - 2..].iter().map(|it| Term::name(&it.name));
            let quote = self.fields.quote(record[0]);
            if has_cue && !self.add(Formula::Property("children", sides.collect()), &quote) {
                self.unread.push(quote);
            }
        }
    }

    /// The groups of single integers that make up rows of at least two.
    pub(in crate::statement::reader) fn records(&self) -> Vec<Vec<&'a Field>> {
        let fields = &self.fields;
        let is_column = |it: &&Field| {
            it.is_single_integer()
                && it.tags.is_empty()
                && fields.is_repeated(it)
                && !fields.is_count(it)
        };
        fields
            .groups()
            .into_iter()
            .filter(|group| group.len() > 1 && group.iter().all(is_column))
            .collect()
    }

    /// If the only rows are a line and a column each, that no two are the same.
    pub(super) fn on_cells_of_their_own(&self) -> Option<Formula> {
        let [cell] = &self.records()[..] else { return None };
        let is_cell =
            cell.len() == 2 && self.fields.input.has(self.fields.topic(cell[0]), &Cue::Cell);
        is_cell.then(|| {
            Formula::Property("distinct", cell.iter().map(|it| Term::name(&it.name)).collect())
        })
    }

    /// The value that the statement counts the nodes by.
    pub(in crate::statement::reader) fn node_count(&self) -> Option<Term> {
        let cues = self.fields.input.cues().chain(self.fields.story.cues());
        let counted = cues.filter_map(|cue| {
            if let Cue::Nodes(count) = cue { self.fields.called(count.as_name()?) } else { None }
        });
        let is_graph =
            any(&self.fields.story.tokens, Tag::Graph) || any(&self.fields.story.tokens, Tag::Tree);
        let first = self
            .fields
            .select(|it| it.is_single_integer() && !it.is_task && !self.fields.counts_tests(it))
            .first()
            .copied()
            .filter(|_| is_graph);
        // "Apoi k vârfuri", after the edges, are only some of them.
        let edges = self.records().first().map(|row| row[0].topic.start);
        let comes_first = |field: &&Field| edges.is_none_or(|start| field.topic.start <= start);
        let of_parents = self.formulas().find_map(|it| match it {
            Formula::Property("parents", terms) if terms.len() == 2 => {
                self.fields.of_term(&terms[0])
            }
            Formula::Property("parents", terms) => {
                self.fields.of_term(self.fields.extent(self.fields.of_term(&terms[0])?)?)
            }
            _ => None,
        });
        counted
            .filter(comes_first)
            .chain(first)
            .chain(of_parents)
            .find(|field| field.is_single_integer())
            .map(|field| Term::name(&field.name))
    }

    pub(in crate::statement::reader) fn edges(&self) -> Option<Edges<'a>> {
        let is_directed = self.speaks_of_arcs;
        self.records().into_iter().find_map(|record| {
            let (from, to) = (record[0], record[1]);
            let rows = self.fields.rows(from)?;
            if let Term::Binary(nodes, '-', one) = rows
                && **one == Term::number(1)
            {
                return Some(Edges {
                    from,
                    to,
                    nodes: (**nodes).clone(),
                    is_directed,
                    has_one_fewer: true,
                });
            }
            let topic = self.fields.topic(from);
            // As in "n noduri și m relații, apoi m perechi".
            let counts_edges = self.node_count().is_some()
                && self
                    .fields
                    .of_term(rows)
                    .is_some_and(|count| any(self.fields.topic(count), Tag::Edge));
            let is_told = |cue: &Cue| match cue {
                Cue::Counted(name, things) => rows.as_name() == Some(name) && things.is(Tag::Edge),
                _ => false,
            };
            let joins = counts_edges
                || self.fields.story.cues().any(is_told)
                || any(topic, Tag::Edge)
                || self.fields.input.has(topic, &Cue::Link) && self.node_count().is_some()
                || topic.iter().any(|it| it.key == "intre")
                    && !any(topic, Tag::Restrictive)
                    && !any(topic, Tag::Comparison);
            let first = || {
                let own = self.fields.select(|it| !self.fields.counts_tests(it));
                Some(Term::name(&own.first().filter(|it| !it.is_task)?.name))
            };
            let nodes = self.node_count().or_else(first).filter(|nodes| nodes != rows)?;
            // As in m ≤ n(n - 1) / 2.
            let counts_pairs = self.formulas().flat_map(Formula::links).any(|(low, _, high)| {
                low == rows
                    && high.leaves().iter().filter(|leaf| **leaf == nodes).count() == 2
                    && high.to_string().contains('-')
            });
            (joins || counts_pairs || self.speaks_of_graph).then_some(Edges {
                from,
                to,
                nodes,
                is_directed,
                has_one_fewer: false,
            })
        })
    }

    pub(in crate::statement::reader) fn of_graph(&self, quality: Quality) -> Option<Formula> {
        let edges = self.edges()?;
        match quality {
            Quality::NoLoops => {
                Some(Term::name(&edges.from.name).is(Relation::Unequal, Term::name(&edges.to.name)))
            }
            _ if edges.has_one_fewer => Some(Formula::All(vec![])),
            Quality::Graph("simple") => Some(edges.simple()),
            Quality::Graph("connected") => {
                (!edges.is_directed).then(|| edges.on_nodes("connected"))
            }
            Quality::Graph("acyclic") if !edges.is_directed => {
                Some(Formula::Property("forest", edges.ends()))
            }
            Quality::Graph(property) => Some(Formula::Property(property, edges.ends())),
            _ => None,
        }
    }

    /// One edge fewer than the nodes, and a tree in every example.
    fn read_tree(&mut self, tree: &Edges) {
        let quote = self.fields.quote(tree.from);
        if !self.add(tree.on_nodes("tree"), &quote) {
            return;
        }
        // In "x este tatăl lui y", the edges point away from a root: no node is a child twice.
        let topic = self.fields.topic(tree.from);
        let parent = self
            .fields
            .input
            .cues_in(topic)
            .find_map(|(cue, _)| if let Cue::ParentOf(name) = cue { Some(name) } else { None });
        let child =
            parent.map(|parent| if *parent == tree.from.name { tree.to } else { tree.from });
        let is_read = child.is_some_and(|child| {
            self.add(Formula::Property("distinct", vec![Term::name(&child.name)]), &quote)
        });
        if any(topic, Tag::Parent) && !is_read {
            self.unread.push(quote);
        }
    }

    /// A vector of parents, an adjacency matrix, or lists of neighbours.
    fn read_lists_of_nodes(&mut self) {
        let (story, input) = (self.fields.story, self.fields.input);
        let lists = self.fields.select(|it| {
            it.is_number() && self.fields.is_repeated(it) && !self.fields.is_count(it)
        });
        for cue in [Cue::Parents, Cue::Adjacency, Cue::Neighbours] {
            let is_announced = |list: &&&Field| input.has(self.fields.topic(list), &cue);
            // "Să se verifice dacă este o matrice de adiacență" promises nothing.
            let is_stated = |words: &[Token]| story.has(until(words, Tag::If), &cue);
            let is_told = sentences(&story.tokens).any(is_stated)
                && self.edges().is_none()
                && (cue != Cue::Parents || any(&story.tokens, Tag::Tree));
            let Some(list) = lists.iter().find(is_announced).or(lists.first().filter(|_| is_told))
            else {
                continue;
            };
            let name = Term::name(&list.name);
            let formula = match (&cue, self.fields.extent(list)) {
                (Cue::Parents, _) if self.edges().is_some_and(|edges| edges.has_one_fewer) => {
                    continue;
                }
                (Cue::Parents, Some(Term::Binary(nodes, '-', _))) => {
                    Formula::Property("parents", vec![(**nodes).clone(), name])
                }
                (Cue::Parents, _) => Formula::Property("parents", vec![name]),
                (Cue::Adjacency, _) if any(&story.tokens, Tag::Directed) => {
                    let diagonal = self
                        .fields
                        .subscripted(list, &["i", "i"])
                        .is(Relation::Equal, Term::number(0));
                    Formula::All(vec![
                        self.fields.each(list).between(Term::number(0), Term::number(1)),
                        diagonal,
                    ])
                }
                (Cue::Adjacency, _) => Formula::Property("adjacency", vec![name]),
                _ => Formula::Property(
                    "adjacent",
                    self.fields.rows(list).into_iter().cloned().chain([name]).collect(),
                ),
            };
            let quote = self.fields.quote(list);
            if !self.add(formula, &quote) && input.has(self.fields.topic(list), &cue) {
                self.unread.push(quote);
            }
        }
    }

    fn read_texts(&mut self) {
        let fields = self.fields.all();
        for (at, text) in
            fields.iter().enumerate().filter(|(_, it)| !it.is_number() && it.tags.is_empty())
        {
            let quote = self.fields.quote(text);
            // An expression has a syntax, which random characters will not keep.
            // So has "192.168.0.1", or "12:30".
            let is_punctuated = |value: &String| {
                value.contains(char::is_numeric)
                    && value.contains(['.', ':', '/', '+', '='])
                    && !value.contains(char::is_alphabetic)
            };
            let values = self.values(text, self.examples);
            let has_pattern =
                text.length.is_none() && !values.is_empty() && values.iter().all(is_punctuated);
            if has_pattern || self.fields.input.has(self.fields.topic(text), &Cue::Syntax) {
                self.unread.push(quote.clone());
            }
            // A number just before a text is its length, if the examples agree and it counts nothing else.
            let may_be_length = |size: &&&Field| {
                let topic = self.fields.topic(size);
                let is_called_so = size.name.eq_ignore_ascii_case("n")
                    || any(topic, Tag::Size)
                    || any(topic, Tag::Character);
                size.is_single_integer()
                    && !size.is_task
                    && !self.fields.is_count(size)
                    && is_called_so
            };
            let length = |size: &&Field| {
                Term::Call("len", vec![Term::name(&text.name)])
                    .is(Relation::Equal, Term::name(&size.name))
            };
            let mut lengths = fields[..at].iter().rev().filter(may_be_length).map(length);
            if text.count.is_none()
                && text.length.is_none()
                && let Some(rule) = lengths.find(|it| self.is_kept_by(it, self.examples))
            {
                self.add(rule, &quote);
            }
        }
    }
}
