//! Both engines against the driver's own `GL_SELECT`, on seeded random scenes.
//!
//! The driver computes in 32-bit floats, so a primitive that grazes the pick can go either way.
//! It is asked three times, with the pick as it is, a little smaller and a little larger, and a
//! scene is judged only where all three answers name the same hits.

use std::sync::LazyLock;

use glpick::{Engine, Profile, Selector};

use crate::support::contexts::open;
use crate::support::mesa::{Mesa, Record};
use crate::support::scene::Scene;

const SCENES: u64 = 3000;
const SLACK_PIXELS: f64 = 0.02;

/// A scene with the driver's three answers to it.
struct Judged {
    seed: u64,
    scene: Scene,
    answers: [Vec<Record>; 3],
}

static JUDGED: LazyLock<Vec<Judged>> = LazyLock::new(|| {
    let mut mesa = Mesa::new(open(Profile::Compatibility));
    let ask = |seed| {
        let scene = Scene::random(seed);
        let answers = [0.0, -SLACK_PIXELS, SLACK_PIXELS].map(|by| scene.select_on(&mut mesa, by));
        let steady = answers.iter().all(|other| same_names(other, &answers[0]));
        steady.then_some(Judged { seed, scene, answers })
    };
    (0..SCENES).filter_map(ask).collect()
});

fn same_names(a: &[Record], b: &[Record]) -> bool {
    a.iter().map(|a| &a.names).eq(b.iter().map(|b| &b.names))
}

impl Judged {
    /// How far the worst of our depths lies outside the spread of the driver's, if the names match.
    fn depth_error(&self, ours: &[Record]) -> Option<u32> {
        if !same_names(ours, &self.answers[0]) {
            return None;
        }
        let mut worst = 0;
        for (index, record) in ours.iter().enumerate() {
            assert!(record.depths[0] <= record.depths[1], "seed {}", self.seed);
            for (end, depth) in record.depths.into_iter().enumerate() {
                // Mesa writes a depth of 1.0 as 0, so differences are taken modulo 2³².
                let offset = |answer: &Vec<Record>| answer[index].depths[end].wrapping_sub(depth);
                let mut offsets = self.answers.each_ref().map(|answer| offset(answer) as i32);
                offsets.sort_unstable();
                worst = worst.max(0.clamp(offsets[0], offsets[2]).unsigned_abs());
            }
        }
        Some(worst)
    }
}

fn hold_against_mesa(profile: Option<Profile>, engine: Engine, depth_margin: u32) {
    let judged = &*JUDGED;
    let hits: usize = judged.iter().map(|case| case.answers[0].len()).sum();
    assert!(judged.len() as u64 > SCENES * 9 / 10, "too many picks graze");
    assert!(hits > judged.len(), "too few hits to prove anything");

    let context = profile.map(open);
    let mut selector = Selector::new(context.as_ref().map(|c| c.gl()), engine).unwrap();
    let mut wrong = Vec::new();
    let mut worst = 0;
    for case in judged {
        let ours = Record::all(&case.scene.select(&mut selector).unwrap());
        match case.depth_error(&ours) {
            Some(error) if error <= depth_margin => worst = worst.max(error),
            _ => wrong.push(format!(
                "seed {}\n  driver {:?}\n  glpick {ours:?}",
                case.seed, case.answers[0]
            )),
        }
    }
    let summary = format!(
        "{} of {} scenes disagree ({hits} hits; other depths within {worst})",
        wrong.len(),
        judged.len()
    );
    println!("{summary}");
    wrong.truncate(3);
    assert!(wrong.is_empty(), "{summary}\n{}", wrong.join("\n"));
}

#[test]
fn the_cpu_engine_gives_the_drivers_records() {
    hold_against_mesa(None, Engine::Cpu, 1 << 14);
}

#[test]
fn the_gpu_engine_gives_the_drivers_records_on_core() {
    hold_against_mesa(Some(Profile::Core), Engine::Gpu, 1 << 16);
}

#[test]
fn the_gpu_engine_gives_the_drivers_records_on_es() {
    hold_against_mesa(Some(Profile::Es), Engine::Gpu, 1 << 16);
}
