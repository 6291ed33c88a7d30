//! What a legacy pass drew, as a scene and a view: to ask other pickers, and to save as a file.

mod camera;
mod glb;
mod watch;

use std::fs::File;
use std::io::Write;
use std::path::Path;

use glam::DVec2;

#[cfg(feature = "models")]
pub(crate) use self::glb::{CULLINGS, FORMAT_VERSION};
pub(crate) use self::watch::Watch;
use crate::compare::RecordedView;
use crate::ray::{Handle, Object, RayHit, Scene};
use crate::{Error, GlPoint, Region, Result, View};

/// What a [legacy](crate::legacy::Context::set_recording) selection drew under one projection, in
/// the form that every picker takes.
///
/// The scene's world is the program's eye space. It has an object for each draw, with the draw's
/// name stack, culling and clip planes, and its modelview matrix as the placement. Drawing the
/// scene into a pass over the region gives the program's records again.
#[derive(Clone, Debug)]
pub struct Recording {
    scene: Scene,
    view: View,
    cursor: GlPoint,
    size: DVec2,
    /// The run of each object, in the order of drawing.
    runs: Vec<(u32, Handle)>,
    /// Whether some of the pass's draws were handed to the driver, and so are not in the scene.
    pub(crate) lacks_draws: bool,
}

impl Recording {
    pub(crate) fn new(view: View, cursor: GlPoint, size: DVec2) -> Self {
        Self { scene: Scene::new(), view, cursor, size, runs: Vec::new(), lacks_draws: false }
    }

    /// The draws, in their order.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// The program's projection without its pick matrix, its viewport and its depth range. The
    /// camera is the identity. For [`WindowPoint`](crate::WindowPoint)s, the window is taken to end
    /// at the top of the viewport.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// The centre of the region: the point that was given to `gluPickMatrix`.
    pub fn cursor(&self) -> GlPoint {
        self.cursor
    }

    /// The box of `gluPickMatrix`. Where a program narrows its projection by other means, the view
    /// is that narrow projection and the region is the whole viewport.
    pub fn region(&self) -> Region {
        Region::sized(self.cursor, self.size.x, self.size.y)
    }

    /// The region's width and height, in pixels.
    pub fn size(&self) -> [f64; 2] {
        self.size.into()
    }

    /// Saves it as a GLB file, which any viewer opens and `model::Model` reads back.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let failure = |cause: String| Error::Write { path: path.as_ref().into(), cause };
        let pieces = glb::encode(self).map_err(|cause| failure(cause.to_string()))?;
        File::create(&path)
            .and_then(|mut file| pieces.iter().try_for_each(|piece| file.write_all(piece)))
            .map_err(|cause| failure(cause.to_string()))
    }

    /// Adds a draw, whose run is no earlier than those before it.
    pub(crate) fn add(&mut self, object: Object) -> Result<()> {
        let run = object.run;
        self.scene.add(object).map(|handle| self.runs.push((run, handle)))
    }

    /// The hit on one run of drawing that is nearest the cursor, with its distance in pixels.
    pub(crate) fn hit_on(&self, run: u32) -> Result<Option<(f64, RayHit<'_>)>> {
        let from_first = &self.runs[self.runs.partition_point(|&(own, _)| own < run)..];
        let handles = from_first.iter().take_while(|&&(own, _)| own == run).map(|&(_, it)| it);
        // An engine may round a hit in from just outside.
        let roomy = Region::sized(self.cursor, self.size.x * 1.0625, self.size.y * 1.0625);
        self.scene.query().hit_nearest_centre(&self.view, &roomy, handles)
    }

    pub(crate) fn recorded_view(&self) -> RecordedView<'_> {
        RecordedView { scene: &self.scene, view: self.view, centre: self.cursor, size: self.size }
    }
}
