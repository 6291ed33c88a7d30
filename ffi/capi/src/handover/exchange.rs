//! Beginning and ending a handover, so that the driver's records fall in place among glpick's.
//!
//! A single draw has no name calls, so its hit joins the record that is being made. A display list
//! may make any, and the driver does not tell which of its records lie between which. So:
//!
//! - If the open record has a hit already, the driver is given one at the same depth. Its first
//!   record is then sure to be the open one.
//! - The handover lasts until the program's next name call, which is sure to end the driver's last
//!   record. One more hit then shows the name stack that the driver is left with.

use glpick::glow;
use glpick::legacy::{AttribMask, GlError, RenderMode};

use super::Record;
use crate::boundary::types::*;

/// The depth of the hit that shows the driver's name stack. It is one that scenes rarely have.
const PROBE_DEPTH: f64 = 0.314_159;
/// A driver rounds a depth to a 32-bit float, and Mesa writes one that rounds to 1 as 0.
const ROUNDING: f64 = 1.0 / (1 << 22) as f64;

/// Drawing that the driver is doing in glpick's place.
pub(super) struct Handover {
    pub until: Until,
    /// The names of the open record and the depth of the hit that the driver was given for it.
    opening: Option<(Vec<u32>, f64)>,
    /// glpick's unread error from before. The driver raises those of the drawing itself.
    error: Option<GlError>,
    /// Whether the driver runs code that may change state without glpick's seeing it.
    pub is_opaque: bool,
}

/// When a handover is over.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Until {
    /// When the call that began it returns, or at the `glEnd` of a primitive that it left open.
    Drawn,
    NameCall,
    RenderMode,
}

impl GlpickContext {
    pub(crate) fn is_handed_over(&self) -> bool {
        self.sharing.handover.is_some()
    }

    /// No primitive may be open, and a list only if the pass has just begun.
    #[cold]
    pub(super) fn begin_handover(&mut self, reason: &'static str, until: Until) {
        // The GPU engine draws to find this, so it comes before the driver changes mode.
        let depth = (until != Until::Drawn).then(|| self.gl.open_record_depth()).flatten();
        let earlier = self.take_driver_records(RenderMode::Select);
        self.note_unasked_records(earlier);
        self.settle_driver();
        self.send_names();
        let opening = depth.filter(|&depth| self.hit_in_driver(depth.min(1.0 - ROUNDING)));
        self.gl.hand_over();
        self.sharing.handover = Some(Handover {
            until,
            opening: opening.map(|depth| (self.gl.names().to_vec(), depth)),
            error: self.gl.get_error(),
            is_opaque: until != Until::Drawn,
        });
        *self.sharing.handed.entry(reason).or_default() += 1;
    }

    /// Merges in the driver's records. `goes_on` tells that the pass does, and so needs the names.
    pub(super) fn end_handover(&mut self, goes_on: bool) {
        let Some(handover) = self.sharing.handover.take() else { return };
        let has_names = handover.until != Until::Drawn;
        let is_probed = goes_on && has_names && self.hit_in_driver(PROBE_DEPTH);
        let mut records = self.take_driver_records(RenderMode::Select);
        let probe = records.pop_if(|last| is_probed && last.lies_within([PROBE_DEPTH; 2]));
        let (continued, rest) = match (&handover.opening, &records[..]) {
            (Some((names, depth)), [first, rest @ ..]) if first.names == *names => {
                // The hit that the driver was given must not bring its rounding back.
                let exact =
                    |read: f64| if (read - depth).abs() < 2.0 * ROUNDING { *depth } else { read };
                (Some(first.range().map(exact)), rest)
            }
            (_, all) if has_names => (None, all),
            (_, all) => (all.iter().map(Record::range).reduce(union), &[][..]),
        };
        self.gl.take_back(continued, rest.iter().map(|record| (&record.names[..], record.range())));
        probe.inspect(|probe| self.gl.set_names(&probe.names));
        self.gl.take_raster_depths();
        self.gl.get_error();
        handover.error.inspect(|&error| self.gl.set_error(error));
        if handover.is_opaque {
            self.gl.read_driver_state();
            self.sharing.has_enabled_unfollowed |= self.enabled_unfollowed().is_some();
            self.adopt_shaders();
        }
        if self.sharing.checks {
            self.sharing.drivers.extend(records);
            if goes_on {
                self.send_names();
            }
        }
        self.settle_driver_mode();
    }

    fn send_names(&self) {
        if let Some(push) = self.driver.selection.glPushName {
            // SAFETY: a call with no pointers.
            self.gl.names().iter().for_each(|&name| unsafe { push(name) });
        }
    }

    /// Makes a hit at a window depth in the driver, and changes no other state. `glWindowPos` always
    /// hits. Returns false if the driver has no such call, or no room on its attribute stack.
    fn hit_in_driver(&self, depth: f64) -> bool {
        const ATTRIB_DEPTH: [GLenum; 2] = [0x0BB0, 0x0D35];
        let (driver, groups) = (&self.driver, AttribMask::CURRENT | AttribMask::VIEWPORT);
        let has_call = self.version() >= (1, 4);
        let hit = || {
            let [pushed, limit] = ATTRIB_DEPTH.map(|query| self.driver_integer(query));
            let (push, pop) = (driver.transform.glPushAttrib?, driver.transform.glPopAttrib?);
            let (set_range, set_position) =
                (driver.transform.glDepthRange?, driver.vertices.glWindowPos3d?);
            let (flush, draw_arrays) = (driver.fragments.glFlush?, driver.arrays.glDrawArrays?);
            // SAFETY: calls with no pointers.
            (pushed < limit).then(|| unsafe {
                // A material that Mesa still keeps aside would escape the program's own next pop.
                self.empty_draw()();
                flush();
                push(groups.0);
                set_range(0.0, 1.0);
                set_position(0.0, 0.0, depth);
                pop();
                // After that pop, Mesa 22.3 would crash in the next `glRasterPos` if an array of the
                // last draw had since been disabled. A draw of nothing makes it look at them again.
                draw_arrays(glow::POINTS, 0, 0);
            })
        };
        has_call && hit().is_some()
    }
}

fn union(a: [f64; 2], b: [f64; 2]) -> [f64; 2] {
    [a[0].min(b[0]), a[1].max(b[1])]
}
