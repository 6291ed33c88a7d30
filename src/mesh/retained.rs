//! Geometry that glpick keeps.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

use glam::Vec2;

use super::edges::Edges;
use super::geometry::Extent;
use super::polygon::Polygons;
use super::tree::Tree;
use super::vertices::Format;
use super::{Geometry, Indices, Mode, Vertices};
use crate::geometry::memory::{check_room, has_room};
use crate::{Error, Result};

/// A tree takes about as long to build as this many scans of all the primitives, so it is built after
/// that much scanning.
const SCANS_PER_BUILD: u64 = 16;

/// An owned copy of some [`Geometry`], kept from pick to pick with its acceleration structure.
///
/// A mesh needs no GL, any picker on any thread can use it, and clones share the data. Its bounding
/// volume hierarchy is built when a ray first needs it or, for a large mesh, once selection has
/// spent about as long scanning the vertices as the build takes.
#[derive(Clone)]
pub struct Mesh {
    pub(super) stored: Arc<Stored>,
    pub(super) tex_coords: Option<Arc<[Vec2]>>,
    /// The faces, if the mode does not tell them.
    pub(super) polygons: Option<Arc<Polygons>>,
}

pub(super) struct Stored {
    pub id: u64,
    pub topology: Topology,
    pub positions: Vec<u32>,
    pub format: Format,
    pub stride: usize,
    pub extent: Extent,
    pub tree: OnceLock<Tree>,
    /// The extent of each of the [pieces](Geometry::pieces), by which selection does without a tree.
    pub pieces: OnceLock<Vec<Extent>>,
    /// How many vertices or indices selection has scanned.
    scanned: AtomicU64,
}

/// What stays when the vertices move.
#[derive(Clone)]
pub(super) struct Topology {
    mode: Mode,
    /// They count from the first vertex that is kept.
    indices: Option<Arc<[u32]>>,
    /// Which of the caller's vertices are kept, and how many the caller has.
    pub kept: std::ops::Range<usize>,
    pub given: usize,
    pub all_used: bool,
    pub edges: OnceLock<Arc<Edges>>,
}

impl Mesh {
    /// Selection does better with one SIMD pass than with a tree over fewer primitives than this.
    pub(crate) const WORTH_A_TREE: usize = 4096;

    /// Copies the geometry's indices, and the range of positions that they use. The positions keep
    /// their precision, `f32` or `f64`.
    pub fn new(geometry: Geometry<'_>) -> Self {
        let topology = Topology::of(&geometry);
        let positions = geometry.vertices.pack(topology.kept.clone());
        Self {
            stored: Arc::new(Stored::new(
                topology,
                positions,
                geometry.vertices.format,
                geometry.extent,
            )),
            tex_coords: None,
            polygons: geometry.mesh.and_then(|mesh| mesh.polygons.clone()),
        }
    }

    /// As [`Self::new`], but it takes the positions over and does not copy them. The indices must use
    /// the first and the last.
    #[cfg(feature = "models")]
    pub(crate) fn adopting(
        mode: Mode,
        positions: Vec<glam::Vec3>,
        indices: Option<&[u32]>,
    ) -> Result<Self> {
        let geometry = match indices {
            Some(indices) => Geometry::indexed(mode, &positions, indices)?,
            None => Geometry::new(mode, &positions)?,
        };
        let (topology, extent) = (Topology::of(&geometry), geometry.extent);
        let packed = (bytemuck::cast_vec(positions), size_of::<glam::Vec3>());
        let stored = Stored::new(topology, packed, Format::F32x3, extent);
        Ok(Self { stored: Arc::new(stored), tex_coords: None, polygons: None })
    }

    /// As [`Self::new`], or `None` if there is no memory for the copy.
    pub(crate) fn try_new(geometry: Geometry<'_>) -> Option<Self> {
        let positions = geometry.used().len().saturating_mul(geometry.vertices.format.size());
        let indices = geometry.indices.map_or(0, |indices| indices.len());
        // The indices exist twice while they move into their `Arc`.
        let bytes = indices.saturating_mul(2 * size_of::<u32>()).saturating_add(positions);
        has_room(bytes).then(|| Self::new(geometry))
    }

