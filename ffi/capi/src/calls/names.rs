//! The names of buffers and textures, which old programs make up instead of generating them.
//!
//! Core refuses such a name, and on any context it may be that of one of glpick's own objects. Where
//! it can, glpick has the driver accept the name itself, so that code which goes around glpick agrees
//! on it. Where it cannot, the name becomes an *alias* of one that the driver generates.

use std::collections::{HashMap, HashSet};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use glpick::Gl;
use glpick::binding::platform::IS_WEBGL;
use glpick::glow::{self, HasContext};
use glpick::legacy::GlError;

use crate::boundary::arguments::{Outcome, count, items, items_mut};
use crate::boundary::types::*;
use crate::buffers::writes;
use crate::driver::Profile;

/// The greatest ungenerated name that works on core. glpick must generate every lower name to reach
/// it.
const MAX_GENERATED_NAME: GLuint = 1 << 16;

/// A kind of object, with names of its own.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Object {
    Buffer,
    Texture,
}

/// Each function needs the context to be current.
impl Object {
    unsafe fn generate(self, gl: &glow::Context) -> Option<GLuint> {
        // SAFETY: the caller's promise.
        unsafe {
            match self {
                Self::Buffer => gl.create_buffer().ok().map(|it| it.0.get()),
                Self::Texture => gl.create_texture().ok().map(|it| it.0.get()),
            }
        }
    }

    unsafe fn exists(self, gl: &glow::Context, name: GLuint) -> bool {
        // SAFETY: the caller's promise.
        NonZeroU32::new(name).is_some_and(|name| unsafe {
            match self {
                Self::Buffer => gl.is_buffer(glow::NativeBuffer(name)),
                Self::Texture => gl.is_texture(glow::NativeTexture(name)),
            }
        })
    }

    unsafe fn bind(self, gl: &glow::Context, target: GLenum, name: GLuint) {
        let name = NonZeroU32::new(name);
        // SAFETY: the caller's promise.
        unsafe {
            match self {
                Self::Buffer => gl.bind_buffer(target, name.map(glow::NativeBuffer)),
                Self::Texture => gl.bind_texture(target, name.map(glow::NativeTexture)),
            }
        }
    }
}

/// One context's handle on the names of its share group. Display lists hold clones.
#[derive(Clone)]
pub(crate) struct Names {
    group: Arc<Mutex<Group>>,
    /// Whether the driver refuses names that it did not generate.
    is_strict: bool,
    /// An error of the program's that had to be read from the driver, for `glGetError` to give.
    displaced_error: Arc<Mutex<Option<GLenum>>>,
}

#[derive(Default)]
struct Group {
    /// Each knows the objects that glpick has made through it.
    pickers: Vec<Gl>,
    /// The driver's name for each alias, and the alias of each such name.
    to_driver: HashMap<(Object, GLuint), GLuint>,
    to_program: HashMap<(Object, GLuint), GLuint>,
    /// The names that the driver is known to accept as they are.
    accepted: HashSet<(Object, GLuint)>,
}

