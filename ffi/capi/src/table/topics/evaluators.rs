//! Curves and surfaces from control points.

use super::*;

entry_points! {
    evaluators, "Evaluators";

    State Old glMap1d(target: GLenum, u1: GLdouble, u2: GLdouble, stride: GLint, order: GLint, points: *const GLdouble [map_length(target, [axis(u1, u2, stride, order)])]) => |c| c.map(target, [axis(u1, u2, stride, order)], points)?;
    State Old glMap1f(target: GLenum, u1: GLfloat, u2: GLfloat, stride: GLint, order: GLint, points: *const GLfloat [map_length(target, [axis(u1, u2, stride, order)])]) => |c| c.map(target, [axis(u1, u2, stride, order)], points)?;
    State Old glMap2d(target: GLenum, u1: GLdouble, u2: GLdouble, ustride: GLint, uorder: GLint, v1: GLdouble, v2: GLdouble, vstride: GLint, vorder: GLint, points: *const GLdouble [map_length(target, [axis(u1, u2, ustride, uorder), axis(v1, v2, vstride, vorder)])]) => |c| c.map(target, [axis(u1, u2, ustride, uorder), axis(v1, v2, vstride, vorder)], points)?;
    State Old glMap2f(target: GLenum, u1: GLfloat, u2: GLfloat, ustride: GLint, uorder: GLint, v1: GLfloat, v2: GLfloat, vstride: GLint, vorder: GLint, points: *const GLfloat [map_length(target, [axis(u1, u2, ustride, uorder), axis(v1, v2, vstride, vorder)])]) => |c| c.map(target, [axis(u1, u2, ustride, uorder), axis(v1, v2, vstride, vorder)], points)?;
    State Old glMapGrid1d(un: GLint, u1: GLdouble, u2: GLdouble) => |c| c.gl.map_grid1(un, u1, u2);
    State Old glMapGrid1f(un: GLint, u1: GLfloat, u2: GLfloat) => |c| c.gl.map_grid1(un, u1.into(), u2.into());
    Geometry Old glEvalCoord1d(u: GLdouble) => |c| c.gl.eval_coord1(u);
    Geometry Old glEvalCoord1f(u: GLfloat) => |c| c.gl.eval_coord1(u.into());
    Geometry Old glEvalCoord1dv(u: *const GLdouble) => |c| c.eval_coord1(read(u)?);
    Geometry Old glEvalCoord1fv(u: *const GLfloat) => |c| c.eval_coord1(read(u)?);
    State Old glMapGrid2d(un: GLint, u1: GLdouble, u2: GLdouble, vn: GLint, v1: GLdouble, v2: GLdouble) => |c| c.gl.map_grid2(un, u1, u2, vn, v1, v2);
    State Old glMapGrid2f(un: GLint, u1: GLfloat, u2: GLfloat, vn: GLint, v1: GLfloat, v2: GLfloat) => |c| c.gl.map_grid2(un, u1.into(), u2.into(), vn, v1.into(), v2.into());
    Geometry Old glEvalCoord2d(u: GLdouble, v: GLdouble) => |c| c.gl.eval_coord2(u, v);
    Geometry Old glEvalCoord2f(u: GLfloat, v: GLfloat) => |c| c.gl.eval_coord2(u.into(), v.into());
    Geometry Old glEvalCoord2dv(u: *const GLdouble) => |c| c.eval_coord2(read(u)?);
    Geometry Old glEvalCoord2fv(u: *const GLfloat) => |c| c.eval_coord2(read(u)?);
    Geometry Old glEvalPoint1(i: GLint) => |c| c.gl.eval_point1(i);
    Geometry Old glEvalPoint2(i: GLint, j: GLint) => |c| c.gl.eval_point2(i, j);
    Geometry(Shape) Old glEvalMesh1(mode: GLenum, i1: GLint, i2: GLint) => |c| c.gl.eval_mesh1(known(PolygonMode::from_gl(mode))?, i1, i2);
    Geometry(Shape) Old glEvalMesh2(mode: GLenum, i1: GLint, i2: GLint, j1: GLint, j2: GLint) => |c| c.gl.eval_mesh2(known(PolygonMode::from_gl(mode))?, i1, i2, j1, j2);
    Now Old glGetMapdv(target: GLenum, query: GLenum, v: *mut GLdouble) => else |c| c.get_map(target, query, v)?;
    Now Old glGetMapfv(target: GLenum, query: GLenum, v: *mut GLfloat) => else |c| c.get_map(target, query, v)?;
    Now Old glGetMapiv(target: GLenum, query: GLenum, v: *mut GLint) => else |c| c.get_map(target, query, v)?;
}
