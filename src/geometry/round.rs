//! Rays against round things: capsules, and segments with a pick radius.

use glam::DVec3;

use super::triangle::Contact;
use crate::depth::DepthSpan;

/// The parameters at which a line enters and leaves a capsule along y. A capsule with no height is
/// a sphere.
pub fn intersect_capsule(
    origin: DVec3,
    direction: DVec3,
    half_height: f64,
    radius: f64,
) -> Option<[f64; 2]> {
    // The capsule is convex, so the line's stretch in it is the union of those in its three parts.
    let mut span = DepthSpan::EMPTY;
    for end in [-half_height, half_height] {
        intersect_sphere(origin - DVec3::Y * end, direction, radius)
            .into_iter()
            .for_each(|at| span.include(at));
    }
    for at in intersect_sphere(origin.with_y(0.0), direction.with_y(0.0), radius) {
        if (origin.y + direction.y * at).abs() <= half_height {
            span.include(at);
        }
    }
    (!span.is_empty()).then_some([span.min, span.max])
}

/// NaN for a miss. Going by the closest point keeps the digits of a small ball far away.
fn intersect_sphere(origin: DVec3, direction: DVec3, radius: f64) -> [f64; 2] {
    let closest = -origin.dot(direction) / direction.length_squared();
    let miss = (origin + direction * closest).length_squared();
    let half = ((radius * radius - miss) / direction.length_squared()).sqrt();
    [closest - half, closest + half]
}

/// Where a ray comes closest to a segment, if that is within `radius`. The ends may be one point.
pub fn near_segment(
    origin: DVec3,
    direction: DVec3,
    [from, to]: [DVec3; 2],
    radius: f64,
) -> Option<Contact> {
    let (offset, step) = (from - origin, to - from);
    let fraction =
        |offset: DVec3, step: DVec3| (-offset.dot(step) / step.length_squared()).clamp(0.0, 1.0);
    let parameter_at =
        |along: f64| (offset + step * along).dot(direction) / direction.length_squared();
    let mut along = fraction(offset.reject_from(direction), step.reject_from(direction));
    if along.is_nan() {
        along = f64::from(step.dot(direction) < 0.0); // Seen end on, the nearer end counts.
    }
    if parameter_at(along) < 0.0 && step != DVec3::ZERO {
        along = fraction(offset, step); // The ray starts past the closest point of its line.
    }
    let parameter = parameter_at(along).max(0.0);
    let weights = DVec3::new(1.0 - along, along, 0.0);
    let contact =
        Contact { parameter, weights, front: true, on_boundary: along == 0.0 || along == 1.0 };
    ((offset + step * along).distance(direction * parameter) <= radius).then_some(contact)
}
