//! What each variable may hold, given the values around it. The rules may allow too much, since
//! validation has the last word.

use super::domain::Domain;
use super::order::{compare_values, rank};
use super::shape::{Shape, count_of, sides};
use crate::format::Format;
use crate::format::evaluate::Evaluator;
use crate::format::expression::{Comparison, Expr, Function, IndexId, Operator, Property, Ref};
use crate::format::facts::{Atom, Structure};
use crate::format::layout::{Kind, LoopId, VarId};

use crate::format::cursor::Cursor;
use crate::format::values::{Cell, Table};

pub(super) struct Rules<'a> {
    pub(super) format: &'a Format,
    pub(super) shape: Shape,
    pub(super) atoms: Vec<Atom>,
    by_var: Vec<Vec<Rule>>,
}

struct Rule {
    demand: Demand,
    guards: Vec<Expr>,
    indices: Vec<FreeIndex>,
}

/// The `i + offset` of `a[i + offset]`, and the loop that it runs over.
struct FreeIndex {
    index: IndexId,
    repeat: LoopId,
    offset: i64,
}

enum Demand {
    Bound(Measure, Comparison, Expr),
    OneOf(Vec<Cell>),
    Letters(Vec<char>),
    Prime,
    MultipleOf(Expr),
}

#[derive(Clone, Copy, PartialEq)]
enum Measure {
    Value,
    Length,
    Decimals,
}

impl<'a> Rules<'a> {
    pub(super) fn new(format: &'a Format) -> Self {
        let atoms = format.atoms();
        let shape = Shape::new(format, &atoms);
        let mut found = Vec::new();
        for atom in &atoms {
            for (value, demand) in demands(&atom.test) {
                let is_about_others = demand
                    .expr()
                    .is_none_or(|expr| expr.refs().all(|other| other.var != value.var));
                if is_about_others && let Some(indices) = indices(format, value) {
                    found.push((value.var, Rule { demand, guards: atom.guards.clone(), indices }));
                }
            }
        }
        for structure in &shape.structures {
            for &var in &structure.columns {
                for (comparison, end) in implied(format, structure, var) {
                    let demand = Demand::Bound(Measure::Value, comparison, end);
                    let guards = structure.guards.clone();
                    found.push((var, Rule { demand, guards, indices: vec![] }));
                }
            }
        }
        let mut by_var: Vec<Vec<Rule>> = format.var_ids().map(|_| Vec::new()).collect();
        for (var, rule) in found {
            if rule.is_local(format, var) && !rule.undoes_edits(&shape, var) {
                by_var[var.0].push(rule);
            }
        }
        Self { format, shape, atoms, by_var }
    }

    /// The domain of `var` where `cursor` stands. A rule that needs a missing value is left out.
    pub(super) fn domain(&self, var: VarId, input: &Table, cursor: &mut Cursor) -> Domain<'_> {
        let mut domain = Domain::default();
        match self.format[var].kind {
            Kind::Integer | Kind::Real => {}
            Kind::Line if self.format[var].may_be_empty => {}
            Kind::Char => domain.length.narrow(Comparison::Equal, 1usize.into()),
            Kind::Word | Kind::Line => domain.length.narrow(Comparison::AtLeast, 1usize.into()),
        }
        for rule in &self.by_var[var.0] {
            for &FreeIndex { index, repeat, offset } in &rule.indices {
                cursor.indices[index.0] = cursor.rows[repeat.0] as i64 + 1 - offset;
            }
            let mut evaluator = Evaluator::new(self.format, input, cursor);
            if evaluator.decide(&rule.guards) != Some(true) {
                continue;
            }
            let number = rule.demand.expr().and_then(|expr| evaluator.number(expr).ok());
            match (&rule.demand, number) {
                (Demand::Bound(measure, comparison, _), Some(end)) => match measure {
                    Measure::Value => domain.value.narrow(*comparison, end),
                    Measure::Length => domain.length.narrow(*comparison, end),
                    Measure::Decimals => domain.decimals.narrow(*comparison, end),
                },
                (Demand::MultipleOf(_), Some(divisor)) => {
                    domain.divisor = divisor.as_whole().filter(|whole| !whole.is_zero()).cloned();
                }
                (Demand::OneOf(members), _) => domain.members = Some(members),
                (Demand::Letters(letters), _) => domain.letters = Some(letters),
                (Demand::Prime, _) => domain.is_prime = true,
                _ => {}
            }
        }
        domain
    }

    /// The domain of `var` whatever the other values are.
    pub(super) fn widest_domain(&self, var: VarId) -> Domain<'_> {
        let nothing = Table::with_rows(self.format.width, 1);
        self.domain(var, &nothing, &mut Cursor::new(self.format))
    }

    /// Whether no valid value is outside its domain. `1 <= x <= y` is skipped whole where there is
    /// no `y`, yet it gives the rule `1 <= x`.
    pub(super) fn miss_nothing(&self) -> bool {
        let format = self.format;
        let implies = |read: &Ref, other: &Ref| {
            let (var, other_var) = (&format[read.var], &format[other.var]);
            let is_around = other.subscripts.is_empty() && var.scope.starts_with(&other_var.scope);
            let is_beside = other.subscripts == read.subscripts && var.scope == other_var.scope;
            (is_around || is_beside)
                && (other.character.is_none() || other == read)
                && other_var.guards.iter().all(|guard| var.guards.contains(guard))
        };
        format.clauses.iter().all(|clause| {
            let Expr::All(parts) = &clause.test else { return true };
            parts.iter().all(|part| {
                clause.test.refs().all(|other| part.refs().any(|read| implies(read, other)))
            })
        })
    }
}

