//! A job that could not be done. Its message names the cause and the next step.

use std::path::Path;

use serde::Serialize;

use crate::report::code::Code;
use crate::report::document::{Block, Document, Tone, led_by, paragraph};
use crate::report::locale::{Locale, tr};
use crate::report::quoting::{path_text, place};
use crate::report::terminal;
use crate::text::Position;

#[derive(Debug)]
pub(crate) struct Complaint {
    pub(in crate::report) code: Code,
    pub(in crate::report) document: Document,
    location: Option<Location>,
}

#[derive(Debug, Clone, Serialize)]
pub(super) struct Location {
    pub(super) file: String,
    pub(super) line: u64,
    pub(super) column: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) found: Option<String>,
}

#[derive(Serialize)]
pub(crate) struct ComplaintJson {
    code: Code,
    message: String,
    #[serde(flatten)]
    location: Option<Location>,
}

impl Complaint {
    pub(in crate::report) fn new(code: Code, message: String) -> Self {
        Self::of(code, vec![paragraph(message)])
    }

    pub(in crate::report) fn of(code: Code, document: Document) -> Self {
        Self { code, document, location: None }
    }

    pub(super) fn cancelled(locale: Locale) -> Self {
        Self::new(Code::Cancelled, tr!(locale, "stopped, as asked.", "oprit, la cerere."))
    }

    /// Of `found`, which stands `at` a place in `file`.
    pub(super) fn in_input(
        locale: Locale,
        (code, what): (Code, String),
        file: &Path,
        at: Position,
        found: &str,
    ) -> Self {
        let found = Some(found.to_owned());
        Self::new(code, format!("{}: {what}", place(locale, file, at))).at(Location {
            file: path_text(file),
            line: at.line,
            column: at.column,
            found,
        })
    }

    pub(in crate::report) fn and(mut self, more: impl IntoIterator<Item = Block>) -> Self {
        self.document.extend(more);
        self
    }

    pub(super) fn at(self, location: Location) -> Self {
        Self { location: Some(location), ..self }
    }

    pub(in crate::report) fn message(&self) -> String {
        terminal::plain(&self.document).trim_start().to_owned()
    }

    pub(crate) fn as_error(&self, locale: Locale) -> Document {
        led_by(Tone::Bad.of(tr!(locale, "error:", "eroare:")), self.document.clone())
    }

    /// For a failure that the command outlives.
    pub(crate) fn as_warning(&self, locale: Locale) -> Document {
        led_by(Tone::Caution.of(tr!(locale, "warning:", "atenție:")), self.document.clone())
    }

    pub(crate) fn json(&self) -> ComplaintJson {
        ComplaintJson { code: self.code, message: self.message(), location: self.location.clone() }
    }
}
