//! The one guard that saves and restores the host's GL state.
//!
//! It never calls `glGetError`, which would swallow an error of the host's. Failures show
//! instead as an incomplete framebuffer, a failed link or a readback that wrote nothing.

use std::cell::RefCell;
use std::ops::Deref;

use glow::HasContext;

use super::Gl;
use super::state::State;

/// Switches that only a compatibility profile has, and so glow does not name.
const POINT_SMOOTH: u32 = 0x0B10;
const LINE_STIPPLE: u32 = 0x0B24;
const POLYGON_STIPPLE: u32 = 0x0B42;
const ALPHA_TEST: u32 = 0x0BC0;

/// A current context in a known state. Every change made through [`Guard::set`] is undone, last
/// first, when the guard drops.
pub(crate) struct Guard<'a> {
    context: &'a Gl,
    undo: RefCell<Vec<State>>,
}

impl<'a> Guard<'a> {
    /// The context must have been found current.
    pub(super) fn new(context: &'a Gl) -> Self {
        Self { context, undo: RefCell::new(Vec::with_capacity(32)) }
    }

    /// Turns off all that could alter a pick. sRGB needs no care: it does not apply to integer
    /// attachments.
    pub(super) fn neutralize(&self) {
        use glow::*;
        let features = self.context.features;
        if features.feedback_objects {
            self.set(State::Capturing(false));
        }
        self.remember(State::ActiveTexture(TEXTURE0));

        let clip_distances: [u32; 8] = std::array::from_fn(|n| CLIP_DISTANCE0 + n as u32);
        let switches: [(bool, &[u32]); 7] = [
            (true, &[CULL_FACE, DITHER, POLYGON_OFFSET_FILL, RASTERIZER_DISCARD, STENCIL_TEST]),
            (true, &[SAMPLE_ALPHA_TO_COVERAGE, SAMPLE_COVERAGE]),
            (!features.es, &[COLOR_LOGIC_OP, LINE_SMOOTH, POLYGON_SMOOTH, PRIMITIVE_RESTART]),
            (features.compatibility, &[ALPHA_TEST, LINE_STIPPLE, POINT_SMOOTH, POLYGON_STIPPLE]),
            (features.clip_distances, &clip_distances),
            (features.depth_clamp, &[DEPTH_CLAMP]),
            (features.sample_mask, &[SAMPLE_MASK]),
        ];
        for (_, switches) in switches.into_iter().filter(|&(exist, _)| exist) {
            switches.iter().for_each(|&switch| self.set(State::Enabled(switch, false)));
        }
        for switch in features.foreign_switches.into_iter().flatten() {
            self.set(State::Enabled(switch, false));
        }
        if !features.es {
            self.set(State::Enabled(PROGRAM_POINT_SIZE, true));
            self.set(State::PolygonMode([FILL; 2]));
            self.set(State::PixelStore(PACK_SWAP_BYTES, 0));
            self.set(State::PixelStore(UNPACK_SWAP_BYTES, 0));
        }
        // Alignment does not matter: our texels take 16 bytes.
        for layout in [
            [PACK_ROW_LENGTH, PACK_SKIP_PIXELS, PACK_SKIP_ROWS],
            [UNPACK_ROW_LENGTH, UNPACK_SKIP_PIXELS, UNPACK_SKIP_ROWS],
        ] {
            layout.into_iter().for_each(|parameter| self.set(State::PixelStore(parameter, 0)));
        }
        self.set(State::Buffer(PIXEL_PACK_BUFFER, PIXEL_PACK_BUFFER_BINDING, None));
        self.set(State::Buffer(PIXEL_UNPACK_BUFFER, PIXEL_UNPACK_BUFFER_BINDING, None));
        for parameter in features.foreign_packing.into_iter().flatten() {
            self.set(State::PixelStore(parameter, 0));
        }
        self.set(State::ColorMask([true; 4]));
        // Integers are never blended, but an advanced equation makes GL refuse the draw.
        self.set(State::Blend(false));
        self.set(State::Enabled(DEPTH_TEST, true));
        // Mesa answers that a mask of 2 is true, and then writes no depths.
        self.remember(State::DepthMask(true));
        // SAFETY: a guard exists only while its context is current.
        unsafe { self.depth_mask(true) };
        self.set(State::DepthRange([0.0, 1.0]));
        self.set(State::LineWidth(1.0));
    }

    pub fn context(&self) -> &'a Gl {
        self.context
    }

    /// Changes a piece of state until the guard drops.
    pub fn set(&self, wanted: State) {
        // SAFETY: a guard exists only while its context is current.
        let found = unsafe { wanted.read(self.context) };
        if found != wanted {
            // SAFETY: as above.
            unsafe { wanted.write(self.context) };
            self.undo.borrow_mut().push(found);
        }
    }

    /// A quicker [`Self::set`] for a switch that is to be off, and nearly always is.
    #[inline]
    pub fn switch_off(&self, switch: u32) {
        // SAFETY: a guard exists only while its context is current.
        if unsafe { self.is_enabled(switch) } {
            self.set(State::Enabled(switch, false));
        }
    }

    /// Has a piece of state put back later, whoever changes it. The value in `piece` is ignored.
    pub fn remember(&self, piece: State) {
        // SAFETY: a guard exists only while its context is current.
        self.undo.borrow_mut().push(unsafe { piece.read(self.context) });
    }

    /// Runs `work`, and at once undoes the changes that it made.
    pub fn scoped<T>(&self, work: impl FnOnce() -> T) -> T {
        let mark = self.undo.borrow().len();
        let result = work();
        self.undo_to(mark);
        result
    }

    fn undo_to(&self, mark: usize) {
        for state in self.undo.borrow_mut().drain(mark..).rev() {
            // SAFETY: a guard exists only while its context is current.
            unsafe { state.write(self.context) };
        }
    }

    /// Whether the host's `glClipControl` turns the picture over. glow cannot set that state, so
    /// shaders make up for it.
    pub fn flips_y(&self) -> bool {
        // SAFETY: a guard exists only while its context is current.
        self.context.features.clip_control
            && unsafe { self.get_parameter_i32(glow::CLIP_ORIGIN) } as u32 == glow::UPPER_LEFT
    }
}

impl Deref for Guard<'_> {
    type Target = glow::Context;

    fn deref(&self) -> &glow::Context {
        self.context.glow()
    }
}

impl Drop for Guard<'_> {
    fn drop(&mut self) {
        self.undo_to(0);
    }
}
