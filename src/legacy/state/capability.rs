//! What `glEnable` switches: which contexts have each capability, and which group saves it.

use super::AttribMask;

/// An argument of `glEnable`. For one that has no constant here, wrap its `GLenum`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Capability(pub u32);

/// Which contexts still have a capability.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Availability {
    Everywhere,
    Desktop,
    /// The old clip planes share their numbers with clip distances.
    ClipDistances,
    Removed,
}

/// A run of capabilities with consecutive numbers.
struct Row {
    first: Capability,
    count: u32,
    group: AttribMask,
    availability: Availability,
}

impl Row {
    fn capabilities(&self) -> impl Iterator<Item = Capability> {
        (self.first.0..self.first.0 + self.count).map(Capability)
    }
}

macro_rules! capabilities {
    ($($name:ident = $number:literal $(* $count:literal)?, $group:ident, $availability:ident;)*) => {
        impl Capability {$(
            #[doc = concat!("`GL_", stringify!($name), "`.")]
            pub const $name: Self = Self($number);
        )*}

        const TABLE: &[Row] = &[$(
            Row { first: Capability::$name, count: 1 $(+ $count - 1)?, group: AttribMask::$group, availability: Availability::$availability },
        )*];
    };
}

capabilities! {
    CLIP_PLANE0 = 0x3000 * 8, TRANSFORM, ClipDistances;
    CULL_FACE = 0x0B44, POLYGON, Everywhere;
    LIGHTING = 0x0B50, LIGHTING, Removed;
    LIGHT0 = 0x4000 * 8, LIGHTING, Removed;
    COLOR_MATERIAL = 0x0B57, LIGHTING, Removed;
    NORMALIZE = 0x0BA1, TRANSFORM, Removed;
    RESCALE_NORMAL = 0x803A, TRANSFORM, Removed;
    DEPTH_CLAMP = 0x864F, TRANSFORM, Desktop;
    TEXTURE_1D = 0x0DE0, TEXTURE, Removed;
    TEXTURE_2D = 0x0DE1, TEXTURE, Removed;
    TEXTURE_3D = 0x806F, TEXTURE, Removed;
    TEXTURE_CUBE_MAP = 0x8513, TEXTURE, Removed;
    TEXTURE_RECTANGLE = 0x84F5, TEXTURE, Removed;
    TEXTURE_GEN_S = 0x0C60 * 4, TEXTURE, Removed;
    AUTO_NORMAL = 0x0D80, EVAL, Removed;
    MAP1_COLOR_4 = 0x0D90 * 9, EVAL, Removed;
    MAP2_COLOR_4 = 0x0DB0 * 9, EVAL, Removed;
    FOG = 0x0B60, FOG, Removed;
    COLOR_SUM = 0x8458, FOG, Removed;
    POINT_SMOOTH = 0x0B10, POINT, Removed;
    POINT_SPRITE = 0x8861, POINT, Removed;
    LINE_SMOOTH = 0x0B20, LINE, Desktop;
    LINE_STIPPLE = 0x0B24, LINE, Removed;
    POLYGON_SMOOTH = 0x0B41, POLYGON, Desktop;
    POLYGON_STIPPLE = 0x0B42, POLYGON, Removed;
    POLYGON_OFFSET_POINT = 0x2A01, POLYGON, Desktop;
    POLYGON_OFFSET_LINE = 0x2A02, POLYGON, Desktop;
    POLYGON_OFFSET_FILL = 0x8037, POLYGON, Everywhere;
    ALPHA_TEST = 0x0BC0, COLOR_BUFFER, Removed;
    BLEND = 0x0BE2, COLOR_BUFFER, Everywhere;
    DITHER = 0x0BD0, COLOR_BUFFER, Everywhere;
    INDEX_LOGIC_OP = 0x0BF1, COLOR_BUFFER, Removed;
    COLOR_LOGIC_OP = 0x0BF2, COLOR_BUFFER, Desktop;
    DEPTH_TEST = 0x0B71, DEPTH_BUFFER, Everywhere;
    STENCIL_TEST = 0x0B90, STENCIL_BUFFER, Everywhere;
    SCISSOR_TEST = 0x0C11, SCISSOR, Everywhere;
    MULTISAMPLE = 0x809D, MULTISAMPLE, Desktop;
    SAMPLE_ALPHA_TO_COVERAGE = 0x809E, MULTISAMPLE, Everywhere;
    SAMPLE_ALPHA_TO_ONE = 0x809F, MULTISAMPLE, Desktop;
    SAMPLE_COVERAGE = 0x80A0, MULTISAMPLE, Everywhere;
}

