//! The ray picker in a modeller: see a click's ray and all that it crosses, step through the
//! facets under the cursor, and drag the chosen one by its handle.

mod blocks;
mod gizmo;
#[path = "../support/mod.rs"]
pub mod support;

use std::process::ExitCode;

use glpick::WindowPoint;
use glpick::demo::Result;
use glpick::demo::orbit::{Lens, Orbit};
use glpick::demo::sketch::Sketch;
use glpick::demo::stage::{Demo, Stage};
use glpick::glam::{DVec3, Vec3};
use glpick::pointer::{Drag, Event, EventKind, Input, Settings, Target, Tracker};
use glpick::ray::{Cycle, Ray};
use winit::keyboard::{Key, NamedKey};

use blocks::{Blocks, Facet};
use gizmo::{Gizmo, Grip};

const LENSES: [(&str, Lens); 3] = [
    ("perspective", Lens::Perspective(40.0)),
    ("extreme perspective", Lens::Perspective(90.0)),
    ("orthographic", Lens::Orthographic),
];

const GREYS: [Vec3; 3] =
    [Vec3::new(0.62, 0.58, 0.55), Vec3::new(0.52, 0.56, 0.6), Vec3::new(0.76, 0.76, 0.74)];
const AMBER: Vec3 = Vec3::new(1.0, 0.76, 0.25);
const GREEN: Vec3 = Vec3::new(0.2, 0.95, 0.35);
const BLUE: Vec3 = Vec3::new(0.15, 0.45, 1.0);

fn main() -> ExitCode {
    support::run_demo(Facets::new)
}

struct Facets {
    blocks: Blocks,
    /// Its targets are the parts of the handle, and `None` for everything else.
    tracker: Tracker<Option<Grip>>,
    cycle: Cycle,
    /// The last ray stays in the world, to be looked at from the side.
    ray: Option<Ray>,
    chosen: Option<Facet>,
    held: Option<Held>,
    lens: usize,
}

/// A facet that is being dragged, and where its centre was.
struct Held {
    facet: Facet,
    from: DVec3,
    drag: Drag,
}

enum Step {
    Nearest,
    Next,
    Previous,
}

impl Facets {
    fn new() -> Result<Self> {
        Ok(Self {
            blocks: Blocks::new()?,
            tracker: Tracker::new(Settings::default()),
            cycle: Cycle::new(),
            ray: None,
            chosen: None,
            held: None,
            lens: 0,
        })
    }

    /// Casts the cursor's ray, and chooses one of the facets that it crosses.
    fn choose(&mut self, step: Step, cursor: WindowPoint, stage: &Stage) -> Result<()> {
        let ray = stage.view()?.ray(cursor)?;
        let crossings = self.blocks.crossings(&ray);
        let crossing = match step {
            Step::Nearest => {
                self.cycle = Cycle::new();
                self.cycle.next(cursor, &crossings)
            }
            Step::Next => self.cycle.next(cursor, &crossings),
            Step::Previous => self.cycle.previous(cursor, &crossings),
        };
        self.ray = Some(ray);
        self.chosen = crossing.map(|crossing| crossing.facet);
        match self.chosen.zip(self.cycle.chosen()) {
            Some((facet, number)) => {
                println!("chose {} of {}: {facet}", number + 1, crossings.len());
            }
            None => println!("chose nothing"),
        }
        Ok(())
    }

    /// The handle grows as the camera backs away, so that it stays easy to grab.
    fn gizmo(&self, facet: Facet, stage: &Stage) -> Result<Gizmo> {
        Ok(Gizmo::new(self.blocks.plane(facet)?, 0.4 * stage.orbit.reach))
    }

    fn grab(&self, cursor: WindowPoint, stage: &Stage) -> Result<Option<(Grip, Drag)>> {
        let Some(facet) = self.chosen else { return Ok(None) };
        Ok(self.gizmo(facet, stage)?.grab(&stage.view()?.ray(cursor)?)?)
    }

