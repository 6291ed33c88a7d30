//! The ID picker beside the usual colour picking: draw the scene in flat colours, and read the
//! pixels under the cursor.

use std::collections::BTreeMap;

use glpick::glam::{DMat4, DVec2, DVec3, DVec4};
use glpick::glow::{self, HasContext};
use glpick::ray::Bounds;
use glpick::{Headless, Hits, IdPicker, Mesh, Profile, Result};

use crate::frame::bind_frame;
use crate::parts::{Assembly, HEIGHT, PICK_SIZE, Part, Pick, WIDTH};
use crate::program::link;
use crate::timing::{measure, print_ratio};

const SIDE: usize = PICK_SIZE as usize;

const VERTEX: &str = "layout(location = 0) in vec3 position; uniform mat4 to_clip;
    void main() { gl_Position = to_clip * vec4(position, 1.0); }";
const FRAGMENT: &str = "uniform vec4 flat_colour; out vec4 colour;
    void main() { colour = flat_colour; }";

/// How many pixels each part shows.
type Coverage = BTreeMap<u32, usize>;

/// How much the peer draws.
#[derive(Clone, Copy, PartialEq)]
enum Effort {
    /// Every part, over the whole window.
    Full,
    /// Every part, but only the pixels that will be read are cleared and filled.
    Scissored,
    /// Those pixels, and only the parts whose bounds may reach them.
    Culled,
}

pub fn compare() -> Result<()> {
    let assembly = Assembly::generate();
    // On the middle of a pixel, so that both sides sample the same points.
    let snap = |pick: Pick| Pick { centre: pick.centre.floor() + 0.5, ..pick };
    let picks: Vec<_> = Pick::series().into_iter().map(snap).collect();
    let context = Headless::open(Profile::Core)?;

    let frame = FlatFrame::new(context.gl().glow(), &assembly);
    let whole = measure("full-frame", &picks, |pick| frame.pick(pick, Effort::Full));
    let scissored = measure("scissored-frame", &picks, |pick| frame.pick(pick, Effort::Scissored));
    let culled = measure("culled-frame", &picks, |pick| frame.pick(pick, Effort::Culled));
    assert_eq!(whole.answers, culled.answers);
    assert_eq!(whole.answers, scissored.answers);

    let retain = |part| assembly.geometry(part).map(Mesh::new);
    let meshes: Vec<_> = assembly.parts.iter().map(retain).collect::<Result<_>>()?;
    let mut picker = IdPicker::new(context.gl());
    let ours = measure("id", &picks, |pick| {
        let mut pass = picker.begin(&pick.view()?, pick.region())?;
        pass.push_name(0)?;
        for (name, (part, mesh)) in (0..).zip(assembly.parts.iter().zip(&meshes)) {
            pass.load_name(name)?;
            pass.draw(mesh, part.model);
        }
        pass.finish()
    });
    assert_same_pixels(&ours.answers, &whole.answers);
    print_ratio("id-vs-full-frame", &whole, &ours);
    print_ratio("id-vs-scissored-frame", &scissored, &ours);
    print_ratio("id-vs-culled-frame", &culled, &ours);
    Ok(())
}

/// The peer. Its geometry, bounds, program and framebuffer are made once, outside the timing.
struct FlatFrame<'a> {
    gl: &'a glow::Context,
    assembly: &'a Assembly,
    /// Of each part, in its own space.
    bounds: Vec<Bounds>,
    to_clip: Option<glow::UniformLocation>,
    colour: Option<glow::UniformLocation>,
}

impl<'a> FlatFrame<'a> {
    fn new(gl: &'a glow::Context, assembly: &'a Assembly) -> Self {
        let vertices: Vec<_> =
            assembly.parts.iter().flat_map(|part| part.vertices.clone()).collect();
        let indices: Vec<_> = assembly.indices.iter().map(|&index| index as u16).collect();
        let measure =
            |part: &Part| Bounds::of(part.vertices.iter().map(|at| at.map(f64::from).into()));
        let bounds = assembly.parts.iter().map(measure).collect();
        let program = link(gl, VERTEX, FRAGMENT, &[]);
        // SAFETY: the context is current, and frees these objects when it goes.
        unsafe {
            bind_frame(gl);
            gl.bind_vertex_array(gl.create_vertex_array().ok());
            for (target, bytes) in [
                (glow::ARRAY_BUFFER, bytemuck::cast_slice(&vertices)),
                (glow::ELEMENT_ARRAY_BUFFER, bytemuck::cast_slice(&indices)),
            ] {
                gl.bind_buffer(target, gl.create_buffer().ok());
                gl.buffer_data_u8_slice(target, bytes, glow::STATIC_DRAW);
            }
            gl.vertex_attrib_pointer_f32(0, 3, glow::FLOAT, false, 0, 0);
            gl.enable_vertex_attrib_array(0);
            gl.use_program(Some(program));
            gl.disable(glow::DITHER);
            gl.enable(glow::SCISSOR_TEST);
            let [to_clip, colour] =
                ["to_clip", "flat_colour"].map(|name| gl.get_uniform_location(program, name));
            Self { gl, assembly, bounds, to_clip, colour }
        }
    }

