//! What the tests share. Declare it `pub mod support;`, since no binary uses all of it.

pub mod brute_force;
pub mod cards;
pub mod contexts;
pub mod counting;
pub mod debug_output;
pub mod host_frame;
pub mod host_scene;
pub mod host_state;
pub mod isolation;
pub mod mesa;
pub mod playback;
pub mod program;
pub mod random;
pub mod scene;
pub mod unit_volume;
pub mod wide;
pub mod xvfb;
