//! How long a pupil waits for `ciur check`, on the manual's example.

use std::path::Path;
use std::time::Instant;
use std::{fs, io};

use crate::corpus::ROOT;
use crate::speed::{compile, medians};
use crate::table::{print_header, print_row};
use crate::{Bench, report};

pub(crate) fn waits(bench: &Bench) -> io::Result<()> {
    print_header(
        "Waits in a check",
        "Whole runs of `ciur check` on `docs/example/`, with an empty cache and home, against \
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
                let started = Instant::now();
                report(command.args(line.split(' '))).map(|said| (said, started.elapsed()))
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
