//! A program that counts how often each of its conditions holds and each function is called. Unlike
//! a time, that measure of its work is the same on every computer.

use tree_sitter::Node;

use super::rewriting::{Rewriting, with_declaration};
use super::syntax::{Syntax, condition, line};

/// `counts.c` writes this file, in the program's folder: a number a line.
pub(crate) const COUNTS_FILE: &str = "ciur-counts";
/// As in `counts.c`.
const MOST_SITES: usize = 256;

/// The text, and a source to link with it. The lines in `closed` are left as they are.
pub(crate) fn counted(text: &str, closed: &[u32]) -> Option<(String, &'static str)> {
    let syntax = Syntax::of(text)?;
    let mut rewriting = Rewriting::default();
    let mut sites = (0..MOST_SITES).map(|site| format!("++ciur_counts[{site}]"));
    for node in syntax
        .nodes()
        .into_iter()
        .filter(|node| !node.has_error() && !closed.contains(&line(*node)))
    {
        let test = match node.kind() {
            "if_statement" | "while_statement" => condition(node),
            "for_statement" | "do_statement" => node.child_by_field_name("condition"),
            _ => None,
        };
        let is_entered = ["function_definition", "for_range_loop"].contains(&node.kind());
        let body = node
            .child_by_field_name("body")
            .filter(|_| is_entered && !syntax.is_qualified(node, &["constexpr"]));
        if let Some((test, count)) = test.and_then(|it| Some((it, sites.next()?))) {
            // The brackets of a `do`'s condition are a part of it.
            rewriting.wrap(test, "((", format!(") && {count})"));
        } else if let Some((body, count)) = body.and_then(|it| Some((it, sites.next()?))) {
            rewriting.wrap(body, format!("{{ {count}; "), " }");
        } else if let Some((best, count)) =
            kept_best(&syntax, node).and_then(|it| Some((it, sites.next()?)))
        {
            let improved = format!("({best}) < ciur_best || ciur_best < ({best})");
            let before = format!("{{ __typeof__({best}) ciur_best = {best}; ");
            rewriting.wrap(node, before, format!(" if ({improved}) {count}; }}"));
        }
    }
    let declared =
        with_declaration(&rewriting.applied(text), "extern unsigned long long ciur_counts[];");
    Some((declared, include_str!("counts.c")))
}

/// The `best` of a statement `best = max(best, …);`, which is an `if` in other words.
fn kept_best(syntax: &Syntax, statement: Node) -> Option<String> {
    let assignment = statement.named_child(0).filter(|it| {
        statement.kind() == "expression_statement" && it.kind() == "assignment_expression"
    })?;
    let best = syntax.on_one_line(assignment.child_by_field_name("left")?)?;
    let (name, arguments) = syntax.call(assignment.child_by_field_name("right")?)?;
    let has_effects = ["++", "--", "(", "="].iter().any(|sign| best.contains(sign));
    let is_kept = arguments.iter().any(|it| syntax.spelt(*it) == best);
    (["min", "max"].contains(&name) && is_kept && !has_effects).then_some(best)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeping_the_best_so_far_counts_as_a_condition() {
        let places = |statement: &str| {
            let (text, _) = counted(&format!("void f() {{ {statement} }}"), &[]).unwrap();
            text.matches("++ciur_counts").count() - 1
        };
        assert_eq!(places("best[i] = std::max(x + 1, best[i]);"), 1);
        assert_eq!(places("best = min(x, y);"), 0);
        assert_eq!(places("best[i++] = min(best[i++], x);"), 0);
        assert_eq!(places("for (;; best = min(best, x)) {}"), 0);
    }
}
