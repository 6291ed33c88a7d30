//! The raster position, and the calls that use it.

use glpick::legacy::FeedbackType::{Xy, XyzwColorTexture};
use glpick::legacy::{AttribMask, Context, GlError, ListMode};

use super::twins::{
    Call, Twins, depths, random_attributes, random_cut, random_view, sheet, transcript,
};
use crate::support::contexts::on_core_and_es;
use crate::support::counting::{count_calls, counted};
use crate::support::mesa::bind_one_pixel;
use crate::support::random::Random;

const CURRENT_RASTER_POSITION: u32 = 0x0B07;
const CURRENT_RASTER_POSITION_VALID: u32 = 0x0B08;
const CURRENT_RASTER_DISTANCE: u32 = 0x0B09;

#[test]
fn hits_and_tokens_match_mesa() {
    let (mut twins, mut random, mut hits) = (Twins::new(), Random::new(6), 0);
    for _ in 0..200 {
        let mut calls = random_view(&mut random);
        calls.extend(random_cut(&mut random));
        calls.extend(random_attributes(&mut random));
        calls.push(match random.one_in(4) {
            true => Call::WindowPos(random.point(2.0).into()),
            false => Call::RasterPos(random.point(1.5).extend(random.between(0.8, 1.5)).into()),
        });
        calls.extend([Call::Bitmap([2.5, -40.0]), Call::DrawPixels, Call::CopyPixels]);
        let hit = twins.assert_same_selection(&calls);
        assert_eq!(twins.assert_same_feedback(XyzwColorTexture, &calls), 3 * usize::from(hit));
        hits += usize::from(hit);
    }
    assert!((60..160).contains(&hits), "{hits} hits");
}

#[test]
fn pixels_never_hit() {
    let hit = depths(&mut sheet(), |gl| {
        gl.bitmap(4, 4, 1.0, 1.0);
        gl.draw_pixels(4, 4);
        gl.copy_pixels(4, 4);
    });
    assert_eq!(hit, None);
}

#[test]
fn the_position_is_queried_and_saved_with_the_current_values() {
    let mut gl = sheet();
    gl.raster_pos([3, 4]);
    gl.push_attrib(AttribMask::CURRENT);
    gl.raster_pos([9, 4]);
    assert_eq!(*gl.get(CURRENT_RASTER_POSITION_VALID).unwrap(), [0.0]);
    gl.pop_attrib();
    assert_eq!(*gl.get(CURRENT_RASTER_POSITION_VALID).unwrap(), [1.0]);
    assert_eq!(*gl.get(CURRENT_RASTER_POSITION).unwrap(), [3.0, 4.0, 0.5, 1.0]);
    assert_eq!(*gl.get(CURRENT_RASTER_DISTANCE).unwrap(), [5.0]);
}

#[test]
fn a_negative_size_is_refused_and_moves_nothing() {
    let mut gl = sheet();
    let told = transcript(&mut gl, Xy, |gl| {
        gl.window_pos([2, 3]);
        gl.bitmap(-1, 1, 1.0, 1.0);
        gl.draw_pixels(1, 1);
    });
    assert_eq!((told.as_str(), gl.get_error()), ("DrawPixel 2 3", Some(GlError::InvalidValue)));
}

#[test]
fn a_string_is_one_draw_call_and_so_are_many_while_batching() {
    on_core_and_es(|context| {
        bind_one_pixel(context);
        let mut gl = Context::new(Some(&counted(context))).unwrap();
        gl.new_list(1, ListMode::Compile);
        gl.draw_bitmap([8, 13], [0.0; 2], [9.0, 0.0], &[0x5A; 13]);
        gl.end_list();
        let mut draws = |batches: bool| {
            gl.set_batching(batches);
            let labels = || {
                for line in 0..10 {
                    gl.color([0.1 * f64::from(line); 3]);
                    gl.raster_pos([0, 0]);
                    gl.call_lists([1; 40]);
                }
                gl.flush();
            };
            count_calls(labels).draws
        };
        assert_eq!([draws(false), draws(true)], [10, 1]);
    });
}
