//! The cases that trip other ID pickers, with answers counted by hand.

use glpick::glam::{DMat4, DVec2, DVec3};
use glpick::{
    Culling, Engine, Geometry, GlPoint, Hits, MAX_NAME_DEPTH, Mesh, Mode, Pass, Region, Selector,
    View, Viewport, WindowPoint,
};

use super::{STACK, on_each_picker, pick, stack};
use crate::support::cards::*;
use crate::support::unit_volume::{assert_depths, names, region, view};

fn ranking(hits: &Hits) -> Vec<u32> {
    let ranking: Vec<_> = hits.sorted().iter().map(|hit| hit.names[0]).collect();
    assert_eq!(hits.nearest().map(|hit| hit.names[0]), ranking.first().copied());
    ranking
}

fn within_five_of_the_middle() -> Region {
    Region::radius(GlPoint::new(50.5, 50.5), 5.0)
}

#[test]
fn only_what_shows_is_hit() {
    on_each_picker(|picker| {
        let hits = pick(picker, &view(), region(), stack)?;
        assert_eq!(coverage(&hits), STACK);
        assert_depths(&hits, &[[0.25; 2], [0.75; 2]]);
        Ok(())
    });
}

#[test]
fn depths_are_those_of_the_visible_pixels() {
    // Its depth is x / 100.
    let ramp = [[0.0, 0.0, 0.0], [100.0, 0.0, 1.0], [100.0, 100.0, 1.0], [0.0, 100.0, 0.0]];
    on_each_picker(|picker| {
        let hits = pick(picker, &view(), rectangle([20, 40, 80, 50]), |pass| {
            shape(pass, 1, Mode::Quads, &ramp)?;
            card(pass, 2, [0, 0, 100, 100], 0.5)
        })?;
        assert_eq!(coverage(&hits), [(1, 300), (2, 300)]);
        assert_depths(&hits, &[[0.205, 0.495], [0.5; 2]]);
        Ok(())
    });
}

#[test]
fn every_32_bit_name_survives_and_the_background_is_none_of_them() {
    let awkward = [0, 1, 255, 256, 1 << 24, (1 << 24) + 1, 1 << 31, u32::MAX];
    let row = |pass: &mut Pass| {
        (0..).zip(awkward).try_for_each(|(x, name)| card(pass, name, [x, 0, x + 1, 1], 0.5))
    };
    on_each_picker(|picker| {
        assert_eq!(coverage(&pick(picker, &view(), region(), row)?), awkward.map(|name| (name, 1)));
        assert!(pick(picker, &view(), pixel(50, 50), row)?.is_empty());
        Ok(())
    });
}

#[test]
fn name_stacks_survive_from_empty_to_full() {
    let full: Vec<_> = (0..MAX_NAME_DEPTH as u32).map(|level| u32::MAX - level).collect();
    on_each_picker(|picker| {
        let hits = pick(picker, &view(), region(), |pass| {
            let corner = [[0.5_f32, 0.5, 0.0], [1.0, 0.5, 0.0], [1.0, 1.0, 0.0]];
            pass.draw(Geometry::new(Mode::Triangles, &corner)?, DMat4::IDENTITY);
            let (&top, below) = full.split_last().unwrap();
            below.iter().try_for_each(|&name| pass.push_name(name))?;
            card(pass, top, [0, 0, 10, 10], 0.5)
        })?;
        assert_eq!(names(&hits), [vec![], full.clone()]);
        Ok(())
    });
}

#[test]
fn a_name_for_each_of_many_pixels_comes_back_in_draw_order() {
    const SIDE: u32 = 300;
    let view = View::new(DMat4::IDENTITY, DMat4::IDENTITY, Viewport::sized(SIDE, SIDE)).unwrap();
    let dot = Mesh::new(Geometry::new(Mode::Points, &[[0.0_f32; 3]]).unwrap());
    on_each_picker(|picker| {
        let hits = pick(picker, &view, rectangle([0, 0, 300, 300]), |pass| {
            (0..SIDE * SIDE).try_for_each(|name| {
                let at = DVec2::new((name % SIDE).into(), (name / SIDE).into()) + 0.5;
                let model = DMat4::from_translation((at / 150.0 - 1.0).extend(0.0));
                pass.with_name(name, |pass| pass.draw(&dot, model))
            })
        })?;
        assert!(coverage(&hits).into_iter().eq((0..SIDE * SIDE).map(|name| (name, 1))));
        Ok(())
    });
}

