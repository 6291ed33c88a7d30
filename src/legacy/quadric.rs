//! GLU's quadrics, vertex for vertex as Mesa's GLU sends them.

use std::f64::consts::{PI, TAU};

use glam::{DVec2, DVec3, Vec2Swizzles};

use super::surface::{Corner, arc, on_sphere, parallels};
use super::{Context, GlError};
use crate::Mode;

/// GLU takes any more slices, or stacks of a sphere, for this many.
const MAX_SLICES: i32 = 239;

/// `gluQuadricDrawStyle`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DrawStyle {
    /// Polygons.
    #[default]
    Fill,
    /// Every edge.
    Line,
    /// Every edge but those between coplanar faces.
    Silhouette,
    /// Every vertex.
    Point,
}

/// `gluQuadricNormals`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Normals {
    /// The current normal is left alone.
    None,
    /// One for each face.
    Flat,
    /// One for each vertex.
    #[default]
    Smooth,
}

/// `gluQuadricOrientation`: the side that faces and normals point to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Orientation {
    /// Away from the axis, or for a disk towards +z.
    #[default]
    Outside,
    /// The other way.
    Inside,
}

/// How a quadric is drawn. The default is what `gluNewQuadric` gives.
///
/// Arguments that GLU refuses draw nothing. Where GLU would tell the quadric's error callback, and
/// not `glGetError`, these calls have only the latter, and set [`GlError::InvalidValue`].
///
/// More than 239 slices count as 239, as in GLU. Slices times stacks may be at most
/// [`MAX_SHAPE_CELLS`](super::MAX_SHAPE_CELLS).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Quadric {
    /// Polygons, lines or points.
    pub draw_style: DrawStyle,
    /// Which normals are sent.
    pub normals: Normals,
    /// Which side is the front.
    pub orientation: Orientation,
    /// Whether texture coordinates are sent.
    pub texture: bool,
}

impl Quadric {
    fn faces_outside(self) -> bool {
        self.orientation == Orientation::Outside
    }

    fn sign(self) -> f64 {
        if self.faces_outside() { 1.0 } else { -1.0 }
    }

    /// A rung of a quad strip, given in the order that faces outside.
    fn wind<T>(self, [first, second]: [T; 2]) -> [T; 2] {
        if self.faces_outside() { [first, second] } else { [second, first] }
    }

    /// How many steps before a vertex its normal is taken: a flat one is that of the face which
    /// ends there.
    fn lag(self) -> f64 {
        let flat = self.normals == Normals::Flat && self.draw_style != DrawStyle::Point;
        if flat { 0.5 } else { 0.0 }
    }

    fn corner(self, position: DVec3, normal: Option<DVec3>, texture: [f64; 2]) -> Corner {
        Corner {
            position,
            normal: normal.filter(|_| self.normals != Normals::None),
            texture: self.texture.then_some(texture.into()),
        }
    }
}

/// Directions about the z axis as GLU counts them: from +y towards +x.
fn compass(start: f64, sweep: f64, slices: usize) -> Vec<DVec2> {
    arc(start, sweep, slices).into_iter().map(DVec2::yx).collect()
}

fn share(part: usize, whole: usize) -> f64 {
    part as f64 / whole as f64
}

