//! Each construct and property, with inputs on both sides of it.

use super::format;
use crate::format::{Deviation, Flaw};

#[test]
fn any_blanks_separate_values_unless_strict() {
    let array = format("n\na[n]\nk").exactly("2\n5 6\n7\n").exactly("0\n\n7\n");
    let array = array.accepts("\u{feff}2 5\r\n\t6\u{a0}7\u{1a}").accepts("2\n5, 6\n7");
    for (marked, deviation) in [
        ("2@\r\n5 6\n7\n", Deviation::CarriageReturn),
        ("2\n5 6\n7@", Deviation::NoFinalLineEnd),
        ("2@ 5 6\n7\n", Deviation::ExpectedLineEnd),
        ("0\n@7\n", Deviation::ExpectedLineEnd),
        ("2\n5@\n6\n7\n", Deviation::ExpectedSpace),
        ("2\n5 @ 6\n7\n", Deviation::SurplusBlank),
        ("2\n5 6@ \n7\n", Deviation::SurplusBlank),
        ("2\n5 6\n7\n@\n", Deviation::SurplusBlank),
        ("2\n@05 6\n7\n", Deviation::Spelling),
        ("2\n5 @+6\n7\n", Deviation::Spelling),
        ("2\n5 6\n@-0\n", Deviation::Spelling),
        ("@\u{feff}2\n5 6\n7\n", Deviation::Encoding),
    ] {
        assert_eq!(array.invalid(marked, true).flaw, Flaw::NotExact(deviation), "{marked:?}");
    }
}

#[test]
fn the_first_thing_wrong_is_named() {
    let array = format("n\na[n]\nwhere\n0 <= a[i] <= 9\nn <= 5");
    assert_eq!(array.flaw("@ \n"), Flaw::Empty);
    assert_eq!(array.flaw("@\0\0\0\0"), Flaw::Binary);
    assert_eq!(array.flaw("3\n1 2@\n"), Flaw::Missing { name: "a[3]".into() });
    assert_eq!(array.flaw("1\n1 @2\n"), Flaw::Surplus);
    assert!(matches!(array.flaw("2\n1 @2.5"), Flaw::WrongKind { .. }));
    assert!(matches!(array.flaw("-1@\n"), Flaw::BadCount { .. }));
    let Flaw::Broken { constraint, values } = array.flaw("3\n1 @10 x") else { panic!() };
    assert_eq!((constraint.text.as_str(), constraint.line), ("0 <= a[i] <= 9", Some(4)));
    assert_eq!(values, [("a[2]".to_owned(), "10".to_owned())]);
    array.refuses("@99999999999999999999999\n10");
}

#[test]
fn counts_are_expressions() {
    format("n\na[2*n]").exactly("1\n4 5\n").refuses("1\n4@");
    format("n\na[n/2]").exactly("3\n4\n").refuses("3\n4 @5");
    format("n\nrepeat n { k b[k] }").exactly("2\n1 7\n0\n").refuses("2\n1 7\n2 7@");
    format("t\nrepeat t {\nn\nrepeat n { a[t] }\n}").exactly("2\n1\n1 2\n2\n1 2\n3 4\n");
    format("n\nrepeat n as i { a[i] }").exactly("2\n1\n2 3\n").refuses("2\n1\n2@");
    format("n\nk[n]\nrepeat n as i { a[k[i]] }").exactly("2\n2 1\n5 6\n7\n");
    format("n m\na[n][m]").exactly("2 3\n1 2 3\n4 5 6\n");
    format("n\nrepeat n inline { x y }\nz").exactly("2\n1 2 3 4\n5\n").exactly("0\n\n5\n");
    format("n\nrepeat n { x y }\nz").exactly("0\n5\n");
}

#[test]
fn conditions_choose_what_is_read() {
    format("q\nrepeat q { t r if t == 2 { p } }").exactly("2\n1 5\n2 5 6\n").refuses("1\n2 5@");
    format("c\nif c == 1 { x } else if c == 2 { x y } else { x: word }\nwhere\nx != 0")
        .exactly("1\n5\n")
        .exactly("2\n5 6\n")
        .exactly("3\n0\n")
        .refuses("2\n@0 6\n");
    format("c n\nwhere\nc in {1, 2}\nif c == 1 { n <= 3000 } else { n <= 5000 }")
        .accepts("2 5000")
        .refuses("1 @3001")
        .refuses("2 @5001")
        .refuses("@3 1");
}

