//! GLU's and GLUT's shapes, vertex by vertex against the system's libraries.

use std::fmt::Write;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Command, Output, Stdio};

use super::*;

/// The primitives of one shape, or its refusal.
#[derive(Default)]
struct Drawing {
    /// Each is its mode's number, then a position, a normal and texture coordinates per vertex.
    primitives: Vec<Vec<f32>>,
    error: Option<Refusal>,
    normal: Option<DVec3>,
    texture: DVec2,
}

impl Sink for Drawing {
    fn primitive(&mut self, mode: Mode, corners: impl IntoIterator<Item = Corner>) {
        let mut numbers = vec![mode.to_gl() as f32];
        for Corner { position, normal, texture } in corners {
            (self.normal, self.texture) = (normal.or(self.normal), texture.unwrap_or(self.texture));
            numbers.extend(position.as_vec3().to_array());
            numbers.extend(self.normal.unwrap_or(DVec3::Z).as_vec3().to_array());
            numbers.extend(self.texture.as_vec2().to_array());
        }
        self.primitives.push(numbers);
    }

    fn set_normal(&mut self, normal: DVec3) {
        self.normal = Some(normal);
    }
}

const STYLES: [DrawStyle; 4] =
    [DrawStyle::Fill, DrawStyle::Line, DrawStyle::Silhouette, DrawStyle::Point];

#[derive(Clone, Debug)]
struct Request {
    call: String,
    quadric: Quadric,
    arguments: [f64; 6],
}

impl Request {
    fn new(call: &str, quadric: Quadric, given: &[f64]) -> Self {
        let arguments = std::array::from_fn(|n| given.get(n).copied().unwrap_or(0.0));
        Self { call: call.to_owned(), quadric, arguments }
    }

    fn ours(&self) -> Drawing {
        let mut drawing = Drawing::default();
        drawing.error = self.draw(&mut drawing).err();
        drawing
    }

    fn draw(&self, sink: &mut Drawing) -> Drawn {
        let (quadric, [a, b, c, d, e, f]) = (self.quadric, self.arguments);
        match self.call.as_str() {
            "gluSphere" => quadric.sphere(sink, a, b as i32, c as i32)?,
            "gluCylinder" => quadric.cylinder(sink, a, b, c, d as i32, e as i32)?,
            "gluDisk" => quadric.disk(sink, [a, b], c as i32, d as i32, [0.0, 360.0])?,
            "gluPartialDisk" => quadric.disk(sink, [a, b], c as i32, d as i32, [e, f])?,
            "glutSolidSphere" => round::solid_sphere(sink, a, b as i32, c as i32)?,
            "glutWireSphere" => round::wire_sphere(sink, a, b as i32, c as i32)?,
            "glutSolidCone" => round::solid_cone(sink, a, b, c as i32, d as i32)?,
            "glutWireCone" => round::wire_cone(sink, a, b, c as i32, d as i32)?,
            "glutSolidCylinder" => round::solid_cylinder(sink, a, b, c as i32, d as i32)?,
            "glutWireCylinder" => round::wire_cylinder(sink, a, b, c as i32, d as i32)?,
            "glutSolidTorus" => round::solid_torus(sink, a, b, c as i32, d as i32)?,
            "glutWireTorus" => round::wire_torus(sink, a, b, c as i32, d as i32)?,
            "glutSolidCube" => polyhedra::cube().solid(sink, a),
            "glutWireCube" => polyhedra::cube().wire(sink, a),
            "glutSolidTetrahedron" => polyhedra::tetrahedron().solid(sink, 1.0),
            "glutWireTetrahedron" => polyhedra::tetrahedron().wire(sink, 1.0),
            "glutSolidOctahedron" => polyhedra::octahedron().solid(sink, 1.0),
            "glutWireOctahedron" => polyhedra::octahedron().wire(sink, 1.0),
            "glutSolidDodecahedron" => polyhedra::dodecahedron().solid(sink, 1.0),
            "glutWireDodecahedron" => polyhedra::dodecahedron().wire(sink, 1.0),
            "glutSolidIcosahedron" => polyhedra::icosahedron().solid(sink, 1.0),
            "glutWireIcosahedron" => polyhedra::icosahedron().wire(sink, 1.0),
            other => panic!("no shape is called {other}"),
        }
        Ok(())
    }
}

