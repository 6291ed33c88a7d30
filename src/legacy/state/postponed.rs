//! Modelview calls whose products wait until they are needed, which in a pick is seldom.
//!
//! Programs place an object with a push, a few transformations and a pop. A sphere round the object
//! can follow those with no sine and no product of matrices, and mostly shows that it misses. The pop
//! then forgets the calls. If the matrix is needed after all, they are made as they would have been.

use arrayvec::ArrayVec;
use glam::{DMat3, DMat4, DVec3, DVec4, Vec4Swizzles};

use super::matrices::{Stack, Transformation};
use crate::geometry::bounds::Bounds;
use crate::geometry::volume::SLACK;

const MOST_CALLS: usize = 16;

/// After this many draws under one matrix, its product is cheaper than more spheres.
const MOST_TESTS: u32 = 8;

#[derive(Debug, Default)]
pub(super) struct Postponed {
    /// They follow the modelview stack's top. `None` is a push, and the first is always one.
    calls: ArrayVec<Option<Transformation>, MOST_CALLS>,
    pushes: usize,
    /// Tests since the last call.
    tests: u32,
    /// For the modelview matrix at this depth of the stack, once a test has needed them.
    sides: Option<(usize, Sides)>,
}

impl Postponed {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.calls.is_empty()
    }

    /// How many matrices the calls would add to the stack.
    #[inline(always)]
    pub fn pushes(&self) -> usize {
        self.pushes
    }

    /// Returns false if the push must be made now.
    #[inline(always)]
    pub fn push(&mut self) -> bool {
        let has_room = !self.calls.is_full();
        if has_room {
            self.calls.push(None);
            self.pushes += 1;
        }
        has_room
    }

    /// Returns false if the transformation must be made now.
    #[inline(always)]
    pub fn transform(&mut self, by: Transformation) -> bool {
        let may_wait = !self.calls.is_empty() && !self.calls.is_full();
        if may_wait {
            self.calls.push(Some(by));
            self.tests = 0;
        }
        may_wait
    }

    /// Forgets the calls from the last push on. Returns false if there is none.
    #[inline(always)]
    pub fn pop(&mut self) -> bool {
        let last = self.calls.iter().rposition(Option::is_none);
        last.inspect(|&last| {
            self.calls.truncate(last);
            self.pushes -= 1;
        })
        .is_some()
    }

    /// The matrix that the calls would leave on top.
    #[cold]
    pub fn product(&self, mut top: DMat4) -> DMat4 {
        self.calls.iter().flatten().for_each(|by| by.apply(&mut top));
        top
    }

    /// Makes the calls, for a change to a matrix or a use of this one. Each push has room.
    #[inline(always)]
    pub fn settle(&mut self, modelview: &mut Stack) {
        if !self.is_empty() {
            self.make_calls(modelview);
        }
    }

    /// Notes that the modelview matrices from this depth up may change.
    #[inline(always)]
    pub fn note_change(&mut self, depth: usize) {
        self.sides.take_if(|(kept_at, _)| *kept_at >= depth);
    }

    #[inline(never)]
    fn make_calls(&mut self, modelview: &mut Stack) {
        for call in &self.calls {
            match call {
                Some(by) => by.apply(&mut modelview.top),
                None => modelview.push(),
            }
        }
        self.calls.clear();
        self.pushes = 0;
    }

    /// Whether there are calls, and a test is likely to be cheaper than making them.
    #[inline(always)]
    pub fn is_worth_a_test(&self) -> bool {
        !self.is_empty() && self.tests < MOST_TESTS
    }

    /// Whether a box that the calls would place lies wholly to one side of the clip volume.
    #[inline]
    pub fn is_far_aside(&mut self, projection: &DMat4, modelview: &Stack, bounds: &Bounds) -> bool {
        self.tests += 1;
        let sphere = Sphere { centre: bounds.centre(), radius: bounds.size().length() / 2.0 };
        let placed = self.calls.iter().rev().flatten().fold(sphere, Sphere::moved);
        let depth = modelview.depth();
        self.sides.take_if(|(kept_at, _)| *kept_at != depth);
        self.sides
            .get_or_insert_with(|| (depth, Sides::of(projection, &modelview.top)))
            .1
            .exclude(placed)
    }
}

/// One with a number that is not finite is never excluded.
#[derive(Clone, Copy, Debug)]
struct Sphere {
    centre: DVec3,
    radius: f64,
}

