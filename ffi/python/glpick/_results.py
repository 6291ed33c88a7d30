"""What the pickers answer."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Reals = NDArray[np.float64]
Indices = NDArray[np.int64]


@dataclass(frozen=True, eq=False)
class Hit:
    """One record: all that was drawn under one name stack, and lies in the region.

    Attributes:
        names: The name stack, bottom first.
        min_depth, max_depth: The least and the greatest window depth within the region.
        distance: From the region's centre, in pixels. Only a radius or an ID picker gives it.
        pixels: From an ID picker, how many pixels show the hit.
        point, face: From an ID picker, what is at the hit's pixel that is nearest the centre.
        faces: From an ID picker that lists faces, all that show.
    """

    names: tuple[int, ...]
    min_depth: float
    max_depth: float
    distance: float | None = field(repr=False)
    pixels: int | None = field(repr=False)
    point: Reals | None = field(repr=False)
    face: int | None = field(repr=False)
    faces: Indices = field(repr=False)

    @property
    def name(self) -> int | None:
        """The top of the name stack."""
        return self.names[-1] if self.names else None


class ClosestPoints:
    """A point of a scene for each one that was asked about, as arrays of their shape.

    Attributes:
        distance: In world units. It is inf where nothing was found.
        point: In the world, with one more axis. It is NaN where nothing was found.
        face: Its number in the object's mesh, or -1.
        name: The top of the object's name stack, or -1.
        handle: The object's handle, or 0.
    """

    def __init__(self, rows: Reals) -> None:
        self.distance: Reals = rows[..., 0]
        self.point: Reals = rows[..., 1:4]
        self.face: Indices = rows.view(np.int64)[..., 4]
        self.name: Indices = rows.view(np.int64)[..., 5]
        self.handle: NDArray[np.uint64] = rows.view(np.uint64)[..., 6]

    @property
    def found(self) -> NDArray[np.bool_]:
        """Where something was found."""
        return np.asarray(self.handle != 0)

    def __repr__(self) -> str:
        return f"<glpick.{type(self).__name__} of shape {self.distance.shape}, {self.found.sum()} found>"


class RayHits(ClosestPoints):
    """Where rays meet a scene. It has the arrays of `ClosestPoints`, and one more.

    Attributes:
        normal: Outward and of length 1, in the world. That of a line or a point faces the ray.
    """

    def __init__(self, rows: Reals) -> None:
        super().__init__(rows)
        self.normal: Reals = rows[..., 7:10]


@dataclass(frozen=True, eq=False)
class Selected:
    """The elements that were found in one object.

    Attributes:
        handle, name: The object's handle, and the top of its name stack.
        numbers: In rising order. `Mesh.edges` turns those of edges into pairs of vertices.
    """

    handle: int
    name: int | None
    numbers: Indices


@dataclass(frozen=True, eq=False)
class Snap:
    """The point that a cursor snaps to.

    Attributes:
        handle, name: The object's handle, and the top of its name stack.
        element: The number of the vertex, edge or face. A sphere has none.
        point: In the world.
        pixels: Its distance from the cursor.
    """

    handle: int
    name: int | None
    kind: Literal["vertex", "midpoint", "edge", "face"]
    element: int | None
    point: Reals
    pixels: float
