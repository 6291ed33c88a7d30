//! What the pickers said about one point: comparing selection with the ray, and printing it all.

use std::fmt;
use std::io::{self, Write};

use glpick::ray::Span;
use glpick::{Engine, Hit, WindowPoint};
use serde_json::{Value, json};

use crate::Picker;
use crate::support::Result;

/// An object's names and depth range, with depths as the words of a select buffer.
pub struct Record {
    names: Vec<u32>,
    z_min: u32,
    z_max: u32,
}

impl From<Hit<'_>> for Record {
    fn from(hit: Hit<'_>) -> Self {
        Self { names: hit.names.to_vec(), z_min: hit.min_depth.word(), z_max: hit.max_depth.word() }
    }
}

impl From<Span<'_>> for Record {
    fn from(Span { names, entry, exit, .. }: Span<'_>) -> Self {
        Self { names: names.to_vec(), z_min: entry.depth.word(), z_max: exit.depth.word() }
    }
}

impl Record {
    fn to_json(&self) -> Value {
        json!({ "names": self.names, "z_min": self.z_min, "z_max": self.z_max })
    }

    fn covers(&self, other: &Self, margin: u32) -> bool {
        self.z_min.saturating_sub(margin) <= other.z_min
            && other.z_max <= self.z_max.saturating_add(margin)
    }
}

fn find<'a>(records: &'a [Record], names: &[u32]) -> Option<&'a Record> {
    records.iter().find(|record| record.names == names)
}

/// The pickers' answers at one point.
pub struct Answer {
    pub cursor: WindowPoint,
    pub engine: Engine,
    pub nearest: Option<u32>,
    pub select: Vec<Record>,
    pub ray: Vec<Record>,
    /// `None` if the ID picker could not be asked, which is not the same as seeing nothing.
    pub visible: Option<Vec<Record>>,
}

/// How selection and the ray compare. Selection searches a whole pixel, and the ray only its middle.
pub enum Verdict {
    Same,
    /// Selection found more, but only cubes whose outline crosses the pixel.
    Silhouette,
    Disagreement(String),
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Same => write!(f, "they agree"),
            Self::Silhouette => write!(f, "they agree, on a silhouette that the ray just misses"),
            Self::Disagreement(why) => write!(f, "they DISAGREE: {why}"),
        }
    }
}

impl Answer {
    pub fn verdict(&self, picker: &Picker) -> Result<Verdict> {
        // The GPU engine clips in 32-bit floats, which are 256 words apart at these depths.
        let margin = if self.engine == Engine::Gpu { 1024 } else { 16 };
        for ray in &self.ray {
            let fault = match find(&self.select, &ray.names) {
                Some(record) if record.covers(ray, margin) => continue,
                Some(_) => "the ray's depths lie outside the record of",
                None => "selection misses",
            };
            return Ok(Verdict::Disagreement(format!("{fault} {:?}", ray.names)));
        }
        let mut verdict = Verdict::Same;
        for Record { names, .. } in &self.select {
            if find(&self.ray, names).is_none() {
                if !self.reaches_into_pixel(picker, names)? {
                    return Ok(Verdict::Disagreement(format!("{names:?} is outside the pixel")));
                }
                verdict = Verdict::Silhouette;
            }
        }
        Ok(verdict)
    }

    /// The camera sees each cube as an upright square, which cannot enter a pixel without covering
    /// one of its corners. The corners are moved out a hair, for a square that only touches.
    fn reaches_into_pixel(&self, picker: &Picker, names: &[u32]) -> Result<bool> {
        const REACH: f64 = 0.501;
        for [dx, dy] in [[-REACH, -REACH], [REACH, -REACH], [-REACH, REACH], [REACH, REACH]] {
            let corner = WindowPoint::new(self.cursor.0.x + dx, self.cursor.0.y + dy);
            if find(&picker.cast(corner)?, names).is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Prints a row for each object that selection or the ray found, what shows, and the verdict.
    pub fn print(&self, picker: &Picker) -> Result<()> {
        let mut out = io::stdout().lock();
        let (x, y) = self.cursor.0.into();
        writeln!(out, "\npick at {x},{y} on the {} engine", self.engine)?;

        let ray_only = self.ray.iter().filter(|ray| find(&self.select, &ray.names).is_none());
        let rows: Vec<_> = self.select.iter().chain(ray_only).collect();
        if !rows.is_empty() {
            writeln!(out, "  {:<7}{:<25}ray: entry, exit", "names", "selection: min, max")?;
        }
        for Record { names, .. } in rows {
            let [select, ray] = [&self.select, &self.ray].map(|records| {
                find(records, names).map_or("-".into(), |r| format!("{} {}", r.z_min, r.z_max))
            });
            writeln!(out, "  {:<7}{select:<25}{ray}", format!("{names:?}"))?;
        }

        match self.visible.as_deref() {
            None => writeln!(out, "  visible: unknown, since the ID picker needs OpenGL")?,
            Some([]) => writeln!(out, "  visible: nothing")?,
            Some(records) => {
                for Record { names, z_min, z_max } in records {
                    writeln!(out, "  visible: {names:?} {z_min} {z_max}")?;
                }
            }
        }

        let verdict = self.verdict(picker)?;
        match self.nearest {
            Some(name) => writeln!(out, "  cube {name} is nearest; {verdict}")?,
            None => writeln!(out, "  no hits; {verdict}")?,
        }
        Ok(())
    }

    pub fn print_json(&self) -> Result<()> {
        let list = |records: &[Record]| records.iter().map(Record::to_json).collect::<Value>();
        let answer = json!({
            "engine": self.engine.to_string(),
            "select": list(&self.select),
            "ray": list(&self.ray),
            "visible": self.visible.as_deref().map(list),
        });
        Ok(writeln!(io::stdout(), "{answer}")?)
    }
}
