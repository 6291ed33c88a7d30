//! `glPushAttrib` and `glPopAttrib`.

use super::context::Outcome;
use super::driver_attributes::DriverAttributes;
use super::list::Cue;
use super::state::State;
use super::{Capability, Context, GlError, MAX_ATTRIB_DEPTH};

/// The groups of state for [`Context::push_attrib`] to save. Join them with `|`.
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
    CURRENT = 0, POINT = 1, LINE = 2, POLYGON = 3, LIGHTING = 6, FOG = 7, DEPTH_BUFFER = 8,
    STENCIL_BUFFER = 10, VIEWPORT = 11, TRANSFORM = 12, ENABLE = 13, COLOR_BUFFER = 14, EVAL = 16,
    LIST = 17, TEXTURE = 18, SCISSOR = 19, MULTISAMPLE = 29,
}

impl AttribMask {
    /// `GL_ALL_ATTRIB_BITS`.
    pub const ALL: Self = Self(u32::MAX);

    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl std::ops::BitOr for AttribMask {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[derive(Debug)]
pub(super) struct Pushed {
    mask: AttribMask,
    pub state: State,
    driver: DriverAttributes,
}

impl Context {
    /// `glPushAttrib`.
    pub fn push_attrib(&mut self, mask: AttribMask) {
        self.command(move |gl| {
            if gl.attribute_stack.len() == MAX_ATTRIB_DEPTH {
                return Err(GlError::StackOverflow);
            }
            if mask.meets(AttribMask::CURRENT) && gl.mode == super::RenderMode::Render {
                gl.adopt_normal();
            }
            let mut state = gl.state.clone();
            if mask.meets(AttribMask::VIEWPORT) {
                state.viewport.rect = gl.get_viewport();
            }
            if gl.link.drives() {
                for capability in Capability::saved_by(mask) {
                    state.enables.set(capability, gl.look_up(capability) == Some(true));
                }
            }
            let driver = match gl.link.current().filter(|_| gl.link.drives()) {
                // SAFETY: the context is current.
                Some(driver) => unsafe { DriverAttributes::save(driver.glow(), mask) },
                None => DriverAttributes::default(),
            };
            gl.attribute_stack.push(Pushed { mask, state, driver });
            Ok(())
        });
    }

    /// `glPopAttrib`.
    pub fn pop_attrib(&mut self) {
        self.cue(|| Cue::Pop);
        self.command(|gl| {
            let pushed = gl.attribute_stack.pop().ok_or(GlError::StackUnderflow)?;
            gl.restore(pushed)
        });
    }

    /// State that the driver shares is put back by its own calls, which pass it on.
    fn restore(&mut self, Pushed { mask, state, driver }: Pushed) -> Outcome {
        self.forward(|gl| driver.restore(gl));
        for capability in Capability::saved_by(mask) {
            self.switch(capability, state.enables.has(capability))?;
        }
        if mask.meets(AttribMask::CURRENT) {
            self.state.current = state.current;
            self.state.raster = state.raster;
        }
        if mask.meets(AttribMask::EVAL) {
            self.state.grids = state.grids;
        }
        if mask.meets(AttribMask::LIGHTING) {
            self.state.shade_model = state.shade_model;
            self.state.lighting = state.lighting;
        }
        if mask.meets(AttribMask::POINT) {
            self.state.surface.point_size = state.surface.point_size;
        }
        if mask.meets(AttribMask::TEXTURE) {
            self.state.surface.tex_env = state.surface.tex_env;
        }
        if mask.meets(AttribMask::LIST) {
            self.state.list_base = state.list_base;
        }
        if mask.meets(AttribMask::POLYGON) {
            self.cull_face(state.polygon.cull_face);
            self.front_face(state.polygon.front_face);
            self.state.polygon.modes = state.polygon.modes;
            self.forward_polygon_mode();
        }
        if mask.meets(AttribMask::TRANSFORM) {
            self.state_to_change().transform = state.transform;
        }
        if mask.meets(AttribMask::VIEWPORT) {
            let [x, y, width, height] = state.viewport.rect;
            self.viewport(x, y, width, height);
            self.depth_range(state.viewport.depth_range.start, state.viewport.depth_range.end);
        }
        Ok(())
    }
}
