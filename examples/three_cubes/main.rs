//! The classic `GL_SELECT` tutorial scene, on a context that has no selection mode.
//!
//! A click prints the hit records of all the cubes under the cursor, hidden ones too, beside the
//! ray picker's answer and the ID picker's, and lights up the nearest. `i` shows the ID image.
//! `--help` lists the ways to run it headless.

mod answer;
mod cube;
mod launch;
mod picture;
#[path = "../support/mod.rs"]
pub mod support;
mod sweep;

use std::process::ExitCode;

use glpick::compare::{self, Pickers};
use glpick::demo::{App, Result};
use glpick::glam::{DMat4, DVec3, Vec3, dcamera};
use glpick::ray::{Object, Scene};
use glpick::{
    Engine, Geometry, Gl, Hits, IdPicker, Mesh, Mode, Pass, Region, Selector, View, Viewport,
    WindowPoint,
};
use winit::keyboard::Key;

use answer::Answer;
use picture::Projector;
use support::renderer::{Renderer, Shape, Style};

const WINDOW_SIZE: [u32; 2] = [400, 400];

struct Cube {
    name: u32,
    centre: DVec3,
    colour: Vec3,
}

const CUBES: [Cube; 3] = [
    Cube { name: 7, centre: DVec3::new(-0.3, 0.0, -2.0), colour: Vec3::new(0.85, 0.18, 0.16) },
    Cube { name: 14, centre: DVec3::new(0.0, 0.0, -4.0), colour: Vec3::new(0.18, 0.75, 0.28) },
    Cube { name: 21, centre: DVec3::new(0.3, 0.0, -6.0), colour: Vec3::new(0.20, 0.38, 0.95) },
];

impl Cube {
    fn model(&self) -> DMat4 {
        DMat4::from_translation(self.centre)
    }
}

fn view([width, height]: [u32; 2]) -> Result<View> {
    let aspect = f64::from(width) / f64::from(height);
    let projection = dcamera::rh::proj::opengl::perspective(60f64.to_radians(), aspect, 1e-4, 1e3);
    let camera = DMat4::from_translation(DVec3::new(0.0, 0.0, -5.0));
    Ok(View::new(projection, camera, Viewport::sized(width, height))?)
}

/// Names and draws each cube, as between `glRenderMode(GL_SELECT)` and `GL_RENDER`.
fn draw_named(mut pass: Pass<'_>, mesh: &Mesh) -> Result<Hits> {
    for cube in &CUBES {
        pass.with_name(cube.name, |pass| pass.draw(mesh, cube.model()))?;
    }
    Ok(pass.finish()?)
}

/// The three ways to ask what is under the cursor, over one mesh.
struct Picker {
    view: View,
    mesh: Mesh,
    selector: Selector,
    scene: Scene,
    /// All that can run here, to be held against each other.
    rivals: Pickers,
    /// The only one that cannot do without OpenGL.
    id_picker: Option<IdPicker>,
}

impl Picker {
    fn new(gl: Option<&Gl>, engine: Engine) -> Result<Self> {
        let mesh = Mesh::new(Geometry::indexed(Mode::Triangles, &cube::CORNERS, &cube::TRIANGLES)?);
        let mut scene = Scene::new();
        for cube in &CUBES {
            scene.add(Object::mesh(&mesh).named([cube.name]).placed(cube.model()))?;
        }
        let (selector, id_picker) = (Selector::new(gl, engine)?, gl.map(IdPicker::new));
        let mut rivals = vec![answer::selection(selector.engine()), compare::Picker::Ray];
        rivals.extend(gl.map(|_| compare::Picker::Id));
        let rivals = Pickers::new(gl, &rivals)?;
        Ok(Self { view: view(WINDOW_SIZE)?, mesh, selector, scene, rivals, id_picker })
    }

    /// Selects the nearest cube, and has the library compare the pickers at that point.
    fn pick(&mut self, cursor: WindowPoint) -> Result<Answer> {
        let pass = self.selector.begin(&self.view, Region::around(cursor, 1.0))?;
        let hits = draw_named(pass, &self.mesh)?;
        Ok(Answer {
            cursor,
            engine: self.selector.engine(),
            nearest: hits.nearest().and_then(|hit| hit.name()),
            comparison: self.rivals.compare(&self.scene, &self.view, cursor)?,
        })
    }

    /// Shows the whole window as the ID picker sees it, with a false colour for each record.
    fn show_ids(&mut self, projector: &Projector) -> Result<()> {
        let id_picker = self.id_picker.as_mut().ok_or("the ID image needs OpenGL")?;
        let Viewport { width, height, .. } = self.view.viewport();
        let far_corner = WindowPoint::new(width.into(), height.into());
        let window = Region::between(WindowPoint::default(), far_corner);
        draw_named(id_picker.begin(&self.view, window)?, &self.mesh)?;
        let image = id_picker.last_image().ok_or("the pick left no image")?;
        projector.show([image.width(), image.height()], &image.false_colours())
    }
}

/// What the window shows.
struct Demo {
    picker: Picker,
    highlighted: Option<u32>,
    shows_ids: bool,
    projector: Projector,
    renderer: Renderer,
    faces: Shape,
    edges: Shape,
}

impl Demo {
    fn new(gl: &Gl, engine: Engine) -> Result<Self> {
        let renderer = Renderer::new(gl)?;
        Ok(Self {
            picker: Picker::new(Some(gl), engine)?,
            highlighted: None,
            shows_ids: false,
            projector: Projector::new(gl)?,
            faces: renderer.upload(Style::Surface, &cube::CORNERS, &cube::TRIANGLES)?,
            edges: renderer.upload(Style::Overlay, &cube::CORNERS, &cube::EDGES)?,
            renderer,
        })
    }

    /// The cube's colour, and how strongly its edges show.
    fn look(&self, cube: &Cube) -> (Vec3, f32) {
        if self.highlighted == Some(cube.name) {
            (cube.colour * 1.35 + 0.15, 1.0)
        } else {
            (cube.colour, 0.55)
        }
    }
}

impl App for Demo {
    fn resize(&mut self, width: u32, height: u32) -> Result<()> {
        self.picker.view = view([width, height])?;
        Ok(())
    }

    fn click(&mut self, cursor: WindowPoint) -> Result<()> {
        let answer = self.picker.pick(cursor)?;
        answer.print()?;
        self.highlighted = answer.nearest;
        Ok(())
    }

    fn key(&mut self, key: Key<&str>) -> Result<()> {
        self.shows_ids ^= matches!(key, Key::Character("i" | "I"));
        Ok(())
    }

    fn draw(&mut self) -> Result<()> {
        if self.shows_ids {
            return self.picker.show_ids(&self.projector);
        }
        let view = &self.picker.view;
        let frame = self.renderer.frame(view.projection(), view.camera());
        for cube in &CUBES {
            frame.draw(self.faces, cube.model(), self.look(cube).0.extend(1.0));
        }
        // Selection finds what is hidden, so the edges show through.
        for cube in &CUBES {
            let (colour, opacity) = self.look(cube);
            frame.draw(self.edges, cube.model(), (colour + 0.4).extend(opacity));
        }
        Ok(())
    }
}

fn main() -> ExitCode {
    support::exit_code(launch::run())
}
