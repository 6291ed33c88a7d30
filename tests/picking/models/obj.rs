use super::{assert_is_the_triangle, assert_refused, covers, load, outline};

pub const TEXT: &str = "mtllib missing.mtl\nv 0 0 0\nv 2 0 0\nv 0 2 0\nusemtl red\nf 1 2 3\n";
const SQUARE: &str = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n";

#[test]
fn parts_are_named_after_objects_and_groups_and_keep_the_files_face_numbers() {
    let faces = "f 1 2 3\ng lid\nf 1 2 3 4\ng base\nf 1 2 3\ng lid\nf 2 3 4\no jar\ng lid\nf 1 2 3";
    let model = load("pot.obj", format!("{SQUARE}{faces}"));
    let expected =
        [("pot", vec![0]), ("lid", vec![1, 1, 3]), ("base", vec![2]), ("jar/lid", vec![4])];
    assert_eq!(outline(&model), expected);
}

#[test]
fn a_group_gives_a_part_for_each_kind() {
    let model = load("a.obj", format!("{SQUARE}p 1 2\np 3\nl 1 2 3 4\nf 1 2 3"));
    assert_eq!(outline(&model), [("a", vec![0]), ("a", vec![0, 0, 0]), ("a", vec![0, 0, 1])]);
    let chain = &model.parts()[1];
    assert!(covers(chain, 1.0, 0.5) && !covers(chain, 0.0, 0.5) && !covers(chain, 0.5, 0.5));
}

#[test]
fn vertices_alone_are_a_point_cloud() {
    assert_eq!(outline(&load("a.obj", SQUARE)), [("a", vec![0, 1, 2, 3])]);
}

#[test]
fn negative_indices_count_back_from_their_own_line() {
    let text = "v 9 9 9\nv 0 0 0 1 0 0\nv 2 0 0 # x\nv 0 2 0\nf -3/1 -2//1 \\\n -1/1/1\nv 9 9 9";
    assert_is_the_triangle(&load("a.obj", text));
}

#[test]
fn a_concave_polygon_leaves_its_notch_open() {
    for face in ["f 1 2 3 4 5 6", "f 1 6 5 4 3 2"] {
        let text = format!("v 3 1 0\nv 1 1 0\nv 1 3 0\nv 0 3 0\nv 0 0 0\nv 3 0 0\n{face}");
        let model = load("a.obj", text);
        let part = &model.parts()[0];
        assert_eq!(outline(&model), [("a", vec![0; 4])]);
        assert!(covers(part, 2.5, 0.5) && covers(part, 0.5, 2.5) && !covers(part, 1.5, 1.5));
    }
}

#[test]
fn a_latin_1_name_is_kept() {
    let model = load("a.obj", [b"g T\xFCr\n", TEXT.as_bytes()].concat());
    assert_eq!(model.parts()[0].name(), "Tür");
}

#[test]
fn a_damaged_line_is_named() {
    for (line, reason) in [
        ("f 1 2 5", "vertex 5 is out of range"),
        ("f 0 1 2", "vertex 0 is out of range"),
        ("f -5 1 2", "vertex -5 is out of range"),
        ("f 1 2", "a face needs 3 vertices"),
        ("f 1 2 \x1B[0m", r"`\u{1b}[0m` is not a vertex number"),
        ("v 1 2", "a vertex needs three coordinates"),
        ("v 1,5 0 0", "`1,5` is not a number such as"),
        ("v 1e39 0 0", "a coordinate is beyond 3.4e38"),
        ("v1 0 0", "`v1` is not an OBJ statement"),
        ("\0\0\0", "it holds a zero byte"),
        ("surf 0 1 0 1 1 2 3 4", "free-form geometry is not read"),
    ] {
        assert_refused("a.obj", format!("{SQUARE}{line}"), &format!("line 5: {reason}"));
    }
}
