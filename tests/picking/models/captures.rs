//! Captured passes that earlier releases have saved. A sample never changes: a new version of the
//! format gets a new one.

use glpick::model::Model;
use glpick::{Engine, GlPoint, Selector};

/// Saved from `tests/c_programs/recording/sample.c`.
const VERSION_1: &[u8] = include_bytes!("data/capture-1.glb");

#[test]
fn version_1_gives_its_names_culling_clip_planes_camera_and_region() {
    let model = Model::from_bytes(VERSION_1, "capture-1.glb").unwrap();
    let pass = model.recording().unwrap();
    assert_eq!((pass.cursor(), pass.size()), (GlPoint::new(42.0, 36.0), [4.0, 2.0]));

    let mut selector = Selector::new(None, Engine::Cpu).unwrap();
    let mut replay = selector.begin(pass.view(), pass.region()).unwrap();
    pass.scene().draw(&mut replay).unwrap();
    let hits = replay.finish().unwrap();
    // The window depth is 0.25 − z / 20.
    let expected: [(&[u32], f64, f64); 3] =
        [(&[7], 0.325, 0.325), (&[7, u32::MAX], 0.525, 0.525), (&[7], 0.6, 0.6)];
    assert_eq!((hits.len(), pass.scene().len() > 3), (3, true));
    for (hit, (names, min, max)) in hits.iter().zip(expected) {
        let error = (hit.min_depth.0 - min).abs() + (hit.max_depth.0 - max).abs();
        assert!(hit.names == names && error < 1e-6, "{hit:?}");
    }
}

#[test]
fn a_later_version_is_refused_by_its_number() {
    let mut bytes = VERSION_1.to_vec();
    let at = bytes.windows(11).position(|it| it == br#""version":1"#).unwrap();
    bytes[at + 10] = b'2';
    let message = Model::from_bytes(&bytes, "a.glb").unwrap_err().to_string();
    assert!(message.ends_with("it has version 2, and this glpick reads up to 1"), "{message}");
}
