//! Keeps the draws of a selection as [`Recording`]s.

use std::sync::Arc;

use glam::{DMat4, DVec2};

use crate::geometry::draw_state::DrawState;
use crate::geometry::memory::has_room;
use crate::legacy::state::State;
use crate::legacy::{MAX_RECORDED_DRAWS, MAX_RECORDED_VIEWS, MatrixMode};
use crate::pass::Slots;
use crate::ray::{Object, Trim};
use crate::screen::Rect;
use crate::{Culling, Error, Geometry, GlPoint, Mesh, Recording, Result, View, Viewport};

/// How much of a selection's drawing is [recorded](crate::legacy::Context::set_recording).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Keep {
    /// None of it, at no cost.
    #[default]
    Nothing,
    /// The draws whose bounds meet the pick. They serve any question within its region.
    Near,
    /// Every draw, so that one recording serves rays anywhere.
    Everything,
}

/// Memory is probed once in this many draws, for what as many more would take beside their
/// vertices.
const DRAWS_PER_PROBE: usize = 4096;
const BYTES_PER_DRAW: usize = 2048;

/// The recordings of one pass.
#[derive(Debug)]
pub(super) struct Recorder {
    viewport: Viewport,
    /// One for each view, unless something could not be kept.
    recordings: Result<Vec<Recording>>,
    /// What each view was made from.
    view_keys: Vec<ViewKey>,
    draws: usize,
    /// The last draw's culling and clip planes, which the next draw is likely to share.
    trim: Arc<Trim>,
}

type ViewKey = (DMat4, crate::ClipDepth, crate::depth::DepthRange);

/// Where a draw's vertices lie.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Space {
    Object,
    /// In normalized device coordinates, which [`DrawState`]'s matrix leaves as they are.
    Device,
}

impl Recorder {
    pub fn new([x, y, width, height]: [i32; 4]) -> Self {
        let [width, height] = [width, height].map(|side| side.max(1) as u32);
        let viewport =
            Viewport::new(x, y, width, height).in_window(height.saturating_add_signed(y));
        Self {
            viewport,
            recordings: Ok(Vec::new()),
            view_keys: Vec::new(),
            draws: 0,
            trim: Arc::default(),
        }
    }

    /// Records a draw. `drawn` has its pick volume and culling, and `state` its matrices.
    pub fn add(
        &mut self,
        (geometry, space): (&Geometry<'_>, Space),
        drawn: &DrawState,
        state: &State,
        slots: &mut Slots,
    ) {
        let is_drawn = geometry.primitive_count() > 0 && drawn.volume.to_clip.is_finite();
        if is_drawn && let Err(failure) = self.keep((geometry, space), drawn, state, slots) {
            self.recordings = Err(failure);
        }
    }

    pub fn has_failed(&self) -> bool {
        self.recordings.is_err()
    }

    /// A pass with no draws gets the view in which it ends.
    pub fn finish(mut self, state: &State) -> Result<Vec<Recording>> {
        if self.recordings.as_ref().is_ok_and(Vec::is_empty) {
            self.recording_for(state)?;
        }
        self.recordings
    }

    fn keep(
        &mut self,
        (geometry, space): (&Geometry<'_>, Space),
        drawn: &DrawState,
        state: &State,
        slots: &mut Slots,
    ) -> Result<()> {
        self.draws += 1;
        Error::check_limit("draws in a recording", self.draws, MAX_RECORDED_DRAWS)?;
        // The scene's own table may double.
        let is_due = self.draws.is_multiple_of(DRAWS_PER_PROBE);
        if is_due && !has_room((self.draws + DRAWS_PER_PROBE) * BYTES_PER_DRAW) {
            return Err(Error::OutOfMemory);
        }
        let mesh = geometry
            .mesh
            .cloned()
            .or_else(|| Mesh::compact(*geometry))
            .ok_or(Error::OutOfMemory)?;
        let placement = match space {
            Space::Object => state.matrix(MatrixMode::Modelview),
            Space::Device => {
                let projection =
                    state.transform.clip_depth.normalize(state.matrix(MatrixMode::Projection));
                projection.try_inverse().ok_or(Error::SingularView("the projection matrix"))?
            }
        };
        let mut object = Object::mesh(&mesh).placed(placement).named(slots.names().iter().copied());
        object.run = slots.run();

        let view_mirrors = self.recording_for(state)?.view().mirrors();
        if drawn.culling != Culling::None || !drawn.volume.cuts().is_empty() {
            let enabled = state.enables.clip_planes().map(|it| state.transform.clip_planes[it]);
            let trim = Trim {
                culling: drawn.culling,
                front_face: drawn.front_face.turned_if(object.mirrors() != view_mirrors),
                planes: enabled.take(drawn.volume.cuts().len()).collect(),
            };
            if trim != *self.trim {
                self.trim = Arc::new(trim);
            }
            object.trim = Some(self.trim.clone());
        }
        self.recording_for(state)?.add(object)
    }

    /// The recording for the present projection and depth range.
    fn recording_for(&mut self, state: &State) -> Result<&mut Recording> {
        let recordings = self.recordings.as_mut().map_err(|failure| failure.clone())?;
        let key @ (projection, clip_depth, range) = (
            state.matrix(MatrixMode::Projection),
            state.transform.clip_depth,
            state.viewport.depth_range,
        );
        if let Some(known) = self.view_keys.iter().rposition(|&known| known == key) {
            return Ok(&mut recordings[known]);
        }
        Error::check_limit("projections in a recording", recordings.len() + 1, MAX_RECORDED_VIEWS)?;
        // The view is the projection with this box's pick matrix undone, so any box gives the same
        // pick volume.
        let whole = Rect { centre: DVec2::ZERO, size: DVec2::splat(2.0) };
        let (pick, screen) = (state.pick.unwrap_or(whole), self.viewport.rect());
        let view =
            View::new(whole.pick_matrix(&pick) * projection, DMat4::IDENTITY, self.viewport)?
                .with_clip_depth(clip_depth)
                .with_depth_range(range.start, range.end)?;
        let (cursor, size) = (GlPoint(screen.locate(pick.centre)), pick.size * screen.size / 2.0);
        self.view_keys.push(key);
        recordings.push(Recording::new(view, cursor, size));
        Ok(&mut recordings[self.view_keys.len() - 1])
    }
}
