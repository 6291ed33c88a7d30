//! States of a host's context that few hosts have: some to leave alone, and some to refuse.

use std::ffi::{CStr, c_void};
use std::num::NonZeroU32;

use glpick::glow::{self, HasContext};
use glpick::{Engine, Error, Headless, IdPicker, Pass, Profile, Result, Selector};

use crate::support::cards::{card, coverage};
use crate::support::contexts::open;
use crate::support::debug_output::{assert_silent, expecting, listen, take_messages};
use crate::support::isolation::in_own_process;
use crate::support::mesa::bind_one_pixel;
use crate::support::program::link;
use crate::support::unit_volume::{assert_depths, region, select, view};

fn scene(pass: &mut Pass) -> Result<()> {
    card(pass, 1, [20, 20, 40, 40], 0.25)
}

fn see(picker: &mut IdPicker) -> Result<Vec<(u32, u64)>> {
    let mut pass = picker.begin(&view(), region())?;
    scene(&mut pass)?;
    Ok(coverage(&pass.finish()?))
}

/// A function that glow lacks.
///
/// # Safety
/// `F` must be a pointer to a function with its signature.
unsafe fn function<F>(context: &Headless, name: &CStr) -> F {
    // SAFETY: passed on to the caller.
    unsafe { std::mem::transmute_copy::<*const c_void, F>(&context.proc_address(name)) }
}

#[test]
fn the_tests_hear_the_drivers_debug_output() {
    for profile in [Profile::Core, Profile::Es, Profile::Compatibility] {
        let context = open(profile);
        // SAFETY: the context is current.
        unsafe { context.gl().glow().line_width(-1.0) };
        assert_eq!(take_messages().len(), 1);
    }
}

#[test]
fn every_indexed_viewport_keeps_its_own_rectangle_scissor_and_depth_range() {
    let context = open(Profile::Core);
    let gl = context.gl().glow();
    // SAFETY: the context is current, these are the signatures, and no answer is longer than four.
    unsafe {
        let get: unsafe extern "system" fn(u32, u32, *mut [f32; 4]) =
            function(&context, c"glGetFloati_v");
        let is_on: unsafe extern "system" fn(u32, u32) -> u8 = function(&context, c"glIsEnabledi");
        let state = |index| {
            let numbers = [glow::VIEWPORT, glow::SCISSOR_BOX, glow::DEPTH_RANGE].map(|query| {
                let mut answer = [0.0; 4];
                get(query, index, &mut answer);
                answer
            });
            (numbers, is_on(glow::SCISSOR_TEST, index))
        };
        // Mesa 22.3 clamps these where they lie, so they must not be constants.
        let viewports = Box::new([[0.5, 1.25, 7.0, 8.0], [9.0, 9.0, 3.0, 4.0]]);
        gl.viewport_f32_slice(0, 2, &*viewports);
        gl.scissor_slice(0, 2, &[[1, 2, 3, 4], [5, 6, 7, 8]]);
        gl.depth_range_f64_slice(0, 2, &[[0.25, 0.5], [0.75, 0.125]]);
        gl.enable_draw_buffer(glow::SCISSOR_TEST, 1);
        let before = [0, 1, 2].map(state);

        pick_both_ways(&context);
        assert_eq!([0, 1, 2].map(state), before);
    }
}

/// Picks with both pickers, and fails unless the answers are right.
fn pick_both_ways(context: &Headless) {
    assert_eq!(see(&mut IdPicker::new(context.gl())), Ok(vec![(1, 400)]));
    let mut selector = Selector::new(Some(context.gl()), Engine::Gpu).unwrap();
    assert_depths(&select(&mut selector, scene).unwrap(), &[[0.25; 2]]);
}

