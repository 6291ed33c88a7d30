//! What a contender is, and how several are timed and held to the same answers.

use std::time::{Duration, Instant};

use crate::parts::Assembly;
use crate::timing::Timed;

/// An origin and a unit direction, in numbers that every contender holds exactly.
pub type Shot = [[f32; 3]; 2];

/// How far each ray of a batch goes.
pub type Distances = Vec<Option<f32>>;

pub trait Contender: 'static {
    const NAME: &str;

    /// Everything that must happen before the first ray. A lone part lies at the origin.
    fn build(assembly: &Assembly) -> Self;

    /// How far the ray goes to its nearest hit.
    fn cast(&self, shot: &Shot) -> Option<f32>;

    /// Casts the rays one after another, on one thread.
    fn cast_each(&self, shots: &[Shot]) -> (Duration, Distances) {
        time(|| shots.iter().map(|shot| self.cast(shot)).collect())
    }
}

/// One contender's go at a case: the time that counts, and its answer.
pub type Turn<'a, C, T> = &'a dyn Fn(&C) -> (Duration, T);

pub fn time<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let answer = work();
    (start.elapsed(), answer)
}

/// The contenders take turns at each case, so that the machine's noise hits all alike.
pub fn race<C, T, const N: usize>(cases: &[C], turns: [Turn<C, T>; N]) -> [Timed<T>; N] {
    let mut records = turns.map(|turn| (turn, Vec::new()));
    for case in cases {
        records.iter_mut().for_each(|(turn, results)| results.push(turn(case)));
    }
    records.map(|(_, results)| {
        let (mut times, answers): (Vec<Duration>, Vec<T>) = results.into_iter().unzip();
        Timed { median: *times.select_nth_unstable(cases.len() / 2).1, answers }
    })
}

/// A turn at building. Dropping what was built does not count.
pub fn build<C: Contender>(assembly: &&Assembly) -> (Duration, ()) {
    (time(|| C::build(assembly)).0, ())
}

pub fn print_rate(name: &str, rays: &Timed<Distances>) {
    let rate = rays.answers[0].len() as f64 / rays.median.as_secs_f64();
    println!("rate {name} {rate:.0} rays a second");
}

/// The peers work in single precision, so one may miss an edge.
pub fn assert_same_hits(ours: &Timed<Distances>, peer: &Timed<Distances>) {
    let pairs = || ours.answers.iter().flatten().zip(peer.answers.iter().flatten());
    let different = pairs().filter(|(ours, peer)| !agree(**ours, **peer)).count();
    assert!(different * 10_000 <= pairs().count(), "{different} rays differ");
}

pub fn agree(a: Option<f32>, b: Option<f32>) -> bool {
    a.zip(b).map_or(a == b, |(a, b)| (a - b).abs() < 1e-3)
}
