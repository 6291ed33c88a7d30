//! Writes a recording as a GLB file. `docs/comparing.md` describes the format.
//!
//! The JSON holds only numbers and words of our own, so it needs no library.

use std::fmt::{Display, LowerExp};

use glam::{DMat3, DMat4, DVec3, DVec4, Vec3};
use rustc_hash::FxHashMap;

use super::Recording;
use super::camera::Camera;
use crate::geometry::bounds::Bounds;
use crate::geometry::memory::check_room;
use crate::ray::Object;
use crate::{ClipDepth, Culling, Error, Geometry, Mesh, Mode, Result, Winding};

/// The `version` of what glpick adds to glTF. A change that an earlier reader would misread needs
/// the next number.
pub(crate) const FORMAT_VERSION: u32 = 1;

pub(crate) const CULLINGS: [(Culling, &str); 4] = [
    (Culling::None, "none"),
    (Culling::Back, "back"),
    (Culling::Front, "front"),
    (Culling::All, "all"),
];

/// The most that the reader of models takes.
const MAX_BYTES: usize = 1 << 31;

/// The bytes of the file, in pieces that follow one another.
pub(super) fn encode(recording: &Recording) -> Result<Vec<Vec<u8>>> {
    // What is kept for each object outside the arrays.
    check_room(recording.scene.len() * 256)?;
    let mut file = File::default();
    let objects: Vec<&Object> = recording.scene.iter().map(|(_, object)| object).collect();
    let mut roots: Vec<usize> = Vec::new();
    for run in objects.chunk_by(|a, b| a.run == b.run) {
        let draws = run.iter().filter_map(|object| file.add_draw(object).transpose());
        let (children, names) = (draws.collect::<Result<Vec<usize>>>()?, run[0].names());
        if !children.is_empty() {
            let title: Vec<String> = names.iter().map(u32::to_string).collect();
            let title = if names.is_empty() { "no name".to_owned() } else { title.join("/") };
            let (children, names) = (list(children), list(names));
            roots.push(file.nodes.add(&format!(
                r#""name":"{title}","children":{children},"extras":{{"glpick":{{"names":{names}}}}}"#
            ))?);
        }
    }
    if let Some(Camera { lens, pose, region }) = Camera::of(recording) {
        file.cameras.add(&lens)?;
        let pose = decomposed(&pose).unwrap_or_default();
        roots.push(file.nodes.add(&format!(r#""name":"camera","camera":0{pose}"#))?);
        if let Some((mesh, origin)) = file.add_mesh(Geometry::of_few(Mode::Lines, &region), None)? {
            let origin = reals(origin.to_array());
            roots.push(file.nodes.add(&format!(
                r#""name":"pick region","mesh":{mesh},"translation":{origin},"extras":{{"glpick":{{"is_region":true}}}}"#
            ))?);
        }
    }
    file.finish(&roots, &describe(recording))
}

/// The members of the file's own `extras.glpick`.
fn describe(Recording { view, cursor, size, lacks_draws, .. }: &Recording) -> String {
    let (viewport, range) = (view.viewport(), view.depth_range());
    let viewport: [i64; 4] =
        [viewport.x.into(), viewport.y.into(), viewport.width.into(), viewport.height.into()];
    format!(
        r#""version":{FORMAT_VERSION},"projection":{},"zero_to_one":{},"viewport":{},"depth_range":{},"cursor":{},"size":{},"lacks_draws":{lacks_draws}"#,
        reals(view.projection().to_cols_array()),
        view.clip_depth() == ClipDepth::ZeroToOne,
        list(viewport),
        reals([range.start, range.end]),
        reals(cursor.0.to_array()),
        reals(size.to_array()),
    )
}

/// Makes room for `more` bytes in a part of the file.
fn reserve(part: &mut Vec<u8>, more: usize) -> Result<()> {
    Error::check_limit("bytes in a file", part.len().saturating_add(more), MAX_BYTES)?;
    part.try_reserve(more).map_err(|_| Error::OutOfMemory)
}

/// One of glTF's arrays of objects, without its brackets.
#[derive(Default)]
struct Array {
    json: Vec<u8>,
    count: usize,
}

impl Array {
    /// Adds an object with these members, and gives its number.
    fn add(&mut self, members: &str) -> Result<usize> {
        let item = format!("{}{{{members}}}", if self.count > 0 { "," } else { "" });
        reserve(&mut self.json, item.len())?;
        self.json.extend(item.bytes());
        self.count += 1;
        Ok(self.count - 1)
    }
}

/// glTF's arrays, and the binary chunk.
#[derive(Default)]
struct File {
    nodes: Array,
    meshes: Array,
    accessors: Array,
    views: Array,
    cameras: Array,
    bytes: Vec<u8>,
    /// What [`Self::add_mesh`] gave for each mesh that is stored in its own space.
    shared: FxHashMap<Mesh, Option<(usize, DVec3)>>,
}

impl File {
    /// Adds a node for an object, unless nothing of it is drawn.
    fn add_draw(&mut self, object: &Object) -> Result<Option<usize>> {
        let (mesh, placement, (culling, mut front_face)) =
            (object.surface(), object.placement(), object.culling());
        let (stored, placement) = if decomposed(&placement).is_some() {
            if !self.shared.contains_key(mesh) {
                let stored = self.add_mesh(mesh.into(), None)?;
                self.shared.insert(mesh.clone(), stored);
            }
            (self.shared[mesh], placement)
        } else {
            // A node cannot shear, flatten or project, so such a mesh is stored where it lies.
            front_face = front_face.turned_if(object.mirrors());
            (self.add_mesh(mesh.into(), Some(placement))?, DMat4::IDENTITY)
        };
        let Some((mesh, origin)) = stored else { return Ok(None) };
        let transform =
            decomposed(&(placement * DMat4::from_translation(origin))).ok_or(TOO_FAR)?;
        let culling = CULLINGS.iter().find(|it| it.0 == culling).map_or("none", |it| it.1);
        let (is_clockwise, planes) = (front_face == Winding::Clockwise, object.clip_planes());
        let planes = list(planes.iter().map(|plane| reals(plane.to_array())));
        Ok(Some(self.nodes.add(&format!(
            r#""mesh":{mesh}{transform},"extras":{{"glpick":{{"culling":"{culling}","front_is_clockwise":{is_clockwise},"clip_planes":{planes}}}}}"#
        ))?))
    }

    /// Adds a draw's primitives, if it has any. Gives the mesh's number, and the point that its
    /// positions count from: their centre, if `f32` cannot hold them as they are.
    fn add_mesh(
        &mut self,
        geometry: Geometry<'_>,
        matrix: Option<DMat4>,
    ) -> Result<Option<(usize, DVec3)>> {
        // The lists below, which may double as they grow.
        let (vertices, primitives) = (geometry.vertices.len(), geometry.primitive_count());
        check_room(vertices.saturating_mul(68).saturating_add(primitives.saturating_mul(24)))?;
        let (mut points, mut indices) = (Vec::<DVec3>::new(), Vec::<u32>::new());
        let mut numbers: Vec<Option<u32>> = vec![None; vertices];
        geometry.for_each_primitive(|_, corners| {
            indices.extend(corners[..geometry.mode.corners()].iter().map(|&vertex| {
                *numbers[vertex].get_or_insert_with(|| {
                    let position = geometry.vertices.get(vertex);
                    points.push(matrix.map_or(position, |matrix| matrix * position).project());
                    points.len() as u32 - 1
                })
            }));
        });
        if indices.is_empty() {
            return Ok(None);
        }
        let is_exact = points.iter().all(|&point| point.as_vec3().as_dvec3() == point);
        let origin =
            if is_exact { DVec3::ZERO } else { Bounds::of(points.iter().copied()).centre() };
        let points: Vec<Vec3> = points.iter().map(|&point| (point - origin).as_vec3()).collect();
        let Bounds { min, max } = Bounds::of(points.iter().map(|point| point.as_dvec3()));
        if !(min.is_finite() && max.is_finite()) {
            return Err(TOO_FAR);
        }

        let (min, max) = (reals(min.to_array()), reals(max.to_array()));
        let words: &[u32] = bytemuck::cast_slice(&points);
        let kind = format!(r#""componentType":5126,"type":"VEC3","min":{min},"max":{max}"#);
        let positions = self.add_accessor(words, points.len(), &kind, glow::ARRAY_BUFFER)?;
        let (count, kind) = (indices.len(), r#""componentType":5125,"type":"SCALAR""#);
        let indices = self.add_accessor(&indices, count, kind, glow::ELEMENT_ARRAY_BUFFER)?;
        let mode = [glow::POINTS, glow::LINES, glow::TRIANGLES][geometry.mode.corners() - 1];
        let mesh = self.meshes.add(&format!(
            r#""primitives":[{{"attributes":{{"POSITION":{positions}}},"indices":{indices},"mode":{mode},"material":0}}]"#
        ))?;
        Ok(Some((mesh, origin)))
    }

    fn add_accessor(
        &mut self,
        words: &[u32],
        count: usize,
        kind: &str,
        target: u32,
    ) -> Result<usize> {
        let (start, length) = (self.bytes.len(), size_of_val(words));
        reserve(&mut self.bytes, length)?;
        self.bytes.extend(words.iter().flat_map(|word| word.to_le_bytes()));
        let view = self.views.add(&format!(
            r#""buffer":0,"byteOffset":{start},"byteLength":{length},"target":{target}"#
        ))?;
        self.accessors.add(&format!(r#""bufferView":{view},"count":{count},{kind}"#))
    }

    fn finish(self, roots: &[usize], pass: &str) -> Result<Vec<Vec<u8>>> {
        const MATERIAL: &str = r#""doubleSided":true,"pbrMetallicRoughness":{"baseColorFactor":[0.55,0.62,0.72,1],"metallicFactor":0}"#;
        let (mut materials, mut buffers) = (Array::default(), Array::default());
        if !self.bytes.is_empty() {
            materials.add(MATERIAL)?;
            buffers.add(&format!(r#""byteLength":{}"#, self.bytes.len()))?;
        }
        let scene =
            if roots.is_empty() { String::new() } else { format!(r#""nodes":{}"#, list(roots)) };
        let mut json: Vec<Vec<u8>> = vec![format!(
            r#"{{"asset":{{"version":"2.0","generator":"glpick"}},"extras":{{"glpick":{{{pass}}}}},"scene":0,"scenes":[{{{scene}}}]"#
        ).into()];
        for (key, array) in [
            ("nodes", self.nodes),
            ("cameras", self.cameras),
            ("meshes", self.meshes),
            ("materials", materials),
            ("accessors", self.accessors),
            ("bufferViews", self.views),
            ("buffers", buffers),
        ] {
            // glTF allows no empty array.
            if array.count > 0 {
                json.extend([format!(r#","{key}":["#).into(), array.json, "]".into()]);
            }
        }
        json.push("}".into());
        json.push(vec![b' '; length(&json).next_multiple_of(4) - length(&json)]);

        let mut chunks = chunk(b"JSON", json);
        if !self.bytes.is_empty() {
            chunks.extend(chunk(b"BIN\0", vec![self.bytes]));
        }
        let whole = 12 + length(&chunks);
        Error::check_limit("bytes in a file", whole, MAX_BYTES)?;
        chunks.insert(0, [*b"glTF", 2u32.to_le_bytes(), (whole as u32).to_le_bytes()].concat());
        Ok(chunks)
    }
}

fn length(pieces: &[Vec<u8>]) -> usize {
    pieces.iter().map(Vec::len).sum()
}

/// The pieces of a GLB chunk, behind its header.
fn chunk(kind: &[u8; 4], mut pieces: Vec<Vec<u8>>) -> Vec<Vec<u8>> {
    pieces.insert(0, [(length(&pieces) as u32).to_le_bytes(), *kind].concat());
    pieces
}

const TOO_FAR: Error = Error::Unsupported("saving a coordinate beyond the range of f32");

/// The members, each after a comma, that give a node this matrix to within `f32`. `None` if no
/// translation, rotation and scale do.
fn decomposed(matrix: &DMat4) -> Option<String> {
    let linear = DMat3::from_mat4(*matrix);
    if matrix.row(3) != DVec4::W || !linear.determinant().is_normal() {
        return None;
    }
    let (scale, rotation, translation) = matrix.to_scale_rotation_translation();
    let rotation = rotation.normalize();
    let again = DMat3::from_quat(rotation) * DMat3::from_diagonal(scale);
    let agrees =
        |axis: usize| again.col(axis).distance(linear.col(axis)) <= 3e-7 * scale[axis].abs();
    let fits = scale.as_vec3().is_finite() && translation.as_vec3().is_finite();
    (fits && (0..3).all(agrees)).then(|| {
        let (translation, scale) = (reals(translation.to_array()), reals(scale.to_array()));
        format!(
            r#","translation":{translation},"rotation":{},"scale":{scale}"#,
            reals(rotation.to_array())
        )
    })
}

fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    format!("[{}]", items.join(","))
}

/// Finite numbers, with all their digits.
fn reals(numbers: impl IntoIterator<Item = impl LowerExp>) -> String {
    list(numbers.into_iter().map(|number| format!("{number:e}")))
}
