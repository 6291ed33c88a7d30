//! Makes the module's own calls reach its own exports, as those of `glpick-gl` do.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux") {
        println!("cargo::rustc-link-arg=-Wl,-Bsymbolic-functions,-z,nodelete");
    }
}
