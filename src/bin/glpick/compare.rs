//! `glpick compare`: every picker over the whole window.

use std::collections::HashSet;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use glpick::compare::{Comparison, Difference, Picker, Pickers, Reason, Verdict};
use glpick::glam::{DVec2, UVec2};
use glpick::model::Part;
use glpick::ray::Scene;
use glpick::{Engine, Headless, Region, Selector, View, WindowPoint};
use serde_json::{Map, Value, json};

use crate::camera::Camera;
use crate::output::{Format, table};
use crate::picture::{self, Grid};
use crate::progress::Progress;
use crate::subject::Subject;
use crate::{Result, numbers};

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

/// With no flags, it makes about this many picks, or as many as there is time for.
const PICKS: u32 = 3000;
const SECONDS: f64 = 45.0;

#[derive(clap::Args)]
pub struct Options {
    /// An OBJ, STL, PLY, glTF or GLB file
    model: PathBuf,

    /// About how many picks to make, at most one a pixel [default: 3000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..), allow_hyphen_values = true)]
    picks: Option<u32>,

    /// Stop after this long [default: 45, or no limit with --picks]
    #[arg(long, value_name = "S", value_parser = numbers::length, allow_hyphen_values = true)]
    seconds: Option<f64>,

    /// Save a picture of where the pickers differ; red is wrong
    #[arg(long, value_name = "FILE.png")]
    picture: Option<PathBuf>,

    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    camera: Camera,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let start = Instant::now();
    let seconds = options.seconds.or(options.picks.is_none().then_some(SECONDS));
    let allowed =
        seconds.and_then(|it| Duration::try_from_secs_f64(it).ok()).unwrap_or(Duration::MAX);
    let subject = Subject::load(&options.model, None)?;
    subject.prepare();
    let (scene, view) = (&subject.scene, &options.camera.view(&subject)?);
    let context = Headless::open_any();
    let gl = context.as_ref().ok().map(Headless::gl);
    let entrants: &[Picker] = if gl.is_some() { &PICKERS } else { &[Picker::Cpu, Picker::Ray] };
    let mut pickers = Pickers::new(gl, entrants)?;
    let mut scout = Selector::new(None, Engine::Cpu)?;
    let window = UVec2::new(view.viewport().width, view.viewport().height);
    let grid = Grid::new(window, options.picks.unwrap_or(PICKS));

    let mut progress = Progress::start("comparing");
    // Shaders and trees are built on first use, which is no part of a pick's time.
    let warm_up = aim(&mut scout, scene, view, [UVec2::ZERO, window])?;
    pickers.compare(scene, view, warm_up)?;
    let mut report = Report {
        tallies: entrants.iter().map(|&picker| (picker, Tally::default())).collect(),
        no_gl: context.as_ref().err().map(ToString::to_string),
        ..Report::default()
    };
    if let Some(pass) = options.camera.recording(&subject) {
        report.add(
            view.viewport().to_window(pass.cursor())?,
            &pickers.compare(scene, view, pass.cursor())?,
        );
    }
    let (mut colours, picking) = (vec![picture::NOT_PICKED; grid.len()], Instant::now());
    for (done, number) in (1..).zip(grid.scattered()) {
        let point = aim(&mut scout, scene, view, grid.cell(number))?;
        let comparison = pickers.compare(scene, view, point)?;
        report.add(point, &comparison);
        colours[number] = picture::colour(&comparison);
        report.left_out = grid.len() - done;
        let Some(time_left) = allowed.checked_sub(start.elapsed()) else { break };
        let needed = picking.elapsed().mul_f64(report.left_out as f64 / done as f64);
        progress.count([done, grid.len()], "picks", needed.min(time_left));
    }
    drop(progress);
    report.wrong.sort_by(|(a, _), (b, _)| a.0.y.total_cmp(&b.0.y).then(a.0.x.total_cmp(&b.0.x)));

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
    // The viewport of a captured pass need not start at the window's left.
    let locate = |pixel: DVec2| WindowPoint(pixel + DVec2::X * f64::from(view.viewport().x));
    let between =
        |min: UVec2, max: UVec2| Region::between(locate(min.as_dvec2()), locate(max.as_dvec2()));
    let (middle, [mut min, mut max]) = (locate(picture::middle(cell)), cell);
    if finds(Region::at(middle))? || !finds(between(min, max))? {
        return Ok(middle);
    }
    while (max - min).max_element() > 1 {
        let (axis, mut cut) = ((max - min).max_position(), max);
        cut[axis] = min[axis].midpoint(max[axis]);
        if finds(between(min, cut))? { max = cut } else { min[axis] = cut[axis] }
    }
    Ok(locate(picture::middle([min, max])))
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
    /// The picks for which there was no time.
    left_out: usize,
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
            "picks_left_out": self.left_out,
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
        let stopped =
            format!("there was no time for {} more picks; --seconds gives it", self.left_out);
        lines.extend((self.left_out > 0).then_some(stopped));
        lines.push(format!("{} picks, {} wrong differences", self.picks, self.wrong.len()));
        lines
    }
}
