/* Several contexts, in the scenario that the argument names. */
#include <pthread.h>

#include "context.h"

static EGLDisplay display;
static EGLConfig config;

static EGLContext create(EGLContext share, const EGLint *attributes) {
    REQUIRE(eglBindAPI(EGL_OPENGL_API));
    EGLContext context = eglCreateContext(display, config, share, attributes);
    REQUIRE(context);
    return context;
}

static EGLContext use(EGLContext context) {
    const EGLint extent[] = {EGL_WIDTH, 8, EGL_HEIGHT, 8, EGL_NONE};
    EGLSurface surface = eglCreatePbufferSurface(display, config, extent);
    REQUIRE(eglMakeCurrent(display, surface, surface, context));
    return context;
}

static void compile(GLuint list, GLuint name) {
    glNewList(list, GL_COMPILE);
    glPushName(name);
    glRectf(-0.5f, -0.5f, 0.5f, 0.5f);
    glPopName();
    glEndList();
}

/* The name that calling the list hits, or 0. */
static GLuint pick(GLuint list) {
    GLuint records[8];
    glSelectBuffer(8, records);
    glRenderMode(GL_SELECT);
    glCallList(list);
    GLint hits = glRenderMode(GL_RENDER);
    REQUIRE(glGetError() == GL_NO_ERROR && (hits == 0 || hits == 1));
    return hits ? records[3] : 0;
}

static void sharing(void) {
    EGLContext first = use(create(NULL, NULL)), second = create(first, NULL);
    compile(1, 10);
    glTranslatef(5, 0, 0);
    use(second);
    REQUIRE(pick(1) == 10);
    use(create(NULL, NULL));
    REQUIRE(pick(1) == 0);
    compile(1, 30);
    REQUIRE(pick(1) == 30);
    use(first);
    REQUIRE(pick(1) == 0);
    glLoadIdentity();
    REQUIRE(pick(1) == 10);
}

static void destruction(void) {
    EGLContext first = use(create(NULL, NULL)), heir = create(first, NULL);
    compile(1, 10);
    REQUIRE(!eglMakeCurrent(display, (EGLSurface)&heir, (EGLSurface)&heir, heir));
    REQUIRE(eglGetError() == EGL_BAD_SURFACE && pick(1) == 10);
    REQUIRE(eglDestroyContext(display, first) && pick(1) == 10);
    use(heir);
    REQUIRE(pick(1) == 10);
    REQUIRE(eglReleaseThread() && eglDestroyContext(display, heir));
    use(create(NULL, NULL));
    REQUIRE(pick(1) == 0);
}

static void core(void) {
    const EGLint core_33[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
    EGLContext old = use(create(NULL, NULL));
    compile(1, 10);
    use(create(NULL, core_33));
    REQUIRE(glGetError() == GL_NO_ERROR);
    glMatrixMode(GL_PROJECTION);
    REQUIRE(glGetError() == GL_INVALID_OPERATION);
    use(old);
    REQUIRE(pick(1) == 10);
}

static void *work(void *context) {
    use(context);
    GLuint own = glGenLists(1);
    compile(own, 100 + own);
    for (int round = 0; round < 25; round++) REQUIRE(pick(1) == 10 && pick(own) == 100 + own);
    REQUIRE(eglReleaseThread());
    return NULL;
}

static void threads(void) {
    EGLContext first = use(create(NULL, NULL)), others[3];
    pthread_t workers[3];
    compile(1, 10);
    for (int i = 0; i < 3; i++)
        REQUIRE(!pthread_create(&workers[i], NULL, work, others[i] = create(first, NULL)));
    for (int i = 0; i < 3; i++) REQUIRE(!pthread_join(workers[i], NULL));
    use(others[0]);
    REQUIRE(pick(1) == 10);
}

int main(int argc, char **argv) {
    const EGLint format[] = {EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
                             EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_NONE};
    EGLint configs = 0;
    display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    REQUIRE(argc == 2 && eglInitialize(display, NULL, NULL));
    REQUIRE(eglChooseConfig(display, format, &config, 1, &configs) && configs);
    if (!strcmp(argv[1], "sharing")) sharing();
    if (!strcmp(argv[1], "destruction")) destruction();
    if (!strcmp(argv[1], "core")) core();
    if (!strcmp(argv[1], "threads")) threads();
    REQUIRE(eglTerminate(display));
    return 0;
}
