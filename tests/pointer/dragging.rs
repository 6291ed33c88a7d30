use glpick::glam::{DMat4, DQuat, DVec3, dvec3};
use glpick::pointer::{Drag, Grab};
use glpick::ray::Ray;

const EYE: DVec3 = dvec3(0.0, 4.0, 4.0);

fn towards(point: DVec3) -> Ray {
    Ray::new(EYE, point - EYE).unwrap()
}

#[track_caller]
fn assert_near(found: DVec3, expected: DVec3) {
    assert!(found.abs_diff_eq(expected, 1e-12), "{found} is not {expected}");
}

#[test]
fn on_a_plane_the_point_goes_where_the_ray_meets_it() {
    let mut drag = Drag::on_plane(dvec3(1.0, 0.0, 0.0), DVec3::Y * 3.0);
    assert_near(drag.update(&towards(dvec3(1.0, 2.0, 1.0))), dvec3(2.0, 0.0, -2.0));
    assert_near(drag.offset(), dvec3(1.0, 0.0, -2.0));
}

#[test]
fn along_an_axis_the_point_goes_where_the_ray_comes_closest() {
    let mut drag = Drag::along_axis(dvec3(1.0, 0.0, 0.0), DVec3::X * 2.0);
    assert_near(drag.update(&towards(dvec3(-3.0, 0.0, 0.0))), dvec3(-3.0, 0.0, 0.0));
    let passing = Ray::new([5.0, 1.0, 9.0], [0.0, 0.0, -1.0]).unwrap();
    assert_near(drag.update(&passing), dvec3(5.0, 0.0, 0.0));
}

#[test]
fn at_a_parameter_the_point_stays_as_far_along_the_ray() {
    let mut drag = Drag::at_parameter(&towards(DVec3::ZERO), 0.5);
    assert_near(drag.point(), dvec3(0.0, 2.0, 2.0));
    assert_near(drag.update(&towards(dvec3(2.0, 0.0, 0.0))), dvec3(1.0, 2.0, 2.0));
}

#[test]
fn a_ray_that_is_parallel_or_points_away_leaves_the_point_where_it_was() {
    let there = dvec3(2.0, 0.0, 0.0);
    for mut drag in [Drag::on_plane(DVec3::ZERO, DVec3::Y), Drag::along_axis(DVec3::ZERO, DVec3::X)]
    {
        drag.update(&towards(there));
        for direction in [DVec3::X, dvec3(1.0, -1e-6, 0.0), dvec3(1.0, 1.0, 1.0)] {
            assert_near(drag.update(&Ray::new(EYE, direction).unwrap()), there);
        }
    }
    assert_near(Drag::on_plane(there, DVec3::ZERO).update(&towards(DVec3::ZERO)), there);
}

#[test]
fn a_grab_gives_the_attachment_in_the_body_or_the_whole_placement() {
    let turn = DQuat::from_rotation_y(std::f64::consts::FRAC_PI_2);
    let placed = |at| DMat4::from_scale_rotation_translation(DVec3::splat(2.0), turn, at);
    let mut grab = Grab::new(Drag::on_plane(dvec3(3.0, 0.0, 0.0), DVec3::Y), placed(DVec3::X));
    let ray = towards(dvec3(3.0, 0.0, -1.0));

    let pull = grab.pull(&ray);
    assert_near(pull.attachment, DVec3::Z);
    assert_near(pull.target, dvec3(3.0, 0.0, -1.0));
    assert!(grab.carry(&ray).abs_diff_eq(placed(dvec3(1.0, 0.0, -1.0)), 1e-12));
}
