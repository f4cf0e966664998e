//! What a story takes for granted. Each case has a twin that must not get the line.

use super::*;

/// `line` is presumed of `story`, and not of `other`.
#[track_caller]
fn assert_implies([story, other]: [&str; 2], input: &str, example: &str, line: &str) {
    assert_presumes(&told(story, input, example), &[line], &[]);
    assert_presumes(&told(other, input, example), &[], &[line]);
}

const ONE: &str = "Se citește n.";
const WITH_K: &str = "Se citesc n și k.";
const MATRIX: &str = "Se citesc n și m, apoi matricea.";
const EDGES: &str = "Se citesc n și m, apoi m perechi x y.";

#[test]
#[rustfmt::skip]
fn everyday_things_have_their_usual_range() {
    assert_implies(["Un elev are n note.", "Un elev are n cutii."], LIST, "3\n7 8 9", "1 <= a[i] <= 10");
    assert_implies(["Un elev a luat nota n.", "Vom nota cu S suma până la n."], ONE, "5", "1 <= n <= 10");
    assert_implies(["Ana aruncă un zar.", "Ana aruncă o minge."], LIST, "3\n1 6 2", "1 <= a[i] <= 6");
    assert_implies(["Se dă numărul unei luni.", "Se dă numărul unei case."], ONE, "3", "1 <= n <= 12");
    assert_implies(["Se dă o zi a săptămânii.", "Se dă o zi."], ONE, "3", "1 <= n <= 7");
    assert_implies(["Prețul n scade cu k%.", "Prețul n scade cu k."], WITH_K, "900 20", "0 <= k <= 100");
    assert_implies(["Căutați în n cifra k.", "Căutați în n numărul k."], WITH_K, "900 2", "0 <= k <= 9");
    assert_implies(["Sunt h ore și m minute.", "Sunt h mere și m minute."], "Se citesc h și m.", "9 30", "0 <= m <= 59");
    assert_implies(["Aflați ziua următoare.", "Aflați suma."], "Se citesc z l a.", "3 12 2000", "1 <= l <= 12");
    assert_implies(["Bilele sunt albe (0) sau negre (1).", "Bilele sunt albe."], LIST, "3\n1 0 1", "a[i] in {0, 1}");
    assert_presumes(&told("Un elev are n note.", LIST, "2\n7 80"), &[], &["1 <= a[i] <= 10"]);
}

#[test]
#[rustfmt::skip]
fn a_part_is_no_larger_than_the_whole() {
    let list = "Se citesc n și k, apoi n numere.";
    let chosen = |story| describe(&prose(story, list, "1 ≤ n, k ≤ 100"), &["3 2\n5 6 7"]);
    assert_presumes(&chosen("Alegeți k dintre ele."), &["1 <= k <= n"], &[]);
    assert_presumes(&chosen("Sunt n elevi. Alegeți k elevi."), &["1 <= k <= n"], &[]);
    assert_presumes(&chosen("Sunt n elevi. Alegeți k mingi."), &[], &["1 <= k <= n"]);
    assert_implies(["Aflați primele k cifre ale lui n.", "Aflați numerele de k cifre."], WITH_K, "4321 2", "1 <= k <= digits(n)");
    assert_implies(["Eliminați k cifre din n.", "Aflați a k-a cifră a lui n."], WITH_K, "4321 2", "1 <= k < digits(n)");
    assert_implies(["Scrieți submulțimile cu k elemente.", "Scrieți șirurile cu k elemente."], WITH_K, "4 2", "1 <= k <= n");
    assert_implies(["Sunt n elevi, dintre care k sunt fete.", "Sunt n elevi și k mingi."], WITH_K, "9 2", "k <= n");
    assert_implies(["Cifrele sunt în baza b.", "Adunați b."], "Se citesc b și n, apoi n cifre.", "3 2\n1 2", "a[i] < b");
    assert_implies(["Sunt m candidați.", "Adunați m."], "Se citesc n și m, apoi n numere.", "4 30\n1 2 9 9", "1 <= a[i] <= m");
}

