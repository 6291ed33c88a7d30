//! The three shapes, as triangles with texture coordinates.

use std::f64::consts::{PI, TAU};

use glpick::glam::{DVec2, DVec3, Vec2};
use glpick::{Geometry, Mesh, Mode, Result};

/// Triangles that run anticlockwise when seen from outside.
#[derive(Clone)]
pub struct Surface {
    pub points: Vec<DVec3>,
    pub tex_coords: Vec<Vec2>,
    pub faces: Vec<[u32; 3]>,
}

impl Surface {
    /// Stands on the origin. `u` goes round it, and `v` up.
    pub fn tube(radius: f64, height: f64) -> Self {
        Self::grid(14, 24, |uv| {
            let (sin, cos) = (TAU * uv.x).sin_cos();
            DVec3::new(radius * sin, height * uv.y, radius * cos)
        })
    }

    /// Lies in the XY plane. `u` goes round the hole, and `v` round the ring's own section.
    pub fn torus(radius: f64, thickness: f64) -> Self {
        Self::grid(28, 14, |uv| {
            let section = thickness * DVec2::from_angle(TAU * uv.y);
            (DVec2::from_angle(TAU * uv.x) * (radius + section.x)).extend(section.y)
        })
    }

    /// Of radius 1, with each face cut in four `cuts` times. `u` is longitude and `v` latitude.
    pub fn icosahedron(cuts: u32) -> Self {
        let ring = |step: u32| {
            let (sin, cos) = (TAU * f64::from(step) / 10.0).sin_cos();
            DVec3::new(sin, [0.5, -0.5][step as usize % 2], cos).normalize()
        };
        let mut triangles = Vec::new();
        for step in (0..10).step_by(2) {
            let [a, b, c, d] = [0, 1, 2, 3].map(|ahead| ring((step + ahead) % 10));
            triangles.extend([[DVec3::Y, a, c], [a, b, c], [c, b, d], [b, DVec3::NEG_Y, d]]);
        }
        for _ in 0..cuts {
            triangles = triangles.into_iter().flat_map(quarters).collect();
        }
        Self {
            tex_coords: triangles.iter().flat_map(globe_coords).collect(),
            faces: (0..triangles.len() as u32).map(|n| [3 * n, 3 * n + 1, 3 * n + 2]).collect(),
            points: triangles.into_flattened(),
        }
    }

    /// The vertices along a seam are doubled, since they have two sets of texture coordinates.
    fn grid(columns: u32, rows: u32, point: impl Fn(DVec2) -> DVec3) -> Self {
        let size = DVec2::new(columns.into(), rows.into());
        let knots: Vec<DVec2> = (0..=rows)
            .flat_map(|row| (0..=columns).map(move |c| DVec2::new(c.into(), row.into()) / size))
            .collect();
        let up = columns + 1;
        Self {
            points: knots.iter().copied().map(point).collect(),
            tex_coords: knots.iter().map(|knot| knot.as_vec2()).collect(),
            faces: (0..rows)
                .flat_map(|row| row * up..row * up + columns)
                .flat_map(|at| [[at, at + 1, at + up + 1], [at, at + up + 1, at + up]])
                .collect(),
        }
    }

    /// The copy that glpick picks.
    pub fn mesh(&self) -> Result<Mesh> {
        let geometry = Geometry::indexed(Mode::Triangles, &self.points, self.faces.as_flattened())?;
        Mesh::new(geometry).with_tex_coords(&self.tex_coords)
    }

    pub fn corners(&self, face: usize) -> [DVec3; 3] {
        self.faces[face].map(|vertex| self.points[vertex as usize])
    }
}

fn quarters([a, b, c]: [DVec3; 3]) -> [[DVec3; 3]; 4] {
    let [ab, bc, ca] = [a + b, b + c, c + a].map(DVec3::normalize);
    [[a, ab, ca], [ab, b, bc], [ca, bc, c], [ab, bc, ca]]
}

/// Longitudes are counted from the face's own, so that no face spans the seam at the back.
fn globe_coords(corners: &[DVec3; 3]) -> [Vec2; 3] {
    let bearing = |point: DVec3| DVec2::new(point.z, point.x).try_normalize();
    let middle = bearing(corners.iter().sum()).unwrap_or(DVec2::X);
    corners.map(|point| {
        let longitude = middle.to_angle() + bearing(point).map_or(0.0, |own| middle.angle_to(own));
        (0.5 + DVec2::new(longitude / TAU, point.y.asin() / PI)).as_vec2()
    })
}
