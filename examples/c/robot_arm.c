/* A lit robot arm with nested names: a limb, and within it the joint that it turns on.
 *
 * A click prints the hit records and chooses the nearest limb; + and - bend it. GLPICK and
 * `--core` are as in three_cubes.c. examples/legacy_port is this program in Rust.
 */
#include <GL/freeglut.h>
#include <stdio.h>
#include <string.h>
#ifdef GLPICK
#include <glpick/compat.h>
#endif

/* Limbs are named from 1, outwards, and the joint of limb n is FIRST_JOINT + n - 1. */
enum { LIMBS = 3, FIRST_JOINT = 11, BUFFER_WORDS = 64 };

static const double lengths[LIMBS] = {2.0, 1.6, 0.9};
static const double radii[LIMBS] = {0.32, 0.25, 0.18};
static const GLfloat steel[] = {0.35f, 0.5f, 0.75f, 1};
static const GLfloat brass[] = {0.85f, 0.6f, 0.2f, 1};
static const GLfloat red[] = {0.9f, 0.2f, 0.15f, 1};

static double angles[LIMBS] = {20, -75, -50};
static GLuint chosen;
static GLUquadric *quadric;

static void init(void) {
    quadric = gluNewQuadric();
    glClearColor(0.09f, 0.10f, 0.13f, 1);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_LIGHTING);
    glEnable(GL_LIGHT0);
    glEnable(GL_LIGHT1);
    glLightfv(GL_LIGHT0, GL_POSITION, (GLfloat[]){-1, 2, 2, 0});
    glLightfv(GL_LIGHT1, GL_POSITION, (GLfloat[]){4, -3, -4, 1});
    glLightfv(GL_LIGHT1, GL_DIFFUSE, (GLfloat[]){0.5f, 0.4f, 0.3f, 1});
    glMaterialfv(GL_FRONT, GL_SPECULAR, (GLfloat[]){0.5f, 0.5f, 0.5f, 1});
    glMaterialf(GL_FRONT, GL_SHININESS, 30);
}

static void paint(const GLfloat colour[4]) {
    glMaterialfv(GL_FRONT, GL_AMBIENT_AND_DIFFUSE, colour);
}

/* A closed, tapering rod up the y axis. */
static void draw_rod(double base, double top, double length) {
    glPushMatrix();
    glRotated(-90, 1, 0, 0);
    gluCylinder(quadric, base, top, length, 32, 4);
    glTranslated(0, 0, length);
    gluDisk(quadric, 0, top, 32, 1);
    glPopMatrix();
}

/* Multiplies onto the projection matrix, so that a pick matrix can go first. */
static void draw_arm(const GLint viewport[4]) {
    gluPerspective(40, (double)viewport[2] / viewport[3], 2, 20);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    gluLookAt(1.5, 3, 6, 0.2, 1.2, 0, 0, 1, 0);

    for (GLuint i = 0; i < LIMBS; i++) {
        glRotated(angles[i], 0, 0, 1);
        glPushName(i + 1);
        paint(chosen == i + 1 ? red : steel);
        draw_rod(radii[i], 0.7 * radii[i], lengths[i]);
        glPushName(FIRST_JOINT + i);
        paint(brass);
        gluSphere(quadric, 1.4 * radii[i], 32, 16);
        glPopName();
        glPopName();
        glTranslated(0, lengths[i], 0);
    }
}

static void draw(void) {
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    draw_arm(viewport);
}

static void pick(int x, int y) {
    GLuint buffer[BUFFER_WORDS];
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    glSelectBuffer(BUFFER_WORDS, buffer);
    glRenderMode(GL_SELECT);
    glInitNames();
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    gluPickMatrix(x, viewport[3] - y, 5, 5, viewport);
    draw_arm(viewport);
    GLint hits = glRenderMode(GL_RENDER);

    const GLuint *record = buffer;
    GLuint nearest = ~0u;
    chosen = 0;
    for (GLint hit = 0; hit < hits; hit++, record += 3 + record[0]) {
        printf("depths %u %u names", record[1], record[2]);
        for (GLuint name = 0; name < record[0]; name++) printf(" %u", record[3 + name]);
        printf("\n");
        if (record[1] < nearest) {
            nearest = record[1];
            chosen = record[3];
        }
    }
    printf("chosen %u\n", chosen);
    fflush(stdout);
}

static void bend(double degrees) {
    if (chosen) angles[chosen - 1] += degrees;
}

static void display(void) {
    draw();
    glutSwapBuffers();
}

static void mouse(int button, int state, int x, int y) {
    if (button == GLUT_LEFT_BUTTON && state == GLUT_DOWN) pick(x, y);
    glutPostRedisplay();
}

static void keyboard(unsigned char key, int x, int y) {
    (void)x, (void)y;
    if (key == '+') bend(15);
    if (key == '-') bend(-15);
    if (key == '\033') glutLeaveMainLoop();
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
    glutCreateWindow("robot arm");
#ifdef GLPICK
    GlpickContext *picking = glpickCreateContext(glutGetProcAddress);
    if (!picking) return 1;
    glpickMakeCurrent(picking);
#endif
    init();
    glutDisplayFunc(display);
    glutMouseFunc(mouse);
    glutKeyboardFunc(keyboard);
    glutMainLoop();
    return 0;
}
