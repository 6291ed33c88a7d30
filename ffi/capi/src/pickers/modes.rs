//! Names for the primitive modes, for programs that include no header of OpenGL.
#![expect(dead_code, reason = "they are only for the header: `Mode::from_gl` reads the numbers")]

/// The primitive modes. They equal OpenGL's.
pub const GLPICK_POINTS: u32 = 0;
pub const GLPICK_LINES: u32 = 1;
pub const GLPICK_LINE_LOOP: u32 = 2;
pub const GLPICK_LINE_STRIP: u32 = 3;
pub const GLPICK_TRIANGLES: u32 = 4;
pub const GLPICK_TRIANGLE_STRIP: u32 = 5;
pub const GLPICK_TRIANGLE_FAN: u32 = 6;
pub const GLPICK_QUADS: u32 = 7;
pub const GLPICK_QUAD_STRIP: u32 = 8;
pub const GLPICK_POLYGON: u32 = 9;
