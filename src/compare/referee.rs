//! The rules: what each picker must report, what it may, and why it may lack something.

use std::collections::{BTreeMap, HashMap};

use glam::{DMat4, DVec2, DVec3, DVec4};

use super::footprint::{Bound, Footprint};
use super::rounded::Rounded;
use super::{Answer, Difference, Fault, Picker, Reason, Verdict};
use crate::depth::{DepthRange, DepthSpan};
use crate::ray::{Bounds, Scene};
use crate::{Depth, Error, GlPoint, Hits, Region, Result, ScreenPoint, View};

/// How far a picker may be off, in pixels and as a share of the depth range.
#[derive(Clone, Copy)]
pub(super) struct Tolerance {
    pixels: f64,
    depth: f64,
}

const WORD: f64 = 1.0 / u32::MAX as f64;
const IN_F64: Tolerance = Tolerance { pixels: 1e-6, depth: 16.0 * WORD };
/// OpenGL may round a corner to a sixteenth of a pixel, and an `f32` depth has steps of 256 words.
const IN_F32: Tolerance = Tolerance { pixels: 1.0 / 32.0, depth: 2048.0 * WORD };

/// Classifies each difference between answers about a point, and finds errors that they share.
pub(super) fn judge(
    scene: &Scene,
    view: &View,
    point: ScreenPoint,
    answers: &[Answer],
) -> Result<Vec<Difference>> {
    let DepthRange { start, end } = view.depth_range();
    if start == end {
        return Err(Error::SingularView("the depth range"));
    }
    let space = PixelSpace::new(view, point, DVec2::ONE, &scene.bounds())?;
    let mut truths = space.survey(scene)?;
    let claims: Vec<_> = answers.iter().map(|answer| space.depths(&answer.hits)).collect();
    for &names in claims.iter().flat_map(HashMap::keys) {
        truths.entry(names).or_default();
    }
    let mut differences: Vec<Difference> = Vec::new();
    for (answer, claim) in answers.iter().zip(&claims) {
        let front = claim.values().map(|span| span.min).reduce(f64::min);
        for (&names, truth) in &truths {
            let found = claim.get(names).copied();
            let fault = match answer.picker {
                Picker::Cpu | Picker::Gpu => {
                    truth.bracket(space.tolerance(answer.picker)).check(found)
                }
                Picker::Id if space.shows => truth.check_id(found, front),
                Picker::Id => found.map(|_| Fault::Invented),
                Picker::Ray => truth.check_ray(found, &space),
            };
            let is_lacking = || found.is_none() && claims.iter().any(|it| it.contains_key(names));
            let verdict = match fault {
                Some(fault) => Verdict::Wrong(fault),
                None if is_lacking() => {
                    Verdict::Expected(truth.reason_for_absence(answer.picker, front, &space))
                }
                None => continue,
            };
            differences.push(Difference { picker: answer.picker, names: names.to_vec(), verdict });
        }
    }
    Ok(differences)
}

/// A view and a point in it, which define the pixel space of [`super::footprint`].
pub(super) struct PixelSpace<'a> {
    view: &'a View,
    point: GlPoint,
    /// From the world to pixel space.
    matrix: DMat4,
    /// The window depths of the near plane and the far one.
    range: DepthRange,
    /// Whether the point is in the viewport.
    shows: bool,
    /// What `f64` loses of a scene that lies far from the origin for its size on the screen.
    rounding: Tolerance,
}

impl<'a> PixelSpace<'a> {
    /// The region around the point has this `size`, and the scene these `bounds`.
    pub fn new(view: &'a View, point: ScreenPoint, size: DVec2, bounds: &Bounds) -> Result<Self> {
        let DepthRange { start, end } = view.depth_range();
        let (range, turn) = if view.depth_sign() > 0.0 {
            (DepthRange { start, end }, DMat4::IDENTITY)
        } else {
            let turn = DMat4::from_cols(DVec4::X, DVec4::Y, DVec4::NEG_Z, DVec4::Z + DVec4::W);
            (DepthRange { start: end, end: start }, turn)
        };
        let viewport = view.viewport();
        let pixels = Region::sized(point, 2.0 * size.x, 2.0 * size.y).pick_matrix(viewport)?;
        let matrix = pixels * turn * view.clip_from_eye() * view.camera();
        let point = viewport.to_gl(point)?;
        let (at, min, max) = (point.0, viewport.rect().min(), viewport.rect().max());
        let shows = min.x <= at.x && at.x < max.x && min.y < at.y && at.y <= max.y;
        // The terms that cancel are those of the camera's own position.
        let ahead = (matrix * bounds.centre().extend(1.0)).w.abs();
        let eye = view.camera().w_axis.abs().truncate().max_element();
        let lost = (pixels * view.clip_from_eye()).abs() * DVec4::splat(eye * 16.0 * f64::EPSILON);
        let [pixels, depth] = [lost.x.max(lost.y), lost.z].map(|it| it / ahead);
        // The bound keeps a scene whose middle is at the eye from excusing everything.
        let bounded = |share: f64, most: f64| if share > 0.0 { share.min(most) } else { 0.0 };
        let rounding = Tolerance { pixels: bounded(pixels, 1e-2), depth: bounded(depth, 1e-5) };
        Ok(Self { view, point, matrix, range, shows, rounding })
    }