    fn react(&mut self, event: Event<Option<Grip>>, stage: &Stage) -> Result<()> {
        match (event.kind, &mut self.held) {
            (EventKind::Click, None) => self.choose(Step::Nearest, event.point, stage)?,
            (EventKind::DragStart, None) => {
                if let Some((facet, (_, drag))) = self.chosen.zip(self.grab(event.start, stage)?) {
                    self.held = Some(Held { facet, from: self.blocks.plane(facet)?.0, drag });
                }
            }
            (EventKind::Drag, Some(Held { facet, from, drag })) => {
                drag.update(&stage.view()?.ray(event.point)?);
                self.blocks.move_facet(*facet, *from + drag.offset())?;
            }
            (EventKind::DragEnd, Some(Held { facet, .. })) => {
                let DVec3 { x, y, z } = self.blocks.plane(*facet)?.0;
                println!("moved the {facet} to {x:.3} {y:.3} {z:.3}");
                self.held = None;
            }
            (EventKind::Cancel, Some(Held { facet, from, .. })) => {
                self.blocks.move_facet(*facet, *from)?;
                self.held = None;
            }
            _ => {}
        }
        Ok(())
    }
}

impl Demo for Facets {
    const TITLE: &str = "glpick facets";
    const KEYS: &[(&str, &str)] = &[
        ("click", "cast a ray and choose the nearest facet; orbit to see the ray"),
        ("Space, n", "the next facet under the cursor"),
        ("p", "the previous one"),
        ("drag the arrow", "move the facet along its normal"),
        ("drag the pad", "move it in its plane"),
        ("v", "perspective, extreme perspective or orthographic"),
    ];

    fn camera(&self) -> Orbit {
        Orbit { pitch: 18.0, lens: LENSES[self.lens].1, ..Orbit::new(DVec3::ZERO, 3.5) }
    }

    fn pointer(&mut self, input: Input, stage: &mut Stage) -> Result<()> {
        let (view, gizmo) = (stage.view()?, self.chosen.map(|facet| self.gizmo(facet, stage)));
        let gizmo = gizmo.transpose()?;
        let grip = |point| Some(gizmo.as_ref()?.grab(&view.ray(point).ok()?).ok()??.0);
        let events = self.tracker.feed(input, stage.now(), |point| match grip(point) {
            None => Target::new(None).clickable(),
            grip => Target::new(grip).hoverable().clickable().draggable(),
        });
        events.into_iter().try_for_each(|event| self.react(event, stage))
    }

    fn key(&mut self, key: Key<&str>, stage: &mut Stage) -> Result<()> {
        match (key, stage.cursor()) {
            _ if self.held.is_some() => {}
            (Key::Named(NamedKey::Space) | Key::Character("n"), Some(cursor)) => {
                self.choose(Step::Next, cursor, stage)?;
            }
            (Key::Character("p"), Some(cursor)) => self.choose(Step::Previous, cursor, stage)?,
            (Key::Character("v"), _) => {
                self.lens = (self.lens + 1) % LENSES.len();
                let (name, lens) = LENSES[self.lens];
                stage.orbit.lens = lens;
                println!("lens: {name}");
            }
            _ => {}
        }
        Ok(())
    }

    fn draw(&mut self, sketch: &mut Sketch, stage: &Stage) -> Result<()> {
        for facet in self.blocks.facets() {
            let [a, b, c, d] = self.blocks.corners(facet)?;
            let colour = if self.chosen == Some(facet) { AMBER } else { GREYS[facet.block] };
            sketch.triangles([([a, b, c], [colour; 3]), ([a, c, d], [colour; 3])]);
            sketch.lines([[a, b], [b, c], [c, d], [d, a]], Vec3::splat(0.15));
        }
        if let Some(ray) = &self.ray {
            // The arrow is the stretch that passes the blocks. It keeps clear of the eye, whose
            // view it would fill.
            let direction = ray.direction().normalize();
            let middle = -ray.origin().dot(direction);
            let [tail, tip] = [(middle - 3.8).max(middle / 4.0), middle + 4.6]
                .map(|distance| ray.origin() + direction * distance);
            sketch.overlay(|sketch| {
                sketch.arrow(tail, tip, 0.04, GREEN);
                for crossing in self.blocks.crossings(ray) {
                    sketch.ball(crossing.point, 0.11, BLUE);
                }
            });
        }
        if let Some(facet) = self.chosen {
            let ([a, b, c, d], gizmo) = (self.blocks.corners(facet)?, self.gizmo(facet, stage)?);
            sketch.overlay(|sketch| {
                sketch.lines([[a, b], [b, c], [c, d], [d, a]], AMBER);
                gizmo.draw(sketch, |grip| self.tracker.is_hovered(&Some(grip)));
            });
        }
        Ok(())
    }

    fn pose(&mut self, stage: &mut Stage) -> Result<()> {
        self.choose(Step::Nearest, WindowPoint::new(400.0, 300.0), stage)?;
        stage.orbit = Orbit { yaw: -14.0, pitch: 26.0, reach: 3.0, ..stage.orbit };
        Ok(())
    }
}
