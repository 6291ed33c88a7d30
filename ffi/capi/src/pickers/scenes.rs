//! Scenes, and the objects in them.

use std::mem::MaybeUninit;
use std::sync::RwLock;

use glpick::glam::DVec3;
use glpick::ray::{Handle, Object, Query, Scene};

use super::arrays::{GlpickVertices, fill_whole, items, matrix, vector, vertices};
use super::handles::{Kind, create, find, read, write};
use super::meshes::{GlpickMesh, mesh_of};
use super::outcome::{GlpickResult, Outcome, bad_argument, call, check_flags, needed, one_of};

/// For glpickAddShape. The size of a sphere is its radius; that of a box is half its length along
/// each axis; that of a capsule along y is its radius, and then half the length of its segment.
pub const GLPICK_SPHERE: u32 = 0;
pub const GLPICK_CUBOID: u32 = 1;
pub const GLPICK_CAPSULE: u32 = 2;

/// For a GlpickFilter: surfaces count only from their front, the outside, even under a mirror.
pub const GLPICK_CULL_BACK_FACES: u32 = 1;

/// Placed and named shapes to cast rays at. Any number of threads may ask it at once.
pub struct GlpickScene(pub(super) RwLock<Scene>);

impl Kind for GlpickScene {
    fn noun() -> &'static str {
        "scene"
    }
}

/// An object in a scene, which owns it. It is never 0.
pub type GlpickObject = u64;

/// What a question to a scene counts. All zeros, or NULL in its place, count everything.
#[repr(C)]
pub struct GlpickFilter {
    /// If not 0, only objects whose categories share a bit with these.
    pub categories: u32,
    pub flags: u32,
    /// If not 0, only up to this distance along a ray or from a point.
    pub within: f64,
    /// Clip planes, as for glpickSetClipPlanes.
    pub planes: *const f64,
    pub plane_count: usize,
    /// Must be zero.
    pub reserved: [u64; 4],
}

/// Runs `ask` on a query of a scene.
///
/// # Safety
/// The filter's planes must be what it says.
pub(super) unsafe fn with_query<T>(
    scene: *const GlpickScene,
    filter: Option<&GlpickFilter>,
    ask: impl FnOnce(&Query<'_, '_>) -> Outcome<T>,
) -> Outcome<T> {
    let scene = find(scene)?;
    let scene = read(&scene.0);
    let Some(&GlpickFilter { categories, flags, within, planes, plane_count, reserved }) = filter
    else {
        return ask(&scene.query());
    };
    check_flags(flags, GLPICK_CULL_BACK_FACES)?;
    if reserved != [0; 4] {
        return Err(bad_argument("the filter's reserved words are not zero"));
    }
    // SAFETY: the caller's promise.
    let query = scene
        .query()
        .clip_planes(unsafe { items(planes.cast::<[f64; 4]>(), plane_count, "planes")? })?;
    let query = query.categories(if categories == 0 { u32::MAX } else { categories });
    let query = query.within(if within == 0.0 { f64::INFINITY } else { within })?;
    ask(&if flags & GLPICK_CULL_BACK_FACES != 0 { query.cull_back_faces() } else { query })
}

fn change(
    scene: *mut GlpickScene,
    object: GlpickObject,
    work: impl FnOnce(&mut Scene, Handle) -> glpick::Result<()>,
) -> Outcome {
    let scene = find(scene)?;
    let mut scene = write(&scene.0);
    let handle = scene.handle(object)?;
    Ok(work(&mut scene, handle)?)
}

/// # Safety
/// The arrays must be what the caller says.
unsafe fn add(
    scene: *mut GlpickScene,
    shape: Object,
    (placement, names, name_count): (*const f64, *const u32, usize),
    object: Option<&mut MaybeUninit<GlpickObject>>,
) -> Outcome {
    // SAFETY: the caller's promise.
    let (placement, names) = unsafe { (matrix(placement)?, items(names, name_count, "names")?) };
    let handle =
        write(&find(scene)?.0).add(shape.placed(placement).named(names.iter().copied()))?;
    object.map(|object| object.write(handle.into()));
    Ok(())
}

/// Makes an empty scene. The caller destroys it, and its objects go with it.
#[unsafe(no_mangle)]
pub extern "C" fn glpickCreateScene(
    scene: Option<&mut MaybeUninit<*mut GlpickScene>>,
) -> GlpickResult {
    create("glpickCreateScene", scene, || Ok(GlpickScene(RwLock::default())))
}

/// Adds an instance of a mesh under a model matrix and a name stack, which are copied. The scene
/// shares the mesh, whose handle may then be destroyed. `object` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glpickAddMesh(
    scene: *mut GlpickScene,
    mesh: *const GlpickMesh,
    placement: *const f64,
    names: *const u32,
    name_count: usize,
    object: Option<&mut MaybeUninit<GlpickObject>>,
) -> GlpickResult {
    call("glpickAddMesh", || {
        // SAFETY: the caller's arrays are what it says.
        unsafe { add(scene, Object::mesh(&mesh_of(mesh)?), (placement, names, name_count), object) }
    })
}

