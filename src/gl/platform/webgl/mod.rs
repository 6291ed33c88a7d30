//! WebGL2 through Emscripten: functions that stand in for what it lacks of OpenGL ES 3.0.

mod depth_range;
mod mapping;
mod swizzle;

use std::ffi::{CStr, c_void};

unsafe extern "C" {
    safe fn emscripten_webgl_get_current_context() -> usize;
    fn glGetIntegerv(query: u32, answer: *mut i32);
}

/// With no context, a GL call throws an exception of JavaScript's.
pub fn lacks_context() -> bool {
    emscripten_webgl_get_current_context() == 0
}

pub fn stand_in(name: &CStr) -> Option<*const c_void> {
    Some(match name.to_bytes() {
        b"glDepthRangef" => depth_range::set as *const c_void,
        b"glGetFloatv" => depth_range::floats as *const c_void,
        b"glMapBufferRange" => mapping::map as *const c_void,
        b"glFlushMappedBufferRange" => mapping::flush as *const c_void,
        b"glUnmapBuffer" => mapping::unmap as *const c_void,
        b"glGetBufferParameteriv" => mapping::parameter as *const c_void,
        b"glTexParameteri" => swizzle::set_parameter as *const c_void,
        b"glGetTexParameteriv" => swizzle::parameter as *const c_void,
        _ => return None,
    })
}

/// The name that is bound to a target, given each target's query. Emscripten gives a name out once
/// for all contexts.
fn bound(queries: &[(u32, u32)], target: u32) -> Option<i32> {
    let (&(_, query), mut name) = (queries.iter().find(|pair| pair.0 == target)?, 0);
    // SAFETY: the answer is one number.
    unsafe { glGetIntegerv(query, &mut name) };
    Some(name)
}
