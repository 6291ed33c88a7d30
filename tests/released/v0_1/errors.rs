// Frozen: written against glpick 0.1.0, and never edited. If it fails, mend the library.

//! Bad input is an error that names its cause.

use std::path::PathBuf;

use glpick::glam::Mat4;
use glpick::ray::{Object, Ray, Scene};
use glpick::{
    Depth, Engine, Error, Geometry, GlPoint, MAX_CLIP_PLANES, MAX_NAME_DEPTH, Mode, Region, Result,
    Selector, Skin, Vertices, View, Viewport, WindowPoint,
};

use super::{CENTRE, SQUARE, square, view};

#[test]
fn a_pass_refuses_misuse_and_goes_on() -> Result<()> {
    let mut selector = Selector::new(None, Engine::Cpu)?;
    let empty = selector.begin(&view(), Region::sized(CENTRE, 0.0, 2.0)).err();
    assert_eq!(empty, Some(Error::EmptyRegion { width: 0.0, height: 2.0 }));
    let line = Region::lasso([CENTRE, GlPoint::new(1.0, 1.0)]);
    assert_eq!(selector.begin(&view(), line).err(), Some(Error::DegenerateLasso));

    let mut pass = selector.begin(&view(), Region::at(CENTRE))?;
    assert_eq!(pass.pop_name(), Err(Error::NameStackUnderflow));
    assert_eq!(pass.load_name(1), Err(Error::NameStackEmpty));
    (0..MAX_NAME_DEPTH).try_for_each(|_| pass.push_name(1))?;
    assert_eq!(pass.push_name(1), Err(Error::NameStackOverflow { limit: MAX_NAME_DEPTH }));
    let planes = pass.set_clip_planes(&[[0.0, 0.0, 0.0, 1.0]; MAX_CLIP_PLANES + 1]);
    assert!(matches!(planes, Err(Error::TooMany { limit: MAX_CLIP_PLANES, .. })));

    pass.init_names();
    pass.draw(&square(), Mat4::IDENTITY);
    let overflow = pass.finish()?.write_select_buffer(&mut [0; 2]);
    assert_eq!(overflow, Err(Error::SelectBufferTooSmall { hits: 1, needed: 3, given: 2 }));
    Ok(())
}

#[test]
fn bad_geometry_is_refused() -> Result<()> {
    let past = Geometry::indexed(Mode::Points, &SQUARE, &[4u8]).err();
    assert_eq!(past, Some(Error::IndexOutOfRange { index: 4, vertices: 4 }));
    let overrun = Vertices::strided::<[f32; 3]>(&[0u8; 20], 0, 16, 2).err();
    assert_eq!(overrun, Some(Error::StrideOverrun { count: 2, stride: 16, needed: 28, given: 20 }));
    let few = square().with_tex_coords(&[[0.0f32; 2]]);
    assert!(matches!(few, Err(Error::CountMismatch { what: _, given: 1, vertices: 4 })));
    let skin = Skin::new(&square(), &[[1u16; 4]; 4], &[[0.25; 4]; 4])?;
    assert_eq!(skin.pose(&[Mat4::IDENTITY]), Err(Error::TooFewJoints { given: 1, needed: 2 }));
    Ok(())
}

#[test]
fn bad_views_engines_and_objects_are_refused() -> Result<()> {
    let new = |projection, width| View::new(projection, Mat4::IDENTITY, Viewport::sized(width, 9));
    assert_eq!(new(Mat4::IDENTITY, 0), Err(Error::EmptyViewport { width: 0, height: 9 }));
    assert!(matches!(new(Mat4::NAN, 9), Err(Error::NotFinite(_))));
    assert!(matches!(
        new(Mat4::ZERO, 9)?.unproject(CENTRE, Depth(0.5)),
        Err(Error::SingularView(_))
    ));
    assert_eq!(new(Mat4::ZERO, 9)?.project([0.0; 3]), Err(Error::ZeroW));
    assert_eq!(
        Viewport::new(1, 1, 9, 9).to_gl(WindowPoint::default()),
        Err(Error::UnknownWindowHeight)
    );

    assert_eq!("steam".parse::<Engine>(), Err(Error::UnknownEngine("steam".into())));
    assert_eq!(Selector::new(None, Engine::Gpu).err(), Some(Error::EngineNeedsGl));

    assert_eq!(Ray::new([0.0; 3], [0.0; 3]), Err(Error::ZeroDirection));
    let mut scene = Scene::new();
    assert!(matches!(scene.add(Object::sphere(-1.0)), Err(Error::BadSize { what: _, size: -1.0 })));
    let handle = scene.add(Object::sphere(1.0))?;
    scene.remove(handle)?;
    assert_eq!(scene.get(handle).err(), Some(Error::StaleHandle));
    Ok(())
}

#[test]
fn every_other_error_keeps_its_fields_and_has_a_message() {
    let errors = [
        Error::TooMany { what: "planes", given: 2usize, limit: 1usize },
        Error::Unsupported("question"),
        Error::Write { path: PathBuf::new(), cause: String::new() },
        Error::Model { path: PathBuf::new(), place: Some(String::new()), cause: String::new() },
        Error::EmptyBody,
        Error::NoContext,
        Error::ContextTooOld { version: String::new() },
        Error::HostProgramDeleted,
        Error::DrawSkipped,
        Error::HostFeedbackActive,
        Error::Headless(String::from("cause")),
        Error::Shader { stage: "vertex", log: String::new() },
        Error::AttributeWithoutLocation(String::from("position")),
        Error::HostDraw(String::from("cause")),
        Error::IncompleteFramebuffer { width: 1u32, height: 1u32, status: 0u32 },
        Error::Driver(String::from("cause")),
    ];
    for error in errors {
        let boxed: Result<(), Box<dyn std::error::Error + Send + Sync>> = Err(error.into());
        assert!(boxed.is_err_and(|error| !error.to_string().is_empty()));
    }
}
