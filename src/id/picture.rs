//! An ID image in colours that people can tell apart.

use super::IdImage;
use super::texel::IdTexel;
use crate::depth::DepthSpan;

const BACKGROUND: [u8; 4] = [0, 0, 0, 255];

impl IdImage {
    /// RGBA pixels, top row first: a colour for each draw and instance, on black.
    pub fn false_colours(&self) -> Vec<[u8; 4]> {
        self.picture(|texel| {
            // Fibonacci hashing sends neighbouring IDs far apart.
            let [_, r, g, b] =
                texel.id.wrapping_mul(0x9E37_79B9).to_le_bytes().map(|byte| 64 + byte / 4 * 3);
            [r, g, b, 255]
        })
    }

    /// RGBA pixels, top row first: from white for the nearest depth to dark grey for the farthest,
    /// on black.
    pub fn depth_shades(&self) -> Vec<[u8; 4]> {
        let mut span = DepthSpan::EMPTY;
        for texel in self.texels.iter().filter(|texel| !texel.is_background()) {
            span.include(texel.closeness.into());
        }
        self.picture(|texel| {
            let behind = (span.max - f64::from(texel.closeness)) / (span.max - span.min);
            let grey = 255 - (behind * 200.0) as u8;
            [grey, grey, grey, 255]
        })
    }

    /// Saves a PNG file with [`Self::false_colours`] on the left and [`Self::depth_shades`] on the
    /// right.
    #[cfg(feature = "png")]
    pub fn save_png(&self, path: impl AsRef<std::path::Path>) -> crate::Result<()> {
        let save = || -> Result<(), png::EncodingError> {
            let (ids, depths, width) =
                (self.false_colours(), self.depth_shades(), self.width().max(1) as usize);
            let rows = ids.chunks(width).zip(depths.chunks(width));
            let pixels: Vec<[u8; 4]> =
                rows.flat_map(|(left, right)| left.iter().chain(right)).copied().collect();
            let mut bytes: Vec<u8> = Vec::new();
            let mut encoder = png::Encoder::new(&mut bytes, 2 * self.width(), self.height());
            encoder.set_color(png::ColorType::Rgba);
            let mut writer = encoder.write_header()?;
            writer.write_image_data(pixels.as_flattened())?;
            writer.finish()?;
            Ok(std::fs::write(&path, bytes)?)
        };
        save().map_err(|cause| crate::Error::Write {
            path: path.as_ref().into(),
            cause: cause.to_string(),
        })
    }

    fn picture(&self, colour: impl Fn(&IdTexel) -> [u8; 4]) -> Vec<[u8; 4]> {
        let texels = self.texels.chunks(self.width().max(1) as usize).rev().flatten();
        texels.map(|texel| if texel.is_background() { BACKGROUND } else { colour(texel) }).collect()
    }
}
