//! `glGetString`, in the forms that old programs parse.

use std::collections::BTreeSet;
use std::ffi::{CStr, CString};
use std::sync::LazyLock;

use glpick::glow::{self, HasContext};

use crate::boundary::arguments::{Outcome, known};
use crate::boundary::types::*;
use crate::driver::Profile;

/// The version of OpenGL whose calls glpick stands in for.
const VERSION: &str = "1.5";

/// The extensions that glpick provides with or without a GL context.
const EXTENSIONS: &str = "GL_ARB_transpose_matrix GL_ARB_vertex_buffer_object GL_ARB_window_pos \
    GL_EXT_draw_range_elements GL_EXT_multi_draw_arrays GL_EXT_rescale_normal GL_EXT_vertex_array";
/// Those that it provides for the picture, on core and ES.
const PICTURE_EXTENSIONS: &str = "GL_ARB_multitexture GL_ARB_point_parameters \
    GL_ARB_texture_cube_map GL_ARB_texture_env_add GL_ARB_texture_env_combine \
    GL_ARB_texture_env_crossbar GL_ARB_texture_env_dot3 GL_ARB_texture_mirrored_repeat \
    GL_ARB_texture_non_power_of_two GL_EXT_bgra GL_EXT_blend_color GL_EXT_blend_func_separate \
    GL_EXT_blend_minmax GL_EXT_blend_subtract GL_EXT_fog_coord GL_EXT_point_parameters \
    GL_EXT_secondary_color GL_EXT_separate_specular_color GL_EXT_stencil_wrap \
    GL_EXT_texture_edge_clamp GL_EXT_texture_env_add GL_EXT_texture_env_combine \
    GL_EXT_texture_lod_bias GL_SGIS_generate_mipmap GL_SGIS_texture_edge_clamp";

/// Both lists, a name at a time.
static EACH_EXTENSION: LazyLock<Vec<CString>> = LazyLock::new(|| {
    let names = [EXTENSIONS, PICTURE_EXTENSIONS].into_iter().flat_map(str::split_whitespace);
    names.filter_map(|name| CString::new(name).ok()).collect()
});

impl GlpickContext {
    /// How many extensions `glGetStringi` gives, where that is more than the driver's. Only an
    /// interposed context is sure to be asked for both the count and the names.
    pub(crate) fn extension_count(&self) -> Option<GLuint> {
        (self.interposed.is_some() && self.emulates()).then(|| {
            self.driver_integer(glow::NUM_EXTENSIONS) as GLuint + EACH_EXTENSION.len() as GLuint
        })
    }

    pub(crate) fn get_indexed_string(
        &self,
        name: GLenum,
        index: GLuint,
    ) -> Outcome<*const GLubyte> {
        let count = self.extension_count().filter(|_| name == glow::EXTENSIONS);
        let from_end = count.and_then(|count| count.checked_sub(index)?.checked_sub(1));
        match from_end.and_then(|from_end| EACH_EXTENSION.iter().nth_back(from_end as usize)) {
            Some(ours) => Ok(ours.as_ptr().cast()),
            // SAFETY: a call with no pointers.
            None => Ok(unsafe { known(self.driver.queries.glGetStringi)?(name, index) }),
        }
    }

    pub(crate) fn get_string(&mut self, name: GLenum) -> Outcome<*const GLubyte> {
        if let Some(text) = self.strings.get(&name) {
            return Ok(text.as_ptr().cast());
        }
        // SAFETY: a call with no pointers.
        let ask = || self.driver.queries.glGetString.map(|get| unsafe { get(name) });
        let drivers = || {
            ask()
                .filter(|text| !text.is_null())
                // SAFETY: the driver gives null or a terminated string.
                .map(|text| unsafe { CStr::from_ptr(text.cast()) })
                .unwrap_or_default()
                .to_string_lossy()
        };
        // On ES the driver's own text follows, for the parts of the program that are written for it.
        let text = match (name, self.profile) {
            (glow::EXTENSIONS, Profile::NoGl) => format!("{EXTENSIONS} "),
            (glow::EXTENSIONS, Profile::Core) if self.interposed.is_some() => {
                let drivers = self.host.iter().flat_map(|host| host.supported_extensions());
                let drivers: BTreeSet<_> = drivers.map(|name| format!("{name} ")).collect();
                format!("{EXTENSIONS} {PICTURE_EXTENSIONS} {}", String::from_iter(drivers))
            }
            (glow::EXTENSIONS, Profile::Core) => format!("{EXTENSIONS} {PICTURE_EXTENSIONS} "),
            (glow::EXTENSIONS, Profile::Es) => {
                format!("{EXTENSIONS} {PICTURE_EXTENSIONS} {}", drivers())
            }
            (glow::VERSION, Profile::NoGl) => format!("{VERSION} glpick"),
            (glow::VERSION, Profile::Es) if !self.is_es_on_purpose() => {
                format!("{VERSION} glpick on {}", drivers())
            }
            (glow::VENDOR | glow::RENDERER, Profile::NoGl) => "glpick".to_owned(),
            _ => return known(ask()),
        };
        Ok(self
            .strings
            .entry(name)
            .or_insert(CString::new(text).unwrap_or_default())
            .as_ptr()
            .cast())
    }
}