impl Capability {
    /// `GL_CLIP_PLANE0 + number`.
    pub const fn clip_plane(number: usize) -> Self {
        Self::CLIP_PLANE0.plus(number)
    }

    /// `GL_LIGHT0 + number`.
    pub const fn light(number: usize) -> Self {
        Self::LIGHT0.plus(number)
    }

    /// OpenGL reserves 4,096 numbers for lights and as many for planes. Clamping to that range keeps
    /// a number that is too great from naming some other capability.
    const fn plus(self, number: usize) -> Self {
        Self(self.0 + if number < 0xFFF { number as u32 } else { 0xFFF })
    }

    /// Its bit in [`Enables`], and its row. For a constant, this costs nothing at run time.
    #[inline(always)]
    fn find(self) -> Option<(u128, &'static Row)> {
        let mut bit = 0;
        for row in TABLE {
            let offset = self.0.wrapping_sub(row.first.0);
            if offset < row.count {
                return Some((1 << (bit + offset), row));
            }
            bit += row.count;
        }
        None
    }

    /// The capabilities that `glPushAttrib` saves under this mask, other than the texture units'.
    pub(crate) fn saved_by(mask: AttribMask) -> impl Iterator<Item = Self> {
        let rows = TABLE.iter().filter(move |row| mask.meets(row.group | AttribMask::ENABLE));
        rows.filter(|row| row.group != AttribMask::TEXTURE).flat_map(Row::capabilities)
    }

    /// The capabilities that each texture unit has for itself.
    pub(crate) fn per_unit() -> impl Iterator<Item = Self> {
        TABLE.iter().filter(|row| row.group == AttribMask::TEXTURE).flat_map(Row::capabilities)
    }

    pub(crate) fn is_per_unit(self) -> bool {
        self.find().is_some_and(|(_, row)| row.group == AttribMask::TEXTURE)
    }

    /// Whether the table has a row for it.
    pub(crate) fn is_known(self) -> bool {
        self.find().is_some()
    }

    /// Which contexts have it. An unknown capability is left for the driver to judge.
    pub(crate) fn availability(self) -> Availability {
        self.find().map_or(Availability::Everywhere, |(_, row)| row.availability)
    }
}

/// Which of the known capabilities are on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Enables(u128);

impl Default for Enables {
    fn default() -> Self {
        let mut enables = Self(0);
        enables.set(Capability::DITHER, true);
        enables.set(Capability::MULTISAMPLE, true);
        enables
    }
}

impl Enables {
    #[inline(always)]
    pub fn has(&self, capability: Capability) -> bool {
        capability.find().is_some_and(|(bit, _)| self.0 & bit != 0)
    }

    pub fn set(&mut self, capability: Capability, on: bool) {
        let bit = capability.find().map_or(0, |(bit, _)| bit);
        self.0 = if on { self.0 | bit } else { self.0 & !bit };
    }

    /// The numbers of the clip planes that are on. They come first in the table.
    #[inline]
    pub fn clip_planes(&self) -> impl Iterator<Item = usize> {
        let planes = self.0 as u8;
        (0..u8::BITS - planes.leading_zeros())
            .filter(move |bit| planes >> bit & 1 == 1)
            .map(|bit| bit as usize)
    }
}
