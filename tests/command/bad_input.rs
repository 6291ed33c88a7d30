//! Bad flags, bad files and readers that go away.

use super::*;

#[track_caller]
fn assert_refused(mut command: Command, cause: &str) {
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

#[test]
fn control_characters_in_a_name_are_printed_as_plain_text() {
    let name = "a\u{1b}[2J\u{9b}\u{202e}\"z";
    let model = file("names.obj", &CARDS.replace("near", name));
    for words in ["select --at 400,300", "ray --at 400,300", "ray --at 400,300 --json"] {
        let text = printed(glpick(words, &model));
        assert!(text.contains("[2J") && text.is_ascii() && !text.contains('\u{1b}'), "{text:?}");
    }
    assert_eq!(answer(glpick("ray --at 400,300", &model))["hits"][0]["part"], name);
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = glpick("ray --at 1,1", &file("pipe.obj", CARDS)).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}
