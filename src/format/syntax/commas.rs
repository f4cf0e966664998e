//! Multiplies out the commas of a chain: `1 <= n, q` stands for `1 <= n` and `1 <= q`.

use super::mistakes::{Mistake, MistakeKind};
use super::terms::{Form, Term};

pub(super) const MOST_COMBINATIONS: usize = 256;

/// A chain once for each way to pick from its commas; any other term as it is.
pub(super) fn multiplied_out(term: &Term) -> Result<Vec<Term>, Mistake> {
    let mut singles = vec![term.clone()];
    if !matches!(term.form, Form::Chain(_)) {
        return Ok(singles);
    }
    for (at, each) in term.parts.iter().enumerate().filter(|(_, part)| part.form == Form::Each) {
        // In `1 <= a <= 9, 0 <= b <= 9`, a constant is listed where only names make sense.
        let is_inner = at > 0 && at + 1 < term.parts.len();
        if is_inner && each.parts.iter().any(|member| member.names().next().is_none()) {
            return Err(MistakeKind::CommaForAnd.at(each.span.clone()));
        }
        if singles.len() * each.parts.len() > MOST_COMBINATIONS {
            return Err(MistakeKind::TooIntricate.at(term.span.clone()));
        }
        let with = |single: &Term, member: &Term| {
            let mut single = single.clone();
            single.parts[at] = member.clone();
            single
        };
        singles = singles
            .iter()
            .flat_map(|single| each.parts.iter().map(move |member| with(single, member)))
            .collect();
    }
    Ok(singles)
}
