//! The backend of the ID picker: it draws a pass onto a canvas.

use glow::HasContext;

use super::IdImage;
use super::canvas::Canvas;
use super::grid::Grid;
use super::image::DrawnPick;
use super::known_pick;
use super::legend::Legend;
use super::sheet_tile::SheetTile;
use super::texel::flip_depth;
use super::trim;
use crate::depth::DepthRange;
use crate::geometry::draw_state::DrawState;
use crate::gl::{Guard, Label, Pool, Program, Target, Texel, Trust};
use crate::pass::{Backend, Rasterizer, Slots};
use crate::region::Area;
use crate::screen::Rect;
use crate::{Error, Geometry, Gl, Hits, Result, Stats, View};

#[derive(Debug)]
pub(super) struct Painter {
    pub gl: Gl,
    pub canvas: Canvas,
    pool: Pool,
    /// Built on first use.
    program: Option<Program>,
    pub trust: Trust,
    pub legend: Legend,
    area: Option<Area>,
    greater_is_nearer: bool,
    pub lists_faces: bool,
    /// The image of the last pick that was answered.
    pub last_image: Option<IdImage>,
}

impl Painter {
    pub fn new(gl: &Gl) -> Self {
        Self {
            gl: gl.clone(),
            canvas: Canvas::default(),
            pool: Pool::new(gl),
            program: None,
            trust: Trust::Untested,
            legend: Legend::default(),
            area: None,
            greater_is_nearer: false,
            lists_faces: false,
            last_image: None,
        }
    }

    /// The closeness at each end of a depth range.
    pub fn closeness(&self, range: DepthRange) -> DepthRange {
        let [start, end] =
            [range.start, range.end].map(|depth| flip_depth(depth, self.greater_is_nearer));
        DepthRange { start, end }
    }

    /// Draws what has been pooled so far.
    pub fn flush(&mut self, stats: &mut Stats) -> Result<()> {
        if self.pool.is_empty() {
            return Ok(());
        }
        self.gl.guarded(|gl| paint(gl, &mut self.pool, &mut self.program, &mut self.canvas, stats))
    }

    /// Draws what is left of the pass, and has `read` fetch each tile, now or later. Until the
    /// driver has been tested, the tiles of the known pick follow. [`Stats`] does not count those.
    pub fn flush_and_read<T>(
        &mut self,
        mut slots: Slots,
        read: impl Fn(&Target, &Guard<'_>) -> Result<T>,
    ) -> Result<(DrawnPick, Vec<(SheetTile, T)>)> {
        let area =
            self.area.take().ok_or(Error::Unsupported("finishing a pick that was not begun"))?;
        let stats = slots.stats();
        let (tiles, known_tiles) = self.gl.guarded(|gl| {
            let read_all = |canvas: &Canvas| -> Result<Vec<(SheetTile, T)>> {
                let tiles = canvas.painted().map(|(sheet_tile, target)| {
                    sheet_tile.finish(gl, target);
                    Ok((sheet_tile, read(target, gl)?))
                });
                tiles.collect()
            };
            paint(gl, &mut self.pool, &mut self.program, &mut self.canvas, stats)?;
            let mut tiles = read_all(&self.canvas)?;
            stats.readbacks += tiles.len() as u64;
            stats.pixels_read += tiles.iter().map(|(own, _)| own.tile.len() as u64).sum::<u64>();
            let own_tiles = tiles.len();
            // A picker that has had only a host's own draws has no program to test.
            if self.trust.is_untested() && self.program.is_some() && own_tiles > 0 {
                let (pool, canvas) = (&mut Pool::new(&self.gl), &mut Canvas::default());
                known_pick::add_to(pool, canvas)?;
                paint(gl, pool, &mut self.program, canvas, &mut Stats::default())?;
                tiles.extend(read_all(canvas)?);
            }
            let known_tiles = tiles.len() - own_tiles;
            Ok((tiles, known_tiles))
        })?;
        let legend = std::mem::take(&mut self.legend);
        let (grid, lists_faces) = (self.canvas.grid, self.lists_faces);
        Ok((DrawnPick { area, grid, legend, slots, known_tiles, lists_faces }, tiles))
    }

    /// The image that a pick's tiles make, unless the driver has answered the known pick wrongly.
    pub fn composite(
        &mut self,
        drawn: DrawnPick,
        mut tiles: Vec<(SheetTile, Vec<Texel>)>,
    ) -> Result<IdImage> {
        let known = tiles.split_off(tiles.len() - drawn.known_tiles);
        if !known.is_empty() {
            self.trust.record(&self.gl, "the ID picker", known_pick::first_wrong(&known)?)?;
        }
        self.trust.check()?;
        drawn.composite(tiles)
    }

    /// Answers a pick from its tiles, and keeps the image for looking at.
    pub fn answer(
        &mut self,
        drawn: DrawnPick,
        tiles: Vec<(SheetTile, Vec<Texel>)>,
    ) -> Result<Hits> {
        let image = self.composite(drawn, tiles)?;
        self.last_image.insert(image).own_hits()
    }
}

impl Backend for Painter {
    fn begin(&mut self, view: &View, area: &Area) -> Result<Option<Rect>> {
        self.gl.release_unused()?;
        let grid = Grid::of(area, view.viewport().rect());
        self.canvas.begin(grid)?;
        self.pool.begin_pass();
        self.legend = Legend::default();
        self.area = Some(area.clone());
        self.greater_is_nearer = view.greater_is_nearer();
        Ok((grid.len() > 0).then(|| self.canvas.frame()))
    }

