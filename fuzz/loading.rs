//! What the targets for model files share: a folder to work in, and the promises of a load.

use std::alloc::{GlobalAlloc, Layout, System};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{env, fs, process};

use glpick::glam::{DMat4, DVec3};
use glpick::model::Model;
use glpick::ray::{Ray, Scene};
use glpick::{Engine, Error, Region, Selector, View, Viewport, WindowPoint};

/// This process's own. Models go a level down, so that even `..` stays inside it.
pub static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = env::temp_dir().join(format!("glpick-fuzz-{}/models", process::id()));
    fs::create_dir_all(&folder).unwrap();
    folder
});

/// Loads a file in memory to match its size. It must be refused in one plain line, or be pickable.
pub fn load(path: &Path) -> Option<Model> {
    let allowed = (64 << 20) + 1024 * fs::metadata(path).unwrap().len() as usize;
    CEILING.store(HELD.load(Relaxed) + allowed, Relaxed);
    let outcome = Model::load(path);
    CEILING.store(usize::MAX, Relaxed);
    match &outcome {
        Ok(model) => pick(model).unwrap(),
        Err(error @ Error::Model { .. }) => {
            let message = error.to_string();
            assert!(message.len() < 4096 && !message.contains(char::is_control), "{message:?}");
        }
        Err(error) => panic!("{error:?}"),
    }
    outcome.ok()
}

fn pick(model: &Model) -> glpick::Result<()> {
    let mut scene = Scene::new();
    for ((name, part), object) in (0..).zip(model.parts()).zip(model.objects()) {
        let last = part.mesh().face_count() as u32 - 1;
        assert!(part.file_face(last).is_some() && part.file_face(last + 1).is_none());
        scene.add(object.named([name]))?;
    }
    let bounds = scene.bounds();
    for hit in scene.query().all(&Ray::new(bounds.centre(), [0.1, 0.2, 1.0])?) {
        assert!(hit.point().is_finite() && hit.normal().is_finite(), "{hit:?}");
    }

    // With the whole model in view, a region over the whole view selects every part.
    let reach = bounds.min.abs().max(bounds.max.abs()).max_element().max(1.0);
    let camera = DMat4::from_scale(DVec3::splat(0.5 / reach));
    let view = View::new(DMat4::IDENTITY, camera, Viewport::sized(100, 100))?;
    let mut selector = Selector::new(None, Engine::Cpu)?;
    let mut pass = selector.begin(&view, Region::around(WindowPoint::new(50.0, 50.0), 100.0))?;
    scene.draw(&mut pass)?;
    // A part may have lost all its faces to NaN vertices, or in a capture to culling.
    let is_whole = model.warnings().is_empty() && model.recording().is_none();
    assert!(pass.finish()?.len() == model.parts().len() || !is_whole);
    Ok(())
}

static HELD: AtomicUsize = AtomicUsize::new(0);
static CEILING: AtomicUsize = AtomicUsize::new(usize::MAX);

/// The system's allocator, which aborts when more than [`CEILING`] is held.
struct Capped;

#[global_allocator]
static ALLOCATOR: Capped = Capped;

// SAFETY: every block comes from the system's allocator, and goes back to it unchanged.
unsafe impl GlobalAlloc for Capped {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if HELD.fetch_add(layout.size(), Relaxed) + layout.size() > CEILING.load(Relaxed) {
            process::abort();
        }
        // SAFETY: the caller's promises are the ones that this call needs.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), Relaxed);
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }
}
