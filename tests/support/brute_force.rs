//! Touching and enclosed, the slow way: cut each primitive to the view, project it, and compare it
//! with the outline edge by edge. Nothing here uses glpick's arithmetic.

use std::f64::consts::TAU;

use glpick::glam::{DVec2, DVec3, DVec4, Vec3};
use glpick::{ClipDepth, GlPoint, Mode, Region};

use super::random::Random;
use super::scene::{Call, Scene};

/// A region as plain data, in GL window coordinates.
#[derive(Clone, Debug)]
pub enum Outline {
    /// Two opposite corners.
    Rectangle(DVec2, DVec2),
    /// The centre and the radius.
    Circle(DVec2, f64),
    /// Filled by the even-odd rule.
    Lasso(Vec<DVec2>),
}

impl Outline {
    /// A rectangle, a circle, a concave lasso and one that crosses itself. Any may leave the viewport.
    pub fn random(random: &mut Random, viewport: [i32; 4]) -> [Self; 4] {
        let [left, bottom, width, height] = viewport.map(f64::from);
        let half = DVec2::new(width, height) / 2.0;
        let middle = DVec2::new(left, bottom) + half;
        let mut near_middle = |reach| middle + half * random.point(reach).truncate();
        let scribble = (0..7).map(|_| near_middle(1.2)).collect();
        let [a, b, centre] = [1.2, 1.2, 0.5].map(near_middle);
        let radius = half.y * random.between(0.1, 1.2);
        let spike = |step: u32| {
            let reach = random.between(0.2, 0.6) + 0.5 * f64::from(step % 2);
            centre + half * reach * DVec2::from_angle(TAU * f64::from(step) / 14.0)
        };
        let star = (0..14).map(spike).collect();
        [
            Self::Rectangle(a, b),
            Self::Circle(centre, radius),
            Self::Lasso(star),
            Self::Lasso(scribble),
        ]
    }

    /// Much the same, with its bounding box on whole pixels, so that the ID picker samples it at
    /// the window's own pixel centres.
    pub fn on_pixels(self) -> Self {
        match self {
            Self::Rectangle(a, b) => Self::Rectangle(a.min(b).floor(), a.max(b).ceil()),
            Self::Circle(centre, radius) => Self::Circle(centre.floor() + 0.5, radius),
            Self::Lasso(points) => {
                let [low, high] =
                    [DVec2::min, DVec2::max].map(|end| points.iter().copied().fold(points[0], end));
                let stretch = |point: &DVec2| {
                    low.floor() + (point - low) / (high - low) * (high.ceil() - low.floor())
                };
                Self::Lasso(points.iter().map(stretch).collect())
            }
        }
    }

    /// The same, in glpick's terms.
    pub fn region(&self) -> Region {
        match self {
            Self::Rectangle(a, b) => Region::between(GlPoint(*a), GlPoint(*b)),
            Self::Circle(centre, radius) => Region::radius(GlPoint(*centre), *radius),
            Self::Lasso(points) => Region::lasso(points.iter().copied().map(GlPoint)),
        }
    }

    /// Whether a point is inside.
    pub fn contains(&self, point: DVec2) -> bool {
        match self {
            Self::Circle(centre, radius) => centre.distance(point) <= *radius,
            _ => surrounds(&self.corners(), point),
        }
    }

    fn corners(&self) -> Vec<DVec2> {
        match self {
            Self::Rectangle(a, b) => vec![*a, a.with_x(b.x), *b, a.with_y(b.y)],
            Self::Circle(centre, _) => vec![*centre],
            Self::Lasso(points) => points.clone(),
        }
    }

