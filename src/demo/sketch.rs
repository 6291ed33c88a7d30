//! Simple lit drawing for the demos, through glpick's own legacy layer.

use std::collections::HashMap;
use std::f64::consts::TAU;

use glam::{DMat4, DQuat, DVec2, DVec3, Vec3};
use glow::{self, HasContext};

use super::Result;
use crate::legacy::{
    Capability, Context, Effect, Face, LightModelParameter, LightParameter, ListMode, MatrixMode,
};
use crate::ray::Object;
use crate::{Culling, Gl, Mesh, Mode, View, WindowPoint};

/// Of a cloud with more points than this, only about so many are drawn. More would show no more, and
/// would take a software driver seconds.
const MOST_POINTS: usize = 150_000;

/// Draws simple shapes in world space, or flat on the window. Colours are red, green and blue from
/// 0 to 1.
pub struct Sketch {
    /// The legacy context, for anything that the methods here do not draw.
    pub gl: Context,
    driver: Gl,
    /// The display list of each mesh that has been drawn.
    lists: HashMap<Mesh, u32>,
}

impl Sketch {
    /// Sets up a light over the viewer's shoulder.
    pub fn new(driver: &Gl) -> Result<Self> {
        let mut gl = Context::new(Some(driver))?;
        gl.set_batching(true);
        gl.light(0, LightParameter::Position, &[-0.36, 0.48, 0.8, 0.0]);
        gl.light(0, LightParameter::Diffuse, &[0.68, 0.68, 0.68, 1.0]);
        gl.light_model(LightModelParameter::Ambient, &[0.36, 0.36, 0.38, 1.0]);
        gl.light_model(LightModelParameter::TwoSide, &[1.0]);
        gl.point_size(4.0);
        use Capability as On;
        for capability in [
            On::LIGHTING,
            On::LIGHT0,
            On::COLOR_MATERIAL,
            On::NORMALIZE,
            On::DEPTH_TEST,
            On::POLYGON_OFFSET_FILL,
        ] {
            gl.enable(capability);
        }
        // SAFETY: the context is current. The offset lets lines show on their own faces.
        unsafe { driver.glow().polygon_offset(1.0, 1.0) };
        Ok(Self { gl, driver: driver.clone(), lists: HashMap::new() })
    }

    /// Clears the framebuffer, loads the view's matrices, and runs `draw`.
    pub fn frame(&mut self, view: &View, draw: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
        self.look(view.projection(), view.camera());
        draw(self)?;
        self.gl.flush();
        self.gl.get_error().map_or(Ok(()), |error| Err(error.into()))
    }

    /// Flat-shaded triangles, with a colour for each corner.
    pub fn triangles(&mut self, triangles: impl IntoIterator<Item = ([DVec3; 3], [Vec3; 3])>) {
        self.gl.begin(Mode::Triangles);
        for ([a, b, c], colours) in triangles {
            self.gl.normal((b - a).cross(c - a).normalize_or_zero().to_array());
            for (corner, colour) in [a, b, c].into_iter().zip(colours) {
                self.gl.color(colour.to_array());
                self.gl.vertex(corner.to_array());
            }
        }
        self.gl.end();
    }

    /// Unlit segments.
    pub fn lines(&mut self, segments: impl IntoIterator<Item = [DVec3; 2]>, colour: Vec3) {
        self.gl.color(colour.to_array());
        self.unlit(Mode::Lines, segments.into_iter().flatten());
    }

    /// A mesh that does not change. It is compiled into a display list when it is first drawn, and
    /// stays on the GPU.
    pub fn mesh(&mut self, mesh: &Mesh, model: DMat4, colour: Vec3) {
        let list = self.lists.get(mesh).copied().unwrap_or_else(|| self.compile(mesh));
        self.placed(model, colour, |gl| gl.call_list(list));
    }

