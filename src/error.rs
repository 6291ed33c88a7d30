//! Everything that can go wrong, each with its cause.

/// The result of a glpick call.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call failed. The picker is still usable, and the call has changed nothing unless its
/// documentation says otherwise.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A name was pushed on a full name stack.
    #[error("name stack overflow: it already holds {limit} names")]
    NameStackOverflow {
        /// How many names the stack holds.
        limit: usize,
    },
    /// A name was popped from an empty name stack.
    #[error("name stack underflow: there is no name to pop")]
    NameStackUnderflow,
    /// A name was loaded while the name stack was empty, so there was no name to replace.
    #[error("cannot load a name on an empty name stack: push one first")]
    NameStackEmpty,
    /// The hit records do not fit in the select buffer. The buffer now holds as many words as fit.
    #[error("select buffer too small: {hits} hits need {needed} words, {given} given")]
    SelectBufferTooSmall {
        /// The number of records.
        hits: usize,
        /// The number of words that the records need.
        needed: usize,
        /// The length of the buffer, in words.
        given: usize,
    },
    /// An index is past the end of the vertices.
    #[error("index {index} is out of range: there are {vertices} vertices")]
    IndexOutOfRange {
        /// The greatest index.
        index: u32,
        /// The number of vertices.
        vertices: usize,
    },
    /// Strided vertices reach past the end of their slice.
    #[error(
        "{count} vertices with a stride of {stride} need {needed} bytes, but the slice has {given}"
    )]
    StrideOverrun {
        /// The number of vertices asked for.
        count: usize,
        /// The bytes from one vertex to the next.
        stride: usize,
        /// The bytes up to the end of the last position.
        needed: usize,
        /// The bytes in the slice.
        given: usize,
    },
    /// A count is above one of glpick's limits.
    #[error("too many {what}: {given} given, the limit is {limit}")]
    TooMany {
        /// What was counted.
        what: &'static str,
        /// How many there were.
        given: usize,
        /// How many there may be.
        limit: usize,
    },
    /// A number is NaN or infinite.
    #[error("{0} holds a NaN or an infinity")]
    NotFinite(&'static str),
    /// A region's width or height is zero or less.
    #[error("the region is empty: it is {width} by {height} pixels, and both must be above zero")]
    EmptyRegion {
        /// The width, in pixels.
        width: f64,
        /// The height, in pixels.
        height: f64,
    },
    /// A lasso encloses no area: it lacks three points that are not on one line.
    #[error("the lasso encloses nothing: it needs three points that are not on one line")]
    DegenerateLasso,
    /// The picker cannot answer this kind of question.
    #[error("not supported: {0}")]
    Unsupported(&'static str),
    /// A file could not be written.
    #[error("cannot write {}: {cause}", path.display())]
    Write {
        /// The file.
        path: std::path::PathBuf,
        /// The message of the underlying error.
        cause: String,
    },
    /// A model file is missing, damaged or past a limit.
    #[error(
        "cannot read {}: {}{cause}",
        path.display(),
        place.as_ref().map(|place| format!("{place}: ")).unwrap_or_default()
    )]
    Model {
        /// The file.
        path: std::path::PathBuf,
        /// The line, byte or element at fault. `None` if the fault is with the file as a whole.
        place: Option<String>,
        /// What is wrong, as one line of text.
        cause: String,
    },
    /// A viewport has no area.
    #[error("the viewport is empty: it is {width} by {height} pixels")]
    EmptyViewport {
        /// The width, in pixels.
        width: u32,
        /// The height, in pixels.
        height: u32,
    },
    /// A [`WindowPoint`](crate::WindowPoint) was used with a viewport that does not know the
    /// window's height.
    #[error("a window point needs the window's height: give it with Viewport::in_window")]
    UnknownWindowHeight,
    /// The view cannot unproject: one of its matrices has no inverse, or its depth range has zero
    /// length.
    #[error("cannot unproject: {0} is singular")]
    SingularView(&'static str),
    /// A projected or unprojected point is at infinity, because its w is 0.
    #[error("the point maps to infinity: its w is 0")]
    ZeroW,
    /// A ray's direction is the zero vector.
    #[error("the ray's direction is zero")]
    ZeroDirection,
    /// A size is negative, NaN or infinite.
    #[error("{what} is {size}: it must be finite, and zero or more")]
    BadSize {
        /// Which size is invalid.
        what: &'static str,
        /// The value that was given.
        size: f64,
    },
    /// A handle names no object in this scene.
    #[error("stale handle: its object has been removed, or is in another scene")]
    StaleHandle,
    /// Per-vertex data has more or fewer entries than the mesh has vertices.
    #[error("{given} {what} given for a mesh of {vertices} vertices")]
    CountMismatch {
        /// The kind of data, such as texture coordinates.
        what: &'static str,
        /// How many entries were given.
        given: usize,
        /// How many vertices the mesh was made from.
        vertices: usize,
    },
    /// A polygon has fewer than three corners.
    #[error("polygon {polygon} has fewer than three corners")]
    #[non_exhaustive]
    ShortPolygon {
        /// Its number, from 0.
        polygon: usize,
    },
    /// A number is past the last vertex, edge, face or record.
    #[error("there is no {what} {number}: there are {count}, numbered from 0")]
    NoSuch {
        /// What was asked for.
        what: &'static str,
        /// The number that was given.
        number: usize,
        /// How many there are.
        count: usize,
    },
    /// Two lists that go together differ in length.
    #[error("{given} {what} given, and {needed} needed")]
    LengthMismatch {
        /// What the second list holds.
        what: &'static str,
        /// Its length.
        given: usize,
        /// The length of the first.
        needed: usize,
    },
    /// A pose has no matrix for a joint that influences a vertex.
    #[error("the pose has {given} joints, and the skin follows {needed}")]
    TooFewJoints {
        /// The number of matrices in the pose.
        given: usize,
        /// The number of matrices needed: one more than the greatest joint index with a non-zero
        /// weight.
        needed: usize,
    },
    /// A swept body is a single point, or nothing at all.
    #[error("the swept body has no size: cast a ray instead")]
    EmptyBody,
    /// A string is not the name of an [`Engine`](crate::Engine).
    #[error("unknown engine {0:?}: use gpu, cpu or auto")]
    UnknownEngine(String),
    /// The GPU engine was asked for, in the call or by `GLPICK_ENGINE`, but no GL context was
    /// given.
    #[error("the GPU engine needs a GL context, and none was given")]
    EngineNeedsGl,
    /// No context is current on this thread, or not the one that the picker was made for.
    #[error("the GL context is not current on this thread, or has been lost")]
    NoContext,
    /// The context is older than OpenGL 3.3 or OpenGL ES 3.0.
    #[error("the GL context is too old: it is {version}, and glpick needs OpenGL 3.3 or ES 3.0")]
    ContextTooOld {
        /// The context's version.
        version: String,
    },
    /// The host's current program has been deleted, so it could not be bound again after a pick.
    #[error("the current GL program has been deleted: unbind it before picking")]
    HostProgramDeleted,
    /// GL skipped glpick's draw calls, as it does under conditional rendering, so the pick has no
    /// answer.
    #[error("GL skipped the drawing of the pick: end any conditional rendering before picking")]
    DrawSkipped,
    /// Transform feedback is active, on a context that cannot pause it.
    #[error("this GL context cannot pause transform feedback: end it before picking")]
    HostFeedbackActive,
    /// No headless context could be opened.
    #[error("cannot open a headless GL context: {0}")]
    Headless(String),
    /// A shader did not compile or link.
    #[error("cannot build the {stage}: {log}")]
    Shader {
        /// Which shader failed to compile, or `"program"` if linking failed.
        stage: &'static str,
        /// The driver's info log.
        log: String,
    },
    /// A host's shader leaves an attribute's location to the linker.
    #[error(
        "the attribute `{0}` has no fixed location: give it a layout(location = ...), or name it in \
         HostProgram::with_attributes"
    )]
    AttributeWithoutLocation(String),
    /// The description of a host's draw is wrong, or does not fit its buffers or the pass.
    #[error("cannot pick the host's draw: {0}")]
    HostDraw(String),
    /// The driver refused an offscreen image, usually for want of memory.
    #[error("the {width} by {height} offscreen framebuffer is incomplete (status {status:#06x})")]
    IncompleteFramebuffer {
        /// The width, in pixels.
        width: u32,
        /// The height, in pixels.
        height: u32,
        /// What `glCheckFramebufferStatus` returned.
        status: u32,
    },
    /// The system could not allocate the memory that the drawing needs.
    #[error("out of memory")]
    OutOfMemory,
    /// The driver failed in some other way, as by giving a wrong answer to the known pick with which
    /// the GPU engine and the ID picker test it.
    #[error("the GL driver failed: {0}")]
    Driver(String),
}