#[test]
fn open_loops_end_with_the_file_or_their_mark() {
    format("a[]\nwhere\nlen(a) <= 3").exactly("1 2 3\n").refuses("1 2 3 @4");
    format("repeat { x y }\nwhere\ncount(x) <= 2").exactly("1 2\n3 4\n").refuses("1 2\n3@");
    let marked = format("a[] until 0\nk\nwhere\na[i] > 0").exactly("1 2 0\n5\n").exactly("0\n5\n");
    assert_eq!(marked.flaw("1 2@"), Flaw::MissingEnd { end: "0".into() });
    format("repeat { x y } until 0 0").exactly("0 1\n1 0\n0 0\n").refuses("0 0\n@1 1");
    format("w[]: word until \"END\"").exactly("ab cd END\n");
    format("a[] until -1").exactly("3 -1\n");
}

#[test]
fn a_type_covers_one_name() {
    format("n s: word c: char x: real").exactly("1 2b # -0.50\n").refuses("@a b c 1");
    format("c: char").exactly("ș\n").refuses("@ab");
    format("n N\nwhere\nn < N").accepts("1 2").refuses("2 @1");
    format("x: real\nwhere\n0 < x <= 1.000\ndecimals(x) <= 2")
        .accepts("0.01")
        .accepts("1")
        .refuses("@0.010")
        .refuses("@1.01")
        .refuses("@1e-2");
    let nines = "9".repeat(1000);
    let power = format!("@1{}", "0".repeat(1000));
    format("x\nwhere\nx < 10^1000").accepts(&nines).refuses(&power);
}

#[test]
fn a_line_keeps_its_spaces() {
    format("n\nrepeat n { s: line }\nwhere\nlen(s) == 4")
        .exactly("2\na  b\n c d\n")
        .accepts("2\r\n\r\na  b  \r\nabcd")
        .refuses("1\n@a b");
    format("s: line\nt: line\nwhere\n0 <= len(s) <= 1\nlen(t) == 2").exactly("\nab\n");
    let after_array = format("n\na[n]\ns: line\nwhere\n0 <= len(s)\ns in \"x\"");
    after_array.exactly("0\n\nx\n").exactly("1\n5\n\n").refuses("1\n5 @6\nx\n");
    format("repeat { s: line }\nwhere\n0 <= len(s) <= 1").exactly("\na\n\nb\n").refuses("@ab\nc\n");
    format("n s: line\nwhere\ns == \"a b\"").exactly("1 a b\n");
}

#[test]
fn a_constraint_holds_wherever_its_values_were_read() {
    format("n q\nrepeat q { x y }\nwhere\n1 <= x <= y <= n")
        .accepts("5 2\n1 1\n2 5")
        .refuses("5 2\n1 1\n3 @2");
    format("t if t == 2 { p }\nwhere\np > t").accepts("1").refuses("2 @2");
    format("c\nif c == 1 { n a[n] }\nwhere\nsum(a) > 0").accepts("2").refuses("1 1 @0");
}

#[test]
fn subscripts_start_at_one() {
    format("n a[n]\nwhere\na[i] < a[i+1]").accepts("1 5").accepts("2 5 6").refuses("3 5 6 @6");
    format("n a[n]\nwhere\na[1] == 7\na[n] == 0").accepts("3 7 1 0").refuses("3 7 0 @1");
    format("n a[n]\nwhere\na[i] <= i").accepts("2 1 2").refuses("2 @2 2");
    format("n a[n]\nwhere\na[i] == a[n+1-i]").accepts("3 1 2 1").refuses("3 1 2 @2");
    format("n a[n]\nwhere\na[i/2] <= a[i]").accepts("3 1 3 2").refuses("3 1 3 @0");
    for element in ["a", "a[i]", "a[i][j]"] {
        let source = format!("n\nrepeat n {{ a[n] }}\nwhere\n{element} <= 9");
        format(&source).accepts("2\n1 2\n3 9").refuses("2\n1 2\n@10 4");
    }
    format("n\na[n][n]\nwhere\na[i][j] == a[j][i]\na[i][i] == 0")
        .accepts("2\n0 5\n5 0")
        .refuses("2\n0 5\n@4 0")
        .refuses("2\n0 5\n5 @1");
}

#[test]
fn aggregates_start_afresh_in_each_repetition() {
    let tests = |constraint| format(&format!("t\nrepeat t {{ n a[n] }}\nwhere\n{constraint}"));
    tests("sum(a) <= 5").accepts("2\n2 2 3\n1 5").refuses("2\n1 5\n2 3 @3");
    tests("sum(n) <= 2").accepts("2\n1 9\n1 9").refuses("2\n1 9\n@2 9 9");
    tests("distinct(a)").accepts("2\n1 9\n1 9").refuses("1\n3 9 @9 1");
    tests("distinct(a[i][j])").accepts("2\n1 8\n1 9").refuses("2\n1 9\n1 @9");
    tests("max(a) - min(a) <= 1").accepts("2\n2 1 2\n1 9").refuses("1\n2 1 @3");
    let grid = |constraint| format(&format!("n\nrepeat n {{ s: word }}\nwhere\n{constraint}"));
    grid("count(s[i] == \"*\") == 1").accepts("2\n.*\n*.").refuses("2\n.*\n*@*");
    grid("count(s[i] in \"ae\") == 1").accepts("2\nab\nbe").refuses("2\nab\na@e");
    grid("count(s[i][j] == \"*\") == 1").accepts("2\n.*\n..").refuses("2\n.*\n*@.");
    grid("sum(len(s)) <= 3").accepts("2\nab\nc").refuses("2\nab\n@cd");
}

