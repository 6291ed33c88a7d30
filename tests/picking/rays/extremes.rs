//! Slivers, huge and tiny coordinates, w near 0, NaN and infinity.
//!
//! Scenes are drawn up in whole numbers, where the answer is exact, and then scaled by powers of
//! two, which changes no answer.

use glpick::glam::{DMat4, DVec3, DVec4, I64Vec3};
use glpick::ray::{Object, Ray, Scene};
use glpick::{Error, Geometry, Mesh, Mode, Result};

use crate::support::random::{Random, scaled};

type Triangle = [I64Vec3; 3];

fn whole(random: &mut Random, reach: f64) -> I64Vec3 {
    random.point(reach).round().as_i64vec3()
}

/// A power of two whose exponent is within `reach` of 0, and often at an end of that range.
fn power(random: &mut Random, reach: f64) -> f64 {
    2f64.powi(random.between(-1.5 * reach, 1.5 * reach).clamp(-reach, reach) as i32)
}

/// A fat triangle, a sliver, a needle, or one with no area.
fn triangle(random: &mut Random) -> Triangle {
    let [a, b, c] = [(); 3].map(|()| whole(random, 500.0));
    let nudge = whole(random, 1.0);
    [a, b, random.choose(&[c, (a + b) / 2 + nudge, b + nudge, a])]
}

/// The parameter at which a ray's line meets a triangle, and whether that is clear of its edges.
fn crossing(triangle: &Triangle, origin: I64Vec3, direction: I64Vec3) -> Option<(f64, bool)> {
    let [a, b, c] = triangle.map(|corner| corner - origin);
    let sides = I64Vec3::from([b.cross(c), c.cross(a), a.cross(b)].map(|it| it.dot(direction)));
    let parameter = a.dot(b.cross(c)) as f64 / sides.element_sum() as f64;
    (sides.min_element() >= 0 || sides.max_element() <= 0)
        .then_some((parameter, sides.cmpne(I64Vec3::ZERO).all()))
}

fn alone(object: Object) -> Result<Scene> {
    let mut scene = Scene::new();
    scene.add(object)?;
    Ok(scene)
}

#[test]
fn triangles_of_any_size_and_shape_are_hit_as_exact_arithmetic_says() -> Result<()> {
    let mut compared = 0;
    for seed in 0..scaled(400) {
        let random = &mut Random::new(seed);
        let triangles: Vec<Triangle> = (0..40).map(|_| triangle(random)).collect();
        let mut stretch = || {
            let lopsided = random.choose(&[0.0, 20.0]);
            DVec3::from([(); 3].map(|()| power(random, lopsided))) * power(random, 70.0)
        };
        let (own, placed) = (stretch(), stretch());
        let near_zero = random.choose(&[0.0, 200.0]);
        let mut vertices: Vec<DVec4> = (triangles.as_flattened().iter())
            .map(|corner| (corner.as_dvec3() * own).extend(1.0) * power(random, near_zero))
            .collect();
        // The first triangle is spoilt, or has a corner on the horizon. Neither harms the others.
        match random.choose(&[f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 0.0]) {
            0.0 => vertices[0].w *= 1e-12,
            spoilt => vertices[0][random.below(4) as usize] = spoilt,
        }
        let mesh = Mesh::new(Geometry::new(Mode::Triangles, &vertices)?);
        let placement = DMat4::from_scale(placed) * power(random, near_zero);
        let scene = alone(Object::mesh(&mesh).placed(placement))?;

        for aim in &triangles[1..] {
            let origin = whole(random, 500.0);
            let direction = aim.iter().sum::<I64Vec3>() - 3 * origin;
            let (world, length) = (own * placed, power(random, 40.0));
            let ray = Ray::new(origin.as_dvec3() * world, direction.as_dvec3() * world * length)?;
            let hits = scene.query().all(&ray);
            for (face, triangle) in (0..).zip(&triangles) {
                let hit = hits.iter().find(|hit| hit.face() == Some(face));
                let found = hit.map(|hit| hit.parameter() * length);
                let is_right = match crossing(triangle, origin, direction) {
                    _ if face == 0 => vertices[0].is_finite() || found.is_none(),
                    Some((parameter, true)) if parameter > 0.0 => {
                        compared += 1;
                        found.is_some_and(|found| (found - parameter).abs() < 1e-6)
                    }
                    Some((parameter, _)) if parameter >= 0.0 => {
                        found.is_none_or(|found| (found - parameter).abs() < 1e-6)
                    }
                    // The ray lies in the triangle's plane, and only rounding can bring them together.
                    Some((parameter, _)) if parameter.is_nan() => {
                        let [a, b, c] = triangle.map(|corner| corner.as_dvec3());
                        found
                            .map(|found| origin.as_dvec3() + direction.as_dvec3() * found)
                            .is_none_or(|at| {
                                at.clamp(a.min(b).min(c), a.max(b).max(c)).distance(at) < 1e-3
                            })
                    }
                    _ => found.is_none(),
                };
                assert!(is_right, "seed {seed}, face {face}: {triangle:?} at {found:?}");
            }
        }
    }
    assert!(compared > 10_000, "only {compared} hits were compared");
    Ok(())
}

