//! Render modes, names and result buffers. Only when glpick is interposed does the driver change mode.

use super::*;

entry_points! {
    selection, "Selection and feedback";

    Own Old glRenderMode(mode: GLenum) -> GLint => |c| c.render_mode(mode)?;
    Own Old glSelectBuffer(size: GLsizei, buffer: *mut GLuint) => |c| c.select_buffer(size, buffer)?;
    Geometry Old glInitNames() => |c| c.gl.init_names();
    Geometry Old glPushName(name: GLuint) => |c| c.gl.push_name(name);
    Geometry Old glLoadName(name: GLuint) => |c| c.gl.load_name(name);
    Geometry Old glPopName() => |c| c.gl.pop_name();
    Own Old glFeedbackBuffer(size: GLsizei, kind: GLenum, buffer: *mut GLfloat) => |c| c.feedback_buffer(size, kind, buffer)?;
    Geometry Old glPassThrough(token: GLfloat) => |c| c.gl.pass_through(token);
}