#[test]
#[rustfmt::skip]
fn a_place_is_on_its_board() {
    let cell = "Se citesc linia și coloana unei piese.";
    assert_implies(["Avem o tablă de șah.", "Avem o tablă de șah infinită."], cell, "3 4", "1 <= x <= 8");
    assert_implies(["Avem o tablă n×m.", "Avem n și m."], "Se citesc n și m, apoi poziția x y.", "5 6\n3 4", "1 <= y <= m");
    let swapped = told("Schimbați liniile p și q.", "Se citesc n m, elementele matricei, apoi p și q.", "2 3\n1 2 3\n4 5 6\n1 2");
    assert_presumes(&swapped, &["1 <= p <= n", "1 <= q <= n"], &["1 <= q <= m"]);
    let with_k = "Se citesc n m k, apoi matricea.";
    assert_implies(["Aflați un pătrat de latură k.", "Ștergeți linia k."], with_k, "2 3 1\n1 2 3\n4 5 6", "1 <= k <= m");
    let maze = "Un labirint se parcurge din colțul stânga-sus până în dreapta-jos.";
    assert_implies([maze, "Avem un labirint."], MATRIX, "3 3\n0 0 1\n1 0 0\n1 1 0", "a[n][m] == 0");
}

#[test]
fn a_rule_on_one_cell_is_no_bound_on_the_others() {
    let description =
        described(MATRIX, "pe poziția (1, 1) se află valoarea 0", &["3 3\n0 0 1\n1 0 0\n1 1 0"]);
    assert_presumes(&description, &["a[i] <= 1", "0 <= a[i]"], &[]);
}

#[test]
#[rustfmt::skip]
fn what_starts_does_so_before_it_ends() {
    let rows = |row: &str, example| told("", &format!("{LIST} Urmează q, apoi q linii cu {row}."), &format!("3\n5 6 7\n1\n{example}"));
    assert_presumes(&rows("câte două numere l r", "1 3"), &["1 <= r <= n", "l <= r"], &[]);
    assert_presumes(&rows("câte două numere x y, prima și ultima zi", "1 3"), &["x <= y"], &[]);
    assert_presumes(&rows("câte două numere x y, până la sfârșitul fișierului", "1 3"), &[], &["x <= y"]);
    let corners = "Se citesc a b c d, colțul stânga-sus și colțul dreapta-jos.";
    assert_presumes(&told("", corners, "1 9 3 4"), &["a < c", "b > d"], &[]);
    let two = "Se citesc a și b.";
    assert_implies(["Adunați numerele de la a la b.", "Adunați a cu b."], two, "5 12", "a <= b");
    assert_implies(["Pleacă la ora a și ajunge la ora b.", "Pleacă de la etajul a spre etajul b."], two, "5 12", "a <= b");
}

#[test]
#[rustfmt::skip]
fn the_task_gets_what_it_needs_to_have_an_answer() {
    assert_implies(["Aflați al n-lea număr prim.", "Aflați dublul lui n."], ONE, "6", "1 <= n");
    assert_implies(["Aflați cel mai mare divizor comun.", "Aflați suma."], TWO, "4 6", "1 <= m");
    assert_implies(["Aflați al doilea cel mai mare număr.", "Aflați suma."], LIST, "3\n4 6 5", "2 <= n");
    assert_implies(["Aflați elementul din mijloc.", "Aflați elementul din mijloc, sau 0 dacă n este par."], LIST, "3\n4 6 5", "n % 2 == 1");
    assert_implies(["Schimbați cele două jumătăți.", "Aflați suma."], LIST, "2\n4 6", "n % 2 == 0");
    assert_implies(["Folosiți căutarea binară.", "Aflați suma."], LIST, "3\n4 6 9", "sorted(a)");
    let example = "3 2\n1 2\n2 3";
    assert_implies(["Se dă un graf. Aflați un arbore parțial.", "Se dă un graf."], EDGES, example, "connected(n, x, y)");
    assert_implies(["Se dă un graf orientat. Sortați-l topologic.", "Se dă un graf orientat."], EDGES, example, "acyclic(x, y)");
    assert_implies(["Sunt n elevi și m relații.", "Sunt n elevi și m mingi."], EDGES, example, "simple(x, y)");
}

