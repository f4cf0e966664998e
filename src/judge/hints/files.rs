//! A solution that reads or writes in the wrong place.

use super::{Failing, Hint};
use crate::judge::submission::file_names;
use crate::judge::{Arena, JudgeError, Submission, known, tokens};
use crate::problem::is_plain_name;
use crate::run::{Execution, Request};

/// How many of the file names in a source are tried as the one it reads.
const TRIED_NAMES: usize = 4;

pub(super) fn hints(
    arena: &Arena,
    submission: &Submission,
    failing: &Failing,
) -> Result<Vec<Hint>, JudgeError> {
    let manifest = &arena.problem.manifest;
    let outcome = &failing.outcome;
    let names = file_names(&submission.source);
    let mut hints = Vec::new();
    let mut fed = None;
    if !manifest.input.as_ref().is_some_and(|input| names.contains(input)) {
        fed = feeding(arena, submission, failing, &names)?;
        // A path such as `D:\posta.in` cannot be tried, but it cannot be right either.
        let is_foreign =
            |name: &&String| name.contains(['/', '\\']) && name.to_lowercase().ends_with(".in");
        let used = fed
            .as_ref()
            .map(|(used, _)| used.clone())
            .or_else(|| names.iter().find(is_foreign).cloned().map(Some));
        hints.extend(used.map(|used| Hint::ReadsElsewhere { used }));
    }
    if outcome.output.as_deref().is_none_or(|output| tokens(output).next().is_none()) {
        // With its input, a program may write what it did not without.
        let execution = fed.as_ref().map_or(&outcome.execution, |(_, execution)| execution);
        let is_expected = |name: &String| Some(name) == manifest.output.as_ref();
        let has_answered =
            execution.created.iter().any(|(name, text)| is_expected(name) && !text.is_empty())
                || manifest.output.is_none() && !execution.stdout.is_empty();
        let stray = execution
            .created
            .iter()
            .find(|(name, text)| !is_expected(name) && !text.is_empty())
            .map(|(name, _)| name);
        let is_foreign =
            |name: &&String| name.contains(['/', '\\']) && name.to_lowercase().ends_with(".out");
        let used = stray.or(names.iter().find(is_foreign)).cloned();
        let has_printed = tokens(&execution.stdout).next().is_some()
            && execution.ending == crate::run::Ending::Exited(0);
        if !has_answered
            && (used.is_some() || has_printed)
            && !answers_an_example(arena, submission)?
        {
            hints.push(Hint::WritesElsewhere { used });
        }
    }
    Ok(hints)
}

/// Then it knows where the answer belongs, and has only left out a case.
fn answers_an_example(arena: &Arena, submission: &Submission) -> Result<bool, JudgeError> {
    for example in known::stated_examples(arena)? {
        let output = arena.trial(submission, &example.input.bytes(arena.problem)?, None)?.output;
        if output.is_some_and(|output| tokens(&output).next().is_some()) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The other place in which the input changes what the program does, and the run that shows it.
fn feeding(
    arena: &Arena,
    submission: &Submission,
    failing: &Failing,
    names: &[String],
) -> Result<Option<(Option<String>, Execution)>, JudgeError> {
    let manifest = &arena.problem.manifest;
    let input = &failing.input[..];
    let may_be_read = |name: &&String| {
        is_plain_name(name)
            && !name.to_lowercase().ends_with(".out")
            && Some(*name) != manifest.output.as_ref()
    };
    let files = names.iter().filter(may_be_read).take(TRIED_NAMES).map(|name| Some(name.as_str()));
    let places: Vec<Option<&str>> = files.chain(manifest.input.is_some().then_some(None)).collect();
    if places.is_empty() {
        return Ok(None);
    }
    let run = |stdin: &[u8], file: Option<(&str, &[u8])>| {
        arena.run(
            &submission.program,
            &Request { arguments: &[], stdin, files: file.as_slice(), limits: submission.limits },
        )
    };
    let traces = |execution: &Execution| {
        (execution.ending, execution.stdout.clone(), execution.created.clone())
    };
    let starved = traces(&run(&[], None)?);
    let as_judged =
        traces(&arena.execute(submission, &submission.program, submission.limits, input)?);
    // If it does the same twice without input, and otherwise where the input belongs, it reads that.
    let is_steady = starved == traces(&run(&[], None)?);
    if is_steady && as_judged != starved {
        return Ok(None);
    }
    for place in places {
        let fed = place.map_or_else(|| run(input, None), |name| run(&[], Some((name, input))))?;
        let texts = || fed.created.iter().map(|(_, text)| text).chain([&fed.stdout]);
        let is_right = failing
            .answer
            .as_ref()
            .is_some_and(|answer| texts().any(|text| tokens(text).eq(tokens(answer))));
        if is_right || is_steady && traces(&fed) != starved {
            return Ok(Some((place.map(str::to_owned), fed)));
        }
    }
    Ok(None)
}
