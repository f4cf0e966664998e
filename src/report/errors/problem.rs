//! What can be wrong with a problem's name or folder.

use std::path::Path;

use super::complaint::Complaint;
use super::{files, mistakes};
use crate::problem::ProblemError;
use crate::report::code::Code;
use crate::report::document::code;
use crate::report::locale::{Locale, tr};
use crate::report::numbers::binary_file;
use crate::report::quoting::{did_you_mean, joined, path_text, quoted};
use crate::solvers::Solver;

pub(super) fn unknown(
    locale: Locale,
    name: &str,
    is_file: bool,
    meant: &Option<String>,
) -> Complaint {
    let shown = quoted(locale, name);
    let known = joined(Solver::ALL.map(Solver::name), ", ");
    let message = if is_file {
        tr!(
            locale,
            "{shown} is a file, not a problem. Name the problem first: {known}, or a folder.",
            "{shown} este un fișier, nu o problemă. Scrie mai întâi problema: {known} sau un folder."
        )
    } else {
        tr!(
            locale,
            "there is no problem {shown}, and no such folder.{} The built-in ones are {known}.",
            "nu există problema {shown} și niciun folder cu acest nume.{} Cele incluse sunt {known}.",
            did_you_mean(locale, meant)
        )
    };
    Complaint::new(Code::UnknownProblem, message)
}

pub(super) fn complaint(locale: Locale, error: &ProblemError) -> Complaint {
    let misnamed = |path: &Path| files::hidden_extension_advice(locale, path);
    match error {
        ProblemError::NoManifest(path) => {
            let advice = tr!(
                locale,
                "there is no {}, so this is not a problem's folder. `ciur new NAME` makes one.",
                "nu există {}, deci acesta nu este folderul unei probleme. Poți crea unul cu `ciur new NUME`.",
                path_text(path)
            );
            Complaint::new(Code::NoManifest, misnamed(path).unwrap_or(advice))
        }
        ProblemError::NoFormat(path) if let Some(advice) = misnamed(path) => {
            Complaint::new(Code::NoFormat, advice)
        }
        ProblemError::NoFormat(path) => {
            let advice = tr!(
                locale,
                "this problem does not say what its input looks like. Add the file {}, with the layout and then the constraints, for example:",
                "problema nu spune cum arată datele de intrare. Adaugă fișierul {}, cu structura datelor și apoi restricțiile, de exemplu:",
                path_text(path)
            );
            let example = "n\na[n]\nwhere\n1 <= n <= 1000\n0 <= a[i] <= 10^9";
            Complaint::new(Code::NoFormat, advice).and([code(example)])
        }
        ProblemError::Unreadable(path, error) => files::reading(locale, path, error),
        ProblemError::Binary(path) => Complaint::new(
            Code::BinaryFile,
            format!("{}: {}", path_text(path), binary_file(locale)),
        ),
        ProblemError::Mistake(mistake) => mistakes::complaint(locale, mistake),
    }
}
