//! What is said of each pass: the line for `GLPICK_LOG`, and the verdict of `GLPICK_CHECK`.

use std::fs::{File, OpenOptions};
use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{LazyLock, Once};

use glpick_capi::handover::{Pass, Record};

/// How far depth words may differ. Mesa clips in 32-bit floats, under a pick matrix that magnifies
/// their rounding.
const DEPTH_TOLERANCE: u32 = 1 << 16;

static LOG: LazyLock<Option<File>> = LazyLock::new(|| {
    let path = std::env::var_os("GLPICK_LOG").filter(|path| !path.is_empty())?;
    let file = OpenOptions::new().append(true).create(true).open(&path);
    file.map_err(|error| say(format!("cannot append to GLPICK_LOG {path:?}: {error}"))).ok()
});

/// Whether the driver is to be asked too.
pub fn checks() -> bool {
    std::env::var_os("GLPICK_CHECK").is_some_and(|value| !value.is_empty() && value != "0")
}

/// Logs and judges a pass.
pub fn note(pass: &Pass<'_>) {
    static PASSES: AtomicUsize = AtomicUsize::new(0);
    static WARNED: Once = Once::new();
    let number = PASSES.fetch_add(1, Ordering::Relaxed) + 1;
    if let Some(mut log) = LOG.as_ref() {
        // One write keeps the lines of threads and processes apart. A full disk must not stop a pick.
        let _ = log.write_all(line(pass).as_bytes());
    }
    if let Some(difference) = pass.drivers.and_then(|drivers| difference(pass, drivers)) {
        say(format!("check: pass {number} differs: {difference}"));
    }
    if !pass.strays.iter().all(|stray| is_explained(stray, pass.ours)) {
        let text =
            "a call that glpick does not know drew while selecting, and its hits are missing";
        WARNED.call_once(|| say(text.into()));
    }
}

fn say(text: String) {
    // There is nowhere left to complain of a closed stderr.
    let _ = std::io::stderr().write_all(format!("glpick: {text}\n").as_bytes());
}

fn line(pass: &Pass<'_>) -> String {
    let (hits, micros) = (pass.ours.len(), pass.time.as_micros());
    let handed: usize = pass.handed.values().sum();
    let reasons = pass.handed.iter().map(|(reason, count)| format!(" [{count}: {reason}]"));
    format!("select hits={hits} driver={handed} micros={micros}{}\n", reasons.collect::<String>())
}

/// Raster positions reach the driver as state and hit there too, at depths that we have as well.
fn is_explained(stray: &Record, ours: &[Record]) -> bool {
    let covers = |depth: u32, &Record { depths: [min, max], .. }: &Record| {
        depth.abs_diff(depth.clamp(min, max.max(min))) <= DEPTH_TOLERANCE
            || depth == 0 && max == u32::MAX
    };
    stray.depths.iter().all(|&depth| ours.iter().any(|record| covers(depth, record)))
}

fn difference(pass: &Pass<'_>, drivers: &[Record]) -> Option<String> {
    let [ours, drivers] = [pass.ours, drivers]
        .map(|records| if pass.handed.is_empty() { records.to_vec() } else { joined(records) });
    // After an overflow the driver's records stop short, and the last may be a part of one.
    let compared = match pass.overflowed {
        true => drivers.len().saturating_sub(1),
        false => ours.len().max(drivers.len()),
    };
    let at = (0..compared).find(|&at| !ours.get(at).zip(drivers.get(at)).is_some_and(agree))?;
    let describe = |records: &[Record]| match records.get(at) {
        Some(Record { names, depths }) => {
            let [min, max] = depths.map(|word| f64::from(word) / f64::from(u32::MAX));
            format!("{} hits, with names {names:?} at depths {min:.7} to {max:.7}", records.len())
        }
        None => format!("{} hits, with nothing", records.len()),
    };
    Some(format!(
        "at record {at} glpick has {}; the driver {}",
        describe(&ours),
        describe(&drivers)
    ))
}

fn agree((ours, drivers): (&Record, &Record)) -> bool {
    // The subtraction wraps, since Mesa writes a depth of 1.0 as 0.
    let near = |(ours, drivers): (u32, u32)| {
        ours.abs_diff(drivers) <= DEPTH_TOLERANCE
            || drivers == 0 && ours.wrapping_neg() <= DEPTH_TOLERANCE
    };
    ours.names == drivers.names && ours.depths.into_iter().zip(drivers.depths).all(near)
}

/// Makes one record of neighbours with the same names.
fn joined(records: &[Record]) -> Vec<Record> {
    let mut records = records.to_vec();
    records.dedup_by(|next, kept| {
        let same = next.names == kept.names;
        if same {
            kept.depths = [kept.depths[0].min(next.depths[0]), kept.depths[1].max(next.depths[1])];
        }
        same
    });
    records
}
