/* One pick, with OpenGL found by the route that the argument names. Built with LINKED, it calls
 * OpenGL directly; otherwise it links no OpenGL library at all. */
#include <GL/glx.h>
#include <dlfcn.h>

#include "context.h"

static void *library;
static void *(*loader)(const char *);

#ifdef LINKED
#define CALL(name) name
#else
#define CALL(name) ((__typeof__(&name))find(#name))
static void *find(const char *name) {
    void *function = loader ? loader(name) : dlsym(library, name);
    REQUIRE(function && !dlerror());
    return function;
}
#endif

static void open_glx(void) {
    Display *display = XOpenDisplay(NULL);
    int configs = 0, extent[] = {GLX_PBUFFER_WIDTH, 8, GLX_PBUFFER_HEIGHT, 8, None};
    int format[] = {GLX_DRAWABLE_TYPE, GLX_PBUFFER_BIT, None};
    REQUIRE(display);
    GLXFBConfig *config = CALL(glXChooseFBConfig)(display, 0, format, &configs);
    REQUIRE(configs);
    GLXPbuffer surface = CALL(glXCreatePbuffer)(display, *config, extent);
    GLXContext context = CALL(glXCreateNewContext)(display, *config, GLX_RGBA_TYPE, NULL, True);
    REQUIRE(CALL(glXMakeContextCurrent)(display, surface, surface, context));
}

static void open_egl(void) {
    EGLDisplay display = CALL(eglGetPlatformDisplay)(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    REQUIRE(CALL(eglInitialize)(display, NULL, NULL) && CALL(eglBindAPI)(EGL_OPENGL_API));
    const EGLint format[] = {EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
                             EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_NONE};
    const EGLint extent[] = {EGL_WIDTH, 8, EGL_HEIGHT, 8, EGL_NONE};
    EGLConfig config;
    EGLint configs = 0;
    REQUIRE(CALL(eglChooseConfig)(display, format, &config, 1, &configs) && configs);
    EGLSurface surface = CALL(eglCreatePbufferSurface)(display, config, extent);
    EGLContext context = CALL(eglCreateContext)(display, config, NULL, NULL);
    REQUIRE(CALL(eglMakeCurrent)(display, surface, surface, context));
}

int main(int argc, char **argv) {
    REQUIRE(argc == 2);
    int egl = !strncmp(argv[1], "egl", 3);
    REQUIRE(library = dlopen(egl ? "libEGL.so.1" : "libGL.so.1", RTLD_NOW | RTLD_LOCAL));
    if (strstr(argv[1], "GetProcAddress")) REQUIRE(loader = dlsym(library, argv[1]));
    REQUIRE(!dlsym(library, egl ? "glXMakeCurrent" : "eglMakeCurrent") && dlerror());
    (egl ? open_egl : open_glx)();

    GLuint records[8];
    CALL(glSelectBuffer)(8, records);
    CALL(glRenderMode)(GL_SELECT);
    CALL(glPushName)(7);
    CALL(glRectf)(-0.5f, -0.5f, 0.5f, 0.5f);
    CALL(glLoadName)(8);
    CALL(glRectf)(2, 2, 3, 3);
    REQUIRE(CALL(glRenderMode)(GL_RENDER) == 1 && records[0] == 1 && records[3] == 7);
    REQUIRE(CALL(glGetError)() == GL_NO_ERROR);
    return 0;
}
