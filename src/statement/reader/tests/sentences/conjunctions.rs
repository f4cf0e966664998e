//! Two things said in one sentence mean what they mean apart.

use std::collections::BTreeSet;

use super::*;

/// Leaves out "natural", which other bounds may make needless.
#[track_caller]
fn rules(input: &str, example: &str, restrictions: &str) -> BTreeSet<String> {
    let description = described(input, restrictions, &[example]);
    assert!(description.is_complete, "{restrictions}");
    let bare = bare(&description);
    let rules = bare.split_once("where|").unwrap().1.split('|');
    rules.filter(|rule| !rule.starts_with("0 <")).map(str::to_owned).collect()
}

#[track_caller]
fn assert_compose(input: &str, example: &str, subject: &str, predicates: &[&str]) {
    let rules = |said: &str| rules(input, example, &format!("{subject} {said}"));
    let apart: Vec<_> = predicates.iter().map(|it| (it, rules(it))).collect();
    for (one, first) in &apart {
        for (other, second) in apart.iter().filter(|it| it.0 != *one) {
            assert_eq!(rules(&format!("{one} și {other}")), first | second, "{one} și {other}");
        }
    }
}

#[test]
fn of_a_list() {
    let predicates = [
        "au cel mult 9 cifre",
        "au cel puțin două cifre",
        "vor fi mai mari ca 9",
        "sunt distincte",
        "sunt impare",
        "nu conțin cifra 0",
        "au același număr de cifre",
        "au cel puțin o cifră impară",
    ];
    assert_compose(LIST, "3\n113 131 151", "cele n numere", &predicates);
}

#[test]
fn of_a_text() {
    let predicates = [
        "are cel mult 255 de caractere",
        "conține cel puțin o vocală",
        "nu conține cifre",
        "este format din cuvinte separate prin câte un spațiu",
        "are lungimea pară",
        "începe cu o literă",
    ];
    assert_compose("Se citește un șir de caractere.", "ana are mere", "șirul", &predicates);
}

#[test]
fn a_digit_is_a_numbers_own_unless_the_list_is_of_digits() {
    let odd = |input, example| described(input, "există cel puțin o cifră impară", &[example]);
    assert_rules(&odd(LIST, "2\n1 3"), r#"not a[i] in "02468""#);
    assert_rules(
        &odd("Se citește n, apoi n cifre.", "2\n4 3"),
        r#"count(a[i] in "13579") >= 1|0 <= a[i] <= 9"#,
    );
}

#[test]
fn a_limit_may_follow_what_values_share() {
    let description =
        described(LIST, "numerele au același număr de cifre, cel mult 4", &["2\n14 23"]);
    assert_rules(&description, "digits(a[i]) == digits(a[1])|a[i] < 10^4");
}

#[test]
fn what_follows_a_claim_in_its_sentence_neither_hides_nor_changes_it() {
    let cases = [
        ("c și m sunt diferite, iar lungimea unui drum este egală cu numărul de pași", "c != m"),
        ("c este o cifră nenulă și m nu conține cifra 0", r#"1 <= c <= 9|m in "1-9""#),
        ("m are cel mult 3 cifre, 1 ≤ c ≤ 9", "m < 1000|1 <= c <= 9"),
        ("2c ≤ m ≤ 4c, m este par", "2 * c <= m <= 4 * c|m % 2 == 0"),
    ];
    for (sentence, rules) in cases {
        assert_rules(&described(TWO, sentence, &["4 12"]), rules);
    }
}

#[test]
fn a_denial_reaches_both_sides_of_an_or() {
    assert_rules(&described(TWO, "m nu este sub 10 sau peste 90", &["4 12"]), "m >= 10|m <= 90");
}
