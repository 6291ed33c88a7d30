//! Rays that run together are cast in bundles, and each must still get the hit that it gets alone.

use glpick::glam::{DMat4, DVec3, Vec3, dvec3};
use glpick::ray::{Object, Query, Ray, RayHit, Scene};
use glpick::{Geometry, Mesh, Mode, Result};

use super::watertight::closed;
use crate::support::random::{Random, scaled};

/// Returns how many of the rays hit.
#[track_caller]
fn assert_as_alone(query: &Query, rays: &[Ray]) -> usize {
    let facts = |hit: RayHit| (hit.handle(), hit.face(), hit.parameter(), hit.is_front());
    let hits = query.nearest_of_each(rays);
    assert_eq!(hits.len(), rays.len());
    for (hit, ray) in hits.iter().zip(rays) {
        assert_eq!(hit.map(facts), query.nearest(ray).map(facts), "{ray:?}");
    }
    hits.iter().flatten().count()
}

fn any_object(random: &mut Random) -> Result<Object> {
    let ball = closed(random.below(5), Vec3::normalize);
    let singles = ball.as_flattened();
    let doubles: Vec<DVec3> = singles.iter().map(|at| at.as_dvec3() + random.point(0.01)).collect();
    Ok(match random.below(7) {
        0 => Object::sphere(0.8),
        1 => Object::cuboid([0.3, 0.8, 0.5]),
        2 => Object::mesh(&Mesh::new(Geometry::new(Mode::Lines, singles)?)).with_pick_radius(0.02),
        3 => Object::mesh(&Mesh::new(Geometry::new(Mode::Triangles, &doubles)?)),
        _ => Object::mesh(&Mesh::new(Geometry::new(Mode::Triangles, singles)?)),
    })
}

#[test]
fn fans_of_any_width_and_length_get_the_hits_of_their_rays() -> Result<()> {
    let mut hits = 0;
    for seed in 0..scaled(60) {
        let random = &mut Random::new(seed);
        let (centre, mut scene) = (random.point(1.0) * random.choose(&[0.0, 1e7]), Scene::new());
        for _ in 0..random.choose(&[1, 3, 40]) {
            let (scale, place) = (random.point(1.0) * 3.0, centre + random.point(2.0));
            let model = DMat4::from_scale_rotation_translation(scale, random.rotation(), place);
            let object = any_object(random)?.placed(model).in_categories(1 + random.below(3));
            let handle = scene.add(object)?;
            scene.set_hidden(handle, random.one_in(8))?;
        }
        let normal = random.point(1.0);
        let plane = [normal.extend(0.5 - normal.dot(centre))];
        for query in [
            scene.query(),
            scene.query().cull_back_faces().categories(1),
            scene.query().within(6.0)?.clip_planes(&plane)?,
        ] {
            for _ in 0..8 {
                // Round an axis, a fan's rays lie in several octants. Round a diagonal, they have
                // several main axes.
                let anywhere = random.rotation() * DVec3::X;
                let heading = random.choose(&[anywhere, DVec3::NEG_Y, DVec3::ONE.normalize()]);
                let eye = centre - heading * random.choose(&[0.0, 6.0, 6.0]);
                let [apart, spread] = [(); 2].map(|()| random.choose(&[0.0, 0.01, 0.3]));
                let count = random.below(120);
                let ray = |_| Ray::new(eye + random.point(apart), heading + random.point(spread));
                hits += assert_as_alone(&query, &(0..count).map(ray).collect::<Result<Vec<_>>>()?);
            }
        }
    }
    assert!(hits > 10_000, "{hits} of the rays hit");
    Ok(())
}

#[test]
fn no_ray_of_a_bundle_slips_through_an_edge_or_a_vertex() -> Result<()> {
    // Its vertices lie on a grid of sixteenths, so most of these rays meet an edge exactly.
    let faces = closed(4, |at| at);
    let mut scene = Scene::new();
    scene.add(Object::mesh(&Mesh::new(Geometry::new(Mode::Triangles, faces.as_flattened())?)))?;
    let steps = || (-15..=15).map(|step| f64::from(step) / 32.0);
    let grid = || steps().flat_map(|y| steps().map(move |x| (x, y)));
    let parallel = grid().map(|(x, y)| Ray::new([x, y, 5.0], [0.0, -0.0, -1.0]));
    let from_inside = grid().map(|(x, y)| Ray::new([0.0; 3], dvec3(x, y, 1.0 - x.abs() - y.abs())));
    let rays = parallel.chain(from_inside).collect::<Result<Vec<_>>>()?;
    assert_eq!(assert_as_alone(&scene.query(), &rays), rays.len());
    Ok(())
}
