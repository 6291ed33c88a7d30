"""Selects faces of a mesh from trimesh with a lasso, with no window: python lasso.py [MODEL]"""

import sys

import glpick
import numpy as np
import trimesh

mesh = trimesh.load_mesh(sys.argv[1]) if len(sys.argv) > 1 else trimesh.creation.icosphere(subdivisions=5)
scene = glpick.Scene()
scene.add(glpick.Mesh(mesh.vertices, mesh.faces))

centre, size = mesh.bounds.mean(axis=0), mesh.scale
view = glpick.View(
    glpick.perspective(45, 800 / 600, 0.1 * size, 10 * size),
    glpick.look_at(centre + [0, 0, 1.5 * size], centre, [0, 1, 0]),
    (800, 600),
)

# A star in the middle of the window.
angles = np.linspace(0, 2 * np.pi, 10, endpoint=False)
radii = np.tile([100, 40], 5)
lasso = glpick.Region.lasso(np.column_stack([400 + radii * np.sin(angles), 300 - radii * np.cos(angles)]))

for label, visible in [("through", False), ("visible", True)]:
    for found in scene.elements(view, lasso, "faces", visible=visible):
        print(
            f"{label}: {len(found.numbers)} faces, with an area of {mesh.area_faces[found.numbers].sum():.3f}"
        )
