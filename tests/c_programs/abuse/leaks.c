/* Picks and contexts, over and over. The arguments are the context, and how many of each. */
#include "../rules/check.h"
#include <malloc.h>

/* These must reach the driver when no glpick context is left to pass them on. */
#undef glIsBuffer
#undef glIsTexture

static GLuint list;

static long bytes_in_use(void) {
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

/* Mesa gives out the least name that is free, or the next. */
static int gl_objects(void) {
    int objects = 0;
    for (GLuint name = 1; !on("none") && name < 1 << 16; name++)
        objects += glIsBuffer(name) + glIsTexture(name) + glIsFramebuffer(name) + glIsRenderbuffer(name) +
                   glIsVertexArray(name) + glIsProgram(name) + glIsShader(name) + glIsSampler(name) + glIsQuery(name);
    return objects;
}

static void pick(int number) {
    if (number % 16 == 0) glNewList(list, GL_COMPILE), triangle(), glEndList(), glCallList(list), glFinish();
    select_into(number % 7 ? WORDS : 5);
    glPushName(number);
    triangle();
    glLoadName(1);
    glCallList(list);
    glLoadName(2);
    glInterleavedArrays(GL_V3F, 0, corners);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    CHECK(finish() == (number % 7 ? 3 : -1) && is_record(words, number, 0.25, 0.75));
}

static void begin_context(void) {
    glpickMakeCurrent(glpickCreateContext(on("none") ? NULL : eglGetProcAddress));
    list = glGenLists(1);
}

static void cycle(void) {
    begin_context();
    pick(0);
    glpickDestroyContext(glpickGetCurrentContext());
}

int main(int argc, char **argv) {
    REQUIRE(argc == 4);
    context_kind = rule = argv[1];
    int picks = atoi(argv[2]), cycles = atoi(argv[3]);
    if (!on("none")) open_driver(context_kind, SIZE, SIZE);
    /* The driver keeps a little as it pleases. The least leak, of 32 bytes a pick, would be more. */
    long slack = on("none") ? 1024 : 16 * 1024;

    begin_context();
    for (int i = 0; i < 224; i++) pick(i);
    int objects = gl_objects();
    long bytes = bytes_in_use();
    for (int i = 0; i < picks && !failures; i++) pick(i);
    long grown = bytes_in_use() - bytes;
    printf("%d picks: %ld bytes more, %d GL objects\n", picks, grown, objects);
    CHECK(grown < slack && gl_objects() == objects && (objects > 0) == !on("none"));
    glpickDestroyContext(glpickGetCurrentContext());

    bytes = bytes_in_use();
    for (int i = 0; i < cycles; i++) cycle();
    CHECK(gl_objects() == 0);
    if (on("none")) CHECK(bytes_in_use() - bytes < 16 * 1024);
    return failures > 0;
}