    /// Whether the outline passes through an edge of `piece`.
    fn crosses(&self, piece: &[DVec2]) -> bool {
        let apart = |(a, b): (DVec2, DVec2), (c, d): (DVec2, DVec2)| {
            (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < 0.0
        };
        edges(piece).any(|edge @ (a, b)| match self {
            Self::Circle(centre, _) => {
                let along = ((*centre - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0);
                self.contains(a.lerp(b, along)) && !(self.contains(a) && self.contains(b))
            }
            _ => edges(&self.corners()).any(|side| apart(edge, side) && apart(side, edge)),
        })
    }

    fn touches(&self, piece: &[DVec2]) -> bool {
        piece.iter().any(|&corner| self.contains(corner))
            || self.crosses(piece)
            || piece.len() > 2 && surrounds(piece, self.corners()[0])
    }

    fn encloses(&self, piece: &[DVec2]) -> bool {
        piece.iter().all(|&corner| self.contains(corner)) && !self.crosses(piece)
    }
}

fn edges<T: Copy>(corners: &[T]) -> impl Iterator<Item = (T, T)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

/// The polygon winds an odd number of times about the point.
fn surrounds(polygon: &[DVec2], point: DVec2) -> bool {
    let turn =
        |(a, b): (DVec2, DVec2)| (a - point).perp_dot(b - point).atan2((a - point).dot(b - point));
    (edges(polygon).map(turn).sum::<f64>() / TAU).round() % 2.0 != 0.0
}

/// What is left of a point, segment or convex polygon on the positive side of a plane.
fn cut(corners: Vec<DVec4>, plane: &DVec4) -> Vec<DVec4> {
    let mut kept = Vec::new();
    for (a, b) in edges(&corners) {
        let (from, to) = (plane.dot(a), plane.dot(b));
        kept.extend((from >= 0.0).then_some(a));
        kept.extend(((from >= 0.0) != (to >= 0.0)).then(|| a.lerp(b, from / (from - to))));
    }
    kept
}

/// The names that an outline takes from a scene, in ascending order.
#[derive(Debug, Default)]
pub struct Taken {
    /// Those with some part inside.
    pub touching: Vec<u32>,
    /// Those with every part inside.
    pub enclosed: Vec<u32>,
}

impl Scene {
    /// For scenes of separate points, lines and triangles, one name deep and with no culling.
    pub fn brute_force(&self, outline: &Outline) -> Taken {
        let near = match self.clip_depth {
            ClipDepth::ZeroToOne => DVec4::Z,
            _ => DVec4::Z + DVec4::W,
        };
        let sides = [DVec3::X, -DVec3::X, DVec3::Y, -DVec3::Y, -DVec3::Z];
        let frustum: Vec<_> =
            sides.map(|side| side.extend(1.0)).into_iter().chain([near]).collect();
        let [left, bottom, width, height] = self.viewport.map(f64::from);
        let in_window = |clip: &DVec4| {
            let unit = (DVec2::new(clip.x, clip.y) / clip.w + 1.0) / 2.0;
            DVec2::new(left, bottom) + unit * DVec2::new(width, height)
        };

        let (mut name, mut planes) = (0, &[][..]);
        let (mut touching, mut straying) = (Vec::new(), Vec::new());
        for call in &self.calls {
            match call {
                Call::PushName(next) | Call::LoadName(next) => name = *next,
                Call::Clip(next) => planes = next,
                Call::Draw(shape) => {
                    let corners = match shape.mode {
                        Mode::Points => 1,
                        Mode::Lines => 2,
                        Mode::Triangles => 3,
                        other => panic!("no brute force for {other:?}"),
                    };
                    let place = |&vertex| shape.model * Vec3::from(vertex).as_dvec3().extend(1.0);
                    for primitive in shape.vertices.chunks_exact(corners) {
                        let world = planes.iter().fold(primitive.iter().map(place).collect(), cut);
                        let clip: Vec<_> =
                            world.iter().map(|&at| self.projection * self.camera * at).collect();
                        let shown = frustum.iter().fold(clip.clone(), cut);
                        let piece: Vec<_> = shown.iter().map(in_window).collect();
                        touching.extend(outline.touches(&piece).then_some(name));
                        straying
                            .extend((shown != clip || !outline.encloses(&piece)).then_some(name));
                    }
                }
                other => panic!("no brute force for {other:?}"),
            }
        }
        touching.sort_unstable();
        touching.dedup();
        let enclosed = touching.iter().copied().filter(|name| !straying.contains(name)).collect();
        Taken { touching, enclosed }
    }
}
