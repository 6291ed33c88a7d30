/* Seeded random picks, for the driver and for glpick alike: `scenes CONTEXT COUNT SLACK`.
 *
 * SLACK widens every pick by that many pixels a side. Each pick prints a line, with a `|` before
 * each record. */
#include "context.h"

#include <math.h>

enum { SIDE = 512, MOST_VERTICES = 8, WORDS = 4096 };

static unsigned short seed[3];

static double between(double low, double high) { return low + (high - low) * erand48(seed); }
static int choose(int ways) { return (int)between(0, ways); }
static void set(GLenum capability, int on) { (on ? glEnable : glDisable)(capability); }

static void place(double reach) {
    double v[7];
    for (int i = 0; i < 7; i++) v[i] = between(-1, 1);
    glTranslated(reach * v[0], reach * v[1], 4 * reach * v[2]);
    glRotated(180 * v[3], v[4], v[5], v[6]);
    if (!choose(4)) glScalef(1.25f, -1, 0.75f);
}

/* Anything with more than three corners is flat and convex, so that its triangulation is moot. */
static int fill(GLenum mode, GLfloat (*v)[4]) {
    int count = mode == GL_QUADS ? 4 : mode == GL_TRIANGLES ? 6 : 4 + 2 * choose(3);
    double size = choose(8) ? between(0.5, 2) : 25;
    for (int i = 0; i < count; i++) {
        double turn = 2 * M_PI * i / count;
        if (mode == GL_QUADS || mode == GL_POLYGON)
            v[i][0] = size * cos(turn), v[i][1] = size * sin(turn), v[i][2] = 0;
        else if (mode == GL_QUAD_STRIP)
            v[i][0] = size * (i / 2 - 1), v[i][1] = size * (i % 2 - 0.5), v[i][2] = i / 2 % 2;
        else
            for (int axis = 0; axis < 3; axis++) v[i][axis] = between(-size, size);
        v[i][3] = 1;
    }
    return count;
}

static void draw_primitive(void) {
    static const GLubyte in_order[MOST_VERTICES] = {0, 1, 2, 3, 4, 5, 6, 7};
    GLfloat v[MOST_VERTICES][4];
    GLenum mode = choose(GL_POLYGON + 1);
    int count = fill(mode, v), way = choose(4);
    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(3, GL_FLOAT, sizeof v[0], v);
    if (way == 0) glDrawArrays(mode, 0, count);
    else if (way == 1) glDrawElements(mode, count, GL_UNSIGNED_BYTE, in_order);
    else {
        glBegin(mode);
        for (int i = 0; i < count; i++) way == 2 ? glVertex4fv(v[i]) : glArrayElement(i);
        glEnd();
    }
    glDisableClientState(GL_VERTEX_ARRAY);
}

static void draw_quadric(void) {
    GLUquadric *quadric = gluNewQuadric();
    int slices = 4 + choose(8);
    switch (choose(3)) {
    case 0: gluSphere(quadric, 1.2, slices, 4); break;
    case 1: gluCylinder(quadric, 1, 0.3, 2, slices, 2); break;
    default: gluDisk(quadric, 0.4, 1.5, slices, 2);
    }
    gluDeleteQuadric(quadric);
}

static void draw_listed(void) {
    GLuint list = glGenLists(1);
    glNewList(list, choose(2) ? GL_COMPILE : GL_COMPILE_AND_EXECUTE);
    glPushName(choose(100));
    draw_primitive();
    glPopName();
    glEndList();
    place(0.3);
    glCallList(list);
    glDeleteLists(list, 1);
}

static void draw_object(void) {
    glLoadName(choose(5) ? (GLuint)choose(100) : (GLuint)jrand48(seed));
    glPushAttrib(GL_ENABLE_BIT | GL_POLYGON_BIT);
    glPushMatrix();
    if (!choose(4)) glEnable(GL_CULL_FACE), glFrontFace(choose(2) ? GL_CW : GL_CCW);
    place(1.2);
    int kind = choose(5);
    (kind == 0 ? draw_quadric : kind == 1 ? draw_listed : draw_primitive)();
    glPopMatrix();
    glPopAttrib();
}

static void aim(double slack) {
    GLint viewport[4];
    double x = SIDE * between(0.4, 0.6), y = SIDE * between(0.4, 0.6);
    double extent = (choose(3) ? between(1, 9) : between(30, 150)) + 2 * slack;
    glGetIntegerv(GL_VIEWPORT, viewport);
    glDepthRange(choose(4) ? 0 : 0.3, 0.9);
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
    gluPickMatrix(x, y, extent, extent, viewport);
    if (choose(3)) gluPerspective(between(35, 75), 1, 2, 11);
    else glOrtho(-3, 3, -3, 3, 2, 11);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    gluLookAt(between(-2, 2), 1, 6, 0, 0, 0, 0, 1, 0);
    for (GLenum plane = GL_CLIP_PLANE0; plane <= GL_CLIP_PLANE5; plane++) {
        double equation[4] = {0, 0, 0, 1};
        for (int axis = 0; axis < 3; axis++) equation[axis] = between(-1, 1);
        glClipPlane(plane, equation);
        set(plane, !choose(10));
    }
}

static void pick(double slack) {
    GLuint words[WORDS], *word = words;
    glSelectBuffer(WORDS, words);
    glRenderMode(GL_SELECT);
    glInitNames();
    aim(slack);
    for (int group = 0; group < 3; group++) {
        glPushName(group);
        for (int objects = 2 + choose(6); objects > 0; objects--) draw_object();
        if (choose(2)) glPopName();
    }
    GLint hits = glRenderMode(GL_RENDER);
    REQUIRE(hits >= 0 && glGetError() == GL_NO_ERROR);
    while (hits--) {
        putchar('|');
        for (GLuint left = 2 + *word++; left > 0; left--) printf(" %u", *word++);
    }
    putchar('\n');
}

int main(int argc, char **argv) {
    REQUIRE(argc == 4);
    open_context(argv[1], SIDE, SIDE);
    for (int scene = 0; scene < atoi(argv[2]); scene++) pick(atof(argv[3]));
#ifdef GLPICK
    const char *engine = glpickGetEngine() == GLPICK_ENGINE_GPU ? "gpu" : "cpu";
    REQUIRE(!getenv("GLPICK_ENGINE") || !strcmp(getenv("GLPICK_ENGINE"), engine));
    REQUIRE(!glpickGetUnhandledCall(0));
    glpickDestroyContext(glpickGetCurrentContext());
#endif
    return 0;
}
