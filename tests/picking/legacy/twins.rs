//! The same calls, made on glpick and on Mesa.

use glpick::glam::{DMat4, dcamera};
use glpick::glow::{self, HasContext};
use glpick::legacy::{
    AttribMask, Capability, Context, Face, FeedbackToken, FeedbackType, MapAxis, MapTarget,
    MatrixMode, PolygonMode, RenderMode,
};
use glpick::{Mode, Profile, Winding};

use crate::support::contexts;
use crate::support::mesa::{Legacy, Mesa, Record};
use crate::support::random::Random;

const BUFFER: usize = 1 << 15;

pub const POLYGONS: [Mode; 6] = [
    Mode::Triangles,
    Mode::TriangleStrip,
    Mode::TriangleFan,
    Mode::Quads,
    Mode::QuadStrip,
    Mode::Polygon,
];

#[derive(Clone, Debug)]
pub enum Call {
    Matrix(MatrixMode, DMat4),
    DepthRange(f64, f64),
    ClipPlane([f64; 4]),
    Enable(Capability),
    CullFace(Face),
    FrontFace(Winding),
    PolygonMode(Face, PolygonMode),
    Begin(Mode),
    End,
    Vertex([f32; 3]),
    Color([f64; 4]),
    TexCoord([f64; 4]),
    PassThrough(f32),
    RasterPos([f64; 4]),
    WindowPos([f64; 3]),
    /// One with no pixels, and its move.
    Bitmap([f32; 2]),
    DrawPixels,
    CopyPixels,
    Map1(MapTarget, MapAxis, Vec<f64>),
    Map2(MapTarget, [MapAxis; 2], Vec<f64>),
    /// Both grids: the one of curves takes the u.
    Grids([(i32, f64, f64); 2]),
    Mesh1(PolygonMode, [i32; 2]),
    Mesh2(PolygonMode, [i32; 4]),
    Coord2([f64; 2]),
    Point2([i32; 2]),
}

impl Call {
    pub fn on_glpick(&self, gl: &mut Context) {
        match *self {
            Self::Matrix(mode, matrix) => {
                gl.matrix_mode(mode);
                gl.load_matrix(matrix);
            }
            Self::DepthRange(near, far) => gl.depth_range(near, far),
            Self::ClipPlane(plane) => gl.clip_plane(0, plane),
            Self::Enable(capability) => gl.enable(capability),
            Self::CullFace(face) => gl.cull_face(face),
            Self::FrontFace(winding) => gl.front_face(winding),
            Self::PolygonMode(face, mode) => gl.polygon_mode(face, mode),
            Self::Begin(mode) => gl.begin(mode),
            Self::End => gl.end(),
            Self::Vertex(position) => gl.vertex(position),
            Self::Color(colour) => gl.color(colour),
            Self::TexCoord(coordinates) => gl.tex_coord(coordinates),
            Self::PassThrough(value) => gl.pass_through(value),
            Self::RasterPos(position) => gl.raster_pos(position),
            Self::WindowPos(position) => gl.window_pos(position),
            Self::Bitmap([x, y]) => gl.bitmap(0, 0, x.into(), y.into()),
            Self::DrawPixels => gl.draw_pixels(1, 1),
            Self::CopyPixels => gl.copy_pixels(1, 1),
            Self::Map1(target, u, ref values) => gl.map1(target, u, values),
            Self::Map2(target, [u, v], ref values) => gl.map2(target, u, v, values),
            Self::Grids([(un, u1, u2), (vn, v1, v2)]) => {
                gl.map_grid1(un, u1, u2);
                gl.map_grid2(un, u1, u2, vn, v1, v2);
            }
            Self::Mesh1(mode, [i1, i2]) => gl.eval_mesh1(mode, i1, i2),
            Self::Mesh2(mode, [i1, i2, j1, j2]) => gl.eval_mesh2(mode, i1, i2, j1, j2),
            Self::Coord2([u, v]) => gl.eval_coord2(u, v),
            Self::Point2([i, j]) => gl.eval_point2(i, j),
        }
    }

