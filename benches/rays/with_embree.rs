//! Embree 3 or 4 in robust mode: a scene for each part, as instances in another if there are
//! several.

use std::ffi::{c_char, c_void};
use std::ptr::{null, null_mut};
use std::sync::LazyLock;
use std::time::Duration;

use rayon::prelude::*;

use crate::heap;
use crate::parts::{Assembly, Part};
use crate::race::{Contender, Distances, Shot, time};

type Handle = *mut c_void;

const ROBUST: u32 = 1 << 2;
const TRIANGLES: u32 = 0;
const INSTANCE: u32 = 121;
const INDEX_BUFFER: u32 = 0;
const VERTEX_BUFFER: u32 = 1;
const UINT3: u32 = 0x5003;
const FLOAT3: u32 = 0x9003;
const COLUMN_MAJOR_4X4: u32 = 0x9244;
const NO_ID: u32 = u32::MAX;
const VERSION: u32 = 0;
const COHERENT: u32 = if cfg!(embree4) { 1 << 16 } else { 1 };

/// `RTCIntersectArguments`.
#[cfg(embree4)]
#[repr(C)]
struct Options {
    flags: u32,
    features: u32,
    context_and_callbacks: [usize; 3],
}

/// `RTCIntersectContext`.
#[cfg(not(embree4))]
#[repr(C)]
struct Options {
    flags: u32,
    filter: usize,
    instance: u32,
}

/// `RTCRayHit`, or its like for a packet of `N`.
#[repr(C, align(64))]
struct RayHits<const N: usize> {
    origin: [[f32; N]; 3],
    near: [f32; N],
    direction: [[f32; N]; 3],
    time: [f32; N],
    far: [f32; N],
    mask: [u32; N],
    id_and_flags: [[u32; N]; 2],
    normal: [[f32; N]; 3],
    weights: [[f32; N]; 2],
    primitive: [u32; N],
    geometry: [u32; N],
    instance: [[u32; N]; 2],
}

/// `RTCPointQuery`.
#[repr(C, align(16))]
struct PointQuery {
    point: [f32; 3],
    time: f32,
    radius: f32,
}

/// `RTCPointQueryContext`, with room to spare. All zeros are an empty stack of instances.
#[repr(C, align(16))]
struct PointContext([u32; 128]);

/// The start of `RTCPointQueryFunctionArguments`.
#[repr(C, align(16))]
struct PointArguments {
    query: *mut PointQuery,
    user: *mut c_void,
    primitive: u32,
}

/// Which rays of a packet count.
#[repr(C, align(64))]
struct Valid<const N: usize>([i32; N]);

unsafe extern "C" {
    fn rtcNewDevice(config: *const c_char) -> Handle;
    fn rtcGetDeviceError(device: Handle) -> u32;
    fn rtcSetDeviceMemoryMonitorFunction(
        device: Handle,
        monitor: extern "C" fn(Handle, isize, bool) -> bool,
        user: Handle,
    );
    fn rtcGetDeviceProperty(device: Handle, property: u32) -> isize;
    fn rtcNewScene(device: Handle) -> Handle;
    fn rtcSetSceneFlags(scene: Handle, flags: u32);
    fn rtcAttachGeometry(scene: Handle, geometry: Handle) -> u32;
    fn rtcCommitScene(scene: Handle);
    fn rtcReleaseScene(scene: Handle);
    fn rtcNewGeometry(device: Handle, kind: u32) -> Handle;
    fn rtcSetNewGeometryBuffer(
        geometry: Handle,
        kind: u32,
        slot: u32,
        format: u32,
        stride: usize,
        count: usize,
    ) -> *mut c_void;
    fn rtcSetGeometryInstancedScene(geometry: Handle, scene: Handle);
    fn rtcSetGeometryTransform(geometry: Handle, step: u32, format: u32, matrix: *const f32);
    fn rtcCommitGeometry(geometry: Handle);
    fn rtcReleaseGeometry(geometry: Handle);
    fn rtcPointQuery(
        scene: Handle,
        query: *mut PointQuery,
        context: *mut PointContext,
        visit: unsafe extern "C" fn(*mut PointArguments) -> bool,
        user: *mut c_void,
    ) -> bool;
    // Embree 3 takes the options and then the rays, and Embree 4 the rays and then the options.
    fn rtcIntersect1(scene: Handle, first: *mut c_void, second: *mut c_void);
    fn rtcIntersect8(valid: *const i32, scene: Handle, first: *mut c_void, second: *mut c_void);
    fn rtcIntersect16(valid: *const i32, scene: Handle, first: *mut c_void, second: *mut c_void);
}

