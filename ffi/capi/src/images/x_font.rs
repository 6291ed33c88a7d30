//! `glXUseXFont`: a display list with one `glBitmap` for each glyph of an X font.
//!
//! The window system's own makes its lists in the driver, where glpick would not find them.

use std::ffi::{c_short, c_uint, c_ulong};
use std::ptr;

use glpick::glow;
use glpick::legacy::{GlError, ListMode};
use libloading::Library;

use crate::boundary::current;
use crate::boundary::types::*;
use crate::driver::libraries::loaded;

const CLIENT_PIXEL_STORE_BIT: GLbitfield = 1;

// The lists are made through the entry points, so that a compatibility driver has them too.
unsafe extern "system" {
    fn glpick_glNewList(list: GLuint, mode: GLenum);
    fn glpick_glEndList();
    fn glpick_glPushClientAttrib(mask: GLbitfield);
    fn glpick_glPopClientAttrib();
    fn glpick_glPixelStorei(mode: GLenum, value: GLint);
    fn glpick_glBitmap(
        width: GLsizei,
        height: GLsizei,
        x_origin: GLfloat,
        y_origin: GLfloat,
        x_move: GLfloat,
        y_move: GLfloat,
        bits: *const GLubyte,
    );
}

/// `glXUseXFont`, for the calling thread's glpick context. The list `list_base + n` draws the glyph
/// `first + n`, and is empty if the font has no such glyph.
///
/// # Safety
/// The GL context of that glpick context must be current.
pub unsafe fn use_x_font(font: c_ulong, first: c_int, count: c_int, list_base: c_int) {
    current::enter("glXUseXFont", |this| {
        // SAFETY: the context is alive and this thread's, and no borrow of it lasts over a call of
        // an entry point.
        unsafe {
            if (*this).gl.list_mode().is_some() || (*this).gl.is_in_begin() {
                return (*this).gl.set_error(GlError::InvalidOperation);
            }
            let Some(font) = Font::open(font) else {
                return (*this)
                    .gl
                    .report("glXUseXFont with no current GLX display, or no such font");
            };
            glpick_glPushClientAttrib(CLIENT_PIXEL_STORE_BIT);
            glpick_glPixelStorei(glow::UNPACK_ALIGNMENT, 1);
            let placing =
                [glow::UNPACK_ROW_LENGTH, glow::UNPACK_SKIP_ROWS, glow::UNPACK_SKIP_PIXELS];
            for mode in placing.into_iter().chain([glow::UNPACK_LSB_FIRST]) {
                glpick_glPixelStorei(mode, 0);
            }
            for offset in 0..count {
                glpick_glNewList(
                    list_base.wrapping_add(offset) as GLuint,
                    ListMode::Compile.to_gl(),
                );
                let code = u16::try_from(first.saturating_add(offset)).ok();
                if let Some((code, glyph)) = code.and_then(|it| Some((it, font.metrics(it)?))) {
                    let ([width, height], rows) = font.render(code, glyph).unwrap_or_default();
                    // GLX puts the baseline one row above the raster position.
                    let (x, y) = (-f32::from(glyph.left), f32::from(glyph.descent) - 1.0);
                    glpick_glBitmap(width, height, x, y, glyph.advance.into(), 0.0, rows.as_ptr());
                }
                glpick_glEndList();
            }
            glpick_glPopClientAttrib();
        }
    });
}

/// Xlib's `XCharStruct`.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(C)]
struct Metrics {
    left: c_short,
    right: c_short,
    advance: c_short,
    ascent: c_short,
    descent: c_short,
    attributes: c_short,
}

/// The start of Xlib's `XFontStruct`.
#[repr(C)]
struct FontInfo {
    extensions: *mut c_void,
    id: c_ulong,
    direction: c_uint,
    /// The least and greatest second byte of a glyph's code, and the same of its first byte.
    columns: [c_uint; 2],
    rows: [c_uint; 2],
    has_all: c_int,
    default_code: c_uint,
    property_count: c_int,
    properties: *mut c_void,
    least: Metrics,
    greatest: Metrics,
    /// Null if all glyphs have the same metrics.
    glyphs: *const Metrics,
}

/// A `Display`, a `GC` or an `XImage`.
type Handle = *mut c_void;

macro_rules! xlib {
    ($($name:ident($($type:ty),*) -> $result:ty;)*) => {
        struct Xlib {
            $($name: unsafe extern "C" fn($($type),*) -> $result,)*
            _library: Library,
        }

        impl Xlib {
            /// A program that has a font has loaded Xlib.
            fn find() -> Option<Self> {
                let library = loaded("libX11.so.6")?;
                // SAFETY: each field has the type of the function that it is named for.
                unsafe {
                    Some(Self {
                        $($name: *library.get(stringify!($name).as_bytes()).ok()?,)*
                        _library: library,
                    })
                }
            }
        }
    };
}

