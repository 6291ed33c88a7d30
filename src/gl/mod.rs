//! glow helpers: programs, targets, pooled geometry, and saving and restoring the host's state.

mod buffer;
mod context;
pub(crate) mod feedback;
mod guard;
#[cfg(feature = "headless")]
pub mod headless;
mod object;
mod pool;
mod program;
mod state;
mod target;
mod texel_array;

pub(crate) use buffer::{Fence, Readback};
pub use context::Gl;
pub(crate) use guard::Guard;
pub(crate) use object::Owned;
pub(crate) use pool::{Label, Pool};
pub(crate) use program::Program;
pub(crate) use state::State;
pub(crate) use target::{Target, Texel};
