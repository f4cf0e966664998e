//! The variables and flags whose effect shows only by comparing two runs.

use std::fs;

use crate::scratch::Scratch;

#[test]
fn the_flag_chooses_the_language_before_the_variable() {
    let scratch = Scratch::new();
    let english = scratch.run("CIUR_LANG=en list", 0);
    let romanian = scratch.run("CIUR_LANG=ro list", 0);
    assert_ne!(english, romanian);
    assert_eq!(scratch.run("CIUR_LANG=ro list --lang en", 0), english);
    assert_eq!(scratch.run("CIUR_LANG=en --lang ro list", 0), romanian);
    assert_eq!(scratch.run("CIUR_LANG=en list --lang RO", 0), romanian);
}

#[test]
fn no_color_turns_colour_off() {
    let scratch = Scratch::new();
    assert!(scratch.run("CLICOLOR_FORCE=1 show posta", 0).contains('\x1b'));
    assert!(!scratch.run("CLICOLOR_FORCE=1 NO_COLOR=1 show posta", 0).contains('\x1b'));
}

#[test]
fn builds_are_kept_where_the_variable_says() {
    let scratch = Scratch::new();
    assert_eq!(scratch.run("CIUR_CACHE=builds solve problems/sum inputs/sum.in", 0).trim(), "5");
    assert!(fs::read_dir(scratch.path("builds")).unwrap().next().is_some());
}
