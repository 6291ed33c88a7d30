"""These tests run against the installed wheel: see run.sh."""

import os
import subprocess
import sys
from pathlib import Path

import glpick
import numpy as np
import pytest

HERE = Path(__file__).parent
ROOT = HERE.parent.parent


def translation(x, y, z):
    matrix = np.eye(4)
    matrix[:3, 3] = x, y, z
    return matrix


def python(*arguments, **variables):
    """Runs an interpreter, which must succeed, and gives its standard output and error."""
    command = [sys.executable, *map(str, arguments)]
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    # Debian's PyOpenGL prints a line of debugging.
    return "".join(it for it in done.stdout.splitlines(True) if not it.startswith("dict_keys")), done.stderr


@pytest.fixture
def strip():
    """Two unit squares side by side, from the origin."""
    vertices = [[x, y, 0] for y in (0, 1) for x in (0, 1, 2)]
    return glpick.Mesh(vertices, [[0, 1, 4, 3], [1, 2, 5, 4]])


@pytest.fixture
def scene(strip):
    """The strip at z = -5 with the name 2, and then at z = -2 with the names 9 and 1."""
    scene = glpick.Scene()
    scene.add(strip, translation(0, 0, -5), name=2, categories=2)
    scene.add(strip, translation(0, 0, -2), name=[9, 1], categories=1)
    return scene


@pytest.fixture
def view():
    """A unit is 10 pixels, the origin is at 40, 40, and the depth is -z / 10."""
    return glpick.View(glpick.orthographic(-4, 4, -4, 4, 0, 10), None, (80, 80))
