//! Regions that leave the viewport or make no sense, and drivers that fail.

use glpick::{Engine, Error, GlPoint, IdPicker, Pass, Profile, Region, Selector};

use super::{STACK, on_each_picker, pick, stack};
use crate::support::cards::*;
use crate::support::contexts::{on_core_and_es, open};
use crate::support::counting::{Fault, counted, with_fault};
use crate::support::debug_output::expecting;
use crate::support::host_state::{HostState, make_hostile};
use crate::support::unit_volume::{region, view};

fn lasso(points: &[[f64; 2]]) -> Region {
    Region::lasso(points.iter().map(|&[x, y]| GlPoint::new(x, y)))
}

#[test]
fn a_region_is_clipped_to_the_viewport_and_is_empty_outside_it() {
    let backdrop = |pass: &mut Pass| card(pass, 1, [-500, -500, 500, 500], 0.5);
    let regions = [
        (rectangle([-20, 90, 10, 130]), 100),
        (Region::around(GlPoint::new(100.0, 0.0), 10.0), 25),
        (Region::radius(GlPoint::new(0.5, 0.5), 1.25), 3),
        (lasso(&[[-50.0, -50.0], [110.0, -50.0], [-50.0, 30.0]]), 25),
        (Region::around(GlPoint::new(50.0, 50.0), 1e12), 10_000),
        (Region::radius(GlPoint::new(50.0, 50.0), 1e12), 10_000),
        (rectangle([100, 0, 150, 100]), 0),
        (pixel(-1, 50), 0),
        (Region::at(GlPoint::new(1e15, -1e15)), 0),
        (Region::radius(GlPoint::new(-4.0, -4.0), 5.0), 0),
        (lasso(&[[200.0, 0.0], [300.0, 0.0], [200.0, 90.0]]), 0),
    ];
    on_each_picker(|picker| {
        for (region, pixels) in &regions {
            let expected = Vec::from_iter((*pixels > 0).then_some((1, *pixels)));
            picker.request(&view(), region.clone(), backdrop)?;
            for hits in [
                picker.wait()?.unwrap().1,
                pick(picker, &view(), region.clone(), backdrop)?,
                picker.cached(&view(), region.clone(), backdrop)?,
            ] {
                assert_eq!(coverage(&hits), expected, "{region:?}");
            }
        }
        Ok(())
    });
}

#[test]
fn a_region_that_makes_no_sense_is_refused_with_its_cause() {
    let middle = GlPoint::new(50.0, 50.0);
    let regions = [
        (lasso(&[]), "lasso"),
        (lasso(&[[10.0, 10.0], [20.0, 30.0]]), "lasso"),
        (lasso(&[[10.0, 10.0]; 5]), "lasso"),
        (lasso(&[[10.0, 10.0], [20.0, 20.0], [40.0, 40.0]]), "lasso"),
        (lasso(&[[10.0, 10.0], [20.0, f64::NAN], [40.0, 10.0]]), "NaN"),
        (Region::radius(middle, 0.0), "empty"),
        (Region::radius(middle, -1.0), "empty"),
        (Region::radius(middle, f64::INFINITY), "infinity"),
        (Region::between(middle, middle), "empty"),
    ];
    let mut selector = Selector::new(None, Engine::Cpu).unwrap();
    on_each_picker(|picker| {
        for (region, cause) in &regions {
            for error in [
                picker.begin(&view(), region.clone()).unwrap_err(),
                picker.request(&view(), region.clone(), stack).unwrap_err(),
                picker.cached(&view(), region.clone(), stack).unwrap_err(),
                selector.begin(&view(), region.clone()).unwrap_err(),
            ] {
                assert!(error.to_string().contains(cause), "{region:?}: {error}");
            }
        }
        assert!(picker.wait()?.is_none());
        assert_eq!(coverage(&pick(picker, &view(), region(), stack)?), STACK);
        Ok(())
    });
}

#[test]
fn a_driver_failure_is_reported_and_spoils_neither_the_host_nor_the_next_pick() {
    for (fault, cause) in
        [(Fault::Framebuffer, "incomplete (status 0x8cdd)"), (Fault::Compiler, "sabotaged")]
    {
        on_core_and_es(|context| {
            let gl = counted(context);
            make_hostile(gl.glow());
            let before = HostState::read(gl.glow());
            let picker = &mut IdPicker::new(&gl);
            let attempts = || {
                [
                    pick(picker, &view(), region(), stack).unwrap_err(),
                    picker.request(&view(), region(), stack).unwrap_err(),
                    picker.cached(&view(), region(), stack).unwrap_err(),
                ]
            };
            let errors = expecting("sabotaged", || with_fault(fault, attempts));
            assert!(errors.iter().all(|error| error.to_string().contains(cause)), "{errors:?}");
            before.assert_unchanged(gl.glow());
            assert!(picker.wait().unwrap().is_none());
            assert_eq!(coverage(&picker.cached(&view(), region(), stack).unwrap()), STACK);
        });
    }
}

#[test]
fn a_lost_context_is_an_error_and_never_an_empty_pick() {
    for profile in [Profile::Core, Profile::Es] {
        let context = open(profile);
        let picker = &mut IdPicker::new(context.gl());
        let request = picker.request(&view(), region(), stack).unwrap();
        let mut pass = picker.begin(&view(), region()).unwrap();
        stack(&mut pass).unwrap();
        // This leaves no context current.
        drop(open(profile));
        assert_eq!(pass.finish().unwrap_err(), Error::NoContext);
        assert_eq!(pick(picker, &view(), region(), stack).unwrap_err(), Error::NoContext);
        assert_eq!(picker.request(&view(), region(), stack).unwrap_err(), Error::NoContext);
        assert_eq!(picker.poll().unwrap_err(), Error::NoContext);
        assert_eq!(picker.wait().unwrap_err(), Error::NoContext);

        context.make_current().unwrap();
        let (answered, hits) = picker.wait().unwrap().unwrap();
        assert_eq!((answered, coverage(&hits)), (request, STACK.to_vec()));
    }
}

#[test]
fn an_abandoned_pass_leaves_nothing_in_the_next() {
    on_each_picker(|picker| {
        card(&mut picker.begin(&view(), region())?, 9, [0, 0, 100, 100], 0.125)?;
        assert_eq!(coverage(&pick(picker, &view(), region(), stack)?), STACK);
        Ok(())
    });
}
