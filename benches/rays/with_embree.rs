//! Embree 3 in robust mode, through `rtcIntersect1`: a scene for each part, as instances in another
//! if there are several.

use std::ffi::{c_char, c_void};
use std::ptr::{null, null_mut};

use crate::parts::{Assembly, Part};
use crate::{Contender, Shot, heap};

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

#[repr(C)]
struct Context {
    flags: u32,
    filter: *const c_void,
    instance: u32,
}

#[derive(Default)]
#[repr(C, align(16))]
struct RayHit {
    origin: [f32; 3],
    near: f32,
    direction: [f32; 3],
    time: f32,
    far: f32,
    mask: u32,
    id_and_flags: [u32; 2],
    normal_and_weights: [f32; 5],
    primitive: u32,
    geometry: u32,
    instance: u32,
}

#[link(name = "embree3")]
unsafe extern "C" {
    fn rtcNewDevice(config: *const c_char) -> Handle;
    fn rtcGetDeviceError(device: Handle) -> u32;
    fn rtcSetDeviceMemoryMonitorFunction(
        device: Handle,
        monitor: extern "C" fn(Handle, isize, bool) -> bool,
        user: Handle,
    );
    fn rtcReleaseDevice(device: Handle);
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
    fn rtcIntersect1(scene: Handle, context: &mut Context, ray: &mut RayHit);
}

/// It owns one reference to a committed scene.
pub struct Embree(Handle);

impl Contender for Embree {
    const NAME: &str = "embree";

    fn build(assembly: &Assembly) -> Self {
        extern "C" fn count(_: Handle, bytes: isize, _: bool) -> bool {
            heap::count_foreign(bytes);
            true
        }
        // SAFETY: the device is checked, and scenes keep it alive once it is released.
        unsafe {
            let device = rtcNewDevice(null());
            assert!(!device.is_null(), "Embree has no device");
            rtcSetDeviceMemoryMonitorFunction(device, count, null_mut());
            let mesh = |part| Self::of(device, [triangles(device, part, &assembly.indices)]);
            let built = match &assembly.parts[..] {
                [part] => mesh(part),
                parts => Self::of(device, parts.iter().map(|at| instance(device, at, &mesh(at)))),
            };
            assert_eq!(rtcGetDeviceError(device), 0, "Embree failed to build");
            rtcReleaseDevice(device);
            built
        }
    }

    fn cast(&self, &[origin, direction]: &Shot) -> Option<f32> {
        let mut context = Context { flags: 0, filter: null(), instance: NO_ID };
        let (far, mask, geometry) = (f32::INFINITY, u32::MAX, NO_ID);
        let mut ray = RayHit { origin, direction, far, mask, geometry, ..RayHit::default() };
        // SAFETY: the scene is committed, and both structures are laid out as in Embree's headers.
        unsafe { rtcIntersect1(self.0, &mut context, &mut ray) };
        (ray.geometry != NO_ID).then_some(ray.far)
    }
}

impl Embree {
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
