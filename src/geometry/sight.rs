//! A region of the screen as one object sees it: which of its boxes and primitives lie inside.

use glam::{DVec2, DVec3, DVec4, Vec4Swizzles};

use super::bounds::{Bounds, Overlap};
use super::clip::{Clipper, Corner};
use super::outline::{edges, fan, nearest_fraction, weights_at};
use super::volume::{SLACK, Volume};
use crate::region::Area;
use crate::screen::Rect;

/// Distances on the screen that differ by less than this many pixels are a tie, which depth
/// settles.
pub const PIXEL_TIE: f64 = 1e-7;

/// An area of the screen, and the volume that brings an object's space there. Positions *on the
/// screen* are x and y in GL window coordinates, with z/w.
pub(crate) struct Sight<'a> {
    pub volume: Volume,
    pub area: &'a Area,
    /// What the volume spans, which is at least the area.
    frame: Rect,
    /// The area's bounding box on the screen, from the near plane to the far one.
    limits: Bounds,
    /// The most by which rounding can move a point of the object in clip space.
    rounding: DVec4,
    clipper: Clipper,
    polygon: Vec<DVec3>,
    weighted_clipper: Clipper<Weighted>,
    spots: Vec<Spot>,
}

/// The projection of an object-space box on to the screen.
pub(crate) struct Silhouette {
    pub overlap: Overlap,
    /// Screen bounds of the box; infinite if the box reaches the eye's plane.
    pub bounds: Bounds,
}

impl Silhouette {
    /// No part of the box is nearer a point than this many pixels.
    #[inline]
    pub fn pixels_from(&self, point: DVec2) -> f64 {
        let (min, max) = (self.bounds.min.truncate(), self.bounds.max.truncate());
        (min - point).max(point - max).max(DVec2::ZERO).length()
    }
}

/// A point of a primitive on the screen. All its fields are linear there.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spot {
    pub pixel: DVec2,
    pub depth: f64,
    /// The weights of the primitive's corners, divided by the point's w.
    pub shares: DVec3,
}

impl Spot {
    /// The weights of the primitive's corners.
    pub fn weights(&self) -> DVec3 {
        self.shares / self.shares.element_sum()
    }

    pub fn lerp(self, other: Self, along: f64) -> Self {
        Self::blend([self, other, other], DVec3::new(1.0 - along, along, 0.0))
    }

    /// The point of a point, segment or convex polygon that is nearest a pixel. Of several, as when
    /// it is seen edge on, it is that with the least depth times `depth_sign`.
    pub fn nearest(polygon: &[Self], pixel: DVec2, depth_sign: f64) -> Option<Self> {
        let within = fan(polygon).find_map(|triangle| {
            Some(Self::blend(triangle, weights_at(triangle.map(|spot| spot.pixel), pixel)?))
        });
        let on_edge = |(from, to): (Self, Self)| {
            from.lerp(to, nearest_fraction(pixel, [from.pixel, to.pixel]))
        };
        let key = |spot: &Self| (spot.pixel.distance(pixel), spot.depth * depth_sign);
        let nearer = |a: Self, b: Self| if is_nearer(key(&b), key(&a)) { b } else { a };
        within.or_else(|| edges(polygon).map(on_edge).reduce(nearer))
    }

    fn blend([a, b, c]: [Self; 3], by: DVec3) -> Self {
        Self {
            pixel: a.pixel * by.x + b.pixel * by.y + c.pixel * by.z,
            depth: a.depth * by.x + b.depth * by.y + c.depth * by.z,
            shares: a.shares * by.x + b.shares * by.y + c.shares * by.z,
        }
    }
}

/// Whether one distance in pixels and depth comes before another.
#[inline]
pub fn is_nearer((pixels, depth): (f64, f64), than: (f64, f64)) -> bool {
    pixels < than.0 - PIXEL_TIE || (pixels <= than.0 + PIXEL_TIE && depth < than.1)
}

/// A corner that knows where on its primitive it lies.
#[derive(Clone, Copy)]
struct Weighted {
    position: DVec4,
    weights: DVec3,
}

impl Corner for Weighted {
    fn position(&self) -> DVec4 {
        self.position
    }

    fn moved_to(self, position: DVec4) -> Self {
        Self { position, ..self }
    }

    fn towards(self, other: Self, t: f64) -> Self {
        Self {
            position: self.position.towards(other.position, t),
            weights: self.weights.lerp(other.weights, t),
        }
    }
}

impl<'a> Sight<'a> {
    /// `volume` spans `frame`, and the object lies within `bounds`.
    pub fn new(volume: Volume, frame: Rect, area: &'a Area, bounds: &Bounds) -> Self {
        let rect = area.frame().unwrap_or(area.rect);
        let reach = bounds.min.abs().max(bounds.max.abs()).extend(1.0);
        Self {
            volume,
            area,
            frame,
            limits: Bounds { min: rect.min().extend(0.0), max: rect.max().extend(1.0) },
            rounding: volume.to_clip.abs() * reach * SLACK,
            clipper: Clipper::default(),
            polygon: Vec::new(),
            weighted_clipper: Clipper::default(),
            spots: Vec::new(),
        }
    }

