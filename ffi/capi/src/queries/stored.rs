//! The OpenGL 1.x state that core and ES have dropped and that no hit depends on. It is kept so
//! that what a program sets, it can read back, and the picture takes what it needs from there.

use glpick::glow::{self, HasContext};
use glpick::legacy::{AttribMask, Context};

use crate::boundary::arguments::{Outcome, known};
use crate::boundary::types::*;
use crate::calls::names::Object;
use crate::driver::Profile;

/// The attribute groups of these parameters. `NONE` is for constants, and for client state.
pub(super) mod groups {
    use glpick::legacy::AttribMask;

    pub const NONE: AttribMask = AttribMask(0);
    pub const CURRENT: AttribMask = AttribMask::CURRENT;
    pub const POINT: AttribMask = AttribMask::POINT;
    pub const LINE: AttribMask = AttribMask::LINE;
    pub const POLYGON_STIPPLE: AttribMask = AttribMask(1 << 4);
    pub const PIXEL_MODE: AttribMask = AttribMask(1 << 5);
    pub const LIGHTING: AttribMask = AttribMask::LIGHTING;
    pub const FOG: AttribMask = AttribMask::FOG;
    pub const ACCUM_BUFFER: AttribMask = AttribMask(1 << 9);
    pub const COLOR_BUFFER: AttribMask = AttribMask::COLOR_BUFFER;
    pub const HINT: AttribMask = AttribMask(1 << 15);
}

/// One parameter of `glGet`.
pub(super) struct Row {
    name: GLenum,
    pub group: AttribMask,
    pub initial: &'static [i32],
    pub is_colour: bool,
}

macro_rules! rows {
    ($table:ident: $($name:ident = $number:literal, $group:ident, $initial:expr $(, $colour:ident)?;)*) => {
        $(pub(crate) const $name: GLenum = $number;)*

        const $table: &[Row] = &[$(Row {
            name: $name,
            group: groups::$group,
            initial: &$initial,
            is_colour: !stringify!($($colour)?).is_empty(),
        }),*];
    };
}

