//! Which variable a name stands for, and whether an expression is a plain number.

use tree_sitter::Node;

use super::syntax::{Syntax, ancestors, children, declarators, is_in_function};

/// The names inside these may be members or captures, which are not looked into.
const WALLS: [&str; 2] = ["field_declaration_list", "lambda_expression"];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Number {
    Truth,
    Character,
    Integer,
    Real,
}

#[derive(Clone, Copy)]
pub(super) struct Declared<'t> {
    pub(super) name: &'t str,
    pub(super) type_name: &'t str,
    /// What it holds, or what its elements hold.
    pub(super) number: Option<Number>,
    pub(super) dimensions: usize,
    /// It is not a pointer, a constant or an array of unknown length.
    pub(super) is_plain: bool,
    /// Its name in the declaration.
    pub(super) node: Node<'t>,
    pub(super) first_value: Option<Node<'t>>,
}

impl Declared<'_> {
    pub(super) fn is_plain_number(&self) -> bool {
        self.is_plain && self.number.is_some() && self.dimensions == 0
    }
}

impl<'t> Syntax<'t> {
    /// The variables that can be named at `node`, the nearest first.
    pub(super) fn visible<'s>(&'s self, node: Node<'s>) -> Vec<Declared<'s>> {
        let mut found: Vec<Declared> = Vec::new();
        for outer in ancestors(node).take_while(|it| !WALLS.contains(&it.kind())) {
            let earlier = declarations_of(outer, node);
            for variable in earlier.into_iter().flat_map(|it| self.declared_by(it)) {
                if found.iter().all(|nearer| nearer.name != variable.name) {
                    found.push(variable);
                }
            }
        }
        found
    }

    pub(super) fn variable<'s>(&'s self, name: Node<'s>) -> Option<Declared<'s>> {
        let spelt = self.spelt(name);
        let is_name = name.kind() == "identifier";
        is_name.then(|| self.visible(name).into_iter().find(|it| it.name == spelt))?
    }

    /// `declaration` may be a parameter or a range `for` too.
    pub(super) fn declared_by<'s>(&'s self, declaration: Node<'s>) -> Vec<Declared<'s>> {
        let type_name = self.field(declaration, "type");
        let is_constant = self.is_qualified(declaration, &["const", "constexpr", "register"]);
        let declared = |mut node: Node<'s>| {
            let first_value = node.child_by_field_name("value");
            let (mut dimensions, mut is_pointer) = (0, false);
            while node.kind() != "identifier" {
                match node.kind() {
                    "array_declarator" => dimensions += 1,
                    "pointer_declarator" => is_pointer = true,
                    // Inside a function, `vector<int> v(n)` is a variable.
                    "function_declarator" if is_in_function(node) => {}
                    "init_declarator" | "reference_declarator" => {}
                    _ => return None,
                }
                node = node.child_by_field_name("declarator").or_else(|| node.named_child(0))?;
            }
            is_pointer |= dimensions > 0 && declaration.kind() == "parameter_declaration";
            Some(Declared {
                name: self.spelt(node),
                type_name,
                number: self.number_named(type_name).filter(|_| !is_pointer || dimensions > 0),
                dimensions,
                is_plain: !is_pointer && !is_constant,
                node,
                first_value,
            })
        };
        declarators(declaration).into_iter().filter_map(declared).collect()
    }

    fn number_named(&self, type_name: &str) -> Option<Number> {
        let meant = self.alias(type_name).unwrap_or(type_name);
        let of_word = |word| match word {
            "bool" => Some(Some(Number::Truth)),
            "char" => Some(Some(Number::Character)),
            "float" | "double" => Some(Some(Number::Real)),
            "int" | "short" | "long" | "signed" | "unsigned" | "size_t" | "int64_t"
            | "uint64_t" => Some(None),
            _ => None,
        };
        let words: Option<Vec<_>> = meant.split_whitespace().map(of_word).collect();
        let words = words.filter(|words| !words.is_empty())?;
        Some(words.into_iter().flatten().next().unwrap_or(Number::Integer))
    }

    /// `None` if it is something else, or if that cannot be told.
    pub(super) fn number_of(&self, expression: Node) -> Option<Number> {
        let field = |name| expression.child_by_field_name(name);
        match expression.kind() {
            "number_literal" if self.spelt(expression).contains(['.', 'e', 'E']) => {
                Some(Number::Real)
            }
            "number_literal" => Some(Number::Integer),
            "char_literal" => Some(Number::Character),
            "parenthesized_expression" => self.number_of(expression.named_child(0)?),
            "binary_expression"
                if ["+", "-", "*", "/", "%"].contains(&self.field(expression, "operator")) =>
            {
                let widest = self.number_of(field("left")?)?.max(self.number_of(field("right")?)?);
                Some(widest.max(Number::Integer))
            }
            _ => {
                let (name, indices) = subscripted(expression);
                self.variable(name).filter(|it| it.dimensions == indices)?.number
            }
        }
    }

    /// The names that are given a value anywhere in `node`, each with the place that does it.
    pub(super) fn changes<'s>(&'s self, node: Node<'s>) -> Vec<(&'s str, Node<'s>)> {
        let target = |inner: Node<'s>| match inner.kind() {
            "assignment_expression" => inner.child_by_field_name("left"),
            "update_expression" => inner.child_by_field_name("argument"),
            _ => None,
        };
        let changed = self.nodes_in(node).into_iter().filter_map(target);
        changed.map(|it| (self.spelt(subscripted(it).0), it)).collect()
    }

    pub(super) fn names_in<'s>(&'s self, node: Node<'s>) -> Vec<&'s str> {
        let names = self.nodes_in(node).into_iter().filter(|it| it.kind() == "identifier");
        names.map(|it| self.spelt(it)).collect()
    }
}

/// The declarations in `outer` that hold at `node`, which is inside it.
fn declarations_of<'t>(outer: Node<'t>, node: Node<'t>) -> Vec<Node<'t>> {
    let is_in_body =
        outer.child_by_field_name("body").is_some_and(|it| it.start_byte() <= node.start_byte());
    match outer.kind() {
        "function_definition" if is_in_body => parameters(outer),
        "for_range_loop" if is_in_body => vec![outer],
        _ => {
            let is_earlier =
                |it: &Node| it.kind() == "declaration" && it.end_byte() <= node.start_byte();
            children(outer).into_iter().filter(is_earlier).collect()
        }
    }
}

pub(super) fn parameters(function: Node) -> Vec<Node> {
    let mut declarators =
        std::iter::successors(Some(function), |it| it.child_by_field_name("declarator"));
    declarators
        .find_map(|it| it.child_by_field_name("parameters"))
        .map(children)
        .unwrap_or_default()
}

/// Of `a[i][j]`, `a` and 2.
fn subscripted(mut node: Node) -> (Node, usize) {
    let mut indices = 0;
    while let Some(inner) =
        node.child_by_field_name("argument").filter(|_| node.kind() == "subscript_expression")
    {
        (node, indices) = (inner, indices + 1);
    }
    (node, indices)
}
