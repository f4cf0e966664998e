//! What the restrictions say.

use super::*;

#[test]
fn a_sentence_that_would_bound_a_value_by_itself_is_not_understood() {
    let input = "Prima linie conține numerele n p q, reprezentând numărul de vârfuri ale grafului și cele două vârfuri date.";
    let read = described(input, "1 ≤ n ≤ 9|există cel puțin un lanț de la p la q", &["3 1 2"]);
    assert!(!bare(&read).contains("p <= p"));
    assert!(read.source.unwrap().contains("#? există cel puțin un lanț"));
}

#[test]
fn constraints_are_read_from_mathematics_and_from_words() {
    for (restrictions, constraints) in [
        ("1 ≤ n ≤ 20.0000 < a[i] ≤ 2.000", "1 <= n <= 20000|0 < a[i] <= 2000"),
        ("1 ≤ n ≤ 1051 ≤ ai ≤ 109Pentru 40 de puncte, n ≤ 10", "1 <= n <= 10^5|1 <= a[i] <= 10^9"),
        ("cele n numere sunt distincte și au cel mult 4 cifre", "distinct(a)|a[i] < 10^4"),
        ("1 ≤ n ≤ 1000 0 ≤ a[i] ≤ 500", "1 <= n <= 1000|0 <= a[i] <= 500"),
        ("există cel puțin un cub care are latura un număr par", "count(a[i] % 2 == 0) >= 1"),
        ("1 ≤ nr. de elemente ≤ 70", "1 <= n <= 70"),
        ("1 ≤ fiecare element ≤ n + 7", "1 <= a[i] <= n + 7"),
        ("valorile aparțin intervalului [-5, 1 000)", "-5 <= a[i] < 1000"),
    ] {
        let description = described(LIST, restrictions, &["2\n3 8"]);
        assert_eq!(bare(&description), format!("n|a[n]|where|{constraints}"));
        assert!(description.is_complete, "{restrictions}: {:?}", description.not_understood);
    }
}

#[test]
fn what_is_said_of_a_single_value_is_kept() {
    for (restrictions, rules) in [
        ("c = 1, 2", "c in {1, 2}"),
        ("c = 1 sau c = 2, 1 ≤ m ≤ 9", "c in {1, 2}|1 <= m <= 9"),
        ("m este prim", "prime(m)"),
        ("m este prim, atenție la memorie", "prime(m)"),
        ("c nu este prim", "not prime(c)"),
        ("m este prim sau par", "prime(m) or m % 2 == 0"),
        ("m are toate cifrele nenule", "m in \"1-9\""),
        ("c este impar și m este prim", "c % 2 == 1|prime(m)"),
        ("1 ≤ m ≤ 90c îl divide pe m", "1 <= m <= 90|m % c == 0"),
        ("c și m sunt prime între ele", "gcd(c, m) == 1"),
        ("m încape pe 16 biți fără semn", "m < 2^16|0 <= m"),
        ("1 ≤ c ≤ 9, cu c ≤ m", "1 <= c <= 9|c <= m"),
        ("1 ≤ c, m ≤ 9, c ≠ m", "1 <= c, m <= 9|c != m"),
    ] {
        assert_rules(&described(TWO, restrictions, &["1 7"]), rules);
    }
}

#[test]
fn a_rule_that_the_format_cannot_say_is_listed() {
    for rule in [
        "m este un număr Fibonacci",
        "ziua plecării precede ziua sosirii",
        "numărul de divizori ai lui m este cel mult 8",
        "c < 2 sau m este un număr Fibonacci",
        "rezultatul are cel mult 9 cifre",
        "din c și m se vor obține numere mai mici decât 90",
    ] {
        assert_doubts(&described(TWO, rule, &["1 7"]), rule);
    }
    let some = "numerele pare sunt mai mici decât 50";
    assert_doubts(&described(LIST, some, &["2\n4 8"]), some);
}

#[test]
fn a_remark_leaves_the_format_complete() {
    for remark in [
        "Casele sunt numerotate de la 1 la n, iar porțile de la 0 la n",
        "O pereche este bună dacă are suma cel mult 7",
        "Valorile nu sunt neapărat distincte",
        "Ana trebuie să ia doar mere coapte",
        "Testele foarte mari nu au fost adăugate",
        "Ordinea în care sunt luate valorile nu are importanță",
    ] {
        assert_rules(&described(LIST, remark, &["2\n3 8"]), "");
    }
}

