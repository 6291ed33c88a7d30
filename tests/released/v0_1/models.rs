// Frozen: written against glpick 0.1.0, and never edited. If it fails, mend the library.

//! Model files.

use glpick::glam::{DMat4, DVec3};
use glpick::model::{MAX_FILE_SIZE, Model, Part};
use glpick::{Error, Mode, Result};

use super::{assert_at, scratch};

fn load(name: &str, text: &str) -> Result<Model> {
    std::fs::write(scratch(name), text).unwrap();
    Model::load(scratch(name))
}

#[test]
fn parts_keep_their_names_and_face_numbers() -> Result<()> {
    let model = load(
        "parts.obj",
        "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\ng tile\nf 1 2 3 4\ng shard\nf 1 2 3\n",
    )?;
    let parts: &[Part] = model.parts();
    assert!(parts.iter().map(Part::name).eq(["tile", "shard"]));
    assert_eq!((parts[0].mesh().mode(), parts[0].placement()), (Mode::Triangles, DMat4::IDENTITY));
    assert_eq!([0, 1, 2].map(|face| parts[0].file_face(face)), [Some(0u32), Some(0), None]);
    assert_eq!(parts[1].file_face(0), Some(1));
    const { assert!(MAX_FILE_SIZE >= 1u64 << 31) };
    Ok(())
}

#[test]
fn every_format_gives_the_same_triangle() -> Result<()> {
    let stl = "solid s\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\nendloop\nendfacet\nendsolid s\n";
    let ply = "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\n\
        property float z\nelement face 1\nproperty list uchar int vertex_indices\nend_header\n\
        0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n";
    let gltf = r#"{"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3",
            "min": [0, 0, 0], "max": [1, 1, 0]}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "buffers": [{"byteLength": 36, "uri":
        "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"}]}"#;
    for (name, text) in [("one.stl", stl), ("one.ply", ply), ("one.gltf", gltf)] {
        let model = load(name, text)?;
        let part = &model.parts()[0];
        assert_eq!(part.mesh().primitives().len(), 1, "{name}");
        let corners = part.mesh().primitives().flatten();
        for (corner, expected) in corners.zip([DVec3::ZERO, DVec3::X, DVec3::Y]) {
            assert_at(part.placement().transform_point3(corner), expected.into());
        }
    }
    Ok(())
}

#[test]
fn a_damaged_file_is_named() {
    let result = load("damaged.obj", "v 0 0 0\nf 1 2 3\n");
    assert!(matches!(result, Err(Error::Model { path, .. }) if path == scratch("damaged.obj")));
}
