//! Hover: picks that are requested now and answered later, and picks from the cached image.

use std::time::{Duration, Instant};

use glpick::glam::{DMat4, DVec3};
use glpick::{Error, GlPoint, Pass, Region, View};

use super::{STACK, on_each_picker, pick, stack};
use crate::support::cards::*;
use crate::support::counting::{Calls, Fault, count_calls, with_fault};
use crate::support::unit_volume::{region, view, viewport};

#[test]
fn a_hover_pick_every_frame_never_stalls_and_each_result_names_its_request() {
    on_each_picker(|picker| {
        let (mut asked, mut answered) = (Vec::new(), Vec::new());
        // The scene and the region's size both change, so no answer fits another request.
        let frames = || {
            for frame in 1..=12 {
                let draw = |pass: &mut Pass| card(pass, frame as u32, [0, 0, 100, 100], 0.5);
                let request = picker.request(&view(), rectangle([0, 0, frame, 2]), draw).unwrap();
                asked.push((request, vec![(frame as u32, 2 * frame as u64)]));
                assert!(picker.poll().unwrap().is_none());
            }
        };
        let busy = with_fault(Fault::Busy, || count_calls(frames));
        assert_eq!((busy.maps, busy.stalls), (0, 0));
        let calls = count_calls(|| {
            let start = Instant::now();
            while answered.len() < asked.len() && start.elapsed() < Duration::from_secs(60) {
                answered.extend(
                    picker.poll().unwrap().map(|(request, hits)| (request, coverage(&hits))),
                );
            }
        });
        assert_eq!(answered, asked);
        assert!(asked.windows(2).all(|pair| pair[0].0 != pair[1].0));
        assert_eq!(calls.stalls, 0);
        assert!(picker.poll()?.is_none() && picker.wait()?.is_none());
        Ok(())
    });
}

#[test]
fn a_request_reads_into_a_buffer_behind_a_fence_and_waits_for_nothing() {
    on_each_picker(|picker| {
        let calls = count_calls(|| _ = picker.request(&view(), region(), stack).unwrap());
        assert!(
            matches!(calls, Calls { readbacks: 1.., fences: 1, stalls: 0, maps: 0, .. }),
            "{calls:?}"
        );
        Ok(())
    });
}

#[test]
fn requests_in_flight_survive_other_picks_and_a_failed_request() {
    on_each_picker(|picker| {
        let first = picker.request(&view(), region(), stack)?;
        let failed = picker.request(&view(), region(), |pass| stack(pass).and(pass.pop_name()));
        assert_eq!(failed.unwrap_err(), Error::NameStackUnderflow);
        let empty = picker.request(&view(), pixel(90, 90), stack)?;
        assert_eq!(coverage(&pick(picker, &view(), pixel(45, 45), stack)?), [(3, 1)]);
        assert_eq!(coverage(&picker.cached(&view(), pixel(22, 22), stack)?), [(1, 1)]);
        for expected in [Some((first, STACK.to_vec())), Some((empty, vec![])), None] {
            assert_eq!(picker.wait()?.map(|(request, hits)| (request, coverage(&hits))), expected);
        }
        Ok(())
    });
}

#[test]
fn the_cached_image_answers_any_region_without_drawing_or_reading() {
    let triangle = [[10.0, 10.0], [90.0, 10.0], [10.0, 50.0]].map(|[x, y]| GlPoint::new(x, y));
    let circle = Region::radius(GlPoint::new(41.5, 33.5), 6.0);
    let regions =
        [region(), pixel(45, 45), rectangle([35, 0, 45, 99]), circle, Region::lasso(triangle)];
    on_each_picker(|picker| {
        assert!(picker.cached(&view(), pixel(0, 0), stack)?.is_empty());
        for region in &regions {
            let fresh = pick(picker, &view(), region.clone(), stack)?;
            let calls = count_calls(|| {
                let hits =
                    picker.cached(&view(), region.clone(), |_| panic!("drawn again")).unwrap();
                assert_eq!(coverage(&hits), coverage(&fresh));
                assert!(
                    hits.iter().map(|hit| hit.distance).eq(fresh.iter().map(|hit| hit.distance))
                );
            });
            assert_eq!(calls, Calls::default());
        }
        Ok(())
    });
}

#[test]
fn the_cached_image_gives_a_corner_to_the_pixel_below_and_right_even_at_the_viewports_edge() {
    on_each_picker(|picker| {
        // Of the samples within 2 of this corner, that at 2, 4 alone falls on the card.
        let region = Region::radius(GlPoint::new(2.0, 2.0), 2.0);
        let hits = picker.cached(&view(), region, |pass| card(pass, 1, [2, 3, 3, 4], 0.5))?;
        assert_eq!(coverage(&hits), [(1, 1)]);
        assert_eq!(hits.nearest().unwrap().distance, Some(2.0));
        Ok(())
    });
}

#[test]
fn the_cached_image_is_drawn_again_when_invalidated_or_when_the_view_changes() {
    let other = |pass: &mut Pass| card(pass, 9, [0, 0, 100, 100], 0.5);
    on_each_picker(|picker| {
        assert_eq!(top_names(&picker.cached(&view(), pixel(22, 22), other)?), [9]);
        assert_eq!(top_names(&picker.cached(&view(), pixel(22, 22), stack)?), [9]);
        picker.invalidate();
        assert!(
            picker.cached(&view(), pixel(22, 22), |pass| other(pass).and(pass.pop_name())).is_err()
        );
        assert_eq!(top_names(&picker.cached(&view(), pixel(22, 22), stack)?), [1]);
        let moved = View::new(
            DMat4::IDENTITY,
            DMat4::from_translation(DVec3::new(-0.5, -0.5, 0.0)),
            viewport(),
        )?;
        assert_eq!(top_names(&picker.cached(&moved, pixel(22, 22), stack)?), [3]);
        Ok(())
    });
}

#[test]
fn an_enclosed_pick_may_be_requested_but_the_cached_image_refuses_it() {
    let enclosed = || rectangle([25, 25, 55, 55]).enclosed();
    on_each_picker(|picker| {
        picker.request(&view(), enclosed(), stack)?;
        assert_eq!(top_names(&picker.wait()?.unwrap().1), [3]);
        assert!(matches!(picker.cached(&view(), enclosed(), stack), Err(Error::Unsupported(_))));
        Ok(())
    });
}

#[test]
fn a_host_that_never_polls_is_told_so_and_loses_no_request() {
    on_each_picker(|picker| {
        let ask = |_| picker.request(&view(), pixel(22, 22), stack);
        let mut requests: Vec<_> = (0..257).map(ask).collect();
        assert!(matches!(requests.pop(), Some(Err(Error::TooMany { limit: 256, .. }))));
        for request in requests {
            let (answered, hits) = picker.wait()?.unwrap();
            assert_eq!((answered, coverage(&hits)), (request?, vec![(1, 1)]));
        }
        Ok(())
    });
}
