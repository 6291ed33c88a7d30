//! The choice of engine, in code, on command lines and in the environment.

use std::fmt;
use std::str::FromStr;

use crate::{Error, Result};

/// Where exact selection does its clipping. Both engines give the same records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// Lets glpick choose, unless the environment variable `GLPICK_ENGINE` names an engine. It
    /// chooses the CPU engine, which tests vertices in main memory in less time than it takes to
    /// prepare their upload.
    #[default]
    Auto,
    /// Clips in `f64`, and needs no GL.
    Cpu,
    /// Clips in `f32` in a vertex shader, and reads the records from an offscreen framebuffer. A
    /// draw for which `f32` is too imprecise, because it is huge for its distance from the eye (a
    /// floor, say), is clipped in `f64` on the CPU instead.
    Gpu,
}

impl Engine {
    /// This engine, or for `Auto` the one that `GLPICK_ENGINE` names.
    pub(crate) fn or_environment(self) -> Result<Self> {
        match std::env::var_os("GLPICK_ENGINE") {
            Some(name) if self == Self::Auto && !name.is_empty() => name.to_string_lossy().parse(),
            _ => Ok(self),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Cpu => "cpu",
            Self::Gpu => "gpu",
        }
    }
}

impl FromStr for Engine {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        [Self::Auto, Self::Cpu, Self::Gpu]
            .into_iter()
            .find(|engine| engine.name().eq_ignore_ascii_case(name.trim()))
            .ok_or_else(|| Error::UnknownEngine(name.to_owned()))
    }
}

impl fmt::Display for Engine {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}
