//! The subtasks that the items about points make.

use super::Gathered;
use super::fields::MOST_CHOICES;
use super::items::{FULL_SCORE, shares};
use super::ranges::Ranges;
use super::seams::leading_claims;
use crate::statement::reader::engine::Chart;
use crate::statement::reader::formula::{Formula, Relation, Term};
use crate::statement::reader::lexicon::Tag;
use crate::statement::reader::meaning::{Category, Cue, Scope};
use crate::statement::reader::passage::Passage;
use crate::statement::reader::pasting::{Certainty, with_powers};
use crate::statement::reader::token::{Token, any, sentences};

/// Tasks that add up to 90 points leave the rest to be given for free, or for the examples.
const USUAL_FREE_POINTS: f64 = 10.0;

/// A share of the points, and what holds in its tests.
#[derive(Debug, Clone, Default)]
pub(in crate::statement::reader) struct Portion {
    pub(in crate::statement::reader) points: f64,
    pub(in crate::statement::reader) formulas: Vec<Formula>,
    /// Its points come on top of those before it, and do not include them.
    is_further: bool,
    is_share: bool,
    is_of_task: bool,
}

impl Portion {
    fn is_whole_task(&self) -> bool {
        self.is_of_task && self.formulas.len() == 1
    }

    /// Whether it is for the tasks that the others leave, and they leave none.
    pub(in crate::statement::reader) fn is_of_no_task<'f>(
        &self,
        general: impl Iterator<Item = &'f Formula>,
    ) -> bool {
        let denied = self
            .formulas
            .iter()
            .filter_map(|it| if let Formula::Not(task) = it { Some(task) } else { None });
        let Some(name) = denied.clone().find_map(|it| it.names().pop()) else { return false };
        let (first, last) = Ranges::of(general).of_term(&Term::name(&name));
        let numbers: Vec<Term> = denied.flat_map(|it| it.numbers()).collect();
        last - first < MOST_CHOICES
            && (first as i64..=last as i64).all(|it| numbers.contains(&Term::number(it)))
    }

    /// "Pentru cerințele 1 și 2 se acordă câte 30 de puncte" gives each task those points.
    fn by_task(self) -> Vec<Self> {
        let [Formula::Among(task, numbers)] = &self.formulas[..] else { return vec![self] };
        let one = |number: &Term| Self {
            formulas: vec![task.clone().among(number.clone())],
            ..self.clone()
        };
        numbers.iter().map(one).collect()
    }
}

fn sum(portions: &[Portion]) -> f64 {
    portions.iter().map(|portion| portion.points).sum()
}

/// Portions that differ only in what could not be read are one.
fn merged(portions: Vec<Portion>) -> Vec<Portion> {
    let mut different: Vec<Portion> = Vec::new();
    for portion in portions {
        match different.iter_mut().find(|it| it.formulas == portion.formulas) {
            Some(same) => same.points += portion.points,
            None => different.push(portion),
        }
    }
    different
}

