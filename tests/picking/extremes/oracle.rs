//! What a case must answer, in wide numbers and with no clipper.
//!
//! Over a primitive, every plane is a linear function of the weights of its corners. So the part
//! inside is a polygon whose corners lie where two of those functions are zero, and all pairs are
//! tried. That is done twice: with the volume shrunk by a tolerance, and with it grown.

use std::array::from_fn;

use glpick::Culling;
use glpick::glam::{DMat4, DVec3, DVec4, Vec4Swizzles};

use super::case::Case;
use crate::support::wide::{Wide, cross, dot};

/// How far an engine may be out: the figures of `docs/selection.md`.
#[derive(Clone, Copy)]
pub struct Tolerance {
    /// A side of the pick may move by this much of its width.
    pub sides: f64,
    pub depth: f64,
    /// For facing and clip planes, a vertex may move by this much of the draw's size.
    pub shape: f64,
}

/// On top of that, a coordinate may be out by this much of the terms that were summed to make it.
const F64_ROUNDING: f64 = 1e-14;

/// Depths that the hit must reach, and depths that it must not pass.
#[derive(Debug)]
pub struct Verdict {
    /// `None` if it may miss.
    inner: Option<[f64; 2]>,
    /// `None` if it must.
    outer: Option<[f64; 2]>,
}

impl Verdict {
    pub fn allows(&self, found: Option<[f64; 2]>) -> bool {
        let Some([min, max]) = found else { return self.inner.is_none() };
        self.inner.is_none_or(|[low, high]| min <= low && max >= high)
            && self.outer.is_some_and(|[low, high]| min >= low && max <= high)
    }

    pub fn is_sure_miss(&self) -> bool {
        self.outer.is_none()
    }

    /// Whether it must hit, and its depths are pinned this closely.
    pub fn is_sure_hit(&self, within: f64) -> bool {
        let pinned = |(a, b): ([f64; 2], [f64; 2])| a[0] - b[0] < within && b[1] - a[1] < within;
        self.inner.zip(self.outer).is_some_and(pinned)
    }
}

/// A linear function over a primitive: its values at the corners, and how far they may be out.
#[derive(Clone, Copy)]
struct Form {
    values: [Wide; 3],
    error: f64,
}

impl Form {
    /// This plus some multiple of another.
    fn plus(self, times: f64, other: Self) -> Self {
        let values = from_fn(|at| self.values[at] + other.values[at] * times.into());
        Self { values, error: self.error + times.abs() * other.error }
    }

    /// The same in other units, which keep products of three in range.
    fn over(self, unit: f64) -> Self {
        let scale = (-unit.log2().floor()).exp2();
        Self { values: self.values.map(|value| value * scale.into()), error: self.error * scale }
    }

    fn size(self) -> f64 {
        self.values.iter().fold(self.error, |size, value| size.max(value.rounded().abs()))
    }
}

/// A form for each of x, y, z and w.
type Point = [Form; 4];

fn apply(row: DVec4, point: Point) -> Form {
    let zero = Form { values: Default::default(), error: 0.0 };
    (0..4).fold(zero, |sum, axis| sum.plus(row[axis], point[axis]))
}

fn transform(point: Point, matrix: DMat4) -> Point {
    from_fn(|row| apply(matrix.row(row), point))
}

