//! The forms in which a matrix may be given, and checked inverses.

use glam::{Affine3A, DAffine3, DMat3, DMat4, DVec4, Mat4};

/// The greatest coordinate that ray tests accept. Its fourth power, which arises in the length of a
/// normal, must not overflow.
pub(crate) const MAX_COORDINATE: f64 = 1e75;

/// A 4×4 matrix in `f32` or `f64`: a glam type, or a plain array in OpenGL's column-major order.
pub trait Matrix {
    /// Converts the matrix to `f64`, the precision in which glpick computes.
    fn to_dmat4(&self) -> DMat4;
}

macro_rules! matrices {
    ($($form:ty => $convert:expr,)*) => {$(
        impl Matrix for $form {
            #[inline]
            fn to_dmat4(&self) -> DMat4 {
                let convert: fn(&$form) -> DMat4 = $convert;
                convert(self)
            }
        }
    )*};
}

matrices! {
    DMat4 => |matrix| *matrix,
    Mat4 => Mat4::as_dmat4,
    DAffine3 => |affine| DMat4::from(*affine),
    Affine3A => |affine| Mat4::from(*affine).as_dmat4(),
    [f64; 16] => DMat4::from_cols_array,
    [f32; 16] => |numbers| Mat4::from_cols_array(numbers).as_dmat4(),
    [[f64; 4]; 4] => DMat4::from_cols_array_2d,
    [[f32; 4]; 4] => |columns| Mat4::from_cols_array_2d(columns).as_dmat4(),
}

impl<M: Matrix> Matrix for &M {
    #[inline]
    fn to_dmat4(&self) -> DMat4 {
        M::to_dmat4(self)
    }
}

/// The inverse, if there is one.
pub(crate) fn invert(matrix: &DMat4) -> Option<DMat4> {
    // Rounding seldom leaves a singular matrix with a determinant of exactly zero, and a tiny
    // determinant may only mean a tiny scale. So the test is whether the inverse works.
    let inverse = matrix.try_inverse()?;
    (*matrix * inverse).abs_diff_eq(DMat4::IDENTITY, 1e-2).then_some(inverse)
}

/// The inverse of an affine matrix. `None` if the matrix is projective, singular or too
/// ill-conditioned to invert accurately, or if the inverse scales by more than [`MAX_COORDINATE`].
pub(crate) fn affine_inverse(matrix: &DMat4) -> Option<DAffine3> {
    let linear = DMat3::from_mat4(*matrix);
    let inverse = linear.try_inverse().filter(|_| matrix.row(3) == DVec4::W)?;
    let shift = inverse * -matrix.w_axis.truncate();
    let is_sound = (linear * inverse).abs_diff_eq(DMat3::IDENTITY, 1e-10)
        && inverse.abs_diff_eq(DMat3::ZERO, MAX_COORDINATE);
    is_sound.then(|| DAffine3::from_mat3_translation(inverse, shift))
}
