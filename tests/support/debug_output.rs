//! What the driver has to say through `GL_KHR_debug`: errors, warnings and remarks alike.

use std::cell::RefCell;
use std::ffi::{CStr, c_char, c_void};

use glpick::Headless;
use glpick::glow::{self, HasContext};

// The output is synchronous, so a message comes on the thread whose call caused it.
thread_local!(static MESSAGES: RefCell<Vec<String>> = RefCell::default());

type Callback = unsafe extern "system" fn(u32, u32, u32, u32, i32, *const c_char, *const c_void);

unsafe extern "system" fn note(
    _source: u32,
    _kind: u32,
    _id: u32,
    _severity: u32,
    _length: i32,
    text: *const c_char,
    _user: *const c_void,
) {
    // SAFETY: a message ends with a zero.
    let text = unsafe { CStr::from_ptr(text) }.to_string_lossy();
    // Mesa says this when its own `GL_SELECT`, which the tests ask too, first runs.
    if text != "Compiling vertex shader variant (draw,)" {
        MESSAGES.with_borrow_mut(|messages| messages.push(text.into()));
    }
}

/// Collects every message of a debug context, which must be current.
pub fn listen(context: &Headless) {
    let gl = context.gl().glow();
    let register = context.proc_address(c"glDebugMessageCallback");
    assert!(gl.supported_extensions().contains("GL_KHR_debug"));
    // SAFETY: the context is current, and this is the function's signature.
    unsafe {
        assert!(gl.is_enabled(glow::DEBUG_OUTPUT), "it is not a debug context");
        type Register = unsafe extern "system" fn(Callback, *const c_void);
        std::mem::transmute::<*const c_void, Register>(register)(note, std::ptr::null());
        gl.enable(glow::DEBUG_OUTPUT_SYNCHRONOUS);
        gl.debug_message_control(glow::DONT_CARE, glow::DONT_CARE, glow::DONT_CARE, &[], true);
    }
}

/// Fails if the driver has said anything on this thread.
pub fn assert_silent() {
    let messages = take_messages();
    assert!(messages.is_empty(), "GL debug output: {:#?}", &messages[..messages.len().min(8)]);
}

/// Runs a mistake that a test makes on purpose. The driver may speak of it, and of nothing else:
/// each message must hold `words`.
#[track_caller]
pub fn expecting<T>(words: &str, mistake: impl FnOnce() -> T) -> T {
    assert_silent();
    let result = mistake();
    MESSAGES.with_borrow_mut(|messages| messages.retain(|text| !text.contains(words)));
    assert_silent();
    result
}

/// Takes what the driver has said on this thread.
pub fn take_messages() -> Vec<String> {
    MESSAGES.take()
}
