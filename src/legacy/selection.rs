//! Selection mode: the name calls, and the way from old draws to the pickers.

use glam::{DMat4, DVec2};

use super::context::Outcome;
use super::limits::Limit;
use super::list::NameCall;
use super::{Capability, Context, GlError, MAX_SELECTION_WORDS, MatrixMode, RenderMode};
use crate::geometry::draw_state::DrawState;
use crate::pass::{Backend, Slots};
use crate::{
    Engine, Error, Geometry, Gl, GlPoint, Hits, IdPicker, Region, Result, Selector, View, Viewport,
};

/// After how many draws the size of the records is looked at again.
const DRAWS_PER_AUDIT: u32 = 1024;

#[derive(Debug)]
pub(super) struct Selection {
    /// The size of the select buffer, once there is one.
    pub capacity: Option<usize>,
    /// The size given to `gluPickMatrix`, which sets the resolution of a visible-only pick.
    pub pick_size: Option<DVec2>,
    pub slots: Slots,
    selector: Selector,
    /// There for visible-only picking.
    id_picker: Option<IdPicker>,
    /// From the program's clip space to the picker's, once the picker has begun the pass.
    to_picker: Option<DMat4>,
    unaudited_draws: u32,
    result: Result<Hits>,
    words: Vec<u32>,
}

impl Selection {
    pub fn new(gl: Option<&Gl>) -> Result<Self> {
        Ok(Self {
            capacity: None,
            pick_size: None,
            slots: Slots::default(),
            selector: Selector::new(gl, Engine::Auto)?,
            id_picker: None,
            to_picker: None,
            unaudited_draws: 0,
            result: Ok(Hits::default()),
            words: Vec::new(),
        })
    }

    pub fn is_visible_only(&self) -> bool {
        self.id_picker.is_some()
    }

    fn draw(&mut self, geometry: &Geometry<'_>, state: &DrawState) {
        match (&mut self.id_picker, self.to_picker) {
            (Some(picker), Some(to_picker)) => {
                let mut state = *state;
                state.volume.to_clip = to_picker * state.volume.to_clip;
                self.slots.draw(picker.backend(), geometry, &state);
            }
            _ => self.slots.draw(self.selector.backend(), geometry, state),
        }
    }

    fn parts(&mut self) -> (&mut dyn Backend, &mut Slots) {
        let backend = self.id_picker.as_mut().map_or(self.selector.backend(), IdPicker::backend);
        (backend, &mut self.slots)
    }
}

