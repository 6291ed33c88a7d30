//! Reading, drawing and copying pixels.

use super::*;

entry_points! {
    pixels, "Pixel rectangles";

    Own All glReadPixels(x: GLint, y: GLint, width: GLsizei, height: GLsizei, format: GLenum, kind: GLenum, pixels: *mut c_void) => |c| c.read_pixels([x, y, width, height], format, kind, pixels)?;
    State All glReadBuffer(src: GLenum) where c.profile != Profile::Es || !is_old_buffer(src) => |c| c.choose_read_buffer(src);
    Own All glPixelStorei(pname: GLenum, param: GLint) => |c| c.pixel_store(pname, param);
    Now Desktop glPixelStoref(pname: GLenum, param: GLfloat) => else |c| c.pixel_store(pname, param.round() as GLint);
    Picture Old glBitmap(width: GLsizei, height: GLsizei, xorig: GLfloat, yorig: GLfloat, xmove: GLfloat, ymove: GLfloat, bitmap: *const GLubyte [bitmap_image(width, height)]) => |c| c.bitmap([width, height], [xorig, yorig], [xmove, ymove], bitmap)?;
    Picture Old glDrawPixels(width: GLsizei, height: GLsizei, format: GLenum, kind: GLenum, pixels: *const c_void [image(width, height, format, kind)]) => |c| c.draw_pixels([width, height], format, kind, pixels)?;
    Picture Old glCopyPixels(x: GLint, y: GLint, width: GLsizei, height: GLsizei, kind: GLenum) => |c| c.copy_pixels([x, y, width, height], kind);
    Free Ours glXUseXFont(font: c_ulong, first: c_int, count: c_int, list_base: c_int) => || crate::use_x_font(font, first, count, list_base);
    State Old glPixelZoom(xfactor: GLfloat, yfactor: GLfloat) => else |c| c.store(ZOOM_X, [xfactor]).and(c.store(ZOOM_Y, [yfactor]))?;
    State Old glPixelTransferf(pname: GLenum, param: GLfloat) => else |c| c.pixel_transfer(pname, param)?;
    State Old glPixelTransferi(pname: GLenum, param: GLint) => else |c| c.pixel_transfer(pname, param)?;
    State Old glPixelMapfv(map: GLenum, mapsize: GLsizei, values: *const GLfloat [mapsize]) => else |c| c.pixel_map(map, mapsize, values)?;
    State Old glPixelMapuiv(map: GLenum, mapsize: GLsizei, values: *const GLuint [mapsize]) => else |c| c.pixel_map(map, mapsize, values)?;
    State Old glPixelMapusv(map: GLenum, mapsize: GLsizei, values: *const GLushort [mapsize]) => else |c| c.pixel_map(map, mapsize, values)?;
    Now Old glGetPixelMapfv(map: GLenum, values: *mut GLfloat) => else |c| c.get_pixel_map(map, values)?;
    Now Old glGetPixelMapuiv(map: GLenum, values: *mut GLuint) => else |c| c.get_pixel_map(map, values)?;
    Now Old glGetPixelMapusv(map: GLenum, values: *mut GLushort) => else |c| c.get_pixel_map(map, values)?;
}