    fn on_mesa(&self, gl: &glow::Context, old: &Legacy) {
        let parts = |MapAxis { domain: [start, end], stride, order }| {
            (start, end, stride as i32, order as i32)
        };
        // SAFETY: `Mesa::run` has made the context current, and each pointer has all that GL reads.
        unsafe {
            match *self {
                Self::Matrix(mode, matrix) => {
                    (old.matrix_mode)(mode.to_gl());
                    (old.load_matrix)(matrix.as_ref().as_ptr());
                }
                Self::DepthRange(near, far) => gl.depth_range_f64(near, far),
                Self::ClipPlane(plane) => {
                    (old.clip_plane)(Capability::CLIP_PLANE0.0, plane.as_ptr())
                }
                Self::Enable(capability) => gl.enable(capability.0),
                Self::CullFace(face) => gl.cull_face(face.to_gl()),
                Self::FrontFace(winding) => gl.front_face(winding.to_gl()),
                Self::PolygonMode(face, mode) => gl.polygon_mode(face.to_gl(), mode.to_gl()),
                Self::Begin(mode) => (old.begin)(mode.to_gl()),
                Self::End => (old.end)(),
                Self::Vertex(position) => (old.vertex)(position.as_ptr()),
                Self::Color(colour) => (old.color4d)(colour.as_ptr()),
                Self::TexCoord(coordinates) => (old.tex_coord4d)(coordinates.as_ptr()),
                Self::PassThrough(value) => (old.pass_through)(value),
                Self::RasterPos(position) => (old.raster_pos4d)(position.as_ptr()),
                Self::WindowPos(position) => (old.window_pos3d)(position.as_ptr()),
                Self::Bitmap([x, y]) => (old.bitmap)(0, 0, 0.0, 0.0, x, y, std::ptr::null()),
                Self::DrawPixels => {
                    (old.draw_pixels)(1, 1, glow::RGBA, glow::UNSIGNED_BYTE, [0; 4].as_ptr());
                }
                Self::CopyPixels => (old.copy_pixels)(0, 0, 1, 1, glow::COLOR),
                Self::Map1(target, u, ref values) => {
                    let (u1, u2, stride, order) = parts(u);
                    (old.map1)(Capability::map1(target).0, u1, u2, stride, order, values.as_ptr());
                }
                Self::Map2(target, axes, ref values) => {
                    let [(u1, u2, us, un), (v1, v2, vs, vn)] = axes.map(parts);
                    let target = Capability::map2(target).0;
                    (old.map2)(target, u1, u2, us, un, v1, v2, vs, vn, values.as_ptr());
                }
                Self::Grids([(un, u1, u2), (vn, v1, v2)]) => {
                    (old.map_grid1)(un, u1, u2);
                    (old.map_grid2)(un, u1, u2, vn, v1, v2);
                }
                Self::Mesh1(mode, [i1, i2]) => (old.eval_mesh1)(mode.to_gl(), i1, i2),
                Self::Mesh2(mode, [i1, i2, j1, j2]) => {
                    (old.eval_mesh2)(mode.to_gl(), i1, i2, j1, j2)
                }
                Self::Coord2([u, v]) => (old.eval_coord2)(u, v),
                Self::Point2([i, j]) => (old.eval_point2)(i, j),
            }
        }
    }
}

/// A camera that clips much of what lies within 2 of the origin, at all six sides.
pub fn random_view(random: &mut Random) -> Vec<Call> {
    let projection =
        dcamera::rh::proj::opengl::perspective(random.between(0.3, 1.2), 1.2, 2.0, 5.0);
    let place = random.point(0.5) - 3.5 * glpick::glam::DVec3::Z;
    vec![
        Call::Matrix(MatrixMode::Projection, projection),
        Call::Matrix(
            MatrixMode::Modelview,
            DMat4::from_rotation_translation(random.rotation(), place),
        ),
        Call::DepthRange(random.between(0.0, 0.9), random.between(0.0, 0.9)),
        Call::FrontFace(random.choose(&[Winding::Clockwise, Winding::CounterClockwise])),
        Call::CullFace(random.choose(&[Face::Front, Face::Back])),
    ]
}

