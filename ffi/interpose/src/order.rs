//! Whether this library is where it must be in the linker's order of search.

use std::ffi::CStr;
use std::sync::LazyLock;

use crate::{linker, real};
use glpick_capi::interposed::say;

/// The soname of the library that programs link.
pub const LINKED: &CStr = match CStr::from_bytes_with_nul(
    concat!("libglpick-gl.so.", env!("CARGO_PKG_VERSION_MAJOR"), "\0").as_bytes(),
) {
    Ok(name) => name,
    Err(_) => panic!("the name is terminated"),
};

/// Whether this library only passes calls on, because another copy of glpick is in charge. Two
/// copies would each see a part of the state.
pub fn stands_aside() -> bool {
    static ASIDE: LazyLock<bool> =
        LazyLock::new(|| if cfg!(linked) { follows_libglpick() } else { precedes_linked() });
    is_dormant() || (!cfg!(imported) && *ASIDE)
}

/// Whether this library is a part of a module that has not been asked to interpose.
#[inline]
pub fn is_dormant() -> bool {
    #[cfg(imported)]
    return !crate::imported::is_active();
    #[cfg(not(imported))]
    false
}

fn precedes_linked() -> bool {
    const NAME: &CStr = c"glRenderMode";
    linker::loaded(LINKED).is_some_and(|linked| linker::symbol(linked, NAME) == linker::next(NAME))
}

fn follows_libglpick() -> bool {
    const NAME: &CStr = c"glpickCreateContext";
    let follows = linker::first(NAME) != linker::ours(NAME);
    if follows {
        say("libglpick-gl does nothing, since libglpick is linked ahead of it; link it first");
    }
    follows
}

#[cfg(all(linked, not(imported)))]
#[used]
#[unsafe(link_section = ".init_array")]
static AT_START: extern "C" fn() = check_link_order;

/// A library that comes too late may never be called, so this is its only chance to say so.
#[cfg_attr(any(not(linked), imported), expect(dead_code, reason = "it has no link order"))]
extern "C" fn check_link_order() {
    const NAME: &CStr = c"glGetString";
    if linker::first(NAME).is_some_and(|found| real::is_systems(NAME, found)) {
        say("libglpick-gl does nothing, since OpenGL is linked ahead of it; link it first");
    } else if linker::first(c"dlsym").is_some_and(|found| found.as_ptr() == linker::dlsym() as _) {
        let advice = "GLFW, SDL and other code that uses dlsym go around libglpick-gl; \
                      link it to the executable too";
        say(advice);
    } else {
        glpick_capi::interposed::use_systems_glu();
    }
}
