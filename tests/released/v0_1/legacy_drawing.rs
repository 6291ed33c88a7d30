// Frozen: written against glpick 0.1.0, and never edited. If it fails, mend the library.

//! What the legacy layer draws, selects and feeds back.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use glpick::glow::{self, HasContext};
use glpick::legacy::{
    Array, Arrays, Capability, Context, DrawStyle, Effect, Face, FeedbackType, GlError, ListMode,
    Map, MapAxis, MapTarget, MatrixMode, Normals, Orientation, PolygonMode, Quadric, RenderMode,
    Scalar,
};
use glpick::{ClipDepth, Engine, Mode, Result, Winding};

use super::{SQUARE, assert_near, names, on_core_and_es};

fn context() -> Result<Context> {
    let mut gl = Context::new(None)?;
    gl.viewport(0, 0, 100, 100);
    Ok(gl)
}

fn select(gl: &mut Context, draw: impl FnOnce(&mut Context)) -> i32 {
    gl.select_buffer(64);
    gl.render_mode(RenderMode::Select);
    gl.init_names();
    gl.push_name(1);
    draw(gl);
    gl.pop_name();
    let count = gl.render_mode(RenderMode::Render);
    assert_eq!((gl.get_error(), gl.unhandled()), (None, &[][..]));
    count
}

/// Checks that some drawing makes one record, with these depths.
#[track_caller]
fn assert_hits(gl: &mut Context, [least, greatest]: [f64; 2], draw: impl FnOnce(&mut Context)) {
    assert_eq!(select(gl, draw), 1);
    let hit = gl.hits().unwrap().nearest().unwrap();
    assert_near(hit.min_depth.0, least);
    assert_near(hit.max_depth.0, greatest);
}

/// Square 2, at a depth of 0.25, hides square 1.
fn two_squares(gl: &mut Context) {
    for (name, z) in [(1, 0.5), (2, -0.5)] {
        gl.load_name(name);
        gl.push_matrix();
        gl.translate(0.0, 0.0, z);
        gl.draw_arrays(Mode::Quads, &SQUARE);
        gl.pop_matrix();
    }
}

#[test]
fn a_pick_gives_records_or_overflows() -> Result<()> {
    let gl = &mut context()?;
    assert_eq!(select(gl, two_squares), 2);
    assert_eq!(gl.selection(), [1, 0xBFFF_FFFF, 0xBFFF_FFFF, 1, 1, 0x4000_0000, 0x4000_0000, 2u32]);

    gl.select_buffer(5);
    gl.render_mode(RenderMode::Select);
    assert_eq!(gl.get_render_mode(), RenderMode::Select);
    gl.push_name(0);
    two_squares(gl);
    assert_eq!(gl.render_mode(RenderMode::Render), -1);
    assert_eq!(
        (gl.selection().len(), names(gl.hits().map_err(Clone::clone)?)),
        (5, vec![vec![1], vec![2]])
    );

    gl.matrix_mode(MatrixMode::Projection);
    gl.pick_matrix(90.0, 50.0, 5.0, 5.0, gl.get_viewport());
    gl.matrix_mode(MatrixMode::Modelview);
    assert_eq!(select(gl, two_squares), 0);
    Ok(())
}

#[test]
fn every_way_to_give_vertices_hits() -> Result<()> {
    let gl = &mut context()?;
    assert_hits(gl, [0.25, 0.75], |gl| {
        gl.begin(Mode::Triangles);
        gl.color([1.0, 0.0, 0.0]);
        gl.normal([0, 0, 1]);
        gl.tex_coord([0.5f32]);
        gl.edge_flag(true);
        gl.vertex([0, 1]);
        gl.vertex([-1.0f32, -1.0, -0.5]);
        gl.vertex([2.0f64, -2.0, 1.0, 2.0]);
        gl.end();
    });
    let mut arrays = Arrays::from(&SQUARE[..]);
    let colours = vec![[255u8; 4]; 4];
    arrays.colors = Some(Array::from(&colours));
    arrays.normals = Some((&[[0i16, 0, 1]; 4]).into());
    arrays.tex_coords = Some((&[[0.0f64; 2]; 4]).into());
    arrays.edge_flags = Some(Array::strided(&[1; 8], Scalar::U8, 1, 2));
    assert!(arrays.positions.is_some() && Arrays::default().positions.is_none());
    assert_hits(gl, [0.5; 2], |gl| gl.draw_elements(Mode::Triangles, arrays, &[0u16, 1, 2]));
    assert_hits(gl, [0.5; 2], |gl| {
        gl.begin(Mode::Points);
        gl.array_element(&arrays, 3);
        gl.end();
    });
    assert_hits(gl, [0.5; 2], |gl| gl.rect(-0.5, -0.5, 0.5, 0.5));
    assert_hits(gl, [0.75; 2], |gl| gl.raster_pos([0.0, 0.0, 0.5]));
    assert_hits(gl, [0.25; 2], |gl| gl.window_pos([5.0, 5.0, 0.25]));
    gl.draw_elements(Mode::Points, &SQUARE, &[4u8]);
    assert_eq!(gl.get_error(), Some(GlError::InvalidOperation));
    Ok(())
}

