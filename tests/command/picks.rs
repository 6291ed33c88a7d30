//! `select`, `ray` and `info`.

use serde_json::json;

use super::*;

#[test]
fn both_engines_select_hidden_parts_at_their_depths() {
    let model = file("select.obj", CARDS);
    for engine in ["cpu", "gpu"] {
        let found =
            answer(glpick(&format!("select --at 100,100 --engine {engine} {FACING}"), &model));
        assert_eq!(found["picker"], engine);
        assert_eq!(column(&found, "part"), json!(["near", "far"]));
        for (hit, depth) in [(0, 3.0 / 8.0), (1, 5.0 / 8.0)] {
            let word = found["hits"][hit]["min_depth"].as_f64().unwrap();
            assert!((word - depth * f64::from(u32::MAX)).abs() < 1024.0, "{found}");
        }
    }
}

#[test]
fn size_widens_the_region_and_visible_leaves_out_what_is_covered() {
    let model = file("size.obj", CARDS);
    for (flags, names) in [
        ("--at 125,100", json!(["far"])),
        ("--at 125,100 --size 12,1", json!(["near", "far"])),
        ("--at 125,100 --size 1,12", json!(["far"])),
        ("--at 100,100 --visible", json!(["near"])),
        ("--at -5,-5", json!([])),
    ] {
        let found = answer(glpick(&format!("select {flags} {FACING}"), &model));
        assert_eq!(column(&found, "part"), names, "{flags}");
    }
}

#[test]
fn with_no_camera_the_whole_model_is_framed_wherever_it_lies() {
    let model = file("framed.obj", "v 900 0 0\nv 901 0 0\nv 901 1 0\nv 900 1 0\nf 1 2 3 4\n");
    let count = |flags: &str| {
        let found = answer(without_gl(glpick(&format!("select {flags}"), &model)));
        found["hits"].as_array().unwrap().len()
    };
    assert_eq!(count("--at 400,300"), 1);
    assert_eq!(count("--at 400,0 --size 800,1") + count("--at 400,600 --size 800,1"), 0);
}

#[test]
fn a_ray_gives_distances_in_the_files_units_nearest_first() {
    let model = file("ray.obj", CARDS);
    let found = answer(without_gl(glpick("ray --origin -0.5,0.25,-4 --direction -0,0,10", &model)));
    assert_eq!(column(&found, "distance"), json!([3.0, 5.0]));
    assert_eq!(column(&found, "part"), json!(["far", "near"]));
    assert_eq!(column(&found, "front"), json!([false, false]));
    assert_eq!(found["hits"][1]["point"], json!([-0.5, 0.25, 1.0]));
    assert_eq!(found["hits"][1]["face"], 0);
}

#[test]
fn a_cursor_ray_starts_at_the_near_plane() {
    let text = printed(glpick(&format!("ray --at 130,90 {FACING}"), &file("cursor.obj", CARDS)));
    let row: Vec<&str> = text.lines().nth(1).unwrap().split_whitespace().collect();
    assert_eq!([row[0], row[2], row[3], row[4]], ["5", "front", "1.5,0.5,-1", "far"]);
}

#[test]
fn info_finds_that_every_picker_runs_on_softpipe() {
    let mut command = glpick("info", None);
    command.env("GALLIUM_DRIVER", "softpipe").env("LIBGL_ALWAYS_SOFTWARE", "1");
    let info = answer(command);
    assert_eq!(info["driver"]["renderer"], "softpipe");
    for picker in ["cpu", "gpu", "id", "ray"] {
        assert_eq!(info["pickers"][picker]["runs"], true, "{info}");
    }
}

#[test]
fn info_tells_which_pickers_run() {
    let runs =
        |info: &Value| ["cpu", "gpu", "id", "ray"].map(|it| info["pickers"][it]["runs"] == true);
    let (with, without) = (answer(glpick("info", None)), answer(without_gl(glpick("info", None))));
    assert!(with["driver"]["renderer"].is_string() && without["driver"].is_null());
    assert_eq!((runs(&with), runs(&without)), ([true; 4], [true, false, false, true]));
}
