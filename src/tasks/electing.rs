//! The step that finds a reference among a committee's solutions, which do not say which are right.

use super::{Activity, Job};
use crate::judge::{Arena, JudgeError};
use crate::problem::{Draft, Problem, Verdict};

const MOST_TRIED: usize = 12;

/// The first that passes every test. Where none can be run, there is none.
pub(super) fn elect_reference(draft: &mut Draft, job: Job) {
    if let Some(place) = first_right(draft, job) {
        let solution = &mut draft.manifest.solutions[place];
        solution.verdict = Some(Verdict::Accepted);
        draft.manifest.reference = Some(solution.file.clone());
    }
}

fn first_right(draft: &Draft, job: Job) -> Option<usize> {
    let solutions = &draft.manifest.solutions;
    solutions.first().and(draft.inputs("tests").next())?;
    let scratch = tempfile::tempdir().ok()?;
    let folder = scratch.path().join("problem");
    draft.write(&folder, job.cancel).ok()?;
    let problem = Problem::open(&folder).ok()?;
    let mut places: Vec<usize> = (0..solutions.len()).collect();
    places.sort_by_key(|&place| {
        let name = solutions[place].file.to_lowercase();
        (!name.contains("100"), name.contains("brut"))
    });
    let is_right = |file: &str| -> Result<bool, JudgeError> {
        job.progress(Activity::Judging { file });
        let source = Arena::new(&problem, None, job.cancel).source(file)?;
        Arena::new(&problem, Some(source), job.cancel).is_second_right()
    };
    places
        .into_iter()
        .take(MOST_TRIED)
        .find(|&place| is_right(&solutions[place].file).unwrap_or(false))
}
