use super::{
    TRIANGLE, assert_is_the_triangle, assert_no_prefix_loads, assert_refused, covers, heights,
    load, outline,
};

pub const TEXT: &str = "ply\nformat ascii 1.0\ncomment\nelement vertex 3\nproperty float x\n\
                        property float y\nproperty float z\nelement face 1\n\
                        property list uchar int vertex_indices\nend_header\n\
                        0 0 0\n2 0 0\n0 2 0\n3 0 1 2\n";

fn binary(order: &str, ending: &str, corners: [f32; 9]) -> Vec<u8> {
    let word = if order == "big" { u32::to_be_bytes } else { u32::to_le_bytes };
    let header = TEXT[..TEXT.find("0 0 0").unwrap()].replace('\n', ending);
    let header = header.replace("ascii", &format!("binary_{order}_endian"));
    let (corners, face) = (corners.map(f32::to_bits).map(word), [0, 1, 2].map(word));
    [header.as_bytes(), corners.as_flattened(), &[3], face.as_flattened()].concat()
}

#[test]
fn binary_loads_in_either_byte_order_even_when_it_starts_like_a_line_end() {
    let mut corners = TRIANGLE;
    corners[0] = f32::from_le_bytes(*b"\n\0\0\n");
    for order in ["little", "big"] {
        for ending in ["\n", "\r\n", "\r"] {
            assert_is_the_triangle(&load("a.ply", binary(order, ending, corners)));
        }
    }
}

#[test]
fn edges_are_lines_and_vertices_alone_are_points() {
    let edge = "element edge 1\nproperty int vertex1\nproperty int vertex2\nend_header";
    let model = load("a.ply", TEXT.replace("end_header", edge) + "1 2");
    let line = &model.parts()[1];
    assert!(covers(line, 1.0, 1.0) && !covers(line, 0.5, 0.5));

    let cloud = load("a.ply", TEXT.replace("face 1", "face 0").replace("3 0 1 2", ""));
    assert_eq!(outline(&cloud), [("a", vec![0, 1, 2])]);
}

#[test]
fn a_damaged_file_is_refused() {
    for (clean, damaged, reason) in [
        (
            "face 1",
            "face 1000000000",
            "face 1: the file ends here, and the header claims 1000000000",
        ),
        ("face 1", "face 0", "line 14: there are more rows than the header claims"),
        ("3 0 1 2", "3 0 1 3", "face 0: index 3 is out of range"),
        ("3 0 1 2", "3 0 1 -1", "face 0: its vertex indices are missing or negative"),
        ("3 0 1 2", "4000000000 0 1 2", "face 0: line 14: "),
        ("2 0 0", "2 zero 0", "vertex 1: line 12: "),
        ("float z", "float w", "vertex 0: a vertex needs the properties x, y and z"),
        ("float z", "float z\nproperty uchar x", "line 8: `property uchar x` repeats a name"),
        ("element face", "element vertex", "line 8: `element vertex 1` repeats a name"),
        ("float z", "real z", "line 7: `property real z` does not belong"),
    ] {
        assert_refused("a.ply", TEXT.replace(clean, damaged), reason);
    }
    assert_no_prefix_loads("a.ply", &binary("little", "\n", TRIANGLE));
}

#[test]
fn names_and_numbers_are_read_as_exporters_write_them() {
    let odd = "property float z\nproperty float scalar_C2C_distances[<0.5]_(µm)\n";
    let text = TEXT.replace("property float z\n", odd);
    let text =
        text.replace("0 0 0\n2 0 0\n0 2 0\n", "-0. 0 .0 nan\n2. 0e0 0 -inf\n0 +.2E1 0 1.#QNAN\n");
    let model = load("a.ply", text);
    assert_is_the_triangle(&model);
    assert_eq!(model.warnings(), [""; 0]);
}

#[test]
fn strips_restart_at_minus_one_and_all_their_triangles_face_one_way() {
    let header = TEXT[..TEXT.find("0 0 0").unwrap()].replace("vertex 3", "vertex 7");
    let vertices = "0 0 0\n1 0 0\n0 1 0\n1 1 0\n3 0 2\n4 0 2\n3 1 2\n";
    let text = header.replace("face", "tristrips") + vertices + "9 0 1 2 3 3 -1 4 5 6";
    let model = load("a.ply", text.replace("list uchar", "list int"));
    assert_eq!(outline(&model), [("a", vec![0, 1, 2])]);
    let faces = [0, 1, 2].map(|face| model.parts()[0].mesh().face(face).unwrap());
    assert_eq!(faces, [[0, 1, 2], [2, 1, 3], [4, 5, 6]]);
    assert_eq!([heights(&model, 3.2, 0.2), heights(&model, 2.0, 0.5)], [vec![2.0], vec![]]);
}