#[test]
fn the_cursor_finds_its_object_at_any_scale_in_a_viewport_away_from_the_origin() {
    // In logical pixels the window is 200 high, and the viewport 100 square with its corner at
    // 40, 60. So card 1 reaches from 60 to 80 across, and from 100 to 120 down.
    let cursors =
        [(60.4, 119.6, &[1][..]), (59.6, 119.6, &[]), (60.4, 120.4, &[]), (80.4, 100.4, &[3])];
    on_each_picker(|picker| {
        for scale in [1.0, 1.5, 2.0] {
            let [x, y, side, window] = [40.0, 60.0, 100.0, 200.0].map(|size| (size * scale) as u32);
            let viewport = Viewport::new(x as i32, y as i32, side, side).in_window(window);
            let view = View::new(DMat4::IDENTITY, DMat4::IDENTITY, viewport)?;
            for (x, y, expected) in cursors {
                let cursor = Region::at(WindowPoint::from_logical(x, y, scale));
                assert_eq!(top_names(&pick(picker, &view, cursor.clone(), stack)?), expected);
                assert_eq!(top_names(&picker.cached(&view, cursor, stack)?), expected);
            }
        }
        Ok(())
    });
}

#[test]
fn thin_things_in_reach_are_found_nearest_the_cursor_first() {
    on_each_picker(|picker| {
        let hits = pick(picker, &view(), within_five_of_the_middle(), |pass| {
            shape(pass, 4, Mode::Lines, &[[0.0, 46.5, 0.1], [100.0, 46.5, 0.1]])?;
            shape(pass, 3, Mode::Lines, &[[53.5, 0.0, 0.5], [53.5, 100.0, 0.5]])?;
            shape(pass, 2, Mode::Points, &[[50.5, 52.5, 0.9]])?;
            // Inside the square around the circle, but 5.7 pixels away.
            shape(pass, 6, Mode::Points, &[[46.5, 54.5, 0.0]])
        })?;
        assert_eq!(ranking(&hits), [2, 3, 4]);
        assert!(hits.iter().all(|hit| hit.distance == Some(hit.names[0].into())), "{hits:?}");
        Ok(())
    });
}

#[test]
fn depth_decides_between_things_equally_far_from_the_cursor() {
    on_each_picker(|picker| {
        let hits = pick(picker, &view(), within_five_of_the_middle(), |pass| {
            shape(pass, 1, Mode::Points, &[[47.5, 50.5, 0.6]])?;
            shape(pass, 2, Mode::Points, &[[53.5, 50.5, 0.4]])
        })?;
        assert_eq!(ranking(&hits), [2, 1]);
        Ok(())
    });
}

#[test]
fn priorities_put_a_vertex_before_its_edge_before_its_face() {
    // All three lie in one plane, and the edge is on the face's last column of pixels.
    let [vertex, end] = [[53.5, 53.5, 0.5], [53.5, 10.5, 0.5]];
    on_each_picker(|picker| {
        for order in [[0, 1, 2], [2, 1, 0]] {
            let hits = pick(picker, &view(), within_five_of_the_middle(), |pass| {
                order.into_iter().try_for_each(|priority| {
                    pass.set_priority(priority);
                    match priority {
                        0 => card(pass, 0, [10, 10, 54, 54], 0.5),
                        1 => shape(pass, 1, Mode::Lines, &[vertex, end]),
                        _ => shape(pass, 2, Mode::Points, &[vertex]),
                    }
                })
            })?;
            assert_eq!(ranking(&hits), [2, 1, 0], "drawn in the order {order:?}");
        }
        Ok(())
    });
}

#[test]
fn a_gizmo_wins_over_the_scene_though_it_is_deeper() {
    let gizmo = |pass: &mut Pass| {
        pass.set_layer(1);
        card(pass, 8, [20, 20, 25, 25], 0.875)?;
        card(pass, 9, [20, 20, 25, 30], 0.9375)?;
        pass.set_layer(0);
        Ok(())
    };
    on_each_picker(|picker| {
        let before = pick(picker, &view(), region(), |pass| gizmo(pass).and(stack(pass)))?;
        let after = pick(picker, &view(), region(), |pass| stack(pass).and(gizmo(pass)))?;
        assert_eq!(coverage(&before), [(8, 25), (9, 25), (1, 350), (3, 300)]);
        assert_eq!(coverage(&after), [(1, 350), (3, 300), (8, 25), (9, 25)]);
        assert_depths(&after, &[[0.25; 2], [0.75; 2], [0.875; 2], [0.9375; 2]]);
        for hits in [before, after] {
            assert_eq!(hits.nearest().unwrap().layer, 1);
            assert!(hits.sorted().iter().map(|hit| hit.layer).eq([1, 1, 0, 0]));
        }
        Ok(())
    });
}

