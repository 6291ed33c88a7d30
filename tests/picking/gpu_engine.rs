//! What the GPU engine costs its host: draw calls, readbacks and GL state.

use glpick::glam::{DMat4, DVec3};
use glpick::{Engine, Geometry, Hits, Mesh, Mode, Result, Selector};

use crate::support::contexts::{on_core_and_es, on_every_engine};
use crate::support::counting::{Calls, count_calls, counted};
use crate::support::host_frame::{CLIP_CONTROLS, HostFrame};
use crate::support::unit_volume::*;

/// Each name has a matrix and geometry of its own, borrowed and retained by turns. Those that
/// divide by three pass a corner of the volume, so that only clipping can reject them.
fn many_names(selector: &mut Selector, count: u32) -> Result<Hits> {
    let inside = [[0.0; 3], [0.5, 0.0, 0.0]];
    let passing = [[0.5, 2.0, 0.0], [2.0, 0.5, 0.0]];
    select(selector, |pass| {
        pass.push_name(0)?;
        for name in 0..count {
            let line = Geometry::new(Mode::Lines, if name % 3 == 0 { &passing } else { &inside })?;
            let model = DMat4::from_translation(DVec3::Z * f64::from(name) / f64::from(count));
            pass.load_name(name)?;
            match name % 2 {
                0 => pass.draw(line, model),
                _ => pass.draw(&Mesh::new(line), model),
            }
        }
        Ok(())
    })
}

#[track_caller]
fn assert_many_names(hits: &Hits, count: u32) {
    let inside = || (0..count).filter(|name| name % 3 != 0);
    assert!(hits.iter().map(|hit| hit.names[0]).eq(inside()));
    let depths = inside().map(|name| [0.5 + 0.5 * f64::from(name) / f64::from(count); 2]);
    assert_depths(hits, &depths.collect::<Vec<_>>());
}

#[test]
fn draw_calls_and_readbacks_do_not_grow_with_the_names() {
    on_core_and_es(|context| {
        let mut selector = Selector::new(Some(&counted(context)), Engine::Gpu).unwrap();
        let [few, many] = [4, 2000].map(|count| {
            count_calls(|| assert_many_names(&many_names(&mut selector, count).unwrap(), count))
        });
        assert_eq!(Calls { objects: 0, ..few }, Calls { objects: 0, ..many });
        assert_eq!(many.readbacks, 1);
        assert!(many.draws > 0);
    });
}

#[test]
fn a_pass_may_have_more_names_than_one_framebuffer_holds() {
    const NAMES: u32 = 150_000;
    on_core_and_es(|context| {
        let mut selector = Selector::new(Some(&counted(context)), Engine::Gpu).unwrap();
        let calls = count_calls(|| {
            assert_many_names(&many_names(&mut selector, NAMES).unwrap(), NAMES);
        });
        assert!((2..50).contains(&calls.readbacks), "{calls:?}");
    });
}

#[test]
fn a_mesh_gives_the_same_record_pass_after_pass_while_others_come_and_go() {
    let kept = Mesh::new(Geometry::new(Mode::Triangles, &TRIANGLE).unwrap());
    on_every_engine(|selector| {
        for step in 0..16_u8 {
            let z = f32::from(step) / 16.0;
            let points = vec![[0.0, 0.0, z]; 1 + 500 * usize::from(step)];
            let hits = select(selector, |pass| {
                pass.draw(&Mesh::new(Geometry::new(Mode::Points, &points)?), DMat4::IDENTITY);
                pass.push_name(1)?;
                pass.draw(&kept, DMat4::IDENTITY);
                Ok(())
            })?;
            assert_depths(&hits, &[[0.5 + f64::from(z) / 2.0; 2], [0.25, 0.75]]);
        }
        Ok(())
    });
}

#[test]
fn the_hosts_state_neither_changes_the_hits_nor_is_changed() {
    for clip_control in CLIP_CONTROLS {
        on_core_and_es(|context| {
            let host = HostFrame::start(context, clip_control);
            let mut selector = Selector::new(Some(context.gl()), Engine::Gpu).unwrap();
            // The first pass makes the engine's objects, and the second reuses them.
            for _ in 0..2 {
                assert_many_names(&many_names(&mut selector, 20).unwrap(), 20);
                host.assert_same_state();
            }
            drop(selector);
            host.assert_untouched();
        });
    }
}
