//! The step from a failure's doubts to questions, which are kept so that they can be answered later.

use super::counterexample::Counterexample;
use super::{Job, Warning};
use crate::judge::Doubt;
use crate::problem::{Problem, Question};

/// `found` with the questions that would settle it.
pub(super) fn with_questions(found: Counterexample, problem: &Problem, job: Job) -> Counterexample {
    let input = &found.failing.input;
    let output = found.failing.outcome.output.as_deref().unwrap_or_default();
    let rules = rules_in_doubt(&found.doubts);
    let is_input_in_doubt = !rules.is_empty() || found.doubts.contains(&Doubt::BothAtFault);
    let allowed = is_input_in_doubt.then(|| Question::allowed(input, rules));
    let others = found.doubts.iter().filter_map(|doubt| match doubt {
        Doubt::Unbounded(caution) if caution.is_top => Some(Question::bound(input, &caution.value)),
        Doubt::SeveralAnswers(_) | Doubt::Spacing | Doubt::Rounding => {
            Some(Question::also_right(input, output))
        }
        Doubt::SecondProgram | Doubt::EitherProgram => Some(Question::answer(input, Vec::new())),
        _ => None,
    });
    Counterexample { questions: asked(allowed.into_iter().chain(others), problem, job), ..found }
}

pub(super) fn rules_in_doubt(doubts: &[Doubt]) -> Vec<String> {
    let rules = doubts.iter().flat_map(|doubt| match doubt {
        Doubt::Unread(rules) => rules.clone(),
        Doubt::Unbounded(caution) => vec![caution.rule.clone()],
        Doubt::Outside(rule) => vec![rule.clone()],
        _ => Vec::new(),
    });
    rules.collect()
}

/// Those of `questions` that have no reply yet. A built-in problem has no folder to keep any.
pub(super) fn asked(
    questions: impl Iterator<Item = Question>,
    problem: &Problem,
    job: Job,
) -> Vec<Question> {
    let is_open =
        |new: &Question| problem.questions.find(&new.id).is_none_or(|old| old.reply().is_none());
    let is_kept = |question: &Question| {
        problem
            .keep_question(question)
            .inspect_err(|(file, _)| job.warn(Warning::Unasked { file }))
            .is_ok()
    };
    questions.filter(|_| problem.solver.is_none()).filter(is_open).filter(is_kept).collect()
}
