//! The walk through a glTF file's scene, which names, poses and places its meshes.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use glam::{DMat4, DVec4};

use super::accessors::Accessor;
use super::buffers::Document;
use super::json::Json;
use super::meshes::{Meshes, Pose, has_joints};
use super::tree::{Tree, compose, finite};
use super::{INSTANCING, VISIBILITY, budget, capture};
use crate::Geometry;
use crate::matrix::affine_inverse;
use crate::model::fault::{At, Fault};
use crate::model::part::Captured;
use crate::model::positions::check_range;
use crate::model::{Contents, Part, shapes};

/// Adds the parts of the scene to `contents`.
pub fn place(document: &Document<'_>, contents: &mut Contents) -> Result<(), Fault> {
    let (tree, is_capture) = (Tree::of(document.root)?, contents.recording.is_some());
    let mut pending: Vec<(usize, Option<Record>)> =
        tree.roots.iter().rev().map(|&it| (it, None)).collect();
    let mut walk = Walk {
        document,
        tree,
        meshes: Meshes::default(),
        skins: HashMap::new(),
        jointed: HashMap::new(),
    };
    let mut runs: u32 = 0;
    while let Some((number, mut record)) = pending.pop() {
        let (node, place) = (walk.tree.nodes[number], &format!("node {number}"));
        if node.extension(VISIBILITY).flag("visible") == Some(false)
            || (is_capture && capture::is_region(node))
        {
            continue;
        }
        if is_capture && let Some(names) = capture::names(node).at(place)? {
            runs += 1;
            let title = shapes::name(node.text("name").unwrap_or(place)).at(place)?;
            record = Some(Record { title, names, run: runs });
        }
        if let Some(mesh) = node.optional("mesh").at(place)? {
            // What an editor has added to a capture has no names, and a record of its own.
            runs += u32::from(record.is_none());
            let captured = |trim| match &record {
                Some(Record { names, run, .. }) => {
                    Captured { names: names.clone(), run: *run, trim }
                }
                None => Captured { names: Arc::default(), run: runs, trim },
            };
            let captured =
                is_capture.then(|| capture::trim(node).map(captured)).transpose().at(place)?;
            let title = record.as_ref().map(|record| record.title.clone());
            walk.add_parts(number, mesh, (title, captured), contents)?;
        }
        pending
            .extend(walk.tree.children[number].iter().rev().map(|&child| (child, record.clone())));
    }
    Ok(())
}

/// The node of a captured pass that stands for a run of drawing under one name stack.
#[derive(Clone)]
struct Record {
    title: Arc<str>,
    names: Arc<[u32]>,
    run: u32,
}

struct Walk<'a> {
    document: &'a Document<'a>,
    tree: Tree<'a>,
    meshes: Meshes,
    /// The matrices of each skin that has been needed.
    skins: HashMap<usize, Rc<[DMat4]>>,
    /// Whether each mesh that a skin has come with has joints.
    jointed: HashMap<usize, bool>,
}

