//! What the driver can tell of the texture that a unit draws with.

use glow::HasContext;

use crate::gl::Guard;
use crate::legacy::state::{Capability, State};

/// A kind of texture. The numbers are the values of `TARGETS` in the shader.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Target {
    OneD = 1,
    /// A 2D texture that [stands in](crate::legacy::picture::stand_ins) for a 1D one.
    Row,
    TwoD,
    Cube,
    ThreeD,
}

/// Which channels a texture has. Where it lacks one, the fixed-function pipeline kept the
/// fragment's own value, whereas a shader samples 1. These are the values of `CHANNELS`.
#[derive(Clone, Copy, Debug)]
pub(super) enum Channels {
    All,
    NoAlpha,
    OnlyAlpha,
    Intensity,
}

impl Target {
    /// The enabled target of the highest priority, unless that is one which is not drawn.
    #[inline]
    pub(super) fn of_unit(state: &State, unit: usize) -> Option<Self> {
        let on = |capability: Capability| state.enables_of(unit).has(capability);
        match () {
            _ if on(Capability::TEXTURE_CUBE_MAP) => Some(Self::Cube),
            _ if on(Capability::TEXTURE_3D) => Some(Self::ThreeD),
            _ if on(Capability::TEXTURE_RECTANGLE) => None,
            _ if on(Capability::TEXTURE_2D) => Some(Self::TwoD),
            _ => on(Capability::TEXTURE_1D).then_some(Self::OneD),
        }
    }

    /// The GLSL type of the sampler for a value of `TARGETS`.
    pub fn sampler(target: u32) -> &'static str {
        match target {
            _ if target == Self::OneD as u32 => "sampler1D",
            _ if target == Self::Cube as u32 => "samplerCube",
            _ if target == Self::ThreeD as u32 => "sampler3D",
            _ => "sampler2D",
        }
    }

    fn to_gl(self) -> u32 {
        match self {
            Self::OneD => glow::TEXTURE_1D,
            Self::Row | Self::TwoD => glow::TEXTURE_2D,
            Self::Cube => glow::TEXTURE_CUBE_MAP,
            Self::ThreeD => glow::TEXTURE_3D,
        }
    }

    /// The targets of its images.
    fn faces(self) -> std::ops::RangeInclusive<u32> {
        match self {
            Self::Cube => glow::TEXTURE_CUBE_MAP_POSITIVE_X..=glow::TEXTURE_CUBE_MAP_NEGATIVE_Z,
            _ => self.to_gl()..=self.to_gl(),
        }
    }
}

/// Whether the driver answers questions about a texture's images. ES 3.0 does not.
pub(super) fn tells_images(gl: &Guard<'_>) -> bool {
    let version = gl.version();
    !version.is_embedded || (version.major, version.minor) >= (3, 1)
}

/// The texture of one target on the active unit.
pub(super) struct BoundTexture<'a> {
    pub gl: &'a Guard<'a>,
    pub target: Target,
}

impl BoundTexture<'_> {
    /// ES 3.0 has only the swizzle to go by.
    pub fn channels(&self) -> Channels {
        let lacks_alpha = || tells_images(self.gl) && self.of_base(glow::TEXTURE_ALPHA_SIZE) == 0;
        match [glow::TEXTURE_SWIZZLE_R, glow::TEXTURE_SWIZZLE_A].map(|it| self.parameter(it) as u32)
        {
            [glow::ONE, _] => Channels::OnlyAlpha,
            [_, glow::ONE] => Channels::NoAlpha,
            [_, glow::RED] => Channels::Intensity,
            [_, glow::ALPHA] if lacks_alpha() => Channels::NoAlpha,
            _ => Channels::All,
        }
    }

    pub fn holds_depths(&self) -> bool {
        self.parameter(glow::TEXTURE_COMPARE_MODE) != 0
            || tells_images(self.gl) && self.of_base(glow::TEXTURE_DEPTH_SIZE) > 0
    }

    /// Whether it has all the images that its filter needs, in their sizes. The driver must
    /// [tell](tells_images).
    pub fn is_complete(&self) -> bool {
        let size = |face: u32, level: i32| {
            let side = |name: u32| self.of_image(face, level, name);
            let depth = if self.target == Target::ThreeD { side(glow::TEXTURE_DEPTH) } else { 1 };
            [side(glow::TEXTURE_WIDTH), side(glow::TEXTURE_HEIGHT), depth]
        };
        let base = self.base_level();
        let full = size(*self.target.faces().start(), base);
        if full.contains(&0) {
            return false;
        }
        let mut last = base;
        if self.filters_mipmaps() && !self.is_immutable() {
            let halvings = full.into_iter().fold(1, i32::max).ilog2() as i32;
            last = self.parameter(glow::TEXTURE_MAX_LEVEL).min(base + halvings);
        }
        let has_level = |level: i32| {
            let wanted = full.map(|side| (side >> (level - base)).max(1));
            self.target.faces().all(|face| size(face, level) == wanted)
        };
        last >= base && (base..=last).all(has_level)
    }

    fn filters_mipmaps(&self) -> bool {
        // SAFETY: the guard proves a current context, and each query is of one number.
        let filter = unsafe {
            match self.gl.get_parameter_sampler(glow::SAMPLER_BINDING) {
                Some(sampler) => {
                    self.gl.get_sampler_parameter_i32(sampler, glow::TEXTURE_MIN_FILTER)
                }
                None => self.parameter(glow::TEXTURE_MIN_FILTER),
            }
        };
        !matches!(filter as u32, glow::NEAREST | glow::LINEAR)
    }

    /// A texture from `glTexStorage` is complete with however many levels it has.
    fn is_immutable(&self) -> bool {
        let version = self.gl.version();
        let has_storage = version.is_embedded
            || (version.major, version.minor) >= (4, 2)
            || self.gl.supported_extensions().contains("GL_ARB_texture_storage");
        has_storage && self.parameter(glow::TEXTURE_IMMUTABLE_FORMAT) != 0
    }

    /// Held to the levels that can exist, since to ask about another is an error.
    fn base_level(&self) -> i32 {
        let last = self.gl.context().features.texture_side.max(1).ilog2() as i32;
        self.parameter(glow::TEXTURE_BASE_LEVEL).clamp(0, last)
    }

    fn of_base(&self, name: u32) -> i32 {
        self.of_image(*self.target.faces().start(), self.base_level(), name)
    }

    fn of_image(&self, face: u32, level: i32, name: u32) -> i32 {
        // SAFETY: the guard proves a current context, and the query is of one number.
        unsafe { self.gl.get_tex_level_parameter_i32(face, level, name) }
    }

    fn parameter(&self, name: u32) -> i32 {
        // SAFETY: the guard proves a current context, and the query is of one number.
        unsafe { self.gl.get_tex_parameter_i32(self.target.to_gl(), name) }
    }
}
