//! Chapters 2, 5.2 and 5.4 of the OpenGL 2.1 specification, for affine matrices. It shares no code
//! with the library, and takes no short cut: a list is its calls, and every primitive is clipped.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use glpick::glam::{DMat4, DVec3, DVec4};
use glpick::legacy::GlError::{self, *};
use glpick::legacy::{
    AttribMask, Capability, Face, ListMode, MAX_ATTRIB_DEPTH, MAX_LIST_NESTING, MAX_MATRIX_DEPTH,
    MatrixMode, RenderMode,
};
use glpick::{MAX_CLIP_PLANES, MAX_NAME_DEPTH, Mode, Winding};

use super::call::*;
use super::primitives::{assemble, cut};

/// More calls than this for one `glCallList` would make the test slow.
const PATIENCE: usize = 3000;

/// A number that comes back, and by how much it may be off.
pub type Expected = (f64, f64);

fn exactly(number: impl Into<f64>) -> Expected {
    (number.into(), 0.0)
}

fn require(condition: bool, error: GlError) -> Result<(), GlError> {
    if condition { Ok(()) } else { Err(error) }
}

/// What `glPushAttrib` saves.
#[derive(Clone, Default)]
struct State {
    /// Less 1, so that it starts at 0.
    grey: f32,
    culls: bool,
    cull_face: Option<Face>,
    clockwise: bool,
    /// 0 for the modelview stack, and 1 for the projection stack.
    stack: usize,
    planes: [DVec4; MAX_CLIP_PLANES],
    planes_on: [bool; MAX_CLIP_PLANES],
    depth_range: Option<(f64, f64)>,
    list_base: u32,
}

#[derive(Clone, Default)]
pub struct Machine {
    /// Set by a list that runs too long, or that begins a primitive inside another list's or its
    /// caller's. There the library follows Mesa and not the specification.
    pub is_astray: bool,
    pub primitive: Option<(Mode, Vec<DVec3>)>,
    pub open_list: Option<(u32, ListMode, Vec<Stored>)>,
    pub selecting: bool,
    error: Option<GlError>,
    state: State,
    pushed: Vec<(AttribMask, State)>,
    tops: [DMat4; 2],
    below: [Vec<DMat4>; 2],
    lists: BTreeMap<u32, Rc<[Stored]>>,
    generated: BTreeSet<u32>,
    steps: usize,
    buffer: Option<usize>,
    names: Vec<u32>,
    hit: Option<[f64; 2]>,
    words: Vec<Expected>,
    records: i32,
}

impl Machine {
    /// `answer` is the library's, which is heeded only where OpenGL leaves it the choice.
    pub fn direct(&mut self, call: Direct, answer: &[f64]) -> Vec<Expected> {
        self.try_direct(call, answer).unwrap_or_else(|error| {
            self.error.get_or_insert(error);
            use Direct::*;
            let returns = matches!(call, RenderMode(_) | GenLists(_) | IsList(_) | GetError);
            vec![exactly(0); returns.into()]
        })
    }

    pub fn stored(&mut self, call: &Stored) {
        self.steps = 0;
        if let Stored::Elements(_, points, indices) = call
            && indices.iter().any(|&index| usize::from(index) >= points.len())
        {
            self.error.get_or_insert(InvalidOperation);
            return;
        }
        if let Some((_, mode, calls)) = &mut self.open_list {
            calls.push(call.clone());
            if *mode == ListMode::Compile {
                return;
            }
        }
        self.run(call, 0);
    }

    fn try_direct(&mut self, call: Direct, answer: &[f64]) -> Result<Vec<Expected>, GlError> {
        require(self.primitive.is_none(), InvalidOperation)?;
        let is_list = |name: u32| self.lists.contains_key(&name) || self.generated.contains(&name);
        match call {
            Direct::RenderMode(mode) => return self.change_mode(mode),
            Direct::IsList(name) => return Ok(vec![exactly(is_list(name))]),
            Direct::GetError => {
                return Ok(vec![exactly(self.error.take().map_or(0, GlError::to_gl))]);
            }
            Direct::Get(name) => return Ok(self.get(name)),
            Direct::GenLists(count) => {
                let names = answer[0] as u32..answer[0] as u32 + count;
                assert!((names.start == 0) == (count == 0) && !names.clone().any(is_list));
                self.generated.extend(names);
                return Ok(vec![exactly(answer[0])]);
            }
            Direct::SelectBuffer(size) => {
                require(!self.selecting, InvalidOperation)?;
                self.buffer = Some(size);
            }
            Direct::NewList(name, mode) => {
                require(name != 0, InvalidValue)?;
                require(self.open_list.is_none(), InvalidOperation)?;
                self.open_list = Some((name, mode, Vec::new()));
            }
            Direct::EndList => {
                let (name, _, calls) = self.open_list.take().ok_or(InvalidOperation)?;
                self.lists.insert(name, calls.into());
            }
            Direct::DeleteLists(first, count) => {
                let stays = |name: &u32| *name < first || name - first >= count;
                self.lists.retain(|name, _| stays(name));
                self.generated.retain(stays);
            }
        }
        Ok(Vec::new())
    }

