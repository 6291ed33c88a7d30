//! Which draws a guest leaves to the driver's own selection, and how their hits come back.

use std::any::Any;

use picking::Depth;
use picking::glow::{self, HasContext};
use picking::legacy::{GlError, ListMode, RenderMode};

use crate::arrays::Attribute;
use crate::draws::GENERIC_POSITIONS;
use crate::layer::Layer;
use crate::queries::UNFOLLOWED;
use crate::table::Class;
use crate::types::*;

/// A call at which a draw starts or ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Call {
    Begin,
    End,
    NewList,
    EndList,
    List,
    Lists,
    Arrays,
    Shape,
    Reported,
}

impl Call {
    pub const fn of(name: &str, class: Class) -> Option<Self> {
        Some(match (name.as_bytes(), class) {
            (b"glBegin", _) => Self::Begin,
            (b"glEnd", _) => Self::End,
            (b"glNewList", _) => Self::NewList,
            (b"glEndList", _) => Self::EndList,
            (b"glCallList", _) => Self::List,
            (b"glCallLists", _) => Self::Lists,
            ([b'g', b'l', b'R', b'e', b'c', b't', ..] | b"glEvalMesh1" | b"glEvalMesh2", _) => {
                Self::Shape
            }
            (_, Class::Draw) => Self::Arrays,
            (_, Class::Reported) => Self::Reported,
            _ => return None,
        })
    }
}

/// An argument, if it is a `GLenum` or a `GLuint`.
#[inline(always)]
pub(crate) fn number(argument: &dyn Any) -> Option<GLuint> {
    argument.downcast_ref().copied()
}

/// A draw that the driver is making.
pub(super) struct Handing {
    /// The call after which it is over. With none, it lasts to the end of the pass.
    until: Option<Call>,
    /// Ours from before it. Those of the draw itself are the driver's to raise.
    error: Option<GlError>,
}

impl Layer {
    /// Runs ahead of a guest's `call`. Its first two `numbers` hold any mode or list name.
    #[inline]
    pub(crate) fn before_draw(&mut self, call: Call, name: &'static str, numbers: &[Option<u32>]) {
        let compiling = self.gl.list_mode().is_some();
        if self.rendering() && !compiling {
            return;
        }
        let own = self.obstacle_in_call(call, name, numbers);
        if compiling {
            return own.into_iter().for_each(|reason| self.gl.report(reason));
        }
        let until = match call {
            Call::End | Call::EndList => return,
            Call::NewList if own.is_none() => return,
            Call::Begin => Call::End,
            Call::NewList => Call::EndList,
            whole => whole,
        };
        if let Some(reason) = self.obstacle_in_state().or(own) {
            self.begin_handover(reason, Some(until));
        }
    }

    /// Leaves the rest of this pass to the driver, and all later ones, if we are a guest.
    #[cold]
    pub(crate) fn give_way(&mut self, reason: &'static str) {
        let selecting = !self.rendering();
        let Some(guest) = &mut self.guest else { return };
        guest.gave_way.get_or_insert(reason);
        if let Some(handing) = &mut guest.handing {
            handing.until = None;
        } else if selecting && self.gl.is_in_begin() {
            log::error!("this pick may be wrong: {reason}");
        } else if selecting && self.gl.list_mode().is_none() {
            self.begin_handover(reason, None);
        }
    }

    pub(crate) fn is_handing(&self) -> bool {
        self.guest.as_ref().is_some_and(|guest| guest.handing.is_some())
    }

    #[inline]
    pub(crate) fn after_draw(&mut self, call: Call) {
        let Some(guest) = &self.guest else { return };
        let Some(Handing { until: Some(until), .. }) = guest.handing else {
            // We may have had to give way in a primitive or a list, where no handover can begin.
            if let (Some(reason), Call::End | Call::EndList) = (guest.gave_way, call) {
                self.give_way(reason);
            }
            return;
        };
        let refused = until == Call::EndList && self.gl.list_mode().is_none();
        // A list may begin a primitive and leave it to the program to end.
        if (until == call || call == Call::End && until != Call::EndList || refused)
            && !self.gl.is_in_begin()
        {
            self.end_handover();
        }
    }

