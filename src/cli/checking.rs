//! `ciur check`: finds the problem, checks, asks its questions on a terminal, and checks again.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::thread;
use std::time::Duration;

use super::arguments::CheckArguments;
use super::console::{Concluded, Console, Finding};
use super::dialogue::{Turn, converse};
use super::input::Input;
use super::live::run_live;
use crate::problem::{Home, MANIFEST_FILE, Problem};
use crate::report;
use crate::run::Source;
use crate::tasks::check::CheckRequest;
use crate::tasks::judge::read_solution;
use crate::tasks::locate::{Clue, Locator};
use crate::tasks::{self, TaskError};

const WATCH_INTERVAL: Duration = Duration::from_millis(300);

struct Session<'a> {
    arguments: &'a CheckArguments,
    console: &'a Console,
    home: Home,
    path: &'a Path,
    /// Someone is there to type replies.
    is_attended: bool,
}

pub(super) fn check(arguments: &CheckArguments, console: &Console) -> Concluded {
    let session = Session {
        arguments,
        console,
        home: Home::open()?,
        path: arguments.solution.as_deref().unwrap_or(Path::new(".")),
        is_attended: io::stdin().is_terminal() && io::stdout().is_terminal() && !console.is_json,
    };
    let (problem, mut solution) = session.locate()?;
    // If this fails, so will keeping the version, which is said.
    _ = session.home.remember(session.path, &problem);
    if !arguments.watch {
        return session.check(&problem, solution);
    }
    loop {
        match session.check(&problem, solution.clone()) {
            Err(error @ TaskError::Writing(..)) => return Err(error),
            Err(error) => console.warn(&error),
            Ok(_) => {}
        }
        console.remark(&report::check::watching(console.locale));
        solution = session.next_save(&problem, &solution);
    }
}

impl Session<'_> {
    fn locate(&self) -> Result<(Problem, Source), TaskError> {
        let Self { console, path, .. } = *self;
        let locale = console.locale;
        let locator = Locator {
            home: &self.home,
            remarks: &|imported| report::import::remarks(locale, imported),
            reasons: &|reason| report::presumptions::reason(locale, reason),
        };
        let imported = |input: Input| {
            let bytes = input.read(console)?;
            console.run(|job| locator.import(input.path(), &bytes, job))
        };
        let is_statement =
            |name: &str| name == "-" || Path::new(name).is_file() && !name.ends_with(MANIFEST_FILE);
        let (problem, clue) = match self.arguments.problem.as_deref() {
            Some(name) if is_statement(name) => {
                (imported(Input::named(Path::new(name)))?, Clue::Named)
            }
            Some(name) => (tasks::problem::open(name)?, Clue::Named),
            None => {
                let solution = read_solution(path, "")?;
                match console.run(|job| locator.locate(path, &solution, job))? {
                    Some(found) => found,
                    None if self.is_attended => {
                        console.remark(&report::check::asks_for_statement(locale));
                        (imported(Input::named(Path::new("-")))?, Clue::Named)
                    }
                    None => return Err(TaskError::WhichProblem(solution.name)),
                }
            }
        };
        let solution = read_solution(path, &problem.manifest.name)?;
        console.print(&report::check::located(locale, &problem, &clue))?;
        Ok((problem, solution))
    }

    fn check(&self, first: &Problem, solution: Source) -> Concluded {
        let Self { arguments, console, .. } = *self;
        let locale = console.locale;
        let history = &self.home.history(first);
        let against = arguments
            .against
            .as_deref()
            .map(|path| read_solution(path, &first.manifest.name))
            .transpose()?;
        let mut skips_hunt = false;
        loop {
            let problem = &first.reopened()?;
            let runs = arguments.runs.map(|runs| runs as usize);
            let request = CheckRequest {
                problem,
                history,
                solution: solution.clone(),
                against: against.clone(),
                seed: arguments.seed,
                runs,
                skips_hunt,
                runs_all: console.is_json,
            };
            let (checked, saved_as) =
                run_live(problem, console, |job| tasks::check::check(request, job))?;
            console.print(&report::check::findings(locale, problem, &checked))?;
            // While it watches, a question must not hold up the next save.
            let turn = if self.is_attended && !arguments.watch {
                converse(problem, &checked, console)?
            } else {
                Turn::Stop
            };
            if turn == Turn::Stop {
                if let Some(found) = checked.hunt.failure.as_ref().filter(|found| found.is_sure()) {
                    console.print(&match arguments.show_edit {
                        true => report::hints::edits(locale, found),
                        false => report::check::offers(
                            locale,
                            problem,
                            found,
                            self.path,
                            saved_as.as_deref(),
                        ),
                    })?;
                }
                let data = report::check::json(locale, problem, &checked, saved_as.as_deref());
                console.result(&data, || {
                    report::check::next(locale, problem, &checked, saved_as.as_deref())
                })?;
                console.run(|job| tasks::check::prepare_next(problem, &solution, job))?;
                return Ok(Finding::fine_if(!checked.hunt.has_found()));
            }
            skips_hunt = turn == Turn::NewAnswers;
        }
    }

    /// An editor may empty the file before it writes it, so a change must hold for one more look.
    fn next_save(&self, problem: &Problem, checked: &Source) -> Source {
        let mut last = None;
        loop {
            thread::sleep(WATCH_INTERVAL);
            match read_solution(self.path, &problem.manifest.name).ok().filter(|it| it != checked) {
                Some(source) if last.as_ref() == Some(&source) => return source,
                now => last = now,
            }
        }
    }
}
