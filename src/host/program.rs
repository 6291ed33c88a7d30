//! The host's shaders, linked for picking.

use glow::HasContext;

use super::source::{self, Wrapper};
use crate::gl::platform::named;
use crate::gl::{Guard, Program};
use crate::{Error, Gl, Result};

const VERTEX_MAIN: &str = include_str!("../../shaders/host.vert");
const FRAGMENT_MAIN: &str =
    concat!(include_str!("../../shaders/id.frag.glsl"), include_str!("../../shaders/host.frag"));
const CLIP_PROTOTYPE: &str = "void glpick_clip(highp int plane, highp float distance);";
/// What transform feedback records of a vertex: all of these, or without clip distances the first.
const CAPTURED: [&str; 3] = ["glpick_position", "glpick_low_distances", "glpick_high_distances"];

/// A host's own shaders, linked into a program that picks what they would draw.
///
/// The sources are the ones that the host draws with, compiled with `GLPICK` defined; [the
/// module](super) has the contract. The GL program is separate from the host's own, so its uniforms
/// must be set too, through [`handle`](Self::handle). After a drop, the GL program is deleted at
/// the next pick or [`Gl::release_unused`].
#[derive(Debug)]
pub struct HostProgram {
    pub(super) gl: Gl,
    pub(super) program: Program,
    /// The name and location of each attribute that the shader reads.
    pub(super) attributes: Vec<(String, u32)>,
    pub(super) clips: bool,
}

impl HostProgram {
    /// Links a vertex shader whose attributes all have a `layout(location = …)`. A fragment shader
    /// is needed only if it discards, as for an alpha cut-out.
    ///
    /// Fails with the driver's log if a shader does not compile or link.
    pub fn new<'s>(gl: &Gl, vertex: &str, fragment: impl Into<Option<&'s str>>) -> Result<Self> {
        Self::with_attributes(gl, vertex, fragment, &[])
    }

    /// As [`new`](Self::new), with the locations of attributes that have no `layout(location = …)`,
    /// as `glGetAttribLocation` gives them for the host's own program.
    ///
    /// An attribute with a location in neither the source nor `locations` is an error: the linker
    /// could give it a location that the host's vertex arrays do not feed.
    pub fn with_attributes<'s>(
        gl: &Gl,
        vertex: &str,
        fragment: impl Into<Option<&'s str>>,
        locations: &[(&str, u32)],
    ) -> Result<Self> {
        let clips = source::mentions(vertex, "glpick_clip");
        // ES links only shaders of one version.
        let no_cut_out = source::version(vertex).unwrap_or_default() + "\nvoid main() {}";
        let fragment = fragment.into().unwrap_or(&no_cut_out);
        gl.guarded(|guard| {
            let head = Program::head(guard);
            let wrap =
                |source, before, after| Wrapper { head, clips, before, after }.around(source);
            let vertex = wrap(vertex, if clips { CLIP_PROTOTYPE } else { "" }, VERTEX_MAIN);
            let program = Program::unlinked(guard, &vertex, &wrap(fragment, "", FRAGMENT_MAIN))?;
            program.capture(guard, &CAPTURED[..captured_vectors(clips)])?;
            check_locations(guard, locations)?;
            program.link(guard, locations)?;
            let attributes = program.attributes(guard);
            check_pinned(guard, &program, &attributes, locations)?;
            Ok(Self { gl: gl.clone(), program, attributes, clips })
        })
    }

    /// The GL program, for setting the host's uniforms and uniform block bindings. Do not link or
    /// delete it.
    pub fn handle(&self) -> glow::Program {
        self.program.name()
    }

    /// The [`handle`](Self::handle) as a plain GL object name, for hosts that use another version
    /// of glow or do not use glow.
    pub fn raw_handle(&self) -> u32 {
        named::number!(self.handle())
    }
}

/// How many `vec4` transform feedback records for each vertex.
pub(super) fn captured_vectors(clips: bool) -> usize {
    if clips { CAPTURED.len() } else { 1 }
}

fn check_locations(gl: &Guard<'_>, locations: &[(&str, u32)]) -> Result<()> {
    // SAFETY: the guard proves a current context.
    let limit = unsafe { gl.get_parameter_i32(glow::MAX_VERTEX_ATTRIBS) } as u32;
    let unusable = |name: &str| name.starts_with("gl_") || name.contains('\0');
    match locations.iter().find(|&&(name, location)| location >= limit || unusable(name)) {
        Some((name, location)) => Err(Error::Shader {
            stage: "program",
            log: format!("cannot bind the attribute {name:?} to location {location} of {limit}"),
        }),
        None => Ok(()),
    }
}

/// Refuses an attribute whose location was the linker's choice. GL has no query for that, but a
/// location in the source outranks a bound one, so an attribute that can be moved has none.
fn check_pinned(
    gl: &Guard<'_>,
    program: &Program,
    attributes: &[(String, u32)],
    given: &[(&str, u32)],
) -> Result<()> {
    let open: Vec<(&str, u32)> = attributes
        .iter()
        .map(|(name, location)| (name.as_str(), *location))
        .filter(|(name, _)| given.iter().all(|(bound, _)| bound != name))
        .collect();
    let moves = |tried: &[(&str, u32)]| {
        let elsewhere = tried.iter().map(|&(name, location)| (name, u32::from(location == 0)));
        // Of two bindings for a name, the later counts.
        let bindings: Vec<(&str, u32)> = open.iter().copied().chain(elsewhere).collect();
        program.link(gl, &bindings).is_err() || program.attributes(gl) != attributes
    };
    if open.is_empty() || !moves(&open) {
        return Ok(());
    }
    let loose = open.iter().find(|&&attribute| moves(&[attribute])).unwrap_or(&open[0]);
    Err(Error::AttributeWithoutLocation(loose.0.to_owned()))
}
