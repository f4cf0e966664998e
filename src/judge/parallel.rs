//! Shares numbered jobs among the cores.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// More programs at once would distort one another's times through memory and cache.
const MOST_WORKERS: usize = 8;

pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from).min(MOST_WORKERS)
}

/// With one a core, the core stands idle whenever a run passes from one process to the next.
/// Off Linux, waiting for a core may count against a program.
pub(super) fn workers_for_short_runs() -> usize {
    if cfg!(target_os = "linux") { (2 * cores()).min(MOST_WORKERS) } else { cores() }
}

/// Runs jobs 0, 1, … below `count` until one returns something, and gives what the lowest such
/// job returned. Every job before it has then run, so the result does not depend on timing.
pub(super) fn first<T: Send>(
    count: usize,
    workers: usize,
    job: impl Fn(usize) -> Option<T> + Sync,
) -> Option<T> {
    let next = AtomicUsize::new(0);
    let end = AtomicUsize::new(count);
    let found = Mutex::new(Vec::new());
    let work = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for number in numbers.take_while(|&number| number < end.load(Ordering::Relaxed)) {
            if let Some(result) = job(number) {
                end.fetch_min(number, Ordering::Relaxed);
                found.lock().expect("pushing cannot panic").push((number, result));
            }
        }
    };
    thread::scope(|scope| {
        (1..workers.min(count)).for_each(|_| _ = scope.spawn(work));
        work();
    });
    let found = found.into_inner().expect("pushing cannot panic");
    found.into_iter().min_by_key(|(number, _)| *number).map(|(_, result)| result)
}

/// The result of `job` for every item, in order, or the first error.
pub(crate) fn map<Item: Sync, T: Send, E: Send>(
    items: &[Item],
    workers: usize,
    job: impl Fn(&Item) -> Result<T, E> + Sync,
) -> Result<Vec<T>, E> {
    let done = Mutex::new(Vec::with_capacity(items.len()));
    let keep = |at: usize, result| done.lock().expect("pushing cannot panic").push((at, result));
    if let Some(error) =
        first(items.len(), workers, |at| job(&items[at]).map(|result| keep(at, result)).err())
    {
        return Err(error);
    }
    let mut done = done.into_inner().expect("pushing cannot panic");
    done.sort_by_key(|(at, _)| *at);
    Ok(done.into_iter().map(|(_, result)| result).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_do_not_depend_on_which_thread_is_quicker() {
        let slow_first = |number: usize| {
            thread::sleep(std::time::Duration::from_millis(if number == 5 { 20 } else { 0 }));
            (number >= 5).then_some(number)
        };
        assert_eq!(first(usize::MAX, 4, slow_first), Some(5));
        assert_eq!(
            map(&[3, 5, 4], 3, |&number| Ok::<_, ()>(slow_first(number))),
            Ok(vec![None, Some(5), None])
        );
    }
}
