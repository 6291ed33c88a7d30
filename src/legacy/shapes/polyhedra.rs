//! GLUT's Platonic solids, at freeglut's sizes and in its poses.

use std::array;
use std::f64::consts::{SQRT_2, TAU};

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::{Corner, Sink};
use crate::Mode;

/// A regular solid about the origin, whose faces have `N` corners, anticlockwise from outside.
pub(crate) struct Polyhedron<const CORNERS: usize, const N: usize> {
    corners: [DVec3; CORNERS],
    faces: &'static [[usize; N]],
    normal_length: f64,
}

impl<const CORNERS: usize, const N: usize> Polyhedron<CORNERS, N> {
    fn faces(&self, size: f64) -> impl Iterator<Item = [Corner; N]> {
        self.faces.iter().map(move |face| {
            let corners = face.map(|corner| self.corners[corner]);
            let normal = corners.iter().sum::<DVec3>().normalize() * self.normal_length;
            corners.map(|corner| Corner::lit(corner * size, normal))
        })
    }

    pub fn solid(&self, sink: &mut impl Sink, size: f64) {
        let triangles: &[usize] = match N {
            3 => &[0, 1, 2],
            4 => &[0, 1, 2, 0, 2, 3],
            _ => &[0, 1, 2, 0, 2, 4, 4, 2, 3],
        };
        let split = |face: [Corner; N]| triangles.iter().map(move |&corner| face[corner]);
        sink.primitive(Mode::Triangles, self.faces(size).flat_map(split));
    }

    pub fn wire(&self, sink: &mut impl Sink, size: f64) {
        self.faces(size).for_each(|face| sink.primitive(Mode::LineLoop, face));
    }
}

/// −1 on each axis whose bit is set in `bits`, x lowest, and 1 on the others.
fn signs(bits: usize) -> DVec3 {
    DVec3::from_array([1, 2, 4].map(|bit| if bits & bit == 0 { 1.0 } else { -1.0 }))
}

pub(crate) fn tetrahedron() -> Polyhedron<4, 3> {
    let base = |n| (DVec2::from_angle(TAU * n / 3.0) * 2.0 * SQRT_2).extend(-1.0).zxy() / 3.0;
    Polyhedron {
        corners: [DVec3::X, base(0.0), base(1.0), base(2.0)],
        faces: &[[1, 3, 2], [0, 2, 3], [0, 3, 1], [0, 1, 2]],
        normal_length: 1.0,
    }
}

pub(crate) fn cube() -> Polyhedron<8, 4> {
    Polyhedron {
        corners: array::from_fn(|n| signs(n) / 2.0),
        faces: &[
            [0, 1, 3, 2],
            [0, 2, 6, 4],
            [0, 4, 5, 1],
            [1, 5, 7, 3],
            [7, 6, 2, 3],
            [6, 7, 5, 4],
        ],
        normal_length: 1.0,
    }
}

pub(crate) fn octahedron() -> Polyhedron<6, 3> {
    #[rustfmt::skip]
    let faces = &[
        [0, 1, 2], [0, 5, 1], [0, 2, 4], [0, 4, 5], [3, 2, 1], [3, 1, 5], [3, 4, 2], [3, 5, 4],
    ];
    let corners = [DVec3::X, DVec3::Y, DVec3::Z, DVec3::NEG_X, DVec3::NEG_Y, DVec3::NEG_Z];
    Polyhedron { corners, faces, normal_length: 1.0 }
}

/// A cube's corners, and those of three golden rectangles.
pub(crate) fn dodecahedron() -> Polyhedron<20, 5> {
    #[rustfmt::skip]
    let faces = &[
        [8, 1, 14, 12, 0], [10, 4, 13, 15, 5], [9, 2, 12, 14, 3], [11, 7, 15, 13, 6],
        [12, 2, 18, 16, 0], [14, 1, 17, 19, 3], [13, 4, 16, 18, 6], [15, 7, 19, 17, 5],
        [16, 4, 10, 8, 0], [18, 2, 9, 11, 6], [17, 1, 8, 10, 5], [19, 7, 11, 9, 3],
    ];
    let golden = (1.0 + 5_f64.sqrt()) / 2.0;
    let rectangle = |n| signs(n) * DVec3::new(golden, 1.0 / golden, 0.0);
    let corners = array::from_fn(|n| match n {
        0..8 => signs(n),
        8..12 => rectangle(n).zxy(),
        12..16 => rectangle(n).yzx(),
        _ => rectangle(n),
    });
    Polyhedron { corners, faces, normal_length: 1.0 }
}

/// Two poles on the x axis, and two pentagons between them.
pub(crate) fn icosahedron() -> Polyhedron<12, 3> {
    #[rustfmt::skip]
    let faces = &[
        [0, 1, 2], [0, 2, 3], [0, 3, 4], [0, 4, 5], [0, 5, 1],
        [1, 9, 2], [2, 10, 3], [3, 6, 4], [4, 7, 5], [5, 8, 1],
        [1, 8, 9], [2, 9, 10], [3, 10, 6], [4, 6, 7], [5, 7, 8],
        [11, 8, 7], [11, 9, 8], [11, 10, 9], [11, 6, 10], [11, 7, 6],
    ];
    let pentagon =
        |n: usize| (DVec2::from_angle(TAU * n as f64 / 5.0) * 2.0).extend(1.0).zxy() / 5_f64.sqrt();
    let corners: [DVec3; 12] = array::from_fn(|n| match n {
        0 => DVec3::X,
        1..6 => pentagon(n - 1),
        6..11 => -pentagon(n - 6),
        _ => DVec3::NEG_X,
    });
    // freeglut leaves these normals as cross products of edges, which lights them 4% darker.
    let normal_length = (corners[1] - corners[0]).cross(corners[2] - corners[0]).length();
    Polyhedron { corners, faces, normal_length }
}
