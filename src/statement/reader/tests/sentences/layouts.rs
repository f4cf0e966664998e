//! What the input section says.

use super::*;

#[test]
fn the_usual_layouts_are_read_from_the_words() {
    for (input, example, layout) in [
        ("Se citesc numerele a și b.", "3 4", "a b"),
        (
            "Prima linie conține n, iar a doua linie n înălțimi h[1], h[2], ..., h[n].",
            "2\n5 6",
            "n|h[n]",
        ),
        (
            "Pe prima linie sunt n și m. Urmează m linii cu câte două numere x y.",
            "3 1\n1 2",
            "n m|repeat m {|x y|}",
        ),
        (
            "Pe prima linie sunt n și m, iar pe următoarele n linii câte m numere.",
            "1 2\n7 8",
            "n m|repeat n {|a[m]|}",
        ),
        (
            "Pe prima linie sunt n și m, iar pe următoarele n linii câte m caractere.",
            "1 2\n.#",
            "n m|repeat n {|s: word|}",
        ),
        ("Se citesc numere întregi. Șirul se termină cu 0.", "4 5 0", "a[] until 0"),
        (
            "Pe prima linie se află T, numărul de teste. Pe prima linie a fiecărui test se află n, iar pe următoarea linie n numere.",
            "2\n1\n9\n2\n4 4",
            "T|repeat T {|n|a[n]|}",
        ),
    ] {
        let description = described(input, "", &[example]);
        assert_eq!(bare(&description).split("|where").next(), Some(layout), "{input}");
        assert!(description.is_complete, "{input}: {:?}", description.not_understood);
    }
}

#[test]
fn the_input_section_has_rules_too() {
    let read = |input| described(input, "", &["48"]);
    assert_rules(&read("Se citește n, reprezentând un număr par."), "n % 2 == 0");
    assert_rules(&read("Se citește n, unde n este un număr par."), "n % 2 == 0");
    assert_rules(&read("Se citește n, reprezentând numărul de case pare."), "");
    assert_doubts(&read("Se citește un număr perfect n."), "perfect");
    let later = described(&format!("{LIST} Toate valorile din șir sunt impare."), "", &["2\n3 5"]);
    assert_rules(&later, "a[i] % 2 == 1");
    let grid = "Pe prima linie este n, iar pe următoarele n linii câte n caractere, care pot fi: * pentru zid sau + pentru drum.";
    assert_rules(&described(grid, "", &["2\n*+\n++"]), "len(s) == n|s in \"*+\"");
}

#[test]
fn an_unknown_count_is_not_taken_for_the_values() {
    let description = described(LIST, "1 ≤ T ≤ 10", &["2\n3 8"]);
    assert_doubts(&description, "1 ≤ T ≤ 10");
    assert_eq!(bare(&description), "n|a[n]|where");
}

#[test]
fn a_rooted_tree_is_said() {
    let parents = "Pe prima linie este n, iar pe a doua linie vectorul de tați.";
    assert_rules(&described(parents, "", &["3\n0 1 1"]), "parents(a)");
    let edges = "Pe prima linie este n. Urmează n - 1 linii cu câte două numere x y, unde x este tatăl lui y.";
    assert_rules(&described(edges, "", &["3\n1 2\n1 3"]), "tree(n, x, y)|distinct(y)");
}

#[test]
fn a_named_string_is_one_text() {
    let description = described("Pe prima linie se află șirul s.", "", &["abba"]);
    assert_eq!(bare(&description), "s: line|where");
    assert!(description.is_complete);
}

#[test]
fn a_row_can_carry_its_own_count() {
    let input =
        "Pe prima linie este n. Pe următoarele n linii se află un număr k, urmat de k numere.";
    assert_eq!(bare(&described(input, "", &["2\n1 5\n2 6 7"])), "n|repeat n {|k a[k]|}|where");
}

