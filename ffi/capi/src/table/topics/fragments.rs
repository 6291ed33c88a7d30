//! What becomes of primitives after clipping. None of it can change a hit.

use super::*;

entry_points! {
    fragments, "Rasterization and the framebuffer";

    Picture All glClear(mask: GLbitfield);
    Picture Old glAccum(op: GLenum, value: GLfloat);
    Now All glFlush();
    Now All glFinish();
    State Desktop glClearDepth(depth: GLdouble) => else |c| c.clear_depth(depth);
    State All glHint(target: GLenum, mode: GLenum) where !(0x0C50..=0x0C54).contains(&target) && target != glow::GENERATE_MIPMAP_HINT;
    State Old glClearAccum(red: GLfloat, green: GLfloat, blue: GLfloat, alpha: GLfloat);
    State All glClearColor(red: GLfloat, green: GLfloat, blue: GLfloat, alpha: GLfloat);
    State Old glClearIndex(index: GLfloat);
    State All glClearStencil(s: GLint);
    State All glColorMask(red: GLboolean, green: GLboolean, blue: GLboolean, alpha: GLboolean);
    State All glDepthMask(flag: GLboolean);
    State Old glIndexMask(mask: GLuint);
    State All glStencilMask(mask: GLuint);
    State Desktop glDrawBuffer(buf: GLenum);
    State All glScissor(x: GLint, y: GLint, width: GLsizei, height: GLsizei);
    State Old glAlphaFunc(func: GLenum, reference: GLfloat);
    State All glBlendFunc(sfactor: GLenum, dfactor: GLenum);
    State All glDepthFunc(func: GLenum);
    State Desktop glLogicOp(opcode: GLenum);
    State All glStencilFunc(func: GLenum, reference: GLint, mask: GLuint);
    State All glStencilOp(fail: GLenum, zfail: GLenum, zpass: GLenum);
    State Desktop glPointSize(size: GLfloat) where size > 0.0 => |c| c.gl.point_size(size);
    State All glLineWidth(width: GLfloat);
    State Old glLineStipple(factor: GLint, pattern: GLushort);
    State All glPolygonOffset(factor: GLfloat, units: GLfloat);
    State Old glPolygonStipple(mask: *const GLubyte [bitmap_image(32, 32)]);
    Now Old glGetPolygonStipple(mask: *mut GLubyte);
}
