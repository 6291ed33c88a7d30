//! The formats and types of an image's pixels, as OpenGL 2.1, section 3.6.4, gives them.

use glam::Vec4;

use crate::legacy::{GlError, Scalar};

const COLOR_INDEX: u32 = 0x1900;
const ABGR: u32 = 0x8000;
const BITMAP: u32 = 0x1A00;

/// What an image holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Content {
    /// For each component, the channels that it fills.
    Colours(&'static [&'static [usize]]),
    Indices,
    Depths,
}

/// How components lie in memory.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Encoding {
    Bit,
    Scalar(Scalar),
    /// All in one integer, with these numbers of bits. The first is highest, unless reversed.
    Packed {
        widths: &'static [u32],
        is_reversed: bool,
    },
}

/// A format together with a type.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Format {
    pub(super) content: Content,
    encoding: Encoding,
    names: (u32, u32),
}

impl Format {
    /// `None` stands for a valid format that is not drawn.
    pub fn from_gl(format: u32, kind: u32) -> Result<Option<Self>, GlError> {
        let content = match format {
            glow::RED => Content::Colours(&[&[0]]),
            glow::GREEN => Content::Colours(&[&[1]]),
            glow::BLUE => Content::Colours(&[&[2]]),
            glow::ALPHA => Content::Colours(&[&[3]]),
            glow::LUMINANCE => Content::Colours(&[&[0, 1, 2]]),
            glow::LUMINANCE_ALPHA => Content::Colours(&[&[0, 1, 2], &[3]]),
            glow::RG => Content::Colours(&[&[0], &[1]]),
            glow::RGB => Content::Colours(&[&[0], &[1], &[2]]),
            glow::BGR => Content::Colours(&[&[2], &[1], &[0]]),
            glow::RGBA => Content::Colours(&[&[0], &[1], &[2], &[3]]),
            glow::BGRA => Content::Colours(&[&[2], &[1], &[0], &[3]]),
            ABGR => Content::Colours(&[&[3], &[2], &[1], &[0]]),
            COLOR_INDEX => Content::Indices,
            glow::DEPTH_COMPONENT => Content::Depths,
            glow::STENCIL_INDEX | glow::DEPTH_STENCIL => return Ok(None),
            _ => return Err(GlError::InvalidEnum),
        };
        let packed = |widths, is_reversed| Encoding::Packed { widths, is_reversed };
        let encoding = match kind {
            BITMAP if content == Content::Indices => Encoding::Bit,
            glow::UNSIGNED_BYTE_3_3_2 => packed(&[3, 3, 2], false),
            glow::UNSIGNED_BYTE_2_3_3_REV => packed(&[3, 3, 2], true),
            glow::UNSIGNED_SHORT_5_6_5 => packed(&[5, 6, 5], false),
            glow::UNSIGNED_SHORT_5_6_5_REV => packed(&[5, 6, 5], true),
            glow::UNSIGNED_SHORT_4_4_4_4 => packed(&[4; 4], false),
            glow::UNSIGNED_SHORT_4_4_4_4_REV => packed(&[4; 4], true),
            glow::UNSIGNED_SHORT_5_5_5_1 => packed(&[5, 5, 5, 1], false),
            glow::UNSIGNED_SHORT_1_5_5_5_REV => packed(&[5, 5, 5, 1], true),
            glow::UNSIGNED_INT_8_8_8_8 => packed(&[8; 4], false),
            glow::UNSIGNED_INT_8_8_8_8_REV => packed(&[8; 4], true),
            glow::UNSIGNED_INT_10_10_10_2 => packed(&[10, 10, 10, 2], false),
            glow::UNSIGNED_INT_2_10_10_10_REV => packed(&[10, 10, 10, 2], true),
            glow::HALF_FLOAT
            | glow::UNSIGNED_INT_10F_11F_11F_REV
            | glow::UNSIGNED_INT_5_9_9_9_REV => return Ok(None),
            glow::BYTE..=glow::FLOAT => {
                Encoding::Scalar(Scalar::from_gl(kind).ok_or(GlError::InvalidEnum)?)
            }
            _ => return Err(GlError::InvalidEnum),
        };
        let this = Self { content, encoding, names: (format, kind) };
        match encoding {
            Encoding::Packed { widths, .. }
                if widths.len() != this.components() || format == glow::BGR =>
            {
                Err(GlError::InvalidOperation)
            }
            _ => Ok(Some(this)),
        }
    }

    pub(super) fn to_gl(self) -> (u32, u32) {
        self.names
    }

    fn components(self) -> usize {
        if let Content::Colours(fills) = self.content { fills.len() } else { 1 }
    }

    /// The bytes of a row that has no padding.
    pub(super) fn row_length(self, width: usize) -> usize {
        let bits = match self.encoding {
            Encoding::Bit => 1,
            Encoding::Scalar(scalar) => 8 * scalar.size() * self.components(),
            Encoding::Packed { widths, .. } => widths.iter().sum::<u32>() as usize,
        };
        width.saturating_mul(bits).div_ceil(8)
    }

    /// The channels that each byte of a pixel fills, if the pixels are colours with a byte to a
    /// component.
    pub(super) fn byte_fills(self) -> Option<&'static [&'static [usize]]> {
        let is_bytes = self.encoding == Encoding::Scalar(Scalar::U8)
            || self.names.1 == glow::UNSIGNED_INT_8_8_8_8_REV && cfg!(target_endian = "little");
        if let Content::Colours(fills) = self.content { is_bytes.then_some(fills) } else { None }
    }

    /// Component number `component` of pixel `x` of a row. Only an index is not normalized.
    pub(super) fn component(self, row: &[u8], x: usize, component: usize) -> f64 {
        match self.encoding {
            Encoding::Bit => (row[x / 8] >> (7 - x % 8) & 1).into(),
            Encoding::Scalar(scalar) => {
                let number =
                    scalar.read(&row[(x * self.components() + component) * scalar.size()..]);
                if self.content == Content::Indices { number } else { scalar.normalize(number) }
            }
            Encoding::Packed { widths, is_reversed } => {
                let size = self.row_length(1);
                let scalar = [Scalar::U8, Scalar::U16, Scalar::U32][size / 2];
                let below =
                    if is_reversed { &widths[..component] } else { &widths[component + 1..] };
                let greatest = (1 << widths[component]) - 1;
                let field = scalar.read(&row[x * size..]) as u32 >> below.iter().sum::<u32>();
                f64::from(field & greatest) / f64::from(greatest)
            }
        }
    }

    /// Pixel `x` of a row of colours, whose components fill these channels.
    pub(super) fn colour(self, fills: &[&[usize]], row: &[u8], x: usize) -> Vec4 {
        let mut colour = Vec4::W;
        for (component, channels) in fills.iter().enumerate() {
            let value = self.component(row, x, component) as f32;
            channels.iter().for_each(|&channel| colour[channel] = value);
        }
        colour
    }
}
