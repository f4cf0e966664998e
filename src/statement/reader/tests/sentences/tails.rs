//! Words that follow a claim, or a lead such as "pentru toate testele", are not dropped in silence.

use super::*;

const PAIR: &str = "Se citesc numerele n și k.";

fn restricted(restrictions: &str) -> Description {
    described(PAIR, restrictions, &["20 5"])
}

#[test]
fn what_follows_a_bound_is_listed() {
    for (restriction, words) in [
        ("1 ≤ n ≤ 3000, an bisect", "bisect"),
        ("1 ≤ n ≤ 100 și se termină în 0", "termină"),
        ("1 ≤ n ≤ 100 (exclusiv)", "exclusiv"),
        ("k ≤ n - sqrt(n)", "sqrt"),
        ("k ≤ log n", "log"),
        ("pentru toate testele, numărul ales este frumos", "frumos"),
    ] {
        assert_doubts(&restricted(restriction), words);
    }
    let mountain = described(LIST, "1 ≤ a[i] ≤ 100 și formează un munte", &["3\n1 5 2"]);
    assert_doubts(&mountain, "munte");
}

#[test]
fn a_gloss_on_a_bound_is_passed_over() {
    for gloss in [
        " (o sută)",
        " (10^2)",
        " (nr. de elevi)",
        ", numărul de elevi",
        " și reprezintă numărul de elevi",
        ", indiferent de cerință",
        "|cele n zile sunt de vară",
        "|n mod k este restul împărțirii",
        "|melcul nu se oprește niciodată",
        "!",
    ] {
        assert_rules(&restricted(&format!("1 ≤ n ≤ 100{gloss}")), "1 <= n <= 100");
    }
}

#[test]
fn an_item_about_a_value_is_listed_whatever_its_words() {
    for restriction in ["anul n este bisect", "1 ≤ n, k 1000", "k = 1..50", "k = 1, 2, ..., n"] {
        assert_doubts(&restricted(restriction), restriction);
    }
    let indexed = described(LIST, "1 ≤ a[k] ≤ 100, k = 1..n", &["3\n1 5 2"]);
    assert_rules(&indexed, "1 <= a[i] <= 100");
}

#[test]
fn a_factorial_is_not_its_operand() {
    for restriction in ["1 ≤ k ≤ n!", "1 ≤ k ≤ (n-1)!", "1 ≤ k ≤ 12!"] {
        let description = restricted(restriction);
        assert_doubts(&description, restriction);
        assert!(!bare(&description).contains("k <="), "{:?}", description.source);
    }
}

#[test]
fn a_promise_needs_no_word_of_guarantee() {
    for (story, words) in [
        ("Se dau n și k. Știind că n este an bisect, să se afișeze suma.", "bisect"),
        ("Se dau n și k. Problema are întotdeauna soluție.", "soluție"),
        ("Se dau n și k. Pentru toate testele există soluție.", "soluție"),
        ("Se dau n și k, astfel încât suma lor este un număr norocos.", "norocos"),
    ] {
        assert_doubts(&told(story, PAIR, "20 5"), words);
    }
    let input = "Se citesc numerele n și k, astfel încât n se termină în k.";
    assert_doubts(&described(input, "", &["25 5"]), "termină");
}

#[test]
fn what_is_asked_or_explained_is_no_promise() {
    for story in [
        "Se dau n și k. Aflați x astfel încât x + n = k.",
        "Se dau n și k. Știind că n este numărul de mere, să se afișeze suma.",
        "Se dă n și se cere scrierea lui ca sumă de k numere astfel încât numerele să fie distincte.",
        "Culorile vor fi alese astfel încât oricare două să fie diferite.",
        "Calculați suma 1 + 2 + ... + n, unde n se citește de la tastatură.",
        "Ana alege câteva mere, astfel încât suma maselor să nu depășească k.",
    ] {
        assert_rules(&told(story, PAIR, "20 5"), "");
    }
    let input = "Se citesc numerele n și k, unde k este numărul coșului care trebuie golit.";
    assert_rules(&described(input, "", &["20 5"]), "");
}

#[test]
fn an_equation_between_single_values_is_a_rule() {
    assert_rules(
        &described("Se citesc numerele n și k (n + k = 25).", "", &["20 5"]),
        "n + k == 25",
    );
    assert_rules(&described("Se citesc numerele n și k (eventual n = k).", "", &["5 5"]), "");
}

#[test]
fn what_is_known_of_a_list_is_read() {
    let story = "Se dau n numere. Știind că numerele sunt distincte, aflați al doilea maxim.";
    assert_rules(&told(story, LIST, "3\n1 5 2"), "distinct(a)");
}
