//! Things that take a line or several each, and values that are there in one case only.

use super::*;

#[test]
#[rustfmt::skip]
fn each_thing_may_take_several_lines() {
    let lists = "n|repeat n {|k|a[k]|}";
    for input in [
        "Pentru fiecare cutie urmează două linii: prima conține numărul k, iar a doua cele k greutăți.",
        "Urmează n grupuri de câte două linii, prima cu numărul k de flori, a doua cu tipurile lor.",
        "Următoarele 2*n linii descriu traseele. Pentru fiecare traseu, prima linie conține numărul k, iar a doua k numere.",
    ] {
        assert_sure_layout(&format!("Pe prima linie este n. {input}"), "2\n3\n1 2 3\n1\n5", lists);
    }
    let pupils = "Pe prima linie este n. Următoarele 2n linii descriu elevii, câte două linii pentru fiecare: pe prima numele, iar pe a doua nota.";
    assert_sure_layout(pupils, "2\nAna\n9\nDan\n7", "n|repeat n {|s: word|x|}");
}

#[test]
#[rustfmt::skip]
fn a_row_may_count_or_end_its_own_values() {
    let read = |input, rows, row| {
        assert_sure_layout(&format!("Pe prima linie este n. {input}"), &format!("2\n{rows}"), &format!("n|repeat n {{|{row}|}}"));
    };
    read("Pe următoarele n linii este un număr k, urmat de k perechi x y.", "2 1 2 3 4\n1 5 6", "k|repeat k {|x y|}");
    read("Linia i + 1 descrie cutia i: numărul de bile, urmat de greutățile lor.", "3 1 2 3\n1 5", "x a[x]");
    read("Pe următoarele n linii se află un șir de numere terminat cu 0.", "2 3 0\n1 0", "a[] until 0");
}

#[test]
fn the_examples_say_how_wide_the_rows_are_if_nothing_else_fits() {
    let input = "Pe prima linie sunt n și m. Următoarele n linii descriu rafturile.";
    assert_sure_layout(input, "2 9\n4 5 6\n7 8 9", "n m|repeat n {|x y z|}");
    // These rows may as well have m values, or count their own.
    for example in ["2 3\n4 5 6\n7 8 9", "2 9\n2 5 6\n2 8 9"] {
        assert_doubts(&described(input, "", &[example]), "rafturile");
    }
}

#[test]
fn what_fits_any_example_must_have_its_lines() {
    let input = "Pe prima linie este n. Urmează elementele, ca în figură.";
    assert!(!described(input, "", &["9\n1 2\n3 4 5\n6"]).is_complete);
    let input = "Se citește n. Urmează n linii cu câte un cuvânt, apoi numărul k.";
    assert_doubts(&described(input, "", &["3\nL 1\nC 2"]), "cuvânt");
}

#[test]
#[rustfmt::skip]
fn some_values_of_a_line_may_be_for_one_task() {
    let read = |input, example, layout| {
        assert_sure_layout(&format!("Pe prima linie este c. {input}"), example, &format!("c|{layout}"));
    };
    let either = "if c == 1 {|n|}|else if c == 2 {|x k|}";
    read("Pe a doua linie este numărul n, dacă c = 1, sau numerele x și k, dacă c = 2.", "2\n3 2", either);
    read("Pentru c = 1, a doua linie conține numărul n, iar pentru c = 2 numerele x și k.", "1\n3", either);
    read("A doua linie conține n, urmat, numai dacă c = 2, de numărul k. A treia linie conține n numere.", "1\n2\n4 5", "n|if c == 2 {|k|}|a[n]");
    read("Dacă c = 1 se rezolvă cerința 1, iar dacă c = 2 se rezolvă cerința 2. Pe a doua linie este n.", "1\n3", "n");
}

#[test]
#[rustfmt::skip]
fn a_list_may_be_counted_without_a_word() {
    assert_sure_layout("Se citește n, apoi elementele celor două șiruri.", "3\n1 2 3\n4 5 6", "n|a[n]|b[n]");
    assert_sure_layout("Pe prima linie este n. Pe a doua linie sunt distanțele dintre stații.", "4\n2 3 4", "n|a[n - 1]");
    assert_sure_layout("Pe prima linie sunt n și m. Pe linia i + 1 se află prețurile celor m produse.", "2 3\n5 6 7\n8 9 1", "n m|repeat n {|a[m]|}");
    assert_sure_layout("Se citesc n și m. Următoarele n linii conțin câte un număr, iar următoarele m câte două numere.", "2 1\n5\n6\n7 8", "n m|repeat n {|x|}|repeat m {|y z|}");
}

#[test]
#[rustfmt::skip]
fn a_letter_in_a_row_is_no_name() {
    let messages = described("Se citește m, apoi cele m mesaje: un caracter care poate fi 'D' sau 'N' și un număr natural a.", "", &["2\nD 2\nN 3"]);
    assert!(bare(&messages).starts_with(r#"m|repeat m {|s: char a|}|where|s in "DN""#), "{messages:?}");
    let ants = described("Se citește n. Fiecare furnică este descrisă pe o linie prin poziția ei și o literă, S sau D.", "", &["2\n3 S\n7 S"]);
    assert!(bare(&ants).starts_with(r#"n|repeat n {|x s: char|}|where|s in "SD""#), "{ants:?}");
}

#[test]
fn how_many_values_go_on_a_line_is_no_bound_on_them() {
    let input =
        "Se citește n. Următoarele linii conțin cele n elemente, câte cel mult 10 pe o linie.";
    assert_rules(&described(input, "1 ≤ n ≤ 50", &["3\n1 2 3"]), "1 <= n <= 50");
}

#[test]
fn a_limit_on_things_is_on_their_count() {
    let input = "Se citește n. Pe următoarele n linii este numărul de bile, urmat de masele lor.";
    let read = |limit| described(input, limit, &["2\n3 1 2 3\n1 5"]);
    assert_rules(&read("într-o cutie sunt cel mult 50 de bile"), "x <= 50");
    assert_rules(&read("sunt cel mult 50 de bile"), "sum(x) <= 50");
}

#[test]
#[rustfmt::skip]
fn phrases_are_compared_and_added_up() {
    let segments = "Se citește n. Următoarele n linii conțin capetele segmentelor.";
    assert_rules(&described(segments, "capătul stâng este strict mai mic decât capătul drept", &["3\n1 2\n3 7\n1 4"]), "x < y");
    let towers = "Prima linie conține n. Linia a doua conține h1, h2, ..., hn.";
    assert_rules(&described(towers, "h1 + h2 + ... + hn ≤ 5000", &["2\n1 2"]), "sum(h) <= 5000");
    let words = "Se citește n, apoi n linii cu câte un cuvânt.";
    assert_rules(&described(words, "suma lungimilor cuvintelor nu depășește 5000", &["2\nab\nc"]), "sum(len(s)) <= 5000");
    assert_rules(&described(words, "lungimea cuvintelor este cel mult 50", &["2\nab\nc"]), "len(s) <= 50");
}
