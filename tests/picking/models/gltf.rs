use glpick::model::{MAX_FILE_SIZE, Model};
use serde_json::{Value, json};

use super::{
    TRIANGLE, assert_is_the_triangle, assert_no_prefix_loads, assert_refused, covers, load,
    outline, write,
};

/// The way to the first buffer.
const IN_BUFFER: &str = "mesh 0, primitive 0: accessor 0: buffer view 0: buffer 0: ";

/// The triangle's corners, then the indices 0, 1, 2 and 3.
fn buffer() -> Vec<u8> {
    [TRIANGLE.map(f32::to_le_bytes).as_flattened(), &[0, 1, 2, 3]].concat()
}

/// One node with the triangle, but for `changes` at these JSON pointers.
fn document(changes: &[(&str, Value)]) -> String {
    write("the data.bin", buffer());
    let mut document = json!({
        "asset": {"version": "2.0"},
        "extensionsRequired": ["KHR_texture_transform"],
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3",
             "min": [0, 0, 0], "max": [2, 2, 0]},
            {"bufferView": 1, "byteOffset": 0, "componentType": 5121, "count": 3, "type": "SCALAR"},
        ],
        "bufferViews": [
            {"buffer": 0, "byteLength": 36},
            {"buffer": 0, "byteOffset": 36, "byteLength": 4},
        ],
        "buffers": [{"byteLength": 40, "uri": "the%20data.bin"}],
    });
    for (pointer, value) in changes {
        *document.pointer_mut(pointer).unwrap() = value.clone();
    }
    document.to_string()
}

fn glb() -> Vec<u8> {
    let json = format!("{:1024}", document(&[("/buffers/0", json!({"byteLength": 40}))]));
    let words = [2, 12 + 8 + 1024 + 8 + 40, 1024].map(u32::to_le_bytes);
    [b"glTF", words.as_flattened(), b"JSON", json.as_bytes(), &[40, 0, 0, 0], b"BIN\0", &buffer()]
        .concat()
}

#[test]
fn a_buffer_may_be_a_file_a_data_uri_or_a_chunk() {
    let uri = "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAECAw==";
    assert_is_the_triangle(&load("a.gltf", format!("\u{FEFF}{}", document(&[]))));
    assert_is_the_triangle(&load("a.gltf", document(&[("/buffers/0/uri", json!(uri))])));
    assert_is_the_triangle(&load("a.GLB", glb()));
    assert_is_the_triangle(&Model::from_bytes(&glb(), "a.glb").unwrap());
    let message = Model::from_bytes(document(&[]).as_bytes(), "a.gltf").unwrap_err().to_string();
    assert!(message.ends_with("is another file: load the model by its path"), "{message}");
}

#[test]
fn nodes_name_and_place_a_shared_mesh() {
    let nodes = json!([
        {"translation": [5, 0, 0], "children": [1, 2]},
        {"name": "big", "mesh": 0, "scale": [2, 2, 2]},
        {"mesh": 0, "rotation": [0, 0, 1, 0]},
        {"name": "in no scene", "mesh": 0},
    ]);
    let model = load("a.gltf", document(&[("/nodes", nodes)]));
    assert_eq!(outline(&model), [("big", vec![0]), ("node 2", vec![0])]);
    let [big, turned] = model.parts() else { unreachable!() };
    assert!(covers(big, 8.5, 0.2) && !covers(big, 4.5, 0.2));
    assert!(covers(turned, 4.5, -0.5) && !covers(turned, 5.5, 0.5));
}

#[test]
fn every_mode_is_read_and_counted_through_the_mesh() {
    let primitives = (0..7).map(|mode| json!({"attributes": {"POSITION": 0}, "mode": mode}));
    // Two vertices are a whole list of lines, where three are not.
    let mut primitives: Vec<_> = primitives.collect();
    primitives[1]["indices"] = json!(1);
    let changes = [("/meshes/0/primitives", json!(primitives)), ("/accessors/1/count", json!(2))];
    let model = load("a.gltf", document(&changes));
    let faces: Vec<_> = outline(&model).into_iter().map(|(_, faces)| faces).collect();
    assert_eq!(faces, [vec![0, 1, 2], vec![0, 1, 2, 3, 4, 5], vec![0, 1, 2]]);
}

#[test]
fn nodes_that_are_not_a_tree_are_refused() {
    let doubling = (1..=64).map(|next| json!({"children": [next, next]}));
    let doubling: Vec<_> = doubling.chain([json!({"mesh": 0})]).collect();
    for (nodes, reason) in [
        (json!([{"children": [1]}, {"children": [0]}]), "node 0: it is its own ancestor"),
        (json!(doubling), "node 1: it is a child twice"),
        (json!([{"mesh": 0}, {"children": [0]}]), "node 0: it is in the scene twice, or is both"),
    ] {
        assert_refused("a.gltf", document(&[("/nodes", nodes)]), reason);
    }
}

#[test]
fn a_deep_chain_of_nodes_needs_no_deep_stack() {
    let chain = (1..50_000).map(|next| json!({"children": [next]})).chain([json!({"mesh": 0})]);
    assert_is_the_triangle(&load("a.gltf", document(&[("/nodes", chain.collect())])));
}