/// Runs a program with an X server of its own, which `glutInit` needs.
fn output_under_xvfb(program: &mut Command) -> Output {
    let mut server = Command::new("Xvfb");
    server.args(["-displayfd", "1", "-nolisten", "tcp", "-terminate"]);
    let mut server =
        server.stdout(Stdio::piped()).spawn().expect("Xvfb is needed; run `make test`");
    let mut display = String::new();
    BufReader::new(server.stdout.take().unwrap()).read_line(&mut display).unwrap();
    let output = program.env("DISPLAY", format!(":{}", display.trim())).output();
    server.kill().unwrap();
    server.wait().unwrap();
    output.unwrap()
}

/// Builds `system_shapes.c` in a folder called `name`, and asks it.
fn system_drawings(name: &str, requests: &[Request]) -> Vec<Drawing> {
    let folder = std::env::current_exe().unwrap().with_file_name(format!("shapes-{name}"));
    fs::create_dir_all(&folder).unwrap();
    let (program, input) = (folder.join("system_shapes"), folder.join("requests"));
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/src/legacy/shapes/system_shapes.c");
    let mut compile = Command::new("cc");
    compile.args([source, "-rdynamic", "-lglut", "-lGLU", "-o"]).arg(&program);
    assert!(compile.status().unwrap().success(), "GLU and freeglut are needed; run `make test`");

    let mut text = String::new();
    for Request { call, quadric, arguments } in requests {
        let Quadric { draw_style, normals, orientation, texture } = *quadric;
        let settings = [draw_style as u8, normals as u8, orientation as u8, texture.into()];
        let numbers = settings.map(f64::from).into_iter().chain(*arguments);
        writeln!(text, "{call}{}", numbers.map(|n| format!(" {n}")).collect::<String>()).unwrap();
    }
    fs::write(&input, text).unwrap();
    let output = output_under_xvfb(Command::new(program).stdin(File::open(input).unwrap()));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let parse = |answer: &str| match answer {
        "error\n" => Drawing { error: Some(Refusal::InvalidValue), ..Drawing::default() },
        _ => {
            let numbers = |line: &str| line.split(' ').map(|n| n.parse().unwrap()).collect();
            Drawing { primitives: answer.lines().map(numbers).collect(), ..Drawing::default() }
        }
    };
    String::from_utf8(output.stdout).unwrap().split_terminator("done\n").map(parse).collect()
}

fn assert_same_as_system(name: &str, requests: &[Request]) {
    let drawings = system_drawings(name, requests);
    assert_eq!(drawings.len(), requests.len());
    for (request, theirs) in requests.iter().zip(drawings) {
        let ours = request.ours();
        assert_eq!(ours.error, theirs.error, "{request:?}");
        assert_eq!(ours.primitives.len(), theirs.primitives.len(), "{request:?}");
        for (ours, theirs) in ours.primitives.iter().zip(&theirs.primitives) {
            let close = ours.iter().zip(theirs).all(|(a, b)| (a - b).abs() < 2e-5);
            assert!(close && ours.len() == theirs.len(), "{request:?}\n{ours:?}\n{theirs:?}");
        }
    }
}

/// Every setting but flat normals on points and silhouettes, for which GLU sends uninitialized memory.
fn quadrics() -> Vec<Quadric> {
    let mut all = Vec::new();
    for draw_style in STYLES {
        for normals in [Normals::None, Normals::Flat, Normals::Smooth] {
            for orientation in [Orientation::Outside, Orientation::Inside] {
                let with = |texture| Quadric { draw_style, normals, orientation, texture };
                all.extend([false, true].map(with));
            }
        }
    }
    all.retain(|q| {
        q.normals != Normals::Flat || matches!(q.draw_style, DrawStyle::Fill | DrawStyle::Line)
    });
    all
}

