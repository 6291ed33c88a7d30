//! Rays aimed exactly at what triangles share.

use glpick::glam::{DMat4, DVec3, Vec3};
use glpick::ray::{Object, Ray, Scene};
use glpick::{Geometry, Mesh, Mode, Result};

use crate::support::random::Random;

/// An octahedron with each face split in four `splits` times, and new vertices moved by `shape`.
pub fn closed(splits: u32, shape: fn(Vec3) -> Vec3) -> Vec<[Vec3; 3]> {
    let face = |signs: u32| {
        let [x, y, z] = [0, 1, 2].map(|k| Vec3::AXES[k] * [1.0, -1.0][(signs >> k & 1) as usize]);
        if signs.count_ones() & 1 == 0 { [x, y, z] } else { [x, z, y] }
    };
    let split = |[a, b, c]: [Vec3; 3]| {
        let [ab, bc, ca] = [a + b, b + c, c + a].map(|sum| shape(sum / 2.0));
        [[a, ab, ca], [b, bc, ab], [c, ca, bc], [ab, bc, ca]]
    };
    (0..splits)
        .fold((0..8).map(face).collect(), |faces, _| faces.into_iter().flat_map(split).collect())
}

/// A ray from well inside a nearly round body leaves it once, and one back along it enters first.
fn crosses_once(seed: u64, triangles: &[[Vec3; 3]], model: DMat4) -> Result<()> {
    let mesh = Mesh::new(Geometry::new(Mode::Triangles, triangles.as_flattened())?);
    let mut scene = Scene::new();
    scene.add(Object::mesh(&mesh).placed(model))?;
    let (query, random) = (scene.query(), &mut Random::new(seed));
    for _ in 0..125_000 {
        let corners = random.choose(triangles).map(DVec3::from);
        let (first, anywhere) = (random.below(3) as usize, random.between(0.0, 1.0));
        let along = random.choose(&[0.0, 0.5, anywhere]);
        let target = corners[first].lerp(corners[(first + 1) % 3], along);
        let inside = random.point(0.25) * random.choose(&[0.0, 1.0]);
        let [inside, target] = [inside, target].map(|at| model.transform_point3(at));

        let out = Ray::new(inside, target - inside)?;
        let hits = query.all(&out);
        assert_eq!(hits.len(), 1, "{out:?}");
        assert!((hits[0].parameter() - 1.0).abs() < 1e-6 && !hits[0].is_front(), "{out:?}");

        let back = Ray::new(out.at(3.0), -out.direction())?;
        let hit = query.nearest(&back).unwrap_or_else(|| panic!("{back:?} slipped through"));
        assert!((hit.parameter() - 2.0).abs() < 1e-6 && hit.is_front(), "{back:?}");
    }
    Ok(())
}

#[test]
fn shared_edges_and_vertices_of_flat_faces_are_one_crossing() -> Result<()> {
    crosses_once(1, &closed(3, |at| at), DMat4::IDENTITY)
}

#[test]
fn shared_edges_and_vertices_of_a_ball_are_one_crossing() -> Result<()> {
    crosses_once(2, &closed(4, Vec3::normalize), DMat4::IDENTITY)
}

#[test]
fn a_mirrored_and_stretched_ball_is_watertight() -> Result<()> {
    let (scale, turn) = (DVec3::new(-0.01, 3.0, 40.0), Random::new(3).rotation());
    let model = DMat4::from_scale_rotation_translation(scale, turn, DVec3::ONE);
    crosses_once(3, &closed(3, Vec3::normalize), model)
}

#[test]
fn a_far_away_ball_is_watertight() -> Result<()> {
    let model = DMat4::from_rotation_translation(Random::new(4).rotation(), DVec3::splat(5e6));
    crosses_once(4, &closed(3, Vec3::normalize), model)
}