    /// An object's [mesh](Self::mesh), with its culling and clip planes.
    pub fn object(&mut self, object: &Object, colour: Vec3) {
        let (culling, winding) = object.culling();
        let culled = match culling {
            Culling::None => None,
            Culling::Back => Some(Face::Back),
            Culling::Front => Some(Face::Front),
            Culling::All => Some(Face::FrontAndBack),
        };
        let mut switches: Vec<Capability> = Vec::from_iter(culled.map(|_| Capability::CULL_FACE));
        culled.inspect(|&face| self.gl.cull_face(face));
        self.gl.front_face(winding.turned_if(object.mirrors()));
        for (number, plane) in (0..).zip(object.clip_planes()) {
            self.gl.clip_plane(number, plane.to_array());
            switches.push(Capability::clip_plane(number));
        }
        switches.iter().for_each(|&switch| self.gl.enable(switch));
        self.mesh(object.surface(), object.placement(), colour);
        switches.iter().for_each(|&switch| self.gl.disable(switch));
    }

    /// A [mesh](Self::mesh) in the world that shows over the surface that it lies on.
    pub fn highlight(&mut self, mesh: &Mesh, colour: Vec3) {
        let driver = self.driver.clone();
        let offset = |gl: &mut Context, by: f32| {
            let driver = driver.clone();
            // SAFETY: the context is current.
            gl.driver_call(Effect::Picture, move || unsafe {
                driver.glow().polygon_offset(by, by)
            });
        };
        offset(&mut self.gl, 0.5);
        self.mesh(mesh, DMat4::IDENTITY, colour);
        offset(&mut self.gl, 1.0);
    }

    /// Frees what has been kept of a mesh.
    pub fn forget(&mut self, mesh: &Mesh) {
        self.lists.remove(mesh).inspect(|&list| self.gl.delete_lists(list, 1));
    }

    /// A box, centred on the origin of `model`.
    pub fn cuboid(&mut self, model: DMat4, half_extents: DVec3, colour: Vec3) {
        self.placed(model * DMat4::from_scale(half_extents), colour, |gl| gl.solid_cube(2.0));
    }

    /// A sphere.
    pub fn ball(&mut self, centre: DVec3, radius: f64, colour: Vec3) {
        self.placed(DMat4::from_translation(centre), colour, |gl| gl.solid_sphere(radius, 20, 12));
    }

    /// An arrow whose shaft has this radius.
    pub fn arrow(&mut self, from: DVec3, to: DVec3, radius: f64, colour: Vec3) {
        let Some(direction) = (to - from).try_normalize() else { return };
        let head = (8.0 * radius).min(from.distance(to));
        let shaft = from.distance(to) - head;
        let model =
            DMat4::from_rotation_translation(DQuat::from_rotation_arc(DVec3::Z, direction), from);
        self.placed(model, colour, |gl| {
            gl.solid_cylinder(radius, shaft, 12, 1);
            gl.translate(0.0, 0.0, shaft);
            gl.solid_cone(2.8 * radius, head, 16, 1);
        });
    }

    /// Runs legacy drawing code under a model matrix, in a colour.
    pub fn placed(&mut self, model: DMat4, colour: Vec3, draw: impl FnOnce(&mut Context)) {
        self.gl.push_matrix();
        self.gl.mult_matrix(model);
        self.gl.color(colour.to_array());
        draw(&mut self.gl);
        self.gl.pop_matrix();
    }

    /// Draws in front of all that has been drawn so far.
    pub fn overlay(&mut self, draw: impl FnOnce(&mut Self)) {
        self.clear(glow::DEPTH_BUFFER_BIT);
        draw(self);
    }

