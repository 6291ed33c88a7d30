//! Counts the draws and readbacks that reach the driver, whatever glpick's own statistics say,
//! and makes the driver fail on demand.

use std::cell::{Cell, RefCell};
use std::ffi::{CStr, c_char, c_void};
use std::sync::OnceLock;

use glpick::{Gl, Headless, glow};

/// How often the driver was called on this thread.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Calls {
    /// Draw calls of any kind.
    pub draws: u32,
    /// Calls of `glReadPixels`.
    pub readbacks: u32,
    /// Calls that wait for the GPU: a read into client memory, `glFinish`, or a timed wait.
    pub stalls: u32,
    /// Buffers mapped.
    pub maps: u32,
    /// Fences made, less those deleted.
    pub fences: i32,
    /// The same for all other kinds of object.
    pub objects: i32,
}

/// What a driver may do to its caller, and Mesa never does by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// No fence is signalled until it is waited for.
    Busy,
    /// No framebuffer is complete.
    Framebuffer,
    /// No shader compiles, and the log says "sabotaged".
    Compiler,
    /// Shaders are compiled with the second text in place of the first.
    Miscompile(&'static str, &'static str),
    /// No viewport is wider or higher than this. It counts when the context is wrapped.
    Viewport(i32),
}

thread_local!(static CALLS: Cell<Calls> = Cell::default());
thread_local!(static FAULT: Cell<Option<Fault>> = Cell::default());
thread_local!(static SOURCES: RefCell<Option<Vec<String>>> = RefCell::default());

/// The shaders that `work` compiles through a [`counted`] context, in their order.
pub fn shader_sources(work: impl FnOnce()) -> Vec<String> {
    SOURCES.set(Some(Vec::new()));
    work();
    SOURCES.take().unwrap()
}

/// The calls that `work` makes through a [`counted`] context.
pub fn count_calls(work: impl FnOnce()) -> Calls {
    CALLS.take();
    work();
    CALLS.take()
}

fn count(change: impl FnOnce(&mut Calls)) {
    let mut calls = CALLS.get();
    change(&mut calls);
    CALLS.set(calls);
}

fn count_objects(change: i32) {
    count(|calls| calls.objects += change);
}

/// Runs `work` with a fault in every [`counted`] context of this thread.
pub fn with_fault<T>(fault: Fault, work: impl FnOnce() -> T) -> T {
    FAULT.set(Some(fault));
    let result = work();
    FAULT.set(None);
    result
}

fn has(fault: Fault) -> bool {
    FAULT.get() == Some(fault)
}

/// Each entry is a signature, then what to do first. That may return in the driver's place.
macro_rules! intercept {
    ($($symbol:ident($($argument:ident: $type:ty),*) $(-> $result:ty)? => $first:expr;)*) => {
        fn intercept(symbol: &CStr, address: *const c_void) -> *const c_void {
            $(if symbol.to_bytes() == stringify!($symbol).as_bytes() {
                type Function = unsafe extern "system" fn($($type),*) $(-> $result)?;
                static DRIVER: OnceLock<Function> = OnceLock::new();
                unsafe extern "system" fn watch($($argument: $type),*) $(-> $result)? {
                    $first;
                    // SAFETY: the arguments are the caller's, unchanged.
                    unsafe { DRIVER.wait()($($argument),*) }
                }
                // SAFETY: this is the symbol's signature, and EGL's addresses suit every context.
                DRIVER.get_or_init(|| unsafe { std::mem::transmute::<*const c_void, Function>(address) });
                return watch as *const c_void;
            })*
            address
        }
    };
}

