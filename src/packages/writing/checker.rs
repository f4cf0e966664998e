//! The checker that a package needs: the problem's own, adapted if need be, or a generated one.

use super::Export;
use crate::judge::JudgeError;
use crate::packages::adapter;
use crate::problem::{Compare, Protocol};
use crate::run::{Language, Source};
use crate::text::decode;

pub(crate) struct CheckerSource {
    /// Named `checker`, with its language's extension.
    pub(crate) source: Source,
    pub(crate) protocol: Protocol,
}

impl CheckerSource {
    /// `None` where outputs are compared line by line.
    pub(crate) fn of(export: &Export) -> Result<Option<Self>, JudgeError> {
        let manifest = export.manifest;
        if let (Some(path), Some(protocol)) = (&manifest.checker, export.arena.checker_protocol()) {
            let mut source = export.arena.source(path)?;
            source.name = format!("checker.{}", source.language.extension().unwrap_or("exe"));
            source.bytes = decode::plain(source.bytes.into()).into_owned();
            return Ok(Some(Self { source, protocol }));
        }
        let of_order = |name| format!("#define {name}\n{}", include_str!("orders.cpp"));
        let text = match (manifest.compare, manifest.tolerance) {
            (Some(Compare::AnyOrder), _) => of_order("ANY_ORDER"),
            (Some(Compare::LinesAnyOrder), _) => of_order("LINES_ANY_ORDER"),
            (Some(Compare::FirstLine), _) => of_order("FIRST_LINE"),
            (Some(Compare::Lines) | None, None) if !manifest.ignore_case => return Ok(None),
            (_, tolerance) => format!(
                "#define TOLERANCE {:e}\n{}",
                tolerance.unwrap_or(0.0),
                include_str!("tokens.cpp")
            ),
        };
        let source = Source {
            name: "checker.cpp".to_owned(),
            language: Language::Cpp,
            bytes: if manifest.ignore_case { format!("#define IGNORE_CASE\n{text}") } else { text }
                .into(),
            companions: Vec::new(),
        };
        Ok(Some(Self { source, protocol: Protocol::Kilonova }))
    }

    /// A source that speaks `wanted`, which is CMS's protocol or Kattis's. Only C++ can be adapted.
    pub(crate) fn speaking(mut self, wanted: Protocol) -> Option<Source> {
        if self.protocol == wanted {
            return self.source.language.extension().map(|_| self.source);
        }
        self.source.bytes = adapter::added(&self.source.bytes, self.protocol, wanted);
        (self.source.language == Language::Cpp && self.protocol != Protocol::Oji)
            .then_some(self.source)
    }
}
