//! The neighbours of a solution that no known test tells from it.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use crate::judge::arena::Showing;
use crate::judge::{Arena, JudgeError, Submission, parallel};
use crate::run::{Limits, Program};
use crate::source::Choice;

pub(super) struct Neighbourhood<'a> {
    arena: &'a Arena<'a>,
    submission: &'a Submission,
    program: &'a Program,
    pub(super) members: Vec<Member>,
}

pub(super) struct Member {
    place: usize,
    pub(super) is_probe: bool,
    /// Then it is not what the pupil meant.
    has_hung: AtomicBool,
}

impl Member {
    pub(super) fn is_plausible(&self) -> bool {
        !self.has_hung.load(Relaxed)
    }
}

impl<'a> Neighbourhood<'a> {
    /// `None` if the source has no neighbours. Those that were not tried by `deadline` are left out.
    pub(super) fn of(
        arena: &'a Arena,
        submission: &'a Submission,
        known: &[Vec<u8>],
        deadline: Instant,
    ) -> Result<Option<Self>, JudgeError> {
        let Some((program, switched)) = submission.twins.switched() else { return Ok(None) };
        let member =
            |(place, is_probe)| Member { place, is_probe, has_hung: AtomicBool::new(false) };
        let asked = switched
            .neighbours
            .iter()
            .enumerate()
            .filter(|(_, it)| it.slip.is_common() || it.slip.is_probe());
        let members = asked.map(|(place, it)| (place, it.slip.is_probe())).map(member).collect();
        let mut all = Self { arena, submission, program, members };
        for input in known {
            let (own, limits) = arena.unedited(submission, program, input)?;
            let agrees = parallel::map(&all.members, parallel::cores(), |member| {
                Ok::<_, JudgeError>(
                    Instant::now() < deadline && !all.differs(member, input, &own, limits)?,
                )
            })?;
            let mut agrees = agrees.into_iter();
            all.members.retain(|member| agrees.next() == Some(true) && member.is_plausible());
        }
        Ok(Some(all))
    }

    /// What the program itself shows when it is not optimised, and the members that show something else.
    pub(super) fn dissent(&self, input: &[u8]) -> Result<(Showing, Vec<usize>), JudgeError> {
        let (own, limits) = self.arena.unedited(self.submission, self.program, input)?;
        let mut dissenters = Vec::new();
        for (nth, member) in self.members.iter().enumerate().filter(|(_, it)| it.is_plausible()) {
            dissenters.extend(self.differs(member, input, &own, limits)?.then_some(nth));
        }
        Ok((own, dissenters))
    }

    fn differs(
        &self,
        member: &Member,
        input: &[u8],
        own: &Showing,
        limits: Limits,
    ) -> Result<bool, JudgeError> {
        let choice = Choice { neighbour: Some(member.place), ..Choice::default() };
        let shown = self.arena.showing(self.submission, self.program, choice, limits, input)?;
        member.has_hung.fetch_or(shown == Showing::Cut, Relaxed);
        Ok(shown != *own)
    }
}
