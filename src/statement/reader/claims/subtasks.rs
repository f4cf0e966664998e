//! The items that speak of points, and the subtasks that they make.

use std::collections::BTreeSet;

use super::Gathered;
use super::ranges::Ranges;
use super::seams::leading_claims;
use crate::statement::reader::engine::Chart;
use crate::statement::reader::formula::Formula;
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Category, Cue, Scope};
use crate::statement::reader::passage::Passage;
use crate::statement::reader::pasting::{Certainty, with_powers};
use crate::statement::reader::token::{Token, any, sentences};

const FULL_SCORE: f64 = 100.0;

/// A share of the points, and what holds in its tests.
#[derive(Debug, Clone)]
pub(in crate::statement::reader) struct Portion {
    pub(in crate::statement::reader) points: f64,
    pub(in crate::statement::reader) formulas: Vec<Formula>,
    /// Its points come on top of those before it, and do not include them.
    is_further: bool,
    is_share: bool,
    is_of_task: bool,
}

impl Gathered<'_> {
    /// Each of `scored` is an item about points, and those that go on from it.
    pub(super) fn read_subtasks(&mut self, passage: &Passage, scored: &[Vec<&[Token]>]) {
        let free = |cue: &Cue| if let Cue::FreePoints(points) = cue { Some(*points) } else { None };
        self.free_points = passage.cues().find_map(free).filter(|&points| points < FULL_SCORE);
        let story = self.fields.story;
        let mut all: Vec<Portion> =
            scored.iter().flat_map(|items| self.portions_in(passage, items)).collect();
        all.extend(
            sentences(&story.tokens)
                .flat_map(|it| self.portions_in(story, &[it]))
                .filter(|it| it.is_of_task)
                .collect::<Vec<_>>(),
        );
        let total = FULL_SCORE - self.free_points.unwrap_or(0.0);
        all.iter_mut()
            .filter(|portion| portion.is_share)
            .for_each(|portion| portion.points *= total / FULL_SCORE);
        let sum = |portions: &[Portion]| portions.iter().map(|portion| portion.points).sum::<f64>();
        // Tasks and sizes are two ways to share out the same points.
        let of_tasks: Vec<Portion> =
            all.iter().filter(|it| it.is_of_task && it.formulas.len() == 1).cloned().collect();
        if sum(&all) > total && !of_tasks.is_empty() {
            all = of_tasks;
        }
        let are_running_totals = all.len() > 1
            && all.iter().all(|it| !it.is_further && !it.is_of_task)
            && all.is_sorted_by(|a, b| a.points < b.points)
            && (all[0].is_share || sum(&all) > total || self.all_fall_short(&all));
        for at in (1..all.len()).rev().filter(|_| are_running_totals) {
            all[at].points -= all[at - 1].points;
        }
        all.retain(|portion| !portion.formulas.is_empty());
        let rest = total - sum(&all);
        if all.is_empty() || rest < 0.0 {
            return;
        }
        if rest > 0.0 {
            let others = all
                .iter()
                .all(|it| it.is_of_task && it.formulas.len() == 1)
                .then(|| all.iter().map(|it| Formula::Not(it.formulas[0].clone().into())));
            all.push(Portion {
                points: rest,
                formulas: others.into_iter().flatten().collect(),
                ..all[0].clone()
            });
        }
        self.portions = all;
    }

    /// Whether some value reaches its bound in none of `portions`, so that points must be left.
    fn all_fall_short(&self, portions: &[Portion]) -> bool {
        let general = Ranges::of(self.formulas());
        let ranges: Vec<_> = portions.iter().map(|it| Ranges::of(it.formulas.iter())).collect();
        self.fields.sizes().iter().any(|size| {
            let most = general.of_term(size).1;
            most.is_finite() && ranges.iter().all(|it| it.of_term(size).1 < most)
        })
    }

    /// "Pentru cerința 1 se acordă 40 de puncte, iar pentru cerința 2 se acordă 60" has two.
    fn portions_in(&mut self, passage: &Passage, items: &[&[Token]]) -> Vec<Portion> {
        let worths = worths(passage, items[0]);
        let pieces: Vec<&[Token]> = match worths {
            0 => return vec![],
            1 => vec![items[0]],
            _ => items[0]
                .split(|word| {
                    ["iar", ","].contains(&&*word.key)
                        || word.key == "si" && !any(items[0], Tag::Comparison)
                })
                .collect(),
        };
        let further = if worths == 1 { &items[1..] } else { &[] };
        pieces.into_iter().filter_map(|piece| self.portion(passage, piece, further)).collect()
    }

    fn portion(
        &mut self,
        passage: &Passage,
        words: &[Token],
        further: &[&[Token]],
    ) -> Option<Portion> {
        let chart = Chart::new(words);
        let (Cue::Worth { points, is_share, is_further }, worth) =
            chart.cues().into_iter().find(|(cue, _)| matches!(cue, Cue::Worth { .. }))?
        else {
            return None;
        };
        let scopes = chart
            .scan::<Scope>(Category::Scope)
            .into_iter()
            .filter(|(scope, _)| matches!(scope, Scope::Task(_)));
        let mut formulas: Vec<Formula> =
            scopes.filter_map(|(scope, _)| self.case(&scope)).collect();
        if formulas.len() > 1 {
            formulas = vec![Formula::Any(formulas)];
        }
        let noted = (self.qualities.len(), self.fields.spoken_for.len());
        for piece in [&words[..worth.start], &words[worth.end..]].iter().chain(further) {
            let mut at = 0;
            while at < piece.len() {
                let found = leading_claims(&piece[at..]).filter(|(claims, _)| !claims.is_empty());
                let Some((claims, length)) = found else {
                    at += 1;
                    continue;
                };
                for mut claim in claims {
                    formulas.extend(claim.scope.take().and_then(|scope| self.case(&scope)));
                    let formula = self.spelled_claim(&claim, &mut None, "").0;
                    let damaged = if self.is_pasted { passage.quote(piece) } else { String::new() };
                    formulas.extend(
                        formula
                            .parts()
                            .iter()
                            .map(|it| with_powers(it, &damaged, Certainty::Sure).0),
                    );
                }
                at += length;
            }
        }
        self.qualities.truncate(noted.0);
        self.fields.spoken_for.truncate(noted.1);
        formulas.dedup();
        formulas.retain(|formula| self.format_with([formula]).is_some());
        let is_of_task = self
            .fields
            .task()
            .is_some_and(|task| formulas.iter().any(|it| it.names() == [task.name.clone()]));
        let is_further = is_further || words[0].key.starts_with("subtask");
        Some(Portion { points, formulas, is_further, is_share, is_of_task })
    }
}

