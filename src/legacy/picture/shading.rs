//! The fixed-function state, as a variant of `shaders/legacy.*` and values for its uniforms.

use glam::{Mat3, Mat4, Vec4};
use glow::HasContext;

use super::channels::Lacking;
use crate::gl::{Guard, Program};
use crate::legacy::state::{Light, Material, State};
use crate::legacy::{Capability, MAX_LIGHTS, MatrixMode, ShadeModel, TexEnvMode};
use crate::{MAX_CLIP_PLANES, Result};

/// What is compiled into a shader, so that it does no work for what is switched off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Variant {
    flat: bool,
    cuts: usize,
    /// The `GLenum` of the texture environment, or 0.
    tex_env: u32,
    lacking: Lacking,
    lighting: bool,
    lights: usize,
    /// A bit for each light that is not infinitely far, and for each that has a spot.
    positional: u32,
    spots: u32,
    /// A bit for each place in the materials that follows the vertex colour.
    tracked: u32,
    normalize: bool,
    local_viewer: bool,
    shiny: bool,
    /// Whether each corner has its own materials.
    mixed: bool,
    pub two_sided: bool,
}

impl Variant {
    /// The variant for the texture that is bound. The other modes come out right with a 1.
    pub fn for_bound_texture(self, gl: &Guard<'_>) -> Self {
        match TexEnvMode::from_gl(self.tex_env) {
            Some(TexEnvMode::Replace | TexEnvMode::Add) => {
                Self { lacking: Lacking::in_bound_texture(gl), ..self }
            }
            _ => self,
        }
    }
}

#[derive(Debug)]
pub(super) struct Shading {
    pub variant: Variant,
    current: [Vec4; 3],
    /// The width of lines, if the driver cannot draw them so wide.
    pub wide_line: Option<f32>,
    pub to_clip: Mat4,
    to_eye: Mat4,
    normal_to_eye: Mat3,
    to_texture: Mat4,
    point_size: f32,
    cuts: [Vec4; MAX_CLIP_PLANES],
    /// The lights that are on, as `Light` in the shader.
    lights: [[Vec4; 6]; MAX_LIGHTS],
    materials: [[Material; 2]; 3],
    scene_ambient: Vec4,
}

impl Shading {
    pub fn of(state: &mut State) -> Self {
        let volume = state.draw_state().volume;
        let to_eye = *state.matrix(MatrixMode::Modelview);
        let on = |capability: Capability| state.enables.has(capability);
        let variant = Variant {
            flat: state.shade_model == ShadeModel::Flat,
            cuts: volume.cuts().len(),
            tex_env: if on(Capability::TEXTURE_2D) { state.tex_env.to_gl() } else { 0 },
            lighting: on(Capability::LIGHTING),
            ..Variant::default()
        };
        let [local_viewer, two_sided, scene_ambient] = state.lighting.model;
        let mut shading = Self {
            variant,
            current: [
                state.current.colour,
                state.current.normal.extend(0.0),
                state.current.tex_coord,
            ],
            wide_line: state.line.is_emulated.then_some(state.line.width),
            to_clip: state.transform.clip_depth.denormalize(volume.to_clip).as_mat4(),
            to_eye: to_eye.as_mat4(),
            normal_to_eye: state.normal_matrix().as_mat3(),
            to_texture: state.matrix(MatrixMode::Texture).as_mat4(),
            point_size: state.point_size,
            cuts: std::array::from_fn(|at| {
                volume.cuts().get(at).map_or(Vec4::ZERO, |cut| cut.as_vec4())
            }),
            lights: [[Vec4::ZERO; 6]; MAX_LIGHTS],
            materials: [state.lighting.materials; 3],
            scene_ambient,
        };
        if variant.lighting {
            let lights = (0..)
                .zip(&state.lighting.lights)
                .filter(|&(number, _)| on(Capability::light(number)));
            lights.for_each(|(_, light)| shading.add_light(light));
            let (face, parameter) = state.lighting.tracked;
            let places = face
                .sides()
                .flat_map(|side| parameter.places().map(move |place| 1 << (5 * side + place)));
            let tracked = if on(Capability::COLOR_MATERIAL) { places.sum() } else { 0 };
            let is_shiny = |side: usize| {
                tracked >> (5 * side + 2) & 1 == 1
                    || state.lighting.materials[side][2].truncate() != glam::Vec3::ZERO
            };
            shading.variant = Variant {
                tracked,
                normalize: on(Capability::NORMALIZE),
                local_viewer: local_viewer.x != 0.0,
                shiny: is_shiny(0) || is_shiny(1),
                two_sided: two_sided.x != 0.0,
                ..shading.variant
            };
        }
        shading
    }

