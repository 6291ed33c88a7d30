//! The ID picker: what can be seen in a region, from an ID and depth image of it.

mod canvas;
mod grid;
mod host_draw;
mod image;
mod known_pick;
mod legend;
mod painter;
mod picture;
mod sheet_tile;
mod texel;
mod trim;

use std::collections::VecDeque;

pub use image::IdImage;

use crate::gl::{Fence, Readback, Target, Trust};
use crate::pass::{Backend, Slots};
use crate::region::Area;
use crate::{Error, Gl, GlPoint, Hits, Pass, Region, Result, Stats, View};
use grid::Grid;
use image::DrawnPick;
use painter::Painter;
use sheet_tile::SheetTile;

/// More than this means that nobody is polling.
const MAX_IN_FLIGHT: usize = 256;

/// Answers "what can be seen in this region?" by drawing it, with IDs for colours.
///
/// The ID picker takes the same [`Pass`] as a [`Selector`](crate::Selector) and gives the same
/// records, but only for visible geometry, with the depths of the visible pixels. Lines and points
/// given to [`Pass::draw`] are one pixel wide. Where depths tie, points win over lines, lines win
/// over polygons, and otherwise the first drawn wins.
#[derive(Debug)]
pub struct IdPicker {
    painter: Painter,
    in_flight: VecDeque<InFlight>,
    next_request: Request,
    cache: Option<(View, IdImage)>,
}

/// Identifies an asynchronous pick. A picker's later requests compare greater than its earlier
/// requests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Request(u64);

/// The requests of a picker count up from 0.
impl From<Request> for u64 {
    fn from(request: Request) -> Self {
        request.0
    }
}

#[derive(Debug)]
struct InFlight {
    request: Request,
    drawn: DrawnPick,
    tiles: Vec<(SheetTile, Readback)>,
    fence: Fence,
}

impl IdPicker {
    /// A picker that draws with this context. It makes no GL object until its first pick.
    pub fn new(gl: &Gl) -> Self {
        Self {
            painter: Painter::new(gl),
            in_flight: VecDeque::new(),
            next_request: Request(0),
            cache: None,
        }
    }

    /// Lets the picker answer on any driver, for a caller that judges the answers.
    pub(crate) fn without_known_pick(mut self) -> Self {
        self.painter.trust = Trust::Waived;
        self
    }

