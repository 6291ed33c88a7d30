//! libglpick_preload: libglpick under OpenGL's own names, for `LD_PRELOAD`.
//!
//! The library has no initializer. It does nothing until the program asks for OpenGL, and on a
//! system other than Linux with glibc it is empty.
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
