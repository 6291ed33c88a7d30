//! Makes one source into each of three libraries. They differ in their `cfg`, and in what they export.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=../build.rs");
    println!("cargo::rustc-check-cfg=cfg(linked, imported)");
    if !env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux") {
        return;
    }
    if env!("CARGO_PKG_NAME") == "glpick-imported" {
        // It is linked by the module that it becomes a part of.
        return println!("cargo::rustc-cfg=linked\ncargo::rustc-cfg=imported");
    }
    println!("cargo::rustc-link-arg=-Wl,-Bsymbolic-functions");
    if env!("CARGO_PKG_NAME") == "glpick-gl" {
        // It exports libglpick's names too, so that files with `compat.h` reach the same contexts.
        let major = env!("CARGO_PKG_VERSION_MAJOR");
        println!("cargo::rustc-cfg=linked");
        println!("cargo::rustc-link-arg=-Wl,-soname,libglpick-gl.so.{major},-z,nodelete");
    } else {
        // Exported, those names would take the place of a libglpick that the program links.
        println!("cargo::rustc-link-arg=-Wl,--exclude-libs,ALL");
    }
}