    /// There is never a feedback buffer.
    fn change_mode(&mut self, mode: RenderMode) -> Result<Vec<Expected>, GlError> {
        let selecting = mode == RenderMode::Select;
        require(
            mode == RenderMode::Render || selecting && self.buffer.is_some(),
            InvalidOperation,
        )?;
        self.write_record();
        let (words, records) = (std::mem::take(&mut self.words), std::mem::take(&mut self.records));
        (self.selecting, self.names) = (selecting, Vec::new());
        let room = self.buffer.unwrap_or(0);
        let count = if words.len() > room { -1 } else { records };
        Ok(std::iter::once(exactly(count)).chain(words.into_iter().take(room)).collect())
    }

    fn get(&self, name: u32) -> Vec<Expected> {
        let (grey, open) = (self.state.grey + 1.0, self.open_list.as_ref());
        vec![exactly(match name {
            CURRENT_COLOR => return [grey, grey, grey, 1.0].map(exactly).into(),
            LIST_BASE => self.state.list_base,
            LIST_INDEX => open.map_or(0, |list| list.0),
            MODELVIEW_STACK_DEPTH => self.below[0].len() as u32 + 1,
            ATTRIB_STACK_DEPTH => self.pushed.len() as u32,
            _ => self.names.len() as u32,
        })]
    }

    fn run(&mut self, call: &Stored, nesting: usize) {
        self.steps += 1;
        self.is_astray |= self.steps > PATIENCE;
        let base = self.state.list_base;
        let outcome = match (call, &mut self.primitive) {
            (&Stored::List(name), _) => return self.call(name, nesting),
            (Stored::Lists(offsets), _) => {
                return offsets.iter().for_each(|n| self.call(base.wrapping_add(*n), nesting));
            }
            (&Stored::Grey(level), _) => return self.state.grey = level - 1.0,
            (&Stored::Vertex(point), Some((_, points))) => return points.push(point),
            (Stored::Vertex(_), None) => return,
            (Stored::End, Some(_)) => {
                let (mode, points) = self.primitive.take().unwrap();
                return self.draw(mode, &points);
            }
            (_, Some(_)) => Err(InvalidOperation),
            (_, None) => self.run_outside_begin(call),
        };
        self.error = self.error.or(outcome.err());
    }

    fn call(&mut self, name: u32, nesting: usize) {
        let list = self.lists.get(&name).filter(|_| nesting < MAX_LIST_NESTING).cloned();
        let mut has_begun = false;
        for call in list.iter().flat_map(|calls| calls.iter()) {
            let begins = matches!(call, Stored::Begin(_));
            self.is_astray |= begins && !has_begun && self.primitive.is_some();
            if self.is_astray {
                return;
            }
            has_begun = begins || has_begun && !matches!(call, Stored::End);
            self.run(call, nesting + 1);
        }
    }

    fn run_outside_begin(&mut self, call: &Stored) -> Result<(), GlError> {
        let state = &mut self.state;
        let (top, below) = (&mut self.tops[state.stack], &mut self.below[state.stack]);
        match *call {
            Stored::InitNames | Stored::PushName(_) | Stored::LoadName(_) | Stored::PopName => {
                return self.change_names(call);
            }
            Stored::Begin(mode) => self.primitive = Some((mode, Vec::new())),
            Stored::Arrays(mode, ref points) => self.draw(mode, points),
            Stored::Elements(mode, ref points, ref indices) => {
                let chosen: Vec<_> = indices.iter().map(|&at| points[usize::from(at)]).collect();
                self.draw(mode, &chosen);
            }
            Stored::RasterPos(point) => self.draw(Mode::Points, &[point]),
            Stored::MatrixMode(mode) => state.stack = (mode == MatrixMode::Projection).into(),
            Stored::PushMatrix => {
                require(below.len() + 1 < MAX_MATRIX_DEPTH, StackOverflow)?;
                below.push(*top);
            }
            Stored::PopMatrix => *top = below.pop().ok_or(StackUnderflow)?,
            Stored::LoadIdentity => *top = DMat4::IDENTITY,
            Stored::Translate(by) => *top *= DMat4::from_translation(by),
            Stored::Scale(by) => *top *= DMat4::from_scale(by),
            Stored::Rotate(degrees) => *top *= DMat4::from_rotation_y(degrees.to_radians()),
            Stored::PushAttrib(mask) => {
                require(self.pushed.len() < MAX_ATTRIB_DEPTH, StackOverflow)?;
                self.pushed.push((mask, state.clone()));
            }
            Stored::PopAttrib => state.restore(self.pushed.pop().ok_or(StackUnderflow)?),
            Stored::Switch(Capability::CULL_FACE, on) => state.culls = on,
            Stored::Switch(Capability(number), on) => {
                *state.planes_on.get_mut(number as usize - 0x3000).ok_or(InvalidEnum)? = on;
            }
            Stored::ClipPlane(number, plane) => {
                let in_eye_space = self.tops[0].inverse().transpose() * plane;
                *state.planes.get_mut(number).ok_or(InvalidEnum)? = in_eye_space;
            }
            Stored::CullFace(face) => state.cull_face = Some(face),
            Stored::FrontFace(winding) => state.clockwise = winding == Winding::Clockwise,
            Stored::DepthRange(near, far) => {
                state.depth_range = Some((near.clamp(0.0, 1.0), far.clamp(0.0, 1.0)));
            }
            Stored::ListBase(base) => state.list_base = base,
            // Of the rest, only an end with no begin comes here.
            _ => return Err(InvalidOperation),
        }
        Ok(())
    }

