//! glpick's own calls: contexts, choices, and what went wrong.

mod contexts;

use std::ffi::CString;
use std::ptr;

use glpick::Engine;

use self::contexts::{bind, contexts, is_usable};
pub(crate) use self::contexts::{destroy, register};
use crate::boundary::arguments::write;
use crate::boundary::current::{self, enter};
use crate::boundary::failure::{self, fail};
use crate::boundary::types::*;
use crate::{driver, interposed};

/// A million times the major version, plus a thousand times the minor, plus the patch.
pub const VERSION: c_int = number(env!("CARGO_PKG_VERSION_MAJOR")) * 1_000_000
    + number(env!("CARGO_PKG_VERSION_MINOR")) * 1000
    + number(env!("CARGO_PKG_VERSION_PATCH"));

const fn number(digits: &str) -> c_int {
    match c_int::from_str_radix(digits, 10) {
        Ok(number) => number,
        Err(_) => panic!("Cargo gives whole numbers"),
    }
}

pub(crate) const ENGINES: [Engine; 3] = [Engine::Auto, Engine::Cpu, Engine::Gpu];

fn with_current<R: current::Answer>(
    name: &'static str,
    call: impl FnOnce(&mut GlpickContext) -> R,
) -> R {
    // SAFETY: a current context is alive, and this thread's alone.
    enter(name, |this| call(unsafe { &mut *this }))
}

fn attempt(
    name: &'static str,
    call: impl FnOnce(&mut GlpickContext) -> glpick::Result<()>,
) -> c_int {
    with_current(name, |this| call(this).map_err(|error| fail(name, error)).is_ok().into())
}

