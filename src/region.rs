//! The part of the window that a pick asks about.

use glam::{DMat4, DVec2};

use crate::geometry::outline::{Lasso, Outline};
use crate::screen::Rect;
use crate::{Error, Result, ScreenPoint, Viewport};

/// The part of the window to pick in. Sizes are in physical pixels. A region is validated when it
/// is used, not when it is made.
///
/// Only the part of a region inside the viewport counts, with one exception: for a
/// [`Selector`](crate::Selector), a box around a point ([`at`](Self::at), [`around`](Self::around)
/// or [`sized`](Self::sized)) reaches past the viewport's edge, as it does with `gluPickMatrix`.
#[derive(Clone, Debug, PartialEq)]
pub struct Region {
    shape: RegionShape,
    enclosed: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum RegionShape {
    Around { centre: ScreenPoint, size: DVec2 },
    Between([ScreenPoint; 2]),
    Radius { centre: ScreenPoint, radius: f64 },
    Stroke { ends: [ScreenPoint; 2], radius: f64 },
    Lasso(Vec<ScreenPoint>),
}

impl Region {
    /// A square of one pixel, centred on a point.
    pub fn at(point: impl Into<ScreenPoint>) -> Self {
        Self::around(point, 1.0)
    }

    /// A square of `size` by `size` pixels, centred on a point.
    pub fn around(centre: impl Into<ScreenPoint>, size: f64) -> Self {
        Self::sized(centre, size, size)
    }

    /// A box of `width` by `height` pixels, centred on a point: the arguments of `gluPickMatrix`.
    pub fn sized(centre: impl Into<ScreenPoint>, width: f64, height: f64) -> Self {
        Self::touching(RegionShape::Around {
            centre: centre.into(),
            size: DVec2::new(width, height),
        })
    }

    /// The rectangle between two opposite corners, such as the ends of a drag.
    pub fn between(a: impl Into<ScreenPoint>, b: impl Into<ScreenPoint>) -> Self {
        Self::touching(RegionShape::Between([a.into(), b.into()]))
    }

    /// A circle of `radius` pixels around a point. The hits come in the order of
    /// [`Hits::sorted`](crate::Hits::sorted), not in draw order.
    pub fn radius(centre: impl Into<ScreenPoint>, radius: f64) -> Self {
        Self::touching(RegionShape::Radius { centre: centre.into(), radius })
    }

    /// All that a disc of `radius` pixels covers as it moves from one point to another. A brush
    /// that asks for the stroke from its last position leaves no gaps, however fast it moves.
    pub fn stroke(from: impl Into<ScreenPoint>, to: impl Into<ScreenPoint>, radius: f64) -> Self {
        Self::touching(RegionShape::Stroke { ends: [from.into(), to.into()], radius })
    }

    /// The inside of the polygon through these points, closed from the last point to the first. The
    /// polygon may be concave, and where it crosses itself the even-odd rule decides.
    pub fn lasso(points: impl IntoIterator<Item = impl Into<ScreenPoint>>) -> Self {
        Self::touching(RegionShape::Lasso(points.into_iter().map(Into::into).collect()))
    }

    /// The same region, but hitting only objects that lie wholly inside it and between the near and
    /// far planes.
    ///
    /// An object here is everything that is drawn under one name stack, less what the clip planes
    /// cut away.
    pub fn enclosed(self) -> Self {
        Self { enclosed: true, ..self }
    }

    /// The matrix of `gluPickMatrix`. The product `pick_matrix * projection` makes the region's
    /// bounding box fill the viewport.
    pub fn pick_matrix(&self, viewport: Viewport) -> Result<DMat4> {
        let matrix = self.resolve(viewport)?.rect.pick_matrix(&viewport.rect());
        Error::check_finite("the region's pick matrix", matrix.is_finite())?;
        Ok(matrix)
    }

    fn touching(shape: RegionShape) -> Self {
        Self { shape, enclosed: false }
    }

    pub(crate) fn resolve(&self, viewport: Viewport) -> Result<Area> {
        let locate = |point: &ScreenPoint| viewport.to_gl(*point).map(|point| point.0);
        let (rect, outline) = match &self.shape {
            RegionShape::Around { centre, size } => {
                (Rect { centre: locate(centre)?, size: *size }, None)
            }
            RegionShape::Between([a, b]) => (Rect::between(locate(a)?, locate(b)?), None),
            &RegionShape::Radius { centre, radius } => {
                let centre = locate(&centre)?;
                (
                    Rect { centre, size: DVec2::splat(2.0 * radius) },
                    Some(Outline::Circle { centre, radius }),
                )
            }
            &RegionShape::Stroke { ends: [from, to], radius } => {
                Error::check_size("the stroke's radius", radius)?;
                let ends = [locate(&from)?, locate(&to)?];
                let path = Rect::between(ends[0], ends[1]);
                (
                    Rect { size: path.size + 2.0 * radius, ..path },
                    Some(Outline::Stroke { ends, radius }),
                )
            }
            RegionShape::Lasso(points) => {
                let corners: Vec<DVec2> = points.iter().map(locate).collect::<Result<_>>()?;
                let rect = lasso_bounds(&corners)?;
                (rect, Some(Outline::Lasso(Lasso::new(&corners, rect.min().y, rect.max().y))))
            }
        };
        Error::check_finite("the region's size", rect.size.is_finite())?;
        if rect.size.min_element() <= 0.0 {
            return Err(Error::EmptyRegion { width: rect.size.x, height: rect.size.y });
        }
        let limit = (!matches!(self.shape, RegionShape::Around { .. })).then(|| viewport.rect());
        Ok(Area { rect, outline, limit, enclosed: self.enclosed })
    }
}

fn lasso_bounds(corners: &[DVec2]) -> Result<Rect> {
    let &first = corners.first().ok_or(Error::DegenerateLasso)?;
    let &second = corners.iter().find(|&&corner| corner != first).ok_or(Error::DegenerateLasso)?;
    if corners.iter().all(|&corner| (second - first).perp_dot(corner - first) == 0.0) {
        return Err(Error::DegenerateLasso);
    }
    let corners = corners.iter().copied();
    Ok(Rect::between(corners.clone().fold(first, DVec2::min), corners.fold(first, DVec2::max)))
}

/// A region that has been checked, in GL coordinates.
#[derive(Clone, Debug)]
pub(crate) struct Area {
    /// The bounding box. Its centre is the cursor.
    pub rect: Rect,
    /// What it is, if not the whole box.
    pub outline: Option<Outline>,
    /// What clips it.
    pub limit: Option<Rect>,
    pub enclosed: bool,
}

impl Area {
    /// The same area, clipped to the viewport whatever its shape.
    pub fn within(self, viewport: Viewport) -> Self {
        Self { limit: Some(viewport.rect()), ..self }
    }

    /// The part of the bounding box that counts, if there is any.
    pub fn frame(&self) -> Option<Rect> {
        self.limit.map_or(Some(self.rect), |limit| self.rect.intersection(&limit))
    }

    pub fn is_radius(&self) -> bool {
        matches!(self.outline, Some(Outline::Circle { .. }))
    }

    /// Whether a point, segment or convex polygon lies wholly inside.
    pub fn encloses(&self, polygon: &[DVec2]) -> bool {
        let boxed = |corner: &DVec2| {
            self.rect.contains(*corner) && self.limit.is_none_or(|limit| limit.contains(*corner))
        };
        polygon.iter().all(boxed)
            && self.outline.as_ref().is_none_or(|outline| outline.encloses(polygon))
    }
}
