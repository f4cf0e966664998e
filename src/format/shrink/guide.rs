//! Applies a format's rules to an input that exists: what each cell may hold, given the values around
//! it. This may allow too much, since validation has the last word.

use dashu_int::IBig;

use super::order::{compare_values, rank};
use super::shape::Anatomy;
use crate::format::analysis::domain::{Domain, MOST_PRIME_BITS};
use crate::format::analysis::interval::Interval;
use crate::format::analysis::patterns::Quantity;
use crate::format::analysis::rules::{Demand, Limiter, Restriction, Rules};
use crate::format::cursor::Cursor;
use crate::format::evaluate::Evaluator;
use crate::format::expression::{Comparison, Expr, IndexId, LoopId, Ref, VarId};
use crate::format::layout::Kind;
use crate::format::number::{Number, Operator, power_of_ten};
use crate::format::values::{Cell, Table};
use crate::format::{Format, MOST_DIGITS};

pub(super) struct Guide<'a> {
    pub(super) format: &'a Format,
    pub(super) rules: Rules,
    pub(super) shape: Anatomy,
    /// For each variable, the rules that can be worked out at one cell. Bounds come first.
    by_var: Vec<Vec<Local>>,
}

/// What one cell may hold. Lists have their simplest member first.
#[derive(Default)]
pub(super) struct Allowance<'a> {
    pub(super) value: Interval,
    pub(super) length: Interval,
    pub(super) decimals: Interval,
    pub(super) digits: Interval,
    pub(super) words: Interval,
    pub(super) longest_word: Interval,
    pub(super) is_balanced: bool,
    pub(super) is_palindrome: bool,
    pub(super) is_spaced: bool,
    pub(super) members: Option<&'a [Cell]>,
    pub(super) letters: Option<&'a [char]>,
    /// For an integer that must be a prime or leave a remainder. It says nothing past its ends.
    pub(super) domain: Option<Box<Domain>>,
}

impl Allowance<'_> {
    fn keep_digit_count(&mut self) {
        let (fewest, most) = self.digits.lengths();
        if most <= MOST_DIGITS {
            let top = power_of_ten(most) - IBig::ONE;
            self.value.narrow(Comparison::AtLeast, Number::Whole(-&top), true);
            self.value.narrow(Comparison::AtMost, Number::Whole(top), true);
        }
        if (2..=MOST_DIGITS).contains(&fewest) && self.value.starts_at_or_above(0) {
            self.value.narrow(Comparison::AtLeast, Number::Whole(power_of_ten(fewest - 1)), true);
        }
    }
}

struct Local {
    effect: Effect,
    guards: Vec<Expr>,
    indices: Vec<FreeIndex>,
}

/// The `i + offset` of `a[i + offset]`, and the loop that it runs over.
struct FreeIndex {
    index: IndexId,
    repeat: LoopId,
    offset: i64,
}

enum Effect {
    Bound(Quantity, Comparison, Expr),
    OneOf(Vec<Cell>),
    Letters(Vec<char>),
    Thins(Box<Restriction>),
    /// Sets one of the flags that say what a text is like.
    Marks(fn(&mut Allowance)),
}

impl<'a> Guide<'a> {
    pub(super) fn new(format: &'a Format) -> Self {
        let rules = Rules::of(format);
        let shape = Anatomy::new(format, &rules);
        let by_var = format.var_ids().map(|var| {
            let mut all = locals(format, &rules, var);
            all.retain(|rule| rule.is_local(format, var) && !rule.undoes_edits(&shape, var));
            all
        });
        Self { format, by_var: by_var.collect(), rules, shape }
    }

    /// What `var` may hold where `cursor` stands. A rule that needs a missing value is left out.
    pub(super) fn allowance(
        &self,
        var: VarId,
        input: &Table,
        cursor: &mut Cursor,
    ) -> Allowance<'_> {
        let kind = self.format[var].kind;
        let length = match kind {
            Kind::Char => Interval::point(1i64.into()),
            _ if kind.is_text() && !(kind == Kind::Line && self.format[var].may_be_empty) => {
                Interval::at_least(1)
            }
            _ => Interval::default(),
        };
        let mut allowed = Allowance { length, ..Allowance::default() };
        for rule in &self.by_var[var.0] {
            for &FreeIndex { index, repeat, offset } in &rule.indices {
                cursor.indices[index.0] = cursor.rows[repeat.0] as i64 + 1 - offset;
            }
            let mut evaluator = Evaluator::new(self.format, input, cursor);
            if evaluator.decide(&rule.guards) != Some(true) {
                continue;
            }
            match &rule.effect {
                Effect::Bound(quantity, comparison, end) => {
                    let Ok(end) = evaluator.number(end) else { continue };
                    let (interval, is_whole) = match quantity {
                        Quantity::Length(_) => (&mut allowed.length, true),
                        Quantity::Decimals(_) => (&mut allowed.decimals, true),
                        Quantity::Digits(_) => (&mut allowed.digits, true),
                        Quantity::Words(_) => (&mut allowed.words, true),
                        Quantity::Longest(_) => (&mut allowed.longest_word, true),
                        _ => (&mut allowed.value, kind == Kind::Integer),
                    };
                    let is_whole = is_whole && end.as_whole().is_some();
                    interval.narrow(*comparison, end, is_whole);
                    if matches!(quantity, Quantity::Digits(_)) {
                        allowed.keep_digit_count();
                    }
                }
                Effect::Marks(mark) => mark(&mut allowed),
                Effect::OneOf(members) => allowed.members = Some(members),
                Effect::Letters(letters) => allowed.letters = Some(letters),
                Effect::Thins(restriction) => {
                    let Some(demand) = restriction.demand() else { continue };
                    let domain = allowed.domain.get_or_insert_with(|| {
                        let far = IBig::ONE << MOST_PRIME_BITS;
                        let (low, high) = allowed.value.digits(0);
                        Box::new(Domain::new(low.unwrap_or(-&far), high.unwrap_or(far)))
                    });
                    domain.keep(demand, |expr| evaluator.number(expr).ok()?.as_whole().cloned());
                }
            }
        }
        allowed
    }

    /// What `var` may hold whatever the other values are.
    pub(super) fn widest(&self, var: VarId) -> Allowance<'_> {
        let nothing = Table::with_rows(self.format.width, 1);
        self.allowance(var, &nothing, &mut Cursor::new(self.format))
    }

    /// Whether no valid value is outside its allowance. `1 <= x <= y` is skipped whole where there is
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