    pub fn tolerance(&self, picker: Picker) -> Tolerance {
        let own = if matches!(picker, Picker::Cpu | Picker::Ray) { IN_F64 } else { IN_F32 };
        Tolerance {
            pixels: own.pixels + self.rounding.pixels,
            depth: own.depth + self.rounding.depth,
        }
    }

    /// A bracket in window depths.
    pub fn in_window(&self, bracket: Bracket) -> Bracket {
        let convert = |span: DepthSpan| span.in_window(self.range);
        Bracket { least: bracket.least.map(convert), most: bracket.most.map(convert), ..bracket }
    }

    /// What lies near the point, by names.
    pub fn survey<'s>(&self, scene: &'s Scene) -> Result<BTreeMap<&'s [u32], GroundTruth>> {
        let ray = self.view.ray(self.point)?;
        let mut truths: BTreeMap<&[u32], GroundTruth> = BTreeMap::new();
        for (_, object) in scene.iter().filter(|(_, object)| !object.is_hidden()) {
            let truth = truths.entry(object.names()).or_default();
            truth.drawn.add(object, &self.matrix, self.view.mirrors());
            truth.rounded.extend(Rounded::on_ray(object, &ray).filter(Rounded::may_be_hit));
        }
        truths.retain(|_, truth| !truth.drawn.is_empty() || !truth.rounded.is_empty());
        Ok(truths)
    }

    /// The depths in pixel space of the records under each name stack.
    pub fn depths<'h>(&self, hits: &'h Hits) -> HashMap<&'h [u32], DepthSpan> {
        let DepthRange { start, end } = self.range;
        let mut spans: HashMap<&[u32], DepthSpan> = HashMap::new();
        for hit in hits.iter() {
            let span = spans.entry(hit.names).or_insert(DepthSpan::EMPTY);
            for Depth(depth) in [hit.min_depth, hit.max_depth] {
                span.include((depth - start) / (end - start));
            }
        }
        spans
    }

    fn place(&self, depth: f64) -> Option<DVec3> {
        self.view.unproject(self.point, Depth(self.range.apply(depth))).ok()
    }
}

/// The truth about the objects under one name stack.
#[derive(Default)]
pub(super) struct GroundTruth {
    drawn: Footprint,
    rounded: Vec<Rounded>,
}

/// The narrowest and the widest depth span that a correct record can have.
#[derive(Clone, Copy)]
pub(super) struct Bracket {
    least: Option<DepthSpan>,
    most: Option<DepthSpan>,
    tolerance: Tolerance,
}

impl Bracket {
    /// That of a name stack under which nothing was drawn.
    pub const NOTHING: Self = Self { least: None, most: None, tolerance: IN_F64 };

    /// That of two sets of objects under one name stack.
    pub fn join(self, other: Self) -> Self {
        let both = |a: Option<DepthSpan>, b: Option<DepthSpan>| a.into_iter().chain(b).reduce(join);
        Self { least: both(self.least, other.least), most: both(self.most, other.most), ..other }
    }

    pub fn check(&self, found: Option<DepthSpan>) -> Option<Fault> {
        let Some(found) = found else { return self.least.map(|_| Fault::Missed) };
        let Some(most) = self.most else { return Some(Fault::Invented) };
        let fits = holds(most, found, self.tolerance)
            && self.least.is_none_or(|least| holds(found, least, self.tolerance));
        (!fits).then_some(Fault::Misplaced)
    }
}

