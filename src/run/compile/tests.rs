//! Real compilers on small programs.

use std::time::Duration;

use super::*;
use crate::run::FaultKind::{self, *};
use crate::run::{Execution, Limits, Request, Runner};

const STACK_BYTES: u64 = 8 << 20;
const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(20),
    memory_bytes: 1 << 30,
    stack_bytes: STACK_BYTES,
    output_bytes: 1 << 20,
};

fn built(name: &str, text: impl Into<Vec<u8>>, purpose: Purpose) -> Result<Program, BuildError> {
    build(
        &Source::named(name, text.into()).unwrap(),
        purpose,
        STACK_BYTES,
        &Dialect::default(),
        &Cancel::default(),
    )
}

fn run(program: &Program, stdin: &str) -> Execution {
    let request = Request { arguments: &[], stdin: stdin.as_bytes(), files: &[], limits: LIMITS };
    Runner::new(&Cancel::default()).unwrap().run(program, &request).unwrap()
}

/// The ordinary run is the twin of the forked one.
#[test]
#[cfg(target_os = "linux")]
fn a_forked_run_is_as_fresh_and_as_confined_as_a_new_process() {
    let text = r#"#include <fstream>
        #include <iostream>
        #include <csignal>
        #include <cstring>
        #include <sys/auxv.h>
        #include <sys/socket.h>
        #include <unistd.h>
        std::ifstream given("given"); std::ofstream made("made", std::ios::app);
        int runs; char big[40 << 20];
        int deep(int n) { volatile char frame[99] = {}; return deep(n + 1) + frame[n % 99]; }
        int main() { int k = 0, g = 0; std::cin >> k; given >> g; made << ++runs << g << big[k] + 0;
            std::cerr << *(long *) getauxval(AT_RANDOM);
            if (k == 1) memset(big, k, sizeof big);
            if (k == 2) abort();
            if (k == 3) return deep(0);
            if (k == 4) for (volatile int spin;; spin = 0);
            if (k == 5) std::cout << fork() << socket(AF_UNIX, SOCK_STREAM, 0) << !std::ofstream("../x");
            if (k == 6) for (;;) std::cout << k;
            std::cout << k; return k; }"#;
    let program = built("a.cpp", text, Purpose::Judging).unwrap();
    let limits = Limits { cpu: Duration::from_millis(300), output_bytes: 999, ..LIMITS };
    let mut runner = Runner::new(&Cancel::default()).unwrap();
    let mut marks = std::collections::BTreeSet::new();
    for k in ["0", "1", "0", "2", "3", "4", "5", "6", "7777", "8"] {
        let files = [("given", k.as_bytes())];
        let request = Request { arguments: &[], stdin: k.as_bytes(), files: &files, limits };
        let [usual, forked] =
            [&program, &program.forked()].map(|it| runner.run(it, &request).unwrap());
        assert_eq!(
            (usual.ending, usual.stdout, usual.created),
            (forked.ending, forked.stdout, forked.created),
            "{k}"
        );
        assert!(usual.memory_kib.abs_diff(forked.memory_kib) < 3000, "{k}");
        marks.insert(forked.stderr);
    }
    // The kernel draws those bytes at each `exec`. Before Linux 6.12 there is no fork server.
    assert!(marks.len() == 1 || marks.len() == 10 && !has_fork_server());
}

#[cfg(target_os = "linux")]
fn has_fork_server() -> bool {
    use landlock::{CompatLevel, Compatible, Ruleset, RulesetAttr, Scope};
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    cfg!(target_arch = "x86_64") && strict.scope(Scope::Signal).is_ok()
}

