/* A context of Mesa's, with no window. Link with -lEGL. */
#include <EGL/egl.h>
#include <EGL/eglext.h>

#define LOADER eglGetProcAddress
#define swap_buffers() eglSwapBuffers(eglGetCurrentDisplay(), eglGetCurrentSurface(EGL_DRAW))

#ifndef FORWARD_COMPATIBLE
#define FORWARD_COMPATIBLE EGL_FALSE
#endif

/* `kind` is "core" (3.3), "es" (3.0) or "compatibility". */
static inline void open_driver(const char *kind, int width, int height) {
    int es = !strcmp(kind, "es"), core = !strcmp(kind, "core");
    const EGLint flags = FORWARD_COMPATIBLE ? EGL_CONTEXT_OPENGL_FORWARD_COMPATIBLE_BIT_KHR : 0;
    const EGLint es_3[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    const EGLint core_33[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
                              EGL_CONTEXT_FLAGS_KHR, flags, EGL_NONE};
    const EGLint format[] = {EGL_RENDERABLE_TYPE, es ? EGL_OPENGL_ES3_BIT : EGL_OPENGL_BIT,
                             EGL_SURFACE_TYPE, EGL_PBUFFER_BIT,
                             EGL_RED_SIZE, 8, EGL_DEPTH_SIZE, 24, EGL_NONE};
    const EGLint extent[] = {EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE};
    REQUIRE(es || core || !strcmp(kind, "compatibility"));

    /* Mesa would otherwise give its newest version, and hide a need for more than the minimum. */
    if (core) setenv("MESA_GL_VERSION_OVERRIDE", "3.3", 1);
    if (es) setenv("MESA_GLES_VERSION_OVERRIDE", "3.0", 1);

    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    EGLConfig config;
    EGLint configs = 0;
    REQUIRE(eglInitialize(display, NULL, NULL));
    REQUIRE(eglBindAPI(es ? EGL_OPENGL_ES_API : EGL_OPENGL_API));
    REQUIRE(eglChooseConfig(display, format, &config, 1, &configs) && configs);
    EGLContext context = eglCreateContext(display, config, NULL, es ? es_3 : core ? core_33 : NULL);
    EGLSurface surface = eglCreatePbufferSurface(display, config, extent);
    REQUIRE(context && eglMakeCurrent(display, surface, surface, context));
}
