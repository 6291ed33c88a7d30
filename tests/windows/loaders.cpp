// Each toolkit's loader is taken with no cast, even with compat.h ahead of the GL headers. With no GL
// context each is refused, and prints why.
#include <glpick/compat.h>

#include <GL/gl.h>
#include <GL/glu.h>
#include <cstdio>

typedef void (*Function)();
static Function like_glfw(const char *) { return nullptr; }
static void *like_sdl(const char *) { return nullptr; }
static Function WINAPI like_glut(const char *) { return nullptr; }

int main() {
    GlpickContext *refused[] = {glpickCreateContext(wglGetProcAddress), glpickCreateContext(like_glfw),
                                glpickCreateContext(like_sdl), glpickCreateContext(like_glut)};
    for (GlpickContext *context : refused) std::printf("%s\n", context ? "made" : glpickGetLastError());

    GLuint words[4];
    glpickMakeCurrent(glpickCreateContext(nullptr));
    glSelectBuffer(4, words);
    glRenderMode(GL_SELECT);
    glPushName(5);
    gluOrtho2D(0, 1, 0, 1);
    glRecti(0, 0, 1, 1);
    GLint hits = glRenderMode(GL_RENDER);
    std::printf("%d hit, named %u\n", hits, words[3]);
}
