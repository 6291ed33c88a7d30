//! What a real scan asks of the command: far coordinates, size, and lost vertices.

use serde_json::json;

use super::*;
use crate::bad_input::assert_refused;

/// Two steps, each 2 cm deep, 5,600 km from the origin.
const STEPS: &str = "v 412345.68 5600000.01 300\nv 412345.74 5600000.01 300\n\
                     v 412345.74 5600000.03 300\nv 412345.68 5600000.03 300\nf 1 2 3 4\n\
                     v 412345.68 5600000.03 300.01\nv 412345.74 5600000.03 300.01\n\
                     v 412345.74 5600000.05 300.01\nv 412345.68 5600000.05 300.01\nf 5 6 7 8\n";

#[test]
fn a_small_model_far_from_the_origin_raises_no_alarm_and_keeps_its_digits() {
    let model = file("steps.obj", STEPS);
    let report = answer(glpick("compare --picks 600", &model));
    assert!(
        report["wrong"] == 0 && report["pickers"]["ray"]["hits"].as_u64() > Some(50),
        "{report}"
    );
    let text =
        printed(glpick("ray --origin 412345.695,5600000.045,301 --direction 0,0,-1", &model));
    assert!(text.contains(" 412345.695,5600000.045,300.01 "), "{text}");
}

#[test]
fn a_distant_far_plane_leaves_the_near_plane_before_the_model() {
    let found = answer(glpick("select --at 400,300 --far 30000", &file("far.obj", STEPS)));
    assert_eq!(column(&found, "names"), json!([[0]]));
}

#[test]
fn compare_stops_when_its_time_is_up_and_counts_what_it_left_out() {
    let report = answer(glpick("compare --picks 48 --seconds 1e-9", &file("hurried.obj", CARDS)));
    assert_eq!([&report["picks"], &report["picks_left_out"]], [1, 47]);
}

#[test]
fn info_lists_parts_counts_bounds_and_warnings() {
    let model = file("info.obj", &format!("{CARDS}o wire\nv nan 0 0\nl 1 2 3\nl 3 9\n"));
    let info = answer(without_gl(glpick("info", &model)));
    let far = &info["parts"][1];
    assert_eq!(far["bounds"], json!({"min": [-2.0, -2.0, -1.0], "max": [2.0, 2.0, -1.0]}));
    assert_eq!([&far["vertices"], &far["faces"], &far["triangles"]], [4, 1, 2]);
    assert_eq!([&info["faces"], &info["points"]], [2, 0]);
    let stderr = String::from_utf8(glpick("info", &model).output().unwrap().stderr).unwrap();
    assert!(stderr.contains(info["warnings"][0].as_str().unwrap()), "{stderr}");
    assert_eq!(stderr.lines().count(), 1);
}

#[test]
fn a_model_with_no_subcommand_points_to_view() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_glpick"));
    command.arg(file("bare.obj", CARDS));
    assert_refused(command, "glpick view ");
}

#[cfg(target_os = "linux")]
#[test]
fn running_out_of_memory_gives_one_line_and_status_2() {
    let model = scratch("huge.stl");
    fs::File::create(&model).unwrap().set_len(1 << 30).unwrap();
    let mut command = Command::new("sh");
    command.args([
        "-c",
        r#"ulimit -v 500000 && exec "$0" info "$1""#,
        env!("CARGO_BIN_EXE_glpick"),
    ]);
    command.arg(&model);
    assert_refused(command, "out of memory");
    fs::remove_file(model).unwrap();
}
