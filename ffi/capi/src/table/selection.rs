//! Render modes, names and result buffers. These are ours on every context.

use super::vocabulary::*;

entry_points! {
    selection, "Selection and feedback";

    Own Ours glRenderMode(mode: GLenum) -> GLint => |c| c.render_mode(known(RenderMode::from_gl(mode))?);
    Own Ours glSelectBuffer(size: GLsizei, buffer: *mut GLuint) => |c| c.select_buffer(size, buffer)?;
    Own Ours glInitNames() => |c| c.gl.init_names();
    Own Ours glPushName(name: GLuint) => |c| c.gl.push_name(name);
    Own Ours glLoadName(name: GLuint) => |c| c.gl.load_name(name);
    Own Ours glPopName() => |c| c.gl.pop_name();
    Own Ours glFeedbackBuffer(size: GLsizei, kind: GLenum, buffer: *mut GLfloat) => |c| c.feedback_buffer(size, kind, buffer)?;
    Own Ours glPassThrough(token: GLfloat) => |c| c.gl.pass_through(token);
}
