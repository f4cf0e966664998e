//! Finds the value that picks the task, where the input section does not say that it does.

use super::sketch::{self, Field, Part, Placed};
use crate::format::Format;
use crate::statement::reader::meaning::Cue;

/// The cues that may number the tasks. A numbered list does so only up to the input section.
pub(in crate::statement::reader) fn cues<'c>(
    early: impl Iterator<Item = &'c Cue>,
    late: impl Iterator<Item = &'c Cue>,
) -> Vec<Cue> {
    early.chain(late.filter(|cue| !matches!(cue, Cue::Item(_)))).cloned().collect()
}

/// Into how many cases, from 1 on, the statement's `cues` go by `field`.
pub(in crate::statement::reader) fn cases_of(field: &Field, cues: &[Cue]) -> usize {
    let is_usual = field.is_task || ["C", "P", "T"].contains(&&*field.name);
    let is_listed = |&number: &usize| {
        cues.contains(&Cue::Case(field.name.clone(), number))
            || is_usual
                && [Cue::TaskNumber(number), Cue::Item(number)].iter().any(|it| cues.contains(it))
    };
    (1..).take_while(is_listed).count()
}

/// "Dacă c = 1…" and "dacă c = 2…" show a value to be that one, if it comes first or has such a name.
pub(in crate::statement::reader) fn mark(
    parts: &mut [Part],
    cues: &[Cue],
    examples: &[&str],
) -> Option<()> {
    let all = sketch::fields(parts);
    if all.len() < 2 || all.iter().any(|it| it.field.is_task) {
        return None;
    }
    let layout = Format::parse(&sketch::text(parts, false)).ok()?;
    let picks = |Placed { field, rows }: &&Placed| {
        // "Pentru cerința 2" is enough where the first value has the usual name.
        let is_usual = ["C", "P"].contains(&&*field.name) && all[0].field == *field;
        let named = cues
            .iter()
            .filter_map(|cue| if let Cue::TaskNumber(number) = cue { Some(*number) } else { None });
        let cases = named.filter(|_| is_usual).fold(cases_of(field, cues), usize::max);
        let inputs = examples.iter().filter_map(|example| layout.accept(example));
        let mut seen = inputs.flat_map(|input| layout.values_of(&input, &field.name));
        field.is_single_integer()
            && (all[0].field == *field || field.name.eq_ignore_ascii_case("c") && rows.is_none())
            && all.iter().all(|it| !it.is_counted_by(&field.name))
            && cases > 1
            && seen.all(|value| value.parse().is_ok_and(|value: usize| value <= cases))
    };
    let name = all.iter().find(picks)?.field.name.clone();
    sketch::for_each_field(parts, &mut |field| field.is_task = field.name == name);
    Some(())
}
