//! Translates a format into a Python 3 program that validates strictly, without ciur. The names
//! that it calls are defined in `runtime.py`.

#[cfg(all(test, unix))]
mod tests;

use super::Format;
use super::expression::{
    Aggregate, AggregateKind, Binder, Comparison, Expr, Function, LoopId, Property, Ref,
    Requirement,
};
use super::layout::{Kind, LayoutItem, Repetition};
use super::number::Operator;

impl Format {
    /// Each of `subtasks` is this format with constraints added, which `--subtask K` selects.
    pub(crate) fn validator(&self, subtasks: &[Self]) -> String {
        let added = (1..).zip(subtasks).map(|(number, subtask)| {
            let clauses = Python(subtask).clauses(&subtask.clauses[self.clauses.len()..]);
            format!("\"{number}\": {clauses}")
        });
        format!(
            "{}LAYOUT = {}\nCONSTRAINTS = {}\nSUBTASKS = {{{}}}\n\n\
             if __name__ == \"__main__\":\n    sys.exit(main(LAYOUT, CONSTRAINTS, SUBTASKS))\n",
            include_str!("runtime.py"),
            Python(self).items(&self.items),
            Python(self).clauses(&self.clauses),
            listed(added),
        )
    }
}

struct Python<'a>(&'a Format);

