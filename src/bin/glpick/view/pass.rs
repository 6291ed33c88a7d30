//! How the viewer shows a captured pass: from its camera, and with its region marked.

use glpick::demo::orbit::{Lens, Orbit};
use glpick::demo::sketch::Sketch;
use glpick::glam::{DVec2, DVec3};
use glpick::{GlPoint, Recording, View};

use super::MARK;
use crate::Result;
use crate::subject::Subject;

/// The orbit that is most like the pass's camera. `None` if its view cannot unproject.
pub fn orbit(subject: &Subject, view: &View) -> Option<Orbit> {
    let viewport = view.viewport();
    let size = DVec2::new(viewport.width.into(), viewport.height.into());
    let ray = |share: f64| {
        let corner = DVec2::new(viewport.x.into(), viewport.y.into());
        view.ray(GlPoint(corner + size * DVec2::new(0.5, share))).ok()
    };
    let (middle, top) = (ray(0.5)?, ray(1.0)?);
    let (forward, angle) = (middle.direction(), middle.direction().angle_between(top.direction()));
    let depth = (subject.centre - middle.origin()).dot(forward).max(subject.radius / 2.0);
    Some(Orbit {
        centre: middle.at(depth),
        reach: middle.origin().distance(top.origin()) + depth * angle.tan(),
        yaw: f64::atan2(-forward.x, -forward.z).to_degrees(),
        pitch: (-forward.y).asin().to_degrees().clamp(-89.0, 89.0),
        lens: if angle > 1e-6 {
            Lens::Perspective(2.0 * angle.to_degrees())
        } else {
            Lens::Orthographic
        },
    })
}

/// The edges of the pick's volume, and a ring round its far end, which may be a pixel wide.
pub fn draw_region(
    sketch: &mut Sketch,
    subject: &Subject,
    pass: &Recording,
    view: &View,
) -> Result<()> {
    let rail = |corner: DVec2| -> Option<[DVec3; 2]> {
        let ray =
            pass.view().ray(GlPoint(pass.cursor().0 + corner * DVec2::from(pass.size()))).ok()?;
        Some([ray.origin(), ray.at(ray.origin().distance(subject.centre) + subject.radius)])
    };
    let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].map(DVec2::from);
    let rails: Vec<[DVec3; 2]> = corners.into_iter().filter_map(rail).collect();
    let ends = rails.iter().zip(rails.iter().cycle().skip(1)).map(|(a, b)| [a[1], b[1]]);
    sketch.overlay(|sketch| sketch.lines(rails.iter().copied().chain(ends), MARK));
    if let Some(end) =
        rail(DVec2::ZERO).and_then(|[_, end]| view.project(end).ok()).filter(|it| !it.behind)
    {
        let centre = view.viewport().to_window(end.point)?;
        sketch.flat(|sketch| sketch.ring(centre, 8.0, MARK));
    }
    Ok(())
}
