"""The mesh of the Python benchmarks."""

import numpy as np
from numpy.typing import NDArray


def bumpy_torus(triangles: int) -> tuple[NDArray[np.float32], NDArray[np.uint32]]:
    """The vertices and faces of about this many triangles, which keep their shape at any size."""
    sides = round((triangles / 2 * 0.11) ** 0.5)
    rings = triangles // (2 * sides)
    ring, side = np.meshgrid(np.arange(rings), np.arange(sides), indexing="ij")
    u, v = 2 * np.pi * ring / rings, 2 * np.pi * side / sides
    tube = 1 + 0.15 * np.sin(23 * u) * np.cos(7 * v)
    reach = 3 + tube * np.cos(v)
    vertices = np.stack([reach * np.cos(u), reach * np.sin(u), tube * np.sin(v) + np.sin(3 * u)], axis=-1)
    a, b, c, d = (
        (ring + i) % rings * sides + (side + j) % sides for i, j in [(0, 0), (1, 0), (1, 1), (0, 1)]
    )
    faces = np.stack([a, b, c, a, c, d], axis=-1)
    return vertices.reshape(-1, 3).astype(np.float32), faces.reshape(-1, 3).astype(np.uint32)
