//! Lights, materials, and the rest of the state that only the picture depends on.

use glam::{DVec4, Vec4};

use super::context::Outcome;
use super::enums::gl_enums;
use super::{Capability, Context, Face, GlError, MAX_LIGHTS, MatrixMode};

gl_enums! {
    /// A property of a light.
    LightParameter {
        /// A colour.
        Ambient = 0x1200,
        /// A colour.
        Diffuse = 0x1201,
        /// A colour.
        Specular = 0x1202,
        /// A point, or a direction if its w is 0. It is fixed by the present modelview matrix.
        Position = 0x1203,
        /// Three numbers, fixed by the present modelview matrix.
        SpotDirection = 0x1204,
        /// From 0 to 128.
        SpotExponent = 0x1205,
        /// From 0 to 90 degrees, or 180 for no spot.
        SpotCutoff = 0x1206,
        /// Zero or more.
        ConstantAttenuation = 0x1207,
        /// Zero or more.
        LinearAttenuation = 0x1208,
        /// Zero or more.
        QuadraticAttenuation = 0x1209,
    }

    /// A property of the lighting as a whole.
    LightModelParameter {
        /// Not zero to reckon highlights from the eye's position, and not from infinitely far.
        LocalViewer = 0x0B51,
        /// Not zero to light back faces with their own material and reversed normals.
        TwoSide = 0x0B52,
        /// A colour.
        Ambient = 0x0B53,
    }

    /// A property of a material.
    MaterialParameter {
        /// A colour.
        Ambient = 0x1200,
        /// A colour, whose alpha is that of the lit vertex.
        Diffuse = 0x1201,
        /// A colour.
        Specular = 0x1202,
        /// A colour.
        Emission = 0x1600,
        /// From 0 to 128.
        Shininess = 0x1601,
        /// Two colours at once.
        AmbientAndDiffuse = 0x1602,
    }

    /// How a texture's colour joins the polygon's own.
    TexEnvMode {
        /// They multiply.
        Modulate = 0x2100,
        /// The texture lies over it, by the texture's alpha.
        Decal = 0x2101,
        /// The texture takes its place.
        Replace = 0x1E01,
        /// They add up.
        Add = 0x0104,
    }
}

#[expect(clippy::len_without_is_empty, reason = "a parameter is no collection")]
impl LightParameter {
    /// How many numbers it takes.
    pub fn len(self) -> usize {
        match self {
            Self::Ambient | Self::Diffuse | Self::Specular | Self::Position => 4,
            Self::SpotDirection => 3,
            _ => 1,
        }
    }

    fn accepts(self, value: f32) -> bool {
        match self {
            Self::SpotExponent => (0.0..=128.0).contains(&value),
            Self::SpotCutoff => (0.0..=90.0).contains(&value) || value == 180.0,
            _ => self.len() > 1 || value >= 0.0,
        }
    }
}

#[expect(clippy::len_without_is_empty, reason = "a parameter is no collection")]
impl LightModelParameter {
    /// How many numbers it takes.
    pub fn len(self) -> usize {
        if self == Self::Ambient { 4 } else { 1 }
    }
}

#[expect(clippy::len_without_is_empty, reason = "a parameter is no collection")]
impl MaterialParameter {
    /// How many numbers it takes.
    pub fn len(self) -> usize {
        if self == Self::Shininess { 1 } else { 4 }
    }

    /// The places in a [`Material`] that it names.
    pub(super) fn places(self) -> std::ops::Range<usize> {
        if self == Self::AmbientAndDiffuse { 0..2 } else { self as usize..self as usize + 1 }
    }
}

/// A vector for each [`LightParameter`], in their order and in eye space.
pub(super) type Light = [Vec4; 10];
/// A vector for each [`MaterialParameter`] but the last, in their order.
pub(super) type Material = [Vec4; 5];

#[derive(Clone, Copy, Debug)]
pub(super) struct Lighting {
    pub lights: [Light; MAX_LIGHTS],
    /// A vector for each [`LightModelParameter`].
    pub model: [Vec4; 3],
    /// For front and for back faces.
    pub materials: [Material; 2],
    /// What follows the current colour under `GL_COLOR_MATERIAL`.
    pub tracked: (Face, MaterialParameter),
}

impl Default for Lighting {
    fn default() -> Self {
        let grey = |level: f32| Vec4::new(level, level, level, 1.0);
        let (black, zero) = (grey(0.0), Vec4::ZERO);
        let light = |colour: Vec4| {
            [
                black,
                colour,
                colour,
                Vec4::Z,
                Vec4::NEG_Z,
                zero,
                Vec4::X * 180.0,
                Vec4::X,
                zero,
                zero,
            ]
        };
        Self {
            lights: std::array::from_fn(|number| {
                light(if number == 0 { Vec4::ONE } else { black })
            }),
            model: [zero, zero, grey(0.2)],
            materials: [[grey(0.2), grey(0.8), black, black, zero]; 2],
            tracked: (Face::FrontAndBack, MaterialParameter::AmbientAndDiffuse),
        }
    }
}

