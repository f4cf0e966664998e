//! The steps of a check that use a problem's history. Failing to keep it spoils no check.

use super::counterexample::Counterexample;
use super::diagnosing::Inquiry;
use super::{Event, Warning};
use crate::judge::JudgeError;
use crate::judge::failing::Failing;
use crate::judge::replay::{Replayed, replay};
use crate::problem::{History, PastFailure, Verdict};

const MOST_REPLAYED: usize = 10;

/// How many of the earlier failures are newly mended, and the latest that is not.
pub(super) fn replay_failures(
    inquiry: Inquiry,
    history: &History,
) -> Result<(usize, Option<Failing>), JudgeError> {
    let mut mended = 0;
    let mut unmended = None;
    for past in history.failures().take(MOST_REPLAYED) {
        match replay(inquiry.arena, inquiry.submission, &past)? {
            Replayed::Fails(failing) => {
                let is_edited = history.versions(&inquiry.submission.source).next().is_some();
                if is_edited
                    && inquiry.arena.doubts(&failing)?.is_empty()
                    && !inquiry.arena.is_word_against_word(&failing)?
                {
                    inquiry.job.tell(Event::Unmended);
                }
                unmended = Some(*failing);
                break;
            }
            Replayed::Passes if !past.is_mended => {
                mended += 1;
                inquiry.job.tell(Event::Mended { input: &past.input });
                _ = history.keep_failure(&PastFailure { is_mended: true, ..past });
            }
            Replayed::Passes | Replayed::Unknown => {}
        }
    }
    Ok((mended, unmended))
}

pub(super) fn remember(inquiry: Inquiry, history: &History, failure: Option<&Counterexample>) {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let past = failure.filter(|found| found.is_sure()).map(
        |Counterexample { failing, answerer, .. }| {
            // A reply can be taken back, and a second program changed.
            let is_lasting = failing.is_vouched && answerer.is_none();
            PastFailure {
                verdict: failing.outcome.verdict,
                is_proved: failing.fault.is_some(),
                is_mended: false,
                input: text(&failing.input),
                vouched_answer: failing.answer.as_deref().filter(|_| is_lasting).map(text),
            }
        },
    );
    let is_slow = failure.is_some_and(|found| found.failing.outcome.verdict == Verdict::TimeLimit);
    let kept = history.keep_version(&inquiry.submission.source, is_slow);
    if kept.and_then(|()| past.iter().try_for_each(|past| history.keep_failure(past))).is_err() {
        inquiry.job.warn(Warning::Forgetful);
    }
}