impl Group {
    /// The driver's name for one of the program's, or `None` if that name means another object there.
    fn find(&self, kind: Object, name: GLuint) -> Option<GLuint> {
        let owns = if kind == Object::Buffer { Gl::owns_buffer } else { Gl::owns_texture };
        let is_taken = || {
            self.to_program.contains_key(&(kind, name))
                || self.pickers.iter().any(|gl| owns(gl, name))
        };
        self.to_driver.get(&(kind, name)).copied().or_else(|| (!is_taken()).then_some(name))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Names {
    pub fn new(gl: Option<&Gl>, profile: Profile) -> Self {
        let group = Group { pickers: gl.cloned().into_iter().collect(), ..Group::default() };
        Self {
            group: Arc::new(group.into()),
            is_strict: profile == Profile::Core || IS_WEBGL,
            displaced_error: Arc::default(),
        }
    }

    /// Joins the share group of `other`.
    pub fn share(&mut self, other: &Self) {
        if !Arc::ptr_eq(&self.group, &other.group) {
            let pickers = lock(&self.group).pickers.clone();
            lock(&other.group).pickers.extend(pickers);
            self.group = Arc::clone(&other.group);
        }
    }

    /// The name that the program knows one of the driver's objects by.
    pub fn to_program(&self, kind: Object, name: GLuint) -> GLuint {
        lock(&self.group).to_program.get(&(kind, name)).copied().unwrap_or(name)
    }

    pub fn take_displaced_error(&self) -> Option<GLenum> {
        lock(&self.displaced_error).take()
    }

    /// The driver's name for one that is about to be bound to `target`, made if need be.
    ///
    /// # Safety
    /// The context must be current.
    unsafe fn resolve(
        &self,
        gl: &glow::Context,
        kind: Object,
        target: GLenum,
        name: GLuint,
    ) -> GLuint {
        let mut group = lock(&self.group);
        // SAFETY: the caller's promise.
        unsafe {
            match group.find(kind, name) {
                Some(found) if found != name || name == 0 || !self.is_strict => return found,
                Some(_) if group.accepted.contains(&(kind, name)) => return name,
                Some(_) if kind.exists(gl, name) || self.make_accepted(gl, kind, target, name) => {
                    group.accepted.insert((kind, name));
                    return name;
                }
                Some(_) | None => {}
            }
            let Some(fresh) = kind.generate(gl) else { return name };
            group.to_driver.insert((kind, name), fresh);
            group.to_program.insert((kind, fresh), name);
            fresh
        }
    }

    /// Whether core takes a name that has no object yet, or has been brought to. Only binding it tells
    /// whether it was generated, perhaps by code that goes around glpick.
    unsafe fn make_accepted(
        &self,
        gl: &glow::Context,
        kind: Object,
        target: GLenum,
        name: GLuint,
    ) -> bool {
        // SAFETY: the caller's promise.
        unsafe {
            // Emscripten takes a name that it did not generate for 0, with no error.
            if IS_WEBGL {
                kind.bind(gl, target, name);
                return kind.exists(gl, name);
            }
            if let error @ 1.. = gl.get_error() {
                lock(&self.displaced_error).get_or_insert(error);
            }
            kind.bind(gl, target, name);
            // Drivers count upwards, and some never go back. The lesser names stay generated, for
            // the program to make up too.
            let mut fresh = std::iter::from_fn(|| kind.generate(gl));
            gl.get_error() != glow::INVALID_OPERATION
                || name <= MAX_GENERATED_NAME && fresh.find(|&fresh| fresh >= name) == Some(name)
        }
    }

    /// The driver's name for one that is about to be deleted, or 0.
    fn release(&self, kind: Object, name: GLuint) -> GLuint {
        let mut group = lock(&self.group);
        let found = group.find(kind, name).unwrap_or(0);
        group.accepted.remove(&(kind, name));
        // Elsewhere an alias stays, since a compatibility driver's lists hold the driver's name.
        if self.is_strict && group.to_driver.remove(&(kind, name)).is_some() {
            group.to_program.remove(&(kind, found));
        }
        found
    }
}

impl GlpickContext {
    /// The driver's name for one that the program binds now. A transparent context makes no objects,
    /// and its driver takes any name.
    fn driver_name(&self, kind: Object, target: GLenum, name: GLuint) -> GLuint {
        let host = self.host.as_ref().filter(|_| !self.is_transparent());
        // SAFETY: the GL context is current whenever its glpick context is.
        host.map_or(name, |gl| unsafe { self.names.resolve(gl, kind, target, name) })
    }

    pub(crate) fn bind_buffer(&mut self, target: GLenum, name: GLuint) {
        let Some(bind) = self.driver.arrays.glBindBuffer else {
            return self.buffers.bind(target, name);
        };
        let name = self.driver_name(Object::Buffer, target, name);
        // SAFETY: a call with no pointers.
        unsafe { bind(target, name) };
        writes::bound(target, name);
        if target == glow::ELEMENT_ARRAY_BUFFER {
            self.client.bound.elements_bound_at = writes::count(name);
        }
    }

    pub(crate) fn bind_texture(&mut self, target: GLenum, name: GLuint) {
        let kind = Object::Texture;
        if self.mirrors() {
            let name = self.driver_name(kind, target, name);
            // SAFETY: a call with no pointers.
            return self.driver_state_call(move |gl| unsafe { kind.bind(gl, target, name) });
        }
        // In a list, the name is looked up each time that the call runs.
        let names = self.names.clone();
        self.on_target(target, |this, target| {
            // SAFETY: the context is current whenever its calls run.
            this.driver_state_call(move |gl| unsafe {
                kind.bind(gl, target, names.resolve(gl, kind, target, name))
            });
        });
    }

    /// `glIsBuffer` and `glIsTexture`.
    pub(crate) fn is_object(&self, kind: Object, name: GLuint) -> GLboolean {
        let Some(gl) = &self.host else {
            return (kind == Object::Buffer && self.buffers.contains(name)).into();
        };
        // SAFETY: the GL context is current whenever its glpick context is.
        lock(&self.names.group)
            .find(kind, name)
            .is_some_and(|name| unsafe { kind.exists(gl, name) })
            .into()
    }

    /// Replaces each name that the driver has just generated, if it is in use as or for an alias.
    ///
    /// # Safety
    /// `names` must be null, or hold `n` names.
    pub(crate) unsafe fn avoid_aliases(&mut self, kind: Object, n: GLsizei, names: *mut GLuint) {
        let group = lock(&self.names.group);
        let Some(gl) = self.host.as_ref().filter(|_| !group.to_driver.is_empty()) else { return };
        // SAFETY: the caller's promise, and the driver has raised any error.
        unsafe {
            for name in items_mut(names, count(n).unwrap_or(0)).unwrap_or_default() {
                while *name != 0 && group.find(kind, *name) != Some(*name) {
                    *name = kind.generate(gl).unwrap_or(0);
                }
            }
        }
    }

    /// The driver's names for those that the program deletes.
    ///
    /// # Safety
    /// `names` must be null, or hold `n` names.
    pub(crate) unsafe fn release_names(
        &self,
        kind: Object,
        n: GLsizei,
        names: *const GLuint,
    ) -> Outcome<Vec<GLuint>> {
        if self.gl.is_in_begin() {
            return Err(GlError::InvalidOperation);
        }
        // SAFETY: the caller's promise.
        let names = unsafe { items(names, count(n)?)? };
        Ok(names.iter().map(|&name| self.names.release(kind, name)).collect())
    }
}
