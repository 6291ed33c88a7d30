//! WebGL refuses a depth range whose near end is the greater. Here one is kept, so that picks have it.

use std::cell::Cell;

unsafe extern "C" {
    safe fn glDepthRangef(near: f32, far: f32);
    fn glGetFloatv(query: u32, answer: *mut f32);
}

thread_local! {
    /// The range that the driver was last given in place of its reverse.
    static TURNED: Cell<Option<[f32; 2]>> = const { Cell::new(None) };
}

pub extern "system" fn set(near: f32, far: f32) {
    let [near, far] = [near, far].map(|end| end.clamp(0.0, 1.0));
    TURNED.set((near > far).then_some([far, near]));
    if near > far {
        log::warn!("WebGL has no reversed depth range: picks have it, and the picture does not");
    }
    glDepthRangef(near.min(far), near.max(far));
}

pub unsafe extern "system" fn floats(query: u32, answer: *mut f32) {
    // SAFETY: the caller gives room for the answer, which for a range is two numbers.
    unsafe {
        glGetFloatv(query, answer);
        if query == glow::DEPTH_RANGE && TURNED.get() == Some(*answer.cast()) {
            answer.swap(answer.add(1));
        }
    }
}
