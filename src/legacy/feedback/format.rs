//! The layout of a feedback buffer.

use crate::legacy::enums::gl_enums;

gl_enums! {
    /// What feedback writes for each vertex. x, y and z are window coordinates.
    #[derive(Default)]
    FeedbackType {
        /// `GL_2D`: x and y.
        #[default]
        Xy = 0x0600,
        /// `GL_3D`: x, y and z.
        Xyz = 0x0601,
        /// `GL_3D_COLOR`: x, y, z and RGBA.
        XyzColor = 0x0602,
        /// `GL_3D_COLOR_TEXTURE`: x, y, z, RGBA and four texture coordinates.
        XyzColorTexture = 0x0603,
        /// `GL_4D_COLOR_TEXTURE`: x, y, z, the w of clip space, RGBA and four texture coordinates.
        XyzwColorTexture = 0x0604,
    }

    /// The value that starts each entry of a feedback buffer, and what follows it.
    FeedbackToken {
        /// The value given to [`pass_through`](crate::legacy::Context::pass_through).
        PassThrough = 0x0700,
        /// One vertex.
        Point = 0x0701,
        /// Two vertices.
        Line = 0x0702,
        /// A count of three or more, and that many vertices.
        Polygon = 0x0703,
        /// The raster position.
        Bitmap = 0x0704,
        /// The raster position.
        DrawPixel = 0x0705,
        /// The raster position.
        CopyPixel = 0x0706,
        /// Two vertices, with which the line stipple starts afresh.
        LineReset = 0x0707,
    }
}

impl FeedbackType {
    /// How many values of the position, the colour and the texture coordinates a vertex has.
    pub(crate) fn lengths(self) -> [usize; 3] {
        match self {
            Self::Xy => [2, 0, 0],
            Self::Xyz => [3, 0, 0],
            Self::XyzColor => [3, 4, 0],
            Self::XyzColorTexture => [3, 4, 4],
            Self::XyzwColorTexture => [4, 4, 4],
        }
    }
}
