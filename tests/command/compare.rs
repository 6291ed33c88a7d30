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

/// The triangle's edge crosses the window, but its corners are so far away that `f32` has steps
/// of many pixels there.
#[test]
fn a_picker_that_runs_out_of_digits_is_called_wrong_with_status_1() {
    let corners = "v -10000000.5 -7000000.3 0\nv 30000000.7 -7000000.3 0\n\
                   v 30000000.7 21000000.9 0\n";
    let model = file("vast.obj", &format!("o plain\n{corners}f 1 2 3"));
    let output = glpick(&format!("compare --picks 100 --json {FACING}"), &model).output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let wrong = |picker: &str| report["pickers"][picker]["wrong"].as_u64().unwrap();
    assert!(wrong("id") > 0 && wrong("cpu") + wrong("ray") == 0, "{report}");
    assert_eq!(report["wrong"], report["faults"].as_array().unwrap().len());
    let first = &report["faults"][0];
    assert!(
        first["part"] == "plain" && (first["fault"] == "missed" || first["fault"] == "invented")
    );
}