#[test]
fn a_bound_may_follow_a_few_words() {
    for rule in ["Inițial 1 ≤ n ≤ 9", "În toate testele se respectă 1 ≤ n ≤ 9"] {
        assert_rules(&described(LIST, rule, &["2\n3 8"]), "1 <= n <= 9");
    }
}

#[test]
fn a_phrase_bounds_only_the_fields_it_is_about() {
    let roads = described(ROADS, "1 ≤ taxa unui drum ≤ 50", &["3 1\n1 2 7"]);
    assert_rules(&roads, "1 <= z <= 50");
    let queries = "Pe prima linie sunt n și q, iar pe a doua linie n numere. Urmează q linii cu câte două numere st dr.";
    let list = described(queries, "elementele șirului sunt mai mici decât 90", &["2 1\n5 6\n1 2"]);
    assert_rules(&list, "a[i] < 90");
    let both = "numerele de pe a doua linie, precum și k, sunt mai mici decât 90";
    let input = "Pe prima linie sunt n și k, iar pe a doua linie n numere.";
    assert_rules(&described(input, both, &["2 1\n5 6"]), "a[i], k < 90");
}

#[test]
fn elements_that_are_written_out_stand_for_the_whole_list() {
    let input = "Se citește n, apoi n numere v1, v2, ..., vn.";
    for (restrictions, rules) in [
        ("1 ≤ v1, v2, ..., vn < 90", "1 <= v[i] < 90"),
        ("v[1] + ... + v[n] ≤ 90", "sum(v) <= 90"),
        ("1 ≤ v[1] < v[2] < ... < v[n] ≤ 90", "increasing(v)|1 <= v[i] <= 90"),
    ] {
        assert_rules(&described(input, restrictions, &["2\n3 8"]), rules);
    }
}

#[test]
fn a_written_bound_wins_over_an_adjective() {
    let input = "Se citește n, apoi n numere naturale.";
    assert_rules(&described(input, "-9 ≤ a[i] ≤ 9", &["2\n3 8"]), "-9 <= a[i] <= 9");
}

#[test]
fn an_unknown_name_in_a_list_is_listed_and_the_others_keep_both_bounds() {
    for bound in ["1 ≤ c, T, m ≤ 90", "1 ≤ T, c, m ≤ 90", "1 ≤ c, m, T ≤ 90"] {
        let description = described(TWO, bound, &["1 7"]);
        assert_eq!(bare(&description), "c m|where|1 <= c, m <= 90");
        assert_doubts(&description, bound);
    }
    let apart = described(TWO, "1 ≤ c ≤ m, T ≤ 90", &["1 7"]);
    assert_doubts(&apart, "T ≤ 90");
}

#[test]
fn a_sentence_that_is_not_about_the_input_is_a_remark() {
    for remark in [
        "Pisica doarme doar ziua",
        "Vecinii nu sunt acasă",
        "Există zile în care nu sunt culese toate numerele",
        "Intervalul [c, m] include capetele",
        "Depărtarea dintre două case este egală cu numărul de garduri, garduri distincte",
        "Parolele vor fi formate numai din litere mari",
        "Notă: ONI = olimpiada",
    ] {
        assert_rules(&described(TWO, remark, &["1 7"]), "");
    }
    for promise in [
        "Există cel puțin o casă legată printr-un drum",
        "Numerele nu sunt vecine",
        "Pisica sare cel mult un gard pe zi",
    ] {
        assert_doubts(&described(TWO, promise, &["1 7"]), promise);
    }
}

#[test]
fn a_bound_finds_a_field_under_another_name() {
    let sizes = described("Se citește k, apoi k numere.", "1 ≤ n ≤ 90", &["2\n3 8"]);
    assert_rules(&sizes, "1 <= k <= 90");
    let input = "Pe prima linie este n, pe a doua linie n numere, iar pe a treia linie n numere, reprezentând valorile lui H.";
    assert_rules(&described(input, "1 ≤ H ≤ 90", &["1\n3\n8"]), "1 <= H[i] <= 90");
    let queries = "Pe prima linie sunt n și t, iar pe a doua linie n numere. Urmează t linii cu câte două numere.";
    let pairs = described(queries, "1 ≤ l[i] ≤ r[i] ≤ n|h[i] ≤ 90", &["2 1\n5 6\n1 2"]);
    assert_rules(&pairs, "1 <= x <= y <= n|a[i] <= 90");
    let late = "Se citește un număr n reprezentând câte lăzi sunt și k, masa lor.";
    assert_rules(&described(late, "k ≤ n", &["9 8"]), "k <= n");
}

