//! Lights, materials and the texture environment.

use glam::Vec4;

use crate::legacy::enums::gl_enums;
use crate::legacy::{Face, MAX_LIGHTS};

gl_enums! {
    /// A property of a light.
    LightParameter {
        /// The light's ambient RGBA intensity.
        Ambient = 0x1200,
        /// The light's diffuse RGBA intensity.
        Diffuse = 0x1201,
        /// The light's specular RGBA intensity.
        Specular = 0x1202,
        /// A point, or a direction if its w is 0. The current modelview matrix transforms it.
        Position = 0x1203,
        /// The axis of the spot: three numbers, which the current modelview matrix transforms.
        SpotDirection = 0x1204,
        /// How sharply the spot falls off, from 0 to 128.
        SpotExponent = 0x1205,
        /// The half angle of the spot, from 0 to 90 degrees, or 180 for no spot.
        SpotCutoff = 0x1206,
        /// The constant term of the attenuation: zero or more.
        ConstantAttenuation = 0x1207,
        /// The factor of the distance in the attenuation: zero or more.
        LinearAttenuation = 0x1208,
        /// The factor of the squared distance in the attenuation: zero or more.
        QuadraticAttenuation = 0x1209,
    }

    /// A property of the lighting as a whole.
    LightModelParameter {
        /// Not zero to compute highlights from the eye's position, and not from infinitely far.
        LocalViewer = 0x0B51,
        /// Not zero to light back faces with their own material and reversed normals.
        TwoSide = 0x0B52,
        /// The ambient RGBA intensity of the whole scene.
        Ambient = 0x0B53,
    }

    /// A property of a material.
    MaterialParameter {
        /// The ambient RGBA reflectance.
        Ambient = 0x1200,
        /// The diffuse RGBA reflectance. Its alpha becomes the alpha of the lit vertex.
        Diffuse = 0x1201,
        /// The specular RGBA reflectance.
        Specular = 0x1202,
        /// The emitted RGBA intensity.
        Emission = 0x1600,
        /// The specular exponent, from 0 to 128.
        Shininess = 0x1601,
        /// One RGBA value for both the ambient and the diffuse reflectance.
        AmbientAndDiffuse = 0x1602,
    }

    /// How a texture's colour is combined with the fragment's.
    TexEnvMode {
        /// The two colours are multiplied.
        Modulate = 0x2100,
        /// The texture is blended over the fragment, by the texture's alpha.
        Decal = 0x2101,
        /// The texture replaces the fragment's colour.
        Replace = 0x1E01,
        /// The two colours are added.
        Add = 0x0104,
        /// The texture mixes the fragment's colour with the environment's, which is black at first.
        Blend = 0x0BE2,
        /// The environment's combiners decide. At first they multiply the two colours.
        Combine = 0x8570,
    }
}

#[expect(clippy::len_without_is_empty, reason = "a parameter is no collection")]
impl LightParameter {
    /// How many numbers the parameter's value has.
    pub fn len(self) -> usize {
        match self {
            Self::Ambient | Self::Diffuse | Self::Specular | Self::Position => 4,
            Self::SpotDirection => 3,
            _ => 1,
        }
    }

    pub(crate) fn accepts(self, value: f32) -> bool {
        match self {
            Self::SpotExponent => (0.0..=128.0).contains(&value),
            Self::SpotCutoff => (0.0..=90.0).contains(&value) || value == 180.0,
            _ => self.len() > 1 || value >= 0.0,
        }
    }
}

#[expect(clippy::len_without_is_empty, reason = "a parameter is no collection")]
impl LightModelParameter {
    /// How many numbers the parameter's value has.
    pub fn len(self) -> usize {
        if self == Self::Ambient { 4 } else { 1 }
    }
}

#[expect(clippy::len_without_is_empty, reason = "a parameter is no collection")]
impl MaterialParameter {
    /// How many numbers the parameter's value has.
    pub fn len(self) -> usize {
        if self == Self::Shininess { 1 } else { 4 }
    }

    /// The places in a [`Material`] that it names.
    pub(crate) fn places(self) -> std::ops::Range<usize> {
        if self == Self::AmbientAndDiffuse { 0..2 } else { self as usize..self as usize + 1 }
    }
}

/// A vector for each [`LightParameter`], in their order and in eye space.
pub(crate) type Light = [Vec4; 10];
/// A vector for each [`MaterialParameter`] but the last, in their order.
pub(crate) type Material = [Vec4; 5];

/// A change of material between `glBegin` and `glEnd`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MaterialChange {
    /// The number of the first vertex that has the new materials.
    pub at: usize,
    /// The front and back materials of the vertices before it.
    pub before: [Material; 2],
}

impl MaterialChange {
    /// The materials of a vertex. Those after the last of `changes` have the `present` ones.
    pub fn materials_at<'a>(
        changes: &'a [Self],
        vertex: usize,
        present: &'a [Material; 2],
    ) -> &'a [Material; 2] {
        let next = changes.get(changes.partition_point(|change| change.at <= vertex));
        next.map_or(present, |change| &change.before)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Lighting {
    pub lights: [Light; MAX_LIGHTS],
    /// A vector for each [`LightModelParameter`].
    pub model: [Vec4; 3],
    /// For front and for back faces.
    pub materials: [Material; 2],
    /// The material property that follows the current colour under `GL_COLOR_MATERIAL`.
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
    pub fn set_material(&mut self, face: Face, parameter: MaterialParameter, value: Vec4) {
        for material in &mut self.materials[face.sides()] {
            material[parameter.places()].fill(value);
        }
    }
}
