//! The calls as data, and how the library is given them.

use glpick::glam::{DVec3, DVec4};
use glpick::legacy::{AttribMask, Capability, Context, Face, ListMode, MatrixMode, RenderMode};
use glpick::{Mode, Winding};

pub const CURRENT_COLOR: u32 = 0x0B00;
pub const LIST_BASE: u32 = 0x0B32;
pub const LIST_INDEX: u32 = 0x0B33;
pub const MODELVIEW_STACK_DEPTH: u32 = 0x0BA3;
pub const ATTRIB_STACK_DEPTH: u32 = 0x0BB0;
pub const NAME_STACK_DEPTH: u32 = 0x0D70;

/// A call that display lists do not store.
#[derive(Clone, Copy, Debug)]
pub enum Direct {
    RenderMode(RenderMode),
    SelectBuffer(usize),
    NewList(u32, ListMode),
    EndList,
    GenLists(u32),
    DeleteLists(u32, u32),
    IsList(u32),
    GetError,
    Get(u32),
}

/// A call that they do.
#[derive(Clone, Debug)]
pub enum Stored {
    InitNames,
    PushName(u32),
    LoadName(u32),
    PopName,
    Begin(Mode),
    End,
    Vertex(DVec3),
    Grey(f32),
    Arrays(Mode, Vec<DVec3>),
    Elements(Mode, Vec<DVec3>, Vec<u8>),
    RasterPos(DVec3),
    MatrixMode(MatrixMode),
    PushMatrix,
    PopMatrix,
    LoadIdentity,
    Translate(DVec3),
    Scale(DVec3),
    Rotate(f64),
    PushAttrib(AttribMask),
    PopAttrib,
    Switch(Capability, bool),
    ClipPlane(usize, DVec4),
    CullFace(Face),
    FrontFace(Winding),
    DepthRange(f64, f64),
    List(u32),
    Lists(Vec<u32>),
    ListBase(u32),
}

#[derive(Clone, Debug)]
pub enum Call {
    Direct(Direct),
    Stored(Stored),
}

impl Direct {
    /// The numbers that come back. After a selection, its words follow the count.
    pub fn make(self, gl: &mut Context) -> Vec<f64> {
        match self {
            Self::SelectBuffer(size) => gl.select_buffer(size),
            Self::NewList(name, mode) => gl.new_list(name, mode),
            Self::EndList => gl.end_list(),
            Self::DeleteLists(first, count) => gl.delete_lists(first, count),
            Self::GenLists(count) => return vec![gl.gen_lists(count).into()],
            Self::IsList(name) => return vec![gl.is_list(name).into()],
            Self::GetError => return vec![gl.get_error().map_or(0, |error| error.to_gl()).into()],
            Self::Get(name) => return gl.get(name).map_or(Vec::new(), |value| value.to_vec()),
            Self::RenderMode(mode) => {
                let count = gl.render_mode(mode);
                let words = gl.selection().iter().filter(|_| count != 0).map(|&word| word.into());
                return std::iter::once(count.into()).chain(words).collect();
            }
        }
        Vec::new()
    }
}

impl Stored {
    pub fn make(&self, gl: &mut Context) {
        let array = |points: &[DVec3]| points.iter().map(DVec3::to_array).collect::<Vec<_>>();
        match *self {
            Self::InitNames => gl.init_names(),
            Self::PushName(name) => gl.push_name(name),
            Self::LoadName(name) => gl.load_name(name),
            Self::PopName => gl.pop_name(),
            Self::Begin(mode) => gl.begin(mode),
            Self::End => gl.end(),
            Self::Vertex(point) => gl.vertex(point.to_array()),
            Self::Grey(level) => gl.color([level; 3]),
            Self::Arrays(mode, ref points) => gl.draw_arrays(mode, &array(points)),
            Self::Elements(mode, ref points, ref indices) => {
                gl.draw_elements(mode, &array(points), indices);
            }
            Self::RasterPos(point) => gl.raster_pos(point.to_array()),
            Self::MatrixMode(mode) => gl.matrix_mode(mode),
            Self::PushMatrix => gl.push_matrix(),
            Self::PopMatrix => gl.pop_matrix(),
            Self::LoadIdentity => gl.load_identity(),
            Self::Translate(by) => gl.translate(by.x, by.y, by.z),
            Self::Scale(by) => gl.scale(by.x, by.y, by.z),
            Self::Rotate(degrees) => gl.rotate(degrees, 0.0, 1.0, 0.0),
            Self::PushAttrib(mask) => gl.push_attrib(mask),
            Self::PopAttrib => gl.pop_attrib(),
            Self::Switch(capability, true) => gl.enable(capability),
            Self::Switch(capability, false) => gl.disable(capability),
            Self::ClipPlane(number, plane) => gl.clip_plane(number, plane.into()),
            Self::CullFace(face) => gl.cull_face(face),
            Self::FrontFace(winding) => gl.front_face(winding),
            Self::DepthRange(near, far) => gl.depth_range(near, far),
            Self::List(name) => gl.call_list(name),
            Self::Lists(ref offsets) => gl.call_lists(offsets.iter().copied()),
            Self::ListBase(base) => gl.list_base(base),
        }
    }
}
