//! Bad input gets a typed error that names its cause, and costs nothing that was drawn before.

use std::ffi::{CStr, c_char, c_void};

use glpick::glam::{DMat4, DVec3, DVec4};
use glpick::{
    Depth, Engine, Error, Geometry, Gl, GlPoint, MAX_CLIP_PLANES, MAX_NAME_DEPTH, Mode, Pass,
    Profile, Region, Result, Selector, Vertices, View, Viewport, WindowPoint,
};

use crate::support::contexts::{on_every_engine, open};
use crate::support::unit_volume::*;

/// Makes `mistake` between two hits, which must then share one record as if it had not been made.
fn check_refused(names_below: usize, mistake: impl Fn(&mut Pass) -> Result<()>, expected: Error) {
    on_every_engine(|selector| {
        let hits = select(selector, |pass| {
            (0..names_below).try_for_each(|_| pass.push_name(5))?;
            hit_at(pass, 0.25)?;
            assert_eq!(mistake(pass).as_ref(), Err(&expected));
            hit_at(pass, 0.75)
        })?;
        assert_eq!(names(&hits), [vec![5; names_below]]);
        assert_depths(&hits, &[[0.25, 0.75]]);
        assert_works(selector);
        Ok(())
    });
}

fn assert_works(selector: &mut Selector) {
    assert_depths(&select(selector, |pass| hit_at(pass, 0.5)).unwrap(), &[[0.5, 0.5]]);
}

#[test]
fn pushing_on_a_full_name_stack_overflows() {
    let overflow = Error::NameStackOverflow { limit: MAX_NAME_DEPTH };
    check_refused(MAX_NAME_DEPTH, |pass| pass.push_name(1), overflow.clone());
    check_refused(MAX_NAME_DEPTH, |pass| pass.with_name(1, |_| unreachable!()), overflow);
}

#[test]
fn popping_an_empty_name_stack_underflows() {
    check_refused(0, |pass| pass.pop_name(), Error::NameStackUnderflow);
}

#[test]
fn loading_on_an_empty_name_stack_is_refused() {
    check_refused(0, |pass| pass.load_name(1), Error::NameStackEmpty);
}

#[test]
fn bad_clip_planes_are_refused_whole() {
    let (limit, given) = (MAX_CLIP_PLANES, MAX_CLIP_PLANES + 1);
    let too_many = Error::TooMany { what: "clip planes", given, limit };
    check_refused(1, |pass| pass.set_clip_planes(&vec![DVec4::NEG_Z; given]), too_many);
    let planes = [DVec4::NEG_Z, DVec4::NAN];
    check_refused(1, |pass| pass.set_clip_planes(&planes), Error::NotFinite("a clip plane"));
}

#[test]
fn an_index_out_of_range_is_named() {
    for index in [3, u32::MAX] {
        let error = Geometry::indexed(Mode::Triangles, &TRIANGLE, &[0, index, 2]).unwrap_err();
        assert_eq!(error, Error::IndexOutOfRange { index, vertices: 3 });
    }
    let error = Geometry::indexed(Mode::Points, &TRIANGLE[..0], &[0_u16]).unwrap_err();
    assert_eq!(error, Error::IndexOutOfRange { index: 0, vertices: 0 });
}

#[test]
fn a_stride_that_overruns_its_slice_tells_the_bytes_needed() {
    let strided = |offset, stride, count| {
        Vertices::strided::<[f32; 3]>(&[0_u8; 56], offset, stride, count).map(|v| v.len())
    };
    assert_eq!(strided(4, 20, 3), Ok(3), "the last vertex needs no padding after it");
    let overrun = Error::StrideOverrun { count: 3, stride: 20, needed: 57, given: 56 };
    assert_eq!(strided(5, 20, 3), Err(overrun));
    for huge in [strided(usize::MAX, 12, 1), strided(0, usize::MAX, 3), strided(0, 12, usize::MAX)]
    {
        assert!(matches!(huge, Err(Error::StrideOverrun { .. })), "{huge:?}");
    }
}

