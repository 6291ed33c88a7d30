//! The faces, edges and vertices in a region, and snapping to them.

use std::mem::MaybeUninit;

use glpick::ray::{Elements, Selected, SnapTo, Snapping};
use glpick::{Error, WindowPoint};

use super::arrays::{items, vector};
use super::handles::{Kind, create, find};
use super::hits::GLPICK_NO_ELEMENT;
use super::meshes::{GLPICK_EDGE, GLPICK_FACE, GLPICK_MIDPOINT, GLPICK_VERTEX, element};
use super::outcome::{GlpickResult, Outcome, bad_argument, call, check_flags, needed, one_of};
use super::scenes::{GlpickFilter, GlpickObject, GlpickScene, with_query};
use super::views::{GlpickRegion, GlpickView, region_of, view_of};

/// For selecting elements: only those that lie wholly inside.
pub const GLPICK_ENCLOSED: u32 = 1;
/// For selecting elements: only those whose centres lie inside.
pub const GLPICK_BY_CENTRES: u32 = 2;
/// For selecting elements: only those that no surface covers, however small they are.
pub const GLPICK_VISIBLE: u32 = 4;
/// For glpickSnap: also to what a surface covers.
pub const GLPICK_THROUGH_SURFACES: u32 = 8;

const SNAP_KINDS: [(u32, SnapTo); 4] = [
    (GLPICK_FACE, SnapTo::Face),
    (GLPICK_EDGE, SnapTo::Edge),
    (GLPICK_VERTEX, SnapTo::Vertex),
    (GLPICK_MIDPOINT, SnapTo::Midpoint),
];

/// The elements that have been selected in each of some objects.
pub struct GlpickSelected(Vec<Selected>);

impl Kind for GlpickSelected {
    fn noun() -> &'static str {
        "selection"
    }
}

/// The point that the cursor snaps to. It holds no pointers.
#[repr(C)]
pub struct GlpickSnap {
    /// It is 0 if there is nothing to snap to.
    pub object: GlpickObject,
    /// GLPICK_VERTEX, GLPICK_MIDPOINT, GLPICK_EDGE or GLPICK_FACE.
    pub kind: u32,
    /// The number of the vertex, edge or face.
    pub element: u32,
    /// In the world.
    pub point: [f64; 3],
    /// The distance from the cursor.
    pub pixels: f64,
    pub reserved: [u64; 2],
}

fn wanted(kind: u32, flags: u32) -> Outcome<Elements> {
    check_flags(flags, GLPICK_ENCLOSED | GLPICK_BY_CENTRES | GLPICK_VISIBLE)?;
    let all = Elements::of(element(kind)?);
    let wanted = match flags & !GLPICK_VISIBLE {
        0 => all,
        GLPICK_ENCLOSED => all.enclosed(),
        GLPICK_BY_CENTRES => all.by_centres(),
        _ => return Err(bad_argument("GLPICK_ENCLOSED and GLPICK_BY_CENTRES exclude each other")),
    };
    Ok(if flags & GLPICK_VISIBLE != 0 { wanted.visible() } else { wanted })
}

/// Finds the faces, edges or vertices in a region of the screen, with no GL. The caller destroys
/// the selection.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glpickSelectElements(
    scene: *const GlpickScene,
    filter: Option<&GlpickFilter>,
    view: *const GlpickView,
    region: *const GlpickRegion,
    kind: u32,
    flags: u32,
    selection: Option<&mut MaybeUninit<*mut GlpickSelected>>,
) -> GlpickResult {
    create("glpickSelectElements", selection, || {
        let (view, region, wanted) = (view_of(view)?, region_of(region)?, wanted(kind, flags)?);
        // SAFETY: the caller's arrays are what it says.
        unsafe { with_query(scene, filter, |query| Ok(query.elements(&view, region, wanted)?)) }
            .map(GlpickSelected)
    })
}

