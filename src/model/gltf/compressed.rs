//! Buffer views that meshopt has compressed, and primitives that Draco has.

use draco_core::{DataType, DecodeLimits, DecoderBuffer, Mesh, MeshDecoder};
use optimesh::{indexcodec, vertexcodec, vertexfilter};

use super::accessors::Accessor;
use super::buffers::Document;
use super::json::Json;

const DRACO: &str = "KHR_draco_mesh_compression";
const MESHOPT: [&str; 2] = ["EXT_meshopt_compression", "KHR_meshopt_compression"];

pub const EXTENSIONS: &[&str] = &[DRACO, MESHOPT[0], MESHOPT[1]];

/// The decoded bytes that count as one vertex.
const BYTES_PER_VERTEX: usize = 8;

/// How a buffer view is compressed, if it is.
pub fn meshopt_of(view: Json<'_>) -> Option<Json<'_>> {
    MESHOPT.into_iter().map(|name| view.extension(name)).find(|packing| packing.exists())
}

pub fn decode_meshopt(
    document: &Document<'_>,
    packing: Json<'_>,
    bytes: &[u8],
) -> Result<Vec<u8>, String> {
    let (count, stride) = (packing.needed("count")?, packing.needed("byteStride")?);
    document.earn_for_decompressing(bytes.len());
    document.budget.spend(count.saturating_mul(stride.max(4)) / BYTES_PER_VERTEX)?;
    let damaged = || "its meshopt data is damaged".to_owned();
    let (mode, filter) = (packing.text("mode"), packing.text("filter").unwrap_or("NONE"));
    let mut indices: Vec<u32> = Vec::new();
    match (mode, stride) {
        (Some("ATTRIBUTES"), 4..=256) if stride % 4 == 0 => {
            let mut words: Vec<u32> = vec![0; count * stride / 4];
            let room = bytemuck::cast_slice_mut(&mut words);
            vertexcodec::decode_vertex_buffer(room, count, stride, bytes).map_err(|_| damaged())?;
            match (filter, stride) {
                ("NONE", _) => {}
                ("EXPONENTIAL", _) => vertexfilter::decode_filter_exp(&mut words),
                ("QUATERNION", 8) => {
                    vertexfilter::decode_filter_quat(bytemuck::cast_slice_mut(&mut words))
                }
                ("OCTAHEDRAL", 8) => {
                    vertexfilter::decode_filter_oct16(bytemuck::cast_slice_mut(&mut words))
                }
                ("OCTAHEDRAL", 4) => {
                    vertexfilter::decode_filter_oct8(bytemuck::cast_slice_mut(&mut words))
                }
                _ => {
                    return Err(format!(
                        "the meshopt filter {filter} is not read at a stride of {stride}"
                    ));
                }
            }
            return Ok(bytemuck::cast_slice(&words).to_vec());
        }
        (Some("TRIANGLES"), 2 | 4) if count % 3 == 0 => {
            indices.resize(count, 0);
            indexcodec::decode_index_buffer(&mut indices, bytes).map_err(|_| damaged())?;
        }
        (Some("INDICES"), 2 | 4) => {
            indices.resize(count, 0);
            indexcodec::decode_index_sequence(&mut indices, bytes).map_err(|_| damaged())?;
        }
        _ => return Err("its meshopt mode, stride and count do not go together".into()),
    }
    Ok(indices.into_iter().flat_map(|index| index.to_le_bytes().into_iter().take(stride)).collect())
}

/// A primitive that has been decoded.
pub struct Draco<'a> {
    mesh: Mesh,
    /// Draco's number for each attribute.
    attributes: Json<'a>,
}

impl<'a> Draco<'a> {
    /// `None` if the primitive is not compressed.
    pub fn of(document: &Document<'_>, primitive: Json<'a>) -> Result<Option<Self>, String> {
        let packing = primitive.extension(DRACO);
        if !packing.exists() {
            return Ok(None);
        }
        let (bytes, _) = document.view(packing.needed("bufferView")?)?;
        document.earn_for_decompressing(bytes.len());
        let left = document.budget.left() as u64;
        let limits = (DecodeLimits::default().with_max_points(left).with_max_faces(left / 3))
            .with_max_decoded_bytes(left * BYTES_PER_VERTEX as u64);
        let mut mesh = Mesh::new();
        let decoded = MeshDecoder::new()
            .decode(&mut DecoderBuffer::new(bytes).with_limits(limits), &mut mesh);
        decoded.map_err(|cause| format!("its Draco data is damaged or too large: {cause}"))?;
        document.budget.spend(3 * mesh.num_faces() + mesh.num_points())?;
        Ok(Some(Self { mesh, attributes: packing.get("attributes") }))
    }

    /// The corners of its triangles.
    pub fn indices(&self) -> Vec<u32> {
        self.mesh.faces().iter().flatten().map(|point| point.0).collect()
    }

    /// The values of an attribute that `accessor` describes. `None` if it is not among those
    /// compressed.
    pub fn values<const N: usize>(
        &self,
        name: &str,
        accessor: &Accessor<'_>,
    ) -> Result<Option<Vec<[f32; N]>>, String> {
        let Some(number) = self.attributes.optional(name)? else { return Ok(None) };
        let attribute =
            u32::try_from(number).ok().and_then(|it| self.mesh.attribute_by_unique_id(it));
        let attribute = attribute.filter(|attribute| usize::from(attribute.num_components()) == N);
        let attribute =
            attribute.ok_or_else(|| format!("its Draco data has no {name} of {N} numbers"))?;
        let mut values = attribute.read_f32s(self.mesh.num_points(), N);
        if attribute.data_type() != DataType::Float32 {
            values.iter_mut().for_each(|value| *value = accessor.scaled(*value));
        }
        Ok(Some(values.as_chunks().0.to_vec()))
    }
}