impl Lighting {
    fn set_material(&mut self, face: Face, parameter: MaterialParameter, value: Vec4) {
        for material in &mut self.materials[face.sides()] {
            material[parameter.places()].fill(value);
        }
    }
}

/// The first `count` of some numbers, which must be there.
fn vector(values: &[f32], count: usize) -> Result<Vec4, GlError> {
    let mut vector = Vec4::ZERO;
    vector.as_mut()[..count].copy_from_slice(values.get(..count).ok_or(GlError::InvalidValue)?);
    Ok(vector)
}

impl Context {
    /// `glLight`, for the light of this number.
    pub fn light(&mut self, number: usize, parameter: LightParameter, values: &[f32]) {
        let value = vector(values, parameter.len());
        self.command(move |gl| {
            let mut value = value?;
            if !parameter.accepts(value.x) {
                return Err(GlError::InvalidValue);
            }
            if matches!(parameter, LightParameter::Position | LightParameter::SpotDirection) {
                value = (gl.get_matrix(MatrixMode::Modelview) * DVec4::from(value)).as_vec4();
            }
            gl.state.lighting.lights.get_mut(number).ok_or(GlError::InvalidEnum)?
                [parameter as usize] = value;
            Ok(())
        });
    }

    /// `glGetLight`. Only the parameter's [own numbers](LightParameter::len) mean anything.
    pub fn get_light(&mut self, number: usize, parameter: LightParameter) -> Option<[f32; 4]> {
        self.at_once(|gl| {
            Ok(gl.state.lighting.lights.get(number).ok_or(GlError::InvalidEnum)?
                [parameter as usize]
                .into())
        })
    }

    /// `glLightModel`.
    pub fn light_model(&mut self, parameter: LightModelParameter, values: &[f32]) {
        let value = vector(values, parameter.len());
        self.command(move |gl| {
            value.map(|value| gl.state.lighting.model[parameter as usize] = value)
        });
    }

    /// `glMaterial`.
    pub fn material(&mut self, face: Face, parameter: MaterialParameter, values: &[f32]) {
        let value = vector(values, parameter.len());
        self.vertex_command(move |gl| {
            let value = value?;
            if parameter == MaterialParameter::Shininess && !(0.0..=128.0).contains(&value.x) {
                return Err(GlError::InvalidValue);
            }
            let mut changed = gl.state.lighting;
            changed.set_material(face, parameter, value);
            if changed.materials != gl.state.lighting.materials {
                gl.keep_materials();
                gl.flush();
                gl.state.lighting = changed;
            }
            Ok(())
        });
    }

    /// `glGetMaterial`, for one side and one property.
    pub fn get_material(&mut self, face: Face, parameter: MaterialParameter) -> Option<[f32; 4]> {
        self.at_once(|gl| {
            gl.settle_colour_material();
            match (&gl.state.lighting.materials[face.sides()], parameter.places()) {
                ([material], places) if places.len() == 1 => Ok(material[places.start].into()),
                _ => Err(GlError::InvalidEnum),
            }
        })
    }

    /// `glColorMaterial`.
    pub fn color_material(&mut self, face: Face, parameter: MaterialParameter) {
        self.command(move |gl| -> Outcome {
            if parameter == MaterialParameter::Shininess {
                return Err(GlError::InvalidEnum);
            }
            gl.settle_colour_material();
            gl.state.lighting.tracked = (face, parameter);
            Ok(())
        });
    }

    /// `glPointSize`.
    pub fn point_size(&mut self, size: f32) {
        self.command(move |gl| {
            gl.state.surface.point_size =
                Some(size).filter(|&size| size > 0.0).ok_or(GlError::InvalidValue)?;
            Ok(())
        });
    }

    /// `glTexEnv` with `GL_TEXTURE_ENV_MODE`. The texture is the one bound to unit 0.
    pub fn tex_env_mode(&mut self, mode: TexEnvMode) {
        self.command(move |gl| {
            gl.state.surface.tex_env = mode;
            Ok(())
        });
    }

    /// `glGetTexEnv` with `GL_TEXTURE_ENV_MODE`.
    pub fn get_tex_env_mode(&self) -> TexEnvMode {
        self.state.surface.tex_env
    }

    /// While a material follows the colour, only the shader knows. This makes it so in our state,
    /// for when it is asked for or stops following.
    pub(super) fn settle_colour_material(&mut self) {
        if self.state.enables.has(Capability::COLOR_MATERIAL) {
            let (face, parameter) = self.state.lighting.tracked;
            self.state.lighting.set_material(face, parameter, self.state.current.colour);
        }
    }
}

/// How points and textures look.
#[derive(Clone, Copy, Debug)]
pub(super) struct Surface {
    pub point_size: f32,
    pub tex_env: TexEnvMode,
}

impl Default for Surface {
    fn default() -> Self {
        Self { point_size: 1.0, tex_env: TexEnvMode::Modulate }
    }
}
