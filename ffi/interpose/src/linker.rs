//! The dynamic linker, reached without passing through our own `dlsym`.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::mem::{self, MaybeUninit};
use std::ptr::NonNull;
use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};

/// A symbol's address, or a library's handle.
pub type Address = NonNull<c_void>;

pub type Dlsym = unsafe extern "C" fn(*mut c_void, *const c_char) -> *mut c_void;

/// An address that is kept once it has been found. It takes no lock, since the search may call the
/// linker, which has a lock of its own and runs initializers that call us.
pub struct Cached(AtomicPtr<c_void>);

impl Cached {
    pub const fn new() -> Self {
        Self(AtomicPtr::new(std::ptr::null_mut()))
    }

    #[inline(always)]
    pub fn get(&self, find: impl FnOnce() -> Option<Address>) -> Option<Address> {
        NonNull::new(self.0.load(Relaxed))
            .or_else(|| find().inspect(|found| self.0.store(found.as_ptr(), Relaxed)))
    }
}

/// The C library's `dlsym`.
pub fn dlsym() -> Dlsym {
    static DLSYM: Cached = Cached::new();
    // The current version, then the first on x86-64 and on AArch64.
    let versions = [c"GLIBC_2.34", c"GLIBC_2.2.5", c"GLIBC_2.17"];
    // SAFETY: both strings are terminated.
    let find = |scope, version: &CStr| unsafe {
        NonNull::new(libc::dlvsym(scope, c"dlsym".as_ptr(), version.as_ptr()))
    };
    let find_in = |scope| versions.into_iter().find_map(|version| find(scope, version));
    // The C library comes ahead of this one if only another library of the program links it.
    let address = DLSYM.get(|| find_in(libc::RTLD_NEXT).or_else(|| find_in(libc::RTLD_DEFAULT)));
    let address = address.expect("glibc has dlsym");
    // SAFETY: that is the type of `dlsym`.
    unsafe { mem::transmute::<Address, Dlsym>(address) }
}

/// Leaves no error behind for the program's next `dlerror`.
fn quietly(address: *mut c_void) -> Option<Address> {
    // SAFETY: it has no conditions.
    unsafe { libc::dlerror() };
    NonNull::new(address)
}

/// The library called `name` if it is loaded, in any scope. It then stays loaded for good.
pub fn loaded(name: &CStr) -> Option<Address> {
    // SAFETY: nothing new is loaded, so no initializer runs.
    quietly(unsafe { libc::dlopen(name.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD) })
}

/// Runs `work` if the library at `path` is loaded, which it then stays until that returns. An empty
/// path is the program's.
#[cfg(imported)]
pub fn while_loaded(path: &CStr, work: impl FnOnce()) {
    let name = if path.is_empty() { std::ptr::null() } else { path.as_ptr() };
    // SAFETY: nothing new is loaded, and the handle is closed once.
    unsafe {
        if let Some(library) = quietly(libc::dlopen(name, libc::RTLD_LAZY | libc::RTLD_NOLOAD)) {
            work();
            libc::dlclose(library.as_ptr());
        }
    }
}

/// Moves this library into the global scope.
#[cfg(imported)]
pub fn make_global() -> Option<Address> {
    let flags = libc::RTLD_LAZY | libc::RTLD_NOLOAD | libc::RTLD_GLOBAL;
    // SAFETY: it is loaded already, so no initializer runs.
    quietly(unsafe { libc::dlopen(own_path()?.as_ptr(), flags) })
}

/// Whether `test` holds for some loaded library and its path. It may not call the linker.
pub fn any_library(mut test: impl FnMut(&libc::dl_phdr_info, &CStr) -> bool) -> bool {
    type Test<'a> = &'a mut dyn FnMut(&libc::dl_phdr_info, &CStr) -> bool;
    unsafe extern "C" fn visit(
        info: *mut libc::dl_phdr_info,
        _: usize,
        test: *mut c_void,
    ) -> c_int {
        // SAFETY: the linker gives a library, and the pointer that it was given below.
        unsafe { (*test.cast::<Test<'_>>())(&*info, CStr::from_ptr((*info).dlpi_name)).into() }
    }
    let mut test: Test<'_> = &mut test;
    // SAFETY: the pointer outlives the call.
    unsafe { libc::dl_iterate_phdr(Some(visit), (&raw mut test).cast()) != 0 }
}

/// Whether a library is loaded whose file name starts with one of these. It touches no file.
pub fn has_loaded(starts: &[&str]) -> bool {
    any_library(|_, path| {
        let file = path.to_bytes().rsplit(|&byte| byte == b'/').next().unwrap_or_default();
        starts.iter().any(|start| file.starts_with(start.as_bytes()))
    })
}

/// `name` in a library that [`loaded`] gave.
pub fn symbol(library: Address, name: &CStr) -> Option<Address> {
    // SAFETY: the handle is never closed.
    quietly(unsafe { dlsym()(library.as_ptr(), name.as_ptr()) })
}

/// What `name` would be in the global scope without this library.
pub fn next(name: &CStr) -> Option<Address> {
    // SAFETY: the string is terminated.
    quietly(unsafe { dlsym()(libc::RTLD_NEXT, name.as_ptr()) })
}

/// What `name` is in the global scope.
pub fn first(name: &CStr) -> Option<Address> {
    // SAFETY: the string is terminated.
    quietly(unsafe { dlsym()(libc::RTLD_DEFAULT, name.as_ptr()) })
}

/// This library's export called `name`.
pub fn ours(name: &CStr) -> Option<Address> {
    static THIS: Cached = Cached::new();
    symbol(THIS.get(|| loaded(own_path()?))?, name)
}

/// The path of this library.
fn own_path() -> Option<&'static CStr> {
    static INSIDE: Cached = Cached::new();
    let mut info = MaybeUninit::uninit();
    // SAFETY: `dladdr` takes any address, and fills `info` when it succeeds.
    unsafe {
        let found = libc::dladdr((&raw const INSIDE).cast(), info.as_mut_ptr()) != 0;
        found.then(|| CStr::from_ptr(info.assume_init().dli_fname))
    }
}
