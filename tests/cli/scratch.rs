//! A scratch folder to run ciur in.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

/// The second folder is its `CIUR_HOME`.
pub(crate) struct Scratch(tempfile::TempDir, tempfile::TempDir);

#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) code: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Scratch {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap())
    }

    pub(crate) fn home(&self) -> &std::path::Path {
        self.1.path()
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ciur"));
        command.args(arguments).current_dir(self.0.path()).env("CIUR_LANG", "en");
        command.env("CIUR_CACHE", concat!(env!("CARGO_TARGET_TMPDIR"), "/cache"));
        command.env("CIUR_HOME", self.1.path());
        command
    }

    /// Runs `ciur` with the space-separated `line` and an empty stdin.
    pub(crate) fn run(&self, line: &str) -> Ran {
        self.feed(line, "")
    }

    pub(crate) fn feed(&self, line: &str, stdin: impl AsRef<[u8]>) -> Ran {
        finish(self.command(&line.split_whitespace().collect::<Vec<_>>()), stdin)
    }
}

pub(crate) fn finish(command: Command, stdin: impl AsRef<[u8]>) -> Ran {
    let output =
        assert_cmd::Command::from_std(command).write_stdin(stdin.as_ref()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let code = output.status.code().expect("ciur was killed");
    Ran { code, stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// Runs `ciur` where there are no files.
pub(crate) fn ciur(line: &str, stdin: impl AsRef<[u8]>) -> Ran {
    Scratch::new().feed(line, stdin)
}

impl Ran {
    #[track_caller]
    pub(crate) fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "\n{}\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub(crate) fn prints(self, parts: &[&str]) -> Self {
        assert_contains(&self.stdout, parts);
        self
    }

    #[track_caller]
    pub(crate) fn remarks(self, parts: &[&str]) -> Self {
        assert_contains(&self.stderr, parts);
        self
    }

    #[track_caller]
    pub(crate) fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

#[track_caller]
pub(crate) fn assert_contains(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}
