//! Puts calls of the functions in `notes.h` around each statement and each test.

use tree_sitter::Node;

use crate::source::rewriting::Rewriting;
use crate::source::scope::{Declared, Number, parameters};
use crate::source::syntax::{
    Syntax, ancestors, children, condition, is_in_function, is_loop, line,
};

struct Placer<'a> {
    syntax: &'a Syntax<'a>,
    is_cpp: bool,
}

/// What one step is about.
#[derive(Default)]
struct Site<'t> {
    line: u32,
    /// The first and last line of the loop whose test it is.
    looping: (u32, u32),
    /// Those that it may change.
    watched: Vec<Declared<'t>>,
    /// Those that it gives a value, even if that is the one that they had.
    given: Vec<Declared<'t>>,
    /// Calls for after it, which note what it read and flush what it printed.
    streams: String,
}

pub(super) fn placed(text: &str, is_cpp: bool, closed: &[u32]) -> Option<String> {
    let syntax = &Syntax::of(text)?;
    let placer = Placer { syntax, is_cpp };
    let mut rewriting = Rewriting::default();
    for node in
        syntax.nodes().into_iter().filter(|it| !it.has_error() && !closed.contains(&line(*it)))
    {
        if !ancestors(node)
            .chain([node])
            .any(|it| it.kind() == "function_definition" && syntax.is_qualified(it, &["constexpr"]))
            && let Some((around, before, after)) = placer.notes(node)
        {
            rewriting.wrap(around, before, after);
        }
    }
    Some(rewriting.applied(text))
}

impl<'a> Placer<'a> {
    /// What to put before and after a node, so that `node` makes a step.
    fn notes(&self, node: Node<'a>) -> Option<(Node<'a>, String, String)> {
        let syntax = self.syntax;
        let mut site = Site { line: line(node), ..Site::default() };
        if is_loop(node) {
            site.looping = (line(node), node.end_position().row as u32 + 1);
        }
        let at_start = |site: Site, body| {
            Some((
                body,
                format!("{{ {}; {}; ", self.begin(&site), self.end(&site, "-1")),
                " }".to_owned(),
            ))
        };
        match node.kind() {
            "expression_statement" if is_in_function(node) && syntax.spelt(node) != ";" => {
                let site = self.about(site, node);
                Some((
                    node,
                    format!("{{ {}; ", self.begin(&site)),
                    format!(" {}; }}", self.end(&site, "-1")),
                ))
            }
            "declaration" if node.parent()?.kind() == "compound_statement" => {
                let declared = syntax.declared_by(node);
                let mut site = self.about(site, node);
                site.watched.retain(|it| declared.iter().all(|new| new.name != it.name));
                site.given.extend(declared.into_iter().filter(|it| it.first_value.is_some()));
                (!site.given.is_empty()).then(|| {
                    (
                        node,
                        format!("{}; ", self.begin(&site)),
                        format!(" {};", self.end(&site, "-1")),
                    )
                })
            }
            "return_statement" | "break_statement" | "continue_statement" => at_start(
                Site { given: Vec::new(), streams: String::new(), ..self.about(site, node) },
                node,
            ),
            "function_definition" => {
                site.given =
                    parameters(node).into_iter().flat_map(|it| syntax.declared_by(it)).collect();
                let body = node
                    .child_by_field_name("body")
                    .filter(|it| it.kind() == "compound_statement" && !site.given.is_empty())?;
                at_start(site, body)
            }
            "for_range_loop" => at_start(
                Site { given: syntax.declared_by(node), ..site },
                node.child_by_field_name("body")?,
            ),
            "if_statement" | "while_statement" | "do_statement" | "for_statement" => {
                let counters = ["initializer", "update"]
                    .into_iter()
                    .filter_map(|it| node.child_by_field_name(it));
                let counters: Vec<_> =
                    counters.flat_map(|it| syntax.changes(it)).map(|(name, _)| name).collect();
                let test = if node.kind() == "for_statement" {
                    node.child_by_field_name("condition")
                } else {
                    condition(node)
                };
                let place = test.or_else(|| node.child_by_field_name("body"))?;
                let is_counter = |it: &Declared| {
                    it.dimensions == 0
                        && (counters.contains(&it.name) || it.node.start_byte() > node.start_byte())
                };
                site.given = syntax.visible(place).into_iter().filter(is_counter).collect();
                let Some(test) = test else { return at_start(site, place) };
                let site = self.about(Site { line: line(test), ..site }, test);
                let ending = self.end(&site, "ciur_truth");
                Some((
                    test,
                    format!("({}, ciur_truth = (", self.begin(&site)),
                    format!(") ? 1 : 0, {ending})"),
                ))
            }
            _ => None,
        }
    }

