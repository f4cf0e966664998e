//! Input sections that leave much to their nouns, and to the examples' lines.

use super::*;

#[test]
#[rustfmt::skip]
fn nouns_give_the_layout() {
    for (input, example, layout) in [
        ("Se citește n, elementele șirului, apoi x și y.", "3\n5 6 7\n2 3", "n|a[n]|x y"),
        ("Se citesc n m k, apoi matricea.", "1 2 2\n5 6", "n m k|repeat n {|a[m]|}"),
        ("Pe prima linie este N, urmat de o matrice N x N.", "2\n1 0\n0 1", "N|repeat N {|a[N]|}"),
        ("Pe prima linie este numărul de linii și de coloane, apoi matricea.", "1 2\n5 6", "x y|repeat x {|a[y]|}"),
        ("Se citesc n și r, apoi n-1 muchii.", "3 2\n1 2\n2 3", "n r|repeat n - 1 {|x y|}"),
        ("Se citește n, apoi pentru fiecare din cele n zile ora și durata.", "2\n1 5\n2 7", "n|repeat n {|x y|}"),
        ("Se citește n, apoi n propoziții.", "2\nana are\nion are", "n|repeat n {|s: line|}"),
        ("Se citește n, apoi doi vectori cu câte n elemente.", "1\n5\n6", "n|repeat 2 {|a[n]|}"),
        ("Se citesc trei perechi de numere.", "1 2\n3 5\n7 1", "repeat 3 {|x y|}"),
        ("Se citesc 3 linii cu câte 3 caractere.", "X0X\n0X0\n00X", "repeat 3 {|s: word|}"),
        ("Programul citește coordonatele centrului și raza, apoi coordonatele punctului.", "1 2 3\n4 5", "x y z|t u"),
        ("Pe prima linie este N. Următoarele N linii conțin un cuvânt și frecvența lui.", "1\nana 3", "N|repeat N {|s: word x|}"),
        ("Se citesc două cuvinte și un număr k.", "ana are 2", "s: word t: word k"),
        ("Pe prima linie este T. Fiecare test ocupă o linie și are numerele a și b.", "1\n4 5", "T|repeat T {|a b|}"),
        ("Se citesc n, șirul, q, apoi q perechi.", "3\n5 6 7\n1\n2 3", "n|a[n]|q|repeat q {|x y|}"),
        ("Se citește n, apoi n linii cu ziua venirii și ziua plecării.", "1\n2 9", "n|repeat n {|x y|}"),
        ("Se citește N, apoi un șir binar de lungime N.", "4\n0110", "N|s: word"),
        ("Se citește un șir de caractere, apoi p.", "abcd\n2", "s: line|p"),
        ("Se citesc numere până la valoarea 0, care nu se ia în seamă.", "3 4 0", "a[] until 0"),
        ("Se citește k. Din fișier se citesc numere până la sfârșitul fișierului.", "2\n1 2 3", "k|a[]"),
        ("Se citește n, apoi n șiruri: pentru fiecare, mai întâi numărul de valori, apoi valorile.", "2\n1 9\n2 4 5", "n|repeat n {|k1 a[k1]|}"),
    ] {
        assert_sure_layout(input, example, layout);
    }
}

#[test]
fn a_square_example_is_a_matrix_only_if_the_words_have_one() {
    let guessed = |story| bare(&told(story, "Datele sunt ca în exemplu.", "2\n1 5\n3 4"));
    assert!(guessed("Avem intervale.").starts_with("x|repeat x {|y z|}"));
    assert!(guessed("Avem o matrice.").starts_with("x|repeat x {|a[x]|}"));
}

#[test]
#[rustfmt::skip]
fn lines_break_where_the_example_has_them() {
    for (input, example, layout) in [
        ("Se citesc n și cele n elemente.", "2\n5 6", "n|a[n]"),
        ("Se citește c, apoi n, apoi n numere.", "1 2\n5 6", "c n|a[n]"),
        ("Se citesc a, b și k.", "4\n5\n6", "a|b|k"),
        (LIST, "2\n5\n6", "n|repeat n {|a|}"),
        ("Se citesc n și m, apoi n*m numere.", "2 3\n1 2 3\n4 5 6", "n m|repeat n {|a[m]|}"),
        (LIST, "3\n5 6\n7", "n|a[n]"),
    ] {
        assert_sure_layout(input, example, layout);
    }
}

#[test]
fn only_a_paste_may_have_lost_its_line_breaks() {
    let layout = |is_pasted| {
        let prose = Prose { is_pasted, ..prose("", "Se citește c, apoi n.", "") };
        bare(&describe(&prose, &["1 5"]))
    };
    assert_eq!([layout(true), layout(false)], ["c|n|where", "c n|where"]);
}

#[test]
fn a_count_may_be_spelt_like_a_word() {
    for name in ["nr", "Nr", "e"] {
        let input = format!("Se citește numărul {name}, apoi cele {name} numere.");
        let description = described(&input, &format!("1 ≤ {name} ≤ 90"), &["2\n3 8"]);
        assert_eq!(bare(&description), format!("{name}|a[{name}]|where|1 <= {name} <= 90"));
    }
}

#[test]
fn a_trait_that_two_things_have_goes_by_its_owner() {
    let input = "Pe prima linie sunt n și q. Pe următoarele n linii sunt câte două numere, lățimea și înălțimea unei cutii. \
        Pe ultima linie sunt q numere, reprezentând înălțimile rafturilor.";
    let restrictions = "înălțimea unei cutii ≤ 500|înălțimea unui raft ≤ 2000";
    assert_rules(
        &described(input, restrictions, &["2 3\n3 4\n5 6\n7 8 9"]),
        "y <= 500|a[i] <= 2000",
    );
}

#[test]
fn a_sum_of_money_is_no_sum_of_the_list() {
    let input = "Se citește n, apoi n numere, sumele depuse de clienți.";
    assert_rules(&described(input, "suma depusă ≤ 900", &["2\n10 20"]), "a[i] <= 900");
    assert_rules(&described(input, "suma acestora ≤ 900", &["2\n10 20"]), "sum(a) <= 900");
}

#[test]
fn the_days_are_counted_by_the_list_that_has_a_value_for_each() {
    let input = "Se citește n, apoi n numere, reprezentând numărul de ouă strânse în fiecare zi.";
    assert_rules(&described(input, "numărul de zile este cel mult 100", &["2\n5 7"]), "n <= 100");
}

#[test]
fn a_text_of_commands_is_as_long_as_their_number() {
    let input = "Se citește un șir de caractere, reprezentând comenzile.";
    assert_rules(
        &described(input, "numărul de comenzi nu depășește 900", &["NNESV"]),
        "len(s) <= 900",
    );
}
