//! The methods that only glpick's C API and preload library use. The legacy layer calls none.
//!
//! Those libraries are other crates, so the methods are public. They are hidden from the
//! documentation and lie outside the promise of compatibility: any release may change them. The
//! same goes for [`Scalar::normalize`](crate::legacy::Scalar::normalize),
//! [`MapTarget::ALL`](crate::legacy::MapTarget::ALL) and
//! [`MapTarget::values_needed`](crate::legacy::MapTarget::values_needed).

mod draws;
mod extras;
mod pixels;
mod units;

use std::ffi::{CStr, c_void};
use std::sync::Arc;

use crate::depth::DepthSpan;
use crate::legacy::driver::{Driver, OldGl};
use crate::legacy::{AttribMask, Context, Effect, GlError, ListMode, RenderMode};
use crate::{Engine, Gl, Result};

#[doc(hidden)]
impl Context {
    /// A context that keeps a copy of a compatibility context's state. The
    /// caller gives the driver each call too, except for drawing outside [`RenderMode::Render`].
    pub fn mirror(gl: Option<&Gl>) -> Result<Self> {
        Self::over(Driver::Mirrored { gl: gl.cloned(), calls: None })
    }

    /// Lets a mirror read the driver's OpenGL 1.x state, and send it the current attributes. Lets
    /// any other context restore a core driver's logic operation.
    ///
    /// # Safety
    /// `loader` must give each function's address or null. Its context must be current now, and
    /// whenever this one is used.
    pub unsafe fn load_old_gl(&mut self, loader: impl Fn(&CStr) -> *const c_void) {
        if let Driver::Mirrored { calls, .. } = &mut self.driver {
            // SAFETY: the caller's promise.
            *calls = unsafe { OldGl::load(loader) }.map(Box::new);
        } else if let Driver::Driven(gl) = &mut self.driver {
            // SAFETY: the caller's promise.
            unsafe { gl.load_logic_op(loader) };
        }
    }

    /// Raises an error, unless an earlier one is still unread.
    #[cold]
    pub fn set_error(&mut self, error: GlError) {
        self.raise(error);
    }

    /// Sends each error to the driver's debug output too, if that is on. PyOpenGL 4 calls
    /// `glGetError` only when its debug callback has heard of an error.
    pub fn announce_errors(&mut self) {
        self.announces_errors = true;
    }

    /// Adds to the [unhandled](Self::unhandled) calls.
    #[cold]
    pub fn report(&mut self, what: &'static str) {
        self.reports.add(what);
    }

    /// Marks the open list, if there is one, as one that a mirrored driver must run in a pick.
    pub fn leave_list_to_driver(&mut self, why: &'static str) {
        self.reports.note(why);
    }

