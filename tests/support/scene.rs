//! Seeded random selection passes, as plain data that glpick and the driver can both play.

use std::f64::consts::TAU;

use glpick::glam::dcamera::rh::{proj::opengl, view::look_at_mat4};
use glpick::glam::{DMat4, DVec2, DVec3, DVec4};
use glpick::{ClipDepth, Culling, Mode, Winding};

use super::random::Random;

/// The ten primitive modes, each at the index that is its GL enumerant.
pub const MODES: [Mode; 10] = [
    Mode::Points,
    Mode::Lines,
    Mode::LineLoop,
    Mode::LineStrip,
    Mode::Triangles,
    Mode::TriangleStrip,
    Mode::TriangleFan,
    Mode::Quads,
    Mode::QuadStrip,
    Mode::Polygon,
];

/// A camera, a pick and the calls made under them.
#[derive(Debug)]
pub struct Scene {
    /// Left, bottom, width and height.
    pub viewport: [i32; 4],
    /// Without the pick matrix.
    pub projection: DMat4,
    /// From the world to eye space.
    pub camera: DMat4,
    /// The arguments of `glDepthRange`.
    pub depth_range: [f64; 2],
    /// The range of z/w that `projection` keeps.
    pub clip_depth: ClipDepth,
    /// The middle of the pick, in GL window coordinates.
    pub centre: DVec2,
    /// The width and height of the pick, in pixels.
    pub size: DVec2,
    /// The pass, from an empty name stack.
    pub calls: Vec<Call>,
}

/// One step of a pass.
#[derive(Debug)]
pub enum Call {
    /// `glInitNames`.
    InitNames,
    /// `glPushName`.
    PushName(u32),
    /// `glLoadName`.
    LoadName(u32),
    /// `glPopName`.
    PopName,
    /// `glCullFace` and `glFrontFace`.
    Cull(Culling, Winding),
    /// Planes in world space.
    Clip(Vec<DVec4>),
    /// `glBegin` to `glEnd`.
    Draw(Shape),
}

/// One draw.
#[derive(Debug)]
pub struct Shape {
    /// How the vertices join up.
    pub mode: Mode,
    /// In drawing order.
    pub vertices: Vec<[f32; 3]>,
    /// From the object to the world.
    pub model: DMat4,
    /// Whether glpick gets the vertices through an index list.
    pub indexed: bool,
    /// Whether glpick gets them as a mesh.
    pub retained: bool,
}

impl Scene {
    /// The scene that belongs to `seed`.
    pub fn random(seed: u64) -> Self {
        let random = &mut Random::new(seed);
        let viewport = [(0, 50), (0, 50), (200, 700), (200, 500)]
            .map(|(least, spread)| least + random.below(spread) as i32);
        let [left, bottom, width, height] = viewport.map(f64::from);
        let extent = match random.below(3) {
            0 => random.between(20.0, 220.0),
            _ => random.between(1.0, 9.0),
        };
        let eye = random.point(2.0).with_z(7.0);
        let (clip_depth, remap) = match random.below(6) {
            0 => (ClipDepth::ZeroToOne, halve_depth()),
            _ => (ClipDepth::default(), DMat4::IDENTITY),
        };
        Self {
            viewport,
            projection: remap * lens(random, width / height),
            camera: look_at_mat4(eye, DVec3::ZERO, DVec3::Y),
            depth_range: random.choose(&[[0.0, 1.0], [0.0, 1.0], [0.25, 0.75], [0.9, 0.1]]),
            clip_depth,
            centre: DVec2::new(
                left + width * random.between(0.35, 0.65),
                bottom + height * random.between(0.35, 0.65),
            ),
            size: DVec2::new(extent, extent * random.between(0.6, 1.6)),
            calls: calls(random),
        }
    }
}

impl Scene {
    /// The camera of [`Self::random`] in a small viewport, over objects named 0, 1, 2… Each is up
    /// to three draws in these modes, which need not follow one another.
    pub fn of_objects(seed: u64, modes: &[Mode]) -> Self {
        let random = &mut Random::new(!seed);
        let places: Vec<_> = (0..24).map(|_| random.point(3.0)).collect();
        let mut calls = vec![Call::PushName(0)];
        for _ in 0..3 {
            for (name, &place) in (0..).zip(&places) {
                let (mode, size) = (random.choose(modes), random.choose(&[0.3, 0.3, 0.6, 2.0]));
                let vertices = (0..6).map(|_| random.point(size).as_vec3().into()).collect();
                let model = DMat4::from_rotation_translation(random.rotation(), place);
                let [indexed, retained, drawn] = [2; 3].map(|times| random.one_in(times));
                if drawn {
                    let shape = Shape { mode, vertices, model, indexed, retained };
                    calls.extend([Call::LoadName(name), Call::Draw(shape)]);
                }
            }
        }
        let scene = Self::random(seed);
        let [left, bottom, width, height] = scene.viewport;
        Self { viewport: [left, bottom, width / 8, height / 8], calls, ..scene }
    }
}

