//! `--sweep`: selection against the ray, all over the window.

use glpick::compare::{self, Pickers};
use glpick::demo::Result;
use glpick::{Gl, WindowPoint};

use crate::answer::{is_on_silhouette, selection};
use crate::{Picker, WINDOW_SIZE};

/// Picks at every pixel, prints each disagreement and a tally, and fails if there were any.
pub fn run(picker: &mut Picker, gl: Option<&Gl>) -> Result<()> {
    let selection = selection(picker.selector.engine());
    let mut pickers = Pickers::new(gl, &[selection, compare::Picker::Ray])?;
    let [width, height] = WINDOW_SIZE;
    let (mut points, mut on_cubes, mut on_silhouettes, mut disagreements) = (0, 0, 0, 0);
    for y in 0..height {
        for x in 0..width {
            let cursor = WindowPoint::new(x.into(), y.into());
            let comparison = pickers.compare(&picker.scene, &picker.view, cursor)?;
            points += 1;
            on_cubes += usize::from(comparison.hits(selection).is_some_and(|it| !it.is_empty()));
            on_silhouettes += usize::from(is_on_silhouette(&comparison));
            for difference in comparison.wrong() {
                disagreements += 1;
                println!("at {x},{y}: {difference}");
            }
        }
    }
    println!(
        "swept {points} points on the {} engine: {on_cubes} with hits, \
         {on_silhouettes} on silhouettes, {disagreements} disagreements",
        picker.selector.engine()
    );
    if disagreements == 0 { Ok(()) } else { Err("selection and the ray disagree".into()) }
}
