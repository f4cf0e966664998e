//! Where a command's words go: results on stdout, remarks and progress on stderr.

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use serde::Serialize;

use super::progress::StatusLine;
use crate::judge::JudgeError;
use crate::report::document::Block;
use crate::report::errors::{self, Complaint, ComplaintJson};
use crate::report::{Document, Locale, events, terminal};
use crate::run::{Cancel, cancel_on_interrupt};
use crate::tasks::{Event, Job, TaskError};

/// What a command that did its job found.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Finding {
    Fine = 0,
    /// The thing examined is wrong.
    Wrong = 1,
}

impl Finding {
    pub(super) fn fine_if(is_fine: bool) -> Self {
        if is_fine { Self::Fine } else { Self::Wrong }
    }
}

pub(super) type Concluded = Result<Finding, TaskError>;

pub(super) struct Console {
    pub(super) locale: Locale,
    /// Results are for a program, and not for a person.
    pub(super) is_json: bool,
    progress: StatusLine,
    has_printed: AtomicBool,
}

impl Console {
    pub(super) fn new(locale: Locale, is_json: bool) -> Self {
        Self {
            locale,
            is_json,
            progress: StatusLine::default(),
            has_printed: AtomicBool::new(false),
        }
    }

    /// Runs a task that Ctrl-C cancels, with its progress and warnings on stderr.
    pub(super) fn run<T>(
        &self,
        task: impl FnOnce(Job) -> Result<T, TaskError>,
    ) -> Result<T, TaskError> {
        self.run_showing(&|_| Vec::new(), task)
    }

    /// As [`Self::run`], and prints what `shown` makes of each early result.
    pub(super) fn run_showing<T>(
        &self,
        shown: &(dyn Fn(Event) -> Document + Sync),
        task: impl FnOnce(Job) -> Result<T, TaskError>,
    ) -> Result<T, TaskError> {
        let cancel = Cancel::default();
        let interrupts = cancel_on_interrupt(&cancel).map_err(JudgeError::System)?;
        let unprinted = OnceLock::new();
        let listener = |event: Event| match event {
            Event::Progress(activity) => self.progress.show(self.locale, activity),
            Event::Warning(warning) => self.remark(&events::warned(self.locale, &warning)),
            result => {
                if let Err(error) = self.print(&shown(result)) {
                    unprinted.get_or_init(|| error);
                    cancel.cancel();
                }
            }
        };
        let result = task(Job::new(&cancel, &listener));
        self.progress.clear();
        interrupts.die_if_received();
        unprinted.into_inner().map_or(result, Err)
    }

    /// Prints part of a result, unless JSON is wanted.
    pub(super) fn print(&self, document: &[Block]) -> Result<(), TaskError> {
        let Some(first) = document.first().filter(|_| !self.is_json) else { return Ok(()) };
        self.progress.clear();
        let is_apart = self.has_printed.swap(true, Relaxed) && terminal::stands_apart(first);
        let gap = if is_apart { "\n" } else { "" };
        writeln!(anstream::stdout(), "{gap}{}", terminal::coloured(document)).map_err(printing)
    }

    /// Prints the end of a result: `data` under `--json`, else what `words` returns.
    pub(super) fn result(
        &self,
        data: &impl Serialize,
        words: impl FnOnce() -> Document,
    ) -> Result<(), TaskError> {
        if !self.is_json {
            return self.print(&words());
        }
        let text = serde_json::to_string(data).map_err(io::Error::from);
        text.and_then(|text| writeln!(io::stdout(), "{text}")).map_err(printing)
    }

    /// For a result that is a file's contents, and no message.
    pub(super) fn raw_result(&self, data: &impl Serialize, text: &str) -> Result<(), TaskError> {
        if self.is_json {
            return self.result(data, Vec::new);
        }
        bulk_stdout().write_all(text.as_bytes()).map_err(printing)
    }

    /// Prints on stderr. If even that fails, there is nowhere left to say so.
    pub(super) fn remark(&self, document: &[Block]) {
        self.progress.clear();
        let _ = writeln!(anstream::stderr(), "{}", terminal::coloured(document));
    }

    /// Of a failure that the command outlives.
    pub(super) fn warn(&self, error: &TaskError) {
        self.remark(&errors::complaint(self.locale, error).as_warning(self.locale));
    }

    pub(super) fn exit(&self, exit: Concluded) -> ExitCode {
        match exit {
            Ok(finding) => ExitCode::from(finding as u8),
            // Whoever closed the pipe has seen all they wanted.
            Err(TaskError::Writing(_, error)) if error.kind() == io::ErrorKind::BrokenPipe => {
                ExitCode::SUCCESS
            }
            Err(error) => self.complain(&errors::complaint(self.locale, &error)),
        }
    }

    pub(super) fn complain(&self, complaint: &Complaint) -> ExitCode {
        #[derive(Serialize)]
        struct Failed {
            error: ComplaintJson,
        }
        self.remark(&complaint.as_error(self.locale));
        let _ = self.result(&Failed { error: complaint.json() }, Vec::new);
        ExitCode::from(2)
    }
}

pub(super) fn printing(error: io::Error) -> TaskError {
    TaskError::Writing("stdout".into(), error)
}

/// Stdout without the standard library's search for line ends, for long answers.
pub(super) fn bulk_stdout() -> Box<dyn Write + Send> {
    #[cfg(unix)]
    if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Box::new(std::fs::File::from(descriptor));
    }
    Box::new(io::stdout())
}
