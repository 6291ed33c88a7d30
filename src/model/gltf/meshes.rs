//! A glTF file's meshes, each in the pose that a node gives it at rest.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use glam::{DMat4, DVec3, DVec4, Vec3};

use super::accessors::Accessor;
use super::buffers::Document;
use super::compressed::Draco;
use super::json::Json;
use crate::model::fault::{At, Fault};
use crate::model::positions::Positions;
use crate::model::shapes::{Kind, Shapes, check_indices};
use crate::model::{Contents, Part};

/// What moves a mesh's vertices.
pub struct Pose {
    /// Of its morph targets.
    pub weights: Vec<f64>,
    /// A skin's number, and for each of its joints the way from the mesh's space to the scene's.
    pub skin: Option<(usize, Rc<[DMat4]>)>,
}

/// The meshes that have been read so far. Their parts are not yet named or placed.
#[derive(Default)]
pub struct Meshes {
    /// For each mesh, the first that has the same accessors. Exporters repeat a mesh for each
    /// material that it wears.
    originals: HashMap<usize, usize>,
    by_accessors: HashMap<String, usize>,
    /// By the original mesh, the skin, and the bits of the weights.
    posed: HashMap<(usize, Option<usize>, Vec<u64>), Vec<Part>>,
}

impl Meshes {
    /// The parts of the mesh with this number. Warnings and lost vertices go to `contents`.
    pub fn parts(
        &mut self,
        document: &Document<'_>,
        (number, mesh): (usize, Json<'_>),
        pose: &Pose,
        contents: &mut Contents,
    ) -> Result<&[Part], Fault> {
        let first_alike = || *self.by_accessors.entry(accessors_of(mesh)).or_insert(number);
        let original = *self.originals.entry(number).or_insert_with(first_alike);
        let weights = pose.weights.iter().map(|weight| weight.to_bits()).collect();
        let key = (original, pose.skin.as_ref().map(|&(skin, _)| skin), weights);
        if !self.posed.contains_key(&key) {
            let mut reader =
                Reader { document, pose, positions: Positions::default(), spans: HashMap::new() };
            let mut shapes = Shapes::default();
            let group = shapes.group("");
            for (at, primitive) in mesh.list("primitives").enumerate() {
                let place = format_args!("mesh {number}, primitive {at}");
                match reader.primitive(primitive).at(place)? {
                    Some((kind, corners)) => shapes.add_separate(group, kind, corners),
                    None if contents.warnings.iter().any(|it| it.ends_with(NO_POSITIONS)) => {}
                    None => contents.warnings.push(format!("{place}: {NO_POSITIONS}")),
                }
            }
            let read = shapes.into_contents(reader.positions)?;
            contents.lost_vertices += read.lost_vertices;
            self.posed.insert(key.clone(), read.parts);
        }
        Ok(&self.posed[&key])
    }
}

const NO_POSITIONS: &str = "it has no positions, and is left out with any others like it";

/// Whether a skin has anything to move in a mesh.
pub fn has_joints(mesh: Json<'_>) -> bool {
    mesh.list("primitives").any(|primitive| primitive.get("attributes").get("JOINTS_0").exists())
}

/// All that decides a mesh's geometry, as text.
fn accessors_of(mesh: Json<'_>) -> String {
    let members = |primitive: Json<'_>| {
        let attributes = primitive.get("attributes").0.as_object().into_iter().flatten();
        let moves =
            |name: &str| ["POSITION", "JOINTS_", "WEIGHTS_"].iter().any(|it| name.starts_with(it));
        let attributes =
            attributes.filter(|(name, _)| moves(name)).map(|(name, it)| format!("{name}={it}"));
        let others = [primitive.get("mode"), primitive.get("indices"), primitive.get("targets")];
        let others = others.into_iter().chain([primitive.extension("KHR_draco_mesh_compression")]);
        attributes.chain(others.map(|member| member.0.to_string())).collect::<Vec<_>>().join(" ")
    };
    mesh.list("primitives").map(members).collect::<Vec<_>>().join(";")
}

struct Reader<'a> {
    document: &'a Document<'a>,
    pose: &'a Pose,
    positions: Positions,
    /// Where the vertices of each accessor lie in `positions`, if they are there as it has them.
    spans: HashMap<usize, Range<usize>>,
}

