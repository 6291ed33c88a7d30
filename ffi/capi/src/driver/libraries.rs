//! The system's libraries, under each platform's names for them. A browser has none.

use std::sync::LazyLock;

use glpick::binding::platform::IS_WEBGL;
use libloading::Library;

pub const MACOS_OPENGL: &str = "/System/Library/Frameworks/OpenGL.framework/OpenGL";

/// Opened only for a context that it can draw on. A linker drops GLU from a program whose GLU calls all
/// come to us, so it may not be loaded yet.
pub static GLU: LazyLock<Option<Library>> = LazyLock::new(|| {
    let file = match std::env::consts::OS {
        _ if IS_WEBGL => return None,
        "windows" => "glu32.dll",
        "macos" => "/System/Library/Frameworks/OpenGL.framework/Libraries/libGLU.dylib",
        _ => "libGLU.so.1",
    };
    // SAFETY: GLU's initializers have no conditions.
    unsafe { Library::new(file) }.ok()
});

/// GLUT draws only after `glutInit`, so a copy that the program has not loaded is of no use.
pub static GLUT: LazyLock<Option<Library>> = LazyLock::new(|| {
    #[cfg(unix)]
    return (!IS_WEBGL).then(|| libloading::os::unix::Library::this().into());
    #[cfg(windows)]
    ["freeglut", "freeglutd", "libfreeglut", "glut32", "glut64", "glut", "libglut", "libglut-0"]
        .into_iter()
        .find_map(loaded)
});

/// A library that the program has loaded already.
pub fn loaded(file: &str) -> Option<Library> {
    #[cfg(target_os = "emscripten")]
    return Some(file).and(None);
    #[cfg(all(unix, not(target_os = "emscripten")))]
    // SAFETY: nothing new is loaded, so no initializer runs.
    let library = unsafe {
        libloading::os::unix::Library::open(Some(file), libc::RTLD_LAZY | libc::RTLD_NOLOAD)
    };
    #[cfg(windows)]
    let library = libloading::os::windows::Library::open_already_loaded(file);
    #[cfg(not(target_os = "emscripten"))]
    library.ok().map(Library::from)
}
