//! The matrix and clipping calls that take more than a row.

use glpick::legacy::{AttribMask, Context, MatrixMode};
use glpick::{ClipDepth, glow};

use crate::boundary::arguments::{Outcome, known};
use crate::boundary::types::*;
use crate::driver::Profile;

/// `GL_MATRIX0_ARB` and the rest, which only ARB programs read.
const PROGRAM_MATRICES: std::ops::RangeInclusive<GLenum> = 0x88C0..=0x88DF;

impl GlpickContext {
    #[inline(always)]
    pub(crate) fn matrix_mode(&mut self, mode: GLenum) -> Outcome {
        match MatrixMode::from_gl(mode) {
            Some(mode) => self.gl.matrix_mode(mode),
            // The matrix calls that follow will change the wrong one of ours.
            None => {
                known(PROGRAM_MATRICES.contains(&mode).then_some(()))?;
                self.lose_track("glMatrixMode(GL_MATRIXi_ARB)");
            }
        }
        Ok(())
    }

    /// A call of `GL_EXT_direct_state_access`, which names its matrix. A display list cannot know
    /// what the matrix mode will be when it runs, so the attribute stack puts that back.
    pub(crate) fn on_matrix(&mut self, mode: GLenum, change: impl FnOnce(&mut Context)) -> Outcome {
        let unit = (glow::TEXTURE0..=glow::TEXTURE31).position(|unit| unit == mode);
        let mode = match mode {
            _ if unit.is_some() => MatrixMode::Texture,
            _ if PROGRAM_MATRICES.contains(&mode) => return Ok(()),
            _ => known(MatrixMode::from_gl(mode))?,
        };
        self.gl.push_attrib(
            AttribMask::TRANSFORM | unit.map_or(AttribMask(0), |_| AttribMask::TEXTURE),
        );
        unit.inspect(|&unit| self.gl.active_texture(unit));
        self.gl.matrix_mode(mode);
        change(&mut self.gl);
        self.gl.pop_attrib();
        Ok(())
    }

    /// GLU declares the viewport writable, which a row's extent cannot copy.
    pub(crate) fn pick_matrix(&mut self, [x, y, width, height]: [f64; 4], viewport: [GLint; 4]) {
        if let Some(systems) = self.driver.toolkits.gluPickMatrix {
            // SAFETY: it reads the four numbers.
            self.state_call(move || unsafe {
                systems(x, y, width, height, { viewport }.as_mut_ptr())
            });
        }
        self.gl.pick_matrix(x, y, width, height, viewport);
    }

    /// An upper-left origin turns the picture and its winding over together, so no hit changes.
    pub(crate) fn clip_control(&mut self, origin: GLenum, depth: GLenum) -> Outcome {
        known([glow::LOWER_LEFT, glow::UPPER_LEFT].contains(&origin).then_some(()))?;
        self.gl.clip_depth(known(ClipDepth::from_gl(depth))?);
        Ok(())
    }

    /// The depth range of one viewport among several. A selection starts by reading the first one's
    /// from the driver, so only a change that may come during one is lost.
    pub(crate) fn indexed_depth_range(&mut self, viewport: GLuint, what: &'static str) {
        if viewport == 0 && self.profile == Profile::Es {
            self.gl.report("an indexed depth range, which OpenGL ES lacks");
        } else if viewport == 0 && !(self.rendering() && self.gl.list_mode().is_none()) {
            self.lose_track(what);
        }
    }
}
