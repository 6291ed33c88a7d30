//! OpenGL's enumerations as Rust's, with their numbers.

use crate::{ClipDepth, Mode, Winding};

/// Gives an enumeration its conversions from and to `GLenum`.
macro_rules! gl_numbers {
    ($name:ident { $($variant:ident = $number:expr,)* }) => {
        impl $name {
            /// The variant that a `GLenum` stands for, or `None` if no variant has that number.
            #[inline]
            pub const fn from_gl(number: u32) -> Option<Self> {
                match number {
                    $(_ if number == $number => Some(Self::$variant),)*
                    _ => None,
                }
            }

            /// The `GLenum` of this variant.
            pub const fn to_gl(self) -> u32 {
                match self { $(Self::$variant => $number,)* }
            }
        }
    };
}
pub(crate) use gl_numbers;

/// Declares enumerations along with their `GLenum` numbers.
macro_rules! gl_enums {
    ($(
        $(#[$meta:meta])*
        $name:ident { $($(#[$variant_meta:meta])* $variant:ident = $number:expr,)* }
    )*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name { $($(#[$variant_meta])* $variant,)* }

        $crate::legacy::enums::gl_numbers!($name { $($variant = $number,)* });
    )*};
}
pub(crate) use gl_enums;

gl_enums! {
    /// What `glGetError` returns.
    #[derive(thiserror::Error)]
    GlError {
        /// An enumeration's value is not one that the call takes.
        #[error("GL_INVALID_ENUM")]
        InvalidEnum = 0x0500,
        /// A number is out of range.
        #[error("GL_INVALID_VALUE")]
        InvalidValue = 0x0501,
        /// The call is not allowed in this state.
        #[error("GL_INVALID_OPERATION")]
        InvalidOperation = 0x0502,
        /// A stack is full.
        #[error("GL_STACK_OVERFLOW")]
        StackOverflow = 0x0503,
        /// A stack is empty.
        #[error("GL_STACK_UNDERFLOW")]
        StackUnderflow = 0x0504,
        /// The call asks for more than glpick's limits allow.
        #[error("GL_OUT_OF_MEMORY")]
        OutOfMemory = 0x0505,
    }

    /// What drawing does.
    RenderMode {
        /// Drawing makes a picture.
        Render = 0x1C00,
        /// Drawing writes the transformed primitives to the feedback buffer.
        Feedback = 0x1C01,
        /// Drawing writes hit records.
        Select = 0x1C02,
    }

    /// Which stack the matrix calls act on.
    MatrixMode {
        /// Transforms object space to eye space.
        Modelview = 0x1700,
        /// Transforms eye space to clip space.
        Projection = 0x1701,
        /// Transforms texture coordinates.
        Texture = 0x1702,
        /// The colour matrix of the imaging subset. It is stored, and applied to nothing.
        Color = 0x1800,
    }

    /// What happens to calls while a display list is open.
    ListMode {
        /// The calls are stored in the list.
        Compile = 0x1300,
        /// The calls are stored in the list, and also run at once.
        CompileAndExecute = 0x1301,
    }

    /// A side of polygons, or both.
    Face {
        /// The side whose vertices wind as [`front_face`](super::Context::front_face) says.
        Front = 0x0404,
        /// The side whose vertices wind the other way.
        Back = 0x0405,
        /// Both sides.
        FrontAndBack = 0x0408,
    }

    /// How colour varies over a primitive.
    #[derive(Default)]
    ShadeModel {
        /// The whole primitive has the colour of one vertex.
        Flat = 0x1D00,
        /// The colours of the vertices are interpolated.
        #[default]
        Smooth = 0x1D01,
    }

    /// What is drawn of a polygon.
    PolygonMode {
        /// The polygon's vertices, as points.
        Point = 0x1B00,
        /// The polygon's edges, as lines.
        Line = 0x1B01,
        /// The polygon's interior.
        Fill = 0x1B02,
    }
}

/// The result of an old call: nothing, or the error that it raises for `glGetError`.
pub(crate) type Outcome = Result<(), GlError>;

gl_numbers!(Mode {
    Points = 0,
    Lines = 1,
    LineLoop = 2,
    LineStrip = 3,
    Triangles = 4,
    TriangleStrip = 5,
    TriangleFan = 6,
    Quads = 7,
    QuadStrip = 8,
    Polygon = 9,
});
gl_numbers!(Winding { Clockwise = 0x0900, CounterClockwise = 0x0901, });
gl_numbers!(ClipDepth { NegativeOneToOne = 0x935E, ZeroToOne = 0x935F, });

impl Face {
    /// The indices that this names in a pair of values for front and back faces.
    pub(crate) fn sides(self) -> std::ops::Range<usize> {
        match self {
            Self::Front => 0..1,
            Self::Back => 1..2,
            Self::FrontAndBack => 0..2,
        }
    }
}
