//! Display lists: opening them in the driver too, and the arguments of `glCallLists`.

use glpick::glow;
use glpick::legacy::ListMode;

use crate::boundary::arguments::{Outcome, count, items, known};
use crate::boundary::types::*;

impl GlpickContext {
    /// The driver's copy of a list must be whole, so it gets every call until `glEndList`.
    pub(crate) fn new_list(&mut self, name: GLuint, mode: ListMode) {
        self.check_gl_context();
        self.before_driver_call();
        let was_open = self.gl.list_mode().is_some();
        self.gl.new_list(name, mode);
        // A driver that raises the errors gets even a faulty call.
        let opened = !was_open && self.gl.list_mode().is_some() || self.is_transparent();
        if let Some(new_list) = self.driver.lists.glNewList.filter(|_| opened) {
            // SAFETY: a call with no pointers.
            unsafe { new_list(name, mode.to_gl()) };
        }
    }

    #[inline(always)]
    pub(crate) fn call_list(&mut self, list: GLuint) {
        self.note_old_draw("glCallList");
        self.gl.call_list(list);
    }

    /// # Safety
    /// As for [`offsets`].
    pub(crate) unsafe fn call_lists(
        &mut self,
        n: GLsizei,
        kind: GLenum,
        lists: *const c_void,
    ) -> Outcome {
        // SAFETY: the caller's promise.
        let offsets = unsafe { offsets(n, kind, lists)? };
        self.note_old_draw("glCallLists");
        self.gl.call_lists(offsets);
        Ok(())
    }
}

/// The offsets from the list base that `glCallLists` is given.
///
/// # Safety
/// `lists` must be null, or hold `n` numbers of this type for as long as the result is kept.
pub(crate) unsafe fn offsets(
    n: GLsizei,
    kind: GLenum,
    lists: *const c_void,
) -> Outcome<impl Iterator<Item = GLuint>> {
    const TWO_BYTES: GLenum = 0x1407;
    const FOUR_BYTES: GLenum = 0x1409;
    type Decode = fn(&[u8]) -> GLuint;
    fn native<T: bytemuck::Pod + Into<f64>>() -> (usize, Decode) {
        (size_of::<T>(), |bytes| bytemuck::pod_read_unaligned::<T>(bytes).into() as i64 as GLuint)
    }
    let big_endian: Decode =
        |bytes| bytes.iter().fold(0, |high, &low| high << 8 | GLuint::from(low));
    let (size, decode) = known(match kind {
        glow::BYTE => Some(native::<i8>()),
        glow::UNSIGNED_BYTE => Some(native::<u8>()),
        glow::SHORT => Some(native::<i16>()),
        glow::UNSIGNED_SHORT => Some(native::<u16>()),
        glow::INT => Some(native::<i32>()),
        glow::UNSIGNED_INT => Some(native::<u32>()),
        glow::FLOAT => Some(native::<f32>()),
        TWO_BYTES..=FOUR_BYTES => Some(((kind - TWO_BYTES) as usize + 2, big_endian)),
        _ => None,
    })?;
    // SAFETY: the caller's promise.
    let bytes = unsafe { items(lists.cast::<u8>(), count(n)? * size)? };
    Ok(bytes.chunks_exact(size).map(decode))
}
