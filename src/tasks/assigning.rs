//! The step that decides which of each pupil's files is graded for each problem.

use std::sync::Arc;

use super::TaskError;
use super::grades::{HandedFile, PupilsFiles, Usage};

use crate::judge::class::{self, Basis, Candidate, Match, Pupil, Trouble, Work};
use crate::judge::suite::LazySuite;

/// In an overrule, in place of a problem's name.
pub(crate) const NO_PROBLEM: &str = "none";

pub(super) type Chosen<'a> = Result<(&'a Work, Basis), Arc<Trouble>>;

pub(super) struct Assignment<'a> {
    /// For each problem, each pupil's.
    pub(super) chosen: Vec<Vec<Chosen<'a>>>,
    pub(super) files: Vec<PupilsFiles>,
}

/// Each of `overrules` is `FILE=PROBLEM`, and a later one wins.
pub(super) fn assign<'a>(
    pupils: &'a [Pupil],
    problems: &[LazySuite],
    overrules: &[String],
) -> Result<Assignment<'a>, TaskError> {
    let names: Vec<&str> = problems.iter().map(|it| &it.arena.problem.manifest.name[..]).collect();
    let of_pupil = |(pupil, own): (usize, &'a Pupil)| {
        own.works.iter().map(move |work| Candidate { pupil, work })
    };
    let candidates: Vec<Candidate> = pupils.iter().enumerate().flat_map(of_pupil).collect();
    let overruled = overrules.iter().map(|rule| overrule(rule, pupils, &candidates, &names));
    let overruled = overruled.collect::<Result<Vec<_>, _>>()?;
    let mut matches = class::matches(&candidates, problems)?;
    for &(at, problem) in &overruled {
        matches[at] = problem.map(|problem| Match { problem, basis: Basis::Teacher });
    }

    let mut assignment =
        Assignment { chosen: names.iter().map(|_| Vec::new()).collect(), files: Vec::new() };
    for (place, pupil) in pupils.iter().enumerate() {
        let own = || (0..candidates.len()).filter(|&at| candidates[at].pupil == place);
        for (problem, name) in names.iter().enumerate() {
            let is_for_it = |at: usize| {
                matches[at]
                    .filter(|it| it.problem == problem)
                    .map(|it| (candidates[at].work, it.basis))
            };
            assignment.chosen[problem].push(choose(
                pupil,
                own().filter_map(is_for_it).collect(),
                name,
            ));
        }
        let source = |at: usize| {
            let (work, problem) = (candidates[at].work, matches[at].map(|it| it.problem));
            let usage = match problem.map(|problem| &assignment.chosen[problem][place]) {
                Some(Ok((chosen, _))) if std::ptr::eq(*chosen, work) => Usage::Graded,
                Some(Ok(_)) => Usage::OtherVersion,
                Some(Err(_)) => Usage::Tied,
                None if overruled.iter().any(|(named, _)| *named == at) => Usage::LeftOut,
                None => Usage::Unmatched,
            };
            HandedFile { file: work.path.clone(), usage, problem }
        };
        let other = |path: &String| HandedFile {
            file: path.clone(),
            usage: Usage::NotASource,
            problem: None,
        };
        let files = own().map(source).chain(pupil.others.iter().map(other)).collect();
        assignment.files.push(PupilsFiles { name: pupil.name.clone(), files });
    }
    Ok(assignment)
}

fn choose<'a>(pupil: &Pupil, mut matched: Vec<(&'a Work, Basis)>, problem: &str) -> Chosen<'a> {
    if matched.is_empty() {
        let missing = if pupil.works.is_empty() { Trouble::NoSource } else { Trouble::NotHandedIn };
        return Err(pupil.unread.clone().unwrap_or_else(|| missing.into()));
    }
    if matched.iter().any(|(_, basis)| *basis == Basis::Teacher) {
        matched.retain(|(_, basis)| *basis == Basis::Teacher);
    }
    let works = matched.iter().map(|(work, _)| *work).collect();
    // Sources that nothing ties to the problem need not be versions of one another.
    let are_versions = matched.iter().any(|(_, basis)| *basis != Basis::Alone);
    let work = if are_versions {
        class::newest(works, problem)
    } else {
        class::likeliest(works, problem)
    }?;
    Ok(matched
        .into_iter()
        .find(|(own, _)| std::ptr::eq(*own, work))
        .expect("one of them was chosen"))
}

/// The candidate that `rule` names, and its problem.
fn overrule(
    rule: &str,
    pupils: &[Pupil],
    candidates: &[Candidate],
    problems: &[&str],
) -> Result<(usize, Option<usize>), TaskError> {
    let id = |it: &Candidate| format!("{}/{}", pupils[it.pupil].name, it.work.path);
    let read = || {
        let (file, name) = rule.rsplit_once('=')?;
        let problem = problems.iter().position(|own| *own == name);
        let file = file.replace('\\', "/");
        let only = |is_named: &dyn Fn(&str) -> bool| {
            let mut named = (0..candidates.len()).filter(|&at| is_named(&id(&candidates[at])));
            named.next().filter(|_| named.next().is_none())
        };
        let at =
            only(&|id| id == file).or_else(|| only(&|id| id.ends_with(&format!("/{file}"))))?;
        (problem.is_some() || name == NO_PROBLEM).then_some((at, problem))
    };
    read().ok_or_else(|| TaskError::BadMatch {
        rule: rule.to_owned(),
        files: candidates.iter().map(id).collect(),
    })
}
