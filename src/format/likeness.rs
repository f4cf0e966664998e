//! Rules that keep an input like those that are known to be allowed, where the format is silent.

use super::analysis::patterns::Quantity;
use super::expression::{Expr, Requirement, VarId};
use super::generate::Generator;
use super::layout::{Format, Kind, Repetition};
use super::number::{Number, Operator};

/// A presumed number from this on is a guess at a size, and no convention.
const LEAST_GUESS: i64 = 100;
/// No statement that leaves out a count's bound means one under this.
const SAFE_COUNT: i64 = 30;

/// A rule that stays clear of a bound which the statement does not give.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Caution {
    /// Such as `a[i]` or `len(s)`.
    pub(crate) value: String,
    pub(crate) rule: String,
    /// It is the upper bound that is missing.
    pub(crate) is_top: bool,
}

/// Something in an input that has a size: a number, a text's length, or how many rows there are.
pub(super) struct Measured {
    pub(super) var: VarId,
    pub(super) quantity: Quantity,
    pub(super) name: String,
}

impl Format {
    /// All of `witnesses` keep each. They are asked for only if a bound is missing.
    pub(crate) fn cautions(&self, witnesses: impl FnOnce() -> Vec<String>) -> Vec<Caution> {
        let (known, mut firm) = (self.known(), self.clone());
        firm.clauses.retain(|clause| !self.is_guess(clause));
        let (known, firm) = (Generator::new(&known), Generator::new(&firm));
        let open = self.measured().into_iter().filter_map(|measured| {
            let (range, is_count) = firm.range(measured.quantity);
            // Where a value's whole range was missed, "natural" does not show that it can be 0.
            let stated = known.range(measured.quantity).0;
            let lacks_bottom = matches!(measured.quantity, Quantity::Value(_))
                && (stated.low.is_none()
                    || stated.high.is_none() && stated.low == Some(0i64.into()))
                && range.low.is_none_or(|low| low < 1i64.into());
            let lacks_top = range.high.is_none();
            (lacks_top || lacks_bottom).then_some((measured, is_count, lacks_top, lacks_bottom))
        });
        let open: Vec<_> = open.collect();
        let witnesses = if open.is_empty() { Vec::new() } else { witnesses() };
        let mut cautions = Vec::new();
        for (measured, is_count, lacks_top, lacks_bottom) in open {
            let seen = self.seen(&measured, &witnesses).into_iter();
            let name = &measured.name;
            let mut add =
                |rule, is_top| cautions.push(Caution { value: name.clone(), rule, is_top });
            if lacks_top {
                let floor = Number::from(if is_count { SAFE_COUNT } else { 1 });
                add(format!("{name} <= {}", seen.clone().fold(floor, Number::max)), true);
            }
            if lacks_top && (!is_count || matches!(measured.quantity, Quantity::Length(_))) {
                // It may be a position, count some of the elements, or be a length that was read.
                let relative = self
                    .counts_before(measured.var, &firm)
                    .map(|count| format!("{name} <= {count}"));
                relative
                    .filter(|rule| self.is_kept_by(rule, &witnesses))
                    .for_each(|rule| add(rule, true));
            }
            if lacks_bottom {
                add(format!("{} <= {name}", seen.fold(1i64.into(), Number::min)), false);
            }
        }
        cautions
    }

    /// The rules that `witnesses` keep and `refused` breaks, the likeliest to be the reason first.
    pub(crate) fn differences(&self, witnesses: &[String], refused: &str) -> Vec<String> {
        let generator = Generator::new(self);
        let measured = self.measured();
        let numbers: Vec<&Measured> =
            measured.iter().filter(|it| matches!(it.quantity, Quantity::Value(_))).collect();
        let of_each = |patterns: &[&str], among: &[&Measured]| {
            let spelt = |pattern: &&str| {
                among
                    .iter()
                    .map(|it| pattern.replace('@', &it.name).replace('$', &self[it.var].name))
                    .collect::<Vec<_>>()
            };
            patterns.iter().flat_map(spelt).collect::<Vec<_>>()
        };
        let mut rules: Vec<String> =
            self.cautions(|| witnesses.to_vec()).into_iter().map(|it| it.rule).collect();
        rules.extend(of_each(&["0 <= @", "1 <= @"], &numbers));
        for (at, Measured { var, name, .. }) in numbers.iter().enumerate() {
            let beside =
                numbers[..at].iter().filter(|other| self[other.var].scope == self[*var].scope);
            for other in beside.map(|it| &it.name) {
                rules.extend(
                    ["<=", ">=", "!="].map(|relation| format!("{other} {relation} {name}")),
                );
                rules.push(format!("distinct({other}, {name})"));
            }
            rules.extend(
                self.counts_before(*var, &generator).map(|count| format!("{name} <= {count}")),
            );
        }
        rules.extend(of_each(&["2 <= @", "min($) < max($)", "distinct($)", "sorted($)"], &numbers));
        for measured in &measured {
            let seen = self.seen(measured, witnesses).into_iter();
            rules.extend(seen.clone().min().map(|least| format!("{least} <= {}", measured.name)));
            rules.extend(seen.max().map(|most| format!("{} <= {most}", measured.name)));
        }
        rules.extend(of_each(&["@ % 2 == 0", "@ % 2 == 1", "prime(@)"], &numbers));
        rules.retain(|rule| {
            !witnesses.is_empty() && self.is_kept_by(rule, witnesses) && !self.keeps(rule, refused)
        });
        rules
    }

