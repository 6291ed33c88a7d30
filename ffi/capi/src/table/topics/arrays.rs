//! Vertex arrays, the buffer objects that may hold them, and draws from them.

use super::*;

entry_points! {
    arrays, "Arrays and buffer objects";

    Now Old glEnableClientState(array: GLenum) => |c| c.switch_array(array, true)?;
    Now Old glDisableClientState(array: GLenum) => |c| c.switch_array(array, false)?;
    Now Old glClientActiveTexture | glClientActiveTextureARB(texture: GLenum) => |c| c.client.activate(texture)?;
    Now Old glVertexPointer(size: GLint, kind: GLenum, stride: GLsizei, pointer: *const c_void) => |c| c.set_pointer(Attribute::Vertex, size, kind, stride, pointer)?;
    Now Old glColorPointer(size: GLint, kind: GLenum, stride: GLsizei, pointer: *const c_void) => |c| c.set_pointer(Attribute::Color, size, kind, stride, pointer)?;
    Now Old glTexCoordPointer(size: GLint, kind: GLenum, stride: GLsizei, pointer: *const c_void) => |c| c.set_pointer(Attribute::TexCoord, size, kind, stride, pointer)?;
    Now Old glSecondaryColorPointer | glSecondaryColorPointerEXT(size: GLint, kind: GLenum, stride: GLsizei, pointer: *const c_void) => |c| c.set_pointer(Attribute::SecondaryColor, size, kind, stride, pointer)?;
    Now Old glNormalPointer(kind: GLenum, stride: GLsizei, pointer: *const c_void) => |c| c.set_pointer(Attribute::Normal, 3, kind, stride, pointer)?;
    Now Old glIndexPointer(kind: GLenum, stride: GLsizei, pointer: *const c_void) => |c| c.set_pointer(Attribute::Index, 1, kind, stride, pointer)?;
    Now Old glFogCoordPointer | glFogCoordPointerEXT(kind: GLenum, stride: GLsizei, pointer: *const c_void) => |c| c.set_pointer(Attribute::FogCoord, 1, kind, stride, pointer)?;
    Now Old glEdgeFlagPointer(stride: GLsizei, pointer: *const c_void) => |c| c.set_pointer(Attribute::EdgeFlag, 1, glow::UNSIGNED_BYTE, stride, pointer)?;
    Now Old glInterleavedArrays(format: GLenum, stride: GLsizei, pointer: *const c_void) => |c| c.interleaved_arrays(format, stride, pointer)?;
    Now Old glPushClientAttrib(mask: GLbitfield) => |c| c.push_client_attrib(mask)?;
    Now Old glPopClientAttrib() => |c| c.pop_client_attrib()?;
    Now All glBindVertexArray(array: GLuint) => |c| c.client.bind_object(array);
    Now All glDeleteVertexArrays(n: GLsizei, arrays: *const GLuint) => |c| c.client.delete_objects(n, arrays)?;

    Now All glEnableVertexAttribArray | glEnableVertexAttribArrayARB(index: GLuint) => |c| c.client.switch_generic(None, index, true);
    Now All glDisableVertexAttribArray | glDisableVertexAttribArrayARB(index: GLuint) => |c| c.client.switch_generic(None, index, false);
    Now Desktop glEnableVertexArrayAttrib(vaobj: GLuint, index: GLuint) => |c| c.client.switch_generic(Some(vaobj), index, true);
    Now Desktop glDisableVertexArrayAttrib(vaobj: GLuint, index: GLuint) => |c| c.client.switch_generic(Some(vaobj), index, false);
    Now Desktop glEnableVertexArrayAttribEXT(vaobj: GLuint, index: GLuint) => |c| c.client.switch_generic(Some(vaobj), index, true);
    Now Desktop glDisableVertexArrayAttribEXT(vaobj: GLuint, index: GLuint) => |c| c.client.switch_generic(Some(vaobj), index, false);
    Now Old glVertexPointerEXT(size: GLint, kind: GLenum, stride: GLsizei, count: GLsizei, pointer: *const c_void) => |c| c.set_pointer(Attribute::Vertex, size, kind, stride, pointer)?;
    Now Old glColorPointerEXT(size: GLint, kind: GLenum, stride: GLsizei, count: GLsizei, pointer: *const c_void) => |c| c.set_pointer(Attribute::Color, size, kind, stride, pointer)?;
    Now Old glTexCoordPointerEXT(size: GLint, kind: GLenum, stride: GLsizei, count: GLsizei, pointer: *const c_void) => |c| c.set_pointer(Attribute::TexCoord, size, kind, stride, pointer)?;
    Now Old glNormalPointerEXT(kind: GLenum, stride: GLsizei, count: GLsizei, pointer: *const c_void) => |c| c.set_pointer(Attribute::Normal, 3, kind, stride, pointer)?;
    Now Old glIndexPointerEXT(kind: GLenum, stride: GLsizei, count: GLsizei, pointer: *const c_void) => |c| c.set_pointer(Attribute::Index, 1, kind, stride, pointer)?;
    Now Old glEdgeFlagPointerEXT(stride: GLsizei, count: GLsizei, pointer: *const GLboolean) => |c| c.set_pointer(Attribute::EdgeFlag, 1, glow::UNSIGNED_BYTE, stride, pointer.cast())?;
    Unfollowed Old glVertexArrayVertexOffsetEXT(vaobj: GLuint, buffer: GLuint, size: GLint, kind: GLenum, stride: GLsizei, offset: GLintptr) => |c| c.client.forget_pointers();
    Unfollowed Old glEnableVertexArrayEXT(vaobj: GLuint, array: GLenum);
    Unfollowed Old glDisableVertexArrayEXT(vaobj: GLuint, array: GLenum) => |c| c.client.forget_pointers();
    Unfollowed Old glClientAttribDefaultEXT(mask: GLbitfield) => |c| c.client.forget_pointers();
    Unfollowed Old glPushClientAttribDefaultEXT(mask: GLbitfield) => |c| c.push_client_attrib(mask).map(|()| c.client.forget_pointers())?;

    Now All glGenBuffers | glGenBuffersARB(n: GLsizei, buffers: *mut GLuint) => |c| c.avoid_aliases(Object::Buffer, n, buffers) => else |c| c.buffers.generate(n, buffers)?;
    Own All glDeleteBuffers | glDeleteBuffersARB(n: GLsizei, buffers: *const GLuint) => |c| c.delete_buffers(n, buffers)?;
    Own All glIsBuffer | glIsBufferARB(buffer: GLuint) -> GLboolean => |c| c.is_object(Object::Buffer, buffer);
    Own All glBindBuffer | glBindBufferARB(target: GLenum, buffer: GLuint) => |c| c.bind_buffer(target, buffer);
    Now(Write(target)) All glBufferData | glBufferDataARB(target: GLenum, size: GLsizeiptr, data: *const c_void, usage: GLenum) => else |c| c.buffers.allocate(target, size, data)?;
    Now(Write(target)) All glBufferSubData | glBufferSubDataARB(target: GLenum, offset: GLintptr, size: GLsizeiptr, data: *const c_void) => else |c| c.buffers.write(target, offset, size, data)?;
    Now Desktop glGetBufferSubData | glGetBufferSubDataARB(target: GLenum, offset: GLintptr, size: GLsizeiptr, data: *mut c_void) => else |c| c.read_buffer(target, offset, size, data)?;
    Now All glGetBufferParameteriv | glGetBufferParameterivARB(target: GLenum, pname: GLenum, params: *mut GLint) => else |c| c.buffers.parameter(target, pname, params)?;
    Now(Write(target)) Desktop glMapBuffer | glMapBufferARB(target: GLenum, access: GLenum) -> *mut c_void => else |c| c.map_buffer(target, access)?;
    Now(Write(target)) All glMapBufferRange | glMapBufferRangeEXT(target: GLenum, offset: GLintptr, length: GLsizeiptr, access: GLbitfield) -> *mut c_void => else |c| c.buffers.part(target, offset, length)?.as_mut_ptr().cast();
    Now All glUnmapBuffer | glUnmapBufferARB(target: GLenum) -> GLboolean => else |c| c.buffers.store(target).map(|_| 1)?;

    Geometry Old glArrayElement | glArrayElementEXT(i: GLint) => |c| c.array_element(i)?;
    Draw(Arrays(mode)) All glDrawArrays | glDrawArraysEXT(mode: GLenum, first: GLint, count: GLsizei) => |c| c.draw_arrays(mode, first, count)?;
    Draw(Arrays(mode)) All glMultiDrawArrays | glMultiDrawArraysEXT(mode: GLenum, first: *const GLint, count: *const GLsizei, drawcount: GLsizei) => |c| c.multi_draw_arrays(mode, first, count, drawcount)?;
    Draw(Arrays(mode)) All glDrawElements(mode: GLenum, count: GLsizei, kind: GLenum, indices: *const c_void) => |c| c.draw_elements(mode, count, kind, indices, 0)?;
    Draw(Arrays(mode)) All glDrawElementsBaseVertex | glDrawElementsBaseVertexEXT(mode: GLenum, count: GLsizei, kind: GLenum, indices: *const c_void, basevertex: GLint) => |c| c.draw_elements(mode, count, kind, indices, basevertex)?;
    Draw(Arrays(mode)) All glDrawRangeElements | glDrawRangeElementsEXT(mode: GLenum, start: GLuint, end: GLuint, count: GLsizei, kind: GLenum, indices: *const c_void) => |c| c.draw_elements(mode, ranged(count, start, end)?, kind, indices, 0)?;
    Draw(Arrays(mode)) All glDrawRangeElementsBaseVertex | glDrawRangeElementsBaseVertexEXT(mode: GLenum, start: GLuint, end: GLuint, count: GLsizei, kind: GLenum, indices: *const c_void, basevertex: GLint) => |c| c.draw_elements(mode, ranged(count, start, end)?, kind, indices, basevertex)?;
    Draw(Arrays(mode)) All glMultiDrawElements | glMultiDrawElementsEXT(mode: GLenum, count: *const GLsizei, kind: GLenum, indices: *const *const c_void, drawcount: GLsizei) => |c| c.multi_draw_elements(mode, count, kind, indices, drawcount, std::ptr::null())?;
    Draw(Arrays(mode)) All glMultiDrawElementsBaseVertex | glMultiDrawElementsBaseVertexEXT(mode: GLenum, count: *const GLsizei, kind: GLenum, indices: *const *const c_void, drawcount: GLsizei, basevertex: *const GLint) => |c| c.multi_draw_elements(mode, count, kind, indices, drawcount, basevertex)?;
    Draw(Arrays(mode)) All glDrawArraysInstanced | glDrawArraysInstancedARB | glDrawArraysInstancedEXT(mode: GLenum, first: GLint, count: GLsizei, instancecount: GLsizei) => |c| c.draw_arrays(mode, first, instanced(count, instancecount)?)?;
    Draw(Arrays(mode)) All glDrawArraysInstancedBaseInstance | glDrawArraysInstancedBaseInstanceEXT(mode: GLenum, first: GLint, count: GLsizei, instancecount: GLsizei, baseinstance: GLuint) => |c| c.draw_arrays(mode, first, instanced(count, instancecount)?)?;
    Draw(Arrays(mode)) All glDrawElementsInstanced | glDrawElementsInstancedARB | glDrawElementsInstancedEXT(mode: GLenum, count: GLsizei, kind: GLenum, indices: *const c_void, instancecount: GLsizei) => |c| c.draw_elements(mode, instanced(count, instancecount)?, kind, indices, 0)?;
    Draw(Arrays(mode)) All glDrawElementsInstancedBaseInstance | glDrawElementsInstancedBaseInstanceEXT(mode: GLenum, count: GLsizei, kind: GLenum, indices: *const c_void, instancecount: GLsizei, baseinstance: GLuint) => |c| c.draw_elements(mode, instanced(count, instancecount)?, kind, indices, 0)?;
    Draw(Arrays(mode)) All glDrawElementsInstancedBaseVertex | glDrawElementsInstancedBaseVertexEXT(mode: GLenum, count: GLsizei, kind: GLenum, indices: *const c_void, instancecount: GLsizei, basevertex: GLint) => |c| c.draw_elements(mode, instanced(count, instancecount)?, kind, indices, basevertex)?;
    Draw(Arrays(mode)) All glDrawElementsInstancedBaseVertexBaseInstance | glDrawElementsInstancedBaseVertexBaseInstanceEXT(mode: GLenum, count: GLsizei, kind: GLenum, indices: *const c_void, instancecount: GLsizei, basevertex: GLint, baseinstance: GLuint) => |c| c.draw_elements(mode, instanced(count, instancecount)?, kind, indices, basevertex)?;
    Reported All glDrawArraysIndirect(mode: GLenum, indirect: *const c_void);
    Reported All glDrawElementsIndirect(mode: GLenum, kind: GLenum, indirect: *const c_void);
    Reported All glMultiDrawArraysIndirect | glMultiDrawArraysIndirectEXT(mode: GLenum, indirect: *const c_void, drawcount: GLsizei, stride: GLsizei);
    Reported All glMultiDrawElementsIndirect | glMultiDrawElementsIndirectEXT(mode: GLenum, kind: GLenum, indirect: *const c_void, drawcount: GLsizei, stride: GLsizei);
    Reported Desktop glMultiDrawArraysIndirectCount | glMultiDrawArraysIndirectCountARB(mode: GLenum, indirect: *const c_void, drawcount: GLintptr, maxdrawcount: GLsizei, stride: GLsizei);
    Reported Desktop glMultiDrawElementsIndirectCount | glMultiDrawElementsIndirectCountARB(mode: GLenum, kind: GLenum, indirect: *const c_void, drawcount: GLintptr, maxdrawcount: GLsizei, stride: GLsizei);
    Reported All glDrawTransformFeedback | glDrawTransformFeedbackEXT(mode: GLenum, id: GLuint);
    Reported All glDrawTransformFeedbackInstanced | glDrawTransformFeedbackInstancedEXT(mode: GLenum, id: GLuint, instancecount: GLsizei);
    Reported All glDrawTransformFeedbackStream(mode: GLenum, id: GLuint, stream: GLuint);
    Reported All glDrawTransformFeedbackStreamInstanced(mode: GLenum, id: GLuint, stream: GLuint, instancecount: GLsizei);
}
