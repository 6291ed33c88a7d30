//! `glpick info` with no model: the driver, and what runs on it.

use std::process::ExitCode;

use glpick::compare::{Picker, Pickers};
use glpick::glam::{DMat4, DVec3};
use glpick::glow::{self, HasContext};
use glpick::ray::{Object, Scene};
use glpick::{Gl, Headless, View, Viewport, WindowPoint};
use serde_json::{Map, Value, json};

use crate::Result;
use crate::compare::PICKERS;
use crate::output::Format;

pub fn run(format: Format) -> Result<ExitCode> {
    let context = Headless::open_any();
    let gl = context.as_ref().ok().map(Headless::gl);
    let version = env!("CARGO_PKG_VERSION");
    let driver = gl.map(driver);
    let mut lines: Vec<String> = vec![format!("glpick {version}")];
    lines.push(match &driver {
        Some([vendor, renderer, version]) => format!("driver: {renderer} by {vendor}, {version}"),
        None => "driver: none".to_owned(),
    });
    let mut pickers: Map<String, Value> = Map::new();
    for picker in PICKERS {
        let failure = match (&context, picker) {
            (Err(why), Picker::Gpu | Picker::Id) => Some(why.to_string()),
            _ => try_out(gl, picker).err().map(|why| why.to_string()),
        };
        lines.push(match &failure {
            None => format!("{picker}: runs"),
            Some(why) => format!("{picker}: does not run: {why}"),
        });
        pickers.insert(picker.to_string(), json!({ "runs": failure.is_none(), "error": failure }));
    }
    let driver = driver.map(|[vendor, renderer, version]| {
        json!({ "vendor": vendor, "renderer": renderer, "version": version })
    });
    let json = json!({ "version": version, "driver": driver, "pickers": pickers });
    format.print(|| Ok(json), || Ok(lines))?;
    Ok(ExitCode::SUCCESS)
}

fn driver(gl: &Gl) -> [String; 3] {
    // SAFETY: the context is current, as `Gl` promises, and every version has these strings.
    let ask = |name: u32| unsafe { gl.glow().get_parameter_string(name) };
    [glow::VENDOR, glow::RENDERER, glow::VERSION].map(ask)
}

/// A picker runs if it picks a box rightly. The GPU engine and the ID picker test the driver during
/// their first pick, so a driver that they would refuse in a program gives the same error here.
fn try_out(gl: Option<&Gl>, picker: Picker) -> Result<()> {
    let mut scene = Scene::new();
    scene.add(Object::cuboid(DVec3::splat(0.5)).named([1]))?;
    let view = View::new(DMat4::IDENTITY, DMat4::IDENTITY, Viewport::sized(16, 16))?;
    let comparison =
        Pickers::new(gl, &[picker])?.compare(&scene, &view, WindowPoint::new(7.5, 9.0))?;
    let first = comparison.wrong().next();
    first.map_or(Ok(()), |difference| Err(difference.to_string().into()))
}