    /// A vertex takes the materials at its number, modulo 3.
    pub fn set_corner_materials(&mut self, materials: [[Material; 2]; 3]) {
        self.materials = materials;
        self.variant = Variant { mixed: true, shiny: true, ..self.variant };
    }

    fn add_light(&mut self, light: &Light) {
        let &[
            ambient,
            diffuse,
            specular,
            position,
            direction,
            exponent,
            cutoff,
            constant,
            linear,
            quadratic,
        ] = light;
        let Variant { lights, positional, spots, .. } = &mut self.variant;
        *positional |= u32::from(position.w != 0.0) << *lights;
        *spots |= u32::from(cutoff.x != 180.0) << *lights;
        self.lights[*lights] = [
            ambient,
            diffuse,
            specular,
            if position.w == 0.0 { position.normalize_or_zero() } else { position / position.w },
            direction.truncate().normalize_or_zero().extend(cutoff.x.to_radians().cos()),
            Vec4::new(constant.x, linear.x, quadratic.x, exponent.x),
        ];
        *lights += 1;
    }
}

/// Declares the shader's uniforms, so that their locations are looked up once.
macro_rules! uniforms {
    ($($name:ident),*) => {
        #[derive(Debug)]
        struct Uniforms { $($name: Option<glow::UniformLocation>,)* }

        impl Uniforms {
            fn of(gl: &Guard<'_>, program: &Program) -> Self {
                Self { $($name: program.uniform(gl, stringify!($name)),)* }
            }
        }
    };
}

uniforms!(
    first_given,
    current,
    to_clip,
    to_eye,
    normal_to_eye,
    to_texture,
    point_size,
    cuts,
    lights,
    materials,
    scene_ambient
);

#[derive(Debug)]
pub(super) struct Shader {
    pub program: Program,
    uniforms: Uniforms,
}

impl Shader {
    pub fn new(gl: &Guard<'_>, variant: Variant) -> Result<Self> {
        let Variant {
            flat,
            cuts,
            tex_env,
            lacking: Lacking { colour: no_colour, alpha: no_alpha },
            lighting,
            lights,
            positional,
            spots,
            tracked,
            normalize,
            local_viewer,
            shiny,
            mixed,
            two_sided,
        } = variant;
        let shading = if flat { "flat" } else { "smooth" };
        let constants = format!(
            "#define SHADING {shading}\n\
             const int CUTS = {cuts}, TEX_ENV = {tex_env}, LIGHTS = {lights};\n\
             const int POSITIONAL = {positional}, SPOTS = {spots}, TRACKED = {tracked};\n\
             const bool LIGHTING = {lighting}, NORMALIZE = {normalize}, SHINY = {shiny};\n\
             const bool NO_COLOUR = {no_colour}, NO_ALPHA = {no_alpha};\n\
             const bool LOCAL_VIEWER = {local_viewer}, TWO_SIDED = {two_sided}, MIXED = {mixed};\n"
        );
        let sources = [
            include_str!("../../../shaders/legacy.vert"),
            include_str!("../../../shaders/legacy.frag"),
        ];
        let [vertex, fragment] = sources.map(|source| [&constants, source].concat());
        let program = Program::new(gl, &vertex, &fragment)?;
        Ok(Self { uniforms: Uniforms::of(gl, &program), program })
    }

    /// Sets the uniforms of this shader, which must be bound.
    pub fn set(&self, gl: &Guard<'_>, shading: &Shading, first_given: [i32; 3]) {
        let at = &self.uniforms;
        // SAFETY: the guard proves a current context. GL ignores array elements that were unused.
        unsafe {
            let vectors = |place: &Option<glow::UniformLocation>, values: &[Vec4]| {
                gl.uniform_4_f32_slice(place.as_ref(), bytemuck::cast_slice(values));
            };
            vectors(&at.current, &shading.current);
            vectors(&at.cuts, &shading.cuts);
            vectors(&at.lights, shading.lights.as_flattened());
            vectors(&at.materials, shading.materials.as_flattened().as_flattened());
            vectors(&at.scene_ambient, &[shading.scene_ambient]);
            gl.uniform_3_i32_slice(at.first_given.as_ref(), &first_given);
            gl.uniform_1_f32(at.point_size.as_ref(), shading.point_size);
            gl.uniform_matrix_4_f32_slice(at.to_clip.as_ref(), false, shading.to_clip.as_ref());
            gl.uniform_matrix_4_f32_slice(at.to_eye.as_ref(), false, shading.to_eye.as_ref());
            gl.uniform_matrix_4_f32_slice(
                at.to_texture.as_ref(),
                false,
                shading.to_texture.as_ref(),
            );
            gl.uniform_matrix_3_f32_slice(
                at.normal_to_eye.as_ref(),
                false,
                shading.normal_to_eye.as_ref(),
            );
        }
    }
}
