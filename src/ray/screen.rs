//! Picking on the screen alone: buttons, and capsules that stand in for objects.

use arrayvec::ArrayVec;
use glam::{DVec2, DVec3, DVec4, Vec4Swizzles};

use super::{Bounds, Handle, Object, Query};
use crate::screen::Rect;
use crate::{Error, GlPoint, Result, ScreenPoint, View, Viewport};

/// A circle or rectangle on the screen, in front of the scene. Points on its edge count as inside.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScreenButton(ButtonShape);

#[derive(Clone, Copy, Debug, PartialEq)]
enum ButtonShape {
    Circle(ScreenPoint, f64),
    Rectangle(ScreenPoint, ScreenPoint),
}

impl ScreenButton {
    /// A disc with a radius in pixels.
    pub fn circle(centre: impl Into<ScreenPoint>, radius: f64) -> Self {
        Self(ButtonShape::Circle(centre.into(), radius))
    }

    /// The rectangle between two opposite corners.
    pub fn rectangle(a: impl Into<ScreenPoint>, b: impl Into<ScreenPoint>) -> Self {
        Self(ButtonShape::Rectangle(a.into(), b.into()))
    }

    /// Whether the cursor is on the button. Fails on a NaN, an infinity or a negative radius.
    pub fn contains(&self, viewport: Viewport, cursor: impl Into<ScreenPoint>) -> Result<bool> {
        let GlPoint(cursor) = viewport.to_gl(cursor)?;
        match self.0 {
            ButtonShape::Circle(centre, radius) => {
                Error::check_size("the button's radius", radius)?;
                Ok(viewport.to_gl(centre)?.0.distance(cursor) <= radius)
            }
            ButtonShape::Rectangle(a, b) => {
                Ok(Rect::between(viewport.to_gl(a)?.0, viewport.to_gl(b)?.0).contains(cursor))
            }
        }
    }
}

/// A 2D capsule that approximates what an object covers on the screen: every point within `radius`
/// of a segment.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ScreenCapsule {
    /// The centres of the two round ends.
    pub ends: [GlPoint; 2],
    /// Half the capsule's width, in pixels.
    pub radius: f64,
    /// Grows with the distance of the object's middle beyond the near plane.
    remoteness: f64,
}

impl ScreenCapsule {
    /// Whether a point is in the capsule, edge included.
    pub fn contains(&self, GlPoint(point): GlPoint) -> bool {
        let [GlPoint(start), GlPoint(end)] = self.ends;
        let direction = (end - start).normalize_or_zero();
        let along = (point - start).dot(direction).max(0.0).min(start.distance(end));
        point.distance(start + direction * along) <= self.radius
    }
}

/// What [`Query::on_screen`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ScreenHit {
    /// The button at this index in `buttons`.
    Button(usize),
    /// An object whose screen capsule is under the cursor.
    Object(Handle),
}

impl Object {
    /// The screen capsule of the object's [local bounds](Self::local_bounds): as long as the
    /// longest of that box's three axes appears on the screen, and as wide as the next longest.
    ///
    /// Only the part of the box beyond the near plane counts. `None` if there is no such part.
    pub fn screen_capsule(&self, view: &View) -> Option<ScreenCapsule> {
        let bounds = self.local_bounds();
        let clip_from_local = view.clip_from_eye() * (view.camera() * self.placement());
        let near = clip_from_local.transpose() * view.near_plane();
        let middle = middle_beyond(&bounds, near)?;
        let project = |point: DVec3| {
            let clip = clip_from_local * point.extend(1.0);
            view.viewport().rect().locate(clip.xy() / clip.w)
        };
        let mut axes = DVec3::AXES.map(|axis| {
            let axis = axis.cmpgt(DVec3::ZERO);
            let ends = [bounds.min, bounds.max].map(|end| DVec3::select(axis, end, middle));
            ends.map(|end| project(crossing(middle, end, near).unwrap_or(end)))
        });
        let length = |[a, b]: [DVec2; 2]| a.distance(b);
        axes.sort_by(|&a, &b| length(b).total_cmp(&length(a)));
        let ([start, end], radius) = (axes[0], length(axes[1]) / 2.0);
        let inset = (end - start).normalize_or_zero() * radius;
        (start.is_finite() && end.is_finite()).then(|| ScreenCapsule {
            ends: [GlPoint(start + inset), GlPoint(end - inset)],
            radius,
            remoteness: near.dot(middle.extend(1.0)),
        })
    }
}

