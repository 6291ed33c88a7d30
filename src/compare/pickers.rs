//! Puts one question to each picker.

use std::fmt;
use std::time::Instant;

use super::referee::judge;
use super::{Answer, Comparison};
use crate::hit::Rank;
use crate::ray::Scene;
use crate::{Engine, Error, Gl, Hits, IdPicker, Pass, Region, Result, ScreenPoint, Selector, View};

/// One way to ask what is at a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Picker {
    /// Selection on the CPU engine, in the pixel around the point.
    Cpu,
    /// Selection on the GPU engine, in the pixel around the point.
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

/// A set of pickers to compare. Keep it for many comparisons.
#[derive(Debug)]
pub struct Pickers(Vec<(Picker, AnyPicker)>);

#[derive(Debug)]
enum AnyPicker {
    Selector(Box<Selector>),
    Id(Box<IdPicker>),
    Ray,
}

impl Pickers {
    /// Makes the listed pickers. Fails if `pickers` holds [`Picker::Gpu`] or [`Picker::Id`] and
    /// there is no `gl`.
    pub fn new(gl: Option<&Gl>, pickers: &[Picker]) -> Result<Self> {
        // A comparison is there to show a driver's wrong answers, which a known pick would refuse.
        let selector = |engine| Selector::new(gl, engine).map(|it| it.without_known_pick().into());
        let equip = |&picker: &Picker| {
            let instance = match picker {
                Picker::Cpu => AnyPicker::Selector(selector(Engine::Cpu)?),
                Picker::Gpu => AnyPicker::Selector(selector(Engine::Gpu)?),
                Picker::Id => {
                    let gl = gl.ok_or(Error::Unsupported("the ID picker with no GL context"))?;
                    AnyPicker::Id(Box::new(IdPicker::new(gl).without_known_pick()))
                }
                Picker::Ray => AnyPicker::Ray,
            };
            Ok((picker, instance))
        };
        pickers.iter().map(equip).collect::<Result<_>>().map(Self)
    }

    /// Runs each picker at the point, and checks each answer against the brute-force reference. So
    /// an error that all the pickers share is found too.
    ///
    /// Objects with the same name stack count as one object. The reference tests every primitive of
    /// each object whose bounds come near the point. Fails if a picker fails, or if the view cannot
    /// unproject.
    pub fn compare(
        &mut self,
        scene: &Scene,
        view: &View,
        point: impl Into<ScreenPoint>,
    ) -> Result<Comparison> {
        let point = point.into();
        let ask = |(picker, instance): &mut (Picker, AnyPicker)| {
            let start = Instant::now();
            let hits = instance.ask(scene, view, point)?;
            Ok(Answer { picker: *picker, hits, time: start.elapsed() })
        };
        let answers: Vec<Answer> = self.0.iter_mut().map(ask).collect::<Result<_>>()?;
        Ok(Comparison { differences: judge(scene, view, point, &answers)?, answers })
    }
}

impl AnyPicker {
    fn ask(&mut self, scene: &Scene, view: &View, point: ScreenPoint) -> Result<Hits> {
        let mut pass: Pass<'_> = match self {
            Self::Selector(selector) => selector.begin(view, Region::at(point))?,
            Self::Id(picker) => picker.begin(view, Region::at(point))?,
            Self::Ray => return spans_as_hits(scene, view, point),
        };
        scene.draw(&mut pass)?;
        pass.finish()
    }
}

pub(super) fn spans_as_hits(scene: &Scene, view: &View, point: ScreenPoint) -> Result<Hits> {
    let mut hits = Hits::default();
    hits.order.greater_is_nearer = view.greater_is_nearer();
    for span in scene.query().spans(view, point)? {
        let record = hits.open(span.names.iter().copied(), Rank::default());
        record.depths.include(span.entry.depth.0);
        record.depths.include(span.exit.depth.0);
    }
    Ok(hits)
}