/// Adds a sphere, a box or a capsule that is centred on its own origin. `size` has three numbers,
/// of which some shapes use fewer. The arrays are copied. `object` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glpickAddShape(
    scene: *mut GlpickScene,
    shape: u32,
    size: *const f64,
    placement: *const f64,
    names: *const u32,
    name_count: usize,
    object: Option<&mut MaybeUninit<GlpickObject>>,
) -> GlpickResult {
    call("glpickAddShape", || {
        type Make = fn(DVec3) -> Object;
        let shapes: [(u32, Make); 3] = [
            (GLPICK_SPHERE, |size| Object::sphere(size.x)),
            (GLPICK_CUBOID, Object::cuboid),
            (GLPICK_CAPSULE, |size| Object::capsule(size.y, size.x)),
        ];
        let make = one_of(shapes, shape, "shape")?;
        // SAFETY: the caller's arrays are what it says.
        unsafe { add(scene, make(vector(size, "size")?), (placement, names, name_count), object) }
    })
}

/// Takes an object out of its scene, and frees it.
#[unsafe(no_mangle)]
pub extern "C" fn glpickRemoveObject(
    scene: *mut GlpickScene,
    object: GlpickObject,
) -> GlpickResult {
    call("glpickRemoveObject", || {
        change(scene, object, |scene, handle| scene.remove(handle).map(drop))
    })
}

/// Sets an object's model matrix, which is copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glpickPlaceObject(
    scene: *mut GlpickScene,
    object: GlpickObject,
    placement: *const f64,
) -> GlpickResult {
    call("glpickPlaceObject", || {
        // SAFETY: the caller's arrays are what it says.
        let placement = unsafe { matrix(placement)? };
        change(scene, object, |scene, handle| scene.place(handle, placement))
    })
}

/// Replaces an object's shape with a mesh, which the scene then shares.
#[unsafe(no_mangle)]
pub extern "C" fn glpickSetObjectMesh(
    scene: *mut GlpickScene,
    object: GlpickObject,
    mesh: *const GlpickMesh,
) -> GlpickResult {
    call("glpickSetObjectMesh", || {
        let mesh = mesh_of(mesh)?;
        change(scene, object, |scene, handle| scene.set_mesh(handle, &mesh))
    })
}

/// Moves the vertices with these numbers in an object's mesh, one for each position. The first edit
/// copies a mesh that is shared; later ones cost in step with their size. The arrays are only read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glpickMoveObjectVertices(
    scene: *mut GlpickScene,
    object: GlpickObject,
    numbers: *const u32,
    positions: Option<&GlpickVertices>,
) -> GlpickResult {
    call("glpickMoveObjectVertices", || {
        // SAFETY: the caller's arrays are what it says.
        let positions = unsafe { vertices(positions)? };
        // SAFETY: as above.
        let numbers = unsafe { items(numbers, positions.len(), "numbers")? };
        change(scene, object, |scene, handle| scene.move_vertices(handle, numbers, positions))
    })
}

/// Replaces an object's name stack with a copy of these names, bottom first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glpickSetObjectNames(
    scene: *mut GlpickScene,
    object: GlpickObject,
    names: *const u32,
    count: usize,
) -> GlpickResult {
    call("glpickSetObjectNames", || {
        // SAFETY: the caller's arrays are what it says.
        let names = unsafe { items(names, count, "names")? };
        change(scene, object, |scene, handle| scene.set_names(handle, names))
    })
}

/// Writes an object's names to the caller's array. `count` gets how many there are, even if they do
/// not fit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn glpickGetObjectNames(
    scene: *const GlpickScene,
    object: GlpickObject,
    names: *mut u32,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> GlpickResult {
    call("glpickGetObjectNames", || {
        let scene = find(scene)?;
        let scene = read(&scene.0);
        let own = scene.get(scene.handle(object)?)?.names();
        needed(count, "count")?.write(own.len());
        // SAFETY: the caller's arrays are what it says.
        unsafe { fill_whole(names, capacity, own) }
    })
}

/// Sets the bits that a GlpickFilter tests. A new object has them all. No handle changes owner.
#[unsafe(no_mangle)]
pub extern "C" fn glpickSetObjectCategories(
    scene: *mut GlpickScene,
    object: GlpickObject,
    categories: u32,
) -> GlpickResult {
    call("glpickSetObjectCategories", || {
        change(scene, object, |scene, handle| scene.set_categories(handle, categories))
    })
}

/// Sets how near a ray must pass to an object's lines or points, in world units. No handle changes
/// owner.
#[unsafe(no_mangle)]
pub extern "C" fn glpickSetObjectPickRadius(
    scene: *mut GlpickScene,
    object: GlpickObject,
    radius: f64,
) -> GlpickResult {
    call("glpickSetObjectPickRadius", || {
        change(scene, object, |scene, handle| scene.set_pick_radius(handle, radius))
    })
}

/// Hides an object from all questions and passes, or shows it again. The scene still owns it.
#[unsafe(no_mangle)]
pub extern "C" fn glpickSetObjectHidden(
    scene: *mut GlpickScene,
    object: GlpickObject,
    hidden: i32,
) -> GlpickResult {
    call("glpickSetObjectHidden", || {
        change(scene, object, |scene, handle| scene.set_hidden(handle, hidden != 0))
    })
}

/// Builds, on all cores, the hierarchies that the first questions would. The scene owns them.
#[unsafe(no_mangle)]
pub extern "C" fn glpickPrepareScene(scene: *const GlpickScene) -> GlpickResult {
    call("glpickPrepareScene", || find(scene).map(|scene| read(&scene.0).prepare()))
}