impl Query<'_, '_> {
    /// The last of `buttons` that is under the cursor, if any is. Otherwise, of the objects whose
    /// [screen capsules](Object::screen_capsule) are under the cursor, the object whose centre is
    /// nearest the near plane.
    ///
    /// The query's categories and filter apply. Its other settings do not, since no surface is
    /// tested.
    ///
    /// It looks at no triangles, so it suits fingers and long pieces with holes, but it takes a
    /// moment for every object.
    ///
    /// ```
    /// use glpick::glam::{DVec3, Mat4};
    /// use glpick::ray::{Object, Scene, ScreenButton, ScreenHit};
    /// use glpick::{View, Viewport, WindowPoint};
    ///
    /// let mut scene = Scene::new();
    /// let piece = scene.add(Object::cuboid(DVec3::new(0.8, 0.1, 0.1)))?;
    /// let view = View::new(Mat4::IDENTITY, Mat4::IDENTITY, Viewport::sized(400, 400))?;
    /// let buttons = [ScreenButton::circle(WindowPoint::new(100.0, 200.0), 24.0)];
    ///
    /// let at = |x| scene.query().on_screen(&view, WindowPoint::new(x, 200.0), &buttons);
    /// assert_eq!(at(110.0)?, Some(ScreenHit::Button(0)));
    /// assert_eq!(at(300.0)?, Some(ScreenHit::Object(piece)));
    /// # Ok::<(), glpick::Error>(())
    /// ```
    pub fn on_screen(
        &self,
        view: &View,
        cursor: impl Into<ScreenPoint>,
        buttons: &[ScreenButton],
    ) -> Result<Option<ScreenHit>> {
        let cursor = view.viewport().to_gl(cursor)?;
        for (index, button) in buttons.iter().enumerate().rev() {
            if button.contains(view.viewport(), cursor)? {
                return Ok(Some(ScreenHit::Button(index)));
            }
        }
        Ok((self.scene.iter())
            .filter(|&(handle, object)| self.admits(handle, object))
            .filter_map(|(handle, object)| Some((handle, object.screen_capsule(view)?)))
            .filter(|(_, capsule)| capsule.contains(cursor))
            .min_by(|(_, a), (_, b)| a.remoteness.total_cmp(&b.remoteness))
            .map(|(handle, _)| ScreenHit::Object(handle)))
    }
}

/// The mean of the corners of what a plane leaves of a box.
fn middle_beyond(bounds: &Bounds, plane: DVec4) -> Option<DVec3> {
    let (whole, mut corners) = (bounds.corners(), ArrayVec::<DVec3, 20>::new());
    for n in (0..8).filter(|&n| plane.dot(whole[n].extend(1.0)) >= 0.0) {
        corners.push(whole[n]);
        corners
            .extend([1, 2, 4].iter().filter_map(|bit| crossing(whole[n], whole[n ^ bit], plane)));
    }
    Some(corners.iter().sum::<DVec3>() / corners.len() as f64).filter(|mean| mean.is_finite())
}

/// Where the way from a point that a plane keeps to `end` passes the plane, if it does.
fn crossing(kept: DVec3, end: DVec3, plane: DVec4) -> Option<DVec3> {
    let [from, to] = [kept, end].map(|point| plane.dot(point.extend(1.0)));
    (to < 0.0).then(|| kept.lerp(end, from / (from - to)))
}