xlib! {
    XQueryFont(Handle, c_ulong) -> *mut FontInfo;
    XFreeFontInfo(Handle, *mut FontInfo, c_int) -> c_int;
    XDefaultRootWindow(Handle) -> c_ulong;
    XCreatePixmap(Handle, c_ulong, c_uint, c_uint, c_uint) -> c_ulong;
    XFreePixmap(Handle, c_ulong) -> c_int;
    XCreateGC(Handle, c_ulong, c_ulong, Handle) -> Handle;
    XFreeGC(Handle, Handle) -> c_int;
    XSetFont(Handle, Handle, c_ulong) -> c_int;
    XSetForeground(Handle, Handle, c_ulong) -> c_int;
    XFillRectangle(Handle, c_ulong, Handle, c_int, c_int, c_uint, c_uint) -> c_int;
    XDrawString16(Handle, c_ulong, Handle, c_int, c_int, *const [u8; 2], c_int) -> c_int;
    XGetImage(Handle, c_ulong, c_int, c_int, c_uint, c_uint, c_ulong, c_int) -> Handle;
    XGetPixel(Handle, c_int, c_int) -> c_ulong;
    XDestroyImage(Handle) -> c_int;
}

/// A font on the display of the current GLX context.
struct Font {
    x: Xlib,
    display: Handle,
    /// Not null, and ours to free.
    info: *mut FontInfo,
}

impl Font {
    fn open(id: c_ulong) -> Option<Self> {
        let (x, glx) = (Xlib::find()?, ["libGLX.so.0", "libGL.so.1"].into_iter().find_map(loaded)?);
        // SAFETY: that is the function's type. Xlib answers a font that does not exist with null.
        unsafe {
            let get = glx.get::<unsafe extern "C" fn() -> Handle>(b"glXGetCurrentDisplay").ok()?;
            let display = Some(get()).filter(|display| !display.is_null())?;
            let info = Some((x.XQueryFont)(display, id)).filter(|info| !info.is_null())?;
            Some(Self { x, display, info })
        }
    }

    /// The metrics of a glyph, if the font has it.
    fn metrics(&self, code: u16) -> Option<Metrics> {
        // SAFETY: `info` lives as long as `self`.
        let FontInfo { columns, rows, greatest, glyphs, .. } = unsafe { self.info.read() };
        let code = c_uint::from(code);
        let (row, column) = if rows == [0, 0] { (0, code) } else { (code >> 8, code & 0xFF) };
        if !(rows[0]..=rows[1]).contains(&row) || !(columns[0]..=columns[1]).contains(&column) {
            return None;
        }
        let at = (row - rows[0]) * (columns[1] - columns[0] + 1) + column - columns[0];
        // SAFETY: Xlib gives metrics for each column of each row.
        let metrics = if glyphs.is_null() { greatest } else { unsafe { *glyphs.add(at as usize) } };
        (metrics != Metrics::default()).then_some(metrics)
    }

    /// The size of a glyph's bitmap and its rows, unless it has no area.
    fn render(&self, code: u16, glyph: Metrics) -> Option<([c_int; 2], Vec<u8>)> {
        const XY_PIXMAP: c_int = 1;
        let Self { x, display, .. } = self;
        let (left, ascent) = (c_int::from(glyph.left), c_int::from(glyph.ascent));
        let size = [c_int::from(glyph.right) - left, ascent + c_int::from(glyph.descent)];
        let [width, height] = Some(size).filter(|size| size.iter().all(|&side| side > 0))?;
        let (across, up) = (width as c_uint, height as c_uint);
        // SAFETY: the display is open, and each object is used only between its making and freeing.
        unsafe {
            let pixmap =
                (x.XCreatePixmap)(*display, (x.XDefaultRootWindow)(*display), across, up, 1);
            let pen = (x.XCreateGC)(*display, pixmap, 0, ptr::null_mut());
            (x.XFillRectangle)(*display, pixmap, pen, 0, 0, across, up);
            (x.XSetForeground)(*display, pen, 1);
            (x.XSetFont)(*display, pen, (*self.info).id);
            (x.XDrawString16)(*display, pixmap, pen, -left, ascent, &code.to_be_bytes(), 1);
            let image = (x.XGetImage)(*display, pixmap, 0, 0, across, up, 1, XY_PIXMAP);
            (x.XFreeGC)(*display, pen);
            (x.XFreePixmap)(*display, pixmap);
            if image.is_null() {
                return None;
            }
            let byte = |first: c_int, y: c_int| {
                let set =
                    (first..width.min(first + 8)).filter(|&at| (x.XGetPixel)(image, at, y) != 0);
                set.map(|at| 0x80u8 >> (at - first)).sum::<u8>()
            };
            let row = |y: c_int| (0..width).step_by(8).map(move |first| byte(first, y));
            let rows = (0..height).rev().flat_map(row).collect();
            (x.XDestroyImage)(image);
            Some((size, rows))
        }
    }
}

impl Drop for Font {
    fn drop(&mut self) {
        // SAFETY: `info` came from `XQueryFont`. This leaves the font itself loaded.
        unsafe { (self.x.XFreeFontInfo)(ptr::null_mut(), self.info, 1) };
    }
}
