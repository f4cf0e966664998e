//! Replays the commands in `transcripts/`, whose form README.md gives.

use serde_json::Value;

use crate::scratch::Scratch;
use crate::shape::mismatch;

fn replay(transcript: &str) {
    let scratch = Scratch::new();
    for entry in transcript.trim_end().split("\n\n") {
        let mut lines = entry.lines();
        let command = lines.next().unwrap().strip_prefix("$ ").unwrap();
        let exit_code = lines.next().unwrap().strip_prefix("exit ").unwrap().parse().unwrap();
        let pinned: String = lines.collect();
        let stdout = match command.split_once(" <<< ") {
            Some((line, quoted)) => {
                let stdin: String = serde_json::from_str(quoted).unwrap();
                scratch.feed(line, &stdin, exit_code)
            }
            None => scratch.run(command, exit_code),
        };
        if !pinned.is_empty() {
            check(command, &serde_json::from_str(&pinned).unwrap(), &stdout);
        }
    }
}

fn check(command: &str, pinned: &Value, stdout: &str) {
    if let Some(text) = pinned.as_str() {
        assert_eq!(stdout, text, "{command}");
        return;
    }
    let actual: Value =
        serde_json::from_str(stdout).unwrap_or_else(|error| panic!("{command}: {error}\n{stdout}"));
    assert_eq!(mismatch(pinned, &actual, ""), None, "{command}\n{stdout}");
}

#[test]
fn commands() {
    replay(include_str!("transcripts/commands.txt"));
}

#[test]
fn validate() {
    replay(include_str!("transcripts/validate.txt"));
}

#[test]
fn errors() {
    replay(include_str!("transcripts/errors.txt"));
}

#[test]
fn judge() {
    replay(include_str!("transcripts/judge.txt"));
}

#[test]
fn hunt() {
    replay(include_str!("transcripts/hunt.txt"));
}

#[test]
fn verify() {
    replay(include_str!("transcripts/verify.txt"));
}

#[test]
fn exchange() {
    replay(include_str!("transcripts/exchange.txt"));
}

#[test]
fn folders() {
    replay(include_str!("transcripts/folders.txt"));
}

/// Limits and crashes show differently on other systems, and some hints need the sanitizers.
#[cfg(target_os = "linux")]
#[test]
fn crashes() {
    replay(include_str!("transcripts/crashes.txt"));
}
