//! How vertices are coloured.

use super::vocabulary::*;

entry_points! {
    lighting, "Lighting and fog";

    State Old glShadeModel(mode: GLenum) => |c| c.gl.shade_model(known(ShadeModel::from_gl(mode))?);
    State Old glLightf(light: GLenum, pname: GLenum, param: GLfloat);
    State Old glLightfv(light: GLenum, pname: GLenum, params: *const GLfloat [values(pname)]);
    State Old glLighti(light: GLenum, pname: GLenum, param: GLint);
    State Old glLightiv(light: GLenum, pname: GLenum, params: *const GLint [values(pname)]);
    State Old glLightModelf(pname: GLenum, param: GLfloat);
    State Old glLightModelfv(pname: GLenum, params: *const GLfloat [values(pname)]);
    State Old glLightModeli(pname: GLenum, param: GLint);
    State Old glLightModeliv(pname: GLenum, params: *const GLint [values(pname)]);
    State Old glMaterialf(face: GLenum, pname: GLenum, param: GLfloat);
    State Old glMaterialfv(face: GLenum, pname: GLenum, params: *const GLfloat [values(pname)]);
    State Old glMateriali(face: GLenum, pname: GLenum, param: GLint);
    State Old glMaterialiv(face: GLenum, pname: GLenum, params: *const GLint [values(pname)]);
    State Old glColorMaterial(face: GLenum, mode: GLenum);
    State Old glFogf(pname: GLenum, param: GLfloat);
    State Old glFogfv(pname: GLenum, params: *const GLfloat [values(pname)]);
    State Old glFogi(pname: GLenum, param: GLint);
    State Old glFogiv(pname: GLenum, params: *const GLint [values(pname)]);
    Now Old glGetLightfv(light: GLenum, pname: GLenum, params: *mut GLfloat);
    Now Old glGetLightiv(light: GLenum, pname: GLenum, params: *mut GLint);
    Now Old glGetMaterialfv(face: GLenum, pname: GLenum, params: *mut GLfloat);
    Now Old glGetMaterialiv(face: GLenum, pname: GLenum, params: *mut GLint);
}
