//! Every query on a scene that keeps changing, against a search of everything in it.

use std::sync::Barrier;

use glpick::glam::{DMat4, DVec3, DVec4, Vec3};
use glpick::ray::{Flow, Handle, Object, Ray, RayHit, Scene, Shape};
use glpick::{Geometry, Mesh, Mode, Result, Skin};

use super::twin::{Body, Expected, Twin};
use crate::support::random::{Random, scaled};

const TOLERANCE: f64 = 1e-5;

struct World {
    random: Random,
    centre: DVec3,
    scene: Scene,
    twins: Vec<Twin>,
    names_used: u32,
}

fn mesh(vertices: &[[f32; 3]]) -> Result<Mesh> {
    Ok(Mesh::new(Geometry::new(Mode::Triangles, vertices)?))
}

/// On a grid, so that skinning it is exact in any precision.
fn soup(random: &mut Random, triangles: usize) -> Vec<[f32; 3]> {
    let triangle = |_| {
        let middle = random.point(1.0);
        [(); 3].map(|()| ((middle + random.point(0.7)) * 4096.0).round() / 4096.0)
    };
    (0..triangles).flat_map(triangle).map(|at| at.as_vec3().to_array()).collect()
}

impl World {
    fn new(seed: u64, centre: DVec3) -> Self {
        let (random, scene) = (Random::new(seed), Scene::new());
        Self { random, centre, scene, twins: Vec::new(), names_used: 0 }
    }

    fn placement(&mut self, body: &Body) -> DMat4 {
        let random = &mut self.random;
        let mut scale = match random.below(3) {
            0 => DVec3::ONE,
            _ => DVec3::splat(1.2) + random.point(1.0),
        };
        match random.below(6) {
            0 | 1 => scale.x = -scale.x,
            2 if matches!(body, Body::Soup(_)) => scale.z = 0.0,
            _ => {}
        }
        let turn = if random.one_in(4) { Default::default() } else { random.rotation() };
        DMat4::from_scale_rotation_translation(scale, turn, self.centre + random.point(4.0))
    }

    fn add(&mut self) -> Result<()> {
        let size = DVec3::splat(0.7) + self.random.point(0.5);
        let (body, object) = match self.random.below(6) {
            0 => (Body::Round(0.0, size.x), Object::sphere(size.x)),
            1 => (Body::Round(size.y, size.x), Object::capsule(size.y, size.x)),
            2 => (Body::Cuboid(size), Object::cuboid(size)),
            _ => {
                let triangles = self.random.choose(&[1, 2, 9, 40, 150]);
                let vertices = soup(&mut self.random, triangles);
                (Body::Soup(vertices.clone()), Object::mesh(&mesh(&vertices)?))
            }
        };
        self.names_used += 1;
        let (name, categories) = (self.names_used, 1 + self.random.below(7));
        let model = self.placement(&body);
        let handle =
            self.scene.add(object.named([name]).placed(model).in_categories(categories))?;
        self.twins.push(Twin { handle, name, body, model, categories, hidden: false });
        Ok(())
    }

    fn edit(&mut self) -> Result<()> {
        if self.twins.is_empty() || self.random.one_in(3) {
            return self.add();
        }
        let index = self.random.below(self.twins.len() as u32) as usize;
        let mut twin = self.twins.swap_remove(index);
        match (self.random.below(5), &mut twin.body) {
            (0, _) => return self.scene.remove(twin.handle).map(drop),
            (1, _) => {
                twin.hidden = !twin.hidden;
                self.scene.set_hidden(twin.handle, twin.hidden)?;
            }
            (2, Body::Soup(vertices)) => self.refit(twin.handle, vertices)?,
            (3, Body::Soup(vertices)) => self.pose(twin.handle, vertices)?,
            (_, body) => {
                twin.model = self.placement(body);
                self.scene.place(twin.handle, twin.model)?;
            }
        }
        self.twins.push(twin);
        Ok(())
    }

