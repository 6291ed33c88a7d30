//! Changes of render mode and list mode, and the caller's buffers that results go to.

use picking::glow::{self, HasContext};
use picking::legacy::{FeedbackType, GlError, ListMode, RenderMode};

use crate::arguments::{Outcome, count, items, known, write};
use crate::failure;
use crate::layer::Layer;
use crate::types::*;

/// Where selection and feedback are to be written. The legacy layer knows how much fits.
#[derive(Default)]
pub(crate) struct Results {
    pub selection: *mut GLuint,
    pub feedback: *mut GLfloat,
    /// Whether we turned rasterizer discard on for the open list.
    discarding: bool,
}

impl Layer {
    pub(crate) fn select_buffer(&mut self, size: GLsizei, buffer: *mut GLuint) -> Outcome {
        match self.guest {
            Some(_) => self.guest_select_buffer(size, buffer),
            None => self.keep_select_buffer(size, buffer),
        }
    }

    pub(crate) fn keep_select_buffer(&mut self, size: GLsizei, buffer: *mut GLuint) -> Outcome {
        self.check_buffer_may_change(RenderMode::Select)?;
        self.gl.select_buffer(count(size)?);
        self.results.selection = buffer;
        Ok(())
    }

    pub(crate) fn feedback_buffer(
        &mut self,
        size: GLsizei,
        kind: GLenum,
        buffer: *mut GLfloat,
    ) -> Outcome {
        if let (Some(_), Some(give)) = (&self.guest, self.driver.selection.glFeedbackBuffer) {
            // SAFETY: the program's own call.
            unsafe { give(size, kind, buffer) };
        }
        self.check_buffer_may_change(RenderMode::Feedback)?;
        self.gl.feedback_buffer(count(size)?, known(FeedbackType::from_gl(kind))?);
        self.results.feedback = buffer;
        Ok(())
    }

    fn check_buffer_may_change(&self, mode: RenderMode) -> Outcome {
        let in_use = self.gl.get_render_mode() == mode || self.gl.is_in_begin();
        if in_use { Err(GlError::InvalidOperation) } else { Ok(()) }
    }

    /// # Safety
    /// The buffers must still have the room that they were said to have.
    pub(crate) unsafe fn render_mode(&mut self, mode: GLenum) -> Outcome<GLint> {
        // SAFETY: the caller's promise.
        unsafe {
            match self.guest {
                Some(_) => self.guest_render_mode(mode),
                None => Ok(self.change_mode(known(RenderMode::from_gl(mode))?)),
            }
        }
    }

    /// # Safety
    /// As for [`Self::render_mode`].
    pub(crate) unsafe fn change_mode(&mut self, mode: RenderMode) -> GLint {
        let left = self.gl.get_render_mode();
        let count = self.gl.render_mode(mode);
        // SAFETY: the caller's promise. A null buffer is allowed, for programs that only count.
        let _ = unsafe {
            match left {
                _ if count == 0 => Ok(()),
                RenderMode::Select => {
                    write(self.results.selection, self.gl.selection().iter().copied())
                }
                _ => write(self.results.feedback, self.gl.feedback().iter().copied()),
            }
        };
        if left == RenderMode::Select {
            self.explain_selection(count);
        }
        if !self.rendering() {
            self.adopt_shaders();
        } else if left != RenderMode::Render {
            self.send_current_attributes();
        }
        count
    }

    fn explain_selection(&self, count: GLint) {
        match self.gl.hits() {
            Err(error) => failure::remember(format_args!("glRenderMode: {error}")),
            Ok(hits) if count < 0 => failure::remember(format_args!(
                "glRenderMode: select buffer too small: {} hits need {} words, {} given",
                hits.len(),
                hits.words_needed(),
                self.gl.selection().len(),
            )),
            Ok(_) => {}
        }
    }

    /// A compatibility driver has heard nothing between begin and end while we were selecting.
    pub(crate) fn send_current_attributes(&mut self) {
        const COLOR: GLenum = 0x0B00;
        const NORMAL: GLenum = 0x0B02;
        const TEXTURE_COORDS: GLenum = 0x0B03;
        const EDGE_FLAG: GLenum = 0x0B43;
        if !self.mirrors() || self.gl.list_mode().is_some() {
            return;
        }
        let driver = &self.driver.attributes;
        let calls = [
            (COLOR, driver.glColor4dv),
            (NORMAL, driver.glNormal3dv),
            (TEXTURE_COORDS, driver.glTexCoord4dv),
        ];
        // SAFETY: each value has as many numbers as its call reads.
        unsafe {
            for (parameter, send) in calls {
                if let Some((send, value)) = send.zip(self.gl.get(parameter)) {
                    send(value.as_ptr());
                }
            }
            if let Some((send, value)) = driver.glEdgeFlag.zip(self.gl.get(EDGE_FLAG)) {
                send(value[0] as GLboolean);
            }
        }
    }

    /// The driver's copy of a list must be whole. If it is also run as it is made, while we are
    /// selecting, what it draws is discarded.
    pub(crate) fn new_list(&mut self, name: GLuint, mode: ListMode) {
        let was_open = self.gl.list_mode().is_some();
        self.gl.new_list(name, mode);
        // A guest's errors are the driver's to raise.
        let opened = !was_open && self.gl.list_mode().is_some() || self.guest.is_some();
        let (Some(new_list), Some(host), true) = (self.driver.lists.glNewList, &self.host, opened)
        else {
            return;
        };
        // SAFETY: calls with no pointers.
        unsafe {
            self.results.discarding = mode == ListMode::CompileAndExecute
                && !self.rendering()
                && self.guest.is_none()
                && host.version().major >= 3
                && !host.is_enabled(glow::RASTERIZER_DISCARD);
            if self.results.discarding {
                host.enable(glow::RASTERIZER_DISCARD);
            }
            new_list(name, mode.to_gl());
        }
    }

    pub(crate) fn end_list(&mut self) {
        self.gl.end_list();
        if let Some(host) = &self.host
            && self.gl.list_mode().is_none()
            && std::mem::take(&mut self.results.discarding)
        {
            // SAFETY: a call with no pointers.
            unsafe { host.disable(glow::RASTERIZER_DISCARD) };
        }
    }

    #[inline(always)]
    pub(crate) fn call_list(&mut self, list: GLuint) {
        self.takes_draw("glCallList");
        self.gl.call_list(list);
    }

    /// # Safety
    /// `lists` must be null, or hold `n` numbers of this type.
    pub(crate) unsafe fn call_lists(
        &mut self,
        n: GLsizei,
        kind: GLenum,
        lists: *const c_void,
    ) -> Outcome {
        const TWO_BYTES: GLenum = 0x1407;
        const FOUR_BYTES: GLenum = 0x1409;
        type Decode = fn(&[u8]) -> GLuint;
        fn native<T: bytemuck::Pod + Into<f64>>() -> (usize, Decode) {
            (size_of::<T>(), |bytes| {
                bytemuck::pod_read_unaligned::<T>(bytes).into() as i64 as GLuint
            })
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
        self.takes_draw("glCallLists");
        self.gl.call_lists(bytes.chunks_exact(size).map(decode));
        Ok(())
    }
}