own_calls! {
    "glpick's own calls";

    /// The GLPICK_VERSION of the library that is running, which may be later than the header's.
    fn glpickGetVersion() -> c_int {
        VERSION
    }

    /// Makes a context over the GL context that is current, of any profile, or over no GL at all if
    /// `loader` is NULL. It is not current yet. On failure it returns NULL, and says why on stderr.
    /// With libglpick-gl, a GL context has one already, which is returned and is never freed.
    fn glpickCreateContext(loader: GlpickLoader) -> *mut GlpickContext {
        failure::log_to_stderr();
        if loader.is_some() && !interposed::current().is_null() {
            return interposed::current();
        }
        // SAFETY: the caller promises a loader.
        let make = || unsafe { GlpickContext::new(driver::open(loader)?, None) };
        match interposed::with_drivers_functions(make) {
            Ok(context) => register(context),
            Err(error) => {
                fail("glpickCreateContext", error);
                ptr::null_mut()
            }
        }
    }

    /// Frees a context, unless another thread has it current. If this thread has, its GL objects are
    /// deleted too; otherwise they go with the GL context. NULL does nothing.
    fn glpickDestroyContext(context: *mut GlpickContext) {
        // SAFETY: the program's own call.
        unsafe { destroy(context, |this| this.interposed.is_none()) }
    }

    /// Binds a context to the calling thread, or none for NULL. The GL context that it was made over
    /// must be current whenever it is used. Returns 0 if another thread has it.
    fn glpickMakeCurrent(context: *mut GlpickContext) -> c_int {
        let context = if context.is_null() { interposed::current() } else { context };
        let mut contexts = contexts();
        let usable = context.is_null() || is_usable(&contexts, context, "glpickMakeCurrent");
        if usable {
            bind(&mut contexts, context);
        }
        usable.into()
    }

    /// The calling thread's context, or NULL. The calls below act on it, and with none they fail and
    /// return 0 or NULL. Those that share or set something return 1 on success.
    fn glpickGetCurrentContext() -> *mut GlpickContext {
        current::get()
    }

    /// Gives up this context's display lists for those of `other`, as when GL contexts share
    /// objects. Returns 0 on failure.
    fn glpickShareLists(other: *mut GlpickContext) -> c_int {
        with_current("glpickShareLists", |this| {
            let contexts = contexts();
            let usable = is_usable(&contexts, other, "glpickShareLists");
            if usable && !ptr::eq(this, other) {
                // SAFETY: it is alive, and the lock keeps other threads from binding it.
                let other = unsafe { &*other };
                this.gl.share_lists(&other.gl);
                this.names.share(&other.names);
                this.textures.share(&other.textures);
            }
            usable.into()
        })
    }

    /// Chooses where selection clips: a GLPICK_ENGINE_ value. Returns 0, and keeps the engine that
    /// it had, if that one cannot run or a selection is under way.
    fn glpickSetEngine(engine: c_int) -> c_int {
        attempt("glpickSetEngine", |this| match ENGINES.get(engine as usize) {
            Some(&engine) => this.gl.set_engine(engine),
            None => Err(glpick::Error::UnknownEngine(engine.to_string())),
        })
    }

    /// The engine that clips: GLPICK_ENGINE_CPU or GLPICK_ENGINE_GPU.
    fn glpickGetEngine() -> c_int {
        with_current("glpickGetEngine", |this| {
            ENGINES.iter().position(|&engine| engine == this.gl.engine()).unwrap_or(0) as c_int
        })
    }

    /// How often this context has read a buffer object back from the driver. Each read may make a GPU
    /// finish its work first.
    fn glpickCountBufferReads() -> usize {
        with_current("glpickCountBufferReads", |this| this.buffer_reads.get())
    }

    /// Makes later selections report only what can be seen. Returns 0 with no GL, or while selecting.
    fn glpickSetVisibleOnly(on: c_int) -> c_int {
        attempt("glpickSetVisibleOnly", |this| this.gl.set_visible_only(on != 0))
    }

    /// Makes glPolygonMode apply in selection, as it does in Mesa, so that a wireframe is picked by
    /// its edges. OpenGL says that it does not, and that is the default.
    fn glpickSetPolygonModeSelects(on: c_int) -> c_int {
        attempt("glpickSetPolygonModeSelects", |this| {
            this.gl.set_polygon_mode_selects(on != 0);
            Ok(())
        })
    }

    /// Lets core and ES hold drawing back, to join it up. Any call that glpick passes to the driver
    /// draws it first; before one that goes around glpick, such as a buffer swap, call glFlush.
    fn glpickSetBatching(on: c_int) -> c_int {
        attempt("glpickSetBatching", |this| {
            this.gl.set_batching(on != 0);
            Ok(())
        })
    }

    /// For compat.h, which asks before wglUseFontBitmaps and wglUseFontOutlines. They make their lists in
    /// the driver, so this reports them and returns 0 unless the context is a compatibility one.
    fn glpickAllowFontLists() -> c_int {
        with_current("glpickAllowFontLists", |this| {
            if !this.mirrors() {
                this.gl.report("wglUseFontBitmaps and wglUseFontOutlines, without a compatibility context");
            }
            this.mirrors().into()
        })
    }

    /// How many records the last selection made, even if they overflowed its buffer.
    fn glpickGetHitCount() -> usize {
        with_current("glpickGetHitCount", |this| this.gl.hits().map_or(0, |hits| hits.len()))
    }

    /// How many words all the records of the last selection take.
    fn glpickGetWordsNeeded() -> usize {
        with_current("glpickGetWordsNeeded", |this| this.gl.hits().map_or(0, |hits| hits.words_needed()))
    }

    /// Writes the last selection's records again, so that an overflow needs no second pick. Returns
    /// what glRenderMode would have with this buffer: their number, or -1 if they do not fit.
    fn glpickWriteSelectBuffer(buffer: *mut GLuint, capacity: usize) -> c_int {
        with_current("glpickWriteSelectBuffer", |this| {
            let Ok(hits) = this.gl.hits() else { return 0 };
            // SAFETY: the caller promises room for `capacity` words.
            let written = unsafe { write(buffer, hits.words().take(capacity)) };
            let room = if written.is_ok() { capacity } else { 0 };
            if hits.words_needed() > room { -1 } else { hits.len() as c_int }
        })
    }

    /// The calls that could have changed the hits or the picture and were not handled, each once,
    /// oldest first. Returns NULL past the last. The text lasts as long as the context.
    fn glpickGetUnhandledCall(index: usize) -> *const c_char {
        with_current("glpickGetUnhandledCall", |this| {
            let fresh = &this.gl.unhandled()[this.unhandled.len()..];
            this.unhandled.extend(fresh.iter().map(|&text| CString::new(text).unwrap_or_default()));
            this.unhandled.get(index).map_or(ptr::null(), |text| text.as_ptr())
        })
    }

    /// Why the last of this thread's glpick calls or selections to fail did so, or NULL. It needs no
    /// context, and lasts until the next failure. Misuse of OpenGL goes to glGetError instead.
    fn glpickGetLastError() -> *const c_char {
        failure::last()
    }
}
