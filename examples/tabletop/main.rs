//! Long pieces picked by their screen capsules, round buttons, and a table that slides under the
//! cursor. Every pointer event is shown as it happens.

mod log;
#[path = "../support/mod.rs"]
pub mod support;
mod table;

use std::process::ExitCode;

use glpick::demo::Result;
use glpick::demo::orbit::Orbit;
use glpick::demo::sketch::Sketch;
use glpick::demo::stage::{Demo, Stage};
use glpick::glam::{DVec2, DVec3, Vec3};
use glpick::pointer::{self, Drag, Event, EventKind, Input, Pointer, Settings, Target, Tracker};
use glpick::ray::{Scene, ScreenButton, ScreenHit};
use glpick::{View, WindowPoint};

use log::{Log, capsule};
use table::{TOP, Table};

const BUTTON_RADIUS: f64 = 26.0;
const BUTTONS: [(Id, WindowPoint); 2] = [
    (Id::CapsulesButton, WindowPoint::new(46.0, 46.0)),
    (Id::ResetButton, WindowPoint::new(112.0, 46.0)),
];
const COLOURS: [[f32; 3]; 5] =
    [[0.95, 0.4, 0.3], [0.98, 0.78, 0.3], [0.4, 0.65, 1.0], [0.75, 0.5, 0.95], [0.9, 0.9, 0.85]];

fn main() -> ExitCode {
    support::run_demo(|| {
        Ok(Tabletop {
            table: Table::laid()?,
            tracker: Tracker::new(Settings::default()),
            drags: Vec::new(),
            log: Log::default(),
            shows_capsules: true,
        })
    })
}

/// Buttons, objects and the background are targets alike.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Id {
    CapsulesButton,
    ResetButton,
    Piece(usize),
    Table,
    Background,
}

struct Tabletop {
    table: Table,
    tracker: Tracker<Id>,
    /// For each pointer that drags: the point that it holds, and where its target began.
    drags: Vec<(Pointer, Drag, DVec3)>,
    log: Log,
    shows_capsules: bool,
}

/// Where the cursor's ray meets the table itself.
fn on_table(table: &Table, view: &View, point: WindowPoint) -> Option<DVec3> {
    let mut scene = Scene::new();
    scene.add(table.slab()).ok()?;
    scene.query().nearest(&view.ray(point).ok()?).map(|hit| hit.point())
}

fn target(table: &Table, view: &View, point: WindowPoint) -> Target<Id> {
    let buttons = BUTTONS.map(|(_, centre)| ScreenButton::circle(centre, BUTTON_RADIUS));
    let piece = |handle| table.pieces.iter().position(|piece| piece.handle == handle);
    let id = match table.scene.query().on_screen(view, point, &buttons) {
        Ok(Some(ScreenHit::Button(index))) => Some(BUTTONS[index].0),
        Ok(Some(ScreenHit::Object(handle))) => piece(handle).map(Id::Piece),
        _ => on_table(table, view, point).map(|_| Id::Table),
    };
    match id.unwrap_or(Id::Background) {
        id @ Id::Piece(_) => Target::new(id).hoverable().clickable().draggable(),
        id @ Id::Table => Target::new(id).hoverable().draggable(),
        id => Target::new(id).hoverable().clickable(),
    }
}

impl Tabletop {
    fn handle(&mut self, events: Vec<Event<Id>>, stage: &Stage) -> Result<()> {
        for event in events {
            self.log.add(&event, stage.now());
            match (event.kind, event.target) {
                (EventKind::Click, Id::CapsulesButton) => self.shows_capsules ^= true,
                (EventKind::Click, Id::ResetButton) => self.table = Table::laid()?,
                (EventKind::DoubleClick, Id::Piece(n)) => self.table.pieces[n].heading += 45.0,
                (EventKind::LongClick, Id::Piece(n)) => self.table.pieces[n].heading = 0.0,
                _ => self.drag(&event, &stage.view()?)?,
            }
            self.table.arrange()?;
        }
        Ok(())
    }

