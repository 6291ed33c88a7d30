//! The unit cube, centred on the origin.

/// Bits 0, 1 and 2 of a corner's index are the signs of its x, y and z.
pub const CORNERS: [[f32; 3]; 8] = [
    [-0.5, -0.5, -0.5],
    [0.5, -0.5, -0.5],
    [-0.5, 0.5, -0.5],
    [0.5, 0.5, -0.5],
    [-0.5, -0.5, 0.5],
    [0.5, -0.5, 0.5],
    [-0.5, 0.5, 0.5],
    [0.5, 0.5, 0.5],
];

/// Two triangles for each face, anticlockwise from outside.
#[rustfmt::skip]
pub const TRIANGLES: [u32; 36] = [
    0, 4, 6,  0, 6, 2, // -x
    1, 3, 7,  1, 7, 5, // +x
    0, 1, 5,  0, 5, 4, // -y
    2, 6, 7,  2, 7, 3, // +y
    0, 2, 3,  0, 3, 1, // -z
    4, 5, 7,  4, 7, 6, // +z
];

/// The two ends of each edge.
#[rustfmt::skip]
pub const EDGES: [u32; 24] = [
    0, 1,  2, 3,  4, 5,  6, 7, // along x
    0, 2,  1, 3,  4, 6,  5, 7, // along y
    0, 4,  1, 5,  2, 6,  3, 7, // along z
];
