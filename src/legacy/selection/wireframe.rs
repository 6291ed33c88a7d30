//! Polygon mode in selection: triangles become the edges or corners that Mesa would test.

use fearless_simd::Level;
use glam::{DMat4, DVec3, DVec4, Vec4Swizzles};

use super::Space;
use crate::depth::DepthSpan;
use crate::geometry::classify::Classes;
use crate::geometry::clip::Clipper;
use crate::geometry::draw_state::DrawState;
use crate::geometry::volume::Volume;
use crate::legacy::PolygonMode;
use crate::legacy::polygon_mode::{Flagged, PolygonModes};
use crate::{Culling, Geometry, Mode, Result};

/// How many corners gather before they are drawn, so that a large mesh is never copied whole.
const BATCH: usize = 1 << 14;

/// How far inside the volume a point on its boundary is put, so that no engine rounds it out.
const INSET: f64 = 1.0 / (1 << 23) as f64;

/// Splits triangles into edges or corners. It keeps its buffers, so it soon stops allocating.
#[derive(Debug, Default)]
pub(super) struct Wireframe {
    /// Whether the picker needs every part, and not only those that decide the depths.
    pub keeps_all: bool,
    /// Whether parts that lie outside the volume are wanted too.
    pub keeps_misses: bool,
    classes: Classes,
    parts: Parts,
}

/// What is waiting to be drawn. Culling has been applied to all of it.
#[derive(Debug, Default)]
struct Parts {
    clipper: Clipper<Flagged<DVec4>>,
    triangles: Vec<DVec4>,
    /// Already cut by the user planes, on which some of them lie.
    edges: Vec<DVec4>,
    corners: Vec<DVec4>,
    /// In normalized device coordinates.
    clipped_corners: Vec<DVec4>,
}

impl Wireframe {
    /// Hands `draw` what `modes` make of a geometry of polygons.
    /// As in Mesa, and unlike in feedback, edge flags count for strips and fans too.
    pub fn draw(
        &mut self,
        geometry: &Geometry<'_>,
        state: &DrawState,
        modes: PolygonModes,
        edge_flag: impl Fn(usize) -> bool,
        mut draw: impl FnMut((&Geometry<'_>, Space), &DrawState),
    ) -> Result<()> {
        if !self.keeps_misses && state.volume.excludes(&geometry.extent.bounds) {
            return Ok(());
        }
        let used = geometry.used();
        let classified = !geometry.is_sparse() && self.classes.try_reserve(used.len());
        if classified {
            self.classes.classify(Level::new(), &state.volume, used.len(), |first, block| {
                geometry.vertices.load(used.start + first, used.end, block);
            });
        }
        let (Classes { outcodes, depths, .. }, parts) = (&self.classes, &mut self.parts);
        let depth = |vertex: usize| depths[vertex - used.start];
        // The depths of the unclipped corners that have been drawn so far.
        let mut span = DepthSpan::EMPTY;
        let mut outcome = Ok(());
        geometry.for_each_primitive(|number, vertices| {
            let mut inside = false;
            if classified {
                let [a, b, c] = vertices.map(|vertex| outcodes[vertex - used.start]);
                if a & b & c != 0 && !self.keeps_misses {
                    return;
                }
                inside = a | b | c == 0;
            }
            let within_span = |&vertex: &usize| (span.min..=span.max).contains(&depth(vertex));
            if inside && !self.keeps_all && vertices.iter().all(within_span) {
                return;
            }
            let positions = geometry.positions(vertices);
            let Some(mode) = modes.of(state, positions) else { return };
            let outer = geometry.mode.outer_edges(number, geometry.len());
            let triangle = [0, 1, 2].map(|at| Flagged {
                corner: positions[at],
                edge: outer[at] && edge_flag(vertices[at]),
            });
            for at in (0..3).filter(|&at| inside && triangle[at].edge) {
                span.include(depth(vertices[at]));
            }
            parts.add(&triangle, mode, inside, &state.volume);
            if parts.len() >= BATCH && outcome.is_ok() {
                outcome = parts.flush(state, &mut draw);
            }
        });
        outcome.and(parts.flush(state, &mut draw))
    }
}

impl Parts {
    fn len(&self) -> usize {
        self.triangles.len() + self.edges.len() + self.corners.len() + self.clipped_corners.len()
    }

    fn add(
        &mut self,
        triangle: &[Flagged<DVec4>],
        mode: PolygonMode,
        inside: bool,
        volume: &Volume,
    ) {
        match mode {
            PolygonMode::Fill => self.triangles.extend(triangle.iter().map(|at| at.corner)),
            PolygonMode::Line => {
                let cut = self.clipper.cut_in_place(volume.cuts(), triangle);
                self.edges.extend(Flagged::edges(cut).flatten());
            }
            PolygonMode::Point if inside => self.corners.extend(Flagged::starts(triangle)),
            PolygonMode::Point => {
                let (least, most) = (DVec3::new(-1.0, -1.0, 0.0) + INSET, DVec3::ONE - INSET);
                let starts = Flagged::starts(self.clipper.clip(volume, triangle));
                let on_screen = starts.map(|at| at.xyz() / at.w).filter(|at| at.is_finite());
                self.clipped_corners.extend(on_screen.map(|at| at.clamp(least, most).extend(1.0)));
            }
        }
    }

    fn flush(
        &mut self,
        state: &DrawState,
        draw: &mut impl FnMut((&Geometry<'_>, Space), &DrawState),
    ) -> Result<()> {
        let uncut = Volume::new(state.volume.to_clip);
        for (mode, vertices, volume, space) in [
            (Mode::Triangles, &mut self.triangles, &state.volume, Space::Object),
            (Mode::Lines, &mut self.edges, &uncut, Space::Object),
            (Mode::Points, &mut self.corners, &uncut, Space::Object),
            (Mode::Points, &mut self.clipped_corners, &Volume::new(DMat4::IDENTITY), Space::Device),
        ] {
            if !vertices.is_empty() {
                let state = DrawState { volume: *volume, culling: Culling::None, ..*state };
                draw((&Geometry::new(mode, &*vertices)?, space), &state);
                vertices.clear();
            }
        }
        Ok(())
    }
}
