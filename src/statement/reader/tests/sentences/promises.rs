//! Promises about some of the values, or about values taken together.

use super::*;

const LIST_AND_KEY: &str = "Se citesc n și k, apoi n numere.";
const MATRIX: &str = "Pe prima linie sunt n și m. Pe următoarele n linii sunt câte m numere.";
const CRATES: &str = "Pe prima linie sunt n și k. Pe următoarele n linii sunt câte două numere x y, reprezentând eticheta și masa unei lăzi.";

#[track_caller]
fn assert_each(input: &str, example: &str, cases: &[(&str, &str)]) {
    for (sentence, rules) in cases {
        assert_rules(&described(input, sentence, &[example]), rules);
    }
}

#[test]
fn what_is_said_of_some_elements_is_not_said_of_all() {
    let cases = [
        ("oricare două elemente vecine sunt diferite", "a[i] != a[i+1]"),
        ("ultimul element al șirului este nenul", "a[n] != 0"),
        ("cel puțin un element este nenul", "count(a[i] != 0) >= 1"),
        ("k apare în șir", "count(a[i] == k) >= 1"),
        ("valoarea 7 nu apare în șir", "a[i] != 7"),
        ("nu toate elementele sunt egale", "min(a) < max(a)"),
        ("suma elementelor este pară", "sum(a) % 2 == 0"),
        ("toate numerele au același număr de cifre", "digits(a[i]) == digits(a[1])"),
        ("k nu poate fi 0", "k != 0"),
        ("n și k nu sunt ambele nule", "n != 0 or k != 0"),
    ];
    assert_each(LIST_AND_KEY, "4 2\n2 3 8 5", &cases);
}

#[test]
fn a_matrix_is_counted_whole_and_its_cells_are_named() {
    let cases = [
        ("matricea conține cel puțin un element egal cu 1", "count(a[i][j] == 1) >= 1"),
        ("fiecare linie conține cel puțin un 0", "count(a[i] == 0) >= 1"),
        ("pe pozițiile (1, 1) și (n, m) se află valoarea 0", "a[1][1], a[n][m] == 0"),
        ("elementele de pe diagonala principală sunt 0", "a[i][i] == 0"),
    ];
    assert_each(MATRIX, "2 2\n0 1\n1 0", &cases);
    for promise in ["fiecare coloană conține cel puțin un 0", "ultima linie conține doar zerouri"]
    {
        assert_doubts(&described(MATRIX, promise, &["2 2\n0 1\n0 0"]), promise);
    }
}

#[test]
fn a_trait_is_one_value_of_the_row() {
    let cases = [
        ("nu există două lăzi cu aceeași masă", "distinct(y)"),
        ("nicio ladă nu are masa egală cu k", "y != k"),
        ("lăzile sunt date în ordinea crescătoare a etichetelor", "sorted(x)"),
    ];
    assert_each(CRATES, "2 9\n1 4\n3 2", &cases);
    let unknown = "nu există două lăzi cu aceeași culoare";
    assert_doubts(&described(CRATES, unknown, &["2 9\n1 4\n3 2"]), unknown);
}

#[test]
fn both_limits_hold_for_every_word() {
    let limits = "cuvintele au cel puțin 2 și cel mult 9 litere";
    assert_each("Se citește un text.", "ana are", &[(limits, "2 <= shortest(s), longest(s) <= 9")]);
    let spelt = "cuvintele sunt formate din cel puțin una și cel mult 9 litere mici";
    let rules = r#"1 <= len(s[i]) <= 9|s[i] in "a-z""#;
    assert_each("Se citește n, apoi n cuvinte.", "2\nana are", &[(spelt, rules)]);
}

#[test]
fn what_cannot_be_said_of_the_data_is_listed() {
    for promise in [
        "șirul are un element majoritar",
        "raportul dintre două elemente vecine este cel mult 9",
        "suma oricăror două elemente este mai mică decât 90",
        "valoarea mediană apare o singură dată",
        "n și k au același semn",
    ] {
        let description = described(LIST_AND_KEY, promise, &["4 2\n2 3 8 5"]);
        assert_doubts(&description, promise);
        assert!(bare(&description).ends_with("where"), "{}", bare(&description));
    }
}

