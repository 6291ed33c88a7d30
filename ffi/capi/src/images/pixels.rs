//! Pixel storage modes, which say where an image lies behind its pointer, and in what order.

use std::ops::Range;

use glpick::glow::{self, HasContext};
use glpick::legacy::GlError;

use crate::boundary::arguments::Outcome;
use crate::boundary::types::{GLbitfield, GLenum, GLint, GLsizei, GLuint};
use crate::context::GlpickContext;
use crate::driver::{Host, Profile};
use crate::table::Class;

/// The modes. The four that place an unpacked image come first, and the four that ES lacks last.
const MODES: [GLenum; 12] = [
    glow::UNPACK_ALIGNMENT,
    glow::UNPACK_ROW_LENGTH,
    glow::UNPACK_SKIP_ROWS,
    glow::UNPACK_SKIP_PIXELS,
    glow::PACK_ALIGNMENT,
    glow::PACK_ROW_LENGTH,
    glow::PACK_SKIP_ROWS,
    glow::PACK_SKIP_PIXELS,
    glow::UNPACK_SWAP_BYTES,
    glow::UNPACK_LSB_FIRST,
    glow::PACK_SWAP_BYTES,
    glow::PACK_LSB_FIRST,
];

pub(crate) const ACCUM_BUFFER_BIT: GLbitfield = 0x0200;
const BITMAP: GLenum = 0x1A00;
const ABGR: GLenum = 0x8000;

/// The place of a mode in [`GlpickContext::pixel_orders`], if the driver lacks it.
fn kept_order(profile: Profile, mode: GLenum) -> Option<usize> {
    MODES[8..].iter().position(|&order| order == mode).filter(|_| profile == Profile::Es)
}

/// The storage modes at one moment.
#[derive(Clone)]
pub(crate) struct PixelStore {
    gl: Host,
    /// The values of the `MODES` that the driver supports.
    modes: Vec<i32>,
    /// The swap-bytes and LSB-first modes, which glpick keeps itself on ES.
    orders: [bool; 4],
}

impl PixelStore {
    pub fn now(this: &GlpickContext) -> Option<Self> {
        let gl = this.host.as_ref()?;
        Some(match this.profile {
            Profile::Es => Self { orders: this.pixel_orders, ..Self::read(gl, 8) },
            _ => Self::read(gl, MODES.len()),
        })
    }

    fn read(gl: &Host, count: usize) -> Self {
        // SAFETY: the GL context is current whenever its glpick context is.
        let get = |&mode| unsafe { gl.get_parameter_i32(mode) };
        let modes: Vec<i32> = MODES[..count].iter().map(get).collect();
        let orders = std::array::from_fn(|order| modes.get(8 + order).is_some_and(|&on| on != 0));
        Self { gl: gl.clone(), modes, orders }
    }

    /// The modes that place an unpacked image, and whether its bytes and its bits are reversed.
    pub fn unpacking(&self) -> ([i32; 4], [bool; 2]) {
        (std::array::from_fn(|mode| self.modes[mode]), [self.orders[0], self.orders[1]])
    }

    /// The modes that place a packed image: alignment, row length, skipped rows and pixels.
    pub fn packing(&self) -> [i32; 4] {
        std::array::from_fn(|mode| self.modes[4 + mode])
    }

    pub fn restore(&self) {
        for (&mode, &value) in MODES.iter().zip(&self.modes) {
            // SAFETY: as in `read`.
            unsafe { self.gl.pixel_store_i32(mode, value) };
        }
    }
}

impl GlpickContext {
    /// `glPixelStore`.
    pub(crate) fn pixel_store(&mut self, mode: GLenum, value: GLint) {
        match (kept_order(self.profile, mode), self.driver.pixels.glPixelStorei) {
            (Some(order), _) => self.pixel_orders[order] = value != 0,
            // SAFETY: a call with no pointers.
            (None, Some(set)) => unsafe { set(mode, value) },
            (None, None) => {}
        }
    }

    /// The value of a storage mode that the driver lacks.
    pub(crate) fn pixel_order(&self, mode: GLenum) -> Option<GLuint> {
        kept_order(self.profile, mode).map(|order| self.pixel_orders[order].into())
    }