    fn mesh_of(&self, handle: Handle) -> Result<Mesh> {
        let Shape::Mesh(mesh) = self.scene.get(handle)?.shape() else { panic!("not a mesh") };
        Ok(mesh.clone())
    }

    fn refit(&mut self, handle: Handle, vertices: &mut Vec<[f32; 3]>) -> Result<()> {
        *vertices = soup(&mut self.random, vertices.len() / 3);
        let moved = self.mesh_of(handle)?.with_vertices(&vertices[..])?;
        self.scene.set_mesh(handle, &moved)
    }

    fn pose(&mut self, handle: Handle, vertices: &mut Vec<[f32; 3]>) -> Result<()> {
        self.refit(handle, vertices)?;
        let random = &mut self.random;
        let mut column = |w| ((random.point(1.0) * 8.0).round() / 8.0).extend(w);
        let bones =
            [(); 3].map(|()| DMat4::from_cols(column(0.0), column(0.0), column(0.0), column(1.0)));
        let joints: Vec<_> =
            vertices.iter().map(|_| [(); 4].map(|()| random.below(3) as u16)).collect();
        let shares = [[1.0f32, 0.0, 0.0, 0.0], [0.25; 4], [0.0, 0.5, 0.125, 0.375]];
        let weights: Vec<_> = vertices.iter().map(|_| random.choose(&shares)).collect();
        let posed = Skin::new(&self.mesh_of(handle)?, &joints, &weights)?.pose(&bones)?;
        for ((vertex, joints), weights) in vertices.iter_mut().zip(joints).zip(weights) {
            let rest = Vec3::from_array(*vertex).as_dvec3();
            let pull =
                |k: usize| bones[joints[k] as usize].transform_point3(rest) * weights[k] as f64;
            *vertex = (0..4).map(pull).sum::<DVec3>().as_vec3().to_array();
        }
        self.scene.set_mesh(handle, &posed)
    }

    fn ray(&mut self) -> Result<Ray> {
        let random = &mut self.random;
        let (target, back) = (self.centre + random.point(4.0), random.choose(&[0.5, 10.0, 300.0]));
        let direction = match random.below(4) {
            0 => random.choose(&DVec3::AXES) * random.choose(&[-1.0, 1.0]),
            _ => random.rotation() * DVec3::X,
        };
        Ray::new(target - direction * back, direction * random.choose(&[0.1, 1.0, 50.0]))
    }

    /// Asks one question in every way, and tells how many hits it had.
    fn check(&mut self) -> Result<usize> {
        let ray = self.ray()?;
        let random = &mut self.random;
        let categories = random.choose(&[u32::MAX, u32::MAX, 1, 6]);
        let reach = random.choose(&[f64::INFINITY, f64::INFINITY, 2.0, 11.0]);
        let (culled, skipped) = (random.one_in(3), random.below(8));
        let plane = |_| {
            let normal = random.point(1.0);
            normal.extend(1.0 - normal.dot(self.centre + random.point(2.0)))
        };
        let planes: Vec<DVec4> = (0..self.names_used % 3).map(plane).collect();

        let admitted = |twin: &&Twin| {
            !twin.hidden && twin.categories & categories != 0 && twin.name % 4 != skipped
        };
        let twins = self.twins.iter().filter(admitted);
        let mut expected: Vec<_> = twins.flat_map(|twin| twin.crossings(&ray)).collect();
        expected.retain(|hit| {
            hit.parameter * ray.direction().length() <= reach
                && !(culled && hit.normal.dot(ray.direction()) > 0.0)
                && planes.iter().all(|plane| plane.dot(ray.at(hit.parameter).extend(1.0)) >= 0.0)
        });
        expected.sort_by(|a, b| a.parameter.total_cmp(&b.parameter));

        let filter = |_: Handle, object: &Object| object.names()[0] % 4 != skipped;
        let mut query =
            self.scene.query().categories(categories).filter(&filter).clip_planes(&planes)?;
        if culled {
            query = query.cull_back_faces();
        }
        if reach.is_finite() {
            query = query.within(reach)?;
        }

        let all = query.all(&ray);
        assert!(all.is_sorted_by_key(|hit| hit.parameter()));
        assert_eq!(all.len(), expected.len(), "{ray:?}: {expected:#?}");
        for wanted in &expected {
            assert!(all.iter().any(|hit| is(hit, wanted, &ray)), "{ray:?} lacks {wanted:?}");
        }
        assert_eq!(query.any(&ray), !expected.is_empty());
        let first = all.first().map(|hit| hit.parameter());
        let is_first = |found: Option<f64>| {
            found.zip(first).map_or(found == first, |(a, b)| (a - b).abs() < TOLERANCE)
        };
        assert!(is_first(query.nearest(&ray).map(|hit| hit.parameter())));
        assert!(is_first(query.nearest_of_each(&[ray])[0].as_ref().map(|hit| hit.parameter())));

        let (mut seen, mut stopped, mut last) = (0, 0, None);
        query.visit(&ray, |_| {
            seen += 1;
            Flow::Continue
        });
        query.visit(&ray, |_| {
            stopped += 1;
            Flow::Stop
        });
        query.visit(&ray, |hit| Flow::Shorten(*last.insert(hit.parameter())));
        assert_eq!((seen, stopped), (expected.len(), expected.len().min(1)));
        assert!(is_first(last));
        Ok(expected.len())
    }
}

