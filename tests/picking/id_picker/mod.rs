//! The ID picker, on GL 3.3 core and ES 3.0.

mod against_rays;
mod bad_input;
mod cases;
mod images;
mod requests;
mod side_effects;

use glpick::{Hits, IdPicker, Pass, Region, Result, View};

use crate::support::cards::card;
use crate::support::contexts::on_core_and_es;
use crate::support::counting::counted;

/// Runs `check` on a new picker of each profile, with its driver calls counted.
fn on_each_picker(mut check: impl FnMut(&mut IdPicker) -> Result<()>) {
    on_core_and_es(|context| check(&mut IdPicker::new(&counted(context))).unwrap());
}

/// Runs one pass.
fn pick(
    picker: &mut IdPicker,
    view: &View,
    region: Region,
    draw: impl FnOnce(&mut Pass) -> Result<()>,
) -> Result<Hits> {
    let mut pass = picker.begin(view, region)?;
    draw(&mut pass)?;
    pass.finish()
}

/// Card 1 hides all of card 2 and a quarter of card 3.
fn stack(pass: &mut Pass) -> Result<()> {
    card(pass, 1, [20, 20, 40, 40], 0.25)?;
    card(pass, 2, [25, 25, 35, 35], 0.5)?;
    card(pass, 3, [30, 30, 50, 50], 0.75)
}

/// What shows of the whole [`stack`].
const STACK: [(u32, u64); 2] = [(1, 400), (3, 300)];
