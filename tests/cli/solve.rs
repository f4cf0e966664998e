use std::process::Stdio;

use crate::scratch::{Scratch, ciur, finish};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_example_gets_its_answer() {
    for problem in ["personality", "posta", "codsecret"] {
        let shown = ciur(&format!("show {problem} --json"), "").json();
        let examples = shown["examples"].as_array().unwrap();
        assert!(examples.len() >= 2);
        for example in examples {
            let ran =
                ciur(&format!("solve {problem}"), example["input"].as_str().unwrap()).exits(0);
            assert_eq!(
                (ran.stdout.as_str(), ran.stderr.as_str()),
                (example["answer"].as_str().unwrap(), "")
            );
        }
    }
}

#[test]
fn the_named_files_are_used_only_without_an_argument() {
    let scratch = Scratch::new();
    scratch.write("posta.in", "2\n7 16\n").write("posta.out", "an older, longer answer");
    assert_eq!(scratch.feed("solve posta -", "2 5 9").stdout, "4\n");
    assert_eq!(scratch.run("solve posta posta.in").stdout, "3\n");
    assert_eq!(scratch.read("posta.out"), "an older, longer answer");
    assert_eq!(scratch.run("solve posta").exits(0).remarks(&["posta.out"]).stdout, "");
    assert_eq!(scratch.read("posta.out"), "3\n");
}

#[test]
fn files_as_people_save_them() {
    let texts = [
        "3\r\n5 9 17\r\n",
        "3\r5 9 17",
        "\u{feff}3\n5\t9\t17\n",
        "\n\n3\n\n5\u{a0}9\u{202f}17 \n\n",
        "3 5 9 17",
        "3\n5\n9\n17\n",
        "3\n5, 9, 17\n",
        "3\n5,9,17\n",
        "03\n005 9 0000000000000000000000000017\r\n\u{1a}",
    ];
    let encoded = [
        utf16("\u{feff}3\r\n5 9 17\r\n", u16::to_le_bytes),
        utf16("\u{feff}3\r\n5\u{a0}9 17", u16::to_be_bytes),
        utf16("3\n5 9 17", u16::to_le_bytes),
        b"3\n5\xa09 17".to_vec(),
    ];
    for bytes in texts.map(Vec::from).into_iter().chain(encoded) {
        let ran = ciur("solve posta", &bytes);
        assert_eq!(
            (ran.code, ran.stdout.as_str(), ran.stderr.as_str()),
            (0, "4\n", ""),
            "{bytes:?}"
        );
    }
}

#[test]
fn a_broken_limit_gets_the_answer_and_one_warning() {
    for (problem, input, answer, warning) in [
        ("posta", "3 17 9 5", "4", "strictly increasing"),
        ("posta", "1 18446744073709551615", "18446744073709551614", "n is 1"),
        ("personality", "2 4 18446744030759878681", "18446744030759878681", "at most 100000"),
        ("codsecret", "4 20000000 5 40000000000 20000001", "20000001", "value 1 is 20000000"),
        ("codsecret", "0", "Merry Christmas", "n is 0"),
    ] {
        let ran = ciur(&format!("solve {problem}"), input).exits(0).remarks(&[warning]);
        assert_eq!((ran.stdout.trim_end(), ran.stderr.lines().count()), (answer, 1));
    }
}

#[test]
fn broken_input_is_located_and_changes_nothing() {
    for (problem, input, parts) in [
        ("posta", "", ["line 1, column 1", "empty"]),
        ("posta", "PK\u{3}\u{4}\0\0", ["line 1, column 1", "binary"]),
        ("posta", "3\n5 9", ["line 2, column 4", "only 2 numbers"]),
        ("posta", "2\n5 9 17\n", ["line 2, column 5", "\"17\" is one too many"]),
        ("posta", "2\r\n5 nouă\r\n", ["line 2, column 3", "\"nouă\" is not a number"]),
        ("posta", "2\n5 \u{1b}[2J", ["line 2, column 3", "\\u{1b}[2J"]),
        ("posta", "2\n-5 9", ["line 2, column 1", "negative"]),
        ("posta", "2\n5 18446744073709551616", ["line 2, column 3", "64 bits"]),
        ("posta", "2\n5 1.000", ["\"1000\"", "\"1 000\""]),
        ("posta", "2\n1,000", ["line 2, column 1", "one number or more"]),
        ("posta", "2\n0 5", ["line 2, column 1", "no house \"0\""]),
        ("posta", "2\n1 1", ["line 2, column 1", "no largest x"]),
        ("posta", "1000000000000000000\n5", ["line 1, column 1", "100000000 values"]),
        ("codsecret", "3\n1 0 4", ["line 2, column 3", "at least 1"]),
        ("personality", "2\n4 1", ["line 2, column 3", "at least 2"]),
        ("personality", "0", ["line 1, column 1", "nothing to answer"]),
    ] {
        let (scratch, out) = (Scratch::new(), format!("{problem}.out"));
        scratch.write(&format!("{problem}.in"), input).write(&out, "kept");
        let ran = scratch.feed(&format!("solve {problem}"), input).exits(2).remarks(&parts);
        assert_eq!((ran.stdout.as_str(), scratch.read(&out).as_str()), ("", "kept"));
    }
}

#[test]
fn errors_have_a_code_in_json() {
    let error = &ciur("solve posta --json --lang ro", "2\n5 x").exits(2).json()["error"];
    assert_eq!((&error["code"], &error["line"]), (&"not-a-number".into(), &2.into()));
    assert_eq!(ciur("solve posta --json", "2 7 16").json()["answer"], "3");
}

#[test]
fn a_hidden_txt_extension_is_noticed() {
    let scratch = Scratch::new();
    scratch.write("posta.in.txt", "2 7 16");
    scratch.run("solve posta").exits(2).remarks(&["posta.in.txt", "Rename"]);
    scratch.run("solve posta posta.in").exits(2).remarks(&["posta.in.txt", "Rename"]);
}

#[test]
fn the_portable_path_gives_the_same_long_answer() {
    let values = (0..300_000u64).map(|i| format!(" {}", 1 + i * i % 9973 % 50));
    let input = format!("300000{}", values.collect::<String>());
    let scratch = Scratch::new();
    let mut portable = scratch.command(&["solve", "codsecret"]);
    portable.env("CIUR_PORTABLE", "1");
    let answer = scratch.feed("solve codsecret", &input).exits(0).stdout;
    assert!(answer.len() > 100_000 && finish(portable, &input).stdout == answer);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let scratch = Scratch::new();
    scratch.write("long.in", format!("100000{}", " 1000003 1000033".repeat(50_000)));
    let mut command = scratch.command(&["solve", "codsecret", "long.in"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
