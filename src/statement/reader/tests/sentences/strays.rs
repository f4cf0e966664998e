//! Restrictions that stand in the story or the input section.

use super::*;

const TWO_AND_LIST: &str = "Se citesc n și k, apoi n numere.";

fn in_story(story: &str) -> Description {
    told(&format!("Ana are un șir. {story}"), TWO_AND_LIST, "3 2\n7 1 9")
}

fn in_input(sentence: &str) -> Description {
    told("", &format!("{TWO_AND_LIST} {sentence}"), "3 2\n7 1 9")
}

#[test]
fn a_restriction_is_read_wherever_it_stands() {
    for (sentence, rules) in [
        ("1 ≤ k ≤ n ≤ 500.", "1 <= k <= n <= 500"),
        ("Se știe că k < n.", "k < n"),
        ("Numerele citite sunt mai mici decât 70.", "k, a[i] < 70"),
        ("Pragul k este cel mult 40.", "k <= 40"),
    ] {
        assert_rules(&in_story(sentence), rules);
        assert_rules(&in_input(sentence), rules);
    }
}

#[test]
fn one_that_an_example_breaks_is_listed() {
    assert_doubts(&in_story("Se știe că n < k."), "n < k");
    assert_doubts(&in_input("Numerele citite sunt pare."), "sunt pare");
}

#[test]
fn a_large_limit_on_no_value_in_particular_is_listed() {
    assert_doubts(&in_story("Înălțimile sunt cel mult 2000."), "cel mult 2000");
}

#[test]
fn a_limit_right_after_a_list_is_the_list_s() {
    assert_rules(&in_input("Înălțimile sunt cel mult 2000."), "a[i] <= 2000");
}

#[test]
fn a_story_s_own_formulas_are_no_restrictions() {
    for story in [
        "Un pas este bun în cazurile următoare:|k < n|n ≤ 3",
        "Se aleg punctele cu A.k < B.n și se unesc.",
        "Ei poartă tricouri cu numere distincte de la 1 la n.",
        "Inițial toate elementele sunt egale cu 0.",
    ] {
        assert_rules(&in_story(story), "");
    }
}
