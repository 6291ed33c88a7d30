//! Every form that a vertex may come in.

use glpick::Mode::{Lines, Points, Triangles};
use glpick::legacy::GlError::InvalidOperation;
use glpick::legacy::{Array, Arrays, Context, FeedbackType, Scalar};

use super::passes::*;
use super::twins::transcript;
use crate::support::unit_volume::TRIANGLE;

const CURRENT_COLOR: u32 = 0x0B00;

/// Fails unless `draw` spans `depths`, both at once and from a list.
#[track_caller]
fn assert_spans(gl: &mut Context, draw: impl Fn(&mut Context), depths: [f64; 2]) {
    assert_selects(gl, &draw, &[(&[], depths)]);
    let list = compile(gl, draw);
    assert_selects(gl, |gl| gl.call_list(list), &[(&[], depths)]);
}

fn encode(scalar: Scalar, number: u8) -> Vec<u8> {
    match scalar {
        Scalar::I8 | Scalar::U8 => vec![number],
        Scalar::I16 | Scalar::U16 => u16::from(number).to_ne_bytes().into(),
        Scalar::I32 | Scalar::U32 => u32::from(number).to_ne_bytes().into(),
        Scalar::F32 => f32::from(number).to_ne_bytes().into(),
        _ => f64::from(number).to_ne_bytes().into(),
    }
}

#[test]
fn positions_may_have_any_type_size_stride_and_alignment() {
    use Scalar::*;
    let line = [[1, 0, 2, 2], [0, 1, 4, 2]];
    everywhere(|gl| {
        gl.scale(1.0, 1.0, 0.125);
        for scalar in [I8, U8, I16, U16, I32, U32, F32, F64] {
            for (size, depths) in [(2, FLAT), (3, [0.625, 0.75]), (4, [0.5625, 0.625])] {
                for gap in [0, 3] {
                    println!("{size} of {scalar:?}, {gap} bytes between");
                    let [first, second]: [Vec<u8>; 2] = line.map(|vertex| {
                        vertex[..size].iter().flat_map(|&number| encode(scalar, number)).collect()
                    });
                    let stride = if gap == 0 { 0 } else { first.len() + gap };
                    let bytes = [vec![0xFF; gap], first, vec![0xFF; gap], second].concat();
                    let array = Array::strided(&bytes[gap..], scalar, size, stride);
                    assert_spans(gl, |gl| gl.draw_arrays(Lines, array), depths);
                    assert_spans(gl, |gl| gl.draw_elements(Lines, array, &[1u8, 0]), depths);
                    let by_element = |gl: &mut Context| {
                        gl.begin(Lines);
                        (0..2).for_each(|index| gl.array_element(&array.into(), index));
                        gl.end();
                    };
                    assert_spans(gl, by_element, depths);
                }
            }
        }
        assert_spans(gl, |gl| gl.draw_arrays(Points, &[[0i16, 0, -4]]), [0.25; 2]);
    });
}

#[test]
fn indices_of_every_width_choose_the_vertices() {
    let mut vertices = vec![[0.0, 0.0, -1.0]; 70_000];
    vertices[200..203].copy_from_slice(&TRIANGLE);
    vertices[69_999] = TRIANGLE[2];
    everywhere(|gl| {
        assert_spans(gl, |gl| gl.draw_elements(Triangles, &vertices, &[200u8, 201, 202]), MIDDLE);
        assert_spans(gl, |gl| gl.draw_elements(Triangles, &vertices, &[202u16, 201, 200]), MIDDLE);
        assert_spans(gl, |gl| gl.draw_elements(Lines, &vertices, &[200u32, 69_999]), MIDDLE);
    });
}

#[test]
fn a_few_indices_into_integer_arrays_take_their_own_positions_and_colours() {
    let positions: Vec<[i16; 2]> = (0..1000).map(|at| [at - 700, 0]).collect();
    let colours: Vec<[f32; 3]> = (0..1000).map(|at| [f32::from(at == 701), 0.0, 0.0]).collect();
    let mut arrays = Arrays::from(&positions);
    arrays.colors = Some((&colours).into());
    let draw = |gl: &mut Context| gl.draw_elements(Points, arrays, &[701u16, 3, 700]);
    let expected = "Point 100 50 0.5 1 0 0 1 Point 50 50 0.5 0 0 0 1";

    let gl = &mut without_gl();
    let list = compile(gl, draw);
    assert_eq!(transcript(gl, FeedbackType::XyzColor, draw), expected);
    assert_eq!(transcript(gl, FeedbackType::XyzColor, |gl| gl.call_list(list)), expected);
    assert_error(gl, InvalidOperation, |gl| gl.draw_elements(Points, arrays, &[1000u16]));
}

#[test]
fn an_index_past_the_arrays_draws_nothing() {
    everywhere(|gl| {
        let calls = |gl: &mut Context| {
            assert_error(gl, InvalidOperation, |gl| gl.draw_elements(Points, &TRIANGLE, &[0u8, 3]));
            assert_error(gl, InvalidOperation, |gl| gl.array_element(&(&TRIANGLE).into(), 3));
            gl.draw_arrays(Points, Arrays::default());
        };
        assert_selects(gl, calls, &[]);
    });
}

#[test]
fn an_array_is_read_anew_by_each_draw_and_only_once_by_a_list() {
    everywhere(|gl| {
        let mut points = vec![[0.0f32; 3]; 500];
        let list = compile(gl, |gl| gl.draw_arrays(Points, &points));
        let calls = |gl: &mut Context| {
            gl.draw_arrays(Points, &points);
            points[499][2] = 0.5;
            gl.init_names();
            gl.draw_arrays(Points, &points);
            gl.init_names();
            gl.call_list(list);
        };
        assert_selects(gl, calls, &[(&[], FLAT), (&[], [0.5, 0.75]), (&[], FLAT)]);
    });
}

#[test]
fn an_array_element_sets_the_current_attributes() {
    let gl = &mut without_gl();
    let mut arrays = Arrays::default();
    arrays.colors = Some((&[[0u8; 3], [255, 0, 51]]).into());
    gl.array_element(&arrays, 1);
    assert_eq!(get(gl, CURRENT_COLOR), [1.0, 0.0, 0.2f32, 1.0].map(f64::from));
}

#[test]
fn doubles_keep_their_digits_far_from_the_origin() {
    everywhere(|gl| {
        gl.translate(0.0, 0.0, -1e9);
        let point = [0.0, 0.0, 1e9 + 0.5];
        assert_spans(gl, |gl| gl.draw_arrays(Points, &[point]), [0.75; 2]);
        let by_vertex = |gl: &mut Context| {
            gl.begin(Points);
            gl.vertex(point);
            gl.end();
        };
        assert_spans(gl, by_vertex, [0.75; 2]);
    });
}

#[test]
fn a_list_that_starts_with_whole_numbers_loses_no_digit_of_a_later_double() {
    let gl = &mut without_gl();
    gl.translate(0.0, 0.0, -1e9);
    let mixed = |gl: &mut Context| {
        gl.begin(Points);
        gl.vertex([0, 0]);
        gl.vertex([0.0, 0.0, 1e9 + 0.5]);
        gl.end();
    };
    assert_spans(gl, mixed, [0.75; 2]);
}
