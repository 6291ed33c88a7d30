//! What the driver cannot tell of a texture, which glpick notes as the calls go by.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use glpick::glow::{self, HasContext};

use crate::boundary::types::*;
use crate::images::texels::Storage;

/// The size and the internal format of an image.
pub(super) type Shape = ([GLsizei; 2], GLint);

#[derive(Clone, Copy, Default)]
pub(super) struct Notes {
    pub storage: Option<Storage>,
    /// Of level 0.
    pub base: Option<Shape>,
    pub generates_mipmaps: bool,
    pub priority: Option<f64>,
    /// Whether s and t wrap by `GL_CLAMP`, for which the driver has `GL_CLAMP_TO_EDGE`.
    pub clamps: [bool; 2],
}

/// The targets whose textures have notes, each with the query for its binding.
const TARGETS: [[GLenum; 2]; 2] =
    [[glow::TEXTURE_1D, glow::TEXTURE_BINDING_1D], [glow::TEXTURE_2D, glow::TEXTURE_BINDING_2D]];

/// By target and name.
type Table = Arc<Mutex<HashMap<[GLuint; 2], Notes>>>;

#[derive(Clone, Default)]
pub(crate) struct Textures {
    /// Those of the share group. Display lists hold clones, and write to them as they run.
    named: Table,
    /// Those of the textures named 0, which each context has for itself.
    defaults: Table,
    /// On ES, which has no proxy textures, the last image that was tried, if it would fit.
    pub(super) proxy: Option<Shape>,
}

impl Textures {
    /// Runs `work` on the notes of the texture that is bound to `target`, if that has any.
    pub(super) fn bound<T>(
        &self,
        gl: &glow::Context,
        target: GLenum,
        work: impl FnOnce(&mut Notes) -> T,
    ) -> Option<T> {
        let [_, binding] = TARGETS.into_iter().find(|row| row[0] == target)?;
        // SAFETY: a query of one number.
        let name = unsafe { gl.get_parameter_i32(binding) } as GLuint;
        let table = if name == 0 { &self.defaults } else { &self.named };
        Some(work(lock(table).entry([target, name]).or_default()))
    }

    pub(super) fn forget(&self, deleted: &[GLuint]) {
        let mut notes = lock(&self.named);
        for &name in deleted {
            TARGETS.iter().for_each(|&[target, _]| _ = notes.remove(&[target, name]));
        }
    }

    /// Joins the share group of `other`.
    pub fn share(&mut self, other: &Self) {
        let own = lock(&self.named).clone();
        self.named = Arc::clone(&other.named);
        lock(&self.named).extend(own);
    }
}

fn lock(table: &Table) -> MutexGuard<'_, HashMap<[GLuint; 2], Notes>> {
    table.lock().unwrap_or_else(PoisonError::into_inner)
}
