//! What the story says in passing.

use super::*;

#[test]
fn with_no_input_section_the_story_says_what_is_given() {
    let only = |story: &[&str], example| {
        let story = story.iter().map(|&it| it.to_owned()).collect();
        describe(&Prose { story, input: vec![], ..prose("", "", "") }, &[example])
    };
    let said = only(&["Se citește numărul n, apoi n numere. Aflați al k-lea."], "2\n3 8");
    assert!(said.is_complete && bare(&said).starts_with("n|a[n]|"), "{said:?}");
    assert_doubts(&only(&["Se dă o matrice frumoasă."], "2 2\n3 8\n1 1"), "matrice");
    let wordless = only(&[], "3 8");
    assert!(!wordless.is_complete && wordless.source.unwrap().contains("#? x y"));
}

#[test]
fn the_output_section_can_show_that_a_value_is_a_task() {
    let output = vec!["Se afișează suma pentru T = 1 sau produsul pentru T = 2.".to_owned()];
    let input = "Se citesc numerele T și n.";
    let description = describe(&Prose { output, ..prose("", input, "") }, &["1 5"]);
    assert_presumes(&description, &["1 <= T <= 2"], &[]);
    let later =
        told("Dacă c = 1, se cere suma. Dacă c = 2, se cere media.", "Se citesc n și c.", "5 1");
    assert_presumes(&later, &["1 <= c <= 2"], &[]);
}

#[test]
fn the_story_has_rules_too() {
    let given = told("Se dau n numere cu cel mult 3 cifre.", LIST, "2\n3 8");
    assert_rules(&given, "a[i] < 1000");
    assert_rules(&told("Se dă un număr par n și n mase.", LIST, "2\n3 8"), "n % 2 == 0");
    assert_rules(
        &told("În livadă sunt n meri de vârste distincte.", LIST, "2\n3 8"),
        "distinct(a)",
    );
    assert_rules(&told("Lucrăm în baza m (2 ≤ m ≤ 9).", TWO, "1 7"), "2 <= m <= 9");
    assert_doubts(&told("Valorile au doar divizori primi mici.", LIST, "2\n3 8"), "divizori");
    let towns = "Sunt n orașe, și din oricare se poate ajunge în oricare altul.";
    assert_rules(&told(towns, ROADS, "2 1\n1 2 7"), "connected(n, x, y)");
    let acyclic = told("Harta este un graf orientat aciclic cu n noduri.", ROADS, "2 1\n1 2 7");
    assert_rules(&acyclic, "acyclic(x, y)");
}

#[test]
fn what_the_story_says_in_passing_goes_to_the_value_meant() {
    let list = "Se citesc n și k, apoi n numere a[1], a[2], ..., a[n].";
    for (story, rules) in [
        ("Se dă un număr n (n∈[2,50]).", "2 <= n <= 50"),
        ("Se dau două numere întregi n și k, k fiind prim.", "prime(k)"),
        ("Se dau n numere întregi a[1], a[2], ..., a[n] și un număr întreg par k.", "k % 2 == 0"),
        ("Se dă un număr întreg k, 1 ≤ k ≤ n.", "1 <= k <= n"),
        ("Se dau n numere și o cifră nenulă k.", "1 <= k <= 9"),
        ("Se dau n numere și scopul este un șir ordonat crescător.", ""),
        ("Să se afle termenul de rang k (0 < k < n).", "0 < k < n"),
        ("Șirul are cel puțin doi termeni pari.", "count(a[i] % 2 == 0) >= 2"),
    ] {
        assert_rules(&told(story, list, "4 2\n5 6 8 9"), rules);
    }
    let story = "Se dau două șiruri a și b, cu n, respectiv m elemente, ordonate strict crescător.";
    let lists = "Se citește n, apoi n numere, apoi m, apoi m numere.";
    assert_rules(&told(story, lists, "2\n1 2\n2\n3 4"), "increasing(a)|increasing(b)");
    let story = "Se dă un graf în care fiecare muchie are un cost, număr strict pozitiv.";
    let edges = "Se citesc n și m, apoi m triplete i j c: muchia dintre i și j are costul c.";
    assert_rules(&told(story, edges, "2 1\n1 2 7"), "c > 0");
}

#[test]
fn the_story_may_name_a_measure_that_the_restrictions_bound() {
    let prose = prose("Fie d numărul de cifre ale lui m.", TWO, "2 ≤ d ≤ 7");
    assert_rules(&describe(&prose, &["1 70"]), "2 <= digits(m) <= 7");
}

