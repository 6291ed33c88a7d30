//! The flags that need no window.

use serde_json::Value;

use super::*;
use crate::example::{Picture, run, scratch};

fn click(engine: &str, [x, y]: [u32; 2]) -> Value {
    let finished = run(&mut demo(&["--engine", engine, "--json", "--click", &format!("{x},{y}")]));
    serde_json::from_str(&finished.success().stdout).expect("nothing but JSON is printed")
}

fn keys(object: &Value) -> Vec<&String> {
    object.as_object().unwrap().keys().collect()
}

fn records(list: &Value) -> Vec<[u32; 3]> {
    let record = |record: &Value| {
        assert_eq!(keys(record), ["names", "z_min", "z_max"]);
        assert_eq!(record["names"].as_array().unwrap().len(), 1);
        [&record["names"][0], &record["z_min"], &record["z_max"]]
            .map(|word| word.as_u64().unwrap().try_into().unwrap())
    };
    list.as_array().unwrap().iter().map(record).collect()
}

#[test]
fn the_centre_gives_three_records_with_the_depths_of_gl_select() {
    for (engine, margin) in ENGINES {
        let answer = click(engine, [200, 200]);
        assert_eq!(keys(&answer), ["engine", "select", "ray", "visible"]);
        assert_eq!(answer["engine"], engine);
        assert_centre_records(&records(&answer["select"]), margin);
        assert_centre_records(&records(&answer["ray"]), 16);
    }
}

#[test]
fn at_the_centre_only_the_front_face_of_cube_7_is_visible() {
    for (engine, _) in ENGINES {
        let visible = records(&click(engine, [200, 200])["visible"]);
        assert_eq!(names(&visible), [7]);
        for depth in &visible[0][1..] {
            assert!(depth.abs_diff(4294901648) <= 1024, "{visible:?}");
        }
    }
}

#[test]
fn past_the_edges_of_the_other_two_cube_21_is_visible() {
    assert_eq!(names(&records(&click("gpu", [223, 200])["visible"])), [21]);
}

#[test]
fn a_click_names_every_cube_under_it_and_no_other() {
    for (engine, _) in ENGINES {
        for (point, expected) in CLICKS {
            let answer = click(engine, point);
            for picker in ["select", "ray"] {
                let found = names(&records(&answer[picker]));
                assert_eq!(found, expected, "{picker} at {point:?} on {engine}");
            }
            let nearest = &expected[..expected.len().min(1)];
            assert_eq!(names(&records(&answer["visible"])), nearest, "at {point:?} on {engine}");
        }
    }
}

#[test]
fn a_pixel_that_the_outline_crosses_is_a_selection_hit_without_a_ray_hit() {
    // Cube 7's left edge is at 200 − 200 · 0.8 / (6.5 tan 30°) = 157.36.
    let printed = run(&mut demo(&["--click", "157,200"])).success().stdout;
    assert_eq!(names(&printed_records(printed.lines())), [7]);
    let end = " -\n  visible: nothing\n  cube 7 is nearest; they agree, on a silhouette";
    assert!(printed.contains(end), "{printed}");
}

#[test]
fn the_engine_is_the_flag_then_the_environment_then_the_gpu() {
    for (flags, variable, expected) in [
        (&[][..], "", "gpu"),
        (&[], "auto", "gpu"),
        (&[], "cpu", "cpu"),
        (&[], "gpu", "gpu"),
        (&["--engine", "gpu"], "cpu", "gpu"),
        (&["--engine", "cpu"], "gpu", "cpu"),
    ] {
        let mut command = demo(&["--click", "200,200", "--json"]);
        let printed = run(command.args(flags).env("GLPICK_ENGINE", variable)).success().stdout;
        let answer: Value = serde_json::from_str(&printed).unwrap();
        assert_eq!(answer["engine"], expected, "{flags:?} with GLPICK_ENGINE={variable}");
    }
}

#[test]
fn auto_reports_the_engine_that_it_chose() {
    let answer = click("auto", [200, 200]);
    let (_, margin) = ENGINES.into_iter().find(|(name, _)| answer["engine"] == *name).unwrap();
    assert_centre_records(&records(&answer["select"]), margin);
}

/// How many of a sweep's pixels touch a cube's front face, which is its whole outline.
fn pixels_on_cubes() -> usize {
    let focal_length = 200.0 / 30f64.to_radians().tan();
    let touches = |x: f64, y: f64| {
        [(-0.3, 6.5), (0.0, 8.5), (0.3, 10.5)].iter().any(|(centre, distance)| {
            let scale = focal_length / distance;
            (x - centre * scale).abs().max(y.abs()) <= 0.5 * scale + 0.5
        })
    };
    let offsets = || (-200..200).map(f64::from);
    offsets().map(|y| offsets().filter(|&x| touches(x, y)).count()).sum()
}

#[test]
fn a_sweep_finds_no_disagreement() {
    let hits = pixels_on_cubes();
    for (engine, _) in ENGINES {
        let printed = run(&mut demo(&["--sweep", "--engine", engine])).success().stdout;
        let tally = format!("swept 160000 points on the {engine} engine: {hits} with hits, ");
        assert!(printed.starts_with(&tally), "{printed} does not start with {tally}");
        assert!(printed.ends_with(" 0 disagreements\n"), "{printed}");
    }
}

#[test]
fn a_screenshot_shows_the_cubes_where_they_are_picked_and_highlights_the_nearest() {
    let plain = Picture::take(&mut demo(&[]), "three_cubes.png");
    let clicked = Picture::take(&mut demo(&["--click", "215,200"]), "three_cubes_clicked.png");
    assert_eq!(plain.size, [400, 400]);
    for (channel, x) in [175, 214, 224].into_iter().enumerate() {
        let (before, after) = (plain.pixel(x, 200), clicked.pixel(x, 200));
        assert!(is_mostly(channel, before), "{before:?} at {x}");
        let is_nearest = channel == 1;
        assert!(if is_nearest { is_brighter(after, before) } else { after == before }, "at {x}");
    }
    assert!(plain.pixel(10, 10).iter().all(|&channel| channel < 50));
}

#[test]
fn bad_flags_are_errors_that_name_the_cause() {
    for (flags, cause) in [
        (&["--click", "200"][..], "two numbers"),
        (&["--click", "a,b"], "two numbers"),
        (&["--click", "1,2,3"], "two numbers"),
        (&["--click", "nan,200"], "two numbers"),
        (&["--engine", "fast"], "fast"),
        (&["--json"], "--click"),
        (&["--sweep", "--click", "1,1"], "--sweep"),
        (&["--screenshot"], "--screenshot"),
        (&["--cubes"], "--cubes"),
    ] {
        run(&mut demo(flags)).failed_over(cause);
    }
    run(demo(&["--click", "1,1"]).env("GLPICK_ENGINE", "fast")).failed_over("GLPICK_ENGINE");
    run(demo(&["--screenshot"]).arg(scratch("absent/cubes.png"))).failed_over("absent/cubes.png");
}
