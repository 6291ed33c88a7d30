//! What the mouse and the keys do in the viewer, and how that is shown.

use std::collections::HashSet;
use std::f64::consts::TAU;
use std::time::Duration;

use glpick::compare::Picker;
use glpick::demo::orbit::Orbit;
use glpick::demo::sketch::Sketch;
use glpick::demo::stage::{Demo, Stage};
use glpick::glam::{DVec2, DVec3, UVec2};
use glpick::pointer::{EventKind, Input, Settings, Target, Tracker};
use glpick::ray::Cycle;
use glpick::{Gl, Region, View, WindowPoint};
use winit::keyboard::{Key, NamedKey};

use super::editor::Editor;
use super::finder::{Answer, Finder, Found};
use super::sweep::Sweep;
use super::{CHOSEN, MARK, PLAIN, pass, say};
use crate::Result;
use crate::output::print_lines;
use crate::subject::Subject;

/// The brush's first radius, in pixels.
const BRUSH: f64 = 20.0;
/// How many times brighter the part under the cursor is.
const GLOW: f32 = 1.35;

pub struct Viewer<'a> {
    subject: &'a Subject,
    finder: Finder,
    /// The whole window is one target: what a click or a drag finds is the picker's business.
    tracker: Tracker<()>,
    sweep: Sweep,
    cycle: Cycle,
    hovered: Option<u32>,
    /// What `hovered` was found for.
    hover_query: Option<(WindowPoint, View, Picker)>,
    chosen: HashSet<u32>,
    mark: Option<DVec3>,
    /// Present in edit mode, where elements are chosen and not parts.
    editor: Option<Editor>,
}

impl<'a> Viewer<'a> {
    pub fn new(subject: &'a Subject, gl: &Gl) -> Result<Self> {
        // However long a press rests, what follows decides between a click and a drag.
        let mut settings = Settings::default();
        settings.long_click = Duration::MAX;
        let mut finder = Finder::new(gl)?;
        let captured =
            subject.recording().map(|pass| finder.within(subject, pass.view(), pass.region()));
        let found = captured.map(|answer| report("the captured pick", answer)).transpose()?;
        Ok(Self {
            subject,
            finder,
            tracker: Tracker::new(settings),
            sweep: Sweep::default(),
            cycle: Cycle::new(),
            hovered: None,
            hover_query: None,
            chosen: found.iter().flatten().map(|hit| hit.part).collect(),
            mark: None,
            editor: None,
        })
    }

    fn click(&mut self, cursor: WindowPoint, view: &View) -> Result<()> {
        let answer = self.finder.at(self.subject, view, cursor);
        let found = report(&format!("click at {},{}", cursor.0.x, cursor.0.y), answer)?;
        self.cycle = Cycle::new();
        self.step(cursor, &found, Cycle::next)
    }

    /// Chooses one of the hits under the cursor.
    fn step(&mut self, cursor: WindowPoint, found: &[Found], step: Step) -> Result<()> {
        let hit = step(&mut self.cycle, cursor, found);
        self.chosen = hit.iter().map(|hit| hit.part).collect();
        self.mark = hit.and_then(|hit| hit.point);
        let Some((hit, number)) = hit.zip(self.cycle.chosen()) else {
            return say("chosen: nothing");
        };
        say(&format!("chosen {} of {}: {}", number + 1, found.len(), self.name(hit.part)?))
    }

    fn cycle(&mut self, stage: &Stage, step: Step) -> Result<()> {
        let Some(cursor) = stage.cursor() else { return Ok(()) };
        match self.finder.at(self.subject, &stage.view()?, cursor) {
            Ok(answer) => self.step(cursor, &answer.found, step),
            Err(why) => say(&format!("cannot cycle: {why}")),
        }
    }

    fn choose_swept(&mut self, view: &View) -> Result<()> {
        let answer = self.finder.within(self.subject, view, self.sweep.region());
        let found = report(&self.sweep.to_string(), answer)?;
        self.chosen = found.iter().map(|hit| hit.part).collect();
        (self.mark, self.cycle) = (None, Cycle::new());
        say(&format!("chosen: {} of {} parts", self.chosen.len(), self.subject.scene.len()))
    }

