use crate::scratch::{Scratch, ciur, finish};

#[test]
fn statements_and_editorials_come_in_both_languages() {
    ciur("list", "").exits(0).prints(&["personality", "posta", "codsecret"]);
    for problem in ["personality", "posta", "codsecret"] {
        ciur(&format!("show {problem}"), "").prints(&["Source", "Example 2"]);
        ciur(&format!("show {problem} --lang ro"), "").prints(&["Sursa", "Exemplul 2"]);
        let editorial =
            |language| ciur(&format!("show {problem} --editorial --lang {language}"), "");
        assert_ne!(editorial("ro").exits(0).stdout, editorial("en").exits(0).stdout);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_language_comes_from_the_flag_then_the_variable_then_the_locale() {
    let scratch = Scratch::new();
    for (flags, variable, locale, word) in [
        (&["--lang=en"][..], "ro", "ro_RO.UTF-8", "Read one"),
        (&[], "ro", "en_GB.UTF-8", "Citește"),
        (&[], "", "ro_RO.UTF-8", "Citește"),
        (&[], "", "de_DE.UTF-8", "Read one"),
    ] {
        let mut command = scratch.command(&["list"]);
        command.args(flags).env_clear().env("CIUR_LANG", variable).env("LANG", locale);
        finish(command, "").prints(&[word]);
    }
}

#[test]
fn help_has_examples_and_mistakes_get_a_suggestion() {
    ciur("help solve", "").exits(0).prints(&["Examples:", "ciur solve posta"]);
    ciur("--help --lang ro", "").exits(0).prints(&["Comenzi:", "Exemple:"]);
    ciur("slove posta --lang ro", "").exits(2).remarks(&["nu există comanda", "solve"]);
    ciur("solve", "").exits(2).remarks(&["<PROBLEM> is missing"]);
    ciur("solve postas", "").exits(2).remarks(&["personality, posta, codsecret"]);
    ciur("completions bash", "").exits(0).prints(&["ciur", "--editorial"]);
}

#[test]
fn colour_is_for_terminals_only() {
    let scratch = Scratch::new();
    assert!(!scratch.feed("explain posta", "2 7 16").stdout.contains('\u{1b}'));
    let mut forced = scratch.command(&["explain", "posta"]);
    forced.env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR");
    finish(forced, "2 7 16").prints(&["\u{1b}["]);
}
