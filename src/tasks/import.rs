//! Makes a problem folder from a statement, a package or tests, or from one of each.

use std::fs::File;
use std::io::Read;
use std::mem;
use std::path::{Path, PathBuf};

use serde::{Serialize, Serializer};

use super::electing::elect_reference;
use super::problem::name_for;
use super::{Job, NotAStatement, TaskError, serialize};
use crate::format::Invalid;
use crate::packages::import::{self as package, Package, PackageKind, Scoring, Skipped};
use crate::problem::{Draft, FORMAT_FILE, Manifest, Site, doubts_in};
use crate::statement::{self, Coverage, Findings, Reason, Refusal};
use crate::text::decode;

const MOST_STATEMENT_MB: usize = 5;
/// Each line that may be presumed is tried on the official tests, so not on all of them.
const MOST_TEST_BYTES: usize = 4 << 20;

pub(crate) struct ImportRequest<'a> {
    /// How to name it to the user, and its bytes.
    pub(crate) statement: Option<(&'a Path, &'a [u8])>,
    /// A zip or a folder.
    pub(crate) package: Option<&'a Path>,
    /// Made whole or not at all, and never over anything.
    pub(crate) out: &'a Path,
    /// Words what is left to do, for comments at the end of the manifest.
    pub(crate) remarks: &'a dyn Fn(&ImportReport) -> Vec<String>,
    /// Words why a line of the format is presumed, for the comment beside it.
    pub(crate) reasons: &'a dyn Fn(Reason) -> String,
}

#[derive(Debug, Serialize)]
pub(crate) struct ImportReport {
    #[serde(serialize_with = "serialize::path")]
    pub(crate) folder: PathBuf,
    #[serde(flatten, serialize_with = "settings")]
    pub(crate) manifest: Manifest,
    #[serde(flatten)]
    pub(crate) description: Description,
    #[serde(flatten)]
    pub(crate) package: Option<Unpacked>,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub(crate) enum Description {
    OfStatement {
        #[serde(flatten)]
        findings: Findings,
        needs_checker: bool,
    },
    OfPackage {
        format: Coverage,
        not_understood: Vec<String>,
        examples: usize,
    },
}

/// What came from a package.
#[derive(Debug, Serialize)]
pub(crate) struct Unpacked {
    pub(crate) package: PackageKind,
    pub(crate) tests: usize,
    /// Their points.
    pub(crate) subtasks: Vec<f64>,
    pub(crate) points: Scoring,
    pub(crate) skipped: Vec<Skipped>,
    /// The tests that do not fit the format.
    pub(crate) misfits: Vec<String>,
    #[serde(skip)]
    pub(crate) first_misfit: Option<Invalid>,
}

/// The keys of the manifest that a program which imports will want, given or not.
fn settings<S: Serializer>(manifest: &Manifest, out: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct KeyFacts<'a> {
        name: &'a str,
        site: Option<Site>,
        input: &'a Option<String>,
        output: &'a Option<String>,
        seconds: Option<f64>,
        memory_mb: Option<f64>,
        stack_mb: Option<f64>,
        tolerance: Option<f64>,
    }
    let &Manifest {
        ref name,
        site,
        ref input,
        ref output,
        seconds,
        memory_mb,
        stack_mb,
        tolerance,
        ..
    } = manifest;
    KeyFacts { name, site, input, output, seconds, memory_mb, stack_mb, tolerance }.serialize(out)
}

pub(crate) fn import(request: ImportRequest, job: Job) -> Result<ImportReport, TaskError> {
    let ImportRequest { statement, package, out, remarks, reasons } = request;
    let name = name_for(out);
    job.carry_out(|| {
        let read = |path: &Path| {
            package::read(path, &name, job.cancel)
                .map_err(|error| TaskError::Package(path.into(), error))
        };
        let mut package = package.map(read).transpose()?;
        if let Some(Package { kind, draft, .. }) = &mut package {
            draft.manifest.site = draft.manifest.site.or(site_of(*kind));
        }
        let (mut draft, description) = match (statement, &mut package) {
            (Some((file, bytes)), package) => {
                let tests = package.as_ref().map(|it| some_inputs(&it.draft)).unwrap_or_default();
                let (mut draft, findings) =
                    read_statement(file, bytes)?.into_draft(&name, &tests, reasons);
                package.iter_mut().for_each(|package| package.merge_into(&mut draft));
                let needs_checker =
                    findings.several_answers.is_some() && draft.manifest.checker.is_none();
                (draft, Description::OfStatement { findings, needs_checker })
            }
            (None, Some(package)) => {
                let draft = mem::replace(&mut package.draft, Draft::new(Manifest::default()));
                let description = described(&draft);
                (draft, description)
            }
            (None, None) => return Err(TaskError::TooManySources),
        };
        if package.as_ref().is_some_and(|it| it.kind == PackageKind::Official) {
            elect_reference(&mut draft, job);
        }
        let report = ImportReport {
            folder: out.into(),
            manifest: draft.manifest.clone(),
            description,
            package: package.map(|package| unpacked(package, &draft)),
        };
        draft.remarks.extend(remarks(&report));
        draft.write(out, job.cancel).map_err(|error| TaskError::Writing(out.into(), error))?;
        Ok(report)
    })
}

