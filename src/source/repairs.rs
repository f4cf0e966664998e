//! Changes to a whole program that each mend one well-known mistake.

use tree_sitter::Node;

use super::rewriting::Rewriting;
use super::syntax::{Syntax, line};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Repair {
    /// `'\n'` for `endl`, and streams that do not wait for C's.
    QuickStreams,
    /// No `sync_with_stdio(false)` in a program that uses C's streams too.
    SyncedStreams,
    /// `%lld` for Windows' `%I64d`.
    StandardFormats,
    /// `int` for `char`.
    WideBytes,
}

/// The new text and the first line that changed; `None` if there is nothing to change.
pub(crate) fn repaired(text: &str, repair: Repair) -> Option<(String, u32)> {
    let syntax = Syntax::of(text)?;
    let nodes = syntax.nodes();
    let calls = |end: &str| {
        nodes.iter().any(|it| syntax.call(*it).is_some_and(|(name, _)| name.ends_with(end)))
    };
    let uses_stdio =
        ["printf", "scanf", "puts", "getchar", "putchar", "gets"].into_iter().any(calls);
    let replacement = |node: Node| {
        let spelt = syntax.spelt(node);
        let is_whole = node.parent().is_some_and(|it| {
            !matches!(
                it.kind(),
                "qualified_identifier" | "sized_type_specifier" | "using_declaration"
            )
        });
        match repair {
            Repair::QuickStreams => {
                (is_whole && ["endl", "std::endl"].contains(&spelt)).then(|| "'\\n'".to_owned())
            }
            Repair::SyncedStreams => {
                let is_unsyncing =
                    syntax.call(node).is_some_and(|(name, _)| name.ends_with("sync_with_stdio"));
                (is_unsyncing && uses_stdio).then(|| "0".to_owned())
            }
            Repair::StandardFormats => (node.kind() == "string_literal" && spelt.contains("I64"))
                .then(|| spelt.replace("I64", "ll")),
            Repair::WideBytes => (is_whole
                && node.kind().contains("type")
                && ["char", "unsigned char", "signed char"].contains(&spelt))
            .then(|| "int".to_owned()),
        }
    };
    let mut rewriting = Rewriting::default();
    let mut lines = Vec::new();
    for (node, text) in nodes.iter().filter_map(|&node| Some((node, replacement(node)?))) {
        rewriting.replace(node, text);
        lines.push(line(node));
    }
    let reading = nodes.iter().find(|it| it.kind() == "identifier" && syntax.spelt(**it) == "cin");
    let main = nodes.iter().find(|it| {
        it.kind() == "function_definition" && syntax.field(**it, "declarator").starts_with("main")
    });
    if let (Repair::QuickStreams, false, Some(reading), Some(main)) =
        (repair, uses_stdio, reading, main)
    {
        rewriting.wrap(
            main.child_by_field_name("body")?,
            "{ std::ios::sync_with_stdio(false); cin.tie(0); "
                .replace("cin", syntax.spelt(whole_name(*reading))),
            " }",
        );
        lines.push(line(*reading));
    }
    Some((rewriting.applied(text), *lines.first()?))
}

/// With `std::`, if it has that.
fn whole_name(name: Node) -> Node {
    name.parent().filter(|it| it.kind() == "qualified_identifier").unwrap_or(name)
}
