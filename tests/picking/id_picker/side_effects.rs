//! The ID picker leaves the host's GL state, pixels and errors as they were, leaks no GL objects,
//! and does not draw objects that miss the region.

use std::num::NonZeroU32;

use glpick::glow::{self, HasContext};
use glpick::{Culling, IdPicker, Mode, Pass, Result};

use super::{on_each_picker, pick, stack};
use crate::support::cards::*;
use crate::support::contexts::on_core_and_es;
use crate::support::counting::{count_calls, counted, tiled};
use crate::support::debug_output::expecting;
use crate::support::host_frame::{CLIP_CONTROLS, HostFrame};
use crate::support::unit_volume::{assert_depths, view};

/// A scene whose picks would change if any piece of the host's hostile state took effect. Nothing
/// is symmetric about the middle.
fn scene(pass: &mut Pass) -> Result<()> {
    pass.set_culling(Culling::Back);
    stack(pass)?;
    // The triangle has 55 pixels, and its slanting edge passes a quarter of a pixel from their
    // centres.
    shape(pass, 4, Mode::Triangles, &[[60.0, 10.0, 0.5], [70.25, 10.0, 0.5], [60.0, 20.25, 0.5]])?;
    shape(pass, 5, Mode::Lines, &[[-9.0, 70.5, 0.5], [109.0, 70.5, 0.5]])?;
    shape(pass, 6, Mode::Points, &[[80.5, 80.5, 0.5]])?;
    card(pass, 7, [0, 0, 100, 100], -0.25)
}

/// Picks in each way that there is, and runs `between` after every call.
fn pick_every_way(picker: &mut IdPicker, between: impl Fn()) -> Result<()> {
    let region = || rectangle([10, 5, 90, 85]);
    let mut answers = vec![pick(picker, &view(), region(), |pass| {
        between();
        scene(pass).inspect(|()| between())
    })?];
    between();
    picker.request(&view(), region(), scene)?;
    between();
    answers.extend(picker.wait()?.map(|(_, hits)| hits));
    between();
    picker.invalidate();
    answers.push(picker.cached(&view(), region(), scene)?);
    between();
    assert_eq!(answers.len(), 3);
    for hits in answers {
        assert_eq!(coverage(&hits), [(1, 400), (3, 300), (4, 55), (5, 80), (6, 1)]);
        assert_depths(&hits, &[[0.25; 2], [0.75; 2], [0.5; 2], [0.5; 2], [0.5; 2]]);
    }
    Ok(())
}

#[test]
fn a_hostile_host_gets_exact_picks_and_keeps_its_state_pixels_and_buffers() {
    for clip_control in CLIP_CONTROLS {
        println!("glClipControl{clip_control:x?}");
        on_core_and_es(|context| {
            let host = HostFrame::start(context, clip_control);
            for gl in [counted(context), tiled(context, 32)] {
                let mut picker = IdPicker::new(&gl);
                pick_every_way(&mut picker, || host.assert_same_state()).unwrap();
                picker.release().unwrap();
            }
            host.assert_untouched();
        });
    }
}

#[test]
fn an_error_that_the_host_has_not_read_is_still_there_afterwards() {
    on_core_and_es(|context| {
        let gl = context.gl().glow();
        // SAFETY: the context is current.
        expecting("glLineWidth", || unsafe { gl.line_width(-1.0) });
        pick_every_way(&mut IdPicker::new(context.gl()), || ()).unwrap();
        // SAFETY: the context is current.
        assert_eq!(unsafe { gl.get_error() }, glow::INVALID_VALUE);
    });
}

/// How many objects the context holds. Mesa counts names up from 1.
fn live_objects(gl: &glow::Context) -> usize {
    // SAFETY: the context is current, and these queries take any number.
    let kinds = |name| unsafe {
        [
            gl.is_buffer(glow::NativeBuffer(name)),
            gl.is_framebuffer(glow::NativeFramebuffer(name)),
            gl.is_program(glow::NativeProgram(name)),
            gl.is_renderbuffer(glow::NativeRenderbuffer(name)),
            gl.is_shader(glow::NativeShader(name)),
            gl.is_texture(glow::NativeTexture(name)),
        ]
    };
    (1..2000).filter_map(NonZeroU32::new).flat_map(kinds).filter(|&live| live).count()
}

#[test]
fn picking_again_makes_no_more_objects_and_none_outlives_the_picker() {
    on_core_and_es(|context| {
        let gl = counted(context);
        for released in [true, false] {
            let calls = count_calls(|| {
                let mut picker = IdPicker::new(&gl);
                let counts = [(); 6].map(|()| {
                    pick_every_way(&mut picker, || ()).unwrap();
                    live_objects(gl.glow())
                });
                assert!(counts[5] > 0 && counts[5] == counts[2], "{counts:?}");
                picker.request(&view(), pixel(22, 22), stack).unwrap();
                if released {
                    picker.release().unwrap();
                } else {
                    drop(picker);
                    gl.release_unused().unwrap();
                }
                assert_eq!(live_objects(gl.glow()), 0);
            });
            assert_eq!(calls.fences, 0);
        }
    });
}

#[test]
fn objects_whose_bounds_miss_the_region_are_not_drawn() {
    on_each_picker(|picker| {
        // The first pick tests the driver too, which its statistics leave out.
        pick(picker, &view(), pixel(22, 22), stack)?;
        for (region, rejected) in [(pixel(22, 22), 2), (pixel(90, 90), 3)] {
            let mut stats = Default::default();
            let calls =
                count_calls(|| stats = pick(picker, &view(), region, stack).unwrap().stats());
            assert_eq!((stats.draws, stats.draws_rejected), (3, rejected));
            assert_eq!(
                (stats.draw_calls, stats.readbacks),
                (calls.draws.into(), calls.readbacks.into())
            );
            assert_eq!(calls.draws > 0, rejected < 3);
        }
        Ok(())
    });
}