#[test]
fn counts_and_names_are_found_in_looser_words() {
    for (input, example, layout) in [
        ("Se citesc n și m, apoi cele n m valori.", "1 2\n7 8", "n m|a[n * m]"),
        (
            "Fișierul are n + 1 linii. Pe prima linie este n, iar pe următoarele n linii câte un număr.",
            "1\n7",
            "n|repeat n {|x|}",
        ),
        (
            "Pe prima linie este n, pe a doua linie n numere, pe a treia linie k, iar pe a patra linie elementele.",
            "1\n5\n1\n7",
            "n|a[n]|k|b[k]",
        ),
        ("Se citește n, ia r apoi n numere.", "2\n7 8", "n|a[n]"),
        ("Se citește n, apoi cele n elemente ale lui v.", "2\n7 8", "n|v[n]"),
        ("Se citesc două cuvinte, s și t.", "ab\ncd", "s: word|t: word"),
        ("Pe prima linie este un șir format doar din litere mici.", "abc", "s: line"),
        (
            "Pe prima linie este n. Pe următoarele n linii este câte o pereche de numere, urmată de un număr.",
            "2\n1 2 3\n4 5 6",
            "n|repeat n {|x y z|}",
        ),
        (
            "Pe prima linie sunt n și m. Liniile 2 .. n + 1 au câte un număr. Liniile n + 2 .. n + m + 1 au câte două numere.",
            "1 2\n7\n1 2\n3 4",
            "n m|repeat n {|x|}|repeat m {|y z|}",
        ),
        (
            "Pe prima linie este n. Pe următoarele n linii sunt numerele k d1 d2 ... dk.",
            "2\n1 5\n3 4 5 6",
            "n|repeat n {|k d[k]|}",
        ),
        (
            "Pe prima linie este c. Dacă c = 1, pe a doua linie este n. Dacă c = 2, pe a doua linie sunt n și k. \
             Pe următoarea linie sunt n numere.",
            "1\n3\n7 8 9",
            "c|if c == 1 {|n|}|else if c == 2 {|n k|}|a[n]",
        ),
        ("Se citesc n și n numere.", "2 7 8", "n a[n]"),
        ("Fișierul are cel mult 10^4 numere.", "5 7 8", "a[]"),
        ("Se citesc greutățile celor 3 lăzi.", "5 7 8", "x y z"),
        (
            "Fișierul are două linii. Pe prima linie este n, iar pe a doua linie n numere.",
            "1\n7",
            "n|a[n]",
        ),
        (
            "Pe prima linie este n. Pe linia a doua și a treia se află câte n numere.",
            "1\n7\n8",
            "n|repeat 2 {|a[n]|}",
        ),
        (
            "Pe prima linie este n, iar pe a doua linie n numere, fiecare notat cu H.",
            "1\n7",
            "n|H[n]",
        ),
        ("Pe prima linie este n, iar pe a doua linie permutarea.", "2\n2 1", "n|a[n]"),
        ("Se citește n, apoi n șiruri de caractere.", "2 ab cd", "n|repeat n {|s: word|}"),
    ] {
        let description = described(input, "", &[example]);
        assert_eq!(bare(&description).split("|where").next(), Some(layout), "{input}");
        assert!(description.is_complete, "{input}: {:?}", description.not_understood);
    }
}

#[test]
fn operations_are_read_as_the_story_spells_them() {
    let story = "Ana are două feluri de operații:|1 p v – pune v mere în lada p|2 p – golește lada p|3 – numără merele";
    let input = "Pe prima linie este q, iar pe următoarele q linii operațiile.";
    let restrictions = "1 ≤ p, v ≤ 9|Există cel puțin o comandă de tip 2";
    let description = describe(&prose(story, input, restrictions), &["2\n1 4 5\n2 4"]);
    assert!(bare(&description).contains("|x if x == 1 { p v } else if x == 2 { p }|"));
    assert_rules(&description, "x in {1, 2, 3}|1 <= p, v <= 9|count(x == 2) >= 1");
}

#[test]
fn left_and_right_children_make_a_tree_if_the_examples_agree() {
    let nodes = "Se citește n, apoi n perechi st dr, reprezentând fiul stâng și fiul drept.";
    assert_rules(&told("", nodes, "2\n2 0\n0 0"), "children(st, dr)");
    assert_doubts(&told("", nodes, "2\n2 -1\n-1 -1"), "fiul stâng");
}

#[test]
fn things_on_as_many_lines_are_rows_and_never_a_square() {
    let boats = "Pe prima linie este m. Pe următoarele m linii sunt descrise cele m bărci.";
    let told_later = format!("{boats} Pentru o barcă se află două numere a b.");
    let description = described(&told_later, "", &["2\n1 2\n3 4"]);
    assert!(bare(&description).starts_with("m|repeat m {|a b|}") && description.is_complete);
    assert!(!described(boats, "", &["2\n1 2\n3 4"]).is_complete);
}

#[test]
fn a_case_may_have_several_values() {
    for case in ["Doar pentru cerințele 2 și 3", "Dacă c = 2 sau c = 3", "Pentru c ∈ {2, 3}"] {
        let input =
            format!("Pe prima linie este cerința c. {case}, pe a doua linie este numărul n.");
        let description = described(&input, "", &["1", "3\n7"]);
        assert!(bare(&description).starts_with("c|if c in {2, 3} {|n|}"), "{description:?}");
    }
    let both = "Pe prima linie este cerința c. Dacă c = 2 sau c = 3, pe a doua linie este numărul n. \
                Dacă c = 3, pe ultima linie este numărul k.";
    let description = described(both, "", &["2\n5", "3\n7\n8"]);
    assert!(
        bare(&description).starts_with("c|if c in {2, 3} {|n|}|if c == 3 {|k|}"),
        "{description:?}"
    );
}