    #[inline]
    fn obstacle_in_call(
        &self,
        call: Call,
        name: &'static str,
        numbers: &[Option<u32>],
    ) -> Option<&'static str> {
        let first = numbers.first().copied().flatten();
        let for_shaders = |mode| (glow::LINES_ADJACENCY..=glow::PATCHES).contains(&mode);
        match call {
            Call::Reported => Some(name),
            Call::Begin | Call::Arrays if first.is_some_and(for_shaders) => {
                Some("patches or adjacency")
            }
            Call::Arrays => self.obstacle_in_arrays(),
            Call::Begin if self.may_begin_elements() => self.obstacle_in_arrays(),
            Call::List => self.gl.unhandled_in_list(first),
            Call::Lists => self.gl.unhandled_in_list(None),
            Call::NewList if numbers.get(1) == Some(&Some(ListMode::CompileAndExecute.to_gl())) => {
                Some("a list that runs as it is compiled")
            }
            _ => None,
        }
    }

    /// Asking about the arrays at every `glBegin` would slow the programs that never use them there.
    #[inline]
    fn may_begin_elements(&self) -> bool {
        self.guest.as_ref().is_some_and(|guest| guest.uses_elements) && !self.gl.is_in_begin()
    }

    /// Runs ahead of each `glArrayElement`. The very first comes too late to be handed over.
    #[inline]
    pub(crate) fn before_element(&mut self) {
        let Some(guest) = self.guest.as_mut().filter(|guest| !guest.uses_elements) else { return };
        guest.uses_elements = true;
        let driver_is_idle = !guest.driver_draws() && !self.rendering();
        match self.gl.list_mode() {
            Some(ListMode::Compile) => {
                self.obstacle_in_arrays().into_iter().for_each(|reason| self.gl.report(reason))
            }
            None if driver_is_idle => {
                if let Some(reason) = self.obstacle_in_arrays() {
                    log::error!("this pick may be wrong: glArrayElement with {reason}");
                }
            }
            _ => {}
        }
    }

    fn obstacle_in_arrays(&self) -> Option<&'static str> {
        let positions = &self.client.bound.pointers[Attribute::Vertex as usize];
        if positions.enabled && positions.size == 0 {
            return Some("positions in half floats or packed integers");
        }
        self.client.bound.generic_positions.then_some(GENERIC_POSITIONS)
    }

    #[inline]
    fn obstacle_in_state(&self) -> Option<&'static str> {
        if self.shaders.are_bound() {
            return Some(if self.shaders.program != 0 {
                "a GLSL program"
            } else {
                "a program pipeline"
            });
        }
        let asks = self.guest.as_ref()?.wary && !self.gl.is_in_begin();
        let host = self.host.as_ref().filter(|_| asks)?;
        let is_on = |&&(capability, extension): &&(GLenum, &str)| {
            // SAFETY: a call with no pointers, about something that this context has.
            host.supported_extensions().contains(extension)
                && unsafe { host.is_enabled(capability) }
        };
        UNFOLLOWED.iter().find(is_on).map(|&(_, extension)| extension)
    }

    #[cold]
    fn begin_handover(&mut self, reason: &'static str, until: Option<Call>) {
        if self.gl.is_in_begin() || self.is_handing() {
            return;
        }
        let earlier = self.harvest(RenderMode::Select);
        self.send_names();
        self.send_current_attributes();
        self.gl.hand_over();
        let Some(guest) = &mut self.guest else { return };
        guest.drivers.extend(earlier);
        guest.handing = Some(Handing { until, error: self.gl.get_error() });
        *guest.handed.entry(reason).or_default() += 1;
    }

    pub(super) fn end_handover(&mut self) {
        let Some(handing) = self.guest.as_mut().and_then(|guest| guest.handing.take()) else {
            return;
        };
        let records = self.harvest(RenderMode::Select);
        self.gl.get_error();
        handing.error.into_iter().for_each(|error| self.gl.set_error(error));
        self.gl.take_back(
            records.iter().map(|record| (&record.names[..], record.depths.map(Depth::from_word))),
        );
        self.adopt_shaders();
        if let Some(guest) = self.guest.as_mut().filter(|guest| guest.checks) {
            guest.drivers.extend(records);
            self.send_names();
        }
    }

    fn send_names(&self) {
        if let Some(push) = self.driver.selection.glPushName {
            // SAFETY: a call with no pointers.
            self.gl.names().iter().for_each(|&name| unsafe { push(name) });
        }
    }
}
