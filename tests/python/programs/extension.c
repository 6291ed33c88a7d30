/* A library that draws on its own: by linking, and as libepoxy does, by dlsym. */
#include <GL/gl.h>
#include <dlfcn.h>

void draw_linked(void) {
    glLoadName(4);
    glRectf(0.25f, -1, 0.5f, 1);
}

void draw_looked_up(void) {
    void *library = dlopen("libGL.so.1", RTLD_LAZY | RTLD_LOCAL);
    ((void (*)(GLuint))dlsym(library, "glLoadName"))(5);
    ((void (*)(GLfloat, GLfloat, GLfloat, GLfloat))dlsym(library, "glRectf"))(0.75f, -1, 1, 1);
}
