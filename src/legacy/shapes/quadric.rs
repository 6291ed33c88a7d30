//! GLU's quadrics, vertex for vertex as Mesa's GLU sends them.

use std::f64::consts::{PI, TAU};

use glam::{DVec2, DVec3, Vec2Swizzles};

use super::{Corner, Drawn, Refusal, Sink, arc, grid, on_sphere, parallels};
use crate::Mode;

/// GLU clamps the number of slices, and the stacks of a sphere, to this.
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
    /// One normal for each face.
    Flat,
    /// One normal for each vertex.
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
    /// Towards the axis, or for a disk towards −z.
    Inside,
}

/// How a quadric is drawn. The default is what `gluNewQuadric` gives.
///
/// Arguments that GLU refuses draw nothing. Where GLU would tell the quadric's error callback, and
/// not `glGetError`, these calls have only the latter, and set
/// [`GlError::InvalidValue`](crate::legacy::GlError::InvalidValue).
///
/// More than 239 slices count as 239, as in GLU. Slices times stacks may be at most
/// [`MAX_SHAPE_CELLS`](crate::legacy::MAX_SHAPE_CELLS).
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

fn fraction(part: usize, whole: usize) -> f64 {
    part as f64 / whole as f64
}

impl Quadric {
    /// `gluSphere`.
    pub(crate) fn sphere(
        self,
        sink: &mut impl Sink,
        radius: f64,
        slices: i32,
        stacks: i32,
    ) -> Drawn {
        let (slices, stacks) = checked_grid(radius < 0.0, slices, stacks.min(MAX_SLICES))?;
        let (around, down) = (compass(0.0, TAU, slices), parallels(stacks));
        let lag = self.lag();
        let lagging_around = compass(-lag * TAU / slices as f64, TAU, slices);
        let lagging_down = arc(-lag * PI / stacks as f64, PI, stacks);

        let normal = |direction, parallel| Some(on_sphere(direction, parallel) * self.sign());
        let corner = |i: usize, j: usize, normal| {
            let texture = [1.0 - fraction(i, slices), 1.0 - fraction(j, stacks)];
            self.corner(on_sphere(around[i], down[j]) * radius, normal, texture)
        };
        let smooth = |i: usize, j: usize| corner(i, j, normal(around[i], down[j]));
        // The face that ends at slice `i` and stack `j`.
        let face = |i: usize, j: usize| normal(*lagging_around.get(i)?, lagging_down[j]);
        let flat = self.normals == Normals::Flat;

        match self.draw_style {
            DrawStyle::Fill => {
                // A fan has one apex, where a texture needs one for each slice.
                let caps = usize::from(!self.texture);
                let fans =
                    [(0, 1, !self.faces_outside()), (stacks, stacks - 1, self.faces_outside())];
                for &(pole, rim, rising) in &fans[..2 * caps] {
                    let apex = if flat { corner(0, pole, None) } else { smooth(0, pole) };
                    let rim = (0..=slices).map(|step| {
                        let i = if rising { step } else { slices - step };
                        let face = face(i + usize::from(!rising), pole.max(rim));
                        if flat { corner(i, rim, face) } else { smooth(i, rim) }
                    });
                    sink.primitive(Mode::TriangleFan, [apex].into_iter().chain(rim));
                }
                for j in caps..stacks - caps {
                    let [first, second] = self.wind([j + 1, j]);
                    let rung = |i| match flat {
                        true => [corner(i, first, None), corner(i, second, face(i, j + 1))],
                        false => [smooth(i, first), smooth(i, second)],
                    };
                    sink.primitive(Mode::QuadStrip, (0..=slices).flat_map(rung));
                }
            }
            DrawStyle::Line | DrawStyle::Silhouette => {
                for (j, &parallel) in down.iter().enumerate().take(stacks).skip(1) {
                    let along = |i| corner(i, j, normal(lagging_around[i], parallel));
                    sink.primitive(Mode::LineStrip, (0..=slices).map(along));
                }
                for (i, &direction) in around[..slices].iter().enumerate() {
                    let along = |j| corner(i, j, normal(direction, lagging_down[j]));
                    sink.primitive(Mode::LineStrip, (0..=stacks).map(along));
                }
            }
            DrawStyle::Point => {
                let parallel = |j| (0..slices).map(move |i| smooth(i, j));
                sink.primitive(Mode::Points, (0..=stacks).flat_map(parallel));
            }
        }
        Ok(())
    }

