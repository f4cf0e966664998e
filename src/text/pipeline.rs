//! Works on the pieces of one stream on several cores, keeping their order.
//!
//! Every piece is fetched, worked on, and committed. Fetching and committing happen one piece
//! at a time and in order; the work between them overlaps. A piece that is done before its turn
//! is left for whoever commits the one before it, so a slow thread does not hold the others up.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::system;

/// Threads and large buffers cost time and memory, which only a list this long repays.
pub(super) const LONG_LIST: usize = 1 << 17;
/// The ordered stages are a quarter of the work or more, so further threads would only wait.
const MOST_THREADS: usize = 4;
const PIECES_PER_THREAD: usize = 3;

struct State<Piece, Fetch, Commit, E> {
    /// Each stage is `None` while a thread is running it.
    fetch: Option<Fetch>,
    commit: Option<Commit>,
    fetched: usize,
    committed: usize,
    free: Vec<Piece>,
    done: BTreeMap<usize, Piece>,
    /// Nothing more is to be fetched.
    ended: bool,
    error: Option<E>,
}

impl<Piece, Fetch, Commit, E> State<Piece, Fetch, Commit, E> {
    fn next_in_order(&mut self) -> Option<Piece> {
        self.done.remove(&self.committed)
    }
}

/// Runs the three stages until `fetch` returns false or a stage fails, on one core unless `is_long`.
///
/// `first` and a few clones of it are reused throughout, so their buffers and what they have learnt
/// carry over.
pub(super) fn run<Piece: Clone + Send, E: Send>(
    is_long: bool,
    mut first: Piece,
    mut fetch: impl FnMut(&mut Piece) -> Result<bool, E> + Send,
    work: impl Fn(&mut Piece) + Sync,
    mut commit: impl FnMut(&mut Piece) -> Result<(), E> + Send,
) -> Result<(), E> {
    if !is_long {
        while fetch(&mut first)? {
            work(&mut first);
            commit(&mut first)?;
        }
        return Ok(());
    }
    let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    let state = Mutex::new(State {
        fetch: Some(fetch),
        commit: Some(commit),
        fetched: 0,
        committed: 0,
        free: vec![first; threads * PIECES_PER_THREAD],
        done: BTreeMap::new(),
        ended: false,
        error: None,
    });
    let (home, started) = (system::current_core(), AtomicUsize::new(0));
    let help = || {
        started.fetch_add(1, Relaxed);
        home.into_iter().for_each(system::leave_core);
        serve(&state, &work)
    };
    thread::scope(|scope| {
        // A sandbox may refuse threads; this one then does all the work.
        let helpers = (1..threads)
            .filter(|_| thread::Builder::new().spawn_scoped(scope, help).is_ok())
            .count();
        // A helper that was put on this core must get a turn before it can leave.
        wait_for(|| (started.load(Relaxed) == helpers).then_some(()));
        serve(&state, &work);
    });
    lock(&state).error.take().map_or(Ok(()), Err)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs a closure when dropped, even by a panic.
struct OnDrop<F: FnMut()>(F);

impl<F: FnMut()> Drop for OnDrop<F> {
    fn drop(&mut self) {
        self.0();
    }
}

fn serve<Piece, E>(
    shared: &Mutex<
        State<
            Piece,
            impl FnMut(&mut Piece) -> Result<bool, E>,
            impl FnMut(&mut Piece) -> Result<(), E>,
            E,
        >,
    >,
    work: impl Fn(&mut Piece),
) -> Option<()> {
    // However this thread leaves, the others must not wait for it.
    let _release = OnDrop(|| lock(shared).ended = true);
    let fail = |error| lock(shared).error = Some(error);
    loop {
        let (mut fetch, mut piece, ticket) = wait_for(|| {
            let mut state = lock(shared);
            if state.ended {
                return Some(None);
            }
            let ready = !state.free.is_empty();
            let fetch = state.fetch.take_if(|_| ready)?;
            state.fetched += 1;
            Some(Some((fetch, state.free.pop()?, state.fetched - 1)))
        })?;
        fetch(&mut piece).map_err(fail).ok().filter(|&more| more)?;
        lock(shared).fetch = Some(fetch);
        work(&mut piece);

        let mut state = lock(shared);
        state.done.insert(ticket, piece);
        let Some(mut commit) = state.commit.take() else { continue };
        while let Some(mut piece) = state.next_in_order() {
            drop(state);
            commit(&mut piece).map_err(fail).ok()?;
            state = lock(shared);
            state.committed += 1;
            state.free.push(piece);
        }
        state.commit = Some(commit);
    }
}

/// Polls, because the wait is usually microseconds: less than a sleep and a wake-up cost. It soon
/// sleeps all the same, as polling slows a thread that shares the core's hardware.
fn wait_for<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let mut waited = 0u32;
    loop {
        match attempt() {
            Some(found) => return found,
            None if waited < 300 => thread::yield_now(),
            None => thread::sleep(Duration::from_micros(200)),
        }
        waited = waited.saturating_add(1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn squares(count: u64, failing: u64) -> (Result<(), u64>, Vec<u64>) {
        let mut numbers = 0..count;
        let mut seen = Vec::new();
        let fetch = |piece: &mut u64| Ok(numbers.next().map(|number| *piece = number).is_some());
        let commit = |piece: &mut u64| {
            seen.push(*piece);
            if *piece == failing { Err(failing) } else { Ok(()) }
        };
        (run(count > 9, 0, fetch, |piece| *piece *= *piece, commit), seen)
    }

    #[test]
    fn pieces_are_committed_in_order() {
        for count in [0, 1, 8, 9, 10, 5000] {
            assert_eq!(squares(count, 2), (Ok(()), (0..count).map(|n| n * n).collect()));
        }
    }

    #[test]
    fn a_failure_stops_every_thread() {
        for last in 0..30 {
            let expected = (Err(last * last), (0..=last).map(|n| n * n).collect());
            assert_eq!(squares(u64::MAX, last * last), expected);
        }
    }
}