fn site_of(kind: PackageKind) -> Option<Site> {
    match kind {
        PackageKind::Kilonova => Some(Site::Kilonova),
        PackageKind::Cms => Some(Site::Cms),
        PackageKind::Kattis | PackageKind::Polygon | PackageKind::Ciur | PackageKind::Official => {
            None
        }
    }
}

/// The shortest first.
fn some_inputs(draft: &Draft) -> Vec<&str> {
    let mut inputs: Vec<&str> =
        draft.inputs("tests").filter_map(|(_, bytes)| str::from_utf8(bytes).ok()).collect();
    inputs.sort_by_key(|input| input.len());
    let mut total = 0;
    inputs.retain(|input| {
        total += input.len();
        total <= MOST_TEST_BYTES
    });
    inputs
}

fn described(draft: &Draft) -> Description {
    let doubts = draft.file(FORMAT_FILE).map(|format| doubts_in(&String::from_utf8_lossy(format)));
    Description::OfPackage {
        format: match &doubts {
            None => Coverage::None,
            Some(doubts) if doubts.is_empty() => Coverage::Complete,
            Some(_) => Coverage::Partial,
        },
        not_understood: doubts.unwrap_or_default(),
        examples: draft.inputs("examples").count(),
    }
}

fn unpacked(package: Package, draft: &Draft) -> Unpacked {
    let (misfits, flaws): (Vec<_>, Vec<_>) = draft.misfits().into_iter().unzip();
    Unpacked {
        package: package.kind,
        tests: draft.inputs("tests").count(),
        subtasks: draft.manifest.subtasks.iter().map(|subtask| subtask.points).collect(),
        points: package.scoring,
        skipped: package.skipped,
        misfits,
        first_misfit: flaws.into_iter().next(),
    }
}

fn read_statement(file: &Path, bytes: &[u8]) -> Result<statement::Statement, TaskError> {
    let refused = |why| TaskError::Statement(file.into(), why);
    if bytes.trim_ascii_start().starts_with(b"%PDF") {
        return Err(refused(NotAStatement::Pdf));
    }
    if bytes.len() > MOST_STATEMENT_MB << 20 {
        return Err(refused(NotAStatement::TooLarge { most_mb: MOST_STATEMENT_MB }));
    }
    // WordPad's files and a browser's single-file pages are text, but with their letters encoded.
    let is_encoded = |text: &str| text.starts_with("{\\rtf") || text.starts_with("From: <Saved by");
    let text = decode::text(bytes).filter(|text| !is_encoded(text));
    let text = text.ok_or_else(|| refused(NotAStatement::NotText))?;
    if is_address(&text) || text.starts_with("[InternetShortcut]") {
        return Err(TaskError::WebAddress);
    }
    statement::read(&text).map_err(|refusal| match refusal {
        Refusal::NoHeadings => refused(NotAStatement::NoHeadings),
        Refusal::Interactive => refused(NotAStatement::Interactive),
        Refusal::FunctionOnly => refused(NotAStatement::FunctionOnly),
    })
}

/// Which of `sources` is the statement, and which the package, if `tests` is not.
pub(crate) fn tell_apart<'a>(
    sources: &'a [PathBuf],
    tests: Option<&'a Path>,
) -> Result<(Option<&'a Path>, Option<&'a Path>), TaskError> {
    if sources.iter().any(|source| is_address(&source.to_string_lossy()) && !source.exists()) {
        return Err(TaskError::WebAddress);
    }
    let (mut packages, mut statements): (Vec<_>, Vec<_>) =
        sources.iter().map(PathBuf::as_path).partition(|source| is_package(source));
    packages.extend(tests);
    if statements.len() > 1 || packages.len() > 1 {
        return Err(TaskError::TooManySources);
    }
    Ok((statements.pop(), packages.pop()))
}

/// A folder or a zip. A Word file is a zip too, but is meant as a statement.
fn is_package(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let mut start = [0; 4];
    let starts_as_zip = path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == *b"PK\x03\x04";
    let is_archive = ["zip", "rar", "7z", "gz", "tgz", "tar"].iter().any(|end| extension == *end);
    path.is_dir() || is_archive || starts_as_zip && extension != "docx" && extension != "odt"
}

fn is_address(text: &str) -> bool {
    let text = text.trim().to_ascii_lowercase();
    let starts = ["http:", "https:", "www.", "pbinfo.ro/", "kilonova.ro/", "infoarena.ro/"];
    starts.iter().any(|start| text.starts_with(start)) && !text.contains(char::is_whitespace)
}
