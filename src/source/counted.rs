//! A program that counts how often each of its conditions holds and each function is called. Unlike
//! a time, that measure of its work is the same on every computer.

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
        }
    }
    let declared =
        with_declaration(&rewriting.applied(text), "extern unsigned long long ciur_counts[];");
    Some((declared, include_str!("counts.c")))
}
