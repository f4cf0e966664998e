//! Writes the chosen cases into `problem.toml`, and keeps the rest of it as it is.

use std::io::{self, Write};

use toml_edit::{Array, DocumentMut, Item, Value};

use super::{MANIFEST_FILE, Manifest, Problem};
use crate::text::files;

impl Problem {
    /// Whole or not at all.
    pub(crate) fn pin(&self, chosen: &Manifest) -> io::Result<()> {
        let mut document: DocumentMut = self.manifest_source.parse().map_err(io::Error::other)?;
        let lists = chosen.case_lists().into_iter().zip(self.manifest.case_lists());
        for (place, (cases, _)) in lists.enumerate().filter(|(_, (new, old))| new != old) {
            let on_own_line = |&case| Value::from(String::from(case)).decorated("\n    ", "");
            let mut list = Array::new();
            cases.iter().map(on_own_line).for_each(|case| list.push_formatted(case));
            list.set_trailing_comma(true);
            list.set_trailing("\n");
            let table = if chosen.subtasks.is_empty() {
                document.as_item_mut()
            } else {
                &mut document["subtask"][place]
            };
            table["cases"] = Item::Value(list.into());
        }
        let version = chosen.versioned(None).version;
        if version > self.manifest.version {
            document["version"] = toml_edit::value(i64::from(version));
        }
        files::replace(&self.location(MANIFEST_FILE), |file| {
            file.write_all(document.to_string().as_bytes())
        })
    }
}
