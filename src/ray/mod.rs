//! The ray picker: what a ray meets, and where. Its scene also tells which faces, edges and vertices
//! lie in a region, what the cursor snaps to, and what is closest to a point. It runs on the CPU and
//! needs no GL.
//!
//! ```
//! use glpick::glam::DMat4;
//! use glpick::ray::{Object, Ray, Scene};
//!
//! let mut scene = Scene::new();
//! let placement = DMat4::from_translation([0.0, 0.0, -5.0].into());
//! scene.add(Object::sphere(1.0).named([7]).placed(placement))?;
//!
//! let hit = scene.query().nearest(&Ray::new([0.0; 3], [0.0, 0.0, -1.0])?);
//! assert_eq!(hit.map(|hit| (hit.name(), hit.distance())), Some((Some(7), 4.0)));
//! # Ok::<(), glpick::Error>(())
//! ```

mod batch;
mod closest;
mod cycle;
mod elements;
mod hit;
mod index;
mod object;
mod overlap;
mod query;
mod scene;
mod screen;
mod shape;
mod span;
#[cfg(feature = "convex")]
mod sweep;
mod trim;

pub use crate::geometry::bounds::Bounds;
pub use crate::geometry::ray::Ray;
pub(crate) use batch::JOB;
pub use closest::Closest;
pub use cycle::Cycle;
pub use elements::{Element, Elements, Selected, Snap, SnapTo, Snapping};
pub use hit::{OwnedRayHit, RayHit};
pub use object::Object;
pub use query::{Flow, Query};
pub use scene::{Handle, Scene};
pub use screen::{ScreenButton, ScreenCapsule, ScreenHit};
pub use shape::Shape;
pub use span::{Crossing, Span};
#[cfg(feature = "convex")]
pub use sweep::SweepHit;
pub(crate) use trim::Trim;
