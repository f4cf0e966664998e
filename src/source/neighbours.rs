//! A program's neighbours: the same program with one small edit. Each edit is written into the
//! source behind a test of `ciur_neighbour`, so that one build holds them all.

use tree_sitter::Node;

use super::rewriting::Rewriting;
use super::syntax::{Syntax, ancestors, children, declarators, is_in_function, line};

/// A pupil's program has a few hundred. The cap keeps a huge one quick to build.
const MOST_NEIGHBOURS: usize = 600;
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
/// Names that are often typed for one another.
const LOOKALIKES: [[&str; 2]; 5] = [["n", "m"], ["N", "M"], ["i", "j"], ["x", "y"], ["st", "dr"]];

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Neighbour {
    pub(crate) line: u32,
    /// It switches a branch or a statement off. No pupil means that, but it shows whether a test ran it.
    pub(crate) is_probe: bool,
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
        let edit = match node.kind() {
            "binary_expression" => Editor::operator,
            "number_literal" => Editor::number,
            "identifier" => Editor::name,
            "if_statement" => Editor::branch,
            "while_statement" => Editor::repetition,
            "expression_statement" | "break_statement" | "continue_statement" => Editor::statement,
            _ => continue,
        };
        // In C, a global's first value must be a constant.
        if editor.found.len() < MOST_NEIGHBOURS
            && (is_cpp || is_in_function(node))
            && !editor.is_constant(node)
        {
            edit(&mut editor, node);
        }
    }
    editor.found
}

