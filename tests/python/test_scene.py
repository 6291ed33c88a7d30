"""Meshes, rays, closest points, elements and models."""

import glpick
import numpy as np
import pytest
from conftest import translation
from numpy.testing import assert_allclose, assert_array_equal

DOWN = [0, 0, -1]


def test_a_batch_gives_arrays_with_inf_and_minus_one_for_a_miss(scene):
    hits = scene.cast_rays([[1.5, 0.5, 1], [5, 5, 1], [0.5, 0.5, -3]], [[0, 0, -7]] * 3)
    assert_array_equal(hits.distance, [3, np.inf, 2])
    assert_array_equal(hits.point, [[1.5, 0.5, -2], [np.nan] * 3, [0.5, 0.5, -5]])
    assert_array_equal(hits.normal[hits.found], [[0, 0, 1]] * 2)
    assert (hits.face.tolist(), hits.name.tolist()) == ([1, -1, 0], [1, -1, 2])
    assert scene.names(hits.handle[0]) == [9, 1]
    assert repr(hits) == "<glpick.RayHits of shape (3,), 2 found>"


def test_a_capsule_reaches_its_radius_past_its_half_height():
    scene = glpick.Scene()
    scene.add_capsule(2, 0.5)
    assert_allclose(scene.cast_rays([[0, 9, 0], [9, 1, 0]], [[0, -1, 0], [-1, 0, 0]]).distance, [6.5, 8.5])


def test_many_rays_meet_a_sphere_where_algebra_says():
    scene = glpick.Scene()
    scene.add_sphere(1, translation(0, 0, -3))
    xy = np.random.default_rng(1).uniform(-1, 1, (100, 77, 2))
    hits = scene.cast_rays(np.dstack([xy, np.zeros((100, 77))]), DOWN)
    left = 1 - (xy**2).sum(axis=2)
    assert_allclose(hits.distance, np.where(left > 0, 3 - np.sqrt(np.abs(left)), np.inf), atol=1e-9)


@pytest.mark.parametrize("dtype", ["i1", "u8", "f2", "f4", ">f4", ">f8", np.longdouble])
def test_any_real_dtype_and_any_strides_will_do(dtype):
    interleaved = np.array([[0, 9, 0, 9, 1], [4, 9, 0, 9, 1], [0, 9, 4, 9, 1]], dtype)
    scene = glpick.Scene()
    scene.add(glpick.Mesh(interleaved[::-1, ::2], np.array([[2, 1, 0]], "u2")))
    origins = np.asfortranarray(np.array([[1, 1, 5], [1, 2, 3]], dtype))
    assert scene.cast_rays(origins, DOWN).distance.tolist() == [4, 2]


def test_origins_and_directions_are_broadcast_and_may_be_one_or_none(scene):
    origins = np.array([[0.5, 0.5, 0], [0.5, 0.5, -3]])[:, None]
    assert scene.cast_rays(origins, [DOWN, [0, 0, 1]]).distance.tolist() == [[2, np.inf], [2, 1]]
    assert scene.cast_rays([0.5, 0.5, 0], DOWN).distance == 2
    assert scene.cast_rays([], DOWN).point.shape == (0, 3)


@pytest.mark.parametrize(
    ("keywords", "names"),
    [
        ({}, [2, 1]),
        ({"categories": 1}, [1]),
        ({"within": 5}, [2]),
        ({"clip_planes": [[0, 0, 1, 3]]}, [1]),
        ({"cull_back_faces": True}, []),
    ],
)
def test_each_filter_leaves_its_hits(scene, keywords, names):
    assert scene.all_hits([0.5, 0.5, -9], [0, 0, 1], **keywords).name.tolist() == names


def test_closest_points_are_those_of_a_clamp(scene):
    points = np.random.default_rng(2).uniform(-3, 4, (500, 3))
    expected = np.column_stack([np.clip(points[:, :2], 0, [2, 1]), np.full(500, -2)])
    closest = scene.closest_points(points)
    assert_allclose(closest.point, expected, atol=1e-12)
    assert_allclose(closest.distance, np.linalg.norm(points - expected, axis=1))
    assert_array_equal(scene.closest_points(points, within=2).found, closest.distance <= 2)


