//! What a task asks about, or a statement permits, is not presumed away. Each case comes with words
//! that are much alike and must change nothing, since an illegal input can blame a right program.

use super::*;

/// The story, the input section and an example.
type Setting = [&'static str; 3];

const RANGE: Setting = ["Adunați numerele dintre a și b.", "Se citesc a și b.", "2 9"];
const KTH: Setting =
    ["Aflați al k-lea element.", "Se citesc n și k, apoi n numere.", "3 2\n17 2 9"];
const PRICES: Setting = ["Aflați profitul.", "Se citește n, apoi cele n prețuri.", "3\n17 2 9"];
const GRAPH: Setting = [
    "Se dă un graf neorientat. Aflați un arbore parțial.",
    "Se citesc n și m, apoi m perechi i j, muchiile.",
    "3 2\n1 2\n2 3",
];
const PIECES: Setting = [
    "O tablă are n linii și m coloane.",
    "Se citesc n, m și k, apoi k perechi, linia și coloana unei piese.",
    "3 3 2\n1 2\n2 3",
];

/// Each of `lifting` takes `line` out of what is presumed, and none of `keeping` does.
#[track_caller]
fn assert_lifts(setting: Setting, line: &str, lifting: &[&str], keeping: &[&str]) {
    let [story, input, example] = setting;
    let is_presumed = |restriction: &&str| {
        let description = describe(&prose(story, input, restriction), &[example]);
        description.presumed.iter().any(|own| own == line)
    };
    for restriction in lifting {
        assert!(!is_presumed(restriction), "{restriction}");
    }
    for restriction in keeping.iter().chain(&[""]) {
        assert!(is_presumed(restriction), "{restriction}");
    }
}

#[test]
fn two_values_may_come_in_either_order() {
    let lifting = [
        "a poate fi mai mare decât b",
        "este posibil ca a > b",
        "nu se garantează că a ≤ b",
        "a nu este neapărat mai mic decât b",
        "dacă a > b, se vor interschimba",
        "dacă b < a se va afișa 0",
    ];
    let keeping = ["a poate fi egal cu b", "dacă a = b se va afișa 0", "dacă a < b se va afișa 0"];
    assert_lifts(RANGE, "a <= b", &lifting, &keeping);
    let input = "Se citesc a și b, nu neapărat în această ordine.";
    assert_presumes(&told(RANGE[0], input, RANGE[2]), &[], &["a <= b"]);
    let unpromised = describe(&prose(RANGE[0], RANGE[1], lifting[2]), &[RANGE[2]]);
    assert!(unpromised.is_complete);
}

#[test]
fn a_position_may_lie_past_the_end() {
    let lifting = [
        "dacă k > n se va afișa -1",
        "dacă șirul are mai puțin de k elemente se va afișa -1",
        "dacă poziția k nu există se va afișa -1",
    ];
    assert_lifts(KTH, "1 <= k <= n", &lifting, &["dacă k < n se va afișa și următorul"]);
    let past_the_end = describe(&prose(KTH[0], KTH[1], lifting[0]), &[KTH[2]]);
    assert_presumes(&past_the_end, &["1 <= k"], &[]);
}

#[test]
fn zero_and_less_may_be_allowed() {
    let keeping = ["profitul poate fi negativ", "rezultatul poate fi negativ"];
    assert_lifts(PRICES, "0 <= a[i]", &["prețurile pot fi negative"], &keeping);
    let keeping = ["dacă numărul de elemente rămase este 0 se va afișa NU"];
    assert_lifts(PRICES, "1 <= n", &["n poate fi 0", "șirul poate fi vid"], &keeping);
    let quotient = ["Aflați câtul împărțirii lui a la b.", RANGE[1], RANGE[2]];
    let keeping = ["dacă b = 0, algoritmul se oprește"];
    assert_lifts(quotient, "1 <= b", &["dacă b este 0 se va afișa IMPOSIBIL"], &keeping);
    let signed = told("Afișați modulul lui n.", "Se citește numărul întreg n.", "7");
    assert_presumes(&signed, &["-10^9 <= n"], &[]);
}

#[test]
fn a_graph_may_be_irregular() {
    let (repeats, both) = ("muchiile se pot repeta", "pot exista bucle și muchii multiple");
    assert_lifts(GRAPH, "simple(i, j)", &[repeats, both], &["graful poate conține bucle"]);
    let with = |said| describe(&prose(GRAPH[0], GRAPH[1], said), &[GRAPH[2]]);
    assert_presumes(&with(repeats), &["i != j", "m <= n * n"], &[]);
    assert_presumes(&with(both), &[], &["i != j"]);
    let lifting = ["graful nu este neapărat conex", "dacă graful nu este conex se va afișa -1"];
    assert_lifts(
        GRAPH,
        "connected(n, i, j)",
        &lifting,
        &["dacă o muchie închide un circuit, se sare"],
    );
}

#[test]
fn things_may_share_a_cell() {
    let lifting = ["într-o celulă pot fi mai multe piese", "pozițiile nu sunt neapărat distincte"];
    let keeping = ["după o mutare, pot fi mai multe piese în aceeași celulă"];
    assert_lifts(PIECES, "distinct(x, y)", &lifting, &keeping);
    let alone = "într-o celulă se află cel mult o piesă";
    assert_rules(&described(PIECES[1], alone, &[PIECES[2]]), "distinct(x, y)");
    assert_doubts(&described("Se citesc n și m, apoi matricea.", alone, &["2 2\n1 2\n4 3"]), alone);
}

#[test]
fn a_text_may_be_loosely_typed() {
    let text = ["", "Se citește un text.", "ana are mere"];
    assert_lifts(
        text,
        "spaced(s)",
        &["textul poate începe cu spații"],
        &["textul nu poate începe cu spații"],
    );
    let both_cases =
        described(text[1], "nu se face distincție între literele mari și mici", &[text[2]]);
    assert_presumes(&both_cases, &["s in \"a-zA-Z \""], &[]);
}

#[test]
#[rustfmt::skip]
fn what_is_to_be_checked_is_not_taken_for_granted() {
    let sides = |task| told(&format!("Se dau laturile unui triunghi. {task}"), "Se citesc a, b și c.", "3 4 5");
    let triangle = ["a < b + c and b < c + a and c < a + b"];
    assert_presumes(&sides("Aflați dacă triunghiul este dreptunghic."), &triangle, &[]);
    assert_presumes(&sides("Aflați aria, dacă triunghiul este valid."), &[], &triangle);
    let date = |task| told(task, "Se citesc ziua z și luna l.", "12 5");
    assert_presumes(&date("Aflați anotimpul."), &["1 <= l <= 12"], &[]);
    assert_presumes(&date("Verificați dacă data este validă."), &[], &["1 <= l <= 12"]);
    for task in ["Verificați dacă formează o permutare.", "Să se sorteze."] {
        assert_presumes(&told(task, LIST, "5\n2 1 4 5 3"), &[], &["permutation(a)"]);
    }
    for task in ["Afișați vectorul ordonat.", "Ana le va așeza în ordine crescătoare."] {
        assert_presumes(&told(task, LIST, "3\n2 8 13"), &[], &["sorted(a)"]);
    }
}
