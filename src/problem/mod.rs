//! Problem folders. The built-in ones are embedded in the binary.

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use crate::solvers::Solver;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/problems");

#[derive(Debug, Deserialize)]
pub(crate) struct Manifest {
    pub(crate) name: String,
    pub(crate) input: Option<String>,
    pub(crate) output: Option<String>,
    pub(crate) seconds: f64,
    pub(crate) memory_mb: f64,
}

pub(crate) struct Problem {
    pub(crate) manifest: Manifest,
    pub(crate) solver: Solver,
}

impl Problem {
    pub(crate) fn built_in(solver: Solver) -> Self {
        let text = embedded(solver, "problem.toml").unwrap_or_default();
        Self { manifest: toml::from_str(text).expect("the embedded manifests are tested"), solver }
    }

    pub(crate) fn text(&self, path: &str) -> Option<&'static str> {
        embedded(self.solver, path)
    }

    /// Each example's input and answer.
    pub(crate) fn examples(&self) -> Vec<(&'static str, &'static str)> {
        let file = |number: u32, extension| self.text(&format!("examples/{number}.{extension}"));
        (1..).map_while(|number| file(number, "in").zip(file(number, "ok"))).collect()
    }
}

fn embedded(solver: Solver, path: &str) -> Option<&'static str> {
    BUILT_IN.get_file(format!("{}/{path}", solver.name()))?.contents_utf8()
}
