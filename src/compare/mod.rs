//! Holds the pickers against each other at one point, and says why they differ.
//!
//! They answer different questions, so they often differ and are right. A referee that shares no
//! clipping or intersection code with them works out what each may and must report.
//!
//! ```
//! use glpick::compare::{Picker, Pickers};
//! use glpick::ray::{Object, Scene};
//! use glpick::{View, Viewport, WindowPoint, glam::Mat4};
//!
//! let mut scene = Scene::new();
//! scene.add(Object::sphere(0.5).named([7]))?;
//! let view = View::new(Mat4::IDENTITY, Mat4::IDENTITY, Viewport::sized(400, 400))?;
//!
//! let mut pickers = Pickers::new(None, &[Picker::Cpu, Picker::Ray])?;
//! let comparison = pickers.compare(&scene, &view, WindowPoint::new(200.0, 200.0))?;
//! assert_eq!(comparison.wrong().count(), 0);
//! # Ok::<(), glpick::Error>(())
//! ```

mod footprint;
mod referee;
mod rounded;
mod verdict;

use std::fmt;
use std::time::{Duration, Instant};

pub use referee::judge;
pub use verdict::{Difference, Fault, Reason, Verdict};

use crate::ray::{Scene, Span};
use crate::{
    Depth, Engine, Error, Gl, Hit, IdPicker, Pass, Region, Result, ScreenPoint, Selector, View,
};

/// One way to ask what is at a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Picker {
    /// Selection on the CPU engine, in the pixel around the point.
    Cpu,
    /// The same on the GPU engine.
    Gpu,
    /// The ID picker, with one sample at the point.
    Id,
    /// The ray through the point.
    Ray,
}

impl fmt::Display for Picker {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Cpu => "cpu",
            Self::Gpu => "gpu",
            Self::Id => "id",
            Self::Ray => "ray",
        })
    }
}

/// An object that a picker found, in the terms that all of them share.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// Its names.
    pub names: Vec<u32>,
    /// The least window depth at which it was found.
    pub min_depth: Depth,
    /// The greatest.
    pub max_depth: Depth,
}

impl From<Hit<'_>> for Record {
    fn from(Hit { names, min_depth, max_depth, .. }: Hit<'_>) -> Self {
        Self { names: names.to_vec(), min_depth, max_depth }
    }
}

impl From<Span<'_>> for Record {
    fn from(Span { names, entry, exit, .. }: Span<'_>) -> Self {
        let (a, b) = (entry.depth.0, exit.depth.0);
        Self { names: names.to_vec(), min_depth: Depth(a.min(b)), max_depth: Depth(a.max(b)) }
    }
}

/// What one picker said.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answer {
    /// Who said it.
    pub picker: Picker,
    /// What it found, in its own order.
    pub records: Vec<Record>,
    /// How long it took.
    pub time: Duration,
}

/// The pickers' answers at one point, judged.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Comparison {
    /// An answer for each picker, in the order in which they were given.
    pub answers: Vec<Answer>,
    /// Empty if all found the same objects, and rightly.
    pub differences: Vec<Difference>,
}

impl Comparison {
    /// What a picker found, if it was asked.
    pub fn records(&self, picker: Picker) -> Option<&[Record]> {
        self.answers.iter().find(|answer| answer.picker == picker).map(|answer| &*answer.records)
    }

    /// The differences that nothing explains.
    pub fn wrong(&self) -> impl Iterator<Item = &Difference> {
        self.differences.iter().filter(|difference| matches!(difference.verdict, Verdict::Wrong(_)))
    }
}

/// Some pickers, kept for many comparisons.
#[derive(Debug)]
pub struct Pickers(Vec<(Picker, Instrument)>);

#[derive(Debug)]
enum Instrument {
    Selector(Box<Selector>),
    Id(Box<IdPicker>),
    Ray,
}

impl Pickers {
    /// Fails if `pickers` holds [`Picker::Gpu`] or [`Picker::Id`] and there is no `gl`.
    pub fn new(gl: Option<&Gl>, pickers: &[Picker]) -> Result<Self> {
        let selector = |engine: Engine| Selector::new(gl, engine).map(Box::new);
        let equip = |&picker: &Picker| {
            let instrument = match picker {
                Picker::Cpu => Instrument::Selector(selector(Engine::Cpu)?),
                Picker::Gpu => Instrument::Selector(selector(Engine::Gpu)?),
                Picker::Id => {
                    let gl = gl.ok_or(Error::Unsupported("the ID picker with no GL context"))?;
                    Instrument::Id(Box::new(IdPicker::new(gl)))
                }
                Picker::Ray => Instrument::Ray,
            };
            Ok((picker, instrument))
        };
        pickers.iter().map(equip).collect::<Result<_>>().map(Self)
    }

    /// Asks each picker about the point, and [`judge`]s the answers.
    pub fn compare(
        &mut self,
        scene: &Scene,
        view: &View,
        point: impl Into<ScreenPoint>,
    ) -> Result<Comparison> {
        let point = point.into();
        let ask = |(picker, instrument): &mut (Picker, Instrument)| {
            let start = Instant::now();
            let records = instrument.ask(scene, view, point)?;
            Ok(Answer { picker: *picker, records, time: start.elapsed() })
        };
        let answers: Vec<Answer> = self.0.iter_mut().map(ask).collect::<Result<_>>()?;
        Ok(Comparison { differences: judge(scene, view, point, &answers)?, answers })
    }
}

impl Instrument {
    fn ask(&mut self, scene: &Scene, view: &View, point: ScreenPoint) -> Result<Vec<Record>> {
        let mut pass: Pass<'_> = match self {
            Self::Selector(selector) => selector.begin(view, Region::at(point))?,
            Self::Id(picker) => picker.begin(view, Region::at(point))?,
            Self::Ray => {
                return Ok(scene.spans(view, point)?.into_iter().map(Record::from).collect());
            }
        };
        scene.draw(&mut pass)?;
        Ok(pass.finish()?.iter().map(Record::from).collect())
    }
}