    fn name(&self, part: u32) -> Result<&str> {
        Ok(self.subject.model.parts().get(part as usize).ok_or("no such part")?.name())
    }

    /// Takes a click or a drag in edit mode. A brush chooses as it moves, and the others at the end.
    fn edit(&mut self, kind: EventKind, point: WindowPoint, view: &View) -> Result<()> {
        let (Some(editor), brush) = (&mut self.editor, self.sweep.brush) else { return Ok(()) };
        let region = match (kind, brush) {
            (EventKind::Click, None) => return editor.click(self.subject, view, point),
            (EventKind::Click, Some(radius)) => Some(Region::radius(point, radius)),
            (EventKind::Drag, Some(_)) | (EventKind::DragEnd, _) => Some(self.sweep.region()),
            _ => None,
        };
        if kind == EventKind::DragStart && brush.is_none() {
            editor.clear();
        }
        if let Some(Err(why)) = region.map(|region| editor.add(self.subject, view, region)) {
            return say(&format!("{} failed: {why}", self.sweep));
        }
        if matches!(kind, EventKind::Click | EventKind::DragEnd) { editor.sum_up() } else { Ok(()) }
    }

    /// Takes a key that only edit mode has. Returns whether it was one.
    fn edit_key(&mut self, key: &str) -> bool {
        let (Some(editor), brush) = (&mut self.editor, &mut self.sweep.brush) else { return false };
        match key {
            "b" => *brush = brush.xor(Some(BRUSH)),
            "[" => *brush = brush.map(|radius| (radius / 2.0).max(1.25)),
            "]" => *brush = brush.map(|radius| (radius * 2.0).min(320.0)),
            "v" => editor.only_visible ^= true,
            "x" => editor.clear(),
            _ => return false,
        }
        true
    }
}

