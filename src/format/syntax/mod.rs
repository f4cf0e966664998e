//! From the text of `input.format` to a [`Format`].
//!
//! `lexer` makes tokens and `tokens` steps through them. `terms` parses expressions as written, and
//! `resolve` gives their names and types a meaning. `declarations` parses the layout and
//! `constraints` what follows `where` and `presume`.

mod binders;
mod commas;
mod constraints;
mod declarations;
mod functions;
mod lexer;
mod mistakes;
mod resolve;
mod terms;
mod tokens;

use super::Format;
use constraints::Provenance;
pub(crate) use functions::function_names;
pub(crate) use mistakes::{Expected, Mistake, MistakeKind, Type, closest};
use tokens::Tokens;

impl Format {
    pub(crate) fn parse(source: &str) -> Result<Self, Mistake> {
        let parse = |ends_at_presume| {
            let mut tokens = Tokens::of(source)?;
            let mut format = declarations::parse(&mut tokens, ends_at_presume)?;
            constraints::parse(&mut tokens, &mut format, Provenance::File)?;
            Ok(format)
        };
        // Without a `where`, `presume` is a value if the format can be read so.
        parse(false).or_else(|mistake| match Tokens::of(source)?.contains("where") {
            true => Err(mistake),
            false => parse(true),
        })
    }

    /// This format with one more constraint, such as a subtask's.
    pub(crate) fn with_constraint(mut self, source: &str) -> Result<Self, Mistake> {
        constraints::parse(&mut Tokens::of(source)?, &mut self, Provenance::Added)?;
        Ok(self)
    }
}