#[test]
fn names_that_look_like_words_or_like_one_another_are_kept() {
    let cell = "Pe prima linie sunt n și m. Pe a doua linie sunt numerele Si - linia startului, Sj - coloana startului.";
    let description = told("Harta are n linii și m coloane.", cell, "3 4\n2 4");
    assert!(bare(&description).starts_with("n m|Si Sj"), "{description:?}");
    assert!(description.presumed.iter().any(|line| line == "1 <= Sj <= m"), "{description:?}");

    let widths =
        "Pe prima linie sunt n și L. Pe următoarele n linii sunt câte două numere P[i] și L[i].";
    assert_rules(&described(widths, "1 ≤ L[i] ≤ 9", &["1 50\n2 3"]), "1 <= Li <= 9");
}

#[test]
fn blocks_repeat_though_nobody_calls_them_tests() {
    let input = "Pe prima linie este numărul t. Fiecare cutie este descrisă pe două linii: \
                 pe prima linie se află numărul n. Pe a doua linie se află n numere.";
    assert_sure_layout(input, "2\n2\n7 8\n1\n9", "t|repeat t {|n|a[n]|}");
}

#[test]
fn the_count_of_tests_may_be_fixed() {
    let input = "Fișierul conține două teste. Pe prima linie este numărul n. Pe linia următoare sunt n numere.";
    assert_sure_layout(input, "2\n7 8\n1\n9", "repeat 2 {|n|a[n]|}");
}

#[test]
fn an_end_mark_may_have_the_last_line() {
    let input = "Fișierul conține mai multe numere. Ultima linie are valoarea 0, semn că lista s-a terminat.";
    assert_sure_layout(input, "2\n7\n8\n9\n0", "a[] until 0");
    let bound = "Numerele (exceptând ultimul) sunt din intervalul [2, 90]";
    assert_rules(&described(input, bound, &["2\n7\n0"]), "2 <= a[i] <= 90");
}

#[test]
fn rows_may_be_written_out() {
    let input = "Se citește n, iar pe următoarele n linii câte două numere u[1] v[1], u[2] v[2], ..., u[n] v[n].";
    assert_sure_layout(input, "2\n7 8\n1 9", "n|repeat n {|u v|}");
}

#[test]
fn a_square_example_keeps_the_rows_before_the_columns() {
    let input = "Pe prima linie sunt p și q. Pe următoarele p linii e desenată harta.";
    assert_sure_layout(input, "2 2\n7 8\n1 9", "p q|repeat p {|a[q]|}");
    let guessed = described("Pe prima linie sunt p și q.", "", &["3 3\n7 8 1\n1 9 1\n1 1 1"]);
    assert!(bare(&guessed).starts_with("p q|repeat p {|a[q]|}"), "{guessed:?}");
}

#[test]
fn values_may_be_told_by_their_nouns_alone() {
    for (input, example, layout) in [
        ("Se citesc ziua, luna și anul.", "3 4 2005", "x y z"),
        ("Se citesc coordonatele a două puncte.", "3 4 5 6", "x y z t"),
        ("Prima linie conține lungimea șirului. A doua linie conține șirul.", "3\n1 2 3", "x|a[x]"),
        (
            "Pe prima linie se află n. Pe linia i+1 se află masa și prețul lăzii i.",
            "1\n4 5",
            "n|repeat n {|x y|}",
        ),
        (
            "Pe prima linie se află numărul de linii și numărul de coloane. Pe următoarele linii este matricea.",
            "2 3\n1 2 3\n4 5 6",
            "x y|repeat x {|a[y]|}",
        ),
        (
            "Se citește numărul t. Pentru fiecare șir se citește lungimea lui, apoi elementele sale.",
            "2\n2\n5 6\n1\n7",
            "t|repeat t {|x a[x]|}",
        ),
        (
            "Pe prima linie sunt n și m. Pe următoarele două linii se află cele două șiruri.",
            "2 3\n1 2\n4 5 6",
            "n m|a[n]|b[m]",
        ),
        ("Se citesc n și m, apoi m arce x y.", "2 2\n1 2\n2 1", "n m|repeat m {|x y|}"),
    ] {
        assert_sure_layout(input, example, layout);
    }
}

#[test]
fn otherwise_is_the_other_task() {
    let input = "Pe prima linie este p. Dacă p este 1, pe a doua linie se află n; altfel pe a doua linie se află n și k.";
    assert_sure_layout(input, "1\n5", "p|if p == 1 {|n|}|else if p == 2 {|n k|}");
    assert_eq!(described(input, "", &["1\n5"]).presumed[0], "p in {1, 2}");
}

#[test]
fn a_clock_time_has_a_syntax() {
    assert_doubts(&described("Se citește o oră în formatul hh:mm.", "", &["12:30"]), "hh");
}
