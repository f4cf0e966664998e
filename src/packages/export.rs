//! Writes a problem as the package that another judge reads, and lists what did not fit.

use std::path::Path;

use super::writing::Export;
pub(crate) use super::writing::{Caveat, SaveError, Shipment};
use super::{cms, folder, kattis, kilonova};
use crate::judge::suite::Suite;
use crate::judge::{Arena, JudgeError};

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Target {
    Kilonova,
    Cms,
    Kattis,
    Folder,
}

impl Target {
    pub(crate) fn package<'a>(
        self,
        arena: &'a Arena<'a>,
        suite: &'a Suite,
        path: &'a Path,
    ) -> Result<Shipment<'a>, JudgeError> {
        let problem = arena.problem;
        let export = Export { arena, problem, manifest: &problem.manifest, suite, path };
        let mut shipment = Shipment::new(arena, path, self == Self::Kilonova);
        let has_stack_limit = problem.manifest.stack_mb() < problem.manifest.memory_mb();
        shipment.note_if(has_stack_limit && self != Self::Folder, Caveat::StackLimit);
        let write = match self {
            Self::Kilonova => kilonova::write,
            Self::Cms => cms::write,
            Self::Kattis => kattis::write,
            Self::Folder => folder::write,
        };
        write(&export, &mut shipment)?;
        let points = suite.free_points;
        let has_lost_points = points > 0.0 && matches!(self, Self::Cms | Self::Kattis);
        shipment.note_if(has_lost_points, Caveat::FreePointsLeftOut { points });
        shipment.max_score = suite.total() - if has_lost_points { points } else { 0.0 };
        let files = export.left_out(&shipment)?;
        shipment.note_if(!files.is_empty(), Caveat::FilesLeftOut { files });
        Ok(shipment)
    }
}
