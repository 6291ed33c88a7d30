"""Times batches beside embreex and Open3D, and PyOpenGL's calls with and without glpick.

usage: run.py [WORD...]

Each `ratio` line is the peer's time over glpick's, as the median of rounds in which they take turns.
Every library has its tree built beforehand, is given float32 arrays, and may use all cores.
"""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import glpick
import numpy as np
import open3d
from embreex.mesh_construction import TriangleMesh
from embreex.rtcore_scene import EmbreeScene
from numpy.typing import NDArray
from torus import bumpy_torus

Array = NDArray[np.float32]
Distances = Callable[[], NDArray[np.floating]]

ROUNDS = 7
TRIANGLES = 880_000
SIDE_OF_FRAME = 1000
POINTS = 200_000
# The peers work in single precision, so a ray that grazes a silhouette may go either way.
TOLERANCE, GRAZING_SHARE = 1e-3, 1e-4


def race(name: str, ours: Distances, peers: Distances) -> None:
    differing = 1 - np.isclose(ours(), peers(), rtol=0, atol=TOLERANCE).mean()
    if differing > GRAZING_SHARE:
        sys.exit(f"{name}: {differing:.2%} of the answers differ")
    rounds = []
    for _ in range(ROUNDS):
        marks = [time.perf_counter()]
        for contender in (ours, peers):
            contender()
            marks.append(time.perf_counter())
        rounds.append(np.diff(marks))
    our_ms, peers_ms = 1e3 * np.median(rounds, axis=0)
    print(f"time {name} glpick {our_ms:.0f} ms, peer {peers_ms:.0f} ms")
    print(f"ratio {name} {statistics.median(peer / own for own, peer in rounds):.2f}", flush=True)


def batches() -> None:
    (vertices, faces), random = bumpy_torus(TRIANGLES), np.random.default_rng(1)
    ours, embree, theirs = glpick.Scene(), EmbreeScene(robust=True), open3d.t.geometry.RaycastingScene()
    ours.add(glpick.Mesh(vertices, faces))
    TriangleMesh(embree, vertices, faces.astype(np.int32))
    theirs.add_triangles(open3d.core.Tensor(vertices), open3d.core.Tensor(faces))
    print(f"scene python {len(faces)} triangles, {SIDE_OF_FRAME**2} rays, {POINTS} points")

    def by_glpick(origins: Array, directions: Array) -> NDArray[np.floating]:
        return ours.cast_rays(origins, directions).distance

    def by_embreex(origins: Array, directions: Array) -> NDArray[np.floating]:
        hits = embree.run(origins, directions, output=1)
        return np.where(hits["primID"] < 0, np.inf, hits["tfar"])

    def by_open3d(rays: object) -> NDArray[np.floating]:
        return np.asarray(theirs.cast_rays(rays)["t_hit"].numpy())

    camera = glpick.look_at([0, -7, 8], [0, 0, 0], [0, 0, 1])
    view = glpick.View(glpick.perspective(45, 1, 1, 30), camera, (SIDE_OF_FRAME, SIDE_OF_FRAME))
    frame = view.rays(np.mgrid[:SIDE_OF_FRAME, :SIDE_OF_FRAME].T.reshape(-1, 2) + 0.5)
    around = random.normal(size=(SIDE_OF_FRAME**2, 3))
    around *= 9 / np.linalg.norm(around, axis=1, keepdims=True)
    inwards = random.uniform(-1, 1, around.shape) * [4, 4, 2] - around
    unrelated = around, inwards / np.linalg.norm(inwards, axis=1, keepdims=True)
    for kind, both in [("frame", frame), ("unrelated", unrelated)]:
        rays = [np.ascontiguousarray(it, np.float32) for it in both]
        tensor = open3d.core.Tensor(np.hstack(rays))
        race(f"python-{kind}-vs-embreex", partial(by_glpick, *rays), partial(by_embreex, *rays))
        race(f"python-{kind}-vs-open3d", partial(by_glpick, *rays), partial(by_open3d, tensor))

    # Half lie near the surface, as when one scan is fitted to another, and half anywhere around it.
    near = random.choice(vertices, POINTS // 2) + random.uniform(-0.05, 0.05, (POINTS // 2, 3))
    points = np.vstack([near, random.uniform(-5, 5, near.shape)]).astype(np.float32)
    tensor = open3d.core.Tensor(points)
    race(
        "python-closest-vs-open3d",
        lambda: ours.closest_points(points).distance,
        lambda: np.asarray(theirs.compute_distance(tensor).numpy()),
    )


def start_calls(*arguments: str | Path) -> subprocess.Popen[str]:
    environment, pipe = os.environ | {"PYOPENGL_PLATFORM": "egl"}, subprocess.PIPE
    return subprocess.Popen([sys.executable, *arguments], env=environment, stdin=pipe, stdout=pipe, text=True)


def take_turn(program: subprocess.Popen[str]) -> float:
    assert program.stdin and program.stdout
    print(file=program.stdin, flush=True)
    return float(program.stdout.readline())


def calls() -> None:
    script = Path(__file__).with_name("calls.py")
    for name, profile in [("python-call", "compatibility"), ("python-call-core", "core")]:
        with (
            start_calls(script, "compatibility") as alone,
            start_calls("-m", "glpick", script, profile) as over,
        ):
            rounds = [take_turn(program) for _ in range(10 * ROUNDS) for program in (alone, over)]
        drivers, ours = np.reshape(rounds, (-1, 2)).T
        print(f"time {name} glpick {np.median(ours):.0f} ns, driver {np.median(drivers):.0f} ns")
        print(f"ratio {name} {np.median(drivers / ours):.2f}", flush=True)


if __name__ == "__main__":
    for names, run in [("python-frame python-unrelated python-closest", batches), ("python-call", calls)]:
        if any(word in names for word in sys.argv[1:] or [""]):
            run()
