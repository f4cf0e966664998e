//! Why a file could not be read or written.

use std::io;
use std::path::Path;

use super::complaint::Complaint;
use crate::format::MOST_INPUT_BYTES;
use crate::report::code::Code;
use crate::report::locale::{Locale, tr};
use crate::report::quoting::{clipped, path_text};

pub(super) fn reading(locale: Locale, path: &Path, error: &io::Error) -> Complaint {
    let name = path_text(path);
    let reason = reason(locale, error);
    let message = if path.is_dir() {
        tr!(
            locale,
            "{name} is a folder. Name a file instead.",
            "{name} este un folder. Dă numele unui fișier."
        )
    } else if error.kind() == io::ErrorKind::FileTooLarge {
        let most = MOST_INPUT_BYTES >> 20;
        let message = tr!(
            locale,
            "{name} has more than {most} MB, which is the most that ciur reads.",
            "{name} are peste {most} MB, iar ciur nu citește mai mult de atât."
        );
        return Complaint::new(Code::InputTooLarge, message);
    } else if error.kind() != io::ErrorKind::NotFound {
        tr!(locale, "cannot read {name}: {reason}", "nu pot citi {name}: {reason}")
    } else if let Some(advice) = hidden_extension_advice(locale, path) {
        advice
    } else {
        tr!(
            locale,
            "there is no file {name}. Check its name and the folder you are in.",
            "nu există fișierul {name}. Verifică numele lui și folderul în care te afli."
        )
    };
    Complaint::new(Code::CannotRead, message)
}

pub(super) fn writing(locale: Locale, path: &Path, error: &io::Error) -> Complaint {
    let name = path_text(path);
    let reason = reason(locale, error);
    if error.kind() == io::ErrorKind::AlreadyExists {
        let message = tr!(
            locale,
            "{name} already exists, and ciur does not overwrite it. Choose another name.",
            "{name} există deja, iar ciur nu scrie peste el. Alege alt nume."
        );
        return Complaint::new(Code::AlreadyExists, message);
    }
    let message = tr!(locale, "cannot write {name}: {reason}", "nu pot scrie {name}: {reason}");
    Complaint::new(Code::CannotWrite, message)
}

/// Windows hides extensions, so a file that looks like `posta.in` is often `posta.in.txt`.
pub(in crate::report) fn hidden_extension_advice(locale: Locale, path: &Path) -> Option<String> {
    let name = path_text(path);
    path.with_added_extension("txt").is_file().then(|| {
        tr!(
            locale,
            "there is no {name}, but there is a {name}.txt: the editor added \".txt\", which \
             Windows may hide. Rename it to {name}.",
            "nu există {name}, dar există {name}.txt: editorul a adăugat „.txt”, pe care Windows \
             îl poate ascunde. Redenumește-l în {name}."
        )
    })
}

fn reason(locale: Locale, error: &io::Error) -> String {
    use io::ErrorKind::*;
    match error.kind() {
        NotFound => tr!(
            locale,
            "its folder does not exist. Check the path.",
            "folderul lui nu există. Verifică drumul până la el."
        ),
        PermissionDenied | ReadOnlyFilesystem => tr!(
            locale,
            "access is denied. Close any program that has it open, or work in a folder of your own.",
            "accesul este refuzat. Închide programele care îl țin deschis sau lucrează într-un \
             folder al tău."
        ),
        IsADirectory => tr!(
            locale,
            "a folder has that name. Rename the folder.",
            "există un folder cu acest nume. Redenumește folderul."
        ),
        OutOfMemory => tr!(
            locale,
            "there is not enough free memory. Close other programs, or use a smaller file.",
            "nu este destulă memorie liberă. Închide alte programe sau folosește un fișier mai mic."
        ),
        StorageFull | QuotaExceeded => tr!(
            locale,
            "the disk is full. Free some space and try again.",
            "discul este plin. Fă puțin loc și încearcă din nou."
        ),
        _ => clipped(&error.to_string(), 300),
    }
}
