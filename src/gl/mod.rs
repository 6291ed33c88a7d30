//! glow helpers: programs, targets, pooled geometry, and saving and restoring the host's state.

mod buffer;
mod context;
mod features;
pub(crate) mod feedback;
mod guard;
#[cfg(feature = "headless")]
pub mod headless;
mod indexed;
mod object;
pub mod platform;
mod pool;
mod program;
mod state;
mod target;
mod trust;

pub(crate) use buffer::{Fence, Mapped, Readback};
pub use context::Gl;
pub(crate) use guard::Guard;
pub(crate) use object::Owned;
pub(crate) use pool::{Label, Pool, suits_f32};
pub(crate) use program::Program;
pub(crate) use state::State;
pub(crate) use target::{Target, Texel};
pub(crate) use trust::Trust;

/// The GL mode that draws separate primitives of one, two or three corners.
pub(crate) fn separate_mode(corners: usize) -> u32 {
    [glow::POINTS, glow::LINES, glow::TRIANGLES][corners - 1]
}
