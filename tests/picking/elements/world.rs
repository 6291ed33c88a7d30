//! A random scene, beside a plain copy of it that brute force can go through.

use std::collections::BTreeSet;
use std::f64::consts::TAU;

use glpick::glam::dcamera::rh::{proj::opengl, view::look_at_mat4};
use glpick::glam::{DMat4, DVec2, DVec3, DVec4};
use glpick::ray::{Element, Handle, Object, Query, Scene};
use glpick::{Culling, Geometry, GlPoint, Mesh, Mode, View, Viewport, Winding};

use super::plane::{cut, sides};
use crate::support::random::Random;

pub const WINDOW: DVec2 = DVec2::new(48.0, 36.0);

/// An object as the test knows it.
pub struct Twin {
    pub handle: Handle,
    pub vertices: Vec<DVec3>,
    faces: Vec<Vec<u32>>,
    /// The vertices of each point, segment or triangle, and its face.
    primitives: Vec<(Vec<u32>, u32)>,
    pub placement: DMat4,
    /// Whether its own culling removes what is seen counter-clockwise, and what is seen clockwise.
    culls: [bool; 2],
    planes: Vec<DVec4>,
    pub is_counted: bool,
}

/// A vertex, an edge or a face, in the world.
pub struct Item {
    pub handle: Handle,
    pub number: u32,
    pub centre: DVec3,
    /// Its points, segments or triangles, each with whether culling leaves it.
    pub pieces: Vec<(Vec<DVec3>, bool)>,
    pub planes: Vec<DVec4>,
}

pub struct World {
    pub scene: Scene,
    pub twins: Vec<Twin>,
    pub view: View,
    /// Homogeneous, so that an orthographic view has one too.
    pub eye: DVec4,
    culls_back_faces: bool,
    planes: Vec<DVec4>,
}

fn planes(random: &mut Random) -> Vec<DVec4> {
    Vec::from_iter(random.one_in(4).then(|| random.point(1.0).extend(random.between(0.0, 1.5))))
}

/// A bumpy sheet, some loose polygons, a chain or a cloud.
fn shape(random: &mut Random) -> (Mesh, Vec<DVec3>, Vec<Vec<u32>>) {
    let side = 3 + random.below(7);
    let place = |at: u32| {
        DVec2::new(f64::from(at % side), f64::from(at / side)) * 3.0 / f64::from(side) - 1.5
    };
    let mut vertices: Vec<DVec3> =
        (0..side * side).map(|at| place(at).extend(0.0) + random.point(0.12)).collect();
    if random.one_in(4) {
        vertices[random.below(side * side) as usize].y = f64::NAN;
    }
    let cells = (side..side * side)
        .filter(|at| at % side > 0)
        .map(|at| [at - side - 1, at - side, at, at - 1]);
    let (mode, faces): (Mode, Vec<Vec<u32>>) = match random.below(6) {
        0 => (Mode::Points, (2..side * side).map(|at| vec![at]).collect()),
        1 => (Mode::Lines, (2..side * side).map(|at| vec![at - 1, at]).collect()),
        2 => (Mode::Quads, cells.map(Vec::from).collect()),
        3 => {
            let mut stars = Vec::new();
            for _ in 0..side {
                let (corners, centre, first) =
                    (3 + random.below(6), random.point(1.5), vertices.len() as u32);
                let ray =
                    |n: u32| DVec2::from_angle(TAU * f64::from(n) / f64::from(corners)).extend(0.0);
                vertices.extend((0..corners).map(|n| centre + ray(n) * random.between(0.1, 0.7)));
                stars.push((first..first + corners).collect());
            }
            (Mode::Polygon, stars)
        }
        _ => (
            Mode::Triangles,
            cells.flat_map(|[a, b, c, d]| [vec![a, b, c], vec![a, c, d]]).collect(),
        ),
    };
    let (corners, lengths) =
        (faces.concat(), faces.iter().map(|it| it.len() as u32).collect::<Vec<_>>());
    let mesh = match mode {
        Mode::Polygon => Mesh::from_polygons(&vertices, &corners, &lengths).unwrap(),
        _ => Mesh::new(Geometry::indexed(mode, &vertices, &corners).unwrap()),
    };
    (mesh, vertices, faces)
}

