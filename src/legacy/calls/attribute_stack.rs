//! `glPushAttrib` and `glPopAttrib`.

use crate::legacy::list::FlowCall;
use crate::legacy::{AttribMask, Capability, Context, GlError, MAX_ATTRIB_DEPTH};

impl Context {
    /// `glPushAttrib`.
    pub fn push_attrib(&mut self, mask: AttribMask) {
        self.command(move |gl| {
            if gl.attribute_stack.len() == MAX_ATTRIB_DEPTH {
                return Err(GlError::StackOverflow);
            }
            gl.state.apply_colour_material();
            let mut saved = gl.state.save(mask);
            let in_driver = gl.driver.save(&mut saved, &gl.state);
            gl.attribute_stack.push((saved, in_driver));
            Ok(())
        });
    }

    /// `glPopAttrib`.
    pub fn pop_attrib(&mut self) {
        self.note_flow(|| FlowCall::PopAttrib);
        self.command(|gl| {
            let (saved, in_driver) = gl.attribute_stack.pop().ok_or(GlError::StackUnderflow)?;
            for capability in Capability::saved_by(saved.mask) {
                gl.switch(capability, saved.enables.has(capability))?;
            }
            gl.state.restore(&saved);
            gl.driver.restore(&in_driver, saved.mask, &gl.state);
            let is_unverified = gl.attribute_stack.len() < gl.mirroring.unverified_attributes;
            if is_unverified && gl.driver.old_gl().is_some() && gl.driver_is_in_step() {
                gl.read_driver();
            }
            Ok(())
        });
    }
}
