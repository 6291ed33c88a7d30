//! `data/terrain.obj`, as real tools compress it:
//!
//! ```sh
//! gltfpack -i terrain.obj -o plain.glb -noq
//! gltfpack -i terrain.obj -o meshopt.glb -cc
//! gltf-transform draco plain.glb draco.glb
//! ```

use glpick::model::Model;

use super::heights;

const TERRAIN: &[u8] = include_bytes!("data/terrain.obj");
const MESHOPT: &[u8] = include_bytes!("data/meshopt.glb");
const DRACO: &[u8] = include_bytes!("data/draco.glb");

#[test]
fn a_compressed_file_gives_the_picks_of_its_original() {
    let original = Model::from_bytes(TERRAIN, "terrain.obj").unwrap();
    for bytes in [MESHOPT, DRACO] {
        let model = Model::from_bytes(bytes, "terrain.glb").unwrap();
        assert_eq!(model.warnings(), [""; 0]);
        for [x, y] in
            (0..49).map(|at| [f64::from(at % 7) * 0.7 + 0.3, f64::from(at / 7) * 0.7 + 0.4])
        {
            let ([found], [expected]) = (&heights(&model, x, y)[..], &heights(&original, x, y)[..])
            else {
                panic!("not one surface over {x}, {y}");
            };
            // Both tools keep 14 bits of a size of 5.
            assert!((found - expected).abs() < 1e-3, "{found} is not {expected}");
        }
    }
}

#[test]
fn a_damaged_byte_gives_a_model_or_one_line_that_names_the_place() {
    for clean in [MESHOPT, DRACO] {
        let data = clean.windows(4).position(|it| it == b"BIN\0").unwrap() + 4;
        let messages = (data..clean.len()).filter_map(|at| {
            let mut bytes = clean.to_vec();
            bytes[at] ^= 0xFF;
            Some(Model::from_bytes(&bytes, "a.glb").err()?.to_string())
        });
        let messages: Vec<String> = messages.collect();
        assert!(messages.iter().any(|it| it.contains("data is damaged")), "{messages:?}");
        for message in messages {
            let is_placed = ["mesh 0, primitive 0: ", "node 0: ", "it holds no faces"]
                .iter()
                .any(|place| message.starts_with(&format!("cannot read a.glb: {place}")));
            assert!(is_placed && !message.contains(char::is_control), "{message:?}");
        }
    }
}

#[test]
fn a_compressed_view_cannot_claim_more_than_its_size_allows() {
    let length = u32::from_le_bytes(MESHOPT[12..16].try_into().unwrap()) as usize;
    let mut json: serde_json::Value = serde_json::from_slice(&MESHOPT[20..20 + length]).unwrap();
    for view in json["bufferViews"].as_array_mut().unwrap() {
        view["extensions"]["EXT_meshopt_compression"]["count"] = 3_000_000_000u64.into();
    }
    let (json, rest) = (format!("{:4096}", json.to_string()), &MESHOPT[20 + length..]);
    let words = [2, 20 + 4096 + rest.len() as u32, 4096].map(u32::to_le_bytes);
    let bytes = [b"glTF", words.as_flattened(), b"JSON", json.as_bytes(), rest].concat();
    let message = Model::from_bytes(&bytes, "a.glb").unwrap_err().to_string();
    assert!(message.contains("buffer view 0: too many corners and vertices"), "{message}");
}
