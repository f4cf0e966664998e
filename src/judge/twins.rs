//! The programs that are made from a C or C++ solution's source, each built when first asked for.

use std::sync::OnceLock;

use crate::run::{self, BuildError, Cancel, Dialect, Language, Program, Purpose, Source};
use crate::source::{self, Room, Roomier, Switched};
use crate::text::decode;

/// An edit that the compiler refuses costs its line's neighbours, and another build.
const MOST_BUILDS: usize = 4;

pub(super) struct Twins {
    source: Source,
    /// `None` in another language.
    text: Option<String>,
    dialect: Dialect,
    stack_bytes: u64,
    cancel: Cancel,
    switched: OnceLock<Option<(Program, Switched)>>,
    roomier: [OnceLock<Option<(Program, Roomier)>>; 3],
}

impl Twins {
    pub(super) fn of(
        source: &Source,
        dialect: &Dialect,
        stack_bytes: u64,
        cancel: &Cancel,
    ) -> Self {
        let text = decode::text(&source.bytes).filter(|_| source.language.habits().is_c_family);
        Self {
            source: source.clone(),
            text: text.map(String::from),
            dialect: dialect.clone(),
            stack_bytes,
            cancel: cancel.clone(),
            switched: OnceLock::new(),
            roomier: Default::default(),
        }
    }

    /// Unoptimised, with every neighbour in it.
    pub(super) fn switched(&self) -> Option<&(Program, Switched)> {
        let is_cpp = self.source.language == Language::Cpp;
        let build = || {
            let mut closed = Vec::new();
            for _ in 0..MOST_BUILDS {
                let switched = source::switched(self.text.as_ref()?, is_cpp, &closed)?;
                let switch = format!("ciur-switch.{}", self.source.language.extension()?);
                // A 0 that stood for a null pointer is a sum once it has neighbours.
                let flags: &[&str] = if is_cpp { &["-O0", "-fpermissive"] } else { &["-O0"] };
                match self.built(&switched.text, Some((switch, switched.switch.into())), flags) {
                    Ok(program) => return Some((program, switched)),
                    Err(BuildError::Rejected(error)) => {
                        closed.push(error.line.filter(|line| !closed.contains(line))?)
                    }
                    Err(_) => return None,
                }
            }
            None
        };
        self.switched.get_or_init(build).as_ref()
    }

    pub(super) fn roomier(&self, room: Room) -> Option<&(Program, Roomier)> {
        let build = || {
            let roomier = source::roomier(self.text.as_ref()?, room)?;
            Some((self.built(&roomier.text, None, &[]).ok()?, roomier))
        };
        self.roomier[room as usize].get_or_init(build).as_ref()
    }

    fn built(
        &self,
        text: &str,
        linked: Option<(String, Vec<u8>)>,
        flags: &[&str],
    ) -> Result<Program, BuildError> {
        let (mut source, mut dialect) =
            (Source { bytes: text.into(), ..self.source.clone() }, self.dialect.clone());
        source.companions.extend(linked);
        dialect.flags.extend(flags.iter().map(|&flag| flag.to_owned()));
        run::build(&source, Purpose::Judging, self.stack_bytes, &dialect, &self.cancel)
    }
}
