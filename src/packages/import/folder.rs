//! A problem folder of ciur's own, perhaps zipped.

use super::bundle::Bundle;
use super::{Kind, Package, PackageError, Scoring, Skip, Skipped};
use crate::problem::Draft;
use crate::problem::{MANIFEST_FILE, Manifest, is_plain_name};

pub(super) fn read(mut bundle: Bundle) -> Result<Package, PackageError> {
    let manifest = bundle.take_text(MANIFEST_FILE).and_then(|text| toml::from_str(&text).ok());
    let manifest = manifest.filter(Manifest::is_valid);
    let mut draft = Draft::new(manifest.ok_or(PackageError::Malformed(MANIFEST_FILE.into()))?);
    let mut skipped = Vec::new();
    for path in bundle.paths() {
        match bundle.take(&path).filter(|_| path.split('/').all(is_plain_name)) {
            Some(bytes) => draft.add(path, bytes),
            None => skipped.push(Skipped { reason: Skip::Unused, name: path }),
        }
    }
    Ok(Package { kind: Kind::Ciur, draft, scoring: Scoring::Package, skipped })
}
