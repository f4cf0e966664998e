//! `presume`, and what the rest of ciur asks of a format.

use super::{Flaw, Format, Probe, format};

#[test]
fn presumed_constraints_hold_unless_set_aside() {
    for source in ["n\nwhere\n1 <= n\npresume  # likely\nn <= 5", "n\n\npresume\nn <= 5"] {
        let both = format(source);
        let Flaw::Broken { constraint, .. } = both.flaw("@6") else { panic!("{source}") };
        assert!(constraint.is_presumed);
        let subtask = both.0.with_constraint("n != 7").unwrap();
        Probe(subtask.known()).accepts("6").refuses("@7");
    }
}

#[test]
fn a_value_may_be_called_presume() {
    for source in ["n\npresume", "n\npresume\nwhere\npresume <= n\n"] {
        assert!(!format(source).exactly("2\n1\n").0.needs_version_2());
    }
    let both = format("presume\nwhere\npresume >= 1\npresume\npresume <= 2").refuses("@3");
    Probe(both.0.known()).accepts("3").refuses("@0");
}

#[test]
fn a_presumption_does_not_change_how_lines_are_read() {
    format("n\ns: line\npresume\n0 <= len(s)").accepts("1\n\nab\n");
}

#[test]
fn version_2_is_needed_for_what_version_1_lacks() {
    let layout = "n s: word\nrepeat n { x y }\n";
    let needs = |rest: &str| Format::parse(&format!("{layout}{rest}")).unwrap().needs_version_2();
    for old in ["", "where\ntree(n, x, y)\ns in \"0-9\"\nprime(len(s))"] {
        assert!(!needs(old), "{old}");
    }
    let new = [
        "where\npresume",
        "where\nx in \"1-9\"",
        "where\nforest(x, y)",
        "a[digits(n)]",
        "where\nif square(n) { n > 1 }",
    ];
    new.into_iter().for_each(|new| assert!(needs(new), "{new}"));
    let either = "c\nif c == 1 { x } else { x: word }\nwhere\nx in \"0-1\"";
    assert!(!format(either).accepts("1 7").refuses("2 @7").0.needs_version_2());
}

#[test]
fn values_are_listed_by_name() {
    let probe = format("n\nrepeat n { k a[k] if k == 2 { w: word } }");
    let input = probe.0.accept("3\n1 7\n2 -8 9 up\n0").unwrap();
    let of = |name| probe.0.values_of(&input, name).join(" ");
    assert_eq!(["n", "a", "w", "z"].map(of), ["3", "7 -8 9", "up", ""]);
}
