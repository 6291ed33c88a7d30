//! Texture objects, their images, and how they are applied.

use super::*;

entry_points! {
    textures, "Textures";

    Now All glGenTextures | glGenTexturesEXT(n: GLsizei, textures: *mut GLuint) => |c| c.avoid_aliases(Object::Texture, n, textures);
    Own All glDeleteTextures | glDeleteTexturesEXT(n: GLsizei, textures: *const GLuint) => |c| c.delete_textures(n, textures)?;
    Own All glIsTexture | glIsTextureEXT(texture: GLuint) -> GLboolean => |c| c.is_object(Object::Texture, texture);
    Now Old glAreTexturesResident | glAreTexturesResidentEXT(n: GLsizei, textures: *const GLuint, residences: *mut GLboolean) -> GLboolean => else |_c| arguments::count(n).map(|_| 1)?;
    State All glActiveTexture | glActiveTextureARB(texture: GLenum) => |c| c.active_texture(texture);
    Own All glBindTexture | glBindTextureEXT(target: GLenum, texture: GLuint) => |c| c.bind_texture(target, texture);
    State All glTexParameterf(target: GLenum, pname: GLenum, param: GLfloat) where is_modern_parameter(target, pname, param) => |c| c.tex_parameter(target, pname, One(param))?;
    State All glTexParameterfv(target: GLenum, pname: GLenum, params: *const GLfloat [values(pname)]) where read(params).is_ok_and(|[first]| is_modern_parameter(target, pname, first)) => |c| c.tex_parameter(target, pname, Many(params))?;
    State All glTexParameteri(target: GLenum, pname: GLenum, param: GLint) where is_modern_parameter(target, pname, param) => |c| c.tex_parameter(target, pname, One(param))?;
    State All glTexParameteriv(target: GLenum, pname: GLenum, params: *const GLint [values(pname)]) where read(params).is_ok_and(|[first]| is_modern_parameter(target, pname, first)) => |c| c.tex_parameter(target, pname, Many(params))?;
    State Old glPrioritizeTextures | glPrioritizeTexturesEXT(n: GLsizei, textures: *const GLuint [n], priorities: *const GLfloat [n]);
    State Desktop glTexImage1D(target: GLenum, level: GLint, internalformat: GLint, width: GLsizei, border: GLint, format: GLenum, kind: GLenum, pixels: *const c_void [image(width, 1, format, kind)]) where is_modern_image(internalformat, format, kind) && is_modern_place(target, border) => |c| c.tex_image(Upload { target: one_d(target)?, level, size: [width, 1], format, kind, pixels }, internalformat, border)?;
    State Desktop glTexSubImage1D | glTexSubImage1DEXT(target: GLenum, level: GLint, xoffset: GLint, width: GLsizei, format: GLenum, kind: GLenum, pixels: *const c_void [image(width, 1, format, kind)]) where c.driver_takes_part(target, format, kind) => |c| c.tex_sub_image(Upload { target: one_d(target)?, level, size: [width, 1], format, kind, pixels }, [xoffset, 0])?;
    State All glTexImage2D(target: GLenum, level: GLint, internalformat: GLint, width: GLsizei, height: GLsizei, border: GLint, format: GLenum, kind: GLenum, pixels: *const c_void [image(width, height, format, kind)]) where is_modern_image(internalformat, format, kind) && is_modern_place(target, border) => |c| c.tex_image(Upload { target, level, size: [width, height], format, kind, pixels }, internalformat, border)?;
    State All glTexSubImage2D | glTexSubImage2DEXT(target: GLenum, level: GLint, xoffset: GLint, yoffset: GLint, width: GLsizei, height: GLsizei, format: GLenum, kind: GLenum, pixels: *const c_void [image(width, height, format, kind)]) where c.driver_takes_part(target, format, kind) => |c| c.tex_sub_image(Upload { target, level, size: [width, height], format, kind, pixels }, [xoffset, yoffset])?;
    Now All glTexImage3D(target: GLenum, level: GLint, internalformat: GLint, width: GLsizei, height: GLsizei, depth: GLsizei, border: GLint, format: GLenum, kind: GLenum, pixels: *const c_void) => |c| c.check_volume(border == 0 && is_modern_image(internalformat, format, kind));
    Now All glTexSubImage3D(target: GLenum, level: GLint, xoffset: GLint, yoffset: GLint, zoffset: GLint, width: GLsizei, height: GLsizei, depth: GLsizei, format: GLenum, kind: GLenum, pixels: *const c_void) => |c| c.check_volume(is_modern_part(format, kind));
    Now All glCompressedTexImage2D | glCompressedTexImage2DARB(target: GLenum, level: GLint, internalformat: GLenum, width: GLsizei, height: GLsizei, border: GLint, size: GLsizei, data: *const c_void) => |c| c.note_compressed(target, level, [width, height], Some(internalformat));
    Now All glCompressedTexSubImage2D | glCompressedTexSubImage2DARB(target: GLenum, level: GLint, xoffset: GLint, yoffset: GLint, width: GLsizei, height: GLsizei, format: GLenum, size: GLsizei, data: *const c_void) => |c| c.note_compressed(target, level, [width, height], None);
    State Desktop glCopyTexImage1D | glCopyTexImage1DEXT(target: GLenum, level: GLint, internalformat: GLenum, x: GLint, y: GLint, width: GLsizei, border: GLint) where false => |c| c.copy_tex_image(one_d(target)?, level, internalformat, [x, y, width, 1], border);
    State All glCopyTexImage2D | glCopyTexImage2DEXT(target: GLenum, level: GLint, internalformat: GLenum, x: GLint, y: GLint, width: GLsizei, height: GLsizei, border: GLint) where false => |c| c.copy_tex_image(target, level, internalformat, [x, y, width, height], border);
    State Desktop glCopyTexSubImage1D | glCopyTexSubImage1DEXT(target: GLenum, level: GLint, xoffset: GLint, x: GLint, y: GLint, width: GLsizei) => else |c| c.copy_row(one_d(target)?, level, xoffset, [x, y, width]);
    State All glCopyTexSubImage2D | glCopyTexSubImage2DEXT(target: GLenum, level: GLint, xoffset: GLint, yoffset: GLint, x: GLint, y: GLint, width: GLsizei, height: GLsizei);
    State Old glTexEnvf(target: GLenum, pname: GLenum, param: GLfloat) => else |c| c.tex_env(target, pname, One(param))?;
    State Old glTexEnvfv(target: GLenum, pname: GLenum, params: *const GLfloat [values(pname)]) => else |c| c.tex_env(target, pname, Many(params))?;
    State Old glTexEnvi(target: GLenum, pname: GLenum, param: GLint) => else |c| c.tex_env(target, pname, One(param))?;
    State Old glTexEnviv(target: GLenum, pname: GLenum, params: *const GLint [values(pname)]) => else |c| c.tex_env(target, pname, Many(params))?;
    State Old glTexGend(coord: GLenum, pname: GLenum, param: GLdouble) => else |c| c.tex_gen(coord, pname, One(param))?;
    State Old glTexGendv(coord: GLenum, pname: GLenum, params: *const GLdouble [values(pname)]) => else |c| c.tex_gen(coord, pname, Many(params))?;
    State Old glTexGenf(coord: GLenum, pname: GLenum, param: GLfloat) => else |c| c.tex_gen(coord, pname, One(param))?;
    State Old glTexGenfv(coord: GLenum, pname: GLenum, params: *const GLfloat [values(pname)]) => else |c| c.tex_gen(coord, pname, Many(params))?;
    State Old glTexGeni(coord: GLenum, pname: GLenum, param: GLint) => else |c| c.tex_gen(coord, pname, One(param))?;
    State Old glTexGeniv(coord: GLenum, pname: GLenum, params: *const GLint [values(pname)]) => else |c| c.tex_gen(coord, pname, Many(params))?;
    Now Desktop glGetTexImage(target: GLenum, level: GLint, format: GLenum, kind: GLenum, pixels: *mut c_void) => else |c| c.gl.report("glGetTexImage, which this context lacks");
    Own All glGetTexLevelParameterfv(target: GLenum, level: GLint, pname: GLenum, params: *mut GLfloat) => |c| c.get_tex_level_parameter(target, level, pname, params, c.driver.textures.glGetTexLevelParameterfv)?;
    Own All glGetTexLevelParameteriv(target: GLenum, level: GLint, pname: GLenum, params: *mut GLint) => |c| c.get_tex_level_parameter(target, level, pname, params, c.driver.textures.glGetTexLevelParameteriv)?;
    Now All glGetTexParameterfv(target: GLenum, pname: GLenum, params: *mut GLfloat) where is_modern_parameter(target, pname, 0) => |c| c.get_tex_parameter(target, pname, params, c.driver.textures.glGetTexParameterfv)?;
    Now All glGetTexParameteriv(target: GLenum, pname: GLenum, params: *mut GLint) where is_modern_parameter(target, pname, 0) => |c| c.get_tex_parameter(target, pname, params, c.driver.textures.glGetTexParameteriv)?;
    Now Old glGetTexEnvfv(target: GLenum, pname: GLenum, params: *mut GLfloat) => else |c| c.get_tex_env(target, pname, params)?;
    Now Old glGetTexEnviv(target: GLenum, pname: GLenum, params: *mut GLint) => else |c| c.get_tex_env(target, pname, params)?;
    Now Old glGetTexGendv(coord: GLenum, pname: GLenum, params: *mut GLdouble) => else |c| c.get_tex_gen(coord, pname, params)?;
    Now Old glGetTexGenfv(coord: GLenum, pname: GLenum, params: *mut GLfloat) => else |c| c.get_tex_gen(coord, pname, params)?;
    Now Old glGetTexGeniv(coord: GLenum, pname: GLenum, params: *mut GLint) => else |c| c.get_tex_gen(coord, pname, params)?;
}