impl Demand {
    fn expr(&self) -> Option<&Expr> {
        if let Self::Bound(.., expr) | Self::MultipleOf(expr) = self { Some(expr) } else { None }
    }
}

impl Rule {
    /// Whether it has one meaning at each cell of `var`, and is cheap to work out at all of them.
    fn is_local(&self, format: &Format, var: VarId) -> bool {
        let scope = &format[var].scope;
        let mut pending: Vec<&Expr> = self.guards.iter().chain(self.demand.expr()).collect();
        while let Some(expr) = pending.pop() {
            let is_local = match expr {
                Expr::Index(index) => self.indices.iter().any(|own| own.index == *index),
                Expr::Ref(other) => scope.starts_with(other.current_loops(format)),
                Expr::Aggregate(over) => {
                    let is_around =
                        |outer: &Expr| matches!(outer, Expr::Row(id) if scope.contains(id));
                    let is_inside = |other: &Ref| {
                        let inner = &format[other.var].scope;
                        inner.len() > scope.len() && inner.starts_with(scope)
                    };
                    if over.outer.iter().all(is_around) && expr.refs().all(is_inside) {
                        continue;
                    }
                    false
                }
                _ => true,
            };
            if !is_local {
                return false;
            }
            pending.extend(expr.parts());
        }
        true
    }

    /// With `k <= n`, lowering `n` must lower `k`: a later value may not hold up an earlier one.
    fn undoes_edits(&self, shape: &Shape, var: VarId) -> bool {
        use Comparison::*;
        let looks_ahead =
            self.demand.expr().into_iter().flat_map(Expr::refs).any(|at| at.var > var);
        let lowers = matches!(self.demand, Demand::Bound(Measure::Value, Less | AtMost | Equal, _));
        looks_ahead && (!lowers || shape.is_count(var))
    }
}

/// The free subscripts of `value`, if it stands for every cell of its variable.
fn indices(format: &Format, value: &Ref) -> Option<Vec<FreeIndex>> {
    let loops = &format[value.var].scope[value.current_loops(format).len()..];
    let mut found: Vec<FreeIndex> = Vec::new();
    for (subscript, &repeat) in value.subscripts.iter().zip(loops) {
        let is_new = |(index, _): &(IndexId, i64)| found.iter().all(|old| old.index != *index);
        let (index, offset) = subscript.as_shifted_index().filter(is_new)?;
        found.push(FreeIndex { index, repeat, offset });
    }
    let is_every_letter =
        |at: &Expr| matches!(at, Expr::Index(index) if found.iter().all(|old| old.index != *index));
    value.character.as_deref().is_none_or(is_every_letter).then_some(found)
}

fn demands(test: &Expr) -> Vec<(&Ref, Demand)> {
    let alphabet = |mut letters: Vec<char>| {
        letters.sort_by_key(|&letter| rank(letter));
        letters.dedup();
        Demand::Letters(letters)
    };
    let single = match test {
        Expr::InClass(text, class) => Expr::as_ref(text)
            .map(|text| (text, alphabet(class.0.iter().cloned().flatten().collect()))),
        Expr::InSet(value, members) => {
            Expr::as_ref(value).zip(constants(members)).map(|(value, cells)| {
                let letter = |cell: &Cell| {
                    if let Cell::Text(text) = cell { text.first().copied() } else { None }
                };
                match value.character {
                    Some(_) => (value, alphabet(cells.iter().filter_map(letter).collect())),
                    None => (value, Demand::OneOf(cells)),
                }
            })
        }
        Expr::Call(Function::Prime, value) => value[0].as_ref().map(|value| (value, Demand::Prime)),
        Expr::Divides(pair) => {
            pair[1].as_ref().map(|value| (value, Demand::MultipleOf(pair[0].clone())))
        }
        _ => None,
    };
    let bounds = sides(test).into_iter().filter_map(|(side, comparison, end)| {
        let (value, measure) = match side {
            Expr::Call(Function::Length, text) => (&text[0], Measure::Length),
            Expr::Call(Function::Decimals, real) => (&real[0], Measure::Decimals),
            _ => (side, Measure::Value),
        };
        let value = value.as_ref().filter(|value| value.character.is_none())?;
        Some((value, Demand::Bound(measure, comparison, end.clone())))
    });
    single.into_iter().chain(bounds).collect()
}

/// The members of a set of integers or words, simplest first.
fn constants(members: &[Expr]) -> Option<Vec<Cell>> {
    let cell = |member: &Expr| match member {
        Expr::Number(number) => number.as_whole().cloned().map(Cell::Integer),
        Expr::Text(text) => Some(Cell::Text(text.clone())),
        _ => None,
    };
    let mut cells = members.iter().map(cell).collect::<Option<Vec<_>>>()?;
    cells.sort_by(compare_values);
    Some(cells).filter(|cells| !cells.is_empty())
}

/// The bounds that a property puts on one of its columns.
fn implied(format: &Format, structure: &Structure, var: VarId) -> Vec<(Comparison, Expr)> {
    let Some(&repeat) = format[var].scope.last() else { return vec![] };
    let last_label = match structure.property {
        Property::Ordered(comparison) => {
            let row_before = Expr::Row(repeat).arithmetic(Operator::Subtract, Expr::integer(1));
            let before = Ref { var, subscripts: vec![row_before], character: None };
            return vec![(comparison.mirrored(), Expr::Ref(before))];
        }
        Property::Distinct | Property::Simple => return vec![],
        Property::Permutation => count_of(format, repeat).filter(|_| structure.depth == 1),
        Property::Tree | Property::Connected => structure.nodes.as_ref(),
    };
    let at_most = last_label.map(|last| (Comparison::AtMost, last.clone()));
    at_most.into_iter().chain([(Comparison::AtLeast, Expr::integer(1))]).collect()
}
