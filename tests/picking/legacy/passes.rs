//! Selections whose answers can be worked out by hand. With identity matrices the volume is the
//! cube from −1 to 1, and a depth is (z + 1) / 2.

use glpick::legacy::{Context, GlError, ListMode, RenderMode};
use glpick::{Engine, Error, Mode};

use crate::support::contexts::on_core_and_es;
use crate::support::mesa::bind_one_pixel;
use crate::support::unit_volume::{assert_depths, names};

/// A record's names, and its least and greatest depth.
pub type Record<'a> = (&'a [u32], [f64; 2]);

/// The depths of [`TRIANGLE`](crate::support::unit_volume::TRIANGLE).
pub const MIDDLE: [f64; 2] = [0.25, 0.75];
/// The depths of anything at z = 0.
pub const FLAT: [f64; 2] = [0.5, 0.5];

/// A context with no GL.
pub fn without_gl() -> Context {
    let mut gl = Context::new(None).unwrap();
    gl.set_engine(Engine::Cpu).unwrap();
    gl.viewport(0, 0, 100, 100);
    gl
}

/// Runs `check` on the GPU engine on both profiles. It must leave no error unread.
pub fn with_gl(mut check: impl FnMut(&mut Context, &glpick::glow::Context)) {
    on_core_and_es(|context| {
        bind_one_pixel(context);
        let mut gl = Context::new(Some(context.gl())).unwrap();
        gl.set_engine(Engine::Gpu).unwrap();
        gl.viewport(0, 0, 100, 100);
        check(&mut gl, context.gl().glow());
        assert_eq!(gl.get_error(), None);
    });
}

/// Runs `check` on the CPU engine with no GL, and then as [`with_gl`] does.
pub fn everywhere(mut check: impl FnMut(&mut Context)) {
    let mut gl = without_gl();
    check(&mut gl);
    assert_eq!(gl.get_error(), None);
    with_gl(|gl, _| check(gl));
}

/// Makes `calls` in selection mode, and returns what `glRenderMode` does.
pub fn select(gl: &mut Context, capacity: usize, calls: impl FnOnce(&mut Context)) -> i32 {
    gl.select_buffer(capacity);
    gl.render_mode(RenderMode::Select);
    calls(gl);
    gl.render_mode(RenderMode::Render)
}

/// Fails unless `calls` give these records, and no error that they do not read themselves.
#[track_caller]
pub fn assert_selects(gl: &mut Context, calls: impl FnOnce(&mut Context), expected: &[Record]) {
    let count = select(gl, 1 << 16, calls);
    assert_eq!(gl.get_error(), None);
    let hits = gl.hits().unwrap();
    assert_eq!(names(hits), expected.iter().map(|record| record.0).collect::<Vec<_>>());
    assert_depths(hits, &expected.iter().map(|record| record.1).collect::<Vec<_>>());
    assert_eq!(count as usize, expected.len());
    assert_eq!(gl.selection(), hits.words().collect::<Vec<_>>());
}

/// Fails unless `call` sets this error.
#[track_caller]
pub fn assert_error<T>(gl: &mut Context, error: GlError, call: impl FnOnce(&mut Context) -> T) {
    assert_eq!(gl.get_error(), None);
    call(gl);
    assert_eq!(gl.get_error(), Some(error));
}

/// Fails unless `calls` pass this limit, so that their selection gives no answer, and the next does.
#[track_caller]
pub fn assert_refused(gl: &mut Context, expected: usize, calls: impl FnOnce(&mut Context)) {
    let among_hits = |gl: &mut Context| {
        hit_at(gl, 0.5);
        calls(gl);
        hit_at(gl, 0.5);
    };
    assert_error(gl, GlError::OutOfMemory, |gl| assert_eq!(select(gl, 64, among_hits), 0));
    let Err(&Error::TooMany { given, limit, .. }) = gl.hits() else { panic!("it was not refused") };
    assert!(limit == expected && given > limit, "{given} given, and the limit is {limit}");
    assert_eq!((gl.selection().len(), gl.unhandled().len()), (0, 1));
    assert_selects(gl, |gl| hit_at(gl, 0.5), &[(&[], FLAT)]);
}

/// Sends `vertices` between a begin and an end.
pub fn send(gl: &mut Context, mode: Mode, vertices: &[[f32; 3]]) {
    gl.begin(mode);
    vertices.iter().for_each(|&vertex| gl.vertex(vertex));
    gl.end();
}

/// Sends a point that hits, at `depth`.
pub fn hit_at(gl: &mut Context, depth: f32) {
    send(gl, Mode::Points, &[[0.0, 0.0, 2.0 * depth - 1.0]]);
}

/// The calls of a point that hits at z = 0, under one more name.
pub fn named_hit(name: u32) -> impl Fn(&mut Context) + Copy {
    move |gl| {
        gl.push_name(name);
        hit_at(gl, 0.5);
        gl.pop_name();
    }
}

/// Compiles `calls` into the list of this name.
pub fn define(gl: &mut Context, list: u32, calls: impl FnOnce(&mut Context)) {
    gl.new_list(list, ListMode::Compile);
    calls(gl);
    gl.end_list();
}

/// Compiles `calls` into a new list.
pub fn compile(gl: &mut Context, calls: impl FnOnce(&mut Context)) -> u32 {
    let list = gl.gen_lists(1);
    define(gl, list, calls);
    list
}

/// What `glGetDoublev` gives.
pub fn get(gl: &mut Context, parameter: u32) -> Vec<f64> {
    gl.get(parameter).unwrap().to_vec()
}