pub fn random_cut(random: &mut Random) -> [Call; 2] {
    let plane = random.point(1.0).extend(random.between(0.0, 0.6));
    [Call::ClipPlane(plane.into()), Call::Enable(Capability::CLIP_PLANE0)]
}

/// A colour and texture coordinates.
pub fn random_attributes(random: &mut Random) -> [Call; 2] {
    let mut four = || [(); 4].map(|()| random.between(0.0, 1.0));
    [Call::Color(four()), Call::TexCoord(four())]
}

pub fn random_primitive(random: &mut Random, mode: Mode) -> Vec<Call> {
    let mut calls = vec![Call::Begin(mode)];
    for _ in 0..3 + random.below(6) {
        calls.extend(random_attributes(random));
        calls.push(Call::Vertex(random.point(2.0).as_vec3().into()));
    }
    calls.push(Call::End);
    calls
}

/// One entry of a feedback buffer. A marker's value stands as its one vertex.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub token: FeedbackToken,
    pub vertices: Vec<Vec<f32>>,
}

impl Entry {
    /// Reads a buffer. Line resets become plain lines, since Mesa places them at whim.
    fn all(mut values: &[f32], kind: FeedbackType) -> Vec<Self> {
        let width = [2, 3, 7, 11, 12][(kind.to_gl() - FeedbackType::Xy.to_gl()) as usize];
        let mut entries = Vec::new();
        while let Some(&token) = values.split_off_first() {
            let token = FeedbackToken::from_gl(token as u32).unwrap();
            let (token, count, width) = match token {
                FeedbackToken::PassThrough => (token, 1, 1),
                FeedbackToken::Line | FeedbackToken::LineReset => (FeedbackToken::Line, 2, width),
                FeedbackToken::Polygon => {
                    (token, *values.split_off_first().unwrap() as usize, width)
                }
                _ => (token, 1, width),
            };
            let vertices = values.split_off(..count * width).unwrap().chunks(width);
            entries.push(Self { token, vertices: vertices.map(Vec::from).collect() });
        }
        entries
    }

    pub fn is_near(&self, other: &Self) -> bool {
        self.token == other.token && near(&self.vertices.concat(), &other.vertices.concat())
    }
}

/// Equal but for Mesa's 32-bit arithmetic.
pub fn near(ours: &[f32], theirs: &[f32]) -> bool {
    ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(a, b)| (a - b).abs() < 2e-3)
}

pub struct Twins {
    mesa: Mesa,
}

impl Twins {
    pub fn new() -> Self {
        Self { mesa: Mesa::new(contexts::open(Profile::Compatibility)) }
    }

    fn glpick() -> Context {
        let mut gl = Context::new(None).unwrap();
        gl.viewport(3, 5, 24, 20);
        gl.set_polygon_mode_selects(true);
        gl
    }

    /// Leaves Mesa's attributes and matrices as they were.
    fn play(calls: &[Call], gl: &glow::Context, old: &Legacy) {
        // SAFETY: the context is current.
        unsafe {
            gl.viewport(3, 5, 24, 20);
            (old.push_attrib)(AttribMask::ALL.0);
            calls.iter().for_each(|call| call.on_mesa(gl, old));
            (old.pop_attrib)();
        }
        for mode in [MatrixMode::Texture, MatrixMode::Projection, MatrixMode::Modelview] {
            Call::Matrix(mode, DMat4::IDENTITY).on_mesa(gl, old);
        }
    }

