//! Positions, given one at a time.

use super::vocabulary::*;

entry_points! {
    vertices, "Vertices and the raster position";

    Geometry Old glBegin(mode: GLenum) => |c| c.begin(known(Mode::from_gl(mode))?);
    Geometry Old glEnd() => |c| c.gl.end();
    Geometry Old glVertex2d(x: GLdouble, y: GLdouble) => |c| c.gl.vertex([x, y]);
    Geometry Old glVertex2dv(v: *const GLdouble) => |c| c.gl.vertex(read::<2, _>(v)?);
    Geometry Old glVertex2f(x: GLfloat, y: GLfloat) => |c| c.gl.vertex([x, y]);
    Geometry Old glVertex2fv(v: *const GLfloat) => |c| c.gl.vertex(read::<2, _>(v)?);
    Geometry Old glVertex2i(x: GLint, y: GLint) => |c| c.gl.vertex([x, y]);
    Geometry Old glVertex2iv(v: *const GLint) => |c| c.gl.vertex(read::<2, _>(v)?);
    Geometry Old glVertex2s(x: GLshort, y: GLshort) => |c| c.gl.vertex([x, y]);
    Geometry Old glVertex2sv(v: *const GLshort) => |c| c.gl.vertex(read::<2, _>(v)?);
    Geometry Old glVertex3d(x: GLdouble, y: GLdouble, z: GLdouble) => |c| c.gl.vertex([x, y, z]);
    Geometry Old glVertex3dv(v: *const GLdouble) => |c| c.gl.vertex(read::<3, _>(v)?);
    Geometry Old glVertex3f(x: GLfloat, y: GLfloat, z: GLfloat) => |c| c.gl.vertex([x, y, z]);
    Geometry Old glVertex3fv(v: *const GLfloat) => |c| c.gl.vertex(read::<3, _>(v)?);
    Geometry Old glVertex3i(x: GLint, y: GLint, z: GLint) => |c| c.gl.vertex([x, y, z]);
    Geometry Old glVertex3iv(v: *const GLint) => |c| c.gl.vertex(read::<3, _>(v)?);
    Geometry Old glVertex3s(x: GLshort, y: GLshort, z: GLshort) => |c| c.gl.vertex([x, y, z]);
    Geometry Old glVertex3sv(v: *const GLshort) => |c| c.gl.vertex(read::<3, _>(v)?);
    Geometry Old glVertex4d(x: GLdouble, y: GLdouble, z: GLdouble, w: GLdouble) => |c| c.gl.vertex([x, y, z, w]);
    Geometry Old glVertex4dv(v: *const GLdouble) => |c| c.gl.vertex(read::<4, _>(v)?);
    Geometry Old glVertex4f(x: GLfloat, y: GLfloat, z: GLfloat, w: GLfloat) => |c| c.gl.vertex([x, y, z, w]);
    Geometry Old glVertex4fv(v: *const GLfloat) => |c| c.gl.vertex(read::<4, _>(v)?);
    Geometry Old glVertex4i(x: GLint, y: GLint, z: GLint, w: GLint) => |c| c.gl.vertex([x, y, z, w]);
    Geometry Old glVertex4iv(v: *const GLint) => |c| c.gl.vertex(read::<4, _>(v)?);
    Geometry Old glVertex4s(x: GLshort, y: GLshort, z: GLshort, w: GLshort) => |c| c.gl.vertex([x, y, z, w]);
    Geometry Old glVertex4sv(v: *const GLshort) => |c| c.gl.vertex(read::<4, _>(v)?);

    Geometry Old glRectd(x1: GLdouble, y1: GLdouble, x2: GLdouble, y2: GLdouble) => |c| c.rect([x1, y1], [x2, y2]);
    Geometry Old glRectf(x1: GLfloat, y1: GLfloat, x2: GLfloat, y2: GLfloat) => |c| c.rect([x1, y1], [x2, y2]);
    Geometry Old glRecti(x1: GLint, y1: GLint, x2: GLint, y2: GLint) => |c| c.rect([x1, y1], [x2, y2]);
    Geometry Old glRects(x1: GLshort, y1: GLshort, x2: GLshort, y2: GLshort) => |c| c.rect([x1, y1], [x2, y2]);
    Geometry Old glRectdv(v1: *const GLdouble, v2: *const GLdouble) => |c| c.rect(read(v1)?, read(v2)?);
    Geometry Old glRectfv(v1: *const GLfloat, v2: *const GLfloat) => |c| c.rect(read(v1)?, read(v2)?);
    Geometry Old glRectiv(v1: *const GLint, v2: *const GLint) => |c| c.rect(read(v1)?, read(v2)?);
    Geometry Old glRectsv(v1: *const GLshort, v2: *const GLshort) => |c| c.rect(read(v1)?, read(v2)?);

    State Old glRasterPos2d(x: GLdouble, y: GLdouble) => |c| c.gl.raster_pos([x, y]);
    State Old glRasterPos2dv(v: *const GLdouble [2]) => |c| c.gl.raster_pos(read::<2, _>(v)?);
    State Old glRasterPos2f(x: GLfloat, y: GLfloat) => |c| c.gl.raster_pos([x, y]);
    State Old glRasterPos2fv(v: *const GLfloat [2]) => |c| c.gl.raster_pos(read::<2, _>(v)?);
    State Old glRasterPos2i(x: GLint, y: GLint) => |c| c.gl.raster_pos([x, y]);
    State Old glRasterPos2iv(v: *const GLint [2]) => |c| c.gl.raster_pos(read::<2, _>(v)?);
    State Old glRasterPos2s(x: GLshort, y: GLshort) => |c| c.gl.raster_pos([x, y]);
    State Old glRasterPos2sv(v: *const GLshort [2]) => |c| c.gl.raster_pos(read::<2, _>(v)?);
    State Old glRasterPos3d(x: GLdouble, y: GLdouble, z: GLdouble) => |c| c.gl.raster_pos([x, y, z]);
    State Old glRasterPos3dv(v: *const GLdouble [3]) => |c| c.gl.raster_pos(read::<3, _>(v)?);
    State Old glRasterPos3f(x: GLfloat, y: GLfloat, z: GLfloat) => |c| c.gl.raster_pos([x, y, z]);
    State Old glRasterPos3fv(v: *const GLfloat [3]) => |c| c.gl.raster_pos(read::<3, _>(v)?);
    State Old glRasterPos3i(x: GLint, y: GLint, z: GLint) => |c| c.gl.raster_pos([x, y, z]);
    State Old glRasterPos3iv(v: *const GLint [3]) => |c| c.gl.raster_pos(read::<3, _>(v)?);
    State Old glRasterPos3s(x: GLshort, y: GLshort, z: GLshort) => |c| c.gl.raster_pos([x, y, z]);
    State Old glRasterPos3sv(v: *const GLshort [3]) => |c| c.gl.raster_pos(read::<3, _>(v)?);
    State Old glRasterPos4d(x: GLdouble, y: GLdouble, z: GLdouble, w: GLdouble) => |c| c.gl.raster_pos([x, y, z, w]);
    State Old glRasterPos4dv(v: *const GLdouble [4]) => |c| c.gl.raster_pos(read::<4, _>(v)?);
    State Old glRasterPos4f(x: GLfloat, y: GLfloat, z: GLfloat, w: GLfloat) => |c| c.gl.raster_pos([x, y, z, w]);
    State Old glRasterPos4fv(v: *const GLfloat [4]) => |c| c.gl.raster_pos(read::<4, _>(v)?);
    State Old glRasterPos4i(x: GLint, y: GLint, z: GLint, w: GLint) => |c| c.gl.raster_pos([x, y, z, w]);
    State Old glRasterPos4iv(v: *const GLint [4]) => |c| c.gl.raster_pos(read::<4, _>(v)?);
    State Old glRasterPos4s(x: GLshort, y: GLshort, z: GLshort, w: GLshort) => |c| c.gl.raster_pos([x, y, z, w]);
    State Old glRasterPos4sv(v: *const GLshort [4]) => |c| c.gl.raster_pos(read::<4, _>(v)?);

    State Old glWindowPos2d | glWindowPos2dARB(x: GLdouble, y: GLdouble) => |c| c.gl.window_pos([x, y]);
    State Old glWindowPos2dv | glWindowPos2dvARB(v: *const GLdouble [2]) => |c| c.gl.window_pos(read::<2, _>(v)?);
    State Old glWindowPos2f | glWindowPos2fARB(x: GLfloat, y: GLfloat) => |c| c.gl.window_pos([x, y]);
    State Old glWindowPos2fv | glWindowPos2fvARB(v: *const GLfloat [2]) => |c| c.gl.window_pos(read::<2, _>(v)?);
    State Old glWindowPos2i | glWindowPos2iARB(x: GLint, y: GLint) => |c| c.gl.window_pos([x, y]);
    State Old glWindowPos2iv | glWindowPos2ivARB(v: *const GLint [2]) => |c| c.gl.window_pos(read::<2, _>(v)?);
    State Old glWindowPos2s | glWindowPos2sARB(x: GLshort, y: GLshort) => |c| c.gl.window_pos([x, y]);
    State Old glWindowPos2sv | glWindowPos2svARB(v: *const GLshort [2]) => |c| c.gl.window_pos(read::<2, _>(v)?);
    State Old glWindowPos3d | glWindowPos3dARB(x: GLdouble, y: GLdouble, z: GLdouble) => |c| c.gl.window_pos([x, y, z]);
    State Old glWindowPos3dv | glWindowPos3dvARB(v: *const GLdouble [3]) => |c| c.gl.window_pos(read::<3, _>(v)?);
    State Old glWindowPos3f | glWindowPos3fARB(x: GLfloat, y: GLfloat, z: GLfloat) => |c| c.gl.window_pos([x, y, z]);
    State Old glWindowPos3fv | glWindowPos3fvARB(v: *const GLfloat [3]) => |c| c.gl.window_pos(read::<3, _>(v)?);
    State Old glWindowPos3i | glWindowPos3iARB(x: GLint, y: GLint, z: GLint) => |c| c.gl.window_pos([x, y, z]);
    State Old glWindowPos3iv | glWindowPos3ivARB(v: *const GLint [3]) => |c| c.gl.window_pos(read::<3, _>(v)?);
    State Old glWindowPos3s | glWindowPos3sARB(x: GLshort, y: GLshort, z: GLshort) => |c| c.gl.window_pos([x, y, z]);
    State Old glWindowPos3sv | glWindowPos3svARB(v: *const GLshort [3]) => |c| c.gl.window_pos(read::<3, _>(v)?);
}
