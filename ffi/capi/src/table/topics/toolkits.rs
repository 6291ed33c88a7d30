//! The calls of GLU and GLUT that move or draw things.

use super::*;

entry_points! {
    toolkits, "GLU and GLUT";

    State Glu gluPerspective(fovy: GLdouble, aspect: GLdouble, near_plane: GLdouble, far_plane: GLdouble) => |c| c.gl.perspective(fovy, aspect, near_plane, far_plane);
    State Glu gluOrtho2D(left: GLdouble, right: GLdouble, bottom: GLdouble, top: GLdouble) => |c| c.gl.ortho_2d(left, right, bottom, top);
    State Glu gluLookAt(eye_x: GLdouble, eye_y: GLdouble, eye_z: GLdouble, at_x: GLdouble, at_y: GLdouble, at_z: GLdouble, up_x: GLdouble, up_y: GLdouble, up_z: GLdouble) => |c| c.gl.look_at([eye_x, eye_y, eye_z], [at_x, at_y, at_z], [up_x, up_y, up_z]);
    Own Glu gluPickMatrix(x: GLdouble, y: GLdouble, width: GLdouble, height: GLdouble, viewport: *mut GLint) => |c| c.pick_matrix([x, y, width, height], read(viewport)?);
    Free Ours gluProject(x: GLdouble, y: GLdouble, z: GLdouble, model: *const GLdouble, projection: *const GLdouble, viewport: *const GLint, out_x: *mut GLdouble, out_y: *mut GLdouble, out_z: *mut GLdouble) -> GLint => || map_point(project, [x, y, z], [model, projection], viewport, [out_x, out_y, out_z]);
    Free Ours gluUnProject(x: GLdouble, y: GLdouble, z: GLdouble, model: *const GLdouble, projection: *const GLdouble, viewport: *const GLint, out_x: *mut GLdouble, out_y: *mut GLdouble, out_z: *mut GLdouble) -> GLint => || map_point(unproject, [x, y, z], [model, projection], viewport, [out_x, out_y, out_z]);
    Now Glu gluBuild1DMipmaps(target: GLenum, internalformat: GLint, width: GLsizei, format: GLenum, kind: GLenum, pixels: *const c_void) -> GLint => else |c| c.build_mipmaps(Upload { target, level: 0, size: [width, 1], format, kind, pixels }, internalformat);
    Now Glu gluBuild2DMipmaps(target: GLenum, internalformat: GLint, width: GLsizei, height: GLsizei, format: GLenum, kind: GLenum, pixels: *const c_void) -> GLint => else |c| c.build_mipmaps(Upload { target, level: 0, size: [width, height], format, kind, pixels }, internalformat);

    Free Glu gluNewQuadric() -> *mut GLUquadric => || GLUquadric::create();
    Free Glu gluDeleteQuadric(quadric: *mut GLUquadric) => || GLUquadric::delete(quadric);
    Free Glu gluQuadricDrawStyle(quadric: *mut GLUquadric, style: GLenum) => || GLUquadric::set_style(quadric, style);
    Free Glu gluQuadricNormals(quadric: *mut GLUquadric, normals: GLenum) => || GLUquadric::set_normals(quadric, normals);
    Free Glu gluQuadricOrientation(quadric: *mut GLUquadric, side: GLenum) => || GLUquadric::set_side(quadric, side);
    Free Glu gluQuadricTexture(quadric: *mut GLUquadric, texture: GLboolean) => || GLUquadric::set_texture(quadric, texture);
    Free Glu gluQuadricCallback(quadric: *mut GLUquadric, which: GLenum, callback: GlpickFunction) => || GLUquadric::set_callback(quadric, which, callback);
    Own(Shape) Glu gluSphere(quadric: *mut GLUquadric, radius: GLdouble, slices: GLint, stacks: GLint) => |c| c.quadric(quadric, c.driver.toolkits.gluSphere, |glu, q| glu(q, radius, slices, stacks), |gl, q| gl.sphere(q, radius, slices, stacks));
    Own(Shape) Glu gluCylinder(quadric: *mut GLUquadric, base: GLdouble, top: GLdouble, height: GLdouble, slices: GLint, stacks: GLint) => |c| c.quadric(quadric, c.driver.toolkits.gluCylinder, |glu, q| glu(q, base, top, height, slices, stacks), |gl, q| gl.cylinder(q, base, top, height, slices, stacks));
    Own(Shape) Glu gluDisk(quadric: *mut GLUquadric, inner: GLdouble, outer: GLdouble, slices: GLint, loops: GLint) => |c| c.quadric(quadric, c.driver.toolkits.gluDisk, |glu, q| glu(q, inner, outer, slices, loops), |gl, q| gl.disk(q, inner, outer, slices, loops));
    Own(Shape) Glu gluPartialDisk(quadric: *mut GLUquadric, inner: GLdouble, outer: GLdouble, slices: GLint, loops: GLint, start: GLdouble, sweep: GLdouble) => |c| c.quadric(quadric, c.driver.toolkits.gluPartialDisk, |glu, q| glu(q, inner, outer, slices, loops, start, sweep), |gl, q| gl.partial_disk(q, inner, outer, slices, loops, start, sweep));

    Draw(Shape) Glut glutSolidCone(base: GLdouble, height: GLdouble, slices: GLint, stacks: GLint) => |c| c.gl.solid_cone(base, height, slices, stacks);
    Draw(Shape) Glut glutSolidCube(size: GLdouble) => |c| c.gl.solid_cube(size);
    Draw(Shape) Glut glutSolidCylinder(radius: GLdouble, height: GLdouble, slices: GLint, stacks: GLint) => |c| c.gl.solid_cylinder(radius, height, slices, stacks);
    Draw(Shape) Glut glutSolidDodecahedron() => |c| c.gl.solid_dodecahedron();
    Draw(Shape) Glut glutSolidIcosahedron() => |c| c.gl.solid_icosahedron();
    Draw(Shape) Glut glutSolidOctahedron() => |c| c.gl.solid_octahedron();
    Draw(Shape) Glut glutSolidSphere(radius: GLdouble, slices: GLint, stacks: GLint) => |c| c.gl.solid_sphere(radius, slices, stacks);
    Draw(Shape) Glut glutSolidTetrahedron() => |c| c.gl.solid_tetrahedron();
    Draw(Shape) Glut glutSolidTorus(inner: GLdouble, outer: GLdouble, sides: GLint, rings: GLint) => |c| c.gl.solid_torus(inner, outer, sides, rings);
    Draw(Shape) Glut glutWireCone(base: GLdouble, height: GLdouble, slices: GLint, stacks: GLint) => |c| c.gl.wire_cone(base, height, slices, stacks);
    Draw(Shape) Glut glutWireCube(size: GLdouble) => |c| c.gl.wire_cube(size);
    Draw(Shape) Glut glutWireCylinder(radius: GLdouble, height: GLdouble, slices: GLint, stacks: GLint) => |c| c.gl.wire_cylinder(radius, height, slices, stacks);
    Draw(Shape) Glut glutWireDodecahedron() => |c| c.gl.wire_dodecahedron();
    Draw(Shape) Glut glutWireIcosahedron() => |c| c.gl.wire_icosahedron();
    Draw(Shape) Glut glutWireOctahedron() => |c| c.gl.wire_octahedron();
    Draw(Shape) Glut glutWireSphere(radius: GLdouble, slices: GLint, stacks: GLint) => |c| c.gl.wire_sphere(radius, slices, stacks);
    Draw(Shape) Glut glutWireTetrahedron() => |c| c.gl.wire_tetrahedron();
    Draw(Shape) Glut glutWireTorus(inner: GLdouble, outer: GLdouble, sides: GLint, rings: GLint) => |c| c.gl.wire_torus(inner, outer, sides, rings);

    Geometry Glut glutBitmapCharacter(font: *mut c_void, character: GLint) => |c| c.report_undrawn("glutBitmapCharacter");
    Geometry Glut glutBitmapString(font: *mut c_void, text: *const GLubyte) => |c| c.report_undrawn("glutBitmapString");
    Reported Glut glutSolidRhombicDodecahedron();
    Reported Glut glutSolidSierpinskiSponge(levels: GLint, offset: *mut GLdouble, scale: GLdouble);
    Reported Glut glutSolidTeacup(size: GLdouble);
    Reported Glut glutSolidTeapot(size: GLdouble);
    Reported Glut glutSolidTeaspoon(size: GLdouble);
    Reported Glut glutWireRhombicDodecahedron();
    Reported Glut glutWireSierpinskiSponge(levels: GLint, offset: *mut GLdouble, scale: GLdouble);
    Reported Glut glutWireTeacup(size: GLdouble);
    Reported Glut glutWireTeapot(size: GLdouble);
    Reported Glut glutWireTeaspoon(size: GLdouble);
    Reported Glut glutStrokeCharacter(font: *mut c_void, character: GLint);
    Reported Glut glutStrokeString(font: *mut c_void, text: *const GLubyte);
    Reported Glu gluBeginCurve(nurbs: *mut GLUnurbs);
    Reported Glu gluBeginSurface(nurbs: *mut GLUnurbs);
    Reported Glu gluBeginTrim(nurbs: *mut GLUnurbs);
    Reported Glu gluEndCurve(nurbs: *mut GLUnurbs);
    Reported Glu gluEndSurface(nurbs: *mut GLUnurbs);
    Reported Glu gluEndTrim(nurbs: *mut GLUnurbs);
    Reported Glu gluPwlCurve(nurbs: *mut GLUnurbs, length: GLint, data: *mut GLfloat, stride: GLint, kind: GLenum);
    Reported Glu gluNurbsCurve(nurbs: *mut GLUnurbs, knot_count: GLint, knots: *mut GLfloat, stride: GLint, control: *mut GLfloat, order: GLint, kind: GLenum);
    Reported Glu gluNurbsSurface(nurbs: *mut GLUnurbs, s_count: GLint, s_knots: *mut GLfloat, t_count: GLint, t_knots: *mut GLfloat, s_stride: GLint, t_stride: GLint, control: *mut GLfloat, s_order: GLint, t_order: GLint, kind: GLenum);
}
