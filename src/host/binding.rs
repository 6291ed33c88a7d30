//! Binds a host's draw, and holds it against what its buffers can supply.

use glow::HasContext;

use super::HostDraw;
use super::draw::{Elements, refuse};
use crate::Result;
use crate::gl::platform::named;
use crate::gl::{Guard, State};

impl HostDraw<'_> {
    /// Makes the program and the vertex array current. Textures and uniform buffers stay as the
    /// host left them.
    pub(super) fn bind(&self, gl: &Guard<'_>) -> Result<()> {
        // The program's context may be another than the picker's, and this tells.
        self.program.gl.release_unused()?;
        self.program.program.bind(gl)?;
        if let Some(block) = self.program.program.unbacked_block(gl) {
            return refuse(format!("no buffer is bound for its uniform block `{block}`"));
        }
        gl.set(State::VertexArray(Some(self.vertex_array)));
        // SAFETY: the guard proves a current context.
        let bound = unsafe { gl.get_parameter_vertex_array(glow::VERTEX_ARRAY_BINDING) };
        if bound != Some(self.vertex_array) {
            let number = named::number!(self.vertex_array);
            return refuse(format!("this context has no vertex array {number}"));
        }
        if self.elements.is_some() {
            self.element_buffer(gl)?;
        }
        self.set_restart(gl)?;
        // How far indices reach is known only to those who read them.
        let vertices = if self.elements.is_some() { 1 } else { self.base as u32 + self.count };
        self.check_attributes(gl, vertices)
    }

    /// The element buffer of the bound vertex array, if it holds all of the draw's indices.
    pub(super) fn element_buffer(&self, gl: &Guard<'_>) -> Result<glow::Buffer> {
        if self.base != 0 && !gl.context().features.base_vertex {
            return refuse("a base vertex needs desktop GL or ES 3.2");
        }
        // SAFETY: the guard proves a current context.
        let buffer = unsafe { gl.get_parameter_buffer(glow::ELEMENT_ARRAY_BUFFER_BINDING) };
        let end = self.elements.map_or(0, |Elements { kind, offset }| {
            offset as u64 + u64::from(self.count) * kind.size() as u64
        });
        check_buffer(gl, buffer, end, "the element array")
    }

    /// Refuses attributes whose buffers are too short for `vertices` and for the instances. glow
    /// cannot ask for an attribute's offset, so this takes it for zero.
    pub(super) fn check_attributes(&self, gl: &Guard<'_>, vertices: u32) -> Result<()> {
        for (name, location) in &self.program.attributes {
            let ask = |what: u32| {
                let mut answer = [0.0; 4];
                // SAFETY: the guard proves a current context, and no answer is longer than four.
                unsafe { gl.get_vertex_attrib_parameter_f32_slice(*location, what, &mut answer) };
                answer[0] as u32
            };
            if ask(glow::VERTEX_ATTRIB_ARRAY_ENABLED) == 0 {
                continue;
            }
            let size = attribute_size(
                ask(glow::VERTEX_ATTRIB_ARRAY_TYPE),
                ask(glow::VERTEX_ATTRIB_ARRAY_SIZE),
            );
            let stride = ask(glow::VERTEX_ATTRIB_ARRAY_STRIDE).max(size);
            let entries = match ask(glow::VERTEX_ATTRIB_ARRAY_DIVISOR) {
                0 => vertices,
                divisor => self.instances.div_ceil(divisor),
            };
            let end = u64::from(entries.saturating_sub(1)) * u64::from(stride) + u64::from(size);
            let buffer = named::buffer(ask(glow::VERTEX_ATTRIB_ARRAY_BUFFER_BINDING));
            check_buffer(gl, buffer, end, &format!("attribute `{name}`"))?;
        }
        Ok(())
    }

    fn set_restart(&self, gl: &Guard<'_>) -> Result<()> {
        let features = gl.context().features;
        let fixed = features.fixed_restart_index;
        if fixed {
            gl.set(State::Enabled(glow::PRIMITIVE_RESTART_FIXED_INDEX, self.restart));
        }
        if !features.es {
            gl.set(State::Enabled(glow::PRIMITIVE_RESTART, self.restart && !fixed));
        }
        // glow cannot set the index, but a host that restarts on such a context has done so.
        if let Some(Elements { kind, .. }) = self.elements.filter(|_| self.restart && !fixed) {
            // SAFETY: the guard proves a current context.
            let index = unsafe { gl.get_parameter_i32(glow::PRIMITIVE_RESTART_INDEX) } as u32;
            if index != kind.restart_index() {
                return refuse(format!("call glPrimitiveRestartIndex({})", kind.restart_index()));
            }
        }
        Ok(())
    }
}

/// The bytes of one entry of an attribute array.
fn attribute_size(scalar: u32, components: u32) -> u32 {
    let components = components.min(4); // GL_BGRA is four.
    match scalar {
        glow::BYTE | glow::UNSIGNED_BYTE => components,
        glow::SHORT | glow::UNSIGNED_SHORT | glow::HALF_FLOAT => 2 * components,
        glow::INT | glow::UNSIGNED_INT | glow::FLOAT | glow::FIXED => 4 * components,
        glow::DOUBLE => 8 * components,
        _packed => 4,
    }
}

/// The buffer, if a draw may read its first `needed` bytes.
fn check_buffer(
    gl: &Guard<'_>,
    buffer: Option<glow::Buffer>,
    needed: u64,
    user: &str,
) -> Result<glow::Buffer> {
    // SAFETY: the guard proves a current context.
    let Some(buffer) = buffer.filter(|&buffer| unsafe { gl.is_buffer(buffer) }) else {
        return refuse(format!("{user} has no buffer, or one that was deleted"));
    };
    gl.bind_for_copying(buffer);
    // SAFETY: as above.
    let ask = |what: u32| unsafe { gl.get_buffer_parameter_i32(glow::COPY_READ_BUFFER, what) };
    let persistent = || ask(glow::BUFFER_ACCESS_FLAGS) as u32 & glow::MAP_PERSISTENT_BIT != 0;
    if ask(glow::BUFFER_MAPPED) != 0 && !persistent() {
        return refuse(format!("the buffer of {user} is mapped"));
    }
    // A size past 2 GiB comes back clamped or wrapped, and is then not held against the draw.
    let size = ask(glow::BUFFER_SIZE);
    if (0..i32::MAX).contains(&size) && needed > size as u64 {
        return refuse(format!("{user} needs {needed} bytes, and its buffer has {size}"));
    }
    Ok(buffer)
}
