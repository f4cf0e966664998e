//! The built-in problems are embedded in the binary, so a change to one must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=problems");
}
