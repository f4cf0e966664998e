//! Code that compiles, and nearly always means something else than what was meant.

use tree_sitter::Node;

use super::scope::Number;
use super::syntax::{Syntax, condition, line};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trap {
    /// `if (a = b)`
    AssignmentAsTest,
    /// `for (…);`
    EmptyBody,
    /// `1 < x < 5`
    ChainedComparison,
    /// `x ^ 2`
    CaretAsPower,
    /// `double mean = sum / n`
    IntegerDivision,
}

/// Each with its line.
pub(crate) fn traps(text: &str) -> Vec<(Trap, u32)> {
    let Some(syntax) = Syntax::of(text) else { return Vec::new() };
    syntax.nodes().into_iter().filter_map(|node| Some((trap(&syntax, node)?, line(node)))).collect()
}

fn trap(syntax: &Syntax, node: Node) -> Option<Trap> {
    let field = |name| node.child_by_field_name(name);
    let is_ordering = |it: Node| {
        it.kind() == "binary_expression"
            && ["<", "<=", ">", ">="].contains(&syntax.field(it, "operator"))
    };
    let is_empty = |body: Node| syntax.spelt(body) == ";";
    match node.kind() {
        "if_statement" if is_empty(field("consequence")?) && field("alternative").is_none() => {
            Some(Trap::EmptyBody)
        }
        "if_statement" => {
            let test = condition(node).filter(|it| {
                it.kind() == "assignment_expression" && syntax.field(*it, "operator") == "="
            })?;
            (test.child_by_field_name("right")?.kind() != "call_expression")
                .then_some(Trap::AssignmentAsTest)
        }
        // A loop with no body is common, but not with a body after it.
        "for_statement" | "while_statement" if is_empty(field("body")?) => {
            let next = node.next_named_sibling()?;
            let is_indented = line(next) > line(node)
                && next.start_position().column > node.start_position().column;
            (next.kind() == "compound_statement" || is_indented).then_some(Trap::EmptyBody)
        }
        "binary_expression" if is_ordering(node) => {
            is_ordering(field("left")?).then_some(Trap::ChainedComparison)
        }
        "binary_expression" if syntax.field(node, "operator") == "^" => {
            let is_power = ["2", "10"].contains(&syntax.field(node, "left"))
                || ["2", "3"].contains(&syntax.field(node, "right"));
            is_power.then_some(Trap::CaretAsPower)
        }
        "binary_expression" if syntax.field(node, "operator") == "/" => {
            let parent = node.parent()?;
            let stored = match parent.kind() {
                "assignment_expression" => syntax.number_of(parent.child_by_field_name("left")?),
                "init_declarator" => syntax.declared_by(parent.parent()?).first()?.number,
                _ => None,
            };
            (stored? == Number::Real && syntax.number_of(node)? == Number::Integer)
                .then_some(Trap::IntegerDivision)
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trap_is_told_from_the_idiom_that_looks_like_it() {
        let found =
            |body: &str| traps(&format!("int a, b, v[9]; double r; int main() {{\n{body}\n}}"));
        for (trap, wrong, right) in [
            (Trap::AssignmentAsTest, "if (a = b) a++;", "if (a = f()) a++; if ((a = b)) a++;"),
            (Trap::EmptyBody, "if (a); b++;", "if (a); else b++;"),
            (Trap::EmptyBody, "for (; a < 5; a++);\n  b++;", "for (; v[a]; a++);\nb++;"),
            (Trap::ChainedComparison, "if (1 < a < 5) a++;", "if (1 < a && a < 5) a++;"),
            (Trap::CaretAsPower, "b = a ^ 2;", "b = a ^ 1 ^ b;"),
            (Trap::IntegerDivision, "double m = (a + b) / 2;", "double m = (a + b) / 2.0;"),
            (Trap::IntegerDivision, "r = v[a] / b;", "r = r / b; a = a / b;"),
        ] {
            assert_eq!((found(wrong), found(right)), (vec![(trap, 2)], vec![]), "{wrong}");
        }
    }
}