impl Python<'_> {
    fn items(&self, items: &[LayoutItem]) -> String {
        block(items.iter().map(|item| match item {
            LayoutItem::Value(id) => {
                let var = &self.0[*id];
                let kind = match var.kind {
                    Kind::Integer => "int",
                    Kind::Real => "real",
                    Kind::Word => "word",
                    Kind::Char => "char",
                    Kind::Line => "line",
                };
                let name = string(&var.name);
                let may_be_empty = truth(var.may_be_empty);
                format!("value({name}, {}, \"{kind}\", {may_be_empty})", var.slot)
            }
            LayoutItem::Loop(id) => {
                let repeat = &self.0[*id];
                let extent = match &repeat.extent {
                    Repetition::Count(count) => format!(", count={}", self.deferred(count)),
                    Repetition::EndOfFile => String::new(),
                    Repetition::Until(end) => {
                        format!(", until=[{}]", listed(end.iter().map(string)))
                    }
                };
                let is_inline = truth(repeat.is_inline);
                let body = self.items(&repeat.body);
                format!("repeat({}, {}, {is_inline}, {body}{extent})", id.0, repeat.slot)
            }
            LayoutItem::If { condition, then, otherwise } => {
                let (then, otherwise) = (self.items(then), self.items(otherwise));
                format!("branch({}, {then}, {otherwise})", self.deferred(condition))
            }
            LayoutItem::EndLine => "end_line".to_owned(),
        }))
    }

    fn clauses(&self, clauses: &[Requirement]) -> String {
        block(clauses.iter().map(|clause| {
            format!(
                "({}, {}, [{}], {})",
                string(&self.0.constraints[clause.constraint].text),
                self.binders(&clause.binders),
                self.all_deferred(&clause.guards),
                self.deferred(&clause.test)
            )
        }))
    }

    fn binders(&self, binders: &[Binder]) -> String {
        let binders = binders.iter().map(|binder| match binder {
            Binder::Loop(id) => {
                let repeat = &self.0[*id];
                let around = repeat.scope();
                let row = self.row(around, around.len(), &[]);
                format!("(repetition, {}, lambda: {row}[{}], 1)", id.0, repeat.slot)
            }
            Binder::Index { index, anchor, dimension, offset } => {
                let offset = offset.map_or("None".to_owned(), |offset| offset.to_string());
                let sequence = self.cell(anchor, *dimension);
                format!("(index, {}, lambda: {sequence}, {offset})", index.0)
            }
        });
        format!("[{}]", listed(binders))
    }

    /// The row inside `loops`: the first `current` stay where they are, the rest have `subscripts`.
    fn row(&self, loops: &[LoopId], current: usize, subscripts: &[Expr]) -> String {
        loops.iter().enumerate().fold("top".to_owned(), |row, (depth, &id)| {
            let place = match depth.checked_sub(current) {
                Some(subscript) => format!("at({})", self.expr(&subscripts[subscript])),
                None => format!("repetition[{}]", id.0),
            };
            format!("{row}[{}][{place}]", self.0[id].slot)
        })
    }

    /// What lies `depth` loops down the way to `reference`: a list of rows, or at last its value.
    fn cell(&self, reference: &Ref, depth: usize) -> String {
        let var = &self.0[reference.var];
        let current = reference.current_loops(self.0).len();
        let slot = var.scope.get(depth).map_or(var.slot, |&id| self.0[id].slot);
        format!("{}[{slot}]", self.row(&var.scope[..depth], current, &reference.subscripts))
    }

    fn deferred(&self, expr: &Expr) -> String {
        format!("lambda: {}", self.expr(expr))
    }

    fn all_deferred(&self, exprs: &[Expr]) -> String {
        listed(exprs.iter().map(|expr| self.deferred(expr)))
    }

    fn all(&self, exprs: &[Expr]) -> String {
        listed(exprs.iter().map(|expr| self.expr(expr)))
    }

    fn expr(&self, expr: &Expr) -> String {
        match expr {
            Expr::Number(number) => match number.to_i64() {
                Some(small) => small.to_string(),
                None => format!("Fraction(\"{number}\")"),
            },
            Expr::Text(text) => string(String::from_iter(text)),
            Expr::Ref(reference) => {
                let cell = self.cell(reference, self.0[reference.var].scope.len());
                match &reference.character {
                    Some(place) => format!("{cell}[at({})]", self.expr(place)),
                    None => cell,
                }
            }
            Expr::Index(index) => format!("index[{}]", index.0),
            Expr::Row(id) => format!("(repetition[{}] + 1)", id.0),
            Expr::Arithmetic(operator, pair) => {
                arithmetic(*operator, &self.expr(&pair[0]), &self.expr(&pair[1]))
            }
            Expr::Call(function, arguments) => call(*function, &self.all(arguments)),
            Expr::Aggregate(aggregate) => self.aggregate(aggregate),
            Expr::Compare(comparison, pair) => {
                format!("{}({})", relation(*comparison), self.all(&**pair))
            }
            Expr::Divides(pair) => format!("divides({})", self.all(&**pair)),
            Expr::InSet(value, members) => {
                format!("among({}, {})", self.expr(value), self.all_deferred(members))
            }
            Expr::InClass(text, class) => {
                let ranges = class.0.iter().map(|range| {
                    let [low, high] = [range.start(), range.end()].map(char::to_string).map(string);
                    format!("({low}, {high})")
                });
                format!("within({}, [{}])", self.expr(text), listed(ranges))
            }
            Expr::Not(inner) => format!("(not {})", self.expr(inner)),
            Expr::All(parts) => format!("every({})", self.all_deferred(parts)),
            Expr::Any(parts) => format!("among(True, {})", self.all_deferred(parts)),
        }
    }

    fn aggregate(&self, aggregate: &Aggregate) -> String {
        let name = match aggregate.kind {
            AggregateKind::Sum => "sum",
            AggregateKind::Count => "count",
            AggregateKind::Min => "least",
            AggregateKind::Max => "greatest",
            AggregateKind::Property(Property::Ordered(_)) => "ordered",
            AggregateKind::Property(Property::Distinct) => "distinct",
            AggregateKind::Property(Property::Permutation) => "permutation",
            AggregateKind::Property(Property::Tree) => "tree",
            AggregateKind::Property(Property::Simple) => "simple",
            AggregateKind::Property(Property::Connected) => "connected",
            AggregateKind::Property(Property::Parents) => "parents",
            AggregateKind::Property(Property::ParentsFromSecond) => "parents_from_second",
            AggregateKind::Property(Property::Children) => "children",
            AggregateKind::Property(Property::AdjacencyMatrix) => "adjacency",
            AggregateKind::Property(Property::AdjacencyLists) => "adjacent",
            AggregateKind::Property(Property::Directed) => "directed",
            AggregateKind::Property(Property::Acyclic) => "acyclic",
            AggregateKind::Property(Property::Forest) => "forest",
            AggregateKind::Property(Property::Bipartite) => "bipartite",
        };
        let second = match (aggregate.kind, &aggregate.binders[0]) {
            (AggregateKind::Property(Property::Ordered(order)), _) => {
                Some(relation(order).to_owned())
            }
            (
                AggregateKind::Property(Property::AdjacencyMatrix),
                Binder::Index { anchor, dimension, .. },
            ) => Some(format!("len({})", self.cell(anchor, *dimension))),
            _ => aggregate.nodes.as_ref().map(|nodes| self.expr(nodes)),
        };
        format!(
            "aggregate({}, [{}], {}, lambda: ({}), {})",
            aggregate.id,
            self.all(&aggregate.outer),
            self.binders(&aggregate.binders),
            self.all(&aggregate.arguments),
            second.map_or(name.to_owned(), |second| format!("lambda all: {name}(all, {second})"))
        )
    }
}

