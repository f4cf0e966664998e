//! What C and C++ share: their compilers' flags, and the reports of their checking builds.

use std::io;

use super::complaints::line_in;
use super::definition::{BuildOrder, BuildSteps, EXECUTABLE, Habits, Purpose, owned};
use super::fault::{Fault, FaultKind, LastWords, Phrases, after, ends_with};
use crate::run::execution::Ending;

pub(super) const HABITS: Habits =
    Habits { is_c_family: true, is_traceable: true, ..Habits::COMPILED };
/// Its "mingw-setup" download has the compilers.
pub(super) const WEBSITE: &str = "https://www.codeblocks.org";
pub(super) const WINDOWS_FOLDERS: &[&str] = &[
    "CodeBlocks*/MinGW/bin",
    "OJI*/CodeBlocks*/MinGW/bin",
    "OJI*/MinGW*/bin",
    "msys*/ucrt64/bin",
    "msys*/mingw64/bin",
    "msys*/mingw32/bin",
    "Embarcadero/Dev-Cpp/TDM-GCC*/bin",
    "Dev-Cpp/MinGW*/bin",
    "MinGW*/bin",
    "mingw-w64/*/mingw*/bin",
    "TDM-GCC*/bin",
    "w64devkit/bin",
];
/// The undefined behaviour that changes answers. The rest costs compile time, and would accuse
/// programs that work on every judge.
const CHECKS: &str = "-fsanitize=signed-integer-overflow,integer-divide-by-zero,bounds,return";

const PHRASES: Phrases = &[
    ("signed integer overflow", FaultKind::Overflow),
    ("cannot be represented in type", FaultKind::Overflow),
    ("nan is outside the range", FaultKind::Other),
    ("inf is outside the range", FaultKind::Other),
    ("outside the range of representable values", FaultKind::Overflow),
    ("division by zero", FaultKind::DivisionByZero),
    (" out of bounds", FaultKind::OutOfBounds),
    ("-buffer-overflow", FaultKind::OutOfBounds),
    ("-buffer-underflow", FaultKind::OutOfBounds),
    ("out-of-bounds index", FaultKind::OutOfBounds),
    ("'__n < this->size()'", FaultKind::OutOfBounds),
    ("__n < this->size(), true)'", FaultKind::OutOfBounds),
    ("'__pos <= size()'", FaultKind::OutOfBounds),
    ("'__pos <= this->size()'", FaultKind::OutOfBounds),
    ("(which is", FaultKind::OutOfBounds),
    ("stack-overflow", FaultKind::StackOverflow),
    ("end of a value-returning function", FaultKind::MissingReturn),
];

/// One attempt for each of the `standards`, newest first, that the compiler has. The one whose name
/// ends in `preferred` goes before them all.
pub(super) fn steps(
    order: &BuildOrder,
    main: &str,
    standards: &[&str],
    preferred: Option<&str>,
) -> io::Result<BuildSteps> {
    let sources = [&[main], &order.linked[..]].concat();
    // On Arm a `char` is unsigned, and on the judges it is not.
    let common = ["-fsigned-char", "-I.", "-w", "-pipe", "-fmax-errors=10"];
    let stack = format!("-Wl,--stack,{}", order.stack_bytes);
    let mut output = vec!["-o", EXECUTABLE, "-lm"];
    output.extend(cfg!(windows).then_some(stack.as_str()));

    let mut build = BuildSteps::default();
    let sanitizers =
        ["-fsanitize=address,float-cast-overflow", CHECKS, "-fno-sanitize-recover=all"];
    let steps = if order.purpose == Purpose::Judging {
        let linking = order.optional(&["-static"])?;
        build.needs_toolchain = linking.is_empty();
        vec![owned(&[&common, &["-O2", "-s"], linking, &sources, &output])]
    } else if !cfg!(windows) && (order.accepts)(&sanitizers)? {
        let options = ("ciur-options.c", include_str!("sanitizer_options.c"));
        build = BuildSteps { is_sanitized: true, needs_toolchain: true, ..build };
        build.own_source = Some((options.0, options.1.into()));
        // Line tables are all that a report needs. Older sanitizers crash at random when a
        // position-independent program meets a newer kernel's address randomisation.
        let flags = ["-O0", "-g1", "-no-pie", "-D_GLIBCXX_ASSERTIONS", options.0];
        let quick = order.optional(&["-fuse-ld=gold", "-fsanitize=address"])?;
        vec![owned(&[&common, &sanitizers, quick, &flags, &sources, &output])]
    } else {
        // The checks are compiled in, and then linked with our handlers in place of the
        // sanitizer's library, which the compiler would ask for if one command did both.
        let handlers = ("ciur-handlers.c", include_str!("check_handlers.c"));
        build.own_source = Some((handlers.0, handlers.1.into()));
        let checks = order.optional(&["-c", CHECKS])?;
        let linking = order.optional(&["-static"])?;
        build.needs_toolchain = linking.is_empty();
        let objects: Vec<_> = (0..sources.len()).map(|index| format!("{index}.o")).collect();
        let objects: Vec<_> = objects.iter().map(String::as_str).collect();
        let flags = ["-c", "-O0", "-D_GLIBCXX_DEBUG", "-D_GLIBCXX_ASSERTIONS", "-o"];
        let compile = |(name, object)| owned(&[&common, checks, &flags, &[object, name]]);
        let link = owned(&[&common, linking, &[handlers.0], &objects, &output]);
        sources.into_iter().zip(objects.iter().copied()).map(compile).chain([link]).collect()
    };

    let own_flags = &order.dialect.flags;
    let mut standards = known_standards(standards, order)?.to_vec();
    if own_flags.iter().any(|flag| flag.starts_with("-std=")) {
        standards.truncate(1);
    }
    let is_preferred = |standard: &&str| preferred.is_some_and(|year| standard.ends_with(year));
    if let Some(place @ 1..) = standards.iter().position(is_preferred) {
        standards[..=place].rotate_right(1);
        build.starts_older = true;
    }
    for standard in standards {
        let whole = |step: &Vec<String>| {
            let start = [standard.to_owned()].into_iter().chain(order.dialect.definitions("-D"));
            start.chain(step.iter().chain(own_flags).cloned()).collect()
        };
        build.attempts.push(steps.iter().map(whole).collect());
        build.standards.push(standard.replace("-std=gnu", "C"));
    }
    Ok(build)
}

