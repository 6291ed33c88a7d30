//! Reading state back.

use super::*;

entry_points! {
    queries, "Queries";

    Own All glGetBooleanv(pname: GLenum, data: *mut GLboolean) => |c| c.get(pname, data, c.driver.queries.glGetBooleanv)?;
    Own Desktop glGetDoublev(pname: GLenum, data: *mut GLdouble) => |c| c.get(pname, data, c.driver.queries.glGetDoublev)?;
    Own All glGetFloatv(pname: GLenum, data: *mut GLfloat) => |c| c.get(pname, data, c.driver.queries.glGetFloatv)?;
    Own All glGetIntegerv(pname: GLenum, data: *mut GLint) => |c| c.get(pname, data, c.driver.queries.glGetIntegerv)?;
    Own Desktop glGetPointerv | glGetPointervEXT(pname: GLenum, params: *mut *mut c_void) => |c| c.get_pointer(pname, params)?;
    Own All glGetError() -> GLenum => |c| c.get_error();
    Own Old glIsEnabled(cap: GLenum) -> GLboolean => |c| c.is_enabled(cap);
    Now Old glGetClipPlane(plane: GLenum, equation: *mut GLdouble) => else |c| c.gl.get_clip_plane(plane_number(plane)).map_or(Ok(()), |ours| write(equation, ours))?;
    Own All glGetString(name: GLenum) -> *const GLubyte => |c| c.get_string(name)?;
    Own All glGetStringi(name: GLenum, index: GLuint) -> *const GLubyte => |c| c.get_indexed_string(name, index)?;
}
