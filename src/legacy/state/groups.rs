//! The attribute groups: the parts of the state that `glPushAttrib` saves.

use super::{
    Enables, Extras, Grids, Lighting, LineState, PolygonState, Raster, State, Stored,
    TransformState, Units, ViewportState,
};
use crate::legacy::ShadeModel;
use crate::legacy::vertex::Attributes;

/// The groups of state for [`push_attrib`](crate::legacy::Context::push_attrib) to save. Join them
/// with `|`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AttribMask(pub u32);

macro_rules! groups {
    ($($name:ident = $bit:literal,)*) => {
        impl AttribMask {$(
            #[doc = concat!("`GL_", stringify!($name), "_BIT`.")]
            pub const $name: Self = Self(1 << $bit);
        )*}
    };
}

groups! {
    CURRENT = 0, POINT = 1, LINE = 2, POLYGON = 3, POLYGON_STIPPLE = 4, LIGHTING = 6, FOG = 7,
    DEPTH_BUFFER = 8, STENCIL_BUFFER = 10, VIEWPORT = 11, TRANSFORM = 12, ENABLE = 13,
    COLOR_BUFFER = 14, EVAL = 16, LIST = 17, TEXTURE = 18, SCISSOR = 19, MULTISAMPLE = 29,
}

impl AttribMask {
    /// `GL_ALL_ATTRIB_BITS`.
    pub const ALL: Self = Self(u32::MAX);

    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl std::ops::BitOr for AttribMask {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// What one `glPushAttrib` saved. A group that its mask left out is `None`.
#[derive(Debug)]
pub(crate) struct Saved {
    pub mask: AttribMask,
    /// All the switches. [`Capability::saved_by`](super::Capability::saved_by) says which count.
    pub enables: Enables,
    pub list_base: Option<u32>,
    pub viewport: Option<ViewportState>,
    current: Option<(Attributes, Extras, Raster)>,
    grids: Option<Grids>,
    lighting: Option<(Lighting, ShadeModel)>,
    line: Option<LineState>,
    point_size: Option<f32>,
    polygon: Option<PolygonState>,
    stored: Stored,
    transform: Option<TransformState>,
    /// Both the texture group and the enable group hold some of this.
    units: Units,
}

impl State {
    pub fn save(&self, mask: AttribMask) -> Saved {
        let has = |group: AttribMask| mask.meets(group);
        Saved {
            mask,
            enables: self.enables,
            list_base: has(AttribMask::LIST).then_some(self.list_base),
            viewport: has(AttribMask::VIEWPORT).then_some(self.viewport),
            current: has(AttribMask::CURRENT).then_some((self.current, self.extras, self.raster)),
            grids: has(AttribMask::EVAL).then_some(self.grids),
            lighting: has(AttribMask::LIGHTING).then_some((self.lighting, self.shade_model)),
            line: has(AttribMask::LINE).then_some(self.line),
            stored: self.stored.clone(),
            point_size: has(AttribMask::POINT).then_some(self.point_size),
            polygon: has(AttribMask::POLYGON).then_some(self.polygon),
            transform: has(AttribMask::TRANSFORM).then_some(self.transform),
            units: self.units,
        }
    }

    /// Puts back all that was saved but the switches that the driver may have to hear of.
    pub fn restore(&mut self, saved: &Saved) {
        fn put<T>(place: &mut T, saved: Option<T>) {
            saved.into_iter().for_each(|value| *place = value);
        }
        if let Some(group) = saved.current {
            (self.current, self.extras, self.raster) = group;
        }
        if let Some(group) = saved.lighting {
            (self.lighting, self.shade_model) = group;
        }
        if saved.mask.meets(AttribMask::TEXTURE | AttribMask::ENABLE) {
            self.restore_unit_enables(saved.enables, &saved.units);
        }
        if saved.mask.meets(AttribMask::TEXTURE) {
            self.restore_units(&saved.units);
        }
        put(&mut self.grids, saved.grids);
        put(&mut self.line, saved.line);
        put(&mut self.list_base, saved.list_base);
        put(&mut self.point_size, saved.point_size);
        put(&mut self.polygon, saved.polygon);
        put(&mut self.transform, saved.transform);
        put(&mut self.viewport, saved.viewport);
        self.stored.restore(&saved.stored, saved.mask);
        self.invalidate();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_groups_in_the_mask_come_back() {
        let mut state = State::default();
        let saved = state.save(AttribMask::POINT);
        (state.point_size, state.list_base) = (4.0, 7);
        state.restore(&saved);
        assert_eq!((state.point_size, state.list_base), (1.0, 7));
    }
}