impl Context {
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
        &self.selection.words
    }

    /// All the hits of the last selection, even after an overflow, or why it failed. A selection
    /// that fails, for want of a current context or past a [limit](super#limits), returns 0 and
    /// sets `GL_INVALID_OPERATION`.
    pub fn hits(&self) -> Result<&Hits, &Error> {
        self.selection.result.as_ref()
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
        self.selection.selector = Selector::new(self.link.gl(), engine)?;
        Ok(())
    }

    /// The engine that clips: [`Engine::Cpu`] or [`Engine::Gpu`].
    pub fn engine(&self) -> Engine {
        self.selection.selector.engine()
    }

    /// Makes later selections report only what can be seen, through an [`IdPicker`]. Fails while
    /// selecting, or with no GL. The positions of such hits are in eye space.
    pub fn set_visible_only(&mut self, visible_only: bool) -> Result<()> {
        self.check_picker_may_change()?;
        let picker = || {
            self.link
                .gl()
                .map(IdPicker::new)
                .ok_or(Error::Unsupported("visible-only picking with no GL"))
        };
        self.selection.id_picker = visible_only.then(picker).transpose()?;
        Ok(())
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

    #[inline(always)]
    pub(super) fn change_names(&mut self, call: NameCall) -> Outcome {
        self.check_outside_begin()?;
        let slots = &mut self.selection.slots;
        match call {
            _ if self.mode != RenderMode::Select => Ok(()),
            NameCall::Init => {
                slots.init_names();
                Ok(())
            }
            NameCall::Push(name) => slots.push_name(name).map_err(|_| GlError::StackOverflow),
            NameCall::Load(name) => slots.load_name(name).map_err(|_| GlError::InvalidOperation),
            NameCall::Pop => slots.pop_name().map_err(|_| GlError::StackUnderflow),
        }?;
        if self.handover.is_open() {
            self.pass_handed_slot();
        }
        Ok(())
    }

    /// Gives geometry to the picker, under the present matrices and state.
    pub(super) fn select(&mut self, geometry: &Geometry<'_>) {
        if self.is_far_aside(&geometry.extent.bounds) {
            return self.selection.slots.reject();
        }
        self.pass_to_picker(geometry, None);
    }

    pub(super) fn select_under(&mut self, geometry: &Geometry<'_>, state: &DrawState) {
        self.pass_to_picker(geometry, Some(state));
    }

    /// With no state given, the present one is lent where it lies, since it is large to copy.
    #[inline]
    fn pass_to_picker(&mut self, geometry: &Geometry<'_>, given: Option<&DrawState>) {
        if self.handover.is_open() {
            return;
        }
        self.begin_picker_once();
        let Self { draw_state, state, matrices, selection, .. } = self;
        selection.draw(geometry, given.unwrap_or_else(|| draw_state.get(state, matrices)));
        selection.unaudited_draws += 1;
        if selection.unaudited_draws == DRAWS_PER_AUDIT {
            self.audit_records();
        }
    }

    /// A few lists can make records until memory runs out, since each holds the whole name stack.
    #[cold]
    fn audit_records(&mut self) {
        let Selection { slots, unaudited_draws, .. } = &mut self.selection;
        *unaudited_draws = 0;
        let last = slots.current();
        let words = 3 * (last + 1) + slots.record(last).names.end;
        if words > MAX_SELECTION_WORDS {
            self.run(|gl| Err(gl.refuse(Limit::SelectionWords, words as u64)));
        }
    }

    /// The picker begins at the first draw, since programs set up their matrices after the mode.
    fn begin_picker_once(&mut self) {
        if self.selection.to_picker.is_some() {
            return;
        }
        if self.state.enables.has(Capability::DEPTH_CLAMP) {
            self.report("GL_DEPTH_CLAMP while selecting");
        }
        let begun = self.begin_picker().inspect_err(|failure| self.selection.slots.spoil(failure));
        self.selection.to_picker = Some(begun.unwrap_or_default());
    }

    /// The program's projection holds its pick matrix, so to the picker the pick is a whole window.
    fn begin_picker(&mut self) -> Result<DMat4> {
        let [.., width, height] = self.get_viewport().map(f64::from);
        let whole = DVec2::new(width, height).max(DVec2::ONE);
        let size = self.selection.pick_size.unwrap_or(whole).ceil().min(whole);
        let viewport = Viewport::sized(size.x as u32, size.y as u32);
        let projection = Some(self.get_matrix(MatrixMode::Projection)).filter(DMat4::is_finite);
        let range = self.state.viewport.depth_range;
        let view = View::new(projection.unwrap_or_default(), DMat4::IDENTITY, viewport)?
            .with_clip_depth(self.state.transform.clip_depth)
            .with_depth_range(range.start, range.end)?;
        let area = Region::sized(GlPoint(size / 2.0), size.x, size.y).resolve(viewport)?;
        let (backend, slots) = self.selection.parts();
        slots.order().greater_is_nearer = view.greater_is_nearer();
        let frame = backend.begin(&view, &area)?.unwrap_or(area.rect);
        backend.set_view(&view);
        Ok(frame.pick_matrix(&area.rect))
    }

    /// Ends the pass and writes its words. Returns what `glRenderMode` does.
    pub(super) fn finish_selection(&mut self) -> i32 {
        self.handover.close();
        self.begin_picker_once();
        let (backend, slots) = self.selection.parts();
        let result = slots.check();
        let slots = std::mem::take(slots);
        let result = result.and_then(|()| backend.finish(slots));
        let Selection { capacity, words, to_picker, pick_size, .. } = &mut self.selection;
        (*to_picker, *pick_size) = (None, None);
        words.clear();
        let count = match &result {
            Ok(hits) => {
                words.resize(hits.words_needed().min(capacity.unwrap_or(0)), 0);
                hits.write_select_buffer(words).map_or(-1, |count| count.try_into().unwrap_or(-1))
            }
            Err(failure) => {
                log::error!("selection failed: {failure}");
                self.set_error(GlError::InvalidOperation);
                0
            }
        };
        self.selection.result = result;
        count
    }
}
