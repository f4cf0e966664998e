//! Rows of several kinds, however the statement spells them out.

use super::*;

const HEAD: &str = "Pe prima linie sunt n și m. Pe a doua linie sunt n numere.";

#[track_caller]
fn assert_row(story: &str, input: &str, rows: &str, row: &str) {
    let description = told(story, &format!("{HEAD} {input}"), &format!("3 2\n1 2 3\n{rows}"));
    let layout = format!("n m|a[n]|repeat m {{|{row}|}}");
    assert_eq!(bare(&description).split_once("|where").unwrap().0, layout, "{input}");
    assert!(description.is_complete, "{:?}", description.not_understood);
}

#[test]
fn numbered_operations_are_read_in_any_wording() {
    for input in [
        "Următoarele m linii descriu operațiile. Un cod 1 urmat de două numere p, v este o plată. Un cod 2 urmat de un număr k este o întrebare.",
        "Pe fiecare din următoarele m linii se află tipul t, iar dacă t = 1 urmează două numere p și v, iar dacă t = 2 urmează un număr k.",
        "Pe următoarele m linii sunt operațiile. Dacă linia începe cu 1, urmează numerele p și v. Dacă linia începe cu 2, urmează poziția k.",
        "Pe următoarele m linii sunt operațiile, astfel: \"1 p v\" pentru modificare și \"2 k\" pentru întrebare.",
        "Următoarele m linii au una dintre formele: 1 p v, caz în care se adună; 2 k, caz în care se întreabă.",
        "Urmează m linii, după cum urmează: pentru o actualizare, 1 p v; pentru o întrebare, 2 k.",
    ] {
        assert_row("", input, "1 1 2\n2 3", "x if x == 1 { p v } else if x == 2 { k }");
    }
}

#[test]
fn the_story_may_spell_them() {
    for story in [
        "Operațiile sunt (1, p, v), care adună, și (2, k), care întreabă.",
        "Tipul 1: p v – se adună. Tipul 2: k – se întreabă.",
        "Operațiile sunt: 1) p v: se adună. 2) k: se întreabă.",
    ] {
        let input = "Pe următoarele m linii sunt operațiile.";
        assert_row(story, input, "1 1 2\n2 3", "x if x == 1 { p v } else if x == 2 { k }");
    }
    let input = "Pe următoarele m linii sunt cele m operații, ca în enunț.";
    assert_row("Se fac operații de forma p v k.", input, "1 1 2\n2 3 1", "p v k");
}

#[test]
fn letters_and_signs_are_tags_too() {
    let letters = r#"s: word if s == "Q" { x y } else if s == "U" { p v }"#;
    for input in [
        "Următoarele m linii sunt de forma U p v pentru actualizare sau Q x y pentru interogare.",
        "Următoarele m linii au fie litera U urmată de două numere p și v, fie litera Q urmată de numerele x și y.",
    ] {
        assert_row("", input, "U 1 2\nQ 2 3", letters);
    }
    let signs = r#"s: word if s == "+" { x } else if s == "-" { x }"#;
    let story = "Comenzile sunt: + x – se adaugă; - x – se șterge.";
    assert_row(story, "Pe următoarele m linii sunt comenzile.", "+ 1\n- 1", signs);
}

#[test]
fn operations_to_the_end_of_the_file_are_counted_by_their_tags() {
    let input = "Fiecare linie conține o operație: I x: se inserează. MAX: se cere maximul.";
    let description = described(input, "fișierul are cel mult 300 de linii", &["I 1\nMAX"]);
    assert_rules(&description, r#"s in {"I", "MAX"}|count(s) <= 300"#);
}

#[test]
fn a_code_before_the_values_is_not_one_of_them() {
    let input = "Se citesc n și m. Următoarele m linii conțin trei numere: cod x y.";
    let description = described(input, "", &["3 2\n1 1 2\n2 1 3"]);
    assert!(bare(&description).starts_with("n m|repeat m {|cod x y|}"));
    assert_presumes(&description, &["1 <= cod <= 2"], &[]);
}

#[test]
fn the_cases_of_a_task_are_no_operations() {
    let input =
        "Se citește c. Dacă c = 1 urmează două numere x și y. Dacă c = 2 urmează un număr k.";
    let layout = bare(&described(input, "", &["1\n4 5", "2\n7"]));
    assert!(layout.starts_with("c|if c == 1 {|x y|}|else if c == 2 {|k|}"), "{layout}");
}

#[test]
fn a_chain_bounds_a_value_in_the_operation_that_has_only_part_of_it() {
    let input =
        "Se citesc n și m. Urmează m linii cu operații de forma: 1 x v – adună; 2 x y – cere suma.";
    let description = described(input, "1 ≤ x < y ≤ n ≤ 9", &["3 2\n1 3 5\n2 1 3"]);
    let format = Format::parse(&description.source.unwrap()).unwrap();
    let accepts = |x: i32| format.validate(format!("3 1\n1 {x} 5").as_bytes(), false).is_ok();
    assert_eq!([0, 1, 3, 4].map(accepts), [false, true, true, false]);
}
