//! The inputs and answers of generated tests. Those that are slow to make are kept in the cache,
//! since every edit needs them again.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::time::{Duration, Instant};

use super::{Arena, JudgeError};
use crate::format::generate::{Generator, Recipe};
use crate::problem::{FORMAT_FILE, Problem, ProblemError};
use crate::run;

/// A shorter input is made as soon as it is read back.
const SHORTEST_KEPT: usize = 64 << 10;

const QUICKEST_KEPT: Duration = Duration::from_millis(10);

pub(super) struct TestInput {
    pub(super) text: Vec<u8>,
    /// The bounds that generating had to assume.
    pub(super) assumed: Vec<String>,
}

/// All that decides which input a case of a subtask stands for.
pub(super) fn grounds(problem: &Problem) -> Result<impl Hash + Sync, ProblemError> {
    let manifest = &problem.manifest;
    let filter = manifest.filter.as_ref().map(|path| problem.read(path)).transpose()?;
    let bounds: Vec<_> = manifest.subtasks.iter().map(|subtask| &subtask.constraints).collect();
    let refused = problem.questions.0.iter().filter(|it| it.allows_input() == Some(false));
    let refused: Vec<_> = refused.map(|it| &it.input).collect();
    Ok((problem.text(FORMAT_FILE)?, bounds, filter, refused))
}

/// `grounds` are the problem's, and `generator` is that of the subtask at `place`.
pub(super) fn of_case(
    arena: &Arena,
    grounds: &(impl Hash + Sync),
    generator: &Generator,
    place: usize,
    recipe: &Recipe,
) -> Result<TestInput, JudgeError> {
    let key = ("input", grounds, place, recipe);
    if let Some(known) = run::recall(&key).and_then(TestInput::from_note) {
        return Ok(known);
    }
    let made = arena.generate(generator, recipe)?;
    let input = TestInput { text: made.text.into_bytes(), assumed: made.assumed };
    if input.text.len() >= SHORTEST_KEPT {
        run::memorise(&key, &input.note());
    }
    Ok(input)
}

/// Gives the answers of the problem's solver or reference.
pub(super) fn answers<'a>(
    arena: &'a Arena,
) -> impl Fn(&[u8]) -> Result<Option<Vec<u8>>, JudgeError> + Sync + 'a {
    let manifest = &arena.problem.manifest;
    let path = manifest.reference.as_ref().filter(|_| arena.runs_own_reference());
    let grounds = path.and_then(|path| arena.source(path).ok()).map(|source| {
        let source = arena.problem.with_grader(source);
        let files = (&manifest.input, &manifest.output);
        (manifest.dialect(source.language), source.bytes, source.companions, files)
    });
    move |input: &[u8]| {
        let Some(grounds) = &grounds else { return arena.answer(input) };
        // The cache's own hash would take as long as a quick reference does.
        let key = ("answer", grounds, BuildHasherDefault::<DefaultHasher>::new().hash_one(input));
        if let Some(known) = run::recall(&key) {
            return Ok(Some(known));
        }
        let started = Instant::now();
        let answer = arena.answer(input)?;
        if let Some(answer) = answer.as_ref().filter(|_| started.elapsed() > QUICKEST_KEPT) {
            run::memorise(&key, answer);
        }
        Ok(answer)
    }
}

impl TestInput {
    /// The text, and then one more line with the rest.
    fn note(&self) -> Vec<u8> {
        let assumed = serde_json::to_vec(&self.assumed).expect("strings are plain data");
        [&self.text[..], &assumed].join(&b'\n')
    }

    fn from_note(mut text: Vec<u8>) -> Option<Self> {
        let end = text.iter().rposition(|&byte| byte == b'\n')?;
        let assumed = serde_json::from_slice(&text[end + 1..]).ok()?;
        text.truncate(end);
        Some(Self { text, assumed })
    }
}
