//! The step after a class has its scores: each pupil's smallest failing input, and its cause.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::diagnosing::Inquiry;
use super::grades::GradeReport;
use super::lessons::shared_failures;
use super::marking::look_into;
use super::{Activity, Job};
use crate::format::Format;
use crate::judge::failing::Failing;
use crate::judge::suite::Suite;
use crate::judge::{Arena, JudgeError, Outcome, Submission, parallel};

const SHRINKING: Duration = Duration::from_millis(300);

/// The solutions to one problem that failed a test.
pub(super) struct Failures<'a> {
    pub(super) arena: &'a Arena<'a>,
    pub(super) suite: Suite,
    pub(super) format: Option<Format>,
    pub(super) failed: Vec<Failed>,
}

/// It names its test, since a copy of every pupil's input could fill the memory.
pub(super) struct Failed {
    pub(super) pupil: usize,
    pub(super) submission: Submission,
    pub(super) test: usize,
    pub(super) outcome: Outcome,
}

impl Failures<'_> {
    /// It tells nothing of its progress, since the class has its own.
    pub(super) fn inquiry<'a>(&'a self, submission: &'a Submission, job: Job<'a>) -> Inquiry<'a> {
        let job = Job::new(job.cancel, &|_| ());
        Inquiry {
            arena: self.arena,
            format: self.format.as_ref(),
            submission,
            job,
            seeks_line: false,
        }
    }
}

/// Adds to `reports` what is found of `failures`, which are for the same problems.
pub(super) fn review(
    failures: &[Failures],
    reports: &mut [GradeReport],
    job: Job,
) -> Result<(), JudgeError> {
    let of_problem = |problem: usize| failures[problem].failed.iter().map(move |it| (problem, it));
    let all: Vec<_> = (0..failures.len()).flat_map(of_problem).collect();
    let begun = AtomicUsize::new(0);
    let found = parallel::map(&all, parallel::cores(), |&(problem, failed)| {
        let done = begun.fetch_add(1, Relaxed) + 1;
        job.progress(Activity::Reviewing { done, all: all.len() });
        let Failures { arena, suite, .. } = &failures[problem];
        let inquiry = failures[problem].inquiry(&failed.submission, job);
        let failing = Failing::of_test(arena, &suite.tests[failed.test], failed.outcome.clone())?;
        match look_into(inquiry, &failing, SHRINKING) {
            // A program that the system cannot run again keeps its score, and does not stop the rest.
            Err(JudgeError::System(_)) => Ok(None),
            found => found.map(Some),
        }
    })?;
    for (&(problem, failed), found) in all.iter().zip(found) {
        if let Ok(marking) = &mut reports[problem].grades[failed.pupil].marking {
            marking.failure = found;
        }
    }
    for report in reports {
        report.shared_failures = shared_failures(&report.grades);
    }
    Ok(())
}
