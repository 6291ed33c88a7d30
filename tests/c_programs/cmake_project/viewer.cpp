// Picks with no GL, and prints the names that it hit. Of three squares in a row, only 2 is in view.
#include <GL/gl.h>
#include <cstdio>
#include <glpick/compat.h>

int main() {
    GlpickContext *context = glpickCreateContext(nullptr);
    glpickMakeCurrent(context);

    GLuint words[16];
    glSelectBuffer(16, words);
    glRenderMode(GL_SELECT);
    glTranslatef(-6, 0, 0);
    for (GLuint name = 1; name <= 3; name++) {
        glTranslatef(3, 0, 0);
        glPushName(name);
        glRectf(-0.5f, -0.5f, 0.5f, 0.5f);
        glPopName();
    }
    for (int hit = 0, hits = glRenderMode(GL_RENDER); hit < hits; hit++)
        std::printf("%u\n", words[4 * hit + 3]);
    glpickDestroyContext(context);
}
