//! The state machine, and the path that every call takes through it.

use super::attribute_stack::Pushed;
use super::c_layer::Handover;
use super::derived::Derived;
use super::driver::Link;
use super::evaluators::Maps;
use super::feedback::Feedback;
use super::immediate::Immediate;
use super::list::{Compiler, Lists};
use super::matrices::Matrices;
use super::picture::Picture;
use super::selection::Selection;
use super::state::State;
use super::vertex::Draw;
use super::wireframe::Wireframe;
use super::{GlError, RenderMode};
use crate::{Gl, Result};

/// How a call went.
pub(super) type Outcome = std::result::Result<(), GlError>;

/// The work of a call, which may be run at once, kept in a display list, or both.
pub(super) trait Command: Fn(&mut Context) -> Outcome + Send + Sync + 'static {}
impl<F: Fn(&mut Context) -> Outcome + Send + Sync + 'static> Command for F {}

/// An OpenGL 1.x context whose selection mode is glpick's.
///
/// It may move to another thread, if the GL context beneath it moves too.
pub struct Context {
    pub(super) link: Link,
    pub(super) mode: RenderMode,
    pub(super) state: State,
    pub(super) matrices: Matrices,
    pub(super) draw_state: Derived,
    pub(super) attribute_stack: Vec<Pushed>,
    pub(super) immediate: Immediate,
    pub(super) selection: Selection,
    pub(super) handover: Handover,
    pub(super) picture: Picture,
    pub(super) polygon_mode_selects: bool,
    pub(super) wireframe: Wireframe,
    pub(super) feedback: Feedback,
    pub(super) maps: Maps,
    pub(super) lists: Lists,
    /// The open display list. It is taken out while one of its own commands runs.
    pub(super) compiler: Option<Box<Compiler>>,
    pub(super) error: Option<GlError>,
    pub(super) unhandled: Vec<&'static str>,
}

impl Context {
    /// A context in OpenGL's initial state, over a core or ES context or over no GL at all.
    ///
    /// It draws with that context, and passes on the state that they share, such as the viewport.
    /// The engine is [`Auto`](crate::Engine::Auto), so this fails if `GLPICK_ENGINE` cannot be met.
    pub fn new(gl: Option<&Gl>) -> Result<Self> {
        Self::linked(gl.map_or(Link::None, |gl| Link::Drives(gl.clone())))
    }

    pub(super) fn linked(link: Link) -> Result<Self> {
        Ok(Self {
            selection: Selection::new(link.gl())?,
            link,
            mode: RenderMode::Render,
            state: State::default(),
            matrices: Matrices::default(),
            draw_state: Derived::default(),
            attribute_stack: Vec::new(),
            immediate: Immediate::default(),
            handover: Handover::default(),
            polygon_mode_selects: false,
            wireframe: Wireframe::default(),
            feedback: Feedback::default(),
            maps: Maps::default(),
            picture: Picture::default(),
            lists: Lists::default(),
            compiler: None,
            error: None,
            unhandled: Vec::new(),
        })
    }

    /// `glGetError`: the first error since the last call of this.
    pub fn get_error(&mut self) -> Option<GlError> {
        if self.is_in_begin() {
            self.set_error(GlError::InvalidOperation);
            return None;
        }
        self.error.take()
    }

    /// What could have changed the hits or the picture, and that glpick did not follow: each thing
    /// once, oldest first. Each is also logged as a warning.
    pub fn unhandled(&self) -> &[&'static str] {
        &self.unhandled
    }

    /// Runs or compiles a call that is not allowed between begin and end.
    #[inline(always)]
    pub(super) fn command(&mut self, work: impl Command) {
        self.vertex_command(
            #[inline(always)]
            move |gl| {
                gl.check_outside_begin()?;
                gl.flush();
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
            self.set_error(error);
        }
    }

    #[inline(never)]
    fn compile_command(&mut self, absorb: impl FnOnce(&mut Compiler) -> bool, work: impl Command) {
        self.execute_too(&work);
        if let Some(compiler) = &mut self.compiler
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
            self.set_error(error);
        }
    }

    /// Runs a call that lists do not store and that is not allowed between begin and end.
    pub(super) fn at_once<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> std::result::Result<T, GlError>,
    ) -> Option<T> {
        self.flush();
        let result = self.check_outside_begin().and_then(|()| work(self));
        result.map_err(|error| self.set_error(error)).ok()
    }

    #[inline(always)]
    pub(super) fn check_outside_begin(&self) -> Outcome {
        if self.is_in_begin() { Err(GlError::InvalidOperation) } else { Ok(()) }
    }

    /// Where all geometry ends up, however it was handed over.
    pub(super) fn submit(&mut self, draw: &Draw<'_>) {
        match self.mode {
            RenderMode::Select if self.selects_unfilled() && draw.geometry.mode.corners() == 3 => {
                self.select_unfilled(draw)
            }
            RenderMode::Select => self.select(&draw.geometry),
            RenderMode::Feedback => self.feed_back(draw),
            RenderMode::Render => self.paint(draw),
        }
    }
}

impl std::fmt::Debug for Context {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Context").field("mode", &self.mode).finish_non_exhaustive()
    }
}
