//! Recording a selection, so that the ray picker and the others can be asked about it.

use crate::compare::Difference;
use crate::legacy::{Context, Keep};
use crate::ray::RayHit;
use crate::{Error, Recording, Result};

impl Context {
    /// Sets how much of their drawing later selections keep. It changes no record. Fails while
    /// selecting.
    ///
    /// What a display list draws is copied once, and shared by every call of it and every pass.
    /// Other geometry is copied as it is drawn. Draws that are handed to a driver are not kept.
    ///
    /// ```
    /// use glpick::Mode;
    /// use glpick::legacy::{Context, Keep, RenderMode};
    ///
    /// let mut gl = Context::new(None)?;
    /// gl.set_recording(Keep::Near)?;
    /// gl.select_buffer(64);
    /// gl.render_mode(RenderMode::Select);
    /// gl.translate(0.0, 0.0, 0.25);
    /// gl.draw_arrays(Mode::Triangles, &[[-1.0f32, -1.0], [1.0, -1.0], [0.0, 1.0]]);
    /// assert_eq!(gl.render_mode(RenderMode::Render), 1);
    ///
    /// let hit = gl.ray_hit(0)?.expect("the record is glpick's own");
    /// assert_eq!((hit.point().z, hit.local_point().z), (0.25, 0.0));
    /// assert_eq!(gl.compare()?, []);
    /// # Ok::<(), glpick::Error>(())
    /// ```
    pub fn set_recording(&mut self, keep: Keep) -> Result<()> {
        self.check_picker_may_change().map(|()| self.selection.set_keep(keep))
    }

    /// What the last selection drew: a recording for each projection and depth range that it drew
    /// under, and so usually one. There is always one at least.
    ///
    /// Fails if the selection failed, was not recorded, or could not be: past a
    /// [limit](crate::legacy#constants), or with a vertex that a [scene](crate::ray::Scene::add)
    /// refuses. The selection's own records do not depend on that.
    pub fn recordings(&self) -> Result<&[Recording], &Error> {
        self.selection.recordings()
    }

    /// Where the cursor's ray first meets what was drawn for one record of the last selection,
    /// which must have been [recorded](Self::set_recording). The hit's `point` and `normal` are in
    /// eye space, and its `local_point` in object space. Its `face` counts from the start of the
    /// draw; a display list joins consecutive draws of separate points, lines, triangles or quads
    /// into one.
    ///
    /// If the ray passes the record by, as it does a line, the hit is the record's point nearest
    /// the cursor. It is `None` for a record that the driver made.
    ///
    /// Fails as [`Self::recordings`] does, if there is no such record, or if the projection is
    /// singular.
    pub fn ray_hit(&self, record: usize) -> Result<Option<RayHit<'_>>> {
        self.selection.ray_hit(record)
    }

    /// Compares the last selection's records, and the cursor's ray, with the brute-force reference
    /// of [`compare`](crate::compare). Gives what is wrong, which should be nothing.
    ///
    /// Fails as [`Self::recordings`] does, if draws were handed to the driver, if the selection was
    /// of only what is visible, or if the projection is singular.
    pub fn compare(&self) -> Result<Vec<Difference>> {
        self.selection.compare()
    }
}