    pub(crate) fn restore_pixel_store(&mut self, saved: &PixelStore) {
        saved.restore();
        self.pixel_orders = saved.orders;
    }

    /// Whether numbers of this type are to be swapped under `mode`, which the driver lacks.
    pub(crate) fn lacks_swap(&self, mode: GLenum, kind: GLenum) -> bool {
        self.pixel_order(mode) == Some(1) && image(1, 1, glow::RED, kind).number_size > 1
    }

    /// Reports the state that would change a texture's image, and that only pixel rectangles get.
    pub(crate) fn check_texture_source(&mut self, kind: GLenum) {
        if self.gl.transfers_colours() {
            self.report_undrawn("glPixelTransfer on a texture's image");
        }
        if self.lacks_swap(glow::UNPACK_SWAP_BYTES, kind) {
            self.report_undrawn("GL_UNPACK_SWAP_BYTES on a texture's image, which OpenGL ES lacks");
        }
    }

    /// `glClearDepth`, which ES has only for floats.
    pub(crate) fn clear_depth(&mut self, depth: f64) {
        // SAFETY: a call with no pointers.
        self.driver_state_call(move |host| unsafe { host.clear_depth_f32(depth as f32) });
    }

    /// A `glClear` that names the accumulation buffer, which core and ES lack, clears the others.
    pub(crate) fn clear_with_accum(&mut self, mask: GLbitfield) {
        if let Some(host) =
            self.host.clone().filter(|_| self.emulates() && mask & ACCUM_BUFFER_BIT != 0)
        {
            // SAFETY: a call with no pointers.
            let clear = move || unsafe { host.clear(mask & !ACCUM_BUFFER_BIT) };
            self.record(Class::Picture, None, Box::new(clear));
        }
    }
}

/// The size and format of an image argument.
#[derive(Clone, Copy)]
pub(crate) struct Image {
    width: usize,
    height: usize,
    pixel_bits: usize,
    /// The bytes of each number, which are those that swapping reverses.
    number_size: usize,
}

pub(crate) fn image(width: GLsizei, height: GLsizei, format: GLenum, kind: GLenum) -> Image {
    let components = match format {
        glow::RGBA | glow::BGRA | ABGR | glow::RGBA_INTEGER | glow::BGRA_INTEGER => 4,
        glow::RGB | glow::BGR | glow::RGB_INTEGER | glow::BGR_INTEGER => 3,
        glow::RG | glow::RG_INTEGER | glow::LUMINANCE_ALPHA => 2,
        _ => 1,
    };
    let pixel_bits = match kind {
        BITMAP => 1,
        glow::BYTE | glow::UNSIGNED_BYTE => 8 * components,
        glow::SHORT | glow::UNSIGNED_SHORT | glow::HALF_FLOAT => 16 * components,
        glow::INT | glow::UNSIGNED_INT | glow::FLOAT => 32 * components,
        glow::UNSIGNED_BYTE_3_3_2 | glow::UNSIGNED_BYTE_2_3_3_REV => 8,
        glow::UNSIGNED_SHORT_4_4_4_4 | glow::UNSIGNED_SHORT_5_5_5_1 => 16,
        glow::UNSIGNED_SHORT_5_6_5..=glow::UNSIGNED_SHORT_1_5_5_5_REV => 16,
        glow::UNSIGNED_INT_8_8_8_8 | glow::UNSIGNED_INT_8_8_8_8_REV => 32,
        glow::UNSIGNED_INT_10_10_10_2 | glow::UNSIGNED_INT_2_10_10_10_REV => 32,
        glow::UNSIGNED_INT_24_8 | glow::UNSIGNED_INT_5_9_9_9_REV => 32,
        glow::UNSIGNED_INT_10F_11F_11F_REV => 32,
        glow::FLOAT_32_UNSIGNED_INT_24_8_REV => 64,
        // The driver refuses the call before it reads anything.
        _ => 0,
    };
    let size = |size: GLsizei| size.try_into().unwrap_or(0);
    let is_packed = !(glow::BYTE..=glow::HALF_FLOAT).contains(&kind);
    let number_size = (pixel_bits / 8 / if is_packed { 1 } else { components }).clamp(1, 4);
    Image { width: size(width), height: size(height), pixel_bits, number_size }
}

