//! How long a pupil waits for `ciur check`.

use std::fs;
use std::io;
use std::path::Path;

use crate::corpus::ROOT;
use crate::speed::{compile, medians, until_each};
use crate::table::{print_header, print_row};
use crate::{Bench, timed_report};

pub(crate) fn waits(bench: &Bench) -> io::Result<()> {
    print_header(
        "Waits in a check",
        "`ciur check` on `docs/example/`, with an empty cache and home, against \
         `g++ -O2`: until its questions, and after a reply until the suspect line. Targets: 10x, and 1 s.",
        &["Header", "g++", "Questions", "Ratio", "After a reply", "Ratio"],
    );
    let example = Path::new(ROOT).join("docs/example");
    for header in ["iostream", "bits/stdc++.h"] {
        let program = fs::read_to_string(example.join("main.cpp"))?.replace("iostream", header);
        let [asked, replied, compiler] = medians(|| {
            let place = tempfile::tempdir()?;
            let path = |name: &str| place.path().join(name);
            fs::write(path("main.cpp"), &program)?;
            fs::write(path("mine.in"), "105\n")?;
            fs::copy(example.join("enunt.txt"), path("enunt.txt"))?;
            let ciur = |line: &str| {
                let mut command = bench.command();
                command
                    .current_dir(place.path())
                    .env("CIUR_CACHE", path("cache"))
                    .env("CIUR_HOME", path("home"));
                timed_report(command.args(line.split(' ')))
            };
            let (first, asked) = ciur("check main.cpp")?;
            ciur(&format!(
                "answer {} new 6 --input mine.in",
                first["problem"].as_str().unwrap_or_default()
            ))?;
            let (second, replied) = ciur("check main.cpp")?;
            if first["questions"][0].is_null() || second["hints"][0]["code"] != "suspect-line" {
                return Err(io::Error::other(format!("the mistake was not found: {second}")));
            }
            Ok([asked, replied, compile(bench, &path("main.cpp"), "solution")?])
        })?;
        print_row(&[
            header,
            &format!("{compiler:.2} s"),
            &format!("{asked:.2} s"),
            &format!("{:.1}x", asked / compiler),
            &format!("{replied:.2} s"),
            &format!("{:.1}x", replied / compiler),
        ]);
    }
    Ok(())
}

pub(crate) fn after_an_edit(bench: &Bench) -> io::Result<()> {
    print_header(
        "A check after an edit",
        "`ciur check` on a wrong program that includes `bits/stdc++.h`, after one check of an earlier \
         version, against `g++ -O2`: until its first result, which is mostly that the earlier failure is not mended; \
         until it shows how the tests went; and until it ends. Target: 0.7x for the first.",
        &["Solution", "g++", "First result", "Tests", "End"],
    );
    fn is_score(line: &str) -> bool {
        line.contains(['✓', '✗'])
    }
    let mut edits = 0;
    for solutions in bench.solutions.chunk_by(|a, b| a.problem == b.problem) {
        let Some(solution) =
            solutions.iter().find(|it| it.verdict == "wrong-answer" && it.name.ends_with(".cpp"))
        else {
            continue;
        };
        let text = fs::read_to_string(&solution.path)?;
        let path = bench.scratch.join("main.cpp");
        let mut check = || {
            edits += 1;
            fs::write(&path, format!("#include <bits/stdc++.h>\n{text}\nint edit{edits};\n"))?;
            let mut command = bench.command();
            until_each(
                command.args(["check", "main.cpp", "--problem"]).arg(solution.problem_argument()),
                [|line| line.starts_with("Not mended") || is_score(line), is_score],
            )
        };
        check()?;
        let [first, tests, end, compiler] = medians(|| {
            let ([first, tests], end) = check()?;
            Ok([first, tests, end, compile(bench, &path, "solution")?])
        })?;
        print_row(&[
            &solution.name,
            &format!("{compiler:.2} s"),
            &format!("{:.2}x", first / compiler),
            &format!("{:.2}x", tests / compiler),
            &format!("{:.2}x", end / compiler),
        ]);
    }
    Ok(())
}
