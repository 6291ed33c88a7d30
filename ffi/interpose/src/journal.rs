//! What is said of each pass, for `GLPICK_LOG` and `GLPICK_CHECK`, and what is said on exit.

use std::fs::{File, OpenOptions};
use std::io::Write;
use std::process;
use std::sync::{LazyLock, Mutex, PoisonError};

use glpick_capi::interposed::say;
use glpick_capi::interposed::{self, DEPTH_TOLERANCE, Pass, Purpose, Record};

use crate::order;
use crate::profile::Profile;

static LOG: LazyLock<Option<File>> = LazyLock::new(|| {
    let path = std::env::var_os("GLPICK_LOG").filter(|path| !path.is_empty())?;
    let file = OpenOptions::new().append(true).create(true).open(&path);
    file.map_err(|error| say(&format!("cannot append to GLPICK_LOG {path:?}: {error}"))).ok()
});

/// Whether the driver is to be asked too.
pub fn checks() -> bool {
    std::env::var_os("GLPICK_CHECK").is_some_and(|value| !value.is_empty() && value != "0")
}

/// What one process has to say on exit.
struct Tally {
    /// A child that is forked without `exec` inherits the counts, and must not print them again.
    process: u32,
    checked: usize,
    differed: usize,
    /// Those whose depths were not compared, because Mesa adds polygon offset to them.
    offset: usize,
    /// Whether it was given another kind of context than it asked for.
    is_trial: bool,
}

static TALLY: Mutex<Option<Tally>> = Mutex::new(None);

/// Changes this process's tally, which it has from then on.
fn tally<T>(change: impl FnOnce(&mut Tally) -> T) -> T {
    let (mut tally, process) =
        (TALLY.lock().unwrap_or_else(PoisonError::into_inner), process::id());
    tally.take_if(|tally| tally.process != process);
    change(tally.get_or_insert(Tally {
        process,
        checked: 0,
        differed: 0,
        offset: 0,
        is_trial: false,
    }))
}

/// Notes that the process has a glpick context.
pub fn note_context(purpose: Purpose) {
    tally(|tally| tally.is_trial |= purpose == Purpose::Trial);
}

/// What is to be shown each pass, if anything.
pub fn observer() -> Option<fn(&Pass<'_>)> {
    (checks() || LOG.is_some()).then_some(note)
}

/// Logs and judges a pass.
fn note(pass: &Pass<'_>) {
    if let Some(mut log) = LOG.as_ref() {
        // One write keeps the lines of threads and processes apart. A full disk must not stop a pick.
        let _ = log.write_all(line(pass).as_bytes());
    }
    let Some(drivers) = pass.drivers else { return };
    let difference = difference(pass, drivers);
    let number = tally(|tally| {
        tally.checked += 1;
        tally.differed += usize::from(difference.is_some());
        tally.offset += usize::from(pass.met_polygon_offset);
        tally.checked
    });
    if let Some(difference) = difference {
        say(&format!("check: pass {number} differs: {difference}"));
    }
}

#[used]
#[unsafe(link_section = ".fini_array")]
static AT_EXIT: extern "C" fn() = summarize;

extern "C" fn summarize() {
    let has_tally = TALLY
        .try_lock()
        .is_ok_and(|tally| tally.as_ref().is_some_and(|it| it.process == process::id()));
    if has_tally && let Some(profile) = Profile::wanted().filter(|_| tally(|it| it.is_trial)) {
        summarize_trial(profile);
    }
    if checks() && !order::stands_aside() {
        summarize_check(has_tally);
    }
}

fn summarize_trial(profile: Profile) {
    let list: String = interposed::unhandled().iter().map(|what| format!("\n  {what}")).collect();
    say(&match list.as_str() {
        "" => format!("on {profile}, everything was handled"),
        _ => format!("on {profile}, these were not handled:{list}"),
    });
}

/// Of the processes that `glpick run` leads to, those that never had a glpick context say nothing,
/// except for the one that it started.
fn summarize_check(has_tally: bool) {
    let is_first =
        std::env::var("GLPICK_CHECK_PROCESS").map_or(true, |id| id == process::id().to_string());
    let (checked, differed, offset) = match (has_tally, is_first) {
        (true, _) => tally(|tally| (tally.checked, tally.differed, tally.offset)),
        (false, true) => (0, 0, 0),
        (false, false) => return,
    };
    let aside = format!("; in {offset}, polygon offset was on and only the names were compared");
    say(&format!(
        "check: {checked} passes checked, {differed} differed{}",
        if offset > 0 { &aside } else { "" }
    ));
}

fn line(pass: &Pass<'_>) -> String {
    let (hits, micros) = (pass.ours.len(), pass.time.as_micros());
    let handed: usize = pass.handed.values().sum();
    let reasons = pass.handed.iter().map(|(reason, count)| format!(" [{count}: {reason}]"));
    format!("select hits={hits} driver={handed} micros={micros}{}\n", reasons.collect::<String>())
}

fn difference(pass: &Pass<'_>, drivers: &[Record]) -> Option<String> {
    let [ours, drivers] = [pass.ours, drivers]
        .map(|records| if pass.handed.is_empty() { records.to_vec() } else { joined(records) });
    // After an overflow the driver's records stop short, and the last may be a part of one.
    let compared = match pass.overflowed {
        true => drivers.len().saturating_sub(1),
        false => ours.len().max(drivers.len()),
    };
    let agree = |(ours, drivers): (&Record, &Record)| {
        ours.names == drivers.names && (pass.met_polygon_offset || have_same_depths(ours, drivers))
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

fn have_same_depths(ours: &Record, drivers: &Record) -> bool {
    // The subtraction wraps, since Mesa writes a depth of 1.0 as 0.
    let near = |(ours, drivers): (u32, u32)| {
        ours.abs_diff(drivers) <= DEPTH_TOLERANCE
            || drivers == 0 && ours.wrapping_neg() <= DEPTH_TOLERANCE
    };
    ours.depths.into_iter().zip(drivers.depths).all(near)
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