    /// As [`Self::try_new`], for a draw that need not be measured. One whose indices use few of the
    /// vertices that they span is copied corner by corner.
    pub(crate) fn compact(geometry: Geometry<'_>) -> Option<Self> {
        if !geometry.is_sparse() {
            return Self::try_new(geometry.measured());
        }
        check_room(geometry.len().saturating_mul(size_of::<glam::DVec4>())).ok()?;
        let corner = |at: usize| geometry.vertices.get(geometry.index(at));
        let corners: Vec<glam::DVec4> = (0..geometry.len()).map(corner).collect();
        Self::try_new(Geometry::new(geometry.mode, &corners).ok()?)
    }

    /// The same mesh with texture coordinates for ray hits to report, a pair for each vertex.
    pub fn with_tex_coords(self, tex_coords: &[impl Into<Vec2> + Copy]) -> Result<Self> {
        let kept = self.kept(tex_coords.len(), "texture coordinates")?;
        Ok(Self {
            tex_coords: Some(tex_coords[kept].iter().map(|&pair| pair.into()).collect()),
            ..self
        })
    }

    /// A mesh with the same primitives and new positions, one for each of the original vertices. If
    /// this mesh has a bounding volume hierarchy, the new mesh gets a refitted copy, which is
    /// several times quicker than building one.
    pub fn with_vertices<'a>(&self, vertices: impl Into<Vertices<'a>>) -> Result<Self> {
        let (vertices, old) = (vertices.into(), &*self.stored);
        let positions = vertices.pack(self.kept(vertices.len(), "positions")?);
        let mut stored = Stored::new(old.topology.clone(), positions, vertices.format, old.extent);
        stored.extent = stored.geometry().remeasured(old.topology.all_used);
        let fits =
            old.extent.all_finite && stored.extent.all_finite && stored.extent.bounds.is_finite();
        if let Some(tree) = old.tree.get().filter(|_| fits) {
            stored.tree = tree.refitted(&stored.geometry(), &stored.extent.bounds).into();
        }
        Ok(Self { stored: Arc::new(stored), ..self.clone() })
    }

    /// The primitive mode.
    pub fn mode(&self) -> Mode {
        self.stored.topology.mode
    }

    /// The corners of each point, segment or triangle, in the mesh's own space. Points and segments
    /// repeat their last corner to make three.
    pub fn primitives(&self) -> impl ExactSizeIterator<Item = [glam::DVec3; 3]> {
        let geometry = self.stored.geometry();
        (0..geometry.primitive_count()).map(move |number| geometry.corners(number))
    }

    /// The range of the caller's vertices that the mesh keeps, given something for `count` of them.
    pub(crate) fn kept(&self, count: usize, what: &'static str) -> Result<std::ops::Range<usize>> {
        let Topology { kept, given: vertices, .. } = &self.stored.topology;
        if count != *vertices {
            return Err(Error::CountMismatch { what, given: count, vertices: *vertices });
        }
        Ok(kept.clone())
    }

    /// The caller's number for one of the kept vertices.
    #[inline]
    pub(crate) fn original_vertex(&self, vertex: usize) -> usize {
        self.stored.topology.kept.start + vertex
    }

    /// The same primitives, with each position changed.
    pub(crate) fn mapped(
        &self,
        change: impl Fn(usize, glam::DVec4) -> glam::DVec4,
    ) -> Result<Self> {
        // The new positions exist twice while they are packed.
        check_room(self.stored.topology.given.saturating_mul(2 * size_of::<glam::DVec4>()))?;
        let mut moved: Vec<glam::DVec4> = vec![glam::DVec4::W; self.stored.topology.given];
        let geometry = self.stored.geometry();
        geometry.vertices.for_each(0..geometry.vertices.len(), |at, position| {
            let at = self.original_vertex(at);
            moved[at] = change(at, position);
        });
        self.with_vertices(&moved)
    }

    pub(crate) fn tex_coords(&self) -> Option<&[Vec2]> {
        self.tex_coords.as_deref()
    }

    /// A number that no mesh with other geometry has had or will have.
    pub(crate) fn id(&self) -> u64 {
        self.stored.id
    }

    /// The mesh must have finite bounds.
    #[inline]
    pub(crate) fn tree(&self) -> &Tree {
        self.stored.tree.get_or_init(|| Tree::build(&self.stored.geometry()))
    }

    /// Fails if the mesh is large, has no tree yet, and there is no memory to build one.
    pub(crate) fn check_room_for_tree(&self) -> Result<()> {
        let primitives = || self.stored.geometry().primitive_count();
        let fits = self.has_tree()
            || primitives() < Self::WORTH_A_TREE
            || Tree::has_room_for(primitives());
        fits.then_some(()).ok_or(Error::OutOfMemory)
    }

    pub(crate) fn has_tree(&self) -> bool {
        self.stored.tree.get().is_some()
    }

    /// The tree, if selection is better off with it and there is memory for it.
    pub(crate) fn tree_for_selection(&self) -> Option<&Tree> {
        let Stored { extent, tree, scanned, .. } = &*self.stored;
        let geometry = self.stored.geometry();
        let primitives = geometry.primitive_count();
        let suits = primitives >= Self::WORTH_A_TREE && extent.bounds.is_finite();
        let should_build = || {
            scanned.load(Ordering::Relaxed) >= SCANS_PER_BUILD * geometry.len() as u64
                && Tree::has_room_for(primitives)
        };
        (suits && (tree.get().is_some() || should_build())).then(|| self.tree())
    }

    /// Counts selection's work on some vertices or indices towards building the tree.
    pub(crate) fn note_scanned(&self, count: usize) {
        self.stored.scanned.fetch_add(count as u64, Ordering::Relaxed);
    }

    /// The extent of each of the [pieces](Geometry::pieces).
    pub(crate) fn piece_extents(&self) -> &[Extent] {
        self.stored.pieces.get_or_init(|| {
            let whole = self.stored.geometry();
            whole.pieces().map(|range| whole.piece(range, None).measured().extent).collect()
        })
    }
}

