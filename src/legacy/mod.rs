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
//! The [constants](#constants) give the limits. A stack that is full gives
//! OpenGL's own error. Drawing that would take too long, or too much memory, is *refused*: it sets
//! [`GlError::OutOfMemory`] and is [reported](Context::unhandled). A selection or a feedback pass
//! that lacks such drawing gives no answer rather than a wrong one: [`Context::render_mode`]
//! returns 0, and after a selection [`Context::hits`] names the limit. The next pass starts afresh.

// The calls, the context and display lists: the only modules that know `Context`.
mod calls;
mod context;
mod list;

// Where geometry goes.
mod feedback;
mod picture;
mod selection;

// State, the real GL context, and generators of vertices.
mod driver;
mod primitive;
mod shapes;
mod state;

// Plain data that all of the above share.
mod array;
mod enums;
mod limits;
mod memory;
mod parameters;
mod polygon_mode;
mod reports;
mod vertex;

pub use array::{Array, Arrays, Scalar};
pub use calls::{Effect, Value, project, unproject};
pub use context::Context;
pub use enums::{Face, GlError, ListMode, MatrixMode, PolygonMode, RenderMode, ShadeModel};
pub use feedback::{FeedbackToken, FeedbackType};
pub use limits::{
    MAX_ATTRIB_DEPTH, MAX_EVAL_ORDER, MAX_EVAL_POINTS, MAX_LIGHTS, MAX_LIST_CALLS,
    MAX_LIST_NESTING, MAX_MATRIX_DEPTH, MAX_RECORDED_DRAWS, MAX_RECORDED_VIEWS,
    MAX_SELECTION_WORDS, MAX_SHAPE_CELLS,
};
pub use selection::Keep;
pub use shapes::{DrawStyle, Map, MapAxis, MapTarget, Normals, Orientation, Quadric};
pub use state::{
    AlphaFunc, AttribMask, Capability, FogMode, FogParameter, LightModelParameter, LightParameter,
    MaterialParameter, TexEnvMode,
};
