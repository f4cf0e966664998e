//! What each variable may hold, given the values around it. The rules may allow too much, since
//! validation has the last word.

use dashu_int::IBig;

use super::order::{compare_values, rank};
use super::shape::{Shape, count_of, sides};
use crate::format::Format;
use crate::format::evaluate::Evaluator;
use crate::format::expression::{Comparison, Expr, Function, IndexId, Operator, Property, Ref};
use crate::format::facts::{Atom, Structure};
use crate::format::layout::{Kind, LoopId, VarId};
use crate::format::number::{Number, power_of_ten};
use crate::format::values::{Cell, Cursor, Table};

pub(super) struct Rules<'a> {
    pub(super) format: &'a Format,
    pub(super) shape: Shape,
    pub(super) atoms: Vec<Atom>,
    by_var: Vec<Vec<Rule>>,
}

struct Rule {
    demand: Demand,
    guards: Vec<Expr>,
    /// Each free subscript, the loop that it runs over, and the c of `a[i + c]`.
    indices: Vec<(IndexId, LoopId, i64)>,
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

/// What one cell may hold. Lists have their simplest member first.
#[derive(Default)]
pub(super) struct Domain<'a> {
    pub(super) value: Interval,
    pub(super) length: Interval,
    pub(super) decimals: Interval,
    pub(super) members: Option<&'a [Cell]>,
    pub(super) letters: Option<&'a [char]>,
    pub(super) is_prime: bool,
    pub(super) divisor: Option<IBig>,
}

/// Each end comes with whether it is itself left out.
#[derive(Default)]
pub(super) struct Interval {
    low: Option<(Number, bool)>,
    high: Option<(Number, bool)>,
}

impl Interval {
    fn narrow(&mut self, comparison: Comparison, end: Number) {
        use Comparison::*;
        if matches!(comparison, Greater | AtLeast | Equal)
            && self.low.as_ref().is_none_or(|(low, _)| end > *low)
        {
            self.low = Some((end.clone(), comparison == Greater));
        }
        if matches!(comparison, Less | AtMost | Equal)
            && self.high.as_ref().is_none_or(|(high, _)| end < *high)
        {
            self.high = Some((end, comparison == Less));
        }
    }

    /// The least and the greatest digits that a number with so many decimals may have.
    pub(super) fn digits(&self, decimals: usize) -> (Option<IBig>, Option<IBig>) {
        let scaled = |end: &Number| match decimals {
            0 => Some(end.clone()),
            _ => end.apply(Operator::Multiply, &Number::Whole(power_of_ten(decimals))).ok(),
        };
        let low = self.low.as_ref().and_then(|(end, is_open)| {
            scaled(end).map(|end| if *is_open { end.floor() + 1 } else { end.ceil() })
        });
        let high = self.high.as_ref().and_then(|(end, is_open)| {
            scaled(end).map(|end| if *is_open { end.ceil() - 1 } else { end.floor() })
        });
        (low, high)
    }

    /// The nearest digits inside; where there are none, the upper end wins.
    pub(super) fn clamp(&self, digits: IBig, decimals: usize) -> IBig {
        let (low, high) = self.digits(decimals);
        high.into_iter().fold(low.into_iter().fold(digits, IBig::max), IBig::min)
    }

    /// Its ends as lengths.
    pub(super) fn lengths(&self) -> (usize, usize) {
        let length = |end: IBig| usize::try_from(end.max(IBig::ZERO)).unwrap_or(usize::MAX);
        let (low, high) = self.digits(0);
        (low.map_or(0, length), high.map_or(usize::MAX, length))
    }
}

impl<'a> Rules<'a> {
    pub(super) fn new(format: &'a Format) -> Self {
        let atoms = format.atoms();
        let shape = Shape::new(format, &atoms);
        let mut found = Vec::new();
        for atom in &atoms {
            let demands = demands(&atom.test).into_iter();
            let about_others = demands.filter(|(value, demand)| {
                demand.expr().is_none_or(|expr| expr.refs().all(|other| other.var != value.var))
            });
            found.extend(about_others.filter_map(|(value, demand)| {
                let (guards, indices) = (atom.guards.clone(), indices(format, value)?);
                Some((value.var, Rule { demand, guards, indices }))
            }));
        }
        for structure in &shape.structures {
            for &var in &structure.columns {
                found.extend(implied(format, structure, var).into_iter().map(
                    |(comparison, end)| {
                        let demand = Demand::Bound(Measure::Value, comparison, end);
                        (var, Rule { demand, guards: structure.guards.clone(), indices: vec![] })
                    },
                ));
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
            for &(index, repeat, offset) in &rule.indices {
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
                Expr::Index(index) => self.indices.iter().any(|(own, ..)| own == index),
                Expr::Ref(other) => scope.starts_with(other.current_loops(format)),
                Expr::Aggregate(over) => {
                    let is_around =
                        |outer: &Expr| matches!(outer, Expr::Row(id) if scope.contains(id));
                    let is_inside = |other: &Ref| {
                        format[other.var]
                            .scope
                            .strip_prefix(&scope[..])
                            .is_some_and(|rest| !rest.is_empty())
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
fn indices(format: &Format, value: &Ref) -> Option<Vec<(IndexId, LoopId, i64)>> {
    let loops = &format[value.var].scope[value.current_loops(format).len()..];
    let mut found: Vec<(IndexId, LoopId, i64)> = Vec::new();
    for (subscript, &repeat) in value.subscripts.iter().zip(loops) {
        let is_new = |(index, _): &(IndexId, i64)| found.iter().all(|(old, ..)| old != index);
        let (index, offset) = subscript.as_shifted_index().filter(is_new)?;
        found.push((index, repeat, offset));
    }
    let is_every_letter =
        |at: &Expr| matches!(at, Expr::Index(index) if found.iter().all(|(old, ..)| old != index));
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