impl Context {
    /// `gluSphere`: about the origin, with its poles on the z axis.
    pub fn sphere(&mut self, quadric: &Quadric, radius: f64, slices: i32, stacks: i32) {
        let Some((slices, stacks)) =
            self.quadric_grid(radius < 0.0, slices, stacks.min(MAX_SLICES))
        else {
            return;
        };
        let (around, down) = (compass(0.0, TAU, slices), parallels(stacks));
        let lag = quadric.lag();
        let lagging_around = compass(-lag * TAU / slices as f64, TAU, slices);
        let lagging_down = arc(-lag * PI / stacks as f64, PI, stacks);

        let normal = |direction, parallel| Some(on_sphere(direction, parallel) * quadric.sign());
        let corner = |i: usize, j: usize, normal| {
            let texture = [1.0 - share(i, slices), 1.0 - share(j, stacks)];
            quadric.corner(on_sphere(around[i], down[j]) * radius, normal, texture)
        };
        let smooth = |i: usize, j: usize| corner(i, j, normal(around[i], down[j]));
        // The face that ends at slice `i` and stack `j`.
        let face = |i: usize, j: usize| normal(*lagging_around.get(i)?, lagging_down[j]);
        let flat = quadric.normals == Normals::Flat;

        match quadric.draw_style {
            DrawStyle::Fill => {
                // A fan has one apex, where a texture needs one for each slice.
                let caps = usize::from(!quadric.texture);
                let fans = [
                    (0, 1, !quadric.faces_outside()),
                    (stacks, stacks - 1, quadric.faces_outside()),
                ];
                for &(pole, rim, rising) in &fans[..2 * caps] {
                    let apex = if flat { corner(0, pole, None) } else { smooth(0, pole) };
                    let rim = (0..=slices).map(|step| {
                        let i = if rising { step } else { slices - step };
                        let face = face(i + usize::from(!rising), pole.max(rim));
                        if flat { corner(i, rim, face) } else { smooth(i, rim) }
                    });
                    self.trace(Mode::TriangleFan, [apex].into_iter().chain(rim));
                }
                for j in caps..stacks - caps {
                    let [first, second] = quadric.wind([j + 1, j]);
                    let rung = |i| match flat {
                        true => [corner(i, first, None), corner(i, second, face(i, j + 1))],
                        false => [smooth(i, first), smooth(i, second)],
                    };
                    self.trace(Mode::QuadStrip, (0..=slices).flat_map(rung));
                }
            }
            DrawStyle::Line | DrawStyle::Silhouette => {
                for (j, &parallel) in down.iter().enumerate().take(stacks).skip(1) {
                    let along = |i| corner(i, j, normal(lagging_around[i], parallel));
                    self.trace(Mode::LineStrip, (0..=slices).map(along));
                }
                for (i, &direction) in around[..slices].iter().enumerate() {
                    let along = |j| corner(i, j, normal(direction, lagging_down[j]));
                    self.trace(Mode::LineStrip, (0..=stacks).map(along));
                }
            }
            DrawStyle::Point => {
                let parallel = |j| (0..slices).map(move |i| smooth(i, j));
                self.trace(Mode::Points, (0..=stacks).flat_map(parallel));
            }
        }
    }

    /// `gluCylinder`: open at both ends, from radius `base` at z = 0 to `top` at z = `height`.
    pub fn cylinder(
        &mut self,
        quadric: &Quadric,
        base: f64,
        top: f64,
        height: f64,
        slices: i32,
        stacks: i32,
    ) {
        let slant = (base - top).hypot(height);
        let invalid = base < 0.0 || top < 0.0 || height < 0.0 || slant == 0.0;
        let Some((slices, stacks)) = self.quadric_grid(invalid, slices, stacks) else { return };
        let around = compass(0.0, TAU, slices);
        let lagging = compass(-quadric.lag() * TAU / slices as f64, TAU, slices);

        // GLU turns only this part of a normal inside, and gives lengthwise lines no other.
        let radial = |direction: DVec2| direction * (quadric.sign() * height / slant);
        let corner = |i: usize, j: usize, normal| {
            let up = share(j, stacks);
            let position = (around[i] * (base + (top - base) * up)).extend(height * up);
            quadric.corner(position, Some(normal), [1.0 - share(i, slices), up])
        };
        let on_side = |i: usize, j| corner(i, j, radial(lagging[i]).extend((base - top) / slant));

        match quadric.draw_style {
            DrawStyle::Fill => {
                for j in 0..stacks {
                    let rung = |i| quadric.wind([on_side(i, j), on_side(i, j + 1)]);
                    self.trace(Mode::QuadStrip, (0..=slices).flat_map(rung));
                }
            }
            DrawStyle::Line | DrawStyle::Silhouette => {
                let inner = if quadric.draw_style == DrawStyle::Line { 1..stacks } else { 0..0 };
                for j in inner.chain([0, stacks]) {
                    self.trace(Mode::LineStrip, (0..=slices).map(|i| on_side(i, j)));
                }
                for (i, &direction) in around[..slices].iter().enumerate() {
                    let along = |j| corner(i, j, radial(direction).extend(0.0));
                    self.trace(Mode::LineStrip, (0..=stacks).map(along));
                }
            }
            DrawStyle::Point => {
                let slice = |i| (0..=stacks).map(move |j| on_side(i, j));
                self.trace(Mode::Points, (0..slices).flat_map(slice));
            }
        }
    }

