//! A program that is built already.

use super::c_family;
use super::definition::{Definition, EXECUTABLE, Habits};

pub(super) static DEFINITION: Definition = Definition {
    name: "executable",
    extensions: &[],
    plain_name: EXECUTABLE,
    compiler: None,
    // It can have no checking build.
    habits: Habits { is_unchecked: false, ..Habits::COMPILED },
    first_complaint: |_, _| None,
    // Most come from C++.
    fault: c_family::fault,
    named_cause: |_| None,
};
