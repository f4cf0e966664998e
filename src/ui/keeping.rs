//! What the page keeps under `CIUR_HOME/page`, so that restarting ciur loses nothing.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::problem::Home;
use crate::report::page::{Draft, View};
use crate::tasks::TaskError;
use crate::text::files;

const SETTINGS_FILE: &str = "settings.json";

pub(super) struct Keeper(PathBuf);

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub(super) struct Settings {
    /// Empty until the user has chosen one.
    pub(super) language: String,
    /// The id of the one that is open.
    pub(super) problem: String,
}

impl Keeper {
    pub(super) fn new(home: &Home) -> Self {
        Self(home.page_folder())
    }

    pub(super) fn settings(&self) -> Settings {
        self.read(SETTINGS_FILE)
    }

    pub(super) fn keep_settings(
        &self,
        view: &View,
        has_chosen_language: bool,
    ) -> Result<(), TaskError> {
        let language = if has_chosen_language {
            view.locale.code().to_owned()
        } else {
            self.settings().language
        };
        self.write(
            SETTINGS_FILE,
            &Settings {
                language,
                problem: view.opened.as_ref().map(|it| it.id.clone()).unwrap_or_default(),
            },
        )
    }

    pub(super) fn draft(&self, problem: &str) -> Draft {
        self.read(&format!("{problem}.program.json"))
    }

    pub(super) fn keep_draft(&self, problem: &str, draft: &Draft) -> Result<(), TaskError> {
        self.write(&format!("{problem}.program.json"), draft)
    }

    /// Whoever has locked it may run a job.
    pub(super) fn turn_file(&self) -> Result<File, TaskError> {
        let path = self.0.join("turn");
        let opened = fs::create_dir_all(&self.0)
            .and_then(|()| File::options().create(true).write(true).truncate(false).open(&path));
        opened.map_err(|error| TaskError::Writing(path, error))
    }

    fn read<T: DeserializeOwned + Default>(&self, name: &str) -> T {
        fs::read(self.0.join(name))
            .ok()
            .and_then(|bytes| serde_json::from_slice(&bytes).ok())
            .unwrap_or_default()
    }

    fn write(&self, name: &str, value: &impl Serialize) -> Result<(), TaskError> {
        let path = self.0.join(name);
        let written = fs::create_dir_all(&self.0).and_then(|()| {
            files::replace(&path, |file| file.write_all(&serde_json::to_vec(value)?))
        });
        written.map_err(|error| TaskError::Writing(path, error))
    }
}
