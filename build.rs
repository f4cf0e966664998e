//! Links the `ciur` command for a quick start on Linux. At a statement's sizes, starting is most of
//! the time and memory that `ciur solve` takes. Nothing here affects users of the library.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// Each shared library that Rust asks for, and the archives that stand in for it.
const STATIC_LIBRARIES: [(&str, &[&str]); 3] = [
    ("libc.so", &["libc.a", "libgcc_eh.a", "libgcc.a"]),
    ("libgcc_s.so", &["libgcc_eh.a", "libgcc.a"]),
    ("libm.so", &["libm.a"]),
];

fn main() {
    // The built-in problems are embedded in the binary, so a change to one must rebuild it.
    println!("cargo::rerun-if-changed=problems");
    println!("cargo::rerun-if-changed=solving-first.ld");

    // Another linker may not understand what follows, as gold and mold do not.
    let has_own_linker = !variable("RUSTC_LINKER").is_empty()
        || variable("CARGO_ENCODED_RUSTFLAGS").contains("link");
    let target = variable("TARGET");
    if !target.ends_with("-linux-gnu") || target != variable("HOST") || has_own_linker {
        return;
    }
    link_with(&format!("-T{}/solving-first.ld", variable("CARGO_MANIFEST_DIR")));
    if !variable("CARGO_CFG_TARGET_FEATURE").contains("crt-static") {
        // A fixed address saves relocating every table.
        link_with("-no-pie");
        link_statically();
    }
}

/// A package cannot ask for `crt-static` itself. So the linker finds, under the names of the shared
/// libraries, scripts that name the archives. Without those archives it links as usual.
fn link_statically() {
    let mut archives = STATIC_LIBRARIES.iter().flat_map(|(_, archives)| archives.iter());
    if !archives.all(|archive| is_installed(archive)) || !has_merged_libraries() {
        return;
    }
    let folder = variable("OUT_DIR");
    for (shared, archives) in STATIC_LIBRARIES {
        let script = format!("GROUP(-l:{})\n", archives.join(" -l:"));
        fs::write(Path::new(&folder).join(shared), script).expect("OUT_DIR is writable");
    }
    link_with(&format!("-L{folder}"));
    link_with("-static");
}

/// Before glibc 2.34, threads and `dlsym` were in shared libraries of their own.
fn has_merged_libraries() -> bool {
    !is_installed("libpthread.so") && !is_installed("libdl.so")
}

fn is_installed(library: &str) -> bool {
    let found = Command::new("cc").arg(format!("-print-file-name={library}")).output();
    // The compiler repeats the bare name of what it cannot find.
    found.is_ok_and(|found| found.stdout.starts_with(b"/"))
}

fn link_with(argument: &str) {
    println!("cargo::rustc-link-arg-bins={argument}");
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}