impl Effect {
    /// What must be worked out to apply it.
    fn exprs(&self) -> Vec<&Expr> {
        match self {
            Self::Bound(.., end) => vec![end],
            Self::Thins(restriction) => match restriction.demand() {
                Some(Demand::Residue { modulus, rest }) => {
                    [modulus].into_iter().chain(rest).collect()
                }
                _ => vec![],
            },
            Self::OneOf(_) | Self::Letters(_) | Self::Marks(_) => vec![],
        }
    }

    fn refs(&self) -> impl Iterator<Item = &Ref> {
        self.exprs().into_iter().flat_map(Expr::refs)
    }
}

impl Local {
    /// Whether it has one meaning at each cell of `var`, and is cheap to work out at all of them.
    fn is_local(&self, format: &Format, var: VarId) -> bool {
        let scope = &format[var].scope;
        let mut pending: Vec<&Expr> = self.guards.iter().chain(self.effect.exprs()).collect();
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
    fn undoes_edits(&self, shape: &Anatomy, var: VarId) -> bool {
        use Comparison::*;
        let looks_ahead = self.effect.refs().any(|at| at.var > var);
        let lowers =
            matches!(self.effect, Effect::Bound(Quantity::Value(_), Less | AtMost | Equal, _));
        looks_ahead && (!lowers || shape.is_count(var))
    }
}

/// The rules about `var` that every valid input obeys.
fn locals(format: &Format, rules: &Rules, var: VarId) -> Vec<Local> {
    let local = |effect, guards: &[Expr], indices| {
        // These hold wherever there is a cell to ask about.
        let guards = guards.iter().filter(|guard| !format[var].guards.contains(guard));
        Local { effect, guards: guards.cloned().collect(), indices }
    };
    let of_others = |target: &Ref, effect: Effect, guards: &[Expr]| {
        let is_about_others = effect.refs().all(|other| other.var != var);
        Some(local(effect, guards, indices(format, target).filter(|_| is_about_others)?))
    };
    let mut found = Vec::new();
    use Quantity::{Decimals, Digits, Length, Longest, Value, Words};
    for quantity in [Value, Length, Decimals, Digits, Words, Longest].map(|of| of(var)) {
        for bound in rules.bounds(quantity).iter().filter(|bound| bound.is_certain) {
            if let (Some(target), Limiter::Expr(end)) = (&bound.target, &bound.source) {
                let effect = Effect::Bound(quantity, bound.comparison, end.clone());
                found.extend(of_others(target, effect, &bound.guards));
            }
        }
    }
    for structure in rules.structures.iter().filter(|it| it.columns == [var]) {
        if let (Some(order), Some(&repeat)) = (structure.ordering(), format[var].scope.last()) {
            let row_before = Expr::Row(repeat).arithmetic(Operator::Subtract, Expr::integer(1));
            let before = Expr::Ref(Ref { var, subscripts: vec![row_before], character: None });
            let effect = Effect::Bound(Quantity::Value(var), order.mirrored(), before);
            found.push(local(effect, &structure.guards, vec![]));
        }
    }
    for restriction in &rules.restrictions[var.0] {
        let Restriction { target, atom } = restriction;
        let effect = effect_of(format, restriction);
        found.extend(effect.and_then(|effect| of_others(target, effect, &atom.guards)));
    }
    found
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

fn effect_of(format: &Format, restriction: &Restriction) -> Option<Effect> {
    let alphabet = |mut letters: Vec<char>| {
        letters.sort_by_key(|&letter| rank(letter));
        letters.dedup();
        Effect::Letters(letters)
    };
    let letter =
        |cell: &Cell| if let Cell::Text(text) = cell { text.first().copied() } else { None };
    let kind = format[restriction.target.var].kind;
    match restriction.demand()? {
        Demand::Letters(class) if kind.is_text() => {
            Some(alphabet(class.0.iter().cloned().flatten().collect()))
        }
        Demand::Balanced => Some(Effect::Marks(|text| text.is_balanced = true)),
        Demand::Spaced => Some(Effect::Marks(|text| text.is_spaced = true)),
        Demand::Palindrome if kind.is_text() => {
            Some(Effect::Marks(|text| text.is_palindrome = true))
        }
        Demand::OneOf(members) if restriction.target.character.is_some() => {
            Some(alphabet(constants(members)?.iter().filter_map(letter).collect()))
        }
        Demand::OneOf(members) => constants(members).map(Effect::OneOf),
        Demand::Prime
        | Demand::Residue { .. }
        | Demand::Square
        | Demand::Palindrome
        | Demand::Letters(_) => {
            (kind == Kind::Integer).then(|| Effect::Thins(Box::new(restriction.clone())))
        }
        // Factorising at every cell would cost more than the candidates that it saves.
        Demand::DivisorOf(_) => None,
    }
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
