//! What the pickers said about one point, as text and as JSON.

use std::io::{self, Write};

use glpick::compare::{Comparison, Picker, Reason, Verdict};
use glpick::demo::Result;
use glpick::{Engine, Hit, Hits, WindowPoint};
use serde_json::{Value, json};

/// The pickers' answers at one point.
pub struct Answer {
    pub cursor: WindowPoint,
    pub engine: Engine,
    pub nearest: Option<u32>,
    pub comparison: Comparison,
}

/// Selection on this engine, as a comparison knows it.
pub fn selection(engine: Engine) -> Picker {
    if engine == Engine::Gpu { Picker::Gpu } else { Picker::Cpu }
}

/// Whether selection, which searches a whole pixel, found a cube that the ray just misses.
pub fn is_on_silhouette(comparison: &Comparison) -> bool {
    comparison.differences().any(|difference| {
        difference.picker == Picker::Ray
            && difference.verdict == Verdict::Expected(Reason::Silhouette)
    })
}

fn depths(record: Hit<'_>) -> String {
    format!("{} {}", record.min_depth.word(), record.max_depth.word())
}

fn find<'a>(records: &'a Hits, names: &[u32]) -> Option<Hit<'a>> {
    records.iter().find(|record| record.names == names)
}

impl Answer {
    /// Prints a row for each object that selection or the ray found, what shows, and the verdict.
    pub fn print(&self) -> Result<()> {
        let mut out = io::stdout().lock();
        let (x, y) = self.cursor.0.into();
        writeln!(out, "\npick at {x},{y} on the {} engine", self.engine)?;

        let none = Hits::default();
        let [select, ray] = [selection(self.engine), Picker::Ray]
            .map(|picker| self.comparison.hits(picker).unwrap_or(&none));
        let ray_only = ray.iter().filter(|record| find(select, record.names).is_none());
        let rows: Vec<_> = select.iter().chain(ray_only).collect();
        if !rows.is_empty() {
            writeln!(out, "  {:<7}{:<25}ray: entry, exit", "names", "selection: min, max")?;
        }
        for Hit { names, .. } in rows {
            let [select, ray] =
                [select, ray].map(|records| find(records, names).map_or("-".into(), depths));
            writeln!(out, "  {:<7}{select:<25}{ray}", format!("{names:?}"))?;
        }

        match self.comparison.hits(Picker::Id) {
            None => writeln!(out, "  visible: unknown, since the ID picker needs OpenGL")?,
            Some(records) if records.is_empty() => writeln!(out, "  visible: nothing")?,
            Some(records) => {
                for record in records.iter() {
                    writeln!(out, "  visible: {:?} {}", record.names, depths(record))?;
                }
            }
        }

        let verdict = match self.comparison.wrong().next() {
            Some(difference) => format!("they DISAGREE: {difference}"),
            None if is_on_silhouette(&self.comparison) => {
                "they agree, on a silhouette that the ray just misses".into()
            }
            None => "they agree".into(),
        };
        match self.nearest {
            Some(name) => writeln!(out, "  cube {name} is nearest; {verdict}")?,
            None => writeln!(out, "  no hits; {verdict}")?,
        }
        Ok(())
    }

    pub fn print_json(&self) -> Result<()> {
        let record = |Hit { names, min_depth, max_depth, .. }: Hit<'_>| json!({ "names": names, "z_min": min_depth.word(), "z_max": max_depth.word() });
        let list = |picker: Picker| {
            self.comparison.hits(picker).map(|all| all.iter().map(record).collect::<Value>())
        };
        let answer = json!({
            "engine": self.engine.to_string(),
            "select": list(selection(self.engine)),
            "ray": list(Picker::Ray),
            "visible": list(Picker::Id),
        });
        Ok(writeln!(io::stdout(), "{answer}")?)
    }
}
