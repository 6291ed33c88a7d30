//! Positions on the screen, and the one place where Y is flipped.
//!
//! Positions are continuous. Whole numbers are the corners of pixels, as in `gluPickMatrix`.

use glam::{DMat4, DVec2};

use crate::{Error, Result};

/// A position as window systems report it: physical pixels from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WindowPoint(pub DVec2);

impl WindowPoint {
    /// The point `x` pixels from the left and `y` from the top.
    pub const fn new(x: f64, y: f64) -> Self {
        Self(DVec2::new(x, y))
    }

    /// The point at these logical coordinates, on a display with `scale` physical pixels to each
    /// logical pixel.
    pub fn from_logical(x: f64, y: f64, scale: f64) -> Self {
        Self::new(x * scale, y * scale)
    }
}

/// A position as OpenGL counts it: physical pixels from the window's bottom left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GlPoint(pub DVec2);

impl GlPoint {
    /// The point `x` pixels from the left and `y` from the bottom.
    pub const fn new(x: f64, y: f64) -> Self {
        Self(DVec2::new(x, y))
    }
}

/// A [`WindowPoint`] or a [`GlPoint`]. Calls take `impl Into<ScreenPoint>`, so pass whichever you
/// have.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum ScreenPoint {
    /// Physical pixels from the window's top left.
    Window(WindowPoint),
    /// Physical pixels from the window's bottom left.
    Gl(GlPoint),
}

impl From<WindowPoint> for ScreenPoint {
    fn from(point: WindowPoint) -> Self {
        Self::Window(point)
    }
}

impl From<GlPoint> for ScreenPoint {
    fn from(point: GlPoint) -> Self {
        Self::Gl(point)
    }
}

/// The part of the window that a view draws into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    /// The left edge, in pixels from the window's left.
    pub x: i32,
    /// The bottom edge, in pixels from the window's bottom.
    pub y: i32,
    /// The width in pixels.
    pub width: u32,
    /// The height in pixels.
    pub height: u32,
    window_height: Option<u32>,
}

impl Viewport {
    /// The whole of a window of this size, in physical pixels.
    pub const fn sized(width: u32, height: u32) -> Self {
        Self::new(0, 0, width, height).in_window(height)
    }

    /// The arguments of `glViewport`. To use [`WindowPoint`]s with it, add [`Self::in_window`].
    pub const fn new(x: i32, y: i32, width: u32, height: u32) -> Self {
        Self { x, y, width, height, window_height: None }
    }

    /// The same viewport, in a window that is `height` physical pixels high.
    pub const fn in_window(mut self, height: u32) -> Self {
        self.window_height = Some(height);
        self
    }

    /// Converts a point to pixels from the window's bottom left. Fails if the point is not finite,
    /// or is a [`WindowPoint`] and the window's height is unknown.
    pub fn to_gl(&self, point: impl Into<ScreenPoint>) -> Result<GlPoint> {
        let point = match point.into() {
            ScreenPoint::Window(WindowPoint(point)) => self.flip(point)?,
            ScreenPoint::Gl(GlPoint(point)) => point,
        };
        Error::check_finite("the screen position", point.is_finite())?;
        Ok(GlPoint(point))
    }

    /// Converts a point to pixels from the window's top left. Fails if the window's height is
    /// unknown.
    pub fn to_window(&self, point: GlPoint) -> Result<WindowPoint> {
        self.flip(point.0).map(WindowPoint)
    }

    fn flip(&self, point: DVec2) -> Result<DVec2> {
        let height = self.window_height.ok_or(Error::UnknownWindowHeight)?;
        Ok(DVec2::new(point.x, f64::from(height) - point.y))
    }

    pub(crate) fn rect(&self) -> Rect {
        let size = DVec2::new(self.width.into(), self.height.into());
        Rect { centre: DVec2::new(self.x.into(), self.y.into()) + size / 2.0, size }
    }
}

/// A rectangle in GL coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rect {
    pub centre: DVec2,
    pub size: DVec2,
}

impl Rect {
    pub fn between(a: DVec2, b: DVec2) -> Self {
        Self { centre: a.midpoint(b), size: (a - b).abs() }
    }

    pub fn min(&self) -> DVec2 {
        self.centre - self.size / 2.0
    }

    pub fn max(&self) -> DVec2 {
        self.centre + self.size / 2.0
    }

    /// Edges included, even for a point that rounding has moved off one.
    pub fn contains(&self, point: DVec2) -> bool {
        (point - self.centre).abs().cmple(self.size / 2.0 + 1e-9).all()
    }

    /// The part that two rectangles share, if it has any area.
    pub fn intersection(&self, other: &Self) -> Option<Self> {
        let (min, max) = (self.min().max(other.min()), self.max().min(other.max()));
        min.cmplt(max).all().then(|| Self::between(min, max))
    }

    /// Where a point lies if the rectangle reaches from −1 to 1.
    pub fn normalize(&self, point: DVec2) -> DVec2 {
        2.0 * (point - self.centre) / self.size
    }

    /// The inverse of [`Self::normalize`].
    pub fn locate(&self, normalized: DVec2) -> DVec2 {
        self.centre + normalized * self.size / 2.0
    }

    /// The matrix of `gluPickMatrix`: it makes this rectangle fill the viewport.
    pub fn pick_matrix(&self, viewport: &Rect) -> DMat4 {
        let scale = viewport.size / self.size;
        let shift = self.normalize(viewport.centre);
        DMat4::from_translation(shift.extend(0.0)) * DMat4::from_scale(scale.extend(1.0))
    }
}
