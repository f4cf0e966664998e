//! Parsing, and the questions that are asked of a node.

use tree_sitter::{Node, Parser, Tree};

pub(super) struct Syntax<'a> {
    pub(super) text: &'a str,
    tree: Tree,
    /// What each name from a `typedef`, a `using` or a `#define` stands for.
    aliases: Vec<(&'a str, &'a str)>,
}

impl<'a> Syntax<'a> {
    /// The grammar of C++ serves for C too.
    pub(super) fn of(text: &'a str) -> Option<Self> {
        let mut parser = Parser::new();
        parser.set_language(&tree_sitter_cpp::LANGUAGE.into()).ok()?;
        let mut syntax = Self { text, tree: parser.parse(text, None)?, aliases: Vec::new() };
        let alias = |node: Node| {
            let [name, meaning] = match node.kind() {
                "type_definition" => ["declarator", "type"],
                "alias_declaration" => ["name", "type"],
                "preproc_def" => ["name", "value"],
                _ => return None,
            };
            Some((syntax.field(node, name), syntax.field(node, meaning).trim()))
        };
        syntax.aliases = children(syntax.tree.root_node()).into_iter().filter_map(alias).collect();
        Some(syntax)
    }

    pub(super) fn alias(&self, name: &str) -> Option<&'a str> {
        self.aliases.iter().find(|(alias, _)| *alias == name).map(|(_, meaning)| *meaning)
    }

    pub(super) fn node_at(&self, byte: usize) -> Option<Node<'_>> {
        self.tree.root_node().descendant_for_byte_range(byte, byte + 1)
    }

    /// Its text, if that can stand on one line.
    pub(super) fn on_one_line(&self, node: Node) -> Option<String> {
        let text = self.spelt(node);
        let lines: Vec<_> = text.lines().map(str::trim).collect();
        (!text.contains("//") && !text.contains("\n#")).then(|| lines.join(" "))
    }

    /// Each before those inside it, and none inside what could not be parsed.
    pub(super) fn nodes(&self) -> Vec<Node<'_>> {
        self.nodes_in(self.tree.root_node())
    }

    pub(super) fn nodes_in<'t>(&self, outer: Node<'t>) -> Vec<Node<'t>> {
        let (mut found, mut pending) = (Vec::new(), vec![outer]);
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

pub(super) fn is_loop(node: Node) -> bool {
    matches!(node.kind(), "for_statement" | "for_range_loop" | "while_statement" | "do_statement")
}

/// What is between the brackets of an `if` or a `while`, unless it declares something.
pub(super) fn condition(statement: Node) -> Option<Node> {
    match children(statement.child_by_field_name("condition")?)[..] {
        [only] if only.kind() != "declaration" => Some(only),
        _ => None,
    }
}

/// From 1.
pub(super) fn line(node: Node) -> u32 {
    node.start_position().row as u32 + 1
}