/// The program commits the fault whose number it reads, and none for 0.
#[track_caller]
fn assert_faults(name: &str, text: &str, expected: &[(FaultKind, Option<u32>)]) {
    let program = built(name, text, Purpose::Checking).unwrap();
    let clean = run(&program, "0");
    assert_eq!((clean.ending, program.fault(&clean)), (Ending::Exited(0), None));
    for (number, &expected) in (1..).zip(expected) {
        let execution = run(&program, &number.to_string());
        let found = program.fault(&execution).map(|fault| (fault.kind, fault.line));
        let report = String::from_utf8_lossy(&execution.stderr);
        assert_eq!(found, Some(expected), "{number}: {:?} {report}", execution.ending);
    }
}

#[test]
fn the_checking_build_names_each_fault_and_its_line() {
    let text = "#include <cstdio>
        #include <vector>
        int a[1001]; int deep(int n) { return deep(n + 1) + 1; }
        int half(int n) { if (n < 0) return 1; }
        int main() { int k; scanf(\"%d\", &k); std::vector<int> v(3); int *p = new int[3];
            if (k == 1) a[1000 + k] = 1;
            if (k == 2) return k * 2000000000;
            if (k == 3) return k / (k - 3);
            if (k == 4) v[k] = 1;
            if (k == 5) half(k);
            if (k == 6) p[k - 3] = 1;
            if (k == 7) deep(0);
            if (k == 8) v.at(k) = 1;
        }";
    let mut expected = vec![(OutOfBounds, Some(6)), (Overflow, Some(7)), (DivisionByZero, Some(8))];
    if cfg!(windows) {
        expected.push((OutOfBounds, None));
    } else {
        expected.extend([
            (OutOfBounds, Some(9)),
            (MissingReturn, Some(4)),
            (OutOfBounds, Some(11)),
        ]);
        expected.extend([(StackOverflow, Some(3)), (OutOfBounds, Some(13))]);
    }
    assert_faults("main.cpp", text, &expected);
}

#[test]
fn rust_panics_are_faults() {
    let text = "fn main() {
        let k: i32 = std::io::read_to_string(std::io::stdin()).unwrap().parse().unwrap();
        if k == 1 { println!(\"{}\", i32::MAX + k) }
        if k == 2 { println!(\"{}\", vec![0][k as usize]) }
        if k == 3 { println!(\"{}\", 1 / (k - 3)) }
    }";
    let expected = [(Overflow, Some(3)), (OutOfBounds, Some(4)), (DivisionByZero, Some(5))];
    assert_faults("main.rs", text, &expected);
}

#[test]
fn tracebacks_are_faults() {
    let text = "def deep(): deep()\nk = int(input())\nif k == 1: [][k]\nif k == 2: k // 0\n\
                if k == 3: deep()\nif k == 4: int('IndexError')\n";
    let kinds = [(OutOfBounds, 3), (DivisionByZero, 4), (StackOverflow, 1), (Other, 6)];
    assert_faults("main.py", text, &kinds.map(|(kind, line)| (kind, Some(line))));
}

#[test]
fn code_for_an_older_standard_builds_from_utf16() {
    let text = "\u{feff}#include <cstdio>\r\nint concept = 7;\r\n\
                int main() { printf(\"%d\", concept); }\r\n";
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(run(&built("Ștefan.CPP", bytes, Purpose::Judging).unwrap(), "").stdout, b"7");
}

#[test]
#[cfg_attr(windows, ignore = "compiling is slow under Wine")]
fn a_precompiled_header_changes_no_byte_of_a_program() {
    let (cancel, dialect) = (Cancel::default(), Dialect::default());
    let text = b"#include <fstream>\n#include <fstream>\nstd::ifstream cin(\"a\");\nint main() { return cin.get() + __LINE__ + __COUNTER__; }";
    let source = Source::named("a.cpp", text.into()).unwrap();
    let cache = Cache::shared().unwrap();
    let toolchain = Toolchain::of(Language::Cpp, &cache, &cancel).unwrap();
    let steps =
        steps_for(&source, text, Purpose::Judging, STACK_BYTES, &dialect, &toolchain).unwrap();
    let header =
        Precompiled::serving(&source, text, steps.first_run(), &toolchain, &cache).unwrap();
    // Another test may be making a header just now.
    assert!((0..600).any(|_| header.make().is_some() || {
        std::thread::sleep(Duration::from_millis(100));
        false
    }));
    let [plain, quick] = [false, true].map(|is_laid| {
        let folder = scratch_folder().unwrap();
        write_below(folder.path(), "program.cpp", text).unwrap();
        let kept = is_laid.then(|| header.lay(folder.path()).unwrap());
        let arguments = [steps.first_run(), &["-H".to_owned()]].concat();
        let included = toolchain.run(&arguments, folder.path(), kept.as_ref()).unwrap().stderr;
        assert_eq!(included.starts_with(b"! ./fstream.gch"), is_laid);
        fs::read(folder.path().join(EXECUTABLE)).unwrap()
    });
    assert!(plain == quick);
}

#[test]
fn an_error_has_the_users_name_and_line() {
    for (name, text, phrase, line) in [
        ("tema.cpp", "int main() {\n  return x;\n}", "not declared", Some(2)),
        ("tema.cpp", "int concept;\nint main() {\n  return x;\n}", "not declared", Some(3)),
        ("tema.c", "int f(void);\nint main() { return f(); }", "undefined reference", None),
    ] {
        let Err(BuildError::Rejected(error)) = built(name, text, Purpose::Judging) else {
            panic!("{text} was not rejected");
        };
        assert!(error.first_error.starts_with(name), "{error:?}");
        assert!(error.first_error.contains(phrase), "{error:?}");
        assert_eq!(error.line, line, "{error:?}");
    }
}

/// Cancels `job` once a process has `marker` among its arguments. It and its folder must then be gone.
#[cfg(target_os = "linux")]
fn cancel_while_running(marker: &str, job: impl FnOnce(&Cancel) + Send) {
    let marked = || {
        let mut processes = fs::read_dir("/proc").unwrap().flatten().map(|entry| entry.path());
        processes.find_map(|process| {
            let words = fs::read(process.join("cmdline")).ok()?;
            String::from_utf8_lossy(&words).contains(marker).then_some(())?;
            fs::read_link(process.join("cwd")).ok()
        })
    };
    let cancel = Cancel::default();
    let folder = std::thread::scope(|scope| {
        let job = scope.spawn(|| job(&cancel));
        loop {
            if let Some(folder) = marked() {
                cancel.cancel();
                break folder;
            }
            assert!(!job.is_finished());
            std::thread::sleep(Duration::from_millis(10));
        }
    });
    assert!(!folder.exists());
    assert_eq!(marked(), None);
}

#[cfg(target_os = "linux")]
#[test]
fn cancelling_leaves_nothing_and_the_next_job_runs() {
    let marker = format!("cancelled{}", std::process::id());
    let text = "#include <unistd.h>\nint main(int count, char **) { if (count > 1) pause(); }";
    let program = built("wait.cpp", text, Purpose::Judging).unwrap();
    cancel_while_running(&marker, |cancel| {
        let limits = Limits { cpu: Duration::from_secs(60), ..LIMITS };
        let request = Request { arguments: &[&marker], stdin: &[], files: &[], limits };
        let error = Runner::new(cancel).unwrap().run(&program, &request).unwrap_err();
        assert!(Cancelled::caused(&error));
    });

    // The preprocessor has to go through 2^40 empty macros.
    let macros = (0..40).map(|at| format!("#define M{} M{at} M{at}\n", at + 1));
    let endless = format!("#define M0\n{}M40", String::from_iter(macros));
    let mut source = Source::named("main.c", "int main() {}".into()).unwrap();
    source.companions.push((format!("{marker}.c"), endless.into()));
    cancel_while_running(&marker, |cancel| {
        let built = build(&source, Purpose::Judging, STACK_BYTES, &Dialect::default(), cancel);
        assert!(matches!(built, Err(BuildError::Cancelled)), "{built:?}");
    });

    assert_eq!(run(&program, "").ending, Ending::Exited(0));
}
