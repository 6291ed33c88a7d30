//! Bad flags, bad files and readers that go away.

use super::*;

#[track_caller]
pub fn assert_refused(mut command: Command, cause: &str) {
    let Output { status, stdout, stderr } = command.output().unwrap();
    let stderr = String::from_utf8(stderr).unwrap();
    assert_eq!((status.code(), stdout.len(), stderr.lines().count()), (Some(2), 0, 1), "{stderr}");
    assert!(stderr.starts_with("error: ") && stderr.contains(cause), "{stderr}");
}

#[test]
fn a_bad_flag_gives_one_line_and_status_2() {
    let model = file("flags.obj", CARDS);
    for (words, cause) in [
        ("select", "--at"),
        ("select --at 1", "two finite numbers"),
        ("select --at 1,1 --size 0,1", "above zero"),
        ("select --at 1,1 --engine fast", "fast"),
        ("select --at 1,1 --eye 1,1,1 --target 1,1,1", "one point"),
        ("select --at 1,1 --eye 0,0,5 --up 0,0,1", "--up"),
        ("select --at 1,1 --near 3 --far 2", "--near"),
        ("select --at 1,1 --visible --engine cpu", "cannot be used with"),
        ("select --at 1,1 --radius -2", "above zero"),
        ("select --lasso 1,1,5,5", "three"),
        ("select --box 1,1,5,5 --at 1,1", "cannot be used with"),
        ("select --at 1,1 --elements corners", "corners"),
        ("snap --at 1,1 --radius nan", "--radius"),
        ("closest --point 1,2", "three finite numbers"),
        ("ray --origin 0,0,0", "--direction"),
        ("ray --origin 0,0,0 --direction 0,0,0", "zero"),
        ("ray --origin 0,0,0 --direction nan,0,1", "finite"),
        ("compare --picks 0", "--picks"),
        ("compare --picks 1 --picture absent/a.png", "absent/a.png"),
        ("pick", "pick"),
    ] {
        assert_refused(glpick(words, &model), cause);
    }
}

#[test]
fn a_bad_file_gives_one_line_that_names_it() {
    assert_refused(glpick("compare", &scratch("absent.obj")), "absent.obj");
    assert_refused(glpick("compare", &file("cut.obj", "v 0 0 0\nv 1 0 0\nf 1 2 9\n")), "cut.obj");
}

#[test]
fn what_was_asked_for_and_needs_gl_is_an_error_without_it() {
    let model = file("no_gl.obj", CARDS);
    assert_refused(without_gl(glpick("select --at 1,1 --visible", &model)), "needs OpenGL");
    assert_refused(without_gl(glpick("select --at 1,1 --engine gpu", &model)), "needs OpenGL");
}

/// Sets the window's title, clears the screen, starts a line and turns the writing round.
const STEERING: &str = "a\u{1b}]0;x\u{7}\u{1b}[2J\u{9b}\r\n\u{7f}\u{2028}\u{202e}\u{2066}\"z";

#[track_caller]
fn assert_is_plain(text: &str, lines: usize) {
    assert!(text.contains("[2J") && text.lines().count() == lines, "{text:?}");
    assert!(text.chars().all(|it| matches!(it, ' '..='~' | '\n')), "{text:?}");
}

#[test]
fn a_name_is_printed_as_plain_text_and_comes_back_whole_from_json() {
    let gltf = serde_json::json!({
        "asset": {"version": "2.0"},
        "nodes": [{"mesh": 0, "name": STEERING}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": 0}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 1, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 12}],
        "buffers": [{"byteLength": 12, "uri": "data:;base64,AAAAAAAAAAAAAAAA"}],
    });
    let model = file("names.gltf", &gltf.to_string());
    for words in ["select --at 400,300", "ray --at 400,300"] {
        assert_is_plain(&printed(glpick(words, &model)), 2);
        assert_is_plain(&printed(glpick(&format!("{words} --json"), &model)), 1);
        assert_eq!(answer(glpick(words, &model))["hits"][0]["part"], STEERING);
    }
}

#[test]
fn an_error_quotes_paths_flags_and_files_as_plain_text() {
    let mut flag = glpick("ray --at", None);
    flag.arg(STEERING.replace('\u{1b}', ""));
    let (absent, damaged) = (scratch(&format!("{STEERING}.obj")), file("quoted.obj", STEERING));
    for mut command in [glpick("compare", &absent), glpick("compare", &damaged), flag] {
        assert_is_plain(&String::from_utf8(command.output().unwrap().stderr).unwrap(), 1);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_whose_name_is_not_utf_8_is_read() {
    use std::os::unix::ffi::OsStrExt;

    let model = scratch("").with_file_name(std::ffi::OsStr::from_bytes(b"a\xff.obj"));
    fs::write(&model, "v 0 0 0").unwrap();
    assert_eq!(answer(glpick("select --at 400,300", &model))["hits"][0]["part"], "a\u{FFFD}");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let model = file("pipe.obj", CARDS);
    let picks = ["select --at 1,1", "ray --at 1,1 --json", "compare --picks 1"];
    let others = ["info", "--help", "--version"].map(|words| glpick(words, None));
    for command in picks.map(|words| glpick(words, &model)).into_iter().chain(others) {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = without_gl(command).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0), "{output:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let mut command = glpick("ray --at 1,1", &file("full.obj", CARDS));
    command.stdout(fs::File::options().write(true).open("/dev/full").unwrap());
    assert_refused(command, "cannot print the answer");
}
