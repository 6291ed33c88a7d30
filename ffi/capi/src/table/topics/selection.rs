//! Render modes, names and result buffers.

use super::*;

entry_points! {
    selection, "Selection and feedback";

    Own Old glRenderMode(mode: GLenum) -> GLint => |c| c.render_mode(mode)?;
    Own Old glSelectBuffer(size: GLsizei, buffer: *mut GLuint) => |c| c.select_buffer(size, buffer)?;
    Geometry(Name) Old glInitNames() => |c| c.gl.init_names();
    Geometry(Name) Old glPushName(name: GLuint) => |c| c.gl.push_name(name);
    Geometry(Name) Old glLoadName(name: GLuint) => |c| c.gl.load_name(name);
    Geometry(Name) Old glPopName() => |c| c.gl.pop_name();
    Own Old glFeedbackBuffer(size: GLsizei, kind: GLenum, buffer: *mut GLfloat) => |c| c.feedback_buffer(size, kind, buffer)?;
    Geometry Old glPassThrough(token: GLfloat) => |c| c.gl.pass_through(token);
}
