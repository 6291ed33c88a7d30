//! Compares the records of a pass that has already run with the ray and the referee.

use std::collections::BTreeMap;

use glam::DVec2;

use super::pickers::spans_as_hits;
use super::referee::{Bracket, GroundTruth, PixelSpace};
use super::{Difference, Fault, Picker, Verdict};
use crate::depth::DepthSpan;
use crate::ray::Scene;
use crate::{GlPoint, Hits, Result, View};

/// What a pass drew under one view, and the box in which it picked.
pub(crate) struct RecordedView<'a> {
    pub scene: &'a Scene,
    pub view: View,
    pub centre: GlPoint,
    pub size: DVec2,
}

/// What is wrong with the `hits` that `picker` gave for all the shots together, and with the ray
/// through the centre of each.
pub(crate) fn judge_records<'a>(
    shots: impl IntoIterator<Item = RecordedView<'a>>,
    hits: &'a Hits,
    picker: Picker,
) -> Result<Vec<Difference>> {
    let mut wrong: Vec<Difference> = Vec::new();
    let mut note = |picker: Picker, names: &[u32], fault: Option<Fault>| {
        let verdict = fault.map(Verdict::Wrong);
        wrong.extend(verdict.map(|verdict| Difference { picker, names: names.to_vec(), verdict }));
    };
    let mut records: BTreeMap<&[u32], (Bracket, Option<DepthSpan>)> = BTreeMap::new();
    for hit in hits {
        let (_, found) = records.entry(hit.names).or_insert((Bracket::NOTHING, None));
        found
            .get_or_insert_default()
            .merge(DepthSpan { min: hit.min_depth.0, max: hit.max_depth.0 });
    }
    for RecordedView { scene, view, centre, size } in shots {
        let bounds = scene.bounds();
        let space = PixelSpace::new(&view, centre.into(), size, &bounds)?;
        let truths = space.survey(scene)?;
        for (&names, truth) in &truths {
            let (bracket, _) = records.entry(names).or_insert((Bracket::NOTHING, None));
            *bracket = bracket.join(space.in_window(truth.bracket(space.tolerance(picker))));
        }
        // A depth range may have no length, and the ray does not depend on it.
        let view = view.with_depth_range(0.0, 1.0)?;
        let space = PixelSpace::new(&view, centre.into(), size, &bounds)?;
        let rays = spans_as_hits(scene, &view, centre.into())?;
        let (crossed, nothing) = (space.depths(&rays), GroundTruth::default());
        let invented = crossed.keys().filter(|&names| !truths.contains_key(names));
        for (&names, truth) in truths.iter().chain(invented.map(|names| (names, &nothing))) {
            note(Picker::Ray, names, truth.check_ray(crossed.get(names).copied(), &space));
        }
    }
    for (names, (bracket, found)) in records {
        note(picker, names, bracket.check(found));
    }
    Ok(wrong)
}