    fn set_view(&mut self, view: &View) {
        self.legend.set_view(view);
    }

    fn draw(
        &mut self,
        geometry: &Geometry<'_>,
        state: &DrawState,
        slots: &mut Slots,
    ) -> Result<()> {
        let excerpt = geometry.excerpt(&state.volume);
        let (geometry, faces) = match &excerpt {
            Some(excerpt) => (excerpt.geometry()?, excerpt.faces.clone()),
            None => (Some(*geometry), geometry.faces()),
        };
        let Some(geometry) = &geometry else { return Ok(()) };
        let tag = self.legend.add(slots.current(), 1, faces)?.first_id;
        let group = self.canvas.sheet(slots.rank())?;
        let state = DrawState { depth_range: self.closeness(state.depth_range), ..*state };
        let mut add = |geometry: &Geometry<'_>, state: &DrawState, first_number: usize| {
            self.pool.add(geometry, state, Label { group, tag, first_number }, |full| {
                let (program, canvas) = (&mut self.program, &mut self.canvas);
                self.gl.guarded(|gl| paint(gl, full, program, canvas, slots.stats()))
            })
        };
        match trim::is_needed(geometry, &state) {
            true => trim::for_each_piece(geometry, &state, add),
            false => add(geometry, &state, 0),
        }
    }

    fn rasterizer(&mut self) -> Option<&mut dyn Rasterizer> {
        Some(self)
    }

    fn finish(&mut self, slots: Slots) -> Result<Hits> {
        let (drawn, tiles) = self.flush_and_read(slots, Target::read)?;
        self.answer(drawn, tiles)
    }
}

/// Empties the pool onto the canvas: a draw call for each sheet, tile and kind of primitive.
fn paint(
    gl: &Guard<'_>,
    pool: &mut Pool,
    program: &mut Option<Program>,
    canvas: &mut Canvas,
    stats: &mut Stats,
) -> Result<()> {
    const FRAGMENT: &str =
        concat!(include_str!("../../shaders/id.frag.glsl"), include_str!("../../shaders/id.frag"));
    if pool.is_empty() {
        return Ok(());
    }
    let program = match program {
        Some(program) => program,
        None => program.insert(Pool::program(gl, include_str!("../../shaders/id.vert"), FRAGMENT)?),
    };
    program.bind(gl)?;
    let [section_uniform, tile_uniform] = ["section", "tile"].map(|name| program.uniform(gl, name));
    for section in pool.submit(gl, program, stats)? {
        let (first, corners) = (section.primitives.start as i32, section.corners as i32);
        canvas.paint(gl, section.group, |tile| {
            // SAFETY: the guard proves a current context.
            unsafe {
                gl.uniform_2_i32(section_uniform.as_ref(), first, corners);
                gl.uniform_4_f32_slice(tile_uniform.as_ref(), &tile);
            }
            Pool::draw(gl, program, section.corners, section.primitives.len());
            stats.draw_calls += 1;
            Ok(())
        })?;
    }
    Ok(())
}