    /// `site`, with what `code` names, sets, reads and prints.
    fn about(&self, mut site: Site<'a>, code: Node<'a>) -> Site<'a> {
        let syntax = self.syntax;
        let (names, changes) = (syntax.names_in(code), syntax.changes(code));
        let targets = self.read_into(code);
        for variable in syntax.visible(code).into_iter().filter(|it| names.contains(&it.name)) {
            let is_named = |it: Node| syntax.spelt(it) == variable.name;
            if changes.iter().any(|(_, it)| is_named(*it)) || targets.iter().any(|it| is_named(*it))
            {
                site.given.push(variable);
            }
            site.watched.push(variable);
        }
        for target in targets
            .into_iter()
            .filter(|it| syntax.changes(*it).is_empty() && !syntax.spelt(*it).contains('('))
        {
            let text = syntax.on_one_line(target).unwrap_or_default();
            let call = match syntax.number_of(target) {
                Some(number) => Some(format!("CIUR_NUMBER(\"\", {text}, {})", letter(number))),
                None => syntax.variable(target).and_then(|it| self.look(&it, "")),
            };
            let call = call.or_else(|| {
                (self.is_cpp && target.kind() != "identifier")
                    .then(|| format!("ciur_other(\"\", {text})"))
            });
            site.streams.extend(call.map(|call| call + ", "));
        }
        for stream in syntax.nodes_in(code).into_iter().filter_map(|it| self.stream_of(it, "<<")) {
            site.streams += &format!("ciur_flush({}, 0), ", syntax.spelt(stream));
        }
        site
    }

    /// The name that a chain such as `cout << a << b` starts with, unless that is a number.
    fn stream_of(&self, chain: Node<'a>, operator: &str) -> Option<Node<'a>> {
        let is_link = |it: &Node| {
            it.kind() == "binary_expression" && self.syntax.field(*it, "operator") == operator
        };
        let links = std::iter::successors(Some(chain).filter(is_link), |it| {
            it.child_by_field_name("left").filter(is_link)
        });
        let first = links.last()?.child_by_field_name("left")?;
        let is_name = self.is_cpp && matches!(first.kind(), "identifier" | "qualified_identifier");
        let is_stream = self
            .syntax
            .variable(first)
            .map_or(self.syntax.spelt(first).contains(['c', 'f']), |it| {
                it.number.is_none() && it.is_plain
            });
        (is_name && is_stream).then_some(first)
    }

    /// The places that `code` reads the input into, in order.
    fn read_into(&self, code: Node<'a>) -> Vec<Node<'a>> {
        let targets = |node: Node<'a>| match self.syntax.call(node) {
            Some((name, arguments)) if ["scanf", "fscanf"].contains(&name) => {
                let values =
                    arguments.into_iter().skip_while(|it| it.kind() != "string_literal").skip(1);
                values
                    .map(|it| {
                        it.child_by_field_name("argument")
                            .filter(|_| it.kind() == "pointer_expression")
                            .unwrap_or(it)
                    })
                    .collect()
            }
            Some(("getline", arguments)) => Vec::from_iter(arguments.get(1).copied()),
            Some((name, arguments))
                if [".getline", ".get", "gets"].iter().any(|end| name.ends_with(end)) =>
            {
                Vec::from_iter(arguments.first().copied())
            }
            _ => Vec::from_iter(self.stream_of(node, ">>").and_then(|_| children(node).pop())),
        };
        let mut all: Vec<_> = self.syntax.nodes_in(code).into_iter().flat_map(targets).collect();
        all.retain(|it| it.kind() != "binary_expression");
        all.sort_by_key(Node::start_byte);
        all
    }

    /// The call that notes a variable's value under `label`, if its kind can be shown.
    fn look(&self, variable: &Declared, label: &str) -> Option<String> {
        let name = Some(variable.name).filter(|_| variable.is_plain)?;
        Some(match (variable.number, variable.dimensions) {
            (Some(number), 0) => format!("CIUR_NUMBER(\"{label}\", {name}, {})", letter(number)),
            (Some(Number::Character), 1) => {
                format!("ciur_text(\"{label}\", (const char *){name}, sizeof {name})")
            }
            (Some(number), 1) if !label.is_empty() => {
                format!("CIUR_CELLS({name}, {name}[0], 0, {})", letter(number))
            }
            (Some(number), 2) if !label.is_empty() => {
                format!("CIUR_CELLS({name}, {name}[0][0], sizeof {name}[0], {})", letter(number))
            }
            (None, 0) if self.is_cpp => format!("ciur_other(\"{label}\", {name})"),
            (None, 1) if self.is_cpp => {
                format!("ciur_others(\"{label}\", {name}, sizeof {name} / sizeof {name}[0])")
            }
            _ => return None,
        })
    }

    fn looks<'v>(&self, variables: impl Iterator<Item = &'v Declared<'v>>, mark: &str) -> String {
        variables
            .filter_map(|it| self.look(it, &format!("{mark}{}", it.name)))
            .map(|call| call + ", ")
            .collect()
    }

    fn begin(&self, site: &Site) -> String {
        let (first, last) = site.looping;
        format!(
            "(ciur_begin({}, {first}, {last}) && ({}0))",
            site.line,
            self.looks(site.watched.iter(), "")
        )
    }

    /// An expression whose value is `truth`.
    fn end(&self, site: &Site, truth: &str) -> String {
        let is_given = |it: &&Declared| site.given.iter().any(|given| given.name == it.name);
        let looks = self.looks(site.given.iter(), "!")
            + &self.looks(site.watched.iter().filter(|it| !is_given(it)), "");
        format!("(ciur_after({truth}) && ({looks}{}0), ciur_end())", site.streams)
    }
}

fn letter(number: Number) -> &'static str {
    match number {
        Number::Character => "'c'",
        Number::Real => "'r'",
        Number::Truth | Number::Integer => "'i'",
    }
}
