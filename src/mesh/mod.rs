//! What gets drawn: vertices, indices and a primitive mode, borrowed or retained.

mod adjacency;
mod edges;
mod edit;
mod elements;
mod geometry;
mod indices;
mod mode;
mod nearby;
mod pieces;
mod polygon;
mod retained;
mod skin;
mod tree;
mod vertices;

pub(crate) use elements::Faces;
pub(crate) use geometry::Extent;
pub use geometry::Geometry;
pub use indices::Indices;
pub use mode::Mode;
#[cfg(feature = "models")]
pub(crate) use polygon::triangulate;
pub use retained::Mesh;
pub use skin::Skin;
pub use vertices::{Position, Vertices};
