//! OpenGL's types, by the names that the table uses.
#![expect(missing_docs, reason = "these are OpenGL's own names")]

pub use std::ffi::{c_char, c_int, c_ulong, c_void};

pub use crate::calls::quadric::GLUquadric;
pub use crate::context::GlpickContext;

pub type GLbitfield = u32;
pub type GLboolean = u8;
pub type GLbyte = i8;
pub type GLdouble = f64;
pub type GLenum = u32;
pub type GLfloat = f32;
pub type GLint = i32;
pub type GLintptr = isize;
pub type GLshort = i16;
pub type GLsizei = i32;
pub type GLsizeiptr = isize;
pub type GLubyte = u8;
pub type GLuint = u32;
pub type GLushort = u16;

pub type GLUnurbs = c_void;
pub type GlpickFunction = Option<unsafe extern "system" fn()>;
pub type GlpickLoader = Option<unsafe extern "system" fn(*const c_char) -> *const c_void>;
