"""Selection and the ID picker, and the pass that both run."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Literal, final

from numpy.typing import ArrayLike

from . import _loader
from ._native import Error, Headless, Hits, Mesh, Picker, Region, Scene, View


class _Runner:
    """A picker, which runs one pass at a time."""

    def __init__(self, native: Picker) -> None:
        self._native = native
        # It stands for the open pass, and changes only under the lock.
        self._latest: object = None
        self._lock = Lock()

    def begin(self, view: View, region: Region) -> "Pass":
        """Starts a pass, and abandons any that has not ended."""
        with self._lock:
            self._latest = None
            self._native.begin(view, region)
            self._latest = object()
            return Pass(self)

    def pick(self, scene: Scene, view: View, region: Region) -> Hits:
        """Runs a whole pass over the objects of a scene, each under its names."""
        pick = self.begin(view, region)
        pick.draw_scene(scene)
        return pick.finish()

    def release(self) -> None:
        """Deletes its OpenGL objects now. Otherwise they go with their context."""
        self._native.release()

    def __repr__(self) -> str:
        return f"<glpick.{type(self).__name__}>"


class Selector(_Runner):
    """Finds all that lies in a region, hidden or not: the records of `GL_SELECT`.

    Only the engine "gpu" needs OpenGL; "auto" follows `GLPICK_ENGINE`.
    It uses `context`, or else the one that is current.
    """

    def __init__(
        self, engine: Literal["auto", "cpu", "gpu"] = "auto", context: Headless | None = None
    ) -> None:
        gl = (context or _loader.current()) if Picker.needs_gl(engine) else None
        super().__init__(Picker.selector(engine, gl))


class IdPicker(_Runner):
    """Finds what can be seen in a region, by drawing IDs and depths.

    It makes `context` current whenever it is used. With none, it takes the context that is current,
    and that must be so whenever it is used. With `lists_faces`, each hit has the faces that show.
    With `last_drawn_wins`, of polygons at one depth the last shows, as under `GL_LEQUAL`.
    """

    def __init__(
        self, context: Headless | None = None, *, lists_faces: bool = False, last_drawn_wins: bool = False
    ) -> None:
        super().__init__(Picker.id_picker(context or _loader.current(), lists_faces, last_drawn_wins))

    def poll(self, *, wait: bool = False) -> tuple[int, Hits] | None:
        """The oldest request that `Pass.submit` has made, with its hits.

        It is None if there is none or, unless `wait` is set, if the GPU has not finished it.
        """
        return self._native.answer(wait)


@final
class Pass:
    """One pick in progress, as `begin` gives it. A `with` block finishes it, and `hits` has the answer."""

    def __init__(self, runner: _Runner) -> None:
        self._runner, self._token = runner, runner._latest
        self._hits: Hits | None = None

    @property
    def _is_open(self) -> bool:
        return self._runner._latest is self._token

    @contextmanager
    def _native(self) -> Iterator[Picker]:
        with self._runner._lock:
            if not self._is_open:
                raise Error("the pass has ended, or its picker has begun another")
            yield self._runner._native

    @contextmanager
    def name(self, name: int) -> Iterator[None]:
        """A `with` block whose draws have one more name on the stack."""
        with self._native() as native:
            native.push_name(name)
        try:
            yield
        finally:
            if self._is_open:
                with self._native() as native:
                    native.pop_name()

    def draw(self, mesh: Mesh, placement: ArrayLike | None = None) -> None:
        """Draws a mesh under a model matrix."""
        with self._native() as native:
            native.draw(mesh, placement)

    def draw_scene(self, scene: Scene) -> None:
        """Draws each object of a scene that is not hidden, under its names."""
        with self._native() as native:
            native.draw_scene(scene)

    def set_culling(
        self, culling: Literal["none", "back", "front", "all"], *, front_is_clockwise: bool = False
    ) -> None:
        """Sets which polygons of later draws are culled, by their winding on the screen."""
        with self._native() as native:
            native.set_culling(culling, front_is_clockwise)

    def set_clip_planes(self, planes: ArrayLike) -> None:
        """Cuts later draws. A row a, b, c, d keeps the points of the world where ax + by + cz + d >= 0."""
        with self._native() as native:
            native.set_clip_planes(planes)

    def set_layer(self, layer: int) -> None:
        """Puts later draws in a layer. A greater layer comes first whatever its depth."""
        with self._native() as native:
            native.set_layer(layer)

    def set_priority(self, priority: int) -> None:
        """Gives later draws a priority. Within a layer, a greater priority comes first."""
        with self._native() as native:
            native.set_priority(priority)

    def finish(self) -> Hits:
        """Ends the pass, and waits for the GPU if need be."""
        with self._native() as native:
            self._runner._latest = None
            self._hits = native.finish()
        return self._hits

    def submit(self) -> int:
        """Ends an ID picker's pass without waiting. `IdPicker.poll` gives this number with the hits."""
        with self._native() as native:
            request = native.submit()
            self._runner._latest = None
        return request

    @property
    def hits(self) -> Hits:
        """The answer, once the pass has finished."""
        if self._hits is None:
            raise Error("the pass has not finished")
        return self._hits

    def __enter__(self) -> "Pass":
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if kind is None and self._is_open:
            self.finish()

    def __repr__(self) -> str:
        return f"<glpick.Pass, {'open' if self._is_open else 'ended'}>"
