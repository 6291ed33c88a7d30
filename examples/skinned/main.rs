//! Picks a skinned tube where it is seen, as it sways between a torus and an icosahedron.
//!
//! Hovering shows the face, the point and the texture coordinates, and a click paints the face.
//! Objects light up while their bounds overlap.

mod figure;
mod palette;
mod spine;
#[path = "../support/mod.rs"]
pub mod support;
mod surface;

use std::f64::consts::FRAC_PI_2;
use std::process::ExitCode;
use std::time::Duration;

use glpick::demo::Result;
use glpick::demo::orbit::Orbit;
use glpick::demo::sketch::Sketch;
use glpick::demo::stage::{Demo, Stage};
use glpick::glam::{DVec2, DVec3, Vec3};
use glpick::pointer::{EventKind, Input, Settings, Target, Tracker};
use glpick::ray::{Bounds, Scene};
use glpick::{View, WindowPoint};
use winit::keyboard::{Key, NamedKey};

use figure::Figure;
use palette::PALETTES;
use spine::Spine;
use surface::Surface;

const TUBE_HEIGHT: f64 = 3.0;
/// The most that a joint turns, in radians.
const SWAY: f64 = 0.25;
const SECONDS_A_BEAT: f64 = 1.5;
const MARKER: Vec3 = Vec3::new(1.0, 0.3, 0.8);
const BOUNDS: Vec3 = Vec3::new(0.7, 0.6, 0.2);

fn main() -> ExitCode {
    support::run_demo(Skinned::new)
}

/// What is under the cursor.
#[derive(Clone, Copy)]
struct Spot {
    figure: usize,
    face: usize,
    point: DVec3,
    tex_coord: DVec2,
}

struct Skinned {
    scene: Scene,
    /// The tube comes first.
    figures: [Figure; 3],
    spine: Spine,
    /// Its targets are places in `figures`, and `None` for the background.
    tracker: Tracker<Option<usize>>,
    /// Stands in for the mouse in a screenshot.
    posed_cursor: Option<WindowPoint>,
    hovered: Option<Spot>,
    /// The tube is upright at 0, left at 1, upright at 2 and right at 3.
    beat: f64,
    /// The time of the last frame, unless the animation is paused.
    playing: Option<Duration>,
    palette: usize,
    by_vertex: bool,
}

impl Skinned {
    fn new() -> Result<Self> {
        let mut scene = Scene::new();
        let tube = Surface::tube(0.28, TUBE_HEIGHT);
        let spine = Spine::new(&tube, TUBE_HEIGHT)?;
        let mut add = |name, surface, at| Figure::add(&mut scene, name, surface, at);
        let figures = [
            add("tube", tube, DVec3::ZERO)?,
            add("torus", Surface::torus(0.75, 0.3), DVec3::new(-2.25, 1.5, 0.0))?,
            add("icosahedron", Surface::icosahedron(2), DVec3::new(2.25, 1.5, 0.0))?,
        ];
        Ok(Self {
            scene,
            figures,
            spine,
            tracker: Tracker::new(Settings::default()),
            posed_cursor: None,
            hovered: None,
            beat: 0.0,
            playing: Some(Duration::ZERO),
            palette: 0,
            by_vertex: false,
        })
    }

    /// Poses the tube, and finds out whose bounds overlap now.
    fn go_to(&mut self, beat: f64) -> Result<()> {
        self.beat = beat;
        let (mesh, points) = self.spine.bend(SWAY * (beat * FRAC_PI_2).sin())?;
        self.scene.set_mesh(self.figures[0].handle, &mesh)?;
        self.figures[0].posed.points = points;

        for figure in &mut self.figures {
            let others = self.scene.query().overlapping_object(self.scene.get(figure.handle)?)?;
            let lit = !others.is_empty();
            if std::mem::replace(&mut figure.lit, lit) != lit {
                println!("{} is {}", figure.name, if lit { "lit" } else { "unlit" });
            }
        }
        Ok(())
    }

    fn pause_at(&mut self, beat: f64) -> Result<()> {
        self.playing = None;
        self.go_to(beat)?;
        println!("paused");
        Ok(())
    }

    fn hover(&mut self, spot: Option<Spot>) {
        let face_of = |spot: Option<Spot>| spot.map(|spot| (spot.figure, spot.face));
        if face_of(spot) != face_of(self.hovered) {
            match spot {
                Some(Spot { figure, face, point, tex_coord }) => println!(
                    "over {} face {face} at {point:.3} uv {tex_coord:.3}",
                    self.figures[figure].name
                ),
                None => println!("over nothing"),
            }
        }
        self.hovered = spot;
    }

