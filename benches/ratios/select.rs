//! Selection beside the driver's `GL_SELECT`: borrowed vertices against client arrays, and
//! retained meshes against display lists.

use glpick::glam::DVec2;
use glpick::glow::{self, HasContext};
use glpick::{Engine, GlPoint, Headless, Hits, Mesh, Profile, Region, Result, Selector, Stats};

use crate::mesa::{COMPILE, Legacy, Mesa, Record, VERTEX_ARRAY, pick_matrix};
use crate::parts::{Assembly, HEIGHT, PICK_SIZE, Part, Pick, WIDTH};
use crate::timing::{Timed, measure, print_ratio};

const ENGINES: [(&str, Engine); 3] =
    [("auto", Engine::Auto), ("cpu", Engine::Cpu), ("gpu", Engine::Gpu)];

/// The driver clips in 32-bit floats.
const DEPTH_MARGIN: u32 = 1 << 16;

pub fn compare() -> Result<()> {
    let assembly = Assembly::generate();
    let picks = Pick::series();
    let [arrays, lists] = time_driver(&assembly, &picks)?;

    let retain = |part| assembly.geometry(part).map(Mesh::new);
    let meshes: Vec<_> = assembly.parts.iter().map(retain).collect::<Result<_>>()?;
    let context = Headless::open(Profile::Core)?;
    for (way, meshes, peer) in [("borrowed", None, arrays), ("retained", Some(&meshes[..]), lists)]
    {
        for (engine_name, engine) in ENGINES {
            let name = format!("select-{way}-{engine_name}");
            let mut selector = Selector::new(Some(context.gl()), engine)?;
            let ours =
                measure(&name, &picks, |pick| select(&mut selector, pick, &assembly, meshes));
            for (hits, expected) in ours.answers.iter().zip(&peer.answers) {
                assert_same_hits(&Record::all(hits.as_ref().unwrap()), expected);
            }
            print_ratio(&name, &peer, &ours);
        }
    }
    count_gpu_calls(&context, &picks[0], &assembly, &meshes)
}

/// On a software driver the GPU engine's time says little about a real GPU, so this prints what one
/// pass asks of the driver, with ten times the names each time. The whole window is picked.
fn count_gpu_calls(
    context: &Headless,
    pick: &Pick,
    assembly: &Assembly,
    meshes: &[Mesh],
) -> Result<()> {
    let mut selector = Selector::new(Some(context.gl()), Engine::Gpu)?;
    let view = pick.view()?;
    let whole = Region::between(GlPoint::new(0.0, 0.0), GlPoint::new(WIDTH.into(), HEIGHT.into()));
    for names in [1, 10, 100, 1000] {
        let mut pass = selector.begin(&view, whole.clone())?;
        for (name, (mesh, part)) in (0..names).zip(meshes.iter().zip(&assembly.parts)) {
            pass.with_name(name, |pass| pass.draw(mesh, part.model))?;
        }
        let Stats { draw_calls, uploads, readbacks, .. } = pass.finish()?.stats();
        println!(
            "count select-gpu-{names}-names {draw_calls} draw calls, {uploads} uploads, {readbacks} readbacks"
        );
    }
    Ok(())
}

/// Without `meshes` the vertices are borrowed, and checked anew on every pick as a caller's are.
fn select(
    selector: &mut Selector,
    pick: &Pick,
    assembly: &Assembly,
    meshes: Option<&[Mesh]>,
) -> Result<Hits> {
    let mut pass = selector.begin(&pick.view()?, pick.region())?;
    pass.push_name(0)?;
    for (index, part) in assembly.parts.iter().enumerate() {
        pass.load_name(index as u32)?;
        match meshes {
            Some(meshes) => pass.draw(&meshes[index], part.model),
            None => pass.draw(assembly.geometry(part)?, part.model),
        }
    }
    pass.finish()
}

/// The driver's picks from client arrays, then from display lists.
fn time_driver(assembly: &Assembly, picks: &[Pick]) -> Result<[Timed<Vec<Record>>; 2]> {
    let mut mesa = Mesa::new(Headless::open(Profile::Compatibility)?);
    let (parts, indices) = (&assembly.parts, &assembly.indices);
    // SAFETY: this runs only with the context current, and every index is within every part.
    let draw_array = |legacy: &Legacy, part: &Part| unsafe {
        let (count, start) = (indices.len() as i32, indices.as_ptr().cast());
        (legacy.vertex_pointer)(3, glow::FLOAT, 0, part.vertices.as_ptr().cast());
        (legacy.draw_elements)(glow::TRIANGLES, count, glow::UNSIGNED_INT, start);
    };
    // SAFETY: `run` makes the context current.
    let first_list = mesa.run(|gl, legacy| unsafe {
        println!("driver {}", gl.get_parameter_string(glow::VERSION));
        gl.viewport(0, 0, WIDTH, HEIGHT);
        (legacy.enable_client_state)(VERTEX_ARRAY);
        let first = (legacy.gen_lists)(parts.len() as i32);
        for (list, part) in (first..).zip(parts) {
            (legacy.new_list)(list, COMPILE);
            draw_array(legacy, part);
            (legacy.end_list)();
        }
        first
    });

    let ways = [("driver-arrays", false), ("driver-lists", true)];
    Ok(ways.map(|(label, listed)| {
        let timed = measure(label, picks, |pick| {
            let zoom = pick_matrix(pick.centre, DVec2::splat(PICK_SIZE), [0, 0, WIDTH, HEIGHT]);
            // SAFETY: `select` makes the context current.
            mesa.select(zoom * pick.projection, pick.camera, |_, legacy| unsafe {
                (legacy.push_name)(0);
                for (name, part) in (0..).zip(parts) {
                    (legacy.load_name)(name);
                    legacy.placed(&part.model, || match listed {
                        true => (legacy.call_list)(first_list + name),
                        false => draw_array(legacy, part),
                    });
                }
            })
        });
        let hits = timed.answers.iter().flatten().count();
        assert!(hits > picks.len(), "too few hits to compare");
        timed
    }))
}

fn assert_same_hits(ours: &[Record], expected: &[Record]) {
    let close = |(a, b): (&Record, &Record)| {
        a.names == b.names
            && (0..2).all(|end| a.depths[end].abs_diff(b.depths[end]) <= DEPTH_MARGIN)
    };
    let same = ours.len() == expected.len() && ours.iter().zip(expected).all(close);
    assert!(same, "glpick gives {ours:?}\nthe driver {expected:?}");
}
