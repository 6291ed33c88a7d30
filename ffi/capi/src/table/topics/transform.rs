//! What moves and removes primitives. On core and ES the legacy layer passes on what is shared.

use super::*;

entry_points! {
    transform, "Matrices, clipping and culling";

    State Old glMatrixMode(mode: GLenum) => |c| c.matrix_mode(mode)?;
    State Old glPushMatrix() => |c| c.gl.push_matrix();
    State Old glPopMatrix() => |c| c.gl.pop_matrix();
    State Old glLoadIdentity() => |c| c.gl.load_identity();
    State Old glFrustum(left: GLdouble, right: GLdouble, bottom: GLdouble, top: GLdouble, near_plane: GLdouble, far_plane: GLdouble) => |c| c.gl.frustum(left, right, bottom, top, near_plane, far_plane);
    State Old glOrtho(left: GLdouble, right: GLdouble, bottom: GLdouble, top: GLdouble, near_plane: GLdouble, far_plane: GLdouble) => |c| c.gl.ortho(left, right, bottom, top, near_plane, far_plane);
    State Old glLoadMatrixd(m: *const GLdouble [16]) => |c| c.gl.load_matrix(matrix(m)?);
    State Old glLoadMatrixf(m: *const GLfloat [16]) => |c| c.gl.load_matrix(matrix(m)?);
    State Old glLoadTransposeMatrixd | glLoadTransposeMatrixdARB(m: *const GLdouble [16]) => |c| c.gl.load_matrix(matrix(m)?.transpose());
    State Old glLoadTransposeMatrixf | glLoadTransposeMatrixfARB(m: *const GLfloat [16]) => |c| c.gl.load_matrix(matrix(m)?.transpose());
    State Old glMultMatrixd(m: *const GLdouble [16]) => |c| c.gl.mult_matrix(matrix(m)?);
    State Old glMultMatrixf(m: *const GLfloat [16]) => |c| c.gl.mult_matrix(matrix(m)?);
    State Old glMultTransposeMatrixd | glMultTransposeMatrixdARB(m: *const GLdouble [16]) => |c| c.gl.mult_matrix(matrix(m)?.transpose());
    State Old glMultTransposeMatrixf | glMultTransposeMatrixfARB(m: *const GLfloat [16]) => |c| c.gl.mult_matrix(matrix(m)?.transpose());
    State Old glTranslated(x: GLdouble, y: GLdouble, z: GLdouble) => |c| c.gl.translate(x, y, z);
    State Old glTranslatef(x: GLfloat, y: GLfloat, z: GLfloat) => |c| c.gl.translate(x.into(), y.into(), z.into());
    State Old glRotated(angle: GLdouble, x: GLdouble, y: GLdouble, z: GLdouble) => |c| c.gl.rotate(angle, x, y, z);
    State Old glRotatef(angle: GLfloat, x: GLfloat, y: GLfloat, z: GLfloat) => |c| c.gl.rotate(angle.into(), x.into(), y.into(), z.into());
    State Old glScaled(x: GLdouble, y: GLdouble, z: GLdouble) => |c| c.gl.scale(x, y, z);
    State Old glScalef(x: GLfloat, y: GLfloat, z: GLfloat) => |c| c.gl.scale(x.into(), y.into(), z.into());

    State Old glMatrixPushEXT(mode: GLenum) => |c| c.on_matrix(mode, |gl| gl.push_matrix())?;
    State Old glMatrixPopEXT(mode: GLenum) => |c| c.on_matrix(mode, |gl| gl.pop_matrix())?;
    State Old glMatrixLoadIdentityEXT(mode: GLenum) => |c| c.on_matrix(mode, |gl| gl.load_identity())?;
    State Old glMatrixFrustumEXT(mode: GLenum, left: GLdouble, right: GLdouble, bottom: GLdouble, top: GLdouble, near_plane: GLdouble, far_plane: GLdouble) => |c| c.on_matrix(mode, |gl| gl.frustum(left, right, bottom, top, near_plane, far_plane))?;
    State Old glMatrixOrthoEXT(mode: GLenum, left: GLdouble, right: GLdouble, bottom: GLdouble, top: GLdouble, near_plane: GLdouble, far_plane: GLdouble) => |c| c.on_matrix(mode, |gl| gl.ortho(left, right, bottom, top, near_plane, far_plane))?;
    State Old glMatrixLoaddEXT(mode: GLenum, m: *const GLdouble [16]) => |c| matrix(m).and_then(|m| c.on_matrix(mode, |gl| gl.load_matrix(m)))?;
    State Old glMatrixLoadfEXT(mode: GLenum, m: *const GLfloat [16]) => |c| matrix(m).and_then(|m| c.on_matrix(mode, |gl| gl.load_matrix(m)))?;
    State Old glMatrixLoadTransposedEXT(mode: GLenum, m: *const GLdouble [16]) => |c| matrix(m).and_then(|m| c.on_matrix(mode, |gl| gl.load_matrix(m.transpose())))?;
    State Old glMatrixLoadTransposefEXT(mode: GLenum, m: *const GLfloat [16]) => |c| matrix(m).and_then(|m| c.on_matrix(mode, |gl| gl.load_matrix(m.transpose())))?;
    State Old glMatrixMultdEXT(mode: GLenum, m: *const GLdouble [16]) => |c| matrix(m).and_then(|m| c.on_matrix(mode, |gl| gl.mult_matrix(m)))?;
    State Old glMatrixMultfEXT(mode: GLenum, m: *const GLfloat [16]) => |c| matrix(m).and_then(|m| c.on_matrix(mode, |gl| gl.mult_matrix(m)))?;
    State Old glMatrixMultTransposedEXT(mode: GLenum, m: *const GLdouble [16]) => |c| matrix(m).and_then(|m| c.on_matrix(mode, |gl| gl.mult_matrix(m.transpose())))?;
    State Old glMatrixMultTransposefEXT(mode: GLenum, m: *const GLfloat [16]) => |c| matrix(m).and_then(|m| c.on_matrix(mode, |gl| gl.mult_matrix(m.transpose())))?;
    State Old glMatrixTranslatedEXT(mode: GLenum, x: GLdouble, y: GLdouble, z: GLdouble) => |c| c.on_matrix(mode, |gl| gl.translate(x, y, z))?;
    State Old glMatrixTranslatefEXT(mode: GLenum, x: GLfloat, y: GLfloat, z: GLfloat) => |c| c.on_matrix(mode, |gl| gl.translate(x.into(), y.into(), z.into()))?;
    State Old glMatrixRotatedEXT(mode: GLenum, angle: GLdouble, x: GLdouble, y: GLdouble, z: GLdouble) => |c| c.on_matrix(mode, |gl| gl.rotate(angle, x, y, z))?;
    State Old glMatrixRotatefEXT(mode: GLenum, angle: GLfloat, x: GLfloat, y: GLfloat, z: GLfloat) => |c| c.on_matrix(mode, |gl| gl.rotate(angle.into(), x.into(), y.into(), z.into()))?;
    State Old glMatrixScaledEXT(mode: GLenum, x: GLdouble, y: GLdouble, z: GLdouble) => |c| c.on_matrix(mode, |gl| gl.scale(x, y, z))?;
    State Old glMatrixScalefEXT(mode: GLenum, x: GLfloat, y: GLfloat, z: GLfloat) => |c| c.on_matrix(mode, |gl| gl.scale(x.into(), y.into(), z.into()))?;

    State Old glViewport(x: GLint, y: GLint, width: GLsizei, height: GLsizei) => |c| c.gl.viewport(x, y, width, height);
    State Old glDepthRange(start: GLdouble, end: GLdouble) => |c| c.gl.depth_range(start, end);
    State Old glDepthRangef(start: GLfloat, end: GLfloat) => |c| c.gl.depth_range(start.into(), end.into());
    State Desktop glDepthRangeIndexed(index: GLuint, start: GLdouble, end: GLdouble) => |c| c.indexed_depth_range(index, "glDepthRangeIndexed while selecting, or in a list");
    State Desktop glDepthRangeArrayv(first: GLuint, count: GLsizei, v: *const GLdouble [count.saturating_mul(2)]) where count >= 0 => |c| arguments::count(count).map(|_| c.indexed_depth_range(first, "glDepthRangeArrayv while selecting, or in a list"))?;
    State All glClipControl | glClipControlEXT(origin: GLenum, depth: GLenum) => |c| c.clip_control(origin, depth)?;
    State Old glClipPlane(plane: GLenum, equation: *const GLdouble [4]) => |c| c.gl.clip_plane(plane_number(plane), read(equation)?);
    State Old glCullFace(mode: GLenum) => |c| c.gl.cull_face(known(Face::from_gl(mode))?);
    State Old glFrontFace(mode: GLenum) => |c| c.gl.front_face(known(Winding::from_gl(mode))?);
    State Old glPolygonMode(face: GLenum, mode: GLenum) => |c| c.gl.polygon_mode(known(Face::from_gl(face))?, known(PolygonMode::from_gl(mode))?);

    State(Settled(cap == COLOR_MATERIAL)) Old glEnable(cap: GLenum) => |c| c.switch(cap, true)?;
    State(Settled(cap == COLOR_MATERIAL)) Old glDisable(cap: GLenum) => |c| c.switch(cap, false)?;
    State(Settled(true)) Old glPushAttrib(mask: GLbitfield) => |c| c.gl.push_attrib(AttribMask(mask));
    State(Settled(true)) Old glPopAttrib() => |c| c.watching_front(|c| c.gl.pop_attrib());
    State All glUseProgram | glUseProgramObjectARB(program: GLuint) => |c| c.use_program(program);
    Now All glBindProgramPipeline(pipeline: GLuint) => |c| c.shaders.pipeline = pipeline;
    Now All glDeleteProgramPipelines(n: GLsizei, pipelines: *const GLuint) => |c| c.adopt_shaders();
}
