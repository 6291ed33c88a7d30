"""Tells a 3D program what is under the cursor.

A `Scene` answers rays, closest points, element selections and snaps, with no OpenGL. A `Selector`
gives the records of `GL_SELECT`, and an `IdPicker` those of what can be seen. To port PyOpenGL code
that uses `glLoadName`, import `glpick.opengl` before it.
"""

from ._native import VERSION as __version__
from ._native import (
    Error,
    Headless,
    Hits,
    Mesh,
    Model,
    Part,
    Region,
    Scene,
    View,
    from_gl,
    look_at,
    orthographic,
    perspective,
)
from ._pickers import IdPicker, Pass, Selector
from ._results import ClosestPoints, Hit, RayHits, Selected, Snap

__all__ = [
    "ClosestPoints",
    "Error",
    "Headless",
    "Hit",
    "Hits",
    "IdPicker",
    "Mesh",
    "Model",
    "Part",
    "Pass",
    "RayHits",
    "Region",
    "Scene",
    "Selected",
    "Selector",
    "Snap",
    "View",
    "__version__",
    "from_gl",
    "look_at",
    "orthographic",
    "perspective",
]
