/* A GLUT program with two windows, which draws mostly through GLUT and GLU. It saves what each window
 * shows on the screen as FOLDER/NAME.rgba, and prints the version and the records of a grid of picks. */
#include <GL/freeglut.h>
#include <GL/glx.h>
#include <X11/Xutil.h>
#include <stdio.h>
#include <stdlib.h>

#define SIZE 240

static const char *folder;
static int windows[2], shown[2];

static void teapot_and_text(void) {
    glLoadName(1);
    glColor3f(0.9f, 0.5f, 0.2f);
    glCallList(1);
    glDisable(GL_LIGHTING);
    glLoadName(2);
    glColor3f(1, 1, 0);
    glPushMatrix();
    glTranslatef(-1.7f, -1.6f, 0.3f);
    glScalef(0.006f, 0.006f, 0.006f);
    glutStrokeString(GLUT_STROKE_ROMAN, (const unsigned char *)"Stroke 42");
    glPopMatrix();
    glLoadName(3);
    glColor3f(0.4f, 1, 1);
    glRasterPos3f(-1.6f, 1.3f, 0.1f);
    glutBitmapString(GLUT_BITMAP_HELVETICA_18, (const unsigned char *)"Bitmap text\non two lines");
    glEnable(GL_LIGHTING);
}

static void surface_and_sphere(void) {
    glLoadName(4);
    glColor3f(0.3f, 0.5f, 1);
    glCallList(1);
    glLoadName(5);
    glColor3f(0.2f, 0.9f, 0.3f);
    glTranslatef(1.1f, 1.1f, 0.6f);
    glutSolidSphere(0.5, 16, 12);
}

static void hill(void) {
    GLfloat knots[8] = {0, 0, 0, 0, 1, 1, 1, 1}, points[4][4][3];
    for (int u = 0; u < 4; u++)
        for (int v = 0; v < 4; v++) {
            points[u][v][0] = u - 1.5f, points[u][v][1] = v - 1.5f;
            points[u][v][2] = u % 3 && v % 3 ? 1.5f : -0.5f;
        }
    GLUnurbs *nurbs = gluNewNurbsRenderer();
    gluNurbsProperty(nurbs, GLU_SAMPLING_METHOD, GLU_DOMAIN_DISTANCE);
    gluNurbsProperty(nurbs, GLU_U_STEP, 12), gluNurbsProperty(nurbs, GLU_V_STEP, 12);
    gluBeginSurface(nurbs);
    gluNurbsSurface(nurbs, 8, knots, 8, knots, 12, 3, &points[0][0][0], 4, 4, GL_MAP2_VERTEX_3);
    gluEndSurface(nurbs);
    gluDeleteNurbsRenderer(nurbs);
}

static int current(void) { return glutGetWindow() == windows[1]; }

static void draw(void) {
    gluPerspective(45, 1, 1, 10);
    glMatrixMode(GL_MODELVIEW);
    glLoadIdentity();
    gluLookAt(0.4, 0.9, 5, 0, 0, 0, 0, 1, 0);
    (current() ? surface_and_sphere : teapot_and_text)();
    glMatrixMode(GL_PROJECTION);
    glLoadIdentity();
}

static void pick(int x, int y) {
    GLuint words[64];
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    glSelectBuffer(64, words);
    glRenderMode(GL_SELECT);
    glInitNames(), glPushName(0);
    gluPickMatrix(x, y, 25, 25, viewport);
    draw();
    for (int hit = 0, hits = glRenderMode(GL_RENDER); hit < hits; hit++)
        printf("%d %d %u %u %u\n", x, y, words[4 * hit + 3], words[4 * hit + 1], words[4 * hit + 2]);
}

static void save(const char *name) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s.rgba", folder, name);
    XImage *image = XGetImage(glXGetCurrentDisplay(), glXGetCurrentDrawable(), 0, 0, SIZE, SIZE, AllPlanes, ZPixmap);
    FILE *file = fopen(path, "wb");
    if (!image || !file) exit(1);
    for (int at = 0; at < SIZE * SIZE; at++) {
        unsigned long pixel = XGetPixel(image, at % SIZE, at / SIZE);
        fwrite((unsigned char[]){pixel >> 16, pixel >> 8, pixel, 255}, 4, 1, file);
    }
    fclose(file);
}

static void display(void) {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    draw();
    glutSwapBuffers();
    shown[current()] = 1;
}

static void idle(void) {
    if (!shown[0] || !shown[1]) return;
    printf("%s\n", glGetString(GL_VERSION));
    for (int window = 0; window < 2; window++) {
        glutSetWindow(windows[window]);
        save(window ? "surface" : "teapot");
        for (int at = 0; at < 81; at++) pick(20 + at % 9 * 25, 20 + at / 9 * 25);
        if (glGetError()) exit(1);
    }
    exit(0);
}

int main(int argc, char **argv) {
    glutInit(&argc, argv);
    folder = argv[1];
    glutInitDisplayMode(GLUT_RGB | GLUT_DOUBLE | GLUT_DEPTH);
    glutInitWindowSize(SIZE, SIZE);
    for (int window = 0; window < 2; window++) {
        glutInitWindowPosition(window * 2 * SIZE, 0);
        windows[window] = glutCreateWindow(window ? "surface" : "teapot");
        glutDisplayFunc(display);
        const GLenum on[] = {GL_DEPTH_TEST, GL_LIGHTING, GL_LIGHT0, GL_COLOR_MATERIAL, GL_AUTO_NORMAL, GL_NORMALIZE};
        for (size_t i = 0; i < sizeof on / sizeof *on; i++) glEnable(on[i]);
        /* The windows share nothing, so each has its own list 1. */
        glNewList(1, GL_COMPILE);
        if (window) hill();
        else glutSolidTeapot(0.9);
        glEndList();
        glMatrixMode(GL_PROJECTION);
    }
    glutIdleFunc(idle);
    glutMainLoop();
    return 1;
}
