// Frozen: written against glpick 0.1.0, and never edited. If it fails, mend the library.

//! Selectors, passes, hits, regions and meshes.

use glpick::glam::{DMat4, DVec2, DVec3, DVec4, Mat4, Vec2, Vec3, Vec4};
use glpick::{
    Culling, Engine, Geometry, GlPoint, Hit, HitIter, Hits, Indices, MAX_CLIP_PLANES,
    MAX_NAME_DEPTH, Mesh, Mode, Pass, Position, Region, Result, Selector, Skin, Stats, Vertices,
    Winding, WindowPoint,
};

use super::{CENTRE, SQUARE, assert_at, assert_near, moved, names, on_core_and_es, square, view};

fn select(region: Region, draw: impl FnOnce(&mut Pass<'_>) -> Result<()>) -> Result<Hits> {
    let mut selector = Selector::new(None, Engine::Cpu)?;
    let mut pass = selector.begin(&view(), region)?;
    draw(&mut pass)?;
    pass.finish()
}

fn is_hit(region: Region, geometry: Geometry<'_>) -> Result<bool> {
    let hits =
        select(region, |pass| pass.with_name(1, |pass| pass.draw(geometry, Mat4::IDENTITY)))?;
    Ok(!hits.is_empty())
}

/// Two squares under the cursor, at depths of 0.75 and 0.25, and one beside it.
fn three_squares(selector: &mut Selector) -> Result<Hits> {
    let mesh = square();
    let mut pass: Pass<'_> =
        selector.begin(&view(), Region::around(WindowPoint::new(50.0, 50.0), 5.0))?;
    pass.init_names();
    pass.push_name(1)?;
    pass.draw(&mesh, moved(0.0, 0.0, 0.5));
    pass.load_name(2)?;
    let answer = pass.with_name(3, |pass| {
        pass.draw(&mesh, moved(0.0, 0.0, -0.5));
        42
    })?;
    assert_eq!(answer, 42);
    pass.draw(&mesh, moved(0.9, 0.0, 0.0));
    pass.pop_name()?;
    let hits = pass.finish()?;

    assert_eq!(names(&hits), [vec![1], vec![2, 3]]);
    for (hit, depth) in (&hits).into_iter().zip([0.75, 0.25]) {
        assert_near(hit.min_depth.0, depth);
        assert_near(hit.max_depth.0, depth);
    }
    Ok(hits)
}

#[test]
fn hits_are_the_records_of_the_specification() -> Result<()> {
    let hits = three_squares(&mut Selector::new(None, Engine::Cpu)?)?;
    let words = [1, 0xBFFF_FFFF, 0xBFFF_FFFF, 1, 2, 0x4000_0000, 0x4000_0000, 2, 3u32];
    let mut buffer = [7; 10];
    assert_eq!(
        (hits.len(), hits.words_needed(), hits.write_select_buffer(&mut buffer)?),
        (2usize, 9usize, 2usize)
    );
    assert_eq!((&buffer[..9], buffer[9]), (&words[..], 7));
    assert!(hits.words().eq(words));

    let nearest: Hit<'_> = hits.nearest().unwrap();
    let Hit { names, layer, priority, distance, visible, .. } = nearest;
    assert_eq!(
        (names, layer, priority, distance, visible),
        (&[2u32, 3][..], 0u8, 0u8, None::<f64>, None)
    );
    assert_eq!(nearest.name(), Some(3));
    let sorted: Vec<Hit<'_>> = hits.sorted();
    let mut records: HitIter<'_> = hits.iter();
    assert_eq!(
        (records.len(), records.next_back(), records.next()),
        (2, Some(sorted[0]), Some(sorted[1]))
    );

    let Stats {
        draws,
        draws_rejected,
        primitives,
        draw_calls,
        uploads,
        readbacks,
        pixels_read,
        ..
    } = hits.stats();
    assert_eq!([draws, draws_rejected, primitives], [3u64, 1, 4]);
    assert_eq!([draw_calls, uploads, readbacks, pixels_read], [0u64; 4]);
    assert!(Hits::default().is_empty());
    Ok(())
}

#[test]
fn the_gpu_engine_gives_the_same_records() -> Result<()> {
    on_core_and_es(|context| {
        let mut selector = Selector::new(Some(context.gl()), Engine::Gpu)?;
        assert_eq!(selector.engine(), Engine::Gpu);
        three_squares(&mut selector)?;
        selector.release()
    })
}

#[test]
fn engines_have_names() -> Result<()> {
    for (engine, name) in [(Engine::Auto, "auto"), (Engine::Cpu, "cpu"), (Engine::Gpu, "gpu")] {
        assert_eq!((name.parse::<Engine>()?, engine.to_string().as_str()), (engine, name));
    }
    assert_eq!(Engine::default(), Engine::Auto);
    Ok(())
}

#[test]
fn regions_have_their_shapes() -> Result<()> {
    let (square, at) = (Geometry::new(Mode::Quads, &SQUARE)?, GlPoint::new);
    let cases = [
        (Region::at(at(74.0, 50.0)), true),
        (Region::at(at(76.0, 50.0)), false),
        (Region::around(at(80.0, 80.0), 12.0), true),
        (Region::radius(at(80.0, 80.0), 6.0), false),
        (Region::radius(at(80.0, 80.0), 8.0), true),
        (Region::sized(at(80.0, 50.0), 12.0, 2.0), true),
        (Region::sized(at(80.0, 50.0), 2.0, 12.0), false),
        (Region::between(at(20.0, 20.0), WindowPoint::new(80.0, 20.0)).enclosed(), true),
        (Region::between(at(30.0, 20.0), at(80.0, 80.0)).enclosed(), false),
        (Region::lasso([at(0.0, 0.0), at(60.0, 0.0), at(0.0, 60.0)]), true),
        (Region::lasso(vec![at(0.0, 0.0), at(40.0, 0.0), at(0.0, 40.0)]), false),
    ];
    for (region, expected) in cases {
        assert_eq!(is_hit(region.clone(), square)?, expected, "{region:?}");
    }
    Ok(())
}

#[test]
fn culling_removes_the_side_that_it_names() -> Result<()> {
    assert_eq!(
        (Culling::default(), Winding::default()),
        (Culling::None, Winding::CounterClockwise)
    );
    for culling in [Culling::None, Culling::Back, Culling::Front, Culling::All] {
        for winding in [Winding::CounterClockwise, Winding::Clockwise] {
            let faces_the_eye = match winding {
                Winding::CounterClockwise => true,
                Winding::Clockwise => false,
            };
            let stays = match culling {
                Culling::None => true,
                Culling::Back => faces_the_eye,
                Culling::Front => !faces_the_eye,
                Culling::All => false,
            };
            let hits = select(Region::at(CENTRE), |pass| {
                pass.set_culling(culling);
                pass.set_front_face(winding);
                pass.draw(&square(), Mat4::IDENTITY);
                Ok(())
            })?;
            assert_eq!(hits.len(), usize::from(stays), "{culling:?}, {winding:?}");
        }
    }
    Ok(())
}

#[test]
fn planes_layers_priorities_and_views_apply_to_later_draws() -> Result<()> {
    let draw = |pass: &mut Pass<'_>, name| {
        pass.with_name(name, |pass| pass.draw(&square(), DMat4::IDENTITY))
    };
    let hits = select(Region::at(CENTRE), |pass| {
        pass.set_clip_planes(&[[1.0, 0.0, 0.0, -0.25]; MAX_CLIP_PLANES])?;
        draw(pass, 1)?;
        pass.set_clip_planes(&[DVec4::new(1.0, 0.0, 0.0, 0.25)])?;
        draw(pass, 2)?;
        pass.clear_clip_planes();
        pass.set_priority(1);
        draw(pass, 3)?;
        pass.set_priority(0);
        pass.set_layer(1);
        pass.set_view(&view().with_depth_range(0.5, 1.0)?)?;
        draw(pass, 4)
    })?;
    let ranked = hits
        .sorted()
        .into_iter()
        .map(|hit| (hit.names[0], hit.layer, hit.priority, hit.min_depth.0));
    assert_eq!(ranked.collect::<Vec<_>>(), [(4, 1, 0, 0.75), (3, 0, 1, 0.5), (2, 0, 0, 0.5)]);
    const { assert!(MAX_CLIP_PLANES >= 8usize && MAX_NAME_DEPTH >= 1024usize) };
    Ok(())
}

