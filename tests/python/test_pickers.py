"""Views, selection and the ID picker."""

import glpick
import numpy as np
import pytest
from conftest import translation
from numpy.testing import assert_allclose

OVER_THE_RIGHT_SQUARE = glpick.Region.around((55, 35), 2)


def test_matrices_are_for_m_at_v_and_from_gl_turns_opengls():
    column_major = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 1, 2, -5, 1]
    for values in (column_major, np.reshape(column_major, (4, 4))):
        assert (glpick.from_gl(values) @ [0, 0, 0, 1]).tolist() == [1, 2, -5, 1]
    view = glpick.View(
        glpick.perspective(90, 2, 1, 9), glpick.look_at([0, 0, 3], [0, 0, 0], [0, 2, 0]), (200, 100)
    )
    assert_allclose(view.camera, translation(0, 0, -3))
    seen = view.project([[3, 1.5, 0], [0, 0, 4]])
    assert_allclose(seen, [[150, 25, 0.75], [np.nan] * 3])
    assert_allclose(view.unproject(seen[0]), [3, 1.5, 0], atol=1e-12)
    assert_allclose(view.rays((150, 25)), [[1, 0.5, 2], [2 / 3, 1 / 3, -2 / 3]])


def test_a_viewport_above_the_bottom_needs_the_windows_height():
    with pytest.raises(ValueError, match="height"):
        glpick.View(np.eye(4), None, (10, 20, 40, 40)).project([0, 0, 0])
    assert glpick.View(np.eye(4), None, (10, 20, 40, 40), window_height=100).project([0, 0, 0])[1] == 60


def test_with_blocks_nest_names_and_give_the_words_of_a_select_buffer(strip, view):
    with glpick.Selector("cpu").begin(view, OVER_THE_RIGHT_SQUARE) as pick, pick.name(4):
        pick.draw(strip, translation(0, 0, -10))
        with pick.name(5):
            pick.draw(strip)
        pick.set_culling("front")
        pick.draw(strip)
        pick.set_culling("none")
        pick.set_clip_planes([[-1, 0, 0, 1]])
        pick.draw(strip)
    assert pick.hits.words().tolist() == [1, 2**32 - 1, 2**32 - 1, 4, 2, 0, 0, 4, 5]
    assert [hit.name for hit in pick.hits.sorted()] == [5, 4]
    assert (pick.hits[-1].names, repr(pick.hits)) == ((4, 5), "<glpick.Hits named [[4], [4, 5]]>")


@pytest.mark.parametrize("profile", ["core", "es", "compatibility"])
def test_the_gpu_engine_and_the_id_picker_run_on_a_headless_context_or_the_current_one(scene, view, profile):
    with glpick.Headless(profile) as headless:
        for context in (headless, None):
            hits = glpick.Selector("gpu", context).pick(scene, view, OVER_THE_RIGHT_SQUARE)
            assert [(hit.name, round(hit.min_depth, 5)) for hit in hits] == [(2, 0.5), (1, 0.2)]
            [hit] = glpick.IdPicker(context, lists_faces=True).pick(scene, view, OVER_THE_RIGHT_SQUARE)
            assert (hit.names, hit.pixels, hit.face, hit.faces.tolist()) == ((9, 1), 4, 1, [1])
            assert hit.point[2] == pytest.approx(-2)


def test_the_environment_can_choose_the_gpu_engine_on_the_current_context(scene, view, monkeypatch):
    monkeypatch.setenv("GLPICK_ENGINE", "gpu")
    with glpick.Headless():
        assert len(glpick.Selector().pick(scene, view, OVER_THE_RIGHT_SQUARE)) == 2
    with pytest.raises(glpick.Error, match="no OpenGL context is current"):
        glpick.Selector()


def test_requests_are_answered_in_order_and_a_layer_comes_first(strip, view):
    with glpick.Headless() as context:
        picker, requests = glpick.IdPicker(context), []
        for layer in (0, 1):
            with picker.begin(view, OVER_THE_RIGHT_SQUARE) as pick:
                for name in (1, 2):
                    with pick.name(name):
                        pick.draw(strip, translation(0, 0, -name))
                    pick.set_layer(layer)
                requests.append(pick.submit())
        answers = [picker.poll(wait=True) for _ in requests]
        assert [(request, hits.nearest().name) for request, hits in answers] == [*zip(requests, (1, 2))]
        assert picker.poll(wait=True) is None
