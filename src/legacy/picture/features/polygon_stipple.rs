//! Polygon stipple.

use crate::legacy::picture::shading::Shading;
use crate::legacy::state::{Capability, State};

pub(crate) fn add(state: &State, shading: &mut Shading) {
    // With no mask stored, every bit is set.
    if state.enables.has(Capability::POLYGON_STIPPLE)
        && let Some(bytes) = state.stored.get([0, Capability::POLYGON_STIPPLE.0])
    {
        let row = |bytes: &[f64; 4]| i32::from_be_bytes(bytes.map(|byte| byte as u8));
        let rows: Vec<i32> = bytes.as_chunks().0.iter().map(row).collect();
        shading.variant.polygon_stipple = true;
        shading.uniforms.integers("stipple_rows", &rows);
    }
}
