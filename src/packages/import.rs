//! Turns a judge's package, or a heap of official tests, into a problem folder.

use std::path::Path;

use super::reading::bundle::Bundle;
use super::reading::importer::Importer;
pub(crate) use super::reading::{Package, PackageError, PackageKind, Scoring, Skip, Skipped};
use super::{cms, folder, kattis, kilonova, official, polygon};
use crate::problem::MANIFEST_FILE;
use crate::run::Cancel;

/// Reads the zip or the folder at `path`. `spare_name` is for a package that gives none.
pub(crate) fn read(
    path: &Path,
    spare_name: &str,
    cancel: &Cancel,
) -> Result<Package, PackageError> {
    let bundle = Bundle::open(path, cancel)?;
    let kind = [
        (MANIFEST_FILE, PackageKind::Ciur),
        (kilonova::SETTINGS, PackageKind::Kilonova),
        (cms::SETTINGS, PackageKind::Cms),
        (kattis::SETTINGS, PackageKind::Kattis),
        (polygon::SETTINGS, PackageKind::Polygon),
    ];
    let kind = kind.into_iter().find(|(mark, _)| bundle.has(mark)).map(|(_, kind)| kind);
    let has_attachments = !bundle.under("attachments").is_empty();
    let kind =
        kind.unwrap_or(if has_attachments { PackageKind::Kilonova } else { PackageKind::Official });
    let mut importer = Importer::new(bundle, spare_name);
    match kind {
        PackageKind::Ciur => return folder::read(importer.bundle),
        PackageKind::Kilonova => kilonova::read(&mut importer)?,
        PackageKind::Polygon => polygon::read(&mut importer)?,
        PackageKind::Cms => cms::read(&mut importer)?,
        PackageKind::Kattis => kattis::read(&mut importer)?,
        PackageKind::Official => official::read(&mut importer, cancel)?,
    }
    importer.finish(kind)
}