    fn pick(&self, pick: &Pick, effort: Effort) -> Coverage {
        let Self { gl, assembly, .. } = *self;
        let (corner, side) = ((pick.centre - PICK_SIZE / 2.0).as_ivec2(), SIDE as i32);
        let from_world = pick.projection * pick.camera;
        let planes = planes_round(pick);
        let count = assembly.indices.len() as i32;
        let mut pixels = [0_u32; SIDE * SIDE];
        // SAFETY: the context is current, every index is within every part, and `pixels` has room.
        unsafe {
            match effort {
                Effort::Full => gl.scissor(0, 0, WIDTH, HEIGHT),
                _ => gl.scissor(corner.x, corner.y, side, side),
            }
            gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
            for (id, (part, bounds)) in (1_u32..).zip(assembly.parts.iter().zip(&self.bounds)) {
                if effort == Effort::Culled && is_outside(bounds, &part.model, &planes) {
                    continue;
                }
                let base = (id - 1) as i32 * part.vertices.len() as i32;
                let to_clip = (from_world * part.model).as_mat4();
                let colour = id.to_ne_bytes().map(|byte| f32::from(byte) / 255.0);
                gl.uniform_matrix_4_f32_slice(self.to_clip.as_ref(), false, to_clip.as_ref());
                gl.uniform_4_f32_slice(self.colour.as_ref(), &colour);
                gl.draw_elements_base_vertex(glow::TRIANGLES, count, glow::UNSIGNED_SHORT, 0, base);
            }
            let into = glow::PixelPackData::Slice(Some(bytemuck::cast_slice_mut(&mut pixels)));
            gl.read_pixels(corner.x, corner.y, side, side, glow::RGBA, glow::UNSIGNED_BYTE, into);
        }
        let mut coverage = Coverage::new();
        for name in pixels.iter().filter_map(|id| id.checked_sub(1)) {
            *coverage.entry(name).or_default() += 1;
        }
        coverage
    }
}

/// The planes in the world that bound what a pick's pixels show, facing inwards.
fn planes_round(pick: &Pick) -> [DVec4; 6] {
    let from_world = pick.projection * pick.camera;
    let [x, y, z, w] = [0, 1, 2, 3].map(|row| from_world.row(row));
    let window = DVec2::new(WIDTH.into(), HEIGHT.into());
    let [low, high] = [-0.5, 0.5].map(|side| (pick.centre + side * PICK_SIZE) / window * 2.0 - 1.0);
    [x - w * low.x, w * high.x - x, y - w * low.y, w * high.y - y, w + z, w - z]
}

/// Whether a placed box lies wholly behind one of the planes.
fn is_outside(bounds: &Bounds, model: &DMat4, planes: &[DVec4]) -> bool {
    planes.iter().map(|&plane| model.transpose() * plane).any(|plane| {
        let foremost = DVec3::select(plane.truncate().cmpge(DVec3::ZERO), bounds.max, bounds.min);
        plane.dot(foremost.extend(1.0)) < 0.0
    })
}

/// The two sides round vertices differently, so a pixel on a silhouette may go either way.
fn assert_same_pixels(ours: &[Result<Hits>], peer: &[Coverage]) {
    let mut differing = 0;
    for (hits, expected) in ours.iter().zip(peer) {
        let mut unmatched = expected.clone();
        for hit in hits.as_ref().unwrap().iter() {
            let pixels = hit.visible.unwrap().pixels as usize;
            differing += pixels.abs_diff(unmatched.remove(&hit.names[0]).unwrap_or(0));
        }
        differing += unmatched.values().sum::<usize>();
    }
    let covered: usize = peer.iter().flat_map(Coverage::values).sum();
    assert!(covered > peer.len() * SIDE, "too few pixels to compare");
    assert!(100 * differing <= covered, "{differing} of {covered} pixels differ");
}