/// Finds the faces, edges or vertices in a sphere of the world. The caller destroys the selection.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glpickSelectElementsInSphere(
    scene: *const GlpickScene,
    filter: Option<&GlpickFilter>,
    centre: *const f64,
    radius: f64,
    kind: u32,
    flags: u32,
    selection: Option<&mut MaybeUninit<*mut GlpickSelected>>,
) -> GlpickResult {
    create("glpickSelectElementsInSphere", selection, || {
        // SAFETY: the caller's arrays are what it says.
        unsafe {
            let (centre, wanted) = (vector(centre, "centre")?, wanted(kind, flags)?);
            with_query(scene, filter, |query| Ok(query.elements_in_sphere(centre, radius, wanted)?))
                .map(GlpickSelected)
        }
    })
}

/// Writes the number of objects that have elements in a selection. No handle changes owner.
#[unsafe(no_mangle)]
pub extern "C" fn glpickCountSelectedObjects(
    selection: *const GlpickSelected,
    count: Option<&mut MaybeUninit<usize>>,
) -> GlpickResult {
    call("glpickCountSelectedObjects", || {
        needed(count, "count")?.write(find(selection)?.0.len());
        Ok(())
    })
}

/// Writes one of those objects, and its elements' numbers in rising order. The numbers belong to
/// the selection, and last until it is destroyed.
#[unsafe(no_mangle)]
pub extern "C" fn glpickGetSelectedElements(
    selection: *const GlpickSelected,
    index: usize,
    object: Option<&mut MaybeUninit<GlpickObject>>,
    numbers: Option<&mut MaybeUninit<*const u32>>,
    count: Option<&mut MaybeUninit<usize>>,
) -> GlpickResult {
    call("glpickGetSelectedElements", || {
        let GlpickSelected(all) = &*find(selection)?;
        let found = all.get(index).ok_or(Error::NoSuch {
            what: "object",
            number: index,
            count: all.len(),
        })?;
        needed(object, "object")?.write(found.handle.into());
        needed(numbers, "numbers")?.write(found.numbers.as_ptr());
        needed(count, "count")?.write(found.numbers.len());
        Ok(())
    })
}

/// Writes the point that the cursor snaps to within `radius` pixels, to the caller's struct.
/// `kinds` is the order of preference, and is only read; with none it is vertex, edge, face.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glpickSnap(
    scene: *const GlpickScene,
    filter: Option<&GlpickFilter>,
    view: *const GlpickView,
    x: f64,
    y: f64,
    radius: f64,
    kinds: *const u32,
    kind_count: usize,
    flags: u32,
    snap: Option<&mut MaybeUninit<GlpickSnap>>,
) -> GlpickResult {
    call("glpickSnap", || {
        check_flags(flags, GLPICK_THROUGH_SURFACES)?;
        let (view, snap, mut snapping) =
            (view_of(view)?, needed(snap, "snap")?, Snapping::within(radius));
        if kind_count > 0 {
            // SAFETY: the caller's arrays are what it says.
            let order = unsafe { items(kinds, kind_count, "kinds")? }.iter();
            let order = order.map(|&kind| one_of(SNAP_KINDS, kind, "kind of element"));
            snapping = snapping.to(order.collect::<Outcome<Vec<SnapTo>>>()?);
        }
        let snapping = if flags != 0 { snapping.through_surfaces() } else { snapping };
        // SAFETY: as above.
        let found = unsafe {
            with_query(scene, filter, |query| {
                Ok(query.snap(&view, WindowPoint::new(x, y), &snapping)?)
            })?
        };
        snap.write(GlpickSnap {
            object: found.map_or(0, |found| found.handle.into()),
            kind: SNAP_KINDS
                .iter()
                .find(|choice| Some(choice.1) == found.map(|it| it.kind))
                .map_or(GLPICK_FACE, |choice| choice.0),
            element: found.and_then(|found| found.element).unwrap_or(GLPICK_NO_ELEMENT),
            point: found.map_or([0.0; 3], |found| found.point.into()),
            pixels: found.map_or(f64::INFINITY, |found| found.pixels),
            reserved: [0; 2],
        });
        Ok(())
    })
}
