//! The programs that are compared, and the check that they give the same answer.

use std::env::consts::EXE_SUFFIX;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::Command;

use crate::support::Contender;

pub(crate) fn ciur(problem: &str, scratch: &Path) -> Contender {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ciur"));
    command.args(["solve", problem, "-"]);
    let output = scratch.join("ciur.out");
    Contender { command, output }
}

/// The C++ program of this `kind`, such as `usual` or `tuned`, compiled on first use.
pub(crate) fn peer(problem: &str, kind: &str, scratch: &Path) -> io::Result<Contender> {
    let executable = scratch.join(format!("{problem}-{kind}{EXE_SUFFIX}"));
    if !executable.exists() {
        let source = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join(format!("benches/solve/peers/{problem}-{kind}.cpp"));
        compile(&source, &executable)?;
    }
    Ok(Contender { command: Command::new(executable), output: scratch.join(format!("{kind}.out")) })
}

fn compile(source: &Path, executable: &Path) -> io::Result<()> {
    let status = Command::new("g++")
        .arg("-O2")
        // macOS cannot link statically.
        .args((!cfg!(target_os = "macos")).then_some("-static"))
        .arg(source)
        .arg("-o")
        .arg(executable)
        .status()
        .map_err(|error| io::Error::other(format!("cannot run g++: {error}")))?;
    if !status.success() {
        let message = format!("g++ could not compile {}", source.display());
        return Err(io::Error::other(message));
    }
    Ok(())
}

/// Fails unless the last runs of the two programs printed the same tokens.
pub(crate) fn check_agreement(left: &Contender, right: &Contender) -> io::Result<()> {
    let mut left_output = BufReader::new(File::open(&left.output)?);
    let mut right_output = BufReader::new(File::open(&right.output)?);
    let (mut left_token, mut right_token) = (Vec::new(), Vec::new());
    let mut position = 0_u64;
    loop {
        position += 1;
        read_token(&mut left_output, &mut left_token)?;
        read_token(&mut right_output, &mut right_token)?;
        if left_token != right_token {
            return Err(io::Error::other(format!(
                "the answers differ at token {position}: {:?} printed {:?}, {:?} printed {:?}",
                left.command,
                String::from_utf8_lossy(&left_token),
                right.command,
                String::from_utf8_lossy(&right_token),
            )));
        }
        if left_token.is_empty() {
            return Ok(());
        }
    }
}

/// Leaves `token` empty at the end of the file.
fn read_token(reader: &mut impl BufRead, token: &mut Vec<u8>) -> io::Result<()> {
    token.clear();
    while let Some(&byte) = reader.fill_buf()?.first() {
        reader.consume(1);
        if !byte.is_ascii_whitespace() {
            token.push(byte);
        } else if !token.is_empty() {
            break;
        }
    }
    Ok(())
}
