//! Boxes are dropped into a pyramid by convex casts. Grab one, and it settles when you let go.

mod pile;
#[path = "../support/mod.rs"]
pub mod support;

use std::process::ExitCode;
use std::time::Duration;

use glpick::demo::Result;
use glpick::demo::orbit::Orbit;
use glpick::demo::sketch::Sketch;
use glpick::demo::stage::{Demo, Stage};
use glpick::glam::{DMat4, DQuat, DVec3, Vec3};
use glpick::pointer::{Drag, EventKind, Grab, Input, Pull, Settings, Target, Tracker};
use glpick::ray::{Handle, Ray, Scene};
use glpick::{View, WindowPoint};
use winit::keyboard::Key;

use pile::{BOX, FLOOR, Pile};

/// In box heights a second.
const FALL_SPEED: f64 = 9.0;
const LONGEST_FRAME: Duration = Duration::from_millis(100);

fn main() -> ExitCode {
    support::run_demo(Pyramid::new)
}

struct Pyramid {
    pile: Pile,
    /// A target is a box, or `None` for all else.
    tracker: Tracker<Option<Handle>>,
    held: Option<Held>,
    keeps_orientation: bool,
    /// The time of the last frame, while boxes are falling.
    falling: Option<Duration>,
    /// Where each box was when all were last at rest.
    places: Vec<DVec3>,
}

struct Held {
    handle: Handle,
    grab: Grab,
    /// Where to put it back if the drag is cancelled.
    home: DMat4,
    /// The point that is under the cursor.
    hook: DVec3,
}

fn target(scene: &Scene, floor: Handle, view: &View, point: WindowPoint) -> Target<Option<Handle>> {
    match view.ray(point).ok().and_then(|ray| scene.query().nearest(&ray)) {
        Some(hit) if hit.handle() != floor => {
            Target::new(Some(hit.handle())).hoverable().draggable()
        }
        _ => Target::new(None),
    }
}

/// Stands in for a physics engine: the box's middle hangs straight below the point that is held.
fn hang(Pull { attachment, target, .. }: Pull) -> DMat4 {
    let swing = DQuat::from_rotation_arc(attachment.normalize(), DVec3::Y);
    DMat4::from_rotation_translation(swing, target - swing * attachment)
}

impl Pyramid {
    fn new() -> Result<Self> {
        let pile = Pile::in_the_air()?;
        Ok(Self {
            places: vec![DVec3::INFINITY; pile.boxes.len()],
            pile,
            tracker: Tracker::new(Settings::default()),
            held: None,
            keeps_orientation: false,
            falling: Some(Duration::ZERO),
        })
    }

    fn take(&mut self, ray: &Ray) {
        let hit = self.pile.scene.query().nearest(ray);
        self.held = hit.filter(|hit| hit.handle() != self.pile.floor).map(|hit| {
            println!("took box {}", hit.names()[0]);
            let home = hit.object().placement();
            let grab = Grab::new(Drag::at_parameter(ray, hit.parameter()), home);
            Held { handle: hit.handle(), grab, home, hook: hit.point() }
        });
    }

    fn follow(&mut self, ray: &Ray) -> Result<()> {
        let Some(held) = &mut self.held else { return Ok(()) };
        let pull = held.grab.pull(ray);
        held.hook = pull.target;
        let placement = if self.keeps_orientation { held.grab.carry(ray) } else { hang(pull) };
        Ok(self.pile.scene.place(held.handle, placement)?)
    }

    fn release(&mut self, put_back: bool) -> Result<()> {
        let Some(Held { handle, home, .. }) = self.held.take() else { return Ok(()) };
        let up = self.pile.scene.get(handle)?.placement().transform_vector3(DVec3::Y);
        println!("let go at a tilt of {:.0} degrees", up.angle_between(DVec3::Y).to_degrees());
        if put_back {
            self.pile.scene.place(handle, home)?;
        }
        Ok(self.pile.let_go(handle)?)
    }