    /// Starts a pick whose [`finish`](Pass::finish) waits for the GPU.
    pub fn begin(&mut self, view: &View, region: Region) -> Result<Pass<'_>> {
        Pass::begin(&mut self.painter, view, clipped(&region, view)?)
    }

    /// Draws a pick and returns at once. [`poll`](Self::poll) gives its hits in a later frame. Up
    /// to 256 requests may be in flight.
    pub fn request(
        &mut self,
        view: &View,
        region: Region,
        draw: impl FnOnce(&mut Pass<'_>) -> Result<()>,
    ) -> Result<Request> {
        self.check_room_in_flight()?;
        let mut pass = self.begin(view, region)?;
        draw(&mut pass)?;
        let slots = pass.suspend()?;
        self.submit(slots)
    }

    pub(crate) fn check_room_in_flight(&self) -> Result<()> {
        Error::check_limit("picks in flight", self.in_flight.len() + 1, MAX_IN_FLIGHT)
    }

    /// Makes a request of the pass that has just been drawn.
    pub(crate) fn submit(&mut self, slots: Slots) -> Result<Request> {
        let (drawn, tiles) = self.painter.flush_and_read(slots, Target::read_later)?;
        let fence = self.painter.gl.guarded(Fence::new)?;
        let request = self.next_request;
        self.next_request.0 += 1;
        self.in_flight.push_back(InFlight { request, drawn, tiles, fence });
        Ok(request)
    }

    /// The oldest request and its hits, if the GPU has finished it. This never waits.
    pub fn poll(&mut self) -> Result<Option<(Request, Hits)>> {
        match self.in_flight.front() {
            Some(oldest) if self.painter.gl.guarded(|gl| oldest.fence.is_passed(gl))? => {
                self.wait()
            }
            _ => Ok(None),
        }
    }

    /// The oldest request and its hits, waiting for the GPU if need be. `None` means that no
    /// request is in flight.
    ///
    /// A request that GL did not draw gives [`Error::DrawSkipped`], and is removed from the queue.
    pub fn wait(&mut self) -> Result<Option<(Request, Hits)>> {
        let Some(oldest) = self.in_flight.front() else { return Ok(None) };
        // The request stays in flight until it has been read, so a failure here loses nothing.
        let tiles = self.painter.gl.guarded(|gl| {
            oldest.tiles.iter().map(|(tile, buffer)| Ok((*tile, buffer.read(gl)?))).collect()
        })?;
        let Some(InFlight { request, drawn, .. }) = self.in_flight.pop_front() else {
            return Ok(None);
        };
        Ok(Some((request, self.painter.answer(drawn, tiles)?)))
    }

    /// How many requests have not been answered yet.
    pub fn in_flight(&self) -> usize {
        self.in_flight.len()
    }

    /// Picks from a cached image of the whole viewport, for hovering over a still scene.
    ///
    /// `draw` runs only when there is no image yet, the view has changed, or
    /// [`invalidate`](Self::invalidate) has been called; otherwise no GL is used. Positions are
    /// rounded to the pixel that holds them. Fails for an [enclosed](Region::enclosed) region,
    /// which cannot be tested from an image.
    pub fn cached(
        &mut self,
        view: &View,
        region: Region,
        draw: impl FnOnce(&mut Pass<'_>) -> Result<()>,
    ) -> Result<Hits> {
        let (area, viewport) = (clipped(&region, view)?, view.viewport().rect());
        if area.enclosed {
            return Err(Error::Unsupported(
                "an enclosed region in a cached pick, which has only pixels",
            ));
        }
        let samples = Grid::of(&area, viewport);
        if let Some((_, image)) = self.cache.as_ref().filter(|(drawn, _)| drawn == view) {
            return Ok(Hits { stats: Stats::default(), ..image.hits(&area, samples)? });
        }
        let mut pass =
            self.begin(view, Region::between(GlPoint(viewport.min()), GlPoint(viewport.max())))?;
        draw(&mut pass)?;
        let slots = pass.suspend()?;
        let (drawn, tiles) = self.painter.flush_and_read(slots, Target::read)?;
        self.painter.last_image = None;
        let image = self.painter.composite(drawn, tiles)?;
        self.cache.insert((*view, image)).1.hits(&area, samples)
    }

    /// Discards the cached image, so that the next [`cached`](Self::cached) pick draws again. Call
    /// it when the scene has changed.
    pub fn invalidate(&mut self) {
        self.cache = None;
    }

    /// The image that was last read from the GPU.
    pub fn last_image(&self) -> Option<&IdImage> {
        self.painter.last_image.as_ref().or(self.cache.as_ref().map(|(_, image)| image))
    }

    /// Sets whether the polygon that was drawn last wins a tie in depth, for a renderer that uses
    /// `GL_LEQUAL` or paints coplanar shapes over one another. Lines and points then need a greater
    /// [priority](Pass::set_priority) to win a tie with a polygon.
    pub fn set_last_drawn_wins(&mut self, wins: bool) {
        self.painter.canvas.last_drawn_wins = wins;
        self.invalidate();
    }

    /// Sets whether later picks list the [faces](crate::Hit::faces) of each hit that show in the
    /// region. It is off in a new picker, since a large region can show a million.
    pub fn set_lists_faces(&mut self, lists: bool) {
        self.painter.lists_faces = lists;
        self.invalidate();
    }

    /// Deletes the picker's GL objects now, with its images and any requests in flight. The picker
    /// makes new objects if it is used again.
    pub fn release(&mut self) -> Result<()> {
        self.painter.gl.release_unused()?;
        let settings = (self.painter.canvas.last_drawn_wins, self.painter.lists_faces);
        self.painter = Painter::new(&self.painter.gl);
        (self.painter.canvas.last_drawn_wins, self.painter.lists_faces) = settings;
        self.in_flight.clear();
        self.cache = None;
        self.painter.gl.release_unused()
    }

    pub(crate) fn backend(&mut self) -> &mut dyn Backend {
        &mut self.painter
    }
}

/// Nothing can be seen outside the viewport, whatever the region's shape.
fn clipped(region: &Region, view: &View) -> Result<Area> {
    Ok(region.resolve(view.viewport())?.within(view.viewport()))
}
