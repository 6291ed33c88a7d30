//! The ray picker.

mod rough;
#[cfg(feature = "convex")]
mod sweeps;
