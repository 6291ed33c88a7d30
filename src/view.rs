//! A snapshot of the camera, which maps between world space and the window in both directions.

use glam::{DMat4, DVec3, DVec4, Vec4Swizzles};

use crate::depth::DepthRange;
use crate::geometry::ray::Ray;
use crate::matrix::invert;
use crate::{ClipDepth, Depth, Error, GlPoint, Matrix, Result, ScreenPoint, Viewport};

/// A projection, a camera and a viewport: all that decides where a point of the world is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    projection: DMat4,
    camera: DMat4,
    viewport: Viewport,
    clip_depth: ClipDepth,
    depth_range: DepthRange,
    reversed: bool,
}

/// Where a point of the world is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Projected {
    /// The position in the window, in physical pixels from the bottom left.
    pub point: GlPoint,
    /// The window depth. It lies outside the depth range if the point is not between the near and
    /// far planes.
    pub depth: Depth,
    /// Whether the point is behind the eye. If so, `point` is where its reflection through the eye
    /// would be drawn.
    pub behind: bool,
}

impl View {
    /// Captures a view. `camera` takes the world to eye space, as `gluLookAt`'s matrix does.
    ///
    /// Fails if a matrix is not finite or the viewport is empty. A singular matrix is accepted: the
    /// view can then be used to select and to project, but not to unproject.
    pub fn new(projection: impl Matrix, camera: impl Matrix, viewport: Viewport) -> Result<Self> {
        let (projection, camera) = (projection.to_dmat4(), camera.to_dmat4());
        Error::check_finite("the projection matrix", projection.is_finite())?;
        Error::check_finite("the camera matrix", camera.is_finite())?;
        let Viewport { width, height, .. } = viewport;
        if width == 0 || height == 0 {
            return Err(Error::EmptyViewport { width, height });
        }
        Ok(Self {
            projection,
            camera,
            viewport,
            clip_depth: ClipDepth::default(),
            depth_range: DepthRange::FULL,
            reversed: is_reversed_perspective(&projection),
        })
    }

    /// The same view under `glDepthRange(near, far)`. Both values are clamped to 0..=1, and `near`
    /// may be the greater.
    pub fn with_depth_range(self, near: f64, far: f64) -> Result<Self> {
        Error::check_finite("the depth range", near.is_finite() && far.is_finite())?;
        Ok(Self { depth_range: DepthRange::clamped(near, far), ..self })
    }

    /// The same view, for a projection whose clip volume has this range of z/w.
    pub fn with_clip_depth(self, clip_depth: ClipDepth) -> Self {
        Self { clip_depth, ..self }
    }

    /// The same view, for a reversed-Z projection, which gives the near plane the greater z.
    ///
    /// A reversed perspective projection is detected without this call. A reversed orthographic
    /// projection needs it, because its matrix looks just like that of a left-handed projection.
    pub fn with_reversed_depth(self) -> Self {
        Self { reversed: true, ..self }
    }

    /// The projection matrix.
    pub fn projection(&self) -> DMat4 {
        self.projection
    }

    /// The matrix from the world to eye space.
    pub fn camera(&self) -> DMat4 {
        self.camera
    }

    /// The viewport.
    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    /// Projects a point in world space to the window, as `gluProject`. Fails if the point lies in
    /// the plane of the eye, where its clip-space w is 0.
    pub fn project(&self, point: impl Into<DVec3>) -> Result<Projected> {
        let point = point.into();
        Error::check_finite("the point", point.is_finite())?;
        let clip = self.clip_from_eye() * (self.camera * point.extend(1.0));
        let normalized = divide(clip)?;
        Ok(Projected {
            point: GlPoint(self.viewport.rect().locate(normalized.truncate())),
            depth: Depth(self.depth_range.apply(normalized.z)),
            behind: clip.w < 0.0,
        })
    }