    /// Why a mirrored driver must run this list in a pick, if it must. `driver_has` tells whether a
    /// name that has no list here has one in the driver.
    #[inline]
    pub fn obstacle_in_list(
        &mut self,
        name: u32,
        driver_has: impl Fn(u32) -> bool,
    ) -> Option<&'static str> {
        self.lists.table.obstacle(name, self.state.list_base, driver_has)
    }

    /// `GL_LIST_BASE`.
    pub fn get_list_base(&self) -> u32 {
        self.state.list_base
    }

    /// Whether [`Self::render_mode`] would accept this mode now.
    pub fn may_enter(&self, mode: RenderMode) -> bool {
        !self.primitive.is_open() && self.has_buffer_for(mode)
    }

    /// Whether a selection draws with the GL context, which it cannot while that is selecting too.
    pub fn selects_with_gl(&self) -> bool {
        self.is_visible_only() || self.engine() == Engine::Gpu
    }

    /// Whether selections report only what can be seen.
    pub fn is_visible_only(&self) -> bool {
        self.selection.is_visible_only()
    }

    /// Whether a `glBegin` has run and its `glEnd` has not.
    #[inline(always)]
    pub fn is_in_begin(&self) -> bool {
        self.primitive.is_open()
    }

    /// The mode of the list that is being compiled, if one is.
    #[inline(always)]
    pub fn list_mode(&self) -> Option<ListMode> {
        self.lists.open.map(|(_, mode)| mode)
    }

    /// The name stack, from the bottom up.
    pub fn names(&self) -> &[u32] {
        self.selection.names()
    }

    /// Tells a [mirror](Self::mirror) that the driver runs its own lists even while selecting, so
    /// that their [`driver_call`](Self::driver_call)s are not made twice.
    pub fn set_driver_runs_lists(&mut self, runs: bool) {
        self.mirroring.runs_lists = runs;
    }

    /// Makes a mirror draw the shapes that follow with the driver too, or no longer.
    pub fn set_driver_draws_shapes(&mut self, draws: bool) {
        self.mirroring.draws_shapes = draws;
    }

    /// Gives a mirrored driver the current attributes that it has missed in this pass.
    #[inline]
    pub fn send_current_attributes(&mut self) {
        if self.lists.open.is_none() {
            self.driver.send_current(&mut self.state);
        }
    }

    /// Takes in a mirrored driver's state, after it has run code that glpick did not see.
    pub fn read_driver_state(&mut self) {
        self.read_driver();
    }

    /// The least and greatest depth of the raster positions that were set since the last call.
    pub fn take_raster_depths(&mut self) -> [f64; 2] {
        let depths = std::mem::replace(&mut self.mirroring.raster_depths, DepthSpan::EMPTY);
        [depths.min, depths.max]
    }

    /// Whether polygon offset was on for a draw near the pick, since the last call.
    pub fn take_met_polygon_offset(&mut self) -> bool {
        std::mem::take(&mut self.mirroring.met_polygon_offset)
    }

    /// The least depth in the record that is being made, if anything in it has hit so far.
    pub fn open_record_depth(&mut self) -> Option<f64> {
        self.selection.open_record_depth()
    }

    /// Leaves drawing to the driver's own selection until [`Self::take_back`]. Names and state are
    /// still followed.
    pub fn hand_over(&mut self) {
        self.selection.hand_over();
    }

    /// Ends a handover. `continued` is the driver's least and greatest depth for the record that was
    /// being made when it began, and `records` are those that the driver began after that.
    pub fn take_back<'a>(
        &mut self,
        continued: Option<[f64; 2]>,
        records: impl IntoIterator<Item = (&'a [u32], [f64; 2])>,
    ) {
        self.selection.take_back(continued, records);
    }

    /// Replaces the name stack with the driver's, which unseen code may have changed.
    pub fn set_names(&mut self, names: &[u32]) {
        self.selection.set_names(names);
    }

    /// Keeps a value for [`Self::stored`] to give back, and for the picture. It compiles into lists,
    /// and `group` saves it. Only a current value may be set between begin and end.
    pub fn store(&mut self, key: [u32; 2], group: AttribMask, value: &[f64]) {
        let value: Arc<[f64]> = value.into();
        let set = move |gl: &mut Self| gl.state.stored.set(key, group, value.clone());
        if group == AttribMask::CURRENT {
            return self.set_current_value(key, set);
        }
        self.command(move |gl| {
            set(gl);
            Ok(())
        });
    }

    /// A value that was stored, and not undone by `glPopAttrib`.
    pub fn stored(&self, key: [u32; 2]) -> Option<&[f64]> {
        self.state.stored.get(key)
    }

    /// As [`Self::driver_call`], for a call that sets the generic attribute `index`. It is allowed
    /// between begin and end.
    pub fn generic_attribute_call(&mut self, index: u32, call: impl Fn() + Send + Sync + 'static) {
        let key = [glow::CURRENT_VERTEX_ATTRIB, index];
        self.set_current_value(key, move |gl| gl.run_driver_call(Effect::State, &call));
    }
}

impl Context {
    /// Runs or compiles a call that sets a current value which glpick's geometry does not use.
    pub(super) fn set_current_value(
        &mut self,
        key: [u32; 2],
        set: impl Fn(&mut Self) + Send + Sync + 'static,
    ) {
        let command = move |gl: &mut Self| {
            set(gl);
            Ok(())
        };
        if self.compiler.is_none() {
            return self.run(command);
        }
        self.execute_too(&command);
        if let Some(list) = &mut self.compiler {
            list.defer(key, Box::new(command));
        }
    }
}
