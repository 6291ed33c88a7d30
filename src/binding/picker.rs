//! A picker that owns its pass, since neither C nor Python can borrow.

use crate::pass::{Backend, Paused};
use crate::{Engine, Error, Hits, IdPicker, Pass, Region, Request, Result, Selector, View};

/// Whether a selector on this engine needs a `Gl`, once `GLPICK_ENGINE` has been heeded.
pub fn needs_gl(engine: Engine) -> Result<bool> {
    Ok(engine.or_environment()? == Engine::Gpu)
}

/// A selector or an ID picker, and the pass that it has begun.
#[derive(Debug)]
pub struct Picker {
    kind: Kind,
    pass: Option<Paused>,
}

#[derive(Debug)]
enum Kind {
    Selector(Box<Selector>),
    Id(Box<IdPicker>),
}

const NO_PASS: Error = Error::Unsupported("a call on a pass that has not begun, or has ended");
const NO_ID_PICKER: Error = Error::Unsupported("asking a selector what only an ID picker can do");

impl From<Selector> for Picker {
    fn from(selector: Selector) -> Self {
        Self { kind: Kind::Selector(selector.into()), pass: None }
    }
}

impl From<IdPicker> for Picker {
    fn from(picker: IdPicker) -> Self {
        Self { kind: Kind::Id(picker.into()), pass: None }
    }
}

impl Picker {
    /// Starts a pass, and abandons any that has not ended.
    pub fn begin(&mut self, view: &View, region: Region) -> Result<()> {
        self.pass = None;
        let pass = match &mut self.kind {
            Kind::Selector(selector) => selector.begin(view, region)?,
            Kind::Id(picker) => picker.begin(view, region)?,
        };
        self.pass = Some(pass.pause());
        Ok(())
    }

    /// Makes calls on the pass.
    pub fn with_pass<T>(&mut self, call: impl FnOnce(&mut Pass<'_>) -> Result<T>) -> Result<T> {
        let mut pass = self.pass.take().ok_or(NO_PASS)?.resume(self.kind.backend());
        let outcome = call(&mut pass);
        self.pass = Some(pass.pause());
        outcome
    }

    /// Ends the pass and gives its hits.
    pub fn finish(&mut self) -> Result<Hits> {
        self.pass.take().ok_or(NO_PASS)?.resume(self.kind.backend()).finish()
    }

    /// Ends an ID picker's pass as a [request](IdPicker::request). If there is no room for one
    /// more, the pass goes on.
    pub fn submit(&mut self) -> Result<Request> {
        self.id()?.check_room_in_flight()?;
        let slots = self.pass.take().ok_or(NO_PASS)?.resume(self.kind.backend()).suspend()?;
        self.id()?.submit(slots)
    }

    /// The oldest request and its hits, as [`IdPicker::wait`] or [`IdPicker::poll`] gives them.
    pub fn answer(&mut self, waits: bool) -> Result<Option<(Request, Hits)>> {
        if waits { self.id()?.wait() } else { self.id()?.poll() }
    }

    /// Deletes the picker's GL objects now, and abandons its pass and its requests.
    pub fn release(&mut self) -> Result<()> {
        self.pass = None;
        match &mut self.kind {
            Kind::Selector(selector) => selector.release(),
            Kind::Id(picker) => picker.release(),
        }
    }

    fn id(&mut self) -> Result<&mut IdPicker> {
        if let Kind::Id(picker) = &mut self.kind { Ok(picker) } else { Err(NO_ID_PICKER) }
    }
}

impl Kind {
    fn backend(&mut self) -> &mut dyn Backend {
        match self {
            Self::Selector(selector) => selector.last_backend(),
            Self::Id(picker) => picker.backend(),
        }
    }
}