pub(super) fn next_id() -> u64 {
    static NEXT_ID: AtomicU64 = AtomicU64::new(0);
    NEXT_ID.fetch_add(1, Ordering::Relaxed)
}

impl Clone for Stored {
    fn clone(&self) -> Self {
        Self {
            topology: self.topology.clone(),
            positions: self.positions.clone(),
            tree: self.tree.clone(),
            pieces: self.pieces.clone(),
            scanned: self.scanned.load(Ordering::Relaxed).into(),
            ..*self
        }
    }
}

impl Topology {
    fn of(geometry: &Geometry<'_>) -> Self {
        let kept = geometry.used();
        let counted_from_kept = |indices: Indices<'_>| match indices {
            Indices::U32(indices) if kept.start == 0 => indices.into(),
            _ => indices.counted_from(kept.start as u32).into(),
        };
        Self {
            mode: geometry.mode,
            indices: geometry.indices.map(counted_from_kept),
            kept,
            given: geometry.vertices.len(),
            all_used: geometry.studied_extent().all_drawn,
            edges: OnceLock::new(),
        }
    }
}

impl Stored {
    /// The positions are those that the topology keeps, as [`Vertices::pack`] gives them.
    fn new(
        topology: Topology,
        (positions, stride): (Vec<u32>, usize),
        format: Format,
        extent: Extent,
    ) -> Self {
        Self {
            id: next_id(),
            extent: Extent {
                all_drawn: topology.all_used,
                first_used: 0,
                end_used: topology.kept.len(),
                ..extent
            },
            topology,
            positions,
            format,
            stride,
            tree: OnceLock::new(),
            pieces: OnceLock::new(),
            scanned: AtomicU64::new(0),
        }
    }

    #[inline]
    pub fn geometry(&self) -> Geometry<'_> {
        let (bytes, count) = (bytemuck::cast_slice(&self.positions), self.topology.kept.len());
        Geometry {
            mode: self.topology.mode,
            vertices: Vertices { bytes, stride: self.stride, count, format: self.format },
            indices: self.topology.indices.as_deref().map(Indices::U32),
            extent: self.extent,
            mesh: None,
        }
    }
}

impl<'a> From<&'a Mesh> for Geometry<'a> {
    #[inline]
    fn from(mesh: &'a Mesh) -> Self {
        Self { mesh: Some(mesh), ..mesh.stored.geometry() }
    }
}

/// Meshes are equal if they share their geometry: if one is a clone of the other.
impl PartialEq for Mesh {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Eq for Mesh {}

impl std::hash::Hash for Mesh {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        self.id().hash(hasher);
    }
}

impl std::fmt::Debug for Mesh {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            formatter,
            "Mesh({:?}, {} primitives)",
            self.mode(),
            self.stored.geometry().primitive_count()
        )
    }
}
