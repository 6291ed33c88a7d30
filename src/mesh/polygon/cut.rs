//! Cuts a polygon into triangles that face the way it does.

use glam::{DVec2, DVec3};

use super::ears;
use crate::{Error, Result};

/// An outline can be drawn so that clipping its ears takes time by the square of its corners.
const MAX_CONCAVE_CORNERS: usize = 1 << 16;

/// Appends the triangles of the polygon with these `corners`, of which there are at least three.
/// It makes two fewer than that.
pub(crate) fn triangulate(
    position: impl Fn(u32) -> DVec3,
    corners: &[u32],
    triangles: &mut Vec<u32>,
) -> Result<()> {
    let count = corners.len();
    let fan =
        |hub: usize| (2..count).map(move |last| [0, last - 1, last].map(|at| (hub + at) % count));
    let mut emit = |triangle: [usize; 3]| triangles.extend(triangle.map(|corner| corners[corner]));
    if count == 3 {
        emit([0, 1, 2]);
        return Ok(());
    }
    let outline: Vec<DVec3> = corners.iter().map(|&corner| position(corner)).collect();
    // A face with a vertex that is not finite is left out whole, so each triangle gets that vertex.
    if let Some(lost) = outline.iter().position(|corner| !corner.is_finite()) {
        fan(lost).for_each(emit);
        return Ok(());
    }
    let outline = flatten(outline);

    // A fan is what OpenGL would draw, and it is right unless one of its triangles folds back.
    if fan(0).all(|triangle| ears::twice_signed_area(&outline, triangle) >= 0.0) {
        fan(0).for_each(emit);
    } else {
        Error::check_limit("corners in a concave polygon", count, MAX_CONCAVE_CORNERS)?;
        ears::clip(&outline).into_iter().for_each(emit);
    }
    Ok(())
}

/// The outline as seen along the axis nearest to its normal, running counter-clockwise.
fn flatten(outline: Vec<DVec3>) -> Vec<DVec2> {
    let origin = outline[0];
    let normal: DVec3 = outline.windows(2).map(|p| (p[0] - origin).cross(p[1] - origin)).sum();
    let axis = normal.abs().max_position();
    let (across, up) = ((axis + 1) % 3, (axis + 2) % 3);
    let seen = |p: DVec3| DVec2::new(p[across] * normal[axis].signum(), p[up]);
    outline.into_iter().map(|point| seen(point - origin)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn triangles_face_the_way_of_their_polygon_and_add_up_to_it() {
        // An L of area 5, counter-clockwise about +z.
        let outline = [(3.0, 1.0), (1.0, 1.0), (1.0, 3.0), (0.0, 3.0), (0.0, 0.0), (3.0, 0.0)];
        let (x, y, z) = (DVec3::X, DVec3::Y, DVec3::Z);
        for (across, up) in [(x, y), (y, x), (y, z), (z, y), (z, x), (x, z)] {
            let positions = outline.map(|(u, v)| across * u + up * v);
            let mut triangles = Vec::new();
            triangulate(|at| positions[at as usize], &[0, 1, 2, 3, 4, 5], &mut triangles).unwrap();
            let areas = triangles.as_chunks::<3>().0.iter().map(|triangle| {
                let [a, b, c] = triangle.map(|corner| positions[corner as usize]);
                (b - a).cross(c - a).dot(across.cross(up)) / 2.0
            });
            assert!(areas.clone().all(|area| area > 0.0));
            assert_eq!(areas.sum::<f64>(), 5.0);
        }
    }
}
