//! What explains a compiler's refusal, where its own words do not.

use tree_sitter::Node;

use super::syntax::{Syntax, ancestors, is_in_function, line};

/// With fewer elements, no array is why a build failed.
const HUGE_ARRAY: f64 = 2e7;
const DEEPEST_CONSTANT: usize = 8;

/// The first sign outside ASCII that is in the code itself, with its line. Letters may be in names.
pub(crate) fn stray_character(text: &str) -> Option<(u32, char)> {
    let syntax = Syntax::of(text)?;
    let is_prose = |node: Node| {
        ["comment", "string_literal", "raw_string_literal", "char_literal", "preproc_arg"]
            .contains(&node.kind())
    };
    let is_in_code = |at: usize| {
        syntax.node_at(at).is_none_or(|node| !ancestors(node).chain([node]).any(is_prose))
    };
    let (at, stray) = text
        .char_indices()
        .find(|&(at, it)| !it.is_ascii() && !it.is_alphabetic() && is_in_code(at))?;
    Some((text[..at].matches('\n').count() as u32 + 1, stray))
}

/// The line of the largest global array, if that is huge.
pub(crate) fn huge_array(text: &str) -> Option<u32> {
    let syntax = Syntax::of(text)?;
    let arrays = syntax
        .nodes()
        .into_iter()
        .filter(|it| it.kind() == "array_declarator" && !is_in_function(*it));
    let elements = |array: Node| {
        let dimensions =
            std::iter::successors(Some(array), |it| it.child_by_field_name("declarator"));
        dimensions
            .filter_map(|it| value(&syntax, it.child_by_field_name("size")?, 0))
            .product::<f64>()
    };
    let (count, line) =
        arrays.map(|it| (elements(it), line(it))).max_by(|a, b| a.0.total_cmp(&b.0))?;
    (count >= HUGE_ARRAY).then_some(line)
}

fn value(syntax: &Syntax, node: Node, depth: usize) -> Option<f64> {
    let of =
        |inner: Option<Node>| value(syntax, inner.filter(|_| depth < DEEPEST_CONSTANT)?, depth + 1);
    let literal =
        |text: &str| text.trim_end_matches(['L', 'l', 'U', 'u']).replace('\'', "").parse().ok();
    match node.kind() {
        "identifier" => syntax
            .alias(syntax.spelt(node))
            .map_or_else(|| of(syntax.variable(node)?.first_value), literal),
        "parenthesized_expression" => of(node.named_child(0)),
        "binary_expression" => {
            let (left, right) =
                (of(node.child_by_field_name("left"))?, of(node.child_by_field_name("right"))?);
            Some(match syntax.field(node, "operator") {
                "*" => left * right,
                "<<" => left * right.exp2(),
                "/" => left / right,
                _ => left.max(right),
            })
        }
        _ => literal(syntax.spelt(node)),
    }
}
