//! Edits that change which statements run, or add one.

use tree_sitter::Node;

use super::{Editor, Neighbour, Slip};
use crate::source::scope::Declared;
use crate::source::syntax::{ancestors, children, condition, is_in_function, is_loop, line};

/// Of the variables that a loop changes, so many may be reset in it.
const MOST_RESET: usize = 5;

impl Editor<'_> {
    pub(super) fn edit_statement(&mut self, node: Node) {
        if is_loop(node) {
            self.last_run(node);
            self.reset_each_turn(node);
        }
        match node.kind() {
            "if_statement" => self.branch(node),
            "while_statement" => self.turns(node),
            "expression_statement" | "break_statement" | "continue_statement" => {
                self.leave_out(node)
            }
            _ => None,
        };
    }

    fn branch(&mut self, node: Node) -> Option<()> {
        let (condition, body) = (condition(node)?, node.child_by_field_name("consequence")?);
        let otherwise = node.child_by_field_name("alternative").and_then(|it| it.named_child(0));
        let enclosing = ancestors(node)
            .take_while(|it| !matches!(it.kind(), "switch_statement" | "lambda_expression"))
            .find(|it| is_loop(*it));
        let leaves = self.leaves(body);
        let mut body_end = String::new();
        if enclosing.is_some() && !leaves {
            let test = self.ending(body, Slip::MissingBreak, "break;", (line(node), None));
            self.rewriting.wrap(
                node,
                "{ int ciur_taken = 0; ",
                format!(" if ({test} && ciur_taken) break; }}"),
            );
            body_end += " ciur_taken = 1;";
        }
        if !leaves && otherwise.is_none() {
            let as_while = self.replacing(node.child(0)?, Slip::IfForWhile, "while");
            self.rewriting.wrap(node, "{ for (int ciur_again = 1; ciur_again--;) ", " }");
            body_end += &format!(" ciur_again = {as_while};");
        }
        let next_test = otherwise
            .filter(|it| it.kind() == "if_statement")
            .and_then(|it| self.syntax.on_one_line(it));
        if let Some(next_test) = next_test {
            let test =
                self.replacing(node.child_by_field_name("alternative")?.child(0)?, Slip::Else, "");
            body_end += &format!(" if ({test}) {{ {next_test} }}");
        }
        if let Some(enclosing) = enclosing {
            body_end += &self.resets_after(enclosing, body, false);
            match otherwise {
                Some(last) if last.kind() == "if_statement" => {}
                Some(last) => {
                    let resets = self.resets_after(enclosing, last, false);
                    self.rewriting.wrap(last, "{ ", resets + " }");
                }
                None => {
                    let resets = self.resets_after(enclosing, node, true);
                    self.rewriting.wrap(node, "{ ", format!(" else {{{resets} }} }}"));
                }
            }
        }
        self.rewriting.wrap(body, "{ ", body_end + " }");
        let [always, never] =
            ["true", "false"].map(|it| self.replacing(condition, Slip::Branch, it));
        self.rewriting.wrap(condition, "(", format!(") ? !{never} : {always}"));
        Some(())
    }

    /// As [`Self::inserting`], at the end of a branch, which gets braces if it has none.
    fn ending(
        &mut self,
        branch: Node,
        slip: Slip,
        text: &str,
        lines: (u32, Option<u32>),
    ) -> String {
        if branch.kind() == "compound_statement" {
            let at = children(branch).last().map_or(branch.start_byte() + 1, Node::end_byte);
            return self.inserting(at, slip, text, lines);
        }
        let replacement = format!("{{ {} {text} }}", self.syntax.spelt(branch));
        self.noted(Neighbour {
            slip,
            line: lines.0,
            other_line: lines.1,
            replaced: branch.byte_range(),
            replacement,
        })
    }

    fn leaves(&self, node: Node) -> bool {
        ["break", "continue"].iter().any(|word| self.syntax.spelt(node).contains(word))
    }

    fn turns(&mut self, node: Node) -> Option<()> {
        let condition = condition(node)?;
        let once = self.replacing(node.child(0)?, Slip::Turns, "if");
        let header = node.child_by_field_name("condition")?;
        let body = node.child_by_field_name("body")?;
        let shown = format!("do {} while {};", self.syntax.spelt(body), self.syntax.spelt(header));
        let at_least_once = self.replacing(node, Slip::Turns, shown);
        self.rewriting.wrap(node, "{ int ciur_turns = 0; ", " }");
        let before = format!("{at_least_once} && !ciur_turns++ || (!{once} || !ciur_turns++) && (");
        self.rewriting.wrap(condition, before, ")");
        Some(())
    }

    fn leave_out(&mut self, node: Node) -> Option<()> {
        // Leaving out a `;` alone, or the reading of the input, shows nothing.
        let text = self.syntax.spelt(node);
        if text.len() == 1 || text.contains(">>") || text.contains("scanf") || !is_in_function(node)
        {
            return None;
        }
        let left_out = self.replacing(node, Slip::Statement, ";");
        self.rewriting.wrap(node, format!("{{ if (!{left_out}) "), " }");
        Some(())
    }

    /// Does once more, after a loop, what one of its `if`s does.
    fn last_run(&mut self, node: Node) -> Option<()> {
        let is_own = |inner: &Node| {
            inner.kind() == "if_statement"
                && ancestors(*inner).find(|it| is_loop(*it)) == Some(node)
        };
        let tests = self.syntax.nodes_in(node).into_iter().filter(is_own);
        let parts = tests.flat_map(|test| {
            let otherwise =
                test.child_by_field_name("alternative").and_then(|it| it.named_child(0));
            let whole = Some(test).filter(|_| otherwise.is_none());
            [whole, test.child_by_field_name("consequence"), otherwise].into_iter().flatten()
        });
        let mut again = String::new();
        for part in parts.collect::<Vec<_>>() {
            let names = self.syntax.names_in(part);
            let is_inner = |it: &Declared| {
                it.node.start_byte() >= node.start_byte() && names.contains(&it.name)
            };
            if let Some(copy) = self.syntax.on_one_line(part)
                && !self.leaves(part)
                && !self.syntax.visible(part).iter().any(is_inner)
            {
                let lines = (line(part), node.next_named_sibling().map(line));
                let test = self.inserting(node.end_byte(), Slip::LastRun, &copy, lines);
                again += &format!(" if ({test}) {{ {copy} }}");
            }
        }
        (!again.is_empty()).then(|| self.rewriting.wrap(node, "{ ", again + " }"))
    }

    fn reset_each_turn(&mut self, node: Node) -> Option<()> {
        let body =
            node.child_by_field_name("body").filter(|it| it.kind() == "compound_statement")?;
        let mut resets = String::new();
        for (variable, changed_on) in self.changed_in(node, body) {
            let is_before = |(name, place): &(&str, Node)| {
                *name == variable.name && place.end_byte() <= node.start_byte()
            };
            let earlier = node.parent().map(|it| self.syntax.changes(it)).unwrap_or_default();
            let set = earlier.into_iter().rfind(is_before).map(|(_, place)| place);
            let first_value = set
                .and_then(|it| it.parent()?.child_by_field_name("right"))
                .or(variable.first_value);
            let lines = (changed_on, Some(line(set.unwrap_or(variable.node))));
            for reset in self.ways_to_reset(&variable, first_value) {
                let test = self.inserting(body.start_byte() + 1, Slip::Reset, &reset, lines);
                resets += &format!("if ({test}) {} ", reset.replace("memset", "__builtin_memset"));
            }
        }
        (!resets.is_empty()).then(|| self.rewriting.wrap(body, format!("{{ {resets}"), " }"))
    }

    /// Statements for the end of `branch`, or for its `else`, each of which resets a number that `enclosing` changes.
    fn resets_after(&mut self, enclosing: Node, branch: Node, as_else: bool) -> String {
        let mut resets = String::new();
        for (variable, changed_on) in
            self.changed_in(enclosing, branch).into_iter().filter(|(it, _)| it.dimensions == 0)
        {
            for reset in self.ways_to_reset(&variable, None) {
                let lines = (line(branch), Some(changed_on));
                let test = match as_else {
                    true => self.inserting(
                        branch.end_byte(),
                        Slip::Reset,
                        &format!("else {reset}"),
                        lines,
                    ),
                    false => self.ending(branch, Slip::Reset, &reset, lines),
                };
                resets += &format!(" if ({test}) {reset}");
            }
        }
        resets
    }

    fn ways_to_reset(&self, variable: &Declared, first_value: Option<Node>) -> Vec<String> {
        let name = variable.name;
        if variable.dimensions > 0 {
            return vec![format!("memset({name}, 0, sizeof {name});")];
        }
        let first = first_value
            .map(|it| self.syntax.spelt(it))
            .filter(|it| it.parse::<f64>().is_ok_and(|it| it != 0.0 && it != 1.0));
        first.into_iter().chain(["0", "1"]).map(|value| format!("{name} = {value};")).collect()
    }
}

impl<'a> Editor<'a> {
    /// The numbers and arrays that can be named at `place` and that the body of `looping` changes,
    /// without its counter, each with the first line that changes it.
    fn changed_in<'t>(&self, looping: Node<'t>, place: Node<'t>) -> Vec<(Declared<'t>, u32)>
    where
        'a: 't,
    {
        let syntax = self.syntax;
        let Some(body) = looping.child_by_field_name("body") else { return Vec::new() };
        let header = children(looping).into_iter().filter(|it| *it != body);
        let counters: Vec<_> = header.flat_map(|it| syntax.names_in(it)).collect();
        let changes = syntax.changes(body);
        let changed = |variable: Declared<'t>| {
            let (_, place) = changes.iter().find(|(name, _)| *name == variable.name)?;
            let is_own = variable.is_plain
                && variable.number.is_some()
                && !counters.contains(&variable.name);
            is_own.then(|| (variable, line(*place)))
        };
        syntax.visible(place).into_iter().filter_map(changed).take(MOST_RESET).collect()
    }
}