impl World {
    /// The eye is among the objects, so that some reach behind it.
    pub fn random(random: &mut Random) -> Self {
        let (mut scene, mut twins) = (Scene::new(), Vec::new());
        for _ in 0..1 + random.below(5) {
            let (mesh, vertices, faces) = shape(random);
            let stretch =
                (random.point(0.6) + 1.0) * DVec3::new(random.choose(&[1.0, -1.0]), 1.0, 1.0);
            let placement = DMat4::from_scale_rotation_translation(
                stretch,
                random.rotation(),
                random.point(1.5),
            );
            let culling = random.choose(&[
                Culling::None,
                Culling::None,
                Culling::None,
                Culling::Back,
                Culling::Front,
            ]);
            let (winding, planes) =
                (random.choose(&[Winding::CounterClockwise, Winding::Clockwise]), planes(random));
            let is_counted = !random.one_in(8);
            let object =
                Object::mesh(&mesh).placed(placement).in_categories(if is_counted { 1 } else { 2 });
            let handle =
                scene.add(object.with_culling(culling, winding).with_clip_planes(&planes)).unwrap();

            // How a polygon is cut is glpick's choice, so that is read from the mesh.
            let mut corners = mesh.primitives();
            let mut primitives = Vec::new();
            for (number, face) in (0..).zip(&faces) {
                for corners in corners.by_ref().take(face.len().saturating_sub(2).max(1)) {
                    let find = |corner: &DVec3| {
                        let is_it =
                            |it: DVec3| it.x == corner.x && (it.y == corner.y || it.y.is_nan());
                        *face.iter().find(|&&at| is_it(vertices[at as usize])).unwrap()
                    };
                    primitives
                        .push((corners[..face.len().min(3)].iter().map(find).collect(), number));
                }
            }
            let mut culls = [culling == Culling::Front, culling == Culling::Back];
            if winding == Winding::Clockwise {
                culls.reverse();
            }
            twins.push(Twin {
                handle,
                vertices,
                faces,
                primitives,
                placement,
                culls,
                planes,
                is_counted,
            });
        }

        let position = random.rotation() * DVec3::Z * random.between(1.5, 7.0);
        let (near, far, aspect) =
            (random.between(0.1, 1.0), random.between(5.0, 12.0), WINDOW.x / WINDOW.y);
        let (mut projection, eye) = match random.one_in(3) {
            true => (
                opengl::orthographic(-3.0 * aspect, 3.0 * aspect, -3.0, 3.0, near, far),
                position.extend(0.0),
            ),
            false => (opengl::perspective(1.1, aspect, near, far), position.extend(1.0)),
        };
        let is_reversed = random.one_in(4);
        let flips =
            DVec3::new(random.choose(&[1.0, 1.0, -1.0]), 1.0, if is_reversed { -1.0 } else { 1.0 });
        projection = DMat4::from_scale(flips) * projection;
        let camera = look_at_mat4(position, DVec3::ZERO, DVec3::Y);
        let view = View::new(projection, camera, Viewport::sized(WINDOW.x as u32, WINDOW.y as u32))
            .unwrap();
        let view = if is_reversed { view.with_reversed_depth() } else { view };
        Self { scene, twins, view, eye, culls_back_faces: random.one_in(4), planes: planes(random) }
    }

    pub fn query(&self) -> Query<'_, '_> {
        let query = self.scene.query().categories(1).clip_planes(&self.planes).unwrap();
        if self.culls_back_faces { query.cull_back_faces() } else { query }
    }

    /// Moves a few vertices of one object: mostly a little, and sometimes far or to NaN.
    pub fn edit(&mut self, random: &mut Random) {
        let chosen = random.below(self.twins.len() as u32) as usize;
        let twin = &mut self.twins[chosen];
        let numbers: Vec<u32> =
            (0..1 + random.below(4)).map(|_| random.below(twin.vertices.len() as u32)).collect();
        // Of a concave polygon that gets a NaN later, only the triangles that have it are left out.
        let may_be_lost = twin.faces.iter().all(|face| face.len() <= 3);
        let moved = numbers.iter().map(|&number| {
            let (old, reach) =
                (twin.vertices[number as usize], random.choose(&[0.1, 0.1, 0.5, 6.0]));
            let new = if old.is_finite() { old + random.point(reach) } else { random.point(1.0) };
            twin.vertices[number as usize] =
                if may_be_lost && random.one_in(15) { DVec3::NAN } else { new };
            twin.vertices[number as usize]
        });
        let positions: Vec<DVec3> = moved.collect();
        self.scene.move_vertices(twin.handle, &numbers, &positions).unwrap();
    }

