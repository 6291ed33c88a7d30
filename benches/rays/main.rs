//! Times the ray picker beside parry3d, obvhs and Embree on a million triangles, and prints a
//! `ratio NAME VALUE` line for each comparison: the peer's time over ours.

#[path = "../ratios/parts.rs"]
pub mod parts;
#[path = "../../tests/support/random.rs"]
pub mod random;
#[path = "../ratios/timing.rs"]
pub mod timing;

mod heap;
mod hover;
mod with_embree;
mod with_glpick;
mod with_obvhs;
mod with_parry;

use std::time::{Duration, Instant};

use glpick::glam::{DMat4, DVec3, Vec3};

use parts::{Assembly, Part};
use random::Random;
use timing::{Timed, measure, print_ratio};
use with_embree::Embree;
use with_glpick::Glpick;
use with_obvhs::Obvhs;
use with_parry::Parry;

const BUILDS: usize = 3;
const BATCHES: usize = 31;
const RAYS_PER_BATCH: usize = 5000;

/// An origin and a unit direction, in numbers that every contender holds exactly.
type Shot = [[f32; 3]; 2];

trait Contender: 'static {
    const NAME: &str;

    /// Everything that must happen before the first ray. A lone part lies at the origin.
    fn build(assembly: &Assembly) -> Self;

    /// How far the ray goes to its nearest hit.
    fn cast(&self, shot: &Shot) -> Option<f32>;
}

/// How far each ray of a batch goes.
type Distances = Vec<Option<f32>>;
type CastBatch = dyn Fn(&[Shot]) -> Distances;

/// One contender on one scene.
struct Entrant {
    name: String,
    build: Timed<()>,
    cast: Box<CastBatch>,
}

struct Outcome {
    build: Timed<()>,
    rays: Timed<Distances>,
}

fn main() {
    let word = std::env::args().skip(1).find(|word| !word.starts_with("--")).unwrap_or_default();
    if !"rays".contains(&word) {
        return;
    }
    let objects = Assembly::generate();
    let mesh = merged(&objects);
    let batches = batches();
    let scenes = [("mesh", &mesh), ("objects", &objects)];
    let outcomes = scenes.map(|(scene, assembly)| {
        let entrants = [enter::<Glpick>, enter::<Parry>, enter::<Obvhs>, enter::<Embree>];
        let [ours, peers @ ..] = race(entrants.map(|enter| enter(scene, assembly)), &batches);
        peers.iter().for_each(|peer| assert_same_hits(&ours, peer));
        (ours, peers)
    });
    for (index, peer) in [Parry::NAME, Obvhs::NAME, Embree::NAME].into_iter().enumerate() {
        let pairs = outcomes.each_ref().map(|(ours, peers)| (&peers[index], ours));
        print_worse(&format!("ray-vs-{peer}"), pairs.map(|(a, b)| (&a.rays, &b.rays)));
        print_worse(&format!("ray-build-vs-{peer}"), pairs.map(|(a, b)| (&a.build, &b.build)));
    }
    compare_refits(&mesh, &batches[0]);
    hover::time(&objects);
}

/// The parts as one mesh, each where it was.
fn merged(assembly: &Assembly) -> Assembly {
    let (mut vertices, mut indices) = (Vec::new(), Vec::new());
    for part in &assembly.parts {
        let first = vertices.len() as u32;
        let place = |&at| part.model.transform_point3(Vec3::from_array(at).into());
        indices.extend(assembly.indices.iter().map(|index| first + index));
        vertices.extend(part.vertices.iter().map(|at| place(at).as_vec3().to_array()));
    }
    Assembly { parts: vec![Part { vertices, model: DMat4::IDENTITY }], indices }
}

/// Unrelated rays, from all round the scene to points within it.
fn batches() -> Vec<Vec<Shot>> {
    let random = &mut Random::new(2);
    let mut shot = || {
        let origin = random.rotation() * DVec3::Z * 30.0;
        [origin, (random.point(12.0) - origin).normalize()].map(|v| v.as_vec3().to_array())
    };
    (0..BATCHES).map(|_| (0..RAYS_PER_BATCH).map(|_| shot()).collect()).collect()
}

