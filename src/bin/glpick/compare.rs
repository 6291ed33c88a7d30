//! `glpick compare`: every picker over the whole window.

use std::collections::HashSet;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use glpick::compare::{Comparison, Difference, Picker, Pickers, Reason, Verdict};
use glpick::glam::UVec2;
use glpick::model::Part;
use glpick::ray::Scene;
use glpick::{Engine, Headless, Region, Selector, View, WindowPoint};
use serde_json::{Map, Value, json};

use crate::Result;
use crate::camera::Camera;
use crate::output::{Format, table};
use crate::picture::{self, Grid};
use crate::progress::Progress;
use crate::subject::Subject;

pub const PICKERS: [Picker; 4] = [Picker::Cpu, Picker::Gpu, Picker::Id, Picker::Ray];

/// The reasons that can arise inside the window, with their columns and JSON keys.
const REASONS: [(Reason, &str); 4] = [
    (Reason::Hidden, "hidden"),
    (Reason::Silhouette, "silhouette"),
    (Reason::BeyondFarPlane, "beyond_far_plane"),
    (Reason::Thin, "thin"),
];

/// How many wrong differences are spelled out as text.
const LISTED: usize = 10;

#[derive(clap::Args)]
pub struct Options {
    /// An OBJ, STL, PLY, glTF or GLB file
    model: PathBuf,

    /// About how many picks to make, at most one a pixel
    #[arg(long, value_name = "N", default_value = "3000", value_parser = clap::value_parser!(u32).range(1..), allow_hyphen_values = true)]
    picks: u32,

    /// Save a picture of where the pickers differ; red is wrong
    #[arg(long, value_name = "FILE.png")]
    picture: Option<PathBuf>,

    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    camera: Camera,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let subject = Subject::load(&options.model, None)?;
    let (scene, view) = (&subject.scene, &options.camera.view(&subject)?);
    let context = Headless::open_any();
    let gl = context.as_ref().ok().map(Headless::gl);
    let entrants: &[Picker] = if gl.is_some() { &PICKERS } else { &[Picker::Cpu, Picker::Ray] };
    let mut pickers = Pickers::new(gl, entrants)?;
    let mut scout = Selector::new(None, Engine::Cpu)?;
    let window = UVec2::new(view.viewport().width, view.viewport().height);
    let grid = Grid::new(window, options.picks);

    let mut progress = Progress::start("comparing");
    // Shaders and trees are built on first use, which is no part of a pick's time.
    let warm_up = aim(&mut scout, scene, view, [UVec2::ZERO, window])?;
    pickers.compare(scene, view, warm_up)?;
    let mut report = Report {
        tallies: entrants.iter().map(|&picker| (picker, Tally::default())).collect(),
        no_gl: context.as_ref().err().map(ToString::to_string),
        ..Report::default()
    };
    let mut colours: Vec<[u8; 3]> = Vec::new();
    for cell in grid.cells() {
        let point = aim(&mut scout, scene, view, cell)?;
        let comparison = pickers.compare(scene, view, point)?;
        report.add(point, &comparison);
        colours.push(picture::colour(&comparison));
        progress.count(colours.len(), grid.len(), "picks");
    }
    drop(progress);

