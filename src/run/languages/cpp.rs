//! C++, by GCC or Clang.

use super::definition::{Compiler, Definition};
use super::{c_family, complaints};

const PLAIN_NAME: &str = "program.cpp";
/// `cin >> s + 1` is an error from C++20, a global named `data` or `size` from C++17, and `gets`
/// from C++14.
const STANDARDS: &[&str] = &["-std=gnu++20", "-std=gnu++17", "-std=gnu++14", "-std=gnu++11"];

pub(super) static DEFINITION: Definition = Definition {
    name: "C++",
    extensions: &["cpp", "cc", "cxx"],
    plain_name: PLAIN_NAME,
    compiler: Some(Compiler {
        command: "g++",
        other_commands: &["clang++", "c++"],
        variable: "CIUR_CXX",
        debian_package: Some("g++"),
        website: c_family::WEBSITE,
        windows_folders: c_family::WINDOWS_FOLDERS,
        settings: &[],
        shim: None,
        empty_program: "int main() {}",
        idle_program: "#include <fstream>\n#include <iostream>\n\
            int main() { int n = 0; std::ifstream(\"in\") >> n; std::cin >> n; std::cout << n; }",
        steps: |order| c_family::steps(order, PLAIN_NAME, STANDARDS, order.dialect.cpp_standard),
    }),
    habits: c_family::HABITS,
    first_complaint: complaints::first_complaint,
    fault: c_family::fault,
    named_cause: c_family::named_cause,
};