    /// glpick's feedback, then Mesa's.
    pub fn feedback(&mut self, kind: FeedbackType, calls: &[Call]) -> [Vec<Entry>; 2] {
        let mut gl = Self::glpick();
        gl.feedback_buffer(BUFFER, kind);
        gl.render_mode(RenderMode::Feedback);
        calls.iter().for_each(|call| call.on_glpick(&mut gl));
        assert!(gl.render_mode(RenderMode::Render) >= 0);
        assert_eq!(gl.get_error(), None);

        let mut values = vec![0.0; BUFFER];
        // SAFETY: the context is current, and GL is done with the buffer once feedback ends.
        let count = self.mesa.run(|gl, old| unsafe {
            (old.feedback_buffer)(BUFFER as i32, kind.to_gl(), values.as_mut_ptr());
            (old.render_mode)(RenderMode::Feedback.to_gl());
            Self::play(calls, gl, old);
            (old.render_mode)(RenderMode::Render.to_gl())
        });
        [gl.feedback(), &values[..count as usize]].map(|values| Entry::all(values, kind))
    }

    /// Checks that both give the same entries in the same order, and says how many.
    pub fn assert_same_feedback(&mut self, kind: FeedbackType, calls: &[Call]) -> usize {
        let [ours, theirs] = self.feedback(kind, calls);
        let same =
            ours.len() == theirs.len() && ours.iter().zip(&theirs).all(|(a, b)| a.is_near(b));
        assert!(same, "{calls:?}\nglpick: {ours:?}\nMesa: {theirs:?}");
        ours.len()
    }

    /// Checks that both hit at the same depths or that both miss, and says which.
    pub fn assert_same_selection(&mut self, calls: &[Call]) -> bool {
        let mut gl = Self::glpick();
        gl.select_buffer(BUFFER);
        gl.render_mode(RenderMode::Select);
        calls.iter().for_each(|call| call.on_glpick(&mut gl));
        gl.render_mode(RenderMode::Render);
        let ours = Record::all(gl.hits().unwrap());
        let theirs = self
            .mesa
            .select(DMat4::IDENTITY, DMat4::IDENTITY, |gl, old| Self::play(calls, gl, old));
        let close = |(a, b): (&Record, &Record)| {
            (0..2).all(|end| a.depths[end].abs_diff(b.depths[end]) < 1 << 17)
        };
        let same = ours.len() == theirs.len() && ours.iter().zip(&theirs).all(close);
        assert!(same, "{calls:?}\nglpick: {ours:?}\nMesa: {theirs:?}");
        !ours.is_empty()
    }
}

/// A context with no GL, whose x and y from 0 to 8 are window coordinates.
pub fn sheet() -> Context {
    let mut gl = Context::new(None).unwrap();
    gl.viewport(0, 0, 8, 8);
    gl.matrix_mode(MatrixMode::Projection);
    gl.ortho_2d(0.0, 8.0, 0.0, 8.0);
    gl.matrix_mode(MatrixMode::Modelview);
    gl
}

/// The values that `draw` feeds back, with each token spelled as a word.
pub fn transcript(gl: &mut Context, kind: FeedbackType, draw: impl FnOnce(&mut Context)) -> String {
    gl.feedback_buffer(BUFFER, kind);
    gl.render_mode(RenderMode::Feedback);
    draw(gl);
    assert_eq!(gl.render_mode(RenderMode::Render), gl.feedback().len() as i32);
    let word = |value: &f32| match FeedbackToken::from_gl(*value as u32) {
        Some(token) => format!("{token:?}"),
        None => (value + 0.0).to_string(),
    };
    gl.feedback().iter().map(word).collect::<Vec<_>>().join(" ")
}

/// The depth words of what `draw` selects.
pub fn depths(gl: &mut Context, draw: impl FnOnce(&mut Context)) -> Option<[u32; 2]> {
    gl.select_buffer(BUFFER);
    gl.render_mode(RenderMode::Select);
    draw(gl);
    gl.render_mode(RenderMode::Render);
    gl.selection().get(1..3).map(|words| [words[0], words[1]])
}