#[test]
fn quadrics_send_what_glu_sends_in_every_setting_with_its_clamps_and_errors() {
    let shapes: &[(&str, &[&[f64]])] = &[
        ("gluSphere", &[&[2., 7., 5.], &[1., 3., 2.], &[1., 2., 1.], &[0., 4., 3.]]),
        ("gluSphere", &[&[1., 1e9, 2.], &[1., 2., 1e9]]),
        ("gluSphere", &[&[-1., 4., 4.], &[1., 1., 4.], &[1., 4., 0.], &[1., -4., -4.]]),
        ("gluCylinder", &[&[2., 1., 3., 7., 3.], &[0., 1., 2., 2., 1.], &[1., 0., 0., 5., 2.]]),
        ("gluCylinder", &[&[1., 1., 1., 1e9, 1.], &[1., 1., 1., 2., 300.]]),
        ("gluCylinder", &[&[1., 1., 0., 4., 1.], &[-1., 1., 1., 4., 1.], &[1., -1., 1., 4., 1.]]),
        ("gluCylinder", &[&[1., 1., -1., 4., 1.], &[1., 1., 1., 1., 1.], &[1., 1., 1., 4., 0.]]),
        ("gluDisk", &[&[0., 2., 7., 3.], &[0., 1., 2., 1.], &[1., 2., 5., 2.], &[1., 1., 4., 2.]]),
        ("gluDisk", &[&[0., 1., 1e9, 1.], &[1., 2., 2., 300.], &[0., 1., 1., 1.]]),
        ("gluDisk", &[&[0., 0., 4., 1.], &[2., 1., 4., 1.], &[-1., 1., 4., 1.], &[0., 1., 4., 0.]]),
        ("gluPartialDisk", &[&[0., 2., 5., 2., 30., 100.], &[1., 2., 4., 3., 10., -250.]]),
        ("gluPartialDisk", &[&[1., 2., 4., 1., 45., 500.], &[1., 2., 4., 1., 45., -500.]]),
        ("gluPartialDisk", &[&[1., 1., 4., 2., 0., 90.], &[1., 2., 3., 1., 20., 0.]]),
    ];
    let mut requests = Vec::new();
    for quadric in quadrics() {
        for (call, cases) in shapes {
            requests.extend(cases.iter().map(|case| Request::new(call, quadric, case)));
        }
    }
    assert_same_as_system("glu", &requests);
}

#[test]
fn solid_and_wire_shapes_send_what_freeglut_draws() {
    let lathed: &[&[f64]] =
        &[&[1., 3., 7., 4.], &[2., -1., 3., 1.], &[1., 2., 1., 2.], &[1., 2., 2., 2.], &[1., 2.]];
    let shapes: &[(&str, &[&[f64]])] = &[
        ("Cube", &[&[1.], &[2.5], &[-1.], &[0.]]),
        ("Sphere", &[&[2., 7., 5.], &[-1., 3., 2.], &[1., 1., 2.], &[1., 4., 1.], &[1., 300., 3.]]),
        ("Cone", lathed),
        ("Cylinder", lathed),
        ("Torus", lathed),
        ("Tetrahedron", &[&[]]),
        ("Octahedron", &[&[]]),
        ("Dodecahedron", &[&[]]),
        ("Icosahedron", &[&[]]),
    ];
    let mut requests = Vec::new();
    for style in ["Solid", "Wire"] {
        for (shape, cases) in shapes {
            let call = format!("glut{style}{shape}");
            requests.extend(cases.iter().map(|case| Request::new(&call, Quadric::default(), case)));
        }
    }
    assert_same_as_system("freeglut", &requests);
}

#[test]
fn points_take_smooth_normals_when_asked_for_flat_ones() {
    let points = |normals| Quadric { draw_style: DrawStyle::Point, normals, ..Quadric::default() };
    for call in ["gluSphere", "gluCylinder", "gluDisk"] {
        let [flat, smooth] = [Normals::Flat, Normals::Smooth]
            .map(|normals| Request::new(call, points(normals), &[1., 3., 4., 5., 2.]).ours());
        assert_eq!(flat.primitives.len(), 1);
        assert_eq!(flat.primitives, smooth.primitives);
    }
}
