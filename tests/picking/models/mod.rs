//! Model files, written here with the traits of those that exporters and editors save.

mod at_rest;
mod captures;
#[cfg(feature = "compressed")]
mod compressed;
mod gltf;
mod obj;
mod ply;
mod polygons;
mod stl;

use std::fs;
use std::path::{Path, PathBuf};

use glpick::glam::{DMat4, DVec3};
use glpick::model::{MAX_FILE_SIZE, Model, Part};
use glpick::ray::{Ray, Scene};
use glpick::{Engine, Error, Region, Selector, View, Viewport, WindowPoint};

const TRIANGLE: [f32; 9] = [0.0, 0.0, 0.0, 2.0, 0.0, 0.0, 0.0, 2.0, 0.0];

/// Writes a file in a folder of the running test's own.
fn write(name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
    let path = vacant(name);
    fs::write(&path, bytes).unwrap();
    path
}

/// A path in that folder, with nothing there.
fn vacant(name: &str) -> PathBuf {
    let test = std::thread::current().name().unwrap().replace("::", "-");
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(test).join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    _ = fs::remove_file(&path);
    path
}

/// A named pipe in that folder, to which nothing will ever write.
#[cfg(unix)]
fn pipe(name: &str) -> PathBuf {
    let path = vacant(name);
    assert!(std::process::Command::new("mkfifo").arg(&path).status().unwrap().success());
    path
}

fn load(name: &str, bytes: impl AsRef<[u8]>) -> Model {
    Model::load(write(name, bytes)).unwrap()
}

/// Checks that a file is refused with one line, which names it and goes on with `reason`.
#[track_caller]
fn assert_refused(name: &str, bytes: impl AsRef<[u8]>, reason: &str) {
    let path = write(name, bytes);
    let message = Model::load(&path).unwrap_err().to_string();
    assert!(message.starts_with(&format!("cannot read {}: {reason}", path.display())), "{message}");
    assert!(!message.contains(char::is_control), "{message:?}");
}

/// Checks that a binary file is refused wherever it is cut, and never by way of a panic.
fn assert_no_prefix_loads(name: &str, bytes: &[u8]) {
    for length in 0..bytes.len() {
        let message = Model::load(write(name, &bytes[..length])).unwrap_err().to_string();
        assert!(!message.contains("gave up"), "{message}");
    }
}

/// Each part's name, and the file's number for each of its faces.
fn outline(model: &Model) -> Vec<(&str, Vec<u32>)> {
    let faces = |part: &Part| (0..).map_while(|n| part.file_face(n)).collect();
    model.parts().iter().map(|part| (part.name(), faces(part))).collect()
}

/// Whether a part is over a point of the plane z = 0, within ten units of the origin.
fn covers(part: &Part, x: f64, y: f64) -> bool {
    let view = View::new(DMat4::IDENTITY, DMat4::IDENTITY, Viewport::sized(2000, 2000)).unwrap();
    let point = WindowPoint::new(1000.0 + 100.0 * x, 1000.0 - 100.0 * y);
    let placement = DMat4::from_scale(DVec3::splat(0.1)) * part.placement();
    let mut selector = Selector::new(None, Engine::Cpu).unwrap();
    let mut pass = selector.begin(&view, Region::around(point, 1.0)).unwrap();
    pass.with_name(1, |pass| pass.draw(part.mesh(), placement)).unwrap();
    !pass.finish().unwrap().is_empty()
}

fn scene_of(model: &Model) -> Scene {
    let mut scene = Scene::new();
    model.objects().for_each(|object| _ = scene.add(object).unwrap());
    scene
}

/// The z of each surface over a point, from the top down.
fn heights(model: &Model, x: f64, y: f64) -> Vec<f64> {
    let (scene, down) = (scene_of(model), Ray::new([x, y, 100.0], [0.0, 0.0, -1.0]).unwrap());
    scene.query().all(&down).iter().map(|hit| (hit.point().z * 1e6).round() / 1e6).collect()
}

#[track_caller]
fn assert_is_the_triangle(model: &Model) {
    let [part] = model.parts() else { panic!("{:?}", outline(model)) };
    assert!(covers(part, 0.1, 1.8) && covers(part, 1.8, 0.1) && !covers(part, 1.1, 1.1));
}

