"""A PyOpenGL program that knows nothing of glpick: old.py LIBRARY, which is built from extension.c."""

import ctypes
import os
import sys

os.environ["PYOPENGL_PLATFORM"] = "egl"

from OpenGL import EGL, GL, GLU

SIZE = 64


def integers(*values):
    return (EGL.EGLint * (len(values) + 1))(*values, EGL.EGL_NONE)


display = EGL.eglGetDisplay(EGL.EGL_DEFAULT_DISPLAY)
EGL.eglInitialize(display, None, None)
config, count = EGL.EGLConfig(), EGL.EGLint()
wanted = [EGL.EGL_SURFACE_TYPE, EGL.EGL_PBUFFER_BIT, EGL.EGL_RENDERABLE_TYPE, EGL.EGL_OPENGL_BIT]
wanted = integers(*wanted, EGL.EGL_RED_SIZE, 8)
EGL.eglChooseConfig(display, wanted, ctypes.pointer(config), 1, ctypes.pointer(count))
surface = EGL.eglCreatePbufferSurface(display, config, integers(EGL.EGL_WIDTH, SIZE, EGL.EGL_HEIGHT, SIZE))
EGL.eglBindAPI(EGL.EGL_OPENGL_API)
EGL.eglMakeCurrent(display, surface, surface, EGL.eglCreateContext(display, config, EGL.EGL_NO_CONTEXT, None))
extension = ctypes.CDLL(sys.argv[1])


def draw():
    GL.glColor3f(1, 0, 0)
    GL.glLoadName(1)
    GL.glRectf(-1, -1, 0, 1)
    GL.glLoadName(2)
    GL.glEnableClientState(GL.GL_VERTEX_ARRAY)
    GL.glVertexPointerf([[-1, -1, 0.5], [1, -1, 0.5], [0, 1, 0.5]])
    GL.glDrawArrays(GL.GL_TRIANGLES, 0, 3)
    GL.glLoadName(3)
    GLU.gluDisk(GLU.gluNewQuadric(), 0, 0.2, 12, 1)
    extension.draw_linked()
    extension.draw_looked_up()


GL.glViewport(0, 0, SIZE, SIZE)
draw()
print("picture", list(bytes(GL.glReadPixels(4, 32, 1, 1, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE))[:3]))
for x in (4, 30, 44, 60):
    GL.glSelectBuffer(64)
    GL.glRenderMode(GL.GL_SELECT)
    GL.glInitNames()
    GL.glPushName(0)
    GL.glMatrixMode(GL.GL_PROJECTION)
    GL.glLoadIdentity()
    GLU.gluPickMatrix(x, 32, 2, 2, (0, 0, SIZE, SIZE))
    draw()
    print(x, [(*map(int, hit.names), round(float(hit.near), 3)) for hit in GL.glRenderMode(GL.GL_RENDER)])
for mode, mistake in [(GL.GL_RENDER, GL.glPopMatrix), (GL.GL_SELECT, GL.glPopName)]:
    GL.glRenderMode(mode)
    try:
        mistake()
    except GL.GLError as error:
        print("error", int(error.err))
GL.glRenderMode(GL.GL_RENDER)