fn arithmetic(operator: Operator, left: &str, right: &str) -> String {
    match operator {
        Operator::Add => format!("({left} + {right})"),
        Operator::Subtract => format!("({left} - {right})"),
        Operator::Multiply => format!("({left} * {right})"),
        Operator::Divide => format!("Fraction({left}, {right})"),
        Operator::Remainder => format!("({left} % abs({right}))"),
        Operator::Power => format!("power({left}, {right})"),
    }
}

fn call(function: Function, arguments: &str) -> String {
    match function {
        Function::Length => format!("len({arguments})"),
        Function::Decimals => format!("decimals({arguments})"),
        Function::Abs => format!("abs({arguments})"),
        Function::Min => format!("min([{arguments}])"),
        Function::Max => format!("max([{arguments}])"),
        Function::Gcd => format!("gcd({arguments})"),
        Function::Prime => format!("prime({arguments})"),
        Function::Digits => format!("len(spelt({arguments}))"),
        Function::Square => format!("square({arguments})"),
        Function::Palindrome => format!("palindrome({arguments})"),
        Function::Balanced => format!("balanced({arguments})"),
        Function::Spaced => format!("spaced({arguments})"),
        Function::Words => format!("len(word_lengths({arguments}))"),
        Function::Longest => format!("greatest(word_lengths({arguments}))"),
        Function::Shortest => format!("least(word_lengths({arguments}))"),
    }
}

fn relation(comparison: Comparison) -> &'static str {
    match comparison {
        Comparison::Less => "operator.lt",
        Comparison::AtMost => "operator.le",
        Comparison::Equal => "operator.eq",
        Comparison::Unequal => "operator.ne",
        Comparison::AtLeast => "operator.ge",
        Comparison::Greater => "operator.gt",
    }
}

/// A JSON string is a Python one too.
fn string(text: impl AsRef<str>) -> String {
    serde_json::Value::from(text.as_ref()).to_string()
}

fn truth(holds: bool) -> &'static str {
    if holds { "True" } else { "False" }
}

fn listed(parts: impl Iterator<Item = String>) -> String {
    parts.collect::<Vec<_>>().join(", ")
}

/// A list with each part on lines of its own.
fn block(parts: impl Iterator<Item = String>) -> String {
    let lines: String = parts.map(|part| format!("\n{part},").replace('\n', "\n    ")).collect();
    if lines.is_empty() { "[]".to_owned() } else { format!("[{lines}\n]") }
}
