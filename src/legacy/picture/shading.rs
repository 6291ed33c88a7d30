//! The fixed-function state, as a variant of the shader and values for its uniforms.

use glam::{Mat4, Vec4};
use glow::HasContext;

use super::batch::Kinds;
use super::features;
use super::placement::Placement;
use super::shader::{Uniforms, Variant};
use super::stand_ins::StandIns;
use super::strokes::Pen;
use crate::gl::Guard;
use crate::legacy::state::{EXTRAS, State};
use crate::legacy::{Capability, ShadeModel};

/// For the colour, the normal, the texture coordinates and each of the extras: the number of the
/// first vertex that has its own. Those before it take the current value.
pub(crate) type FirstGiven = [i32; 3 + EXTRAS];

#[derive(Debug, Default)]
pub(crate) struct Shading {
    pub variant: Variant,
    pub uniforms: Uniforms,
    /// Present if lines need more than the driver does for them.
    pub pen: Option<Pen>,
    /// The state that would change this drawing, and is left out of it.
    pub undrawn: Vec<&'static str>,
    /// The kinds of primitive that this serves for as long as the state and the placements stay.
    lasting: Option<Kinds>,
}

impl Shading {
    /// Starts afresh, for drawing these kinds of primitive. It also sets the driver's state that a
    /// feature needs, until the guard drops.
    pub fn derive(
        &mut self,
        gl: &Guard<'_>,
        state: &State,
        placements: &[Placement],
        kinds: Kinds,
        stand_ins: &StandIns,
    ) {
        (self.variant, self.pen) = (Variant::default(), None);
        self.uniforms.clear();
        self.undrawn.clear();
        self.variant.flat = state.shade_model == ShadeModel::Flat;
        features::lighting::add(state, self);
        if kinds.points {
            features::points::add(gl, state, self);
        }
        if kinds.lines {
            features::lines::add(gl, state, self);
        }
        if kinds.triangles {
            features::polygon_stipple::add(state, self);
        }
        features::texturing::add(gl, state, stand_ins, self);
        features::fog::add(state, self);
        features::alpha_test::add(state, self);
        features::logic_op::add(gl, state, self);
        self.add_placements(gl, state, placements);
        self.undrawn.extend(features::undrawn::at_draw(gl, state));
        // These features read or set the driver's own state, which the host may change unseen.
        let asks_driver = kinds.points
            || self.pen.is_some()
            || features::texturing::is_on(state)
            || gl.context().features.es;
        self.lasting = (!asks_driver).then_some(kinds);
    }

    /// Whether a draw of these kinds of primitive can do without [deriving](Self::derive) this again.
    pub fn holds_for(&self, kinds: Kinds) -> bool {
        self.lasting == Some(kinds)
    }

    /// Has the next draw derive this again.
    pub fn expire(&mut self) {
        self.lasting = None;
    }

    /// Has the first vertices take the current values, as those of a display list may.
    pub fn inherit(&mut self, state: &State, first_given: FirstGiven) {
        let (own, [a, b, c, secondary, fog]) = (state.current, state.extras);
        let current = [own.colour, own.normal.extend(0.0), own.tex_coord, a, b, c, secondary, fog];
        self.uniforms.vectors("current", current);
        self.uniforms.integers("first_given", &first_given);
    }

    /// Has every vertex keep its own values.
    pub fn inherit_nothing(&mut self) {
        self.uniforms.integers("first_given", &FirstGiven::default());
    }

    /// Must run after the features, since they decide what the shader needs of each placement.
    fn add_placements(&mut self, gl: &Guard<'_>, state: &State, placements: &[Placement]) {
        // A shader with one placement is spared looking it up for each vertex.
        let room = if placements.len() == 1 { 1 } else { Placement::room(gl.context()) };
        self.variant.placements = room as u32;
        self.variant.cuts = state.enables.clip_planes().count() as u32;
        let (each, depth) = (|| placements.iter(), state.transform.clip_depth);
        let cuts = each().flat_map(|it| it.volume.cuts()).map(|cut| cut.as_vec4());
        self.uniforms.vectors("cuts", cuts);
        let to_clip = each().map(|it| depth.denormalize(it.volume.to_clip).as_mat4());
        self.uniforms.matrices("to_clip", to_clip);
        let Variant { lighting, tex_gen, fog, points, .. } = self.variant;
        let needs_normals = lighting || tex_gen != [0; _];
        if needs_normals || fog != 0 || points != 0 {
            self.uniforms.matrices("to_eye", each().map(|it| it.modelview.as_mat4()));
        }
        if needs_normals {
            self.variant.normalize = state.enables.has(Capability::NORMALIZE);
            let normals = each().map(|it| state.normal_matrix(&it.modelview).as_mat3());
            self.uniforms.matrices("normal_to_eye", normals.map(Mat4::from_mat3));
        }
    }
}

/// The driver's viewport, as its centre and its half size, which take normalized device coordinates
/// to the window's.
pub(super) fn viewport(gl: &Guard<'_>) -> Vec4 {
    let mut area = [0.0; 4];
    // SAFETY: the guard proves a current context, and the query writes four numbers.
    unsafe { gl.get_parameter_f32_slice(glow::VIEWPORT, &mut area) };
    let [x, y, width, height] = area;
    let up = if gl.flips_y() { -height } else { height };
    Vec4::new(2.0 * x + width, 2.0 * y + height, width, up) / 2.0
}
