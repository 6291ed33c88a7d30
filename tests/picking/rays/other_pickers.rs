//! What the ray picker shares with selection and the ID picker.

use glpick::glam::dcamera::rh::proj::opengl::perspective;
use glpick::glam::{DMat4, DVec3, Vec3};
use glpick::ray::{Object, Scene};
use glpick::{Culling, Engine, Geometry, GlPoint, Hits, IdPicker, Mesh, Mode, Pass};
use glpick::{Region, Result, Selector, View, Viewport};

use super::watertight::closed;
use crate::support::contexts::{on_core_and_es, on_every_engine};
use crate::support::counting::counted;
use crate::support::random::Random;
use crate::support::unit_volume::names;

fn view() -> Result<View> {
    let camera = DMat4::from_translation(DVec3::NEG_Z * 4.0);
    View::new(perspective(0.8, 1.0, 1.0, 50.0), camera, Viewport::sized(200, 200))
}

#[test]
fn a_scene_can_be_handed_to_the_other_pickers() -> Result<()> {
    let behind = |z: f64| DMat4::from_translation(DVec3::NEG_Z * z);
    let mut scene = Scene::new();
    let hidden = scene.add(Object::sphere(0.5).named([9]).placed(behind(-2.0)))?;
    scene.set_hidden(hidden, true)?;
    scene.add(Object::sphere(1.0).named([1, 5]))?;
    scene.add(Object::cuboid(DVec3::ONE).named([2]).placed(behind(4.0)))?;
    scene.add(Object::capsule(1.0, 1.0).named([3]).placed(behind(8.0)))?;
    scene.add(Object::sphere(0.2).named([4]).placed(DMat4::from_translation(DVec3::X)))?;

    let (view, middle) = (view()?, || Region::around(GlPoint::new(100.0, 100.0), 2.0));
    let pick = |mut pass: Pass| -> Result<Vec<Vec<u32>>> {
        scene.draw(&mut pass)?;
        Ok(names(&pass.finish()?))
    };
    on_every_engine(|selector| {
        assert_eq!(pick(selector.begin(&view, middle())?)?, [&[1, 5][..], &[2], &[3]]);
        Ok(())
    });
    on_core_and_es(|context| {
        let mut picker = IdPicker::new(&counted(context));
        assert_eq!(pick(picker.begin(&view, middle()).unwrap()).unwrap(), [[1, 5]]);
    });
    Ok(())
}

#[test]
fn a_retained_mesh_picked_many_times_selects_as_its_borrowed_geometry_does() -> Result<()> {
    let faces = closed(5, Vec3::normalize);
    let (view, random) = (view()?, &mut Random::new(5));
    let mut selector = Selector::new(None, Engine::Cpu)?;
    for mode in [Mode::Triangles, Mode::Lines, Mode::Points] {
        let borrowed = Geometry::new(mode, faces.as_flattened())?;
        let retained = Mesh::new(borrowed);
        let mut records = 0;
        for _ in 0..300 {
            let scale = random.point(3.0);
            let model =
                DMat4::from_scale_rotation_translation(scale, random.rotation(), random.point(1.0));
            let (at, size) = (random.point(60.0) + 100.0, random.choose(&[1.0, 5.0, 60.0]));
            let culling = random.choose(&[Culling::None, Culling::Back]);
            let planes = [random.point(1.0).extend(0.5)];
            let planes = &planes[..random.below(2) as usize];
            let mut pick = |geometry: Geometry| -> Result<Hits> {
                let mut pass =
                    selector.begin(&view, Region::around(GlPoint::new(at.x, at.y), size))?;
                pass.set_culling(culling);
                pass.set_clip_planes(planes)?;
                pass.draw(geometry, model);
                pass.finish()
            };
            let expected = pick(borrowed)?;
            assert!(
                pick(Geometry::from(&retained))?.words().eq(expected.words()),
                "{mode:?} {model}"
            );
            records += expected.len();
        }
        assert!(records > 50, "only {records} records were compared");
    }
    Ok(())
}
