//! Inputs that describe a graph or a tree, and what that says of their edges.

use super::rules::Gatherer;
use super::sketch::Field;
use super::story::given;
use super::tokens::{Token, find, has, has_any, sentences, until};

const LINKS: &str = "muchi*|arc|arce*|arcul*|drum|drumuri*|strad*|strazi*|sosea*|sosele*|autostr*|legat*|tatal|relati*";
const NODES: &str = "noduri*|varfuri*|orase*|intersectii*|localitati*|case|insule|camere";
/// Kinds of graphs that the format has no property for.
const SPECIAL_GRAPHS: &[&str] = &[
    "graf|graful orientat|neorientat? conex? ,|si? aciclic|bipartit|eulerian|hamiltonian|turneu|regulat|biconex",
    "graf|graful orientat? tare conex",
    "fara circuite|cicluri",
    "are gradele",
];
const ROOTED: &str = "tatal|parintele|seful|superiorul";
const PARENTS: &[&str] = &["vector* de? tati*", "tatal|tatii|parintele|parintii|stramosii|seful"];
const REACHABLE: &[&str] =
    &["exista|existand cel? putin? un? drum|lant", "poate|poti|putem ajunge|circula"];

/// Rows that start with the two ends of an edge.
struct Graph<'a> {
    from: &'a Field,
    to: &'a Field,
    nodes: String,
    has_one_edge_fewer: bool,
}

impl Graph<'_> {
    fn ends(&self) -> String {
        format!("{}, {}", self.from.name, self.to.name)
    }
}

impl<'a> Gatherer<'a> {
    pub(super) fn read_graphs(&mut self) {
        match self.graph() {
            Some(tree) if tree.has_one_edge_fewer => self.read_tree(&tree),
            Some(graph) => self.read_graph(&graph),
            None => {}
        }
        self.read_parents();
    }

    fn graph(&self) -> Option<Graph<'a>> {
        self.records().into_iter().find_map(|record| {
            let (from, to, rows) = (record[0], record[1], self.subjects.rows(record[0])?);
            if let Some(nodes) = rows.strip_suffix(" - 1") {
                return Some(Graph { from, to, nodes: nodes.to_owned(), has_one_edge_fewer: true });
            }
            let is_called_graph =
                has(&self.story.tokens, "graf*") || has(self.subjects.topic(from), "intre|dintre");
            let first =
                || self.subjects.fields().next().filter(|first| is_called_graph && !first.is_task);
            let nodes =
                self.node_count().or_else(first).filter(|nodes| nodes.name != rows)?.name.clone();
            has_any(self.subjects.topic(from), &[LINKS, "semnificatia ca|:? exista"])
                .then_some(Graph { from, to, nodes, has_one_edge_fewer: false })
        })
    }

    /// The field that the statement counts the nodes by.
    fn node_count(&self) -> Option<&'a Field> {
        self.subjects.fields().filter(|field| field.is_named).find(|field| {
            let counted = format!("{} de? {NODES}", field.name.to_lowercase());
            let is_first_of_group = self.subjects.groups().iter().any(|group| group[0] == *field);
            let meaning = until(self.subjects.topic(field), &[LINKS]);
            has(&self.story.tokens, &counted)
                || is_first_of_group && has(meaning, &format!("de {NODES}"))
        })
    }

    fn is_directed(&self) -> bool {
        [self.story, self.input]
            .iter()
            .any(|section| has(&section.tokens, "orientat*|unidirection*|arce*"))
    }

    /// One edge fewer than the nodes, and a tree in every example.
    fn read_tree(&mut self, tree: &Graph) {
        let announced = self.input.quote(self.subjects.topic(tree.from)).into();
        if !self.add(&format!("tree({}, {})", tree.nodes, tree.ends()), &announced) {
            return;
        }
        self.read_direction(tree);
        if let Some(binary) = sentences(&self.story.tokens).find(|words| has(words, "arbore binar"))
        {
            self.doubt(self.story.quote(binary));
        }
    }

    fn read_graph(&mut self, graph: &Graph) {
        let (ends, nodes) = (graph.ends(), &graph.nodes);
        let announced = self.input.quote(self.subjects.topic(graph.from)).into();

        let is_bounded = self.subjects.is_bounded(graph.from);
        if !is_bounded && !has(&self.story.tokens, "de la 0") {
            self.add(&format!("1 <= {ends} <= {nodes}"), &announced);
        }
        for sentence in sentences(&self.story.tokens) {
            let stated = until(sentence, &["daca|sa|determin*|numeste|numim|verific*"]);
            let is_special = has_any(stated, SPECIAL_GRAPHS);
            let quote = self.story.quote(stated);
            let rule = self.graph_rule(stated);
            let is_broken = rule.is_some_and(|rule| !self.add(&rule, &quote.clone().into()));
            if is_special || is_broken && given(sentence).is_some() {
                self.doubt(quote);
            }
        }
    }

    /// In "x este tatăl lui y", the edges point away from a root: no node is a child twice.
    fn read_direction(&mut self, tree: &Graph) {
        let topic = self.subjects.topic(tree.from);
        let Some(at) = find(topic, &[ROOTED]) else { return };
        let parent = topic[..at].iter().rev().take(2).find_map(|word| self.subjects.field(word));
        let child = parent.map(|parent| if parent == tree.from { tree.to } else { tree.from });
        let quote = self.input.quote(topic);
        match child {
            Some(child) => self.add_or_doubt(&format!("distinct({})", child.name), quote),
            None => self.doubt(quote),
        }
    }

    /// The constraint for `words`, if they say that the graph is connected or simple.
    pub(super) fn graph_rule(&self, words: &[Token]) -> Option<String> {
        let of_any_two = has(words, "intre|din|la oricare|orice");
        let is_connected = has(words, "conex") && !has(words, "tare|nu|neaparat")
            || of_any_two && has_any(words, REACHABLE) && !has(words, "nu|daca");
        let has_single_edges = of_any_two
            && has_any(words, &["cel mult o|un", "maxim|maximum o|un"])
            && has(words, LINKS);
        let has_no_loops =
            has(words, "nu exista") && has_any(words, &["la el|ea insusi|insasi", "bucle"]);
        let graph = (is_connected || has_single_edges || has_no_loops).then(|| self.graph())??;
        let ends = graph.ends();
        match self.is_directed() {
            _ if has_no_loops && !has_single_edges => {
                Some(format!("{} != {}", graph.from.name, graph.to.name))
            }
            true if has_single_edges => Some(format!("distinct({ends})")),
            true => None,
            false if has_single_edges => Some(format!("simple({ends})")),
            false => Some(format!("connected({}, {ends})", graph.nodes)),
        }
    }

    /// A tree given by each node's parent must have no cycle, which the format cannot say.
    fn read_parents(&mut self) {
        let is_told = has(&self.story.tokens, PARENTS[0]);
        let has_edges = self.graph().is_some_and(|graph| graph.has_one_edge_fewer);
        for group in self.subjects.groups() {
            let topic = self.subjects.topic(group[0]);
            let is_list = group.len() == 1 && self.subjects.is_repeated(group[0]);
            let is_adjacency = has(topic, "de adiacenta");
            if is_list && !has_edges && (is_told || is_adjacency || has_any(topic, PARENTS)) {
                self.doubt(self.input.quote(topic));
            }
        }
    }
}
