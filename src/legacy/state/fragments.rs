//! The parameters of fog, stipple and the alpha test. Their values are [stored](super::Stored)
//! under their `GLenum`s.

use crate::legacy::enums::gl_enums;

gl_enums! {
    /// When a fragment's alpha passes the alpha test, against the reference value.
    AlphaFunc {
        /// No fragment passes.
        Never = 0x0200,
        /// Its alpha is less.
        Less = 0x0201,
        /// Its alpha is the same.
        Equal = 0x0202,
        /// Its alpha is less, or the same.
        LessOrEqual = 0x0203,
        /// Its alpha is greater.
        Greater = 0x0204,
        /// Its alpha is not the same.
        NotEqual = 0x0205,
        /// Its alpha is greater, or the same.
        GreaterOrEqual = 0x0206,
        /// Every fragment passes.
        Always = 0x0207,
    }

    /// How fog thickens with depth.
    FogMode {
        /// Exponentially, in depth times density.
        Exp = 0x0800,
        /// Exponentially, in the square of depth times density.
        Exp2 = 0x0801,
        /// Evenly, from the start to the end.
        Linear = 0x2601,
    }

    /// A property of the fog.
    FogParameter {
        /// The density of exponential fog: zero or more.
        Density = 0x0B62,
        /// The depth at which linear fog begins.
        Start = 0x0B63,
        /// The depth at which linear fog hides everything.
        End = 0x0B64,
        /// The fog's RGBA colour.
        Color = 0x0B66,
    }
}
