//! `select` with regions and elements, `snap` and `closest`. None needs OpenGL.
//!
//! Under [`FACING`] the near square spans 80 to 120 in the window, and the far one 60 to 140.

use serde_json::json;

use super::*;

fn ask(words: &str, model: &PathBuf) -> Value {
    answer(without_gl(glpick(&format!("{words} {FACING}"), model)))
}

#[test]
fn each_region_selects_what_it_touches_or_encloses() {
    let model = file("regions.obj", CARDS);
    for (flags, parts) in [
        ("--box 70,70,130,130", json!(["near", "far"])),
        ("--box 70,70,130,130 --enclosed", json!(["near"])),
        ("--at 123,124 --radius 4.9", json!(["far"])),
        ("--at 123,124 --radius 5.1", json!(["far", "near"])),
        ("--lasso 0,0,150,0,0,150", json!(["far"])),
        ("--lasso 0,0,170,0,0,170", json!(["near", "far"])),
    ] {
        assert_eq!(column(&ask(&format!("select {flags}"), &model), "part"), parts, "{flags}");
    }
}

#[test]
fn elements_have_the_files_own_numbers_and_a_quad_has_no_diagonal() {
    let model = file("elements.obj", CARDS);
    for (flags, elements) in [
        ("faces --at 100,100", json!([[0], [1]])),
        ("faces --at 100,100 --visible", json!([[0]])),
        ("faces --box 50,50,90,90 --by-centres", json!([])),
        ("edges --at 100,100 --radius 10", json!([])),
        ("edges --box 110,95,150,105", json!([[[1, 2]], [[5, 6]]])),
        ("vertices --box 100,0,200,100", json!([[2], [6]])),
    ] {
        let found = ask(&format!("select --elements {flags}"), &model);
        assert_eq!(column(&found, "elements"), elements, "{flags}");
    }
}

#[test]
fn a_snap_takes_the_first_kind_that_is_within_the_radius() {
    let model = file("snap.obj", CARDS);
    for (flags, kind, key, element, point, pixels) in [
        ("--at 123,76 --radius 6", "vertex", "vertex", json!(2), [1.0, 1.0, 1.0], 5.0),
        ("--at 143,90 --radius 6", "edge", "edge", json!([5, 6]), [2.0, 0.5, -1.0], 3.0),
        (
            "--at 143,96 --radius 6 --to midpoints,edges",
            "midpoint",
            "edge",
            json!([5, 6]),
            [2.0, 0.0, -1.0],
            5.0,
        ),
        ("--at 110,100 --radius 6", "face", "face", json!(0), [0.5, 0.0, 1.0], 0.0),
    ] {
        let found = ask(&format!("snap {flags}"), &model);
        let hit = &found["hits"][0];
        assert_eq!((&hit["kind"], &hit[key]), (&json!(kind), &element), "{found}");
        let numbers = (0..3).map(|axis| (&hit["point"][axis], point[axis]));
        for (number, expected) in numbers.chain([(&hit["pixels"], pixels)]) {
            assert!((number.as_f64().unwrap() - expected).abs() < 1e-9, "{found}");
        }
    }
    assert_eq!(ask("snap --at 10,10 --radius 6", &model), json!({"hits": []}));
}

#[test]
fn closest_gives_the_part_the_face_and_the_point() {
    let model = file("closest.obj", CARDS);
    let hit =
        json!({"part": "far", "names": [1], "distance": 5.0, "point": [2.0, 0.0, -1.0], "face": 1});
    assert_eq!(answer(glpick("closest --point 5,0,-5", &model))["hits"], json!([hit]));
    assert_eq!(answer(glpick("closest --point 5,0,-5 --within 4.9", &model))["hits"], json!([]));
}
