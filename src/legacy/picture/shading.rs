//! The fixed-function state, as a variant of the shader and values for its uniforms.

use glam::{Mat4, Vec4};
use glow::HasContext;

use super::batch::Kinds;
use super::features;
use super::shader::{Uniforms, Variant};
use super::stand_ins::StandIns;
use super::strokes::Pen;
use crate::gl::Guard;
use crate::legacy::state::{EXTRAS, State};
use crate::legacy::{Capability, MatrixMode, ShadeModel};

/// For the colour, the normal, the texture coordinates and each of the extras: the number of the
/// first vertex that has its own. Those before it take the current value.
pub(crate) type FirstGiven = [i32; 3 + EXTRAS];

#[derive(Clone, Debug, Default)]
pub(crate) struct Shading {
    pub variant: Variant,
    pub uniforms: Uniforms,
    /// Present if lines need more than the driver does for them.
    pub pen: Option<Pen>,
    /// The state that would change this drawing, and is left out of it.
    pub undrawn: Vec<&'static str>,
}

impl Shading {
    /// For drawing these kinds of primitive. It also sets the driver's state that a feature needs,
    /// until the guard drops.
    pub fn of(gl: &Guard<'_>, state: &mut State, kinds: Kinds, stand_ins: &StandIns) -> Self {
        let mut shading = Self::default();
        shading.add_transform(state);
        features::lighting::add(state, &mut shading);
        if kinds.points {
            features::points::add(gl, state, &mut shading);
        }
        if kinds.lines {
            features::lines::add(gl, state, &mut shading);
        }
        if kinds.triangles {
            features::polygon_stipple::add(state, &mut shading);
        }
        features::texturing::add(gl, state, stand_ins, &mut shading);
        features::fog::add(state, &mut shading);
        features::alpha_test::add(state, &mut shading);
        features::logic_op::add(gl, state, &mut shading);
        shading.undrawn.extend(features::undrawn::at_draw(gl, state));
        shading
    }

    pub fn set_first_given(&mut self, first_given: FirstGiven) {
        self.uniforms.integers("first_given", &first_given);
    }

    fn add_transform(&mut self, state: &mut State) {
        let volume = state.draw_state().volume;
        self.variant.flat = state.shade_model == ShadeModel::Flat;
        self.variant.cuts = volume.cuts().len() as u32;
        let cuts: Vec<_> = volume.cuts().iter().map(|cut| cut.as_vec4()).collect();
        let to_clip = state.transform.clip_depth.denormalize(volume.to_clip);
        let (own, [a, b, c, secondary, fog]) = (state.current, state.extras);
        let current = [own.colour, own.normal.extend(0.0), own.tex_coord, a, b, c, secondary, fog];
        self.uniforms.vectors("cuts", &cuts);
        self.uniforms.vectors("current", &current);
        self.uniforms.matrices("to_clip", &[to_clip.as_mat4()]);
        self.uniforms.matrices("to_eye", &[state.matrix(MatrixMode::Modelview).as_mat4()]);
    }

    /// Gives the shader normals in eye space, for a feature that needs them.
    pub fn add_normals(&mut self, state: &State) {
        self.variant.normalize = state.enables.has(Capability::NORMALIZE);
        self.uniforms
            .matrices("normal_to_eye", &[Mat4::from_mat3(state.normal_matrix().as_mat3())]);
    }
}

/// The driver's viewport, as its centre and its half size, which take normalized device coordinates
/// to the window's.
pub(super) fn viewport(gl: &Guard<'_>) -> Vec4 {
    let mut area = [0.0; 4];
    // SAFETY: the guard proves a current context, and the query writes four numbers.
    unsafe { gl.get_parameter_f32_slice(glow::VIEWPORT, &mut area) };
    let [x, y, width, height] = area;
    let up = if gl.flips_y() { -height } else { height };
    Vec4::new(2.0 * x + width, 2.0 * y + height, width, up) / 2.0
}
