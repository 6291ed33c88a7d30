//! An ID image in main memory, and the hits in it.

use std::collections::BTreeMap;

use glam::UVec2;

use super::grid::Grid;
use super::legend::{Legend, RecordKey};
use super::sheet_tile::SheetTile;
use super::texel::{IdTexel, flip_depth};
use crate::depth::DepthSpan;
use crate::gl::Texel;
use crate::hit::Seen;
use crate::pass::Slots;
use crate::region::Area;
use crate::{Depth, GlPoint, Hits, Result, Stats, Visible};

/// A pick that has been drawn: everything but its pixels, which may still be on the GPU.
#[derive(Debug)]
pub(super) struct DrawnPick {
    pub area: Area,
    pub grid: Grid,
    pub legend: Legend,
    pub slots: Slots,
    /// How many tiles of the known pick follow the pick's own.
    pub known_tiles: usize,
    pub lists_faces: bool,
}

impl DrawnPick {
    /// Lays the sheets over one another. A layer covers those below it; within a layer, a greater
    /// priority covers a lesser one unless it is clearly behind it.
    pub fn composite(self, mut tiles: Vec<(SheetTile, Vec<Texel>)>) -> Result<IdImage> {
        tiles.sort_by_key(|(sheet_tile, _)| sheet_tile.rank);
        let mut texels: Vec<IdTexel> = vec![IdTexel::default(); self.grid.len()];
        let mut layers: Vec<u8> = vec![0; self.grid.len()];
        for (sheet_tile, read) in &tiles {
            let (rank, corner) = (sheet_tile.rank, self.grid.cell_of(&sheet_tile.tile));
            for (y, row) in (0..).zip(sheet_tile.rows(read)?) {
                let start = self.grid.offset(corner + UVec2::new(0, y));
                for ((under, layer), over) in
                    texels[start..].iter_mut().zip(&mut layers[start..]).zip(row)
                {
                    if over.is_background() {
                        continue;
                    }
                    if under.is_background() || rank.layer > *layer {
                        (*under, *layer) = (*over, rank.layer);
                    } else if over.reaches(under) {
                        *under = over.upon(under);
                    }
                }
            }
        }
        Ok(IdImage { drawn: self, texels })
    }
}

/// What an [`IdPicker`](crate::IdPicker) drew, for finding out why a pick missed.
pub struct IdImage {
    drawn: DrawnPick,
    /// Bottom row first.
    pub(super) texels: Vec<IdTexel>,
}

/// What has been seen of one ID, or of one record.
#[derive(Clone, Copy)]
struct Tally {
    pixels: u64,
    closeness: DepthSpan,
    /// The pixel nearest the cursor, and the square of its distance.
    texel: IdTexel,
    cell: UVec2,
    distance_squared: f64,
}

impl Tally {
    fn merge(&mut self, other: Self) {
        let (pixels, mut closeness) = (self.pixels + other.pixels, self.closeness);
        closeness.merge(other.closeness);
        let key = |tally: &Self| (tally.distance_squared, -tally.texel.closeness);
        let nearest = if key(&other) < key(self) { other } else { *self };
        *self = Self { pixels, closeness, ..nearest };
    }
}

impl IdImage {
    /// The image's width, in pixels.
    pub fn width(&self) -> u32 {
        self.drawn.grid.size.x
    }

    /// The image's height, in pixels.
    pub fn height(&self) -> u32 {
        self.drawn.grid.size.y
    }

    /// Counts of what was drawn, rejected and read back to make the image.
    pub fn stats(&self) -> Stats {
        self.drawn.slots.blank_hits().stats
    }

    /// The hits in the area that the image was drawn for.
    pub(super) fn own_hits(&self) -> Result<Hits> {
        self.hits(&self.drawn.area, self.drawn.grid)
    }

