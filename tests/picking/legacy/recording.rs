//! A recorded pass, as every picker takes it.

use glpick::glam::DVec3;
use glpick::legacy::{
    Capability, Context, Face, Keep, ListMode, MatrixMode, PolygonMode, RenderMode,
};
use glpick::{Engine, Error, GlPoint, Hits, Mode, Recording, Selector, Winding};

use crate::support::random::{Random, scaled};

const VIEWPORT: [i32; 4] = [10, 20, 400, 300];

/// Runs one selection, whose projection `lens` makes.
fn select(
    gl: &mut Context,
    lens: impl FnOnce(&mut Context),
    draw: impl FnOnce(&mut Context),
) -> i32 {
    gl.viewport(VIEWPORT[0], VIEWPORT[1], VIEWPORT[2], VIEWPORT[3]);
    gl.select_buffer(1 << 12);
    gl.render_mode(RenderMode::Select);
    gl.init_names();
    gl.push_name(0);
    gl.matrix_mode(MatrixMode::Projection);
    gl.load_identity();
    lens(gl);
    gl.matrix_mode(MatrixMode::Modelview);
    gl.load_identity();
    draw(gl);
    gl.render_mode(RenderMode::Render)
}

/// A unit is 50 pixels, and the viewport's middle is at 210, 170.
fn picking_at(x: f64, y: f64) -> impl FnOnce(&mut Context) {
    move |gl| {
        gl.pick_matrix(x, y, 4.0, 6.0, VIEWPORT);
        gl.ortho(-4.0, 4.0, -3.0, 3.0, 1.0, 11.0);
    }
}

/// Unit cubes named from 1, each a unit to the right of the last and two farther away.
fn cubes(gl: &mut Context) {
    for name in 1..4 {
        gl.load_name(name);
        gl.push_matrix();
        gl.translate(f64::from(name) - 1.0, 0.0, -2.0 * f64::from(name));
        gl.solid_cube(1.0);
        gl.pop_matrix();
    }
}

fn recorded(keep: Keep) -> Context {
    let mut gl = Context::new(None).unwrap();
    gl.set_recording(keep).unwrap();
    gl
}

fn only(gl: &Context) -> &Recording {
    let [recording] = gl.recordings().unwrap() else { panic!("{:?}", gl.recordings()) };
    recording
}

fn replay(recording: &Recording) -> Hits {
    let mut selector = Selector::new(None, Engine::Cpu).unwrap();
    let mut pass = selector.begin(recording.view(), recording.region()).unwrap();
    recording.scene().draw(&mut pass).unwrap();
    pass.finish().unwrap()
}

#[track_caller]
fn assert_same_records(found: &Hits, expected: &Hits, tolerance: f64) {
    assert!(
        found.iter().map(|hit| hit.names).eq(expected.iter().map(|hit| hit.names)),
        "{found:?} is not {expected:?}"
    );
    for (a, b) in found.iter().zip(expected) {
        let error =
            (a.min_depth.0 - b.min_depth.0).abs().max((a.max_depth.0 - b.max_depth.0).abs());
        assert!(error < tolerance, "{a:?} is not {b:?}");
    }
}

/// Draws under random names, matrices, culling, clip planes and polygon modes, some from a list.
fn anything(gl: &mut Context, random: &mut Random) {
    let shape = |gl: &mut Context, random: &mut Random| {
        let mode = Mode::from_gl(random.choose(&[0, 1, 3, 4, 4, 5, 6, 7])).unwrap();
        let vertices: Vec<[f64; 3]> = (0..12).map(|_| random.point(1.5).into()).collect();
        gl.draw_arrays(mode, &vertices);
    };
    gl.new_list(1, ListMode::Compile);
    shape(gl, random);
    gl.push_name(99);
    shape(gl, random);
    gl.pop_name();
    gl.end_list();
    for _ in 0..20 {
        if !random.one_in(3) {
            gl.load_name(random.choose(&[1, 2, 3, 1 << 24 | 1, u32::MAX]));
        }
        let (shift, axis, scale) = (random.point(1.5), random.point(1.0), random.point(1.5));
        gl.push_matrix();
        gl.translate(shift.x, shift.y, shift.z - 5.0);
        gl.clip_plane(2, random.point(1.0).extend(0.3).into());
        gl.scale(scale.x, 1.0, 1.0);
        gl.rotate(random.choose(&[0.0, 70.0]), axis.x, axis.y, axis.z);
        gl.scale(1.0, scale.y, random.choose(&[scale.z, scale.z, 0.0]));
        for capability in [Capability::CULL_FACE, Capability::clip_plane(2)] {
            if random.one_in(3) { gl.enable(capability) } else { gl.disable(capability) }
        }
        gl.cull_face(random.choose(&[Face::Back, Face::Front]));
        gl.front_face(random.choose(&[Winding::Clockwise, Winding::CounterClockwise]));
        gl.polygon_mode(
            Face::Back,
            random.choose(&[PolygonMode::Fill, PolygonMode::Fill, PolygonMode::Line]),
        );
        if random.one_in(3) {
            gl.call_list(1)
        } else {
            shape(gl, random)
        }
        gl.pop_matrix();
    }
}

