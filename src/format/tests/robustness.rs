//! No text makes the parser or the validator panic or run without end.

use super::format;
use crate::format::{Flaw, Format, MOST_DIGITS};
use crate::testing::{Seeded, seeded};

const FORMATS: [&str; 7] = [
    "n q \n a [ n ] \n repeat q { x y } \n where \n 1 <= x <= y <= n \n a [ i ] <= a [ i + 1 ]",
    "n \n repeat n as k { a [ k ] s : word } \n where \n count ( s [ i ] == \"a\" ) <= sum ( a )",
    "n \n repeat n - 1 { x y } \n where \n tree ( n , x , y ) \n simple ( x , y )",
    "n if n == 1 { x : real } else if n > 2 { x : char } else { a [ n ] [ n ] } where x != 0",
    "a [ ] until 0 \n repeat { s : line } where 0 <= len ( s ) \n permutation ( a )",
    "repeat inline { x y } until 0 0 where if x > 1 { x , y divides 2 ^ x / y } else { prime ( y ) }",
    "n \n s [ n ] : word where s [ i ] [ j ] in \"a-z\" or distinct ( s ) and not n in { 1 , 2 }",
];
const EXTRA_TOKENS: &str = "≤ ² „ \" ' # ; . - % * 1e9 0.5 10^30 ș min max gcd abs decimals \
                            sorted connected \r \\ _ 000";
const VALUES: [&str; 20] = [
    "0", "1", "1", "2", "2", "3", "-1", "a", "ab", "șa", "1.5", ".", "-", ",", "1,000", "\n",
    "\r\n", "\u{a0}", "\u{200b}", "007",
];

fn mutated(random: &mut Seeded, tokens: &[&'static str]) -> String {
    let mut words: Vec<_> = random.pick(&FORMATS).split(' ').collect();
    for _ in 0..random.below(4) {
        let at = random.below(words.len() as u64) as usize;
        match random.below(4) {
            0 => drop(words.remove(at)),
            1 => words.insert(at, random.pick(tokens)),
            2 => words[at] = random.pick(&words),
            _ => words[at] = random.pick(tokens),
        }
    }
    words.join(" ")
}

fn soup(random: &mut Seeded, tokens: &[&str]) -> String {
    let length = random.below(14);
    (0..length).flat_map(|_| [random.pick(tokens), random.pick(&[" ", " ", " ", ""])]).collect()
}

#[test]
fn no_text_panics_and_what_is_read_can_be_written_back() {
    let mut random = seeded(1);
    let tokens: Vec<_> = FORMATS.iter().chain([&EXTRA_TOKENS]).flat_map(|s| s.split(' ')).collect();
    let mut parsed = 0;
    let mut valid = 0;
    for round in 0..6_000 {
        let source =
            if round % 4 == 0 { soup(&mut random, &tokens) } else { mutated(&mut random, &tokens) };
        let format = match Format::parse(&source) {
            Ok(format) => format,
            Err(mistake) => {
                assert!(source.get(mistake.span).is_some(), "{source:?}");
                continue;
            }
        };
        parsed += 1;
        for _ in 0..10 {
            let values = &VALUES[..random.pick(&[6, VALUES.len()])];
            let input = soup(&mut random, values);
            let _ = format.validate(input.as_bytes(), true);
            if let Ok(values) = format.validate(input.as_bytes(), false) {
                valid += 1;
                let again = format.validate(format.write(&values).as_bytes(), true);
                assert_eq!(again, Ok(values), "{source:?} {input:?}");
            }
        }
    }
    assert!(parsed > 600 && valid > 300, "{parsed} formats, {valid} valid inputs");
}

#[test]
fn work_past_a_limit_is_refused() {
    let longest = "7".repeat(MOST_DIGITS);
    let number = format("x");
    assert!(number.accepts(&longest).flaw(&format!("@{longest}7")).is_past_limit());
    assert!(format("x where prime(x)").flaw(&format!("@{longest}")).is_past_limit());
    assert!(format("x where 2^x > 0").flaw("@1000000000").is_past_limit());
    let hollow = format("n repeat n { if n == 0 { x } }").flaw("1000000000000@");
    assert!(matches!(hollow, Flaw::TooManyRows { .. }));
    let cubic = format("k b[k] a[] where a[i] + a[j] + a[l] + b[m] > 0");
    let outcome = cubic.0.validate(format!("0{}", " 1".repeat(2000)).as_bytes(), false);
    assert!(matches!(outcome.unwrap_err().flaw, Flaw::TooCostly { .. }));
}
