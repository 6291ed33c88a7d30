//! Which objects' bounds overlap a box.

use glam::DVec3;

use super::{Bounds, Handle, Object, Query};
use crate::geometry::bvh::Probe;
use crate::{Error, Result};

impl Query<'_, '_> {
    /// The objects whose bounds overlap or touch a box in world space, in no set order.
    ///
    /// The query's categories and filter apply. A box whose `min` exceeds its `max` on any axis is
    /// empty, and overlaps nothing. Fails if the box is neither empty nor finite.
    pub fn overlapping(&self, bounds: Bounds) -> Result<Vec<Handle>> {
        self.overlapping_except(bounds, None)
    }

    /// The objects whose bounds overlap or touch the bounds of `object`. That object need not be in
    /// the scene; if it is borrowed from the scene, it is left out of the result.
    pub fn overlapping_object(&self, object: &Object) -> Result<Vec<Handle>> {
        object.check()?;
        self.overlapping_except(object.bounds(), Some(object))
    }

    fn overlapping_except(&self, bounds: Bounds, own: Option<&Object>) -> Result<Vec<Handle>> {
        let mut found = Vec::new();
        if bounds.min.cmpgt(bounds.max).any() {
            return Ok(found);
        }
        Error::check_finite("the box", bounds.is_finite())?;
        // The centre and the size are rounded, which must not lose what only touches.
        let rounding = bounds.min.abs().max(bounds.max.abs()) * (4.0 * f64::EPSILON);
        let reach = bounds.size() / 2.0 + rounding;
        let probe = Probe { origin: bounds.centre(), direction: DVec3::ZERO, reach };
        self.scene.candidates(&probe, &mut 1.0, |handle, object, _| {
            if object.bounds().overlaps(&bounds)
                && !own.is_some_and(|own| std::ptr::eq(own, object))
                && self.admits(handle, object)
            {
                found.push(handle);
            }
        });
        Ok(found)
    }
}