/// Takes clip depths from −1…1 to 0…1.
fn halve_depth() -> DMat4 {
    DMat4::from_translation(0.5 * DVec3::Z) * DMat4::from_scale(DVec3::new(1.0, 1.0, 0.5))
}

/// Both depth planes fall among the objects, so that each has something to cut.
fn lens(random: &mut Random, aspect: f64) -> DMat4 {
    let (near, far) = (random.between(0.5, 4.0), random.between(9.0, 30.0));
    let field = random.between(30.0, 80.0).to_radians();
    let perspective = opengl::perspective(field, aspect, near, far);
    match random.below(3) {
        0 => perspective,
        1 => DMat4::from_translation(random.point(0.2).with_z(0.0)) * perspective,
        _ => opengl::orthographic(-3.0 * aspect, 3.0 * aspect, -3.0, 3.0, near - 1.0, far),
    }
}

fn calls(random: &mut Random) -> Vec<Call> {
    let mut calls = Vec::new();
    let mut depth = 0;
    for object in 0..5 + random.below(25) {
        if random.one_in(if object == 0 { 2 } else { 10 }) {
            use Culling::{All, Back, Front, None};
            let culling = random.choose(&[None, None, Back, Back, Back, Front, Front, All]);
            let winding = random.choose(&[Winding::CounterClockwise, Winding::Clockwise]);
            calls.push(Call::Cull(culling, winding));
        }
        if random.one_in(if object == 0 { 3 } else { 15 }) {
            let count = random.choose(&[0, 1, 1, 2, 3, 6]);
            let plane = |_| random.point(1.0).extend(random.between(0.0, 2.0));
            calls.push(Call::Clip((0..count).map(plane).collect()));
        }
        calls.extend(name_call(random, &mut depth));
        calls.push(Call::Draw(shape(random)));
    }
    calls
}

/// A call that is legal on a stack of `depth` names, or none, so that some draws share a record.
fn name_call(random: &mut Random, depth: &mut u32) -> Option<Call> {
    let name = match random.below(8) {
        0 => random.choose(&[0, 255, 256, 1 << 24, (1 << 24) + 1, 1 << 31, u32::MAX]),
        _ => random.below(1000),
    };
    let (call, new_depth) = match (random.below(10), *depth) {
        (0, _) => (Call::InitNames, 0),
        (1, _) => return None,
        (2..4, _) | (_, 0) => (Call::PushName(name), *depth + 1),
        (4..6, _) => (Call::PopName, *depth - 1),
        _ => (Call::LoadName(name), *depth),
    };
    *depth = new_depth;
    Some(call)
}

fn shape(random: &mut Random) -> Shape {
    let mode = random.choose(&MODES);
    let size = match random.below(12) {
        0 => 0.002,
        1 => 30.0,
        _ => random.between(0.3, 2.5),
    };
    // Any count, so that vertices are left over; now and then enough to fill many SIMD lanes.
    let count = match random.below(20) {
        0 => 30 + random.below(100),
        _ => 1 + random.below(12),
    };
    let vertex = |index| match mode {
        Mode::Polygon => {
            let turn = (f64::from(index) + random.between(0.0, 0.5)) / f64::from(count);
            size * DVec2::from_angle(TAU * turn).extend(0.0)
        }
        _ => random.point(size),
    };
    let vertices = (0..count).map(vertex).map(|v| v.as_vec3().into()).collect();
    let mirror = DVec3::new(random.choose(&[1.0, 1.0, 1.0, -1.0]), 1.0, 1.0);
    Shape {
        mode,
        vertices,
        model: DMat4::from_scale_rotation_translation(
            mirror * (1.0 + random.point(0.5)),
            random.rotation(),
            random.point(1.0) * DVec3::new(1.5, 1.5, 6.0),
        ),
        indexed: random.one_in(2),
        retained: random.one_in(2),
    }
}
