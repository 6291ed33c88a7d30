//! glTF is picked where a viewer draws it at rest. Each height is worked out from the
//! specification.

use glpick::model::Model;
use serde_json::{Value, json};

use super::{TRIANGLE, heights, scene_of, write};

/// A file under construction. Accessor 0 is the triangle, which node 0 shows.
struct File {
    json: Value,
    bytes: Vec<u8>,
}

impl File {
    fn new() -> Self {
        let json = json!({
            "asset": {"version": "2.0"},
            "scenes": [{"nodes": [0]}],
            "nodes": [{"mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "accessors": [],
            "bufferViews": [],
        });
        let mut file = Self { json, bytes: Vec::new() };
        file.reals("VEC3", &TRIANGLE);
        file
    }

    /// Adds an accessor of these bytes, and gives its number.
    fn add(&mut self, mut accessor: Value, bytes: &[u8]) -> usize {
        let views = self.json["bufferViews"].as_array_mut().unwrap();
        accessor["bufferView"] = json!(views.len());
        views.push(json!({"buffer": 0, "byteOffset": self.bytes.len(), "byteLength": bytes.len()}));
        self.bytes.extend(bytes);
        let accessors = self.json["accessors"].as_array_mut().unwrap();
        accessors.push(accessor);
        accessors.len() - 1
    }

    fn reals(&mut self, kind: &str, numbers: &[f32]) -> usize {
        let count = numbers.len() / if kind == "MAT4" { 16 } else { kind[3..].parse().unwrap() };
        let bytes: Vec<u8> = numbers.iter().flat_map(|it| it.to_le_bytes()).collect();
        self.add(json!({"componentType": 5126, "type": kind, "count": count}), &bytes)
    }

    fn primitive(&mut self) -> &mut Value {
        &mut self.json["meshes"][0]["primitives"][0]
    }

    fn load(&mut self) -> Result<Model, String> {
        write("a.bin", &self.bytes);
        self.json["buffers"] = json!([{"byteLength": self.bytes.len(), "uri": "a.bin"}]);
        Model::load(write("a.gltf", self.json.to_string())).map_err(|error| error.to_string())
    }

    #[track_caller]
    fn heights(&mut self, x: f64, y: f64) -> Vec<f64> {
        heights(&self.load().unwrap(), x, y)
    }

    #[track_caller]
    fn assert_refused(&mut self, reason: &str) {
        let message = self.load().unwrap_err();
        assert!(message.contains(reason), "{message}");
    }
}

/// Instance 0 is moved along x. Instance 1 is doubled, turned half round z, and then raised.
fn instanced() -> File {
    let mut file = File::new();
    let attributes = json!({
        "TRANSLATION": file.reals("VEC3", &[10.0, 0.0, 0.0, 0.0, 0.0, 2.0]),
        "ROTATION": file.reals("VEC4", &[0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 1.0, 0.0]),
        "SCALE": file.reals("VEC3", &[1.0, 1.0, 1.0, 2.0, 2.0, 2.0]),
    });
    file.json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"] = attributes;
    file.json["extensionsRequired"] = json!(["EXT_mesh_gpu_instancing"]);
    file
}

#[test]
fn each_instance_is_placed_within_its_node_and_the_node_itself_shows_nothing() {
    let mut file = instanced();
    file.json["nodes"][0]["scale"] = json!([1, 1, 3]);
    assert_eq!(file.heights(10.5, 0.5), [0.0]);
    assert_eq!(file.heights(-3.0, -0.5), [6.0]);
    assert_eq!(file.heights(0.5, 0.5), [0.0; 0]);
}

#[test]
fn instances_that_differ_in_number_or_have_no_data_to_pay_for_them_are_refused() {
    let mut file = instanced();
    file.json["accessors"][3]["count"] = json!(1);
    file.assert_refused("node 0: its instances' translations, rotations and scales differ");
    for (accessor, kind) in [(1, "VEC3"), (2, "VEC4"), (3, "VEC3")] {
        file.json["accessors"][accessor] =
            json!({"componentType": 5126, "type": kind, "count": 200_000});
    }
    file.assert_refused("node 0: too many corners and vertices");
}

/// Joint 0 is at z = 4, and joint 1 at z = 4 + 8 with a bind pose at z = 2. Each vertex has a
/// quarter of the first and three quarters of the second, so it lies at z = 1 + 7.5.
fn skinned() -> File {
    let mut file = File::new();
    let joints = json!({"componentType": 5121, "type": "VEC4", "count": 3});
    file.primitive()["attributes"] = json!({
        "POSITION": 0,
        "JOINTS_0": file.add(joints, &[0, 1, 9, 9].repeat(3)),
        "WEIGHTS_0": file.reals("VEC4", &[0.25, 0.75, 0.0, 0.0].repeat(3)),
    });
    let bind = |z: f32| glpick::glam::Mat4::from_translation([0.0, 0.0, -z].into()).to_cols_array();
    let binds = file.reals("MAT4", &[bind(0.0), bind(2.0)].concat());
    file.json["skins"] = json!([{"joints": [1, 2], "inverseBindMatrices": binds}]);
    file.json["nodes"] = json!([
        {"mesh": 0, "skin": 0, "translation": [50, 0, 50]},
        {"translation": [0, 0, 4], "children": [2]},
        {"translation": [0, 0, 8]},
    ]);
    file.json["scenes"][0]["nodes"] = json!([0, 1]);
    file
}

#[test]
fn the_joints_alone_place_a_skinned_mesh() {
    assert_eq!(skinned().heights(0.5, 0.5), [8.5]);
}

#[test]
fn a_damaged_skin_is_named() {
    let mut file = skinned();
    file.json["skins"][0]["joints"] = json!([1]);
    file.assert_refused("mesh 0, primitive 0: its skin has no joint 1");
    file.json["skins"][0]["joints"] = json!([1, 2, 2]);
    file.assert_refused("skin 0: it has fewer matrices than joints");
    file.json["skins"][0]["joints"] = json!([1, 7]);
    file.assert_refused("skin 0: there is no node 7");
}

#[test]
fn morph_targets_take_the_nodes_weights_or_else_the_meshs_and_come_before_the_skin() {
    for (mut file, rest) in [(File::new(), 0.0), (skinned(), 8.5)] {
        let [up, far_up] = [1.0, 10.0].map(|z| file.reals("VEC3", &[0.0, 0.0, z].repeat(3)));
        file.primitive()["targets"] = json!([{"POSITION": up}, {}, {"POSITION": far_up}]);
        assert_eq!(file.heights(0.5, 0.5), [rest]);
        file.json["meshes"][0]["weights"] = json!([0.5, 1, 0.25]);
        assert_eq!(file.heights(0.5, 0.5), [rest + 3.0]);
        file.json["nodes"][0]["weights"] = json!([-1, 0, 0]);
        assert_eq!(file.heights(0.5, 0.5), [rest - 1.0]);
    }
}

#[test]
fn quantized_positions_are_read_as_integers_or_as_fractions() {
    for (component, is_normalized, bytes, height) in [
        (5121, false, vec![0, 0, 3, 2, 0, 3, 0, 2, 3], 3.0),
        (5121, true, vec![0, 0, 51, 255, 0, 51, 0, 255, 51], 0.2),
        (5120, true, vec![0, 0, 0x80, 127, 0, 0x80, 0, 127, 0x80], -1.0),
        (5122, false, [0, 0, -7, 2, 0, -7, 0, 2, -7].map(i16::to_le_bytes).concat(), -7.0),
    ] {
        let mut file = File::new();
        let accessor = json!({"componentType": component, "normalized": is_normalized, "type": "VEC3", "count": 3});
        file.primitive()["attributes"]["POSITION"] = json!(file.add(accessor, &bytes));
        file.json["extensionsRequired"] = json!(["KHR_mesh_quantization"]);
        assert_eq!(file.heights(0.25, 0.25), [height]);
    }
}

#[test]
fn a_nodes_transform_keeps_all_its_digits() {
    let mut file = File::new();
    file.json["nodes"][0]["translation"] = json!([6_378_137.2, 0, 0]);
    assert_eq!(scene_of(&file.load().unwrap()).bounds().min.x, 6_378_137.2);
}

#[test]
fn a_node_that_is_not_visible_hides_all_below_it() {
    let mut file = File::new();
    file.json["nodes"] = json!([
        {"mesh": 0, "children": [1]},
        {"extensions": {"KHR_node_visibility": {"visible": false}}, "children": [2]},
        {"mesh": 0, "translation": [0, 0, 1]},
    ]);
    assert_eq!(file.heights(0.5, 0.5), [0.0]);
}

#[test]
fn what_picking_does_not_need_refuses_no_file() {
    let mut file = File::new();
    file.json["scenes"] = json!([{"nodes": [0]}, {"name": "spare"}]);
    file.json["animations"] =
        json!([{"channels": [{"sampler": 0, "target": {"path": "pointer"}}]}]);
    let empty = json!({"componentType": 5126, "type": "VEC3", "count": 3});
    file.json["accessors"].as_array_mut().unwrap().push(empty);
    file.primitive()["attributes"]["NORMAL"] = json!(1);
    assert_eq!(file.load().unwrap().warnings(), [""; 0]);

    let primitives = file.json["meshes"][0]["primitives"].as_array_mut().unwrap();
    primitives
        .extend([json!({"attributes": {"NORMAL": 1}}), json!({"attributes": {"POSITION": 1}})]);
    let model = file.load().unwrap();
    assert_eq!(heights(&model, 0.5, 0.5), [0.0]);
    let [warning] = model.warnings() else { panic!("{:?}", model.warnings()) };
    assert!(warning.starts_with("mesh 0, primitive 1: it has no positions"), "{warning}");
}

#[test]
fn an_unknown_extension_is_never_ignored_in_silence() {
    let mut file = File::new();
    file.json["extensionsUsed"] = json!(["KHR_materials_unlit", "CESIUM_RTC"]);
    let warning = "these extensions are not read, and may move what a viewer draws: CESIUM_RTC";
    assert_eq!(file.load().unwrap().warnings(), [warning]);
}