def test_faces_may_be_points_segments_ragged_polygons_or_a_mode():
    vertices = [[3, 1, 0], [1, 1, 0], [1, 3, 0], [0, 3, 0], [0, 0, 0], [3, 0, 0], [4, 0, 0]]
    counts = [
        glpick.Mesh(vertices, faces, mode=mode).face_count
        for faces, mode in [
            (None, None),
            ([[0, 1]], None),
            (None, "line_loop"),
            ([0, 1, 2, 3], "triangle_fan"),
        ]
    ]
    assert counts == [7, 1, 7, 2]
    scene = glpick.Scene()
    scene.add(glpick.Mesh(vertices, [[0, 1, 2, 3, 4, 5], [5, 6, 0]]))
    assert scene.cast_rays([[0.5, 2, 1], [1.5, 1.5, 1], [3.2, 0.2, 1]], DOWN).face.tolist() == [0, -1, 1]


def test_changes_to_an_object_show_in_the_next_question(strip):
    scene = glpick.Scene()
    handle = scene.add(strip)

    def asked():
        hits = scene.cast_rays([0.5, 0.5, 9], DOWN)
        return float(hits.distance), int(hits.name)

    scene.place(handle, translation(0, 0, 1))
    scene.set_names(handle, 2**32 - 1)
    assert asked() == (8, 2**32 - 1)
    scene.move_vertices(handle, range(6), [strip.vertex(it) + [0, 0, 2] for it in range(6)])
    assert (asked()[0], scene.bounds.tolist()) == (6, [[0, 0, 3], [2, 1, 3]])
    scene.set_mesh(handle, glpick.Mesh([[0.5, 0.6, 0]]))
    scene.set_pick_radius(handle, 0.2)
    assert asked()[0] == pytest.approx(8, abs=0.2)
    scene.set_hidden(handle, True)
    assert asked() == (np.inf, -1)


def test_elements_follow_their_kind_rule_and_visibility(scene, strip, view):
    def found(*arguments, **keywords):
        region = glpick.Region.between((38, 25), (53, 45))
        return [(it.name, it.numbers.tolist()) for it in scene.elements(view, region, *arguments, **keywords)]

    assert found() == [(2, [0, 1]), (1, [0, 1])]
    assert found(rule="enclosed", visible=True) == found(rule="by_centres", categories=1) == [(1, [0])]
    [(_, edges)] = found("edges", rule="enclosed", categories=1)
    assert strip.edges()[edges].tolist() == [[0, 1], [0, 3], [1, 4], [3, 4]]
    [near] = scene.elements_in_sphere([2, 1, -5], 1.1, "vertices")
    assert (near.name, near.numbers.tolist()) == (2, [2, 4, 5])


def test_a_snap_has_its_kind_element_point_and_distance(scene, view):
    snap = scene.snap(view, (63, 26), 6)
    assert (snap.name, snap.kind, snap.element, snap.point.tolist()) == (1, "vertex", 5, [2, 1, -2])
    assert snap.pixels == pytest.approx(5)
    assert scene.snap(view, (63, 33), 6, to=["midpoint"]).point.tolist() == [2, 0.5, -2]
    assert scene.snap(view, (5, 5)) is None


def test_a_model_gives_parts_the_files_numbers_and_warnings(tmp_path):
    path = tmp_path / "lid.obj"
    path.write_text("v nan 0 0\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\ng Tür\nf 2 3 4\n", encoding="utf-8")
    with pytest.warns(UserWarning, match="NaN or infinite: 1"):
        models = [glpick.Model(path), glpick.Model.from_bytes(path.read_bytes(), path.name)]
    for model in models:
        scene = glpick.Scene()
        scene.add_model(model)
        hit = scene.cast_rays([0.2, 0.2, 1], DOWN)
        part = model.parts[hit.name]
        assert (part.name, part.file_face(hit.face), part.file_vertex(0)) == ("Tür", 1, 1)


@pytest.mark.parametrize("kind", [np.uint8, np.int32, np.int64, np.uint64])
def test_a_numpy_integer_serves_as_a_name(kind):
    scene = glpick.Scene()
    handle = scene.add(glpick.Mesh([[0, 0, 0], [1, 0, 0], [0, 1, 0]], [[0, 1, 2]]), name=kind(7))
    assert scene.names(np.uint64(handle)) == [7]