#[test]
fn culling_planes_and_depth_conventions_apply() -> Result<()> {
    let gl = &mut context()?;
    let large = |gl: &mut Context| gl.rect(-2.0, -2.0, 2.0, 2.0);
    gl.enable(Capability::CULL_FACE);
    gl.cull_face(Face::Front);
    assert_eq!(select(gl, large), 0);
    gl.front_face(Winding::Clockwise);
    assert_eq!(select(gl, large), 1);
    gl.disable(Capability::CULL_FACE);

    gl.polygon_mode(Face::FrontAndBack, PolygonMode::Line);
    assert_eq!(select(gl, large), 1);
    gl.set_polygon_mode_selects(true);
    assert_eq!(select(gl, large), 0);

    let line = |gl: &mut Context| gl.draw_arrays(Mode::Lines, &[[0, 0, -1], [0, 0, 1]]);
    gl.clip_plane(1, [0.0, 0.0, -1.0, 0.5]);
    assert_eq!(gl.get_clip_plane(1), Some([0.0, 0.0, -1.0, 0.5f64]));
    gl.enable(Capability::clip_plane(1));
    assert_hits(gl, [0.0, 0.75], line);
    gl.clip_depth(ClipDepth::ZeroToOne);
    assert_hits(gl, [0.0, 0.5], line);
    gl.depth_range(0.5, 1.0);
    assert_hits(gl, [0.5, 0.75], line);
    Ok(())
}

#[test]
fn lists_are_compiled_shared_called_and_deleted() -> Result<()> {
    let (gl, other) = (&mut context()?, &mut context()?);
    let calls = Arc::new(AtomicU32::new(0));
    let first: u32 = gl.gen_lists(2);
    gl.new_list(first, ListMode::Compile);
    two_squares(gl);
    gl.end_list();
    gl.new_list(first + 1, ListMode::CompileAndExecute);
    gl.call_list(first);
    for (effect, worth) in [(Effect::State, 1), (Effect::Picture, 10)] {
        let calls = calls.clone();
        gl.driver_call(effect, move || _ = calls.fetch_add(worth, Ordering::Relaxed));
    }
    gl.end_list();

    other.share_lists(gl);
    other.list_base(first);
    calls.store(0, Ordering::Relaxed);
    assert_eq!(select(other, |gl| gl.call_lists([0, 1])), 4);
    assert_eq!(calls.load(Ordering::Relaxed), 1);
    gl.delete_lists(first, 1);
    assert!(!gl.is_list(first) && gl.is_list(first + 1));
    Ok(())
}

#[test]
fn shapes_have_the_sizes_that_glu_and_glut_give_them() -> Result<()> {
    let gl = &mut context()?;
    let mut quadric = Quadric::default();
    let Quadric { draw_style, normals, orientation, texture, .. } = quadric;
    assert_eq!(
        (draw_style, normals, orientation, texture),
        (DrawStyle::Fill, Normals::Smooth, Orientation::Outside, false)
    );
    for (style, normals) in [
        (DrawStyle::Fill, Normals::None),
        (DrawStyle::Line, Normals::Flat),
        (DrawStyle::Silhouette, Normals::Smooth),
        (DrawStyle::Point, Normals::Smooth),
    ] {
        (quadric.draw_style, quadric.normals, quadric.orientation) =
            (style, normals, Orientation::Inside);
        assert_hits(gl, [0.25, 0.75], |gl| gl.sphere(&quadric, 0.5, 8, 4));
        assert_hits(gl, [0.5, 0.75], |gl| gl.cylinder(&quadric, 0.5, 0.25, 0.5, 8, 2));
        assert_hits(gl, [0.5; 2], |gl| gl.disk(&quadric, 0.1, 0.5, 8, 2));
        assert_hits(gl, [0.5; 2], |gl| gl.partial_disk(&quadric, 0.1, 0.5, 8, 2, 0.0, 90.0));
    }
    for cube in [Context::solid_cube, Context::wire_cube] {
        assert_hits(gl, [0.25, 0.75], |gl| cube(gl, 1.0));
    }
    for sphere in [Context::solid_sphere, Context::wire_sphere] {
        assert_hits(gl, [0.25, 0.75], |gl| sphere(gl, 0.5, 8, 4));
    }
    for upright in
        [Context::solid_cone, Context::wire_cone, Context::solid_cylinder, Context::wire_cylinder]
    {
        assert_hits(gl, [0.5, 0.75], |gl| upright(gl, 0.25, 0.5, 8, 2));
    }
    for torus in [Context::solid_torus, Context::wire_torus] {
        assert_hits(gl, [0.375, 0.625], |gl| torus(gl, 0.25, 0.5, 4, 8));
    }
    gl.scale(0.5, 0.5, 0.5);
    for octahedron in [Context::solid_octahedron, Context::wire_octahedron] {
        assert_hits(gl, [0.25, 0.75], octahedron);
    }
    for polyhedron in [
        Context::solid_tetrahedron,
        Context::wire_tetrahedron,
        Context::solid_dodecahedron,
        Context::wire_dodecahedron,
        Context::solid_icosahedron,
        Context::wire_icosahedron,
    ] {
        assert_eq!(select(gl, polyhedron), 1);
    }
    Ok(())
}