#[test]
fn worded_bounds_survive_a_slip_of_one_letter() {
    let text = "Pe prima linie se află un text.";
    for bound in
        ["lunigmea textului este cel mult 90", "numărul de caractere dintr-un text nu depășește 90"]
    {
        assert_rules(&described(text, bound, &["ab"]), "len(s) <= 90");
    }
    assert_rules(&described(LIST, "masa maximă a unei lăzi este 90", &["2\n3 8"]), "a[i] <= 90");
    let grid = "Pe prima linie este n, iar pe următoarele n linii câte n caractere.";
    let digits = described(grid, "valorile din matrice sunt 0 sau 1", &["2\n01\n11"]);
    assert_rules(&digits, "len(s) == n|s in \"01\"");
}

#[test]
fn a_bound_holds_for_every_element_where_a_value_is_called_i() {
    let input = "Pe prima linie sunt n și i, iar pe a doua linie n numere.";
    assert_rules(
        &described(input, "elementele șirului sunt cel mult 90", &["2 1\n5 6"]),
        "a[ii] <= 90",
    );
    let announced =
        "Pe prima linie sunt n și i, iar pe a doua linie n numere cuprinse între 1 și 9.";
    assert_rules(&described(announced, "", &["2 1\n5 6"]), "1 <= a[ii] <= 9");
}

#[test]
fn pasted_neighbours_are_compared_with_each_other() {
    let input = "Se citește n, apoi n numere v1, v2, ..., vn.";
    assert_rules(&described(input, "vi < vi+1", &["2\n3 8"]), "v[i] < v[i+1]");
}

#[test]
fn a_restriction_keeps_its_reach_whatever_follows_it() {
    let pairs = "Se citește n, apoi n perechi de puncte x y, reprezentând coordonatele punctelor.";
    for (restriction, rules) in [
        ("1 ≤ x, y ≤ 90, numere naturale", "1 <= x, y <= 90"),
        ("1 ≤ x < y ≤ 90, numere naturale, oricare i din {1, ..., n}", "1 <= x < y <= 90"),
        ("coordonatele sunt din intervalul [-9, 9]", "-9 <= x, y <= 9"),
        ("1 ≤ x, y ≤ 90|pentru 35p avem x ≤ 20", "1 <= x, y <= 90"),
    ] {
        assert_rules(&described(pairs, restriction, &["1\n1 2"]), rules);
    }
}

#[test]
fn a_type_that_adds_nothing_to_the_bounds_is_a_promise_about_results() {
    let fits = "valorile se încadrează în tipul int";
    let input = "Se citesc numerele a și b.";
    assert_doubts(&described(input, &format!("1 ≤ a, b ≤ 90000|{fits}"), &["3 4"]), fits);
    assert_rules(&described(input, fits, &["3 4"]), "-2^31 <= a, b < 2^31");
}

