//! A context that the preload library puts under a program which knows nothing of glpick.
//!
//! Outside selection, feedback mode included, the driver does and answers everything.

use std::collections::BTreeMap;
use std::ptr;
use std::time::{Duration, Instant};

use glpick::legacy::{GlError, RenderMode};
use glpick::{Engine, Error};

use super::Record;
use crate::boundary::arguments::Outcome;
use crate::boundary::traps::MaskedTraps;
use crate::boundary::types::*;
use crate::boundary::{current, failure};
use crate::driver::{self, Profile};
use crate::table::Class;

/// A selection that has ended.
#[non_exhaustive]
pub struct Pass<'a> {
    /// What the program was told, before any overflow.
    pub ours: &'a [Record],
    /// The driver's own answer, if it was asked. Handovers split its records.
    pub drivers: Option<&'a [Record]>,
    /// Whether polygon offset was on for a draw near the pick. Mesa adds it to the depths.
    pub met_polygon_offset: bool,
    /// Whether the program's buffer was too small.
    pub overflowed: bool,
    /// How many times drawing was handed to the driver, for each reason.
    pub handed: &'a BTreeMap<&'static str, usize>,
    /// From entering the mode to having the answer.
    pub time: Duration,
}

pub(crate) struct Interposed {
    observer: fn(&Pass<'_>),
    /// An error of the last pass that the program has yet to ask for.
    error: Option<GlError>,
    began: Instant,
}

/// Makes an interposed context over the current GL context, as `glpickCreateContext` does. It is
/// null, and nothing is printed, if that is not a compatibility context.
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
    // Unhandled calls deserve no warning here, since the driver draws the picture.
    failure::log_to_stderr();
    log::set_max_level(log::LevelFilter::Error);
    let make = || -> glpick::Result<Option<Box<GlpickContext>>> {
        // SAFETY: the caller's promise.
        let mut context = match unsafe { driver::open(loader) } {
            // SAFETY: as above.
            Ok(opened) if opened.profile == Profile::Compatibility => unsafe {
                GlpickContext::new(opened)?
            },
            Ok(_) | Err(Error::ContextTooOld { .. } | Error::NoContext) => return Ok(None),
            Err(error) => return Err(error),
        };
        // The GPU engine would make GL objects, whose names the program may want for its own.
        context.gl.set_engine(Engine::Cpu)?;
        context.gl.set_polygon_mode_selects(true);
        context.gl.set_driver_runs_lists(checks);
        context.sharing.checks = checks;
        context.interposed = Some(Interposed { observer, error: None, began: Instant::now() });
        Ok(Some(context))
    };
    current::barrier("glpickCreateContext", || {
        let _traps = MaskedTraps::new();
        let made = make().inspect_err(|error| failure::fail("glpickCreateContext", error));
        made.ok().flatten().map_or(ptr::null_mut(), crate::api::register)
    })
}

/// Whether this thread has a context that needs a call of this class. If not, the call can go
/// straight to the driver, whose current attributes a pass starts by reading.
#[inline(always)]
pub fn needs(class: Class) -> bool {
    // SAFETY: a current context is alive, and this thread's alone.
    unsafe { current::get().as_ref() }.is_some_and(|this| {
        !(class == Class::Vertex && this.rendering() && this.gl.list_mode().is_none())
    })
}

impl GlpickContext {
    /// Whether glpick is interposed and not selecting, so that the driver answers for everything.
    #[inline]
    pub(crate) fn driver_answers(&self) -> bool {
        self.interposed.is_some() && self.rendering()
    }

    /// # Safety
    /// As for [`Self::render_mode`].
    pub(crate) unsafe fn interposed_render_mode(&mut self, mode: GLenum) -> Outcome<GLint> {
        let known = RenderMode::from_gl(mode);
        let mut count = None;
        if !self.rendering() {
            known.ok_or(GlError::InvalidEnum)?;
            // SAFETY: the caller's promise.
            count = Some(unsafe { self.finish_interposed_pass()? });
        }
        let selects = known == Some(RenderMode::Select) && self.results.selection_size > 0;
        if !selects || self.gl.is_in_begin() {
            let drivers = self.set_driver_mode(mode);
            return Ok(count.unwrap_or(drivers));
        }
        let drivers = self.set_driver_mode(RenderMode::Render.to_gl());
        // The driver has raised its own errors for whatever went wrong before.
        self.gl.get_error();
        if let Some(interposed) = &mut self.interposed {
            interposed.began = Instant::now();
            interposed.error.take().inspect(|&error| self.gl.set_error(error));
        }
        // SAFETY: the caller's promise.
        unsafe { self.change_mode(RenderMode::Select)? };
        Ok(count.unwrap_or(drivers))
    }

    /// The error that is left from a pass, once that has ended.
    pub(crate) fn take_error_of_pass(&mut self) -> Option<GlError> {
        self.interposed.as_mut()?.error.take()
    }

    unsafe fn finish_interposed_pass(&mut self) -> Outcome<GLint> {
        // SAFETY: the caller's promise.
        let count = unsafe { self.change_mode(RenderMode::Render)? };
        let Some(interposed) = &mut self.interposed else { return Ok(count) };
        interposed.error = self.gl.get_error();
        let (time, met_polygon_offset) =
            (interposed.began.elapsed(), self.gl.take_met_polygon_offset());
        let hits = self.gl.hits().into_iter().flat_map(|hits| hits.iter());
        (interposed.observer)(&Pass {
            ours: &hits.map(Record::from).collect::<Vec<_>>(),
            drivers: self.sharing.checks.then_some(&self.sharing.drivers),
            met_polygon_offset,
            overflowed: count < 0,
            handed: &self.sharing.handed,
            time,
        });
        Ok(count)
    }
}
