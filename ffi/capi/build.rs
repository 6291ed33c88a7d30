//! Gives the shared library its soname.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target = |key: &str| std::env::var(key).unwrap_or_default();
    if target("CARGO_CFG_TARGET_FAMILY") == "unix" && target("CARGO_CFG_TARGET_VENDOR") != "apple" {
        // Cargo would hand a `rustc-cdylib-link-arg` on to the libraries that depend on this one.
        println!("cargo::rustc-link-arg=-Wl,-soname,libglpick.so.0");
    }
}