impl GroundTruth {
    /// A record must hold all of a slightly smaller volume, and no more than a slightly larger.
    pub fn bracket(&self, tolerance: Tolerance) -> Bracket {
        let within = |bound: Bound, grow: f64| {
            let far = 1.0 + grow * tolerance.depth;
            (self.drawn.spans(bound, 0.5 + grow * tolerance.pixels, -grow * tolerance.depth))
                .filter(|span| span.min <= far)
                .map(|span| DepthSpan { max: span.max.min(far), ..span })
                .reduce(join)
        };
        Bracket { least: within(Bound::Least, -1.0), most: within(Bound::Most, 1.0), tolerance }
    }

    /// What shows must be at the sample, and nothing may surely lie in `front` of it.
    fn check_id(&self, found: Option<DepthSpan>, front: Option<f64>) -> Option<Fault> {
        let Tolerance { pixels, depth } = IN_F32;
        let points =
            self.drawn.primitives(Bound::Least).filter(|primitive| primitive.corners() == 1);
        let shows_by = (points.filter_map(|point| point.span(0.5 - pixels, depth)))
            .chain(self.drawn.cover(pixels, depth))
            .fold(f64::INFINITY, |nearest, span| nearest.min(span.min));
        let Some(found) = found else {
            return (shows_by + depth < front.unwrap_or(1.0)).then_some(Fault::Missed);
        };
        // A point fills a pixel, and a line takes its depth from up to a pixel along.
        let reach = |corners: usize| [0.5, 1.0, 0.0][corners - 1] + pixels;
        let candidates: Vec<DepthSpan> = (self.drawn.primitives(Bound::Most))
            .filter_map(|primitive| primitive.span(reach(primitive.corners()), -depth))
            .filter(|span| span.min <= 1.0 + depth)
            .collect();
        if candidates.is_empty() {
            return Some(Fault::Invented);
        }
        let fits = candidates.iter().any(|&span| holds(span, found, IN_F32))
            && found.max <= shows_by + depth
            && front.is_some_and(|front| found.max <= front);
        (!fits).then_some(Fault::Misplaced)
    }

    /// A ray must enter and leave on the object, and miss no layer of it.
    pub fn check_ray(&self, found: Option<DepthSpan>, space: &PixelSpace<'_>) -> Option<Fault> {
        let tolerance @ Tolerance { pixels, depth } = space.tolerance(Picker::Ray);
        let cover = self.drawn.cover(pixels, depth);
        let Some(found) = found else {
            let must = cover.is_some() || self.rounded.iter().any(|shape| shape.must_be_hit);
            return must.then_some(Fault::Missed);
        };
        let crossed: Vec<DepthSpan> = self.drawn.spans(Bound::Most, pixels, -depth).collect();
        if crossed.is_empty() && self.rounded.is_empty() {
            return Some(Fault::Invented);
        }
        let is_on_object = |end: f64| {
            crossed.iter().any(|&span| holds(span, DepthSpan { min: end, max: end }, tolerance))
                || space.place(end).is_some_and(|at| self.rounded.iter().any(|it| it.holds(at)))
        };
        let fits = is_on_object(found.min)
            && is_on_object(found.max)
            && cover.is_none_or(|cover| holds(found, cover, tolerance));
        (!fits).then_some(Fault::Misplaced)
    }

    /// Why a picker that is not at fault lacks the object.
    fn reason_for_absence(
        &self,
        picker: Picker,
        front: Option<f64>,
        space: &PixelSpace<'_>,
    ) -> Reason {
        let nearest = |reach: f64| {
            self.drawn.spans(Bound::Most, reach, 0.0).reduce(join).map(|span| span.min)
        };
        let (in_pixel, at_sample) = (nearest(0.5), nearest(IN_F32.pixels));
        let seen = if picker == Picker::Id { at_sample.or(in_pixel) } else { in_pixel };
        let is_covered = front.zip(seen).is_some_and(|(front, own)| front <= own + IN_F32.depth);
        match picker {
            Picker::Id if !space.shows => Reason::OutsideViewport,
            Picker::Cpu | Picker::Gpu | Picker::Id
                if seen.is_some_and(|own| own >= 1.0 - IN_F32.depth) =>
            {
                Reason::BeyondFarPlane
            }
            Picker::Id if is_covered => Reason::Hidden,
            _ if self.drawn.is_thin() => Reason::Thin,
            _ => Reason::Silhouette,
        }
    }
}

fn join(mut a: DepthSpan, b: DepthSpan) -> DepthSpan {
    a.merge(b);
    a
}

fn holds(outer: DepthSpan, inner: DepthSpan, tolerance: Tolerance) -> bool {
    outer.min - tolerance.depth <= inner.min && inner.max <= outer.max + tolerance.depth
}