    if let Some(path) = &options.picture {
        grid.save(path, &colours)?;
    }
    options.format.print(|| Ok(report.json(&subject)), || Ok(report.lines()))?;
    Ok(if report.wrong.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The middle of a cell or, if nothing is there, a pixel of the cell that holds something.
/// Outlines, lines and points are where pickers differ, and a plain grid would pass them by.
fn aim(scout: &mut Selector, scene: &Scene, view: &View, cell: [UVec2; 2]) -> Result<WindowPoint> {
    let mut finds = |region: Region| -> Result<bool> {
        let mut pass = scout.begin(view, region)?;
        scene.draw(&mut pass)?;
        Ok(!pass.finish()?.is_empty())
    };
    let between = |min: UVec2, max: UVec2| {
        Region::between(WindowPoint(min.as_dvec2()), WindowPoint(max.as_dvec2()))
    };
    let (middle, [mut min, mut max]) = (WindowPoint(picture::middle(cell)), cell);
    if finds(Region::at(middle))? || !finds(between(min, max))? {
        return Ok(middle);
    }
    while (max - min).max_element() > 1 {
        let (axis, mut cut) = ((max - min).max_position(), max);
        cut[axis] = min[axis].midpoint(max[axis]);
        if finds(between(min, cut))? { max = cut } else { min[axis] = cut[axis] }
    }
    Ok(WindowPoint(picture::middle([min, max])))
}

/// One picker's picks, counted by how they fared. A pick may differ for several reasons.
#[derive(Default)]
struct Tally {
    hits: usize,
    agree: usize,
    expected: [usize; REASONS.len()],
    wrong: usize,
    time: Duration,
}

#[derive(Default)]
struct Report {
    picks: usize,
    tallies: Vec<(Picker, Tally)>,
    wrong: Vec<(WindowPoint, Difference)>,
    /// Why the pickers that need OpenGL were left out.
    no_gl: Option<String>,
}

impl Report {
    fn add(&mut self, point: WindowPoint, comparison: &Comparison) {
        self.picks += 1;
        self.wrong.extend(comparison.wrong().map(|difference| (point, difference.clone())));
        for (picker, tally) in &mut self.tallies {
            let own = comparison.differences().filter(|it| it.picker == *picker);
            let verdicts: HashSet<Verdict> = own.map(|difference| difference.verdict).collect();
            tally.hits += usize::from(comparison.hits(*picker).is_some_and(|it| !it.is_empty()));
            tally.agree += usize::from(verdicts.is_empty());
            for (count, (reason, _)) in tally.expected.iter_mut().zip(REASONS) {
                *count += usize::from(verdicts.contains(&Verdict::Expected(reason)));
            }
            tally.wrong += usize::from(comparison.wrong().any(|it| it.picker == *picker));
            tally.time += comparison.time(*picker).unwrap_or_default();
        }
    }

    /// A tally's figures, under their headings.
    fn columns(&self, tally: &Tally) -> Vec<(&'static str, Value)> {
        let micros = (tally.time.as_secs_f64() * 1e7 / self.picks as f64).round() / 10.0;
        let expected = REASONS.iter().map(|&(_, key)| key).zip(tally.expected);
        let counts = [("hits", tally.hits), ("agree", tally.agree)].into_iter().chain(expected);
        let counts = counts.chain([("wrong", tally.wrong)]).map(|(key, count)| (key, json!(count)));
        counts.chain([("micros_per_pick", json!(micros))]).collect()
    }

    fn json(&self, subject: &Subject) -> Value {
        let pickers = self.tallies.iter().map(|(picker, tally)| {
            (picker.to_string(), self.columns(tally).into_iter().collect::<Value>())
        });
        let faults = self.wrong.iter().map(|(point, difference)| {
            json!({
                "at": point.0.to_array(),
                "picker": difference.picker.to_string(),
                "part": subject.part(&difference.names).ok().map(Part::name),
                "names": difference.names,
                "fault": match difference.verdict {
                    Verdict::Wrong(fault) => Some(fault.to_string()),
                    Verdict::Expected(_) => None,
                },
            })
        });
        json!({
            "picks": self.picks,
            "wrong": self.wrong.len(),
            "pickers": pickers.collect::<Map<String, Value>>(),
            "faults": faults.collect::<Value>(),
            "no_gl": self.no_gl,
        })
    }

    fn lines(&self) -> Vec<String> {
        let keys = self.columns(&Tally::default()).into_iter().map(|(key, _)| key);
        let heading: Vec<&str> = ["picker"].into_iter().chain(keys).collect();
        let rows = self.tallies.iter().map(|(picker, tally)| {
            let figures = self.columns(tally).into_iter().map(|(_, figure)| figure.to_string());
            [picker.to_string()].into_iter().chain(figures).collect()
        });
        let mut lines = table(&heading, rows);
        lines.extend(self.no_gl.iter().map(|why| format!("gpu and id were left out: {why}")));
        let listed = self.wrong.iter().take(LISTED);
        lines.extend(listed.map(|(WindowPoint(at), why)| format!("at {},{}: {why}", at.x, at.y)));
        lines.push(format!("{} picks, {} wrong differences", self.picks, self.wrong.len()));
        lines
    }
}
