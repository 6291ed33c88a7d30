//! A pass: name calls and draws go in, hit records come out.
//!
//! The front end here turns each run of drawing between two name calls into a *slot*. A
//! [`Backend`]'s only job is to give each slot its least and greatest depth, or nothing.

mod backend;
mod enclosure;
mod host_draw;
mod name_stack;
mod paused;
mod slots;

use glam::{DMat4, DVec4};

pub(crate) use backend::{Backend, Rasterizer};
pub use name_stack::MAX_NAME_DEPTH;
pub(crate) use paused::Paused;
pub(crate) use slots::{Slot, Slots};

use crate::geometry::draw_state::DrawState;
use crate::geometry::volume::{Volume, is_far_aside};
use crate::hit::{Order, Rank};
use crate::region::Area;
use crate::screen::Rect;
use crate::{Culling, Error, Geometry, Hits, Matrix, Result, View, Winding};
use enclosure::Enclosure;

/// One pick in progress. Name things and draw them, then [`finish`](Self::finish).
///
/// A pass starts with an empty name stack, no culling and no clip planes. Every name call that
/// succeeds ends the current record, even one that loads the same name again. Dropping a pass
/// abandons it.
#[must_use = "a pass gives its hits when it is finished"]
pub struct Pass<'a> {
    backend: &'a mut dyn Backend,
    slots: Slots,
    /// What the volume spans on the screen. A region outside the viewport has none.
    frame: Option<Rect>,
    viewport: Rect,
    enclosure: Option<Enclosure>,
    /// As the world sees it.
    state: DrawState,
    /// From the clip space of a host's shader to the volume's.
    from_host_clip: DMat4,
    view_mirrors: bool,
}

impl<'a> Pass<'a> {
    pub(crate) fn begin(backend: &'a mut dyn Backend, view: &View, area: Area) -> Result<Self> {
        let order =
            Order { by_distance: area.is_radius(), greater_is_nearer: view.greater_is_nearer() };
        let frame = backend.begin(view, &area)?;
        let enclosure = frame.filter(|_| area.enclosed).map(|frame| Enclosure::new(area, frame));
        let state = DrawState::new(Volume::new(DMat4::IDENTITY));
        let mut pass = Self {
            backend,
            slots: Slots::new(order),
            frame,
            viewport: view.viewport().rect(),
            enclosure,
            state,
            from_host_clip: DMat4::IDENTITY,
            view_mirrors: false,
        };
        pass.set_view(view)?;
        Ok(pass)
    }

    /// Empties the name stack, as `glInitNames`.
    pub fn init_names(&mut self) {
        self.slots.init_names();
    }

    /// Puts a name on top of the stack, as `glPushName`. Fails past [`MAX_NAME_DEPTH`] names.
    pub fn push_name(&mut self, name: u32) -> Result<()> {
        self.slots.push_name(name)
    }

    /// Replaces the name on top of the stack, as `glLoadName`. Fails if the stack is empty.
    #[inline]
    pub fn load_name(&mut self, name: u32) -> Result<()> {
        self.slots.load_name(name)
    }

    /// Takes the top name off the stack, as `glPopName`. Fails if the stack is empty.
    pub fn pop_name(&mut self) -> Result<()> {
        self.slots.pop_name()
    }

    /// Pushes a name, runs `draw`, and then pops that name and any names that `draw` has left above
    /// it.
    pub fn with_name<R>(&mut self, name: u32, draw: impl FnOnce(&mut Self) -> R) -> Result<R> {
        self.with_names(&[name], draw)
    }

    /// The same for any number of names. Even with none, `draw` gets a record of its own.
    pub(crate) fn with_names<R>(
        &mut self,
        names: &[u32],
        draw: impl FnOnce(&mut Self) -> R,
    ) -> Result<R> {
        let depth = self.slots.names().len();
        if depth + names.len() > MAX_NAME_DEPTH {
            return Err(Error::NameStackOverflow { limit: MAX_NAME_DEPTH });
        }
        self.slots.close();
        names.iter().try_for_each(|&name| self.push_name(name))?;
        let result = draw(self);
        self.slots.truncate_names(depth);
        Ok(result)
    }

    /// Sets which polygons are culled in later draws.
    pub fn set_culling(&mut self, culling: Culling) {
        self.state.culling = culling;
    }

    /// Sets the winding of front-facing polygons in later draws, as `glFrontFace`.
    pub fn set_front_face(&mut self, winding: Winding) {
        self.state.front_face = winding;
    }