#[test]
fn text_loads_the_same_in_any_encoding_and_line_ending() {
    for (name, clean) in [("a.OBJ", obj::TEXT), ("a.Stl", stl::TEXT), ("a.PLY", ply::TEXT)] {
        for ending in ["\n", "\r\n", "\r", " \t\n\n"] {
            for mark in ["", "\u{FEFF}"] {
                let text = format!("{mark}{}", clean.trim_end().replace('\n', ending));
                let utf16 = |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
                for bytes in [text.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
                {
                    let bytes: Vec<u8> = bytes;
                    assert_is_the_triangle(&load(name, bytes));
                }
            }
        }
    }
}

#[test]
fn a_file_that_is_no_model_is_refused() {
    assert_refused("a.fbx", obj::TEXT, "its name must end in .obj");
    assert_refused("a.obj", "", "it is empty");
    assert_refused("a.obj", "# nothing\n", "it holds no faces, lines or points");
    assert!(matches!(Model::load("no such file.stl"), Err(Error::Model { place: None, .. })));
}

#[test]
fn a_file_past_the_size_limit_is_refused_unread() {
    let path = write("sparse.stl", "");
    fs::File::create(&path).unwrap().set_len(MAX_FILE_SIZE + 1).unwrap();
    let message = Model::load(&path).unwrap_err().to_string();
    fs::remove_file(path).unwrap();
    assert!(message.ends_with("it has 2147483649 bytes, and the limit is 2147483648"), "{message}");
}

#[test]
fn what_a_message_quotes_is_short_and_plain() {
    let word = "\u{1b}]0;\u{7}\u{9b}\u{202e}Tür";
    assert_refused("a.obj", word, r"line 1: `\u{1b}]0;\u{7}\u{9b}\u{202e}Tür` is not an OBJ");
    assert_refused("a.obj", "!".repeat(1 << 20), &format!("line 1: `{}…", "!".repeat(239)));
}

#[test]
fn a_name_may_have_4096_bytes() {
    let name = "n".repeat(4096);
    assert_eq!(load("a.obj", format!("g {name}\n{}", obj::TEXT)).parts()[0].name(), name);
    let reason = "too many bytes in a name: 4098 given, the limit is 4096";
    assert_refused("a.obj", format!("o {name}\ng a"), &format!("line 2: {reason}"));
    assert_refused("a.stl", format!("solid {name}nn"), &format!("line 1: {reason}"));
}

#[cfg(unix)]
#[test]
fn a_pipe_is_refused_and_not_waited_for() {
    let message = Model::load(pipe("a.obj")).unwrap_err().to_string();
    assert!(message.ends_with("it is not a regular file"), "{message}");
}

#[test]
fn bytes_are_read_as_their_file_would_be() {
    for (name, text) in [("a.obj", obj::TEXT), ("a.stl", stl::TEXT), ("a.ply", ply::TEXT)] {
        assert_is_the_triangle(&Model::from_bytes(text.as_bytes(), name).unwrap());
    }
    let message = Model::from_bytes(b"f 1 2 3", "sent.obj").unwrap_err().to_string();
    assert!(message.starts_with("cannot read sent.obj: line 1: vertex 3 is out of"), "{message}");
}

#[test]
fn a_nan_vertex_costs_only_its_own_faces_and_one_warning() {
    let obj = "v nan 0 0\nv 0 0 0\nv 2 0 0\nv 0 2 0\nv 0 -inf 0\nf 1 2 3\nf 5 2 3 4\nf 2 3 4\n";
    let ply = ply::TEXT.replace("vertex 3", "vertex 5").replace("face 1", "face 3");
    let ply = ply.replace("0 0 0\n", "NaN 0 0\n0 0 0\n");
    let ply = ply.replace("3 0 1 2", "0 -inf 0\n3 0 1 2\n4 4 1 2 3\n3 1 2 3");
    let spoilt = stl::TEXT.replace("vertex 2", "vertex nan");
    let stl = format!("{spoilt}{spoilt}{}", stl::TEXT);
    for (name, text) in [("a.obj", obj), ("a.ply", &ply), ("a.stl", &stl)] {
        let model = load(name, text);
        let (scene, down) = (scene_of(&model), Ray::new([0.9, 0.9, 1.0], [0.0, 0.0, -1.0]));
        let [hit] = &scene.query().all(&down.unwrap())[..] else { panic!("{name}") };
        let part = &model.parts()[hit.names()[0] as usize];
        assert_eq!(part.file_polygon(hit.face().unwrap()), Some(2), "{name}");
        let [warning] = model.warnings() else { panic!("{:?}", model.warnings()) };
        assert!(warning.starts_with("vertices that are NaN or infinite: 2;"), "{warning}");
    }
}
