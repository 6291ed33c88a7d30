//! Spreads work over the cores.
//!
//! Queries run on rayon's pool. Trees are built on threads of our own: they are built lazily under
//! a lock, and a shared pool whose workers were all waiting for that lock would never get to them.

use std::convert::Infallible;
use std::error::Error;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::{process, thread};

use rayon::prelude::*;

use super::memory::ask_for_huge_pages;

/// How many items take well longer to handle than a thread takes to start.
const GRAIN: usize = 1 << 12;

/// The work waits on memory, and several trees may be built at once, so more would gain little.
const MAX_THREADS: usize = 8;

static CORES: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));

/// The address space that a thread may take: a stack of 2 MiB, and the heap of 64 MiB that glibc
/// reserves for it.
const BYTES_PER_THREAD: usize = 67 << 20;

/// The most address space that the threads of one [`for_each_parallel`] over these `items` take.
pub fn thread_bytes(items: usize) -> usize {
    (items / GRAIN).min(MAX_THREADS).min(*CORES).saturating_sub(1) * BYTES_PER_THREAD
}

/// Whether rayon has threads to work on. It panics if it is used when it cannot start any, and in the
/// child of a fork it would wait for ever for those of the parent.
fn rayon_has_threads() -> bool {
    // This starts the global pool as its first use would. An error with no source only says that
    // the pool had been started already.
    static STARTED_IN: LazyLock<Option<u32>> = LazyLock::new(|| {
        let failure = rayon::ThreadPoolBuilder::new().build_global().err();
        failure.is_none_or(|why| why.source().is_none()).then(process::id)
    });
    rayon::current_thread_index().is_some() || STARTED_IN.is_some_and(|it| it == process::id())
}

/// Cuts `items` into jobs of `size`, and gives `work` each with the number of its first item. Two
/// jobs or more run on rayon's pool, and one alone does not start it.
pub fn try_for_each_pooled<T: Send, E: Send>(
    items: &mut [T],
    size: usize,
    work: impl Fn(usize, &mut [T]) -> Result<(), E> + Sync,
) -> Result<(), E> {
    let work = |(number, job): (usize, &mut [T])| work(number * size, job);
    if items.len() > size && rayon_has_threads() {
        items.par_chunks_mut(size).enumerate().try_for_each(work)
    } else {
        items.chunks_mut(size).enumerate().try_for_each(work)
    }
}

/// As [`try_for_each_pooled`], for work that cannot fail.
pub fn for_each_pooled<T: Send>(
    items: &mut [T],
    size: usize,
    work: impl Fn(usize, &mut [T]) + Sync,
) {
    let Ok(()) = try_for_each_pooled(items, size, |first, job| {
        work(first, job);
        Ok::<(), Infallible>(())
    });
}

/// Does every job, on as many threads of our own as the `items` in all of them are worth.
pub fn for_each_parallel<J>(
    items: usize,
    jobs: impl ExactSizeIterator<Item = J> + Send,
    work: impl Fn(J) + Sync,
) {
    let worth = jobs.len().min(items / GRAIN).min(MAX_THREADS);
    if worth < 2 {
        return jobs.for_each(work);
    }
    let queue = Mutex::new(jobs);
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let drain = || std::iter::from_fn(next).for_each(&work);
    thread::scope(|scope| {
        for _ in 1..worth.min(*CORES) {
            // If no thread can be had, this one does it all.
            let _ = thread::Builder::new().spawn_scoped(scope, drain);
        }
        drain();
    });
}

/// The values that `make` gives for the numbers below `count`, in memory that suits random reads.
pub fn tabulate<T: Send>(count: usize, make: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let mut values: Vec<T> = Vec::with_capacity(count);
    let room = &mut values.spare_capacity_mut()[..count];
    ask_for_huge_pages(room);
    for_each_parallel(count, room.chunks_mut(GRAIN).enumerate(), |(chunk, places)| {
        for (number, place) in (chunk * GRAIN..).zip(places) {
            place.write(make(number));
        }
    });
    // SAFETY: `for_each_parallel` returns only when every chunk is written. After a panic it does
    // not return.
    unsafe { values.set_len(count) };
    values
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_is_whole_and_in_order_on_one_thread_or_many() {
        for count in [0, 1, GRAIN, 2 * GRAIN - 1, 2 * GRAIN, 9 * GRAIN + 1] {
            assert!(tabulate(count, |number| 3 * number).into_iter().eq((0..3 * count).step_by(3)));
        }
    }
}