impl Walk<'_> {
    fn add_parts(
        &mut self,
        number: usize,
        mesh_number: usize,
        (title, captured): (Option<Arc<str>>, Option<Captured>),
        contents: &mut Contents,
    ) -> Result<(), Fault> {
        let (node, place, budget) =
            (self.tree.nodes[number], &format!("node {number}"), &self.document.budget);
        let mesh = self.document.root.item("meshes", "mesh", mesh_number).at(place)?;
        let name =
            [node, mesh].into_iter().filter_map(|it| it.text("name")).find(|it| !it.is_empty());
        let name = title.map_or_else(|| shapes::name(name.unwrap_or(place)), Ok).at(place)?;

        let weights =
            if node.get("weights").exists() { node } else { mesh }.reals("weights").at(place)?;
        budget.spend(weights.len()).at(place)?;
        let mut is_jointed =
            || *self.jointed.entry(mesh_number).or_insert_with(|| has_joints(mesh));
        let skin = node.optional("skin").at(place)?.filter(|_| is_jointed());
        let pose =
            Pose { weights, skin: skin.map(|skin| Ok((skin, self.joints(skin)?))).transpose()? };
        // The joints alone place a skinned mesh.
        let own = if skin.is_some() { DMat4::IDENTITY } else { self.tree.placement(number)? };

        let instances = instances(self.document, node).at(place)?;
        let parts = self.meshes.parts(self.document, (mesh_number, mesh), &pose, contents)?;
        let each = budget::PART + captured.as_ref().map_or(0, |captured| captured.names.len() / 4);
        budget.spend(instances.len().saturating_mul(parts.len() * each)).at(place)?;
        for instance in instances {
            for part in parts {
                let placement = finite(own * instance).at(place)?;
                let part = Part {
                    name: name.clone(),
                    placement,
                    captured: captured.clone(),
                    ..part.clone()
                };
                self.document.check(&part).at(place)?;
                contents.parts.push(part);
            }
        }
        Ok(())
    }

    /// For each of a skin's joints, the way from a mesh's space to the scene's.
    fn joints(&mut self, number: usize) -> Result<Rc<[DMat4]>, Fault> {
        if let Some(joints) = self.skins.get(&number) {
            return Ok(joints.clone());
        }
        let (root, place) = (self.document.root, &format!("skin {number}"));
        let skin = root.item("skins", "skin", number).at(place)?;
        let read = |accessor: usize| Accessor::new(self.document, accessor)?.reals::<16>();
        let binds = skin
            .optional("inverseBindMatrices")
            .and_then(|it| it.map(read).transpose())
            .at(place)?;
        let mut joints: Vec<DMat4> = Vec::new();
        for (at, node) in skin.wholes("joints").at(place)?.into_iter().enumerate() {
            root.item("nodes", "node", node).at(place)?;
            let bind = match &binds {
                Some(binds) => {
                    binds.get(at).ok_or("it has fewer matrices than joints").at(place)?
                }
                None => &glam::Mat4::IDENTITY.to_cols_array(),
            };
            let mut rows = DMat4::from_cols_array(&bind.map(f64::from)).transpose();
            rows.w_axis = DVec4::W;
            joints.push(self.tree.placement(node)? * rows.transpose());
        }
        Ok(self.skins.entry(number).or_insert(joints.into()).clone())
    }
}

impl Document<'_> {
    /// Refuses a part that the pickers could not take as it is placed.
    fn check(&self, part: &Part) -> Result<(), String> {
        let geometry = Geometry::from(part.mesh());
        let bounds = geometry.extent.bounds.transformed(&part.placement);
        check_range(bounds.min).and(check_range(bounds.max))?;
        // The ray picker keeps a copy of a mesh that is flattened.
        if affine_inverse(&part.placement).is_none() {
            self.budget.spend(geometry.len())
        } else {
            Ok(())
        }
    }
}

/// From the space of each instance of a node's mesh to the node's own.
fn instances(document: &Document<'_>, node: Json<'_>) -> Result<Vec<DMat4>, String> {
    fn read<const N: usize>(
        document: &Document<'_>,
        of: Json<'_>,
        key: &str,
    ) -> Result<Option<Vec<[f32; N]>>, String> {
        of.optional(key)?.map(|number| Accessor::new(document, number)?.reals()).transpose()
    }
    fn item<const N: usize>(items: &Option<Vec<[f32; N]>>, at: usize) -> Option<[f64; N]> {
        items.as_ref().map(|items| items[at].map(f64::from))
    }
    let attributes = node.extension(INSTANCING).get("attributes");
    let (translations, scales) =
        (read(document, attributes, "TRANSLATION")?, read(document, attributes, "SCALE")?);
    let rotations = read(document, attributes, "ROTATION")?;
    let counts = [
        translations.as_ref().map(Vec::len),
        rotations.as_ref().map(Vec::len),
        scales.as_ref().map(Vec::len),
    ];
    let count = counts.into_iter().flatten().next().unwrap_or(1);
    if counts.into_iter().flatten().any(|other| other != count) {
        return Err("its instances' translations, rotations and scales differ in number".into());
    }
    document.budget.spend(count.saturating_sub(1).saturating_mul(budget::PART / 2))?;
    Ok((0..count)
        .map(|at| compose(item(&translations, at), item(&rotations, at), item(&scales, at)))
        .collect())
}