impl Demo for Viewer<'_> {
    const TITLE: &'static str = "glpick view";
    const KEYS: &'static [(&'static str, &'static str)] = &[
        ("click", "print the hits, and choose the nearest"),
        ("Space, n, p", "choose the next or the previous hit"),
        ("drag", "choose all in a box or a lasso"),
        ("l", "box or lasso"),
        ("e", "touched or enclosed"),
        ("Tab", "change the picker: cpu, gpu, id, ray"),
        ("m", "edit mode: faces, edges, vertices, or whole parts again"),
        ("b, [, ]", "in edit mode, the brush and its size"),
        ("v, x", "in edit mode, visible only or all; choose nothing"),
    ];

    fn camera(&self) -> Orbit {
        let captured = self.subject.recording().and_then(|it| pass::orbit(self.subject, it.view()));
        captured.unwrap_or(Orbit::new(self.subject.centre, self.subject.radius * 1.1))
    }

    fn draw(&mut self, sketch: &mut Sketch, stage: &Stage) -> Result<()> {
        for (_, object) in self.subject.scene.iter() {
            let part = self.subject.place(object.names())?;
            let colour = if self.chosen.contains(&part) { CHOSEN } else { PLAIN };
            let glow = if self.hovered == Some(part) { GLOW } else { 1.0 };
            sketch.object(object, colour * glow);
        }
        if let Some(editor) = &mut self.editor {
            editor.draw(sketch, self.subject, &stage.view()?)?;
        }
        if let Some(recording) = self.subject.recording() {
            pass::draw_region(sketch, self.subject, recording, &stage.view()?)?;
        }
        if let Some((cursor, radius)) = stage.cursor().zip(self.sweep.brush) {
            sketch.flat(|sketch| sketch.ring(cursor, radius, MARK));
        }
        if let Some(point) = self.mark {
            sketch.overlay(|sketch| sketch.ball(point, stage.orbit.reach / 60.0, MARK));
        }
        sketch.flat(|sketch| sketch.outline(self.sweep.outline(), MARK));
        Ok(())
    }

    fn pointer(&mut self, input: Input, stage: &mut Stage) -> Result<()> {
        let window = |_| Target::new(()).clickable().draggable();
        for event in self.tracker.feed(input, stage.now(), window) {
            match event.kind {
                EventKind::Click if self.editor.is_none() => {
                    self.click(event.point, &stage.view()?)?
                }
                EventKind::DragStart => self.sweep.path = vec![event.start],
                EventKind::Drag => self.sweep.path.push(event.point),
                EventKind::DragEnd if self.editor.is_none() => self.choose_swept(&stage.view()?)?,
                EventKind::Up | EventKind::Cancel => self.sweep.path.clear(),
                _ => {}
            }
            self.edit(event.kind, event.point, &stage.view()?)?;
        }
        Ok(())
    }

    fn key(&mut self, key: Key<&str>, stage: &mut Stage) -> Result<()> {
        match key {
            Key::Named(NamedKey::Space) | Key::Character("n") => {
                return self.cycle(stage, Cycle::next);
            }
            Key::Character("p") => return self.cycle(stage, Cycle::previous),
            Key::Named(NamedKey::Tab) => {
                self.finder.change();
                self.cycle = Cycle::new();
            }
            Key::Character("l") => {
                (self.sweep.is_lasso, self.sweep.brush) = (!self.sweep.is_lasso, None)
            }
            Key::Character("m") => {
                self.editor = Editor::next(self.editor.take(), self.subject)?;
                self.sweep.brush = self.sweep.brush.filter(|_| self.editor.is_some());
                (self.chosen, self.mark, self.hovered) = (HashSet::new(), None, None);
            }
            Key::Character("e") => self.sweep.encloses ^= true,
            Key::Character(key) if self.edit_key(key) => {}
            _ => return Ok(()),
        }
        self.hover_query = None;
        match &self.editor {
            Some(editor) => say(&format!("edit: {editor}, drag: {}", self.sweep)),
            None => say(&format!("picker: {}, drag: {}", self.finder.picker(), self.sweep)),
        }
    }

    /// Hovering is settled here, so that many moves in one frame cost one pick.
    fn tick(&mut self, stage: &mut Stage) -> Result<bool> {
        let (view, picker) = (stage.view()?, self.finder.picker());
        let cursor = stage.cursor().filter(|_| self.sweep.path.is_empty());
        let query = cursor.map(|cursor| (cursor, view, picker));
        if std::mem::replace(&mut self.hover_query, query) == query {
            return Ok(false);
        }
        if let Some(editor) = &mut self.editor {
            return editor.hover(self.subject, &view, cursor).map(|()| false);
        }
        // A picker that fails says why at a click, and not at every move.
        let answer = cursor.and_then(|cursor| self.finder.at(self.subject, &view, cursor).ok());
        let part = answer.and_then(|answer| Some(answer.found.first()?.part));
        if std::mem::replace(&mut self.hovered, part) != part
            && let Some(part) = part
        {
            say(&format!("over {}", self.name(part)?))?;
        }
        Ok(false)
    }

    fn pose(&mut self, stage: &mut Stage) -> Result<()> {
        if self.subject.recording().is_some() {
            return Ok(());
        }
        let middle = UVec2::from(stage.size()).as_dvec2() / 2.0;
        let angles = (0..64).map(|step| TAU * f64::from(step) / 64.0);
        let bean = angles.map(|angle| {
            let radius = 45.0 + 10.0 * (3.0 * angle).sin();
            WindowPoint(middle + DVec2::from_angle(angle) * radius * DVec2::new(2.2, 1.0))
        });
        self.sweep = Sweep { path: bean.collect(), is_lasso: true, ..Sweep::default() };
        self.choose_swept(&stage.view()?)
    }
}

/// [`Cycle::next`] or [`Cycle::previous`].
type Step = for<'h> fn(&mut Cycle, WindowPoint, &'h [Found]) -> Option<&'h Found>;

/// Prints an answer. A pick that fails, such as a box with no width, does not close the window.
fn report(gesture: &str, answer: Result<Answer>) -> Result<Vec<Found>> {
    match answer {
        Ok(Answer { picker, found, lines }) => {
            say(&format!("{gesture} by {picker}"))?;
            print_lines(&lines).map(|()| found)
        }
        Err(why) => say(&format!("{gesture} failed: {why}")).map(|()| Vec::new()),
    }
}
