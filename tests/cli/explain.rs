use crate::scratch::ciur;

#[test]
fn personality_names_the_rule_that_decided() {
    for (input, rule, words) in [
        ("4 45 81 27 50", "exponent", "Rule 1"),
        ("2 864 972", "prime", "2^2 · 3^5"),
        ("3 75 50 75", "score", "75 beats 50"),
        ("2 7 7", "only-score", "no score other than 7"),
    ] {
        ciur("explain personality", input).exits(0).prints(&[words]);
        assert_eq!(ciur("explain personality --json", input).json()["decided_by"], rule);
    }
}

#[test]
fn posta_shows_the_gcd_and_the_street() {
    let street = "1 ─ 4 ─ [7] ─ 10 ─ 13 ─ [16]";
    ciur("explain posta", "2 7 16").prints(&["gcd(6, 15) = 3", street, "Answer: 3"]);
    ciur("explain posta --lang ro", "3 1 2 1000000000000000000").prints(&["[1] ─ [2] ─ 3 ─ …"]);
}

#[test]
fn codsecret_marks_each_deleted_triple() {
    let parts = ["[2 12 6] 3 10 2 4 8 3", "3 [10 2 4] 8 3", "Răspuns: 3 8 3"];
    ciur("explain codsecret --lang ro", "9 2 12 6 3 10 2 4 8 3").prints(&parts);
}

#[test]
fn a_large_input_gets_a_short_summary() {
    let input =
        format!("100000{}", (1..=100_000).map(|i| format!(" {}", 2 * i)).collect::<String>());
    for problem in ["personality", "posta", "codsecret"] {
        let ran = ciur(&format!("explain {problem}"), &input).exits(0).prints(&["100000"]);
        assert!(ran.stdout.len() < 2000, "{}", ran.stdout);
        assert_eq!(ciur(&format!("explain {problem} --json"), &input).json()["summarised"], true);
    }
}