#[test]
fn a_damaged_file_is_refused() {
    let in_buffer = |cause: &str| format!("{IN_BUFFER}{cause}");
    let in_mesh = |cause: &str| format!("mesh 0, primitive 0: {cause}");
    for (pointer, value, reason) in [
        ("/buffers/0/uri", json!("gone.bin"), in_buffer("gone.bin: ")),
        ("/buffers/0/uri", json!("../a.bin"), in_buffer("`../a.bin` is outside the model's")),
        ("/buffers/0/byteLength", json!(41), in_buffer("it claims 41 bytes, and holds 40")),
        ("/accessors/0/count", json!(4), in_mesh("accessor 0: its 4 items do not fit")),
        ("/accessors/1/count", json!(3_000_000_000u64), in_mesh("accessor 1: its 3000000000")),
        ("/accessors/1/byteOffset", json!(1), in_mesh("index 3 is out of range")),
        ("/accessors/1/byteOffset", json!(u64::MAX), in_mesh("accessor 1: its 3 items")),
        ("/meshes/0/primitives/0/attributes/POSITION", json!(7), in_mesh("there is no accessor 7")),
    ] {
        assert_refused("a.gltf", document(&[(pointer, value)]), &reason);
    }
    for (pointer, value, reason) in [
        ("/nodes/0", json!({"mesh": 0, "scale": [3e38, 1, 1]}), "node 0: a coordinate is beyond"),
        ("/nodes/0", json!({"mesh": 0, "matrix": ([1; 16])}), "node 0: the last row of its matrix"),
        ("/nodes/0", json!({"mesh": 0, "name": "n".repeat(4097)}), "node 0: too many bytes in a"),
        ("/nodes/0/mesh", json!(7), "node 0: there is no mesh 7"),
        ("/extensionsRequired/0", json!("EXT_bend"), "extensionsRequired: EXT_bend is not read"),
    ] {
        assert_refused("a.gltf", document(&[(pointer, value)]), reason);
    }
    assert_no_prefix_loads("a.glb", &glb());
}

#[test]
fn a_fault_in_what_is_not_read_refuses_nothing() {
    let changes = [
        ("/accessors/0/min", json!(null)),
        ("/nodes/0", json!({"mesh": 0, "camera": 9, "skin": 9})),
        ("/meshes/0/primitives/0/attributes", json!({"POSITION": 0, "NORMAL": 9, "odd": 9})),
    ];
    assert_is_the_triangle(&load("a.gltf", document(&changes)));
}

/// A document whose accessor 1 has 30,000 indices, in a file of as many bytes.
fn large(changes: &[(&str, Value)]) -> String {
    write("large.bin", [buffer(), vec![0; 30_000]].concat());
    let indices = [
        ("/buffers/0", json!({"byteLength": 30_040, "uri": "large.bin"})),
        ("/bufferViews/1", json!({"buffer": 0, "byteOffset": 40, "byteLength": 30_000})),
        ("/accessors/1/count", json!(30_000)),
    ];
    document(&[&indices, changes].concat())
}

#[test]
fn meshes_that_repeat_their_accessors_share_their_geometry() {
    let mesh = json!({"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]});
    let changes = [
        ("/meshes", json!(vec![mesh; 1000])),
        ("/nodes", (0..1000).map(|mesh| json!({"mesh": mesh})).collect()),
        ("/scenes/0/nodes", (0..1000).collect()),
    ];
    let model = load("a.gltf", large(&changes));
    assert_eq!(model.parts().len(), 1000);
    assert!(model.parts().iter().all(|part| part.mesh() == model.parts()[0].mesh()));
}

#[test]
fn a_small_file_may_not_unfold_into_a_huge_model() {
    let primitives = json!(vec![json!({"attributes": {"POSITION": 0}, "indices": 1}); 1000]);
    let repeated = large(&[("/meshes/0/primitives", primitives)]);

    let flat = json!(vec![json!({"mesh": 0, "scale": [1, 1, 0]}); 1000]);
    let copied = large(&[("/nodes", flat), ("/scenes/0/nodes", (0..1000).collect())]);
    for document in [repeated, copied] {
        let message = Model::load(write("a.gltf", document)).unwrap_err().to_string();
        assert!(message.contains("too many corners and vertices"), "{message}");
    }
}

#[test]
fn a_file_counts_once_against_the_limit_however_many_buffers_name_it() {
    write("big.bin", [buffer(), vec![0; 4 << 20]].concat());
    let buffers = vec![json!({"byteLength": 4 << 20, "uri": "big.bin"}); 10_000];
    assert_is_the_triangle(&load("a.gltf", document(&[("/buffers", json!(buffers))])));

    let huge = write("huge.bin", "");
    std::fs::File::create(&huge).unwrap().set_len(MAX_FILE_SIZE - 1).unwrap();
    let buffers = json!([buffers[0], {"byteLength": 1, "uri": "huge.bin"}]);
    let changes = [("/buffers", buffers), ("/bufferViews/1/buffer", json!(1))];
    let outcome = Model::load(write("a.gltf", document(&changes)));
    std::fs::remove_file(huge).unwrap();
    let message = outcome.unwrap_err().to_string();
    assert!(message.ends_with("bytes take the model past 2147483648"), "{message}");
}

#[cfg(unix)]
#[test]
fn a_buffer_must_be_a_regular_file_within_the_models_folder() {
    use std::os::unix::fs::symlink;

    let naming = |uri: &str| document(&[("/buffers/0/uri", json!(uri))]);
    let secret = write("secret.bin", buffer());
    symlink(&secret, super::vacant("inner/link.bin")).unwrap();
    let absolute = secret.to_str().unwrap();
    let url = format!("file://{absolute}");
    for uri in
        ["../secret.bin", "%2e%2e%2fsecret.bin", "..\\secret.bin", absolute, &url, "link.bin"]
    {
        assert_refused("inner/a.gltf", naming(uri), &format!("{IN_BUFFER}`{uri}` is outside"));
    }
    assert_is_the_triangle(&load("a.gltf", naming("inner/link.bin")));

    super::pipe("pipe.bin");
    let message = Model::load(write("a.gltf", naming("pipe.bin"))).unwrap_err().to_string();
    assert!(message.ends_with("pipe.bin: it is not a regular file"), "{message}");
}
