//! Result codes, and the way from a failure to a code and a message.

use std::mem::MaybeUninit;

use glpick::Error;

use crate::boundary::current::{Answer, barrier};
use crate::boundary::failure::remember;
use crate::boundary::traps::MaskedTraps;

/// What a call returns. After any but GLPICK_OK, glpickGetLastError() names the cause. Later
/// releases may add codes.
#[repr(C)]
#[derive(Clone, Copy)]
#[expect(non_camel_case_types, reason = "they have the names that C knows them by")]
pub enum GlpickResult {
    GLPICK_OK = 0,
    /// A pointer is NULL, a number is out of range or not finite, or a stride or a type is wrong.
    GLPICK_BAD_ARGUMENT = 1,
    /// A handle is NULL, has been destroyed, or is of another kind.
    GLPICK_BAD_HANDLE = 2,
    /// An object has been removed, or is in another scene.
    GLPICK_STALE_OBJECT = 3,
    /// The name stack is full or empty.
    GLPICK_NAME_STACK = 4,
    /// The answer did not fit. What fitted has been written.
    GLPICK_TOO_SMALL = 5,
    /// The call does not suit this picker, this object or the present state.
    GLPICK_UNSUPPORTED = 6,
    /// A limit has been passed, or memory has run out.
    GLPICK_LIMIT = 7,
    /// No suitable context is current, or the driver has failed.
    GLPICK_GL = 8,
    /// A file could not be written.
    GLPICK_FILE = 9,
    /// A fault in glpick itself.
    GLPICK_INTERNAL = 10,
}

use GlpickResult::*;

impl Answer for GlpickResult {
    const NONE: Self = GLPICK_INTERNAL;
}

pub(super) struct Failure(pub GlpickResult, pub String);

pub(super) type Outcome<T = ()> = Result<T, Failure>;

/// Where a call writes one value.
pub(super) type Out<'a, T> = Option<&'a mut MaybeUninit<T>>;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let code = match error {
            Error::StaleHandle => GLPICK_STALE_OBJECT,
            Error::NameStackOverflow { .. } | Error::NameStackUnderflow | Error::NameStackEmpty => {
                GLPICK_NAME_STACK
            }
            Error::SelectBufferTooSmall { .. } => GLPICK_TOO_SMALL,
            Error::Unsupported(_) => GLPICK_UNSUPPORTED,
            Error::TooMany { .. } | Error::OutOfMemory => GLPICK_LIMIT,
            Error::Write { .. } => GLPICK_FILE,
            Error::EngineNeedsGl
            | Error::NoContext
            | Error::ContextTooOld { .. }
            | Error::HostProgramDeleted
            | Error::HostFeedbackActive
            | Error::DrawSkipped
            | Error::Shader { .. }
            | Error::IncompleteFramebuffer { .. }
            | Error::Driver(_) => GLPICK_GL,
            _ => GLPICK_BAD_ARGUMENT,
        };
        Self(code, error.to_string())
    }
}

pub(super) fn bad_argument(cause: impl Into<String>) -> Failure {
    Failure(GLPICK_BAD_ARGUMENT, cause.into())
}

/// What a pointer that may not be NULL points to.
pub(super) fn needed<T>(pointer: Option<T>, name: &str) -> Outcome<T> {
    pointer.ok_or_else(|| bad_argument(format!("{name} is NULL")))
}

/// The choice that a number stands for.
pub(super) fn one_of<T>(
    choices: impl IntoIterator<Item = (u32, T)>,
    number: u32,
    name: &str,
) -> Outcome<T> {
    let choice = choices.into_iter().find_map(|(own, choice)| (own == number).then_some(choice));
    choice.ok_or_else(|| bad_argument(format!("{number} is no {name}")))
}

/// Refuses a bit that has no meaning yet, so that it can be given one.
pub(super) fn check_flags(flags: u32, known: u32) -> Outcome {
    if flags & !known == 0 {
        Ok(())
    } else {
        Err(bad_argument(format!("{flags:#x} has an unknown flag")))
    }
}

/// Runs the body of the call `name`, behind the panic barrier.
pub(super) fn call(name: &'static str, body: impl FnOnce() -> Outcome) -> GlpickResult {
    let _traps = MaskedTraps::new();
    barrier(name, || match body() {
        Ok(()) => GLPICK_OK,
        Err(Failure(code, cause)) => {
            remember(format_args!("{name}: {cause}"));
            code
        }
    })
}