    /// Sets the clip planes of later draws: up to [`MAX_CLIP_PLANES`](crate::MAX_CLIP_PLANES). The
    /// plane `[a, b, c, d]` keeps the points in world space where ax + by + cz + d ≥ 0.
    pub fn set_clip_planes(&mut self, planes: &[impl Into<DVec4> + Copy]) -> Result<()> {
        let planes: Vec<DVec4> = planes.iter().map(|&plane| plane.into()).collect();
        self.state.volume.set_cuts(&planes)
    }

    /// Removes all clip planes.
    pub fn clear_clip_planes(&mut self) {
        self.state.volume = Volume::new(self.state.volume.to_clip);
    }

    /// Puts later draws in a layer. A hit in a greater layer comes before a hit in a lesser layer
    /// whatever their depths, which suits a gizmo that is drawn over the scene. A pass starts in
    /// layer 0.
    pub fn set_layer(&mut self, layer: u8) {
        self.slots.set_rank(Rank { layer, ..self.slots.rank() });
    }

    /// Gives later draws a priority. Among the hits of a layer the greater priority comes first:
    /// say 2 for vertices, 1 for edges and 0 for faces. A pass starts at 0.
    ///
    /// In the ID picker, geometry shows when it lies on a surface of lesser priority, but is still
    /// hidden when it lies behind that surface.
    pub fn set_priority(&mut self, priority: u8) {
        self.slots.set_rank(Rank { priority, ..self.slots.rank() });
    }

    /// Changes the view for later draws, as for a second camera or another depth range. The
    /// viewport must stay the same, and the first view decides whether smaller or greater depths
    /// are nearer.
    pub fn set_view(&mut self, view: &View) -> Result<()> {
        if view.viewport().rect() != self.viewport {
            return Err(Error::Unsupported(
                "a second viewport in one pass: pick in each by itself",
            ));
        }
        if let Some(frame) = self.frame {
            let pick = frame.pick_matrix(&self.viewport);
            let to_clip = pick * view.clip_from_eye() * view.camera();
            Error::check_finite("the view under the pick matrix", to_clip.is_finite())?;
            self.state.volume.to_clip = to_clip;
            self.from_host_clip = pick * view.clip_depth().normalize(DMat4::IDENTITY);
        }
        (self.state.depth_range, self.view_mirrors) = (view.depth_range(), view.mirrors());
        self.backend.set_view(view);
        Ok(())
    }

    /// Draws a [`Geometry`] or a `&`[`Mesh`](crate::Mesh). `placement` is the model matrix, from
    /// object space to world space.
    ///
    /// The matrix may mirror the geometry or be singular. A primitive with a NaN or infinite
    /// coordinate is dropped, as in OpenGL. A failure of the driver is reported by
    /// [`finish`](Self::finish).
    pub fn draw<'g>(&mut self, geometry: impl Into<Geometry<'g>>, placement: impl Matrix) {
        if self.frame.is_none() {
            return;
        }
        let (geometry, placement) = (geometry.into(), placement.to_dmat4());
        if self.enclosure.is_none()
            && is_far_aside(&self.state.volume.to_clip, &placement, &geometry.extent.bounds)
        {
            return self.slots.reject();
        }
        let state = self.state.seen_from(&placement);
        self.test_enclosure(&geometry, &state.volume);
        self.slots.draw(self.backend, &geometry, &state);
    }

    /// As [`Self::draw`], with further clip planes and, if it is given, other culling. The winding is
    /// that in the world, as the cursor's ray meets it.
    pub(crate) fn draw_trimmed(
        &mut self,
        geometry: Geometry<'_>,
        placement: &DMat4,
        culling: Option<(Culling, Winding)>,
        planes: &[DVec4],
    ) -> Result<()> {
        let before = self.state;
        self.state.volume.set_cuts(&[before.volume.cuts(), planes].concat())?;
        if let Some((culling, winding)) = culling {
            (self.state.culling, self.state.front_face) =
                (culling, winding.turned_if(self.view_mirrors));
        }
        self.draw(geometry, placement);
        self.state = before;
        Ok(())
    }

    /// Bars the current names from the hits if the region should enclose this and does not.
    #[inline]
    fn test_enclosure(&mut self, geometry: &Geometry<'_>, volume: &Volume) {
        if self.enclosure.as_ref().is_some_and(|enclosure| !enclosure.holds(geometry, volume)) {
            self.slots.mark_not_enclosed();
        }
    }

    /// Ends the pass and gives its hits.
    pub fn finish(self) -> Result<Hits> {
        self.slots.check()?;
        self.backend.finish(self.slots)
    }

    /// Ends the pass, for a backend that will give the hits in its own time.
    pub(crate) fn suspend(self) -> Result<Slots> {
        self.slots.check().map(|()| self.slots)
    }
}

impl std::fmt::Debug for Pass<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Pass").field("names", &self.slots.names()).finish_non_exhaustive()
    }
}