    /// Every element that counts, with culling as seen from a homogeneous point.
    pub fn items(&self, kind: Element, seen_from: DVec4) -> Vec<Item> {
        let mut items = Vec::new();
        for twin in self.twins.iter().filter(|twin| twin.is_counted) {
            let place = |vertices: &[u32]| -> Vec<DVec3> {
                vertices
                    .iter()
                    .map(|&at| twin.placement.transform_point3(twin.vertices[at as usize]))
                    .collect()
            };
            let is_finite =
                |vertices: &[u32]| place(vertices).iter().all(|corner| corner.is_finite());
            let is_left = |(vertices, face): &(Vec<u32>, u32)| {
                let &[a, b, c] = &place(vertices)[..] else { return true };
                let towards = seen_from.truncate() - a * seen_from.w;
                let is_clockwise = ((b - a).cross(c - a).dot(towards) < 0.0)
                    != (twin.placement.determinant() < 0.0);
                !is_finite(&twin.faces[*face as usize])
                    || !(twin.culls[usize::from(is_clockwise)]
                        || (is_clockwise && self.culls_back_faces))
            };
            let groups: Vec<(u32, Vec<u32>)> = match kind {
                Element::Face => (0..).zip(twin.faces.iter().cloned()).collect(),
                Element::Edge => {
                    let pairs =
                        twin.faces.iter().flat_map(|face| sides(face)).filter(|(a, b)| a != b);
                    (0..)
                        .zip(BTreeSet::from_iter(pairs.map(|(a, b)| vec![a.min(b), a.max(b)])))
                        .collect()
                }
                _ => BTreeSet::from_iter(twin.faces.concat())
                    .into_iter()
                    .map(|at| (at, vec![at]))
                    .collect(),
            };
            for (number, vertices) in groups.into_iter().filter(|(_, vertices)| is_finite(vertices))
            {
                let pieces = if kind == Element::Face {
                    let own = twin.primitives.iter().filter(|(_, face)| *face == number);
                    own.map(|primitive| (place(&primitive.0), is_left(primitive))).collect()
                } else {
                    let mut users = twin
                        .primitives
                        .iter()
                        .filter(|it| vertices.iter().all(|at| it.0.contains(at)));
                    vec![(place(&vertices), users.any(is_left))]
                };
                let centre = place(&vertices).iter().sum::<DVec3>() / vertices.len() as f64;
                let planes = [&self.planes[..], &twin.planes].concat();
                items.push(Item { handle: twin.handle, number, centre, pieces, planes });
            }
        }
        items
    }

    /// The six planes of the view's volume.
    pub fn frustum(&self) -> Vec<DVec4> {
        let rows = (self.view.projection() * self.view.camera()).transpose();
        (0..3)
            .flat_map(|axis| [rows.w_axis + rows.col(axis), rows.w_axis - rows.col(axis)])
            .collect()
    }

    /// What the view's volume and the clip planes leave of a piece, on the screen.
    pub fn on_screen(&self, piece: &[DVec3], planes: &[DVec4]) -> Vec<DVec2> {
        cut(&cut(piece, planes), &self.frustum())
            .into_iter()
            .map(|corner| self.pixel(corner))
            .collect()
    }

    pub fn pixel(&self, point: DVec3) -> DVec2 {
        ((self.view.projection() * self.view.camera()).project_point3(point).truncate() + 1.0)
            * WINDOW
            / 2.0
    }

    /// How far the ray through a pixel goes to each triangle that it meets, with the triangle's
    /// face.
    pub fn crossings<'a>(&self, pixel: DVec2, faces: &'a [Item]) -> Vec<(f64, &'a Item)> {
        let ray = self.view.ray(GlPoint(pixel)).unwrap();
        let triangles =
            faces.iter().flat_map(|face| face.pieces.iter().map(move |piece| (piece, face)));
        let crossing = |((corners, is_left), face): (&(Vec<DVec3>, bool), &'a Item)| {
            let &[a, b, c] = &corners[..] else { return None };
            let turns = sides(corners)
                .map(|(a, b)| (a - ray.origin()).cross(b - ray.origin()).dot(ray.direction()));
            let normal = (b - a).cross(c - a);
            let distance = (a - ray.origin()).dot(normal) / ray.direction().dot(normal);
            let is_kept = || !cut(&[ray.at(distance)], &face.planes).is_empty();
            let is_within = turns.map(f64::signum).sum::<f64>().abs() == 3.0;
            (*is_left && is_within && distance >= 0.0 && is_kept()).then_some((distance, face))
        };
        triangles.filter_map(crossing).collect()
    }

    /// Whether a surface, other than that of the face `own`, lies before a point. `None` if one
    /// lies too close before it to tell.
    pub fn is_covered(&self, point: DVec3, faces: &[Item], own: Option<&Item>) -> Option<bool> {
        let depth = self.view.ray(GlPoint(self.pixel(point))).unwrap().origin().distance(point);
        let is_own = |face: &Item| {
            own.is_some_and(|own| (own.handle, own.number) == (face.handle, face.number))
        };
        let others =
            self.crossings(self.pixel(point), faces).into_iter().filter(|(_, face)| !is_own(face));
        let lead = others.map(|(distance, _)| depth - distance).fold(0.0, f64::max);
        (!(1e-7..2e-3).contains(&lead)).then_some(lead > 1e-7)
    }
}
