//! Selectors and ID pickers, and the passes that they run.

use std::mem::MaybeUninit;
use std::ptr;
use std::sync::{Mutex, PoisonError};

use glpick::binding::Picker;
use glpick::{Culling, Gl, IdPicker, Pass, Selector, Winding};

use super::arrays::{GlpickIndices, GlpickVertices, geometry, items, matrix};
use super::handles::{Kind, create, find, read, register};
use super::hits::GlpickHits;
use super::meshes::{GlpickMesh, mesh_of};
use super::outcome::{GlpickResult, Outcome, call, check_flags, needed, one_of};
use super::scenes::GlpickScene;
use super::views::{GlpickRegion, GlpickView, region_of, view_of};
use crate::api::ENGINES;
use crate::boundary::types::GlpickLoader;
use crate::interposed;

/// Which polygons are culled.
pub const GLPICK_CULL_NONE: u32 = 0;
pub const GLPICK_CULL_BACK: u32 = 1;
pub const GLPICK_CULL_FRONT: u32 = 2;
pub const GLPICK_CULL_ALL: u32 = 3;

/// For glpickCreateIdPicker: hits list the faces that show.
pub const GLPICK_LISTS_FACES: u32 = 1;
/// For glpickCreateIdPicker: of polygons at one depth the last drawn shows, as under GL_LEQUAL.
pub const GLPICK_LAST_DRAWN_WINS: u32 = 2;

/// A selector, which finds all that lies in a region, or an ID picker, which finds what can be seen
/// there. It runs one pass at a time.
pub struct GlpickPicker(Mutex<Picker>);

impl Kind for GlpickPicker {
    fn noun() -> &'static str {
        "picker"
    }
}

impl Drop for GlpickPicker {
    fn drop(&mut self) {
        // If the context is not current, the objects go with it.
        let _ = self.0.get_mut().map(Picker::release);
    }
}

fn with_picker<T>(
    handle: *mut GlpickPicker,
    work: impl FnOnce(&mut Picker) -> glpick::Result<T>,
) -> Outcome<T> {
    Ok(work(&mut find(handle)?.0.lock().unwrap_or_else(PoisonError::into_inner))?)
}

fn with_pass(
    handle: *mut GlpickPicker,
    work: impl FnOnce(&mut Pass<'_>) -> glpick::Result<()>,
) -> Outcome {
    with_picker(handle, |picker| picker.with_pass(work))
}

/// # Safety
/// `loader` must give each function's address or null.
unsafe fn open(loader: GlpickLoader) -> glpick::Result<Option<Gl>> {
    // SAFETY: the caller's promise.
    let load = |load: unsafe extern "system" fn(_) -> _| unsafe {
        Gl::from_loader(|name| load(name.as_ptr()))
    };
    interposed::with_drivers_functions(|| loader.map(load).transpose())
}

/// Makes a selector on a GLPICK_ENGINE_ value. Only the GPU engine needs a loader, whose context
/// must be current now and in every pass. The caller destroys the picker.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glpickCreateSelector(
    loader: GlpickLoader,
    engine: u32,
    picker: Option<&mut MaybeUninit<*mut GlpickPicker>>,
) -> GlpickResult {
    create("glpickCreateSelector", picker, || {
        // SAFETY: the caller promises a loader.
        let selector = Selector::new(
            unsafe { open(loader)? }.as_ref(),
            one_of((0..).zip(ENGINES), engine, "engine")?,
        )?;
        Ok(GlpickPicker(Mutex::new(selector.into())))
    })
}

/// Makes an ID picker on the context that is current, as it must be whenever the picker is used.
/// The caller destroys the picker.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glpickCreateIdPicker(
    loader: GlpickLoader,
    flags: u32,
    picker: Option<&mut MaybeUninit<*mut GlpickPicker>>,
) -> GlpickResult {
    create("glpickCreateIdPicker", picker, || {
        check_flags(flags, GLPICK_LISTS_FACES | GLPICK_LAST_DRAWN_WINS)?;
        // SAFETY: the caller promises a loader.
        let mut picker = IdPicker::new(&needed(unsafe { open(loader)? }, "loader")?);
        picker.set_lists_faces(flags & GLPICK_LISTS_FACES != 0);
        picker.set_last_drawn_wins(flags & GLPICK_LAST_DRAWN_WINS != 0);
        Ok(GlpickPicker(Mutex::new(picker.into())))
    })
}

/// Starts a pass, with no names, culling or clip planes, and abandons any that has not ended. The
/// view and the region are copied.
#[unsafe(no_mangle)]
pub extern "C" fn glpickBeginPass(
    picker: *mut GlpickPicker,
    view: *const GlpickView,
    region: *const GlpickRegion,
) -> GlpickResult {
    call("glpickBeginPass", || {
        let (view, region) = (view_of(view)?, region_of(region)?);
        with_picker(picker, |picker| picker.begin(&view, region))
    })
}

/// As glPushName. No handle changes owner.
#[unsafe(no_mangle)]
pub extern "C" fn glpickPushName(picker: *mut GlpickPicker, name: u32) -> GlpickResult {
    call("glpickPushName", || with_pass(picker, |pass| pass.push_name(name)))
}

/// As glLoadName. No handle changes owner.
#[unsafe(no_mangle)]
pub extern "C" fn glpickLoadName(picker: *mut GlpickPicker, name: u32) -> GlpickResult {
    call("glpickLoadName", || with_pass(picker, |pass| pass.load_name(name)))
}

/// As glPopName. No handle changes owner.
#[unsafe(no_mangle)]
pub extern "C" fn glpickPopName(picker: *mut GlpickPicker) -> GlpickResult {
    call("glpickPopName", || with_pass(picker, |pass| pass.pop_name()))
}

