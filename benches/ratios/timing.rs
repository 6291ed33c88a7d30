//! How every comparison measures and reports.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// The median time that one contender took over a list of cases, and its answer to each.
pub struct Timed<T> {
    pub median: Duration,
    pub answers: Vec<T>,
}

/// Times `work` once on each case, and prints the median and the first, which pays for whatever is
/// compiled, uploaded or built on first use.
pub fn measure<C, T>(name: &str, cases: &[C], mut work: impl FnMut(&C) -> T) -> Timed<T> {
    let time = |case| {
        let start = Instant::now();
        let answer = black_box(work(black_box(case)));
        (start.elapsed(), answer)
    };
    let (mut times, answers): (Vec<_>, Vec<_>) = cases.iter().map(time).unzip();
    let first = times[0];
    times.sort_unstable();
    let median = times[times.len() / 2];
    println!("time {name} {median:.1?} (the first: {first:.1?})");
    Timed { median, answers }
}

/// Prints the peer's time over ours.
pub fn print_ratio<P, T>(name: &str, peer: &Timed<P>, ours: &Timed<T>) {
    let ratio = peer.median.div_duration_f64(ours.median);
    println!("ratio {name} {ratio:.2}");
}
