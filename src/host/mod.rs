//! Picks a host's own vertex arrays through its own shaders, so that instanced, skinned, morphed
//! and cut-out geometry is picked where it is drawn.
//!
//! Link the shaders once as a [`HostProgram`], describe each draw as a [`HostDraw`], and give it to
//! [`Pass::draw_host`](crate::Pass::draw_host) on any picker.
//!
#![doc = include_str!("../../docs/existing-renderer.md")]

mod binding;
mod capture;
mod draw;
mod program;
mod raster;
mod source;

pub(crate) use capture::Capture;
pub use draw::{HostDraw, IndexType, InstanceNames};
pub use program::HostProgram;
