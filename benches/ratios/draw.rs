//! Lit display lists, drawn by the legacy layer on core and by the driver on a compatibility
//! context.

use glpick::glam::Vec3;
use glpick::glow::{self, HasContext};
use glpick::legacy::{Arrays, Capability, Context, ListMode, MatrixMode};
use glpick::{Headless, Mode, Profile, Result};

use crate::frame::bind_frame;
use crate::mesa::{COMPILE, Mesa, NORMAL_ARRAY, VERTEX_ARRAY};
use crate::parts::{Assembly, HEIGHT, Part, Pick, RING_RADIUS, WIDTH};
use crate::timing::{Timed, measure, print_ratio};

const FRAMES: usize = 15;
const LIGHTING: [Capability; 2] = [Capability::LIGHTING, Capability::LIGHT0];

type Picture = Vec<u8>;

pub fn compare() -> Result<()> {
    let assembly = Assembly::generate();
    let views = &Pick::series()[..FRAMES];
    let (peer, expected) = time_driver(&assembly, views)?;
    let (ours, picture) = time_glpick(&assembly, views)?;

    let drawn = expected.chunks(4).filter(|pixel| pixel[0] != 0).count();
    let pixels = expected.chunks(4).zip(picture.chunks(4));
    let wrong = pixels.filter(|(a, b)| (0..4).any(|i| a[i].abs_diff(b[i]) > 3)).count();
    assert!(wrong < drawn / 200, "{wrong} of the driver's {drawn} pixels differ");
    print_ratio("draw-lists", &peer, &ours);
    Ok(())
}

fn time_glpick(assembly: &Assembly, views: &[Pick]) -> Result<(Timed<()>, Picture)> {
    let context = Headless::open(Profile::Core)?;
    let driver = context.gl().glow();
    // SAFETY: a context is current once opened.
    unsafe { bind_frame(driver) };
    let mut gl = Context::new(Some(context.gl()))?;
    gl.viewport(0, 0, WIDTH, HEIGHT);
    LIGHTING.into_iter().for_each(|capability| gl.enable(capability));
    for (list, part) in (1..).zip(&assembly.parts) {
        let normals = normals(part);
        let mut arrays = Arrays::from(&part.vertices);
        arrays.normals = Some((&normals).into());
        gl.new_list(list, ListMode::Compile);
        gl.draw_elements(Mode::Triangles, arrays, &assembly.indices);
        gl.end_list();
    }
    let draw = |view: &Pick| {
        gl.matrix_mode(MatrixMode::Projection);
        gl.load_matrix(view.projection);
        gl.matrix_mode(MatrixMode::Modelview);
        gl.load_matrix(view.camera);
        for (list, part) in (1..).zip(&assembly.parts) {
            gl.push_matrix();
            gl.mult_matrix(part.model);
            gl.call_list(list);
            gl.pop_matrix();
        }
    };
    // SAFETY: the context is still current.
    Ok(unsafe { time_frames("draw-lists", driver, views, draw) })
}

fn time_driver(assembly: &Assembly, views: &[Pick]) -> Result<(Timed<()>, Picture)> {
    let mesa = Mesa::new(Headless::open(Profile::Compatibility)?);
    let (count, indices) = (assembly.indices.len() as i32, assembly.indices.as_ptr().cast());
    // SAFETY: `run` makes the context current, and every index is within every part.
    Ok(mesa.run(|gl, legacy| unsafe {
        bind_frame(gl);
        LIGHTING.into_iter().for_each(|capability| gl.enable(capability.0));
        (legacy.enable_client_state)(VERTEX_ARRAY);
        (legacy.enable_client_state)(NORMAL_ARRAY);
        for (list, part) in (1..).zip(&assembly.parts) {
            let normals = normals(part);
            (legacy.vertex_pointer)(3, glow::FLOAT, 0, part.vertices.as_ptr().cast());
            (legacy.normal_pointer)(glow::FLOAT, 0, normals.as_ptr().cast());
            (legacy.new_list)(list, COMPILE);
            (legacy.draw_elements)(glow::TRIANGLES, count, glow::UNSIGNED_INT, indices);
            (legacy.end_list)();
        }
        time_frames("driver-draw-lists", gl, views, |view| {
            legacy.look(view.projection, view.camera);
            for (list, part) in (1..).zip(&assembly.parts) {
                legacy.placed(&part.model, || (legacy.call_list)(list));
            }
        })
    }))
}

/// Times each frame from the clear to its last pixel, and returns the last one's picture too.
///
/// # Safety
/// The context must be current.
unsafe fn time_frames(
    name: &str,
    gl: &glow::Context,
    views: &[Pick],
    mut draw: impl FnMut(&Pick),
) -> (Timed<()>, Picture) {
    let mut picture = vec![0; (4 * WIDTH * HEIGHT) as usize];
    // SAFETY: the caller keeps the context current, and `picture` has room.
    unsafe {
        let timed = measure(name, views, |view| {
            gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
            draw(view);
            gl.finish();
        });
        let into = glow::PixelPackData::Slice(Some(&mut picture));
        gl.read_pixels(0, 0, WIDTH, HEIGHT, glow::RGBA, glow::UNSIGNED_BYTE, into);
        (timed, picture)
    }
}

fn normals(part: &Part) -> Vec<[f32; 3]> {
    let from_ring = |vertex: Vec3| vertex - RING_RADIUS as f32 * vertex.with_z(0.0).normalize();
    part.vertices.iter().map(|&vertex| from_ring(vertex.into()).normalize().into()).collect()
}
