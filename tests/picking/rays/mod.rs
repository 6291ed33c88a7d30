//! The ray picker.

mod against_brute_force;
mod batches;
mod cases;
mod cycle;
mod extremes;
mod other_pickers;
mod rough;
#[cfg(feature = "convex")]
mod sweeps;
mod twin;
mod watertight;