    #[inline]
    pub fn silhouette(&self, bounds: &Bounds) -> Silhouette {
        let (matrix, half) = (&self.volume.to_clip, bounds.size() / 2.0);
        let centre = *matrix * bounds.centre().extend(1.0);
        let w_reach = matrix.row(3).xyz().abs().dot(half) + self.rounding.w;
        // A point of the box differs from its centre, after the division, by exactly these slopes
        // times its offset, over its own w.
        let middle = centre.xyz() / centre.w;
        let slope = |column: DVec4| (column.xyz() - middle * column.w).abs();
        let spread = slope(matrix.x_axis) * half.x
            + slope(matrix.y_axis) * half.y
            + slope(matrix.z_axis) * half.z
            + (self.rounding.xyz() + middle.abs() * self.rounding.w);
        let reach = spread / (centre.w - w_reach);
        let is_deep = !(2.0 * w_reach).lt(&centre.w);
        if is_deep && self.volume.excludes(bounds) {
            return Silhouette { overlap: Overlap::None, bounds: Bounds::EVERYTHING };
        }
        if !(w_reach < centre.w && reach.is_finite()) {
            return Silhouette { overlap: Overlap::Part, bounds: Bounds::EVERYTHING };
        }
        let on_screen =
            Bounds { min: self.locate(middle - reach), max: self.locate(middle + reach) };
        let cuts = self.volume.cuts().iter().map(|&plane| bounds.kept_by(plane));
        let overlap = cuts.fold(self.meets_on_screen(&on_screen), Overlap::min);
        Silhouette { overlap, bounds: on_screen }
    }

    /// A quick test of a primitive by its corners, with the bounds that they have on the screen.
    #[inline]
    pub fn silhouette_of(&self, corners: &[DVec4]) -> Silhouette {
        let (mut bounds, mut is_ahead) = (Bounds::EMPTY, true);
        for &corner in corners {
            let clip = self.volume.to_clip * corner;
            let at = clip.xyz() / clip.w;
            is_ahead &= clip.w > 0.0 && at.is_finite();
            bounds = bounds.union(&Bounds { min: at, max: at });
        }
        if !is_ahead {
            return Silhouette { overlap: Overlap::Part, bounds: Bounds::EVERYTHING };
        }
        let bounds = Bounds { min: self.locate(bounds.min), max: self.locate(bounds.max) };
        let cuts = self.volume.cuts().iter().map(|plane| {
            let kept = corners.iter().filter(|&&corner| plane.dot(corner) >= 0.0).count();
            Overlap::of(kept == 0, kept == corners.len())
        });
        Silhouette { overlap: cuts.fold(self.meets_on_screen(&bounds), Overlap::min), bounds }
    }

    /// Whether any of a primitive lies in the area. The volume must span just the area's frame.
    #[inline]
    pub fn touches(&mut self, corners: &[DVec4]) -> bool {
        match (self.silhouette_of(corners).overlap, &self.area.outline) {
            (Overlap::Part, None) => !self.clip(corners).is_empty(),
            (Overlap::Part, Some(outline)) => {
                let polygon = self.clip(corners);
                polygon.iter().any(|corner| outline.contains(corner.truncate()))
                    || !outline.overlap(polygon).is_empty()
            }
            (overlap, _) => overlap == Overlap::Whole,
        }
    }

    /// Whether all that the user planes leave of a primitive lies in the area, between near and
    /// far.
    #[inline]
    pub fn encloses(&mut self, corners: &[DVec4]) -> bool {
        if self.silhouette_of(corners).overlap == Overlap::Whole {
            return true;
        }
        let left = self.clipper.cut_by_user_planes(&self.volume, corners);
        let on_screen = left.iter().map(|corner| self.frame.locate(corner.project().truncate()));
        left.iter().all(|corner| (0.0..=corner.w).contains(&corner.z))
            && self.area.encloses(&on_screen.collect::<Vec<DVec2>>())
    }

    /// What the volume leaves of a primitive, on the screen.
    pub fn clip(&mut self, corners: &[DVec4]) -> &[DVec3] {
        let left = self.clipper.clip_for_pick(&self.volume, corners);
        let points = left.iter().filter(|corner| corner.w > 0.0).map(|corner| corner.project());
        self.polygon.clear();
        self.polygon.extend(points.map(|at| self.frame.locate(at.truncate()).extend(at.z)));
        &self.polygon
    }

    /// As [`Self::clip`], with each corner's place on the primitive.
    pub fn clip_to_spots(&mut self, corners: &[DVec4]) -> &[Spot] {
        let weighted: [Weighted; 3] = std::array::from_fn(|at| {
            let position = corners[at.min(corners.len() - 1)];
            Weighted { position, weights: DVec3::AXES[at] * position.w }
        });
        let left = self.weighted_clipper.clip(&self.volume, &weighted[..corners.len()]);
        self.spots.clear();
        self.spots.extend(left.iter().filter(|corner| corner.position.w > 0.0).map(|corner| {
            let at = corner.position.project();
            let shares = corner.weights / corner.position.w;
            Spot { pixel: self.frame.locate(at.truncate()), depth: at.z, shares }
        }));
        &self.spots
    }

    #[inline(always)]
    fn locate(&self, normalized: DVec3) -> DVec3 {
        self.frame.locate(normalized.truncate()).extend(normalized.z)
    }

    #[inline(always)]
    fn meets_on_screen(&self, bounds: &Bounds) -> Overlap {
        let Bounds { min, max } = self.limits;
        let is_inside = min.cmple(bounds.min).all() && bounds.max.cmple(max).all();
        match (Overlap::of(!self.limits.overlaps(bounds), is_inside), &self.area.outline) {
            (Overlap::None, _) => Overlap::None,
            (overlap, None) => overlap,
            (overlap, Some(outline)) => {
                overlap.min(outline.meets(bounds.min.truncate(), bounds.max.truncate()))
            }
        }
    }
}
