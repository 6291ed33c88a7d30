//! libglpick under OpenGL's own names, so that every library in a process draws through it.
//!
//! This source is built three times. `libglpick_preload` is for `LD_PRELOAD`, and follows
//! compatibility contexts. `libglpick-gl`, which has `cfg(linked)`, is linked ahead of libGL and
//! follows all. `glpick-imported` also has `cfg(imported)`, and is a part of the Python module. None
//! does anything until the program asks for OpenGL, and on a system other than Linux with glibc all
//! are empty.
//!
//! The preload library hides libglpick's own names, and leaves core and ES contexts alone unless it
//! has put them in place of old ones. `libglpick-gl` exports those names, so that files with
//! `compat.h` reach the same state. If a process has both, the first only passes calls on.
#![cfg(all(target_os = "linux", target_env = "gnu"))]

#[macro_use]
mod real;

mod contexts;
mod egl;
mod gl;
mod glx;
#[cfg(imported)]
mod imported;
mod journal;
mod linker;
mod lookup;
mod order;
#[cfg(target_arch = "x86_64")]
mod passed;
mod profile;

#[cfg(imported)]
pub use imported::activate;
