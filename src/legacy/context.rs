//! The context: it owns the parts, runs or compiles each call, and sends geometry to selection,
//! feedback or the picture.

use super::driver::{Driver, DriverAttributes, Mirroring};
use super::enums::Outcome;
use super::feedback::Feedback;
use super::limits::Limit;
use super::list::{Compiler, Lists};
use super::picture::Picture;
use super::primitive::Primitive;
use super::reports::Reports;
use super::selection::{NameCall, Selection, Space};
use super::state::{MaterialChange, Saved, State};
use super::vertex::Draw;
use super::{Capability, GlError, RenderMode};
use crate::{Error, Gl, Mode, Result};

/// The work of a call, which may be run at once, kept in a display list, or both.
pub(super) trait Command: Fn(&mut Context) -> Outcome + Send + Sync + 'static {}
impl<F: Fn(&mut Context) -> Outcome + Send + Sync + 'static> Command for F {}

/// An OpenGL 1.x context whose selection mode is glpick's.
///
/// It may move to another thread, if the GL context beneath it moves too.
pub struct Context {
    pub(super) driver: Driver,
    pub(super) mirroring: Mirroring,
    pub(super) mode: RenderMode,
    pub(super) state: State,
    pub(super) attribute_stack: Vec<(Saved, DriverAttributes)>,
    pub(super) primitive: Primitive,
    pub(super) selection: Selection,
    pub(super) feedback: Feedback,
    pub(super) picture: Picture,
    pub(super) lists: Lists,
    /// The open display list. It is taken out while one of its own commands runs.
    pub(super) compiler: Option<Box<Compiler>>,
    pub(super) reports: Reports,
    /// Whether errors also go to the driver's debug output.
    pub(super) announces_errors: bool,
    error: Option<GlError>,
}

impl Context {
    /// A context in OpenGL's initial state, over a core or ES context or over no GL at all.
    ///
    /// It draws with that context, and passes on the state that they share, such as the viewport.
    /// The engine is [`Auto`](crate::Engine::Auto), so this fails if `GLPICK_ENGINE` cannot be met.
    pub fn new(gl: Option<&Gl>) -> Result<Self> {
        Self::over(gl.map_or(Driver::Absent, |gl| Driver::Driven(gl.clone())))
    }

    pub(super) fn over(driver: Driver) -> Result<Self> {
        Ok(Self {
            selection: Selection::new(driver.gl())?,
            driver,
            mirroring: Mirroring::default(),
            mode: RenderMode::Render,
            state: State::default(),
            attribute_stack: Vec::new(),
            primitive: Primitive::default(),
            feedback: Feedback::default(),
            picture: Picture::default(),
            lists: Lists::default(),
            compiler: None,
            announces_errors: false,
            error: None,
            reports: Reports::default(),
        })
    }

    /// `glGetError`: the first error raised since the last call of this method.
    pub fn get_error(&mut self) -> Option<GlError> {
        if self.primitive.is_open() {
            self.raise(GlError::InvalidOperation);
            return None;
        }
        self.error.take()
    }

    /// The calls and states that glpick did not follow, although they could have changed the hits or
    /// the picture. Each is listed once, oldest first, and is also logged as a warning.
    pub fn unhandled(&self) -> &[&'static str] {
        self.reports.all()
    }

    /// Runs or compiles a call that is not allowed between begin and end.
    #[inline(always)]
    pub(super) fn command(&mut self, work: impl Command) {
        self.vertex_command(
            #[inline(always)]
            move |gl| {
                gl.primitive.check_closed()?;
                gl.flush();
                work(gl)
            },
        );
    }

    /// As [`Self::command`], for a call on the current matrix stack. Batched geometry can go on waiting.
    #[inline(always)]
    pub(super) fn matrix_command(&mut self, work: impl Command) {
        self.vertex_command(
            #[inline(always)]
            move |gl| {
                gl.primitive.check_closed()?;
                if gl.picture.relies_on_state() {
                    gl.before_matrix_change();
                }
                work(gl)
            },
        );
    }

    /// Runs or compiles a call that is allowed anywhere.
    #[inline(always)]
    pub(super) fn vertex_command(&mut self, work: impl Command) {
        self.block_command(|_| false, work);
    }