fn enter<C: Contender>(scene: &str, assembly: &Assembly) -> Entrant {
    let name = format!("{scene}-{}", C::NAME);
    let mut built = Vec::with_capacity(BUILDS);
    let before = heap::in_use();
    let build =
        measure(&format!("ray-build-{name}"), &[(); BUILDS], |()| built.push(C::build(assembly)));
    let triangles = assembly.parts.len() * assembly.indices.len() / 3;
    let bytes = (heap::in_use() - before) as f64 / (BUILDS * triangles) as f64;
    println!("memory ray-{name} {bytes:.0} bytes a triangle");

    let built = built.swap_remove(0);
    let cast = move |batch: &[Shot]| batch.iter().map(|shot| built.cast(shot)).collect();
    Entrant { name, build, cast: Box::new(cast) }
}

/// The entrants take turns at each batch, so that the machine's noise hits all alike.
fn race<const N: usize>(entrants: [Entrant; N], batches: &[Vec<Shot>]) -> [Outcome; N] {
    let mut records = entrants.map(|entrant| (entrant, Vec::<Duration>::new(), Vec::new()));
    for batch in batches {
        for (entrant, times, answers) in &mut records {
            let start = Instant::now();
            answers.push((entrant.cast)(batch));
            times.push(start.elapsed());
        }
    }
    records.map(|(Entrant { name, build, .. }, mut times, answers)| {
        let median = *times.select_nth_unstable(batches.len() / 2).1;
        let rate = RAYS_PER_BATCH as f64 / median.as_secs_f64();
        println!("rate ray-{name} {rate:.0} rays a second");
        Outcome { build, rays: Timed { median, answers } }
    })
}

/// The peers work in single precision, so one may miss an edge.
fn assert_same_hits(ours: &Outcome, peer: &Outcome) {
    let pairs = ours.rays.answers.iter().flatten().zip(peer.rays.answers.iter().flatten());
    let different = pairs.filter(|(ours, peer)| !agree(**ours, **peer)).count();
    assert!(different * 10_000 <= BATCHES * RAYS_PER_BATCH, "{different} rays differ");
}

fn agree(a: Option<f32>, b: Option<f32>) -> bool {
    a.zip(b).map_or(a == b, |(a, b)| (a - b).abs() < 1e-3)
}

fn print_worse<T>(name: &str, pairs: [(&Timed<T>, &Timed<T>); 2]) {
    let ratio = |(peer, ours): (&Timed<T>, &Timed<T>)| peer.median.div_duration_f64(ours.median);
    let (peer, ours) = pairs[usize::from(ratio(pairs[1]) < ratio(pairs[0]))];
    print_ratio(name, peer, ours);
}

/// Moves every vertex of the one mesh. obvhs cannot refit its wide tree.
fn compare_refits(mesh: &Assembly, shots: &[Shot]) {
    let wave = |phase: f32| -> Vec<[f32; 3]> {
        let sway = |&[x, y, z]: &[f32; 3]| [x + 0.2 * (y + phase).sin(), y, z];
        mesh.parts[0].vertices.iter().map(sway).collect()
    };
    let frames = [0.0, 1.0, 2.0, 3.0, 4.0].map(wave);
    let (mut glpick, mut parry) = (Glpick::build(mesh), Parry::build(mesh));
    let ours = measure("ray-refit-glpick", &frames, |vertices| glpick.refit(vertices));
    let peer = measure("ray-refit-parry", &frames, |vertices| parry.refit(vertices));
    let different = shots.iter().filter(|shot| !agree(glpick.cast(shot), parry.cast(shot))).count();
    assert!(different <= 1, "{different} rays differ after a refit");
    print_ratio("ray-refit-vs-parry", &peer, &ours);
}
