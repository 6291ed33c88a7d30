"""Each mistake raises its own kind of exception with the cause, and nothing ends the interpreter."""

import contextlib
import gc
import os
import threading
from concurrent.futures import ThreadPoolExecutor

import glpick
import numpy as np
import pytest
from glpick import Error, Mesh, Region

TRIANGLE = [[0, 0, 0], [1, 0, 0], [0, 1, 0]]
DOWN = [0, 0, -1]
REGION = Region.at((45, 35))


@pytest.mark.parametrize(
    ("mistake", "kind", "cause"),
    [
        (
            lambda *_: Mesh(np.zeros((3, 2))),
            ValueError,
            r"vertices must have the shape \(n, 3\), not \(3, 2\)",
        ),
        (lambda *_: Mesh([["a", "b", "c"]]), TypeError, "vertices must be real numbers"),
        (lambda *_: Mesh(np.zeros((3, 3), complex)), TypeError, "not complex128"),
        (lambda *_: Mesh(TRIANGLE, [[0.0, 1.0, 2.0]]), TypeError, "faces must be integers"),
        (lambda *_: Mesh(TRIANGLE, [0, 1, 2]), ValueError, "faces must have the shape"),
        (lambda *_: Mesh(TRIANGLE, [[0, 1, 3]]), IndexError, "index 3"),
        (lambda *_: Mesh(TRIANGLE, [[0, 1, -1]]), IndexError, "index -1"),
        (lambda *_: Mesh(TRIANGLE, [[0, 1, 2**32]]), IndexError, "index 4294967296"),
        (lambda *_: Mesh(TRIANGLE, [[0, 1, 2], [0, 1]]), ValueError, "corners"),
        (lambda *_: Mesh(TRIANGLE, mode="fans"), ValueError, "triangle_fan"),
        (lambda *_: Mesh(TRIANGLE, [[0, 1, 2, 0]] * 3, mode="triangles"), ValueError, "each whole face"),
        (lambda *_: Mesh(TRIANGLE, [[0, 1], [1, 2]], mode="line_strip"), ValueError, "each whole face"),
        (lambda *_: Mesh(TRIANGLE).face(3), IndexError, "no face 3"),
        (lambda *_: Mesh(TRIANGLE).vertex(-1), IndexError, "no vertex -1"),
        (lambda *_: glpick.Model("absent.obj"), Error, "absent.obj"),
        (
            lambda *_: glpick.View(np.eye(3), None, (1, 1)),
            ValueError,
            r"projection must have the shape \(4, 4\)",
        ),
        (lambda *_: glpick.View(np.eye(4), None, (0, 1)), ValueError, "viewport"),
        (lambda *_: glpick.Selector("fast"), ValueError, "fast"),
        (lambda scene, _: scene.add(TRIANGLE), TypeError, "Mesh"),
        (lambda scene, _: scene.add(Mesh(TRIANGLE), name=-1), ValueError, "a name is out of range: -1"),
        (lambda scene, _: scene.add(Mesh(TRIANGLE), name=1.5), TypeError, "a name must be an integer"),
        (lambda scene, _: scene.add(Mesh(TRIANGLE), name=b"ab"), TypeError, "a name must be an integer"),
        (lambda scene, _: scene.add(Mesh(TRIANGLE), np.full((4, 4), np.nan)), ValueError, "NaN"),
        (lambda scene, _: scene.remove(12345), ValueError, "removed"),
        (lambda scene, _: scene.remove(2**200), ValueError, "the handle is out of range"),
        (lambda scene, _: scene.cast_rays([0, 0], DOWN), ValueError, "origins must have the shape"),
        (lambda scene, _: scene.cast_rays(np.zeros((2, 3)), [DOWN] * 3), ValueError, "broadcast"),
        (lambda scene, _: scene.cast_rays(DOWN, [DOWN] * 998 + [[0, 0, 0]]), ValueError, "ray 998: .*zero"),
        (lambda scene, _: scene.cast_rays(DOWN, DOWN, limit=1), TypeError, "'limit'"),
        (lambda scene, _: scene.closest_points([DOWN, [np.inf, 0, 0]]), ValueError, "point 1: .*NaN"),
        (lambda scene, view: scene.elements(view, REGION, "corners"), ValueError, "vertices"),
        (lambda scene, view: scene.elements(view, Region.lasso([(0, 0), (9, 9)])), ValueError, "lasso"),
        (lambda scene, view: scene.snap(view, (0, 0), -1), ValueError, "-1"),
    ],
)
def test_a_mistake_is_named_and_the_scene_stays_whole(scene, view, mistake, kind, cause):
    with pytest.raises(kind, match=cause):
        mistake(scene, view)
    assert (len(scene), scene.cast_rays([0.5, 0.5, 0], DOWN).distance) == (2, 2)