#[test]
fn a_promise_needs_no_word_of_guarantee() {
    let grid = "Se citesc n și m, apoi n linii cu câte m numere.";
    for promise in [
        "Poziția de start este liberă",
        "Labirintul este înconjurat de ziduri",
        "Insulele nu se ating",
        "Șoricelul poate ajunge la brânză",
        "Răspunsul este mereu pozitiv",
        "Mesajul poate fi decodificat",
        "Codificarea este corectă",
        "Conturul din matrice este închis",
        "Datele sunt alese astfel încât jocul să se oprească",
        "Măcar un elev a promovat",
        "Se poate presupune că există o soluție",
        "Dacă n este impar, atunci m este par",
        "Liniile sunt sortate după sumă, iar la egalitate după primul element",
    ] {
        // It is the sentence that ends, and not the section.
        let description = described(grid, &format!("{promise}|n ≤ 9"), &["2 2\n0 1\n1 0"]);
        assert_doubts(&description, promise);
    }
}

#[test]
fn the_input_section_promises_too() {
    for promise in [
        ". Printre ele există întotdeauna un câștigător",
        ", care însumate dau 11",
        ", alese dintre cele de ieri",
    ] {
        let input = format!("Pe prima linie este n. Pe a doua linie sunt n numere{promise}.");
        assert!(!described(&input, "", &["2\n3 8"]).is_complete, "{promise}");
    }
    assert_rules(
        &described("Se citesc numerele a și b, unde b îl divide pe a.", "", &["8 4"]),
        "a % b == 0",
    );
    assert_rules(
        &described(&format!("{LIST} Culorile sunt numerotate începând cu 1."), "", &["2\n3 8"]),
        "",
    );
}

#[test]
fn a_lead_in_leaves_the_sentence_as_it_is() {
    for (said, rules) in [
        ("Se consideră că numerele sunt distincte", "distinct(a)"),
        ("Atenție, șirul este ordonat crescător!", "sorted(a)"),
        ("Se consideră că 0 este par", ""),
        ("Primul și ultimul element sunt diferite", "a[1] != a[n]"),
        ("Fiecare element are cel puțin o cifră și cel mult 9", "1 <= digits(a[i]) <= 9"),
    ] {
        assert_rules(&described(LIST, said, &["2\n3 80"]), rules);
    }
}

#[test]
fn so_many_elements_may_be_of_a_kind() {
    let cases = [
        ("șirul conține cel puțin k valori de 8", "count(a[i] == 8) >= k"),
        ("exact k dintre numere sunt impare", "count(a[i] % 2 == 1) == k"),
        ("valoarea 2 apare o singură dată", "count(a[i] == 2) == 1"),
        ("există cel puțin trei valori distincte", "count(min(a) < a[i] < max(a)) >= 1"),
        ("șirul conține cel puțin un element pozitiv", "count(a[i] > 0) >= 1"),
        ("două case vecine au numere diferite", "a[i] != a[i+1]"),
    ];
    assert_each(LIST_AND_KEY, "4 1\n2 3 8 4", &cases);
}

#[test]
fn a_denominator_is_every_second_value_of_the_fractions() {
    let input = "Se citesc numerele a b c d, reprezentând două fracții.";
    assert_each(input, "1 2 3 4", &[("numitorii sunt diferiți de 0", "b, d != 0")]);
}

#[test]
fn the_things_that_each_row_lists_are_bounded_by_its_own_count() {
    let input = "Pe prima linie este n. Pe fiecare din următoarele n linii este un număr k, urmat de k numere, notele unui elev.";
    assert_each(
        input,
        "2\n3 9 8 7\n2 7 6",
        &[("fiecare elev are cel puțin o notă și cel mult 20 de note", "1 <= k <= 20")],
    );
}

#[test]
fn a_lists_extremes_and_parities_are_counted() {
    let cases = [
        ("valoarea maximă apare o singură dată", "count(a[i] == max(a)) == 1"),
        (
            "numărul elementelor pare este egal cu numărul elementelor impare",
            "2 * count(a[i] % 2 == 0) == n",
        ),
        ("există cel puțin un pătrat perfect", "count(square(a[i])) >= 1"),
    ];
    assert_each(LIST_AND_KEY, "4 1\n12 3 9 4", &cases);
}

#[test]
fn a_range_or_an_order_of_something_unknown_is_listed() {
    for sentence in [
        "pe fiecare capac este scris un număr între 0 și 6",
        "ștampilele se dau în ordine crescătoare",
    ] {
        assert_doubts(&described(CRATES, sentence, &["2 5\n1 6\n0 3"]), sentence);
    }
}

#[test]
fn a_leading_zero_matters_only_where_digits_are_read_apart() {
    assert_each("Se citește numărul n.", "120", &[("n nu începe cu 0", "")]);
    let digits = described("Se citește un șir de cifre.", "șirul nu începe cu 0", &["12021"]);
    assert!(bare(&digits).contains(r#"s[1] in "1-9""#));
}
