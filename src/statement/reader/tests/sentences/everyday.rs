//! Restrictions in everyday words.

use super::*;

#[test]
fn a_range_before_the_layout_holds_for_every_number() {
    let input = "Fișierul conține numere din intervalul [1,500]: pe prima linie n, iar pe a doua linie n numere.";
    assert_rules(&described(input, "", &["2\n3 8"]), "1 <= n, a[i] <= 500");
}

#[test]
#[rustfmt::skip]
fn everyday_restrictions_are_read_whole() {
    let list = |said| described(LIST, said, &["2\n3 8"]);
    assert_rules(&list("1 ≤ x ≤ 50, pentru fiecare x dintre cele n numere"), "1 <= a[i] <= 50");
    assert_presumes(&list("elementele pot fi și negative, dar au cel mult 2 cifre"), &["-99 <= a[i]"], &[]);
    assert_presumes(&list("Se numără și șirul întreg"), &["0 <= a[i]"], &[]);
    assert_rules(&list("La egalitate, se alege elementul mai mic|numerele prime sunt cele cu exact doi divizori"), "");
    let scores = described("Se citește n, apoi n numere, punctajele.", "punctajele sunt cel mult 50", &["2\n3 8"]);
    assert_rules(&scores, "a[i] <= 50");
    let text = |said| described("Se citește un text.", said, &["ana are"]);
    assert_rules(&text("textul are cel mult 20 de cuvinte, fiecare cu cel mult 15 litere"), "words(s) <= 20|longest(s) <= 15");
    assert_rules(&text("textul nu este mai lung de 200 de caractere"), "len(s) <= 200");
    assert_rules(&described("Se citește un caracter.", "caracterul este S sau D", &["S"]), "s in \"SD\"");
    let matrix = described("Se citesc n și m, apoi matricea.", "matricea are cel mult 50 de linii și 20 de coloane", &["1 2\n5 6"]);
    assert_rules(&matrix, "n <= 50|m <= 20");
    let graph = "Pe prima linie este numărul de noduri și numărul de muchii. Pe liniile următoare sunt muchiile.";
    assert_rules(&described(graph, "graful are cel mult 70 de noduri", &["3 1\n1 2"]), "x <= 70");
}

#[test]
#[rustfmt::skip]
fn a_story_may_bound_a_list_or_pick_one_of_its_values() {
    let days = told("Temperaturile au fost între -30 și 40 de grade.", "Se citește n, apoi cele n temperaturi.", "2\n5 -8");
    assert_rules(&days, "-30 <= a[i] <= 40");
    let sought = told("Se dă un șir și un număr x din șir.", "Se citesc n și x, apoi n numere.", "2 7\n5 7");
    assert_rules(&sought, "count(a[i] == x) >= 1");
    assert_doubts(&told("Fiecare număr apare de două ori, cu excepția unuia.", LIST, "3\n4 1 4"), "apare de două ori");
}

#[test]
fn a_bound_on_something_unknown_is_not_dropped() {
    let pairs = |said| described("Pe fiecare linie sunt două numere x y.", said, &["1 2\n2 3"]);
    assert_rules(&pairs("Numărul de perechi este cel mult 400"), "count(x), count(y) <= 400");
    assert_doubts(&pairs("Numărul de relații între elevi este ≤ 400"), "≤ 400");
    assert_doubts(&described(TWO, "1 ≤ c, m 1000", &["1 2"]), "m 1000");
}

#[test]
#[rustfmt::skip]
fn a_second_subject_is_not_swallowed_by_the_first() {
    for said in ["iar valorile sunt cel mult 500", "iar fiecare număr este cel mult 500", "iar valorile cel mult 500"] {
        for size in ["n ≤ 90", "n este cel mult 90"] {
            assert_rules(&described(LIST, &format!("{size}, {said}"), &["2\n3 8"]), "n <= 90|a[i] <= 500");
        }
    }
}

#[test]
#[rustfmt::skip]
fn what_is_said_of_a_few_numbers_is_read_or_listed() {
    let read = |said: &str| described("Se citesc a, b și c.", said, &["3 5 7"]);
    assert_rules(&read("a și b au aceeași paritate"), "(a + b) % 2 == 0");
    assert_rules(&read("fracția a/b este ireductibilă"), "gcd(a, b) == 1");
    assert_rules(&read("a, b, c pot fi laturile unui triunghi"), "a < b + c|b < c + a|c < a + b");
    assert_rules(&read("c este sub o sută de mii"), "c < 10^5");
    assert_rules(&read("c nu poate fi negativ și nici mai mare ca 50"), "c >= 0|c <= 50");
    assert_doubts(&read("a și b au același semn"), "același semn");
    assert_doubts(&read("cele trei numere au aceeași ultimă cifră"), "ultimă cifră");
    let list = |said| described(LIST, said, &["2\n3 8"]);
    assert_rules(&list("cel mai mare element este cel mult 500|min(a[i]) ≥ 2"), "a[i] <= 500|a[i] >= 2");
    assert_doubts(&list("cel mai mic element este cel mult 500"), "cel mai mic");
    assert_rules(&described("Se citește n, apoi n perechi x y.", "punctele sunt sortate după x", &["2\n1 9\n3 8"]), "sorted(x)");
}

#[test]
fn only_the_story_numbers_the_tasks() {
    let input = "Se citește cerința c, apoi n.";
    let listed = "Aflați:|1. suma|2. media|3. maximul";
    assert_presumes(&told(listed, input, "1\n5"), &["1 <= c <= 3"], &[]);
    let restrictions = "Atenție:|1. n ≤ 90|2. n este impar|3. n > 2";
    assert_presumes(&described(input, restrictions, &["1\n5"]), &["1 <= c <= 2"], &[]);
}

#[test]
fn numbers_on_a_screen_may_be_the_input() {
    let said = "Numerele afișate sunt mai mici decât 500";
    let input = "Se citește n, apoi n numere, cele afișate pe ecrane.";
    assert_rules(&described(input, said, &["2\n3 8"]), "a[i] < 500");
    assert_doubts(&described(LIST, said, &["2\n3 8"]), said);
}
