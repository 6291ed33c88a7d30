//! The passes of an interposed context: who answers them, and who is told of them.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use glpick::legacy::{GlError, RenderMode};

use crate::boundary::arguments::Outcome;
use crate::boundary::types::*;
use crate::handover::Record;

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

impl GlpickContext {
    /// Whether the context is interposed over a compatibility driver. Outside selection, feedback
    /// mode included, that driver does and answers everything.
    #[inline]
    pub(crate) fn is_transparent(&self) -> bool {
        self.interposed.is_some() && self.mirrors()
    }

    /// Whether the context is transparent and not selecting.
    #[inline]
    pub(crate) fn driver_answers(&self) -> bool {
        self.is_transparent() && self.rendering()
    }

    /// # Safety
    /// As for [`Self::render_mode`].
    pub(crate) unsafe fn transparent_render_mode(&mut self, mode: GLenum) -> Outcome<GLint> {
        let known = RenderMode::from_gl(mode);
        let mut count = None;
        if !self.rendering() {
            known.ok_or(GlError::InvalidEnum)?;
            // SAFETY: the caller's promise.
            count = Some(unsafe { self.change_mode(RenderMode::Render)? });
            if let Some(interposed) = &mut self.interposed {
                interposed.error = self.gl.get_error();
            }
        }
        let selects = known == Some(RenderMode::Select) && self.results.selection_size > 0;
        if !selects || self.gl.is_in_begin() {
            let drivers = self.set_driver_mode(mode);
            return Ok(count.unwrap_or(drivers));
        }
        let drivers = self.set_driver_mode(RenderMode::Render.to_gl());
        // The driver has raised its own errors for whatever went wrong before.
        self.gl.get_error();
        self.take_error_of_pass().inspect(|&error| self.gl.set_error(error));
        // SAFETY: the caller's promise.
        unsafe { self.change_mode(RenderMode::Select)? };
        Ok(count.unwrap_or(drivers))
    }

    /// The error that is left from a pass, once that has ended.
    pub(crate) fn take_error_of_pass(&mut self) -> Option<GlError> {
        self.interposed.as_mut()?.error.take()
    }

    /// Notes when a pass begins.
    pub(crate) fn start_clock(&mut self) {
        if let Some(interposed) = &mut self.interposed {
            interposed.began = Instant::now();
        }
    }

    /// Shows the observer the selection that has just ended with `count`.
    pub(crate) fn show_pass(&mut self, count: GLint) {
        let Some(interposed) = &self.interposed else { return };
        let Some(observer) = interposed.options.observer else { return };
        let (time, met_polygon_offset) =
            (interposed.began.elapsed(), self.gl.take_met_polygon_offset());
        let hits = self.gl.hits().into_iter().flat_map(|hits| hits.iter());
        observer(&Pass {
            ours: &hits.map(Record::from).collect::<Vec<_>>(),
            drivers: self.sharing.checks.then_some(&self.sharing.drivers),
            met_polygon_offset,
            overflowed: count < 0,
            handed: &self.sharing.handed,
            time,
        });
    }
}
