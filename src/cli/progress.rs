//! A line on a terminal's stderr that says what is going on, and is wiped afterwards.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::report::{Locale, events, terminal};
use crate::tasks::Activity;

const REDRAW_EVERY: Duration = Duration::from_millis(50);
const BAR_WIDTH: usize = 20;

#[derive(Default)]
pub(super) struct StatusLine(Mutex<Drawn>);

#[derive(Default)]
struct Drawn {
    width: usize,
    /// When a count was last shown, which can change thousands of times a second.
    counted: Option<Instant>,
}

impl StatusLine {
    pub(super) fn show(&self, locale: Locale, activity: Activity) {
        let mut drawn = self.drawn();
        let is_count = matches!(activity, Activity::Searching { .. } | Activity::Testing { .. });
        if is_count && drawn.counted.is_some_and(|last| last.elapsed() < REDRAW_EVERY) {
            return;
        }
        drawn.counted = is_count.then(Instant::now);
        if io::stderr().is_terminal() {
            let mut text = events::activity(locale, activity);
            if let Activity::Testing { done, all } | Activity::CompilingClass { done, all } =
                activity
            {
                text += &format!(
                    " [{:BAR_WIDTH$}]",
                    "#".repeat(done.min(all) * BAR_WIDTH / all.max(1))
                );
            }
            drawn.replace(&text);
        }
    }

    /// Call before printing anything else.
    pub(super) fn clear(&self) {
        let mut drawn = self.drawn();
        if drawn.width > 0 {
            drawn.replace("");
        }
    }

    fn drawn(&self) -> MutexGuard<'_, Drawn> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drawn {
    fn replace(&mut self, text: &str) {
        let width = terminal::width(text);
        let _ = write!(io::stderr(), "\r{text}{}\r", " ".repeat(self.width.saturating_sub(width)));
        self.width = width;
    }
}