fn is(hit: &RayHit, wanted: &Expected, ray: &Ray) -> bool {
    hit.names() == [wanted.name]
        && wanted.face.is_none_or(|face| hit.face() == Some(face))
        && (hit.distance() - wanted.parameter * ray.direction().length()).abs() < TOLERANCE
        && hit.point().distance(ray.at(wanted.parameter)) < TOLERANCE
        && hit.normal().distance(wanted.normal) < 1e-3
        && hit.is_front() == (wanted.normal.dot(ray.direction()) < 0.0)
}

fn agrees_through_edits(seeds: std::ops::Range<u64>, centre: DVec3) -> Result<()> {
    for seed in seeds {
        println!("seed {seed}");
        let mut world = World::new(seed, centre);
        let mut hits = 0;
        for _ in 0..150 {
            for _ in 0..world.random.choose(&[1, 1, 1, 8]) {
                world.edit()?;
            }
            assert_eq!(world.scene.len(), world.twins.len());
            hits += (0..10).map(|_| world.check()).sum::<Result<usize>>()?;
        }
        assert!(hits > 300, "only {hits} hits were compared");
    }
    Ok(())
}

#[test]
fn every_query_agrees_with_brute_force_through_edits() -> Result<()> {
    agrees_through_edits(0..scaled(8), DVec3::ZERO)
}

#[test]
fn a_scene_far_from_the_origin_loses_nothing() -> Result<()> {
    agrees_through_edits(8..8 + scaled(4), DVec3::new(6e6, -2e6, 4e5))
}

#[test]
fn threads_that_race_to_build_a_scenes_trees_get_the_answers_of_one_alone() -> Result<()> {
    let [mut alone, mut shared] = [1, 1].map(|seed| World::new(seed, DVec3::ZERO));
    let mut rays = World::new(2, DVec3::ZERO);
    let mut hits = 0;
    for _ in 0..scaled(30) {
        (0..10).try_for_each(|_| alone.edit().and(shared.edit()))?;
        let rays: Vec<Ray> = (0..30).map(|_| rays.ray()).collect::<Result<_>>()?;
        let answers = |scene: &Scene| -> Vec<_> {
            let hits = rays.iter().flat_map(|ray| scene.query().all(ray));
            hits.map(|hit| (hit.name(), hit.face(), hit.parameter())).collect()
        };
        let (expected, start) = (answers(&alone.scene), Barrier::new(4));
        let race = || {
            start.wait();
            assert_eq!(answers(&shared.scene), expected);
        };
        std::thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(race))));
        hits += expected.len();
    }
    assert!(hits > 300, "only {hits} hits were compared");
    Ok(())
}
