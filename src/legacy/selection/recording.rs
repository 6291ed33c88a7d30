//! When a selection is recorded, and what can be asked of its recordings afterwards.

use super::recorder::Recorder;
use super::{Keep, Selection, Space};
use crate::compare::{Difference, Picker, judge_records};
use crate::geometry::draw_state::DrawState;
use crate::geometry::sight::is_nearer;
use crate::legacy::state::State;
use crate::ray::RayHit;
use crate::recording::Watch;
use crate::{Engine, Error, Geometry, Recording, Result};

const NOT_RECORDED: Error = Error::Unsupported(
    "asking about a selection that was not recorded: turn recording on before it",
);

#[derive(Debug)]
pub(super) struct Recordings {
    /// What the environment asks for, which is more than the program can turn off.
    watch: Option<&'static Watch>,
    /// What the program and the environment ask for between them.
    wanted: Keep,
    current: Option<Recorder>,
    /// Those of the last selection.
    last: Result<Vec<Recording>>,
}

impl Recordings {
    pub fn new() -> Self {
        let watch = Watch::wanted();
        let wanted = watch.map_or(Keep::Nothing, |_| Keep::Everything);
        Self { watch, wanted, current: None, last: Err(NOT_RECORDED) }
    }

    pub fn wanted(&self) -> Keep {
        self.wanted
    }
}

impl Selection {
    pub fn set_keep(&mut self, keep: Keep) {
        self.keep = self.recordings.watch.map_or(keep, |_| Keep::Everything);
        self.recordings.wanted = self.keep;
    }

    #[inline(always)]
    pub fn is_recording(&self) -> bool {
        self.keep != Keep::Nothing
    }

    /// Whether a draw must go all the way to [`Self::record`], although it is known to miss.
    #[inline(always)]
    pub fn keeps_misses(&self) -> bool {
        self.keep == Keep::Everything
    }

    /// Records a draw that `drawn` places, if such draws are kept.
    #[inline(always)]
    pub fn record(&mut self, draw: (&Geometry<'_>, Space), drawn: &DrawState, state: &State) {
        if self.is_recording() {
            self.record_now(draw, drawn, state);
        }
    }

    #[cold]
    fn record_now(
        &mut self,
        (geometry, space): (&Geometry<'_>, Space),
        drawn: &DrawState,
        state: &State,
    ) {
        let geometry = geometry.measured();
        let is_kept = self.keeps_misses() || !drawn.volume.excludes(&geometry.extent.bounds);
        if let Some(recorder) = self.recordings.current.as_mut().filter(|_| is_kept) {
            recorder.add((&geometry, space), drawn, state, &mut self.slots);
            if recorder.has_failed() {
                // The rest of the pass is then as quick, and as far from its limits, as ever.
                self.keep = Keep::Nothing;
            }
        }
    }

    #[inline]
    pub(super) fn begin_recording(&mut self, viewport: [i32; 4]) {
        if self.is_recording() {
            self.recordings.current = Some(Recorder::new(viewport));
        }
    }

    #[inline]
    pub(super) fn finish_recording(&mut self, state: &State) {
        let had_handover = std::mem::take(&mut self.handover.has_happened);
        if self.recordings.current.is_none()
            && self.recordings.last.as_ref().err() == Some(&NOT_RECORDED)
        {
            return;
        }
        self.keep = self.recordings.wanted;
        let recorder = self.recordings.current.take().ok_or(NOT_RECORDED);
        let recordings = self.result.as_ref().map_err(Error::clone).and(recorder);
        self.recordings.last = recordings.and_then(|recorder| recorder.finish(state));
        self.recordings.last.iter_mut().flatten().for_each(|it| it.lacks_draws = had_handover);
        if let Some(watch) = self.recordings.watch {
            watch.note(self.recordings(), || self.compare());
        }
    }

    pub fn recordings(&self) -> Result<&[Recording], &Error> {
        self.recordings.last.as_deref()
    }

    pub fn ray_hit(&self, record: usize) -> Result<Option<RayHit<'_>>> {
        let (hits, recordings) =
            (self.hits().map_err(Error::clone)?, self.recordings().map_err(Error::clone)?);
        let run = hits.records[Error::check_number("record", record, hits.len())?].run;
        let mut nearest: Option<((f64, f64), RayHit<'_>)> = None;
        for recording in recordings {
            let Some((pixels, hit)) = recording.hit_on(run)? else { continue };
            let depth = recording.view().project(hit.point())?.depth.0;
            let key = (pixels, if hits.order.greater_is_nearer { -depth } else { depth });
            if nearest.is_none_or(|(best, _)| is_nearer(key, best)) {
                nearest = Some((key, hit));
            }
        }
        Ok(nearest.map(|(_, hit)| hit))
    }

    pub fn compare(&self) -> Result<Vec<Difference>> {
        let (hits, recordings) =
            (self.hits().map_err(Error::clone)?, self.recordings().map_err(Error::clone)?);
        if recordings.iter().any(|recording| recording.lacks_draws) {
            return Err(Error::Unsupported("draws that were handed to the driver"));
        }
        if hits.iter().any(|hit| hit.visible.is_some()) || self.is_visible_only() {
            return Err(Error::Unsupported("a selection of only what is visible"));
        }
        let picker = if self.engine() == Engine::Gpu { Picker::Gpu } else { Picker::Cpu };
        judge_records(recordings.iter().map(Recording::recorded_view), hits, picker)
    }
}
