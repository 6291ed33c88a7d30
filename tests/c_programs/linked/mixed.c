/* One program of two halves: this file built with GLPICK, which is ported by the header, and this
 * file built without. The argument is the kind of context. */
#include "context.h"

void draw_without_header(GLUquadric *quadric);

#ifndef GLPICK
void draw_without_header(GLUquadric *quadric) {
    glLoadName(2);
    gluDisk(quadric, 0, 0.1, 8, 1);
}
#else
int main(int argc, char **argv) {
    REQUIRE(argc == 2);
    open_context(argv[1], 8, 8);
    GlpickContext *context = glpickGetCurrentContext();
    GLUquadric *quadric = gluNewQuadric();
    GLint viewport[4] = {0, 0, 8, 8};
    GLuint words[16];
    for (int round = 0; round < 2; round++) {
        glSelectBuffer(16, words);
        glRenderMode(GL_SELECT);
        glMatrixMode(GL_PROJECTION), glLoadIdentity();
        /* Applied twice, either of these would move the shapes out of the pick. */
        gluPickMatrix(6, 4, 1, 1, viewport);
        gluOrtho2D(1, 5, -2, 2);
        glTranslatef(4, 0, 0);
        glPushName(1);
        gluDisk(quadric, 0, 0.1, 8, 1);
        draw_without_header(quadric);
        REQUIRE(glRenderMode(GL_RENDER) == 2 && words[3] == 1 && words[7] == 2);
        REQUIRE(glpickGetHitCount() == 2 && !glpickGetUnhandledCall(0) && !glGetError());
        /* The context belongs to the GL context, and outlives what the program does with it. */
        glpickMakeCurrent(NULL);
        glpickDestroyContext(context);
    }
    return 0;
}
#endif
