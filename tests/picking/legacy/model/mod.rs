//! Random calls, legal and not, given both to the library and to a model of the specification.

mod call;
mod machine;
mod phrases;
mod primitives;

use std::collections::BTreeSet;

use glpick::legacy::{Context, RenderMode};

use self::call::{Call, Direct, Stored};
use self::machine::Machine;
use super::passes::without_gl;
use crate::support::random::{Random, scaled};

/// What came back in all, to show that the calls were worth making.
#[derive(Debug, Default)]
struct Tally {
    calls: u64,
    records: u64,
    overflows: u64,
    errors: BTreeSet<u32>,
}

/// Returns the difference, if there is one.
fn compare(
    gl: &mut Context,
    machine: &mut Machine,
    call: &Call,
    tally: &mut Tally,
) -> Option<String> {
    tally.calls += 1;
    let call = match call {
        &Call::Direct(call) => call,
        Call::Stored(call) => {
            let before =
                matches!(call, Stored::List(_) | Stored::Lists(_)).then(|| machine.clone());
            machine.stored(call);
            match before.filter(|_| machine.is_astray) {
                Some(before) => *machine = before,
                None => call.make(gl),
            }
            return None;
        }
    };
    let found = call.make(gl);
    let expected = machine.direct(call, &found);
    match call {
        Direct::RenderMode(_) if found[0] < 0.0 => tally.overflows += 1,
        Direct::RenderMode(_) => tally.records += found[0] as u64,
        Direct::GetError => drop(tally.errors.insert(found[0] as u32)),
        _ => {}
    }
    let close = found.iter().zip(&expected).all(|(a, (b, slack))| (a - b).abs() <= *slack);
    (!close || found.len() != expected.len()).then(|| format!("{found:?}, not {expected:?}"))
}

#[test]
fn random_calls_give_the_errors_values_and_records_of_the_specification() {
    let mut tally = Tally::default();
    let sequences = scaled(2000);
    for seed in 0..sequences {
        let (mut gl, mut machine, mut random) =
            (without_gl(), Machine::default(), Random::new(seed));
        for left in (0..200).rev() {
            let mut calls = phrases::phrase(&mut random, &machine);
            if left == 0 {
                calls.push(Call::Stored(Stored::End));
                calls.push(Call::Direct(Direct::RenderMode(RenderMode::Render)));
            }
            // An unread error hides the next, so half of the sequences read them all.
            if seed % 2 == 0 && machine.primitive.is_none() {
                calls.insert(0, Call::Direct(Direct::GetError));
            }
            for call in calls {
                if let Some(difference) = compare(&mut gl, &mut machine, &call, &mut tally) {
                    panic!("seed {seed}, {left} phrases from the end: {call:?} gave {difference}");
                }
            }
        }
    }
    println!("{tally:?}");
    assert!(tally.records > 10 * sequences && tally.overflows > sequences / 10, "{tally:?}");
    assert_eq!(tally.errors, [0, 0x0500, 0x0501, 0x0502, 0x0503, 0x0504].into());
}
