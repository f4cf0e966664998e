//! Restrictions that lost their superscripts or their line breaks.

use super::*;

#[test]
fn a_power_that_leaves_no_doubt_is_put_back() {
    assert_rules(&described(TWO, "c < 230|m ≤ 102", &["3 4"]), "c < 2^30|m <= 10^2");
    assert_rules(&described(TWO, "c ≤ 1019|m ≤ c2", &["3 4"]), "c <= 10^19|m <= c^2");
    assert_rules(&described(TWO, "c ≤ 224|m ≤ 225", &["3 4"]), "c <= 2^24|m <= 225");
    assert_doubts(&described(TWO, "m ≤ 102", &["3 101"]), "102");
    assert_doubts(&described(TWO, "c ≤ 230", &["3 4"]), "230");
}

#[test]
fn items_that_were_run_together_are_read_apart() {
    for (restrictions, rules) in [
        ("1 ≤ c ≤ 10^182 ≤ m ≤ 9", "1 <= c <= 10^18|2 <= m <= 9"),
        ("1 ≤ c ≤ 500-200 ≤ m ≤ 200", "1 <= c <= 500|-200 <= m <= 200"),
        ("1 ≤ c ≤ 500 -200 ≤ m ≤ 200", "1 <= c <= 500|-200 <= m <= 200"),
        ("c < m-8 ≤ m ≤ 8", "c < m|-8 <= m <= 8"),
        ("1 ≤ c ≤ 37.1 ≤ m ≤ 9", "1 <= c <= 37|1 <= m <= 9"),
        ("c este mai mic decât 5001 ≤ m ≤ 9", "c < 500|1 <= m <= 9"),
        ("1 ≤ c ≤ mîn fișier m este par", "1 <= c <= m|m % 2 == 0"),
        ("c are cel mult 30 de cifrevaloarea m este pară", "digits(c) <= 30|m % 2 == 0"),
        ("c este cel mult 26.30% din teste au m ≤ 9", "c <= 26"),
        ("c ≤ min(m, 7)", "c <= min(m, 7)"),
    ] {
        assert_rules(&described(TWO, restrictions, &["3 4"]), rules);
    }
}

#[test]
fn a_lost_subscript_is_put_back_all_along_a_chain() {
    let input = "Se citește n, apoi numerele a1, a2, ..., an.";
    let description = described(input, "ai ≤ ai+1 ≤ 2*ai", &["2\n3 5"]);
    assert_rules(&description, "a[i] <= a[i+1] <= 2 * a[i]");
}

#[test]
fn what_follows_a_subtask_on_its_line_may_hold_for_all() {
    let restrictions = "Pentru 10 puncte: c ≤ 10;Pentru toate testele: m ≥ 4";
    assert_rules(&described(TWO, restrictions, &["3 4"]), "m >= 4");
}
