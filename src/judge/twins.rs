//! The programs that are made from a solution's source, each built when first asked for.

use std::sync::OnceLock;

use crate::run::{self, BuildError, Cancel, Dialect, Language, Program, Purpose, Source};
use crate::source::{self, Repair, Room, Roomier, Switched, tracing};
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
    traced: [OnceLock<Option<Program>>; 2],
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
            traced: Default::default(),
        }
    }

    /// The source, if it is C or C++.
    pub(super) fn text(&self) -> Option<&str> {
        self.text.as_deref()
    }

    /// Unoptimised, with every neighbour in it.
    pub(super) fn switched(&self) -> Option<&(Program, Switched)> {
        let make = |closed: &[u32]| {
            let switched = source::switched(self.text()?, self.is_cpp(), closed)?;
            Some((switched.text.clone(), switched.switch, switched))
        };
        self.switched.get_or_init(|| self.built_in_part(Purpose::Judging, "-O0", make)).as_ref()
    }

    /// `None` in a language that cannot be traced.
    pub(super) fn traced(&self, purpose: Purpose) -> Option<&Program> {
        let make = |closed: &[u32]| {
            let (text, linked) = tracing::traced_c(self.text()?, self.is_cpp(), closed)?;
            Some((text, linked, ()))
        };
        let build = || match self.source.language {
            Language::Python => self
                .built(&tracing::traced_python(&self.source.bytes), None, &[], Purpose::Judging)
                .ok(),
            _ => Some(self.built_in_part(purpose, "-O0", make)?.0),
        };
        self.traced[purpose as usize].get_or_init(build).as_ref()
    }

    pub(super) fn counted(&self) -> Option<Program> {
        let make = |closed: &[u32]| {
            source::counted(self.text()?, closed).map(|(text, linked)| (text, linked, ()))
        };
        Some(self.built_in_part(Purpose::Judging, "-O2", make)?.0)
    }

    /// With the first line that the repair changes.
    pub(super) fn repaired(&self, repair: Repair) -> Option<(Program, u32)> {
        let (text, line) = source::repaired(self.text()?, repair)?;
        Some((self.built(&text, None, &[], Purpose::Judging).ok()?, line))
    }

    fn is_cpp(&self) -> bool {
        self.source.language == Language::Cpp
    }

    /// `make` is told which lines to leave as they are, and gives a text and a source to link with it.
    fn built_in_part<T>(
        &self,
        purpose: Purpose,
        optimising: &str,
        make: impl Fn(&[u32]) -> Option<(String, &'static str, T)>,
    ) -> Option<(Program, T)> {
        let name = format!("ciur-linked.{}", self.source.language.extension()?);
        // A 0 that stood for a null pointer is a sum once it has neighbours.
        let flags: &[&str] =
            if self.is_cpp() { &[optimising, "-fpermissive"] } else { &[optimising] };
        let mut closed = Vec::new();
        for _ in 0..MOST_BUILDS {
            let (text, linked, made) = make(&closed)?;
            match self.built(&text, Some((name.clone(), linked.into())), flags, purpose) {
                Ok(program) => return Some((program, made)),
                Err(BuildError::Rejected(error))
                    if error.line.is_some_and(|line| !closed.contains(&line)) =>
                {
                    closed.extend(error.lines_in_error(&self.source.name).chain(error.line));
                }
                Err(_) => return None,
            }
        }
        None
    }

    pub(super) fn roomier(&self, room: Room) -> Option<&(Program, Roomier)> {
        let build = || {
            let roomier = source::roomier(self.text.as_ref()?, room)?;
            Some((self.built(&roomier.text, None, &[], Purpose::Judging).ok()?, roomier))
        };
        self.roomier[room as usize].get_or_init(build).as_ref()
    }

    fn built(
        &self,
        text: &str,
        linked: Option<(String, Vec<u8>)>,
        flags: &[&str],
        purpose: Purpose,
    ) -> Result<Program, BuildError> {
        let (mut source, mut dialect) =
            (Source { bytes: text.into(), ..self.source.clone() }, self.dialect.clone());
        source.companions.extend(linked);
        dialect.flags.extend(flags.iter().map(|&flag| flag.to_owned()));
        run::build(&source, purpose, self.stack_bytes, &dialect, &self.cancel)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::arena::Showing;
    use crate::judge::{Arena, Submission, parallel};
    use crate::problem::Problem;
    use crate::solvers::Solver;
    use crate::source::{Choice, Slip};

    const PROGRAM: &str = "#include <stdio.h>\nint seen[500], n, m, best;\nint main() {\nint run = 0, x = 0;\nscanf(\"%d %d\", &n, &m);\n\
        for (int i = 1; i <= n; i++) {\nscanf(\"%d\", &x);\nif (x < m && x > 1) run += x;\nelse if (x % 2 == 0) run++;\n\
        while (x > 9) x /= 10;\nif (run > best) best = run;\nif (x > 5) x = x - 3;\nseen[x + 200]++;\n}\nprintf(\"%d %d %d\", best, x, seen[203]);\n}\n";

    /// The naive twin of the switched program is the source with one edit made, and built by itself.
    #[test]
    #[cfg_attr(windows, ignore = "compiling is slow under Wine")]
    fn a_neighbour_does_what_its_edit_does() {
        let mut problem = Problem::built_in(Solver::Posta);
        (problem.manifest.input, problem.manifest.output) = (None, None);
        let cancel = Cancel::default();
        let arena = Arena::new(&problem, None, &cancel);
        let build = |text: &str| {
            Submission::build(Source::named("a.c", text.into()).unwrap(), &problem, &cancel)
                .unwrap()
        };
        let own = build(PROGRAM);
        let (program, switched) = own.twins.switched().unwrap();
        let input = b"6 7\n3 7 124 2 6 99";
        let (_, limits) = arena.unedited(&own, program, input).unwrap();
        let of_slip = |slip: Slip| {
            (0..switched.neighbours.len()).filter(move |&it| switched.neighbours[it].slip == slip)
        };
        let slips: std::collections::BTreeSet<_> =
            switched.neighbours.iter().map(|it| it.slip).collect();
        let places: Vec<_> = slips
            .iter()
            .flat_map(|&slip| of_slip(slip).next().into_iter().chain(of_slip(slip).next_back()))
            .collect();
        assert_eq!(slips.len(), 17);
        let Ok(_) = parallel::map(&places, 2, |&place| {
            let shown = arena
                .showing(
                    &own,
                    program,
                    Choice { neighbour: Some(place), ..Choice::default() },
                    limits,
                    input,
                )
                .unwrap();
            let (first, edit) = switched.neighbours[place].edited(PROGRAM);
            let mut lines: Vec<_> = PROGRAM.lines().collect();
            lines[first as usize - 1] = &edit;
            if let Showing::Printed(output) = shown {
                let text =
                    format!("#include <stdbool.h>\n#include <string.h>\n{}", lines.join("\n"));
                assert_eq!(
                    arena.trial(&build(&text), input, None).unwrap().output.unwrap(),
                    output,
                    "{edit}"
                );
            }
            Ok::<_, std::convert::Infallible>(())
        });
    }
}
