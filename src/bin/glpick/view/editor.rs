//! The viewer's edit mode: a selection of faces, edges or vertices, and the point that the cursor
//! snaps to.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use glpick::demo::sketch::Sketch;
use glpick::glam::{DVec3, Vec3};
use glpick::model::Part;
use glpick::ray::{Element, Elements, Handle, Snap, SnapTo, Snapping};
use glpick::{Geometry, Mesh, Mode, Region, View, WindowPoint};

use super::{CHOSEN, MARK, say};
use crate::subject::Subject;
use crate::{Result, snap};

const SNAP_RADIUS: f64 = 10.0;
const WIRE: Vec3 = Vec3::new(0.2, 0.23, 0.28);
/// The edges of a model with more triangles than this would hide it.
const MOST_WIRED: usize = 200_000;

pub struct Editor {
    kind: Element,
    pub only_visible: bool,
    chosen: BTreeMap<Handle, BTreeSet<u32>>,
    snap: Option<Snap>,
    /// What is drawn of `chosen`, in the world, unless that has changed since.
    highlight: Option<Vec<Mesh>>,
    /// Highlights whose display lists are yet to be deleted.
    outdated: Vec<Mesh>,
    wires: Vec<Mesh>,
}

impl Editor {
    /// The mode after this one: faces, edges, vertices, and then whole parts again.
    pub fn next(this: Option<Self>, subject: &Subject) -> Result<Option<Self>> {
        let Some(mut this) = this else {
            let (chosen, wires) = (BTreeMap::new(), wires(subject)?);
            let (kind, outdated) = (Element::Face, Vec::new());
            return Ok(Some(Self {
                kind,
                only_visible: true,
                chosen,
                snap: None,
                highlight: None,
                outdated,
                wires,
            }));
        };
        this.kind = match this.kind {
            Element::Face => Element::Edge,
            Element::Edge => Element::Vertex,
            _ => return Ok(None),
        };
        this.clear();
        Ok(Some(this))
    }

    pub fn clear(&mut self) {
        self.chosen.clear();
        self.outdated.extend(self.highlight.take().into_iter().flatten());
    }

    /// Adds the elements in a region to those that are chosen.
    pub fn add(&mut self, subject: &Subject, view: &View, region: Region) -> glpick::Result<()> {
        let wanted = Elements::of(self.kind);
        let wanted = if self.only_visible { wanted.visible() } else { wanted };
        for found in subject.scene.query().elements(view, region, wanted)? {
            self.chosen.entry(found.handle).or_default().extend(found.numbers);
        }
        self.outdated.extend(self.highlight.take().into_iter().flatten());
        Ok(())
    }

    /// Chooses the one element that is nearest the cursor.
    pub fn click(&mut self, subject: &Subject, view: &View, cursor: WindowPoint) -> Result<()> {
        let kind = match self.kind {
            Element::Face => SnapTo::Face,
            Element::Edge => SnapTo::Edge,
            _ => SnapTo::Vertex,
        };
        self.clear();
        let Some(nearest) = subject.scene.query().snap(view, cursor, &self.snapping([kind]))?
        else {
            return say("chosen: nothing");
        };
        self.chosen.insert(nearest.handle, BTreeSet::from_iter(nearest.element));
        say(&format!("chosen: {}", describe(subject, &nearest)?))
    }

    /// Snaps, and says so if that is to another element.
    pub fn hover(
        &mut self,
        subject: &Subject,
        view: &View,
        cursor: Option<WindowPoint>,
    ) -> Result<()> {
        let snapping =
            self.snapping([SnapTo::Vertex, SnapTo::Midpoint, SnapTo::Edge, SnapTo::Face]);
        let snap =
            cursor.and_then(|cursor| subject.scene.query().snap(view, cursor, &snapping).ok()?);
        let identity = |snap: Snap| (snap.handle, snap.kind, snap.element);
        let is_new = std::mem::replace(&mut self.snap, snap).map(identity) != snap.map(identity);
        snap.filter(|_| is_new)
            .map_or(Ok(()), |snap| say(&format!("snap to {}", describe(subject, &snap)?)))
    }

    /// One line, however large the selection is.
    pub fn sum_up(&self) -> Result<()> {
        let count: usize = self.chosen.values().map(BTreeSet::len).sum();
        say(&format!("chosen: {count} {} in {} parts", self.plural(), self.chosen.len()))
    }

