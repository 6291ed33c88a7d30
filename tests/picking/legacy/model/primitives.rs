//! Assembly and clipping, the plain way.

use glpick::Mode;
use glpick::glam::{DVec3, DVec4};

/// The vertex numbers of each point, segment or triangle.
pub fn assemble(mode: Mode, count: usize) -> Vec<Vec<usize>> {
    let starts =
        |size: usize, step: usize| (0..count).step_by(step).filter(move |i| i + size <= count);
    let quad = |[a, b, c, d]: [usize; 4]| [vec![a, b, d], vec![b, c, d]];
    match mode {
        Mode::Points => starts(1, 1).map(|i| vec![i]).collect(),
        Mode::Lines => starts(2, 2).map(|i| vec![i, i + 1]).collect(),
        Mode::LineStrip => starts(2, 1).map(|i| vec![i, i + 1]).collect(),
        Mode::LineLoop if count < 2 => Vec::new(),
        Mode::LineLoop => starts(1, 1).map(|i| vec![i, (i + 1) % count]).collect(),
        Mode::Triangles => starts(3, 3).map(|i| vec![i, i + 1, i + 2]).collect(),
        Mode::TriangleStrip => {
            starts(3, 1).map(|i| vec![i + i % 2, i + 1 - i % 2, i + 2]).collect()
        }
        Mode::Quads => starts(4, 4).flat_map(|i| quad([i, i + 1, i + 2, i + 3])).collect(),
        _ => starts(3, 1).map(|i| vec![0, i + 1, i + 2]).collect(),
    }
}

/// What is left of a primitive on the positive side of a plane.
pub fn cut(corners: Vec<DVec3>, plane: DVec4) -> Vec<DVec3> {
    let mut left = Vec::new();
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let [start, end] = [from, to].map(|corner| plane.dot(corner.extend(1.0)));
        if start >= 0.0 {
            left.push(from);
        }
        if (start >= 0.0) != (end >= 0.0) {
            left.push(from.lerp(to, start / (start - end)));
        }
    }
    left
}