/// How many times `words` give points to some of the tests.
fn worths(passage: &Passage, words: &[Token]) -> usize {
    let some = passage.cues_in(words).filter_map(|(cue, at)| match cue {
        Cue::Worth { points, .. } if words[at].is_number() && *points < FULL_SCORE => Some(at),
        _ => None,
    });
    // "40%" and "40% din teste" start at the same word.
    BTreeSet::from_iter(some).len()
}

/// The items that hold for every test, and each one about points with those that go on from it.
pub(super) fn sorted_items(passage: &Passage) -> (Vec<&[Token]>, Vec<Vec<&[Token]>>) {
    let mut general = Vec::new();
    let mut scored: Vec<Vec<&[Token]>> = Vec::new();
    let mut is_under_heading = false;
    let mut is_in_scoring_line = false;
    for (words, starts_line) in items(&passage.tokens) {
        let is_for_all = words.iter().take(2).any(|it| it.key == "toate");
        is_in_scoring_line &= !starts_line && !is_for_all && !passage.has(words, &Cue::Guarantee);
        let is_bound = any(words, Tag::Comparison);
        let is_scoring = |cue: &Cue| {
            matches!(cue, Cue::Scoring | Cue::FreePoints(_))
                || matches!(cue, Cue::Worth { points, .. } if *points < FULL_SCORE)
        };
        // The plane's points are not the contestant's.
        let awards = words.iter().any(|it| {
            ["pentru", "acord", "subtask", "test", "obtin", "oficiu", "valor", "rezolv", "punctaj"]
                .iter()
                .any(|stem| it.key.starts_with(stem))
        });
        let scoring = passage.cues_in(words).find(|(cue, _)| is_scoring(cue)).filter(|_| {
            awards
                || words[0].is_number() && words.len() < 4
                || worths(passage, &words[..words.len().min(3)]) > 0
        });
        if let Some((_, at)) = scoring {
            // In "n ≤ 1000, dar pentru 50% din teste n ≤ 10", the first part is for all.
            let has_own_start = any(&words[..at], Tag::Comparison)
                && any(&words[at..], Tag::Comparison)
                && !any(&words[..at], Tag::If)
                && words[0].key != "pentru";
            let start = if has_own_start { at } else { 0 };
            general.extend(has_own_start.then(|| &words[..at]));
            scored.push(vec![&words[start..]]);
            is_under_heading = !is_bound
                && (words.last().is_some_and(|last| last.key == ":")
                    || words[0].key.starts_with("subtask")
                        && words.get(1).is_some_and(|it| it.key != ":"));
            is_in_scoring_line = true;
            continue;
        }
        is_under_heading &= is_bound;
        match scored.last_mut().filter(|_| is_under_heading || is_in_scoring_line && is_bound) {
            Some(portion) => portion.push(words),
            None => general.push(words),
        }
    }
    (general, scored)
}

/// Each sentence or part between semicolons, and whether it starts a line.
fn items(tokens: &[Token]) -> Vec<(&[Token], bool)> {
    let mut items = Vec::new();
    let mut start = 0;
    let mut brackets = 0;
    for (at, token) in tokens.iter().enumerate() {
        brackets = match &*token.key {
            "" => 0,
            "[" | "(" | "{" => brackets + 1,
            "]" | ")" | "}" => brackets - 1,
            _ => brackets,
        };
        let is_quoted =
            tokens.get(at + 1).is_some_and(|next| next.is(Tag::Quote) && token.touches(next));
        if token.is(Tag::Stop) && !is_quoted || token.key == ";" && brackets <= 0 {
            items.extend(
                (start < at)
                    .then(|| (&tokens[start..at], start == 0 || tokens[start - 1].key != ";")),
            );
            start = at + 1;
        }
    }
    items
}
