//! Views and regions.

use std::mem::MaybeUninit;
use std::sync::RwLock;

use glpick::binding::point_of;
use glpick::{ClipDepth, Depth, Region, View, Viewport, WindowPoint};

use super::arrays::{GlpickVertices, fill, items, matrix, vector, vertices};
use super::handles::{Kind, create, find, read, write};
use super::outcome::{GlpickResult, Outcome, call, check_flags};

/// For glpickSetViewDepth: the projection is for glClipControl's GL_ZERO_TO_ONE.
pub const GLPICK_ZERO_TO_ONE: u32 = 1;
/// For glpickSetViewDepth: the projection is orthographic, and gives the near plane the greater z.
/// A reversed perspective is found without this.
pub const GLPICK_REVERSED_DEPTH: u32 = 2;

/// A projection, a camera and a viewport.
pub struct GlpickView(pub(super) RwLock<View>);

/// The part of the window that a pick asks about. It is checked when it is used.
pub struct GlpickRegion(pub(super) RwLock<Region>);

impl Kind for GlpickView {
    fn noun() -> &'static str {
        "view"
    }
}

impl Kind for GlpickRegion {
    fn noun() -> &'static str {
        "region"
    }
}

pub(super) fn view_of(handle: *const GlpickView) -> Outcome<View> {
    Ok(*read(&find(handle)?.0))
}

pub(super) fn region_of(handle: *const GlpickRegion) -> Outcome<Region> {
    Ok(read(&find(handle)?.0).clone())
}

/// Makes a view. `camera` takes the world to eye space, and `viewport` has the four arguments of
/// glViewport. The arrays are copied. The caller destroys the view.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glpickCreateView(
    projection: *const f64,
    camera: *const f64,
    viewport: *const i32,
    window_height: u32,
    view: Option<&mut MaybeUninit<*mut GlpickView>>,
) -> GlpickResult {
    create("glpickCreateView", view, || {
        // SAFETY: the caller's arrays are what it says.
        let (projection, camera, rect) =
            unsafe { (matrix(projection)?, matrix(camera)?, items(viewport, 4, "viewport")?) };
        let [width, height] = [rect[2], rect[3]].map(|side| side.max(0) as u32);
        let viewport = Viewport::new(rect[0], rect[1], width, height).in_window(window_height);
        Ok(GlpickView(View::new(projection, camera, viewport)?.into()))
    })
}

/// Gives a view the arguments of glDepthRange, and flags for its projection. No handle changes
/// owner.
#[unsafe(no_mangle)]
pub extern "C" fn glpickSetViewDepth(
    view: *mut GlpickView,
    near_depth: f64,
    far_depth: f64,
    flags: u32,
) -> GlpickResult {
    call("glpickSetViewDepth", || {
        check_flags(flags, GLPICK_ZERO_TO_ONE | GLPICK_REVERSED_DEPTH)?;
        let old = view_of(view)?;
        let clip_depth = if flags & GLPICK_ZERO_TO_ONE != 0 {
            ClipDepth::ZeroToOne
        } else {
            ClipDepth::default()
        };
        let new = View::new(old.projection(), old.camera(), old.viewport())?;
        let new = new.with_clip_depth(clip_depth).with_depth_range(near_depth, far_depth)?;
        *write(&find(view)?.0) =
            if flags & GLPICK_REVERSED_DEPTH != 0 { new.with_reversed_depth() } else { new };
        Ok(())
    })
}

/// Writes where a point of the world is drawn, to the caller's array: x, y and the window depth.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glpickProject(
    view: *const GlpickView,
    point: *const f64,
    window: *mut f64,
) -> GlpickResult {
    call("glpickProject", || {
        let view = view_of(view)?;
        // SAFETY: the caller's arrays are what it says.
        let projected = view.project(unsafe { vector(point, "point")? })?;
        let WindowPoint(at) = view.viewport().to_window(projected.point)?;
        // SAFETY: as above.
        unsafe { fill(window, 3, [at.x, at.y, projected.depth.0], "window") }
    })
}