/// Sets a GLPICK_CULL_ value for the pass's later draws, and the winding of their fronts on the
/// screen. No handle changes owner.
#[unsafe(no_mangle)]
pub extern "C" fn glpickSetCulling(
    picker: *mut GlpickPicker,
    culling: u32,
    front_is_clockwise: i32,
) -> GlpickResult {
    call("glpickSetCulling", || {
        let cullings = [
            (GLPICK_CULL_NONE, Culling::None),
            (GLPICK_CULL_BACK, Culling::Back),
            (GLPICK_CULL_FRONT, Culling::Front),
            (GLPICK_CULL_ALL, Culling::All),
        ];
        let culling = one_of(cullings, culling, "culling")?;
        with_pass(picker, |pass| {
            pass.set_culling(culling);
            pass.set_front_face(if front_is_clockwise != 0 {
                Winding::Clockwise
            } else {
                Winding::CounterClockwise
            });
            Ok(())
        })
    })
}

/// Sets up to 8 clip planes for the pass's later draws. Four numbers a, b, c, d keep the points of
/// the world where ax + by + cz + d >= 0. They are copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glpickSetClipPlanes(
    picker: *mut GlpickPicker,
    planes: *const f64,
    count: usize,
) -> GlpickResult {
    call("glpickSetClipPlanes", || {
        // SAFETY: the caller's arrays are what it says.
        let planes = unsafe { items(planes.cast::<[f64; 4]>(), count, "planes")? };
        with_pass(picker, |pass| pass.set_clip_planes(planes))
    })
}

/// Puts the pass's later draws in a layer. A greater layer comes first whatever its depth, as a gizmo
/// does. No handle changes owner.
#[unsafe(no_mangle)]
pub extern "C" fn glpickSetLayer(picker: *mut GlpickPicker, layer: u8) -> GlpickResult {
    call("glpickSetLayer", || {
        with_pass(picker, |pass| {
            pass.set_layer(layer);
            Ok(())
        })
    })
}

/// Gives the pass's later draws a priority. Within a layer a greater priority comes first, and shows
/// on a surface of lesser priority, as an edge does on its face. No handle changes owner.
#[unsafe(no_mangle)]
pub extern "C" fn glpickSetPriority(picker: *mut GlpickPicker, priority: u8) -> GlpickResult {
    call("glpickSetPriority", || {
        with_pass(picker, |pass| {
            pass.set_priority(priority);
            Ok(())
        })
    })
}

/// Draws a mesh under a model matrix. Both may be destroyed afterwards.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glpickDrawMesh(
    picker: *mut GlpickPicker,
    mesh: *const GlpickMesh,
    placement: *const f64,
) -> GlpickResult {
    call("glpickDrawMesh", || {
        // SAFETY: the caller's arrays are what it says.
        let (mesh, placement) = (mesh_of(mesh)?, unsafe { matrix(placement)? });
        with_pass(picker, |pass| {
            pass.draw(&mesh, placement);
            Ok(())
        })
    })
}

/// Draws arrays as glpickCreateMesh takes them. They are read where they lie, and may change
/// afterwards.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glpickDrawArrays(
    picker: *mut GlpickPicker,
    mode: u32,
    vertices: Option<&GlpickVertices>,
    indices: Option<&GlpickIndices>,
    placement: *const f64,
) -> GlpickResult {
    call("glpickDrawArrays", || {
        // SAFETY: the caller's arrays are what it says.
        let (geometry, placement) =
            unsafe { (geometry(mode, vertices, indices)?, matrix(placement)?) };
        with_pass(picker, |pass| {
            pass.draw(geometry, placement);
            Ok(())
        })
    })
}

/// Draws each object of a scene that is not hidden, under its names. The scene may change
/// afterwards.
#[unsafe(no_mangle)]
pub extern "C" fn glpickDrawScene(
    picker: *mut GlpickPicker,
    scene: *const GlpickScene,
) -> GlpickResult {
    call("glpickDrawScene", || {
        let scene = find(scene)?;
        with_pass(picker, |pass| read(&scene.0).draw(pass))
    })
}

/// Ends the pass, and waits for the GPU if need be. The caller destroys the hits.
#[unsafe(no_mangle)]
pub extern "C" fn glpickFinishPass(
    picker: *mut GlpickPicker,
    hits: Option<&mut MaybeUninit<*mut GlpickHits>>,
) -> GlpickResult {
    create("glpickFinishPass", hits, || Ok(GlpickHits::new(with_picker(picker, Picker::finish)?)))
}

/// Ends an ID picker's pass without waiting, and writes the number of its request. Up to 256 may be
/// in flight, and the picker owns them.
#[unsafe(no_mangle)]
pub extern "C" fn glpickSubmitPass(
    picker: *mut GlpickPicker,
    request: Option<&mut MaybeUninit<u64>>,
) -> GlpickResult {
    call("glpickSubmitPass", || {
        let request = needed(request, "request")?;
        request.write(with_picker(picker, Picker::submit)?.into());
        Ok(())
    })
}

/// Writes an ID picker's oldest request and its hits, which the caller destroys. The hits are NULL
/// if no request is in flight or, unless `wait` is set, if the GPU has not finished it. `request`
/// may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn glpickPollRequest(
    picker: *mut GlpickPicker,
    wait: i32,
    request: Option<&mut MaybeUninit<u64>>,
    hits: Option<&mut MaybeUninit<*mut GlpickHits>>,
) -> GlpickResult {
    call("glpickPollRequest", || {
        let hits = needed(hits, "hits")?.write(ptr::null_mut());
        if let Some((number, found)) = with_picker(picker, |picker| picker.answer(wait != 0))? {
            request.map(|request| request.write(number.into()));
            *hits = register(GlpickHits::new(found));
        }
        Ok(())
    })
}
