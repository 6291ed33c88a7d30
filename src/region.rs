//! The part of the window that a pick asks about.

use glam::{DMat4, DVec2};

use crate::screen::Rect;
use crate::{Error, Result, ScreenPoint, Viewport};

/// Where to pick. It is checked when it is used.
#[derive(Clone, Debug, PartialEq)]
pub struct Region {
    shape: Shape,
}

#[derive(Clone, Debug, PartialEq)]
enum Shape {
    Around { centre: ScreenPoint, size: DVec2 },
    Between([ScreenPoint; 2]),
}

impl Region {
    /// A square of `size` by `size` pixels, centred on a point.
    pub fn around(centre: impl Into<ScreenPoint>, size: f64) -> Self {
        Self::sized(centre, size, size)
    }

    /// A box centred on a point: the arguments of `gluPickMatrix`.
    pub fn sized(centre: impl Into<ScreenPoint>, width: f64, height: f64) -> Self {
        Self { shape: Shape::Around { centre: centre.into(), size: DVec2::new(width, height) } }
    }

    /// The rectangle between two opposite corners, such as the ends of a drag.
    pub fn between(a: impl Into<ScreenPoint>, b: impl Into<ScreenPoint>) -> Self {
        Self { shape: Shape::Between([a.into(), b.into()]) }
    }

    /// The matrix of `gluPickMatrix`. Put before a projection, it makes the region fill the view.
    pub fn pick_matrix(&self, viewport: Viewport) -> Result<DMat4> {
        let rect = match self.shape {
            Shape::Around { centre, size } => Rect { centre: viewport.to_gl(centre)?.0, size },
            Shape::Between([a, b]) => Rect::between(viewport.to_gl(a)?.0, viewport.to_gl(b)?.0),
        };
        Error::check_finite("the region's size", rect.size.is_finite())?;
        if rect.size.min_element() <= 0.0 {
            return Err(Error::EmptyRegion { width: rect.size.x, height: rect.size.y });
        }
        let matrix = rect.pick_matrix(&viewport.rect());
        Error::check_finite("the region's pick matrix", matrix.is_finite())?;
        Ok(matrix)
    }
}
