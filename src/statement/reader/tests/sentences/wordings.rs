//! One property in many wordings, each of which must give the same rule.

use super::*;

#[test]
fn a_list_s_property_is_read_in_any_wording() {
    for input in [
        "Se citește n, apoi n numere care sunt pare.",
        "Se citește n, apoi vectorul v, cu elemente pare.",
        "Se citește numărul n de valori pare, apoi valorile.",
        "Prima linie conține n, numărul de numere pare, iar a doua linie conține numerele.",
    ] {
        let description = told("", input, "4\n8 2 6 4");
        assert!(bare(&description).ends_with("[i] % 2 == 0"), "{input}: {:?}", description.source);
    }
}

#[test]
fn a_list_is_of_the_kind_that_it_is_called() {
    for (list, example, rules) in [
        ("vectorul de tați t cu n elemente", "4\n0 1 1 2", "parents(t)"),
        ("vectorul de tați t", "4\n0 1 1 2", "parents(t)"),
        ("șirul crescător v cu n elemente", "3\n2 3 8", "sorted(v)"),
        ("permutarea p cu n elemente", "3\n2 3 1", "permutation(p)"),
        ("mulțimea A cu n elemente", "3\n2 9 8", "distinct(A)"),
        ("n numere de trei cifre", "2\n200 901", "digits(a[i]) == 3"),
    ] {
        assert_rules(&told("", &format!("Se citește n, apoi {list}."), example), rules);
    }
}

#[test]
fn a_value_s_property_is_read_in_any_wording() {
    const BARE: &str = "Se citesc numerele x și k.";
    for (story, input) in [
        ("", "Se citesc numerele x și k, primul fiind par."),
        ("", "Se citește numărul x, vârsta Anei, un număr par, apoi numărul k."),
        ("Ana are x mere, unde x este un număr par, și k pere.", BARE),
        ("Aflați produsul, știind că x este par.", BARE),
    ] {
        assert_rules(&told(story, input, "8 4"), "x % 2 == 0");
    }
    assert_rules(&told("", "Se citesc numerele x și k, ultimul fiind par.", "8 4"), "k % 2 == 0");
}

#[test]
fn a_guess_or_one_case_is_no_property_of_the_value() {
    for story in [
        "Ana bănuiește că n este impar.",
        "Ana câștigă în jocurile unde n este impar.",
        "Ana ia mijlocul (n impar) sau cele două mijloace (n par).",
        "Afișați mijlocul (n impar) sau cele două mijloace (n par).",
    ] {
        let source = told(story, "Se citește numărul n.", "5").source.unwrap();
        assert!(!source.contains("n % 2"), "{source}");
    }
}

#[test]
fn a_fact_in_the_story_is_read_or_listed() {
    const ROADS: &str = "Se citesc n și m, apoi m perechi x y reprezentând drumurile.";
    let of_roads = |fact| told(&format!("Sunt n orașe. {fact}."), ROADS, "4 3\n1 2\n2 3\n3 4");
    assert_rules(&of_roads("Nu există cicluri"), "forest(x, y)");
    for fact in ["Din fiecare oraș pleacă cel mult 3 drumuri", "Drumurile nu se intersectează"] {
        assert_doubts(&of_roads(fact), fact);
    }
    for fact in [
        "Un singur număr apare de un număr impar de ori",
        "Unul dintre ele apare de mai mult de n/2 ori",
        "Cu ele poate plăti întotdeauna",
        "Niciodată nu scoate mai mult decât are",
    ] {
        assert_doubts(&told(&format!("Ana are n numere. {fact}."), LIST, "3\n3 7 3"), fact);
    }
}

#[test]
fn a_rule_of_the_game_is_no_fact() {
    for story in ["Fiecare elev are cel mult 3 încercări.", "Dacă nu există soluție, Ana pierde."]
    {
        assert_rules(&told(story, LIST, "3\n3 7 3"), "");
    }
}

#[test]
fn a_story_hints_at_a_list_s_kind() {
    let tree = "Se dă un arbore cu n noduri.";
    assert_presumes(&told(tree, LIST, "4\n0 1 1 2"), &["parents(a)"], &[]);
    assert_presumes(&told(tree, LIST, "4\n5 1 1 2"), &[], &["parents(a)"]);
    let story = "Ana a scris numerele de la 1 la n, dar a uitat unul.";
    let description = told(story, "Se citește n, apoi n - 1 numere.", "5\n3 1 5 2");
    assert_presumes(&description, &["distinct(a)"], &[]);
}

#[test]
fn what_is_said_in_passing_is_presumed_if_the_example_agrees() {
    let story = "Aflați cea mai lungă secvență dintr-un șir binar.";
    assert_presumes(&told(story, LIST, "4\n0 1 1 0"), &["a[i] in {0, 1}"], &[]);
    assert_presumes(&told(story, LIST, "4\n0 1 7 0"), &[], &["a[i] in {0, 1}"]);
    let said_twice = told(story, "Se citește n, apoi n valori binare.", "4\n0 1 1 0");
    assert_presumes(&said_twice, &[], &["a[i] in {0, 1}"]);
}

#[test]
fn a_task_describes_its_values_as_it_asks() {
    const ONE: &str = "Se citește numărul n.";
    const TWO_LISTS: &str = "Se citesc n, apoi n numere, apoi m, apoi m numere.";
    const WORDS: &str = "Se citesc două cuvinte.";
    for (task, input, example, presumed) in [
        ("Afișați un romb cu n linii, unde n este impar.", ONE, "5", "n % 2 == 1"),
        ("Să se afle ordinul lui 2 modulo numărul prim n.", ONE, "7", "prime(n)"),
        ("Aflați suma cifrelor unui număr de trei cifre.", ONE, "123", "digits(n) == 3"),
        ("Aflați inversa permutării date.", LIST, "3\n2 3 1", "permutation(a)"),
        ("Aflați reuniunea a două mulțimi.", TWO_LISTS, "2\n6 4\n2\n9 2", "distinct(b)"),
        ("Uniți două șiruri ordonate crescător.", TWO_LISTS, "2\n4 6\n2\n2 9", "sorted(b)"),
        ("Comparați două cuvinte de lungimi egale.", WORDS, "abba\ncaci", "len(s) == len(t)"),
    ] {
        assert_presumes(&told(task, input, example), &[presumed], &[]);
    }
    let of_others = "Afișați numerele până la n care sunt pătratul unui număr prim.";
    assert_presumes(&told(of_others, ONE, "11"), &[], &["prime(n)"]);
    let roads = "Se citesc n și m, apoi m perechi x y.";
    let of_graph = told("Aflați centrul unui graf conex.", roads, "4 4\n1 2\n2 3\n3 4\n1 3");
    assert_presumes(&of_graph, &["connected(n, x, y)"], &[]);
}

#[test]
fn what_the_program_must_check_is_not_presumed() {
    let asked = "Verificați dacă numerele formează un șir crescător cu n elemente.";
    assert_presumes(&told(asked, LIST, "3\n1 4 6"), &[], &["sorted(a)"]);
    let asked = "Verificați dacă sunt elementele unui șir binar.";
    assert_presumes(&told(asked, LIST, "3\n1 0 1"), &[], &["a[i] in {0, 1}"]);
}
