//! Lighting and the texture matrix on the CPU, for feedback and the raster position.
//!
//! This follows OpenGL 2.1, sections 2.11 and 2.14.1, as the shaders do for the picture.

use glam::{DMat3, DMat4, DVec3, DVec4, Vec4};

use super::{Capability, Light, Material, State};
use crate::legacy::parameters::{LIGHT_MODEL_COLOR_CONTROL, SEPARATE_SPECULAR_COLOR};
use crate::legacy::vertex::{Attributes, OutputVertex};
use crate::legacy::{LightModelParameter, MatrixMode};

/// Turns the vertices of one draw into [`OutputVertex`]es.
pub(crate) struct VertexStage<'a> {
    state: &'a State,
    /// `None` with lighting off.
    normal_to_eye: Option<DMat3>,
}

impl State {
    /// The matrix that takes normals to eye space, under a modelview matrix.
    pub fn normal_matrix(&self, modelview: &DMat4) -> DMat3 {
        let linear = DMat3::from_mat4(*modelview);
        let matrix = linear.try_inverse().unwrap_or_default().transpose();
        let rescales = self.enables.has(Capability::RESCALE_NORMAL);
        if rescales { matrix / matrix.z_axis.length() } else { matrix }
    }
}

impl<'a> VertexStage<'a> {
    pub fn new(state: &'a State) -> Self {
        let is_lit = state.enables.has(Capability::LIGHTING);
        let modelview = state.matrix(MatrixMode::Modelview);
        Self { state, normal_to_eye: is_lit.then(|| state.normal_matrix(&modelview)) }
    }

    /// Whether back faces have colours of their own.
    pub fn is_two_sided(&self) -> bool {
        self.normal_to_eye.is_some() && self.model(LightModelParameter::TwoSide).x != 0.0
    }

    /// A vertex with its clamped colour, which is that of a back face if `is_back`.
    pub fn vertex(
        &self,
        position: DVec4,
        attributes: &Attributes,
        materials: &[Material; 2],
        is_back: bool,
    ) -> OutputVertex {
        let colour = match self.normal_to_eye {
            Some(normal_to_eye) => {
                let mut normal = normal_to_eye * attributes.normal.as_dvec3();
                if self.state.enables.has(Capability::NORMALIZE) {
                    normal = normal.normalize_or_zero();
                }
                let eye = self.state.matrix(MatrixMode::Modelview) * position;
                let material = self.material(materials, is_back.into(), attributes.colour);
                self.lit(eye.truncate() / eye.w, if is_back { -normal } else { normal }, &material)
            }
            None => attributes.colour.as_dvec4(),
        };
        OutputVertex {
            position,
            colour: colour.clamp(DVec4::ZERO, DVec4::ONE),
            tex_coord: self.state.texture_matrix(0) * attributes.tex_coord.as_dvec4(),
        }
    }

    fn model(&self, parameter: LightModelParameter) -> DVec4 {
        self.state.lighting.model[parameter as usize].as_dvec4()
    }

    /// One side's material, with the vertex's colour where `GL_COLOR_MATERIAL` puts it.
    fn material(&self, materials: &[Material; 2], side: usize, colour: Vec4) -> Material {
        let (mut material, (face, parameter)) = (materials[side], self.state.lighting.tracked);
        if self.state.enables.has(Capability::COLOR_MATERIAL) && face.sides().contains(&side) {
            material[parameter.places()].fill(colour);
        }
        material
    }

    /// The primary colour of a point in eye space.
    fn lit(&self, point: DVec3, normal: DVec3, material: &Material) -> DVec4 {
        let [ambient, diffuse, specular, emission, shininess] = material.map(|it| it.as_dvec4());
        let is_local = self.model(LightModelParameter::LocalViewer).x != 0.0;
        let to_viewer = if is_local { -point.normalize_or_zero() } else { DVec3::Z };
        let control = self.state.stored.get([0, LIGHT_MODEL_COLOR_CONTROL]);
        let has_highlights = control != Some(&[SEPARATE_SPECULAR_COLOR.into()]);
        let mut sum = emission + ambient * self.model(LightModelParameter::Ambient);
        let lights = self.state.lighting.lights.iter().enumerate();
        for (_, light) in lights.filter(|&(at, _)| self.state.enables.has(Capability::light(at))) {
            let (to_light, strength) = incidence(light, point);
            let facing = normal.dot(to_light).max(0.0);
            let mut colour = ambient * light[0].as_dvec4() + facing * diffuse * light[1].as_dvec4();
            if facing > 0.0 && has_highlights {
                let highlight = normal.dot((to_light + to_viewer).normalize_or_zero()).max(0.0);
                colour += highlight.powf(shininess.x) * specular * light[2].as_dvec4();
            }
            sum += strength * colour;
        }
        sum.with_w(diffuse.w)
    }
}

/// The direction from a point to a light, and the share of the light that attenuation and the spot
/// let reach it.
fn incidence(light: &Light, point: DVec3) -> (DVec3, f64) {
    let [.., position, axis, exponent, cutoff, constant, linear, quadratic] =
        light.map(|it| it.as_dvec4());
    let (mut to_light, mut strength) = (position.truncate(), 1.0);
    if position.w != 0.0 {
        to_light = to_light / position.w - point;
        let distance = to_light.length();
        strength /= constant.x + (linear.x + quadratic.x * distance) * distance;
    }
    let to_light = to_light.normalize_or_zero();
    if cutoff.x != 180.0 {
        let aim = -to_light.dot(axis.truncate().normalize_or_zero());
        strength *= if aim < cutoff.x.to_radians().cos() { 0.0 } else { aim.powf(exponent.x) };
    }
    (to_light, strength)
}