impl Error {
    /// Refuses `given` things where there may be only `limit`.
    pub(crate) fn check_limit(what: &'static str, given: usize, limit: usize) -> Result<()> {
        if given > limit {
            return Err(Self::TooMany { what, given, limit });
        }
        Ok(())
    }

    /// Refuses a number that names none of `count` things.
    pub(crate) fn check_number(what: &'static str, number: usize, count: usize) -> Result<usize> {
        if number < count { Ok(number) } else { Err(Self::NoSuch { what, number, count }) }
    }

    /// Refuses a size that nothing can have.
    pub(crate) fn check_size(what: &'static str, size: f64) -> Result<()> {
        if size.is_finite() && size >= 0.0 { Ok(()) } else { Err(Self::BadSize { what, size }) }
    }

    /// Refuses `what` unless it is `finite`.
    pub(crate) fn check_finite(what: &'static str, finite: bool) -> Result<()> {
        if finite { Ok(()) } else { Err(Self::NotFinite(what)) }
    }
}

/// What a caught panic said, if it was text.
pub(crate) fn panic_message(panic: &(dyn std::any::Any + Send)) -> Option<&str> {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    formatted.or(panic.downcast_ref::<&str>().copied())
}

/// Writes a line to standard error, for a program that has no other way to be told.
pub fn say(text: &str) {
    use std::io::Write;
    // There is nowhere left to complain of a closed stderr.
    let _ = std::io::stderr().write_all(format!("glpick: {text}\n").as_bytes());
}
