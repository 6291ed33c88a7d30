//! The examples, run as a user runs them: from the command line, and in a window under Xvfb.

mod example;
mod facets;
mod own_renderer;
#[cfg(feature = "convex")]
mod pyramid;
mod skinned;
mod tabletop;
mod three_cubes;
#[path = "../support/xvfb.rs"]
pub mod xvfb;
