//! What Cargo cannot be told in its manifest.

use std::env;

fn main() {
    // The built-in problems are embedded in the binary, so a change to one must rebuild it.
    println!("cargo::rerun-if-changed=problems");

    // Start-up is most of the time and memory that solving a statement's largest input takes.
    let variable = |name| env::var(name).unwrap_or_default();
    if !variable("TARGET").ends_with("-linux-gnu") {
        return;
    }
    // A fixed address saves relocating every table. A static build chooses its own kind.
    if !variable("CARGO_CFG_TARGET_FEATURE").contains("crt-static") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    // The default linkers understand the script, but gold and mold do not.
    if variable("RUSTC_LINKER").is_empty() && !variable("CARGO_ENCODED_RUSTFLAGS").contains("link")
    {
        println!("cargo::rerun-if-changed=solving-first.ld");
        println!(
            "cargo::rustc-link-arg-bins=-T{}/solving-first.ld",
            variable("CARGO_MANIFEST_DIR")
        );
    }
}