    /// `gluDisk`: in the plane z = 0, with a hole of radius `inner`.
    pub fn disk(&mut self, quadric: &Quadric, inner: f64, outer: f64, slices: i32, loops: i32) {
        self.partial_disk(quadric, inner, outer, slices, loops, 0.0, 360.0);
    }

    /// `gluPartialDisk`: `sweep` degrees of a disk from `start`, where 0 is +y and 90 is +x.
    #[expect(clippy::too_many_arguments, reason = "these are GLU's")]
    pub fn partial_disk(
        &mut self,
        quadric: &Quadric,
        inner: f64,
        outer: f64,
        slices: i32,
        loops: i32,
        start: f64,
        sweep: f64,
    ) {
        let invalid = outer <= 0.0 || inner < 0.0 || inner > outer;
        let Some((slices, loops)) = self.quadric_grid(invalid, slices, loops) else { return };
        let sweep = if sweep.abs() > 360.0 { 360.0 } else { sweep };
        let (start, sweep) = (start + sweep.min(0.0), sweep.abs());
        let around = compass(start.to_radians(), sweep.to_radians(), slices);
        let open = sweep < 360.0;
        let spokes = 0..slices + usize::from(open);

        let corner = |i: usize, j: usize| {
            let position = around[i] * (outer + (inner - outer) * share(j, loops));
            quadric.corner(position.extend(0.0), None, (position / outer / 2.0 + 0.5).into())
        };
        let circle = |j| (0..=slices).map(move |i| corner(i, j));
        let spoke = |i| (0..=loops).map(move |j| corner(i, j));

        if quadric.normals != Normals::None {
            self.normal([0.0, 0.0, quadric.sign() as f32]);
        }
        match quadric.draw_style {
            DrawStyle::Fill => {
                let bands = loops - usize::from(inner == 0.0);
                if bands < loops {
                    let rim = (0..=slices).map(|i| corner(quadric.wind([slices - i, i])[0], bands));
                    self.trace(Mode::TriangleFan, [corner(0, loops)].into_iter().chain(rim));
                }
                for j in 0..bands {
                    let rung = |i| quadric.wind([corner(i, j), corner(i, j + 1)]);
                    self.trace(Mode::QuadStrip, (0..=slices).flat_map(rung));
                }
            }
            DrawStyle::Line if inner == outer => self.trace(Mode::LineStrip, circle(0)),
            DrawStyle::Line => {
                (0..=loops).for_each(|j| self.trace(Mode::LineStrip, circle(j)));
                spokes.for_each(|i| self.trace(Mode::LineStrip, spoke(i)));
            }
            DrawStyle::Silhouette => {
                if open {
                    self.trace(Mode::LineStrip, spoke(0));
                    self.trace(Mode::LineStrip, spoke(slices));
                }
                self.trace(Mode::LineStrip, circle(0));
                if inner != outer {
                    self.trace(Mode::LineStrip, circle(loops));
                }
            }
            DrawStyle::Point => self.trace(Mode::Points, spokes.flat_map(spoke)),
        }
    }

    /// The slices and stacks to draw, unless they or the other arguments are `invalid`.
    fn quadric_grid(&mut self, invalid: bool, slices: i32, stacks: i32) -> Option<(usize, usize)> {
        if invalid || slices < 2 || stacks < 1 {
            self.set_error(GlError::InvalidValue);
            return None;
        }
        self.grid(slices.min(MAX_SLICES), stacks)
    }
}
