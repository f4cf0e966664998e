//! Runs the examples in the documentation.

use crate::scratch::Scratch;

/// The label and the text of each fenced block.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.split_once('\n')).map(|(label, text)| (label.trim(), text))
}

#[test]
fn the_format_reference_is_true() {
    let (scratch, mut inputs) = (Scratch::new(), 0);
    scratch.write("p/problem.toml", "version = 1\nname = \"p\"");
    for (label, text) in blocks(include_str!("../../docs/format.md")) {
        let ran = match label {
            "format" => {
                scratch.write("p/input.format", text);
                continue;
            }
            "valid" => scratch.feed("validate p - --strict", text).exits(0),
            "invalid" => scratch.feed("validate p -", text).exits(1),
            _ => continue,
        };
        assert_eq!(ran.stderr, "");
        inputs += 1;
    }
    assert!(inputs >= 12, "only {inputs} examples were found");
}

#[test]
fn the_documented_manifests_are_read() {
    let page = include_str!("../../docs/problem-folders.md");
    let manifests: Vec<_> = blocks(page).filter(|(label, _)| *label == "toml").collect();
    assert!(!manifests.is_empty());
    for (_, text) in manifests {
        Scratch::new().write("p/problem.toml", text).run("show p").exits(0);
    }
}

#[test]
#[cfg_attr(windows, ignore = "the tick is another sign there")]
fn the_readme_transcript_is_what_ciur_prints() {
    let mut all = blocks(include_str!("../../README.md"));
    let (_, transcript) = all.find(|(label, _)| *label == "console").unwrap();
    let scratch = Scratch::new();
    scratch.write("enunt.txt", include_str!("../../docs/example/enunt.txt"));
    scratch.write("main.cpp", include_str!("../../docs/example/main.cpp"));
    assert_eq!(transcript.matches("$ ciur ").count(), 3);
    for part in transcript.split("$ ciur ").skip(1) {
        let (command, printed) = part.split_once('\n').unwrap();
        assert_eq!(scratch.run(command).stdout, printed);
    }
}
