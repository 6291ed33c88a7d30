//! The functions that the program would have called without this library.

use std::ffi::{CStr, c_char, c_void};
use std::io::Write;
use std::mem;
use std::ptr::NonNull;

use crate::linker::{self, Address, Cached};
use crate::order;

/// The libraries whose functions act on the current GLX or EGL context.
const SYSTEM: [&CStr; 5] =
    [c"libGL.so.1", c"libOpenGL.so.0", c"libGLX.so.0", c"libEGL.so.1", c"libGLESv2.so.2"];

/// Those with the same names, whose callers reach us all the same.
const OTHERS: [&CStr; 2] = [c"libGLESv1_CM.so.1", c"libOSMesa.so.8"];

pub type GetProcAddress = unsafe extern "system" fn(*const c_char) -> *const c_void;

/// The real function called `$name`, which has the type `$type`.
macro_rules! real {
    ($name:ident: $type:ty) => {{
        static REAL: $crate::linker::Cached = $crate::linker::Cached::new();
        let address = REAL.get(|| Some($crate::real::require(concat!(stringify!($name), "\0"))));
        std::mem::transmute::<$crate::linker::Address, $type>(address.unwrap())
    }};
}

/// Exports `$name`, in whose body `$call()` makes the same call to the real function.
macro_rules! hooks {
    ($(
        fn $name:ident($($parameter:ident: $type:ty),*) $(-> $result:ty)? = |$call:ident| $body:expr;
    )*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name($($parameter: $type),*) $(-> $result)? {
            // SAFETY: the real function has this signature, and the caller keeps its contract.
            let $call = || unsafe {
                real!($name: unsafe extern "C" fn($($type),*) $(-> $result)?)($($parameter),*)
            };
            $body
        }
    )*};
}

/// `name` as some loaded library exports it.
pub fn exported(name: &CStr) -> Option<Address> {
    // Asking for the libraries first pins them, so that no `dlclose` leaves the answer dangling.
    let names = SYSTEM.into_iter().chain(OTHERS).chain((!cfg!(linked)).then_some(order::LINKED));
    let libraries: Vec<_> = names.filter_map(linker::loaded).collect();
    let mut found = libraries.into_iter().filter_map(|library| linker::symbol(library, name));
    // Python loads them in a local scope, and then the global one has nothing, or has the
    // vendor's library, which must not be called around them.
    let next = linker::next(name);
    found.clone().find(|&address| Some(address) == next).or_else(|| found.next()).or(next)
}

/// `name` as a loader gives it. Extensions need not be exported.
fn extension(name: &CStr) -> Option<Address> {
    static LOADERS: [(&CStr, Cached); 2] =
        [(c"glXGetProcAddressARB", Cached::new()), (c"eglGetProcAddress", Cached::new())];
    LOADERS.iter().find_map(|(loader, cached)| {
        let loader = cached.get(|| exported(loader))?;
        // SAFETY: both loaders have this type, and take any name.
        let found = unsafe { mem::transmute::<Address, GetProcAddress>(loader)(name.as_ptr()) };
        NonNull::new(found.cast_mut())
    })
}

/// The real function for a call under way. With none, the program ends as the linker would end it.
#[cold]
pub fn require(terminated_name: &str) -> Address {
    let name = CStr::from_bytes_until_nul(terminated_name.as_bytes()).unwrap_or_default();
    exported(name).or_else(|| extension(name)).unwrap_or_else(|| {
        let name = name.to_string_lossy();
        let _ = writeln!(std::io::stderr(), "glpick: {name} was called, but no library has it");
        // SAFETY: it has no conditions.
        unsafe { libc::_exit(127) }
    })
}

/// Whether `address` is `name` in one of the system's OpenGL libraries. A library that a program
/// brings along, as Electron brings ANGLE, may have the same file name but has another soname.
pub fn is_systems(name: &CStr, address: Address) -> bool {
    SYSTEM
        .into_iter()
        .filter_map(linker::loaded)
        .any(|library| linker::symbol(library, name) == Some(address))
}
