//! Random calls, a few at a time: mostly what a program would do next, and often not.

use glpick::glam::DVec3;
use glpick::legacy::{
    AttribMask, Capability, Face, ListMode, MAX_ATTRIB_DEPTH, MAX_MATRIX_DEPTH, MatrixMode,
    RenderMode,
};
use glpick::{MAX_NAME_DEPTH, Mode, Winding};

use super::call::*;
use super::machine::Machine;
use crate::support::random::Random;

/// List names are few, so that lists often meet. 0 is never one.
const LISTS: u32 = 6;

pub fn phrase(random: &mut Random, machine: &Machine) -> Vec<Call> {
    let direct = |call| vec![Call::Direct(call)];
    let stored = match random.below(32) {
        0..12 if machine.primitive.is_some() => vec![Stored::End],
        0..3 if machine.open_list.is_some() => return direct(Direct::EndList),
        0..3 => {
            let mode = random.choose(&[ListMode::Compile, ListMode::CompileAndExecute]);
            return direct(Direct::NewList(random.below(LISTS), mode));
        }
        3..9 if !machine.selecting => {
            let size = if random.one_in(4) { random.below(20) as usize } else { 1 << 20 };
            let start = [Direct::SelectBuffer(size), Direct::RenderMode(RenderMode::Select)];
            return start[random.one_in(4).into()..].iter().copied().map(Call::Direct).collect();
        }
        3..9 => vec![name_call(random)],
        9..13 => vec![list_call(random)],
        13..19 => drawing(random),
        19..23 => vec![state_call(random)],
        23..25 => return direct(Direct::GetError),
        25..29 => return direct(direct_call(random)),
        29 => vec![Stored::Grey(random.below(5) as f32 / 4.0)],
        30 if random.one_in(30) => {
            let (push, limit) = match random.below(3) {
                0 => (Stored::PushName(9), MAX_NAME_DEPTH),
                1 => (Stored::PushMatrix, MAX_MATRIX_DEPTH),
                _ => (Stored::PushAttrib(AttribMask::ALL), MAX_ATTRIB_DEPTH),
            };
            vec![push; limit - random.below(3) as usize]
        }
        _ => {
            let mut whole = primitive(random, DVec3::ZERO);
            let tail = whole.split_off(random.below(whole.len() as u32) as usize);
            if random.one_in(2) { whole } else { tail }
        }
    };
    stored.into_iter().map(Call::Stored).collect()
}

fn direct_call(random: &mut Random) -> Direct {
    use RenderMode::{Feedback, Render, Select};
    match random.below(12) {
        0..4 => Direct::RenderMode(random.choose(&[Render, Select, Select, Select, Feedback])),
        4 => Direct::SelectBuffer(random.below(20) as usize),
        5 if random.one_in(2) => Direct::NewList(random.below(LISTS), ListMode::Compile),
        5 => Direct::EndList,
        6 => Direct::GenLists(random.below(4)),
        7 => Direct::DeleteLists(random.below(2 * LISTS), random.choose(&[0, 1, 1, 3, u32::MAX])),
        8 => Direct::IsList(random.below(2 * LISTS)),
        _ => Direct::Get(random.choose(&[
            CURRENT_COLOR,
            LIST_BASE,
            LIST_INDEX,
            MODELVIEW_STACK_DEPTH,
            ATTRIB_STACK_DEPTH,
            NAME_STACK_DEPTH,
        ])),
    }
}

fn name_call(random: &mut Random) -> Stored {
    let name = random.below(100).wrapping_sub(1);
    match random.below(10) {
        0 => Stored::InitNames,
        1..5 => Stored::PushName(name),
        5..8 => Stored::LoadName(name),
        _ => Stored::PopName,
    }
}

fn list_call(random: &mut Random) -> Stored {
    match random.below(8) {
        0 => Stored::ListBase(random.below(4).wrapping_sub(1)),
        1..3 => Stored::Lists((0..random.below(4)).map(|_| random.below(LISTS)).collect()),
        _ => Stored::List(random.below(LISTS)),
    }
}

fn state_call(random: &mut Random) -> Stored {
    let plane = random.choose(&[0, 0, 7, 8]);
    match random.below(18) {
        0 => Stored::MatrixMode(random.choose(&[MatrixMode::Modelview, MatrixMode::Projection])),
        1 => Stored::PushMatrix,
        2 => Stored::PopMatrix,
        3 => Stored::LoadIdentity,
        4 => Stored::Translate(random.point(0.7)),
        5 => Stored::Scale(random.point(0.05) + random.point(1.0).signum()),
        6 => Stored::Rotate(random.between(-180.0, 180.0)),
        7..9 => Stored::PushAttrib(AttribMask(random.below(u32::MAX))),
        9..11 => Stored::PopAttrib,
        11 | 12 => Stored::Switch(Capability::CULL_FACE, !random.one_in(3)),
        13 => Stored::Switch(Capability::clip_plane(plane), !random.one_in(3)),
        14 => Stored::ClipPlane(plane, random.point(1.0).extend(0.2)),
        15 => Stored::CullFace(random.choose(&[Face::Front, Face::Back, Face::FrontAndBack])),
        16 => Stored::FrontFace(random.choose(&[Winding::Clockwise, Winding::CounterClockwise])),
        _ => Stored::DepthRange(random.between(-0.2, 1.2), random.between(-0.2, 1.2)),
    }
}

fn drawing(random: &mut Random) -> Vec<Stored> {
    let (mode, centre) = (mode(random), random.point(1.5));
    let count = if random.one_in(12) { 140 } else { random.below(9) };
    match random.below(24) {
        0..12 => primitive(random, centre),
        12..16 => vec![Stored::Arrays(mode, points(random, centre, count))],
        16..21 => {
            // No index comes twice, so no facing is left to rounding. One may be past the end.
            let mut indices: Vec<u8> = (0..=count as u8).filter(|_| !random.one_in(3)).collect();
            indices.sort_by_cached_key(|_| random.below(1000));
            indices.truncate(random.choose(&[4, 200]));
            vec![Stored::Elements(mode, points(random, centre, count), indices)]
        }
        21..23 => vec![Stored::RasterPos(centre)],
        // A long row of named objects, most of which miss.
        _ => {
            let loads_only = random.one_in(2);
            let object = |step: u32| {
                let name = if loads_only { Stored::LoadName(step) } else { name_call(random) };
                let place = centre + DVec3::X * (f64::from(step) - 30.0);
                std::iter::once(name).chain(primitive(random, place))
            };
            (0..100).flat_map(object).collect()
        }
    }
}

fn primitive(random: &mut Random, centre: DVec3) -> Vec<Stored> {
    let (begin, count) = (Stored::Begin(mode(random)), random.below(8));
    let vertices = points(random, centre, count).into_iter().map(Stored::Vertex);
    std::iter::once(begin).chain(vertices).chain([Stored::End]).collect()
}

/// They are in general position, so no hit is left to rounding. Lists keep `f32`s another way.
fn points(random: &mut Random, centre: DVec3, count: u32) -> Vec<DVec3> {
    let single = !random.one_in(4);
    let points = (0..count).map(|_| centre + random.point(0.8));
    points.map(|point| if single { point.as_vec3().as_dvec3() } else { point }).collect()
}

fn mode(random: &mut Random) -> Mode {
    use Mode::*;
    let others = [Points, Lines, LineStrip, LineLoop, TriangleStrip, TriangleFan, Quads, Polygon];
    if random.one_in(3) { Triangles } else { random.choose(&others) }
}
