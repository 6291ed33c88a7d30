//! On a driver that runs shaders wrongly, a pick is right or it is an error.

use glpick::glam::{DMat4, DVec3, DVec4};
use glpick::glow::{self, HasContext};
use glpick::{Culling, Engine, Error, Geometry, Gl, Headless, Hits, IdPicker, Mode, Pass, Profile};
use glpick::{Result, Selector};

use crate::support::cards::{card, coverage};
use crate::support::contexts::{on_core_and_es, open};
use crate::support::counting::{Fault, counted, with_fault};
use crate::support::isolation::in_own_process;
use crate::support::unit_volume::{assert_depths, names, region, select, view};

/// Runs `check` on Mesa's softpipe, which stores at the wrong index of an array and starts
/// `gl_VertexID` again in a long draw.
fn on_softpipe(check: impl Fn(&Headless)) {
    in_own_process(&[("GALLIUM_DRIVER", "softpipe"), ("LIBGL_ALWAYS_SOFTWARE", "1")], || {
        for profile in [Profile::Core, Profile::Es, Profile::Compatibility] {
            let context = Headless::open(profile).unwrap();
            let gl = context.gl().glow();
            // SAFETY: the context is current.
            let renderer = unsafe { gl.get_parameter_string(glow::RENDERER) };
            assert_eq!(renderer, "softpipe");
            check(&context);
            // SAFETY: as above.
            assert_eq!(unsafe { gl.get_error() }, glow::NO_ERROR);
        }
    });
}

/// Points, segments and triangles in and around the volume, some of them culled or cut.
fn scattered(pass: &mut Pass, seed: u64, count: u32) -> Result<()> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut point = || DVec3::from_array([(); 3].map(|()| random.f64() * 4.0 - 2.0));
    for name in 0..count {
        let mode = [Mode::Triangles, Mode::Points, Mode::Lines, Mode::Triangles][name as usize % 4];
        let vertices = [point(), point(), point()];
        let planes: Vec<DVec4> = (0..name % 3).map(|_| point().extend(1.0)).collect();
        pass.set_clip_planes(&planes)?;
        pass.set_culling(if name % 5 == 0 { Culling::Back } else { Culling::None });
        let geometry = Geometry::new(mode, &vertices)?;
        pass.with_name(name, |pass| pass.draw(geometry, DMat4::IDENTITY))?;
    }
    Ok(())
}

fn one_card(pass: &mut Pass) -> Result<()> {
    card(pass, 1, [20, 20, 40, 40], 0.25)
}