#[test]
fn vertices_and_indices_come_in_every_form() -> Result<()> {
    fn point_is_hit<P: Position>(point: P) -> Result<bool> {
        is_hit(Region::at(GlPoint::new(75.0, 50.0)), Geometry::new(Mode::Points, &vec![point])?)
    }
    assert!(point_is_hit([0.5f32, 0.0])? && point_is_hit([0.5f64, 0.0])?);
    assert!(point_is_hit([0.5f32, 0.0, 0.0])? && point_is_hit([0.5f64, 0.0, 0.0])?);
    assert!(point_is_hit([1.0f32, 0.0, 0.0, 2.0])? && point_is_hit([1.0f64, 0.0, 0.0, 2.0])?);
    assert!(point_is_hit(Vec2::X / 2.0)? && point_is_hit(DVec2::X / 2.0)?);
    assert!(point_is_hit(Vec3::X / 2.0)? && point_is_hit(DVec3::X / 2.0)?);
    assert!(point_is_hit(Vec4::X + 2.0 * Vec4::W)? && point_is_hit(DVec4::X + 2.0 * DVec4::W)?);

    let interleaved = [9.0f32, -0.5, -0.5, 9.0, 0.5, -0.5, 9.0, 0.0, 0.5];
    let vertices: Vertices<'_> = Vertices::strided::<[f32; 2]>(&interleaved, 4, 12, 3)?;
    assert_eq!(
        (vertices.len(), vertices.is_empty(), Vertices::from(&SQUARE[..]).len()),
        (3, false, 4)
    );
    let owned = vec![0u32, 1, 2];
    let forms = [
        Indices::U8(&[0, 1, 2]),
        Indices::U16(&[0, 1, 2]),
        Indices::U32(&owned),
        (&[0u8, 1, 2]).into(),
        (&[0u16, 1, 2][..]).into(),
        (&owned).into(),
    ];
    for indices in forms {
        let triangle = Geometry::indexed(Mode::Triangles, vertices, indices)?;
        assert!(is_hit(Region::at(CENTRE), Geometry::from(&triangle))?);
    }
    Ok(())
}

