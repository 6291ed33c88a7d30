//! Telling a C program, which has no logger of ours, what went wrong.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ffi::{CString, c_char};
use std::fmt::Display;
use std::sync::{Mutex, PoisonError};

thread_local! {
    static LAST: RefCell<Option<CString>> = const { RefCell::new(None) };
}

/// Prints each distinct warning once, since a program that picks on every frame repeats them.
struct Stderr(Mutex<BTreeSet<String>>);

static LOGGER: Stderr = Stderr(Mutex::new(BTreeSet::new()));

impl log::Log for Stderr {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.level() <= log::Level::Warn
    }

    fn log(&self, record: &log::Record<'_>) {
        let line = record.args().to_string();
        let mut printed = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if self.enabled(record.metadata()) && !printed.contains(&line) {
            glpick::binding::say(&line);
            printed.insert(line);
        }
    }

    fn flush(&self) {}
}

/// The rest of each line printed so far that starts with `start`, in alphabetical order.
pub(crate) fn printed_after(start: &str) -> Vec<String> {
    let printed = LOGGER.0.lock().unwrap_or_else(PoisonError::into_inner);
    printed.iter().filter_map(|line| line.strip_prefix(start)).map(String::from).collect()
}

/// Sends warnings to stderr, unless the process has a logger already.
pub(crate) fn log_to_stderr() {
    if log::set_logger(&LOGGER).is_ok() {
        log::set_max_level(log::LevelFilter::Warn);
    }
}

/// Logs why `call` failed, and keeps the text for [`last`].
pub(crate) fn fail(call: &str, why: impl Display) {
    log_to_stderr();
    log::error!("{why}");
    remember(format_args!("{call}: {why}"));
}

pub(crate) fn remember(text: impl Display) {
    // A call from an exit handler finds the thread's storage gone, and has only the log.
    let _ = LAST.try_with(|last| last.replace(CString::new(text.to_string()).ok()));
}

/// The text of this thread's last failure, or null.
pub(crate) fn last() -> *const c_char {
    let text = LAST.try_with(|last| last.borrow().as_ref().map(|text| text.as_ptr()));
    text.ok().flatten().unwrap_or_default()
}