/// Writes the point of the world that is drawn at a position and a window depth, to the caller's
/// array.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glpickUnproject(
    view: *const GlpickView,
    x: f64,
    y: f64,
    depth: f64,
    point: *mut f64,
) -> GlpickResult {
    call("glpickUnproject", || {
        let found = view_of(view)?.unproject(WindowPoint::new(x, y), Depth(depth))?;
        // SAFETY: the caller's arrays are what it says.
        unsafe { fill(point, 3, found.to_array(), "point") }
    })
}

/// Writes the ray under a cursor to the caller's arrays. It starts on the near plane, and its
/// direction has length 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glpickGetCursorRay(
    view: *const GlpickView,
    x: f64,
    y: f64,
    origin: *mut f64,
    direction: *mut f64,
) -> GlpickResult {
    call("glpickGetCursorRay", || {
        let ray = view_of(view)?.ray(WindowPoint::new(x, y))?;
        // SAFETY: the caller's arrays are what it says.
        unsafe {
            fill(origin, 3, ray.origin().to_array(), "origin")?;
            fill(direction, 3, ray.direction().to_array(), "direction")
        }
    })
}

fn create_region(
    name: &'static str,
    handle: Option<&mut MaybeUninit<*mut GlpickRegion>>,
    region: Region,
) -> GlpickResult {
    create(name, handle, || Ok(GlpickRegion(region.into())))
}

/// Makes the box of gluPickMatrix, centred on a point. The caller destroys the region.
#[unsafe(no_mangle)]
pub extern "C" fn glpickCreateRegionAround(
    x: f64,
    y: f64,
    width: f64,
    height: f64,
    region: Option<&mut MaybeUninit<*mut GlpickRegion>>,
) -> GlpickResult {
    create_region(
        "glpickCreateRegionAround",
        region,
        Region::sized(WindowPoint::new(x, y), width, height),
    )
}

/// Makes the box between two opposite corners. The caller destroys the region.
#[unsafe(no_mangle)]
pub extern "C" fn glpickCreateRegionBetween(
    x0: f64,
    y0: f64,
    x1: f64,
    y1: f64,
    region: Option<&mut MaybeUninit<*mut GlpickRegion>>,
) -> GlpickResult {
    create_region(
        "glpickCreateRegionBetween",
        region,
        Region::between(WindowPoint::new(x0, y0), WindowPoint::new(x1, y1)),
    )
}

/// Makes a circle, whose hits come sorted. The caller destroys the region.
#[unsafe(no_mangle)]
pub extern "C" fn glpickCreateRegionRadius(
    x: f64,
    y: f64,
    radius: f64,
    region: Option<&mut MaybeUninit<*mut GlpickRegion>>,
) -> GlpickResult {
    create_region(
        "glpickCreateRegionRadius",
        region,
        Region::radius(WindowPoint::new(x, y), radius),
    )
}

/// Makes all that a disc covers as it moves from one point to another. The caller destroys the
/// region.
#[unsafe(no_mangle)]
pub extern "C" fn glpickCreateRegionStroke(
    x0: f64,
    y0: f64,
    x1: f64,
    y1: f64,
    radius: f64,
    region: Option<&mut MaybeUninit<*mut GlpickRegion>>,
) -> GlpickResult {
    let (from, to) = (WindowPoint::new(x0, y0), WindowPoint::new(x1, y1));
    create_region("glpickCreateRegionStroke", region, Region::stroke(from, to, radius))
}

/// Makes the inside of the polygon through three or more points, by the even-odd rule. The points
/// are copied. The caller destroys the region.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glpickCreateRegionLasso(
    points: Option<&GlpickVertices>,
    region: Option<&mut MaybeUninit<*mut GlpickRegion>>,
) -> GlpickResult {
    create("glpickCreateRegionLasso", region, || {
        // SAFETY: the caller's arrays are what it says.
        let points = unsafe { vertices(points)? };
        let corners = (0..points.len()).map(|at| WindowPoint(point_of(&points, at).truncate()));
        Ok(GlpickRegion(Region::lasso(corners).into()))
    })
}

/// Makes a region hit only what lies wholly inside it. No handle changes owner.
#[unsafe(no_mangle)]
pub extern "C" fn glpickSetRegionEnclosed(region: *mut GlpickRegion) -> GlpickResult {
    call("glpickSetRegionEnclosed", || {
        let enclosed = region_of(region)?.enclosed();
        *write(&find(region)?.0) = enclosed;
        Ok(())
    })
}
