//! How vertices are coloured.

use super::*;

entry_points! {
    lighting, "Lighting and fog";

    State Old glShadeModel(mode: GLenum) => |c| c.gl.shade_model(known(ShadeModel::from_gl(mode))?);
    State Old glLightf(light: GLenum, pname: GLenum, param: GLfloat) => |c| c.light(light, pname, One(param))?;
    State Old glLightfv(light: GLenum, pname: GLenum, params: *const GLfloat [values(pname)]) => |c| c.light(light, pname, Many(params))?;
    State Old glLighti(light: GLenum, pname: GLenum, param: GLint) => |c| c.light(light, pname, One(param))?;
    State Old glLightiv(light: GLenum, pname: GLenum, params: *const GLint [values(pname)]) => |c| c.light(light, pname, Many(params))?;
    State Old glLightModelf(pname: GLenum, param: GLfloat) => |c| c.light_model(pname, One(param))?;
    State Old glLightModelfv(pname: GLenum, params: *const GLfloat [values(pname)]) => |c| c.light_model(pname, Many(params))?;
    State Old glLightModeli(pname: GLenum, param: GLint) => |c| c.light_model(pname, One(param))?;
    State Old glLightModeliv(pname: GLenum, params: *const GLint [values(pname)]) => |c| c.light_model(pname, Many(params))?;
    State Old glMaterialf(face: GLenum, pname: GLenum, param: GLfloat) => |c| c.material(face, pname, One(param))?;
    State Old glMaterialfv(face: GLenum, pname: GLenum, params: *const GLfloat [values(pname)]) => |c| c.material(face, pname, Many(params))?;
    State Old glMateriali(face: GLenum, pname: GLenum, param: GLint) => |c| c.material(face, pname, One(param))?;
    State Old glMaterialiv(face: GLenum, pname: GLenum, params: *const GLint [values(pname)]) => |c| c.material(face, pname, Many(params))?;
    State(Settled(true)) Old glColorMaterial(face: GLenum, mode: GLenum) => |c| c.gl.color_material(known(Face::from_gl(face))?, known(MaterialParameter::from_gl(mode))?);
    State Old glFogf(pname: GLenum, param: GLfloat) => else |c| c.fog(pname, One(param))?;
    State Old glFogfv(pname: GLenum, params: *const GLfloat [values(pname)]) => else |c| c.fog(pname, Many(params))?;
    State Old glFogi(pname: GLenum, param: GLint) => else |c| c.fog(pname, One(param))?;
    State Old glFogiv(pname: GLenum, params: *const GLint [values(pname)]) => else |c| c.fog(pname, Many(params))?;
    Now Old glGetLightfv(light: GLenum, pname: GLenum, params: *mut GLfloat) => else |c| c.get_light(light, pname, params)?;
    Now Old glGetLightiv(light: GLenum, pname: GLenum, params: *mut GLint) => else |c| c.get_light(light, pname, params)?;
    Now Old glGetMaterialfv(face: GLenum, pname: GLenum, params: *mut GLfloat) => else |c| c.get_material(face, pname, params)?;
    Now Old glGetMaterialiv(face: GLenum, pname: GLenum, params: *mut GLint) => else |c| c.get_material(face, pname, params)?;
}
