//! What gets drawn: vertices, indices and a primitive mode, borrowed or retained.

mod geometry;
mod indices;
mod mode;
mod pieces;
mod retained;
mod skin;
mod tree;
mod vertices;

pub(crate) use geometry::Extent;
pub use geometry::Geometry;
pub use indices::Indices;
pub use mode::Mode;
pub use retained::Mesh;
pub use skin::Skin;
pub use vertices::{Position, Vertices};