#[test]
fn each_mode_joins_six_vertices_in_its_own_way() -> Result<()> {
    let hexagon = [[2.0f32, 0.0], [1.0, 1.0], [-1.0, 1.0], [-2.0, 0.0], [-1.0, -1.0], [1.0, -1.0]];
    let counts = [
        (Mode::Points, 6),
        (Mode::Lines, 3),
        (Mode::LineLoop, 6),
        (Mode::LineStrip, 5),
        (Mode::Triangles, 2),
        (Mode::TriangleStrip, 4),
        (Mode::TriangleFan, 4),
        (Mode::Quads, 2),
        (Mode::QuadStrip, 4),
        (Mode::Polygon, 4),
    ];
    for (mode, count) in counts {
        let mesh = Mesh::new(Geometry::new(mode, &hexagon)?);
        assert_eq!((mesh.mode(), mesh.primitives().len()), (mode, count));
    }
    Ok(())
}

#[test]
fn meshes_move_and_are_posed() -> Result<()> {
    let first = |mesh: &Mesh| -> DVec3 { mesh.primitives().next().unwrap()[0] };
    let rest = Mesh::new(Geometry::new(Mode::Points, &[Vec3::X])?);
    assert!(rest == rest.clone() && rest != square());
    assert_at(first(&rest.with_vertices(&[Vec3::Y])?), [0.0, 1.0, 0.0]);

    let skin = Skin::new(&rest, &[[0u8, 1, 0, 0]], &[[3.0, 1.0, 0.0, 0.0]])?;
    assert_at(first(&skin.pose(&[Mat4::IDENTITY, moved(0.0, 4.0, 0.0)])?), [1.0, 1.0, 0.0]);
    Ok(())
}
