//! Links Embree 4 if it is installed under the prefix that `EMBREE4` names, and otherwise the
//! system's Embree 3.

use std::path::Path;

fn main() {
    println!("cargo::rerun-if-env-changed=EMBREE4");
    println!("cargo::rustc-check-cfg=cfg(embree4)");
    match std::env::var_os("EMBREE4").filter(|prefix| !prefix.is_empty()) {
        Some(prefix) => {
            let libraries = Path::new(&prefix).join("lib");
            println!("cargo::rustc-cfg=embree4");
            println!("cargo::rustc-link-lib=embree4");
            println!("cargo::rustc-link-search={}", libraries.display());
            // An RPATH holds for assimp's needs too, so that both get the prefix's newer libstdc++.
            println!(
                "cargo::rustc-link-arg=-Wl,--disable-new-dtags,-rpath,{}",
                libraries.display()
            );
        }
        None => println!("cargo::rustc-link-lib=embree3"),
    }
}
