//! A fresh copy of `files/` to run ciur in.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub(crate) struct Scratch(tempfile::TempDir);

impl Scratch {
    pub(crate) fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/files"), folder.path());
        Self(folder)
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    #[track_caller]
    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// Runs a line such as `CIUR_LANG=ro solve posta -`, checks its exit code, and gives its stdout.
    #[track_caller]
    pub(crate) fn feed(&self, line: &str, stdin: &str, exit_code: i32) -> String {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ciur"));
        command.current_dir(self.0.path()).env("CIUR_LANG", "en").env_remove("NO_COLOR");
        command.env("CIUR_CACHE", concat!(env!("CARGO_TARGET_TMPDIR"), "/cache"));
        command.env("CIUR_HOME", self.path("home"));
        for word in line.split_whitespace() {
            match word.split_once('=') {
                Some((variable, value)) => command.env(variable, value),
                None => command.arg(word),
            };
        }
        let output = assert_cmd::Command::from_std(command).write_stdin(stdin).output().unwrap();
        let stdout = String::from_utf8(output.stdout).unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(exit_code), "{line}\n{stdout}\n{stderr}");
        stdout
    }

    #[track_caller]
    pub(crate) fn run(&self, line: &str, exit_code: i32) -> String {
        self.feed(line, "", exit_code)
    }
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap() {
        let entry = entry.unwrap();
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy(&entry.path(), &target);
        } else {
            fs::copy(entry.path(), target).unwrap();
        }
    }
}
