//! How many draw calls and GL objects a frame of small draws takes, and what it leaves of the host's.

use glpick::glow::{self, HasContext};
use glpick::legacy::{Capability, Context, MatrixMode};
use glpick::{Headless, Mode, Profile};

use super::textures::first_pixel;
use crate::support::contexts::{on_core_and_es, open};
use crate::support::counting::{Fault, count_calls, counted, with_fault};
use crate::support::mesa::bind_one_pixel;

fn over_one_pixel(context: &Headless, is_batching: bool) -> Context {
    bind_one_pixel(context);
    let mut gl = Context::new(Some(&counted(context))).unwrap();
    gl.viewport(0, 0, 1, 1);
    gl.set_batching(is_batching);
    gl
}

/// Covers the pixel `times` over, in one begin and end.
fn cover(gl: &mut Context, red: u8, times: usize) {
    gl.color([f64::from(red) / 255.0, 0.0, 0.0]);
    gl.begin(Mode::Triangles);
    for corner in [[-1, -1], [3, -1], [-1, 3]].repeat(times) {
        gl.vertex(corner);
    }
    gl.end();
}

/// The draw calls for objects of so many triangles, each with its own colour and its own top of a
/// matrix stack.
fn draws(gl: &mut Context, stack: MatrixMode, objects: u8, triangles: usize) -> u32 {
    let frame = || {
        for object in 0..objects {
            gl.matrix_mode(stack);
            gl.push_matrix();
            gl.translate(0.0, 0.0, f64::from(object) / 256.0);
            cover(gl, object, triangles);
            gl.pop_matrix();
        }
        gl.flush();
    };
    count_calls(frame).draws
}

#[test]
fn small_objects_share_a_draw_call_across_changes_of_colour_and_matrix() {
    on_core_and_es(|context| {
        let gl = &mut over_one_pixel(context, true);
        assert_eq!(draws(gl, MatrixMode::Modelview, 64, 8), 1);
        assert_eq!(draws(gl, MatrixMode::Projection, 129, 8), 3);
        assert_eq!(first_pixel(context.gl().glow()), [128, 0, 0, 255]);
        for capability in [Capability::LIGHTING, Capability::FOG, Capability::CLIP_PLANE0] {
            gl.enable(capability);
            assert_eq!(draws(gl, MatrixMode::Modelview, 64, 8), 1);
        }
    });
}

#[test]
fn an_object_has_its_own_draw_call_if_it_is_large_or_moves_its_texture_or_may_not_wait() {
    on_core_and_es(|context| {
        let gl = &mut over_one_pixel(context, true);
        assert_eq!(draws(gl, MatrixMode::Modelview, 5, 100), 5);
        assert_eq!(draws(gl, MatrixMode::Texture, 5, 1), 5);
        gl.set_batching(false);
        assert_eq!(draws(gl, MatrixMode::Modelview, 5, 1), 5);
    });
}

#[test]
fn the_host_may_change_its_state_unseen_between_two_ends() {
    let context = open(Profile::Core);
    let (gl, driver) = (&mut over_one_pixel(&context, false), context.gl().glow());
    cover(gl, 1, 1);
    // SAFETY: the context is current, and each query is of one number.
    unsafe {
        let (array, buffer) = (driver.create_vertex_array().ok(), driver.create_buffer().ok());
        driver.bind_vertex_array(array);
        driver.bind_buffer(glow::ARRAY_BUFFER, buffer);
        driver.bind_buffer(glow::ELEMENT_ARRAY_BUFFER, buffer);
        driver.polygon_mode(glow::FRONT_AND_BACK, glow::POINT);
        driver.enable(glow::CLIP_DISTANCE5);
        // Enough to fill several of glpick's buffers.
        for red in 2..40 {
            cover(gl, red, 300);
            assert_eq!(first_pixel(driver), [red, 0, 0, 255]);
            assert_eq!(driver.get_parameter_vertex_array(glow::VERTEX_ARRAY_BINDING), array);
            for binding in [glow::ARRAY_BUFFER_BINDING, glow::ELEMENT_ARRAY_BUFFER_BINDING] {
                assert_eq!(driver.get_parameter_buffer(binding), buffer);
            }
            assert_eq!(driver.get_parameter_program(glow::CURRENT_PROGRAM), None);
            assert!(driver.is_enabled(glow::CLIP_DISTANCE5));
        }
        let mut modes = [0; 2];
        driver.get_parameter_i32_slice(glow::POLYGON_MODE, &mut modes);
        assert_eq!(modes[0] as u32, glow::POINT);
    }
}

#[test]
fn a_gpu_that_falls_behind_is_not_waited_for_and_costs_a_bounded_number_of_buffers() {
    let context = open(Profile::Core);
    let gl = &mut over_one_pixel(&context, false);
    cover(gl, 0, 1);
    // These are 48 megabytes of vertices, or more than 90 buffers.
    let frame = || (1..=250).for_each(|red| cover(gl, red, 1000));
    let calls = count_calls(|| with_fault(Fault::Busy, frame));
    assert_eq!(calls.stalls, 0);
    assert!(calls.objects < 20 && calls.fences < 20, "{calls:?}");
    assert_eq!(first_pixel(context.gl().glow()), [250, 0, 0, 255]);
}

#[test]
fn nothing_is_written_to_a_mapped_buffer_that_the_host_has_deleted() {
    let context = open(Profile::Core);
    let (gl, driver) = (&mut over_one_pixel(&context, false), context.gl().glow());
    with_fault(Fault::Busy, || (0..8).for_each(|_| cover(gl, 0, 1000)));
    let names = (1..32).filter_map(std::num::NonZeroU32::new).map(glow::NativeBuffer);
    // SAFETY: the context is current, and the query is of one number.
    unsafe {
        let is_mapped = |&name: &glow::Buffer| {
            driver.bind_buffer(glow::COPY_WRITE_BUFFER, Some(name));
            driver.get_buffer_parameter_i32(glow::COPY_WRITE_BUFFER, glow::BUFFER_MAPPED) != 0
        };
        let mapped: Vec<_> = names.filter(|&it| driver.is_buffer(it)).filter(is_mapped).collect();
        assert!(mapped.len() > 1);
        mapped.into_iter().for_each(|name| driver.delete_buffer(name));
    }
    for red in 1..20 {
        cover(gl, red, 1000);
        assert_eq!(first_pixel(driver), [red, 0, 0, 255]);
    }
}
