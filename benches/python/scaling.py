"""Runs each workload at one size and at ten times that, under a cap on memory.

usage: scaling.py [WORD...]

Each `scaling` line gives the larger run's cost over the smaller one's. A run is a process of its own.
Its time is the median of several repeats, and its memory all that it takes beyond its imports.
"""

import os
import re
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Literal

import glpick
import glpick.opengl
import numpy as np
from OpenGL import GL
from torus import bumpy_torus

Work = Callable[[], object]

MEMORY_CAP = 6 << 30
REPEATS = 5
MILLION = 1_000_000
VIEW = glpick.View(
    glpick.perspective(45, 1, 1, 30), glpick.look_at([0, -7, 8], [0, 0, 0], [0, 0, 1]), (1000, 1000)
)
BOX = glpick.Region.between((100, 300), (600, 800))
BRUSH = glpick.Region.stroke((480, 740), (520, 740), 20)


def lasso(corners: int) -> glpick.Region:
    angles = np.linspace(0, 2 * np.pi, corners, endpoint=False)
    radii = 300 + 50 * np.sin(9 * angles)
    return glpick.Region.lasso(500 + np.column_stack([radii * np.cos(angles), radii * np.sin(angles)]))


def prepared(triangles: int) -> glpick.Scene:
    scene = glpick.Scene()
    scene.add(glpick.Mesh(*bumpy_torus(triangles)))
    scene.prepare()
    return scene


def preparing(triangles: int) -> Work:
    vertices, faces = bumpy_torus(triangles)

    def work() -> None:
        scene = glpick.Scene()
        scene.add(glpick.Mesh(vertices, faces))
        scene.prepare()

    return work


def elements(
    region: glpick.Region, kind: Literal["faces", "edges", "vertices"], visible: bool, triangles: int
) -> Work:
    return partial(prepared(triangles).elements, VIEW, region, kind, visible=visible)


def in_sphere(triangles: int) -> Work:
    return partial(prepared(triangles).elements_in_sphere, [3, 0, 0], 2)


def in_long_lasso(corners: int) -> Work:
    return partial(prepared(MILLION).elements, VIEW, lasso(corners))


def in_many_objects(count: int) -> Work:
    scene, mesh, placement = glpick.Scene(), glpick.Mesh(*bumpy_torus(200)), np.diag([0.01, 0.01, 0.01, 1])
    for place in np.random.default_rng(1).uniform(-3, 3, (count, 3)):
        placement[:3, 3] = place
        scene.add(mesh, placement)
    return partial(scene.elements, VIEW, lasso(200))


def rays(count: int) -> Work:
    cursors = np.random.default_rng(1).uniform(0, 1000, (count, 2))
    return partial(prepared(MILLION).cast_rays, *VIEW.rays(cursors))


def closest_points(count: int) -> Work:
    return partial(prepared(MILLION).closest_points, np.random.default_rng(1).uniform(-5, 5, (count, 3)))


def on_gl(make: Callable[[glpick.Headless], glpick.Selector | glpick.IdPicker], triangles: int) -> Work:
    return partial(make(glpick.Headless("core")).pick, prepared(triangles), VIEW, BOX)


def captured(triangles: int, per_draw: int) -> Work:
    """An old pick, which `GLPICK_CAPTURE` saves, and then the loading of its file."""
    context, (vertices, faces) = glpick.Headless("core"), bumpy_torus(triangles)
    soup = vertices[faces].reshape(-1, 3)

    def work() -> None:
        context.make_current()
        GL.glViewport(0, 0, 1000, 1000)
        GL.glSelectBuffer(1 << 20)
        GL.glRenderMode(GL.GL_SELECT)
        GL.glPushName(0)
        GL.glEnableClientState(GL.GL_VERTEX_ARRAY)
        GL.glVertexPointer(3, GL.GL_FLOAT, 0, soup)
        for first in range(0, len(soup), 3 * per_draw):
            GL.glLoadName(first)
            GL.glDrawArrays(GL.GL_TRIANGLES, first, min(3 * per_draw, len(soup) - first))
        GL.glRenderMode(GL.GL_RENDER)
        [file] = Path(os.environ["GLPICK_CAPTURE"]).iterdir()
        assert sum(part.mesh.face_count for part in glpick.Model(file).parts) == len(faces)
        file.unlink()

    return work


# What makes the work of each for a size, and the smaller size.
WORKLOADS: dict[str, tuple[Callable[[int], Work], int]] = {
    "prepare": (preparing, MILLION),
    "elements-box": (partial(elements, BOX, "faces", False), MILLION),
    "elements-lasso-edges": (partial(elements, lasso(200), "edges", False), MILLION),
    "elements-visible-brush": (partial(elements, BRUSH, "faces", True), MILLION),
    "elements-visible-vertices": (partial(elements, BOX, "vertices", True), MILLION),
    "elements-sphere": (in_sphere, MILLION),
    "elements-lasso-corners": (in_long_lasso, 10_000),
    "elements-objects": (in_many_objects, 20_000),
    "batch-rays": (rays, MILLION),
    "batch-closest": (closest_points, 100_000),
    "capture-triangles": (partial(captured, per_draw=10 * MILLION), MILLION),
    "capture-draws": (partial(captured, per_draw=2), 20_000),
    "gpu-engine": (partial(on_gl, partial(glpick.Selector, "gpu")), 400_000),
    "id-picker": (partial(on_gl, glpick.IdPicker), 400_000),
}


def peak_bytes() -> int:
    return 1024 * int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0])


def measure(name: str, size: int) -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
    before = peak_bytes()
    work, marks = WORKLOADS[name][0](size), [time.perf_counter()]
    for _ in range(REPEATS):
        work()
        marks.append(time.perf_counter())
    print(statistics.median(np.diff(marks)), peak_bytes() - before)


def cost(name: str, size: int) -> list[float]:
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"PYOPENGL_PLATFORM": "egl", "GLPICK_CAPTURE": folder}
        command = [sys.executable, "-B", __file__, "--measure", name, str(size)]
        return [float(word) for word in subprocess.check_output(command, env=environment).split()]


def main(words: list[str]) -> None:
    for name, (_, size) in WORKLOADS.items():
        if any(word in f"scaling-{name}" for word in words or [""]):
            (seconds, memory), (more_seconds, more_memory) = cost(name, size), cost(name, 10 * size)
            print(f"scaling {name} time {more_seconds / seconds:.1f}, memory {more_memory / memory:.1f}, "
                  f"peak {more_memory / 2**20:.0f} MiB, {more_seconds:.3f} s", flush=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--measure"]:
        measure(sys.argv[2], int(sys.argv[3]))
    else:
        main(sys.argv[1:])
