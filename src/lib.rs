//! Tells a 3D program what is under the cursor.
//!
//! | question | ask |
//! |---|---|
//! | What lies in this region, hidden or not? | a [`Selector`]: the records of OpenGL's `GL_SELECT` |
//! | What can be seen in this region? | an [`IdPicker`]: an ID and depth image of it |
//! | What does this ray meet, and where? | a [`ray::Scene`] |
//!
//! Old `glLoadName` code can be ported line for line with [`legacy`]. Neither that module nor the
//! pickers need a Cargo feature: the default features are for the `glpick` command and the demos.
//!
//! ```
//! use glpick::glam::Mat4;
//! use glpick::{Engine, Geometry, Mode, Region, Selector, View, Viewport, WindowPoint};
//!
//! let corners = [[-1.0f32, -1.0, 0.0], [1.0, -1.0, 0.0], [0.0, 1.0, 0.0]];
//! let triangle = Geometry::new(Mode::Triangles, &corners)?;
//! let view = View::new(Mat4::IDENTITY, Mat4::IDENTITY, Viewport::sized(400, 400))?;
//!
//! let mut selector = Selector::new(None, Engine::Cpu)?;
//! let mut pass = selector.begin(&view, Region::around(WindowPoint::new(200.0, 200.0), 1.0))?;
//! pass.with_name(7, |pass| pass.draw(triangle, Mat4::IDENTITY))?;
//! let hits = pass.finish()?;
//!
//! assert_eq!(hits.len(), 1);
//! for hit in &hits {
//!     assert_eq!((hit.names, hit.min_depth.0), (&[7][..], 0.5));
//! }
//! # Ok::<(), glpick::Error>(())
//! ```

#[doc(hidden)]
pub mod binding;
pub mod compare;
#[cfg(feature = "window")]
#[doc(hidden)]
pub mod demo;
mod depth;
mod error;
mod geometry;
mod gl;
mod hit;
pub mod host;
mod id;
pub mod legacy;
mod matrix;
mod mesh;
#[cfg(feature = "models")]
pub mod model;
mod pass;
pub mod pointer;
pub mod ray;
mod recording;
mod region;
mod screen;
mod select;
mod view;

pub use {glam, glow};

pub use depth::{ClipDepth, Depth};
pub use error::{Error, Result};
pub use geometry::facing::{Culling, Winding};
pub use geometry::volume::MAX_CLIP_PLANES;
pub use gl::Gl;
#[cfg(feature = "headless")]
pub use gl::headless::{Headless, Profile};
pub use hit::{Hit, HitIter, Hits, Stats, Visible};
pub use id::{IdImage, IdPicker, Request};
pub use matrix::Matrix;
pub use mesh::{Geometry, Indices, Mesh, Mode, Position, Skin, Vertices};
pub use pass::{MAX_NAME_DEPTH, Pass};
pub use recording::Recording;
pub use region::Region;
pub use screen::{GlPoint, ScreenPoint, Viewport, WindowPoint};
pub use select::{Engine, Selector};
pub use view::{Projected, View};

/// Makes the tests compile the snippets in the manual.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/comparing.md")]
#[doc = include_str!("../docs/interaction.md")]
#[doc = include_str!("../docs/picking.md")]
#[doc = include_str!("../docs/rays.md")]
#[doc = include_str!("../docs/visible.md")]
#[cfg_attr(feature = "models", doc = include_str!("../docs/elements.md"))]
#[cfg_attr(feature = "models", doc = include_str!("../docs/models.md"))]
struct Manual;
