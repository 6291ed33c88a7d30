//! What a context that mirrors a compatibility driver must remember about that driver.

use crate::depth::DepthSpan;

#[derive(Debug)]
pub(crate) struct Mirroring {
    /// Whether the driver runs its own copy of each list even while selecting.
    pub runs_lists: bool,
    /// Whether GLU's and GLUT's shapes are drawn with the driver too, for want of those libraries.
    pub draws_shapes: bool,
    /// How many entries of the attribute stack were pushed before the driver was last read. Code
    /// that glpick does not see may have made the driver's copies of those differ.
    pub unverified_attributes: usize,
    /// The depths of recent raster positions. The driver gets those calls, and so hits them too.
    pub raster_depths: DepthSpan,
    /// Whether polygon offset was on for a recent draw that came near the pick.
    pub met_polygon_offset: bool,
}

impl Default for Mirroring {
    fn default() -> Self {
        Self {
            runs_lists: false,
            draws_shapes: false,
            unverified_attributes: 0,
            raster_depths: DepthSpan::EMPTY,
            met_polygon_offset: false,
        }
    }
}
