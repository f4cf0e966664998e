//! The steps of a check that look for a mistake where nothing gives the right answers.

use std::time::Duration;

use super::Activity;
use super::asking::{asked, rules_in_doubt};
use super::diagnosing::Inquiry;
use crate::judge::failing::Failing;
use crate::judge::hunt::{Extent, Hunt, Plan};
use crate::judge::probing::{Probe, Prober, paper};
use crate::judge::reduce::reduce;
use crate::judge::{Arena, Doubt, JudgeError, Submission};
use crate::problem::{History, Question, QuestionKind};

/// After so many replies on a problem, only a suspect input is asked about.
const MOST_QUESTIONS: usize = 8;
/// Where a rule is unread, each reply may change which inputs are worth asking about.
const FEW_QUESTIONS: usize = 3;
const MOST_VERSIONS: usize = 2;
const BRUTE_RUNS: usize = 300;
const BRUTE_CAP: u64 = 200;
const BRUTE_SHRINKING: Duration = Duration::from_secs(1);
const BEYOND_RUNS: usize = 30;
const BEYOND_CAP: u64 = 6;

/// A question about an answer, and what the program prints, which is not shown first.
#[derive(Debug, Clone)]
pub(crate) struct Quiz {
    pub(crate) question: Question,
    pub(crate) printed: Vec<u8>,
}

/// `lead` is asked first.
pub(super) fn quizzes(
    inquiry: Inquiry,
    history: &History,
    lead: Option<Probe>,
    seed: u64,
    time: Duration,
) -> Result<Vec<Quiz>, JudgeError> {
    let Inquiry { arena, submission, format: Some(format), job, .. } = inquiry else {
        return Ok(Vec::new());
    };
    let problem = arena.problem;
    job.progress(Activity::ChoosingQuestions);
    let replies = problem
        .questions
        .0
        .iter()
        .filter(|it| it.kind == QuestionKind::Answer && it.reply().is_some())
        .count();
    let at_once = if arena.sure_format()?.is_some() { MOST_QUESTIONS } else { FEW_QUESTIONS };
    let versions = history.versions(&submission.source).take(MOST_VERSIONS);
    let earlier: Vec<_> =
        versions.filter_map(|it| Submission::build(it.source, problem, job.cancel).ok()).collect();
    let prober = Prober { arena, submission, format, earlier: &earlier };
    let mut quizzes: Vec<Quiz> = Vec::new();
    for Probe { input, output } in lead.into_iter().chain(prober.choose(
        MOST_QUESTIONS.saturating_sub(replies).min(at_once),
        seed,
        time,
    )?) {
        let question = Question::answer(&input, rules_in_doubt(&arena.doubts_of_input(&input)?));
        if quizzes.iter().all(|quiz| quiz.question.id != question.id) {
            quizzes.extend(
                asked([question].into_iter(), problem, job)
                    .pop()
                    .map(|question| Quiz { question, printed: output }),
            );
        }
    }
    Ok(quizzes)
}

/// A version that was only too slow serves as a brute force. Gives a small input on which the two
/// disagree, if it is small enough to ask about.
pub(super) fn against_slow_version(
    inquiry: Inquiry,
    history: &History,
    seed: u64,
) -> Result<Option<Probe>, JudgeError> {
    let Inquiry { arena, submission, format, job, .. } = inquiry;
    let slow = history.versions(&submission.source).find(|version| version.is_slow);
    let Some((slow, format)) = slow.zip(format) else { return Ok(None) };
    let arena = Arena::new(arena.problem, Some(slow.source), job.cancel);
    let plan = Plan { seed, extent: Extent::Runs(BRUTE_RUNS), cap: Some(BRUTE_CAP) };
    let search = || {
        let Some(failing) =
            Hunt::new(&arena, submission, format, plan)?.of_generated_inputs().search(&|| {})?
        else {
            return Ok(None);
        };
        Ok(Some(reduce(&arena, submission, Some(format), failing, BRUTE_SHRINKING, |_| ())?.0))
    };
    match search() {
        Ok(Some(Failing { input, outcome, .. })) if paper::fits(&input) => {
            Ok(outcome.output.map(|output| Probe { input, output }))
        }
        Err(JudgeError::Cancelled) => Err(JudgeError::Cancelled),
        _ => Ok(None),
    }
}

/// A failure just outside one of the presumed rules that the user has not been asked about.
pub(super) fn beyond_presumed(inquiry: Inquiry, seed: u64) -> Result<Option<Failing>, JudgeError> {
    let Inquiry { arena, submission, format, .. } = inquiry;
    let questions = &arena.problem.questions;
    let is_settled = |rule: &String| {
        questions.0.iter().any(|it| it.reply().is_some() && it.rules.contains(rule))
            || arena.problem.is_learnt(rule)
    };
    let plan = Plan { seed, extent: Extent::Runs(BEYOND_RUNS), cap: Some(BEYOND_CAP) };
    for (rule, wider) in
        format.iter().flat_map(|it| it.just_beyond()).filter(|(rule, _)| !is_settled(rule))
    {
        let found = match Hunt::new(arena, submission, &wider, plan)?
            .of_generated_inputs()
            .search(&|| {})
        {
            Err(JudgeError::Generating(_) | JudgeError::Failed { .. }) => None,
            found => found?,
        };
        if let Some(failing) = found
            && arena.doubts(&failing)?.contains(&Doubt::Outside(rule))
        {
            return Ok(Some(failing));
        }
    }
    Ok(None)
}
