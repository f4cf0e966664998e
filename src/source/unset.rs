//! Gives each local variable that has no first value one that is chosen when the program starts.

use super::rewriting::Rewriting;
use super::syntax::{Syntax, declarators, is_in_function, line};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Variable {
    pub(crate) name: String,
    pub(crate) line: u32,
}

/// Variable `k`, from 1, is at place `k - 1`. It holds zeros, unless `ciur_filled` is `k` or -1.
pub(super) fn add(
    syntax: &Syntax,
    rewriting: &mut Rewriting,
    is_open: &dyn Fn(u32) -> bool,
) -> Vec<Variable> {
    let mut found = Vec::new();
    let declarations = syntax.nodes().into_iter().filter(|&node| {
        node.kind() == "declaration"
            && syntax.declares_numbers(node)
            && is_in_function(node)
            && !syntax.is_qualified(node, &["static", "extern"])
            && is_open(line(node))
    });
    for declaration in declarations {
        let is_bool = syntax.field(declaration, "type") == "bool";
        let is_statement = declaration.parent().is_some_and(|it| it.kind() == "compound_statement");
        for declarator in declarators(declaration) {
            let mut name = declarator;
            while let Some(inner) =
                name.child_by_field_name("declarator").filter(|_| name.kind() == "array_declarator")
            {
                name = inner;
            }
            if name.kind() != "identifier" || name != declarator && !is_statement {
                continue;
            }
            let spelt = syntax.spelt(name);
            found.push(Variable { name: spelt.to_owned(), line: line(name) });
            let is_filled = format!("(ciur_filled < 0 || ciur_filled == {})", found.len());
            if name == declarator {
                rewriting.wrap(name, "", format!(" = {is_filled} * 0x41414141"));
            } else {
                let byte = if is_bool { 1 } else { 0x41 };
                rewriting.wrap(
                    declaration,
                    "",
                    format!(" __builtin_memset({spelt}, {is_filled} * {byte}, sizeof {spelt});"),
                );
            }
        }
    }
    found
}