pub fn judge(case: &Case, tolerance: Tolerance) -> Verdict {
    let finite = case.vertices.iter().filter(|vertex| vertex.is_finite() && vertex.w > 0.0);
    let (min, max) = finite.fold((DVec3::INFINITY, DVec3::NEG_INFINITY), |(min, max), vertex| {
        (min.min(vertex.project()), max.max(vertex.project()))
    });
    let shift = tolerance.shape * (max - min).max_element().max(0.0);
    let mut verdict = Verdict { inner: None, outer: None };
    let primitives = case.vertices.chunks(case.corners);
    for corners in primitives.filter(|corners| corners.iter().all(|corner| corner.is_finite())) {
        let corners: [DVec4; 3] = from_fn(|at| corners[at.min(case.corners - 1)]);
        let reach = corners.iter().fold(DVec4::ZERO, |reach, corner| reach.max(corner.abs()));
        let [exact, moved] = [0.0, shift * reach.w].map(|shift| {
            let errors = reach * F64_ROUNDING + DVec3::splat(shift).extend(0.0);
            let form = |axis: usize| Form {
                values: corners.map(|at| at[axis].into()),
                error: errors[axis],
            };
            transform(from_fn(form), case.model)
        });
        let [clip, moved_clip] = [exact, moved].map(|world| {
            let clip = case.chain().into_iter().fold(world, transform);
            clip.map(|form| form.over(clip[3].size()))
        });
        let cuts = case.planes.iter().map(|&plane| apply(plane, moved));
        let cuts: Vec<Form> = cuts.map(|cut| cut.over(cut.size())).collect();
        let culled = match case.culling {
            Culling::Back | Culling::Front if case.corners == 3 => is_front(moved_clip, tolerance)
                .map(|front| front == (case.culling == Culling::Front)),
            _ => Some(false),
        };
        if culled == Some(false) {
            for [low, high] in depths(clip, &cuts, tolerance, -1.0) {
                widen(&mut verdict.inner, high, low);
            }
        }
        if culled != Some(true) {
            for [low, high] in depths(clip, &cuts, tolerance, 1.0) {
                widen(&mut verdict.outer, low, high);
            }
        }
    }
    verdict
}

fn widen(span: &mut Option<[f64; 2]>, min: f64, max: f64) {
    *span = Some(span.map_or([min, max], |[low, high]| [low.min(min), high.max(max)]));
}

/// The least and the greatest that the depth may be at each corner of the part inside. The volume
/// is grown for a `way` of 1, and shrunk for −1.
fn depths([x, y, z, w]: Point, cuts: &[Form], tolerance: Tolerance, way: f64) -> Vec<[f64; 2]> {
    let (across, deep) = (2.0 * tolerance.sides * way, tolerance.depth * way);
    let sides = [w.plus(1.0, x), w.plus(-1.0, x), w.plus(1.0, y), w.plus(-1.0, y)];
    let planes = sides.map(|side| side.plus(across, w)).into_iter();
    let planes = planes.chain([z, w.plus(-1.0, z)].map(|plane| plane.plus(deep, w)));
    let limits: Vec<[Wide; 3]> = planes
        .chain(cuts.iter().copied())
        .map(|plane| plane.values.map(|value| value + (way * plane.error).into()))
        .chain(DVec3::AXES.map(|edge| edge.to_array().map(Wide::from)))
        .collect();
    let pairs = (0..limits.len()).flat_map(|i| (0..i).map(move |j| (i, j)));
    let depth_at = |(i, j): (usize, usize)| {
        let crossing = cross(limits[i], limits[j]);
        let total = dot(crossing, [1.0.into(); 3]).rounded();
        let weights = crossing.map(|weight| weight * total.recip().into());
        let is_inside = |k: usize| k == i || k == j || dot(limits[k], weights).rounded() >= 0.0;
        (total.is_normal() && (0..limits.len()).rev().all(is_inside)).then(|| {
            let [top, bottom] = [z, w].map(|form| dot(form.values, weights).rounded());
            if bottom <= 2.0 * w.error {
                return [0.0, 1.0];
            }
            let error = tolerance.depth + 2.0 * (z.error + w.error) / bottom;
            [top / bottom - error, top / bottom + error]
        })
    };
    pairs.filter_map(depth_at).collect()
}

/// Whether a triangle faces the eye, unless it is so thin that the tolerance could turn it over.
fn is_front([x, y, z, w]: Point, tolerance: Tolerance) -> Option<bool> {
    let area = dot(x.values, cross(y.values, w.values)).rounded();
    let corner =
        |at: usize| DVec4::from_array([x, y, z, w].map(|form| form.values[at].rounded())).xyw();
    let error = DVec3::new(x.error, y.error, w.error);
    let [a, ab, ac] = [corner(0), corner(1) - corner(0), corner(2) - corner(0)].map(DVec3::abs);
    // The determinant with every term taken as positive.
    let terms = |a: DVec3, b: DVec3, c: DVec3| {
        use glpick::glam::Vec3Swizzles;
        a.dot(b.yzx() * c.zxy() + b.zxy() * c.yzx())
    };
    let doubt = terms(error + a * tolerance.shape, ab, ac) + terms(a, error, ab + ac + error);
    (area.abs() > doubt).then_some(area > 0.0)
}
