//! Times `ciur gen --size max` and `ciur validate` at 10^6 values, against the first release.
//!
//! `cargo bench --bench format` prints one Markdown table. The first time, it builds that release
//! from the repository's history, for which it needs `git` and `tar`. `cmp` compares their inputs.

mod support;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use support::{Contender, Cost, Feed, print_header, print_row, race};

const ROUNDS: usize = 5;
const SIZE: &str = "1000000";
const FIRST_RELEASE: &str = "51e3f5f";
/// A seed picks the shape of the values, and some shapes cost more than others.
const SEEDS: [&str; 3] = ["1", "2", "3"];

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
        &format!("Median of {ROUNDS} runs for each of the seeds {}. Target: 3x.", SEEDS.join(", ")),
        &["Input", "Command", "Times", "Peak memory", "Speed against the first release"],
    );
    let programs = [env!("CARGO_BIN_EXE_ciur").into(), first_release()?];
    let scratch = tempfile::tempdir()?;
    for (name, format) in FORMATS {
        let format = format.replace("SIZE", SIZE);
        let costs = SEEDS.iter().map(|seed| measure(&programs, &format, seed, scratch.path()));
        let costs = costs.collect::<io::Result<Vec<_>>>()?;
        for (place, command) in ["gen", "validate"].into_iter().enumerate() {
            let each = |shown: fn([Cost; 2]) -> String| {
                costs.iter().map(|it| shown(it[place])).collect::<Vec<_>>().join(", ")
            };
            let cells = [
                each(|[ours, _]| ours.time()),
                each(|[ours, _]| ours.memory()),
                each(|[ours, old]| ours.speed_against(old)),
            ];
            print_row(&[name, command, &cells[0], &cells[1], &cells[2]]);
        }
    }
    Ok(())
}

fn first_release() -> io::Result<PathBuf> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(FIRST_RELEASE);
    let program = folder.join(format!("target/release/ciur{}", env::consts::EXE_SUFFIX));
    if program.exists() {
        return Ok(program);
    }
    fs::create_dir_all(&folder)?;
    let run = |line: &str| {
        let words: Vec<_> = line.split(' ').collect();
        let status = Command::new(words[0])
            .args(&words[1..])
            .env("GIT_DIR", Path::new(env!("CARGO_MANIFEST_DIR")).join(".git"))
            .current_dir(&folder)
            .status()?;
        status.success().then_some(()).ok_or_else(|| io::Error::other(format!("`{line}` failed")))
    };
    run(&format!("git archive --output source.tar {FIRST_RELEASE}"))?;
    run("tar -xf source.tar")?;
    run("cargo build --release --locked --target-dir target")?;
    Ok(program)
}

/// What it costs each of `programs` to generate the largest input of `format`, and to validate it.
fn measure(
    programs: &[PathBuf; 2],
    format: &str,
    seed: &str,
    folder: &Path,
) -> io::Result<[[Cost; 2]; 2]> {
    let manifest = folder.join("problem.toml");
    fs::write(&manifest, "version = 1\nname = \"bench\"\n")?;
    fs::write(folder.join("input.format"), format.replace('|', "\n"))?;
    let contenders = |name: &str, arguments: &[&str]| {
        [0, 1].map(|place| {
            let mut command = Command::new(&programs[place]);
            command.arg(name).arg(folder).args(arguments);
            Contender { command, output: folder.join(format!("{name}-{place}.txt")) }
        })
    };
    let mut generate = contenders("gen", &["--seed", seed, "--size", "max"]);
    let generating = race(&mut generate, &manifest, Feed::File, ROUNDS)?;
    let [ours, old] = generate.map(|it| it.output);
    if !Command::new("cmp").args([&ours, &old]).status()?.success() {
        return Err(io::Error::other("the two releases generate different inputs"));
    }
    let validating = race(&mut contenders("validate", &["-"]), &ours, Feed::Pipe, ROUNDS)?;
    Ok([generating, validating])
}
