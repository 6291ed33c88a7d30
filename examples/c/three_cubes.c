/* Picking as the old tutorials teach it: click, and the names under the cursor are printed.
 *
 * Built plainly, it uses the driver's own selection. What is under `#ifdef GLPICK` is the whole port,
 * and with it `--core` asks for a context that has none of the old calls. The parts marked as the ray
 * are no part of the port: they print the ray's answer for each record.
 */
#include <GL/freeglut.h>
#include <stdio.h>
#include <string.h>
#ifdef GLPICK
#include <glpick/compat.h>
#endif
#if defined GLPICK /* the ray */
#include <glpick/pickers.h>
#endif

static void draw_cube(GLuint name, float x, float z, float red, float green, float blue) {
    glLoadName(name);
    glColor3f(red, green, blue);
    glPushMatrix();
    glTranslatef(x, 0, z);
    glutSolidCube(1);
    glPopMatrix();
}

/* Multiplies onto the projection matrix, so that a pick matrix can go first. */
static void apply_lens(const GLint viewport[4]) {
    gluPerspective(60, (double)viewport[2] / viewport[3], 0.0001, 1000);
    glMatrixMode(GL_MODELVIEW);
}

static void draw(void) {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glLoadIdentity();
    glTranslatef(0, 0, -5);
    draw_cube(7, -0.3f, -2, 1, 0, 0);
    draw_cube(14, 0, -4, 0, 1, 0);
    draw_cube(21, 0.3f, -6, 0, 0, 1);
    glutSwapBuffers();
}

/* There is no reshape callback, so GLUT sets the viewport itself. */
static void display(void) {
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    apply_lens(viewport);
    draw();
}

static void mouse(int button, int state, int x, int y) {
    GLuint buffer[64];
    GLint viewport[4];
    if (button != GLUT_LEFT_BUTTON || state != GLUT_DOWN) return;

    glGetIntegerv(GL_VIEWPORT, viewport);
    glSelectBuffer(64, buffer);
    glRenderMode(GL_SELECT);
    glInitNames();
    glPushName(0);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    gluPickMatrix(x, viewport[3] - y, 1, 1, viewport);
    apply_lens(viewport);
    draw();
    GLint hits = glRenderMode(GL_RENDER);

    printf("names at %d,%d:", x, y);
    for (GLint hit = 0; hit < hits; hit++) printf(" %u", buffer[4 * hit + 3]);
    printf("\n");
#if defined GLPICK /* the ray */
    for (GLint record = 0; record < hits; record++) {
        GlpickRayHit hit;
        if (glpickGetRecordRayHit(record, &hit) != GLPICK_OK) puts(glpickGetLastError());
        else printf("  ray meets %u at %.3f %.3f %.3f, %.3f from the near plane\n", hit.name,
                    hit.local_point[0], hit.local_point[1], hit.local_point[2], hit.distance);
    }
#endif
    fflush(stdout);
    glutPostRedisplay();
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE | GLUT_DEPTH);
    glutInitWindowSize(400, 400);
#ifdef GLPICK
    if (argc > 1 && !strcmp(argv[1], "--core")) {
        glutInitContextVersion(3, 3);
        glutInitContextProfile(GLUT_CORE_PROFILE);
    }
#endif
    glutCreateWindow("three cubes");
#ifdef GLPICK
    glpickMakeCurrent(glpickCreateContext(glutGetProcAddress));
#endif
    printf("OpenGL %s\n", (const char *)glGetString(GL_VERSION));
    glEnable(GL_DEPTH_TEST);
#if defined GLPICK /* the ray */
    glpickSetRecording(GLPICK_KEEP_NEAR);
#endif
    glutDisplayFunc(display);
    glutMouseFunc(mouse);
    glutMainLoop();
    return 0;
}