    pub fn draw(&mut self, sketch: &mut Sketch, subject: &Subject, view: &View) -> Result<()> {
        self.outdated.drain(..).for_each(|mesh| sketch.forget(&mesh));
        if self.highlight.is_none() {
            self.highlight = Some(self.highlights(subject)?);
        }
        self.highlight.iter().flatten().for_each(|mesh| sketch.highlight(mesh, CHOSEN));
        // What is drawn first wins a tie in depth, so a chosen edge shows over its wire.
        self.wires.iter().for_each(|mesh| sketch.highlight(mesh, WIRE));
        if let Some(snap) = self.snap {
            let centre = view.viewport().to_window(view.project(snap.point)?.point)?;
            sketch.flat(|sketch| {
                sketch.disc(centre, 3.0, MARK);
                sketch.ring(centre, 7.0, MARK);
            });
        }
        Ok(())
    }

    fn snapping<const N: usize>(&self, order: [SnapTo; N]) -> Snapping {
        let snapping = Snapping::within(SNAP_RADIUS).to(order);
        if self.only_visible { snapping } else { snapping.through_surfaces() }
    }

    fn plural(&self) -> &'static str {
        match self.kind {
            Element::Face => "faces",
            Element::Edge => "edges",
            _ => "vertices",
        }
    }

    /// The chosen elements as points, segments and triangles.
    fn highlights(&self, subject: &Subject) -> Result<Vec<Mesh>> {
        let mut corners: [Vec<DVec3>; 3] = Default::default();
        for (&handle, numbers) in &self.chosen {
            let (part, mesh) = (subject.part_of(handle)?, subject.part_of(handle)?.polygons());
            for &number in numbers {
                let pieces: Vec<Vec<u32>> = match self.kind {
                    Element::Face if mesh.mode() == Mode::Triangles => triangles(part, number)?,
                    Element::Face => vec![mesh.face(number)?],
                    Element::Edge => vec![mesh.edge(number)?.into()],
                    _ => vec![vec![number]],
                };
                for piece in pieces {
                    corners[piece.len() - 1].extend(placed(part, &piece)?);
                }
            }
        }
        let kinds = [Mode::Points, Mode::Lines, Mode::Triangles].into_iter().zip(&corners);
        kinds.map(|(mode, corners)| Ok(Mesh::new(Geometry::new(mode, corners)?))).collect()
    }
}

impl fmt::Display for Editor {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", if self.only_visible { "visible" } else { "all" }, self.plural())
    }
}

fn describe(subject: &Subject, snap: &Snap) -> Result<String> {
    let (element, part) = (snap::element(subject, snap)?, subject.part_of(snap.handle)?.name());
    Ok(format!("{} {element} of {part}", snap::words(snap).0))
}

fn placed(part: &Part, vertices: &[u32]) -> Result<Vec<DVec3>> {
    let place = |&vertex: &u32| Ok(part.placement().transform_point3(part.mesh().vertex(vertex)?));
    vertices.iter().map(place).collect()
}

/// The vertices of each triangle of a polygon. Triangles come in the order of their polygons, so
/// they are found by bisection.
fn triangles(part: &Part, polygon: u32) -> Result<Vec<Vec<u32>>> {
    let (own, mut low, mut high) =
        (part.file_polygon(polygon), polygon, part.mesh().face_count() as u32);
    while low < high {
        let middle = low.midpoint(high);
        (low, high) = if part.file_face(middle) < own { (middle + 1, high) } else { (low, middle) };
    }
    (low..)
        .take_while(|&it| part.file_face(it) == own)
        .map(|it| Ok(part.mesh().face(it)?))
        .collect()
}

/// The edges of all the polygons, in the world, unless there are too many.
fn wires(subject: &Subject) -> Result<Vec<Mesh>> {
    let parts = subject.model.parts().iter().filter(|part| part.mesh().mode() == Mode::Triangles);
    if parts.clone().map(|part| part.mesh().face_count()).sum::<usize>() > MOST_WIRED {
        return Ok(Vec::new());
    }
    let mut ends: Vec<DVec3> = Vec::new();
    for part in parts {
        for edge in 0..part.polygons().edge_count() as u32 {
            ends.extend(placed(part, &part.polygons().edge(edge)?)?);
        }
    }
    Ok(vec![Mesh::new(Geometry::new(Mode::Lines, &ends)?)])
}
