//! The step that finds what a class has in common: hard tests, and shared ways of failing.

use std::cmp::Reverse;

use super::grades::{Failure, Grade, HardTest, SharedFailure};
use crate::judge::suite::Suite;
use crate::problem::Verdict;

const HARD_TESTS: usize = 10;

pub(super) fn hard_tests(suite: &Suite, grades: &[Grade]) -> Vec<HardTest> {
    let results = grades.iter().flat_map(|grade| &grade.marking).flat_map(|it| &it.card.tests);
    let failed: Vec<_> =
        results.filter(|test| test.verdict != Verdict::Accepted && !test.is_skipped).collect();
    let hard = |place: usize| {
        let name = &suite.tests[place].name;
        let faults: Vec<_> =
            failed.iter().filter(|test| test.name == *name).map(|test| test.verdict).collect();
        let count = |verdict: &&Verdict| faults.iter().filter(|fault| fault == verdict).count();
        let verdict = *faults.iter().max_by_key(count)?;
        let subtasks = (1..).zip(&suite.subtasks).filter(|(_, it)| it.tests.contains(&place));
        let subtasks = subtasks.map(|(number, _)| number).collect();
        Some(HardTest { name: name.clone(), subtasks, failed: faults.len(), verdict })
    };
    let mut tests: Vec<_> = (0..suite.tests.len()).filter_map(hard).collect();
    tests.sort_by_key(|test| Reverse(test.failed));
    tests.truncate(HARD_TESTS);
    tests
}

pub(super) fn shared_failures(grades: &[Grade]) -> Vec<SharedFailure> {
    let mut shared: Vec<SharedFailure> = Vec::new();
    for (likeness, pupil) in
        grades.iter().filter_map(|grade| Some((failure(grade)?, grade.pupil.clone())))
    {
        match shared.iter_mut().find(|known| known.likeness == likeness) {
            Some(known) => known.pupils.push(pupil),
            None => shared.push(SharedFailure { likeness, pupils: vec![pupil] }),
        }
    }
    shared.retain(|it| it.pupils.len() > 1);
    shared.sort_by_key(|it| Reverse(it.pupils.len()));
    shared
}

fn failure(grade: &Grade) -> Option<Failure> {
    let Ok(marking) = &grade.marking else {
        return grade
            .score()
            .map(|_| Failure::Tests { verdict: Verdict::CompileError, tests: Vec::new() });
    };
    let verdict = marking.verdict;
    let cause =
        marking.failure.as_ref()?.hints.iter().find(|hint| hint.is_cause()).map(|hint| hint.code());
    // Which tests run out of time differs a little from one run to the next.
    if let Some(cause) = cause.or((verdict == Verdict::TimeLimit).then_some("too-slow")) {
        return Some(Failure::Cause { cause });
    }
    let failed = marking.card.tests.iter().filter(|test| test.verdict != Verdict::Accepted);
    Some(Failure::Tests { verdict, tests: failed.map(|test| test.name.clone()).collect() })
}
