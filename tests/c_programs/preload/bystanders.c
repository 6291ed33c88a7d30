/* Uses of OpenGL that the preload library has no part in. With LIBRARY defined, this is an EGL of
 * the program's own. Given that library's path, it loads it; given nothing, it probes for contexts. */
#ifdef LIBRARY
unsigned eglMakeCurrent(void) { return 77; }
#else
#include "../context.h"
#include <dlfcn.h>

static int make_current(EGLDisplay display, EGLenum api, const EGLint *version) {
    REQUIRE(eglBindAPI(api));
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, NULL, version);
    return context && eglMakeCurrent(display, NULL, NULL, context);
}

int main(int argc, char **argv) {
    if (argc > 1) {
        unsigned (*own)(void) = (unsigned (*)(void))dlsym(dlopen(argv[1], RTLD_NOW), "eglMakeCurrent");
        REQUIRE(own() == 77);
        return 0;
    }
    /* Toolkits such as JOGL try every kind of context as they start. */
    setenv("MESA_GLES_VERSION_OVERRIDE", "2.0", 1);
    setenv("MESA_GL_VERSION_OVERRIDE", "3.2", 1);
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    REQUIRE(eglInitialize(display, NULL, NULL));
    /* Some builds of Mesa have no OpenGL ES 1. */
    make_current(display, EGL_OPENGL_ES_API, (EGLint[]){EGL_CONTEXT_MAJOR_VERSION, 1, EGL_NONE});
    REQUIRE(make_current(display, EGL_OPENGL_ES_API, (EGLint[]){EGL_CONTEXT_MAJOR_VERSION, 2, EGL_NONE}));
    REQUIRE(make_current(display, EGL_OPENGL_API, (EGLint[]){EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 2, EGL_NONE}));
    return 0;
}
#endif
