//! The many ways of saying which line a value is on.

use super::*;

#[test]
fn things_that_come_one_to_a_line_are_rows() {
    for rows in [
        "Urmează q întrebări, câte una pe linie, fiecare de forma st dr.",
        "Urmează cele q întrebări, fiecare pe câte o linie, sub forma st dr.",
        "Urmează q linii, fiecare descriind o întrebare prin capătul st și capătul dr.",
    ] {
        assert_sure_layout(
            &format!("Pe prima linie este q. {rows}"),
            "2\n2 5\n1 1",
            "q|repeat q {|st dr|}",
        );
    }
}

#[test]
fn lines_that_are_announced_and_then_described_are_read_once() {
    assert_sure_layout(
        "Pe prima linie este k. Următoarele două linii conțin câte două numere: pe a doua linie a și b, iar pe a treia c și d.",
        "1\n3 4\n5 6",
        "k|a b|c d",
    );
    assert_sure_layout(
        "Fișierul are două linii: prima conține un cuvânt, iar cea de-a doua un text.",
        "mar\nun mar rosu",
        "s: word|t: line",
    );
}

#[test]
fn values_may_come_before_their_place() {
    assert_sure_layout(
        "Prima linie conține c și n. Cele n greutăți sunt scrise pe a doua linie.",
        "1 3\n4 4 9",
        "c n|a[n]",
    );
}

#[test]
fn the_last_line_but_one_is_a_line() {
    assert_sure_layout(
        "Prima linie conține n. Penultima linie conține numărul k, iar ultima linie conține k numere.",
        "7\n2\n5 6",
        "n|k|a[k]",
    );
}

#[test]
fn a_block_may_be_listed_line_by_line() {
    assert_sure_layout(
        "Prima linie conține T. Pentru fiecare graf urmează:|o linie cu N și M;|M linii cu câte două numere x y.",
        "2\n2 1\n1 2\n3 2\n1 2\n2 3",
        "T|repeat T {|N M|repeat M {|x y|}|}",
    );
}

#[test]
fn a_case_may_follow_the_description_of_its_values() {
    assert_sure_layout(
        "Prima linie conține cerința P. Pe a doua linie se află numărul N (lungimea), dacă P = 1, sau numerele N M, separate prin spațiu, dacă P = 2.",
        "1\n20",
        "P|if P == 1 {|N|}|else if P == 2 {|N M|}",
    );
}

#[test]
fn the_same_rows_may_hold_other_values_in_another_task() {
    for rows in [
        "Următoarele Q linii conțin câte două numere a b, capetele, dacă C = 1, respectiv câte un număr p, dacă C = 2.",
        "Urmează Q linii. Pentru cerința 1, fiecare dintre ele conține două numere a b. Pentru cerința 2, fiecare dintre ele conține un număr p.",
    ] {
        assert_sure_layout(
            &format!("Prima linie conține cerința C și numărul Q. {rows}"),
            "1 2\n1 4\n2 2",
            "C Q|if C == 1 {|repeat Q {|a b|}|}|else if C == 2 {|repeat Q {|p|}|}",
        );
    }
}

#[test]
fn a_line_may_go_by_its_ordinal_alone() {
    for input in [
        "Prima linie conține k, a doua pe n, iar a treia cele n numere.",
        "Pe prima linie e k. Pe a doua e n, iar pe ultima cele n numere.",
    ] {
        assert_sure_layout(input, "5\n2\n3 4", "k|n|a[n]");
    }
}

#[test]
fn the_third_of_a_line_s_numbers_is_no_third_line() {
    let input = "Prima linie conține trei numere m, n și p, primele două fiind laturile, iar al treilea numărul ofertelor.";
    assert_sure_layout(input, "4 4 2", "m n p");
}

#[test]
fn things_are_spelt_out_after_they_are_counted() {
    for rows in [
        "cele m arce. Fiecare arc este dat prin două numere x și y",
        "cele m arce, sub forma x y",
        "pentru fiecare dintre cele m arce, câte două numere x și y",
        "m query-uri de forma x y",
    ] {
        assert_sure_layout(
            &format!("Se citesc n și m, apoi {rows}."),
            "3 2\n1 2\n2 3",
            "n m|repeat m {|x y|}",
        );
    }
}

#[test]
fn values_are_real_if_a_gloss_says_so() {
    for gloss in [" (numere reale)", ", două numere reale"] {
        let input =
            format!("Pe prima linie este n. Urmează n linii cu coordonatele x și y{gloss}.");
        assert_sure_layout(&input, "1\n0 4", "n|repeat n {|x: real y: real|}");
    }
}

#[test]
fn two_meanings_of_the_same_values_are_no_two_layouts() {
    let input = "Pe prima linie sunt c și n. Pe a doua linie sunt n numere: punctajele, dacă c = 1, respectiv timpii, dacă c = 2.";
    assert_sure_layout(input, "1 2\n4 3", "c n|a[n]");
}

#[test]
fn words_that_pick_values_start_no_line() {
    for input in [
        "Se citesc numerele x și y. Fiecare dintre ele are cel mult 9 cifre.",
        "Pe prima linie se află două valori, prima x, a doua y.",
    ] {
        assert_sure_layout(input, "7 3", "x y");
    }
}

#[test]
fn things_that_are_named_before_their_rows_are_no_list() {
    let input =
        "Pe prima linie este n. Cele n intervale se găsesc pe următoarele n linii, sub forma x y.";
    assert_sure_layout(input, "2\n1 2\n2 3", "n|repeat n {|x y|}");
}
