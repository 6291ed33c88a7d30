//! Seeded scenes under every depth convention, against the ray picker, selection and brute force.

use std::collections::BTreeSet;

use glpick::glam::{DMat4, DVec2, DVec3};
use glpick::{
    ClipDepth, Engine, Geometry, GlPoint, Mesh, Mode, Region, Result, Selector, View, ray,
};

use super::{on_each_picker, pick};
use crate::support::brute_force::Outline;
use crate::support::cards::top_names;
use crate::support::random::Random;
use crate::support::scene::{Call, Scene};

/// GL may move a vertex by a fraction of a pixel, and so a silhouette.
const SNAP: f64 = 1.0 / 64.0;
const TIE: f64 = 1e-5;

/// Triangles only, since rays meet nothing else. Every other scene has reversed depth.
fn scene(seed: u64) -> Result<(Scene, View)> {
    let mut scene = Scene::of_objects(seed, &[Mode::Triangles]);
    if seed % 2 == 1 {
        let far = if scene.clip_depth == ClipDepth::ZeroToOne { DVec3::Z } else { DVec3::ZERO };
        let reverse = DMat4::from_translation(far) * DMat4::from_scale(DVec3::new(1.0, 1.0, -1.0));
        scene.projection = reverse * scene.projection;
    }
    let view = scene.view()?;
    Ok((scene, if seed % 2 == 1 { view.with_reversed_depth() } else { view }))
}

/// What the rays through one pixel see.
struct Sight {
    centre: DVec2,
    /// Every name, or the background, that a rasterizer could put there.
    candidates: BTreeSet<Option<u32>>,
    /// The triangles of those names. With more than one, the depth may jump within the pixel.
    triangles: BTreeSet<u32>,
    /// The least and the greatest depth that it could have.
    depths: [f64; 2],
}

impl Sight {
    fn certain(&self) -> Option<Option<u32>> {
        self.candidates.first().copied().filter(|_| self.candidates.len() == 1)
    }
}

fn cast_through_every_pixel(scene: &Scene, view: &View) -> Result<Vec<Sight>> {
    let (mut objects, mut name, mut triangle) = (ray::Scene::new(), 0, 0);
    for call in &scene.calls {
        match call {
            Call::LoadName(next) => name = *next,
            Call::Draw(shape) => {
                for corners in shape.vertices.chunks(3) {
                    let mesh = Mesh::new(Geometry::new(shape.mode, corners)?);
                    triangle += 1;
                    objects.add(
                        ray::Object::mesh(&mesh).named([name, triangle]).placed(shape.model),
                    )?;
                }
            }
            _ => {}
        }
    }
    let [start, end] = scene.depth_range;
    let in_range =
        |span: &ray::Span| (start.min(end)..start.max(end)).contains(&span.entry.depth.0);
    let look = |(x, y): (i32, i32)| {
        let centre = DVec2::new(x.into(), y.into()) + 0.5;
        let mut sight = Sight {
            centre,
            candidates: BTreeSet::new(),
            triangles: BTreeSet::new(),
            depths: [1.0, 0.0],
        };
        for offset in [DVec2::ZERO, DVec2::X, DVec2::Y, -DVec2::X, -DVec2::Y] {
            let mut spans = objects.query().spans(view, GlPoint(centre + SNAP * offset))?;
            spans.retain(in_range);
            sight.candidates.insert(spans.first().map(|span| span.names[0]));
            if let Some(depth) = spans.first().map(|span| span.entry.depth.0) {
                let ties = spans.iter().filter(|span| (span.entry.depth.0 - depth).abs() < TIE);
                sight.candidates.extend(ties.clone().map(|span| Some(span.names[0])));
                sight.triangles.extend(ties.map(|span| span.names[1]));
                sight.depths = [sight.depths[0].min(depth - TIE), sight.depths[1].max(depth + TIE)];
            }
        }
        Ok(sight)
    };
    let [left, bottom, width, height] = scene.viewport;
    let row = |y| (left..left + width).map(move |x| (x, y));
    (bottom..bottom + height).flat_map(row).map(look).collect()
}

fn scenes_with_sights() -> Vec<(u64, Scene, View, Vec<Sight>)> {
    let prepare = |seed| {
        let (scene, view) = scene(seed).unwrap();
        let sights = cast_through_every_pixel(&scene, &view).unwrap();
        (seed, scene, view, sights)
    };
    let reversed_zero_to_one =
        (25..).step_by(2).filter(|&seed| Scene::random(seed).clip_depth == ClipDepth::ZeroToOne);
    (0..22).chain(reversed_zero_to_one.take(2)).map(prepare).collect()
}

