//! Many picks leak no memory and no GL object, and picks on many threads leave one another alone.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::Barrier;

use glpick::glam::{DMat4, DVec3};
use glpick::host::{HostDraw, HostProgram};
use glpick::{Engine, Geometry, Gl, Hits, IdPicker, Mesh, Mode, Pass, Profile, Result, Selector};

use crate::host_exact::PLAIN;
use crate::support::cards::pixel;
use crate::support::contexts::{on_core_and_es, open};
use crate::support::counting::{count_calls, counted};
use crate::support::host_scene::VertexArray;
use crate::support::random::scaled;
use crate::support::unit_volume::{assert_depths, names, view};

/// Counts thread by thread, since other tests run meanwhile.
struct Counting;

#[global_allocator]
static HEAP: Counting = Counting;

thread_local!(static BYTES: Cell<isize> = const { Cell::new(0) });

// SAFETY: the system's allocator does the work.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        BYTES.set(BYTES.get() + layout.size() as isize);
        // SAFETY: passed on to the caller.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        BYTES.set(BYTES.get() - layout.size() as isize);
        // SAFETY: passed on to the caller.
        unsafe { System.dealloc(block, layout) }
    }
}

/// Covers the viewport at a depth of one half.
const COVER: [[f32; 2]; 3] = [[-1.0, -1.0], [3.0, -1.0], [-1.0, 3.0]];

fn cover() -> Mesh {
    Mesh::new(Geometry::new(Mode::Triangles, &COVER).unwrap())
}

/// The depth that pick number `n` must find.
fn depth(n: u64) -> f64 {
    (n % 63 + 1) as f64 / 64.0
}

/// Draws a mesh that is kept, borrowed vertices, and meshes that last only for this pick.
fn scene(pass: &mut Pass, n: u64, kept: &Mesh) -> Result<()> {
    let model = DMat4::from_translation(DVec3::Z * (2.0 * depth(n) - 1.0));
    pass.push_name(n as u32)?;
    pass.draw(kept, model);
    pass.draw(Geometry::new(Mode::Triangles, &COVER)?, model);
    (0..16).for_each(|_| pass.draw(&cover(), model));
    Ok(())
}

#[track_caller]
fn assert_answers(hits: Result<Hits>, n: u64) {
    let hits = hits.unwrap();
    assert_eq!(names(&hits), [[n as u32]]);
    assert_depths(&hits, &[[depth(n); 2]]);
}

fn select(selector: &mut Selector, n: u64, kept: &Mesh) {
    let mut pass = selector.begin(&view(), pixel(50, 50)).unwrap();
    scene(&mut pass, n, kept).unwrap();
    assert_answers(pass.finish(), n);
}

/// Picks at once, later and from the cached image, by turns.
fn see(picker: &mut IdPicker, n: u64, kept: &Mesh) {
    let draw = |pass: &mut Pass| scene(pass, n, kept);
    let hits = match n % 16 {
        0 => {
            picker.invalidate();
            picker.cached(&view(), pixel(50, 50), draw)
        }
        1..8 => picker
            .request(&view(), pixel(50, 50), draw)
            .and_then(|_| picker.wait())
            .map(|answer| answer.unwrap().1),
        _ => picker
            .begin(&view(), pixel(50, 50))
            .and_then(|mut pass| draw(&mut pass).and(pass.finish())),
    };
    assert_answers(hits, n);
}

/// Fails if memory or GL objects pile up during the picks that `start` makes ready, or if any are
/// left once they are dropped.
fn assert_no_leak<P: FnMut(u64)>(gl: Option<&Gl>, start: impl Fn() -> P) {
    const WARM_UP: u64 = 300;
    let release = || gl.map_or(Ok(()), Gl::release_unused).unwrap();
    let run = |picks: u64| {
        let mut objects = 0;
        let mut count = |work: &mut dyn FnMut()| {
            objects += count_calls(work).objects;
            objects
        };
        let mut pick = None;
        count(&mut || pick = Some(start()));
        let mut most = (0, 0);
        for n in 0..WARM_UP + picks {
            let now = (count(&mut || pick.as_mut().unwrap()(n)), BYTES.get());
            if n < WARM_UP {
                most = (most.0.max(now.0), most.1.max(now.1));
            }
            assert!(now.0 <= most.0 && now.1 <= most.1, "pick {n}: {now:?} after {most:?}");
        }
        drop(pick);
        assert_eq!(count(&mut || release()), 0);
    };
    // The context keeps its list of objects to delete, which this gives its size.
    run(0);
    let before = BYTES.get();
    run(scaled(1000));
    assert_eq!(BYTES.get(), before);
}

#[test]
fn selection_leaks_nothing() {
    let check = |gl: Option<&Gl>, engine| {
        assert_no_leak(gl, || {
            let (mut selector, kept) = (Selector::new(gl, engine).unwrap(), cover());
            move |n| select(&mut selector, n, &kept)
        });
    };
    check(None, Engine::Cpu);
    on_core_and_es(|context| check(Some(&counted(context)), Engine::Gpu));
}

#[test]
fn the_id_picker_leaks_nothing() {
    on_core_and_es(|context| {
        let gl = counted(context);
        assert_no_leak(Some(&gl), || {
            let (mut picker, kept) = (IdPicker::new(&gl), cover());
            move |n| see(&mut picker, n, &kept)
        });
    });
}

#[test]
fn a_hosts_draws_leak_nothing() {
    on_core_and_es(|context| {
        let gl = counted(context);
        let array = VertexArray::new(context.gl().glow()).per_vertex(&COVER).name;
        assert_no_leak(Some(&gl), || {
            let program = HostProgram::new(&gl, PLAIN, None).unwrap();
            let mut selector = Selector::new(None, Engine::Cpu).unwrap();
            let mut picker = IdPicker::new(&gl);
            move |n| {
                let pass = match n % 2 {
                    0 => selector.begin(&view(), pixel(50, 50)),
                    _ => picker.begin(&view(), pixel(50, 50)),
                };
                let mut pass = pass.unwrap();
                pass.draw_host(&HostDraw::arrays(&program, array, Mode::Triangles, 0..3)).unwrap();
                assert_depths(&pass.finish().unwrap(), &[[0.5; 2]]);
            }
        });
    });
}

#[test]
fn contexts_on_several_threads_share_a_mesh_and_nothing_else() {
    let profiles = [Profile::Core, Profile::Es, Profile::Compatibility, Profile::Core];
    let (shared, start) = (&cover(), &Barrier::new(profiles.len()));
    std::thread::scope(|threads| {
        for (first, profile) in (0..).step_by(1 << 24).zip(profiles) {
            threads.spawn(move || {
                start.wait();
                let context = open(profile);
                let mut selector = Selector::new(Some(context.gl()), Engine::Gpu).unwrap();
                let mut picker = IdPicker::new(context.gl());
                for n in first..first + scaled(200) {
                    select(&mut selector, n, shared);
                    see(&mut picker, n, shared);
                }
            });
        }
    });
}
