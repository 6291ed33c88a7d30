//! Selection mode: the way from name calls and old draws to the pickers, and back to records.

mod handover;
mod recorder;
mod recording;
mod wireframe;

use glam::{DMat4, DVec2};

use self::handover::Handover;
pub use self::recorder::Keep;
pub(crate) use self::recorder::Space;
use self::recording::Recordings;
use self::wireframe::Wireframe;
use super::enums::Outcome;
use super::polygon_mode::PolygonModes;
use super::state::State;
use super::vertex::Draw;
use super::{GlError, MAX_SELECTION_WORDS, MatrixMode};
use crate::geometry::draw_state::DrawState;
use crate::pass::{Backend, Slots};
use crate::{
    Engine, Error, Geometry, Gl, GlPoint, Hits, IdPicker, Region, Result, Selector, View, Viewport,
};

/// The size of the records is checked against its limit once in this many draws.
const DRAWS_PER_SIZE_CHECK: u32 = 1024;

/// A call that changes the name stack.
#[derive(Clone, Copy, Debug)]
pub(crate) enum NameCall {
    Init,
    Push(u32),
    Load(u32),
    Pop,
}

/// The selection in progress, and the result of the last one.
#[derive(Debug)]
pub(crate) struct Selection {
    /// The size of the select buffer, once there is one.
    pub capacity: Option<usize>,
    /// The size given to `gluPickMatrix`, which sets the resolution of a visible-only pick.
    pub pick_size: Option<DVec2>,
    /// Whether polygons are picked by the edges or corners that polygon mode leaves of them.
    pub polygon_mode_applies: bool,
    /// How much of the pass under way is recorded.
    keep: Keep,
    recordings: Box<Recordings>,
    slots: Slots,
    handover: Handover,
    wireframe: Wireframe,
    /// The pickers are boxed, so that a context can be made on a thread with a small stack.
    selector: Box<Selector>,
    /// Takes the selector's place in visible-only picking.
    id_picker: Option<Box<IdPicker>>,
    /// From the program's clip space to the picker's, once the picker has begun the pass.
    to_picker: Option<DMat4>,
    unchecked_draws: u32,
    result: Result<Hits>,
    words: Vec<u32>,
}

impl Selection {
    pub fn new(gl: Option<&Gl>) -> Result<Self> {
        let recordings = Box::new(Recordings::new());
        Ok(Self {
            keep: recordings.wanted(),
            recordings,
            capacity: None,
            pick_size: None,
            polygon_mode_applies: false,
            slots: Slots::default(),
            handover: Handover::default(),
            wireframe: Wireframe::default(),
            selector: Selector::new(gl, Engine::Auto)?.into(),
            id_picker: None,
            to_picker: None,
            unchecked_draws: 0,
            result: Ok(Hits::default()),
            words: Vec::new(),
        })
    }

    pub fn engine(&self) -> Engine {
        self.selector.engine()
    }

    pub fn set_engine(&mut self, gl: Option<&Gl>, engine: Engine) -> Result<()> {
        *self.selector = Selector::new(gl, engine)?;
        Ok(())
    }

    pub fn set_visible_only(&mut self, gl: Option<&Gl>, visible_only: bool) -> Result<()> {
        let picker = || {
            gl.map(IdPicker::new)
                .map(Box::new)
                .ok_or(Error::Unsupported("visible-only picking with no GL"))
        };
        self.id_picker = visible_only.then(picker).transpose()?;
        Ok(())
    }

    pub fn is_visible_only(&self) -> bool {
        self.id_picker.is_some()
    }

    /// The name stack, from the bottom up.
    pub fn names(&self) -> &[u32] {
        self.slots.names()
    }

    /// The hits of the last selection, or why it failed.
    pub fn hits(&self) -> Result<&Hits, &Error> {
        self.result.as_ref()
    }

    /// The words of the last selection that fitted the select buffer.
    pub fn words(&self) -> &[u32] {
        &self.words
    }

    #[inline(always)]
    pub fn change_names(&mut self, call: NameCall) -> Outcome {
        let slots = &mut self.slots;
        match call {
            NameCall::Init => slots.init_names(),
            NameCall::Push(name) => slots.push_name(name).map_err(|_| GlError::StackOverflow)?,
            NameCall::Load(name) => slots.load_name(name).map_err(|_| GlError::InvalidOperation)?,
            NameCall::Pop => slots.pop_name().map_err(|_| GlError::StackUnderflow)?,
        }
        Ok(())
    }

    /// Whether some polygons, in this state, are picked as edges or corners.
    #[inline(always)]
    pub fn sees_unfilled(&self, state: &State) -> bool {
        self.polygon_mode_applies && state.polygon.modes != PolygonModes::FILL
    }

    /// Whether the picker is one that does as well without a draw's bounds.
    pub fn takes_unmeasured(&self, state: &State) -> bool {
        self.engine() == Engine::Cpu && !self.is_visible_only() && !self.sees_unfilled(state)
    }

    #[inline]
    pub fn has_begun(&self) -> bool {
        self.to_picker.is_some()
    }

    /// Starts the picker's pass. This waits for the first draw, since programs set up their
    /// matrices after they enter selection mode.
    pub fn begin(&mut self, state: &State, viewport: [i32; 4]) {
        let begun = self.begin_picker(state, viewport);
        self.begin_recording(viewport);
        self.to_picker = Some(begun.inspect_err(|failure| self.spoil(failure)).unwrap_or_default());
    }

