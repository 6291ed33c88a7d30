/* Loads the library that its argument names after Mesa has taken its own static thread-local
 * storage, and uses it from a thread that is older than it, from a younger one and from the first. */
#include "../context.h"
#include <dlfcn.h>
#include <glpick/glpick.h>
#include <pthread.h>

static void *library;
static pthread_barrier_t loaded, bound;

#define LATE(function) ((__typeof__(&function))dlsym(library, #function))

static void *pick(void *name) {
    GLuint record[4];
    pthread_barrier_wait(&loaded);
    REQUIRE(!LATE(glpickGetCurrentContext)());
    GlpickContext *context = LATE(glpickCreateContext)(NULL);
    REQUIRE(LATE(glpickMakeCurrent)(context));
    LATE(glpick_glSelectBuffer)(4, record);
    LATE(glpick_glRenderMode)(GL_SELECT);
    LATE(glpick_glPushName)(*(GLuint *)name);
    pthread_barrier_wait(&bound);
    REQUIRE(LATE(glpickGetCurrentContext)() == context);
    LATE(glpick_glRecti)(0, 0, 1, 1);
    REQUIRE(LATE(glpick_glRenderMode)(GL_RENDER) == 1 && record[3] == *(GLuint *)name);
    return context;
}

int main(int argc, char **argv) {
    static GLuint names[] = {7, 8, 9};
    pthread_t older, younger;
    void *left;
    REQUIRE(argc == 2);
    open_driver("core", 8, 8);
    pthread_barrier_init(&loaded, NULL, 3);
    pthread_barrier_init(&bound, NULL, 3);
    REQUIRE(!pthread_create(&older, NULL, pick, &names[0]));
    REQUIRE((library = dlopen(argv[1], RTLD_NOW | RTLD_LOCAL)));
    REQUIRE(LATE(glpickGetVersion)() == GLPICK_VERSION);
    REQUIRE(!pthread_create(&younger, NULL, pick, &names[1]));
    pick(&names[2]);
    REQUIRE(!pthread_join(older, &left) && !pthread_join(younger, NULL));

    /* A context outlives its thread, and a reloading of the library. */
    REQUIRE(!dlclose(library) && (library = dlopen(argv[1], RTLD_NOW | RTLD_LOCAL)));
    REQUIRE(LATE(glpickMakeCurrent)(left));
    return 0;
}
