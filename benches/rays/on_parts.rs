//! glpick beside parry3d, obvhs and Embree on the parts, taken as one mesh and as 1,000 objects.

use glpick::glam::{DMat4, DVec3, Vec3};

use crate::heap;
use crate::on_scan::unrelated;
use crate::parts::{Assembly, Part};
use crate::race::{Contender, Distances, Shot, agree, assert_same_hits, build, print_rate, race};
use crate::random::Random;
use crate::timing::{Timed, measure, print_ratio};
use crate::with_embree::Embree;
use crate::with_glpick::Glpick;
use crate::with_obvhs::Obvhs;
use crate::with_parry::Parry;

const BUILDS: usize = 3;
const BATCHES: usize = 31;
const NAMES: [&str; 4] = [Glpick::NAME, Parry::NAME, Obvhs::NAME, Embree::NAME];

/// The results on one scene, in the order of [`NAMES`].
struct Outcome {
    builds: [Timed<()>; 4],
    rays: [Timed<Distances>; 4],
}

pub fn compare(objects: &Assembly) {
    let (mesh, random) = (merged(objects), &mut Random::new(2));
    let batches: Vec<_> = (0..BATCHES).map(|_| unrelated(random, DVec3::splat(12.0))).collect();
    let outcomes = [run("mesh", &mesh, &batches), run("objects", objects, &batches)];
    for (peer, name) in NAMES.into_iter().enumerate().skip(1) {
        let [rays, builds] = [format!("ray-vs-{name}"), format!("ray-build-vs-{name}")];
        print_worse(&rays, outcomes.each_ref().map(|it| (&it.rays[peer], &it.rays[0])));
        print_worse(&builds, outcomes.each_ref().map(|it| (&it.builds[peer], &it.builds[0])));
    }
    compare_refits(&mesh, &batches[0]);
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

fn run(scene: &str, assembly: &Assembly, batches: &[Vec<Shot>]) -> Outcome {
    let glpick: Glpick = weighed(scene, assembly);
    let parry: Parry = weighed(scene, assembly);
    let obvhs: Obvhs = weighed(scene, assembly);
    let embree: Embree = weighed(scene, assembly);
    let rays = race(
        batches,
        [
            &|shots| glpick.cast_each(shots),
            &|shots| parry.cast_each(shots),
            &|shots| obvhs.cast_each(shots),
            &|shots| embree.cast_each(shots),
        ],
    );
    let builds = race(
        &[assembly; BUILDS],
        [&build::<Glpick>, &build::<Parry>, &build::<Obvhs>, &build::<Embree>],
    );
    for (at, name) in NAMES.into_iter().enumerate() {
        assert_same_hits(&rays[0], &rays[at]);
        print_rate(&format!("ray-{scene}-{name}"), &rays[at]);
        println!("time ray-build-{scene}-{name} {:.1?}", builds[at].median);
    }
    Outcome { builds, rays }
}

/// Builds a contender, and prints the memory that it takes.
fn weighed<C: Contender>(scene: &str, assembly: &Assembly) -> C {
    let before = heap::in_use();
    let built = C::build(assembly);
    let triangles = assembly.parts.len() * assembly.indices.len() / 3;
    let bytes = (heap::in_use() - before) as f64 / triangles as f64;
    println!("memory ray-{scene}-{} {bytes:.0} bytes a triangle", C::NAME);
    built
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
