//! The Python validator agrees with `Format::validate`, on valid inputs and on small changes to
//! them.

use std::process::Command;

use crate::format::Format;
use crate::testing::{Seeded, seeded};

/// Formats, each with a valid input.
const CASES: [(&str, &str); 24] = [
    ("n\na[n]\nwhere\n0 <= n <= 4\n-2 <= a[i] <= 2^3\nincreasing(a)", "3\n-1 2 4\n"),
    ("n\na[n]\nb[n]\nwhere\npermutation(a)\nsorted(b)\nb[a[i]] <= max(a)", "3\n2 3 1\n1 1 3\n"),
    ("q\nrepeat q { t r if t == 2 { p } }\nwhere\nt in {1, 2}\n1 <= p <= r", "2\n1 3\n2 3 2\n"),
    (
        "n\nrepeat n as i { a[i] }\nrepeat { x y } until 0 0\nwhere\ncount(x) <= 2\ndistinct(x, y)",
        "2\n7\n3 1\n0 1\n1 1\n0 0\n",
    ),
    ("n\na[n][n]\nwhere\na[i][j] == a[j][i]\nsum(a) <= 3", "2\n0 1\n1 2\n"),
    (
        "n m\nrepeat n { s: word }\nwhere\nlen(s) == m\ns in \"0-2.\"\ncount(s[i][j] == \"2\") == 1",
        "2 3\n.1.\n20.\n",
    ),
    (
        "t\nrepeat t {\nn\nrepeat n - 1 { x y }\n}\nwhere\nsum(n) <= 5\ntree(n, x, y)",
        "2\n1\n4\n1 2\n3 1\n4 3\n",
    ),
    ("n m\nrepeat m { x y }\nwhere\nsimple(x, y)\nconnected(n, x, y)", "4 4\n1 2\n2 3\n3 1\n3 4\n"),
    ("x: real y: real\nwhere\n-1.5 <= x < y / 3\ndecimals(y) <= 2", "-0.10 2.25\n"),
    (
        "p a b\nwhere\nprime(p)\na divides b or gcd(a, b) == 1\nnot abs(a - b) > max(p, 9)\nb != 0 and a % b < 3",
        "41 2 4\n",
    ),
    ("c: char s: line\nt: line\nu: line\nwhere\n0 <= len(t) <= 2", "a b c\n\n d\n"),
    (
        "c\na[]\nwhere\nif c == 1 { decreasing(a) } else { min(a) >= 2 }\na[i] + a[len(a) + 1 - i] > 3",
        "1\n4 2 1\n",
    ),
    ("n\nrepeat n inline { x y }\nb[] until 0\nwhere\nx ^ y <= 4 / abs(y)", "2\n2 1 1 -2\n3 1 0\n"),
    (
        "c\nif c == 1 { k } else { w: word }\na[k]\nwhere\nw in {\"2\", \"3\"}\ndistinct(a)",
        "1\n2\n3 4\n",
    ),
    ("repeat 3 { l r }\nwhere\nchildren(l, r)", "0 0\n3 0\n0 1\n"),
    ("p[4]\nn q[3]\nwhere\nparents(p)\nparents(n, q)", "3 0 2 2\n4 3 1 1\n"),
    ("n m\na[n][m]\nwhere\nadjacency(a)", "3 3\n0 1 0\n1 0 1\n0 1 0\n"),
    ("n\nrepeat 3 { k v[k] }\nwhere\nadjacent(n, v)", "3\n2 3 2\n1 1\n1 1\n"),
    ("repeat { x y }\nwhere\ndirected(x, y)\nacyclic(x, y)", "3 1\n1 2\n3 2\n2 4\n"),
    ("repeat { x y }\nwhere\nforest(x, y)", "3 1\n1 2\n2 4\n"),
    ("repeat { x y }\nwhere\nbipartite(x, y)", "1 2\n2 3\n3 4\n4 1\n"),
    ("s: line\nwhere\nspaced(s)\nwords(s) <= 3\nlongest(s) <= 3\nshortest(s) >= 2", "a1 234 4a\n"),
    ("s: word t: word\nwhere\nbalanced(s)\npalindrome(t)", "([1]{})() 121\n"),
    ("a b c\nwhere\ndigits(a) == 2\na in \"1-3\"\nsquare(b)\npalindrome(c)", "-12 144 303\n"),
];

/// Prints the exit code of a validator on each input, all in one process.
const DRIVER: &str = r#"
import io, json, sys
for source, inputs in json.load(open(sys.argv[1], encoding="utf-8")):
    validator = {"__name__": "validator"}
    exec(source, validator)
    for text in inputs:
        validator["top"].clear()
        sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
        print(validator["main"](validator["LAYOUT"], validator["CONSTRAINTS"], {}))
"#;

fn mutated(valid: &str, random: &mut Seeded) -> String {
    let mut text = valid.to_owned();
    for _ in 0..=random.below(2) {
        let at = random.below(text.len() as u64) as usize;
        let digit = random.pick(&["0", "1", "2", "3", "4"]);
        let mark = random.pick(&[" ", "\n", "\r", "-", "+", ".", ",", "a", "\t", digit]);
        match random.below(6) {
            0 => text.insert_str(at, mark),
            1 => text.replace_range(at..=at, random.pick(&["", mark])),
            _ if text.as_bytes()[at].is_ascii_digit() => text.replace_range(at..=at, digit),
            _ => {}
        }
    }
    text
}

#[test]
fn the_python_validator_agrees_with_ciur() {
    let mut random = seeded(7);
    let cases = CASES.map(|(source, valid)| {
        let format = Format::parse(source).unwrap_or_else(|error| panic!("{source}: {error:?}"));
        assert_eq!(format.validate(valid.as_bytes(), true).err(), None, "{source}");
        (format, (0..400).map(|_| mutated(valid, &mut random)).collect::<Vec<_>>())
    });
    let jobs = cases.each_ref().map(|(format, inputs)| (format.validator(&[]), inputs));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("jobs.json");
    std::fs::write(&path, serde_json::to_string(&jobs).unwrap()).unwrap();
    let ran = Command::new("python3").args(["-c", DRIVER]).arg(path).output().unwrap();
    let said = String::from_utf8_lossy(&ran.stderr);
    assert!(ran.status.success(), "{}", &said[said.len().saturating_sub(1000)..]);
    let mut codes = str::from_utf8(&ran.stdout).unwrap().lines();
    for ((format, inputs), (source, _)) in cases.iter().zip(CASES) {
        let mut valid = 0;
        for input in inputs {
            let is_valid = format.validate(input.as_bytes(), true).is_ok();
            assert_eq!(
                codes.next(),
                Some(if is_valid { "42" } else { "43" }),
                "{source}\n{input:?}"
            );
            valid += usize::from(is_valid);
        }
        assert!((40..360).contains(&valid), "{source}: {valid} are valid");
    }
}
