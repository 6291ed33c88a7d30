//! Every call of a [`Context`], chosen by a byte.

use arbitrary::Result;
use glpick::glam::DMat4;
use glpick::legacy::*;
use glpick::{ClipDepth, Engine, Winding};

use crate::passes::change_mode;
use crate::values::Values;

/// Makes one call. Fails when the input runs out.
pub fn make(gl: &mut Context, v: &mut Values<'_>) -> Result<()> {
    let byte = v.byte()?;
    [pass, vertex, list, matrix, state, evaluator, shape, colouring][usize::from(byte % 8)](
        gl,
        v,
        byte / 8,
    )
}

fn pass(gl: &mut Context, v: &mut Values<'_>, choice: u8) -> Result<()> {
    let kind = |v: &mut Values<'_>| v.known(&[0x0600], FeedbackType::from_gl);
    match choice % 16 {
        0 => change_mode(gl, v.known(&[0x1C00], RenderMode::from_gl)?),
        1 => gl.select_buffer(v.size()?),
        2 => gl.feedback_buffer(v.size()?.min(1 << 20), kind(v)?),
        3..6 => {
            gl.select_buffer(1 << 10);
            change_mode(gl, RenderMode::Select);
        }
        6 => {
            gl.feedback_buffer(1 << 16, kind(v)?);
            change_mode(gl, RenderMode::Feedback);
        }
        7 => gl.init_names(),
        8 => gl.push_name(v.name()?),
        9 => gl.load_name(v.name()?),
        10 => gl.pop_name(),
        11 => gl.pass_through(v.number()? as f32),
        12 => gl.set_polygon_mode_selects(v.flag()?),
        13 => _ = gl.get_error(),
        14 => _ = gl.set_engine(v.one_of(&[Engine::Auto, Engine::Cpu, Engine::Gpu])?),
        _ => _ = gl.set_visible_only(v.flag()?),
    }
    Ok(())
}

fn vertex(gl: &mut Context, v: &mut Values<'_>, choice: u8) -> Result<()> {
    match choice {
        0..3 => gl.begin(v.mode()?),
        3..6 => gl.end(),
        6 => gl.color(v.numbers::<4>()?),
        7 => gl.normal(v.numbers()?),
        8 => gl.tex_coord(v.numbers::<4>()?),
        9 => gl.edge_flag(v.flag()?),
        10 => gl.rect(v.number()?, v.number()?, v.number()?, v.number()?),
        11 => gl.draw_arrays(v.mode()?, v.arrays()?),
        12 => gl.draw_elements(v.mode()?, v.arrays()?, v.bytes()?),
        13 => gl.array_element(&v.arrays()?, v.size()?),
        14..18 => {
            let points = (0..v.byte()?).map_while(|_| v.numbers().ok()).collect::<Vec<[f64; 4]>>();
            let mode = v.mode()?;
            match v.bytes()? {
                [] => gl.draw_arrays(mode, &points),
                indices => gl.draw_elements(mode, &points, indices),
            }
        }
        18 => gl.raster_pos(v.numbers::<4>()?),
        19 => gl.window_pos(v.numbers::<3>()?),
        20 => gl.bitmap(v.count()?, v.count()?, v.number()?, v.number()?),
        21 => gl.draw_pixels(v.count()?, v.count()?),
        22 => gl.copy_pixels(v.count()?, v.count()?),
        23..27 => gl.vertex(v.numbers::<4>()?),
        _ => gl.vertex(v.numbers::<3>()?),
    }
    Ok(())
}

fn list(gl: &mut Context, v: &mut Values<'_>, choice: u8) -> Result<()> {
    match choice % 16 {
        0..3 => gl.new_list(v.name()?, v.known(&[0x1300], ListMode::from_gl)?),
        3..6 => gl.end_list(),
        6..10 => gl.call_list(v.name()?),
        10 => gl.call_lists((0..v.byte()? % 4).map_while(|_| v.name().ok())),
        11 => gl.list_base(v.name()?),
        12 => _ = gl.gen_lists(v.name()?),
        13 => gl.delete_lists(v.name()?, v.name()?),
        14 => _ = gl.is_list(v.name()?),
        _ => gl.share_lists(&Context::new(None).unwrap()),
    }
    Ok(())
}

