//! Picking through, touching and enclosed: selection with an outline, against brute force.

use glpick::{GlPoint, Mode, Region};

use crate::support::brute_force::Outline;
use crate::support::cards::{card, top_names};
use crate::support::contexts::on_every_engine;
use crate::support::random::Random;
use crate::support::scene::{Call, Scene};
use crate::support::unit_volume::view;

#[test]
fn through_picks_agree_with_brute_force_for_every_outline() {
    on_every_engine(|selector| {
        let mut totals = [[0; 2]; 4];
        for seed in 0..150 {
            let random = &mut Random::new(seed);
            let mut scene = Scene::of_objects(seed, &[Mode::Points, Mode::Lines, Mode::Triangles]);
            if random.one_in(3) {
                scene.calls.insert(0, Call::Clip(vec![random.point(1.0).extend(0.5)]));
            }
            for (outline, totals) in Outline::random(random, scene.viewport).iter().zip(&mut totals)
            {
                let expected = scene.brute_force(outline);
                let questions = [
                    ("touching", outline.region(), expected.touching),
                    ("enclosed", outline.region().enclosed(), expected.enclosed),
                ];
                for ((rule, region, expected), total) in questions.into_iter().zip(totals) {
                    let mut pass = selector.begin(&scene.view()?, region)?;
                    scene.play(&mut pass)?;
                    assert_eq!(
                        top_names(&pass.finish()?),
                        expected,
                        "seed {seed}, {rule} {outline:?}"
                    );
                    *total += expected.len();
                }
            }
        }
        println!("touching and enclosed, by outline: {totals:?}");
        assert!(
            totals.iter().all(|&[touching, enclosed]| enclosed > 20 && touching > enclosed + 100)
        );
        Ok(())
    });
}

#[test]
fn a_lassos_notch_takes_nothing_and_spoils_what_spans_it() {
    let horseshoe =
        [[10, 10], [90, 10], [90, 90], [60, 90], [60, 30], [40, 30], [40, 90], [10, 90]];
    let lasso = Region::lasso(horseshoe.map(|[x, y]| GlPoint::new(x.into(), y.into())));
    on_every_engine(|selector| {
        for (region, expected) in
            [(lasso.clone(), &[2, 3, 4][..]), (lasso.clone().enclosed(), &[3])]
        {
            let mut pass = selector.begin(&view(), region)?;
            card(&mut pass, 1, [45, 50, 55, 60], 0.5)?;
            // All four of its corners are inside.
            card(&mut pass, 2, [20, 70, 80, 80], 0.5)?;
            card(&mut pass, 3, [20, 15, 80, 25], 0.5)?;
            // None of its corners or edges is.
            card(&mut pass, 4, [-500, -100, 200, 900], 0.5)?;
            assert_eq!(top_names(&pass.finish()?), expected);
        }
        Ok(())
    });
}
