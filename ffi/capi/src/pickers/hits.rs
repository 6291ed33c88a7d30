//! Hit records.

use std::mem::MaybeUninit;
use std::sync::RwLock;

use glpick::{Error, Hits};

use super::arrays::fill;
use super::handles::{Kind, find, read, write};
use super::outcome::{GlpickResult, call, needed};

/// Stands for a face or another element that a hit does not have.
pub const GLPICK_NO_ELEMENT: u32 = 0xFFFF_FFFF;

/// The records of a pass: in draw order or, for a radius region, sorted.
pub struct GlpickHits(RwLock<Hits>);

impl Kind for GlpickHits {
    fn noun() -> &'static str {
        "list of hits"
    }
}

impl GlpickHits {
    pub(super) fn new(hits: Hits) -> Self {
        Self(hits.into())
    }
}

/// One record. Its pointers belong to its GlpickHits, and last until those are destroyed.
#[repr(C)]
pub struct GlpickHit {
    /// The name stack, bottom first.
    pub names: *const u32,
    pub name_count: usize,
    /// The least and the greatest window depth within the region.
    pub min_depth: f64,
    pub max_depth: f64,
    /// From the region's centre, in pixels. It is -1 unless the region is a radius or the picker an
    /// ID picker.
    pub distance: f64,
    pub layer: u32,
    pub priority: u32,
    /// The rest is from an ID picker, and otherwise zero or GLPICK_NO_ELEMENT. How many pixels show
    /// the hit:
    pub pixels: u64,
    /// The point of the world, and the face, at the hit's pixel that is nearest the region's
    /// centre.
    pub point: [f64; 3],
    pub face: u32,
    /// Under GLPICK_LISTS_FACES, all the faces that show, in rising order.
    pub faces: *const u32,
    pub face_count: usize,
    pub reserved: [u64; 4],
}

/// Writes the number of records. No handle changes owner.
#[unsafe(no_mangle)]
pub extern "C" fn glpickCountHits(
    hits: *const GlpickHits,
    count: Option<&mut MaybeUninit<usize>>,
) -> GlpickResult {
    call("glpickCountHits", || {
        needed(count, "count")?.write(read(&find(hits)?.0).len());
        Ok(())
    })
}

/// Puts the records in order, best first: by layer, by priority, for a radius region by distance,
/// and then nearest the eye. No handle changes owner.
#[unsafe(no_mangle)]
pub extern "C" fn glpickSortHits(hits: *mut GlpickHits) -> GlpickResult {
    call("glpickSortHits", || find(hits).map(|hits| write(&hits.0).sort()))
}

/// Writes one record to the caller's struct, whose pointers then borrow from `hits`.
#[unsafe(no_mangle)]
pub extern "C" fn glpickGetHit(
    hits: *const GlpickHits,
    index: usize,
    hit: Option<&mut MaybeUninit<GlpickHit>>,
) -> GlpickResult {
    call("glpickGetHit", || {
        let hits = find(hits)?;
        let hits = read(&hits.0);
        let found = hits.get(index).ok_or(Error::NoSuch {
            what: "record",
            number: index,
            count: hits.len(),
        })?;
        needed(hit, "hit")?.write(GlpickHit {
            names: found.names.as_ptr(),
            name_count: found.names.len(),
            min_depth: found.min_depth.0,
            max_depth: found.max_depth.0,
            distance: found.distance.unwrap_or(-1.0),
            layer: found.layer.into(),
            priority: found.priority.into(),
            pixels: found.visible.map_or(0, |seen| seen.pixels),
            point: found.visible.and_then(|seen| seen.point).unwrap_or_default().into(),
            face: found.visible.and_then(|seen| seen.face).unwrap_or(GLPICK_NO_ELEMENT),
            faces: found.faces.as_ptr(),
            face_count: found.faces.len(),
            reserved: [0; 4],
        });
        Ok(())
    })
}

/// Writes the records to the caller's array in the words of glSelectBuffer. `words` gets how many
/// they take, even if they do not fit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glpickWriteHits(
    hits: *const GlpickHits,
    buffer: *mut u32,
    capacity: usize,
    words: Option<&mut MaybeUninit<usize>>,
) -> GlpickResult {
    call("glpickWriteHits", || {
        let hits = find(hits)?;
        let hits = read(&hits.0);
        let needed = *needed(words, "words")?.write(hits.words_needed());
        // SAFETY: the caller's arrays are what it says.
        unsafe { fill(buffer, capacity, hits.words(), "buffer")? };
        if needed > capacity {
            return Err(
                Error::SelectBufferTooSmall { hits: hits.len(), needed, given: capacity }.into()
            );
        }
        Ok(())
    })
}
