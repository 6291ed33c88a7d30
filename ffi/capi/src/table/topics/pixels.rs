//! Reading, drawing and copying pixels.

use super::*;

entry_points! {
    pixels, "Pixel rectangles";

    Now All glReadPixels(x: GLint, y: GLint, width: GLsizei, height: GLsizei, format: GLenum, kind: GLenum, pixels: *mut c_void) => |c| c.check_read(format);
    State All glReadBuffer(src: GLenum);
    Now All glPixelStorei(pname: GLenum, param: GLint);
    Now Desktop glPixelStoref(pname: GLenum, param: GLfloat);
    Picture Old glBitmap(width: GLsizei, height: GLsizei, xorig: GLfloat, yorig: GLfloat, xmove: GLfloat, ymove: GLfloat, bitmap: *const GLubyte [bitmap_image(width, height)]) => |c| c.gl.bitmap(width, height, xmove.into(), ymove.into());
    Picture Old glDrawPixels(width: GLsizei, height: GLsizei, format: GLenum, kind: GLenum, pixels: *const c_void [image(width, height, format, kind)]) => |c| c.gl.draw_pixels(width, height);
    Picture Old glCopyPixels(x: GLint, y: GLint, width: GLsizei, height: GLsizei, kind: GLenum) => |c| c.gl.copy_pixels(width, height);
    State Old glPixelZoom(xfactor: GLfloat, yfactor: GLfloat);
    State Old glPixelTransferf(pname: GLenum, param: GLfloat);
    State Old glPixelTransferi(pname: GLenum, param: GLint);
    State Old glPixelMapfv(map: GLenum, mapsize: GLsizei, values: *const GLfloat [mapsize]);
    State Old glPixelMapuiv(map: GLenum, mapsize: GLsizei, values: *const GLuint [mapsize]);
    State Old glPixelMapusv(map: GLenum, mapsize: GLsizei, values: *const GLushort [mapsize]);
    Now Old glGetPixelMapfv(map: GLenum, values: *mut GLfloat);
    Now Old glGetPixelMapuiv(map: GLenum, values: *mut GLuint);
    Now Old glGetPixelMapusv(map: GLenum, values: *mut GLushort);
}
