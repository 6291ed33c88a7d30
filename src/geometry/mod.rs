//! Plain geometry in `f64`: bounds, clipping and intersections. Nothing here knows of GL or names.
//!
//! Clip space is the one of zero-to-one depth throughout: x and y run from −w to w, z from 0 to w.

pub mod bounds;
pub mod bundle;
pub mod bvh;
pub mod classify;
pub mod clip;
pub mod cover;
pub mod draw_state;
pub mod facing;
pub mod memory;
pub mod nearest;
pub mod outline;
pub mod ray;
pub mod round;
pub mod sieve;
pub mod sight;
pub mod threads;
pub mod triangle;
pub mod volume;

/// Every SIMD level that this machine can run, for holding kernels against their scalar twins.
#[cfg(test)]
pub fn simd_levels() -> Vec<fearless_simd::Level> {
    use fearless_simd::Level;
    let best = Level::new();
    let mut levels = vec![Level::baseline(), best];
    #[cfg(target_arch = "x86_64")]
    {
        levels.extend(best.as_sse4_2().map(Level::Sse4_2));
        levels.extend(best.as_avx2().map(Level::Avx2));
    }
    levels
}
