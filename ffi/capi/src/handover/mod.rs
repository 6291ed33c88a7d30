//! Sharing a selection with the driver, for a context that is interposed by the preload library.
//!
//! Outside selection, feedback mode included, the driver does and answers everything. During a pass
//! the driver is in its own `GL_SELECT` mode too, with a scratch buffer. So a call that never reaches
//! glpick cannot draw in the picture, and a draw that glpick cannot follow can be left to the driver.

mod draws;
mod records;

use std::collections::BTreeMap;
use std::ptr;
use std::time::{Duration, Instant};

use glpick::Engine;
use glpick::legacy::{GlError, RenderMode};

pub use records::Record;

use crate::boundary::arguments::Outcome;
use crate::boundary::failure;
pub use crate::boundary::types::*;
use crate::table::Class;

/// No more words than this are set aside for the driver.
const MAX_SCRATCH: usize = 1 << 26;
/// With this much more room than the program, the driver overflows only if the program does.
const SPARE_WORDS: usize = 1024;

/// A selection that has ended.
#[non_exhaustive]
pub struct Pass<'a> {
    /// What the program was told, before any overflow.
    pub ours: &'a [Record],
    /// The driver's own answer, if it was asked. Handed draws split its records.
    pub drivers: Option<&'a [Record]>,
    /// What the driver hit that we did not send it as a draw: raster positions, or unseen calls.
    pub strays: &'a [Record],
    /// Whether the program's buffer was too small.
    pub overflowed: bool,
    /// How many draws were handed to the driver, for each reason.
    pub handed: &'a BTreeMap<&'static str, usize>,
    /// From entering the mode to having the answer.
    pub time: Duration,
}