    /// The lines under `presume` that guess at how large `value` is.
    pub(crate) fn guesses_at(&self, value: &str) -> Vec<u64> {
        let guesses = self.clauses.iter().filter(|clause| self.is_guess(clause));
        let written = guesses.map(|clause| &self.constraints[clause.constraint]);
        let is_top = |text: &str| text.rsplit(" <= ").nth(1) == Some(value);
        written.filter(|it| is_top(&it.text)).filter_map(|it| it.line).collect()
    }

    pub(super) fn is_kept_by(&self, rule: &str, witnesses: &[String]) -> bool {
        witnesses.iter().all(|witness| self.keeps(rule, witness))
    }

    fn is_guess(&self, clause: &Requirement) -> bool {
        let is_large = |part: &Expr| match part {
            Expr::Number(number) => number.abs() >= LEAST_GUESS.into(),
            _ => matches!(part, Expr::Arithmetic(Operator::Power, _)),
        };
        self.constraints[clause.constraint].is_presumed
            && clause.test.descendants().into_iter().any(is_large)
    }

    pub(super) fn measured(&self) -> Vec<Measured> {
        // Where the input has an `i`, `a[i]` is one element.
        let has_i = self.vars.iter().any(|var| var.name == "i");
        let mut all: Vec<Measured> = Vec::new();
        for var in self.var_ids() {
            let bare = &self[var].name;
            let each = format!("{bare}{}", if self[var].is_array && !has_i { "[i]" } else { "" });
            all.extend(
                match self[var].kind {
                    Kind::Integer | Kind::Real => Some((Quantity::Value(var), each)),
                    Kind::Word | Kind::Line => {
                        Some((Quantity::Length(var), format!("len({each})")))
                    }
                    Kind::Char => None,
                }
                .map(|(quantity, name)| Measured { var, quantity, name }),
            );
            let rows = self[var].scope.last().copied().filter(|&repeat| {
                !matches!(self[repeat].extent, Repetition::Count(_))
                    && self.columns(repeat).next() == Some(var)
            });
            all.extend(rows.map(|repeat| Measured {
                var,
                quantity: Quantity::Rows(repeat),
                name: format!("count({bare})"),
            }));
        }
        all
    }

    /// The sizes that it has in those of `witnesses` that fit the layout.
    pub(super) fn seen(&self, measured: &Measured, witnesses: &[String]) -> Vec<Number> {
        let layout = self.layout();
        let name = &self[measured.var].name;
        let sizes =
            witnesses.iter().filter_map(|text| layout.accept(text)).flat_map(
                |input| match measured.quantity {
                    Quantity::Rows(_) => vec![self.cells_of(&input, name).len().into()],
                    Quantity::Length(_) => self
                        .values_of(&input, name)
                        .iter()
                        .map(|text| text.chars().count().into())
                        .collect(),
                    _ => self
                        .cells_of(&input, name)
                        .iter()
                        .filter_map(|cell| cell.number())
                        .collect(),
                },
            );
        sizes.collect()
    }

    /// The names of the single counts that are read before `var`.
    fn counts_before(&self, var: VarId, generator: &Generator) -> impl Iterator<Item = &str> {
        let is_count = |other: &VarId| {
            self[*other].scope.is_empty() && generator.range(Quantity::Value(*other)).1
        };
        let counts: Vec<VarId> =
            self.var_ids().filter(|&other| other < var).filter(is_count).collect();
        counts.into_iter().map(|count| self[count].name.as_str())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cautions(source: &str, witness: &str) -> String {
        let format = Format::parse(&source.replace('|', "\n")).unwrap();
        let all = format.cautions(|| vec![witness.to_owned()]);
        all.into_iter().map(|caution| caution.rule).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn only_a_missing_or_guessed_bound_gets_a_caution() {
        let list = "n k|a[n]|where|1 <= n <= 500|0 <= a[i] <= 10^9|";
        assert_eq!(cautions(&format!("{list}1 <= k <= n"), "3 2 7 7 7"), "");
        assert_eq!(cautions(&format!("{list}presume|1 <= k <= n"), "3 2 7 7 7"), "");
        assert_eq!(cautions(&format!("{list}0 <= k"), "3 2 7 7 7"), "k <= 2|k <= n|1 <= k");
        assert_eq!(
            cautions(&format!("{list}presume|0 <= k <= 10^9"), "3 8 7 7 7"),
            "k <= 8|1 <= k"
        );
        assert_eq!(
            cautions("s: word|a[]|where|1 <= a[i] <= 9", "ab 1 2"),
            "len(s) <= 30|count(a) <= 30"
        );
    }

    #[test]
    fn the_likeliest_difference_comes_first() {
        let format =
            Format::parse("n\nrepeat n { x y }\nwhere\n1 <= n <= 9\n0 <= x, y <= 9").unwrap();
        let first = |refused| format.differences(&["2 1 5 3 4".to_owned()], refused).remove(0);
        assert_eq!(first("1 0 5"), "1 <= x");
        assert_eq!(first("1 5 2"), "x <= y");
        assert_eq!(first("2 1 2 1 2"), "distinct(x, y)");
    }
}