def test_a_pass_that_has_been_abandoned_cannot_draw_into_the_next(strip, view):
    selector = glpick.Selector()
    first, second = selector.begin(view, REGION), selector.begin(view, REGION)
    with pytest.raises(Error, match="has begun another"):
        first.draw(strip)
    with pytest.raises(Error, match="only an ID picker"):
        second.submit()
    assert len(second.finish()) == 0


def test_a_picker_that_outlives_its_context_says_so(scene, view):
    with glpick.Headless() as context:
        own, current = glpick.IdPicker(context), glpick.IdPicker()
        assert len(own.pick(scene, view, REGION)) == len(current.pick(scene, view, REGION)) == 1
    with pytest.raises(Error, match="has been closed"):
        own.pick(scene, view, REGION)
    with pytest.raises(Error, match="current"):
        current.pick(scene, view, REGION)
    with glpick.Headless(), pytest.raises(Error, match="current"):
        current.pick(scene, view, REGION)
    with pytest.raises(Error, match="no OpenGL context is current"):
        glpick.IdPicker()


def test_another_thread_is_refused_a_context_and_may_be_the_one_to_drop_it(scene, view):
    context = glpick.Headless()
    pickers = [glpick.IdPicker(context), glpick.IdPicker()]
    with ThreadPoolExecutor(1) as other:
        for at, cause in enumerate(["only the thread", "current"]):
            with pytest.raises(Error, match=cause):
                other.submit(lambda at: pickers[at].pick(scene, view, REGION), at).result()
        assert len(pickers[0].pick(scene, view, REGION)) == 1
        del context
        gc.collect()
        other.submit(pickers.clear).result()
    with glpick.Headless() as fresh:
        assert len(glpick.IdPicker(fresh).pick(scene, view, REGION)) == 1


def test_threads_that_share_a_selector_get_their_own_records_or_an_error(strip, view):
    selector = glpick.Selector()

    def names_found(name):
        found = set()
        for _ in range(2000):
            with contextlib.suppress(Error), selector.begin(view, REGION) as pick:
                with pick.name(name):
                    pick.draw(strip)
                found.add(tuple(hit.names for hit in pick.finish()))
        return found

    with ThreadPoolExecutor(2) as threads:
        first, second = threads.map(names_found, [1, 2])
    assert first <= {((1,),)} and second <= {((2,),)} and first | second


def test_a_batch_sees_one_state_of_a_scene_that_another_thread_changes(strip):
    scene, done = glpick.Scene(), threading.Event()
    handle = scene.add(strip)

    def rename():
        names = 0
        while not done.is_set():
            scene.set_names(handle, names := names + 1)

    origins = np.tile([0.5, 0.5, 1], (200_000, 1))
    with ThreadPoolExecutor(1) as other:
        renaming = other.submit(rename)
        seen = [set(scene.cast_rays(origins, DOWN).name) for _ in range(5)]
        done.set()
        renaming.result()
    assert [len(names) for names in seen] == [1] * 5


@pytest.mark.filterwarnings("ignore:This process .* is multi-threaded")
def test_the_child_of_a_fork_casts_rays_and_is_refused_the_parents_context(scene, view):
    origins = np.tile([0.5, 0.5, 0], (10_000, 1))
    with glpick.Headless() as context:
        picker = glpick.IdPicker(context)
        assert scene.cast_rays(origins, DOWN).found.all()
        if (child := os.fork()) == 0:
            status = 1
            try:
                assert scene.cast_rays(origins, DOWN).found.all()
                with pytest.raises(Error, match="after a fork"):
                    picker.pick(scene, view, REGION)
                with pytest.raises(Error, match="spawn"):
                    glpick.Headless()
                status = 0
            finally:
                os._exit(status)
        assert os.waitpid(child, 0)[1] == 0
        assert len(picker.pick(scene, view, REGION)) == 1
