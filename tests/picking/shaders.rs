//! Every shader that reaches the driver is also held against glslang, the reference compiler, which
//! forgives less than Mesa does.

use std::fs;
use std::path::Path;
use std::process::Command;

use glpick::glow::{self, HasContext};
use glpick::host::HostProgram;
use glpick::legacy::{
    Capability, Context, Face, LightModelParameter, LightParameter, MaterialParameter, PolygonMode,
    ShadeModel, TexEnvMode,
};
use glpick::{Engine, Gl, Headless, IdPicker, Mode, Selector};

use crate::host_exact::PLAIN;
use crate::support::contexts::on_core_and_es;
use crate::support::counting::{counted, shader_sources};
use crate::support::mesa::bind_one_pixel;
use crate::support::unit_volume::*;

/// Compiles and links each vertex shader with the fragment shader that follows it.
fn validate(subject: &str, sources: &[String]) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("shaders").join(subject);
    fs::create_dir_all(&folder).unwrap();
    for [vertex, fragment] in sources.as_chunks().0 {
        let files = ["shader.vert", "shader.frag"].map(|name| folder.join(name));
        fs::write(&files[0], vertex).and(fs::write(&files[1], fragment)).unwrap();
        let output = Command::new("glslangValidator").arg("-l").args(&files).output();
        let output = output.expect("this test needs glslangValidator; run `make test`");
        let log = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.success() && !log.contains("WARNING"), "{log}");
    }
}

fn validate_built(subject: &str, programs: usize, build: impl Fn(&Headless, &Gl)) {
    on_core_and_es(|context| {
        let sources = shader_sources(|| build(context, &counted(context)));
        assert_eq!(sources.len(), 2 * programs);
        validate(subject, &sources);
    });
}

fn read(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("shaders/demo").join(name))
        .unwrap()
}

#[test]
fn the_pickers_shaders_are_valid() {
    validate_built("pickers", 2, |_, gl| {
        select(&mut Selector::new(Some(gl), Engine::Gpu).unwrap(), |pass| hit_at(pass, 0.5))
            .unwrap();
        IdPicker::new(gl).cached(&view(), region(), |pass| hit_at(pass, 0.5)).unwrap();
    });
}

#[test]
fn what_is_wrapped_around_a_hosts_shaders_is_valid() {
    validate_built("host", 9, |_, gl| {
        let own = if gl.glow().version().is_embedded { "300 es" } else { "330 core" };
        let clipping = PLAIN.replace('}', "glpick_clip(7, position.x); }");
        let cut_out =
            "precision mediump float; uniform float a; void main() { if (a < 0.5) discard; }";
        for version in [String::new(), format!("#version {own}\n")] {
            for vertex in [PLAIN, &clipping] {
                for fragment in [None, Some(format!("{version}{cut_out}"))] {
                    HostProgram::new(gl, &format!("{version}{vertex}"), fragment.as_deref())
                        .unwrap();
                }
            }
        }
        HostProgram::new(gl, &read("forest.vert"), None).unwrap();
    });
}

#[test]
fn the_fixed_function_shader_is_valid_with_each_switch_off_and_on() {
    // Each step adds to those before it, and so makes a new variant.
    let steps: [fn(&mut Context); 24] = [
        |_| (),
        |gl| gl.shade_model(ShadeModel::Flat),
        |gl| gl.enable(Capability::CLIP_PLANE0),
        |gl| gl.enable(Capability::TEXTURE_2D),
        |gl| gl.tex_env_mode(TexEnvMode::Decal),
        |gl| gl.tex_env_mode(TexEnvMode::Replace),
        |gl| gl.tex_env_mode(TexEnvMode::Add),
        |gl| gl.tex_env_mode(TexEnvMode::Blend),
        |gl| gl.tex_env_mode(TexEnvMode::Combine),
        |gl| gl.enable(Capability::TEXTURE_GEN_S),
        |gl| gl.enable(Capability::FOG),
        |gl| gl.enable(Capability::COLOR_SUM),
        |gl| {
            gl.enable(Capability::POLYGON_STIPPLE);
            gl.polygon_stipple(&[85; 128]);
        },
        |gl| gl.polygon_mode(Face::FrontAndBack, PolygonMode::Point),
        |gl| gl.enable(Capability::POINT_SMOOTH),
        |gl| {
            gl.polygon_mode(Face::FrontAndBack, PolygonMode::Fill);
            gl.enable(Capability::LIGHTING);
        },
        |gl| (0..8).for_each(|number| gl.enable(Capability::light(number))),
        |gl| gl.light(1, LightParameter::Position, &[0.0, 0.0, 1.0, 1.0]),
        |gl| gl.light(7, LightParameter::SpotCutoff, &[30.0]),
        |gl| gl.enable(Capability::NORMALIZE),
        |gl| gl.material(Face::Front, MaterialParameter::Specular, &[1.0; 4]),
        |gl| gl.light_model(LightModelParameter::LocalViewer, &[1.0]),
        |gl| gl.light_model(LightModelParameter::TwoSide, &[1.0]),
        |gl| gl.enable(Capability::COLOR_MATERIAL),
    ];
    validate_built("legacy", steps.len() + 1, |context, gl| {
        bind_one_pixel(context);
        // SAFETY: the context is current, and there are no texels to read.
        unsafe {
            let (driver, target) = (gl.glow(), glow::TEXTURE_2D);
            driver.bind_texture(target, driver.create_texture().ok());
            let (format, kind, data) =
                (glow::RGBA, glow::UNSIGNED_BYTE, glow::PixelUnpackData::Slice(None));
            driver.tex_image_2d(target, 0, glow::RGBA8 as i32, 1, 1, 0, format, kind, data);
        }
        let gl = &mut Context::new(Some(gl)).unwrap();
        for step in steps {
            step(gl);
            gl.rect(0.0, 0.0, 1.0, 1.0);
        }
        gl.begin(Mode::Triangles);
        for corner in TRIANGLE {
            gl.material(Face::Front, MaterialParameter::Shininess, &[1.0 + corner[2]]);
            gl.vertex(corner);
        }
        gl.end();
    });
}

#[test]
fn the_shaders_of_bitmaps_and_images_are_valid() {
    validate_built("pixels", 3, |context, gl| {
        bind_one_pixel(context);
        let gl = &mut Context::new(Some(gl)).unwrap();
        gl.draw_bitmap([1, 1], [0.0; 2], [0.0; 2], &[0x80]);
        for format in [glpick::glow::RED, glpick::glow::DEPTH_COMPONENT] {
            gl.draw_image([1, 1], format, glpick::glow::UNSIGNED_BYTE, vec![0]);
        }
    });
}

#[test]
fn the_demos_shaders_are_valid() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/shaders/demo")).unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    let programs: Vec<_> =
        names.filter_map(|name| Some(name.strip_suffix("vert")?.to_owned())).collect();
    assert!(!programs.is_empty());
    for program in programs {
        for version in ["330 core", "300 es"] {
            let source =
                |stage| format!("#version {version}\n{}", read(&format!("{program}{stage}")));
            validate("demo", &["vert", "frag"].map(source));
        }
    }
}
