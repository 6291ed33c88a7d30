//! GLU's quadrics and GLUT's solids.

use glam::DVec3;

use crate::Mode;
use crate::legacy::driver::OldGl;
use crate::legacy::limits::Limit;
use crate::legacy::shapes::{Corner, Drawn, Refusal, Sink, polyhedra, round};
use crate::legacy::vertex::Given;
use crate::legacy::{Context, GlError, Quadric};

impl Context {
    /// `gluSphere`: about the origin, with its poles on the z axis.
    pub fn sphere(&mut self, quadric: &Quadric, radius: f64, slices: i32, stacks: i32) {
        self.shape(|gl| quadric.sphere(gl, radius, slices, stacks));
    }

    /// `gluCylinder`: open at both ends, from radius `base` at z = 0 to `top` at z = `height`.
    pub fn cylinder(
        &mut self,
        quadric: &Quadric,
        base: f64,
        top: f64,
        height: f64,
        slices: i32,
        stacks: i32,
    ) {
        self.shape(|gl| quadric.cylinder(gl, base, top, height, slices, stacks));
    }

    /// `gluDisk`: in the plane z = 0, with a hole of radius `inner`.
    pub fn disk(&mut self, quadric: &Quadric, inner: f64, outer: f64, slices: i32, loops: i32) {
        self.partial_disk(quadric, inner, outer, slices, loops, 0.0, 360.0);
    }

    /// `gluPartialDisk`: `sweep` degrees of a disk from `start`, where 0 is +y and 90 is +x.
    #[expect(clippy::too_many_arguments, reason = "these are GLU's")]
    pub fn partial_disk(
        &mut self,
        quadric: &Quadric,
        inner: f64,
        outer: f64,
        slices: i32,
        loops: i32,
        start: f64,
        sweep: f64,
    ) {
        self.shape(|gl| quadric.disk(gl, [inner, outer], slices, loops, [start, sweep]));
    }

    /// `glutSolidSphere`: about the origin, with its poles on the z axis.
    pub fn solid_sphere(&mut self, radius: f64, slices: i32, stacks: i32) {
        self.shape(|gl| round::solid_sphere(gl, radius, slices, stacks));
    }

    /// `glutWireSphere`.
    pub fn wire_sphere(&mut self, radius: f64, slices: i32, stacks: i32) {
        self.shape(|gl| round::wire_sphere(gl, radius, slices, stacks));
    }

    /// `glutSolidCone`: closed, from radius `base` at z = 0 to its apex at z = `height`.
    pub fn solid_cone(&mut self, base: f64, height: f64, slices: i32, stacks: i32) {
        self.shape(|gl| round::solid_cone(gl, base, height, slices, stacks));
    }

    /// `glutWireCone`.
    pub fn wire_cone(&mut self, base: f64, height: f64, slices: i32, stacks: i32) {
        self.shape(|gl| round::wire_cone(gl, base, height, slices, stacks));
    }

    /// `glutSolidCylinder`: closed, from z = 0 to z = `height`.
    pub fn solid_cylinder(&mut self, radius: f64, height: f64, slices: i32, stacks: i32) {
        self.shape(|gl| round::solid_cylinder(gl, radius, height, slices, stacks));
    }

    /// `glutWireCylinder`.
    pub fn wire_cylinder(&mut self, radius: f64, height: f64, slices: i32, stacks: i32) {
        self.shape(|gl| round::wire_cylinder(gl, radius, height, slices, stacks));
    }

    /// `glutSolidTorus`: a tube of radius `inner` along a circle of radius `outer` in z = 0.
    pub fn solid_torus(&mut self, inner: f64, outer: f64, sides: i32, rings: i32) {
        self.shape(|gl| round::solid_torus(gl, inner, outer, sides, rings));
    }

    /// `glutWireTorus`.
    pub fn wire_torus(&mut self, inner: f64, outer: f64, sides: i32, rings: i32) {
        self.shape(|gl| round::wire_torus(gl, inner, outer, sides, rings));
    }

    /// `glutSolidCube`: about the origin, with edges of length `size`.
    pub fn solid_cube(&mut self, size: f64) {
        polyhedra::cube().solid(self, size);
    }

    /// `glutWireCube`.
    pub fn wire_cube(&mut self, size: f64) {
        polyhedra::cube().wire(self, size);
    }

    /// `glutSolidTetrahedron`, of radius 1.
    pub fn solid_tetrahedron(&mut self) {
        polyhedra::tetrahedron().solid(self, 1.0);
    }

    /// `glutWireTetrahedron`.
    pub fn wire_tetrahedron(&mut self) {
        polyhedra::tetrahedron().wire(self, 1.0);
    }

    /// `glutSolidOctahedron`, of radius 1.
    pub fn solid_octahedron(&mut self) {
        polyhedra::octahedron().solid(self, 1.0);
    }

    /// `glutWireOctahedron`.
    pub fn wire_octahedron(&mut self) {
        polyhedra::octahedron().wire(self, 1.0);
    }

    /// `glutSolidDodecahedron`, of radius √3.
    pub fn solid_dodecahedron(&mut self) {
        polyhedra::dodecahedron().solid(self, 1.0);
    }

    /// `glutWireDodecahedron`.
    pub fn wire_dodecahedron(&mut self) {
        polyhedra::dodecahedron().wire(self, 1.0);
    }

    /// `glutSolidIcosahedron`, of radius 1.
    pub fn solid_icosahedron(&mut self) {
        polyhedra::icosahedron().solid(self, 1.0);
    }

    /// `glutWireIcosahedron`.
    pub fn wire_icosahedron(&mut self) {
        polyhedra::icosahedron().wire(self, 1.0);
    }

    /// Draws a shape, or raises the error for its refusal.
    fn shape(&mut self, draw: impl FnOnce(&mut Self) -> Drawn) {
        match draw(self) {
            Ok(()) => {}
            Err(Refusal::InvalidValue) => self.raise(GlError::InvalidValue),
            // In a display list, the refusal comes now and again whenever the list is called.
            Err(Refusal::TooLarge { cells }) => {
                self.raise(GlError::OutOfMemory);
                self.reports.add(Limit::ShapeCells.report());
                self.vertex_command(move |gl| Err(gl.refuse(Limit::ShapeCells, cells)));
            }
        }
    }

    /// The driver's functions, if it is to get each shape too.
    fn shapes_driver(&self) -> Option<&OldGl> {
        self.driver.old_gl().filter(|_| self.mirroring.draws_shapes)
    }
}

/// Shapes are sent in `f32`, as GLU and GLUT send them.
impl Sink for Context {
    fn primitive(&mut self, mode: Mode, corners: impl IntoIterator<Item = Corner>) {
        let corners: Vec<Corner> = corners.into_iter().collect();
        if let Some(driver) = self.shapes_driver() {
            driver.primitive(mode, &corners);
        }
        self.begin(mode);
        for corner in corners {
            self.give(corner.given());
            self.vertex(corner.position.as_vec3().to_array());
        }
        self.end();
    }

    fn set_normal(&mut self, normal: DVec3) {
        let given = Given { normal: Some(normal.as_vec3()), ..Given::default() };
        if let Some(driver) = self.shapes_driver() {
            driver.give(given);
        }
        self.give(given);
    }
}
