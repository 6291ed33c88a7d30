use super::{
    TRIANGLE, assert_is_the_triangle, assert_no_prefix_loads, assert_refused, load, outline,
};

pub const TEXT: &str = "solid left wing\nfacet normal nan nan nan\nouter loop\nvertex 0 0 0\n\
                        vertex 2 0 0\nvertex 0 2 0\nendloop\nendfacet\nendsolid\n";

fn binary(claimed: u32, corners: [f32; 9]) -> Vec<u8> {
    let comment = format!("{:80}", "solid saved as binary\n");
    let corners = corners.map(f32::to_le_bytes);
    [comment.as_bytes(), &claimed.to_le_bytes(), &[0; 12], corners.as_flattened(), &[0; 2]].concat()
}

#[test]
fn each_solid_with_facets_is_a_part() {
    let model = load("a.stl", format!("{TEXT}solid\nendsolid\n{}", TEXT.to_uppercase()));
    assert_eq!(outline(&model), [("left wing", vec![0]), ("LEFT WING", vec![1])]);
}

#[test]
fn a_binary_file_may_begin_with_solid_and_end_in_padding() {
    assert_is_the_triangle(&load("a.stl", binary(1, TRIANGLE)));
    assert_is_the_triangle(&load("a.stl", [binary(1, TRIANGLE), vec![0; 128]].concat()));
}

#[test]
fn a_damaged_file_is_refused() {
    let billion = binary(1_000_000_000, TRIANGLE);
    assert_refused("a.stl", billion, "byte 134: the header claims 1000000000 facets");
    assert_refused("a.stl", binary(1, [f32::NAN; 9]), "it holds no faces, lines or points (vert");
    assert_refused("a.stl", TEXT.replace("endsolid", ""), "line 8: the file ends before");
    assert_refused("a.stl", TEXT.replace("vertex 2", "vortex 2"), "line 5: expected `vertex`");
    assert_no_prefix_loads("a.stl", &binary(1, TRIANGLE));
}
