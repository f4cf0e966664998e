//! Whole descriptions, from prose written for these tests. `|` ends a paragraph or a line.

use crate::format::Format;
use crate::statement::Prose;
use crate::statement::reader::{self, Description, Evidence, Repair};

fn describe(prose: &Prose, examples: &[&str]) -> Description {
    reader::describe(
        prose,
        Evidence { examples, tests: &[], reasons: &|reason| format!("{reason:?}") },
    )
}

fn prose(story: &str, input: &str, restrictions: &str) -> Prose {
    let split = |text: &str| text.split('|').map(str::to_owned).collect();
    Prose {
        story: split(story),
        input: split(input),
        output: vec![],
        restrictions: split(restrictions),
        is_pasted: true,
    }
}

fn described(input: &str, restrictions: &str, examples: &[&str]) -> Description {
    describe(&prose("", input, restrictions), examples)
}

fn told(story: &str, input: &str, example: &str) -> Description {
    describe(&prose(story, input, ""), &[example])
}

/// The format without its comments, and without what it presumes.
fn bare(description: &Description) -> String {
    let lines = description.source.as_deref().unwrap_or_default().lines();
    let code = lines.map(|line| line.split('#').next().unwrap().trim());
    code.take_while(|&line| line != "presume")
        .filter(|line| !line.is_empty())
        .collect::<Vec<_>>()
        .join("|")
}

#[test]
fn a_sentence_that_would_bound_a_value_by_itself_is_not_understood() {
    let input = "Prima linie conține numerele n p q, reprezentând numărul de vârfuri ale grafului și cele două vârfuri date.";
    let read = described(input, "1 ≤ n ≤ 9|există cel puțin un lanț de la p la q", &["3 1 2"]);
    assert!(!bare(&read).contains("p <= p"));
    assert!(read.source.unwrap().contains("#? există cel puțin un lanț"));
}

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

const LIST: &str = "Se citește numărul n, apoi n numere.";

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
fn nothing_is_guessed_in_silence() {
    let promise = "Se garantează că suma este un pătrat perfect";
    let description = described(LIST, &format!("1 ≤ n ≤ 105|{promise}|4 ≤ a[i]"), &["2\n3 8"]);
    assert_eq!(description.not_understood, [promise, "4 ≤ a[i]"]);
    assert_eq!(description.repairs, [Repair { written: "105".into(), read: "10^5".into() }]);
    assert_eq!(description.presumed, ["0 <= a[i]"]);
    assert!(
        !description.is_complete && description.source.unwrap().contains(&format!("#? {promise}"))
    );

    let guessed = described("Datele sunt ca în exemplu.", "", &["2\n1 2 3\n4 5 6"]);
    assert!(
        !guessed.is_complete && bare(&guessed).starts_with("x|repeat x {|y z t|}"),
        "{guessed:?}"
    );
}

#[test]
fn no_prose_makes_it_panic() {
    let words = "pe prima linie linia a n N m x[i] a1 ... ( ) [ { } , . ; ≤ < = ∈ 1 100 105 ^ - numere două cele următoarele \
                 linii dacă pentru cel mult cifre între și reprezentând perechi șirul | ș teste de \
                 se dau sunt este nu prim distincte suma lungimea muchie tatăl caractere sau ≠ + iar cu";
    let (words, mut random) = (words.split(' ').collect::<Vec<_>>(), crate::testing::seeded(8));
    for _ in 0..400 {
        let mut soup = || {
            (0..random.below(14))
                .map(|_| random.pick(&words).to_owned() + random.pick(&[" ", " ", ""]))
                .collect::<String>()
        };
        let description =
            describe(&prose(&soup(), &format!("{LIST} {}", soup()), &soup()), &["2\n3 8"]);
        assert!(description.source.is_none_or(|source| Format::parse(&source).is_ok()));
    }
}

#[track_caller]
fn assert_rules(description: &Description, rules: &str) {
    let bare = bare(description);
    assert_eq!(bare.split_once("where|").map_or("", |(_, rules)| rules), rules);
    assert!(description.is_complete, "{:?}", description.not_understood);
}

