//! A glTF file's meshes, from their accessors.

use std::collections::HashMap;
use std::ops::Range;

use glam::{DVec3, Vec3};
use gltf::accessor::{DataType, Dimensions, Item, Iter};
use gltf::buffer::View;
use gltf::mesh::Mode;
use gltf::{Accessor, Document, Mesh, Primitive, Semantic};

use super::budget::Budget;
use super::buffers::Buffers;
use crate::model::Part;
use crate::model::fault::{At, Fault};
use crate::model::shapes::{Kind, Shapes, finite, in_range};

/// All that decides a mesh's geometry: the mode and the accessors of each primitive. Exporters
/// repeat a mesh for each material that it wears.
type GeometryKey = Vec<(u32, [Option<usize>; 2])>;

struct Reader<'a> {
    buffers: &'a Buffers,
    positions: Vec<DVec3>,
    /// Where each accessor that has been read lies in `positions`.
    spans: HashMap<usize, Range<usize>>,
}

/// The parts of each mesh, not yet named or placed.
pub fn read(
    document: &Document,
    buffers: &Buffers,
    budget: &mut Budget,
) -> Result<Vec<Vec<Part>>, Fault> {
    let mut firsts: HashMap<GeometryKey, usize> = HashMap::new();
    let first_like = |mesh: Mesh<'_>| *firsts.entry(geometry_key(&mesh)).or_insert(mesh.index());
    let originals: Vec<usize> = document.meshes().map(first_like).collect();

    let mut is_counted = vec![false; document.accessors().len()];
    for mesh in document.meshes().filter(|mesh| originals[mesh.index()] == mesh.index()) {
        for [positions, indices] in mesh.primitives().map(|primitive| accessors(&primitive)) {
            let Some(positions) = positions else { continue };
            budget.spend(indices.as_ref().unwrap_or(&positions).count()).at("meshes")?;
            if !std::mem::replace(&mut is_counted[positions.index()], true) {
                budget.spend(positions.count()).at("meshes")?;
            }
        }
    }

    let mut reader = Reader { buffers, positions: Vec::new(), spans: HashMap::new() };
    let mut meshes: Vec<Vec<Part>> = Vec::new();
    for (mesh, original) in document.meshes().zip(originals) {
        meshes.push(meshes.get(original).cloned().map_or_else(|| reader.parts(&mesh), Ok)?);
    }
    Ok(meshes)
}

/// Those of a primitive's positions and of its indices.
fn accessors<'a>(primitive: &Primitive<'a>) -> [Option<Accessor<'a>>; 2] {
    [primitive.get(&Semantic::Positions), primitive.indices()]
}

fn geometry_key(mesh: &Mesh<'_>) -> GeometryKey {
    let numbers = |primitive: &Primitive<'_>| accessors(primitive).map(|it| Some(it?.index()));
    mesh.primitives()
        .map(|primitive| (primitive.mode().as_gl_enum(), numbers(&primitive)))
        .collect()
}