    fn report(&mut self) -> Result<()> {
        for (name, (&handle, place)) in self.pile.boxes.iter().zip(&mut self.places).enumerate() {
            let centre = self.pile.centre(handle)?;
            if std::mem::replace(place, centre).distance(centre) > 1e-3 {
                println!("box {name} rests at {:.4} {:.4} {:.4}", centre.x, centre.y, centre.z);
            }
        }
        println!("all at rest");
        Ok(())
    }
}

impl Demo for Pyramid {
    const TITLE: &str = "glpick: pyramid";
    const KEYS: &[(&str, &str)] = &[
        ("drag", "move a box"),
        ("m", "hold by a point, or with the orientation fixed"),
        ("r", "drop the pyramid again"),
    ];

    fn camera(&self) -> Orbit {
        Orbit::new(DVec3::Y * 1.7, 4.2)
    }

    fn pointer(&mut self, input: Input, stage: &mut Stage) -> Result<()> {
        let view = stage.view()?;
        let pick = |point| target(&self.pile.scene, self.pile.floor, &view, point);
        for event in self.tracker.feed(input, stage.now(), pick) {
            let is_held = self.held.as_ref().map(|held| held.handle) == event.target;
            match event.kind {
                EventKind::DragStart if self.held.is_none() => self.take(&view.ray(event.start)?),
                EventKind::Drag if is_held => self.follow(&view.ray(event.point)?)?,
                EventKind::DragEnd if is_held => self.release(false)?,
                EventKind::Cancel if is_held => self.release(true)?,
                _ => continue,
            }
            self.falling.get_or_insert(stage.now());
        }
        Ok(())
    }

    fn key(&mut self, key: Key<&str>, _: &mut Stage) -> Result<()> {
        match key {
            Key::Character("m") => {
                self.keeps_orientation ^= true;
                let mode = if self.keeps_orientation { "upright" } else { "by a point" };
                println!("boxes are held {mode}");
            }
            Key::Character("r") => {
                *self = Self { keeps_orientation: self.keeps_orientation, ..Self::new()? };
            }
            _ => {}
        }
        Ok(())
    }

    fn tick(&mut self, stage: &mut Stage) -> Result<bool> {
        if let Some(before) = self.falling {
            let distance = FALL_SPEED * (stage.now() - before).min(LONGEST_FRAME).as_secs_f64();
            let landed = self.pile.fall(distance, self.held.as_ref().map(|held| held.handle))?;
            self.falling = (!landed).then(|| stage.now());
            if landed && self.held.is_none() {
                self.report()?;
            }
        }
        let view = stage.view()?;
        self.tracker.refresh(|point| target(&self.pile.scene, self.pile.floor, &view, point));
        Ok(self.falling.is_some())
    }

    fn draw(&mut self, sketch: &mut Sketch, _: &Stage) -> Result<()> {
        let (scene, held) = (&self.pile.scene, self.held.as_ref());
        sketch.cuboid(scene.get(self.pile.floor)?.placement(), FLOOR, Vec3::new(0.25, 0.28, 0.34));
        for (name, &handle) in self.pile.boxes.iter().enumerate() {
            let model = scene.get(handle)?.placement();
            let colour = if held.is_some_and(|held| held.handle == handle) {
                Vec3::new(0.3, 0.7, 1.0)
            } else if self.tracker.is_hovered(&Some(handle)) {
                Vec3::new(1.0, 0.95, 0.75)
            } else {
                Vec3::new(0.85, 0.42, 0.22).lerp(Vec3::new(1.0, 0.8, 0.35), name as f32 / 29.0)
            };
            sketch.cuboid(model, BOX, colour);
            sketch.placed(model, colour * 0.4, |gl| gl.wire_cube(2.0 * BOX.x));
        }
        if let Some(&Held { hook, .. }) = held {
            sketch.ball(hook, 0.08, Vec3::ONE);
            sketch.lines([[hook, hook + DVec3::Y * 100.0]], Vec3::ONE);
        }
        Ok(())
    }

    fn pose(&mut self, stage: &mut Stage) -> Result<()> {
        self.pile.fall(100.0, None)?;
        let view = stage.view()?;
        self.take(&view.ray(view.project(DVec3::new(1.9, 0.85, 2.0))?.point)?);
        self.follow(&view.ray(WindowPoint::new(640.0, 150.0))?)
    }
}
