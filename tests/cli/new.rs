//! `ciur new`.

use crate::scratch::{Scratch, assert_contains};

#[test]
fn makes_a_working_problem_in_each_language() {
    for (language, statement) in [("en", "the even ones"), ("ro", "celor pare")] {
        let scratch = Scratch::new();
        scratch
            .run(&format!("new class/pare --lang {language}"))
            .exits(0)
            .prints(&["input.format"]);
        scratch.run("validate class/pare class/pare/examples --strict").exits(0);
        scratch.run("show class/pare").exits(0).prints(&["pare", statement, "18"]);
        assert_contains(&scratch.read("class/pare/problem.toml"), &["name = \"pare\""]);
        assert_eq!(std::fs::read_dir(scratch.path("class")).unwrap().count(), 1);
    }
}

#[test]
fn fills_an_empty_folder_but_never_overwrites() {
    let scratch = Scratch::new();
    scratch.run("new .").exits(0);
    scratch.write("input.format", "mine");
    for target in [".", "input.format", "examples"] {
        scratch.run(&format!("new {target}")).exits(2).remarks(&["already exists"]);
    }
    assert_eq!(scratch.read("input.format"), "mine");
}

#[test]
fn says_how_to_reach_a_folder_with_a_built_in_name() {
    Scratch::new().run("new posta").exits(0).prints(&["ciur show ./posta"]);
}
