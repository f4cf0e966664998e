//! The longer input sections of contest statements, which describe their rows twice.

use super::*;

#[test]
fn rows_that_are_described_again_are_read_once() {
    for (input, example, layout) in [
        (
            "Pe prima linie sunt N și M. Următoarele N linii descriu lăzile. Pe linia i + 1 se află g[i] și v[i]. \
             Următoarele M linii descriu cererile. Astfel, pe linia N + i + 1 se află două numere a[i] și b[i].",
            "2 3\n1 5\n2 6\n1 2\n3 4\n5 6",
            "N M|repeat N {|g v|}|repeat M {|a b|}",
        ),
        (
            "Pe prima linie este N. Următoarele N linii descriu rafturile. Fiecare dintre cele N linii conține două numere a și b.",
            "3\n1 2\n3 4\n5 6",
            "N|repeat N {|a b|}",
        ),
        (
            "Prima linie conține N. Linia i+1 (1 ≤ i ≤ N) conține numerele x și y.",
            "3\n1 2\n3 4\n5 6",
            "N|repeat N {|x y|}",
        ),
        (
            "Pe prima linie sunt n și z. Pe următoarele Z linii sunt câte 2 numere. Pe ultima linie sunt 2 numere.",
            "2 3\n1 2\n3 4\n5 6\n7 8",
            "n z|repeat z {|x y|}|t u",
        ),
        (
            "Pe prima linie este N. Următoarele N linii sunt astfel încât al j-lea număr de pe linia i este T[i][j].",
            "2\n1 2\n3 4",
            "N|repeat N {|T[N]|}",
        ),
    ] {
        assert_sure_layout(input, example, layout);
    }
}

#[test]
fn a_row_or_a_block_may_count_its_own_values() {
    let shelves = "Pe prima linie este N. Următoarele N linii descriu rafturile. Primul număr de pe fiecare linie \
                   reprezintă numărul P de cărți, iar următoarele P numere reprezintă grosimile lor.";
    let description =
        described(shelves, "Pot exista cel mult 500 de cărți", &["3\n2 1 2\n1 4\n3 5 6 7"]);
    assert_eq!(bare(&description), "N|repeat N {|P a[P]|}|where|sum(P) <= 500");
    for (input, example, layout) in [
        (
            "Pe prima linie este N. Pe fiecare dintre următoarele N linii se află numărul de vecini ai casei i, urmat de lista acestora.",
            "3\n2 2 3\n1 1\n1 1",
            "N|repeat N {|x a[x]|}",
        ),
        (
            "Pe prima linie se află K. Urmează K blocuri:|pe prima linie a blocului numărul P|pe următoarele P linii numerele x și y",
            "2\n1\n3 0\n2\n5 0\n5 2",
            "K|repeat K {|P|repeat P {|x y|}|}",
        ),
        (
            "Pe prima linie este N. Urmează descrierile celor N drumuri. Fiecare descriere începe cu o linie ce conține numărul K, urmată de K linii cu câte două numere.",
            "2\n1\n3 0\n2\n5 0\n5 2",
            "N|repeat N {|K|repeat K {|x y|}|}",
        ),
    ] {
        assert_sure_layout(input, example, layout);
    }
}

#[test]
fn the_words_decide_where_the_example_fits_by_chance() {
    for (input, example, layout) in [
        (
            "Pe prima linie sunt n și m, pe a doua factorul z, iar pe următoarele n linii și m coloane matricea.",
            "2 3\n3\n1 2 3\n4 5 6",
            "n m|z|repeat n {|a[m]|}",
        ),
        (
            "Pe prima linie sunt N și M. A doua linie conține coordonatele vizuinii.",
            "5 2\n1 1",
            "N M|x y",
        ),
        (
            "Pe prima linie este c. Pe a doua linie se află un șir de cifre, neseparate prin spațiu.",
            "1\n41364",
            "c|s: word",
        ),
    ] {
        assert_sure_layout(input, example, layout);
    }
}

#[test]
fn rows_may_shorten_or_run_to_the_end() {
    for (input, example, layout) in [
        (
            "Pe prima linie este N. Urmează N-1 linii; a i-a linie conține N-i numere.",
            "3\n1 2\n4",
            "N|repeat N - 1 as i {|a[N - i]|}",
        ),
        (
            "Pe prima linie este n. Pe următoarele linii, până la sfârșitul fișierului, sunt perechi de numere.",
            "2\n1 2\n2 1",
            "n|repeat {|x y|}",
        ),
        (
            "Pe prima linie este M, iar pe liniile 2, 3, ..., M+1 câte un număr.",
            "2\n1\n2",
            "M|repeat M {|x|}",
        ),
        ("Pe prima linie este p. Pe a doua linie sunt numerele ci, 1 ≤ i ≤ p.", "2\n1 2", "p|c[p]"),
        (
            "Pe prima linie este N. Pe următoarele N linii este câte o comandă de forma \"ADD x\" sau \"MIN\".",
            "2\nADD 5\nMIN",
            "N|repeat N {|s: word if s == \"ADD\" { x }|}",
        ),
    ] {
        assert_sure_layout(input, example, layout);
    }
}