    /// The point in world space that is drawn at this position and window depth, as `gluUnProject`.
    pub fn unproject(&self, point: impl Into<ScreenPoint>, depth: Depth) -> Result<DVec3> {
        Error::check_finite("the depth", depth.0.is_finite())?;
        let DepthRange { start, end } = self.depth_range;
        if start == end {
            return Err(Error::SingularView("the depth range"));
        }
        let (world_from_eye, eye_from_clip) = self.inverses()?;
        let clip = self.clip_point(point.into(), (depth.0 - start) / (end - start))?;
        divide(world_from_eye * (eye_from_clip * clip))
    }

    /// The ray under a cursor, in world space. It starts on the near plane, has a direction of
    /// length 1, and does not end at the far plane.
    pub fn ray(&self, cursor: impl Into<ScreenPoint>) -> Result<Ray> {
        let (world_from_eye, eye_from_clip) = self.inverses()?;
        let (near, onward) = if self.reversed { (1.0, -1.0) } else { (0.0, 1.0) };
        // The direction is the derivative of the unprojected point by depth. Unlike the
        // difference of two points, it needs no far plane and keeps its digits far from the origin.
        let start = eye_from_clip * self.clip_point(cursor.into(), near)?;
        let step = eye_from_clip.z_axis * onward;
        let direction = step.xyz() * start.w - start.xyz() * step.w;
        let direction = (world_from_eye * direction.extend(0.0)).xyz();
        Ray::new(
            divide(world_from_eye * start)?,
            (direction / direction.abs().max_element()).normalize_or_zero(),
        )
    }

    /// The projection, made to keep z/w from 0 to 1.
    pub(crate) fn clip_from_eye(&self) -> DMat4 {
        self.clip_depth.normalize(self.projection)
    }

    /// The near plane in the space of [`Self::clip_from_eye`], positive on the side that is seen.
    pub(crate) fn near_plane(&self) -> DVec4 {
        if self.reversed { DVec4::W - DVec4::Z } else { DVec4::Z }
    }

    pub(crate) fn clip_depth(&self) -> ClipDepth {
        self.clip_depth
    }

    pub(crate) fn depth_range(&self) -> DepthRange {
        self.depth_range
    }

    /// Whether nearer things have greater window depths.
    pub(crate) fn greater_is_nearer(&self) -> bool {
        self.reversed != (self.depth_range.start > self.depth_range.end)
    }

    /// Whether a triangle that runs counter-clockwise in the world, as the cursor's ray meets it,
    /// runs clockwise on the screen. It does not under OpenGL's usual projections.
    pub(crate) fn mirrors(&self) -> bool {
        let keeps = (self.projection.determinant() < 0.0) != (self.camera.determinant() < 0.0);
        keeps == self.reversed
    }

    /// What z/w is multiplied by to grow away from the eye.
    pub(crate) fn depth_sign(&self) -> f64 {
        if self.reversed { -1.0 } else { 1.0 }
    }

    fn clip_point(&self, point: ScreenPoint, z: f64) -> Result<DVec4> {
        let GlPoint(point) = self.viewport.to_gl(point)?;
        Ok(self.viewport.rect().normalize(point).extend(z).extend(1.0))
    }

    /// Those of the camera matrix and of [`Self::clip_from_eye`].
    pub(crate) fn inverses(&self) -> Result<(DMat4, DMat4)> {
        Ok((
            invert(&self.camera).ok_or(Error::SingularView("the camera matrix"))?,
            invert(&self.clip_from_eye()).ok_or(Error::SingularView("the projection matrix"))?,
        ))
    }
}

/// The w of an unprojected point is one over its distance, so it grows towards the eye.
fn is_reversed_perspective(projection: &DMat4) -> bool {
    // That entry of the inverse, by Cramer's rule.
    let [x, y, z] = [projection.x_axis, projection.y_axis, projection.z_axis].map(DVec4::xyw);
    let minor = x.dot(y.cross(z));
    minor.signum() * projection.determinant() < 0.0 && minor != 0.0
}

fn divide(point: DVec4) -> Result<DVec3> {
    Some(point.xyz() / point.w).filter(|point| point.is_finite()).ok_or(Error::ZeroW)
}
