"""For each line that it reads, prints the nanoseconds that a PyOpenGL call takes: calls.py PROFILE"""

import sys
import time

import glpick
from OpenGL import GL

OBJECTS, CALLS_FOR_EACH = 1000, 10

context = glpick.Headless("core" if sys.argv[1] == "core" else "compatibility")
colour = GL.glGenRenderbuffers(1)
GL.glBindRenderbuffer(GL.GL_RENDERBUFFER, colour)
GL.glRenderbufferStorage(GL.GL_RENDERBUFFER, GL.GL_RGBA8, 64, 64)
GL.glBindFramebuffer(GL.GL_FRAMEBUFFER, GL.glGenFramebuffers(1))
GL.glFramebufferRenderbuffer(GL.GL_FRAMEBUFFER, GL.GL_COLOR_ATTACHMENT0, GL.GL_RENDERBUFFER, colour)
GL.glViewport(0, 0, 64, 64)

for _ in sys.stdin:
    start = time.perf_counter_ns()
    for number in range(OBJECTS):
        GL.glPushMatrix()
        GL.glTranslatef(number / OBJECTS, 0, 0)
        GL.glColor3f(1, 0.5, 0)
        GL.glBegin(GL.GL_TRIANGLES)
        GL.glNormal3f(0, 0, 1)
        GL.glVertex3f(0, 0, 0)
        GL.glVertex3f(0.02, 0, 0)
        GL.glVertex3f(0, 0.02, 0)
        GL.glEnd()
        GL.glPopMatrix()
    GL.glFinish()
    print((time.perf_counter_ns() - start) / (OBJECTS * CALLS_FOR_EACH), flush=True)
