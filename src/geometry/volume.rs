//! The clip volume, as one object sees it.

use glam::{DMat4, DVec2, DVec4, Vec4Swizzles};

use super::bounds::Bounds;
use crate::{Error, Result};

/// How many user clip planes may be in force at once.
pub const MAX_CLIP_PLANES: usize = 8;

/// The sides of the clip volume, in clip space. A plane keeps the points whose dot product with
/// it is zero or more.
pub const SIDES: [DVec4; 6] = [
    DVec4::new(1.0, 0.0, 0.0, 1.0),
    DVec4::new(-1.0, 0.0, 0.0, 1.0),
    DVec4::new(0.0, 1.0, 0.0, 1.0),
    DVec4::new(0.0, -1.0, 0.0, 1.0),
    DVec4::new(0.0, 0.0, 1.0, 0.0),
    DVec4::new(0.0, 0.0, -1.0, 1.0),
];

/// Rounding in a test of bounds must never reject what the clipper would keep.
pub const SLACK: f64 = 1e-13;

/// The part of some space that a pick keeps: a frustum, cut by user clip planes.
#[derive(Clone, Copy, Debug)]
pub struct Volume {
    /// From that space to clip space.
    pub to_clip: DMat4,
    cuts: [DVec4; MAX_CLIP_PLANES],
    cut_count: usize,
}

impl Volume {
    pub fn new(to_clip: DMat4) -> Self {
        Self { to_clip, cuts: [DVec4::ZERO; MAX_CLIP_PLANES], cut_count: 0 }
    }

    /// The user clip planes, in the volume's own space.
    pub fn cuts(&self) -> &[DVec4] {
        &self.cuts[..self.cut_count]
    }

    pub fn set_cuts(&mut self, cuts: &[DVec4]) -> Result<()> {
        Error::check_limit("clip planes", cuts.len(), MAX_CLIP_PLANES)?;
        Error::check_finite("a clip plane", cuts.iter().all(|plane| plane.is_finite()))?;
        self.cuts[..cuts.len()].copy_from_slice(cuts);
        self.cut_count = cuts.len();
        Ok(())
    }

    /// Becomes a frustum with no user planes.
    #[inline]
    pub fn reset(&mut self, to_clip: DMat4) {
        (self.to_clip, self.cut_count) = (to_clip, 0);
    }

    /// Adds a finite plane, for which there is room.
    #[inline]
    pub fn add_cut(&mut self, cut: DVec4) {
        self.cuts[self.cut_count] = cut;
        self.cut_count += 1;
    }

    /// The same volume in the space of an object that `model` places. Planes pull back without
    /// an inverse, so the matrix may flatten the object.
    #[inline]
    pub fn seen_from(&self, model: &DMat4) -> Self {
        let mut local = Self { to_clip: self.to_clip * *model, ..*self };
        for plane in &mut local.cuts[..self.cut_count] {
            *plane = model.transpose() * *plane;
        }
        local
    }

    /// Whether the points all lie outside one and the same side, by the clipper's own arithmetic.
    /// A pick is narrow, so the left, right, bottom and top are the only ones worth trying.
    #[inline]
    pub fn excludes_all(&self, points: &[DVec4]) -> bool {
        let Some((&first, rest)) = points.split_first() else { return true };
        let clip = self.to_clip * first;
        let w = self.to_clip.row(3);
        let beyond = |axis: usize| {
            // The first point tells which of two opposite sides is worth trying for the others.
            let row = self.to_clip.row(axis) * clip[axis].signum();
            clip[axis].abs() > clip.w && rest.iter().all(|&point| row.dot(point) > w.dot(point))
        };
        beyond(0) || beyond(1)
    }

    /// Whether the box lies wholly outside one of the planes. A box that only touches does not.
    #[inline]
    pub fn excludes(&self, bounds: &Bounds) -> bool {
        bounds.is_empty() || self.any_plane(bounds, |middle, reach| middle < -reach)
    }

    /// Whether the box lies wholly inside, clear of every plane.
    #[inline]
    pub fn contains(&self, bounds: &Bounds) -> bool {
        bounds.is_finite() && !self.any_plane(bounds, |middle, reach| !middle.gt(&reach))
    }

    /// Whether the volume is narrow beside a box, so that it may hold very little of what is in it.
    #[inline]
    pub fn is_narrow_beside(&self, bounds: &Bounds) -> bool {
        const WIDTHS: f64 = 3.0;
        let (size, clip) = (bounds.size(), &self.to_clip);
        let across = clip.x_axis.xy().abs() * size.x
            + clip.y_axis.xy().abs() * size.y
            + clip.z_axis.xy().abs() * size.z;
        let width = 2.0 * clip.row(3).dot(bounds.centre().extend(1.0));
        !across.cmplt(DVec2::splat(WIDTHS * width)).all()
    }

    /// Tests each plane's value at the middle of a box, and by how much it can differ within it.
    #[inline(always)]
    fn any_plane(&self, bounds: &Bounds, test: impl Fn(f64, f64) -> bool) -> bool {
        let (centre, half) = (bounds.centre().extend(1.0), (bounds.size() / 2.0).extend(0.0));
        let rounding = (centre.abs() + half) * SLACK;
        let rows = self.to_clip.transpose();
        let (z, w) = (rows.z_axis, rows.w_axis);
        for (low, row) in [(w + rows.x_axis, rows.x_axis), (w + rows.y_axis, rows.y_axis), (z, z)] {
            let slack = (w.abs() + row.abs()).dot(rounding);
            for plane in [low, w - row] {
                if test(plane.dot(centre), plane.abs().dot(half) + slack) {
                    return true;
                }
            }
        }
        self.cuts().iter().any(|plane| test(plane.dot(centre), plane.abs().dot(half + rounding)))
    }
}

/// Whether a placed box lies wholly to one side of the frustum of `to_clip`. It sees fewer misses
/// than [`Volume::excludes`], but needs no product of the matrices, so it goes first.
#[inline]
pub fn is_far_aside(to_clip: &DMat4, model: &DMat4, bounds: &Bounds) -> bool {
    let spread = |matrix: &DMat4, by: DVec4| {
        matrix.x_axis.abs() * by.x
            + matrix.y_axis.abs() * by.y
            + matrix.z_axis.abs() * by.z
            + matrix.w_axis.abs() * by.w
    };
    let centre = bounds.centre().extend(1.0);
    let half = (bounds.size() * (0.5 + SLACK)).extend(0.0) + centre.abs() * SLACK;
    let (centre, half) = (*to_clip * (*model * centre), spread(to_clip, spread(model, half)));
    (centre.xy().abs() - half.xy()).cmpgt(DVec2::splat(centre.w + half.w)).any()
}
