//! Gives the shared library its soname, and keeps it loaded once it has been.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target = |key: &str| std::env::var(key).unwrap_or_default();
    if target("CARGO_CFG_TARGET_FAMILY") == "unix" && target("CARGO_CFG_TARGET_VENDOR") != "apple" {
        // Cargo would hand a `rustc-cdylib-link-arg` on to the libraries that depend on this one.
        let major = env!("CARGO_PKG_VERSION_MAJOR");
        println!("cargo::rustc-link-arg=-Wl,-soname,libglpick.so.{major}");
        // Its contexts and worker threads outlive a `dlclose`, and glibc cannot always take back
        // static thread-local storage, so a plug-in host that reloaded it would run out.
        println!("cargo::rustc-link-arg=-Wl,-z,nodelete");
    }
}
