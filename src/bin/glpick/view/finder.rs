//! The picker that the viewer asks, and its answers in one form.

use glpick::compare::Picker;
use glpick::glam::DVec3;
use glpick::{Engine, Gl, IdPicker, Region, Selector, View, WindowPoint};

use crate::compare::PICKERS;
use crate::subject::Subject;
use crate::{Result, ray, select};

/// An answer prints this many hits, and counts the rest.
const LISTED: usize = 20;

/// A hit record, or a crossing of a ray.
#[derive(Clone, Copy)]
pub struct Found {
    /// The [place](Subject::place) of its part.
    pub part: u32,
    /// Where it was met, if the picker tells.
    pub point: Option<DVec3>,
}

/// What a picker found.
pub struct Answer {
    pub picker: Picker,
    /// Nearest first.
    pub found: Vec<Found>,
    /// As `glpick select` or `glpick ray` would print its first hits.
    pub lines: Vec<String>,
}

impl Answer {
    fn new(picker: Picker, found: Vec<Found>, mut lines: Vec<String>) -> Self {
        lines.extend((found.len() > LISTED).then(|| format!("and {} more", found.len() - LISTED)));
        Self { picker, found, lines }
    }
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
        let found = hits
            .iter()
            .map(|hit| Ok(Found { part: subject.place(hit.names())?, point: Some(hit.point()) }));
        let lines = ray::lines(subject, &hits[..hits.len().min(LISTED)])?;
        Ok(Answer::new(Picker::Ray, found.collect::<Result<_>>()?, lines))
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
        let found = hits.sorted().into_iter().map(|hit| {
            Ok(Found {
                part: subject.place(hit.names)?,
                point: hit.visible.and_then(|seen| seen.point),
            })
        });
        Ok(Answer::new(
            picker,
            found.collect::<Result<_>>()?,
            select::lines(subject, hits.iter().take(LISTED))?,
        ))
    }
}