fn known_standards<'a>(
    mut standards: &'a [&'a str],
    order: &BuildOrder,
) -> io::Result<&'a [&'a str]> {
    while let [newest, older @ ..] = standards
        && !older.is_empty()
        && !(order.accepts)(&[newest, "-fsyntax-only"])?
    {
        standards = older;
    }
    Ok(standards)
}

/// The line in the first stack of a sanitizer's report. Later stacks tell of other events.
fn innermost(report: &str, file: &str) -> Option<u32> {
    let is_frame = |text: &&str| text.trim_start().starts_with('#');
    let mut stack = report.lines().skip_while(|text| !is_frame(text)).take_while(is_frame);
    stack.find_map(|frame| line_in(frame, file))
}

pub(super) fn fault(&LastWords { report, file, .. }: &LastWords) -> Option<Fault> {
    let fault = |evidence: &str, from: &str| {
        let line = line_in(from.lines().next()?, file).or_else(|| innermost(from, file));
        Some(Fault::of(evidence, line, PHRASES))
    };
    if let Some((what, from)) = after(report, ": runtime error: ") {
        return fault(what, from);
    }
    // The library's own words come before the sanitizer's report of the abort.
    if let Some((what, from)) = after(report, "Assertion ") {
        return fault(&format!("Assertion {what}"), from);
    }
    if let Some((thrown, from)) = after(report, "terminate called after throwing an instance of ") {
        return fault(after(from, "what():").map_or(thrown, |(what, _)| what), from);
    }
    if let Some((_, from)) = after(report, "attempt to ").filter(|_| report.contains("rror: ")) {
        // The checked containers wrap their sentence, in old versions even before its first word.
        let sentence = from[from.find("attempt to ")?..].split('.').next()?;
        return fault(&sentence.split_whitespace().collect::<Vec<_>>().join(" "), from);
    }
    let (what, from) = after(report, "ERROR: AddressSanitizer: ")?;
    let name = what.split([' ', ':']).next()?;
    // Anything else is the sanitizer's own trouble, such as a lack of memory.
    let is_fault = matches!(name, "SEGV" | "BUS" | "FPE" | "ILL" | "ABRT")
        || ["flow", "use-after", "param"].iter().any(|part| name.contains(part));
    fault(name, from).filter(|_| is_fault)
}

pub(super) fn named_cause(report: &str) -> Option<Ending> {
    let is_bad_alloc = |line: &str| {
        line.ends_with("instance of 'std::bad_alloc'")
            || line.ends_with("of type std::bad_alloc: std::bad_alloc")
    };
    ends_with(report, is_bad_alloc).then_some(Ending::MemoryLimit)
}
