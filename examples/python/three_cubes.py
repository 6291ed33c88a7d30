"""Picking as the old tutorials teach it: click, and the records under the cursor are printed.

The first import is the whole port; with it, `--core` asks for a context that has none of the old
calls. `ray_scene` and the end of `mouse` are no part of it: they print the ray's answer as well.
"""

import sys

import glpick
import glpick.opengl
import numpy as np
from OpenGL import GL, GLU, GLUT

# The name, the position and the colour of each cube.
CUBES = [(1, (-0.4, 0, 0), (1, 0, 0)), (2, (0.2, 0, -2), (0, 1, 0)), (3, (0.9, 0, -4), (0, 0, 1))]


def draw(cursor: tuple[int, int] | None = None) -> None:
    """Draws the cubes, under a pick matrix if there is a cursor."""
    viewport = GL.glGetIntegerv(GL.GL_VIEWPORT)
    GL.glMatrixMode(GL.GL_PROJECTION)
    GL.glLoadIdentity()
    if cursor:
        GLU.gluPickMatrix(cursor[0], viewport[3] - cursor[1], 1, 1, viewport)
    GLU.gluPerspective(45, viewport[2] / viewport[3], 1, 20)
    GL.glMatrixMode(GL.GL_MODELVIEW)
    GL.glLoadIdentity()
    GLU.gluLookAt(0, 0, 6, 0, 0, 0, 0, 1, 0)
    for name, position, colour in CUBES:
        GL.glLoadName(name)
        GL.glColor3f(*colour)
        GL.glPushMatrix()
        GL.glTranslatef(*position)
        GLUT.glutSolidCube(1)
        GL.glPopMatrix()


def ray_scene() -> glpick.Scene:
    scene = glpick.Scene()
    for name, position, _ in CUBES:
        placement = np.eye(4)
        placement[:3, 3] = position
        scene.add_cuboid([0.5, 0.5, 0.5], placement, name=name)
    return scene


def display() -> None:
    GL.glClear(GL.GL_COLOR_BUFFER_BIT | GL.GL_DEPTH_BUFFER_BIT)
    draw()
    GLUT.glutSwapBuffers()


def mouse(button: int, state: int, x: int, y: int) -> None:
    if button != GLUT.GLUT_LEFT_BUTTON or state != GLUT.GLUT_DOWN:
        return
    GL.glSelectBuffer(64)
    GL.glRenderMode(GL.GL_SELECT)
    GL.glInitNames()
    GL.glPushName(0)
    draw((x, y))
    records = list(GL.glRenderMode(GL.GL_RENDER))

    display()  # This also puts the plain projection back.
    view = glpick.View(
        glpick.from_gl(GL.glGetDoublev(GL.GL_PROJECTION_MATRIX)),
        glpick.from_gl(GL.glGetDoublev(GL.GL_MODELVIEW_MATRIX)),
        GL.glGetIntegerv(GL.GL_VIEWPORT),
    )
    hits = ray_scene().all_hits(*view.rays((x, y)))
    depths = view.project(hits.point)[:, 2]
    for record in records:
        name = record.names[0]
        by_ray = " ".join(f"{depth:.4f}" for depth in depths[hits.name == name]) or "passes by"
        print(f"cube {name}: record {record.near:.4f} {record.far:.4f}, ray {by_ray}")
    print(f"{len(records)} hits at {x},{y}", flush=True)


GLUT.glutInit()
if "--core" in sys.argv:
    GLUT.glutInitContextVersion(3, 3)
    GLUT.glutInitContextProfile(GLUT.GLUT_CORE_PROFILE)
GLUT.glutInitDisplayMode(GLUT.GLUT_RGB | GLUT.GLUT_DOUBLE | GLUT.GLUT_DEPTH)
GLUT.glutInitWindowSize(400, 400)
GLUT.glutCreateWindow(b"three cubes")
GL.glEnable(GL.GL_DEPTH_TEST)
GLUT.glutDisplayFunc(display)
GLUT.glutMouseFunc(mouse)
GLUT.glutMainLoop()
