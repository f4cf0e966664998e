//! Each mistake in a format, and the text that is underlined for it.

use crate::format::syntax::{Expected as Wanted, MistakeKind, Type};
use crate::format::{Format, MOST_DIGITS, MOST_FORMAT_BYTES, MOST_NESTING};

#[track_caller]
fn mistake(source: &str) -> (MistakeKind, &str) {
    let Err(mistake) = Format::parse(source) else { panic!("{source} was accepted") };
    (mistake.kind, &source[mistake.span])
}

fn meant(word: &str) -> Option<String> {
    Some(word.to_owned())
}

#[test]
fn in_the_layout() {
    use MistakeKind::*;
    for (source, kind, marked) in [
        ("# nothing", NoLayout, ""),
        ("n\n1 <= n", MissingWhere, "1"),
        ("n\nn <= 5", DeclaredTwice, "n"),
        ("c\nif c == 1 { x }\nif c == 2 { x }", DeclaredTwice, "x"),
        ("N\na[n]", UnknownName { suggestion: meant("N") }, "n"),
        ("a[n]\nn", UnknownName { suggestion: None }, "n"),
        ("s: string", UnknownType { suggestion: meant("word") }, "string"),
        ("n\nrepeat n { x", Expected(Wanted::Symbol("}")), "{"),
        ("n\nrepeat n { }", EmptyRepeat, "repeat n"),
        ("n\nrepeat n { k }\na[k]", NotOneValue, "k"),
        ("a[]\nn", AfterEndOfFile, "n"),
        ("n\nrepeat n { a[] }", AfterEndOfFile, "a[]"),
    ] {
        assert_eq!(mistake(source), (kind, marked), "{source}");
    }
}

#[test]
fn in_the_constraints() {
    use MistakeKind::*;
    let plain = || ThousandsMarks { plain: "100000".into() };
    for (constraint, kind, marked) in [
        ("1 <= n <= 9, 0 <= a <= 9", CommaForAnd, "9, 0"),
        ("n <= 100.000", plain(), "100.000"),
        ("n <= 100,000", plain(), "100,000"),
        ("n <= 100 000", plain(), "100 000"),
        ("- 2 ≤ n", LeadingDash, "-"),
        ("a_i <= 9", UnknownName { suggestion: meant("a[i]") }, "a_i"),
        ("distinkt(a)", UnknownFunction { suggestion: meant("distinct") }, "distinkt"),
        ("tree(a)", WrongArguments { usage: "tree(n, x, y)" }, "tree(a)"),
        ("n + 1", WrongType { expected: Type::Truth, found: Type::Number }, "n + 1"),
        ("s <= 9", WrongType { expected: Type::Text, found: Type::Number }, "9"),
        ("a[i][j] > 0", TooManySubscripts { most: 1 }, "a[i][j]"),
        ("sum(n) > 0", NotRepeated, "sum(n)"),
        ("n < 1/0", Undefined, "1/0"),
        ("s in \"z-a\"", EmptyCharacterRange, "\"z-a\""),
        ("s in \"a-z", UnclosedText, "\""),
        ("n ? 1", StrayCharacter, "?"),
        ("n <= 2n", Expected(Wanted::LineEnd), "n"),
        ("n in [1, 9]", Expected(Wanted::Set), "["),
    ] {
        let source = format!("n a[n] s: word\nwhere\n{constraint}");
        assert_eq!(mistake(&source), (kind, marked), "{constraint}");
    }
}

#[test]
fn each_limit_is_exact() {
    let limit = |source: &dyn Fn(usize) -> String, most: usize, kind| {
        assert!(Format::parse(&source(most)).is_ok(), "{kind:?}");
        assert_eq!(mistake(&source(most + 1)).0, kind);
    };
    limit(&|size| format!("n{}", " ".repeat(size - 1)), MOST_FORMAT_BYTES, MistakeKind::TooLong);
    let loops = |depth| format!("n {}x{}", "repeat n {".repeat(depth), "}".repeat(depth));
    let brackets = |depth| format!("n where {}n{} > 0", "(".repeat(depth), ")".repeat(depth));
    let dimensions = |depth| format!("n a{}", "[n]".repeat(depth + 1));
    for nested in [&loops as &dyn Fn(usize) -> String, &brackets, &dimensions] {
        limit(nested, MOST_NESTING, MistakeKind::TooDeep);
    }
    let largest = format!("n where n < 10^{MOST_DIGITS}");
    assert!(Format::parse(&largest).is_ok());
    assert_eq!(mistake(&format!("{largest} * 10^9")).0, MistakeKind::NumberTooLarge);
    assert_eq!(mistake("n where n < 9^9^9^9").0, MistakeKind::NumberTooLarge);
}

#[test]
fn what_would_take_for_ever_is_refused() {
    let long_sum = format!("n where n < 1{}", " + n".repeat(10_000));
    let doubling = format!("a[] where {}1{} > 0", "count(0 < a + ".repeat(30), " < 9)".repeat(30));
    for source in [long_sum, doubling] {
        assert_eq!(mistake(&source).0, MistakeKind::TooIntricate);
    }
}