#[test]
fn properties_of_sequences() {
    let array = |property| format(&format!("a[]\nwhere\n{property}"));
    array("increasing(a)").accepts("1 2 5").refuses("1 2 @2 3");
    array("decreasing(a)").accepts("5 2 1").refuses("5 @5 1");
    array("sorted(a)").accepts("1 2 2").refuses("1 3 @2 4");
    array("permutation(a)").accepts("2 3 1").refuses("2 @2 1").refuses("1 @4 2").refuses("@0 1");
    array("prime(a[i])").accepts("2 1000000007").refuses("2 @1").refuses("@-3").refuses("@561");
    array("a[i] divides a[i+1]").accepts("2 -6 0 0").refuses("2 @3").refuses("0 @1");
    format("repeat { x y }\nwhere\ndistinct(x, y)").accepts("1 2\n2 1").refuses("1 2\n1 @2");
}

#[test]
fn properties_of_graphs() {
    let graph = |property| format(&format!("n\nrepeat {{ x y }}\nwhere\n{property}"));
    graph("simple(x, y)").accepts("3\n1 2\n2 3").refuses("3\n1 @1").refuses("3\n1 2\n2 @1");
    graph("tree(n, x, y)")
        .accepts("1")
        .accepts("3\n2 1\n3 1")
        .refuses("4\n1 2\n2 @1\n3 4")
        .refuses("2\n1 @3")
        .refuses("3\n1 @2");
    graph("connected(n, x, y)").accepts("2\n1 1\n1 2\n2 1").refuses("4\n1 2\n2 1\n3 @4");
}

#[test]
fn a_comma_means_each_of() {
    format("a b\nwhere\n1 <= a, b <= 9").accepts("1 9").refuses("@0 9").refuses("1 @10");
    format("n a b\nwhere\na, b <= n").accepts("2 2 2").refuses("2 @3 2");
}

#[test]
fn arithmetic_is_exact_and_binds_as_in_mathematics() {
    for truth in [
        "-2^2 == -4",
        "2^3^2 == 512",
        "2^-1 == 0.5",
        "1 + 2 * 3 == 7",
        "7 - 2 - 1 == 4",
        "x / 2 * 2 == x",
        "x / 2 > 3",
        "-x % 3 == 2",
        "x % -3 == 1",
        "10^30 + x - 10^30 == 7",
        "not x == 1 and x == 7",
        "x == 7 or x == 1 and x == 2",
        "1 < x <= 7 != 8",
        "min(x, 3, 5) + max(x, 9) + abs(-x) + gcd(x, 21) == 26",
        "1e9 == 10^{9} = 1_000_000_000",
    ] {
        format(&format!("x\nwhere\n{truth}")).accepts("7");
        let denied = format(&format!("x\nwhere\nnot ({truth})"));
        assert!(denied.0.validate(b"7", false).is_err(), "{truth}");
    }
    format("x y\nwhere\nx % y == 0").refuses("4 @0");
    format("x y\nwhere\ny == 0 or x % y == 0").accepts("4 0");
}

#[test]
fn a_class_tests_characters_and_a_set_whole_words() {
    let word = |constraint| format(&format!("s: word\nwhere\n{constraint}"));
    word("s in \"a-z\"").accepts("abz").refuses("ab@Zc");
    word("s in \".#\" # a comment").accepts("#.#").refuses("#@-");
    word("s in \"-ac\"").accepts("-a").refuses("@b");
    word("s in \"ac-\"").accepts("c-").refuses("@b");
    word("s in {\"L\", \"CD\"}").accepts("CD").refuses("@LL");
    word("s[1] != \"0\"").accepts("10").refuses("@01");
    word("len(s) == 2").accepts("șț").refuses("@abc");
}

#[test]
fn only_what_is_written_is_enforced() {
    format("n\na[n]").accepts("1\n-99999999999999999999999");
}

#[test]
fn a_statement_can_be_pasted() {
    format("n m\r\nwhere\r\n• 1 ≤ n ≤ 2·10⁵;\r\n−5 ⩽ m ≠ n.\r\nn × m ≥ –10\r\nm ∈ {-5, 1, 2}")
        .accepts("200000 1")
        .accepts("2 -5")
        .refuses("@200001 1")
        .refuses("2 @2")
        .refuses("3 @-5");
    format("s: word\nwhere\ns in „a-c”").accepts("abc").refuses("@d");
}
