//! Reading ten million triangles in each format, beside assimp. Each load is a process of its own,
//! so that its peak memory can be told.

use std::ffi::{CString, c_char, c_void};
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::Command;

use glpick::model::Model;

use crate::race::time;
use crate::scan;

type Vertices<'a> = &'a [[f32; 3]];
type Triangles<'a> = &'a [[u32; 3]];
type Writer = fn(&mut dyn Write, Vertices<'_>, Triangles<'_>) -> io::Result<()>;

const FORMATS: [(&str, &str, Writer); 5] = [
    ("stl", "stl", stl),
    ("obj", "obj", obj),
    ("ply", "ply", ply),
    ("ply-text", "ply", ply_text),
    ("glb", "glb", glb),
];

/// The start of `aiScene`, and of `aiMesh`.
#[repr(C)]
struct AiScene {
    flags: u32,
    root: *const c_void,
    mesh_count: u32,
    meshes: *const *const [u32; 3],
}

#[link(name = "assimp")]
unsafe extern "C" {
    fn aiImportFile(path: *const c_char, steps: u32) -> *const AiScene;
}

pub fn compare() {
    let surface = scan::generated(10_000, 500).0;
    let (vertices, triangles) = (&surface.parts[0].vertices, surface.indices.as_chunks::<3>().0);
    for (name, extension, write) in FORMATS {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("knot").with_extension(extension);
        let mut file = BufWriter::new(File::create(&path).unwrap());
        write(&mut file, vertices, triangles).and_then(|()| file.flush()).unwrap();
        let size = fs::metadata(&path).unwrap().len() as f64 / 1e6;
        let [ours, peer] = ["glpick", "assimp"].map(|reader| {
            let output = Command::new(std::env::current_exe().unwrap()).arg(reader).arg(&path).output().unwrap();
            let figures = String::from_utf8_lossy(&output.stdout).into_owned();
            let figures: Vec<f64> = figures.split_whitespace().map(|it| it.parse().unwrap()).collect();
            let [faces, seconds, megabytes] = figures[..] else { panic!("{reader} failed: {output:?}") };
            assert_eq!(faces as usize, triangles.len(), "{reader} read other faces");
            println!("time load-{name}-{reader} {seconds:.2}s, with a peak of {megabytes:.0} MB for a file of {size:.0} MB");
            (seconds, megabytes)
        });
        fs::remove_file(path).unwrap();
        println!("ratio load-{name}-vs-assimp {:.2}", peer.0 / ours.0);
        println!("ratio load-{name}-memory-vs-assimp {:.2}", peer.1 / ours.1);
    }
}

/// Prints the number of faces, the seconds and the peak megabytes. assimp does no post-processing.
pub fn load_and_report(reader: &str, path: &str) {
    let (taken, faces) = time(|| match reader {
        "glpick" => {
            Model::load(path).unwrap().parts().iter().map(|part| part.mesh().face_count()).sum()
        }
        // SAFETY: the scene is checked, and its meshes start with their kinds, vertices and faces.
        _ => unsafe {
            let scene = aiImportFile(CString::new(path).unwrap().as_ptr(), 0).as_ref().unwrap();
            (0..scene.mesh_count as usize)
                .map(|at| (**scene.meshes.add(at))[2] as usize)
                .sum::<usize>()
        },
    });
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB"));
    println!("{faces} {} {}", taken.as_secs_f64(), peak.unwrap().parse::<f64>().unwrap() * 1024e-6);
}

fn floats(out: &mut dyn Write, numbers: &[f32]) -> io::Result<()> {
    numbers.iter().try_for_each(|number| out.write_all(&number.to_le_bytes()))
}

fn words(out: &mut dyn Write, numbers: &[u32]) -> io::Result<()> {
    numbers.iter().try_for_each(|number| out.write_all(&number.to_le_bytes()))
}

fn stl(out: &mut dyn Write, vertices: Vertices<'_>, triangles: Triangles<'_>) -> io::Result<()> {
    out.write_all(&[0; 80]).and(words(out, &[triangles.len() as u32]))?;
    triangles.iter().try_for_each(|triangle| {
        out.write_all(&[0; 12])?;
        floats(out, triangle.map(|vertex| vertices[vertex as usize]).as_flattened())?;
        out.write_all(&[0; 2])
    })
}

fn obj(out: &mut dyn Write, vertices: Vertices<'_>, triangles: Triangles<'_>) -> io::Result<()> {
    vertices.iter().try_for_each(|[x, y, z]| writeln!(out, "v {x} {y} {z}"))?;
    triangles.iter().try_for_each(|[a, b, c]| writeln!(out, "f {} {} {}", a + 1, b + 1, c + 1))
}

fn ply_header(out: &mut dyn Write, format: &str, vertices: usize, faces: usize) -> io::Result<()> {
    writeln!(out, "ply\nformat {format} 1.0\nelement vertex {vertices}")?;
    writeln!(out, "property float x\nproperty float y\nproperty float z")?;
    writeln!(out, "element face {faces}\nproperty list uchar int vertex_indices\nend_header")
}

fn ply(out: &mut dyn Write, vertices: Vertices<'_>, triangles: Triangles<'_>) -> io::Result<()> {
    ply_header(out, "binary_little_endian", vertices.len(), triangles.len())?;
    floats(out, vertices.as_flattened())?;
    triangles.iter().try_for_each(|triangle| out.write_all(&[3]).and(words(out, triangle)))
}

fn ply_text(
    out: &mut dyn Write,
    vertices: Vertices<'_>,
    triangles: Triangles<'_>,
) -> io::Result<()> {
    ply_header(out, "ascii", vertices.len(), triangles.len())?;
    vertices.iter().try_for_each(|[x, y, z]| writeln!(out, "{x} {y} {z}"))?;
    triangles.iter().try_for_each(|[a, b, c]| writeln!(out, "3 {a} {b} {c}"))
}

fn glb(out: &mut dyn Write, vertices: Vertices<'_>, triangles: Triangles<'_>) -> io::Result<()> {
    let (first, second) = (size_of_val(vertices), size_of_val(triangles));
    let json = format!(
        r#"{{"asset":{{"version":"2.0"}},"scene":0,"scenes":[{{"nodes":[0]}}],"nodes":[{{"mesh":0}}],
        "meshes":[{{"primitives":[{{"attributes":{{"POSITION":0}},"indices":1}}]}}],
        "accessors":[{{"bufferView":0,"componentType":5126,"type":"VEC3","count":{},"min":[-12,-12,-12],"max":[12,12,12]}},
        {{"bufferView":1,"componentType":5125,"type":"SCALAR","count":{}}}],
        "bufferViews":[{{"buffer":0,"byteLength":{first}}},{{"buffer":0,"byteOffset":{first},"byteLength":{second}}}],
        "buffers":[{{"byteLength":{}}}]}}"#,
        vertices.len(),
        3 * triangles.len(),
        first + second,
    );
    let (json, data) = (format!("{json:1024}"), (first + second) as u32);
    out.write_all(b"glTF").and(words(out, &[2, 28 + 1024 + data, 1024]))?;
    write!(out, "JSON{json}").and(words(out, &[data])).and(out.write_all(b"BIN\0"))?;
    floats(out, vertices.as_flattened()).and(words(out, triangles.as_flattened()))
}