    /// Runs or compiles a call that a display list may `absorb` as data instead.
    #[inline(always)]
    pub(super) fn block_command(
        &mut self,
        absorb: impl FnOnce(&mut Compiler) -> bool,
        work: impl Command,
    ) {
        if self.compiler.is_some() {
            self.compile_command(absorb, work);
        } else if let Err(error) = work(self) {
            // Not `run`, whose `FnOnce` would put a large closure behind a call that is not inlined.
            self.raise(error);
        }
    }

    #[inline(never)]
    fn compile_command(&mut self, absorb: impl FnOnce(&mut Compiler) -> bool, work: impl Command) {
        self.execute_too(&work);
        if let Some(compiler) = &mut self.compiler
            && !compiler.drop_if_incomplete()
            && !absorb(compiler)
        {
            compiler.push(Box::new(work));
        }
    }

    /// Runs a call that is being compiled, if the list's mode says so.
    #[inline]
    pub(super) fn execute_too(&mut self, work: impl FnOnce(&mut Self) -> Outcome) {
        if let Some(compiler) = self.compiler.take_if(|compiler| compiler.executes) {
            self.run(work);
            self.compiler = Some(compiler);
        }
    }

    /// Runs a call now, whether or not a list is open, and keeps its error.
    #[inline(always)]
    pub(super) fn run(&mut self, work: impl FnOnce(&mut Self) -> Outcome) {
        if let Err(error) = work(self) {
            self.raise(error);
        }
    }

