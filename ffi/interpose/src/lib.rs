//! libglpick under OpenGL's own names, so that every library in a process draws through it.
//!
//! This source is built twice. `libglpick_preload` is for `LD_PRELOAD`, and follows compatibility
//! contexts. `libglpick-gl`, which has `cfg(linked)`, is linked ahead of libGL and follows all.
//! Neither does anything until the program asks for OpenGL, and on a system other than Linux with
//! glibc both are empty.
#![cfg(all(target_os = "linux", target_env = "gnu"))]

#[macro_use]
mod real;

mod contexts;
mod egl;
mod gl;
mod glx;
mod journal;
mod linker;
mod lookup;
mod order;
#[cfg(target_arch = "x86_64")]
mod passed;
mod profile;
