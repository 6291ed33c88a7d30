//! Hit records, typed and as legacy words.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Range;

use glam::DVec3;

use crate::depth::DepthSpan;
use crate::{Depth, Error, GlPoint, Result};

/// One hit record: something drawn under these names lies in the region.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit<'a> {
    /// The name stack at the time of drawing, bottom first.
    pub names: &'a [u32],
    /// The least window depth of the geometry inside the region.
    pub min_depth: Depth,
    /// The greatest window depth of the geometry inside the region.
    pub max_depth: Depth,
    /// The [layer](crate::Pass::set_layer) that the geometry was drawn in.
    pub layer: u8,
    /// The [priority](crate::Pass::set_priority) that the geometry was drawn with.
    pub priority: u8,
    /// The distance from the region's centre to the nearest part of the hit, in pixels. `None`
    /// unless the hit comes from the ID picker or from a [radius](crate::Region::radius) region.
    pub distance: Option<f64>,
    /// The hit's visible pixels. `None` unless the hit comes from the ID picker.
    pub visible: Option<&'a Visible>,
    /// The numbers of the faces that show in the region, in rising order, each counted from the
    /// start of its draw. It is empty unless the hit comes from an ID picker that
    /// [lists faces](crate::IdPicker::set_lists_faces).
    pub faces: &'a [u32],
}

/// What the ID picker saw of a hit: how many pixels, and details of the *nearest pixel*, which is
/// the hit's pixel closest to the region's centre.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Visible {
    /// The number of pixels in the region that show the hit.
    pub pixels: u64,
    /// The centre of the nearest pixel.
    pub pixel: GlPoint,
    /// The window depth at the nearest pixel.
    pub depth: Depth,
    /// The point in world space at the nearest pixel. `None` if the view is singular.
    pub point: Option<DVec3>,
    /// The instance at the nearest pixel, which is 0 unless the draw was instanced.
    pub instance: u32,
    /// The index of the face (point, segment, triangle, quad or polygon) at the nearest pixel,
    /// counted from the start of its draw. `None` for an indexed [host draw](crate::host::HostDraw)
    /// whose shaders are older than `#version 320 es` on ES, since those have no `gl_PrimitiveID`.
    pub face: Option<u32>,
}

impl<'a> Hit<'a> {
    /// The name on top of the stack, if the stack was not empty.
    pub fn name(&self) -> Option<u32> {
        self.names.last().copied()
    }

    fn words(self) -> impl Iterator<Item = u32> + 'a {
        let head = [self.names.len() as u32, self.min_depth.word(), self.max_depth.word()];
        head.into_iter().chain(self.names.iter().copied())
    }
}

/// What a pass did, for finding out why it was slow or why it missed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Draws that the pass was given.
    pub draws: u64,
    /// Draws that were skipped because their bounds missed the region.
    pub draws_rejected: u64,
    /// Points, segments and triangles in the draws that were not rejected.
    pub primitives: u64,
    /// GL draw calls.
    pub draw_calls: u64,
    /// Transfers to the GPU.
    pub uploads: u64,
    /// Transfers from the GPU.
    pub readbacks: u64,
    /// Pixels of ID images that were read back from the GPU.
    pub pixels_read: u64,
}

/// What puts one hit before another, whatever their depths: the greater layer, then priority.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank {
    pub layer: u8,
    pub priority: u8,
}

/// A run of drawing under one name stack, and what was found of it.
#[derive(Clone, Debug)]
pub(crate) struct Record {
    /// Where its names lie in [`Hits::names`].
    pub names: Range<usize>,
    pub depths: DepthSpan,
    pub rank: Rank,
    /// Infinite until it is known.
    pub distance: f64,
    pub seen: Option<Box<Seen>>,
    /// Its [number](crate::pass::Slots::run) among the runs of its pass, or 0 for one made elsewhere.
    pub run: u32,
}

/// What the ID picker adds to a record.
#[derive(Clone, Debug)]
pub(crate) struct Seen {
    pub visible: Visible,
    pub faces: Vec<u32>,
}

/// How hits of one rank compare.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Order {
    /// Whether the distance from the cursor counts, and before the depth.
    pub by_distance: bool,
    pub greater_is_nearer: bool,
}

impl Order {
    pub fn compare(self, a: &Record, b: &Record) -> Ordering {
        let depth = |record: &Record| match self.greater_is_nearer {
            true => !Depth(record.depths.max).word(),
            false => Depth(record.depths.min).word(),
        };
        let distance = |record: &Record| if self.by_distance { record.distance } else { 0.0 };
        b.rank.cmp(&a.rank).then(distance(a).total_cmp(&distance(b))).then(depth(a).cmp(&depth(b)))
    }
}

/// The answer to a pick: hit records in draw order or, for a [radius](crate::Region::radius)
/// region, in the order of [`sorted`](Self::sorted).
#[derive(Clone, Default)]
pub struct Hits {
    pub(crate) names: Vec<u32>,
    pub(crate) records: Vec<Record>,
    pub(crate) order: Order,
    pub(crate) stats: Stats,
}

