//! Tells, cheaply and in `f32`, which sides of a volume each vertex is certainly outside.
//!
//! A pick is narrow, so nearly every primitive has all its corners outside one side. A vertex within
//! rounding of a side does not count as outside it, so the sieve drops nothing that the clipper keeps.

use fearless_simd::{Level, dispatch};
use glam::{DVec4, Vec4Swizzles};

use super::classify::{BLOCK, Block, Mark, fill};
use super::volume::{SLACK, Volume};

/// The error of a distance, for each unit in the sizes of its terms. Narrowing the two factors and
/// summing the four products round six times, and this allows for eight.
const ROUNDING: f64 = 4.0 * f32::EPSILON as f64;

/// Marks `count` vertices with the sides that they are outside, and returns the bits that all the marks
/// share. `load` puts vertices in a block from a given one on, and `marks` has room for whole blocks.
///
/// Gives up, with `None`, if more than `most_inside` are outside no side, or if one is not finite in
/// `f32` or has a w other than 1.
pub fn sift(
    level: Level,
    volume: &Volume,
    count: usize,
    most_inside: usize,
    load: impl Fn(usize, &mut Block<f32>),
    marks: &mut [Mark],
) -> Option<Mark> {
    let planes = Planes::of(volume);
    // The compiler vectorizes the plain loops, for whichever level they are dispatched to.
    dispatch!(level, _simd => planes.sift(marks, count, most_inside, &load))
}

/// The four sides, each scaled so that the greatest component of its normal is 1.
struct Planes {
    sides: [[f32; 4]; 4],
    /// The error of a distance, for each unit in the sizes of a vertex's coordinates.
    rounding: f32,
}

impl Planes {
    fn of(volume: &Volume) -> Self {
        let (w, mut rounding) = (volume.to_clip.row(3), 0.0f64);
        let sides = [(0, 1.0), (0, -1.0), (1, 1.0), (1, -1.0)].map(|(axis, sign)| {
            let row = volume.to_clip.row(axis) * sign;
            let scale = (w + row).xyz().abs().max_element().recip();
            let side = (w + row) * scale;
            // The clipper rounds too, on the two rows apart.
            let error = side.abs() * ROUNDING + (w.abs() + row.abs()) * (scale * SLACK);
            rounding = rounding.max(error.xyz().max_element());
            // The side moves out by the error in its constant term, and by whatever may underflow.
            let moved = side + DVec4::W * (error.w + 1e-30);
            moved.with_w(moved.w.clamp(-1e37, f64::INFINITY)).as_vec4().to_array()
        });
        Self { sides, rounding: rounding as f32 }
    }

    #[inline(always)]
    fn sift(
        &self,
        marks: &mut [Mark],
        count: usize,
        most_inside: usize,
        load: &impl Fn(usize, &mut Block<f32>),
    ) -> Option<Mark> {
        /// A fifth bit, for a vertex that is finite and has a w of 1.
        const PLAIN: Mark = 1 << 4;
        let mut block: Block<f32> = [[0.0; BLOCK]; 4];
        let (mut all, mut inside) = ([Mark::MAX; BLOCK], 0);
        for (number, marks) in marks.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
            fill(&mut block, number * BLOCK, count, load);
            let mut inside_block: u8 = 0;
            for at in 0..BLOCK {
                let [x, y, z, w] = [block[0][at], block[1][at], block[2][at], block[3][at]];
                let error = (x.abs() + y.abs() + z.abs()) * self.rounding;
                let mut sides = 0;
                for (bit, [a, b, c, d]) in self.sides.into_iter().enumerate() {
                    sides |= Mark::from(a * x + b * y + (c * z + d) < -error) << bit;
                }
                marks[at] = sides;
                all[at] &= sides | if error.is_finite() & (w == 1.0) { PLAIN } else { 0 };
                inside_block += u8::from(sides == 0);
            }
            inside += usize::from(inside_block);
            if inside > most_inside {
                return None;
            }
        }
        let all = all.into_iter().fold(Mark::MAX, |all, lane| all & lane);
        (all & PLAIN != 0).then_some(all & !PLAIN)
    }
}

#[cfg(test)]
mod tests {
    use glam::dcamera::rh::proj::directx::perspective;
    use glam::{DMat4, DVec3};

    use super::*;
    use crate::Vertices;
    use crate::geometry::simd_levels;
    use crate::geometry::volume::SIDES;

    fn sift(level: Level, volume: &Volume, points: &[DVec4]) -> Option<Vec<Mark>> {
        let (vertices, count) = (Vertices::from(points), points.len());
        let mut marks = vec![0; count.next_multiple_of(BLOCK)];
        let load = |first, block: &mut _| vertices.load(first, count, block);
        let all = super::sift(level, volume, count, usize::MAX, load, &mut marks)?;
        assert_eq!(all, marks[..count].iter().fold(!0, |all, mark| all & mark));
        Some(marks)
    }

    #[test]
    fn a_vertex_is_outside_a_side_only_if_the_clipper_agrees_and_always_if_it_is_far() {
        let mut random = fastrand::Rng::with_seed(7);
        let mut signed = || random.f64() * 2.0 - 1.0;
        for round in 0..400 {
            let offset = DVec3::new(signed(), signed(), signed()) * 10f64.powi(round % 8);
            let turn = DMat4::from_rotation_y(3.0 * signed()) * DMat4::from_rotation_x(signed());
            let to_clip =
                perspective(0.003, 1.0, 0.5, 60.0) * turn * DMat4::from_translation(offset);
            // Points at every distance from a side, down to the last bits.
            let points: Vec<DVec4> = (0..100)
                .map(|n| {
                    let side = (1.0 + signed() * 10f64.powi(4 - n % 20)).copysign(signed());
                    let (x, y) = if n % 3 == 0 { (side, signed()) } else { (signed(), side) };
                    to_clip.inverse().project_point3(DVec3::new(x, y, 0.9)).extend(1.0)
                })
                .collect();
            for level in simd_levels() {
                let found = sift(level, &Volume::new(to_clip), &points).unwrap();
                for (point, sides) in points.iter().zip(found) {
                    for (bit, side) in SIDES[..4].iter().enumerate() {
                        let distance = side.dot(to_clip * *point);
                        let far =
                            1e-5 * (to_clip.transpose() * *side).xyz().length() * point.length();
                        let is_outside = sides >> bit & 1 == 1;
                        assert!(
                            if is_outside { distance < 0.0 } else { distance > -far },
                            "{point}"
                        );
                    }
                }
            }
        }
    }

    #[test]
    fn a_vertex_that_f32_cannot_judge_ends_the_sifting() {
        let volume = Volume::new(DMat4::IDENTITY);
        for odd in [f64::NAN, f64::INFINITY, 1e39]
            .map(|x| DVec4::W.with_x(x))
            .into_iter()
            .chain([DVec4::ONE * 2.0])
        {
            let mut points = [DVec4::new(5.0, 0.0, 0.0, 1.0); 70];
            assert_eq!(sift(Level::new(), &volume, &points).unwrap()[..70], [0b10; 70]);
            points[69] = odd;
            assert_eq!(sift(Level::new(), &volume, &points), None, "{odd}");
        }
    }
}
