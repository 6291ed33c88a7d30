//! The ID image itself: in tiles, and as a picture.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use glpick::glam::DMat4;
use glpick::{IdPicker, View, Viewport};

use super::{STACK, on_each_picker, pick, stack};
use crate::support::cards::{card, coverage, rectangle};
use crate::support::contexts::on_core_and_es;
use crate::support::counting::{count_calls, tiled};
use crate::support::unit_volume::{assert_depths, region, view};

#[test]
fn tiles_leave_no_seam_and_count_no_pixel_twice() {
    on_core_and_es(|context| {
        for size in [7, 33, 99] {
            let picker = &mut IdPicker::new(&tiled(context, size));
            let calls = count_calls(|| {
                let hits = pick(picker, &view(), region(), |pass| {
                    stack(pass)?;
                    card(pass, 4, [0, 0, 100, 100], 0.875)
                });
                let hits = hits.unwrap();
                assert_eq!(coverage(&hits), [(1, 400), (3, 300), (4, 9300)]);
                assert_depths(&hits, &[[0.25; 2], [0.75; 2], [0.875; 2]]);
            });
            assert!(calls.readbacks >= 100_u32.div_ceil(size).pow(2));
            picker.request(&view(), region(), stack).unwrap();
            assert_eq!(coverage(&picker.wait().unwrap().unwrap().1), STACK);
        }
    });
}

#[test]
fn a_region_may_be_wider_than_the_drivers_largest_framebuffer() {
    // Mesa stops at 16,384. The cards are 300 times as wide as usual.
    let view = View::new(DMat4::IDENTITY, DMat4::IDENTITY, Viewport::sized(30_000, 100)).unwrap();
    on_each_picker(|picker| {
        let hits = pick(picker, &view, rectangle([0, 35, 30_000, 37]), stack)?;
        assert_eq!(coverage(&hits), [(1, 12_000), (3, 6000)]);
        Ok(())
    });
}

#[test]
fn the_saved_picture_shows_each_hit_in_a_colour_of_its_own_the_right_way_up() {
    let path =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("ids-{}.png", std::process::id()));
    on_each_picker(|picker| {
        assert!(picker.last_image().is_none());
        pick(picker, &view(), rectangle([10, 10, 60, 90]), stack)?;
        picker.last_image().unwrap().save_png(&path)?;

        let mut png =
            png::Decoder::new(BufReader::new(File::open(&path).unwrap())).read_info().unwrap();
        let mut bytes = vec![0; png.output_buffer_size().unwrap()];
        let info = png.next_frame(&mut bytes).unwrap();
        std::fs::remove_file(&path).unwrap();
        // The IDs are on the left, and the depths on the right.
        assert_eq!((info.width, info.height), (100, 80));
        let channels = info.color_type.samples();
        let colour = |x: usize, y: usize| {
            &bytes[(89 - y) * info.line_size + (x - 10) * channels..][..channels]
        };
        for shift in [0, 50] {
            let mut areas = BTreeMap::<_, u32>::new();
            for (x, y) in (10..60).flat_map(|x| (10..90).map(move |y| (x, y))) {
                *areas.entry(colour(x + shift, y)).or_default() += 1;
            }
            let found = [(22, 22), (45, 45), (15, 80)].map(|(x, y)| areas[colour(x + shift, y)]);
            assert_eq!(found, [400, 300, 3300]);
        }
        Ok(())
    });
}

#[test]
fn a_picture_that_cannot_be_saved_is_an_error_that_names_the_file() {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("no such folder/ids.png");
    on_each_picker(|picker| {
        pick(picker, &view(), region(), stack)?;
        let error = picker.last_image().unwrap().save_png(&path).unwrap_err();
        assert!(error.to_string().contains("no such folder/ids.png"), "{error}");
        Ok(())
    });
}