fn matrix(gl: &mut Context, v: &mut Values<'_>, choice: u8) -> Result<()> {
    let viewport = |v: &mut Values<'_>| Ok([v.count()?, v.count()?, v.count()?, v.count()?]);
    let six = |gl: &mut Context,
               v: &mut Values<'_>,
               call: fn(&mut Context, f64, f64, f64, f64, f64, f64)| {
        v.numbers().map(|[a, b, c, d, e, f]| call(gl, a, b, c, d, e, f))
    };
    match choice % 16 {
        0 => gl.matrix_mode(v.known(&[0x1700, 0x1800], MatrixMode::from_gl)?),
        1 => gl.push_matrix(),
        2 => gl.pop_matrix(),
        3 => gl.load_identity(),
        4 => gl.load_matrix(DMat4::from_cols_array(&v.numbers()?)),
        5 => gl.mult_matrix(DMat4::from_cols_array(&v.numbers()?)),
        6 => gl.translate(v.number()?, v.number()?, v.number()?),
        7 => gl.scale(v.number()?, v.number()?, v.number()?),
        8 => gl.rotate(v.number()?, v.number()?, v.number()?, v.number()?),
        9 => six(gl, v, Context::frustum)?,
        10 => six(gl, v, Context::ortho)?,
        11 => gl.ortho_2d(v.number()?, v.number()?, v.number()?, v.number()?),
        12 => gl.perspective(v.number()? * 50.0, v.number()?, v.number()?, v.number()?),
        13 => gl.look_at(v.numbers::<3>()?, v.numbers::<3>()?, v.numbers::<3>()?),
        14 => gl.pick_matrix(v.number()?, v.number()?, v.number()?, v.number()?, viewport(v)?),
        _ => {
            let [model, lens] =
                [MatrixMode::Modelview, MatrixMode::Projection].map(|mode| gl.get_matrix(mode));
            project(v.numbers::<3>()?, model, lens, viewport(v)?);
            unproject(v.numbers::<3>()?, model, lens, viewport(v)?);
        }
    }
    Ok(())
}

fn face(v: &mut Values<'_>) -> Result<Face> {
    v.known(&[0x0400], Face::from_gl)
}

fn polygon_mode(v: &mut Values<'_>) -> Result<PolygonMode> {
    v.known(&[0x1B00], PolygonMode::from_gl)
}

fn state(gl: &mut Context, v: &mut Values<'_>, choice: u8) -> Result<()> {
    match choice % 16 {
        0..3 => gl.enable(v.capability()?),
        3 => gl.disable(v.capability()?),
        4 => _ = gl.is_enabled(v.capability()?),
        5 => gl.viewport(v.count()?, v.count()?, v.count()?, v.count()?),
        6 => gl.depth_range(v.number()?, v.number()?),
        7 => gl.clip_depth(v.known(&[0x935E], ClipDepth::from_gl)?),
        8 => gl.clip_plane(v.size()?, v.numbers()?),
        9 => _ = gl.get_clip_plane(v.size()?),
        10 => gl.cull_face(face(v)?),
        11 => gl.front_face(v.known(&[0x0900], Winding::from_gl)?),
        12 => gl.polygon_mode(face(v)?, polygon_mode(v)?),
        13 => gl.push_attrib(AttribMask(v.0.arbitrary()?)),
        14 => gl.pop_attrib(),
        _ => _ = gl.get(v.0.arbitrary::<u16>()?.into()).map(|value| value.integers().max()),
    }
    Ok(())
}