#[test]
fn a_region_that_is_empty_or_nowhere_is_refused() {
    let point = GlPoint::new(50.0, 50.0);
    let empty = |width, height| Error::EmptyRegion { width, height };
    let cases = [
        (Region::around(point, 0.0), empty(0.0, 0.0)),
        (Region::sized(point, 5.0, -1.0), empty(5.0, -1.0)),
        (Region::between(point, GlPoint::new(50.0, 60.0)), empty(0.0, 10.0)),
        (Region::around(point, f64::NAN), Error::NotFinite("the region's size")),
        (Region::around(GlPoint::new(f64::NAN, 0.0), 1.0), Error::NotFinite("the screen position")),
        (Region::around(WindowPoint::new(1.0, 1.0), 1.0), Error::UnknownWindowHeight),
    ];
    on_every_engine(|selector| {
        for (region, expected) in cases.clone() {
            assert_eq!(selector.begin(&view(), region).unwrap_err(), expected);
            assert_works(selector);
        }
        Ok(())
    });
}

#[test]
fn a_view_says_which_of_its_parts_is_not_finite() {
    let (good, bad) = (DMat4::IDENTITY, DMat4::from_translation(DVec3::new(0.0, f64::NAN, 0.0)));
    assert_eq!(View::new(bad, good, viewport()), Err(Error::NotFinite("the projection matrix")));
    assert_eq!(View::new(good, bad, viewport()), Err(Error::NotFinite("the camera matrix")));
    assert_eq!(view().with_depth_range(0.0, f64::NAN), Err(Error::NotFinite("the depth range")));
}

#[test]
fn a_viewport_with_no_area_is_refused() {
    let view = View::new(DMat4::IDENTITY, DMat4::IDENTITY, Viewport::sized(640, 0));
    assert_eq!(view, Err(Error::EmptyViewport { width: 640, height: 0 }));
}

#[test]
fn a_singular_view_selects_but_does_not_unproject() -> Result<()> {
    let (good, flat) = (DMat4::IDENTITY, DMat4::from_scale(DVec3::new(1.0, 1.0, 0.0)));
    let point = GlPoint::new(50.0, 50.0);
    for (view, culprit) in [
        (View::new(flat, good, viewport())?, "the projection matrix"),
        (View::new(good, flat, viewport())?, "the camera matrix"),
    ] {
        assert_eq!(view.unproject(point, Depth(0.5)), Err(Error::SingularView(culprit)));
        assert_eq!(view.ray(point).err(), Some(Error::SingularView(culprit)));
        on_every_engine(|selector| {
            let triangle = (Mode::Triangles, &TRIANGLE[..]);
            assert_range(selector, |pass| pass.set_view(&view), triangle, Some([0.5, 0.5]));
            Ok(())
        });
    }
    Ok(())
}

#[test]
fn a_model_matrix_that_is_not_finite_drops_only_its_own_draw() {
    on_every_engine(|selector| {
        let hits = select(selector, |pass| {
            for bad in [f64::NAN, f64::INFINITY] {
                let model = DMat4::from_translation(DVec3::new(bad, 0.0, 0.0));
                pass.draw(Geometry::new(Mode::Triangles, &TRIANGLE)?, model);
            }
            hit_at(pass, 0.5)
        })?;
        assert_depths(&hits, &[[0.5, 0.5]]);
        Ok(())
    });
}

#[test]
fn a_context_that_is_too_old_is_refused_with_its_version() {
    extern "system" fn desktop(_: u32) -> *const c_char {
        c"3.2 Mesa".as_ptr()
    }
    extern "system" fn embedded(_: u32) -> *const c_char {
        c"OpenGL ES 2.0 Mesa".as_ptr()
    }

    let context = open(Profile::Core);
    for (get_string, version) in
        [(desktop as *const c_void, "OpenGL 3.2"), (embedded as *const c_void, "OpenGL ES 2.0")]
    {
        let loader = |name: &CStr| match name.to_bytes() {
            b"glGetString" => get_string,
            _ => context.proc_address(name),
        };
        // SAFETY: the context is current, and the stand-in has the signature of `glGetString`.
        let error = unsafe { Gl::from_loader(loader) }.unwrap_err();
        assert_eq!(error, Error::ContextTooOld { version: version.into() });
    }
}

#[test]
fn a_pick_with_no_current_context_is_an_error_until_it_is_current_again() -> Result<()> {
    let context = open(Profile::Core);
    let mut selector = Selector::new(Some(context.gl()), Engine::Gpu)?;
    assert_works(&mut selector);

    drop(open(Profile::Core));
    assert_eq!(select(&mut selector, |pass| hit_at(pass, 0.5)).err(), Some(Error::NoContext));

    context.make_current()?;
    assert_works(&mut selector);
    Ok(())
}
