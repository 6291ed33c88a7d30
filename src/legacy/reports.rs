//! The list of calls and states that glpick met and did not follow.

/// Each report once, oldest first.
#[derive(Debug, Default)]
pub(crate) struct Reports {
    all: Vec<&'static str>,
    /// The first report since [`Self::take_recent`], even if it repeats an older one.
    recent: Option<&'static str>,
}

impl Reports {
    /// Adds a report, and logs it as a warning if it is new.
    #[cold]
    pub fn add(&mut self, what: &'static str) {
        self.note(what);
        if !self.all.contains(&what) {
            log::warn!("not handled: {what}");
            self.all.push(what);
        }
    }

    /// Counts as a report for [`Self::take_recent`] alone.
    pub fn note(&mut self, what: &'static str) {
        self.recent.get_or_insert(what);
    }

    pub fn all(&self) -> &[&'static str] {
        &self.all
    }

    /// The first report since the last call. This tells what a display list holds that glpick
    /// cannot follow.
    pub fn take_recent(&mut self) -> Option<&'static str> {
        self.recent.take()
    }
}