impl Sphere {
    /// A sphere that holds this one after a transformation, and its rounding.
    #[inline(always)]
    fn moved(self, by: &Transformation) -> Self {
        let Self { centre, radius } = self;
        let rounding = |offset: DVec3| SLACK * offset.abs().element_sum();
        match *by {
            Transformation::Translate(by) => {
                Self { centre: centre + by, radius: radius + rounding(by) }
            }
            Transformation::Rotate(..) => {
                Self { centre: DVec3::ZERO, radius: radius + centre.length() }
            }
            Transformation::Scale(by) => {
                Self { centre: centre * by, radius: radius * by.abs().max_element() }
            }
            Transformation::Multiply(ref by) if by.row(3) == DVec4::W => {
                // No vector grows by more than the Frobenius norm.
                let axes = [by.x_axis, by.y_axis, by.z_axis];
                let stretch = axes.map(DVec4::length_squared).iter().sum::<f64>().sqrt();
                Self {
                    centre: DMat3::from_mat4(*by) * centre + by.w_axis.xyz(),
                    radius: (radius + rounding(centre)) * stretch + rounding(by.w_axis.xyz()),
                }
            }
            Transformation::Multiply(_) => Self { centre, radius: f64::INFINITY },
        }
    }
}

/// The left, right, bottom and top of the clip volume, in object space.
#[derive(Debug)]
struct Sides {
    /// Gives a point's distance from each, with the rounding of the constant terms allowed for.
    distances: DMat4,
    /// The error of a distance, for each unit of the point's own from the origin.
    rounding: DVec4,
}

impl Sides {
    #[inline(never)]
    fn of(projection: &DMat4, modelview: &DMat4) -> Self {
        let sides = |signs: DVec4, size: fn(DVec4) -> DVec4| {
            let column = |it: DVec4| size(it).wwww() + size(it).xxyy() * signs;
            let DMat4 { x_axis, y_axis, z_axis, w_axis } = *projection;
            DMat4::from_cols(column(x_axis), column(y_axis), column(z_axis), column(w_axis))
        };
        let planes = sides(DVec4::new(1.0, -1.0, 1.0, -1.0), |it| it) * *modelview;
        let errors = sides(DVec4::ONE, DVec4::abs) * modelview.abs();
        let DMat4 { x_axis: a, y_axis: b, z_axis: c, w_axis: d } = planes;
        let scale = (a * a + b * b + c * c).sqrt().recip();
        Self {
            distances: DMat4::from_cols(
                a * scale,
                b * scale,
                c * scale,
                (d + errors.w_axis * SLACK) * scale,
            ),
            rounding: (errors.x_axis + errors.y_axis + errors.z_axis) * scale * SLACK,
        }
    }

    #[inline(always)]
    fn exclude(&self, Sphere { centre, radius }: Sphere) -> bool {
        let reach = radius + (radius + centre.abs().element_sum()) * self.rounding;
        (self.distances * centre.extend(1.0)).cmplt(-reach).any()
    }
}

#[cfg(test)]
mod tests {
    use glam::dcamera::rh::proj::directx::perspective;

    use super::*;

    #[test]
    fn a_box_is_far_aside_only_if_the_product_puts_all_its_corners_beyond_one_side() {
        let mut random = fastrand::Rng::with_seed(9);
        let (projection, mut excluded) = (perspective(0.05, 1.0, 0.5, 60.0), 0);
        for _ in 0..20_000 {
            let kinds: Vec<u8> = (0..random.usize(..5)).map(|_| random.u8(..6)).collect();
            let mut vector = || DVec3::from_array([(); 3].map(|()| random.f64() * 4.0 - 2.0));
            let mut modelview = Stack::default();
            modelview.top = DMat4::from_translation(vector() - DVec3::Z * 20.0);
            let mut postponed = Postponed::default();
            assert!(postponed.push());
            for kind in kinds {
                let linear = DMat4::from_mat3(DMat3::from_cols(vector(), vector(), vector()));
                assert!(postponed.transform(match kind {
                    0 => Transformation::Rotate(vector().x * 90.0, vector()),
                    1 => Transformation::Scale(vector()),
                    2 => Transformation::Multiply(DMat4::from_translation(vector()) * linear),
                    3 => Transformation::Multiply(DMat4::from_translation(vector()).transpose()),
                    _ => Transformation::Translate(vector()),
                }));
            }
            let corner = vector();
            let bounds = Bounds::of([corner, corner + vector() / 4.0]);
            if postponed.is_far_aside(&projection, &modelview, &bounds) {
                let to_clip = projection * postponed.product(modelview.top);
                let corners = bounds.corners().map(|corner| to_clip * corner.extend(1.0));
                let is_beyond = |side: &DVec4| corners.iter().all(|&it| side.dot(it) < 0.0);
                assert!(crate::geometry::volume::SIDES.iter().any(is_beyond), "{postponed:?}");
                excluded += 1;
            }
        }
        assert!((5000..15_000).contains(&excluded), "{excluded} were excluded");
    }
}
