//! Edits inside an expression: another operator, constant or variable.

use tree_sitter::Node;

use super::{Editor, Slip};
use crate::source::scope::Number;
use crate::source::syntax::ancestors;

const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];
/// Names that are often typed for one another.
const LOOKALIKES: [[&str; 2]; 5] = [["n", "m"], ["N", "M"], ["i", "j"], ["x", "y"], ["st", "dr"]];
/// Of the variables that could stand in a name's place, the nearest.
const MOST_OTHER_NAMES: usize = 8;
const FAR: i64 = 1_000_000_000;
/// A smaller constant is a step or a digit's base, and a larger one may be a bound.
const LEAST_BOUND: i64 = 20;

impl Editor<'_> {
    pub(super) fn edit_expression(&mut self, node: Node) {
        self.shift(node);
        match node.kind() {
            "binary_expression" => self.operator(node),
            "assignment_expression" => self.assignment(node),
            "number_literal" => self.number(node),
            "identifier" => self.name(node),
            "true" | "false" => self.truth(node),
            _ => None,
        };
    }

    fn sides<'t>(&self, node: Node<'t>) -> Option<[(String, Option<Number>); 2]> {
        let [left, right] = ["left", "right"].map(|side| {
            let side = node.child_by_field_name(side)?;
            Some((self.syntax.on_one_line(side)?, self.syntax.number_of(side)))
        });
        Some([left?, right?])
    }

    /// `shown` is for the user, and `meant` is the same with its brackets made safe.
    fn instead(&mut self, node: Node, slip: Slip, shown: String, meant: &str) {
        let test = self.replacing(node, slip, shown);
        self.rewriting.wrap(node, format!("({test} ? ({meant}) : ("), "))");
    }

    fn operator(&mut self, node: Node) -> Option<()> {
        let own = match self.syntax.field(node, "operator") {
            "and" => "&&",
            "or" => "||",
            "<<" | ">>" => return None,
            own => own,
        };
        let [(left, left_kind), (right, right_kind)] = self.sides(node)?;
        let widest = left_kind.zip(right_kind).map(|(left, right)| left.max(right));
        let (slip, others): (_, &[&str]) = match (own, widest) {
            ("&&", _) => (Slip::Connective, &["||"]),
            ("||", _) => (Slip::Connective, &["&&"]),
            (_, Some(_)) if COMPARISONS.contains(&own) => (Slip::Comparison, &COMPARISONS),
            ("+", Some(_)) => (Slip::Operator, &["-", "*"]),
            ("-" | "*", Some(_)) => (Slip::Operator, &["+"]),
            ("/" | "%", Some(Number::Integer)) => (Slip::Operator, &["/", "%"]),
            ("==", _) => (Slip::Comparison, &["!="]),
            _ => (Slip::Operator, &[]),
        };
        let looser = [["<", "<="], ["<=", "<"], [">", ">="], [">=", ">"]]
            .into_iter()
            .find(|[it, _]| *it == own)
            .map(|[_, it]| it);
        if let Some(other) = looser {
            // `a <= b` is `!(b < a)`, which needs no operator that the type may lack.
            self.instead(
                node,
                Slip::Strictness,
                format!("{left} {other} {right}"),
                &format!("!(({right}) {own} ({left}))"),
            );
        }
        for &other in others.iter().filter(|&&other| other != own && Some(other) != looser) {
            let meant = match other {
                "!=" => format!("!(({left}) == ({right}))"),
                _ => format!("({left}) {other} ({right})"),
            };
            self.instead(node, slip, format!("{left} {other} {right}"), &meant);
        }
        for side in [left, right].into_iter().filter(|_| slip == Slip::Connective) {
            self.instead(node, slip, side.clone(), &format!("!!({side})"));
        }
        Some(())
    }

    fn assignment(&mut self, node: Node) -> Option<()> {
        let [(left, Some(_)), (right, Some(_))] = self.sides(node)? else { return None };
        let others: &[&str] = match self.syntax.field(node, "operator") {
            "=" if right.parse::<f64>().is_err() => &["+="],
            "+=" => &["=", "-="],
            "-=" | "*=" => &["+="],
            _ => &[],
        };
        for other in others {
            let edited = format!("{left} {other} {right}");
            self.instead(node, Slip::Operator, edited.clone(), &edited);
        }
        Some(())
    }

    fn number(&mut self, node: Node) -> Option<()> {
        let parent = node.parent()?;
        let call = ancestors(node).nth(1).and_then(|call| self.syntax.call(call));
        let is_setting = call.is_some_and(|(name, _)| {
            ["tie", "sync_with_stdio", "exit"].iter().any(|end| name.ends_with(end))
        });
        let function = ancestors(node).find(|outer| outer.kind() == "function_definition");
        let ends_main = parent.kind() == "return_statement"
            && function.is_some_and(|it| self.syntax.field(it, "declarator").starts_with("main"));
        if is_setting || ends_main {
            return None;
        }
        let spelt = self.syntax.spelt(node);
        let value = spelt.parse::<i32>().ok().map(i64::from);
        let is_first_value = matches!(parent.kind(), "init_declarator" | "assignment_expression")
            && ancestors(node).take(3).all(|outer| outer.kind() != "for_statement");
        let slip = if is_first_value { Slip::FirstValue } else { Slip::Constant };
        let mut steps = vec![1, -1];
        // A least or a greatest value may have to start beyond all the others.
        steps.extend(
            [FAR, -FAR]
                .into_iter()
                .filter(|_| is_first_value && value.is_none_or(|it| it.abs() <= FAR)),
        );
        let bound = value.filter(|value| (LEAST_BOUND..=FAR).contains(value));
        steps.extend(bound.into_iter().chain(bound.map(|it| 9 * it).filter(|it| *it <= FAR)));
        let mut sum = String::new();
        for step in steps {
            let shown = value
                .map_or_else(|| format!("({spelt} + {step})"), |value| (value + step).to_string());
            sum += &format!(" + {} * {step}", self.replacing(node, slip, shown));
        }
        self.rewriting.wrap(node, "(", sum + ")");
        Some(())
    }

    fn truth(&mut self, node: Node) -> Option<()> {
        matches!(
            node.parent()?.kind(),
            "init_declarator" | "assignment_expression" | "return_statement"
        )
        .then(|| {
            let other = if node.kind() == "true" { "false" } else { "true" };
            self.instead(node, Slip::FirstValue, other.to_owned(), other);
        })
    }

    /// One more or one less, for an index, a bound or a value that is stored, returned or printed.
    fn shift(&mut self, node: Node) -> Option<()> {
        let parent = node.parent()?;
        let is_last =
            ["right", "value"].iter().any(|field| parent.child_by_field_name(field) == Some(node));
        let is_place = match parent.kind() {
            "subscript_argument_list" | "return_statement" => true,
            "init_declarator" | "assignment_expression" => is_last,
            "binary_expression" => {
                is_last
                    && ["<", "<=", ">", ">=", "==", "<<"]
                        .contains(&self.syntax.field(parent, "operator"))
            }
            _ => false,
        };
        let spelt = self.syntax.spelt(node);
        // An edit of its last constant does the same.
        let ends_with_step =
            spelt.trim_end_matches(|it: char| it.is_ascii_digit()).trim_end().ends_with(['+', '-']);
        let is_shifted = is_place && node.kind() != "number_literal" && !ends_with_step;
        if !is_shifted || self.syntax.number_of(node)? != Number::Integer {
            return None;
        }
        let [more, less] = ["+", "-"]
            .map(|sign| self.replacing(node, Slip::OffByOne, format!("{spelt} {sign} 1")));
        self.rewriting.wrap(node, "((", format!(") + {more} - {less})"));
        Some(())
    }

    fn name(&mut self, node: Node) -> Option<()> {
        let parent = node.parent()?;
        let is_declared = parent.child_by_field_name("declarator") == Some(node)
            || parent.kind().ends_with("declarator")
                && parent.child_by_field_name("value") != Some(node);
        if is_declared
            || matches!(
                parent.kind(),
                "declaration" | "qualified_identifier" | "lambda_capture_specifier"
            )
        {
            return None;
        }
        let visible = self.syntax.visible(node);
        let own = visible
            .iter()
            .find(|it| it.name == self.syntax.spelt(node))
            .filter(|it| it.is_plain_number())?;
        // In `int a = 1, b = a`, the `a` that is meant is not yet visible.
        let declaration = ancestors(node).find(|it| it.kind() == "declaration");
        let hidden: Vec<_> = declaration
            .iter()
            .flat_map(|it| self.syntax.declared_by(*it))
            .map(|it| it.name)
            .collect();
        let others = visible.iter().filter(|it| {
            it.is_plain_number()
                && it.type_name == own.type_name
                && it.name != own.name
                && !hidden.contains(&it.name)
                && !hidden.contains(&own.name)
        });
        let mut choice = String::new();
        for other in others.take(MOST_OTHER_NAMES) {
            let is_alike = LOOKALIKES
                .iter()
                .any(|pair| pair.contains(&own.name) && pair.contains(&other.name));
            let is_read = matches!(parent.kind(), "binary_expression" | "subscript_argument_list")
                && self.syntax.field(parent, "operator") != ">>";
            let slip = if is_alike && is_read { Slip::Lookalike } else { Slip::Name };
            choice += &format!("{} ? &{} : ", self.replacing(node, slip, other.name), other.name);
        }
        // Through a pointer, so that it can be given a value in C too.
        (!choice.is_empty()).then(|| self.rewriting.wrap(node, format!("(*({choice}&"), "))"))
    }
}