impl Reader<'_> {
    fn parts(&mut self, mesh: &Mesh<'_>) -> Result<Vec<Part>, Fault> {
        let mut shapes = Shapes::default();
        let group = shapes.group("");
        for primitive in mesh.primitives() {
            let place = format_args!("mesh {}, primitive {}", mesh.index(), primitive.index());
            let corners = self.corners(&primitive).at(place)?;
            assemble(primitive.mode(), &corners, |kind, shape| shapes.add(group, kind, shape))
                .at(place)?;
        }
        shapes.into_parts(&self.positions)
    }

    /// What a primitive draws, as indices into `positions`.
    fn corners(&mut self, primitive: &Primitive<'_>) -> Result<Vec<u32>, String> {
        let Some(positions) = primitive.get(&Semantic::Positions) else { return Ok(Vec::new()) };
        let span = self.span(positions)?;
        let indices = match primitive.indices().map(|a| (a.dimensions(), a.data_type(), a)) {
            None => (0..span.len() as u32).collect(),
            Some((Dimensions::Scalar, DataType::U8, a)) => {
                self.items(a, <u32 as From<u8>>::from)?
            }
            Some((Dimensions::Scalar, DataType::U16, a)) => {
                self.items(a, <u32 as From<u16>>::from)?
            }
            Some((Dimensions::Scalar, DataType::U32, a)) => self.items(a, |index: u32| index)?,
            Some(_) => return Err("its indices are not unsigned integers".into()),
        };
        let shifted = |index| in_range(index, span.len()).map(|index| index + span.start as u32);
        indices.into_iter().map(shifted).collect::<Result<_, _>>().map_err(|e| e.to_string())
    }

    fn span(&mut self, accessor: Accessor<'_>) -> Result<Range<usize>, String> {
        let (number, start) = (accessor.index(), self.positions.len());
        if let Some(span) = self.spans.get(&number) {
            return Ok(span.clone());
        }
        if (accessor.dimensions(), accessor.data_type()) != (Dimensions::Vec3, DataType::F32) {
            return Err("its positions are not three floats each".into());
        }
        for position in self.items(accessor, Vec3::from_array)? {
            self.positions.push(finite(position.as_dvec3())?);
        }
        self.spans.insert(number, start..self.positions.len());
        Ok(start..self.positions.len())
    }

    fn items<T: Item, U>(
        &self,
        accessor: Accessor<'_>,
        convert: impl Fn(T) -> U,
    ) -> Result<Vec<U>, String> {
        let (number, count) = (accessor.index(), accessor.count());
        let overrun = || format!("the {count} items of accessor {number} do not fit in its buffer");
        if count == 0 {
            return Ok(Vec::new());
        }
        if !fits(&accessor) {
            return Err(overrun());
        }
        let items = Iter::<T>::new(accessor, |buffer| Some(self.buffers.get(&buffer)));
        Ok(items.ok_or_else(overrun)?.take(count).map(convert).collect())
    }
}

/// Whether the crate can read an accessor: it trusts the file's counts, offsets and strides.
fn fits(accessor: &Accessor<'_>) -> bool {
    let holds = |view: View<'_>, offset: usize, count: usize, size: usize| {
        let stride = view.stride().unwrap_or(size);
        let end = || stride.checked_mul(count.checked_sub(1)?)?.checked_add(offset);
        stride >= size
            && end().is_some_and(|last| last.saturating_add(size) <= view.length())
            && view.offset().saturating_add(view.length()) <= view.buffer().length()
    };
    let (count, size) = (accessor.count(), accessor.size());
    let base = accessor.view().is_none_or(|view| holds(view, accessor.offset(), count, size));
    base && accessor.sparse().is_none_or(|sparse| {
        let (indices, values) = (sparse.indices(), sparse.values());
        holds(indices.view(), indices.offset(), sparse.count(), indices.index_type().size())
            && holds(values.view(), values.offset(), sparse.count(), size)
    })
}

/// Hands each triangle, segment or point of a primitive to `add`.
fn assemble(
    mode: Mode,
    corners: &[u32],
    mut add: impl FnMut(Kind, &[u32]) -> Result<(), String>,
) -> Result<(), String> {
    let count = corners.len();
    match mode {
        Mode::Points => corners.chunks(1).try_for_each(|point| add(Kind::Point, point)),
        Mode::Lines => corners.chunks(2).try_for_each(|ends| add(Kind::Line, ends)),
        Mode::LineStrip => corners.windows(2).try_for_each(|ends| add(Kind::Line, ends)),
        Mode::LineLoop => {
            (0..count).try_for_each(|n| add(Kind::Line, &[corners[n], corners[(n + 1) % count]]))
        }
        Mode::Triangles => corners.chunks(3).try_for_each(|face| add(Kind::Face, face)),
        Mode::TriangleStrip => corners.windows(3).enumerate().try_for_each(|(n, face)| {
            add(Kind::Face, &[face[0], face[1 + n % 2], face[2 - n % 2]])
        }),
        Mode::TriangleFan => {
            (2..count).try_for_each(|n| add(Kind::Face, &[corners[n - 1], corners[n], corners[0]]))
        }
    }
}
