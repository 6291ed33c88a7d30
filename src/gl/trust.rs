//! Whether a driver has been seen to run a picker's shaders rightly.

use glow::HasContext;

use super::Gl;
use crate::{Error, Result};

/// What has come of a picker's *known pick*: a small scene whose answer was worked out by hand.
///
/// Only a known pick that GL has drawn and read back changes this. One that fails for another
/// reason, such as conditional rendering, says nothing of the driver and is drawn again.
#[derive(Debug, Default)]
pub(crate) enum Trust {
    #[default]
    Untested,
    Passed,
    /// No known pick is drawn, since the caller judges every answer itself.
    Waived,
    Failed(Error),
}

impl Trust {
    pub fn is_untested(&self) -> bool {
        matches!(self, Self::Untested)
    }

    /// Fails if the driver has answered the known pick wrongly.
    pub fn check(&self) -> Result<()> {
        match self {
            Self::Failed(error) => Err(error.clone()),
            _ => Ok(()),
        }
    }

    /// Takes the outcome of a known pick: the first case that came out wrong, if any did. Then it
    /// [checks](Self::check). A failure is final.
    pub fn record(&mut self, gl: &Gl, picker: &str, wrong: Option<&str>) -> Result<()> {
        self.check()?;
        *self = match wrong {
            None => Self::Passed,
            Some(case) => {
                // SAFETY: the guard proves a current context.
                let renderer = gl.guarded_as_it_is(|gl| unsafe {
                    Ok(gl.get_parameter_string(glow::RENDERER))
                })?;
                Self::Failed(Error::Driver(format!(
                    "{renderer} answers a known pick wrongly ({case}), so {picker} cannot be \
                     trusted on it: use selection's CPU engine, or the ray picker"
                )))
            }
        };
        self.check()
    }
}
