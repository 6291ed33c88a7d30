// Frozen: written against glpick 0.1.0, and never edited. If it fails, mend the library.

//! The pickers, held against each other.

use std::collections::HashSet;
use std::time::Duration;

use glpick::compare::{Comparison, Difference, Fault, Picker, Pickers, Reason, Verdict};
use glpick::ray::{Object, Scene};
use glpick::{Headless, Result};

use super::{CENTRE, moved, names, square, view};

#[test]
fn only_the_id_picker_lacks_a_hidden_object() -> Result<()> {
    let mut scene = Scene::new();
    scene.add(Object::mesh(&square()).named([1]).placed(moved(0.1, 0.0, -0.5)))?;
    scene.add(Object::mesh(&square()).named([2]).placed(moved(0.1, 0.0, 0.5)))?;
    let context = Headless::open_any()?;
    let mut pickers =
        Pickers::new(Some(context.gl()), &[Picker::Cpu, Picker::Gpu, Picker::Id, Picker::Ray])?;
    let comparison: Comparison = pickers.compare(&scene, &view(), CENTRE)?;

    for picker in [Picker::Cpu, Picker::Gpu, Picker::Ray] {
        assert_eq!(names(comparison.hits(picker).unwrap()), [[1], [2]], "{picker}");
        assert!(comparison.time(picker).is_some_and(|time| time >= Duration::ZERO));
    }
    assert_eq!(comparison.wrong().count(), 0);
    let differences: Vec<Difference> = comparison.differences().cloned().collect();
    let [Difference { picker, names, verdict, .. }] = &differences[..] else {
        panic!("{differences:?}")
    };
    assert_eq!((*picker, names), (Picker::Id, &vec![2u32]));
    match *verdict {
        Verdict::Expected(reason) => assert_eq!(reason, Reason::Hidden),
        Verdict::Wrong(fault) => panic!("{fault}"),
    }
    Ok(())
}

#[test]
fn verdicts_are_distinct() {
    let reasons = [
        Reason::Hidden,
        Reason::Silhouette,
        Reason::BeyondFarPlane,
        Reason::Thin,
        Reason::OutsideViewport,
    ];
    let faults = [Fault::Missed, Fault::Invented, Fault::Misplaced];
    let verdicts: HashSet<_> =
        reasons.map(Verdict::Expected).into_iter().chain(faults.map(Verdict::Wrong)).collect();
    assert_eq!(verdicts.len(), 8);
}