#[test]
fn evaluators_follow_their_control_points() -> Result<()> {
    let gl = &mut context()?;
    let (target, axis) = (MapTarget::Vertex3, MapAxis { domain: [0.0, 1.0], stride: 3, order: 2 });
    // Both maps have z = u − 0.5.
    let points = [0.0, 0.0, -0.5, 0.0, 0.0, 0.5, 0.0, 0.5, -0.5, 0.0, 0.5, 0.5];
    gl.map1(target, axis, &points);
    gl.map2(target, axis, MapAxis { stride: 6, ..axis }, &points);
    gl.enable(Capability::map1(target));
    gl.enable(Capability::map2(target));
    gl.map_grid1(4, 0.0, 1.0);
    gl.map_grid2(4, 0.0, 1.0, 2, 0.0, 1.0);
    let Map { order, domain, coefficients, .. } = gl.get_map1(target).unwrap();
    assert_eq!(
        (order, domain, coefficients),
        (vec![2usize], vec![0.0, 1.0f64], points[..6].to_vec())
    );
    assert_eq!(gl.get_map2(target).unwrap().order, [2, 2]);

    assert_hits(gl, [0.25, 0.5], |gl| gl.eval_mesh1(PolygonMode::Line, 0, 2));
    assert_hits(gl, [0.5, 0.75], |gl| gl.eval_mesh2(PolygonMode::Fill, 2, 4, 0, 2));
    let evaluations: [fn(&mut Context); 4] = [
        |gl| gl.eval_coord1(0.25),
        |gl| gl.eval_coord2(0.25, 1.0),
        |gl| gl.eval_point1(1),
        |gl| gl.eval_point2(1, 2),
    ];
    for evaluate in evaluations {
        assert_hits(gl, [0.375; 2], |gl| {
            gl.begin(Mode::Points);
            evaluate(gl);
            gl.end();
        });
    }
    Ok(())
}

#[test]
fn feedback_writes_tokens_and_window_coordinates() -> Result<()> {
    let gl = &mut context()?;
    gl.feedback_buffer(64, FeedbackType::Xyz);
    gl.render_mode(RenderMode::Feedback);
    gl.pass_through(7.0);
    gl.draw_arrays(Mode::Points, &[[0.5f32, -0.5, 0.5]]);
    gl.raster_pos([0, 0]);
    gl.bitmap(1, 1, 10.0, 0.0);
    gl.draw_pixels(1, 1);
    gl.copy_pixels(1, 1);
    assert_eq!(gl.render_mode(RenderMode::Render), 18);
    let expected: [&[f32]; 5] = [
        &[1792.0, 7.0],
        &[1793.0, 75.0, 25.0, 0.75],
        &[1796.0, 50.0, 50.0, 0.5],
        &[1797.0, 60.0, 50.0, 0.5],
        &[1798.0, 60.0, 50.0, 0.5],
    ];
    assert_eq!(gl.feedback(), expected.concat());
    Ok(())
}

#[test]
fn over_a_real_context_it_draws_and_picks_what_shows() -> Result<()> {
    on_core_and_es(|context| {
        let (gl, driver) = (&mut Context::new(Some(context.gl()))?, context.gl().glow());
        // SAFETY: the context is current.
        unsafe {
            let (image, target) = (driver.create_renderbuffer().ok(), glow::RENDERBUFFER);
            driver.bind_renderbuffer(target, image);
            driver.renderbuffer_storage(target, glow::RGBA8, 100, 100);
            driver.bind_framebuffer(glow::FRAMEBUFFER, driver.create_framebuffer().ok());
            driver.framebuffer_renderbuffer(
                glow::FRAMEBUFFER,
                glow::COLOR_ATTACHMENT0,
                target,
                image,
            );
        }
        gl.viewport(0, 0, 100, 100);
        gl.set_batching(true);
        gl.color([1.0, 0.0, 1.0, 1.0]);
        gl.rect(-0.5, -0.5, 0.5, 0.5);
        gl.flush();
        let mut pixel = [0; 4];
        let into = glow::PixelPackData::Slice(Some(&mut pixel));
        // SAFETY: the context is current, and one pixel fits.
        unsafe { driver.read_pixels(50, 50, 1, 1, glow::RGBA, glow::UNSIGNED_BYTE, into) };
        assert_eq!(pixel, [255, 0, 255, 255]);

        gl.set_engine(Engine::Gpu)?;
        assert_eq!((gl.engine(), select(gl, two_squares)), (Engine::Gpu, 2));
        gl.set_visible_only(true)?;
        assert_hits(gl, [0.25; 2], two_squares);
        Ok(())
    })
}
