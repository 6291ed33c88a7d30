"""Finds the functions of the OpenGL context that is current."""

import ctypes
import os
import sys
from collections.abc import Callable

from ._native import Error

Loader = Callable[[bytes], int | None]


def _function(library: ctypes.CDLL, name: str) -> Loader:
    function = library[name]
    function.argtypes, function.restype = [ctypes.c_char_p], ctypes.c_void_p
    return function


def _exported(library: ctypes.CDLL, name: bytes) -> int | None:
    function = getattr(library, name.decode(), None)
    return ctypes.cast(function, ctypes.c_void_p).value if function else None


def current() -> Loader:
    if sys.platform == "win32":
        library = ctypes.WinDLL("opengl32")
        extension = _function(library, "wglGetProcAddress")
        return lambda name: _exported(library, name) or extension(name)
    if sys.platform == "darwin":
        library = ctypes.CDLL("/System/Library/Frameworks/OpenGL.framework/OpenGL")
        return lambda name: _exported(library, name)
    for file, context, loader in [
        ("libEGL.so.1", "eglGetCurrentContext", "eglGetProcAddress"),
        ("libGLX.so.0", "glXGetCurrentContext", "glXGetProcAddressARB"),
        ("libGL.so.1", "glXGetCurrentContext", "glXGetProcAddressARB"),
    ]:
        try:
            library = ctypes.CDLL(file, mode=os.RTLD_NOLOAD)
        except OSError:
            continue
        if ctypes.CFUNCTYPE(ctypes.c_void_p)((context, library))():
            return _function(library, loader)
    raise Error("no OpenGL context is current: make one current, or pass a glpick.Headless()")
