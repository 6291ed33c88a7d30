//! When a record is written, what it holds, and how it lies in a select buffer.

use glpick::{Hits, Mode, Result, Selector};

use crate::support::contexts::on_every_engine;
use crate::support::unit_volume::*;

const UNTOUCHED: u32 = 0xDEAD_BEEF;

/// What [`two_records`] writes.
const WORDS: [u32; 9] = [1, u32::MAX, u32::MAX, 7, 2, 0, u32::MAX, 7, 8];

fn two_records(selector: &mut Selector) -> Result<Hits> {
    select(selector, |pass| {
        pass.push_name(7)?;
        hit_at(pass, 1.0)?;
        pass.push_name(8)?;
        hit_at(pass, 1.0)?;
        hit_at(pass, 0.0)
    })
}

#[test]
fn a_record_is_the_name_count_the_depths_and_the_names_from_the_bottom_up() {
    on_every_engine(|selector| {
        let mut exact_fit = [UNTOUCHED; 9];
        assert_eq!(two_records(selector)?.write_select_buffer(&mut exact_fit)?, 2);
        assert_eq!(exact_fit, WORDS);
        Ok(())
    });
}

#[test]
fn words_past_the_last_record_are_left_as_they_were() {
    on_every_engine(|selector| {
        let mut buffer = [UNTOUCHED; 12];
        two_records(selector)?.write_select_buffer(&mut buffer)?;
        assert_eq!(buffer[9..], [UNTOUCHED; 3]);
        Ok(())
    });
}

#[test]
fn a_buffer_that_is_too_small_gets_the_words_that_fit_and_an_error_with_the_size_needed() {
    on_every_engine(|selector| {
        let hits = two_records(selector)?;
        for size in 0..WORDS.len() {
            let mut buffer = vec![UNTOUCHED; size];
            let error = hits.write_select_buffer(&mut buffer).unwrap_err().to_string();
            assert!(error.contains(&format!("need 9 words, {size} given")), "{error}");
            assert_eq!(buffer, WORDS[..size]);
        }
        assert_eq!(names(&hits), [vec![7], vec![7, 8]]);
        Ok(())
    });
}

#[test]
fn every_name_call_after_a_hit_writes_a_record_with_the_stack_as_it_was() {
    on_every_engine(|selector| {
        let hits = select(selector, |pass| {
            pass.push_name(1)?;
            hit_at(pass, 0.5)?;
            pass.push_name(2)?;
            hit_at(pass, 0.5)?;
            pass.load_name(3)?;
            hit_at(pass, 0.5)?;
            pass.pop_name()?;
            hit_at(pass, 0.5)?;
            pass.init_names();
            hit_at(pass, 0.5)
        })?;
        assert_eq!(names(&hits), [vec![1], vec![1, 2], vec![1, 3], vec![1], vec![]]);
        Ok(())
    });
}

#[test]
fn a_name_with_no_hit_writes_no_record() {
    on_every_engine(|selector| {
        let hits = select(selector, |pass| {
            pass.push_name(1)?;
            pass.load_name(2)?;
            draw(pass, Mode::Points, &[[5.0, 0.0, 0.0]])?;
            pass.load_name(3)
        })?;
        assert_eq!(hits.write_select_buffer(&mut [])?, 0);
        assert!(hits.nearest().is_none());
        Ok(())
    });
}

#[test]
fn loading_the_same_name_again_starts_a_new_record() {
    on_every_engine(|selector| {
        let hits = select(selector, |pass| {
            pass.push_name(4)?;
            hit_at(pass, 0.25)?;
            pass.load_name(4)?;
            hit_at(pass, 0.75)
        })?;
        assert_eq!(names(&hits), [[4], [4]]);
        assert_depths(&hits, &[[0.25, 0.25], [0.75, 0.75]]);
        Ok(())
    });
}

#[test]
fn draws_between_two_name_calls_share_one_record() {
    on_every_engine(|selector| {
        let hits = select(selector, |pass| {
            hit_at(pass, 0.875)?;
            draw(pass, Mode::Triangles, &TRIANGLE)?;
            hit_at(pass, 0.5)
        })?;
        assert_depths(&hits, &[[0.25, 0.875]]);
        Ok(())
    });
}

#[test]
fn a_scoped_name_is_pushed_and_popped() {
    on_every_engine(|selector| {
        let hits = select(selector, |pass| {
            pass.push_name(1)?;
            pass.with_name(2, |pass| hit_at(pass, 0.5))??;
            hit_at(pass, 0.5)
        })?;
        assert_eq!(names(&hits), [vec![1, 2], vec![1]]);
        Ok(())
    });
}

#[test]
fn records_come_in_draw_order_and_are_sorted_only_on_request() {
    on_every_engine(|selector| {
        let hits = select(selector, |pass| {
            pass.push_name(0)?;
            for (name, depth) in [(2, 0.5), (3, 0.25), (1, 0.75)] {
                pass.load_name(name)?;
                hit_at(pass, depth)?;
            }
            Ok(())
        })?;
        assert_eq!(names(&hits), [[2], [3], [1]]);
        assert_eq!(hits.nearest().unwrap().names, [3]);
        let sorted: Vec<_> = hits.sorted().into_iter().map(|hit| hit.names[0]).collect();
        assert_eq!(sorted, [3, 2, 1]);
        Ok(())
    });
}

#[test]
fn an_empty_name_stack_gives_a_record_with_no_names() {
    on_every_engine(|selector| {
        let mut buffer = [UNTOUCHED; 4];
        select(selector, |pass| hit_at(pass, 0.0))?.write_select_buffer(&mut buffer)?;
        assert_eq!(buffer, [0, 0, 0, UNTOUCHED]);
        Ok(())
    });
}

#[test]
fn a_depth_is_scaled_to_the_greatest_word_and_rounded_to_nearest() {
    on_every_engine(|selector| {
        // (2³² − 1) / 4 ends in .75, and three times that in .25.
        let hits = select(selector, |pass| draw(pass, Mode::Triangles, &TRIANGLE))?;
        let hit = hits.nearest().unwrap();
        assert_eq!([hit.min_depth.word(), hit.max_depth.word()], [0x4000_0000, 0xBFFF_FFFF]);
        Ok(())
    });
}

#[test]
fn any_32_bit_value_is_a_name_and_the_stack_holds_64() {
    let awkward = [0, 255, 256, 1 << 24, (1 << 24) + 1, 1 << 31, 0x7FC0_0000, u32::MAX];
    let stack = awkward.repeat(8);
    on_every_engine(|selector| {
        let hits = select(selector, |pass| {
            stack.iter().try_for_each(|&name| pass.push_name(name))?;
            hit_at(pass, 0.5)
        })?;
        assert_eq!(names(&hits), [&stack[..]]);
        Ok(())
    });
}

#[test]
fn a_pass_starts_afresh_even_after_one_that_was_abandoned() {
    on_every_engine(|selector| {
        let mut abandoned = selector.begin(&view(), region())?;
        abandoned.push_name(9)?;
        hit_at(&mut abandoned, 1.0)?;
        abandoned.set_culling(glpick::Culling::All);
        abandoned.set_clip_planes(&[glpick::glam::DVec4::Z])?;
        drop(abandoned);

        let hits = select(selector, |pass| draw(pass, Mode::Triangles, &TRIANGLE))?;
        assert_eq!(names(&hits), [[0_u32; 0]]);
        assert_depths(&hits, &[[0.25, 0.75]]);
        Ok(())
    });
}
