//! A line on the terminal that tells how far long work has come.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const INTERVAL: Duration = Duration::from_millis(100);

/// Writes to standard error if that is a terminal, and wipes its line when it is dropped.
pub struct Progress {
    /// `None` if nobody is watching.
    last_shown: Option<Instant>,
}

impl Progress {
    pub fn start(task: &str) -> Self {
        let mut progress = Self { last_shown: io::stderr().is_terminal().then(Instant::now) };
        progress.show(task);
        progress
    }

    /// `left` is how long the rest should take.
    pub fn count(&mut self, [done, total]: [usize; 2], things: &str, left: Duration) {
        if self.last_shown.is_some_and(|shown| shown.elapsed() >= INTERVAL) {
            self.show(&format!(
                "{done} of {total} {things}, {:.0} s left",
                left.as_secs_f64().ceil()
            ));
        }
    }

    fn show(&mut self, text: &str) {
        if let Some(shown) = &mut self.last_shown {
            let _ = write!(io::stderr(), "\r\x1b[K{text}");
            *shown = Instant::now();
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.show("");
    }
}
