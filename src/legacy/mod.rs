//! A safe mirror of OpenGL 1.x, for moving old pick code to Rust line for line.
//!
//! A [`Context`] has a method for each old call, named as the call without its prefix and type
//! suffix. It keeps no pointer: buffers are its own, and arrays come with the draw. As in OpenGL,
//! misuse sets an error for [`Context::get_error`] and changes nothing else.
//!
//! ```
//! use glpick::Mode;
//! use glpick::legacy::{Context, RenderMode};
//!
//! let mut gl = Context::new(None)?;
//! gl.select_buffer(64);
//! gl.render_mode(RenderMode::Select);
//! gl.init_names();
//! gl.push_name(7);
//! gl.draw_arrays(Mode::Triangles, &[[-1.0f32, -1.0, -1.0], [1.0, -1.0, 1.0], [0.0, 1.0, 0.0]]);
//!
//! assert_eq!(gl.render_mode(RenderMode::Render), 1);
//! assert_eq!(gl.selection(), [1, 0, u32::MAX, 7]);
//! # Ok::<(), glpick::Error>(())
//! ```
//!
//! # Limits
//!
//! The [constants](#constants) say how much of each thing there may be. A stack that is full gives
//! OpenGL's own error. Drawing that would take too long, or too much memory, is *refused*: it sets
//! [`GlError::OutOfMemory`] and is [reported](Context::unhandled). A selection or a feedback pass
//! that lacks such drawing gives no answer rather than a wrong one: [`Context::render_mode`]
//! returns 0, and after a selection [`Context::hits`] names the limit. The next pass starts afresh.

mod array;
mod array_draws;
mod attribute_stack;
mod bezier;
mod c_layer;
mod capability;
mod context;
mod derived;
mod driver;
mod driver_attributes;
mod driver_call;
mod enums;
mod evaluators;
mod feedback;
mod glu;
mod immediate;
mod lighting;
mod limits;
mod list;
mod maps;
mod matrices;
mod picture;
mod polygon_mode;
mod polyhedra;
mod quadric;
mod query;
mod raster;
mod render_mode;
mod selection;
mod shapes;
mod state;
mod surface;
mod tokens;
mod vertex;
mod wireframe;

pub use array::{Array, Arrays, Scalar};
pub use attribute_stack::AttribMask;
pub use capability::Capability;
pub use context::Context;
pub use driver_call::Effect;
pub use enums::{Face, GlError, ListMode, MatrixMode, PolygonMode, RenderMode, ShadeModel};
pub use feedback::{FeedbackToken, FeedbackType};
pub use glu::{project, unproject};
pub use lighting::{LightModelParameter, LightParameter, MaterialParameter, TexEnvMode};
pub use limits::{
    MAX_ATTRIB_DEPTH, MAX_EVAL_ORDER, MAX_EVAL_POINTS, MAX_LIGHTS, MAX_LIST_CALLS,
    MAX_LIST_NESTING, MAX_MATRIX_DEPTH, MAX_SELECTION_WORDS, MAX_SHAPE_CELLS,
};
pub use maps::{Map, MapAxis, MapTarget};
pub use quadric::{DrawStyle, Normals, Orientation, Quadric};
pub use query::Value;
