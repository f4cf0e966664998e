//! Checks that each of a problem's solutions does as it is declared to.

use std::time::Duration;

use super::{Issue, Scored, Stage, Verifier, as_issue};
use crate::judge::failing::Failing;
use crate::judge::hunt::{Extent, Hunt, Plan};
use crate::judge::reduce::reduce;
use crate::judge::score::{Card, Patience, score};
use crate::judge::suite::rounded;
use crate::judge::{JudgeError, Role, Submission, parallel};
use crate::problem::{Solution, Verdict};
use crate::run::BuildError;

/// The seed is fixed, so that verifying again offers the same test.
const HUNT: Plan = Plan { seed: 1, extent: Extent::Time(Duration::from_secs(8)), cap: None };
const SHRINK_TIME: Duration = Duration::from_secs(6);

impl Verifier<'_> {
    /// Compiles them all at once, and scores them one by one so that their times are true.
    pub(super) fn solutions(&mut self) -> Result<(), JudgeError> {
        let arena = self.arena;
        let progress = self.progress;
        let manifest = &arena.problem.manifest;
        let mut files: Vec<&String> = manifest.reference.iter().collect();
        for solution in &manifest.solutions {
            if !files.contains(&&solution.file) {
                files.push(&solution.file);
            }
        }
        let built = parallel::map(&files, parallel::cores(), |&file| {
            progress(Stage::Compiling(file));
            Ok::<_, JudgeError>(arena.source(file).and_then(|source| {
                Submission::build(source, arena.problem, &arena.cancel)
                    .map_err(|error| JudgeError::building(Role::Solution, file, error))
            }))
        })?;
        for (file, built) in files.into_iter().zip(built) {
            let declared = manifest.solutions.iter().find(|solution| solution.file == *file);
            match built {
                Ok(submission) => self.solution(file, &submission, declared)?,
                Err(JudgeError::Unbuildable(_, file, BuildError::Rejected(error))) => {
                    if declared.is_none_or(|declared| {
                        declared.verdict.is_some_and(|it| it != Verdict::CompileError)
                    }) {
                        self.note(Issue::DoesNotCompile { file, error });
                    }
                }
                Err(error) => self.note(as_issue(error)?),
            }
        }
        Ok(())
    }

    fn solution(
        &mut self,
        file: &str,
        submission: &Submission,
        declared: Option<&Solution>,
    ) -> Result<(), JudgeError> {
        (self.progress)(Stage::Scoring(file));
        let card = score(self.arena, self.suite, submission, Patience::AllTests, &|| {})?;
        let file = file.to_owned();
        let verdict = card.verdict();
        let score = card.score;
        let times = card.outcomes.iter().map(|outcome| outcome.execution.cpu);
        let (slowest, place) = times.zip(0..).max().unwrap_or_default();
        self.report.results.push(Scored { file: file.clone(), verdict, score, slowest });

        if self.arena.problem.manifest.reference.as_ref() == Some(&file) {
            let limit = submission.limits.cpu;
            if verdict != Verdict::Accepted {
                self.reference_failures(&card);
                return Ok(());
            } else if slowest > limit / 2 {
                let test = self.suite.tests[place].name.clone();
                self.note(Issue::ThinMargin { test, cpu: slowest, limit });
            }
        }
        let Some(&Solution { verdict: Some(declared), score: declared_score, .. }) = declared
        else {
            return Ok(());
        };
        // Failing only an example costs nothing, which is as bad unless it is what was declared.
        let is_meant = declared == verdict && declared_score.is_some();
        let should_lose = !matches!(declared, Verdict::Accepted | Verdict::CompileError);
        if should_lose && score == self.suite.total() && !is_meant {
            (self.progress)(Stage::Hunting(&file));
            let missing = self.missing_test(submission)?.map(Box::new);
            self.note(Issue::Uncaught { file, declared, missing });
        } else if verdict != declared {
            let test = card.first_failure().map(|place| self.suite.tests[place].name.clone());
            self.note(Issue::OtherVerdict { file, declared, verdict, test });
        } else if let Some(declared) = declared_score.filter(|&points| rounded(points) != score) {
            self.note(Issue::OtherScore { file, declared, score });
        }
        Ok(())
    }

    /// One issue for each way in which the reference fails.
    fn reference_failures(&mut self, card: &Card) {
        let mut failures: Vec<(Verdict, Vec<String>)> = Vec::new();
        for (test, outcome) in self.suite.tests.iter().zip(&card.outcomes) {
            match failures.iter_mut().find(|(verdict, _)| *verdict == outcome.verdict) {
                Some((_, tests)) => tests.push(test.name.clone()),
                None if outcome.is_accepted() => {}
                None => failures.push((outcome.verdict, vec![test.name.clone()])),
            }
        }
        for (verdict, tests) in failures {
            self.note(Issue::ReferenceFails { tests, verdict });
        }
    }

    fn missing_test(&self, submission: &Submission) -> Result<Option<Failing>, JudgeError> {
        let Some(format) = self.format else { return Ok(None) };
        let found = Hunt::new(self.arena, submission, format, HUNT)?.search(&|| {})?;
        let shrunk =
            |failing| reduce(self.arena, submission, self.format, failing, SHRINK_TIME, |_| ());
        Ok(found.map(shrunk).transpose()?.map(|(failing, _)| failing))
    }
}
