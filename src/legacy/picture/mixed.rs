//! A begin and end with changes of material between, so that one triangle may have three.

use super::batch::Batch;
use crate::legacy::Context;
use crate::legacy::lighting::Material;
use crate::legacy::vertex::Draw;

/// Materials that were replaced once this many vertices had been given.
pub(in crate::legacy) type Replaced = (usize, [Material; 2]);

impl Context {
    /// The vertices after the last of `replaced` have the present materials.
    pub(in crate::legacy) fn paint_mixed(&mut self, draw: &Draw<'_>, replaced: &[Replaced]) {
        self.flush();
        let mut whole = Batch::default();
        whole.add(draw, self.unfilled());
        let (present, mut shading) = (self.state.lighting.materials, self.shading());
        let materials_at = |corners: &[u32]| {
            [0, 1, 2].map(|at| {
                let vertex = corners[at % corners.len()] as usize;
                replaced.partition_point(|&(count, _)| count <= vertex)
            })
        };
        let primitives: Vec<_> = whole.primitives().collect();
        for alike in primitives.chunk_by(|a, b| materials_at(a) == materials_at(b)) {
            let mut batch = Batch::default();
            alike.iter().for_each(|corners| batch.add_apart(&whole, corners));
            let materials = |at: usize| replaced.get(at).map_or(present, |&(_, old)| old);
            shading.set_corner_materials(materials_at(alike[0]).map(materials));
            self.render_as(&shading, |gl, renderer, shading| renderer.stream(gl, &batch, shading));
        }
    }
}
