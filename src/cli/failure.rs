//! How a command ends, and what it says when it could not do its job.

use std::io;
use std::path::Path;
use std::process::ExitCode;

use serde_json::{Map, Value, json};

use super::language::tr;
use super::output::{self, BAD, Output, paint, path_text};
use crate::format::MOST_INPUT_BYTES;

/// What a command that did its job found.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Finding {
    Fine = 0,
    /// The thing examined is wrong.
    Wrong = 1,
}

pub(super) type Ending = Result<Finding, Failure>;

/// A job that could not be done. Its message names the cause and the next step.
#[derive(Debug)]
pub(super) struct Failure {
    /// For programs: the same in every language.
    code: &'static str,
    message: String,
    details: Map<String, Value>,
}

const CLOSED_PIPE: &str = "closed-pipe";

impl Failure {
    pub(super) fn new(code: &'static str, message: String) -> Self {
        Self { code, message, details: Map::new() }
    }

    pub(super) fn code(&self) -> &'static str {
        self.code
    }

    pub(super) fn message(&self) -> &str {
        &self.message
    }

    /// Adds a key to the error's JSON.
    pub(super) fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.details.insert(key.to_owned(), value.into());
        self
    }

    pub(super) fn reading(path: &Path, error: &io::Error) -> Self {
        let (name, reason) = (path_text(path), reason(error));
        let message = if path.is_dir() {
            tr!(
                "{name} is a folder. Name a file instead.",
                "{name} este un folder. Dă numele unui fișier."
            )
        } else if error.kind() == io::ErrorKind::FileTooLarge {
            let most = MOST_INPUT_BYTES >> 20;
            let message = tr!(
                "{name} has more than {most} MB, which is the most that ciur reads.",
                "{name} are peste {most} MB, iar ciur nu citește mai mult de atât."
            );
            return Self::new("input-too-large", message);
        } else if error.kind() != io::ErrorKind::NotFound {
            tr!("cannot read {name}: {reason}", "nu pot citi {name}: {reason}")
        } else if let Some(advice) = hidden_extension_advice(path) {
            advice
        } else {
            tr!(
                "there is no file {name}. Check its name and the folder you are in.",
                "nu există fișierul {name}. Verifică numele lui și folderul în care te afli."
            )
        };
        Self::new("cannot-read", message)
    }

    pub(super) fn writing(path: &Path, error: &io::Error) -> Self {
        let (name, reason) = (path_text(path), reason(error));
        let message = tr!("cannot write {name}: {reason}", "nu pot scrie {name}: {reason}");
        Self::new("cannot-write", message)
    }

    pub(super) fn printing(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::new(CLOSED_PIPE, String::new()),
            _ => Self::writing(Path::new("stdout"), &error),
        }
    }

    pub(super) fn report(mut self, output: Output) -> ExitCode {
        // Whoever closed the pipe has seen all they wanted.
        if self.code == CLOSED_PIPE {
            return ExitCode::SUCCESS;
        }
        output::remark(&format!("{} {}", paint(BAD, tr!("error:", "eroare:")), self.message));
        if output.json {
            let message = anstream::adapter::strip_str(&self.message).to_string();
            self.details.insert("code".into(), self.code.into());
            self.details.insert("message".into(), message.into());
            let _ = output.result(&json!({ "error": self.details }), String::new);
        }
        ExitCode::from(2)
    }
}

/// Windows hides extensions, so a file that looks like `posta.in` is often `posta.in.txt`.
pub(super) fn hidden_extension_advice(path: &Path) -> Option<String> {
    let name = path_text(path);
    path.with_added_extension("txt").is_file().then(|| {
        tr!(
            "there is no {name}, but there is a {name}.txt: the editor added \".txt\", which \
             Windows may hide. Rename it to {name}.",
            "nu există {name}, dar există {name}.txt: editorul a adăugat „.txt”, pe care Windows \
             îl poate ascunde. Redenumește-l în {name}."
        )
    })
}

fn reason(error: &io::Error) -> String {
    use io::ErrorKind::*;
    match error.kind() {
        NotFound => tr!(
            "its folder does not exist. Check the path.",
            "folderul lui nu există. Verifică drumul până la el."
        ),
        PermissionDenied | ReadOnlyFilesystem => tr!(
            "access is denied. Close any program that has it open, or work in a folder of your own.",
            "accesul este refuzat. Închide programele care îl țin deschis sau lucrează într-un \
             folder al tău."
        ),
        IsADirectory => tr!(
            "a folder has that name. Rename the folder.",
            "există un folder cu acest nume. Redenumește folderul."
        ),
        StorageFull | QuotaExceeded => tr!(
            "the disk is full. Free some space and try again.",
            "discul este plin. Fă puțin loc și încearcă din nou."
        ),
        _ => output::clipped(&error.to_string(), 300),
    }
}