    /// `gluCylinder`.
    pub(crate) fn cylinder(
        self,
        sink: &mut impl Sink,
        base: f64,
        top: f64,
        height: f64,
        slices: i32,
        stacks: i32,
    ) -> Drawn {
        let slant = (base - top).hypot(height);
        let invalid = base < 0.0 || top < 0.0 || height < 0.0 || slant == 0.0;
        let (slices, stacks) = checked_grid(invalid, slices, stacks)?;
        let around = compass(0.0, TAU, slices);
        let lagging = compass(-self.lag() * TAU / slices as f64, TAU, slices);

        // `Inside` reverses only the radial part of a normal. Lengthwise lines get that part alone.
        let radial = |direction: DVec2| direction * (self.sign() * height / slant);
        let corner = |i: usize, j: usize, normal| {
            let up = fraction(j, stacks);
            let position = (around[i] * (base + (top - base) * up)).extend(height * up);
            self.corner(position, Some(normal), [1.0 - fraction(i, slices), up])
        };
        let on_side = |i: usize, j| corner(i, j, radial(lagging[i]).extend((base - top) / slant));

        match self.draw_style {
            DrawStyle::Fill => {
                for j in 0..stacks {
                    let rung = |i| self.wind([on_side(i, j), on_side(i, j + 1)]);
                    sink.primitive(Mode::QuadStrip, (0..=slices).flat_map(rung));
                }
            }
            DrawStyle::Line | DrawStyle::Silhouette => {
                let inner = if self.draw_style == DrawStyle::Line { 1..stacks } else { 0..0 };
                for j in inner.chain([0, stacks]) {
                    sink.primitive(Mode::LineStrip, (0..=slices).map(|i| on_side(i, j)));
                }
                for (i, &direction) in around[..slices].iter().enumerate() {
                    let along = |j| corner(i, j, radial(direction).extend(0.0));
                    sink.primitive(Mode::LineStrip, (0..=stacks).map(along));
                }
            }
            DrawStyle::Point => {
                let slice = |i| (0..=stacks).map(move |j| on_side(i, j));
                sink.primitive(Mode::Points, (0..slices).flat_map(slice));
            }
        }
        Ok(())
    }

    /// `gluPartialDisk`.
    pub(crate) fn disk(
        self,
        sink: &mut impl Sink,
        [inner, outer]: [f64; 2],
        slices: i32,
        loops: i32,
        [start, sweep]: [f64; 2],
    ) -> Drawn {
        let invalid = outer <= 0.0 || inner < 0.0 || inner > outer;
        let (slices, loops) = checked_grid(invalid, slices, loops)?;
        let sweep = if sweep.abs() > 360.0 { 360.0 } else { sweep };
        let (start, sweep) = (start + sweep.min(0.0), sweep.abs());
        let around = compass(start.to_radians(), sweep.to_radians(), slices);
        let open = sweep < 360.0;
        let spokes = 0..slices + usize::from(open);

        let corner = |i: usize, j: usize| {
            let position = around[i] * (outer + (inner - outer) * fraction(j, loops));
            self.corner(position.extend(0.0), None, (position / outer / 2.0 + 0.5).into())
        };
        let circle = |j| (0..=slices).map(move |i| corner(i, j));
        let spoke = |i| (0..=loops).map(move |j| corner(i, j));

        if self.normals != Normals::None {
            sink.set_normal(DVec3::new(0.0, 0.0, self.sign()));
        }
        match self.draw_style {
            DrawStyle::Fill => {
                let bands = loops - usize::from(inner == 0.0);
                if bands < loops {
                    let rim = (0..=slices).map(|i| corner(self.wind([slices - i, i])[0], bands));
                    sink.primitive(Mode::TriangleFan, [corner(0, loops)].into_iter().chain(rim));
                }
                for j in 0..bands {
                    let rung = |i| self.wind([corner(i, j), corner(i, j + 1)]);
                    sink.primitive(Mode::QuadStrip, (0..=slices).flat_map(rung));
                }
            }
            DrawStyle::Line if inner == outer => sink.primitive(Mode::LineStrip, circle(0)),
            DrawStyle::Line => {
                (0..=loops).for_each(|j| sink.primitive(Mode::LineStrip, circle(j)));
                spokes.for_each(|i| sink.primitive(Mode::LineStrip, spoke(i)));
            }
            DrawStyle::Silhouette => {
                if open {
                    sink.primitive(Mode::LineStrip, spoke(0));
                    sink.primitive(Mode::LineStrip, spoke(slices));
                }
                sink.primitive(Mode::LineStrip, circle(0));
                if inner != outer {
                    sink.primitive(Mode::LineStrip, circle(loops));
                }
            }
            DrawStyle::Point => sink.primitive(Mode::Points, spokes.flat_map(spoke)),
        }
        Ok(())
    }
}

/// The slices and stacks to draw, unless they or the other arguments are `invalid`.
fn checked_grid(invalid: bool, slices: i32, stacks: i32) -> Result<(usize, usize), Refusal> {
    if invalid || slices < 2 || stacks < 1 {
        return Err(Refusal::InvalidValue);
    }
    grid(slices.min(MAX_SLICES), stacks)
}
