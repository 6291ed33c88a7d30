//! The limits of the pickers that use GL: all is well up to them, and past them the error is clear.

use glpick::glam::DMat4;
use glpick::host::{HostDraw, HostProgram, IndexType, InstanceNames};
use glpick::{
    Engine, Error, Geometry, GlPoint, IdPicker, Mesh, Mode, Pass, Profile, Region, Selector, View,
    Viewport,
};

use crate::host_exact::PLAIN;
use crate::support::cards::{card, coverage, pixel};
use crate::support::contexts::open;
use crate::support::host_scene::VertexArray;
use crate::support::unit_volume::*;

fn too_many<T>(what: &'static str, given: usize, limit: usize) -> Result<T, Error> {
    Err(Error::TooMany { what, given, limit })
}

#[test]
fn an_id_image_has_a_limit_on_its_pixels_with_all_layers_together() {
    let context = open(Profile::Core);
    let mut picker = IdPicker::new(context.gl());
    let view =
        View::new(DMat4::IDENTITY, DMat4::IDENTITY, Viewport::sized(1 << 14, 1 << 14)).unwrap();
    let rows = |rows: f64| Region::between(GlPoint::new(0.0, 0.0), GlPoint::new(16_384.0, rows));
    let refused = picker.begin(&view, rows(8193.0)).map(drop);
    assert_eq!(refused, too_many("pixels in an ID image", 8193 << 14, 1 << 27));

    let mut pass = picker.begin(&view, rows(8192.0)).unwrap();
    for layer in 0..2 {
        pass.set_layer(layer);
        card(&mut pass, 1, [0, 0, 10, 10], 0.5).unwrap();
    }
    let refused = pass.finish().map(drop);
    assert_eq!(refused, too_many("pixels in all layers and priorities", 1 << 28, 1 << 27));
}

#[test]
fn an_id_pick_may_use_64_pairs_of_layer_and_priority() {
    let context = open(Profile::Core);
    let mut picker = IdPicker::new(context.gl());
    let mut pick = |layers: u8| {
        let mut pass = picker.begin(&view(), pixel(5, 5))?;
        for layer in 0..layers {
            pass.set_layer(layer);
            card(&mut pass, layer.into(), [0, 0, 10, 10], 0.5)?;
        }
        pass.finish().map(|hits| coverage(&hits))
    };
    assert_eq!(pick(65), too_many("pairs of layer and priority", 65, 64));
    assert_eq!(pick(64), Ok(vec![(63, 1)]));
}

#[test]
fn a_draw_may_be_larger_than_a_batch_and_a_mesh_that_large_is_uploaded_once() {
    // A batch streams 2²² corners. Only the first and the last of these triangles have an area.
    const TRIANGLES: usize = 1_500_000;
    let mut vertices = vec![[2.0f32, 2.0, 0.0]; 3 * TRIANGLES];
    vertices[..3].copy_from_slice(&[[-1.0, -1.0, 0.5], [0.0, -1.0, 0.5], [-1.0, 0.0, 0.5]]);
    vertices[3 * TRIANGLES - 3..].copy_from_slice(&TRIANGLE);
    let geometry = Geometry::new(Mode::Triangles, &vertices).unwrap();
    let context = open(Profile::Core);
    let mut picker = IdPicker::new(context.gl());
    let mut pick = |geometry: Geometry| {
        let mut pass = picker.begin(&view(), region()).unwrap();
        pass.draw(geometry, DMat4::IDENTITY);
        let hits = pass.finish().unwrap();
        let hit = hits.nearest().unwrap();
        assert_eq!(hit.visible.unwrap().face, Some(TRIANGLES as u32 - 1));
        assert!((hit.max_depth.0 - 0.75).abs() < 1e-6, "{hit:?}");
        (hits.stats().draw_calls, hits.stats().uploads)
    };
    // Each batch uploads its table of draws too.
    assert_eq!(pick(geometry), (2, 4));
    let mesh = Mesh::new(geometry);
    assert_eq!([(); 2].map(|()| pick((&mesh).into())), [(1, 2), (1, 1)]);
}

#[test]
fn instances_are_limited_in_one_draw_and_cost_nothing_if_they_have_no_primitives() {
    let context = open(Profile::Core);
    let program = HostProgram::new(context.gl(), PLAIN, None).unwrap();
    let array = VertexArray::new(context.gl().glow()).per_vertex(&TRIANGLE).indexed(&[255u8; 3]);
    let restarts = HostDraw::elements(&program, array.name, Mode::Triangles, 3, IndexType::U8, 0)
        .with_primitive_restart();
    let mut selector = Selector::new(None, Engine::Cpu).unwrap();
    let mut pick = |instances: u32| {
        let draw = restarts.clone().instanced(instances, InstanceNames::From(0));
        select(&mut selector, |pass: &mut Pass| pass.draw_host(&draw)).map(|hits| hits.len())
    };
    assert_eq!(pick((1 << 31) - 1), Ok(0));
    assert_eq!(pick(1 << 31), too_many("instances in one draw", 1 << 31, (1 << 31) - 1));
}