rows! {
    DROPPED:
    CURRENT_INDEX = 0x0B01, CURRENT, [1];
    CURRENT_RASTER_INDEX = 0x0B05, NONE, [1];
    LINE_STIPPLE_PATTERN = 0x0B25, LINE, [0xFFFF];
    LINE_STIPPLE_REPEAT = 0x0B26, LINE, [1];
    FOG_INDEX = 0x0B61, FOG, [0];
    FOG_DENSITY = 0x0B62, FOG, [1];
    FOG_START = 0x0B63, FOG, [0];
    FOG_END = 0x0B64, FOG, [1];
    FOG_MODE = 0x0B65, FOG, [0x0800];
    FOG_COLOR = 0x0B66, FOG, [0, 0, 0, 0], Colour;
    FOG_COORD_SRC = 0x8450, FOG, [0x8452];
    ACCUM_CLEAR_VALUE = 0x0B80, ACCUM_BUFFER, [0, 0, 0, 0], Colour;
    ALPHA_TEST_FUNC = 0x0BC1, COLOR_BUFFER, [0x0207];
    ALPHA_TEST_REF = 0x0BC2, COLOR_BUFFER, [0], Colour;
    INDEX_CLEAR_VALUE = 0x0C20, COLOR_BUFFER, [0];
    INDEX_WRITEMASK = 0x0C21, COLOR_BUFFER, [-1];
    LIGHT_MODEL_COLOR_CONTROL = 0x81F8, LIGHTING, [0x81F9];
    POINT_SIZE_MIN = 0x8126, POINT, [0];
    POINT_SIZE_MAX = 0x8127, POINT, [255];
    POINT_DISTANCE_ATTENUATION = 0x8129, POINT, [1, 0, 0];
    PERSPECTIVE_CORRECTION_HINT = 0x0C50, HINT, [0x1100];
    POINT_SMOOTH_HINT = 0x0C51, HINT, [0x1100];
    LINE_SMOOTH_HINT = 0x0C52, HINT, [0x1100];
    POLYGON_SMOOTH_HINT = 0x0C53, HINT, [0x1100];
    FOG_HINT = 0x0C54, HINT, [0x1100];
    GENERATE_MIPMAP_HINT = 0x8192, HINT, [0x1100];
    TEXTURE_COMPRESSION_HINT = 0x84EF, HINT, [0x1100];
    MAP_COLOR = 0x0D10, PIXEL_MODE, [0];
    MAP_STENCIL = 0x0D11, PIXEL_MODE, [0];
    INDEX_SHIFT = 0x0D12, PIXEL_MODE, [0];
    INDEX_OFFSET = 0x0D13, PIXEL_MODE, [0];
    ZOOM_X = 0x0D16, PIXEL_MODE, [1];
    ZOOM_Y = 0x0D17, PIXEL_MODE, [1];
    RED_SCALE = 0x0D14, PIXEL_MODE, [1];
    RED_BIAS = 0x0D15, PIXEL_MODE, [0];
    GREEN_SCALE = 0x0D18, PIXEL_MODE, [1];
    GREEN_BIAS = 0x0D19, PIXEL_MODE, [0];
    BLUE_SCALE = 0x0D1A, PIXEL_MODE, [1];
    BLUE_BIAS = 0x0D1B, PIXEL_MODE, [0];
    ALPHA_SCALE = 0x0D1C, PIXEL_MODE, [1];
    ALPHA_BIAS = 0x0D1D, PIXEL_MODE, [0];
    DEPTH_SCALE = 0x0D1E, PIXEL_MODE, [1];
    DEPTH_BIAS = 0x0D1F, PIXEL_MODE, [0];
    AUX_BUFFERS = 0x0C00, NONE, [0];
    INDEX_MODE = 0x0C30, NONE, [0];
    RGBA_MODE = 0x0C31, NONE, [1];
    INDEX_BITS = 0x0D51, NONE, [0];
    MAX_PIXEL_MAP_TABLE = 0x0D34, NONE, [256];
    MAX_TEXTURE_UNITS = 0x84E2, NONE, [Context::TEXTURE_UNITS as i32];
    MAX_TEXTURE_COORDS = 0x8871, NONE, [Context::TEXTURE_UNITS as i32];
    ACCUM_RED_BITS = 0x0D58, NONE, [0];
    ACCUM_GREEN_BITS = 0x0D59, NONE, [0];
    ACCUM_BLUE_BITS = 0x0D5A, NONE, [0];
    ACCUM_ALPHA_BITS = 0x0D5B, NONE, [0];
}

rows! {
    DROPPED_BY_ES:
    LOGIC_OP_MODE = 0x0BF0, COLOR_BUFFER, [0x1503];
    DRAW_BUFFER = 0x0C01, COLOR_BUFFER, [0x0405];
    DOUBLEBUFFER = 0x0C32, NONE, [1];
    STEREO = 0x0C33, NONE, [0];
    POINT_SIZE_GRANULARITY = 0x0B13, NONE, [1];
    LINE_WIDTH_GRANULARITY = 0x0B23, NONE, [1];
    POINT_FADE_THRESHOLD_SIZE = 0x8128, POINT, [1];
    TEXTURE_BINDING_1D = 0x8068, NONE, [0];
    UNPACK_SWAP_BYTES = 0x0CF0, NONE, [0];
    UNPACK_LSB_FIRST = 0x0CF1, NONE, [0];
    PACK_SWAP_BYTES = 0x0D00, NONE, [0];
    PACK_LSB_FIRST = 0x0D01, NONE, [0];
    PACK_SKIP_IMAGES = 0x806B, NONE, [0];
    PACK_IMAGE_HEIGHT = 0x806C, NONE, [0];
}

/// The first of the ten pixel maps, and the query for its size.
pub(super) const PIXEL_MAPS: GLenum = 0x0C70;
const PIXEL_MAP_SIZES: GLenum = 0x0CB0;

/// Whether a parameter is kept here on both core and ES, and so is not for the driver.
pub(crate) fn is_stored(name: GLenum) -> bool {
    DROPPED.iter().any(|row| row.name == name)
}

