//! What takes the place of `egl.rs` on systems that have no EGL.

use std::ffi::{CStr, c_void};

use super::Profile;
use crate::{Error, Result};

#[derive(Debug)]
pub(super) enum Context {}

impl Context {
    pub fn open(_: Profile, _debug: bool) -> Result<Self> {
        Err(Error::Headless("it needs EGL, which this system does not have".into()))
    }

    pub fn make_current(&self) -> Result<()> {
        match *self {}
    }

    pub fn proc_address(&self, _: &CStr) -> *const c_void {
        match *self {}
    }
}