pub(crate) struct Interposed {
    /// Whether the driver gets every call while selecting, for its answer to be compared.
    checks: bool,
    observer: fn(&Pass<'_>),
    /// The size of the program's select buffer.
    capacity: GLsizei,
    scratch: Vec<GLuint>,
    handover: Option<draws::Handover>,
    /// Why whole passes are the driver's, once we have lost track of its state.
    lost_track: Option<&'static str>,
    /// Whether a capability that we cannot follow has ever been on, and so whether to ask.
    pub has_enabled_unfollowed: bool,
    /// Whether the program has ever called `glArrayElement`.
    uses_elements: bool,
    /// An error of the last pass that the program has yet to ask for.
    error: Option<GlError>,
    began: Instant,
    handed: BTreeMap<&'static str, usize>,
    drivers: Vec<Record>,
}

/// Makes an interposed context over the current GL context, as `glpickCreateContext` does. It is null if that
/// is not a compatibility context, which has no selection to speed up.
///
/// The `observer` is shown each pass, which has the driver's answer too if `checks` is set.
///
/// # Safety
/// `loader` must give the address of each of the driver's own functions, or null.
pub unsafe fn create(
    loader: GlpickLoader,
    checks: bool,
    observer: fn(&Pass<'_>),
) -> *mut GlpickContext {
    // Unhandled calls deserve no warning here, since they are handed over to the driver.
    failure::log_to_stderr();
    log::set_max_level(log::LevelFilter::Error);
    // SAFETY: the caller's promise, and a new context is ours alone.
    unsafe {
        let Some(this) = crate::api::glpickCreateContext(loader).as_mut() else {
            return ptr::null_mut();
        };
        // The GPU engine could not draw with the driver in selection mode.
        if !this.mirrors() || this.gl.set_engine(Engine::Cpu).is_err() {
            crate::api::glpickDestroyContext(this);
            return ptr::null_mut();
        }
        this.gl.set_polygon_mode_selects(true);
        this.gl.set_driver_runs_lists(checks);
        this.interposed = Some(Box::new(Interposed {
            checks,
            observer,
            capacity: 0,
            scratch: Vec::new(),
            handover: None,
            lost_track: None,
            has_enabled_unfollowed: false,
            uses_elements: false,
            error: None,
            began: Instant::now(),
            handed: BTreeMap::new(),
            drivers: Vec::new(),
        }));
        this
    }
}

/// Whether this thread has a context that needs a call of this class. If not, the call can go
/// straight to the driver.
#[inline(always)]
pub fn needs(class: Class) -> bool {
    // SAFETY: a current context is alive, and this thread's alone.
    unsafe { crate::boundary::current::get().as_ref() }.is_some_and(|this| {
        !(class == Class::Vertex && this.driver_answers() && this.gl.list_mode().is_none())
    })
}

impl Interposed {
    /// Whether geometry and names go to the driver although we are selecting.
    #[inline]
    pub(crate) fn driver_draws(&self) -> bool {
        self.checks || self.handover.is_some()
    }
}

impl GlpickContext {
    /// Whether glpick is interposed and not selecting, so that the driver answers for everything.
    #[inline]
    pub(crate) fn driver_answers(&self) -> bool {
        self.interposed.is_some() && self.rendering()
    }

    pub(crate) fn interposed_select_buffer(
        &mut self,
        size: GLsizei,
        buffer: *mut GLuint,
    ) -> Outcome {
        if let (true, Some(give)) = (self.rendering(), self.driver.selection.glSelectBuffer) {
            // SAFETY: the program's own call.
            unsafe { give(size, buffer) };
        }
        self.keep_select_buffer(size, buffer)?;
        self.interposed.iter_mut().for_each(|interposed| interposed.capacity = size);
        Ok(())
    }

    /// # Safety
    /// As for [`Self::render_mode`].
    pub(crate) unsafe fn interposed_render_mode(&mut self, mode: GLenum) -> Outcome<GLint> {
        let known = RenderMode::from_gl(mode);
        let mut count = None;
        if !self.rendering() {
            known.ok_or(GlError::InvalidEnum)?;
            if self.gl.is_in_begin() {
                return Err(GlError::InvalidOperation);
            }
            // SAFETY: the caller's promise.
            count = Some(unsafe { self.finish_pass() });
        }
        let has_buffer = self.interposed.as_ref().is_some_and(|interposed| interposed.capacity > 0);
        let drivers = if known == Some(RenderMode::Select) && has_buffer && !self.gl.is_in_begin() {
            self.begin_pass()
        } else {
            self.set_driver_mode(mode)
        };
        Ok(count.unwrap_or(drivers))
    }

    /// The error that is left from a pass, once that has ended.
    pub(crate) fn take_error_of_pass(&mut self) -> Option<GlError> {
        self.interposed.as_mut()?.error.take()
    }

    fn set_driver_mode(&self, mode: GLenum) -> GLint {
        // SAFETY: the driver's buffer is the program's, or the scratch that outlives the pass.
        self.driver.selection.glRenderMode.map_or(0, |change| unsafe { change(mode) })
    }

    /// Returns the driver's count for the mode that it leaves.
    fn begin_pass(&mut self) -> GLint {
        let count = self.set_driver_mode(RenderMode::Render.to_gl());
        let (Some(interposed), Some(give)) =
            (&mut self.interposed, self.driver.selection.glSelectBuffer)
        else {
            return count;
        };
        interposed.began = Instant::now();
        let words = (interposed.capacity as usize).min(MAX_SCRATCH) + SPARE_WORDS;
        if interposed.scratch.len() < words {
            interposed.scratch = vec![0; words];
        }
        // SAFETY: the scratch stays as it is until the driver has been given another buffer.
        unsafe { give(interposed.scratch.len() as GLsizei, interposed.scratch.as_mut_ptr()) };
        // The driver has raised its own for whatever went wrong before.
        self.gl.get_error();
        interposed.error.take().into_iter().for_each(|error| self.gl.set_error(error));
        self.set_driver_mode(RenderMode::Select.to_gl());
        self.gl.render_mode(RenderMode::Select);
        self.adopt_shaders();
        if let Some(reason) = self.interposed.as_ref().and_then(|interposed| interposed.lost_track)
        {
            self.hand_over_for_good(reason);
        }
        count
    }

    unsafe fn finish_pass(&mut self) -> GLint {
        self.end_handover();
        let last = self.take_driver_records(RenderMode::Render);
        // SAFETY: the caller's promise.
        let count = unsafe { self.change_mode(RenderMode::Render) };
        let (Some(interposed), Some(give)) =
            (&mut self.interposed, self.driver.selection.glSelectBuffer)
        else {
            return count;
        };
        // SAFETY: the program gave this buffer, and expects the driver to have it.
        unsafe { give(interposed.capacity, self.results.selection) };
        interposed.error = self.gl.get_error();
        interposed.drivers.extend(last);
        let time = interposed.began.elapsed();
        let hits = self.gl.hits().into_iter().flat_map(|hits| hits.iter());
        (interposed.observer)(&Pass {
            ours: &hits.map(Record::from).collect::<Vec<_>>(),
            drivers: interposed.checks.then_some(&interposed.drivers),
            strays: if interposed.checks { &[] } else { &interposed.drivers },
            overflowed: count < 0,
            handed: &interposed.handed,
            time,
        });
        interposed.handed.clear();
        interposed.drivers.clear();
        count
    }

    /// Takes the driver's records, which empties its name stack, and leaves it in `mode`.
    fn take_driver_records(&mut self, mode: RenderMode) -> Vec<Record> {
        let count = usize::try_from(self.set_driver_mode(mode.to_gl())).unwrap_or(usize::MAX);
        let words = self.interposed.as_ref().map_or(&[][..], |interposed| &interposed.scratch);
        records::parse(words).take(count).collect()
    }
}