#[test]
fn a_recording_gives_the_records_again_and_the_referee_finds_nothing_wrong() {
    let mut records = 0;
    for seed in 0..scaled(150) {
        println!("seed {seed}");
        let run = |keep: Keep| {
            let (mut gl, random) = (recorded(keep), &mut Random::new(seed));
            gl.set_polygon_mode_selects(seed % 2 == 0);
            let (at, mirror) = (random.point(50.0), random.choose(&[1.0, -1.0]));
            let lens = |gl: &mut Context| {
                gl.pick_matrix(210.0 + at.x, 170.0 + at.y, 9.0, 5.0, VIEWPORT);
                gl.perspective(50.0, 4.0 / 3.0 * mirror, 1.0, 8.0);
                gl.depth_range(0.25, 0.75);
            };
            select(&mut gl, lens, |gl| anything(gl, random));
            gl
        };
        let plain = run(Keep::Nothing);
        for gl in [Keep::Near, Keep::Everything].map(run) {
            assert_eq!(gl.selection(), plain.selection());
            assert_same_records(&replay(only(&gl)), plain.hits().unwrap(), 1e-10);
            assert_eq!(gl.compare().unwrap(), []);
            for (number, record) in gl.hits().unwrap().iter().enumerate() {
                assert_eq!(gl.ray_hit(number).unwrap().unwrap().names(), record.names);
            }
            #[cfg(feature = "models")]
            {
                let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("recording.glb");
                only(&gl).save(&path).unwrap();
                if !only(&gl).scene().is_empty() {
                    let model = glpick::model::Model::load(&path).unwrap();
                    assert_same_records(
                        &replay(model.recording().unwrap()),
                        plain.hits().unwrap(),
                        1e-4,
                    );
                }
            }
        }
        records += plain.hits().unwrap().len();
    }
    assert!(records > 300, "only {records} records");
}

#[test]
fn a_records_ray_hit_has_its_point_in_both_spaces_and_is_the_nearest_point_off_the_ray() {
    let mut gl = recorded(Keep::Near);
    // The cursor is a pixel to the right of cube 1, and on cube 2.
    assert_eq!(select(&mut gl, picking_at(236.0, 180.0), cubes), 2);
    let [off, on] = [0, 1].map(|record| gl.ray_hit(record).unwrap().unwrap());
    for (found, expected) in [
        (on.point(), [0.52, 0.2, -3.5]),
        (on.local_point(), [-0.48, 0.2, 0.5]),
        (on.normal(), [0.0, 0.0, 1.0]),
        (off.point(), [0.5, 0.2, -1.5]),
    ] {
        assert!(found.abs_diff_eq(DVec3::from(expected), 1e-12), "{found} is not {expected:?}");
    }
    assert!((on.distance() - 2.5).abs() < 1e-12 && on.is_front());
    let by_ray = only(&gl)
        .scene()
        .query()
        .nearest(&only(&gl).view().ray(only(&gl).cursor()).unwrap())
        .unwrap();
    assert_eq!((on.name(), on.face(), on.vertices()), (Some(2), by_ray.face(), by_ray.vertices()));
    assert_eq!(
        gl.ray_hit(2).unwrap_err().to_string(),
        "there is no record 2: there are 2, numbered from 0"
    );
}

