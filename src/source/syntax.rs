//! Parsing, and the questions that are asked of a node.

use tree_sitter::{Node, Parser, Tree};

pub(super) struct Syntax<'a> {
    pub(super) text: &'a str,
    tree: Tree,
}

impl<'a> Syntax<'a> {
    /// The grammar of C++ serves for C too.
    pub(super) fn of(text: &'a str) -> Option<Self> {
        let mut parser = Parser::new();
        parser.set_language(&tree_sitter_cpp::LANGUAGE.into()).ok()?;
        Some(Self { text, tree: parser.parse(text, None)? })
    }

    /// Each before those inside it, and none inside what could not be parsed.
    pub(super) fn nodes(&self) -> Vec<Node<'_>> {
        let (mut found, mut pending) = (Vec::new(), vec![self.tree.root_node()]);
        while let Some(node) = pending.pop() {
            if !node.is_error() {
                found.push(node);
                pending.extend(children(node).into_iter().rev());
            }
        }
        found
    }

    pub(super) fn spelt(&self, node: Node) -> &'a str {
        self.text.get(node.byte_range()).unwrap_or_default()
    }

    /// The text of the child in `field`, or nothing.
    pub(super) fn field(&self, node: Node, field: &str) -> &'a str {
        node.child_by_field_name(field).map_or("", |child| self.spelt(child))
    }

    /// The name that a call is to, without `std::`, and its arguments.
    pub(super) fn call<'t>(&self, node: Node<'t>) -> Option<(&'a str, Vec<Node<'t>>)> {
        let arguments =
            node.child_by_field_name("arguments").filter(|_| node.kind() == "call_expression")?;
        Some((self.field(node, "function").trim_start_matches("std::"), children(arguments)))
    }

    /// Whether a declaration's type is one of the language's own numbers, or `char` or `bool`.
    pub(super) fn declares_numbers(&self, declaration: Node) -> bool {
        let kind = declaration.child_by_field_name("type").map(|it| it.kind());
        matches!(kind, Some("primitive_type" | "sized_type_specifier"))
            && self.field(declaration, "type") != "void"
    }

    /// Whether a declaration has any of `words`, such as `const` or `static`, before its type's name.
    pub(super) fn is_qualified(&self, declaration: Node, words: &[&str]) -> bool {
        children(declaration).into_iter().any(|child| words.contains(&self.spelt(child)))
    }
}

/// Without punctuation and comments.
pub(super) fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).filter(|child| !child.is_extra()).collect()
}

/// The nearest first.
pub(super) fn ancestors(node: Node) -> impl Iterator<Item = Node> {
    std::iter::successors(node.parent(), Node::parent)
}

pub(super) fn declarators(declaration: Node) -> Vec<Node> {
    declaration.children_by_field_name("declarator", &mut declaration.walk()).collect()
}

pub(super) fn is_in_function(node: Node) -> bool {
    ancestors(node).any(|outer| outer.kind() == "compound_statement")
}

/// From 1.
pub(super) fn line(node: Node) -> u32 {
    node.start_position().row as u32 + 1
}
