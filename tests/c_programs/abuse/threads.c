/* Threads that draw and pick at once, each with an EGL context and a scene of its own.
 * The argument is how many picks each makes. */
#include "../rules/check.h"
#include <pthread.h>

static const char *kinds[] = {"core", "core", "es", "compatibility", "none", "none"};
static pthread_mutex_t opening = PTHREAD_MUTEX_INITIALIZER;
static pthread_barrier_t together;
static int picks;

static void *work(void *argument) {
    const char **kind = argument;
    GLuint own = 1 + (kind - kinds), record[8];
    /* Opening writes to the environment. */
    pthread_mutex_lock(&opening);
    open_context(*kind, SIZE, SIZE);
    pthread_mutex_unlock(&opening);
    pthread_barrier_wait(&together);

    int has_gl = strcmp(*kind, "none") != 0;
    REQUIRE(glpickSetEngine(has_gl && own > 1 ? GLPICK_ENGINE_GPU : GLPICK_ENGINE_CPU));
    glNewList(1, GL_COMPILE);
    glColor3ub(own, 0, 0);
    glLoadName(own);
    glRecti(-1, -1, 1, 1);
    glEndList();
    for (int pick = 0; pick < picks; pick++) {
        double z = own / 8.0 - pick % 8 / 16.0;
        glLoadIdentity();
        glTranslated(0, 0, z);
        glSelectBuffer(8, record);
        glRenderMode(GL_SELECT);
        glPushName(0);
        glPushName(pick);
        if (own % 2) glMatrixMode(UNKNOWN_ENUM);
        glCallList(1);
        /* Every thread is now in the middle of a selection. */
        if (pick % 16 == 0) pthread_barrier_wait(&together);
        REQUIRE(finish() == 1 && record[0] == 2 && record[4] == own);
        REQUIRE(near(record[1] / 4294967295.0, (z + 1) / 2));
        REQUIRE(glGetError() == (own % 2 ? GL_INVALID_ENUM : GL_NO_ERROR));
        glCallList(1);
        REQUIRE(!has_gl || centre_is(own, 0, 0));
    }
    REQUIRE(!glpickGetLastError() && !glpickGetUnhandledCall(0));
    glpickDestroyContext(glpickGetCurrentContext());
    return NULL;
}

int main(int argc, char **argv) {
    pthread_t threads[COUNT(kinds)];
    REQUIRE(argc == 2);
    picks = atoi(argv[1]);
    pthread_barrier_init(&together, NULL, COUNT(kinds));
    for (size_t i = 0; i < COUNT(kinds); i++) REQUIRE(!pthread_create(&threads[i], NULL, work, &kinds[i]));
    for (size_t i = 0; i < COUNT(kinds); i++) REQUIRE(!pthread_join(threads[i], NULL));
    return 0;
}
