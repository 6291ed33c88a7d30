//! The methods of [`Context`](super::Context): the old calls, a topic to a file.
//!
//! Each checks its arguments, and then is compiled into the open display list or delegates to the
//! part of the context that does the work.

mod arrays;
mod attribute_stack;
mod c_layer;
mod capabilities;
mod clipping;
mod driver_call;
mod evaluators;
mod feedback;
mod glu;
mod immediate;
mod lighting;
mod lists;
mod matrices;
mod queries;
mod raster;
mod selection;
mod shapes;

pub use driver_call::Effect;
pub use glu::{project, unproject};
pub use queries::Value;
