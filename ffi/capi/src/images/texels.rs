//! OpenGL 1.x's image formats, in the terms that core and ES have left.

use glpick::binding::platform::IS_WEBGL;
use glpick::glow::{self, ALPHA, BLUE, GREEN, ONE, RED};
use glpick::legacy::Scalar;

use crate::boundary::types::*;

/// How a texture of some 1.x internal format is kept: in bytes, and read through a swizzle.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Storage {
    /// `GL_RGB` or `GL_RGBA`.
    pub format: GLenum,
    pub swizzle: [GLenum; 4],
}

impl Storage {
    pub const RGBA: Self = Self { format: glow::RGBA, swizzle: [RED, GREEN, BLUE, ALPHA] };
    pub const RGB: Self = Self { format: glow::RGB, ..Self::RGBA };

    /// The ranges are the sized forms, such as `GL_LUMINANCE8`. Those from 0x84E9 ask for any compression.
    pub fn of(internal: GLint) -> Option<Self> {
        const INTENSITY: GLenum = 0x8049;
        let swizzle = match internal as GLenum {
            3 | glow::RGB | glow::RGB8 | glow::R3_G3_B2 | glow::RGB4 | glow::RGB5 | 0x84ED => {
                return Some(Self::RGB);
            }
            4 | glow::RGBA | glow::RGBA8 | glow::RGBA2 | 0x84EE => return Some(Self::RGBA),
            // White, so that it leaves the colour that it modulates alone.
            ALPHA | 0x803B..=0x803E | 0x84E9 => [ONE, ONE, ONE, ALPHA],
            1 | glow::LUMINANCE | 0x803F..=0x8042 | 0x84EA => [RED, RED, RED, ONE],
            2 | glow::LUMINANCE_ALPHA | 0x8043..=0x8048 | 0x84EB => [RED, RED, RED, ALPHA],
            INTENSITY..=0x804D | 0x84EC => [RED; 4],
            _ => return None,
        };
        Some(Self { swizzle, ..Self::RGBA })
    }

    /// The internal format, the format and the type that the driver is given.
    pub fn form(self) -> (GLint, GLenum, GLenum) {
        let internal = if self.format == glow::RGB { glow::RGB8 } else { glow::RGBA8 };
        (internal as GLint, self.format, glow::UNSIGNED_BYTE)
    }

    pub fn without_unused_alpha(self) -> Self {
        if self.swizzle.contains(&ALPHA) { self } else { Self { format: glow::RGB, ..self } }
    }

    /// Whether the swizzle must be applied to the texels, since the driver has none.
    pub fn swizzles_texels(self) -> bool {
        IS_WEBGL && self.swizzle != Self::RGBA.swizzle
    }

    pub fn channels(self) -> usize {
        if self.format == glow::RGB { 3 } else { 4 }
    }
}

/// The form of the pixels that a program hands over.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    /// For each component, the channels that it fills.
    fills: &'static [&'static [usize]],
    scalar: Scalar,
}

impl Layout {
    pub fn of(format: GLenum, kind: GLenum) -> Option<Self> {
        let fills: &[&[usize]] = match format {
            RED => &[&[0]],
            GREEN => &[&[1]],
            BLUE => &[&[2]],
            ALPHA => &[&[3]],
            glow::LUMINANCE => &[&[0, 1, 2]],
            glow::LUMINANCE_ALPHA => &[&[0, 1, 2], &[3]],
            glow::RGB => &[&[0], &[1], &[2]],
            glow::BGR => &[&[2], &[1], &[0]],
            glow::RGBA => &[&[0], &[1], &[2], &[3]],
            glow::BGRA => &[&[2], &[1], &[0], &[3]],
            _ => return None,
        };
        let scalar = match kind {
            glow::UNSIGNED_INT_8_8_8_8_REV
                if fills.len() == 4 && cfg!(target_endian = "little") =>
            {
                Scalar::U8
            }
            _ => Scalar::from_gl(kind).filter(|&scalar| scalar != Scalar::F64)?,
        };
        Some(Self { fills, scalar })
    }

    /// Adds a row of pixels to `texels`, in the form that `storage` keeps.
    pub fn convert(self, row: &[u8], storage: Storage, texels: &mut Vec<u8>) {
        let size = self.scalar.size();
        for pixel in row.chunks_exact(size * self.fills.len()) {
            let mut texel = [0, 0, 0, u8::MAX];
            for (component, channels) in pixel.chunks_exact(size).zip(self.fills) {
                let byte = self.byte(component);
                channels.iter().for_each(|&channel| texel[channel] = byte);
            }
            if storage.swizzles_texels() {
                let source =
                    |channel: GLenum| texel.get(channel.wrapping_sub(RED) as usize).copied();
                texel = storage.swizzle.map(|channel| source(channel).unwrap_or(u8::MAX));
            }
            texels.extend(&texel[..storage.channels()]);
        }
    }

    fn byte(self, component: &[u8]) -> u8 {
        use bytemuck::pod_read_unaligned as read;
        let number = match self.scalar {
            Scalar::U8 => return component[0],
            Scalar::I8 => read::<i8>(component).into(),
            Scalar::U16 => read::<u16>(component).into(),
            Scalar::I16 => read::<i16>(component).into(),
            Scalar::U32 => read::<u32>(component).into(),
            Scalar::I32 => read::<i32>(component).into(),
            _ => read::<f32>(component).into(),
        };
        (self.scalar.normalize(number) * 255.0).round() as u8
    }
}

/// Whether core and ES both take a whole image as it is given, or it is no concern of ours.
pub(crate) fn is_modern_image(internal: GLint, format: GLenum, kind: GLenum) -> bool {
    let survives = [glow::RGB, glow::RGB8, glow::RGBA, glow::RGBA8].contains(&(internal as GLenum));
    Storage::of(internal).is_none_or(|storage| {
        let matches = (format, kind) == (storage.format, glow::UNSIGNED_BYTE);
        survives && (matches || Layout::of(format, kind).is_none())
    })
}

/// The same for a part of an image.
pub(crate) fn is_modern_part(format: GLenum, kind: GLenum) -> bool {
    const COLOR_INDEX: GLenum = 0x1900;
    match format {
        COLOR_INDEX | ALPHA | glow::LUMINANCE | glow::LUMINANCE_ALPHA => false,
        glow::BGR | glow::BGRA => kind != glow::UNSIGNED_BYTE,
        _ => true,
    }
}