#[test]
fn the_name_and_depth_at_each_pixel_are_those_of_the_nearest_ray_hit() {
    let scenes = scenes_with_sights();
    let conventions: BTreeSet<_> = scenes
        .iter()
        .map(|(seed, scene, ..)| (seed % 2, scene.clip_depth == ClipDepth::ZeroToOne))
        .collect();
    assert_eq!(conventions.len(), 4, "a depth convention is missing");
    on_each_picker(|picker| {
        let (mut covered, mut doubtful) = (0, 0);
        for (seed, scene, view, sights) in &scenes {
            picker.invalidate();
            for (index, sight) in sights.iter().enumerate() {
                let Some(expected) = sight.certain() else {
                    doubtful += 1;
                    continue;
                };
                let region = Region::at(GlPoint(sight.centre));
                let mut answers =
                    vec![picker.cached(view, region.clone(), |pass| scene.play(pass))?];
                if index % 97 == 0 {
                    answers.push(pick(picker, view, region, |pass| scene.play(pass))?);
                }
                for hits in answers {
                    let [least, greatest] = sight.depths;
                    assert_eq!(
                        top_names(&hits),
                        expected.as_slice(),
                        "seed {seed} at {}",
                        sight.centre
                    );
                    let close =
                        hits.iter().all(|hit| (least..=greatest).contains(&hit.min_depth.0));
                    assert!(
                        close || sight.triangles.len() > 1,
                        "seed {seed}: {hits:?} is not within {:?}",
                        sight.depths
                    );
                }
                covered += usize::from(expected.is_some());
            }
        }
        println!("{covered} covered pixels compared, {doubtful} left out");
        assert!(covered > 5000 && covered > 20 * doubtful);
        Ok(())
    });
}

#[test]
fn visible_picks_agree_with_rays_and_brute_force_for_every_outline() {
    let scenes = scenes_with_sights();
    on_each_picker(|picker| {
        let mut totals = [0; 2];
        for (seed, scene, view, sights) in &scenes {
            for outline in Outline::random(&mut Random::new(*seed), scene.viewport) {
                let outline = outline.on_pixels();
                let inside = || sights.iter().filter(|sight| outline.contains(sight.centre));
                let hits = pick(picker, view, outline.region(), |pass| scene.play(pass))?;
                for name in 0..24 {
                    let least =
                        inside().filter(|sight| sight.certain() == Some(Some(name))).count();
                    let most =
                        inside().filter(|sight| sight.candidates.contains(&Some(name))).count();
                    let named = hits.iter().filter(|hit| hit.names == [name]);
                    let pixels = named.map(|hit| hit.visible.unwrap().pixels as usize).sum();
                    assert!(
                        (least..=most).contains(&pixels),
                        "seed {seed}, {outline:?}: {name} shows {pixels} pixels, not {least} to {most}"
                    );
                }

                let mut expected = scene.brute_force(&outline).enclosed;
                expected.retain(|name| top_names(&hits).contains(name));
                let enclosed =
                    pick(picker, view, outline.region().enclosed(), |pass| scene.play(pass))?;
                assert_eq!(top_names(&enclosed), expected, "seed {seed}, {outline:?}");
                totals = [totals[0] + hits.len(), totals[1] + expected.len()];
            }
        }
        assert!(totals[0] > 200 && totals[1] > 20, "too few hits to compare: {totals:?}");
        Ok(())
    });
}

/// These scenes have all ten modes, name stacks, culling and clip planes.
#[test]
fn every_visible_hit_is_an_exact_hit_within_its_depths() {
    let mut selector = Selector::new(None, Engine::Cpu).unwrap();
    on_each_picker(|picker| {
        let mut compared = 0;
        for seed in 0..300 {
            let mut scene = Scene::random(seed);
            // Part of a pixel could show a point that lies outside the region.
            scene.size = scene.size.ceil();
            let region = Region::sized(GlPoint(scene.centre), scene.size.x, scene.size.y);
            let visible = pick(picker, &scene.view()?, region, |pass| scene.play(pass))?;
            let exact = scene.select(&mut selector)?;
            // Both come in draw order, so one is a subsequence of the other.
            let mut records = exact.iter();
            for hit in visible.iter() {
                let found = records.any(|record| {
                    record.names == hit.names
                        && record.min_depth.0 - 1e-3 <= hit.min_depth.0
                        && record.max_depth.0 + 1e-3 >= hit.max_depth.0
                });
                assert!(found, "seed {seed}: {hit:?} is not among {exact:?}");
                compared += 1;
            }
        }
        assert!(compared > 300, "only {compared} hits to compare");
        Ok(())
    });
}
