// Frozen: written against glpick 0.1.0, and never edited. If it fails, mend the library.

//! The ID picker, and the contexts that it runs on.

use std::sync::Arc;

use glpick::glow::{self, HasContext};
use glpick::{
    Gl, GlPoint, Headless, Hits, IdImage, IdPicker, Pass, Profile, Region, Request, Result, Visible,
};

use super::{CENTRE, assert_at, assert_near, moved, names, on_core_and_es, scratch, square, view};

/// Square 2 is at a depth of 0.25, and hides square 1.
fn draw(pass: &mut Pass<'_>) -> Result<()> {
    pass.with_name(1, |pass| pass.draw(&square(), moved(0.0, 0.0, 0.5)))?;
    pass.with_name(2, |pass| pass.draw(&square(), moved(0.0, 0.0, -0.5)))
}

fn pick(picker: &mut IdPicker, draw: fn(&mut Pass<'_>) -> Result<()>) -> Result<Hits> {
    let mut pass = picker.begin(&view(), Region::sized(GlPoint::new(60.5, 50.5), 5.0, 3.0))?;
    draw(&mut pass)?;
    pass.finish()
}

#[test]
fn only_what_shows_is_hit() -> Result<()> {
    on_core_and_es(|context| {
        let mut picker = IdPicker::new(context.gl());
        let hits = pick(&mut picker, draw)?;
        assert_eq!(names(&hits), [[2]]);
        let &Visible { pixels, pixel, depth, point, instance, face, .. } =
            hits.nearest().unwrap().visible.unwrap();
        assert_eq!(
            (pixels, pixel, instance, face),
            (15u64, GlPoint::new(60.5, 50.5), 0u32, Some(0u32))
        );
        assert_near(depth.0, 0.25);
        assert_at(point.unwrap(), [0.21, 0.01, -0.5]);

        let image: &IdImage = picker.last_image().unwrap();
        assert_eq!((image.width(), image.height(), image.stats().draws), (5u32, 3u32, 2));
        let pictures: [Vec<[u8; 4]>; 2] = [image.false_colours(), image.depth_shades()];
        assert!(pictures.iter().all(|picture| picture.len() == 15 && picture[7][..3] != [0; 3]));
        image.save_png(scratch("image.png"))?;
        assert!(std::fs::read(scratch("image.png")).unwrap().starts_with(b"\x89PNG"));

        for (last_wins, winner) in [(false, 1), (true, 2)] {
            picker.set_last_drawn_wins(last_wins);
            let tied = pick(&mut picker, |pass| {
                (1..=2).try_for_each(|name| {
                    pass.with_name(name, |pass| pass.draw(&square(), moved(0.0, 0.0, 0.0)))
                })
            })?;
            assert_eq!(names(&tied), [[winner]]);
        }
        picker.release()
    })
}

#[test]
fn requests_come_back_in_order_and_an_image_is_kept() -> Result<()> {
    on_core_and_es(|context| {
        let mut picker = IdPicker::new(context.gl());
        let first: Request = picker.request(&view(), Region::at(CENTRE), draw)?;
        let second = picker.request(&view(), Region::at(GlPoint::new(5.0, 5.0)), draw)?;
        assert!(first < second && picker.in_flight() == 2);
        let (request, hits) = picker.wait()?.unwrap();
        assert_eq!((request, names(&hits)), (first, vec![vec![2]]));
        let (request, hits) = match picker.poll()? {
            Some(answer) => answer,
            None => picker.wait()?.unwrap(),
        };
        assert_eq!((request, hits.len(), picker.in_flight()), (second, 0, 0));

        assert_eq!(names(&picker.cached(&view(), Region::at(CENTRE), draw)?), [[2]]);
        assert_eq!(names(&picker.cached(&view(), Region::at(CENTRE), |_| Ok(()))?), [[2]]);
        picker.invalidate();
        assert!(picker.cached(&view(), Region::at(CENTRE), |_| Ok(()))?.is_empty());
        Ok(())
    })
}

#[test]
fn a_hosts_context_is_wrapped_through_glow_or_a_loader() -> Result<()> {
    let context = Headless::open_debug(Profile::Compatibility)?;
    let _other = Headless::open_any()?;
    context.make_current()?;
    let loader = |name: &std::ffi::CStr| context.proc_address(name);
    let shared: Arc<glow::Context> = context.gl().glow().clone();
    // SAFETY: the context is current, and stays so while these are used.
    let wrapped = unsafe {
        assert_eq!(shared.get_error(), glow::NO_ERROR);
        let own = glow::Context::from_loader_function_cstr(loader);
        [Gl::from_glow(shared)?, Gl::from_glow(own)?, Gl::from_loader(loader)?]
    };
    for gl in wrapped {
        assert_eq!(names(&pick(&mut IdPicker::new(&gl), draw)?), [[2]]);
        gl.release_unused()?;
    }
    Ok(())
}
