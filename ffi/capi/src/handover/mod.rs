//! Sharing a selection with a compatibility driver, on every route.
//!
//! During a pass the driver is in its own `GL_SELECT` mode, with a scratch buffer, and gets state but
//! no geometry. So a call that never reaches glpick cannot draw in the picture, and a draw that
//! glpick cannot follow can be *handed over*: let through, with its records read back afterwards.

mod exchange;
mod obstacles;
mod records;
pub(crate) mod settling;

use std::collections::BTreeMap;

use glpick::legacy::{ListMode, RenderMode};

pub use records::{DEPTH_TOLERANCE, Record};

use self::exchange::Handover;
use crate::boundary::types::*;
use crate::queries::{SELECTION_POINTER, SELECTION_SIZE};

/// The scratch buffer is as large as the program's, within these bounds, in words.
const SCRATCH_SIZES: (usize, usize) = (1 << 16, 1 << 26);
/// With this much more room than the program, the driver overflows only if the program does.
const SPARE_WORDS: usize = 4096;

/// The driver's part in the passes of one context.
#[derive(Default)]
pub(crate) struct Sharing {
    /// Whether the driver gets every call while selecting, for its answer to be compared.
    pub checks: bool,
    scratch: Vec<GLuint>,
    /// The size and address of the driver's select buffer before the pass.
    displaced: (GLsizei, *mut GLuint),
    /// Whether the driver is in selection mode.
    driver_selects: bool,
    handover: Option<Handover>,
    /// Why whole passes are the driver's, once glpick has lost track of its state.
    lost_track: Option<&'static str>,
    /// Whether a capability that glpick cannot follow has ever been on, and so whether to ask.
    has_enabled_unfollowed: bool,
    /// How many handovers this pass has had, for each reason.
    pub handed: BTreeMap<&'static str, usize>,
    /// The driver's records of this pass, if it `checks`.
    pub drivers: Vec<Record>,
}

impl Sharing {
    /// Whether geometry and names go to the driver although glpick is selecting.
    #[inline]
    pub fn driver_draws(&self) -> bool {
        self.checks || self.handover.is_some()
    }

    pub fn driver_selects(&self) -> bool {
        self.driver_selects
    }
}

impl GlpickContext {
    /// Prepares the driver, which must be rendering, for the pass that glpick has just begun.
    pub(crate) fn begin_drivers_pass(&mut self) {
        let (selection, queries) = (&self.driver.selection, &self.driver.queries);
        let (Some(give), Some(get_size), Some(get_address)) =
            (selection.glSelectBuffer, queries.glGetIntegerv, queries.glGetPointerv)
        else {
            return;
        };
        let Sharing { scratch, displaced: (size, address), handed, drivers, .. } =
            &mut self.sharing;
        let words =
            self.results.selection_size.clamp(SCRATCH_SIZES.0, SCRATCH_SIZES.1) + SPARE_WORDS;
        if scratch.len() < words {
            *scratch = vec![0; words];
        }
        // SAFETY: each query writes one value, and the scratch stays until the pass has ended.
        unsafe {
            get_size(SELECTION_SIZE, size);
            get_address(SELECTION_POINTER, std::ptr::from_mut(address).cast());
            give(scratch.len() as GLsizei, scratch.as_mut_ptr());
        }
        handed.clear();
        drivers.clear();
        self.gl.take_raster_depths();
        self.gl.take_met_polygon_offset();
        self.sharing.has_enabled_unfollowed |= self.enabled_unfollowed().is_some();
        self.settle_driver_mode();
        if self.gl.list_mode() == Some(ListMode::CompileAndExecute) && self.can_hand_over() {
            self.begin_handover(obstacles::EXECUTED_LIST, exchange::Until::NameCall);
        }
        self.resume_handover_for_good();
    }

    /// Takes the last of the driver's records, and leaves it rendering with the pass's state.
    pub(crate) fn end_drivers_pass(&mut self) {
        self.end_handover(false);
        let last = self.take_driver_records(RenderMode::Render);
        self.note_unasked_records(last);
        if !self.sharing.checks {
            self.gl.send_current_attributes();
        }
        if let Some(give) = self.driver.selection.glSelectBuffer {
            // SAFETY: the driver had this buffer before the pass.
            unsafe { give(self.sharing.displaced.0, self.sharing.displaced.1) };
        }
    }

    /// Puts the driver in the mode that it needs between handovers. That is selection, unless glpick
    /// picks by drawing; then the driver selects only while a list draws as it is compiled.
    pub(crate) fn settle_driver_mode(&mut self) {
        let selects = self.gl.get_render_mode() == RenderMode::Feedback
            || !self.gl.selects_with_gl()
            || self.gl.list_mode() == Some(ListMode::CompileAndExecute);
        if !self.rendering() && !self.is_handed_over() && selects != self.sharing.driver_selects {
            self.take_driver_records(if selects { RenderMode::Select } else { RenderMode::Render });
        }
    }

    /// Whether the driver's records could be merged into the pass that is under way.
    fn can_hand_over(&self) -> bool {
        self.gl.get_render_mode() == RenderMode::Select && !self.gl.is_visible_only()
    }

    /// Deals with the records that the driver made between handovers. Raster positions reach it as
    /// state and hit there too. Any other hit comes from a call that went around glpick.
    fn note_unasked_records(&mut self, records: Vec<Record>) {
        const UNSEEN: &str = "a call that glpick does not know drew while selecting";
        let raster_depths = self.gl.take_raster_depths();
        if self.sharing.checks {
            self.sharing.drivers.extend(records);
        } else if self.can_hand_over() && !records.iter().all(|it| it.lies_within(raster_depths)) {
            self.report_missed(UNSEEN);
            self.sharing.lost_track.get_or_insert(UNSEEN);
        }
    }

    /// Tells the user of something that neither glpick nor the driver has answered for.
    #[cold]
    fn report_missed(&mut self, what: &'static str) {
        if self.interposed.is_some() {
            log::error!("this pick may be wrong: {what}");
        }
        self.gl.report(what);
    }

    /// Returns the driver's count for the mode that it leaves.
    pub(crate) fn set_driver_mode(&self, mode: GLenum) -> GLint {
        // SAFETY: the driver's buffer is the program's, or the scratch that outlives the pass.
        self.driver.selection.glRenderMode.map_or(0, |change| unsafe { change(mode) })
    }

    /// Takes the driver's records, which empties its name stack, and leaves it in `mode`.
    fn take_driver_records(&mut self, mode: RenderMode) -> Vec<Record> {
        let count = usize::try_from(self.set_driver_mode(mode.to_gl()));
        self.sharing.driver_selects = mode == RenderMode::Select;
        if count.is_err() && self.interposed.is_none() && self.can_hand_over() {
            self.gl.report("the driver's hits beyond those that overflowed the select buffer");
        }
        records::parse(&self.sharing.scratch).take(count.unwrap_or(usize::MAX)).collect()
    }
}
