//! What the C and Python APIs share.
//!
//! This module is public only so that they can reach it. It lies outside the promise of
//! compatibility: any release may change or remove any part of it.

mod batches;
mod picker;

pub use batches::{closest_of_each_into, nearest_of_each_into};
pub use picker::Picker;

pub use crate::gl::platform;
