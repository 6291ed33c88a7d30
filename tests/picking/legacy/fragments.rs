//! Fog, stipple and the alpha test through the Rust calls, by the specification's formulas.

use glpick::Mode;
use glpick::legacy::{AlphaFunc, AttribMask, Capability, Context, FogMode, FogParameter, GlError};

use super::passes::with_gl;
use super::textures::first_pixel;

fn cover(gl: &mut Context, colour: [f32; 4]) {
    gl.color(colour);
    gl.rect(-1.0, -1.0, 1.0, 1.0);
}

const RED: [f32; 4] = [1.0, 0.0, 0.0, 1.0];
const GREEN: [f32; 4] = [0.0, 1.0, 0.0, 1.0];

#[test]
fn linear_fog_mixes_in_its_colour_by_depth() {
    with_gl(|gl, driver| {
        gl.enable(Capability::FOG);
        gl.fog_mode(FogMode::Linear);
        gl.fog(FogParameter::Color, &[0.0, 0.0, 2.0, 1.0]);
        gl.fog(FogParameter::Start, &[0.25]);
        gl.fog(FogParameter::End, &[1.5]);
        gl.translate(0.0, 0.0, -0.5);
        cover(gl, RED);
        assert_eq!(first_pixel(driver), [204, 0, 51, 255]);
        gl.fog(FogParameter::Density, &[-1.0]);
        assert_eq!(gl.get_error(), Some(GlError::InvalidValue));
    });
}

#[test]
fn the_alpha_test_drops_what_fails_it_until_it_is_popped() {
    with_gl(|gl, driver| {
        cover(gl, RED);
        gl.enable(Capability::ALPHA_TEST);
        gl.push_attrib(AttribMask::COLOR_BUFFER);
        gl.alpha_func(AlphaFunc::Less, 1.0);
        cover(gl, GREEN);
        assert_eq!(first_pixel(driver), [255, 0, 0, 255]);
        gl.pop_attrib();
        cover(gl, GREEN);
        assert_eq!(first_pixel(driver), [0, 255, 0, 255]);
    });
}

#[test]
fn a_stipple_starts_at_the_lower_left_or_at_the_start_of_its_line() {
    with_gl(|gl, driver| {
        gl.viewport(0, 0, 1, 1);
        gl.enable(Capability::POLYGON_STIPPLE);
        gl.enable(Capability::LINE_STIPPLE);
        let mut mask = [0; 128];
        mask[0] = 0x80;
        gl.polygon_stipple(&mask);
        cover(gl, RED);
        gl.polygon_stipple(&mask.map(|byte| !byte));
        cover(gl, GREEN);
        for (pattern, expected) in [(0xFFFE, [255, 0, 0, 255]), (1, [0, 255, 0, 255])] {
            gl.line_stipple(1, pattern);
            gl.draw_arrays(Mode::Lines, &[[-1.0f32, 0.0], [1.0, 0.0]]);
            assert_eq!(first_pixel(driver), expected);
        }
    });
}