    fn change_names(&mut self, call: &Stored) -> Result<(), GlError> {
        let mut names = self.names.clone();
        match *call {
            _ if !self.selecting => {}
            Stored::PushName(_) if names.len() == MAX_NAME_DEPTH => return Err(StackOverflow),
            Stored::PushName(name) => names.push(name),
            Stored::LoadName(name) => *names.last_mut().ok_or(InvalidOperation)? = name,
            Stored::PopName => drop(names.pop().ok_or(StackUnderflow)?),
            _ => names.clear(),
        }
        self.write_record();
        self.names = names;
        Ok(())
    }

    fn write_record(&mut self) {
        let Some(depths) = self.hit.take() else { return };
        self.records += 1;
        self.words.push(exactly(self.names.len() as u32));
        self.words.extend(depths.map(|depth| (depth * f64::from(u32::MAX), 2.0)));
        self.words.extend(self.names.iter().copied().map(exactly));
    }

    fn draw(&mut self, mode: Mode, points: &[DVec3]) {
        let (state, [to_eye, to_clip]) = (&self.state, self.tops);
        let (near, far) = state.depth_range.unwrap_or((0.0, 1.0));
        let sides = [DVec3::AXES, DVec3::AXES.map(|axis| -axis)].concat();
        let project = |&corner: &DVec3| to_clip.transform_point3(corner);
        for numbers in assemble(mode, if self.selecting { points.len() } else { 0 }) {
            let corners: Vec<_> =
                numbers.iter().map(|&n| to_eye.transform_point3(points[n])).collect();
            if state.removes(&corners.iter().map(project).collect::<Vec<_>>()) {
                continue;
            }
            let planes = (0..MAX_CLIP_PLANES).filter(|&n| state.planes_on[n]);
            let left = planes.map(|n| state.planes[n]).fold(corners, cut);
            let left = left.iter().map(project).collect();
            for corner in sides.iter().map(|side| side.extend(1.0)).fold(left, cut) {
                let depth = near + (far - near) * (corner.z + 1.0) / 2.0;
                let [least, greatest] = self.hit.unwrap_or([depth; 2]);
                self.hit = Some([least.min(depth), greatest.max(depth)]);
            }
        }
    }
}

impl State {
    fn removes(&self, corners: &[DVec3]) -> bool {
        let (&[a, b, c], true) = (corners, self.culls) else { return false };
        let area = (b - a).cross(c - a).z;
        let is_front = if self.clockwise { area < 0.0 } else { area > 0.0 };
        self.cull_face.unwrap_or(Face::Back) != if is_front { Face::Back } else { Face::Front }
    }

    fn restore(&mut self, (mask, saved): (AttribMask, Self)) {
        let has = |groups: AttribMask| mask.0 & groups.0 != 0;
        if has(AttribMask::CURRENT) {
            self.grey = saved.grey;
        }
        if has(AttribMask::POLYGON) {
            (self.cull_face, self.clockwise) = (saved.cull_face, saved.clockwise);
        }
        if has(AttribMask::POLYGON | AttribMask::ENABLE) {
            self.culls = saved.culls;
        }
        if has(AttribMask::TRANSFORM) {
            (self.stack, self.planes) = (saved.stack, saved.planes);
        }
        if has(AttribMask::TRANSFORM | AttribMask::ENABLE) {
            self.planes_on = saved.planes_on;
        }
        if has(AttribMask::VIEWPORT) {
            self.depth_range = saved.depth_range;
        }
        if has(AttribMask::LIST) {
            self.list_base = saved.list_base;
        }
    }
}