/// The one device, which lives as long as the process.
fn device() -> Handle {
    extern "C" fn count(_: Handle, bytes: isize, _: bool) -> bool {
        heap::count_foreign(bytes);
        true
    }
    // SAFETY: the device is checked before it is used.
    static ADDRESS: LazyLock<usize> = LazyLock::new(|| unsafe {
        let device = rtcNewDevice(null());
        assert!(!device.is_null(), "Embree has no device");
        rtcSetDeviceMemoryMonitorFunction(device, count, null_mut());
        device as usize
    });
    *ADDRESS as Handle
}

/// The version of the library that was linked.
pub fn version() -> String {
    // SAFETY: the device is live.
    let digits = unsafe { rtcGetDeviceProperty(device(), VERSION) };
    format!("{}.{}.{}", digits / 10_000, digits / 100 % 100, digits % 100)
}

/// It owns one reference to a committed scene.
pub struct Embree(Handle);

// SAFETY: any thread may release a scene.
unsafe impl Send for Embree {}
// SAFETY: any number of threads may cast rays at a committed scene.
unsafe impl Sync for Embree {}

impl Contender for Embree {
    const NAME: &str = "embree";

    fn build(assembly: &Assembly) -> Self {
        // SAFETY: the device is live, and every geometry and scene here is its own.
        unsafe {
            let mesh = |part| Self::of(device(), [triangles(device(), part, &assembly.indices)]);
            let built = match &assembly.parts[..] {
                [part] => mesh(part),
                parts => {
                    let meshes: Vec<Self> = parts.par_iter().map(mesh).collect();
                    let place = |(part, mesh)| instance(device(), part, mesh);
                    Self::of(device(), parts.iter().zip(&meshes).map(place))
                }
            };
            assert_eq!(rtcGetDeviceError(device()), 0, "Embree failed to build");
            built
        }
    }

    fn cast(&self, shot: &Shot) -> Option<f32> {
        let hits = self.intersect(std::array::from_ref(shot));
        (hits.geometry[0] != NO_ID).then_some(hits.far[0])
    }
}

impl Embree {
    /// The distance from a point to a lone part. Embree finds the triangles near the point, and asks
    /// `distance` about each.
    pub fn closest<F: Fn(usize) -> f32>(&self, point: [f32; 3], mut distance: F) -> f32 {
        unsafe extern "C" fn visit<F: Fn(usize) -> f32>(arguments: *mut PointArguments) -> bool {
            // SAFETY: Embree gives back the query and the closure that it was given.
            let (query, distance, triangle) = unsafe {
                let PointArguments { query, user, primitive } = *arguments;
                (&mut *query, &*user.cast::<F>(), primitive)
            };
            let found = distance(triangle as usize);
            let is_nearer = found < query.radius;
            query.radius = query.radius.min(found);
            is_nearer
        }
        let mut query = PointQuery { point, time: 0.0, radius: f32::INFINITY };
        let mut context = PointContext([0; 128]);
        // SAFETY: the scene is committed, and the structures are laid out as in Embree's headers.
        unsafe {
            rtcPointQuery(self.0, &mut query, &mut context, visit::<F>, (&raw mut distance).cast())
        };
        query.radius
    }

    /// Casts the rays on all cores, in coherent packets of 8 or 16, and keeps what tells each hit:
    /// its geometry, primitive, distance and weights.
    pub fn cast_all<const N: usize>(&self, shots: &[Shot]) -> (Duration, Distances) {
        let (packets, []) = shots.as_chunks::<N>() else { panic!("a packet is not full") };
        let cast = |shots| {
            let RayHits { geometry, primitive, far, weights, .. } = self.intersect(shots);
            (geometry, primitive, far, weights)
        };
        let (taken, hits) = time(|| packets.par_iter().map(cast).collect::<Vec<_>>());
        let rays = hits.into_iter().flat_map(|(geometry, _, far, _)| geometry.into_iter().zip(far));
        (taken, rays.map(|(geometry, far)| (geometry != NO_ID).then_some(far)).collect())
    }