impl Hits {
    /// The number of records.
    pub fn len(&self) -> usize {
        self.records.len()
    }

    /// Whether nothing was hit.
    pub fn is_empty(&self) -> bool {
        self.records.is_empty()
    }

    /// Iterates over the records: in draw order or, for a radius region, in sorted order.
    pub fn iter(&self) -> HitIter<'_> {
        HitIter { hits: self, records: self.records.iter() }
    }

    /// The record at this place in the order of [`Self::iter`].
    pub fn get(&self, index: usize) -> Option<Hit<'_>> {
        self.records.get(index).map(|record| self.hit(record))
    }

    /// Puts the records in the order of [`Self::sorted`] for good.
    pub fn sort(&mut self) {
        self.records.sort_by(|a, b| self.order.compare(a, b));
    }

    /// The record that the user most likely means: the first of [`Self::sorted`]. With no layers,
    /// priorities or radius region, that is the record nearest the eye.
    pub fn nearest(&self) -> Option<Hit<'_>> {
        self.records.iter().min_by(|a, b| self.order.compare(a, b)).map(|record| self.hit(record))
    }

    /// The records, best first: by greater layer, then by greater priority, then (for a radius
    /// region) by distance from the cursor, and then nearest the eye first, under reversed depth
    /// too. Ties keep their draw order.
    pub fn sorted(&self) -> Vec<Hit<'_>> {
        let mut records: Vec<&Record> = self.records.iter().collect();
        records.sort_by(|a, b| self.order.compare(a, b));
        records.into_iter().map(|record| self.hit(record)).collect()
    }

    /// Counts of the work that the pass did.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// How many words [`Self::write_select_buffer`] needs.
    pub fn words_needed(&self) -> usize {
        self.records.iter().map(|record| 3 + record.names.len()).sum()
    }

    /// The words of a select buffer: for each record the number of names, the least depth, the
    /// greatest depth, and the names.
    pub fn words(&self) -> impl Iterator<Item = u32> {
        self.iter().flat_map(Hit::words)
    }

    /// Fills a buffer as `glRenderMode` does, and returns the number of records.
    ///
    /// Words past the last record stay as they were. A buffer that is too small gets the words that
    /// fit, and the call fails with [`Error::SelectBufferTooSmall`], which tells how many words
    /// were needed. OpenGL returns −1 in that case.
    pub fn write_select_buffer(&self, buffer: &mut [u32]) -> Result<usize> {
        for (place, word) in buffer.iter_mut().zip(self.words()) {
            *place = word;
        }
        let (hits, needed, given) = (self.len(), self.words_needed(), buffer.len());
        if needed > given {
            return Err(Error::SelectBufferTooSmall { hits, needed, given });
        }
        Ok(hits)
    }

    /// Adds a record that has no depths yet.
    #[inline]
    pub(crate) fn open(&mut self, names: impl IntoIterator<Item = u32>, rank: Rank) -> &mut Record {
        let start = self.names.len();
        self.names.extend(names);
        let (names, depths) = (start..self.names.len(), DepthSpan::EMPTY);
        let last = self.records.len();
        self.records.push(Record {
            names,
            depths,
            rank,
            distance: f64::INFINITY,
            seen: None,
            run: 0,
        });
        &mut self.records[last]
    }

    fn hit<'a>(&'a self, record: &'a Record) -> Hit<'a> {
        Hit {
            names: &self.names[record.names.clone()],
            min_depth: Depth(record.depths.min),
            max_depth: Depth(record.depths.max),
            layer: record.rank.layer,
            priority: record.rank.priority,
            distance: Some(record.distance).filter(|distance| distance.is_finite()),
            visible: record.seen.as_ref().map(|seen| &seen.visible),
            faces: record.seen.as_ref().map_or(&[], |seen| &seen.faces),
        }
    }
}

impl fmt::Debug for Hits {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.iter()).finish()
    }
}

impl<'a> IntoIterator for &'a Hits {
    type Item = Hit<'a>;
    type IntoIter = HitIter<'a>;

    fn into_iter(self) -> HitIter<'a> {
        self.iter()
    }
}

/// An iterator over the records of [`Hits`], made by [`Hits::iter`].
#[derive(Clone, Debug)]
pub struct HitIter<'a> {
    hits: &'a Hits,
    records: std::slice::Iter<'a, Record>,
}

impl<'a> Iterator for HitIter<'a> {
    type Item = Hit<'a>;

    fn next(&mut self) -> Option<Hit<'a>> {
        self.records.next().map(|record| self.hits.hit(record))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.records.size_hint()
    }
}

impl DoubleEndedIterator for HitIter<'_> {
    fn next_back(&mut self) -> Option<Self::Item> {
        self.records.next_back().map(|record| self.hits.hit(record))
    }
}

impl ExactSizeIterator for HitIter<'_> {}