impl Reader<'_> {
    /// What a primitive draws, as separate shapes whose corners are indices into `positions`.
    fn primitive(&mut self, primitive: Json<'_>) -> Result<Option<(Kind, Vec<u32>)>, String> {
        self.document.budget.spend(1 + primitive.list("targets").len())?;
        let Some(number) = primitive.get("attributes").optional("POSITION")? else {
            return Ok(None);
        };
        let draco = Draco::of(self.document, primitive)?;
        if draco.is_none() && !Accessor::new(self.document, number)?.has_data() {
            return Ok(None);
        }
        let attribute = Attributes { document: self.document, primitive, draco: draco.as_ref() };
        let is_posed = self.pose.skin.is_some() || self.pose.weights.iter().any(|&it| it != 0.0);
        let known = self.spans.get(&number).filter(|_| !is_posed && draco.is_none()).cloned();
        let span = match known {
            Some(span) => span,
            None => self.add_vertices(&attribute, is_posed)?,
        };
        self.spans.insert(number, span.clone());

        let mut corners = match (&draco, primitive.optional("indices")?) {
            (Some(draco), Some(_)) => draco.indices(),
            (None, Some(indices)) => Accessor::new(self.document, indices)?.indices()?,
            (_, None) => {
                self.document.budget.spend(span.len()).map(|()| (0..span.len() as u32).collect())?
            }
        };
        check_indices(&corners, span.len())?;
        corners.iter_mut().for_each(|corner| *corner += span.start as u32);
        let mode = primitive.optional("mode")?.unwrap_or(4);
        // Draco gives separate triangles, whatever the mode says.
        separate(if draco.is_some() && mode == 5 { 4 } else { mode }, corners).map(Some)
    }

    fn add_vertices(
        &mut self,
        attributes: &Attributes<'_>,
        is_posed: bool,
    ) -> Result<Range<usize>, String> {
        let (start, rest) =
            (self.positions.len(), attributes.get::<3>("POSITION")?.unwrap_or_default());
        if is_posed {
            let mut points: Vec<DVec3> =
                rest.into_iter().map(|it| Vec3::from(it).as_dvec3()).collect();
            self.morph(attributes.primitive, &mut points)?;
            if let Some((_, joints)) = &self.pose.skin {
                skin(attributes, joints, &mut points)?;
            }
            points.into_iter().try_for_each(|point| self.positions.push(point))?;
        } else {
            self.positions.append(bytemuck::cast_vec(rest));
        }
        Ok(start..self.positions.len())
    }

    fn morph(&self, primitive: Json<'_>, points: &mut [DVec3]) -> Result<(), String> {
        for (target, &weight) in primitive.list("targets").zip(&self.pose.weights) {
            let Some(number) = target.optional("POSITION")?.filter(|_| weight != 0.0) else {
                continue;
            };
            let shifts = Accessor::new(self.document, number)?.reals::<3>()?;
            check_count("a morph target", shifts.len(), points.len())?;
            for (point, shift) in points.iter_mut().zip(shifts) {
                *point += Vec3::from(shift).as_dvec3() * weight;
            }
        }
        Ok(())
    }
}

/// The attributes of one primitive, wherever they are kept.
struct Attributes<'a> {
    document: &'a Document<'a>,
    primitive: Json<'a>,
    draco: Option<&'a Draco<'a>>,
}

impl Attributes<'_> {
    fn get<const N: usize>(&self, name: &str) -> Result<Option<Vec<[f32; N]>>, String> {
        let Some(number) = self.primitive.get("attributes").optional(name)? else {
            return Ok(None);
        };
        let accessor = Accessor::new(self.document, number)?;
        match self.draco.map(|draco| draco.values(name, &accessor)).transpose()?.flatten() {
            Some(values) => Ok(Some(values)),
            None => accessor.reals().map(Some),
        }
    }
}

/// Moves each point by its joints. Its weights are divided by their sum, as viewers do.
fn skin(attributes: &Attributes<'_>, joints: &[DMat4], points: &mut [DVec3]) -> Result<(), String> {
    let mut sums: Vec<DVec4> = vec![DVec4::ZERO; points.len()];
    for set in 0.. {
        let numbers = attributes.get::<4>(&format!("JOINTS_{set}"))?;
        let Some((numbers, weights)) = numbers.zip(attributes.get::<4>(&format!("WEIGHTS_{set}"))?)
        else {
            break;
        };
        check_count("a set of joints and weights", numbers.len().min(weights.len()), points.len())?;
        for (at, (sum, point)) in sums.iter_mut().zip(&*points).enumerate() {
            for (number, weight) in
                numbers[at].into_iter().zip(weights[at]).filter(|it| it.1 != 0.0)
            {
                let joint = joints
                    .get(number as usize)
                    .ok_or_else(|| format!("its skin has no joint {number}"))?;
                *sum += *joint * point.extend(1.0) * f64::from(weight);
            }
        }
    }
    for (point, sum) in points.iter_mut().zip(sums).filter(|(_, sum)| sum.w != 0.0) {
        *point = sum.project();
    }
    Ok(())
}

fn check_count(what: &str, items: usize, vertices: usize) -> Result<(), String> {
    if items < vertices {
        Err(format!("{what} has {items} items for {vertices} vertices"))
    } else {
        Ok(())
    }
}

/// A primitive of any mode as separate triangles, segments or points, in glTF's own order.
fn separate(mode: usize, corners: Vec<u32>) -> Result<(Kind, Vec<u32>), String> {
    let (count, at) = (corners.len(), |n: usize| corners[n % corners.len()]);
    Ok(match mode {
        0 => (Kind::Point, corners),
        1 => (Kind::Line, corners),
        2 => (Kind::Line, (0..count).flat_map(|n| [at(n), at(n + 1)]).collect()),
        3 => (Kind::Line, (1..count).flat_map(|n| [at(n - 1), at(n)]).collect()),
        4 => (Kind::Face, corners),
        5 => (
            Kind::Face,
            (2..count).flat_map(|n| [at(n - 2), at(n - 1 + n % 2), at(n - n % 2)]).collect(),
        ),
        6 => (Kind::Face, (2..count).flat_map(|n| [at(n - 1), at(n), at(0)]).collect()),
        _ => return Err(format!("{mode} is no mode of a primitive")),
    })
}
