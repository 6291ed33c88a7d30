//! The variants of `shaders/legacy.*`: what each is compiled for, and the values of its uniforms.

use std::borrow::Borrow;
use std::ops::Range;
use std::slice;

use bytemuck::Pod;
use glam::{Mat4, Vec4};
use glow::HasContext;

use super::batch::Run;
use super::features::Target;
use crate::Result;
use crate::gl::{Guard, Program, State};
use crate::legacy::state::TEXTURE_UNITS;

/// The features, each with both its stages. Each may call those before it.
const FEATURES: &str = concat!(
    include_str!("../../../shaders/legacy/colours.glsl"),
    include_str!("../../../shaders/legacy/cuts.glsl"),
    include_str!("../../../shaders/legacy/points.glsl"),
    include_str!("../../../shaders/legacy/lines.glsl"),
    include_str!("../../../shaders/legacy/polygon_stipple.glsl"),
    include_str!("../../../shaders/legacy/tex_coords.glsl"),
    include_str!("../../../shaders/legacy/tex_env.glsl"),
    include_str!("../../../shaders/legacy/texturing.glsl"),
    include_str!("../../../shaders/legacy/fog.glsl"),
    include_str!("../../../shaders/legacy/alpha_test.glsl"),
);

/// A value that GLSL can have as a constant.
trait Constant {
    /// Its type and its value, as GLSL spells them.
    fn glsl(self) -> (&'static str, String);
}

impl Constant for bool {
    fn glsl(self) -> (&'static str, String) {
        ("bool", self.to_string())
    }
}

impl Constant for u32 {
    fn glsl(self) -> (&'static str, String) {
        ("int", self.to_string())
    }
}

impl Constant for [u32; TEXTURE_UNITS] {
    fn glsl(self) -> (&'static str, String) {
        ("ivec4", format!("ivec4({})", self.map(|it| it.to_string()).join(", ")))
    }
}

macro_rules! variant {
    ($($(#[$doc:meta])* $name:ident: $type:ty,)*) => {
        /// What is compiled into a shader, so that it does no work for what is switched off. Each
        /// field is a constant there, with its name in capitals.
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        pub(crate) struct Variant { $($(#[$doc])* pub $name: $type,)* }

        impl Variant {
            fn constants(self) -> String {
                let declare = |(name, (kind, value)): (&str, (&str, String))| {
                    format!("const {kind} {} = {value};\n", name.to_uppercase())
                };
                [$((stringify!($name), self.$name.glsl())),*].map(declare).concat()
            }
        }
    };
}

variant! {
    /// How many placements the uniforms have room for.
    placements: u32,
    flat: bool,
    cuts: u32,
    normalize: bool,

    lighting: bool,
    lights: u32,
    /// A bit for each light that is not infinitely far, and for each that has a spot.
    positional: u32,
    spots: u32,
    /// A bit for each place in the materials that follows the vertex colour.
    tracked: u32,
    local_viewer: bool,
    shiny: bool,
    /// Whether each corner has its own materials.
    mixed: bool,
    two_sided: bool,
    /// Whether there is a secondary colour: the highlights if lit, and otherwise the one given.
    colour_sum: bool,

    points: u32,
    /// A bit for each unit whose coordinates run across a point.
    sprites: u32,
    strokes: bool,
    line_stipple: bool,
    line_coverage: bool,
    polygon_stipple: bool,

    targets: [u32; TEXTURE_UNITS],
    probes: bool,
    channels: [u32; TEXTURE_UNITS],
    tex_gen: [u32; TEXTURE_UNITS],
    tex_env: [u32; TEXTURE_UNITS],
    combine_rgb: [u32; TEXTURE_UNITS],
    combine_alpha: [u32; TEXTURE_UNITS],

    fog: u32,
    fog_coords: bool,
    alpha_fails: u32,
    logic_op: u32,
}

impl Variant {
    /// The variant without what applies only to other kinds of primitive.
    pub fn for_run(mut self, run: &Run) -> Self {
        if run.corners != 1 {
            (self.points, self.sprites) = (0, 0);
        }
        if run.corners != 2 && !run.is_wide {
            (self.strokes, self.line_stipple, self.line_coverage) = (false, false, false);
        }
        if run.corners != 3 || run.is_wide {
            (self.two_sided, self.polygon_stipple) = (false, false);
        }
        self
    }

    fn head(self) -> String {
        let shading = if self.flat { "flat" } else { "smooth" };
        let images: String = (0..TEXTURE_UNITS)
            .map(|unit| format!("#define IMAGE_{unit} {}\n", Target::sampler(self.targets[unit])))
            .collect();
        format!("#define SHADING {shading}\n{images}{}", self.constants())
    }
}

#[derive(Clone, Copy, Debug)]
enum Kind {
    Vectors,
    Matrices,
    Integers,
}

/// Values for a shader's uniforms, each of which is a `vec4`, a `mat4` or an `ivec4`, or an array
/// of one of those. Of two with one name, the later holds.
#[derive(Debug, Default)]
pub(crate) struct Uniforms {
    names: Vec<(&'static str, Kind, Range<usize>)>,
    words: Vec<u32>,
    /// Grows with each value that is added, so that a shader can tell that it has them all.
    revision: u64,
}

impl Uniforms {
    pub fn clear(&mut self) {
        self.names.clear();
        self.words.clear();
    }

    pub fn vectors(&mut self, name: &'static str, values: impl IntoIterator<Item: Borrow<Vec4>>) {
        self.add::<Vec4>(name, Kind::Vectors, values);
    }

    pub fn matrices(&mut self, name: &'static str, values: impl IntoIterator<Item: Borrow<Mat4>>) {
        self.add::<Mat4>(name, Kind::Matrices, values);
    }

    pub fn integers(&mut self, name: &'static str, values: &[i32]) {
        self.add::<i32>(name, Kind::Integers, values);
    }

    fn add<T: Pod>(
        &mut self,
        name: &'static str,
        kind: Kind,
        values: impl IntoIterator<Item: Borrow<T>>,
    ) {
        let start = self.words.len();
        for value in values {
            self.words.extend_from_slice(bytemuck::cast_slice(slice::from_ref(value.borrow())));
        }
        if self.words.len() > start {
            self.names.push((name, kind, start..self.words.len()));
            self.revision += 1;
        }
    }
}

/// A uniform of one shader, with the words that it was last given.
#[derive(Debug)]
struct Uniform {
    name: &'static str,
    /// A variant lacks the uniforms that it does not use.
    location: Option<glow::UniformLocation>,
    words: Vec<u32>,
}

#[derive(Debug)]
pub(super) struct Shader {
    pub variant: Variant,
    program: Program,
    /// Those that have been looked up. They are too few for hashing to pay.
    uniforms: Vec<Uniform>,
    /// The revision of the picture's one [`Uniforms`] when the shader was last bound.
    revision: u64,
}

impl Shader {
    #[cold]
    pub fn new(gl: &Guard<'_>, variant: Variant) -> Result<Self> {
        let head = variant.head();
        let [vertex, fragment] = [
            (
                // Drawing in several passes needs every variant to give a vertex the same depth.
                "#define VERTEX_STAGE\n#define VARYING out\ninvariant gl_Position;\n",
                include_str!("../../../shaders/legacy.vert"),
            ),
            ("#define VARYING in\n", include_str!("../../../shaders/legacy.frag")),
        ]
        .map(|(stage, main)| [stage, &head, FEATURES, main].concat());
        let program = Program::new(gl, &vertex, &fragment)?;
        gl.set(State::Program(Some(program.name())));
        for unit in 0..TEXTURE_UNITS as i32 {
            let image = program.uniform(gl, &format!("image_{unit}"));
            // SAFETY: the guard proves a current context.
            unsafe { gl.uniform_1_i32(image.as_ref(), unit) };
        }
        Ok(Self { variant, program, uniforms: Vec::new(), revision: 0 })
    }

    /// Binds the shader until the guard drops, and sets those of its uniforms that have changed.
    #[inline]
    pub fn bind(&mut self, gl: &Guard<'_>, uniforms: &Uniforms) {
        gl.set(State::Program(Some(self.program.name())));
        if std::mem::replace(&mut self.revision, uniforms.revision) == uniforms.revision {
            return;
        }
        for (name, kind, words) in &uniforms.names {
            let (uniform, words) = (self.uniform(gl, name), &uniforms.words[words.clone()]);
            if uniform.location.is_none() || uniform.words == words {
                continue;
            }
            words.clone_into(&mut uniform.words);
            let (at, floats) = (uniform.location.as_ref(), bytemuck::cast_slice(words));
            // SAFETY: the guard proves a current context. GL ignores array elements that were unused.
            unsafe {
                match kind {
                    Kind::Vectors => gl.uniform_4_f32_slice(at, floats),
                    Kind::Matrices => gl.uniform_matrix_4_f32_slice(at, false, floats),
                    Kind::Integers => gl.uniform_4_i32_slice(at, bytemuck::cast_slice(words)),
                }
            }
        }
    }

    fn uniform(&mut self, gl: &Guard<'_>, name: &'static str) -> &mut Uniform {
        let at = self.uniforms.iter().position(|known| known.name == name).unwrap_or_else(|| {
            let location = self.program.uniform(gl, name);
            self.uniforms.push(Uniform { name, location, words: Vec::new() });
            self.uniforms.len() - 1
        });
        &mut self.uniforms[at]
    }
}
