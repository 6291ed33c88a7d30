//! The OpenGL context of the commands that open no window.

use glpick::{Headless, Profile};

/// Desktop GL where there is one, and otherwise ES.
pub fn open() -> glpick::Result<Headless> {
    Headless::open(Profile::Core).or_else(|error| Headless::open(Profile::Es).map_err(|_| error))
}
