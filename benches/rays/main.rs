//! Times what needs no GL beside parry3d, obvhs, Embree and assimp, and prints a `ratio NAME VALUE` line for
//! each comparison: the peer's time over ours. A word on the command line chooses among them.

#[path = "../ratios/parts.rs"]
pub mod parts;
#[path = "../../tests/support/random.rs"]
pub mod random;
#[path = "../ratios/timing.rs"]
pub mod timing;

mod closest;
mod elements;
mod heap;
mod hover;
mod loading;
mod on_parts;
mod on_scan;
mod race;
mod scan;
mod with_embree;
mod with_glpick;
mod with_obvhs;
mod with_parry;

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with("--")).collect();
    if let [reader, path] = &words[..]
        && ["glpick", "assimp"].contains(&reader.as_str())
    {
        return loading::load_and_report(reader, path);
    }
    let word = words.first().map_or("", String::as_str);
    let [scan, parts, elements, closest, load] =
        ["rays-scan", "rays-parts", "elements", "closest", "load"].map(|name| name.contains(word));
    if scan || parts || closest {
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
    if elements || closest {
        let surface = scan::generated(4000, 250).0;
        elements.then(|| elements::compare(&surface));
        closest.then(|| closest::compare(&surface));
    }
    if load {
        loading::compare();
    }
}