/// At a size of 1, these shapes are held against brute force elsewhere.
#[test]
fn every_shape_is_hit_alike_at_any_scale() -> Result<()> {
    let mut compared = 0;
    for seed in 0..scaled(200) {
        let hits_at = |scale: f64| -> Result<Vec<(f64, DVec3)>> {
            let random = &mut Random::new(seed);
            let corners: Vec<DVec3> = (0..6).map(|_| random.point(1.0) * scale).collect();
            let mesh = |mode| Geometry::new(mode, &corners).map(|it| Object::mesh(&Mesh::new(it)));
            let mut scene = Scene::new();
            for object in [
                Object::sphere(scale),
                Object::capsule(scale, 0.5 * scale),
                Object::cuboid(DVec3::splat(scale)),
                mesh(Mode::Triangles)?,
                mesh(Mode::Lines)?.with_pick_radius(0.3 * scale),
                mesh(Mode::Points)?.with_pick_radius(0.3 * scale),
            ] {
                let at = random.point(0.5) * scale;
                scene
                    .add(object.placed(DMat4::from_rotation_translation(random.rotation(), at)))?;
            }
            let origin = random.point(9.0);
            let hits = scene.query().all(&Ray::new(origin * scale, random.point(0.5) - origin)?);
            Ok(hits.iter().map(|hit| (hit.distance() / scale, hit.normal())).collect())
        };
        let (expected, scale) = (hits_at(1.0)?, power(&mut Random::new(!seed), 240.0));
        assert_eq!(hits_at(scale)?, expected, "seed {seed}, scale {scale:e}");
        compared += expected.len();
    }
    assert!(compared > 1000, "only {compared} hits were compared");
    Ok(())
}

#[test]
fn a_placement_that_all_but_flattens_a_mesh_leaves_its_edges_where_they_are() -> Result<()> {
    let corners = [DVec3::X, DVec3::Y, DVec3::Z];
    let mesh = Mesh::new(Geometry::new(Mode::Triangles, &corners)?);
    for seed in 0..scaled(200) {
        let random = &mut Random::new(seed);
        let squash = DVec3::new(1.0, 1.0, 0.1f64.powf(random.between(0.0, 20.0)));
        let (before, after) = (random.rotation(), random.rotation());
        let placement =
            DMat4::from_quat(after) * DMat4::from_scale(squash) * DMat4::from_quat(before);
        let scene = alone(Object::mesh(&mesh).placed(placement))?;
        let [a, b, c] = corners.map(|corner| placement.transform_point3(corner));
        let normal = (b - a).cross(c - a).normalize();
        for inward in [1e-5, -1e-5] {
            let ray = Ray::new(a.midpoint(b).lerp(c, inward) + normal, -normal)?;
            assert_eq!(scene.query().any(&ray), inward > 0.0, "seed {seed}");
        }
    }
    Ok(())
}

#[test]
fn what_reaches_to_infinity_or_near_it_is_refused() -> Result<()> {
    for w in [0.0, -1.0, 1e-80] {
        let corners = [DVec4::W, DVec4::ONE, DVec4::X.with_w(w)];
        let mesh = Mesh::new(Geometry::new(Mode::Triangles, &corners)?);
        assert!(matches!(alone(Object::mesh(&mesh)), Err(Error::Unsupported(_))), "{w}");
    }
    assert_eq!(alone(Object::sphere(1e75))?.len(), 1);
    assert!(alone(Object::sphere(2e75)).unwrap_err().to_string().ends_with("reaches beyond 1e75"));
    Ok(())
}

#[test]
fn a_ray_through_the_seams_of_many_sheets_meets_each_once() -> Result<()> {
    let square = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0f32]];
    let sheet = |n: u32| square.map(|[x, y]| [x, y, (n * 7919 % 20_000) as f32]);
    let corners: Vec<[f32; 3]> = (0..20_000).flat_map(sheet).collect();
    let scene = alone(Object::mesh(&Mesh::new(Geometry::new(Mode::Quads, &corners)?)))?;
    let hits = scene.query().all(&Ray::new([0.5, 0.5, -1.0], DVec3::Z)?);
    assert!(hits.iter().map(|hit| hit.distance()).eq((1..=20_000).map(f64::from)));
    Ok(())
}