#[test]
fn with_everything_kept_one_recording_serves_any_cursor() {
    let name_at = |gl: &Context, x: f64| {
        let recording = only(gl);
        recording
            .scene()
            .query()
            .nearest(&recording.view().ray(GlPoint::new(x, 170.0)).unwrap())?
            .name()
    };
    for (keep, names) in
        [(Keep::Near, [Some(1), None, None]), (Keep::Everything, [Some(1), Some(2), Some(3)])]
    {
        let mut gl = recorded(keep);
        select(&mut gl, picking_at(210.0, 170.0), cubes);
        assert_eq!([210.0, 260.0, 310.0].map(|x| name_at(&gl, x)), names);
    }
}

#[test]
fn the_cursor_comes_from_the_projection_however_it_was_narrowed() {
    let by_hand = |gl: &mut Context| {
        gl.translate(-25.0, 0.0, 0.0);
        gl.scale(100.0, 50.0, 1.0);
        gl.ortho(-4.0, 4.0, -3.0, 3.0, 1.0, 11.0);
    };
    let mut gl = recorded(Keep::Near);
    select(&mut gl, by_hand, cubes);
    assert_eq!((only(&gl).cursor(), only(&gl).size()), (GlPoint::new(260.0, 170.0), [4.0, 6.0]));

    assert_eq!(select(&mut gl, |gl| gl.ortho(0.99, 1.01, -0.01, 0.01, 1.0, 11.0), cubes), 1);
    assert_eq!(
        (only(&gl).cursor(), only(&gl).size()),
        (GlPoint::new(210.0, 170.0), [400.0, 300.0])
    );
    assert!(gl.ray_hit(0).unwrap().unwrap().point().abs_diff_eq(DVec3::new(1.0, 0.0, -3.5), 1e-12));
}

#[test]
fn a_display_list_is_shared_by_its_calls_and_by_later_passes() {
    let mut gl = recorded(Keep::Everything);
    gl.new_list(1, ListMode::Compile);
    gl.rect(-1.0, -1.0, 1.0, 1.0);
    gl.end_list();
    let mut meshes = Vec::new();
    for _ in 0..2 {
        select(&mut gl, picking_at(20.0, 30.0), |gl| (0..3).for_each(|_| gl.call_list(1)));
        meshes.extend(only(&gl).scene().iter().map(|(_, object)| object.surface().clone()));
    }
    assert!(meshes.len() == 6 && meshes.iter().all(|mesh| *mesh == meshes[0]));
}

#[test]
fn each_projection_gets_a_recording_and_a_record_may_span_them() {
    let mut gl = recorded(Keep::Everything);
    let count = select(&mut gl, picking_at(310.0, 170.0), |gl| {
        cubes(gl);
        gl.matrix_mode(MatrixMode::Projection);
        gl.load_identity();
        gl.depth_range(0.0, 0.0);
        gl.rect(-1.0, -1.0, 1.0, 1.0);
    });
    assert_eq!((count, gl.recordings().unwrap().len(), gl.compare()), (1, 2, Ok(vec![])));
    assert_eq!(gl.ray_hit(0).unwrap().unwrap().point().z, 0.0);
}

#[test]
fn a_pass_that_cannot_be_recorded_keeps_its_records_and_says_why() {
    let mut gl = recorded(Keep::Everything);
    let count = select(&mut gl, picking_at(210.0, 170.0), |gl| {
        gl.draw_arrays(Mode::Lines, &[[3.0, 2.0, -2.0, 1.0], [1.0, 0.0, 0.0, 0.0]]);
        cubes(gl);
    });
    assert_eq!((count, gl.get_error()), (1, None));
    assert!(gl.ray_hit(0).unwrap_err().to_string().contains("whose w is zero"));
    select(&mut gl, picking_at(210.0, 170.0), cubes);
    assert_eq!(only(&gl).scene().len(), 3);
    let missing = only(&gl).save("no such folder/pass.glb");
    assert!(matches!(missing, Err(Error::Write { .. })), "{missing:?}");

    gl.set_recording(Keep::Nothing).unwrap();
    select(&mut gl, picking_at(210.0, 170.0), cubes);
    assert!(gl.recordings().unwrap_err().to_string().contains("was not recorded"));
}
