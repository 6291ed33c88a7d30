// Frozen: written against glpick 0.1.0, and never edited. If it fails, mend the library.

//! Positions, viewports, views and matrices.

use glpick::glam::{Affine3A, DAffine3, DMat4, DVec2, DVec3, Mat4};
use glpick::{
    ClipDepth, Depth, GlPoint, Matrix, Projected, Region, Result, ScreenPoint, View, Viewport,
    WindowPoint,
};

use super::{CENTRE, assert_at, assert_near, moved, view};

/// `glFrustum(-1, 1, -1, 1, 1, 3)`.
const FRUSTUM: [[f64; 4]; 4] =
    [[1.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0], [0.0, 0.0, -2.0, -1.0], [0.0, 0.0, -3.0, 0.0]];

#[test]
fn points_count_from_the_top_or_from_the_bottom() -> Result<()> {
    const VIEWPORT: Viewport = Viewport::new(10, 20, 30, 40).in_window(200);
    const WHOLE: Viewport = Viewport::sized(30, 40);
    const CURSOR: WindowPoint = WindowPoint::new(15.0, 150.0);
    let Viewport { x, y, width, height, .. } = VIEWPORT;
    assert_eq!((x, y, width, height), (10i32, 20i32, 30u32, 40u32));
    assert_eq!(VIEWPORT.to_gl(CURSOR)?, GlPoint(DVec2::new(15.0, 50.0)));
    assert_eq!(WHOLE.to_window(GlPoint::default())?, WindowPoint(DVec2::new(0.0, 40.0)));
    assert_eq!(WindowPoint::from_logical(7.5, 75.0, 2.0), CURSOR);
    assert_eq!(ScreenPoint::from(CURSOR), ScreenPoint::Window(CURSOR));
    assert_eq!(ScreenPoint::from(CENTRE), ScreenPoint::Gl(CENTRE));
    Ok(())
}

#[test]
fn depths_are_words_of_32_bits() {
    assert_eq!(
        [Depth::default().word(), Depth(0.2).word(), Depth(1.0).word()],
        [0, 0x3333_3333u32, u32::MAX]
    );
    assert_near(Depth::from_word(0x3333_3333).0, 0.2);
    assert!(Depth(0.25) < Depth(0.5));
}

#[test]
fn a_view_projects_as_glu_does() -> Result<()> {
    let view = View::new(FRUSTUM, moved(0.0, 0.0, -2.0), Viewport::sized(100, 100))?;
    assert_eq!(view.projection(), DMat4::from_cols_array_2d(&FRUSTUM));
    assert_eq!(view.camera(), DMat4::from_translation(DVec3::new(0.0, 0.0, -2.0)));
    assert_eq!(view.viewport(), Viewport::sized(100, 100));

    // In clip space this point is (1, 0, 1, 2).
    let Projected { point, depth, behind, .. } = view.project([1.0, 0.0, 0.0])?;
    assert_at(point.0.extend(depth.0), [75.0, 50.0, 0.75]);
    assert!(!behind && view.project(DVec3::new(0.0, 0.0, 3.0))?.behind);
    assert_at(view.unproject(point, depth)?, [1.0, 0.0, 0.0]);

    let ray = view.ray(CENTRE)?;
    assert_at(ray.origin(), [0.0, 0.0, 1.0]);
    assert_at(ray.direction(), [0.0, 0.0, -1.0]);
    Ok(())
}

#[test]
fn a_view_follows_the_conventions_of_depth() -> Result<()> {
    let point = [0.0, 0.0, 0.5];
    assert_near(view().with_depth_range(0.0, 0.5)?.project(point)?.depth.0, 0.375);
    assert_near(view().with_clip_depth(ClipDepth::ZeroToOne).project(point)?.depth.0, 0.5);
    assert_at(view().with_reversed_depth().ray(CENTRE)?.direction(), [0.0, 0.0, -1.0]);
    assert_eq!(ClipDepth::default(), ClipDepth::NegativeOneToOne);
    Ok(())
}

#[test]
fn a_region_gives_the_pick_matrix() -> Result<()> {
    let region = Region::sized(GlPoint::new(75.0, 50.0), 10.0, 20.0);
    let matrix: DMat4 = region.pick_matrix(Viewport::sized(100, 100))?;
    assert_at(matrix.transform_point3(DVec3::new(0.6, 0.2, 0.5)), [1.0, 1.0, 0.5]);
    Ok(())
}

#[test]
fn a_matrix_comes_in_any_form_and_in_the_programs_own() {
    struct Shift(f64);
    impl Matrix for Shift {
        fn to_dmat4(&self) -> DMat4 {
            DMat4::from_translation(DVec3::X * self.0)
        }
    }

    let (single, double): (Mat4, DMat4) = (moved(2.0, 0.0, 0.0), Shift(2.0).to_dmat4());
    let forms: [&dyn Matrix; 10] = [
        &single,
        &double,
        &&single,
        &Shift(2.0),
        &Affine3A::from_mat4(single),
        &DAffine3::from_mat4(double),
        &single.to_cols_array(),
        &double.to_cols_array(),
        &single.to_cols_array_2d(),
        &double.to_cols_array_2d(),
    ];
    for form in forms {
        assert_at(form.to_dmat4().transform_point3(DVec3::Y), [2.0, 1.0, 0.0]);
    }
}
