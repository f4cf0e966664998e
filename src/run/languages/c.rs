//! C, by GCC or Clang.

use super::definition::{Compiler, Definition};
use super::{c_family, complaints};

const PLAIN_NAME: &str = "program.c";
const STANDARDS: &[&str] = &["-std=gnu17", "-std=gnu11", "-std=gnu99"];

pub(super) static DEFINITION: Definition = Definition {
    name: "C",
    extensions: &["c"],
    plain_name: PLAIN_NAME,
    compiler: Some(Compiler {
        command: "gcc",
        other_commands: &["clang", "cc"],
        variable: "CIUR_CC",
        debian_package: Some("gcc"),
        website: c_family::WEBSITE,
        windows_folders: c_family::WINDOWS_FOLDERS,
        settings: &[],
        shim: None,
        empty_program: "int main() {}",
        idle_program: "#include <stdio.h>\nint main() { int n = 0; scanf(\"%d\", &n); printf(\"%d\", n); }",
        steps: |order| c_family::steps(order, PLAIN_NAME, STANDARDS, None),
    }),
    habits: c_family::HABITS,
    first_complaint: complaints::first_complaint,
    fault: c_family::fault,
    named_cause: c_family::named_cause,
};
