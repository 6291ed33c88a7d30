//! Lights, materials, and the other calls that decide how geometry looks.

use glam::{DVec4, Vec4};

use crate::legacy::enums::Outcome;
use crate::legacy::parameters::*;
use crate::legacy::state::LineState;
use crate::legacy::{
    AlphaFunc, AttribMask, Capability, Context, Face, FogMode, FogParameter, GlError,
    LightModelParameter, LightParameter, MaterialParameter, MatrixMode, RenderMode, ShadeModel,
    TexEnvMode,
};

/// The first `count` of `values`, padded with zeros. Fewer are `GL_INVALID_VALUE`.
fn vector(values: &[f32], count: usize) -> Result<Vec4, GlError> {
    let mut vector = Vec4::ZERO;
    vector.as_mut()[..count].copy_from_slice(values.get(..count).ok_or(GlError::InvalidValue)?);
    Ok(vector)
}

impl Context {
    /// `glShadeModel`.
    pub fn shade_model(&mut self, model: ShadeModel) {
        self.command(move |gl| {
            gl.state.shade_model = model;
            Ok(())
        });
    }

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

    /// `glGetLight`. Only the first [`LightParameter::len`] numbers are meaningful.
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
                if gl.mode != RenderMode::Select {
                    gl.primitive.keep_materials(gl.state.lighting.materials);
                }
                gl.flush();
                gl.state.lighting = changed;
            }
            Ok(())
        });
    }

    /// `glGetMaterial`, for one side and one property.
    pub fn get_material(&mut self, face: Face, parameter: MaterialParameter) -> Option<[f32; 4]> {
        self.at_once(|gl| {
            gl.state.apply_colour_material();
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
            gl.state.apply_colour_material();
            gl.state.lighting.tracked = (face, parameter);
            Ok(())
        });
    }

    /// `glPointSize`.
    pub fn point_size(&mut self, size: f32) {
        self.command(move |gl| {
            gl.state.point_size =
                Some(size).filter(|&size| size > 0.0).ok_or(GlError::InvalidValue)?;
            Ok(())
        });
    }

    /// `glLineWidth`. Lines that are wider than the driver can draw are drawn as triangles.
    pub fn line_width(&mut self, width: f32) {
        self.command(move |gl| {
            let width = Some(width).filter(|&width| width > 0.0).ok_or(GlError::InvalidValue)?;
            gl.state.line = LineState { width, is_emulated: !gl.driver.send_line_width(width) };
            Ok(())
        });
    }

    /// `glLineStipple`. The lowest bit of `pattern` comes first, and each lasts for `factor` pixels.
    pub fn line_stipple(&mut self, factor: i32, pattern: u16) {
        self.store([0, LINE_STIPPLE_REPEAT], AttribMask::LINE, &[factor.clamp(1, 256).into()]);
        self.store([0, LINE_STIPPLE_PATTERN], AttribMask::LINE, &[pattern.into()]);
    }

    /// `glPolygonStipple`: 32 rows of four bytes from the bottom up, with the highest bit leftmost.
    pub fn polygon_stipple(&mut self, mask: &[u8; 128]) {
        let key = [0, Capability::POLYGON_STIPPLE.0];
        self.store(key, AttribMask::POLYGON_STIPPLE, &mask.map(f64::from));
    }

    /// `glFog`.
    pub fn fog(&mut self, parameter: FogParameter, values: &[f32]) {
        let count = if parameter == FogParameter::Color { 4 } else { 1 };
        let value = vector(values, count).and_then(|value| match parameter {
            FogParameter::Density if value.x < 0.0 => Err(GlError::InvalidValue),
            FogParameter::Color => Ok(value.clamp(Vec4::ZERO, Vec4::ONE)),
            _ => Ok(value),
        });
        match value.map(|value| value.as_dvec4().to_array()) {
            Ok(value) => self.store([0, parameter.to_gl()], AttribMask::FOG, &value[..count]),
            Err(error) => self.command(move |_| Err(error)),
        }
    }

    /// `glFog` with `GL_FOG_MODE`.
    pub fn fog_mode(&mut self, mode: FogMode) {
        self.store([0, FOG_MODE], AttribMask::FOG, &[mode.to_gl().into()]);
    }

    /// `glAlphaFunc`.
    pub fn alpha_func(&mut self, function: AlphaFunc, reference: f32) {
        let group = AttribMask::COLOR_BUFFER;
        self.store([0, ALPHA_TEST_FUNC], group, &[function.to_gl().into()]);
        self.store([0, ALPHA_TEST_REF], group, &[reference.clamp(0.0, 1.0).into()]);
    }

    /// `glTexEnv` with `GL_TEXTURE_ENV_MODE`. The texture is the one bound to unit 0.
    pub fn tex_env_mode(&mut self, mode: TexEnvMode) {
        self.command(move |gl| {
            gl.state.units.modes[gl.state.units.active()] = mode;
            Ok(())
        });
    }

    /// `glGetTexEnv` with `GL_TEXTURE_ENV_MODE`.
    pub fn get_tex_env_mode(&self) -> TexEnvMode {
        self.state.units.modes[self.state.units.active()]
    }
}
