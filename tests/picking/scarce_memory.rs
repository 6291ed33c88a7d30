//! With almost no memory left, a pick is slower and still right, or is refused.

use glpick::glam::{DMat4, DVec3};
use glpick::ray::{Elements, Object, Ray, Scene, Snapping};
use glpick::{
    Culling, Engine, Error, Geometry, GlPoint, Mesh, Mode, Region, Selector, View, Viewport,
};

use crate::support::isolation::in_own_process;
use crate::support::unit_volume::{TRIANGLE, assert_depths, names, select};

/// Runs `check` in a process of its own. With one heap for all threads, glibc has no address space
/// in reserve that the limit would miss.
fn isolated(check: impl FnOnce()) {
    in_own_process(&[("MALLOC_ARENA_MAX", "1"), ("RAYON_NUM_THREADS", "2")], check);
}

/// Runs `work` while the address space may grow by only this many bytes.
fn with_room<T>(bytes: usize, work: impl FnOnce() -> T) -> T {
    let sizes = std::fs::read_to_string("/proc/self/statm").unwrap();
    let pages: libc::rlim_t = sizes.split(' ').next().unwrap().parse().unwrap();
    let mut old = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: each pointer is to a whole `rlimit`.
    unsafe {
        assert_eq!(libc::getrlimit(libc::RLIMIT_AS, &mut old), 0);
        let used = pages * libc::sysconf(libc::_SC_PAGESIZE) as libc::rlim_t;
        let low = libc::rlimit { rlim_cur: used + bytes as libc::rlim_t, ..old };
        assert_eq!(libc::setrlimit(libc::RLIMIT_AS, &low), 0);
        let mut probe: Vec<u8> = Vec::new();
        assert!(probe.try_reserve_exact(2 * bytes).is_err(), "the limit has no effect");
        std::hint::black_box(probe);
        let result = work();
        assert_eq!(libc::setrlimit(libc::RLIMIT_AS, &old), 0);
        result
    }
}

#[test]
fn selection_does_without_a_tree_and_without_outcodes() {
    isolated(|| {
        // All but two of the triangles are at a depth of one half. The first is outside.
        let mut vertices = TRIANGLE.map(|[x, y, _]| [x, y, 0.0]).repeat(200_000);
        vertices[..3].fill([5.0, 5.0, 0.9]);
        vertices[300_000..300_003].copy_from_slice(&TRIANGLE);
        // Only an indexed draw has the outcodes of all its vertices at once.
        let indices: Vec<u32> = (0..vertices.len() as u32).collect();
        let mesh = Mesh::new(Geometry::indexed(Mode::Triangles, &vertices, &indices).unwrap());
        // The outcodes and depths take 9.2 MiB, and a tree takes more. With the larger room, a list
        // of all the triangles whose facing is in doubt would not fit beside them.
        for room in [2 << 20, 11 << 20] {
            let selector = &mut Selector::new(None, Engine::Cpu).unwrap();
            with_room(room, || {
                // A tree is due after 16 picks.
                for _ in 0..18 {
                    let hits = select(selector, |pass| {
                        pass.set_culling(Culling::Back);
                        pass.with_name(7, |pass| pass.draw(&mesh, DMat4::IDENTITY))
                    });
                    let hits = hits.unwrap();
                    assert_eq!(names(&hits), [[7]]);
                    assert_depths(&hits, &[[0.25, 0.75]]);
                }
            });
        }
    });
}

#[test]
fn rays_do_without_threads() {
    isolated(|| {
        let mut scene = Scene::new();
        scene.add(Object::cuboid(DVec3::ONE)).unwrap();
        let rays = vec![Ray::new(DVec3::new(0.25, 0.5, 5.0), DVec3::NEG_Z).unwrap(); 200];
        // A thread's stack takes 2 MiB.
        let hits = with_room(1 << 20, || {
            scene.prepare();
            scene.query().nearest_of_each(&rays)
        });
        let distances: Vec<f64> = hits.iter().flatten().map(|hit| hit.distance()).collect();
        assert_eq!(distances, [4.0; 200]);
    });
}

#[test]
fn elements_are_refused_until_there_is_room_for_their_tables() {
    isolated(|| {
        let vertices = TRIANGLE.repeat(100_000);
        let (corners, lengths) = (Vec::from_iter(0..300_000), vec![3; 100_000]);
        let polygons = || Mesh::from_polygons(&vertices, &corners, &lengths);
        assert_eq!(with_room(4 << 20, polygons), Err(Error::OutOfMemory));

        let mut scene = Scene::new();
        scene.add(Object::mesh(&polygons().unwrap())).unwrap();
        let view = View::new(DMat4::IDENTITY, DMat4::IDENTITY, Viewport::sized(8, 8)).unwrap();
        let centre = GlPoint::new(4.0, 4.0);
        let count = |wanted| {
            let found = scene.query().elements(&view, Region::around(centre, 8.0), wanted);
            found.map(|found| found[0].numbers.len())
        };
        with_room(4 << 20, || {
            assert_eq!(count(Elements::FACES), Err(Error::OutOfMemory));
            let snap = scene.query().snap(&view, centre, &Snapping::within(4.0));
            assert_eq!(snap, Err(Error::OutOfMemory));
        });
        assert_eq!((count(Elements::FACES), count(Elements::EDGES)), (Ok(100_000), Ok(300_000)));
    });
}