    /// Runs `draw` in window coordinates, pixels from the top left, with no depth test: later
    /// shapes cover earlier shapes.
    pub fn flat(&mut self, draw: impl FnOnce(&mut Self)) {
        let matrices =
            [MatrixMode::Projection, MatrixMode::Modelview].map(|mode| self.gl.get_matrix(mode));
        let [.., width, height] = self.gl.get_viewport().map(f64::from);
        let pixels = DMat4::from_scale(DVec3::new(2.0 / width, -2.0 / height, 1.0));
        self.look(DMat4::from_translation(DVec3::new(-1.0, 1.0, 0.0)) * pixels, DMat4::IDENTITY);
        self.gl.disable(Capability::DEPTH_TEST);
        draw(self);
        self.gl.enable(Capability::DEPTH_TEST);
        self.look(matrices[0], matrices[1]);
    }

    /// A filled circle. Call it within [`Self::flat`].
    pub fn disc(&mut self, centre: WindowPoint, radius: f64, colour: Vec3) {
        self.gl.color(colour.to_array());
        self.unlit(Mode::Polygon, rim(centre, radius).map(|point| point.0.extend(0.0)));
    }

    /// The outline of a circle. Call it within [`Self::flat`].
    pub fn ring(&mut self, centre: WindowPoint, radius: f64, colour: Vec3) {
        self.outline(rim(centre, radius), colour);
    }

    /// A closed line. Call it within [`Self::flat`].
    pub fn outline(&mut self, corners: impl IntoIterator<Item = WindowPoint>, colour: Vec3) {
        self.gl.color(colour.to_array());
        self.unlit(Mode::LineLoop, corners.into_iter().map(|corner| corner.0.extend(0.0)));
    }

    fn unlit(&mut self, mode: Mode, vertices: impl Iterator<Item = DVec3>) {
        self.gl.disable(Capability::LIGHTING);
        self.gl.begin(mode);
        vertices.for_each(|vertex| self.gl.vertex(vertex.to_array()));
        self.gl.end();
        self.gl.enable(Capability::LIGHTING);
    }

    fn compile(&mut self, mesh: &Mesh) -> u32 {
        let list = self.gl.gen_lists(1);
        self.gl.new_list(list, ListMode::Compile);
        match mesh.mode() {
            Mode::Points => {
                // A hash chooses them, since every nth point of a scan would make stripes.
                let share = MOST_POINTS as f64 / mesh.face_count() as f64 * f64::from(u32::MAX);
                let is_drawn = |number: u32| f64::from(number.wrapping_mul(0x9E37_79B9)) <= share;
                let points = (0..).zip(mesh.primitives()).filter(|&(number, _)| is_drawn(number));
                self.unlit(Mode::Points, points.map(|(_, [a, ..])| a));
            }
            Mode::Lines | Mode::LineLoop | Mode::LineStrip => {
                self.unlit(Mode::Lines, mesh.primitives().flat_map(|[a, b, _]| [a, b]))
            }
            _ => {
                self.gl.begin(Mode::Triangles);
                for [a, b, c] in mesh.primitives() {
                    self.gl.normal((b - a).cross(c - a).normalize_or_zero().to_array());
                    [a, b, c].into_iter().for_each(|corner| self.gl.vertex(corner.to_array()));
                }
                self.gl.end();
            }
        }
        self.gl.end_list();
        self.lists.insert(mesh.clone(), list);
        list
    }

    fn look(&mut self, projection: DMat4, camera: DMat4) {
        self.gl.matrix_mode(MatrixMode::Projection);
        self.gl.load_matrix(projection);
        self.gl.matrix_mode(MatrixMode::Modelview);
        self.gl.load_matrix(camera);
    }

    fn clear(&mut self, buffers: u32) {
        let driver = self.driver.clone();
        // SAFETY: the context is current.
        self.gl.driver_call(Effect::Picture, move || unsafe {
            driver.glow().clear_color(0.09, 0.10, 0.13, 1.0);
            driver.glow().clear(buffers);
        });
    }
}

fn rim(centre: WindowPoint, radius: f64) -> impl Iterator<Item = WindowPoint> {
    (0..40).map(move |step| {
        WindowPoint(centre.0 + DVec2::from_angle(TAU * f64::from(step) / 40.0) * radius)
    })
}