    /// Marks the spot on its object, and on the texture's unit square in a corner of the window.
    fn draw_spot(&self, sketch: &mut Sketch, spot: Spot) {
        let figure = &self.figures[spot.figure];
        let [a, b, c] = figure.corners(spot.face);
        sketch.overlay(|sketch| {
            sketch.lines([[a, b], [b, c], [c, a]], Vec3::ONE);
            sketch.ball(spot.point, 0.04, MARKER);
        });

        let inset = |uv: DVec2| WindowPoint::new(20.0 + 110.0 * uv.x, 130.0 - 110.0 * uv.y);
        let Surface { faces, tex_coords, .. } = &figure.posed;
        let face = faces[spot.face].map(|vertex| tex_coords[vertex as usize].as_dvec2());
        sketch.flat(|sketch| {
            let square = [DVec2::ZERO, DVec2::X, DVec2::ONE, DVec2::Y];
            sketch.outline(square.map(inset), Vec3::splat(0.6));
            sketch.outline(face.map(inset), Vec3::ONE);
            sketch.disc(inset(spot.tex_coord), 3.0, MARKER);
        });
    }
}

fn pick(scene: &Scene, figures: &[Figure], view: &View, cursor: WindowPoint) -> Option<Spot> {
    let hit = scene.query().nearest(&view.ray(cursor).ok()?)?;
    Some(Spot {
        figure: figures.iter().position(|figure| figure.handle == hit.handle())?,
        face: hit.face()? as usize,
        point: hit.point(),
        tex_coord: hit.tex_coord()?,
    })
}

fn edges(Bounds { min, max }: Bounds) -> impl Iterator<Item = [DVec3; 2]> {
    let corners = Bounds { min, max }.corners().into_iter();
    corners.flat_map(move |corner| {
        let rising = (0..3).filter(move |&axis| corner[axis] == min[axis]);
        rising.map(move |axis| [corner, corner + DVec3::AXES[axis] * (max - min)])
    })
}

impl Demo for Skinned {
    const TITLE: &str = "glpick: skinned";
    const KEYS: &[(&str, &str)] = &[
        ("hover", "show the face, the point and the texture coordinates"),
        ("click", "paint the face"),
        ("Space", "pause or play"),
        ("n", "stop at the next pose"),
        ("r", "stop at rest"),
        ("v", "colour by face or by vertex"),
        ("p", "change the palette"),
        ("c", "clear the paint"),
    ];

    fn camera(&self) -> Orbit {
        Orbit { yaw: 0.0, pitch: 10.0, ..Orbit::new(DVec3::Y * 1.5, 2.9) }
    }

    fn tick(&mut self, stage: &mut Stage) -> Result<bool> {
        if let Some(last) = self.playing {
            let now = stage.now();
            self.playing = Some(now);
            self.go_to(self.beat + (now - last).as_secs_f64() / SECONDS_A_BEAT)?;
        }
        // The tube and the camera move under a cursor that is still.
        let view = stage.view()?;
        let cursor = stage.cursor().or(self.posed_cursor);
        self.hover(cursor.and_then(|at| pick(&self.scene, &self.figures, &view, at)));
        Ok(self.playing.is_some())
    }

    fn pointer(&mut self, input: Input, stage: &mut Stage) -> Result<()> {
        let view = stage.view()?;
        let events = self.tracker.feed(input, stage.now(), |point| {
            let spot = pick(&self.scene, &self.figures, &view, point);
            Target::new(spot.map(|spot| spot.figure)).clickable()
        });
        for click in events.iter().filter(|event| event.kind == EventKind::Click) {
            if let Some(spot) = pick(&self.scene, &self.figures, &view, click.point) {
                let figure = &mut self.figures[spot.figure];
                figure.painted.insert(spot.face);
                println!("painted {} face {}", figure.name, spot.face);
            }
        }
        Ok(())
    }

    fn key(&mut self, key: Key<&str>, stage: &mut Stage) -> Result<()> {
        match key {
            Key::Named(NamedKey::Space) => self.playing = self.playing.xor(Some(stage.now())),
            Key::Character("n") => self.pause_at(self.beat.floor() + 1.0)?,
            Key::Character("r") => self.pause_at(0.0)?,
            Key::Character("v") => self.by_vertex = !self.by_vertex,
            Key::Character("p") => self.palette = (self.palette + 1) % PALETTES.len(),
            Key::Character("c") => self.figures.iter_mut().for_each(|each| each.painted.clear()),
            _ => {}
        }
        Ok(())
    }

    fn draw(&mut self, sketch: &mut Sketch, _: &Stage) -> Result<()> {
        for (figure, palette) in self.figures.iter().zip(PALETTES.iter().cycle().skip(self.palette))
        {
            figure.draw(sketch, palette, self.by_vertex);
            if figure.lit {
                sketch.lines(edges(self.scene.get(figure.handle)?.bounds()), BOUNDS);
            }
        }
        if let Some(spot) = self.hovered {
            self.draw_spot(sketch, spot);
        }
        Ok(())
    }

    fn pose(&mut self, stage: &mut Stage) -> Result<()> {
        self.go_to(1.0)?;
        let view = stage.view()?;
        for [x, y] in [[600, 270], [630, 255], [660, 270], [615, 320], [650, 320], [385, 330]] {
            let cursor = WindowPoint::new(x.into(), y.into());
            if let Some(spot) = pick(&self.scene, &self.figures, &view, cursor) {
                self.figures[spot.figure].painted.insert(spot.face);
            }
        }
        self.posed_cursor = Some(WindowPoint::new(325.0, 235.0));
        Ok(())
    }
}
