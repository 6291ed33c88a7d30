//! `--sweep`: selection against the ray, all over the window.

use glpick::WindowPoint;

use crate::answer::Verdict;
use crate::support::Result;
use crate::{Picker, WINDOW_SIZE};

/// Picks at every pixel, prints each disagreement and a tally, and fails if there were any.
pub fn run(picker: &mut Picker) -> Result<()> {
    let [width, height] = WINDOW_SIZE;
    let (mut points, mut on_cubes, mut on_silhouettes, mut disagreements) = (0, 0, 0, 0);
    for y in 0..height {
        for x in 0..width {
            let answer = picker.pick(WindowPoint::new(x.into(), y.into()))?;
            points += 1;
            on_cubes += usize::from(!answer.select.is_empty());
            match answer.verdict(picker)? {
                Verdict::Same => {}
                Verdict::Silhouette => on_silhouettes += 1,
                Verdict::Disagreement(_) => {
                    disagreements += 1;
                    answer.print(picker)?;
                }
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