    fn drag(&mut self, event: &Event<Id>, view: &View) -> Result<()> {
        let grabbed =
            on_table(&self.table, view, event.start).filter(|_| event.target == Id::Table);
        let table = self.table.centre;
        let (centre, middle) = match event.target {
            Id::Piece(n) => {
                let centre = &mut self.table.pieces[n].centre;
                let middle = table + *centre;
                (centre, middle)
            }
            Id::Table => (&mut self.table.centre, table),
            _ => return Ok(()),
        };
        let mine = self.drags.iter_mut().find(|(pointer, ..)| *pointer == event.pointer);
        match (event.kind, mine) {
            (EventKind::DragStart, _) => {
                // A capsule has no surface, so a piece is held in the plane of its middle.
                let mut level = Drag::on_plane(middle, DVec3::Y);
                let point = grabbed.unwrap_or(level.update(&view.ray(event.start)?));
                self.drags.push((event.pointer, Drag::on_plane(point, DVec3::Y), *centre));
            }
            (EventKind::Drag, Some((_, drag, home))) => {
                drag.update(&view.ray(event.point)?);
                *centre = *home + drag.offset();
            }
            (EventKind::DragEnd | EventKind::Cancel, Some((.., home))) => {
                if event.kind == EventKind::Cancel {
                    *centre = *home;
                }
                self.drags.retain(|(pointer, ..)| *pointer != event.pointer);
            }
            _ => {}
        }
        Ok(())
    }

    /// A target's colour, which shows whether it is pressed or hovered.
    fn tint(&self, id: Id, colour: impl Into<Vec3>) -> Vec3 {
        let states = [self.tracker.is_hovered(&id), self.tracker.is_pressed(&id)];
        colour.into().lerp(Vec3::ONE, 0.12 * states.into_iter().filter(|&on| on).count() as f32)
    }

    fn draw_buttons(&self, sketch: &mut Sketch) {
        for (id, centre) in BUTTONS {
            sketch.disc(centre, BUTTON_RADIUS, self.tint(id, [0.2, 0.36, 0.62]));
            let at = |x, y| WindowPoint(centre.0 + DVec2::new(x, y));
            if id == Id::CapsulesButton {
                sketch.outline(capsule([at(-8.0, 5.0), at(8.0, -5.0)], 7.0), Vec3::ONE);
            } else {
                sketch.outline([at(-13.0, 0.0), at(8.0, -11.0), at(8.0, 11.0)], Vec3::ONE);
            }
        }
    }
}

impl Demo for Tabletop {
    const TITLE: &str = "glpick: tabletop";
    const KEYS: &[(&str, &str)] = &[
        ("drag", "slide a piece, or the table"),
        ("double click", "turn a piece"),
        ("long click", "straighten a piece"),
        ("round buttons", "show or hide the capsules; lay the table again"),
    ];

    fn camera(&self) -> Orbit {
        Orbit { yaw: 12.0, pitch: 48.0, ..Orbit::new(DVec3::ZERO, 4.6) }
    }

    fn pointer(&mut self, input: Input, stage: &mut Stage) -> Result<()> {
        let view = stage.view()?;
        let events = self.tracker.feed(input, stage.now(), |at| target(&self.table, &view, at));
        self.handle(events, stage)
    }

    fn tick(&mut self, stage: &mut Stage) -> Result<bool> {
        let view = stage.view()?;
        let mut events = self.tracker.tick(stage.now());
        events.extend(self.tracker.refresh(|at| target(&self.table, &view, at)));
        self.handle(events, stage)?;
        // A press's ring outlasts the wait for a long click, so frames keep coming until then.
        Ok(self.log.age(stage.now()))
    }

    fn draw(&mut self, sketch: &mut Sketch, stage: &Stage) -> Result<()> {
        let view = stage.view()?;
        sketch.cuboid(self.table.slab().placement(), TOP, self.tint(Id::Table, [0.13, 0.38, 0.28]));
        let mut capsules = Vec::new();
        for (n, piece) in self.table.pieces.iter().enumerate() {
            let object = self.table.scene.get(piece.handle)?;
            sketch.cuboid(object.placement(), piece.half_size, self.tint(Id::Piece(n), COLOURS[n]));
            if let Some(shape) = object.screen_capsule(&view).filter(|_| self.shows_capsules) {
                let [a, b] = shape.ends.map(|end| view.viewport().to_window(end));
                capsules.push(capsule([a?, b?], shape.radius));
            }
        }
        sketch.flat(|sketch| {
            capsules.into_iter().for_each(|rim| sketch.outline(rim, Vec3::ONE));
            self.draw_buttons(sketch);
            self.log.draw(sketch, stage.now());
        });
        Ok(())
    }

    fn pose(&mut self, stage: &mut Stage) -> Result<()> {
        let (pointer, button) = (Pointer::Mouse, pointer::Button::Primary);
        let at = |step: f64| WindowPoint::new(440.0 - 12.0 * step, 292.0 + step * step);
        self.pointer(Input::Down { pointer, button, point: at(0.0) }, stage)?;
        (1..=5).try_for_each(|n| self.pointer(Input::Move { pointer, point: at(n.into()) }, stage))
    }
}
