//! Works on the pieces of one stream on several cores, keeping their order.
//!
//! Every piece is fetched, worked on, and committed. Fetching and committing happen one piece
//! at a time and in order; the work between them overlaps. Pieces go to the threads in rotation.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

/// Starting a thread costs about as much as a piece, so short streams get none.
const PIECES_BEFORE_THREADS: usize = 3;
/// The ordered stages are a quarter of the work or more, so further threads would only wait.
const MOST_THREADS: usize = 4;

/// Lets threads use a stage in the order of their pieces.
struct Turnstile<Stage> {
    next: AtomicUsize,
    /// Set once the stage will see no more pieces.
    closed: AtomicBool,
    stage: Mutex<Stage>,
}

impl<Stage> Turnstile<Stage> {
    fn new(stage: Stage) -> Self {
        Self { next: AtomicUsize::new(0), closed: AtomicBool::new(false), stage: Mutex::new(stage) }
    }

    /// Waits for the turn of piece `ticket` and runs `step`, which closes the stage unless it
    /// returns true.
    fn pass<E>(
        &self,
        ticket: usize,
        step: impl FnOnce(&mut Stage) -> Result<bool, E>,
    ) -> Result<bool, E> {
        let mut waited = 0u32;
        while self.next.load(Ordering::Acquire) != ticket {
            if self.closed.load(Ordering::Acquire) {
                return Ok(false);
            }
            // A turn is usually microseconds away, less than a sleep and a wake-up cost.
            match waited {
                0..200 => std::hint::spin_loop(),
                200..2000 => thread::yield_now(),
                _ => thread::sleep(Duration::from_micros(200)),
            }
            waited = waited.saturating_add(1);
        }
        let result = step(&mut self.stage.lock().unwrap_or_else(PoisonError::into_inner));
        match result {
            Ok(true) => self.next.store(ticket + 1, Ordering::Release),
            _ => self.closed.store(true, Ordering::Release),
        }
        result
    }
}

/// Releases the other threads when this one fails or panics.
struct CloseOnDrop<'a>([&'a AtomicBool; 2]);

impl Drop for CloseOnDrop<'_> {
    fn drop(&mut self) {
        self.0.iter().for_each(|closed| closed.store(true, Ordering::Release));
    }
}

/// Runs the three stages until `fetch` returns false or a stage fails.
///
/// Each thread reuses one `Piece`, so buffers and what it has learnt carry over.
pub(super) fn run<Piece: Default, E: Send>(
    mut first: Piece,
    fetch: impl FnMut(&mut Piece) -> Result<bool, E> + Send,
    work: impl Fn(&mut Piece) + Sync,
    commit: impl FnMut(&mut Piece) -> Result<(), E> + Send,
) -> Result<(), E> {
    let (fetch, commit) = (Turnstile::new(fetch), Turnstile::new(commit));
    let process = |piece: &mut Piece, ticket: usize| {
        let guard = CloseOnDrop([&fetch.closed, &commit.closed]);
        let goes_on = fetch.pass(ticket, |fetch| fetch(piece))? && {
            work(piece);
            commit.pass(ticket, |commit| commit(piece).map(|()| true))?
        };
        std::mem::forget(guard);
        Ok(goes_on)
    };
    for ticket in 0..PIECES_BEFORE_THREADS {
        if !process(&mut first, ticket)? {
            return Ok(());
        }
    }
    // Known only once the threads exist: a sandbox may refuse to start them.
    let stride = std::sync::OnceLock::new();
    let rotate = |piece: &mut Piece, seat: usize| {
        let mut ticket = PIECES_BEFORE_THREADS + seat;
        while process(piece, ticket)? {
            ticket += stride.wait();
        }
        Ok(())
    };
    let wanted = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    thread::scope(|scope| {
        let rotate = &rotate;
        let spawn = |seat| {
            thread::Builder::new().spawn_scoped(scope, move || rotate(&mut Piece::default(), seat))
        };
        let helpers: Vec<_> = (1..wanted).map_while(|seat| spawn(seat).ok()).collect();
        stride.get_or_init(|| helpers.len() + 1);
        let own = rotate(&mut first, 0);
        helpers.into_iter().fold(own, |result, helper| {
            result.and(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn squares(count: u64, failing: u64) -> (Result<(), u64>, Vec<u64>) {
        let (mut numbers, mut seen) = (0..count, Vec::new());
        let fetch = |piece: &mut u64| Ok(numbers.next().map(|number| *piece = number).is_some());
        let commit = |piece: &mut u64| {
            seen.push(*piece);
            if *piece == failing { Err(failing) } else { Ok(()) }
        };
        (run(0, fetch, |piece| *piece *= *piece, commit), seen)
    }

    #[test]
    fn pieces_are_committed_in_order() {
        for count in [0, 1, 3, 4, 5, 500] {
            assert_eq!(squares(count, 2), (Ok(()), (0..count).map(|n| n * n).collect()));
        }
    }

    #[test]
    fn a_failure_stops_every_thread() {
        for last in 0..12 {
            let expected = (Err(last * last), (0..=last).map(|n| n * n).collect());
            assert_eq!(squares(u64::MAX, last * last), expected);
        }
    }
}
