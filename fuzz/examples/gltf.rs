//! glTF that is always good JSON, with any counts, offsets, indices and transforms in it.

#![no_main]

#[path = "../loading.rs"]
mod loading;

use std::fs;

use arbitrary::{Result, Unstructured};

/// None of these would reach out of the temporary folder, even if it were followed.
const URIS: [&str; 7] =
    ["a.bin", "./%61.bin", "a.gltf", "../b.bin", ".", "", "data:;base64,AAAAAAAAAAAAAAAAAAECAw=="];
const SIZES: [u64; 6] = [1 << 16, 1 << 19, 1 << 28, (1 << 32) - 1, 1 << 63, u64::MAX];
const NUMBERS: [&str; 8] = ["0", "1", "-1", "0.5", "1e-30", "1e30", "3e38", "1e39"];
const BUFFER_BYTES: usize = 256;

/// Writes JSON as the fuzzer's bytes direct. Zeros lead to a file that loads.
struct Writer<'a>(Unstructured<'a>);

type Piece<'a> = fn(&mut Writer<'a>) -> Result<String>;

impl<'a> Writer<'a> {
    fn one_of(&mut self, choices: &[impl ToString]) -> Result<String> {
        Ok(self.0.choose(choices)?.to_string())
    }

    fn quoted(&mut self, choices: &[&str]) -> Result<String> {
        Ok(format!("{:?}", self.0.choose(choices)?))
    }

    fn index(&mut self) -> Result<String> {
        self.one_of(&[0, 1, 2, 3, 4])
    }

    fn size(&mut self, usual: u8) -> Result<String> {
        match self.0.arbitrary::<u8>()? {
            250.. => self.one_of(&SIZES),
            change => Ok((usual ^ change).to_string()),
        }
    }

    fn list(&mut self, count: usize, item: Piece<'a>) -> Result<String> {
        Ok(format!("[{}]", (0..count).map(|_| item(self)).collect::<Result<Vec<_>>>()?.join(",")))
    }

    fn some(&mut self, item: Piece<'a>) -> Result<String> {
        let count = self.0.int_in_range(1..=5)?;
        self.list(count, item)
    }

    fn numbers(&mut self, count: usize) -> Result<String> {
        self.list(count, |writer| writer.one_of(&NUMBERS))
    }

