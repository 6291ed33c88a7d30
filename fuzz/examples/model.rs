//! Any bytes at all, as a file of the format that they begin like.

#![no_main]

#[path = "../loading.rs"]
mod loading;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Without zeros and byte-order marks, UTF-16 reads like the other encodings.
    let plain: Vec<u8> = bytes.iter().copied().filter(|byte| (1..128).contains(byte)).collect();
    let holds = |word: &[u8]| plain.windows(word.len()).any(|window| window == word);
    let name = match plain[..] {
        // A URI could name any file. The `gltf` target tries those that stay in the folder.
        [b'{', ..] | [b'g', b'l', ..] if holds(b"uri") || holds(b"\\u") => return,
        [b'{', ..] | [b'g', b'l', ..] => "a.glb",
        [b'p', b'l', ..] => "a.ply",
        [b's' | b'S', b'o' | b'O', ..] => "a.stl",
        _ => "a.obj",
    };
    let path = loading::FOLDER.join(name);
    std::fs::write(&path, bytes).unwrap();
    loading::load(&path);
});
