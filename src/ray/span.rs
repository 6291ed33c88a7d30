//! The ray picker's answer in the terms of a hit record: an object, and a range of depths.

use glam::DVec3;
use rustc_hash::FxHashMap;

use super::{Handle, Query};
use crate::{Depth, Result, ScreenPoint, View};

/// A place where a cursor's ray meets a surface.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Crossing {
    /// The point, in world space.
    pub point: DVec3,
    /// The distance from the near plane along the ray, in world units.
    pub distance: f64,
    /// The window depth. It lies outside the depth range if the point is beyond the far plane.
    pub depth: Depth,
}

/// The part of a cursor's ray between its first and its last hit on one object.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Span<'a> {
    /// The object's handle.
    pub handle: Handle,
    /// The object's name stack, bottom first.
    pub names: &'a [u32],
    /// The first hit on the object.
    pub entry: Crossing,
    /// The last hit on the object, which equals `entry` if there is only one hit.
    pub exit: Crossing,
}

impl<'a> Query<'a, '_> {
    /// A span for every object on the ray under a cursor, nearest first. Fails as [`View::ray`]
    /// does.
    pub fn spans(&self, view: &View, cursor: impl Into<ScreenPoint>) -> Result<Vec<Span<'a>>> {
        let ray = view.ray(cursor)?;
        let mut spans: Vec<Span<'a>> = Vec::new();
        let mut places: FxHashMap<Handle, usize> = FxHashMap::default();
        for hit in self.all(&ray) {
            let depth = view.project(ray.at(hit.parameter()))?.depth;
            let crossing = Crossing { point: hit.point(), distance: hit.distance(), depth };
            let place = *places.entry(hit.handle()).or_insert(spans.len());
            match spans.get_mut(place) {
                Some(span) => span.exit = crossing,
                None => spans.push(Span {
                    handle: hit.handle(),
                    names: hit.names(),
                    entry: crossing,
                    exit: crossing,
                }),
            }
        }
        Ok(spans)
    }
}