#[test]
#[rustfmt::skip]
fn a_list_keeps_the_shape_that_the_story_and_the_examples_agree_on() {
    assert_implies(["Bornele sunt la d1 < d2 < ... < dn.", "Sunt n borne."], LIST, "3\n4 6 9", "increasing(a)");
    assert_implies(["Copiii stau în ordine crescătoare.", "Afișați-le în ordine crescătoare."], LIST, "3\n4 6 9", "sorted(a)");
    let houses = "Se citește n, apoi coordonatele celor n case.";
    assert_implies(["Sunt n case, în poziții diferite.", "Sunt n case."], houses, "3\n5 2 7", "distinct(a)");
    let table = "Se citește n, apoi matricea.";
    let stories = ["Se dau distanțele dintre orașe.", "Se dau distanțele. Este matricea simetrică?"];
    assert_implies(stories, table, "3\n0 2 3\n2 0 6\n3 6 0", "a[i][j] == a[j][i]");
    assert_presumes(&described(LIST, "", &["4\n2 1 4 3"]), &["permutation(a)"], &[]);
    assert_presumes(&described(LIST, "", &["4\n1 2 3 4"]), &[], &["permutation(a)"]);
    assert_presumes(&described(LIST, "1 ≤ a[i] ≤ 100", &["4\n2 1 4 3"]), &[], &["permutation(a)"]);
}

#[test]
fn a_text_keeps_its_full_stop_and_a_pattern_is_not_made_up() {
    let text = |example| told("", "Se citește un șir de caractere.", example);
    assert_presumes(
        &text("ana are mere."),
        &["s[len(s)] == \".\"", "count(s[i] == \".\") == 1"],
        &[],
    );
    assert_presumes(&text("ana. are mere"), &[], &["s[len(s)] == \".\""]);
    assert_doubts(&text("192.168.0.1"), "șir de caractere");
}

#[test]
#[rustfmt::skip]
fn values_with_no_bound_stay_under_the_number_that_the_examples_come_near() {
    let wall = |example| told("", "Se citesc n m k, apoi matricea.", example);
    let colours = wall("2 3 9\n1 8 3\n9 5 5");
    assert_presumes(&colours, &["1 <= a[i] <= k"], &[]);
    assert!(colours.missing_bounds.contains(&"1 <= a[i] <= k".to_owned()));
    assert_presumes(&wall("2 3 90\n1 8 3\n9 5 5"), &[], &["1 <= a[i] <= k"]);
    assert_presumes(&wall("2 3 7\n1 8 3\n9 5 5"), &[], &["1 <= a[i] <= k"]);
    assert_presumes(&told("", "Se citește q, apoi q perechi x y.", "3\n1 2\n3 1\n2 2"), &[], &["1 <= x <= q"]);
}

#[test]
#[rustfmt::skip]
fn two_ends_come_in_order_whatever_they_are_called() {
    for meaning in ["primul, respectiv ultimul pom", "numărul minim și numărul maxim de mere", "momentul intrării și cel al ieșirii"] {
        assert_presumes(&told("", &format!("Se citesc a și b, reprezentând {meaning}."), "2 8"), &["a <= b"], &[]);
    }
    for story in ["Ana alege un număr din intervalul [c...m].", "Fie mulțimea {c, c + 1, ..., m - 1, m}.", "Numerele c și m sunt capetele unui interval."] {
        assert_presumes(&told(story, TWO, "2 8"), &["c <= m"], &[]);
    }
    assert_rules(&told("Ana are două numere c și m, unde c < m.", TWO, "2 8"), "c < m");
}

#[test]
#[rustfmt::skip]
fn a_number_picks_one_of_the_things_counted() {
    assert_presumes(&told("Sunt c cartonașe. Unde ajunge cartonașul cu numărul m?", TWO, "8 2"), &["1 <= m <= c"], &[]);
    assert_presumes(&told("", "Se citesc n și poz, apoi n numere.", "3 2\n17 2 9"), &["1 <= poz <= n"], &[]);
    let open = "Pe prima linie este k, iar pe a doua linie un șir de cel mult 100 de numere.";
    assert_presumes(&told("Adunați k numere consecutive.", open, "2\n17 2 9"), &["1 <= k <= len(a)"], &[]);
}