#[test]
fn every_draw_buffer_keeps_its_own_blend_switch_and_colour_mask_on_es_3_0() {
    let context = open(Profile::Es);
    assert!(context.gl().glow().supported_extensions().contains("GL_OES_draw_buffers_indexed"));
    // SAFETY: the context is current, these are the signatures, and a mask is four numbers.
    unsafe {
        let enable: unsafe extern "system" fn(u32, u32) = function(&context, c"glEnableiOES");
        let is_on: unsafe extern "system" fn(u32, u32) -> u8 =
            function(&context, c"glIsEnablediOES");
        let mask: unsafe extern "system" fn(u32, u8, u8, u8, u8) =
            function(&context, c"glColorMaskiOES");
        let get: unsafe extern "system" fn(u32, u32, *mut [i32; 4]) =
            function(&context, c"glGetIntegeri_v");
        enable(glow::BLEND, 0);
        enable(glow::BLEND, 2);
        mask(0, 0, 1, 0, 1);
        mask(1, 1, 0, 0, 0);
        pick_both_ways(&context);
        let found = [0, 1, 2].map(|index| {
            let mut mask = [9; 4];
            get(glow::COLOR_WRITEMASK, index, &mut mask);
            (is_on(glow::BLEND, index), mask)
        });
        assert_eq!(found, [(1, [0, 1, 0, 1]), (0, [1, 0, 0, 0]), (1, [1; 4])]);
    }
}

#[test]
fn every_indexed_viewport_keeps_its_own_state_on_es() {
    // Mesa has this extension only from ES 3.1 on.
    in_own_process(&[("MESA_GLES_VERSION_OVERRIDE", "3.1")], || {
        let context = Headless::open_debug(Profile::Es).unwrap();
        listen(&context);
        assert!(context.gl().glow().supported_extensions().contains("GL_OES_viewport_array"));
        // SAFETY: the context is current, these are the signatures, and no answer is longer than
        // four.
        unsafe {
            let viewport: unsafe extern "system" fn(u32, f32, f32, f32, f32) =
                function(&context, c"glViewportIndexedfOES");
            let scissor: unsafe extern "system" fn(u32, i32, i32, i32, i32) =
                function(&context, c"glScissorIndexedOES");
            let range: unsafe extern "system" fn(u32, f32, f32) =
                function(&context, c"glDepthRangeIndexedfOES");
            let enable: unsafe extern "system" fn(u32, u32) = function(&context, c"glEnableiOES");
            let is_on: unsafe extern "system" fn(u32, u32) -> u8 =
                function(&context, c"glIsEnablediOES");
            let get: unsafe extern "system" fn(u32, u32, *mut [f32; 4]) =
                function(&context, c"glGetFloati_vOES");
            viewport(0, 0.5, 1.25, 7.0, 8.0);
            viewport(1, 9.0, 9.0, 3.0, 4.0);
            scissor(0, 1, 2, 3, 4);
            scissor(1, 5, 6, 7, 8);
            range(0, 0.25, 0.5);
            range(1, 0.75, 0.125);
            enable(glow::SCISSOR_TEST, 1);
            pick_both_ways(&context);
            let found = [0, 1].map(|index| {
                let numbers = [glow::VIEWPORT, glow::SCISSOR_BOX, glow::DEPTH_RANGE].map(|query| {
                    let mut answer = [0.0; 4];
                    get(query, index, &mut answer);
                    answer
                });
                (numbers, is_on(glow::SCISSOR_TEST, index))
            });
            let first = [[0.5, 1.25, 7.0, 8.0], [1.0, 2.0, 3.0, 4.0], [0.25, 0.5, 0.0, 0.0]];
            let second = [[9.0, 9.0, 3.0, 4.0], [5.0, 6.0, 7.0, 8.0], [0.75, 0.125, 0.0, 0.0]];
            assert_eq!(found, [(first, 0), (second, 1)]);
        }
        assert_silent();
    });
}

