//! WebGL has no texture swizzle. Here one is only kept, since it tells the picture a texture's old
//! format. The C layer applies it to the texels as it sends them.

use std::cell::RefCell;
use std::collections::BTreeMap;

unsafe extern "C" {
    safe fn glTexParameteri(target: u32, parameter: u32, value: i32);
    fn glGetTexParameteriv(target: u32, parameter: u32, answer: *mut i32);
}

const BINDINGS: [(u32, u32); 3] = [
    (glow::TEXTURE_2D, glow::TEXTURE_BINDING_2D),
    (glow::TEXTURE_3D, glow::TEXTURE_BINDING_3D),
    (glow::TEXTURE_CUBE_MAP, glow::TEXTURE_BINDING_CUBE_MAP),
];

thread_local! {
    /// By the texture's name and the parameter.
    static SWIZZLES: RefCell<BTreeMap<(i32, u32), i32>> = const { RefCell::new(BTreeMap::new()) };
}

/// `None` for any other parameter.
fn key(target: u32, parameter: u32) -> Option<(i32, u32)> {
    let is_swizzle = (glow::TEXTURE_SWIZZLE_R..=glow::TEXTURE_SWIZZLE_A).contains(&parameter);
    Some((is_swizzle.then(|| super::bound(&BINDINGS, target))??, parameter))
}

pub extern "system" fn set_parameter(target: u32, parameter: u32, value: i32) {
    match key(target, parameter) {
        Some(key) => _ = SWIZZLES.with_borrow_mut(|swizzles| swizzles.insert(key, value)),
        None => glTexParameteri(target, parameter, value),
    }
}

pub unsafe extern "system" fn parameter(target: u32, parameter: u32, answer: *mut i32) {
    let kept = |key| SWIZZLES.with_borrow(|swizzles| swizzles.get(&key).copied());
    let initial = || (glow::RED + parameter - glow::TEXTURE_SWIZZLE_R) as i32;
    // SAFETY: the caller gives room for the answer.
    unsafe {
        match key(target, parameter) {
            Some(key) => *answer = kept(key).unwrap_or_else(initial),
            None => glGetTexParameteriv(target, parameter, answer),
        }
    }
}
