//! The ID picker beside the usual colour picking: draw the whole frame in flat colours, and read
//! the pixels under the cursor.

use std::collections::BTreeMap;

use glpick::glow::{self, HasContext};
use glpick::{Headless, Hits, IdPicker, Mesh, Profile, Result};

use crate::frame::bind_frame;
use crate::parts::{Assembly, HEIGHT, PICK_SIZE, Pick, WIDTH};
use crate::program::link;
use crate::timing::{measure, print_ratio};

const SIDE: usize = PICK_SIZE as usize;

const VERTEX: &str = "layout(location = 0) in vec3 position; uniform mat4 to_clip;
    void main() { gl_Position = to_clip * vec4(position, 1.0); }";
const FRAGMENT: &str = "uniform vec4 flat_colour; out vec4 colour;
    void main() { colour = flat_colour; }";

/// How many pixels each part shows.
type Coverage = BTreeMap<u32, usize>;

pub fn compare() -> Result<()> {
    let assembly = Assembly::generate();
    // On the middle of a pixel, so that both sides sample the same points.
    let snap = |pick: Pick| Pick { centre: pick.centre.floor() + 0.5, ..pick };
    let picks: Vec<_> = Pick::series().into_iter().map(snap).collect();
    let context = Headless::open(Profile::Core)?;

    let frame = FlatFrame::new(context.gl().glow(), &assembly);
    let whole = measure("full-frame", &picks, |pick| frame.pick(pick, false));
    let scissored = measure("scissored-frame", &picks, |pick| frame.pick(pick, true));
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
    Ok(())
}

/// The peer. Its geometry, program and framebuffer are made and bound once, outside the timing.
struct FlatFrame<'a> {
    gl: &'a glow::Context,
    assembly: &'a Assembly,
    to_clip: Option<glow::UniformLocation>,
    colour: Option<glow::UniformLocation>,
}

impl<'a> FlatFrame<'a> {
    fn new(gl: &'a glow::Context, assembly: &'a Assembly) -> Self {
        let vertices: Vec<_> =
            assembly.parts.iter().flat_map(|part| part.vertices.clone()).collect();
        let indices: Vec<_> = assembly.indices.iter().map(|&index| index as u16).collect();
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
            Self { gl, assembly, to_clip, colour }
        }
    }

    /// With `scissored`, only the pixels that will be read are cleared and filled.
    fn pick(&self, pick: &Pick, scissored: bool) -> Coverage {
        let Self { gl, assembly, .. } = *self;
        let (corner, side) = ((pick.centre - PICK_SIZE / 2.0).as_ivec2(), SIDE as i32);
        let from_world = pick.projection * pick.camera;
        let count = assembly.indices.len() as i32;
        let mut pixels = [0_u32; SIDE * SIDE];
        // SAFETY: the context is current, every index is within every part, and `pixels` has room.
        unsafe {
            match scissored {
                true => gl.scissor(corner.x, corner.y, side, side),
                false => gl.scissor(0, 0, WIDTH, HEIGHT),
            }
            gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
            let mut base = 0;
            for (id, part) in (1_u32..).zip(&assembly.parts) {
                let to_clip = (from_world * part.model).as_mat4();
                let colour = id.to_ne_bytes().map(|byte| f32::from(byte) / 255.0);
                gl.uniform_matrix_4_f32_slice(self.to_clip.as_ref(), false, to_clip.as_ref());
                gl.uniform_4_f32_slice(self.colour.as_ref(), &colour);
                gl.draw_elements_base_vertex(glow::TRIANGLES, count, glow::UNSIGNED_SHORT, 0, base);
                base += part.vertices.len() as i32;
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