impl Gathered<'_> {
    /// Each of `scored` is an item about points, and those that go on from it.
    pub(super) fn read_subtasks(&mut self, passage: &Passage, scored: &[Vec<&[Token]>]) {
        let free = |cue: &Cue| if let Cue::FreePoints(points) = cue { Some(*points) } else { None };
        self.free_points = passage.cues().find_map(free).filter(|&points| points < FULL_SCORE);
        let mut all: Vec<Portion> =
            scored.iter().flat_map(|items| self.portions_in(passage, items)).collect();
        let story = self.fields.story;
        for sentence in sentences(&story.tokens) {
            all.extend(self.portions_in(story, &[sentence]).into_iter().filter(|it| it.is_of_task));
        }
        let total = FULL_SCORE - self.free_points.unwrap_or(0.0);
        for portion in all.iter_mut().filter(|portion| portion.is_share) {
            portion.points *= total / FULL_SCORE;
        }
        let mut all = merged(self.side_by_side(all, total));
        let rest = total - sum(&all);
        if all.is_empty() || rest < 0.0 {
            return;
        }
        let are_tasks = all.iter().all(Portion::is_whole_task);
        if are_tasks && all.len() > 1 && rest == USUAL_FREE_POINTS && total == FULL_SCORE {
            self.free_points = Some(rest);
        } else if rest > 0.0 {
            let others = all.iter().map(|it| Formula::Not(it.formulas[0].clone().into()));
            let formulas = others.filter(|_| are_tasks).collect();
            all.push(Portion { points: rest, formulas, ..Portion::default() });
        }
        self.portions = all;
    }

    /// `all` with no points counted twice, as far as that can be told.
    fn side_by_side(&self, mut all: Vec<Portion>, total: f64) -> Vec<Portion> {
        // "Pentru 62 de puncte, fără restricții" shows that the others do not include one another.
        let are_all_there = [total, total - USUAL_FREE_POINTS].contains(&sum(&all))
            && all.iter().any(|portion| portion.formulas.is_empty());
        all.retain(|portion| !portion.formulas.is_empty());
        // Tasks and sizes are two ways to share out the same points.
        if sum(&all) > total && all.iter().any(Portion::is_whole_task) {
            all.retain(Portion::is_whole_task);
        }
        let may_include = !are_all_there
            && all.iter().all(|it| !it.is_further)
            && (all.iter().any(|it| it.is_share) || self.all_fall_short(&all));
        let are_running_totals = all.iter().all(|it| !it.is_of_task)
            && all.is_sorted_by(|a, b| a.points < b.points)
            && (sum(&all) > total || may_include);
        for at in (1..all.len()).rev().filter(|_| are_running_totals) {
            all[at].points -= all[at - 1].points;
        }
        all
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

    fn portions_in(&mut self, passage: &Passage, items: &[&[Token]]) -> Vec<Portion> {
        let shares = shares(passage, items[0]);
        let further = if shares.len() == 1 { &items[1..] } else { &[] };
        let portions = shares.into_iter().flat_map(|words| {
            let portion = self.portion(passage, words, further);
            let is_each = words
                .array_windows()
                .any(|[each, points]| each.key == "cate" && points.is_number());
            portion.into_iter().flat_map(move |it| if is_each { it.by_task() } else { vec![it] })
        });
        let portions: Vec<Portion> = portions.collect();
        match &portions[..] {
            [each] if each.formulas.is_empty() && passage.has(items[0], &Cue::EachTask) => {
                self.for_each_task(each)
            }
            _ => portions,
        }
    }

    /// "Pentru fiecare cerință se acordă 50 de puncte".
    fn for_each_task(&self, each: &Portion) -> Vec<Portion> {
        let numbers = 1..=(FULL_SCORE / each.points.max(USUAL_FREE_POINTS)) as usize;
        let cases = numbers.filter_map(|it| self.case(&Scope::Task(Term::number(it))));
        cases.map(|it| Portion { formulas: vec![it], is_of_task: true, ..each.clone() }).collect()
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
        // "Dacă doar suma este corectă, se acordă 40% din punctaj" is about one test's points.
        if is_share && any(&words[..worth.start], Tag::If) && any(words, Tag::Output) {
            return None;
        }
        let mut formulas = Vec::from_iter(self.tasks_named(passage, &chart));
        let noted = (self.qualities.len(), self.fields.spoken_for.len());
        for piece in [&words[..worth.start], &words[worth.end..]].iter().chain(further) {
            for formula in self.conditions_in(passage, piece) {
                formulas.extend((!formulas.contains(&formula)).then_some(formula));
            }
        }
        self.qualities.truncate(noted.0);
        self.fields.spoken_for.truncate(noted.1);
        formulas.retain(|it| self.leaves_room(it) && self.format_with([it]).is_some());
        let is_of_task = formulas.iter().any(|it| self.picks_a_task(it));
        let is_further = is_further || words[0].key.starts_with("subtask");
        Some(Portion { points, formulas, is_further, is_share, is_of_task })
    }

    /// A statement may have `1 < t` for all the tests, and `t = 1` for some.
    fn leaves_room(&self, formula: &Formula) -> bool {
        let ranges = Ranges::of(self.formulas().chain([formula]));
        let mut ends = self.fields.sizes().into_iter().map(|size| ranges.of_term(&size));
        ends.all(|(least, most)| least <= most)
    }

    /// That the task is one of those that the words in `chart` name.
    fn tasks_named(&self, passage: &Passage, chart: &Chart) -> Option<Formula> {
        let scopes = chart.scan::<Scope>(Category::Scope);
        let cases = scopes.iter().filter_map(|(scope, _)| self.case(scope));
        let listed = cases.filter(|it| self.picks_a_task(it)).map(|it| it.numbers());
        let single = passage.cues_in(chart.tokens).filter_map(|(cue, _)| match cue {
            Cue::TaskNumber(number) => Some(Term::number(number)),
            _ => None,
        });
        let numbers = Term::each(listed.flatten().chain(single).collect());
        self.case(&Scope::Task(Some(numbers).filter(|it| !it.members().is_empty())?))
    }

    /// What can be read of `words`, wherever it starts.
    fn conditions_in(&mut self, passage: &Passage, words: &[Token]) -> Vec<Formula> {
        let damaged = if self.is_pasted { passage.quote(words) } else { String::new() };
        let mut formulas = Vec::new();
        let mut rest = words;
        while let Some(first) = rest.first() {
            let found = leading_claims(rest).filter(|(claims, _)| !claims.is_empty());
            // In "diferența dintre a și b este sub 100", the end alone would be a bound on b.
            let is_derived = first.is(Tag::Output) || first.is(Tag::Relative);
            let clause = rest.iter().skip(1).take_while(|it| is_derived && it.key != ",").count();
            let (claims, length) = found.unwrap_or((vec![], 1 + clause));
            for mut claim in claims {
                formulas.extend(claim.scope.take().and_then(|scope| self.case(&scope)));
                let parts = self.spelled_claim(&claim, &mut None, "").0.parts();
                formulas
                    .extend(parts.iter().map(|it| with_powers(it, &damaged, Certainty::Sure).0));
            }
            rest = &rest[length..];
        }
        formulas
    }

    fn picks_a_task(&self, formula: &Formula) -> bool {
        let is_choice = matches!(formula, Formula::Among(..))
            || matches!(
                formula.links()[..],
                [(Term::Name { .. }, Relation::Equal, Term::Number(_))]
            );
        is_choice && self.fields.task().is_some_and(|it| formula.names() == [&*it.name])
    }
}
