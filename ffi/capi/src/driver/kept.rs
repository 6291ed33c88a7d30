//! Arguments that a display list keeps for a later call to the driver.

use glpick::glow;

use crate::boundary::types::GLenum;
use crate::buffers::Place;
use crate::context::GlpickContext;
use crate::images::pixels::{Image, Swap, Unpacking};

/// An argument, and a copy of whatever it points to.
pub(crate) struct Kept<T> {
    argument: T,
    /// In words, so that it is aligned for any type.
    copy: Vec<u64>,
    unpacking: Option<Unpacking>,
}

/// A kept argument, good for as long as this lives.
pub(crate) struct Borrowed<'a, T> {
    pub argument: T,
    _swap: Option<Swap<'a>>,
}

/// How much lies behind a pointer.
pub(crate) enum Extent {
    Items(usize),
    Image(Image),
}

impl From<i32> for Extent {
    fn from(items: i32) -> Self {
        Self::Items(items.try_into().unwrap_or(0))
    }
}

impl From<Image> for Extent {
    fn from(image: Image) -> Self {
        Self::Image(image)
    }
}

impl<T: Copy> Kept<T> {
    pub fn new(argument: T) -> Self {
        Self { argument, copy: Vec::new(), unpacking: None }
    }

    pub fn lend(&self) -> Borrowed<'_, T> {
        Borrowed { argument: self.argument, _swap: self.unpacking.as_ref().map(Unpacking::swap_in) }
    }
}

impl<T> Kept<*const T> {
    /// # Safety
    /// The pointer must be null, or be good for `extent` as OpenGL would read it.
    pub unsafe fn copying(mut self, extent: impl Into<Extent>, this: &GlpickContext) -> Self {
        let (place, length) = match extent.into() {
            Extent::Items(count) => (Place::Client, count * size_of::<T>()),
            Extent::Image(image) => {
                self.unpacking = Unpacking::now(this);
                let length = self.unpacking.as_ref().map_or(0, |store| store.length(image));
                (this.place_for(glow::PIXEL_UNPACK_BUFFER), length)
            }
        };
        // SAFETY: the caller's promise.
        let bytes = unsafe { this.bytes(place, self.argument.cast(), 0..length) };
        self.argument = bytes.map_or(std::ptr::null(), |bytes| {
            self.copy = vec![0; bytes.len() / 8 + 1];
            bytemuck::cast_slice_mut(&mut self.copy)[..bytes.len()].copy_from_slice(&bytes);
            self.copy.as_ptr().cast()
        });
        self
    }
}

/// How many values a lighting, fog or texture parameter has.
pub(crate) fn values(name: GLenum) -> i32 {
    const AMBIENT_TO_POSITION: std::ops::RangeInclusive<u32> = 0x1200..=0x1203;
    const SPOT_DIRECTION: u32 = 0x1204;
    const EMISSION: u32 = 0x1600;
    const AMBIENT_AND_DIFFUSE: u32 = 0x1602;
    const COLOR_INDEXES: u32 = 0x1603;
    const LIGHT_MODEL_AMBIENT: u32 = 0x0B53;
    const FOG_COLOR: u32 = 0x0B66;
    const TEXTURE_ENV_COLOR: u32 = 0x2201;
    const OBJECT_PLANE: u32 = 0x2501;
    const EYE_PLANE: u32 = 0x2502;
    const POINT_DISTANCE_ATTENUATION: u32 = 0x8129;
    match name {
        POINT_DISTANCE_ATTENUATION | SPOT_DIRECTION | COLOR_INDEXES => 3,
        EMISSION | AMBIENT_AND_DIFFUSE | LIGHT_MODEL_AMBIENT | FOG_COLOR => 4,
        TEXTURE_ENV_COLOR | OBJECT_PLANE | EYE_PLANE => 4,
        glow::TEXTURE_BORDER_COLOR | glow::TEXTURE_SWIZZLE_RGBA => 4,
        _ if AMBIENT_TO_POSITION.contains(&name) => 4,
        _ => 1,
    }
}