    /// Counts a draw that was found to miss without the picker.
    #[inline]
    pub fn reject(&mut self) {
        self.slots.reject();
    }

    /// Gives geometry to the picker, which must have begun.
    #[inline]
    pub fn draw(&mut self, geometry: &Geometry<'_>, state: &DrawState) {
        self.unchecked_draws += 1;
        match (&mut self.id_picker, self.to_picker) {
            (Some(picker), Some(to_picker)) => {
                let mut state = *state;
                state.volume.to_clip = to_picker * state.volume.to_clip;
                self.slots.draw(picker.backend(), geometry, &state);
            }
            _ => self.slots.draw(self.selector.backend(), geometry, state),
        }
    }

    /// Gives the picker the edges or corners that polygon mode leaves of a draw of polygons.
    #[inline(never)]
    pub fn draw_unfilled(&mut self, draw: &Draw<'_>, state: &mut State) {
        let (modes, drawn) = (state.polygon.modes, *state.draw_state());
        let mut wireframe = std::mem::take(&mut self.wireframe);
        wireframe.keeps_all = self.is_visible_only() || self.is_recording();
        wireframe.keeps_misses = self.keeps_misses();
        let edge_flag = |vertex: usize| (draw.attributes)(vertex).edge_flag;
        let outcome = wireframe.draw(&draw.geometry, &drawn, modes, edge_flag, |part, drawn| {
            self.record(part, drawn, state);
            self.draw(part.0, drawn);
        });
        outcome.unwrap_or_else(|failure| self.spoil(&failure));
        self.wireframe = wireframe;
    }

    /// The size of the records in words, if a periodic check finds it past the limit. Each record
    /// holds the whole name stack, so a few nested lists could otherwise use up all memory.
    #[inline]
    pub fn excess_words(&mut self) -> Option<usize> {
        if self.unchecked_draws < DRAWS_PER_SIZE_CHECK {
            return None;
        }
        self.unchecked_draws = 0;
        let last = self.slots.current();
        let words = 3 * (last + 1) + self.slots.record(last).names.end;
        (words > MAX_SELECTION_WORDS).then_some(words)
    }

    /// Makes the pass fail, because its records could be wrong.
    pub fn spoil(&mut self, failure: &Error) {
        self.slots.spoil(failure);
    }

    /// Ends a pass that has begun, and writes its words. Returns what `glRenderMode` does, or
    /// `None` if the pass failed.
    pub fn finish(&mut self, state: &mut State) -> Option<i32> {
        self.handover.slot = None;
        (self.to_picker, self.pick_size) = (None, None);
        let slots = std::mem::take(&mut self.slots);
        self.result = slots.check().and_then(|()| self.backend().finish(slots));
        self.finish_recording(state);
        state.pick = None;
        self.words.clear();
        let hits = self.result.as_ref();
        let hits = hits.inspect_err(|failure| log::error!("selection failed: {failure}")).ok()?;
        self.words.resize(hits.words_needed().min(self.capacity.unwrap_or(0)), 0);
        let count = hits.write_select_buffer(&mut self.words);
        Some(count.map_or(-1, |count| count.try_into().unwrap_or(-1)))
    }

    /// The program's projection includes its pick matrix, so the picker is asked about a whole
    /// window of the pick's size. Returns the matrix from the program's clip space to the picker's.
    fn begin_picker(&mut self, state: &State, viewport: [i32; 4]) -> Result<DMat4> {
        let [.., width, height] = viewport.map(f64::from);
        let whole = DVec2::new(width, height).max(DVec2::ONE);
        let size = self.pick_size.unwrap_or(whole).ceil().min(whole);
        let viewport = Viewport::sized(size.x as u32, size.y as u32);
        let projection = Some(state.matrix(MatrixMode::Projection)).filter(DMat4::is_finite);
        let range = state.viewport.depth_range;
        let view = View::new(projection.unwrap_or_default(), DMat4::IDENTITY, viewport)?
            .with_clip_depth(state.transform.clip_depth)
            .with_depth_range(range.start, range.end)?;
        let area = Region::sized(GlPoint(size / 2.0), size.x, size.y).resolve(viewport)?;
        self.slots.order().greater_is_nearer = view.greater_is_nearer();
        let backend = self.backend();
        let frame = backend.begin(&view, &area)?.unwrap_or(area.rect);
        backend.set_view(&view);
        Ok(frame.pick_matrix(&area.rect))
    }

    fn backend(&mut self) -> &mut dyn Backend {
        self.id_picker.as_deref_mut().map_or(self.selector.backend(), IdPicker::backend)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Mode;

    #[test]
    fn a_point_in_the_middle_of_the_volume_is_one_record_at_half_depth() {
        let (mut selection, mut state) = (Selection::new(None).unwrap(), State::default());
        selection.capacity = Some(4);
        selection.change_names(NameCall::Push(7)).unwrap();
        selection.begin(&state, [0, 0, 8, 8]);
        selection.draw(&Geometry::new(Mode::Points, &[[0.0f32; 3]]).unwrap(), state.draw_state());
        assert_eq!(selection.finish(&mut state), Some(1));
        assert_eq!(selection.words(), [1, 1 << 31, 1 << 31, 7]);
    }
}
