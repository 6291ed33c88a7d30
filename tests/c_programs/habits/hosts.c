/* Hosts that are unlike a plain C program. */
#define _GNU_SOURCE
#include "rules/check.h"
#include <fenv.h>
#include <pthread.h>

/* Nested lists round one that is large enough to be given a tree. They are as deep as OpenGL allows,
 * unless the driver may run them: Mesa needs more stack for that. */
static void draw_scene(void) {
    int deepest = on("compatibility") ? 4 : 64;
    glNewList(1, GL_COMPILE);
    for (int i = 0; i < 20000; i++) triangle();
    glEndList();
    for (int list = 2; list <= deepest; list++) glNewList(list, GL_COMPILE), glCallList(list - 1), glEndList();
    glNewList(65, GL_COMPILE), glLoadName(1), glEndList();
    glRotatef(10, 0, 0, 0);
    glCallList(65);
    for (int i = 0; i < 30; i++) glCallList(deepest);
}

static void *pick_on_a_new_context(void *unused) {
    open_context(context_kind, 1, 1);
#ifdef GLPICK
    HITS(draw_scene(), 0.25, 0.75);
#else
    /* Mesa's own selection needs more stack for the scene. */
    HITS(triangle(), 0.25, 0.75);
#endif
    return unused;
}

static void a_thread_may_have_64_kib_of_stack(void) {
    pthread_t thread;
    pthread_attr_t small;
    pthread_attr_init(&small);
    REQUIRE(!pthread_attr_setstacksize(&small, 64 << 10));
    REQUIRE(!pthread_create(&thread, &small, pick_on_a_new_context, NULL) && !pthread_join(thread, NULL));
}

static void floating_point_traps_may_be_on_and_stay_on(void) {
    const int traps = FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW;
    /* The driver compiles its shaders in a first pick, which it could not with traps on. */
    HITS(triangle(), 0.25, 0.75);
    feenableexcept(traps);
    HITS(draw_scene(), 0.25, 0.75);
#ifdef __x86_64__
    CHECK((__builtin_ia32_stmxcsr() >> 7 & traps) == 0);
#endif
    fedisableexcept(traps);
}

static void any_true_value_is_a_depth_mask(void) {
    glDepthMask(2);
#ifdef GLPICK
    CHECK(glpickSetEngine(GLPICK_ENGINE_GPU));
#endif
    HITS(triangle(), 0.25, 0.75);
#ifdef GLPICK
    glpickSetEngine(GLPICK_ENGINE_CPU);
#endif
}

static void another_gl_context_is_reported(void) {
#ifdef GLPICK
    CHECK(!times_reported("GL context"));
    open_driver(context_kind, 1, 1);
    start(1), finish();
    CHECK(times_reported("GL context") == 1);
#endif
}

int main(int argc, char **argv) {
    open_named_context(argc, argv);
    RUN(a_thread_may_have_64_kib_of_stack);
    RUN(floating_point_traps_may_be_on_and_stay_on);
    if (!on("none")) RUN(any_true_value_is_a_depth_mask);
    if (!on("none")) RUN(another_gl_context_is_reported);
    return failures > 0;
}