impl Editor<'_> {
    /// The test that is true for a new neighbour at `node`.
    fn new_one(&mut self, node: Node, is_probe: bool) -> String {
        self.found.push(Neighbour { line: line(node), is_probe });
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
                || self.syntax.is_qualified(outer, &["const", "constexpr", "static"])
                    && outer.kind() == "declaration";
            inner = outer;
            is_fixed
        })
    }

    /// Its text, if that can stand on one line.
    fn copied(&self, node: Node) -> Option<String> {
        let text = self.syntax.spelt(node);
        (!text.contains("//") && !text.contains('#'))
            .then(|| format!("({})", text.replace(['\r', '\n'], " ")))
    }

    fn operator(&mut self, node: Node) -> Option<()> {
        let [left, right] =
            ["left", "right"].map(|side| self.copied(node.child_by_field_name(side)?));
        let (left, right) = left.zip(right)?;
        let others = match self.syntax.field(node, "operator") {
            // `a <= b` is `!(b < a)`, which needs no operator that the type may lack.
            sign @ ("<" | "<=" | ">" | ">=") => vec![format!("!({right} {sign} {left})")],
            "&&" | "and" => {
                vec![format!("({left} || {right})"), format!("!!{left}"), format!("!!{right}")]
            }
            "||" | "or" => {
                vec![format!("({left} && {right})"), format!("!!{left}"), format!("!!{right}")]
            }
            _ => return None,
        };
        for other in others {
            let test = self.new_one(node, false);
            self.rewriting.wrap(node, format!("({test} ? {other} : ("), "))");
        }
        Some(())
    }

    fn number(&mut self, node: Node) -> Option<()> {
        let parent = node.parent()?;
        let is_setting = ancestors(node)
            .nth(1)
            .and_then(|call| self.syntax.call(call))
            .is_some_and(|(name, _)| {
                ["tie", "sync_with_stdio", "exit"].iter().any(|end| name.ends_with(end))
            });
        let function = ancestors(node).find(|outer| outer.kind() == "function_definition");
        let ends_main = parent.kind() == "return_statement"
            && function.is_some_and(|it| self.syntax.field(it, "declarator").starts_with("main"));
        if is_setting || ends_main {
            return None;
        }
        let mut steps = vec!["1", "-1"];
        // A least or a greatest value may have to start beyond all the others.
        let is_first_value = matches!(parent.kind(), "init_declarator" | "assignment_expression")
            && ancestors(node).take(3).all(|outer| outer.kind() != "for_statement");
        if is_first_value {
            steps.extend(["1000000000", "-1000000000"]);
        }
        let sum: String = steps
            .into_iter()
            .map(|step| format!(" + {} * {step}", self.new_one(node, false)))
            .collect();
        self.rewriting.wrap(node, "(", sum + ")");
        Some(())
    }

    /// Only in a comparison or an index, where a name is read and never set.
    fn name(&mut self, node: Node) -> Option<()> {
        let parent = node.parent()?;
        let is_compared = parent.kind() == "binary_expression"
            && ["<", "<=", ">", ">="].contains(&self.syntax.field(parent, "operator"));
        let own = self.syntax.spelt(node);
        let pair = LOOKALIKES.iter().find(|pair| pair.contains(&own))?;
        let other = pair[usize::from(pair[0] == own)];
        let is_read = is_compared || parent.kind() == "subscript_argument_list";
        if !is_read || self.type_of(node, own)? != self.type_of(node, other)? {
            return None;
        }
        let test = self.new_one(node, false);
        self.rewriting.wrap(node, format!("({test} ? {other} : "), ")");
        Some(())
    }

    /// The type of the plain number that `name` stands for at `node`.
    fn type_of(&self, node: Node, name: &str) -> Option<&str> {
        let declared = |declaration: Node| {
            let bare = |it: Node<'_>| {
                self.syntax.spelt(if it.kind() == "init_declarator" {
                    it.child_by_field_name("declarator").unwrap_or(it)
                } else {
                    it
                }) == name
            };
            declarators(declaration).into_iter().any(bare)
        };
        let earlier = ancestors(node)
            .flat_map(children)
            .filter(|it| it.kind() == "declaration" && it.end_byte() <= node.start_byte());
        let declaration = earlier.into_iter().find(|it| declared(*it))?;
        self.syntax.declares_numbers(declaration).then(|| self.syntax.field(declaration, "type"))
    }

    fn branch(&mut self, node: Node) -> Option<()> {
        let (condition, body) = (condition(node)?, node.child_by_field_name("consequence")?);
        let leaves =
            ["break", "continue"].iter().any(|word| self.syntax.spelt(body).contains(word));
        if !leaves && node.child_by_field_name("alternative").is_none() {
            let as_while = self.new_one(node, false);
            self.rewriting.wrap(node, "{ for (int ciur_again = 1; ciur_again--;) ", " }");
            self.rewriting.wrap(body, "{ ", format!(" ciur_again = {as_while}; }}"));
        }
        let [always, never] = [(); 2].map(|()| self.new_one(node, true));
        self.rewriting.wrap(condition, "(", format!(") ? !{never} : {always}"));
        Some(())
    }

    fn repetition(&mut self, node: Node) -> Option<()> {
        let condition = condition(node)?;
        let as_if = self.new_one(node, false);
        self.rewriting.wrap(node, "{ int ciur_turns = 0; ", " }");
        self.rewriting.wrap(condition, format!("(!{as_if} || !ciur_turns++) && ("), ")");
        Some(())
    }

    fn statement(&mut self, node: Node) -> Option<()> {
        // Leaving out a `;` alone, or the reading of the input, shows nothing.
        let text = self.syntax.spelt(node);
        if text.len() == 1 || text.contains(">>") || text.contains("scanf") || !is_in_function(node)
        {
            return None;
        }
        let left_out = self.new_one(node, true);
        self.rewriting.wrap(node, format!("{{ if (!{left_out}) "), " }");
        Some(())
    }
}

/// What is between the brackets of an `if` or a `while`, unless it declares something.
fn condition(statement: Node) -> Option<Node> {
    match children(statement.child_by_field_name("condition")?)[..] {
        [only] if only.kind() != "declaration" => Some(only),
        _ => None,
    }
}
