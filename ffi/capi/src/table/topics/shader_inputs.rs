//! Attributes that only a shader can read. They are here because the first is a position.

use super::*;

const INTEGER: &str = "glVertexAttribI on attribute 0";
const LONG: &str = "glVertexAttribL on attribute 0";

entry_points! {
    shader_inputs, "Integer and 64-bit attributes, which are reported where they give a vertex";

    Generic(Generic(index)) Desktop glVertexAttribI1i | glVertexAttribI1iEXT(index: GLuint, x: GLint) => |c| c.shaders_attribute(index, INTEGER);
    Generic(Generic(index)) Desktop glVertexAttribI1iv | glVertexAttribI1ivEXT(index: GLuint, v: *const GLint [1]) => |c| c.shaders_attribute(index, INTEGER);
    Generic(Generic(index)) Desktop glVertexAttribI2i | glVertexAttribI2iEXT(index: GLuint, x: GLint, y: GLint) => |c| c.shaders_attribute(index, INTEGER);
    Generic(Generic(index)) Desktop glVertexAttribI2iv | glVertexAttribI2ivEXT(index: GLuint, v: *const GLint [2]) => |c| c.shaders_attribute(index, INTEGER);
    Generic(Generic(index)) Desktop glVertexAttribI3i | glVertexAttribI3iEXT(index: GLuint, x: GLint, y: GLint, z: GLint) => |c| c.shaders_attribute(index, INTEGER);
    Generic(Generic(index)) Desktop glVertexAttribI3iv | glVertexAttribI3ivEXT(index: GLuint, v: *const GLint [3]) => |c| c.shaders_attribute(index, INTEGER);
    Generic(Generic(index)) All glVertexAttribI4i | glVertexAttribI4iEXT(index: GLuint, x: GLint, y: GLint, z: GLint, w: GLint) => |c| c.shaders_attribute(index, INTEGER);
    Generic(Generic(index)) All glVertexAttribI4iv | glVertexAttribI4ivEXT(index: GLuint, v: *const GLint [4]) => |c| c.shaders_attribute(index, INTEGER);
    Generic(Generic(index)) Desktop glVertexAttribI1ui | glVertexAttribI1uiEXT(index: GLuint, x: GLuint) => |c| c.shaders_attribute(index, INTEGER);
    Generic(Generic(index)) Desktop glVertexAttribI1uiv | glVertexAttribI1uivEXT(index: GLuint, v: *const GLuint [1]) => |c| c.shaders_attribute(index, INTEGER);
    Generic(Generic(index)) Desktop glVertexAttribI2ui | glVertexAttribI2uiEXT(index: GLuint, x: GLuint, y: GLuint) => |c| c.shaders_attribute(index, INTEGER);
    Generic(Generic(index)) Desktop glVertexAttribI2uiv | glVertexAttribI2uivEXT(index: GLuint, v: *const GLuint [2]) => |c| c.shaders_attribute(index, INTEGER);
    Generic(Generic(index)) Desktop glVertexAttribI3ui | glVertexAttribI3uiEXT(index: GLuint, x: GLuint, y: GLuint, z: GLuint) => |c| c.shaders_attribute(index, INTEGER);
    Generic(Generic(index)) Desktop glVertexAttribI3uiv | glVertexAttribI3uivEXT(index: GLuint, v: *const GLuint [3]) => |c| c.shaders_attribute(index, INTEGER);
    Generic(Generic(index)) All glVertexAttribI4ui | glVertexAttribI4uiEXT(index: GLuint, x: GLuint, y: GLuint, z: GLuint, w: GLuint) => |c| c.shaders_attribute(index, INTEGER);
    Generic(Generic(index)) All glVertexAttribI4uiv | glVertexAttribI4uivEXT(index: GLuint, v: *const GLuint [4]) => |c| c.shaders_attribute(index, INTEGER);
    Generic(Generic(index)) Desktop glVertexAttribI4bv | glVertexAttribI4bvEXT(index: GLuint, v: *const GLbyte [4]) => |c| c.shaders_attribute(index, INTEGER);
    Generic(Generic(index)) Desktop glVertexAttribI4sv | glVertexAttribI4svEXT(index: GLuint, v: *const GLshort [4]) => |c| c.shaders_attribute(index, INTEGER);
    Generic(Generic(index)) Desktop glVertexAttribI4ubv | glVertexAttribI4ubvEXT(index: GLuint, v: *const GLubyte [4]) => |c| c.shaders_attribute(index, INTEGER);
    Generic(Generic(index)) Desktop glVertexAttribI4usv | glVertexAttribI4usvEXT(index: GLuint, v: *const GLushort [4]) => |c| c.shaders_attribute(index, INTEGER);
    Generic(Generic(index)) Desktop glVertexAttribL1d | glVertexAttribL1dEXT(index: GLuint, x: GLdouble) => |c| c.shaders_attribute(index, LONG);
    Generic(Generic(index)) Desktop glVertexAttribL1dv | glVertexAttribL1dvEXT(index: GLuint, v: *const GLdouble [1]) => |c| c.shaders_attribute(index, LONG);
    Generic(Generic(index)) Desktop glVertexAttribL2d | glVertexAttribL2dEXT(index: GLuint, x: GLdouble, y: GLdouble) => |c| c.shaders_attribute(index, LONG);
    Generic(Generic(index)) Desktop glVertexAttribL2dv | glVertexAttribL2dvEXT(index: GLuint, v: *const GLdouble [2]) => |c| c.shaders_attribute(index, LONG);
    Generic(Generic(index)) Desktop glVertexAttribL3d | glVertexAttribL3dEXT(index: GLuint, x: GLdouble, y: GLdouble, z: GLdouble) => |c| c.shaders_attribute(index, LONG);
    Generic(Generic(index)) Desktop glVertexAttribL3dv | glVertexAttribL3dvEXT(index: GLuint, v: *const GLdouble [3]) => |c| c.shaders_attribute(index, LONG);
    Generic(Generic(index)) Desktop glVertexAttribL4d | glVertexAttribL4dEXT(index: GLuint, x: GLdouble, y: GLdouble, z: GLdouble, w: GLdouble) => |c| c.shaders_attribute(index, LONG);
    Generic(Generic(index)) Desktop glVertexAttribL4dv | glVertexAttribL4dvEXT(index: GLuint, v: *const GLdouble [4]) => |c| c.shaders_attribute(index, LONG);
}
