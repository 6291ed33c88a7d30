"""Import this before `OpenGL` and any window toolkit, and the process's OpenGL goes through glpick.

Old PyOpenGL code then picks with glpick, and draws on compatibility, core and ES contexts alike. So do
GLUT, GLU and C extensions. It needs Linux with glibc, and raises ImportError if it comes too late.
"""

from ._native import interpose as _interpose

_interpose()
