//! What only Windows does differently: its stack, its crashes and its jobs.

use std::time::Duration;
use std::{fs, thread};

use crate::languages::{DOUBLE_IN_C, doubling};

#[test]
fn the_stack_is_the_problems_and_not_mingws_two_megabytes() {
    let deep = "int deep(int n) { volatile char pad[1000]; pad[0] = 1; \
                return n ? deep(n - 1) + pad[0] : 0; }\n";
    let main = format!("{deep}{}", DOUBLE_IN_C.replace("2 * n", "deep(n * 1000) / 500"));
    doubling().write("main.c", main).run("judge p main.c").exits(0);
}

#[test]
fn a_crash_is_explained_without_sanitizers() {
    let main = DOUBLE_IN_C.replace("2 * n", "100 / (n - 21)");
    let report = doubling().write("main.c", main).run("judge p main.c --json").exits(1).json();
    assert_eq!(report["verdict"], "runtime-error");
    let hint = &report["hints"][0];
    assert_eq!((&hint["code"], &hint["line"]), (&"division-by-zero".into(), &2.into()));
}

#[test]
fn what_a_program_starts_ends_with_it() {
    let scratch = doubling();
    // The program answers only once its child has begun to write, which it does for 20 seconds.
    let main = r#"#include <process.h>
        #include <stdio.h>
        #include <windows.h>
        int main(int count, char **words) {
            for (int i = 0; count > 1 && i < 1000; i++, Sleep(20)) {
                FILE *pulse = fopen(PULSE, "a");
                fputc('.', pulse);
                fclose(pulse);
            }
            if (count > 1) return 0;
            _spawnl(_P_NOWAIT, words[0], "child", "again", NULL);
            while (GetFileAttributesA(PULSE) == INVALID_FILE_ATTRIBUTES) Sleep(20);
            puts("42");
        }"#;
    let pulse = scratch.path("pulse");
    scratch.write("main.c", main.replace("PULSE", &format!("{pulse:?}")));
    scratch.run("judge p main.c").exits(0);
    let length = || fs::metadata(&pulse).unwrap().len();
    let before = length();
    thread::sleep(Duration::from_millis(500));
    assert_eq!(length(), before);
}