#[test]
fn letters_of_a_kind_are_counted() {
    let text = "Se citește un cuvânt s.";
    let description =
        described(text, "s conține cel puțin o vocală și cel puțin o cifră", &["ba7"]);
    assert_rules(&description, r#"count(s[i] in "aeiou") >= 1|count(s[i] in "0-9") >= 1"#);

    let grid = "Pe prima linie este n. Pe următoarele n linii sunt câte n caractere.";
    let description = described(grid, "Există o singură celulă marcată cu S", &["2\nS.\n.."]);
    assert_rules(&description, r#"len(s) == n|count(s[i][j] in "S") == 1"#);
}

#[test]
fn a_restriction_may_call_a_value_otherwise() {
    let grid = "Pe prima linie sunt L și C. Pe următoarele L linii sunt câte C numere.";
    assert_rules(&described(grid, "2 ≤ n, m ≤ 9", &["2 2\n1 2\n3 4"]), "2 <= L, C <= 9");
    let list = "Se citește n, apoi n numere t[1], t[2], ..., t[n].";
    assert_rules(&described(list, "1 ≤ v[i] ≤ 9", &["2\n3 8"]), "1 <= t[i] <= 9");
    assert_rules(&described(list, "tn < 9", &["2\n3 8"]), "t[n] < 9");
    let pairs = prose("Ana are n perechi (t, c).", "Se citește n, apoi n perechi.", "5 ≤ c ≤ 9");
    assert_rules(&describe(&pairs, &["1\n2 6"]), "5 <= y <= 9");
}

#[test]
fn a_rule_of_the_game_is_no_promise_unless_it_bounds_something() {
    assert_rules(&described(LIST, "Numerele din oricare sac nu pot fi mutate", &["1\n3"]), "");
    let bounded = "După fiecare mutare rămân cel mult 5 numere";
    assert_doubts(&described(LIST, bounded, &["1\n3"]), bounded);
    for apart in
        ["Oricare două lăzi nu se pot suprapune", "Două lăzi nu pot fi puse în același loc"]
    {
        assert_doubts(&described(LIST, apart, &["1\n3"]), apart);
    }
    let answer = "Se garantează că răspunsul cerut este mai mic decât 900";
    assert_doubts(&described(LIST, answer, &["1\n3"]), answer);
}

#[test]
fn a_symmetric_matrix_is_said_to_be_so() {
    let matrix = "Pe prima linie este n. Pe următoarele n linii sunt câte n numere.";
    assert_rules(
        &described(matrix, "matricea este simetrică", &["2\n0 1\n1 0"]),
        "a[i][j] == a[j][i]",
    );
}

#[test]
fn no_part_of_a_formula_is_dropped() {
    for (restriction, rules) in [
        ("c ≤ m - 2, pentru fiecare dintre cele m ture", "c <= m - 2"),
        ("1 ≤ k ≤ m ≤ 90", "m <= 90"),
        ("m este de tip int, pozitiv", "-2^31 <= m < 2^31|0 <= m"),
        ("1 ≤ st ≤ dr ≤ m", ""),
    ] {
        assert_rules(&described(TWO, restriction, &["1 7"]), rules);
    }
    for restriction in ["c ≤ m - 2, dacă plouă", "1 ≤ i ≤ j ≤ 50000", "1 ≤ st ≤ m"] {
        let description = described(TWO, restriction, &["1 7"]);
        assert_doubts(&description, restriction);
        assert_eq!(bare(&description), "c m|where");
    }
    assert_doubts(&described(TWO, "c, m ≤ 9|c < lungimea codul(m)", &["1 7"]), "codul(m)");
}

#[test]
fn a_value_with_no_name_is_not_taken_for_its_capital() {
    let input =
        "Se citesc n și X. Pe următoarele n linii se află câte un număr cuprins între 1 și n.";
    assert_rules(&described(input, "", &["2 9\n1\n2"]), "1 <= y <= n");
}

#[test]
fn a_least_size_comes_down_to_a_smaller_example() {
    assert_rules(
        &described(TWO, "20 ≤ c ≤ 90|1 ≤ m ≤ 9", &["16 3", "12 4"]),
        "12 <= c|c <= 90|1 <= m <= 9",
    );
    assert_doubts(&described(TWO, "1 ≤ c ≤ 9|1 ≤ m ≤ 9", &["16 3"]), "1 ≤ c ≤ 9");
}

#[test]
fn a_value_may_be_named_by_its_place() {
    assert_rules(&described(TWO, "al doilea număr citit este par", &["1 4"]), "m % 2 == 0");
    let second = "a doua valoare este mai mică decât 9";
    assert_rules(&described(TWO, second, &["1 4"]), "m < 9");
    assert_doubts(&described(LIST, second, &["2\n1 4"]), second);
}

#[test]
fn the_value_after_respectiv_is_the_last() {
    let input = "Se citesc n și k. Pe următoarele n linii sunt câte două numere x și y, \
                 reprezentând codul, respectiv masa fiecărei lăzi, cântărită dimineața.";
    let description = described(input, "Nicio ladă nu are masa egală cu k", &["1 4\n4 5"]);
    assert_rules(&description, "y != k");
}

#[test]
fn a_cell_of_unspaced_digits_has_its_value() {
    let input =
        "Se citesc n și m, apoi pe următoarele n linii câte m cifre, neseparate prin spații.";
    let description = described(input, "Pe poziția (1, 1) se află valoarea 0", &["2 3\n010\n110"]);
    assert!(bare(&description).contains("s[1][1] == \"0\""), "{description:?}");
}

#[test]
fn a_denial_is_said_of_each_element_or_of_one() {
    for (sentence, rules) in [
        ("nu există în șir elemente mai mari decât 90", "a[i] <= 90"),
        ("nu toate elementele sunt pare", "count(not a[i] % 2 == 0) >= 1"),
        ("a[i] ≠ a[j] pentru i ≠ j", "distinct(a)"),
        ("a[i] ≤ i", "a[i] <= i"),
    ] {
        assert_rules(&described(LIST, sentence, &["2\n1 2"]), rules);
    }
}

#[test]
fn a_bound_that_holds_in_one_case_is_listed() {
    let sentence = "Dacă n > 50, atunci elementele sunt mai mici decât 90";
    assert_doubts(&described(LIST, sentence, &["2\n1 2"]), sentence);
}
