//! The render mode, the select buffer, the name calls, and the choice of picker.

mod recording;

use crate::legacy::enums::Outcome;
use crate::legacy::selection::NameCall;
use crate::legacy::{Context, GlError, RenderMode};
use crate::{Engine, Error, Hits, Result};

impl Context {
    /// `glRenderMode`. Returns the number of records or feedback values of the mode that it leaves,
    /// or −1 if they did not fit their buffer. A pass that [has failed](Self::hits) has none.
    pub fn render_mode(&mut self, mode: RenderMode) -> i32 {
        let change = |gl: &mut Self| {
            if !gl.has_buffer_for(mode) {
                return Err(GlError::InvalidOperation);
            }
            let count = match gl.mode {
                RenderMode::Render => 0,
                RenderMode::Feedback => gl.feedback.finish(),
                RenderMode::Select => gl.finish_selection(),
            };
            gl.mode = mode;
            gl.state.settle_modelview();
            if mode != RenderMode::Render {
                gl.read_driver();
            }
            Ok(count)
        };
        self.at_once(change).unwrap_or(0)
    }

    /// `glGet` with `GL_RENDER_MODE`.
    #[inline(always)]
    pub fn get_render_mode(&self) -> RenderMode {
        self.mode
    }

    /// `glSelectBuffer`, with only a size in words. The words come from [`Self::selection`].
    pub fn select_buffer(&mut self, capacity: usize) {
        self.at_once(|gl| {
            gl.check_not_selecting()?;
            gl.selection.capacity = Some(capacity);
            Ok(())
        });
    }

    /// The words that the last selection wrote: its records, or as much of them as fitted.
    pub fn selection(&self) -> &[u32] {
        self.selection.words()
    }

    /// All the hits of the last selection, even after an overflow, or why it failed. A selection
    /// that fails, for want of a current context or past a [limit](crate::legacy#limits), returns 0 and
    /// sets `GL_INVALID_OPERATION`.
    pub fn hits(&self) -> Result<&Hits, &Error> {
        self.selection.hits()
    }

    /// `glInitNames`.
    pub fn init_names(&mut self) {
        self.name_call(NameCall::Init);
    }

    /// `glPushName`.
    #[inline]
    pub fn push_name(&mut self, name: u32) {
        self.name_call(NameCall::Push(name));
    }

    /// `glLoadName`.
    #[inline]
    pub fn load_name(&mut self, name: u32) {
        self.name_call(NameCall::Load(name));
    }

    /// `glPopName`.
    #[inline]
    pub fn pop_name(&mut self) {
        self.name_call(NameCall::Pop);
    }

    /// Chooses the engine of later selections. Fails while selecting, or if it cannot run.
    pub fn set_engine(&mut self, engine: Engine) -> Result<()> {
        self.check_picker_may_change()?;
        self.selection.set_engine(self.driver.gl(), engine)
    }

    /// The engine that clips: [`Engine::Cpu`] or [`Engine::Gpu`].
    pub fn engine(&self) -> Engine {
        self.selection.engine()
    }

    /// Makes later selections report only what can be seen, through an [`IdPicker`](crate::IdPicker). Fails while
    /// selecting, or with no GL. The positions of such hits are in eye space.
    pub fn set_visible_only(&mut self, visible_only: bool) -> Result<()> {
        self.check_picker_may_change()?;
        self.selection.set_visible_only(self.driver.gl(), visible_only)
    }

    /// Makes polygon mode apply in selection, as it does in Mesa and not in the specification, so
    /// that a wireframe is picked by its edges. It is off in a new context.
    ///
    /// The cut that a user clip plane makes counts as an edge. In
    /// [`PolygonMode::Point`](crate::legacy::PolygonMode::Point), the place where an edge enters the
    /// pick volume counts as a corner.
    pub fn set_polygon_mode_selects(&mut self, applies: bool) {
        self.selection.polygon_mode_applies = applies;
    }

    pub(super) fn has_buffer_for(&self, mode: RenderMode) -> bool {
        match mode {
            RenderMode::Render => true,
            RenderMode::Select => self.selection.capacity.is_some(),
            RenderMode::Feedback => self.feedback.has_buffer(),
        }
    }

    fn finish_selection(&mut self) -> i32 {
        if self.driver.old_gl().is_none() {
            self.note_departures();
        }
        self.begin_selection_once();
        self.selection.finish(&mut self.state).unwrap_or_else(|| {
            self.raise(GlError::InvalidOperation);
            0
        })
    }

    fn check_picker_may_change(&self) -> Result<()> {
        self.check_not_selecting()
            .map_err(|_| Error::Unsupported("changing the picker while selecting"))
    }

    fn check_not_selecting(&self) -> Outcome {
        if self.mode == RenderMode::Select { Err(GlError::InvalidOperation) } else { Ok(()) }
    }

    #[inline(always)]
    fn name_call(&mut self, call: NameCall) {
        self.block_command(|list| list.name(call), move |gl| gl.change_names(call));
    }
}
