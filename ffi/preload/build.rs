//! Keeps the library's own symbols to itself.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux") {
        // Exported, the `glpick` names would take the place of a libglpick that the program links.
        println!("cargo::rustc-link-arg=-Wl,--exclude-libs,ALL,-Bsymbolic-functions");
    }
}
