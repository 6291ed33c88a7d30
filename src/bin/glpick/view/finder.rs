//! The picker that the viewer asks, and its answers in one form.

use glpick::compare::Picker;
use glpick::glam::DVec3;
use glpick::{Engine, Gl, IdPicker, Region, Selector, View, WindowPoint};

use crate::compare::PICKERS;
use crate::subject::Subject;
use crate::{Result, ray, select};

/// A hit record, or a crossing of a ray.
#[derive(Clone, Copy)]
pub struct Found {
    /// The part's place in the model.
    pub part: u32,
    /// Where it was met, if the picker tells.
    pub point: Option<DVec3>,
}

/// What a picker found.
pub struct Answer {
    pub picker: Picker,
    /// Nearest first.
    pub found: Vec<Found>,
    /// As `glpick select` or `glpick ray` would print it.
    pub lines: Vec<String>,
}

/// Every picker, of which one is in use.
pub struct Finder {
    turn: usize,
    cpu: Selector,
    /// A driver that cannot run this engine still has the other pickers.
    gpu: glpick::Result<Selector>,
    id: IdPicker,
}

impl Finder {
    pub fn new(gl: &Gl) -> Result<Self> {
        let (cpu, gpu) = (Selector::new(None, Engine::Cpu)?, Selector::new(Some(gl), Engine::Gpu));
        Ok(Self { turn: 0, cpu, gpu, id: IdPicker::new(gl) })
    }

    pub fn picker(&self) -> Picker {
        PICKERS[self.turn]
    }

    /// Takes up the next picker.
    pub fn change(&mut self) {
        self.turn = (self.turn + 1) % PICKERS.len();
    }

    pub fn at(&mut self, subject: &Subject, view: &View, cursor: WindowPoint) -> Result<Answer> {
        if self.picker() != Picker::Ray {
            return self.within(subject, view, Region::at(cursor));
        }
        let hits = subject.scene.query().all(&view.ray(cursor)?);
        let found = hits.iter().map(|hit| Found { part: hit.names()[0], point: Some(hit.point()) });
        let lines = ray::lines(subject, &hits)?;
        Ok(Answer { picker: Picker::Ray, found: found.collect(), lines })
    }

    /// A ray has no width, so the CPU engine answers in its place.
    pub fn within(&mut self, subject: &Subject, view: &View, region: Region) -> Result<Answer> {
        let (picker, pass) = match self.picker() {
            Picker::Id => (Picker::Id, self.id.begin(view, region)),
            Picker::Gpu => {
                (Picker::Gpu, self.gpu.as_mut().map_err(|why| why.to_string())?.begin(view, region))
            }
            _ => (Picker::Cpu, self.cpu.begin(view, region)),
        };
        let mut pass = pass?;
        subject.scene.draw(&mut pass)?;
        let hits = pass.finish()?;
        let found = hits.sorted().into_iter().filter_map(|hit| {
            Some(Found { part: hit.name()?, point: hit.visible.and_then(|seen| seen.point) })
        });
        Ok(Answer { picker, found: found.collect(), lines: select::lines(subject, &hits)? })
    }
}
