//! The slab test in `f32`, and how a line is brought into a tree's frame for it.

use std::hint::select_unpredictable;

use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use glam::DVec3;

use super::{Frame, MARGIN, Node, WIDTH};

/// A ray, fattened by a box. With a direction of zero it is just that box.
#[derive(Clone, Copy, Debug)]
pub struct Probe {
    pub origin: DVec3,
    pub direction: DVec3,
    /// The half extents of the box.
    pub reach: DVec3,
}

impl Probe {
    /// A ray that is not fattened.
    #[inline(always)]
    pub fn ray(origin: DVec3, direction: DVec3) -> Self {
        Self { origin, direction, reach: DVec3::ZERO }
    }
}

/// A probe in a tree's frame.
pub(super) struct Slabs {
    /// One over the direction. Its sign tells which side of a box the probe meets first.
    pub inverse: [f32; 3],
    /// For each axis, what to take from a side times the inverse: on the way in and the way out.
    pub offsets: [[f32; 3]; 2],
    pub scale: Scale,
    /// Whether the probe passes near the frame. If it does not, the other fields mean nothing.
    pub is_near: bool,
}

/// Converts a probe's own parameter to that of its [`Slabs`], which start further along it.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    pub run_up: f64,
    pub rate: f64,
}

impl Slabs {
    /// This has no branches, so that a loop over many probes is vectorized.
    #[inline(always)]
    pub fn new(frame: &Frame, probe: &Probe) -> Self {
        let far_origin = (probe.origin - frame.centre) * frame.scale;
        let reach = (probe.reach * frame.scale).min(DVec3::splat(1e12));
        let speeds = probe.direction.abs();
        let fastest = speeds.max_element();
        let along_main = |vector: DVec3| {
            let y_or_z = select_unpredictable(speeds.y == fastest, vector.y, vector.z);
            select_unpredictable(speeds.x == fastest, vector.x, y_or_z)
        };
        let speed = fastest.max(f64::MIN_POSITIVE);
        let direction = probe.direction / speed;
        // Starting at the frame's edge keeps the origin small, and so exact enough in f32.
        let span = 1.0 + along_main(reach) + MARGIN;
        let run_up = (-along_main(far_origin * direction) - span).max(0.0);
        let origin = far_origin + direction * run_up;
        let margin =
            MARGIN * (1.0 + origin.abs().max_element() + reach.max_element()) + run_up * 1e-15;
        let inverse = 1.0 / direction.abs().max(DVec3::splat(1e-12)).copysign(direction);
        let (centre, lead) = (origin * inverse, (reach + margin) * inverse.abs());
        let (beyond, room) = (origin.abs() - reach, 1.0 + 2.0 * span + margin);
        Self {
            inverse: inverse.as_vec3().into(),
            offsets: [(centre + lead).as_vec3().into(), (centre - lead).as_vec3().into()],
            scale: Scale { run_up, rate: speed * frame.scale },
            is_near: (beyond.x <= room) & (beyond.y <= room) & (beyond.z <= room),
        }
    }

    /// Where the probe enters each of a node's boxes, and a bit for each that it does enter.
    #[inline(always)]
    pub fn enter<S: Simd>(&self, simd: S, node: &Node, reach: f32) -> ([f32; WIDTH], u32) {
        let [mut entries, mut exits] = [[f32x8::splat(simd, 0.0); 3]; 2];
        for axis in 0..3 {
            let (sides, inverse) = (&node.sides[axis], self.inverse[axis]);
            let first = f32x8::load_array_ref(simd, &sides[usize::from(inverse < 0.0)]);
            let last = f32x8::load_array_ref(simd, &sides[1 - usize::from(inverse < 0.0)]);
            entries[axis] = first.mul_sub(inverse, self.offsets[0][axis]);
            exits[axis] = last.mul_sub(inverse, self.offsets[1][axis]);
        }
        // In pairs, since the whole walk waits for this answer.
        let entry = entries[0].max(entries[1]).max(entries[2].max(0.0));
        let exit = exits[0].min(exits[1]).min(exits[2].min(reach));
        (entry.to_array(), entry.simd_le(exit).to_bitmask() as u32)
    }
}

impl Scale {
    /// How far the slabs go if the probe ends at `limit`. It is negative if that is before the
    /// frame.
    #[inline(always)]
    pub fn reach(self, limit: f64) -> f32 {
        let reach = ((limit * self.rate - self.run_up) as f32).min(f32::MAX);
        // A box that stands still has so small a rate that it needs its sign kept by hand.
        if limit < 0.0 { -1.0 } else { reach }
    }
}
