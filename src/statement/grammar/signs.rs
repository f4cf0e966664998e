//! Turns "natural" and "nenul" into lower bounds, where the other constraints allow less.

use super::predicates::Sense;
use super::rules::{Gatherer, Rule};
use super::sketch::Field;

pub(super) struct Sign<'a> {
    pub(super) field: &'a Field,
    pub(super) sense: Sense,
    pub(super) quote: String,
}

impl Gatherer<'_> {
    pub(super) fn add_signs(&mut self) {
        let signs = std::mem::take(&mut self.signs);
        for Sign { field, quote, .. } in &signs {
            let is = |sense| {
                signs.iter().any(|sign| sign.field.name == field.name && sign.sense == sense)
            };
            let (each, origin) = (field.each(), quote.clone().into());
            let least = self.findings.rules.iter().filter_map(|rule| least(rule, &each)).max();
            if is(Sense::Nonzero) && least.is_none_or(|least| least < 1) {
                let is_natural = least.map_or(is(Sense::Natural), |least| least == 0);
                let rule = if is_natural { format!("1 <= {each}") } else { format!("{each} != 0") };
                if self.add(&rule, &origin) {
                    continue;
                }
            }
            // A bound that is written out wins over the adjective. And "natural" lets a count be 0
            // only by the letter, so that bound is left to be asked for.
            if is(Sense::Natural) && least.is_none() && !self.subjects.is_count(field) {
                self.add(&format!("0 <= {each}"), &origin);
            }
        }
    }
}

/// The least value that `rule` allows `subject`, if it says. Only its sign is exact.
fn least(rule: &Rule, subject: &str) -> Option<i64> {
    let chain = rule.text.lines().last()?;
    let is_among =
        |members: &str| members.split(['<', '=', ',', ')']).any(|one| one.trim() == subject);
    if let Some(arguments) = chain.strip_prefix("tree(") {
        return is_among(arguments.split_once(',')?.1).then_some(1);
    }
    if let Some(choices) = chain.strip_prefix(&format!("{subject} in {{")) {
        return choices.split([',', '}']).filter_map(|choice| choice.trim().parse().ok()).min();
    }
    let (low, rest) = chain.split_once(" <").filter(|(_, rest)| is_among(rest))?;
    let is_strict = !rest.starts_with('=');
    // Of `-10^9` or `2 * 10^5`, the first number gives the sign.
    Some(low.split(['^', ' ']).next()?.parse::<i64>().ok()?.saturating_add(is_strict.into()))
}
