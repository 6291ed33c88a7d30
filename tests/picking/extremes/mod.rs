//! The engines and the ID picker where floating point is at its worst.

mod case;
mod oracle;

use glpick::glam::dcamera::rh::{proj::opengl::perspective, view::look_at_mat4};
use glpick::glam::{DMat4, DVec3};
use glpick::{Engine, Geometry, GlPoint, IdPicker, Mode, Pass, Region, Selector, View, Viewport};

use crate::support::contexts::on_core_and_es;
use crate::support::random::{Random, scaled};
use case::Case;
use oracle::{Tolerance, judge};

const CPU: Tolerance = Tolerance { sides: 0.0, depth: 2.5e-10, shape: 0.0 };
const GPU: Tolerance = Tolerance { sides: 0.01, depth: 1e-5, shape: 1e-5 };

fn depths(case: &Case, selector: &mut Selector) -> (Option<[f64; 2]>, bool) {
    let hits = case.select(selector).unwrap();
    (hits.nearest().map(|hit| [hit.min_depth.0, hit.max_depth.0]), hits.stats().draw_calls > 0)
}

#[track_caller]
fn assert_none(wrong: &[String], cases: u64) {
    let first = wrong[..wrong.len().min(4)].join("\n\n");
    assert!(wrong.is_empty(), "{} of {cases} cases are wrong:\n{first}", wrong.len());
}

#[test]
fn the_cpu_engine_is_within_the_rounding_of_f64() {
    let mut selector = Selector::new(None, Engine::Cpu).unwrap();
    let (cases, mut hits, mut misses, mut wrong) = (scaled(10_000), 0, 0, Vec::new());
    for seed in 0..cases {
        let case = Case::random(seed);
        let (verdict, (found, _)) = (judge(&case, CPU), depths(&case, &mut selector));
        if !verdict.allows(found) {
            wrong.push(format!("seed {seed}: {found:?} against {verdict:?} in {case:?}"));
        }
        hits += u64::from(verdict.is_sure_hit(1e-7));
        misses += u64::from(verdict.is_sure_miss());
    }
    println!("{cases} cases: {hits} sure hits, {misses} sure misses");
    assert_none(&wrong, cases);
    assert!(hits > cases / 4 && misses > cases / 4, "the oracle is too often unsure");
}

#[test]
fn the_gpu_engine_is_within_its_tolerance_or_else_gives_the_cpu_engines_answer() {
    let mut cpu = Selector::new(None, Engine::Cpu).unwrap();
    let (cases, mut first) = (scaled(4000), 0);
    on_core_and_es(|context| {
        let mut gpu = Selector::new(Some(context.gl()), Engine::Gpu).unwrap();
        let (mut on_gpu, mut hits, mut wrong) = (0, 0, Vec::new());
        for seed in first..first + cases {
            let case = Case::random(seed);
            let ((found, drawn), (twin, _)) = (depths(&case, &mut gpu), depths(&case, &mut cpu));
            if !drawn {
                assert_eq!(found, twin, "seed {seed}");
                continue;
            }
            let verdict = judge(&case, GPU);
            if !verdict.allows(found) || !verdict.allows(twin) {
                wrong.push(format!(
                    "seed {seed}: {found:?}, {twin:?} against {verdict:?} in {case:?}"
                ));
            }
            on_gpu += 1;
            hits += u64::from(verdict.is_sure_hit(1e-3));
        }
        println!("{cases} cases: {on_gpu} on the GPU, with {hits} sure hits");
        assert_none(&wrong, cases);
        assert!(on_gpu > cases / 4 && hits > on_gpu / 2, "too few cases prove anything");
        first += cases;
    });
}

#[test]
fn a_floor_of_any_size_has_the_depth_of_its_plane() {
    let (near, far) = (0.1, 1000.0);
    on_core_and_es(|context| {
        let mut selector = Selector::new(Some(context.gl()), Engine::Gpu).unwrap();
        let mut picker = IdPicker::new(context.gl());
        for seed in 0..scaled(100) {
            let random = &mut Random::new(seed);
            let half = 10f64.powf(random.between(1.0, 8.0));
            let floor = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
            let floor = floor.map(|[x, z]| [x * half, 0.0, z * half]);
            let (target, back) = (random.point(5.0).with_y(0.0), random.point(4.0).with_y(2.0));
            let camera = look_at_mat4(target + back, target, DVec3::Y);
            let lens = perspective(1.0, 1.0, near, far);
            let view = View::new(lens, camera, Viewport::sized(1000, 1000)).unwrap();
            let region = || Region::at(GlPoint::new(500.0, 500.0));
            let pick = |mut pass: Pass| {
                pass.draw(Geometry::new(Mode::TriangleFan, &floor).unwrap(), DMat4::IDENTITY);
                pass.finish().unwrap()
            };
            // Depth is linear on the screen, so the middle of the pixel has the middle one.
            let expected = (1.0 - near / back.length()) * far / (far - near);
            for hits in [
                pick(selector.begin(&view, region()).unwrap()),
                pick(picker.begin(&view, region()).unwrap()),
            ] {
                let hit =
                    hits.nearest().unwrap_or_else(|| panic!("a floor of {half:e} was missed"));
                let error = hit.min_depth.0.midpoint(hit.max_depth.0) - expected;
                assert!(error.abs() < 1e-6, "a floor of {half:e} is out by {error:e}: {hit:?}");
                // The diagonal between the two triangles is where x equals z.
                if let Some(seen) = hit.visible.filter(|_| (target.x - target.z).abs() > 0.01) {
                    assert_eq!(seen.face, Some(u32::from(target.z > target.x)));
                }
            }
        }
    });
}