    #[inline(always)]
    fn intersect<const N: usize>(&self, shots: &[Shot; N]) -> RayHits<N> {
        // SAFETY: it holds only numbers.
        let mut rays: RayHits<N> = unsafe { std::mem::zeroed() };
        (rays.far, rays.mask, rays.geometry) = ([f32::INFINITY; N], [u32::MAX; N], [NO_ID; N]);
        for (lane, [origin, direction]) in shots.iter().enumerate() {
            for axis in 0..3 {
                rays.origin[axis][lane] = origin[axis];
                rays.direction[axis][lane] = direction[axis];
            }
        }
        let (flags, valid) = (if N > 1 { COHERENT } else { 0 }, Valid([-1; N]));
        #[cfg(embree4)]
        let mut options = Options { flags, features: u32::MAX, context_and_callbacks: [0; 3] };
        #[cfg(not(embree4))]
        let mut options = Options { flags, filter: 0, instance: NO_ID };
        let (mut first, mut second) = ((&raw mut options).cast(), (&raw mut rays).cast());
        if cfg!(embree4) {
            (first, second) = (second, first);
        }
        // SAFETY: the scene is committed, and the structures are laid out as in Embree's headers.
        unsafe {
            match N {
                1 => rtcIntersect1(self.0, first, second),
                8 => rtcIntersect8(valid.0.as_ptr(), self.0, first, second),
                16 => rtcIntersect16(valid.0.as_ptr(), self.0, first, second),
                _ => unreachable!("no packets of {N}"),
            }
        }
        rays
    }

    /// # Safety
    /// The geometries must be the live device's. This takes over the references to them.
    unsafe fn of(device: Handle, geometries: impl IntoIterator<Item = Handle>) -> Self {
        // SAFETY: the caller vouches for the handles, and the scene keeps what is attached to it.
        unsafe {
            let scene = rtcNewScene(device);
            rtcSetSceneFlags(scene, ROBUST);
            for geometry in geometries {
                rtcCommitGeometry(geometry);
                rtcAttachGeometry(scene, geometry);
                rtcReleaseGeometry(geometry);
            }
            rtcCommitScene(scene);
            Self(scene)
        }
    }
}

impl Drop for Embree {
    fn drop(&mut self) {
        // SAFETY: this is the reference that it owns.
        unsafe { rtcReleaseScene(self.0) };
    }
}

/// # Safety
/// The device must be live.
unsafe fn triangles(device: Handle, part: &Part, indices: &[u32]) -> Handle {
    let (vertices, corners) = (&part.vertices, indices.as_chunks::<3>().0);
    // SAFETY: each buffer is checked, and made with room for just what is copied into it.
    unsafe {
        let geometry = rtcNewGeometry(device, TRIANGLES);
        let fill = |kind, format, triples: *const c_void, count: usize| {
            let buffer = rtcSetNewGeometryBuffer(geometry, kind, 0, format, 12, count);
            assert!(!buffer.is_null(), "Embree has no room for a buffer");
            buffer.copy_from(triples, 12 * count);
        };
        fill(VERTEX_BUFFER, FLOAT3, vertices.as_ptr().cast(), vertices.len());
        fill(INDEX_BUFFER, UINT3, corners.as_ptr().cast(), corners.len());
        geometry
    }
}

/// # Safety
/// The device must be live, and the mesh its own.
unsafe fn instance(device: Handle, part: &Part, mesh: &Embree) -> Handle {
    let model = part.model.as_mat4().to_cols_array();
    // SAFETY: the instance takes its own reference to the mesh, and copies the sixteen numbers.
    unsafe {
        let geometry = rtcNewGeometry(device, INSTANCE);
        rtcSetGeometryInstancedScene(geometry, mesh.0);
        rtcSetGeometryTransform(geometry, 0, COLUMN_MAJOR_4X4, model.as_ptr());
        geometry
    }
}
