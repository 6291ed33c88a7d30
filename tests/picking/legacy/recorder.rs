//! The library's shape code, built on a context that writes its calls down. The real one shows no
//! normals, even in feedback.

use glpick::Mode;
use glpick::legacy::{GlError, MAX_SHAPE_CELLS};

#[path = "../../../src/legacy/polyhedra.rs"]
mod polyhedra;
#[path = "../../../src/legacy/quadric.rs"]
mod quadric;
#[path = "../../../src/legacy/shapes.rs"]
mod shapes;
#[path = "../../../src/legacy/surface.rs"]
mod surface;

pub use quadric::{DrawStyle, Normals, Orientation, Quadric};

#[derive(Default)]
pub struct Drawing {
    /// Each is its mode's number, then a position, a normal and texture coordinates per vertex.
    pub primitives: Vec<Vec<f32>>,
    pub error: Option<GlError>,
}

pub struct Context {
    pub drawing: Drawing,
    normal: [f32; 3],
    tex_coord: [f32; 2],
}

impl Default for Context {
    fn default() -> Self {
        Self { drawing: Drawing::default(), normal: [0.0, 0.0, 1.0], tex_coord: [0.0; 2] }
    }
}

impl Context {
    fn begin(&mut self, mode: Mode) {
        self.drawing.primitives.push(vec![mode.to_gl() as f32]);
    }

    fn end(&mut self) {}

    fn normal(&mut self, normal: [f32; 3]) {
        self.normal = normal;
    }

    fn tex_coord(&mut self, tex_coord: [f32; 2]) {
        self.tex_coord = tex_coord;
    }

    fn vertex(&mut self, position: [f32; 3]) {
        let numbers = position.into_iter().chain(self.normal).chain(self.tex_coord);
        self.drawing.primitives.last_mut().unwrap().extend(numbers);
    }

    fn set_error(&mut self, error: GlError) {
        self.drawing.error = Some(error);
    }

    fn refuse_shape(&mut self, cells: u64) {
        panic!("a shape of {cells} cells was refused");
    }
}
