//! A line on a terminal's stderr that says what is going on, and is wiped afterwards.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

const REDRAW_EVERY: Duration = Duration::from_millis(50);
const BAR_WIDTH: usize = 20;

#[derive(Default)]
pub(in crate::cli) struct Progress(Mutex<Line>);

#[derive(Default)]
struct Line {
    width: usize,
    drawn: Option<Instant>,
    steps: usize,
}

impl Progress {
    pub(in crate::cli) fn say(&self, text: &str) {
        let mut line = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        line.steps = 0;
        line.draw(text);
    }

    /// Counts one step, out of `total` if that is known.
    pub(in crate::cli) fn step(&self, label: &str, total: Option<usize>) {
        let mut line = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        line.steps += 1;
        if line.drawn.is_none_or(|drawn| drawn.elapsed() >= REDRAW_EVERY) {
            let (steps, mut text) = (line.steps, format!("{label} {}", line.steps));
            if let Some(total) = total {
                text += &format!(
                    "/{total} [{:BAR_WIDTH$}]",
                    "#".repeat(steps.min(total) * BAR_WIDTH / total.max(1))
                );
            }
            line.draw(&text);
        }
    }

    /// Call before printing anything else.
    pub(in crate::cli) fn clear(&self) {
        self.say("");
    }
}

impl Line {
    fn draw(&mut self, text: &str) {
        if io::stderr().is_terminal() {
            let _ = write!(io::stderr(), "\r{text:0$}\r", self.width);
        }
        (self.width, self.drawn) = (text.chars().count(), Some(Instant::now()));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