#[test]
fn digits_with_no_spaces_have_a_length() {
    let input =
        "Pe prima linie este c. Pe a doua linie se află un șir de cifre, neseparate prin spațiu.";
    for limit in
        ["Șirul are cel mult 900 de cifre", "Numărul de cifre de pe linia a doua este cel mult 900"]
    {
        assert!(
            bare(&described(input, limit, &["1\n41364"])).contains("where|len(s) <= 900"),
            "{limit}"
        );
    }
}

#[test]
fn operations_are_read_from_their_description() {
    for input in [
        "În cazul unei operații de tip 1 vor urma numerele p și s, iar în cazul unei operații de tip 2 va urma un singur număr s.",
        "O operație de tip 1 este descrisă prin 1 p s, iar una de tip 2 prin 2 s.",
        "Dacă t are valoarea 1, el va fi urmat (pe aceeași linie) de alte 2 numere, p și s. Dacă t are valoarea 2, el va fi urmat de numărul s.",
    ] {
        assert_sure_layout(
            &format!("Pe prima linie este M. Următoarele M linii conțin câte o operație. {input}"),
            "3\n1 1 1\n2 5\n1 2 4",
            "M|repeat M {|x if x == 1 { p s } else if x == 2 { s }|}",
        );
    }
}

#[test]
fn the_cases_of_any_section_show_which_value_is_the_task() {
    let mut prose =
        prose("", "Se citesc C și n, apoi n numere.", "La cerința 2, numerele sunt distincte");
    prose.output = vec!["Dacă C = 1, se afișează suma. Dacă C = 2, se afișează maximul.".into()];
    assert_rules(&describe(&prose, &["1 2\n3 3"]), "if C == 2 { distinct(a) }");
}

#[test]
#[rustfmt::skip]
fn a_restriction_finds_all_its_values_and_no_others() {
    let rows = |of: &str| format!("Se citește n. Pe următoarele n linii se află {of}.");
    for (input, restriction, example, rules) in [
        (rows("câte două noduri x și y"), "Nodurile unei întrebări sunt diferite", "1\n1 2", "x != y"),
        (rows("coordonatele x y ale unui punct"), "Punctele dintr-un test sunt distincte", "1\n1 2", "distinct(x, y)"),
        (rows("numărul x și strălucirea s"), "Oricare două stele au strălucirea diferită", "1\n1 2", "distinct(s)"),
        (rows("etajul și greutatea fiecărei persoane"), "Nicio persoană nu cântărește mai mult de 90", "1\n1 2", "y <= 90"),
        (rows("câte n numere"), "Un pom are cel mult 90 de fructe", "1\n4", "a[i] <= 90"),
        (rows("valoarea nodului, fiul său stâng și fiul său drept"), "", "2\n5 2 0\n7 0 0", "children(y, z)"),
        (rows("coordonatele X, Y ale caselor, apoi coordonatele unui pom"), "Toate coordonatele sunt cel mult 90", "1\n1 2\n3 4", "X, Y, z, t <= 90"),
        (TWO.into(), "Toate cifrele lui m sunt nenule", "1 23", "m in \"1-9\""),
        (TWO.into(), "Fracția este ireductibilă", "2 3", "gcd(c, m) == 1"),
    ] {
        assert_rules(&described(&input, restriction, &[example]), rules);
    }
}

#[test]
fn two_lists_on_two_lines_keep_their_names() {
    let input = "Se citește n. Următoarele două linii conțin câte n numere, reprezentând șirul a, respectiv șirul b.";
    assert_sure_layout(input, "2\n1 2\n3 4", "n|a[n]|b[n]");
}

#[test]
fn a_number_of_days_is_no_day_of_the_month() {
    let input = "Se citesc z și l, reprezentând ziua și luna, apoi numărul n.";
    let description =
        describe(&prose("Ce dată va fi peste n zile?", input, "n ≤ 900"), &["14 3\n20"]);
    let dates: Vec<_> = description.presumed.iter().filter(|it| it.contains("<= 28")).collect();
    assert!(matches!(dates[..], [date] if date.starts_with('z')), "{dates:?}");
}
