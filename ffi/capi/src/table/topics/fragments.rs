//! What becomes of primitives after clipping. None of it can change a hit.

use super::*;

entry_points! {
    fragments, "Rasterization and the framebuffer";

    Picture All glClear(mask: GLbitfield) where mask & ACCUM_BUFFER_BIT == 0 => |c| c.clear_with_accum(mask);
    Picture Old glAccum(op: GLenum, value: GLfloat) => else |c| c.report_undrawn("glAccum");
    Now All glFlush();
    Now All glFinish();
    State Desktop glClearDepth(depth: GLdouble) => else |c| c.clear_depth(depth);
    State All glHint(target: GLenum, mode: GLenum) where !is_stored(target) => |c| c.hint(target, mode)?;
    State Old glClearAccum(red: GLfloat, green: GLfloat, blue: GLfloat, alpha: GLfloat) => else |c| c.store(ACCUM_CLEAR_VALUE, [red, green, blue, alpha].map(|it| it.clamp(-1.0, 1.0)))?;
    State All glClearColor(red: GLfloat, green: GLfloat, blue: GLfloat, alpha: GLfloat);
    State Old glClearIndex(index: GLfloat) => else |c| c.store(INDEX_CLEAR_VALUE, [index])?;
    State All glClearStencil(s: GLint);
    State All glColorMask(red: GLboolean, green: GLboolean, blue: GLboolean, alpha: GLboolean);
    State All glDepthMask(flag: GLboolean);
    State Old glIndexMask(mask: GLuint) => else |c| c.store(INDEX_WRITEMASK, [mask as GLint])?;
    State All glStencilMask(mask: GLuint);
    State Desktop glDrawBuffer(buf: GLenum) => else |c| c.draw_buffer(buf)?;
    State All glDrawBuffers | glDrawBuffersARB(n: GLsizei, bufs: *const GLenum [n]);
    State All glScissor(x: GLint, y: GLint, width: GLsizei, height: GLsizei);
    State Old glAlphaFunc(func: GLenum, reference: GLfloat) => else |c| c.gl.alpha_func(known(AlphaFunc::from_gl(func))?, reference);
    State All glBlendFunc(sfactor: GLenum, dfactor: GLenum);
    State All glBlendFuncSeparate | glBlendFuncSeparateEXT(source_rgb: GLenum, target_rgb: GLenum, source_alpha: GLenum, target_alpha: GLenum);
    State All glBlendEquation | glBlendEquationEXT(mode: GLenum);
    State All glBlendEquationSeparate | glBlendEquationSeparateEXT(mode_rgb: GLenum, mode_alpha: GLenum);
    State All glBlendColor | glBlendColorEXT(red: GLfloat, green: GLfloat, blue: GLfloat, alpha: GLfloat);
    State All glSampleCoverage | glSampleCoverageARB(value: GLfloat, invert: GLboolean);
    State All glDepthFunc(func: GLenum);
    State Desktop glLogicOp(opcode: GLenum) => else |c| c.logic_op(opcode)?;
    State All glStencilFunc(func: GLenum, reference: GLint, mask: GLuint);
    State All glStencilOp(fail: GLenum, zfail: GLenum, zpass: GLenum);
    State All glStencilFuncSeparate(face: GLenum, func: GLenum, reference: GLint, mask: GLuint);
    State All glStencilOpSeparate(face: GLenum, fail: GLenum, zfail: GLenum, zpass: GLenum);
    State All glStencilMaskSeparate(face: GLenum, mask: GLuint);
    State Desktop glPointParameterf | glPointParameterfARB | glPointParameterfEXT(pname: GLenum, param: GLfloat) where !is_stored(pname) => |c| c.point_parameter(pname, One(param))?;
    State Desktop glPointParameterfv | glPointParameterfvARB | glPointParameterfvEXT(pname: GLenum, params: *const GLfloat [values(pname)]) where !is_stored(pname) => |c| c.point_parameter(pname, Many(params))?;
    State Desktop glPointParameteri(pname: GLenum, param: GLint) where !is_stored(pname) => |c| c.point_parameter(pname, One(param))?;
    State Desktop glPointParameteriv(pname: GLenum, params: *const GLint [values(pname)]) where !is_stored(pname) => |c| c.point_parameter(pname, Many(params))?;
    State Desktop glPointSize(size: GLfloat) where size > 0.0 => |c| c.gl.point_size(size);
    State Old glLineWidth(width: GLfloat) => else |c| c.gl.line_width(width);
    State Old glLineStipple(factor: GLint, pattern: GLushort) => else |c| c.gl.line_stipple(factor, pattern);
    State All glPolygonOffset(factor: GLfloat, units: GLfloat);
    State Old glPolygonStipple(mask: *const GLubyte [bitmap_image(32, 32)]) => else |c| c.polygon_stipple(mask)?;
    Now Old glGetPolygonStipple(mask: *mut GLubyte) => else |c| c.get_polygon_stipple(mask)?;
}
