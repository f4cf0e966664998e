//! Times `ciur gen --size max` and `ciur validate` at 10^5 and 10^6 values, as whole processes.
//!
//! `cargo bench --bench format` prints one Markdown table. Work that is linear grows about 10x.

mod support;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use support::{Contender, Cost, Feed, print_header, print_row, race};

const ROUNDS: usize = 5;
const SIZES: [u32; 2] = [100_000, 1_000_000];

/// Each has about `SIZE` values, or letters, at its largest. `|` ends a line.
const FORMATS: [(&str, &str); 6] = [
    ("array", "n|a[n]|where|1 <= n <= SIZE|1 <= a[i] <= 10^9"),
    ("increasing", "n|a[n]|where|1 <= n <= SIZE|1 <= a[i] <= 10^9|increasing(a)"),
    ("distinct", "n|a[n]|where|1 <= n <= SIZE|1 <= a[i] <= 10^9|distinct(a)"),
    ("tree", "n|repeat n - 1 { x y }|where|1 <= n <= SIZE / 2|tree(n, x, y)"),
    ("queries", "n q|repeat q { x y }|where|1 <= n, q <= SIZE / 2|1 <= x <= y <= n"),
    (
        "grid",
        "n m|repeat n { s: word }|where|1 <= n <= SIZE / 1000|1 <= m <= 1000|len(s) == m|s in \".#\"",
    ),
];

fn main() -> io::Result<()> {
    // `cargo test --all-targets` runs this too, but without `--bench`.
    if !env::args().any(|flag| flag == "--bench") {
        return Ok(());
    }
    print_header(
        "Generating and validating",
        &format!("Median time and peak memory of {ROUNDS} runs."),
        &["Input", "Command", "10^5 values", "10^6 values", "Time grows"],
    );
    let scratch = tempfile::tempdir()?;
    for (name, format) in FORMATS {
        let [small, large] =
            SIZES.map(|size| measure(&format.replace("SIZE", &size.to_string()), scratch.path()));
        let shown = |cost: Cost| format!("{}, {}", cost.time(), cost.memory());
        for ((command, small), large) in ["gen", "validate"].into_iter().zip(small?).zip(large?) {
            print_row(&[name, command, &shown(small), &shown(large), &small.speed_against(large)]);
        }
    }
    Ok(())
}

/// The cost of generating the largest input of `format`, and of validating it.
fn measure(format: &str, folder: &Path) -> io::Result<[Cost; 2]> {
    let (manifest, input) = (folder.join("problem.toml"), folder.join("largest.in"));
    fs::write(&manifest, "version = 1\nname = \"bench\"\n")?;
    fs::write(folder.join("input.format"), format.replace('|', "\n"))?;
    let ciur = |name: &str, arguments: &[&str], output: PathBuf| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ciur"));
        command.arg(name).arg(folder).args(arguments);
        [Contender { command, output }]
    };
    let mut generate = ciur("gen", &["--seed", "1", "--size", "max"], input.clone());
    let [generating] = race(&mut generate, &manifest, Feed::File, ROUNDS)?;
    let mut validate = ciur("validate", &["-"], folder.join("verdict.txt"));
    let [validating] = race(&mut validate, &input, Feed::Pipe, ROUNDS)?;
    Ok([generating, validating])
}
