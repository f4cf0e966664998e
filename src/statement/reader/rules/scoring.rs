//! Phrases that give points, and name the tasks that earn them.

use crate::statement::reader::meaning::Cue::{self, *};
use crate::statement::reader::rule::{Parts, Rule, rule};
use crate::statement::reader::token::Token;

fn worth(parts: &Parts, is_share: bool) -> Option<Cue> {
    let is_further = parts
        .tokens
        .iter()
        .any(|word| ["alte", "inca", "restul", "celelalte"].contains(&&*word.key));
    let points = parts.word()?.parse().ok().filter(|&points| points > 0.0)?;
    Some(Worth { points, is_share, is_further })
}

#[rustfmt::skip]
pub(super) const POINTS: &[Rule<Cue>] = &[
    rule("points", "[ pentru|in|alte|inca|restul|celelalte|teste|testele|valoare|valorand|de|totala ]* =# de? puncte|p|pct ![ din oficiu / distincte|in|din|de|pe|cu ]",
        |it| worth(it, false), &["pentru alte teste în valoare de 30 de puncte"]),
    rule("share", "[ pentru|in|alte|inca|restul|celelalte|de|cel|putin ]* =# [ % / la suta ] [ din|dintre @Word ]?", |it| worth(it, true), &["pentru 40% din teste"]),
    rule("half", "jumatate din|dintre teste", |_| Some(Worth { points: 50.0, is_share: true, is_further: false }), &["jumătate din teste"]),
    rule("table-row", "subtask : =# puncte :", |it| Some(Worth { points: it.word()?.parse().ok()?, is_share: false, is_further: true }),
        &["subtask: 20 puncte:"]),
    rule("free-points", "=# de? puncte|p [ se|vor|acorda|sunt|fi|acordate ]* din oficiu", |it| it.word()?.parse().ok().map(FreePoints),
        &["10 puncte se acordă din oficiu"]),
    rule("task-number", "[ @Task este? / &@Plural @Task [ # ,|si ]+ ![ # @Comparison ] ] =# ![ de? puncte|p|% ]", |it| it.get::<Token>()?.count().map(TaskNumber),
        &["cerința 2", "cerințele 1 și 2"]),
    rule("task-in-order", "=prima|primei|doua|treia|patra @Task / @Task a =doua|treia|patra", |it| it.get::<Token>()?.count().map(TaskNumber),
        &["primei cerințe", "celei de-a «doua cerințe»", "cerința a treia"]),
    rule("task-by-letter", "@Task =a|b|c|d )", |it| "abcd".find(it.word()?).map(|at| TaskNumber(at + 1)), &["cerinței b)"]),
    rule("each-task", "fiecare|fiecarei @Task", |_| Some(EachTask), &["fiecărei cerințe"]),
    rule("some-tests", "subtask*|oficiu / &punctaj|punctajul ![ punctaj* maxim ] $score / pentru alte|unele|restul|celelalte|primele de? test*|puncte*|# / pentru jumatate|teste",
        |_| Some(Scoring), &["pentru restul testelor"]),
];
