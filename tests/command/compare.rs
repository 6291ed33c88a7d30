//! `compare`.

use std::io::Cursor;

use super::*;

#[test]
fn the_counts_and_the_picture_follow_the_model() {
    let mut command = glpick(&format!("compare --picks 100 {FACING}"), &file("table.obj", CARDS));
    command.args(["--picture".into(), scratch("table.png")]);
    let report = answer(command);
    assert_eq!([&report["picks"], &report["wrong"]], [100, 0]);
    // Cells are a unit wide, so the near square fills 2 by 2 of them and the far one 4 by 4.
    assert_eq!(report["pickers"]["id"]["hidden"], 4);
    assert_eq!(report["pickers"]["ray"]["hits"], 16);

    let bytes = Cursor::new(fs::read(scratch("table.png")).unwrap());
    let mut pixels = vec![0; 200 * 200 * 3];
    png::Decoder::new(bytes).read_info().unwrap().next_frame(&mut pixels).unwrap();
    let row = &pixels.as_chunks::<3>().0[105 * 200..];
    assert_eq!([row[5], row[70], row[105]], [[0; 3], [110; 3], [70, 110, 200]]);
}

#[test]
fn a_model_of_only_points_or_lines_is_picked_where_they_are() {
    for (name, elements) in [("points.obj", "p 1 2 3"), ("lines.obj", "l 1 2 3")] {
        let model = file(name, &format!("v 0 0 0\nv 1 0.1 0\nv 0.3 1 0.5\n{elements}\n"));
        let report = answer(glpick("compare --picks 200", &model));
        assert!(report["pickers"]["gpu"]["hits"].as_u64().unwrap() >= 3, "{report}");
    }
}

#[test]
fn with_no_gl_it_compares_what_can_run_and_says_so() {
    let text = printed(without_gl(glpick("compare --picks 50", &file("two.obj", CARDS))));
    let rows: Vec<&str> = text.lines().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(rows[..3], ["picker", "cpu", "ray"]);
    assert!(text.contains("gpu and id were left out"), "{text}");
}

/// With no depth test, the far square paints over the 2 by 2 cells of the near one.
#[test]
fn a_driver_that_ignores_the_depth_test_is_found_out_with_status_1() {
    let model = file("broken.obj", CARDS);
    let mut command = glpick(&format!("compare --picks 100 --json {FACING}"), &model);
    command.envs([("LIBGL_ALWAYS_SOFTWARE", "1"), ("LP_PERF", "no_depth")]);
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(["cpu", "id", "ray"].map(|it| &report["pickers"][it]["wrong"]), [0, 4, 0]);
    let first = ["picker", "part", "fault"].map(|key| &report["faults"][0][key]);
    assert_eq!(first, ["id", "near", "missed"]);
}
