/* One pass that uses all that a capture stores. Prints its records. */
#include "context.h"

static void cube(float x, float z) {
    static const float sides[6][4] = {{0, 0, 1, 0},   {90, 0, 1, 0}, {180, 0, 1, 0},
                                      {270, 0, 1, 0}, {90, 1, 0, 0}, {270, 1, 0, 0}};
    for (int side = 0; side < 6; side++) {
        glLoadIdentity();
        glTranslatef(x, 0, z);
        glRotatef(sides[side][0], sides[side][1], sides[side][2], sides[side][3]);
        glTranslatef(0, 0, 0.5f);
        glRectf(-0.5f, -0.5f, 0.5f, 0.5f);
    }
    glLoadIdentity();
}

int main(int argc, char **argv) {
    const GLint viewport[4] = {10, 4, 64, 64};
    const GLdouble behind_5[4] = {0, 0, -1, -5};
    GLuint words[64];
    REQUIRE(argc == 3);
    open_context(argv[1], 80, 80);
    glViewport(10, 4, 64, 64);
    glDepthRange(0.25, 0.75);
    glMatrixMode(GL_PROJECTION);
    gluPickMatrix(42, 36, 4, 2, (GLint *)viewport);
    glOrtho(-4, 4, -4, 4, 0, 10);
    glMatrixMode(GL_MODELVIEW);
    glSelectBuffer(64, words);

    GLint hits = 0;
    for (int passes = atoi(argv[2]); passes > 0; passes--) {
        glRenderMode(GL_SELECT);
        glInitNames();
        glPushName(7);
        glEnable(GL_CULL_FACE); /* Leaves the front, at z = -1.5. */
        cube(0, -2);
        glDisable(GL_CULL_FACE);

        glPushName(0xFFFFFFFF);
        glClipPlane(GL_CLIP_PLANE0, behind_5); /* Leaves the back, at z = -5.5. */
        glEnable(GL_CLIP_PLANE0);
        cube(0, -5);
        glDisable(GL_CLIP_PLANE0);
        glPopName();

        glBegin(GL_LINES);
        glVertex3f(-1, 0, -7);
        glVertex3f(1, 0, -7);
        glEnd();
        glLoadName(8); /* Beside the pick. */
        cube(3, -2);
        hits = glRenderMode(GL_RENDER);
    }
    for (GLuint *record = words; hits > 0; hits--, record += 3 + record[0])
        printf("%u %.3f\n", record[2 + record[0]], record[1] / 4294967295.0);
    return 0;
}