fn see(picker: &mut IdPicker, scene: impl FnOnce(&mut Pass) -> Result<()>) -> Result<Hits> {
    let mut pass = picker.begin(&view(), region())?;
    scene(&mut pass)?;
    pass.finish()
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(outcome: Result<T>, picker: &str) {
    let is_clear = |cause: &str| cause.contains("known pick") && cause.contains(picker);
    assert!(matches!(&outcome, Err(Error::Driver(cause)) if is_clear(cause)), "{outcome:?}");
}

fn assert_gpu_engine_is_refused(gl: &Gl, fault: Fault) {
    println!("{fault:?}");
    let selector = &mut Selector::new(Some(gl), Engine::Gpu).unwrap();
    assert_refused(with_fault(fault, || select(selector, one_card)), "GPU engine");
    assert_refused(select(selector, one_card), "GPU engine");
    // The shader is compiled anew, and this time rightly.
    selector.release().unwrap();
    assert_depths(&select(selector, one_card).unwrap(), &[[0.25; 2]]);
}

#[test]
fn the_gpu_engine_agrees_with_the_cpu_engine_on_softpipe() {
    on_softpipe(|context| {
        let mut cpu = Selector::new(None, Engine::Cpu).unwrap();
        let mut gpu = Selector::new(Some(context.gl()), Engine::Gpu).unwrap();
        for (seed, count) in (0..).zip([20; 20].into_iter().chain([5000])) {
            let [expected, found] = [&mut cpu, &mut gpu]
                .map(|selector| select(selector, |pass| scattered(pass, seed, count)).unwrap());
            assert!(!expected.is_empty());
            assert_eq!(names(&found), names(&expected));
            for (found, expected) in found.iter().zip(&expected) {
                let errors = [
                    found.min_depth.0 - expected.min_depth.0,
                    found.max_depth.0 - expected.max_depth.0,
                ];
                assert!(errors.iter().all(|error| error.abs() < 1e-4), "{found:?}, {expected:?}");
            }
        }
    });
}

#[test]
fn the_id_picker_sees_many_cards_and_their_clip_planes_on_softpipe() {
    // Each card is 2 by 2 pixels, and every third one loses its left half to its last plane.
    let cards = |pass: &mut Pass| {
        (0..2500_i16).try_for_each(|n| {
            let (x, y) = (n % 50 * 2, n / 50 * 2);
            let mut planes = vec![DVec4::W; n as usize % 8];
            if n % 3 == 0 {
                planes.push(DVec4::new(1.0, 0.0, 0.0, 1.0 - f64::from(x + 1) / 50.0));
            }
            pass.set_clip_planes(&planes)?;
            card(pass, n as u32, [x, y, x + 2, y + 2], 0.5)
        })
    };
    let expected: Vec<(u32, u64)> =
        (0..2500).map(|n| (n, if n % 3 == 0 { 2 } else { 4 })).collect();
    on_softpipe(|context| {
        assert_eq!(coverage(&see(&mut IdPicker::new(context.gl()), cards).unwrap()), expected);
    });
}

#[test]
fn the_known_pick_catches_softpipe_when_the_shader_does_not_avoid_its_fault() {
    let computed_index = Fault::Miscompile(
        "for (int i = MOST_CORNERS - 1; i > 0; i--) kept[i] = kept[i - 1];\n    kept[0] = corner;",
        "kept[min(kept_count, MOST_CORNERS - 1)] = corner;",
    );
    on_softpipe(|context| assert_gpu_engine_is_refused(&counted(context), computed_index));
}

/// Faults in `pool.glsl`, which both pickers use. None of them would spoil a pick of one card.
const FAULTS: [Fault; 3] = [
    Fault::Miscompile("gl_InstanceID", "0"),
    Fault::Miscompile("int(tail.w)", "0"),
    Fault::Miscompile("CULLS_FRONT = 2u", "CULLS_FRONT = 0u"),
];

#[test]
fn the_gpu_engine_refuses_a_driver_that_answers_the_known_pick_wrongly() {
    on_core_and_es(|context| {
        FAULTS.into_iter().for_each(|fault| assert_gpu_engine_is_refused(&counted(context), fault));
    });
}

#[test]
fn the_id_picker_refuses_such_a_driver_however_it_is_first_asked() {
    let ways: [fn(&mut IdPicker) -> Result<Hits>; 3] = [
        |picker| see(picker, one_card),
        |picker| picker.cached(&view(), region(), one_card),
        |picker| {
            picker.request(&view(), region(), one_card)?;
            Ok(picker.wait()?.unwrap().1)
        },
    ];
    on_core_and_es(|context| {
        for (fault, first) in FAULTS.into_iter().zip(ways) {
            println!("{fault:?}");
            let picker = &mut IdPicker::new(&counted(context));
            assert_refused(with_fault(fault, || first(picker)), "ID picker");
            ways.iter().for_each(|later| assert_refused(later(picker), "ID picker"));
            assert_eq!(picker.in_flight(), 0);
            picker.release().unwrap();
            assert_eq!(coverage(&first(picker).unwrap()), [(1, 400)]);
        }
    });
}

#[test]
fn a_pass_that_is_abandoned_or_draws_nothing_leaves_the_driver_to_be_tested() {
    let context = open(Profile::Core);
    let selector = &mut Selector::new(Some(&counted(&context)), Engine::Gpu).unwrap();
    with_fault(FAULTS[0], || {
        one_card(&mut selector.begin(&view(), region()).unwrap()).unwrap();
        assert!(select(selector, |_| Ok(())).unwrap().is_empty());
        assert_refused(select(selector, one_card), "GPU engine");
    });
}