impl Image {
    pub fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0
    }

    /// The image as [`GlpickContext::unpack`] gives it, from the `bytes` behind its pointer.
    pub fn tighten(self, modes: [i32; 4], orders: [bool; 2], bytes: &[u8]) -> Outcome<Vec<u8>> {
        let ([swaps, lsb_first], mut tight) = (orders, Vec::new());
        let row_length = (self.width * self.pixel_bits).div_ceil(8);
        let length = row_length.saturating_mul(self.height);
        tight.try_reserve_exact(length).map_err(|_| GlError::OutOfMemory)?;
        for row in self.rows(modes).map(|row| &bytes[row]) {
            if self.pixel_bits == 1 {
                let skipped = modes[3] % 8;
                let ordered = |byte: &u8| if lsb_first { byte.reverse_bits() } else { *byte };
                let pair = |at: usize| [at, at + 1].map(|at| row.get(at).map_or(0, ordered));
                let shifted = |at: usize| (u16::from_be_bytes(pair(at)) << skipped >> 8) as u8;
                tight.extend((0..row_length).map(shifted));
            } else {
                tight.extend_from_slice(row);
            }
        }
        if swaps {
            tight.chunks_exact_mut(self.number_size).for_each(<[u8]>::reverse);
        }
        Ok(tight)
    }

    /// Where each row lies, in bytes from the pointer, under the four modes that place an image.
    pub fn rows(self, modes: [i32; 4]) -> impl DoubleEndedIterator<Item = Range<usize>> {
        let [alignment, row_length, skip_rows, skip_pixels] = modes.map(|mode| mode as usize);
        let bytes = |pixels: usize| (pixels * self.pixel_bits).div_ceil(8);
        let row = bytes(if row_length > 0 { row_length } else { self.width });
        let stride = row.next_multiple_of(alignment.max(1));
        let (start, end) = (skip_pixels * self.pixel_bits / 8, bytes(skip_pixels + self.width));
        let height = if self.width == 0 { 0 } else { self.height };
        (skip_rows..skip_rows + height).map(move |row| row * stride + start..row * stride + end)
    }
}

pub(crate) fn bitmap_image(width: GLsizei, height: GLsizei) -> Image {
    image(width, height, glow::STENCIL_INDEX, BITMAP)
}

/// The modes under which an image was compiled into a list, and must be read again.
pub(crate) struct Unpacking(PixelStore);

impl Unpacking {
    pub fn now(this: &GlpickContext) -> Option<Self> {
        PixelStore::now(this).map(Self)
    }

    /// Rows with nothing before them or between them.
    pub fn tight(gl: &Host) -> Self {
        Self(PixelStore { gl: gl.clone(), modes: vec![1, 0, 0, 0], orders: [false; 4] })
    }

    /// The bytes from an image's pointer to the end of its last pixel.
    pub fn length(&self, image: Image) -> usize {
        self.rows(image).next_back().map_or(0, |row| row.end)
    }

    /// Where each row of an image lies, in bytes from its pointer.
    pub fn rows(&self, image: Image) -> impl DoubleEndedIterator<Item = Range<usize>> {
        image.rows(std::array::from_fn(|mode| self.0.modes[mode]))
    }

    /// Puts these modes in force, with no unpack buffer, until the result is dropped.
    pub fn swap_in(&self) -> Swap<'_> {
        let gl = &self.0.gl;
        let before = PixelStore::read(gl, self.0.modes.len());
        self.0.restore();
        // SAFETY: as in `PixelStore::read`.
        unsafe {
            let buffer = gl.get_parameter_buffer(glow::PIXEL_UNPACK_BUFFER_BINDING);
            gl.bind_buffer(glow::PIXEL_UNPACK_BUFFER, None);
            Swap { gl, before, buffer }
        }
    }
}

/// The state that [`Unpacking::swap_in`] displaced.
pub(crate) struct Swap<'a> {
    gl: &'a Host,
    before: PixelStore,
    buffer: Option<glow::Buffer>,
}

impl Drop for Swap<'_> {
    fn drop(&mut self) {
        self.before.restore();
        // SAFETY: as in `PixelStore::read`.
        unsafe { self.gl.bind_buffer(glow::PIXEL_UNPACK_BUFFER, self.buffer) };
    }
}
