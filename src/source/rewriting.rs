//! Changes to a source, gathered in any order and then made at once.

use std::cmp::Reverse;
use std::ops::Range;

use tree_sitter::Node;

/// `text` with `declaration` before all of its own code, and each line's number kept. A first
/// `#include` stays first, where a precompiled header can stand for it.
pub(super) fn with_declaration(text: &str, declaration: &str) -> String {
    let is_above = |line: &&str| {
        line.trim().is_empty()
            || line.trim_start().starts_with("//") && !line.trim_end().ends_with('\\')
    };
    let is_plain_include = |line: &&str| {
        line.trim_start().starts_with("#include")
            && line.trim_end().ends_with('>')
            && line.ends_with('\n')
    };
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let above = lines.iter().copied().take_while(is_above).count();
    let kept = if lines.get(above).is_some_and(is_plain_include) { above + 1 } else { 0 };
    format!(
        "{}{declaration}\n#line {}\n{}",
        lines[..kept].concat(),
        kept + 1,
        lines[kept..].concat()
    )
}

#[derive(Default)]
pub(super) struct Rewriting {
    /// Of two around the same text, the earlier is the outer.
    wraps: Vec<(Range<usize>, String, String)>,
    replacements: Vec<(Range<usize>, String)>,
}

impl Rewriting {
    pub(super) fn wrap(&mut self, node: Node, before: impl Into<String>, after: impl Into<String>) {
        self.wraps.push((node.byte_range(), before.into(), after.into()));
    }

    /// For a node with nothing wrapped or replaced inside it.
    pub(super) fn replace(&mut self, node: Node, text: impl Into<String>) {
        self.replacements.push((node.byte_range(), text.into()));
    }

    pub(super) fn is_empty(&self) -> bool {
        self.wraps.is_empty() && self.replacements.is_empty()
    }

    pub(super) fn applied(&self, source: &str) -> String {
        // At one place, what ends there is closed from the inside, and then what starts there is opened.
        let mut closings: Vec<_> = self.wraps.iter().enumerate().collect();
        closings.sort_by_key(|(nth, (range, ..))| (Reverse(range.start), Reverse(*nth)));
        let mut openings: Vec<_> = self.wraps.iter().collect();
        openings.sort_by_key(|(range, ..)| Reverse(range.end));
        let closings =
            closings.into_iter().map(|(_, (range, _, after))| (range.end..range.end, after));
        let openings =
            openings.into_iter().map(|(range, before, _)| (range.start..range.start, before));
        let replacements = self.replacements.iter().map(|(range, text)| (range.clone(), text));
        let mut changes: Vec<_> = closings.chain(openings).chain(replacements).collect();
        changes.sort_by_key(|(range, _)| range.start);

        let (mut result, mut done) = (String::new(), 0);
        for (range, text) in changes {
            result += &source[done..range.start.max(done)];
            result += text;
            done = done.max(range.end);
        }
        result + &source[done..]
    }
}