#[track_caller]
fn assert_doubts(description: &Description, words: &str) {
    let doubts = &description.not_understood;
    assert!(doubts.iter().any(|doubt| doubt.contains(words)), "{doubts:?}");
    assert!(!description.is_complete);
}

const TWO: &str = "Se citesc numerele c și m.";
const ROADS: &str = "Pe prima linie sunt n și m. Urmează m linii cu câte trei numere x y z, reprezentând capetele și taxa unui drum.";

#[test]
fn what_is_said_of_a_single_value_is_kept() {
    for (restrictions, rules) in [
        ("c = 1, 2", "c in {1, 2}"),
        ("c = 1 sau c = 2, 1 ≤ m ≤ 9", "c in {1, 2}|1 <= m <= 9"),
        ("m este prim", "prime(m)"),
        ("c nu este prim", "not prime(c)"),
        ("m este prim sau par", "prime(m) or m % 2 == 0"),
        ("m are toate cifrele nenule", "m in \"1-9\""),
        ("c este impar și m este prim", "c % 2 == 1|prime(m)"),
        ("1 ≤ m ≤ 90c îl divide pe m", "1 <= m <= 90|m % c == 0"),
        ("c și m sunt prime între ele", "gcd(c, m) == 1"),
        ("m încape pe 16 biți fără semn", "0 <= m < 2^16"),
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
        "c < 2 sau m < 2",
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
fn an_unknown_count_is_not_taken_for_the_values() {
    let description = described(LIST, "1 ≤ T ≤ 10", &["2\n3 8"]);
    assert_doubts(&description, "1 ≤ T ≤ 10");
    assert_eq!(bare(&description), "n|a[n]|where");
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
fn operations_are_read_as_the_story_spells_them() {
    let story = "Ana are două feluri de operații:|1 p v – pune v mere în lada p|2 p – golește lada p|3 – numără merele";
    let input = "Pe prima linie este q, iar pe următoarele q linii operațiile.";
    let restrictions = "1 ≤ p, v ≤ 9|Există cel puțin o comandă de tip 2";
    let description = describe(&prose(story, input, restrictions), &["2\n1 4 5\n2 4"]);
    assert!(bare(&description).contains("|x if x == 1 { p v } else if x == 2 { p }|"));
    assert_rules(&description, "x in {1, 2, 3}|1 <= p, v <= 9|count(x == 2) >= 1");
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
fn what_the_story_says_in_passing_goes_to_the_value_meant() {
    let list = "Se citesc n și k, apoi n numere a[1], a[2], ..., a[n].";
    for (story, rules) in [
        ("Se dă un număr n (n∈[2,50]).", "2 <= n <= 50"),
        ("Se dau două numere întregi n și k, k fiind prim.", "prime(k)"),
        ("Se dau n numere întregi a[1], a[2], ..., a[n] și un număr întreg par k.", "k % 2 == 0"),
        ("Se dă un număr întreg k, 1 ≤ k ≤ n.", "1 <= k <= n"),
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
fn a_shape_that_no_property_holds_is_listed() {
    let nodes = "Se citește n, apoi n perechi st dr, reprezentând fiul stâng și fiul drept.";
    assert_doubts(&told("", nodes, "2\n2 0\n0 0"), "fiul stâng");
    let story = "Se dau b și un număr n scris în baza b.";
    assert_doubts(&told(story, "Se citesc numerele n și b.", "101 2"), "baza b");
}

#[test]
fn a_type_that_adds_nothing_to_the_bounds_is_a_promise_about_results() {
    let fits = "valorile se încadrează în tipul int";
    let input = "Se citesc numerele a și b.";
    assert_doubts(&described(input, &format!("1 ≤ a, b ≤ 90000|{fits}"), &["3 4"]), fits);
    assert_rules(&described(input, fits, &["3 4"]), "-2^31 <= a, b < 2^31");
}