intercept! {
    glDrawArrays(mode: u32, first: i32, size: i32) => count(|calls| calls.draws += 1);
    glDrawArraysInstanced(mode: u32, first: i32, size: i32, instances: i32)
        => count(|calls| calls.draws += 1);
    glDrawElements(mode: u32, size: i32, kind: u32, offset: usize)
        => count(|calls| calls.draws += 1);
    glDrawElementsInstanced(mode: u32, size: i32, kind: u32, offset: usize, instances: i32)
        => count(|calls| calls.draws += 1);
    // Into a pack buffer, the pointer is a small offset.
    glReadPixels(x: i32, y: i32, w: i32, h: i32, format: u32, kind: u32, to: usize) => count(|calls| {
        calls.readbacks += 1;
        calls.stalls += u32::from(to > 1 << 24);
    });
    glFinish() => count(|calls| calls.stalls += 1);
    glMapBufferRange(target: u32, start: isize, size: isize, access: u32) -> usize
        => count(|calls| calls.maps += 1);
    glClientWaitSync(fence: usize, flags: u32, timeout: u64) -> u32 => {
        count(|calls| calls.stalls += u32::from(timeout > 0));
        if has(Fault::Busy) && timeout == 0 {
            return glow::TIMEOUT_EXPIRED;
        }
    };
    glFenceSync(condition: u32, flags: u32) -> usize => count(|calls| calls.fences += 1);
    glDeleteSync(fence: usize) => count(|calls| calls.fences -= 1);
    glCheckFramebufferStatus(target: u32) -> u32 => if has(Fault::Framebuffer) {
        return glow::FRAMEBUFFER_UNSUPPORTED;
    };
    glShaderSource(shader: u32, parts: i32, sources: *const *const c_char, lengths: *const i32) => {
        if has(Fault::Compiler) {
            let source = c"#error sabotaged\n".as_ptr();
            // SAFETY: this is one string, ended by a zero.
            return unsafe { DRIVER.wait()(shader, 1, &source, std::ptr::null()) };
        }
        // SAFETY: glow passes one string, with its length.
        let source = unsafe { std::slice::from_raw_parts(sources.read().cast(), *lengths as usize) };
        if let Some(Fault::Miscompile(right, wrong)) = FAULT.get() {
            let source = String::from_utf8_lossy(source).replace(right, wrong);
            // SAFETY: this is one string, with its length.
            return unsafe { DRIVER.wait()(shader, 1, &source.as_ptr().cast(), &(source.len() as i32)) };
        }
        SOURCES.with_borrow_mut(|kept| {
            kept.iter_mut().for_each(|kept| kept.push(String::from_utf8_lossy(source).into()));
        });
    };
    glGetIntegerv(query: u32, answer: *mut i32) => {
        if let (glow::MAX_VIEWPORT_DIMS, Some(Fault::Viewport(side))) = (query, FAULT.get()) {
            // SAFETY: the caller has room for two numbers.
            return unsafe { answer.cast::<[i32; 2]>().write([side; 2]) };
        }
    };
    glCreateProgram() -> u32 => count_objects(1);
    glCreateShader(stage: u32) -> u32 => count_objects(1);
    glGenBuffers(count: i32, names: usize) => count_objects(count);
    glGenFramebuffers(count: i32, names: usize) => count_objects(count);
    glGenRenderbuffers(count: i32, names: usize) => count_objects(count);
    glGenTextures(count: i32, names: usize) => count_objects(count);
    glGenTransformFeedbacks(count: i32, names: usize) => count_objects(count);
    glGenVertexArrays(count: i32, names: usize) => count_objects(count);
    glDeleteProgram(name: u32) => count_objects(-1);
    glDeleteShader(name: u32) => count_objects(-1);
    glDeleteBuffers(count: i32, names: usize) => count_objects(-count);
    glDeleteFramebuffers(count: i32, names: usize) => count_objects(-count);
    glDeleteRenderbuffers(count: i32, names: usize) => count_objects(-count);
    glDeleteTextures(count: i32, names: usize) => count_objects(-count);
    glDeleteTransformFeedbacks(count: i32, names: usize) => count_objects(-count);
    glDeleteVertexArrays(count: i32, names: usize) => count_objects(-count);
}

/// The same context, with its calls counted.
pub fn counted(context: &Headless) -> Gl {
    // SAFETY: the context is current, and each address is the driver's or passes on to it.
    unsafe { Gl::from_loader(|symbol| intercept(symbol, context.proc_address(symbol))) }.unwrap()
}

/// The same, with viewports so small that the ID picker must draw in tiles of this side.
pub fn tiled(context: &Headless, side: u32) -> Gl {
    // Its viewport reaches 64 pixels past a tile.
    with_fault(Fault::Viewport(side as i32 + 2 * 64), || counted(context))
}
