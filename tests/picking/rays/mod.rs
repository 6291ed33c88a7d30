//! The ray picker.

mod against_brute_force;
mod cases;
mod cycle;
mod extremes;
mod other_pickers;
mod rough;
#[cfg(feature = "convex")]
mod sweeps;
mod twin;
mod watertight;