    /// An object with all of `needed`, and any of `optional`.
    fn object(
        &mut self,
        needed: &[(&str, Piece<'a>)],
        optional: &[(&str, Piece<'a>)],
    ) -> Result<String> {
        let mut members = Vec::new();
        for (number, (key, value)) in needed.iter().chain(optional).enumerate() {
            if number < needed.len() || self.0.arbitrary()? {
                members.push(format!("\"{key}\":{}", value(self)?));
            }
        }
        Ok(format!("{{{}}}", members.join(",")))
    }

    fn buffer(&mut self) -> Result<String> {
        self.object(&[("byteLength", |it| it.size(128)), ("uri", |it| it.quoted(&URIS))], &[])
    }

    fn view(&mut self) -> Result<String> {
        self.object(
            &[("buffer", Self::index), ("byteLength", |it| it.size(64))],
            &[
                ("byteOffset", |it| it.size(0)),
                ("byteStride", |it| it.size(12)),
                ("extensions", |it| it.object(&[("EXT_meshopt_compression", Self::meshopt)], &[])),
            ],
        )
    }

    fn meshopt(&mut self) -> Result<String> {
        self.object(
            &[
                ("buffer", Self::index),
                ("byteLength", |it| it.size(64)),
                ("byteStride", |it| it.size(12)),
                ("count", |it| it.size(3)),
                ("mode", |it| it.quoted(&["ATTRIBUTES", "TRIANGLES", "INDICES"])),
            ],
            &[("filter", |it| it.quoted(&["EXPONENTIAL", "QUATERNION", "OCTAHEDRAL"]))],
        )
    }

    fn component(&mut self) -> Result<String> {
        self.one_of(&[5126, 5121, 5123, 5125, 5120, 0])
    }

    fn accessor(&mut self) -> Result<String> {
        self.object(
            &[
                ("componentType", Self::component),
                ("type", |it| it.quoted(&["VEC3", "SCALAR", "VEC4", "MAT4", ""])),
                ("count", |it| it.size(3)),
                ("bufferView", |it| it.one_of(&["0", "1", "2", "null"])),
                ("min", |it| it.numbers(3)),
                ("max", |it| it.numbers(3)),
            ],
            &[
                ("byteOffset", |it| it.size(0)),
                ("sparse", Self::sparse),
                ("normalized", |it| it.one_of(&[true])),
            ],
        )
    }

    fn sparse(&mut self) -> Result<String> {
        let part: Piece = |it| {
            it.object(
                &[("bufferView", Self::index), ("componentType", Self::component)],
                &[("byteOffset", |it| it.size(0))],
            )
        };
        self.object(&[("count", |it| it.size(1)), ("indices", part), ("values", part)], &[])
    }

    fn attributes(&mut self) -> Result<String> {
        let others: [(&str, Piece); 2] = [("JOINTS_0", Self::index), ("WEIGHTS_0", Self::index)];
        self.object(&[("POSITION", Self::index)], &others)
    }

    fn primitive(&mut self) -> Result<String> {
        self.object(
            &[("attributes", Self::attributes)],
            &[
                ("indices", Self::index),
                ("mode", |it| it.size(4)),
                ("targets", |it| it.some(Self::attributes)),
                ("extensions", |it| it.object(&[("KHR_draco_mesh_compression", Self::draco)], &[])),
            ],
        )
    }

    fn draco(&mut self) -> Result<String> {
        self.object(&[("bufferView", Self::index), ("attributes", Self::attributes)], &[])
    }

    fn instancing(&mut self) -> Result<String> {
        let attributes: Piece = |it| {
            it.object(
                &[],
                &["TRANSLATION", "ROTATION", "SCALE"].map(|key| (key, Self::index as Piece)),
            )
        };
        self.object(&[("attributes", attributes)], &[])
    }

    fn skin(&mut self) -> Result<String> {
        self.object(
            &[("joints", |it| it.some(Self::index))],
            &[("inverseBindMatrices", Self::index)],
        )
    }

    fn node(&mut self) -> Result<String> {
        self.object(
            &[("mesh", |it| it.one_of(&["0", "1", "2", "null"]))],
            &[
                ("children", |it| it.some(Self::index)),
                ("matrix", |it| it.numbers(16)),
                ("translation", |it| it.numbers(3)),
                ("rotation", |it| it.numbers(4)),
                ("scale", |it| it.numbers(3)),
                ("skin", Self::index),
                ("weights", |it| it.numbers(2)),
                ("extensions", |it| {
                    it.object(&[("EXT_mesh_gpu_instancing", Self::instancing)], &[])
                }),
            ],
        )
    }

    fn document(&mut self) -> Result<String> {
        let mesh: Piece =
            |it| it.some(|it| it.object(&[("primitives", |it| it.some(Self::primitive))], &[]));
        let scenes: Piece =
            |it| it.some(|it| it.object(&[("nodes", |it| it.some(Self::index))], &[]));
        self.object(
            &[
                ("asset", |_| Ok(r#"{"version":"2.0"}"#.into())),
                ("nodes", |it| it.some(Self::node)),
                ("meshes", mesh),
                ("accessors", |it| it.some(Self::accessor)),
                ("bufferViews", |it| it.some(Self::view)),
                ("buffers", |it| it.some(Self::buffer)),
            ],
            &[("scenes", scenes), ("scene", Self::index), ("skins", |it| it.some(Self::skin))],
        )
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut writer = Writer(Unstructured::new(bytes));
    let Ok(document) = writer.document() else { return };
    let mut buffer = writer.0.take_rest().to_vec();
    buffer.resize(BUFFER_BYTES, 0);
    fs::write(loading::FOLDER.join("a.bin"), buffer).unwrap();
    fs::write(loading::FOLDER.join("a.gltf"), document).unwrap();
    loading::load(&loading::FOLDER.join("a.gltf"));
});
