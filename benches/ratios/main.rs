//! Times glpick beside its peers, in one run, and prints a `ratio NAME VALUE` line for each
//! comparison: the peer's time over ours. Words on the command line choose among the comparisons.

#[path = "../../tests/support/mesa.rs"]
pub mod mesa;
#[path = "../../tests/support/program.rs"]
pub mod program;
#[path = "../../tests/support/random.rs"]
pub mod random;

mod draw;
mod frame;
mod id;
mod parts;
mod select;
mod timing;

type Comparison = fn() -> glpick::Result<()>;

const COMPARISONS: &[(&str, Comparison)] =
    &[("select", select::compare), ("id", id::compare), ("draw-lists", draw::compare)];

fn main() -> glpick::Result<()> {
    // Cargo passes options of its own, such as `--bench`.
    let arguments = std::env::args().skip(1);
    let words: Vec<_> = arguments.filter(|word| !word.starts_with('-')).collect();
    for (name, compare) in COMPARISONS {
        if words.is_empty() || words.iter().any(|word| name.contains(word)) {
            compare()?;
        }
    }
    Ok(())
}