#[test]
fn what_a_section_plane_cuts_away_cannot_be_picked() {
    on_each_picker(|picker| {
        let hits = pick(picker, &view(), region(), |pass| {
            // It keeps what is right of column 30.
            pass.set_clip_planes(&[[1.0, 0.0, 0.0, 0.4]])?;
            card(pass, 1, [20, 20, 40, 40], 0.25)?;
            card(pass, 2, [0, 0, 10, 10], 0.25)?;
            pass.clear_clip_planes();
            card(pass, 3, [20, 20, 40, 40], 0.5)
        })?;
        assert_eq!(coverage(&hits), [(1, 200), (3, 200)]);
        Ok(())
    });
}

#[test]
fn a_culled_face_hides_nothing() {
    on_each_picker(|picker| {
        for (culling, expected) in
            [(Culling::Back, &[2][..]), (Culling::Front, &[1]), (Culling::All, &[])]
        {
            let hits = pick(picker, &view(), region(), |pass| {
                pass.set_culling(culling);
                card(pass, 1, [40, 20, 20, 40], 0.25)?;
                card(pass, 2, [20, 20, 40, 40], 0.5)
            })?;
            assert_eq!(top_names(&hits), expected);
        }
        Ok(())
    });
}

#[test]
fn a_hit_tells_its_pixel_nearest_the_cursor_and_the_position_and_face_there() {
    // The second triangle's left side is at column 53, and both are at z = 0.5.
    let vertices = [
        [-1.0_f32, -1.0, 0.5],
        [0.06, -0.5, 0.5],
        [0.06, 0.5, 0.5],
        [0.9, 0.0, 0.5],
        [-0.9, -1.0, 0.5],
        [-1.0, -0.9, 0.5],
    ];
    let geometry = Geometry::indexed(Mode::Triangles, &vertices, &[0_u32, 4, 5, 1, 2, 3]).unwrap();
    let mesh = Mesh::new(geometry);
    on_each_picker(|picker| {
        for geometry in [geometry, Geometry::from(&mesh)] {
            let hits = pick(picker, &view(), within_five_of_the_middle(), |pass| {
                pass.with_name(1, |pass| pass.draw(geometry, DMat4::IDENTITY))
            })?;
            let visible = hits.nearest().unwrap().visible.unwrap();
            assert_eq!((visible.pixel, visible.face), (GlPoint::new(53.5, 50.5), Some(1)));
            assert!(visible.point.unwrap().abs_diff_eq(DVec3::new(0.07, 0.01, 0.5), 1e-6));
        }
        Ok(())
    });
}

#[test]
fn a_box_over_stacked_objects_is_visible_or_through_and_touching_or_enclosed() {
    let mut selector = Selector::new(None, Engine::Cpu).unwrap();
    let touching = rectangle([15, 15, 45, 45]);
    let questions =
        [(touching.clone(), &[1, 3][..], &[1, 2, 3][..]), (touching.enclosed(), &[1], &[1, 2])];
    on_each_picker(|picker| {
        for (region, visible, through) in &questions {
            assert_eq!(top_names(&pick(picker, &view(), region.clone(), stack)?), *visible);
            let mut pass = selector.begin(&view(), region.clone())?;
            stack(&mut pass)?;
            assert_eq!(top_names(&pass.finish()?), *through);
        }
        Ok(())
    });
}

#[test]
fn a_tie_goes_to_the_first_drawn_or_on_request_the_last_even_on_the_far_plane() {
    on_each_picker(|picker| {
        for (last_wins, depth, winner) in [(false, 0.5, 1), (true, 0.5, 2), (false, 1.0, 1)] {
            picker.set_last_drawn_wins(last_wins);
            let hits = pick(picker, &view(), within_five_of_the_middle(), |pass| {
                (1..=2).try_for_each(|name| card(pass, name, [10, 10, 90, 90], depth))
            })?;
            assert_eq!(ranking(&hits), [winner]);
        }
        Ok(())
    });
}

#[test]
fn a_second_viewport_in_one_pass_is_refused() {
    use glpick::glam::DMat4;
    on_each_picker(|picker| {
        let inset = glpick::Viewport::new(0, 0, 10, 10);
        let inset = glpick::View::new(DMat4::IDENTITY, DMat4::IDENTITY, inset)?;
        let refusal = picker.begin(&view(), within_five_of_the_middle())?.set_view(&inset);
        assert!(matches!(refusal, Err(glpick::Error::Unsupported(_))));
        Ok(())
    });
}
