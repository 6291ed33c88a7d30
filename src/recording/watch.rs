//! `GLPICK_COMPARE` and `GLPICK_CAPTURE`: what is done with every pass of a process, with no code.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::{env, fs, process};

use super::Recording;
use crate::compare::Difference;
use crate::error::{panic_message, say};
use crate::{Error, Result};

/// A process keeps its latest files, and deletes those before them.
const MAX_FILES: usize = 100;

/// What the environment asks for.
#[derive(Debug)]
pub(crate) struct Watch {
    compares: bool,
    /// Absolute, since the program may change directory.
    folder: Option<PathBuf>,
}

#[derive(Default)]
struct Tally {
    /// A child that is forked without `exec` inherits the counts, and must not print them again.
    process: u32,
    passes: usize,
    compared: usize,
    wrong: usize,
    /// How many passes could not be compared, for each reason.
    not_compared: BTreeMap<String, usize>,
    files: VecDeque<PathBuf>,
    /// Why passes could not be saved. Each reason is told once.
    failures: BTreeSet<String>,
}

static TALLY: LazyLock<Mutex<Tally>> = LazyLock::new(Mutex::default);

/// This process's tally.
fn tally() -> MutexGuard<'static, Tally> {
    let mut tally = TALLY.lock().unwrap_or_else(PoisonError::into_inner);
    if tally.process != process::id() {
        *tally = Tally { process: process::id(), ..Tally::default() };
    }
    tally
}

impl Watch {
    /// `None` if the environment asks for nothing. It is read once.
    pub fn wanted() -> Option<&'static Self> {
        static WATCH: LazyLock<Option<Watch>> = LazyLock::new(|| {
            let variable = |name: &str| env::var_os(name).filter(|value| !value.is_empty());
            let compares = variable("GLPICK_COMPARE").is_some_and(|value| value != "0");
            let folder = variable("GLPICK_CAPTURE").and_then(|it| std::path::absolute(it).ok());
            (compares || folder.is_some()).then(|| {
                drop(tally());
                at_exit(summarize);
                Watch { compares, folder }
            })
        });
        WATCH.as_ref()
    }

    /// Takes a pass that has ended. Nothing that goes wrong here reaches the program.
    pub fn note(
        &self,
        recordings: Result<&[Recording], &Error>,
        compare: impl FnOnce() -> Result<Vec<Difference>>,
    ) {
        let pass = {
            let mut tally = tally();
            tally.passes += 1;
            tally.passes
        };
        if self.compares {
            count(pass, guarded(compare));
        }
        if let Some(folder) = &self.folder
            && let Err(failure) =
                guarded(|| capture(folder, pass, recordings.map_err(Error::clone)?))
        {
            // A message names the file, which is another each time.
            let kind = match &failure {
                Error::Write { cause, .. } => cause.clone(),
                other => other.to_string(),
            };
            if tally().failures.insert(kind) {
                say(&format!("pass {pass} is not captured: {failure}"));
            }
        }
    }
}

fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        log::error!("internal error: {}", panic_message(&*panic).unwrap_or("a panic"));
        Err(Error::Unsupported("a pass that met an internal error"))
    })
}

fn count(pass: usize, outcome: Result<Vec<Difference>>) {
    let mut tally = tally();
    match outcome {
        Ok(wrong) => {
            tally.compared += 1;
            tally.wrong += usize::from(!wrong.is_empty());
            wrong.iter().for_each(|difference| say(&format!("pass {pass}: {difference}")));
        }
        Err(Error::Unsupported(reason)) => {
            *tally.not_compared.entry(reason.to_owned()).or_default() += 1
        }
        Err(failure) => *tally.not_compared.entry(failure.to_string()).or_default() += 1,
    }
}

fn capture(folder: &Path, pass: usize, recordings: &[Recording]) -> Result<()> {
    Error::check_limit("projections in a capture", recordings.len(), MAX_FILES)?;
    fs::create_dir_all(folder)
        .map_err(|cause| Error::Write { path: folder.into(), cause: cause.to_string() })?;
    for (number, recording) in (1..).zip(recordings) {
        let suffix = if number > 1 { format!("-{number}") } else { String::new() };
        let path = folder.join(format!("pass-{}-{pass:06}{suffix}.glb", process::id()));
        recording.save(&path)?;
        let mut tally = tally();
        tally.files.push_back(path);
        if tally.files.len() > MAX_FILES {
            // The user may have moved it, which is how to keep one.
            let _ = tally.files.pop_front().map(fs::remove_file);
        }
    }
    Ok(())
}

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
fn at_exit(handler: extern "C" fn()) {
    unsafe extern "C" {
        safe fn atexit(handler: extern "C" fn()) -> std::ffi::c_int;
    }
    atexit(handler);
}

/// There is no process to exit, nor an environment to ask for this.
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
fn at_exit(_: extern "C" fn()) {}

extern "C" fn summarize() {
    let Some(tally) = TALLY.try_lock().ok().filter(|it| it.process == process::id()) else {
        return;
    };
    if let Some(last) = tally.files.back() {
        say(&format!("the last pass that was captured is {}", last.display()));
    }
    if Watch::wanted().is_some_and(|watch| watch.compares) {
        for (reason, count) in &tally.not_compared {
            say(&format!("{count} passes not compared: {reason}"));
        }
        say(&format!("{} passes compared, {} wrong", tally.compared, tally.wrong));
    }
}
