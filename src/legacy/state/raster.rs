//! The raster position.

use glam::DVec4;

use super::Enables;
use crate::legacy::vertex::OutputVertex;

/// The current raster position and its data.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Raster {
    /// In window coordinates, with the w of clip space.
    pub vertex: OutputVertex,
    /// The distance from the eye.
    pub distance: f64,
    pub valid: bool,
    /// The capabilities that were on when the position was set.
    pub enables: Enables,
}

impl Default for Raster {
    fn default() -> Self {
        let vertex = OutputVertex { position: DVec4::W, colour: DVec4::ONE, tex_coord: DVec4::W };
        Self { vertex, distance: 0.0, valid: true, enables: Enables::default() }
    }
}