    /// Runs a call that lists do not store and that is not allowed between begin and end.
    pub(super) fn at_once<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> std::result::Result<T, GlError>,
    ) -> Option<T> {
        self.flush();
        let result = self.primitive.check_closed().and_then(|()| work(self));
        result.map_err(|error| self.raise(error)).ok()
    }

    /// Keeps an error for `glGetError`, unless an earlier one is still unread.
    #[cold]
    pub(super) fn raise(&mut self, error: GlError) {
        self.error.get_or_insert(error);
        // A mirrored driver finds the errors of the calls that it answers.
        let is_ours = self.driver.is_driven()
            || (self.mode == RenderMode::Select && !self.selection.is_handed_over());
        if self.announces_errors && is_ours {
            self.driver.announce(error.to_gl());
        }
    }

    /// Refuses drawing whose size, `given`, exceeds a limit. The pass that it was part of fails,
    /// since its answer would lack that drawing.
    #[cold]
    pub(super) fn refuse(&mut self, limit: Limit, given: u64) -> GlError {
        self.reports.add(limit.report());
        match self.mode {
            RenderMode::Select if !self.selection.is_handed_over() => {
                self.selection.spoil(&limit.error(given));
            }
            RenderMode::Feedback => self.feedback.spoil(),
            RenderMode::Select | RenderMode::Render => {}
        }
        GlError::OutOfMemory
    }

    /// Runs a name call, which does nothing outside selection.
    #[inline(always)]
    pub(super) fn change_names(&mut self, call: NameCall) -> Outcome {
        self.primitive.check_closed()?;
        if self.mode == RenderMode::Select { self.selection.change_names(call) } else { Ok(()) }
    }

    /// Sends geometry to selection, feedback or the picture. Every way of drawing ends here.
    pub(super) fn submit(&mut self, draw: &Draw<'_>) {
        let geometry = &draw.geometry;
        match self.mode {
            RenderMode::Select
                if self.state.is_far_aside(&geometry.extent.bounds)
                    && !self.selection.keeps_misses() =>
            {
                self.selection.reject();
            }
            RenderMode::Select => self.select_with(|selection, state| {
                if selection.sees_unfilled(state) && geometry.mode.corners() == 3 {
                    selection.draw_unfilled(draw, state);
                } else {
                    selection.draw(geometry, state.draw_state());
                    if selection.is_recording() {
                        let drawn = *state.draw_state();
                        selection.record((geometry, Space::Object), &drawn, state);
                    }
                }
            }),
            RenderMode::Feedback => self.feed_back(draw, &[]),
            RenderMode::Render => {
                let is_listed = self.lists.is_replaying();
                self.paint_with(|picture, gl, state| picture.draw(gl, state, draw, is_listed));
            }
        }
    }

    /// Lets `draw` give geometry to the picker, unless the driver has this part of the selection.
    #[inline]
    pub(super) fn select_with(&mut self, draw: impl FnOnce(&mut Selection, &mut State)) {
        if self.selection.is_handed_over() {
            return;
        }
        self.begin_selection_once();
        self.note_departures();
        draw(&mut self.selection, &mut self.state);
        if let Some(words) = self.selection.excess_words() {
            self.run(|gl| Err(gl.refuse(Limit::SelectionWords, words as u64)));
        }
    }

    #[inline]
    pub(super) fn begin_selection_once(&mut self) {
        if !self.selection.has_begun() {
            self.selection.begin(&self.state, self.get_viewport());
        }
    }

    /// Notes the state under which a driver's selection would differ from glpick's.
    #[inline]
    pub(super) fn note_departures(&mut self) {
        let on = |capability: Capability| self.state.enables.has(capability);
        self.mirroring.met_polygon_offset |= on(Capability::POLYGON_OFFSET_FILL)
            | on(Capability::POLYGON_OFFSET_LINE)
            | on(Capability::POLYGON_OFFSET_POINT);
        if on(Capability::DEPTH_CLAMP) {
            self.reports.add("GL_DEPTH_CLAMP while selecting");
        }
    }

    /// `changes` are those of material between the draw's vertices.
    pub(super) fn feed_back(&mut self, draw: &Draw<'_>, changes: &[MaterialChange]) {
        let viewport = self.get_viewport();
        self.feedback.draw(draw, changes, &mut self.state, viewport, &mut self.reports);
    }

    /// Takes in the driver's state, at the start of a pass or after the driver ran unseen code.
    pub(super) fn read_driver(&mut self) {
        self.driver.read_state(&mut self.state);
        self.mirroring.unverified_attributes = self.attribute_stack.len();
    }

    /// Whether, during a pass, a mirrored driver has run the same calls as this context and no more.
    pub(super) fn driver_is_in_step(&self) -> bool {
        let ran_ahead = self.mirroring.runs_lists && self.lists.is_replaying();
        self.mode != RenderMode::Render && !self.selection.is_handed_over() && !ran_ahead
    }

    /// Lets `draw` add to the picture on a core or ES context. A failure is reported, and changes
    /// no record. Returns `None` if nothing was drawn.
    pub(super) fn paint_with<T>(
        &mut self,
        draw: impl FnOnce(&mut Picture, &Gl, &mut State) -> Result<T>,
    ) -> Option<T> {
        let drawn = draw(&mut self.picture, self.driver.driven()?, &mut self.state);
        self.report_painting(drawn)
    }

    /// Gives the picture the closed primitive, if it [is plain](Picture::draw_plain). Returns whether
    /// the primitive has been dealt with.
    #[inline(never)]
    pub(super) fn paint_plain(&mut self, mode: Mode) -> bool {
        let Self { driver, picture, state, primitive, lists, .. } = self;
        let Some(gl) = driver.driven() else { return true };
        let drawn = picture.draw_plain(gl, state, mode, primitive, lists.is_replaying());
        self.report_painting(drawn).unwrap_or(true)
    }

    #[inline(always)]
    fn report_painting<T>(&mut self, drawn: Result<T>) -> Option<T> {
        if !self.picture.undrawn.is_empty() {
            self.picture.undrawn.drain(..).for_each(|what| self.reports.add(what));
        }
        drawn.inspect_err(|failure| self.report_failed_drawing(failure)).ok()
    }

    #[cold]
    fn report_failed_drawing(&mut self, failure: &Error) {
        if matches!(failure, Error::OutOfMemory) {
            return self.run(|gl| Err(gl.refuse(Limit::Memory, 0)));
        }
        const FAILED: &str = "drawing that the driver refused";
        if !self.unhandled().contains(&FAILED) {
            log::error!("cannot draw: {failure}");
        }
        self.reports.add(FAILED);
    }
}

impl std::fmt::Debug for Context {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Context").field("mode", &self.mode).finish_non_exhaustive()
    }
}
