//! Times the ray picker beside parry3d, obvhs and Embree, and prints a `ratio NAME VALUE` line for
//! each comparison: the peer's time over ours. A word on the command line chooses among them.

#[path = "../ratios/parts.rs"]
pub mod parts;
#[path = "../../tests/support/random.rs"]
pub mod random;
#[path = "../ratios/timing.rs"]
pub mod timing;

mod heap;
mod hover;
mod on_parts;
mod on_scan;
mod race;
mod scan;
mod with_embree;
mod with_glpick;
mod with_obvhs;
mod with_parry;

fn main() {
    let word = std::env::args().skip(1).find(|word| !word.starts_with("--")).unwrap_or_default();
    let [scan, parts] = ["rays-scan", "rays-parts"].map(|name| name.contains(&word));
    if scan || parts {
        // Asking makes Embree's device, which so counts towards no build.
        println!("peer Embree {}", with_embree::version());
    }
    if scan {
        on_scan::compare();
    }
    if parts {
        let objects = parts::Assembly::generate();
        on_parts::compare(&objects);
        hover::time(&objects);
    }
}
