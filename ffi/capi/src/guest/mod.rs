//! A layer that is preloaded under a program which knows nothing of it.
//!
//! Outside selection the driver does and answers everything, and feedback is outside selection.
//! During a pass the driver is in its own `GL_SELECT` mode too, with a scratch buffer. So a call
//! that never reaches us cannot paint, and a draw that we cannot follow has somewhere to go.

mod handover;
mod records;

use std::collections::BTreeMap;
use std::ptr;
use std::time::{Duration, Instant};

use picking::Engine;
use picking::legacy::{GlError, RenderMode};

pub(crate) use handover::{Call, number};
pub use records::Record;

use crate::arguments::Outcome;
use crate::failure;
pub use crate::layer::Layer;
use crate::types::*;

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

pub(crate) struct Guest {
    /// Whether the driver hears every call while selecting, for its answer to be compared.
    checks: bool,
    observer: fn(&Pass<'_>),
    /// The size of the program's select buffer.
    capacity: GLsizei,
    scratch: Vec<GLuint>,
    handing: Option<handover::Handing>,
    /// Why whole passes are the driver's, once we have lost track of its state.
    gave_way: Option<&'static str>,
    /// Whether a capability that we cannot follow has ever been on, and so whether to ask.
    pub wary: bool,
    /// Whether the program has ever called `glArrayElement`.
    uses_elements: bool,
    /// An error of the last pass that the program has yet to ask for.
    error: Option<GlError>,
    began: Instant,
    handed: BTreeMap<&'static str, usize>,
    drivers: Vec<Record>,
}

/// Makes a layer over the current GL context, as `glpickCreateContext` does. It is null if that
/// is not a compatibility context, which has no selection to speed up.
///
/// The `observer` is shown each pass, which has the driver's answer too if the layer `checks`.
///
/// # Safety
/// `loader` must give the address of each of the driver's own functions, or null.
pub unsafe fn create(loader: GlpickLoader, checks: bool, observer: fn(&Pass<'_>)) -> *mut Layer {
    // What would be a warning elsewhere is the driver's to do here.
    failure::log_to_stderr();
    log::set_max_level(log::LevelFilter::Error);
    // SAFETY: the caller's promise, and a new layer is ours alone.
    unsafe {
        let Some(layer) = crate::api::glpickCreateContext(loader).as_mut() else {
            return ptr::null_mut();
        };
        // The GPU engine could not draw with the driver in selection mode.
        if !layer.mirrors() || layer.gl.set_engine(Engine::Cpu).is_err() {
            crate::api::glpickDestroyContext(layer);
            return ptr::null_mut();
        }
        layer.gl.set_polygon_mode_selects(true);
        layer.gl.set_driver_runs_lists(checks);
        layer.guest = Some(Box::new(Guest {
            checks,
            observer,
            capacity: 0,
            scratch: Vec::new(),
            handing: None,
            gave_way: None,
            wary: false,
            uses_elements: false,
            error: None,
            began: Instant::now(),
            handed: BTreeMap::new(),
            drivers: Vec::new(),
        }));
        layer
    }
}

/// Whether the call `name` is a form of `glVertex` or of `glNormal`.
pub const fn is_vertex(name: &str) -> bool {
    matches!(
        name.as_bytes(),
        [b'g', b'l', b'V', b'e', b'r', b't', b'e', b'x', b'2'..=b'4', ..]
            | [b'g', b'l', b'N', b'o', b'r', b'm', b'a', b'l', b'3', ..]
    )
}

/// Whether this thread has a layer that must hear a call. Vertices and normals are most of a frame's
/// calls, and matter only to a pick or to a list: a mirror asks the driver for the current normal.
#[inline(always)]
pub fn listens(is_vertex: bool) -> bool {
    // SAFETY: a current layer is alive, and this thread's alone.
    unsafe { crate::current::get().as_ref() }.is_some_and(|layer| {
        !(is_vertex && layer.is_idle_guest() && layer.gl.list_mode().is_none())
    })
}

impl Guest {
    /// Whether geometry and names go to the driver although we are selecting.
    #[inline]
    pub(crate) fn driver_draws(&self) -> bool {
        self.checks || self.handing.is_some()
    }
}

impl Layer {
    /// Whether this is a guest that is not selecting, so that the driver answers for everything.
    #[inline]
    pub(crate) fn is_idle_guest(&self) -> bool {
        self.guest.is_some() && self.rendering()
    }

    pub(crate) fn guest_select_buffer(&mut self, size: GLsizei, buffer: *mut GLuint) -> Outcome {
        if let (true, Some(give)) = (self.rendering(), self.driver.selection.glSelectBuffer) {
            // SAFETY: the program's own call.
            unsafe { give(size, buffer) };
        }
        self.keep_select_buffer(size, buffer)?;
        self.guest.iter_mut().for_each(|guest| guest.capacity = size);
        Ok(())
    }

    /// # Safety
    /// As for [`Self::render_mode`].
    pub(crate) unsafe fn guest_render_mode(&mut self, mode: GLenum) -> Outcome<GLint> {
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
        let has_buffer = self.guest.as_ref().is_some_and(|guest| guest.capacity > 0);
        let drivers = if known == Some(RenderMode::Select) && has_buffer && !self.gl.is_in_begin() {
            self.begin_pass()
        } else {
            self.drivers_mode(mode)
        };
        Ok(count.unwrap_or(drivers))
    }

    /// The error that is left from a pass, for a guest that is no longer selecting.
    pub(crate) fn take_guests_error(&mut self) -> Option<GlError> {
        self.guest.as_mut()?.error.take()
    }

    fn drivers_mode(&self, mode: GLenum) -> GLint {
        // SAFETY: the driver's buffer is the program's, or the scratch that outlives the pass.
        self.driver.selection.glRenderMode.map_or(0, |change| unsafe { change(mode) })
    }

    /// Returns the driver's count for the mode that it leaves.
    fn begin_pass(&mut self) -> GLint {
        let count = self.drivers_mode(RenderMode::Render.to_gl());
        let (Some(guest), Some(give)) = (&mut self.guest, self.driver.selection.glSelectBuffer)
        else {
            return count;
        };
        guest.began = Instant::now();
        let words = (guest.capacity as usize).min(MAX_SCRATCH) + SPARE_WORDS;
        if guest.scratch.len() < words {
            guest.scratch = vec![0; words];
        }
        // SAFETY: the scratch stays as it is until the driver has been given another buffer.
        unsafe { give(guest.scratch.len() as GLsizei, guest.scratch.as_mut_ptr()) };
        // The driver has raised its own for whatever went wrong before.
        self.gl.get_error();
        guest.error.take().into_iter().for_each(|error| self.gl.set_error(error));
        self.drivers_mode(RenderMode::Select.to_gl());
        self.gl.render_mode(RenderMode::Select);
        self.adopt_shaders();
        if let Some(reason) = self.guest.as_ref().and_then(|guest| guest.gave_way) {
            self.give_way(reason);
        }
        count
    }

    unsafe fn finish_pass(&mut self) -> GLint {
        self.end_handover();
        let last = self.harvest(RenderMode::Render);
        // SAFETY: the caller's promise.
        let count = unsafe { self.change_mode(RenderMode::Render) };
        let (Some(guest), Some(give)) = (&mut self.guest, self.driver.selection.glSelectBuffer)
        else {
            return count;
        };
        // SAFETY: the program gave this buffer, and expects the driver to have it.
        unsafe { give(guest.capacity, self.results.selection) };
        guest.error = self.gl.get_error();
        guest.drivers.extend(last);
        let time = guest.began.elapsed();
        let hits = self.gl.hits().into_iter().flat_map(|hits| hits.iter());
        (guest.observer)(&Pass {
            ours: &hits.map(Record::from).collect::<Vec<_>>(),
            drivers: guest.checks.then_some(&guest.drivers),
            strays: if guest.checks { &[] } else { &guest.drivers },
            overflowed: count < 0,
            handed: &guest.handed,
            time,
        });
        guest.handed.clear();
        guest.drivers.clear();
        count
    }

    /// Takes the driver's records, which empties its name stack, and leaves it in `mode`.
    fn harvest(&mut self, mode: RenderMode) -> Vec<Record> {
        let count = usize::try_from(self.drivers_mode(mode.to_gl())).unwrap_or(usize::MAX);
        let words = self.guest.as_ref().map_or(&[][..], |guest| &guest.scratch);
        records::parse(words).take(count).collect()
    }
}
