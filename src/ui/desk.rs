//! What the page shows, which every tab shares, and the one job that may be changing it.

use std::fs::TryLockError;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::keeping::Keeper;
use crate::judge::JudgeError;
use crate::problem::{Home, Problem};
use crate::report::page::{ClassView, Opened, Progress, View, Worded};
use crate::report::{Locale, events};
use crate::run::{Cancel, cancel_on_interrupt};
use crate::solvers::Solver;
use crate::tasks::show::show;
use crate::tasks::understand::understand;
use crate::tasks::{Event, Job, TaskError};

const TURN_INTERVAL: Duration = Duration::from_millis(50);

pub(super) struct Desk {
    pub(super) home: Home,
    pub(super) keeper: Keeper,
    state: Mutex<State>,
}

pub(super) struct State {
    pub(super) view: View,
    /// Grows with every change.
    pub(super) version: u64,
    job: Cancel,
}

/// A job's hold on the desk. Once the job is stopped, it changes nothing more.
pub(super) struct Worker<'a> {
    pub(super) desk: &'a Desk,
    cancel: &'a Cancel,
}

impl Desk {
    pub(super) fn restored(home: Home, locale: Locale) -> Arc<Self> {
        let keeper = Keeper::new(&home);
        let settings = keeper.settings();
        let locale = Locale::of_tag(&settings.language).unwrap_or(locale);
        let view = View {
            locale,
            problems: problems(&home),
            opened: None,
            class: ClassView::default(),
            activity: None,
            error: None,
        };
        let desk = Self {
            home,
            keeper,
            state: Mutex::new(State { view, version: 0, job: Cancel::default() }),
        };
        let opened = desk.open(&settings.problem);
        desk.change(|view| {
            opened
                .map(|opened| view.opened = opened)
                .unwrap_or_else(|error| view.error = Some(error))
        });
        Arc::new(desk)
    }

    pub(super) fn look(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn change<T>(&self, change: impl FnOnce(&mut View) -> T) -> T {
        let mut state = self.look();
        state.version += 1;
        change(&mut state.view)
    }

    /// `None` if no problem that the page lists has this id.
    pub(super) fn problem(&self, id: &str) -> Result<Option<Problem>, TaskError> {
        let listed =
            self.look().view.problems.iter().find(|(own, _)| own == id).map(|(_, it)| it.clone());
        Ok(listed.map(|it| it.reopened()).transpose()?)
    }

    pub(super) fn open(&self, id: &str) -> Result<Option<Opened>, TaskError> {
        let Some(problem) = self.problem(id)? else { return Ok(None) };
        Ok(Some(Opened {
            id: id.to_owned(),
            shown: [show(&problem, false, "ro")?, show(&problem, false, "en")?],
            understanding: understand(&problem)?,
            draft: self.keeper.draft(id),
            progress: Progress::default(),
            trace: None,
            explanation: None,
            problem,
        }))
    }

    pub(super) fn stop(&self) {
        self.look().job.cancel();
        self.change(|view| view.activity = None);
    }

    /// Stops the job that is running, and does `work` once it has ended.
    pub(super) fn start(
        self: &Arc<Self>,
        work: impl FnOnce(&Worker) -> Result<(), TaskError> + Send + 'static,
    ) {
        let (desk, cancel) = (self.clone(), Cancel::default());
        std::mem::replace(&mut self.look().job, cancel.clone()).cancel();
        self.change(|view| view.activity = Some(Worded::default()));
        thread::spawn(move || {
            let worker = Worker { desk: &desk, cancel: &cancel };
            let error = worker.in_turn(work).err();
            worker.change(|view| (view.activity, view.error) = (None, error));
        });
    }
}

/// The built-in ones first. A folder's name is its id.
pub(super) fn problems(home: &Home) -> Vec<(String, Problem)> {
    let all = Solver::ALL.map(Problem::built_in).into_iter().chain(home.problems());
    all.map(|problem| (id_of(&problem), problem)).collect()
}

pub(super) fn id_of(problem: &Problem) -> String {
    problem.folder().file_name().unwrap_or_default().to_string_lossy().into_owned()
}

impl Worker<'_> {
    /// Programs side by side would spoil one another's times, so jobs take turns, a second ciur's too.
    fn in_turn(&self, work: impl FnOnce(&Self) -> Result<(), TaskError>) -> Result<(), TaskError> {
        let turn = self.desk.keeper.turn_file()?;
        while let Err(TryLockError::WouldBlock) = turn.try_lock() {
            self.cancel.check().map_err(JudgeError::from)?;
            thread::sleep(TURN_INTERVAL);
        }
        let interrupts = cancel_on_interrupt(self.cancel).map_err(JudgeError::System)?;
        let result = work(self);
        interrupts.die_if_received();
        result
    }

    pub(super) fn change(&self, change: impl FnOnce(&mut View)) {
        self.desk.change(|view| (!self.cancel.is_cancelled()).then(|| change(view)));
    }

    pub(super) fn change_opened(&self, change: impl FnOnce(&mut Opened)) {
        self.change(|view| _ = view.opened.as_mut().map(change));
    }

    /// Runs a task that nobody has to wait for: the next job stops it.
    pub(super) fn run_unseen<T>(&self, task: impl FnOnce(Job) -> T) -> T {
        self.change(|view| view.activity = None);
        task(Job::new(self.cancel, &|_| ()))
    }

    /// Runs a task, shows its progress, and gives its other events to `listener`.
    pub(super) fn run<T>(
        &self,
        listener: impl Fn(Event) + Sync,
        task: impl FnOnce(Job) -> Result<T, TaskError>,
    ) -> Result<T, TaskError> {
        let listener = |event: Event| match event {
            Event::Progress(activity) => self.change(|view| {
                view.activity = Some(Worded::text(|locale| events::activity(locale, activity)))
            }),
            other => listener(other),
        };
        task(Job::new(self.cancel, &listener))
    }
}