#[test]
fn a_pick_that_conditional_rendering_drops_is_an_error_and_never_the_last_picks_image() {
    let context = open(Profile::Core);
    let gl = context.gl().glow();
    let mut selector = Selector::new(Some(context.gl()), Engine::Gpu).unwrap();
    let picker = &mut IdPicker::new(context.gl());
    // SAFETY: the context is current, and these are the signatures.
    unsafe {
        let begin: unsafe extern "system" fn(u32, u32) =
            function(&context, c"glBeginConditionalRender");
        let end: unsafe extern "system" fn() = function(&context, c"glEndConditionalRender");
        let nothing_passed = gl.create_query().unwrap();
        gl.begin_query(glow::SAMPLES_PASSED, nothing_passed);
        gl.end_query(glow::SAMPLES_PASSED);
        // The second round finds the framebuffers that the first has filled.
        for _ in 0..2 {
            begin(nothing_passed.0.get(), glow::QUERY_WAIT);
            assert_eq!(select(&mut selector, scene).err(), Some(Error::DrawSkipped));
            assert_eq!(see(picker), Err(Error::DrawSkipped));
            assert_eq!(picker.cached(&view(), region(), scene).err(), Some(Error::DrawSkipped));
            picker.request(&view(), region(), scene).unwrap();
            end();
            assert_eq!(picker.wait().err(), Some(Error::DrawSkipped));
            assert_eq!(picker.in_flight(), 0);

            assert_depths(&select(&mut selector, scene).unwrap(), &[[0.25; 2]]);
            assert_eq!(see(picker), Ok(vec![(1, 400)]));
        }
    }
}

#[test]
fn a_bare_gl_3_3_picks_but_not_during_transform_feedback_which_it_cannot_pause() {
    let without = "-GL_ARB_transform_feedback2 -GL_ARB_viewport_array -GL_ARB_clip_control";
    in_own_process(&[("MESA_EXTENSION_OVERRIDE", without)], || {
        let context = open(Profile::Core);
        let gl = context.gl().glow();
        let picker = &mut IdPicker::new(context.gl());
        let vertex = "void main() { gl_Position = vec4(0.0); }";
        bind_one_pixel(&context);
        // SAFETY: the context is current.
        unsafe {
            gl.use_program(Some(link(gl, vertex, "void main() {}", &["gl_Position"])));
            gl.bind_buffer_base(glow::TRANSFORM_FEEDBACK_BUFFER, 0, gl.create_buffer().ok());
            gl.buffer_data_size(glow::TRANSFORM_FEEDBACK_BUFFER, 1024, glow::STREAM_READ);
            gl.begin_transform_feedback(glow::TRIANGLES);
            assert_eq!(expecting("glUseProgram", || see(picker)), Err(Error::HostFeedbackActive));
            gl.end_transform_feedback();
        }
        assert_eq!(see(picker), Ok(vec![(1, 400)]));
    });
}

#[test]
fn a_gl_owns_the_buffers_and_textures_of_its_pickers_until_they_are_deleted() {
    let context = open(Profile::Core);
    let (gl, raw) = (context.gl(), context.gl().glow());
    // Mesa counts names up from 1.
    let names = |is_wanted: &dyn Fn(NonZeroU32) -> bool| -> Vec<NonZeroU32> {
        (1..100).filter_map(NonZeroU32::new).filter(|&name| is_wanted(name)).collect()
    };
    let owned =
        || [names(&|name| gl.owns_buffer(name.get())), names(&|name| gl.owns_texture(name.get()))];
    let mut picker = IdPicker::new(gl);
    picker.request(&view(), region(), scene).unwrap();
    // SAFETY: the context is current, and the queries take any number.
    let made = unsafe {
        let buffers = names(&|name| raw.is_buffer(glow::NativeBuffer(name)));
        let textures = names(&|name| raw.is_texture(glow::NativeTexture(name)));
        // These two are the host's.
        raw.bind_buffer(glow::ARRAY_BUFFER, raw.create_buffer().ok());
        raw.bind_texture(glow::TEXTURE_2D, raw.create_texture().ok());
        [buffers, textures]
    };
    assert!(made.iter().all(|names| names.len() >= 2), "{made:?}");
    assert_eq!(owned(), made);
    drop(picker);
    assert_eq!(owned(), made);
    gl.release_unused().unwrap();
    assert!(owned().concat().is_empty() && !gl.owns_buffer(0) && !gl.owns_texture(0));
}
