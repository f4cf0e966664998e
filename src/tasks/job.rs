//! A task's tie to whoever asked for it: events go out, and a request to stop comes in.

use super::{Activity, Event, TaskError, Warning};
use crate::run::Cancel;

#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    pub(super) cancel: &'a Cancel,
    listener: &'a (dyn Fn(Event) + Sync),
}

impl<'a> Job<'a> {
    /// `listener` is called from the task's own threads.
    pub(crate) fn new(cancel: &'a Cancel, listener: &'a (dyn Fn(Event) + Sync)) -> Self {
        Self { cancel, listener }
    }

    pub(super) fn tell(self, event: Event) {
        // What a stopping task has in hand may come from a run that was cut short.
        if !self.cancel.is_cancelled() {
            (self.listener)(event);
        }
    }

    pub(super) fn progress(self, activity: Activity) {
        self.tell(Event::Progress(activity));
    }

    pub(super) fn warn(self, warning: Warning) {
        self.tell(Event::Warning(warning));
    }

    /// Does a task's work. However a cancelled one unwinds, it ends as [`TaskError::Cancelled`].
    pub(super) fn carry_out<T>(
        self,
        work: impl FnOnce() -> Result<T, TaskError>,
    ) -> Result<T, TaskError> {
        let result = work();
        if self.cancel.is_cancelled() { Err(TaskError::Cancelled) } else { result }
    }
}