    /// The hits in an area, taking for each of its samples the pixel that holds it.
    pub(super) fn hits(&self, area: &Area, samples: Grid) -> Result<Hits> {
        let DrawnPick { grid, legend, slots, .. } = &self.drawn;
        let mut hits = slots.blank_hits();
        hits.order.by_distance = area.is_radius();
        let greater_is_nearer = hits.order.greater_is_nearer;
        let depth = |closeness: f64| flip_depth(closeness, greater_is_nearer).clamp(0.0, 1.0);
        for ((slot, instance), (tally, mut faces)) in self.tally(area, samples)? {
            let (entry, view) = legend.find(tally.texel.id)?;
            let (names, rank, run) = slots.label(slot);
            let pushed = instance.and_then(|instance| entry.names.of(instance));
            let record = hits.open(names.iter().copied().chain(pushed), rank);
            record.run = run;
            record.depths.include(depth(tally.closeness.min));
            record.depths.include(depth(tally.closeness.max));
            record.distance = tally.distance_squared.sqrt();
            let (pixel, depth) =
                (GlPoint(grid.position(tally.cell)), Depth(depth(tally.texel.closeness.into())));
            let visible = Visible {
                pixels: tally.pixels,
                pixel,
                depth,
                point: view.unproject(pixel, depth).ok(),
                instance: tally.texel.id - entry.first_id,
                face: entry.face(tally.texel.primitive),
            };
            faces.sort_unstable();
            faces.dedup();
            record.seen = Some(Box::new(Seen { visible, faces }));
        }
        Ok(slots.filter_and_sort(hits))
    }

    /// A tally for each record that shows in the area, in draw order, with its faces if those are
    /// listed.
    fn tally(&self, area: &Area, samples: Grid) -> Result<BTreeMap<RecordKey, (Tally, Vec<u32>)>> {
        let DrawnPick { grid, legend, lists_faces, .. } = &self.drawn;
        let corner = grid.cell_of(&samples);
        let size = samples.size.min(grid.size - corner);
        let mut tallies: BTreeMap<RecordKey, (Tally, Vec<u32>)> = BTreeMap::new();
        let mut primitives: Vec<u32> = Vec::new();
        for y in 0..size.y {
            let row = &self.texels[grid.offset(corner + UVec2::new(0, y))..][..size.x as usize];
            let mut columns = 0..size.x;
            // Going by runs of one ID saves looking it up for every pixel.
            for run in row.chunk_by(|a, b| a.id == b.id) {
                let seen = run.iter().zip(&mut columns).filter_map(|(&texel, x)| {
                    let point = samples.position(UVec2::new(x, y));
                    let inside =
                        || area.outline.as_ref().is_none_or(|outline| outline.contains(point));
                    (!texel.is_background() && inside()).then(|| Tally {
                        pixels: 1,
                        closeness: DepthSpan {
                            min: texel.closeness.into(),
                            max: texel.closeness.into(),
                        },
                        texel,
                        cell: corner + UVec2::new(x, y),
                        // Rounded, so that samples at one distance tie and their depth decides.
                        distance_squared: (point.distance_squared(area.rect.centre) * 65536.0)
                            .round()
                            / 65536.0,
                    })
                });
                let seen = seen.inspect(|pixel| {
                    if *lists_faces && primitives.last() != Some(&pixel.texel.primitive) {
                        primitives.push(pixel.texel.primitive);
                    }
                });
                let Some(tally) = seen.reduce(|mut sum, next| {
                    sum.merge(next);
                    sum
                }) else {
                    continue;
                };
                let (entry, _) = legend.find(tally.texel.id)?;
                let (_, faces) = tallies
                    .entry(entry.record_of(tally.texel.id))
                    .and_modify(|(sum, _)| sum.merge(tally))
                    .or_insert((tally, Vec::new()));
                faces.extend(primitives.drain(..).filter_map(|primitive| entry.face(primitive)));
            }
        }
        Ok(tallies)
    }
}

impl std::fmt::Debug for IdImage {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "IdImage({} by {})", self.width(), self.height())
    }
}
