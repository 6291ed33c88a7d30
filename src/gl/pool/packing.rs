//! From `f64` to the `f32` of the shaders, and how to tell when that loses too much.

use glam::{DMat4, DVec3, DVec4, Vec4Swizzles};

use crate::geometry::bounds::Bounds;
use crate::geometry::volume::Volume;
use crate::gl::Texel;

/// How many times w the terms of x and y may be. Rounding then moves a corner by less than a
/// hundredth of the pick's width.
const WIDEST: f64 = 32_768.0;
/// The same for the terms of z and w, which then change a depth by less than 10⁻⁵.
const DEEPEST: f64 = 32.0;

/// The frame in which a geometry's corners are stored. There they are all near 1 or less, so that
/// nothing overflows or underflows whatever the units.
#[derive(Clone, Copy, Debug)]
pub(super) struct Packing {
    origin: DVec3,
    /// Powers of two, which scale without rounding, or zero along an axis with no extent.
    unit: DVec3,
    per_unit: DVec3,
    /// Whether every corner is a point, with a w above zero.
    bounded: bool,
}

impl Packing {
    pub fn of(bounds: &Bounds) -> Self {
        if !bounds.is_finite() {
            let (origin, unit) = (DVec3::ZERO, DVec3::ONE);
            return Self { origin, unit, per_unit: unit, bounded: false };
        }
        // Geometry that is far from its origin for its size is stored about its centre, so that
        // `f32` spends its digits on the shape. All else keeps its exact coordinates.
        let far = bounds.centre().abs().max_element() > 16.0 * bounds.size().max_element();
        let origin = if far { bounds.centre() } else { DVec3::ZERO };
        let unit = (bounds.min - origin).abs().max((bounds.max - origin).abs()).map(leading_bit);
        let per_unit = unit.map(|unit| if unit > 0.0 { unit.recip() } else { 0.0 });
        Self { origin, unit, per_unit, bounded: true }
    }

    /// From this frame to the geometry's own.
    pub fn to_object(self) -> DMat4 {
        DMat4::from_translation(self.origin) * DMat4::from_diagonal(self.unit.extend(1.0))
    }

    #[inline]
    pub fn corner(&self, position: DVec4) -> Texel {
        if !self.bounded {
            return homogeneous(position);
        }
        let point = if position.w == 1.0 { position.xyz() } else { position.project() };
        texel(((point - self.origin) * self.per_unit).extend(1.0))
    }
}

/// Whether `f32` can place what lies in these bounds. It cannot if they come close to the eye for
/// their size, as a floor's do: small clip coordinates are then differences of large terms.
pub(crate) fn suits_f32(bounds: &Bounds, volume: &Volume) -> bool {
    let (matrix, origin) = (&volume.to_clip, Packing::of(bounds).origin);
    let spread = |by: DVec3| {
        matrix.x_axis.abs() * by.x + matrix.y_axis.abs() * by.y + matrix.z_axis.abs() * by.z
    };
    let reach = (bounds.min - origin).abs().max((bounds.max - origin).abs());
    let terms = spread(reach) + (*matrix * origin.extend(1.0)).abs();
    let least_w = (*matrix * bounds.centre().extend(1.0) - spread(bounds.size() / 2.0)).w;
    bounds.is_finite()
        && terms.cmplt(DVec4::new(WIDEST, WIDEST, DEEPEST, DEEPEST) * least_w).all()
        && volume.cuts().iter().all(|cut| cut.is_finite())
}

/// The columns of the matrix to the pick space that `pool.glsl` describes.
pub(super) fn to_pick_space(to_clip: DMat4) -> [Texel; 4] {
    let columns =
        [0, 1, 2, 3].map(|n| to_clip.col(n)).map(|column| column.with_w(column.w - column.z));
    let scale = unit_scale(columns.into_iter().map(DVec4::abs).fold(DVec4::ZERO, DVec4::max));
    columns.map(|column| texel(column * scale))
}

/// A point or a plane, which means the same at any scale, at one that suits `f32`.
pub(super) fn homogeneous(vector: DVec4) -> Texel {
    texel(vector * unit_scale(vector.abs()))
}

/// The power of two that brings the greatest of some magnitudes near 1.
fn unit_scale(magnitudes: DVec4) -> f64 {
    let greatest = magnitudes.max_element();
    if greatest.is_normal() { leading_bit(greatest).recip() } else { 1.0 }
}

/// The greatest power of two in a magnitude, or zero if it is not a normal number.
fn leading_bit(magnitude: f64) -> f64 {
    f64::from_bits(magnitude.to_bits() & f64::INFINITY.to_bits())
}

fn texel(vector: DVec4) -> Texel {
    vector.as_vec4().to_array().map(f32::to_bits)
}
