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

mod array;
mod array_draws;
mod attribute_stack;
mod bezier;
mod capability;
mod context;
mod derived;
mod driver;
mod driver_attributes;
mod enums;
mod evaluators;
mod feedback;
mod glu;
mod handover;
mod immediate;
mod lighting;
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
pub use attribute_stack::{AttribMask, MAX_ATTRIB_DEPTH};
pub use bezier::MAX_EVAL_ORDER;
pub use capability::Capability;
pub use context::Context;
pub use driver::Effect;
pub use enums::{Face, GlError, ListMode, MatrixMode, PolygonMode, RenderMode, ShadeModel};
pub use evaluators::MAX_EVAL_POINTS;
pub use feedback::{FeedbackToken, FeedbackType};
pub use glu::{project, unproject};
pub use lighting::{
    LightModelParameter, LightParameter, MAX_LIGHTS, MaterialParameter, TexEnvMode,
};
pub use list::MAX_LIST_NESTING;
pub use maps::{Map, MapAxis, MapTarget};
pub use matrices::MAX_MATRIX_DEPTH;
pub use quadric::{DrawStyle, Normals, Orientation, Quadric};
pub use query::Value;