#[test]
fn a_bound_on_what_is_worked_out_does_not_go_to_a_value_read() {
    let restrictions = "Fie S[n] numărul de pași. Se garantează că S[n] ≤ 500.";
    let prose = prose("", "Se citește n, numărul de pași.", restrictions);
    assert_doubts(&describe(&prose, &["7"]), "S[n] ≤ 500");
}

#[test]
fn a_number_of_digits_may_be_a_count_that_is_read() {
    let input =
        "Pe prima linie se află n, numărul de cifre extrase. Pe a doua linie se află cele n cifre.";
    let prose = prose("", input, "Numărul de cifre extrase este cel mult 40.");
    assert_rules(&describe(&prose, &["3\n4 0 7"]), "n <= 40|0 <= a[i] <= 9");
}

#[test]
fn a_value_that_is_narrowed_down_in_unknown_words_is_listed() {
    for story in [
        "Se dă un șir ondulat cu n elemente",
        "Se dau n numere naturale triunghiulare",
        "Se dau n numere cu produsul 24",
        "Se dau n numere care se termină cu aceeași cifră",
        "Se dau n numere fără zerouri",
        "Se dau n numere dintre care primul este cel dorit",
    ] {
        assert_doubts(&told(story, LIST, "2\n4 6"), story);
    }
    assert_doubts(&told("Ana are n numere consecutive.", LIST, "2\n4 5"), "consecutive");
    assert_doubts(
        &described("Se citește n, apoi n numere cu produsul 20.", "", &["2\n4 5"]),
        "produsul 20",
    );
    assert_doubts(
        &described(LIST, "cele n numere sunt naturale consecutive", &["2\n4 5"]),
        "consecutive",
    );
    for (story, rules) in [
        ("Ana are n numere desenate pe o foaie fără linii.", ""),
        ("Se dă un șir oarecare cu n elemente, numerotate de la 1 la n.", ""),
        ("Așezați cele n numere după suma cifrelor.", ""),
        ("Cunoscând cele n numere și cifra anului, aflați suma.", ""),
        ("Se dă o mulțime cu n elemente.", "distinct(a)"),
        ("Se dă o mulțime de n numere întregi.", "distinct(a)"),
        ("Se dau n numere compuse.", "not prime(a[i])|a[i] > 1"),
    ] {
        assert_rules(&told(story, LIST, "2\n4 6"), rules);
    }
}

#[test]
fn a_shape_that_no_property_holds_is_listed() {
    let story = "Se dau b și un număr n scris în baza b.";
    assert_doubts(&told(story, "Se citesc numerele n și b.", "101 2"), "baza b");
}

#[test]
fn a_promise_in_passing_is_listed() {
    for (story, words) in [
        ("Numerele din șir pot avea doar divizori primi mici.", "divizori"),
        ("Pentru un număr natural n, termen al șirului lui Lucas, se cere suma.", "termen"),
        ("Considerăm un număr n cu două cifre, toate diferite de 7.", "toate diferite"),
        ("Cunoscând n fracții ireductibile, aflați suma.", "ireductibile"),
    ] {
        assert_doubts(&told(story, LIST, "2\n4 6"), words);
    }
    let exists = "În cutie există cel puțin o bilă care poate fi aleasă";
    assert_doubts(&described(LIST, exists, &["2\n4 6"]), exists);
    let input = "Se citește n. Pe următoarele n linii sunt câte două numere, date în sens orar.";
    assert_doubts(&told("", input, "3\n0 0\n0 1\n1 0"), "sens orar");
}

#[test]
fn what_is_said_beside_one_value_goes_to_it_alone() {
    assert_rules(&told("Numim bună o bază m (2 ≤ m < c).", TWO, "9 7"), "2 <= m < c");
    let input = "Se citește o pereche (x y) de numere pare.";
    assert_rules(&told("", input, "12 4"), "x % 2 == 0|y % 2 == 0");
    let input = "Se citesc numerele n și p (numărul n având toate cifrele nenule).";
    assert_rules(&told("", input, "12 3"), "n in \"1-9\"");
    let input = "Se citește n. Pe următoarele n linii sunt câte două numere x v, reprezentând poziția, respectiv viteza.";
    assert_rules(&described(input, "Locațiile sunt distincte", &["2\n1 4\n2 5"]), "distinct(x)");
    let input = "Se citesc n și w. Pe următoarele n linii sunt câte n numere. Suma numerelor de pe fiecare linie este egală cu w.";
    assert_rules(&told("", input, "2 5\n1 4\n2 3"), "sum(a) == w");
}
