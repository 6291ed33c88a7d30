//! The parameters of a texture and of its images, as far as core and ES have dropped them.

use glpick::glow::{self, HasContext};

use crate::boundary::arguments::{Outcome, write};
use crate::boundary::types::*;
use crate::calls::lighting::{Component, Given};
use crate::driver::Profile;
use crate::driver::kept::values;
use crate::images::textures::is_proxy;
use crate::queries::Number;

const CLAMP: GLenum = 0x2900;
const GENERATE_MIPMAP: GLenum = 0x8191;
const PRIORITY: GLenum = 0x8066;
const RESIDENT: GLenum = 0x8067;
const DEPTH_TEXTURE_MODE: GLenum = 0x884B;
const WRAPS: [GLenum; 3] = [glow::TEXTURE_WRAP_S, glow::TEXTURE_WRAP_T, glow::TEXTURE_WRAP_R];

/// Whether core and ES have dropped a parameter, or this value of it.
fn is_dropped(name: GLenum, value: f64) -> bool {
    WRAPS.contains(&name) && value == f64::from(CLAMP)
        || [GENERATE_MIPMAP, PRIORITY, RESIDENT, DEPTH_TEXTURE_MODE].contains(&name)
}

/// Whether core and ES both take a texture parameter as it is given.
pub(crate) fn is_modern_parameter(target: GLenum, name: GLenum, value: impl Into<f64>) -> bool {
    target != glow::TEXTURE_1D && !is_dropped(name, value.into())
}

/// Each pointer must be null, or good for the parameter's values.
impl GlpickContext {
    /// `glTexParameter`. The call has gone to the driver already, if that supports the parameter.
    pub(crate) unsafe fn tex_parameter(
        &mut self,
        target: GLenum,
        name: GLenum,
        given: Given<impl Component>,
    ) -> Outcome {
        // SAFETY: the caller's promise.
        let value =
            unsafe { given.floats(values(name) as usize, name == glow::TEXTURE_BORDER_COLOR)? };
        if self.profile == Profile::Es && name == glow::TEXTURE_LOD_BIAS && value[0] != 0.0 {
            self.report_undrawn("a texture's GL_TEXTURE_LOD_BIAS, which OpenGL ES lacks");
        }
        let has_notes = [glow::TEXTURE_1D, glow::TEXTURE_2D].contains(&target);
        if name == GENERATE_MIPMAP && value[0] != 0.0 && !has_notes {
            self.report_undrawn("GL_GENERATE_MIPMAP on a texture other than 1D or 2D");
        }
        let is_sent = is_modern_parameter(target, name, value[0]);
        if !self.emulates() || is_sent && !WRAPS.contains(&name) {
            return Ok(());
        }
        let (is_old, textures) = (is_dropped(name, value[0].into()), self.textures.clone());
        let modern = match () {
            _ if is_old => WRAPS.contains(&name).then_some([glow::CLAMP_TO_EDGE as f32; 4]),
            _ => (!is_sent).then_some(value),
        };
        self.on_target(target, |this, target| {
            this.driver_state_call(move |gl| {
                // SAFETY: no parameter has more than four values.
                modern
                    .inspect(|values| unsafe { gl.tex_parameter_f32_slice(target, name, values) });
                textures.bound(gl, target, |notes| match name {
                    GENERATE_MIPMAP => notes.generates_mipmaps = value[0] != 0.0,
                    PRIORITY => notes.priority = Some(value[0].clamp(0.0, 1.0).into()),
                    glow::TEXTURE_WRAP_S | glow::TEXTURE_WRAP_T => {
                        notes.clamps[(name - WRAPS[0]) as usize] = is_old
                    }
                    _ => {}
                });
            })
        });
        Ok(())
    }

    /// `glGetTexParameter`, after the driver has answered what it can.
    pub(crate) unsafe fn get_tex_parameter<T: Number>(
        &mut self,
        target: GLenum,
        name: GLenum,
        answer: *mut T,
        driver: Option<unsafe extern "system" fn(GLenum, GLenum, *mut T)>,
    ) -> Outcome {
        let (Some(host), Some(driver)) = (self.host.clone().filter(|_| self.emulates()), driver)
        else {
            return Ok(());
        };
        let is_answered = is_modern_parameter(target, name, 0);
        self.ask_target(target, |this, target| {
            let notes = this.textures.bound(&host, target, |notes| *notes).unwrap_or_default();
            let value = match name {
                GENERATE_MIPMAP => notes.generates_mipmaps.into(),
                PRIORITY => notes.priority.unwrap_or(1.0),
                RESIDENT => 1.0,
                DEPTH_TEXTURE_MODE => glow::LUMINANCE.into(),
                glow::TEXTURE_WRAP_S | glow::TEXTURE_WRAP_T
                    if notes.clamps[(name - WRAPS[0]) as usize] =>
                {
                    CLAMP.into()
                }
                _ if is_answered || answer.is_null() => return Ok(()),
                _ => {
                    // SAFETY: the caller's promise.
                    unsafe { driver(target, name, answer) };
                    return Ok(());
                }
            };
            // SAFETY: the caller's promise.
            unsafe { write(answer, [T::from_f64(value)]) }
        })
    }

    /// `glGetTexLevelParameter`, which ES 3.0 lacks, and of which core has dropped some parameters.
    pub(crate) unsafe fn get_tex_level_parameter<T: Number>(
        &mut self,
        target: GLenum,
        level: GLint,
        name: GLenum,
        answer: *mut T,
        driver: Option<unsafe extern "system" fn(GLenum, GLint, GLenum, *mut T)>,
    ) -> Outcome {
        const BORDER: GLenum = 0x1005;
        const LUMINANCE_AND_INTENSITY_SIZES: [GLenum; 2] = [0x8060, 0x8061];
        let (Some(host), Some(driver)) = (self.host.clone(), driver) else { return Ok(()) };
        let is_dropped = name == BORDER || LUMINANCE_AND_INTENSITY_SIZES.contains(&name);
        let lacks_target = is_proxy(target) && self.profile == Profile::Es;
        self.ask_target(target, |this, target| {
            if this.mirrors() || !is_dropped && !lacks_target && this.version() >= (3, 1) {
                // SAFETY: the caller's promise.
                unsafe { driver(target, level, name, answer) };
                return Ok(());
            }
            let noted = || this.textures.bound(&host, target, |notes| notes.base).flatten();
            let base = if lacks_target { this.textures.proxy } else { noted() };
            let value = base.map_or(0, |([width, height], internal)| match name {
                glow::TEXTURE_WIDTH => (width >> level.clamp(0, 31)).max(1),
                glow::TEXTURE_HEIGHT => (height >> level.clamp(0, 31)).max(1),
                glow::TEXTURE_INTERNAL_FORMAT => internal,
                glow::TEXTURE_RED_SIZE..=glow::TEXTURE_ALPHA_SIZE => 8,
                _ => 0,
            });
            // SAFETY: the caller's promise.
            unsafe { write(answer, [T::from_f64(value.into())]) }
        })
    }
}
