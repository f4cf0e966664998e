//! Powers whose superscripts were flattened: `105` for `10^5`.

use serde::Serialize;

use crate::statement::reader::formula::{Formula, Relation, Term};

/// Something that a number was read as, other than what is written.
#[derive(Debug, PartialEq, Serialize)]
pub(crate) struct Repair {
    pub(crate) written: String,
    pub(crate) read: String,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(in crate::statement::reader) enum Certainty {
    /// The digits could also be meant as they are: `220`, `230`.
    Possible,
    Sure,
}

struct Power<'a> {
    base: &'a str,
    exponent: &'a str,
    certainty: Certainty,
}

/// The power that `digits` may be with its superscript flattened.
fn lost_power(digits: &str) -> Option<Power<'_>> {
    let (base, exponent) = digits.split_at_checked(if digits.starts_with("10") { 2 } else { 1 })?;
    let certainty = match (base, exponent.parse().ok().filter(|_| !exponent.starts_with('0'))?) {
        ("10", 3..=19u32) | ("2", 31 | 32 | 61..=64) => Certainty::Sure,
        ("2", exponent @ 17..=29) if exponent % 5 != 0 && exponent != 22 => Certainty::Sure,
        ("10", 2 | 100) | ("2", 15 | 16 | 20 | 30 | 60) => Certainty::Possible,
        _ => return None,
    };
    Some(Power { base, exponent, certainty })
}

pub(super) fn is_surely_power(digits: &str) -> bool {
    lost_power(digits).is_some_and(|power| power.certainty == Certainty::Sure)
}

/// Whether `formula` leaves no real doubt that its upper bound `digits` is a power. Nobody writes
/// `< 230`, and what is at most `10^2` is at most `102` as well.
fn is_settled(formula: &Formula, digits: &str) -> bool {
    formula.links().iter().any(|&(_, relation, high)| {
        *high == Term::number(digits)
            && (relation == Relation::Less || relation == Relation::AtMost && digits == "102")
    })
}

/// `formula` with the powers put back that are flattened in `pasted`, and at least that certain.
pub(in crate::statement::reader) fn with_powers(
    formula: &Formula,
    pasted: &str,
    least: Certainty,
) -> (Formula, Vec<Repair>) {
    let mut repairs = Vec::new();
    let restored = formula.mapped(&mut |leaf| {
        let Term::Number(digits) = leaf else { return Some(leaf.clone()) };
        let is_flattened = pasted.contains(digits) && !pasted.contains('^');
        let is_likely = |power: &Power| power.certainty >= least || is_settled(formula, digits);
        let power = lost_power(digits).filter(|power| is_flattened && is_likely(power));
        let power = power.map(|it| Term::number(it.base).with('^', Term::number(it.exponent)));
        repairs.extend(
            power.iter().map(|it| Repair { written: digits.clone(), read: it.to_string() }),
        );
        power.or_else(|| Some(leaf.clone()))
    });
    (restored.unwrap_or_else(|| formula.clone()), repairs)
}
