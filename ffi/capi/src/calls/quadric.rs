//! GLU's quadric objects, and its calls that need no context.

use glpick::glam::{DMat4, DVec3};
use glpick::legacy::{Context, DrawStyle, Normals, Orientation, Quadric};

use crate::boundary::arguments::{Outcome, matrix, read, write};
use crate::boundary::types::*;
use crate::table::Class;

const ERROR: GLenum = 100103;
const INVALID_ENUM: GLenum = 100900;
const INVALID_VALUE: GLenum = 100901;

const STYLES: [(GLenum, DrawStyle); 4] = [
    (100010, DrawStyle::Point),
    (100011, DrawStyle::Line),
    (100012, DrawStyle::Fill),
    (100013, DrawStyle::Silhouette),
];
const NORMALS: [(GLenum, Normals); 3] =
    [(100000, Normals::Smooth), (100001, Normals::Flat), (100002, Normals::None)];
const SIDES: [(GLenum, Orientation); 2] =
    [(100020, Orientation::Outside), (100021, Orientation::Inside)];

type OnError = Option<unsafe extern "system" fn(GLenum)>;

/// What `gluNewQuadric` gives. Like GLU's own, it belongs to no context.
#[derive(Debug, Default)]
pub struct GLUquadric {
    settings: Quadric,
    on_error: OnError,
}

/// Every call takes null, or a pointer that [`Self::create`] gave and that is not yet deleted.
impl GLUquadric {
    pub(crate) fn create() -> *mut Self {
        Box::into_raw(Box::default())
    }

    pub(crate) unsafe fn delete(this: *mut Self) {
        if !this.is_null() {
            // SAFETY: it came from `create`.
            drop(unsafe { Box::from_raw(this) });
        }
    }

    /// Makes a change that is `None` if its argument is not one that GLU takes.
    unsafe fn change(this: *mut Self, change: impl FnOnce(&mut Self) -> Option<()>) {
        // SAFETY: it came from `create`, and the callback is the program's own.
        unsafe {
            if let Some(quadric) = this.as_mut()
                && change(quadric).is_none()
                && let Some(on_error) = quadric.on_error
            {
                on_error(INVALID_ENUM);
            }
        }
    }

    pub(crate) unsafe fn set_style(this: *mut Self, style: GLenum) {
        // SAFETY: the caller's promise.
        unsafe {
            Self::change(this, |it| {
                meaning(&STYLES, style).map(|style| it.settings.draw_style = style)
            })
        }
    }

    pub(crate) unsafe fn set_normals(this: *mut Self, normals: GLenum) {
        // SAFETY: the caller's promise.
        unsafe {
            Self::change(this, |it| {
                meaning(&NORMALS, normals).map(|normals| it.settings.normals = normals)
            })
        }
    }

    pub(crate) unsafe fn set_side(this: *mut Self, side: GLenum) {
        // SAFETY: the caller's promise.
        unsafe {
            Self::change(this, |it| {
                meaning(&SIDES, side).map(|side| it.settings.orientation = side)
            })
        }
    }

    pub(crate) unsafe fn set_texture(this: *mut Self, texture: GLboolean) {
        // SAFETY: the caller's promise.
        if let Some(quadric) = unsafe { this.as_mut() } {
            quadric.settings.texture = texture != 0;
        }
    }

    pub(crate) unsafe fn set_callback(this: *mut Self, which: GLenum, callback: GlpickFunction) {
        // SAFETY: the caller's promise, and GLU's contract that an error callback takes a `GLenum`.
        unsafe {
            let callback = std::mem::transmute::<GlpickFunction, OnError>(callback);
            Self::change(this, |it| (which == ERROR).then(|| it.on_error = callback));
        }
    }
}

fn meaning<T: Copy>(table: &[(GLenum, T)], number: GLenum) -> Option<T> {
    table.iter().find(|row| row.0 == number).map(|row| row.1)
}

fn number<T: PartialEq>(table: &[(GLenum, T)], meaning: T) -> GLenum {
    table.iter().find(|row| row.1 == meaning).map_or(0, |row| row.0)
}

impl GlpickContext {
    /// Draws a quadric through the legacy layer, and through a twin in the system's GLU if a
    /// compatibility driver is to see it.
    pub(crate) unsafe fn quadric<F>(
        &mut self,
        quadric: *mut GLUquadric,
        systems: Option<F>,
        draw_twin: impl FnOnce(F, *mut GLUquadric),
        draw: impl FnOnce(&mut Context, &Quadric),
    ) {
        // SAFETY: it is null, or came from `create`.
        let Some(&GLUquadric { settings, on_error }) = (unsafe { quadric.as_ref() }) else {
            return;
        };
        let glu = &self.driver.toolkits;
        // SAFETY: the twin goes only to the library that made it.
        let with_twin = || unsafe {
            let systems = systems?;
            let twin = Some(glu.gluNewQuadric?()).filter(|twin| !twin.is_null())?;
            glu.gluQuadricDrawStyle?(twin, number(&STYLES, settings.draw_style));
            glu.gluQuadricNormals?(twin, number(&NORMALS, settings.normals));
            glu.gluQuadricOrientation?(twin, number(&SIDES, settings.orientation));
            glu.gluQuadricTexture?(twin, settings.texture.into());
            draw_twin(systems, twin);
            glu.gluDeleteQuadric.map(|delete| delete(twin))
        };
        if self.route(Class::Geometry).now {
            with_twin();
        }
        if self.gl.is_in_begin() {
            return draw(&mut self.gl, &settings);
        }
        // GLU's complaints go to its callback, and never to `glGetError`.
        let earlier = self.gl.get_error();
        draw(&mut self.gl, &settings);
        let error = self.gl.get_error();
        let refused = error == Some(glpick::legacy::GlError::InvalidValue);
        if let Some(error) = earlier.or(error.filter(|_| !refused)) {
            self.gl.set_error(error);
        }
        if let Some(on_error) = on_error.filter(|_| refused) {
            // SAFETY: the program's own callback.
            unsafe { on_error(INVALID_VALUE) };
        }
    }
}

/// `gluProject` or `gluUnProject`, with their pointers.
pub(crate) unsafe fn map_point(
    map: fn(DVec3, DMat4, DMat4, [i32; 4]) -> Option<DVec3>,
    point: [f64; 3],
    [model, projection]: [*const GLdouble; 2],
    viewport: *const GLint,
    answers: [*mut GLdouble; 3],
) -> GLint {
    let mapped = || -> Outcome<bool> {
        // SAFETY: GLU's contract.
        unsafe {
            let Some(point) =
                map(point.into(), matrix(model)?, matrix(projection)?, read(viewport)?)
            else {
                return Ok(false);
            };
            answers
                .into_iter()
                .zip(point.to_array())
                .try_for_each(|(answer, value)| write(answer, [value]))?;
            Ok(true)
        }
    };
    mapped().unwrap_or(false).into()
}