impl GlpickContext {
    pub(super) fn row(&self, name: GLenum) -> Option<&'static Row> {
        let by_es = if self.profile == Profile::Core { &[] } else { DROPPED_BY_ES };
        DROPPED.iter().chain(by_es).find(|row| row.name == name)
    }

    /// Keeps the value of a parameter in the tables here.
    pub(crate) fn store<const N: usize>(
        &mut self,
        name: GLenum,
        value: [impl Into<f64>; N],
    ) -> Outcome {
        let row = known(self.row(name))?;
        self.gl.store([0, name], row.group, &value.map(Into::into)[..row.initial.len().min(N)]);
        Ok(())
    }

    /// The value of a parameter that the driver lacks, and whether it is a colour.
    pub(crate) fn stored(&self, name: GLenum) -> Option<(Vec<f64>, bool)> {
        if name == TEXTURE_BINDING_1D && self.profile == Profile::Es {
            let name = self.names.to_program(Object::Texture, self.gl.stand_in());
            return Some((vec![name.into()], false));
        }
        if let Some(row) = self.row(name) {
            let initial = || row.initial.iter().copied().map(f64::from).collect();
            return Some((
                self.gl.stored([0, name]).map_or_else(initial, <[f64]>::to_vec),
                row.is_colour,
            ));
        }
        let number = match name.wrapping_sub(PIXEL_MAP_SIZES) {
            map @ 0..10 => self.gl.stored([0, PIXEL_MAPS + map]).map_or(1, <[f64]>::len) as f64,
            _ => self.framebuffer_bits(name)?.into(),
        };
        Some((vec![number], false))
    }

    /// The name under which the driver still has a parameter.
    pub(super) fn modern_parameter(&self, name: GLenum) -> GLenum {
        const ALIASED_POINT_SIZE_RANGE: GLenum = 0x846D;
        match (name, self.profile) {
            (glow::BLEND_SRC, Profile::Core | Profile::Es) => glow::BLEND_SRC_RGB,
            (glow::BLEND_DST, Profile::Core | Profile::Es) => glow::BLEND_DST_RGB,
            (ALIASED_POINT_SIZE_RANGE, Profile::Core) => glow::POINT_SIZE_RANGE,
            (glow::POINT_SIZE_RANGE, Profile::Es) => ALIASED_POINT_SIZE_RANGE,
            (glow::LINE_WIDTH_RANGE, Profile::Es) => glow::ALIASED_LINE_WIDTH_RANGE,
            _ => name,
        }
    }

    /// `GL_RED_BITS` to `GL_STENCIL_BITS`, which core tells only of each attachment.
    fn framebuffer_bits(&self, name: GLenum) -> Option<GLint> {
        let gl = self.host.as_ref().filter(|_| self.profile == Profile::Core)?;
        let channel = name.checked_sub(glow::RED_BITS).filter(|&channel| channel < 6)?;
        let is_window = self.driver_integer(glow::DRAW_FRAMEBUFFER_BINDING) == 0;
        let has_back = || self.driver_integer(glow::DOUBLEBUFFER) != 0;
        let attachment = match (name, is_window) {
            (glow::DEPTH_BITS, true) => glow::DEPTH,
            (glow::DEPTH_BITS, false) => glow::DEPTH_ATTACHMENT,
            (glow::STENCIL_BITS, true) => glow::STENCIL,
            (glow::STENCIL_BITS, false) => glow::STENCIL_ATTACHMENT,
            (_, true) if has_back() => glow::BACK_LEFT,
            (_, true) => glow::FRONT_LEFT,
            (_, false) => glow::COLOR_ATTACHMENT0,
        };
        // SAFETY: queries of one number.
        let ask = |query| unsafe {
            gl.get_framebuffer_attachment_parameter_i32(glow::DRAW_FRAMEBUFFER, attachment, query)
        };
        let exists = ask(glow::FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) != 0;
        Some(if exists { ask(glow::FRAMEBUFFER_ATTACHMENT_RED_SIZE + channel) } else { 0 })
    }
}