fn evaluator(gl: &mut Context, v: &mut Values<'_>, choice: u8) -> Result<()> {
    let points = |v: &mut Values<'_>| Ok(v.numbers::<7>()?.repeat(v.byte()?.into()));
    match choice % 11 {
        0 => gl.map1(v.target()?, v.axis()?, &points(v)?),
        1 => gl.map2(v.target()?, v.axis()?, v.axis()?, &points(v)?),
        2 => gl.map_grid1(v.count()?, v.number()?, v.number()?),
        3 => {
            gl.map_grid2(v.count()?, v.number()?, v.number()?, v.count()?, v.number()?, v.number()?)
        }
        4 => gl.eval_coord1(v.number()?),
        5 => gl.eval_coord2(v.number()?, v.number()?),
        6 => gl.eval_point1(v.count()?),
        7 => gl.eval_point2(v.count()?, v.count()?),
        8 => gl.eval_mesh1(polygon_mode(v)?, v.count()?, v.count()?),
        9 => gl.eval_mesh2(polygon_mode(v)?, v.count()?, v.count()?, v.count()?, v.count()?),
        _ => _ = (gl.get_map1(v.target()?), gl.get_map2(v.target()?)),
    }
    Ok(())
}

fn shape(gl: &mut Context, v: &mut Values<'_>, choice: u8) -> Result<()> {
    use DrawStyle::*;
    let ([a, b], slices, stacks) = (v.numbers()?, v.count()?, v.count()?);
    let mut quadric = Quadric::default();
    quadric.draw_style = v.one_of(&[Fill, Line, Silhouette, Point])?;
    quadric.normals = v.one_of(&[Normals::None, Normals::Flat, Normals::Smooth])?;
    quadric.orientation = v.one_of(&[Orientation::Outside, Orientation::Inside])?;
    quadric.texture = v.flag()?;
    match choice % 22 {
        // A sphere clamps both of its counts, and 239 times 239 cells would take most of the time.
        0 => gl.sphere(&quadric, a, slices, if slices > 9 { stacks.min(9) } else { stacks }),
        1 => gl.cylinder(&quadric, a, b, v.number()?, slices, stacks),
        2 => gl.disk(&quadric, a, b, slices, stacks),
        3 => gl.partial_disk(&quadric, a, b, slices, stacks, v.number()?, v.number()? * 300.0),
        4 => gl.solid_sphere(a, slices, stacks),
        5 => gl.wire_sphere(a, slices, stacks),
        6 => gl.solid_cone(a, b, slices, stacks),
        7 => gl.wire_cone(a, b, slices, stacks),
        8 => gl.solid_cylinder(a, b, slices, stacks),
        9 => gl.wire_cylinder(a, b, slices, stacks),
        10 => gl.solid_torus(a, b, slices, stacks),
        11 => gl.wire_torus(a, b, slices, stacks),
        12 => gl.solid_cube(a),
        13 => gl.wire_cube(a),
        14 => gl.solid_tetrahedron(),
        15 => gl.wire_tetrahedron(),
        16 => gl.solid_octahedron(),
        17 => gl.wire_octahedron(),
        18 => gl.solid_dodecahedron(),
        19 => gl.wire_dodecahedron(),
        20 => gl.solid_icosahedron(),
        _ => gl.wire_icosahedron(),
    }
    Ok(())
}

fn colouring(gl: &mut Context, v: &mut Values<'_>, choice: u8) -> Result<()> {
    let light = |v: &mut Values<'_>| v.known(&[0x1200], LightParameter::from_gl);
    let material = |v: &mut Values<'_>| v.known(&[0x1200, 0x1600], MaterialParameter::from_gl);
    match choice % 11 {
        0 => gl.light(v.size()?, light(v)?, &v.floats()?),
        1 => _ = gl.get_light(v.size()?, light(v)?),
        2 => gl.light_model(v.known(&[0x0B51], LightModelParameter::from_gl)?, &v.floats()?),
        3 => gl.material(face(v)?, material(v)?, &v.floats()?),
        4 => _ = gl.get_material(face(v)?, material(v)?),
        5 => gl.color_material(face(v)?, material(v)?),
        6 => gl.point_size(v.number()? as f32),
        7 => gl.tex_env_mode(v.known(&[0x2100, 0x1E01, 0x0104], TexEnvMode::from_gl)?),
        8 => gl.shade_model(v.known(&[0x1D00], ShadeModel::from_gl)?),
        9 => gl.set_batching(v.flag()?),
        _ => gl.flush(),
    }
    Ok(())
}
