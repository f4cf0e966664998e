//! A program's neighbours: the same program with one small edit. Each edit is written into the
//! source behind a test of `ciur_neighbour`, so that one build holds them all.

mod expressions;
mod statements;

use std::ops::Range;

use tree_sitter::Node;

use super::rewriting::Rewriting;
use super::syntax::{Syntax, ancestors, is_in_function, line};

/// A pupil's program has several hundred. The cap keeps a huge one quick to build.
const MOST_NEIGHBOURS: usize = 2500;
/// Where the language wants a constant, or its exact type.
const CONSTANT_PLACES: [&str; 9] = [
    "array_declarator",
    "template_argument_list",
    "enum_specifier",
    "static_assert_declaration",
    "parameter_list",
    "field_declaration",
    "initializer_list",
    "abstract_array_declarator",
    "sizeof_expression",
];

/// The mistake that an edit would mend, the likeliest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Slip {
    /// `<` for `<=`, or the other way round.
    Strictness,
    FirstValue,
    Constant,
    IfForWhile,
    /// A `while` that must run once, or only once.
    Turns,
    /// Such as `n` for `m`.
    Lookalike,
    Reset,
    LastRun,
    Connective,
    Comparison,
    Else,
    MissingBreak,
    OffByOne,
    Operator,
    Name,
    /// An `if` that is always taken, or never.
    Branch,
    /// A statement that is left out.
    Statement,
}

impl Slip {
    pub(crate) fn is_common(self) -> bool {
        self <= Self::Connective
    }

    /// Few pupils mean such an edit, but it shows whether a test ran that part.
    pub(crate) fn is_probe(self) -> bool {
        self >= Self::Branch
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Neighbour {
    pub(crate) slip: Slip,
    pub(crate) line: u32,
    /// A second line that the mistake has to do with.
    pub(crate) other_line: Option<u32>,
    replaced: Range<usize>,
    replacement: String,
}

impl Neighbour {
    /// The lines of `text` that the edit touches, with it made, and the number of the first.
    pub(crate) fn edited(&self, text: &str) -> (u32, String) {
        let (before, after) = (&text[..self.replaced.start], &text[self.replaced.end..]);
        let [start, end] =
            [before.rsplit('\n').next(), after.lines().next()].map(Option::unwrap_or_default);
        (before.matches('\n').count() as u32 + 1, format!("{start}{}{end}", self.replacement))
    }
}

struct Editor<'a> {
    syntax: &'a Syntax<'a>,
    rewriting: &'a mut Rewriting,
    found: Vec<Neighbour>,
}

/// Neighbour `k`, from 1, is at place `k - 1`. `is_open` says which lines may be edited.
pub(super) fn add(
    syntax: &Syntax,
    rewriting: &mut Rewriting,
    is_cpp: bool,
    is_open: &dyn Fn(u32) -> bool,
) -> Vec<Neighbour> {
    let mut editor = Editor { syntax, rewriting, found: Vec::new() };
    for node in syntax.nodes().into_iter().filter(|node| !node.has_error() && is_open(line(*node)))
    {
        // In C, a global's first value must be a constant.
        if editor.found.len() < MOST_NEIGHBOURS
            && (is_cpp || is_in_function(node))
            && !editor.is_constant(node)
        {
            editor.edit_statement(node);
            editor.edit_expression(node);
        }
    }
    editor.found
}

impl Editor<'_> {
    /// The test that is true for a new neighbour, in which `node` reads `text`.
    fn replacing(&mut self, node: Node, slip: Slip, text: impl Into<String>) -> String {
        self.noted(Neighbour {
            slip,
            line: line(node),
            other_line: None,
            replaced: node.byte_range(),
            replacement: text.into(),
        })
    }

    /// As [`Self::replacing`], for `text` that is added at byte `at`.
    fn inserting(
        &mut self,
        at: usize,
        slip: Slip,
        text: &str,
        (line, other_line): (u32, Option<u32>),
    ) -> String {
        self.noted(Neighbour {
            slip,
            line,
            other_line,
            replaced: at..at,
            replacement: format!(" {text}"),
        })
    }

    fn noted(&mut self, neighbour: Neighbour) -> String {
        self.found.push(neighbour);
        format!("(ciur_neighbour == {})", self.found.len())
    }

    fn is_constant(&self, node: Node) -> bool {
        let mut inner = node;
        ancestors(node).any(|outer| {
            let is_label = |field| outer.child_by_field_name(field) == Some(inner);
            let is_fixed = CONSTANT_PLACES.contains(&outer.kind())
                || outer.kind() == "case_statement" && is_label("value")
                || outer.kind().starts_with("preproc")
                    && (is_label("condition") || is_label("name"))
                || outer.kind() == "declaration"
                    && self.syntax.is_qualified(outer, &["const", "constexpr", "static"]);
            inner = outer;
            is_fixed
        })
    }
}
