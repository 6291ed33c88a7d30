//! Projecting, unprojecting, cursor rays and pick matrices, against figures worked out by hand.

use glpick::glam::dcamera::rh::proj::opengl::{frustum, orthographic};
use glpick::glam::{DMat4, DVec2, DVec3, dvec3};
use glpick::{ClipDepth, Depth, Error, GlPoint, Region, Result, View, Viewport, WindowPoint};

use crate::support::mesa::pick_matrix;

/// Its middle is GL point (110, 70), and window point (110, 230).
const VIEWPORT: Viewport = Viewport::new(10, 20, 200, 100).in_window(300);

/// An eye at (0, 0, 5) that looks down −z.
fn view_through(projection: DMat4) -> Result<View> {
    View::new(projection, DMat4::from_translation(dvec3(0.0, 0.0, -5.0)), VIEWPORT)
}

/// A distance d has the depth 1.5 − 1.5 / d.
fn perspective() -> DMat4 {
    frustum(-2.0, 2.0, -1.0, 1.0, 1.0, 3.0)
}

#[track_caller]
fn assert_near(found: DVec3, expected: DVec3) {
    assert!(found.abs_diff_eq(expected, 1e-12), "found {found}, expected {expected}");
}

#[test]
fn projecting_and_unprojecting_follow_the_viewport_and_the_depth_range() -> Result<()> {
    let world = dvec3(2.0, -1.0, 3.0);
    let parallel = orthographic(-4.0, 4.0, -2.0, 2.0, 1.0, 5.0);
    for (view, depth) in [
        (view_through(perspective())?, 0.75),
        (view_through(perspective())?.with_depth_range(1.0, 0.5)?, 0.625),
        (view_through(perspective())?.with_clip_depth(ClipDepth::ZeroToOne), 0.5),
        (view_through(parallel)?, 0.25),
    ] {
        let drawn = view.project(world)?;
        assert_near(drawn.point.0.extend(drawn.depth.0), dvec3(160.0, 45.0, depth));
        assert_near(view.unproject(GlPoint::new(160.0, 45.0), Depth(depth))?, world);
        assert_near(view.unproject(WindowPoint::new(160.0, 255.0), Depth(depth))?, world);
    }
    Ok(())
}

#[test]
fn a_point_with_a_w_of_zero_has_no_image_and_one_behind_the_eye_says_so() -> Result<()> {
    let view = view_through(perspective())?;
    assert_eq!(view.project([1.0, 0.0, 5.0]), Err(Error::ZeroW));
    assert_eq!(view.unproject(GlPoint::new(110.0, 70.0), Depth(1.5)), Err(Error::ZeroW));
    assert!(view.project([0.0, 0.0, 6.0])?.behind);
    assert!(!view.project([0.0, 0.0, 4.5])?.behind);
    Ok(())
}

#[test]
fn a_perspective_ray_leaves_the_near_plane_away_from_the_eye_under_every_depth_convention()
-> Result<()> {
    let remap = |scale, shift| {
        let depth =
            DMat4::from_translation(DVec3::Z * shift) * DMat4::from_scale(dvec3(1.0, 1.0, scale));
        view_through(depth * perspective())
    };
    for view in [
        remap(1.0, 0.0)?,
        remap(-1.0, 0.0)?,
        remap(0.5, 0.5)?.with_clip_depth(ClipDepth::ZeroToOne),
        remap(-0.5, 0.5)?.with_clip_depth(ClipDepth::ZeroToOne),
    ] {
        let ray = view.ray(GlPoint::new(160.0, 45.0))?;
        assert_near(ray.origin(), dvec3(1.0, -0.5, 4.0));
        assert_near(ray.direction(), dvec3(2.0, -1.0, -2.0) / 3.0);
    }
    Ok(())
}

#[test]
fn an_orthographic_ray_runs_along_the_axis_of_the_view() -> Result<()> {
    let view = view_through(orthographic(-4.0, 4.0, -2.0, 2.0, 1.0, 5.0))?;
    let ray = view.ray(WindowPoint::from_logical(80.0, 127.5, 2.0))?;
    assert_near(ray.origin(), dvec3(2.0, -1.0, 4.0));
    assert_near(ray.direction(), DVec3::NEG_Z);
    Ok(())
}

#[test]
fn every_form_of_matrix_gives_the_same_view() -> Result<()> {
    let (double, camera) = (perspective(), DMat4::IDENTITY);
    let single = double.as_mat4();
    let expected = View::new(double, camera, VIEWPORT)?;
    assert_eq!(View::new(single, camera, VIEWPORT)?, expected);
    assert_eq!(View::new(single.to_cols_array(), camera, VIEWPORT)?, expected);
    assert_eq!(View::new(single.to_cols_array_2d(), camera, VIEWPORT)?, expected);
    assert_eq!(View::new(double.to_cols_array(), camera, VIEWPORT)?, expected);
    assert_eq!(View::new(double.to_cols_array_2d(), camera, VIEWPORT)?, expected);
    Ok(())
}

#[test]
fn a_region_gives_glus_pick_matrix_however_it_is_described() -> Result<()> {
    let expected = pick_matrix(DVec2::new(60.5, 40.0), DVec2::new(5.0, 8.0), [10, 20, 200, 100]);
    for region in [
        Region::sized(GlPoint::new(60.5, 40.0), 5.0, 8.0),
        Region::sized(WindowPoint::new(60.5, 260.0), 5.0, 8.0),
        Region::between(GlPoint::new(58.0, 36.0), GlPoint::new(63.0, 44.0)),
        Region::between(WindowPoint::new(63.0, 256.0), GlPoint::new(58.0, 36.0)),
    ] {
        assert!(region.pick_matrix(VIEWPORT)?.abs_diff_eq(expected, 1e-12), "{region:?}");
    }
    Ok(())
}
