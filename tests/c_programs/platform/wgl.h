/* A context of Windows, in a window of its own. There is no ES. */
#include <GL/glext.h>
#include <GL/wglext.h>

/* As a program's own loader would, for the driver's functions. */
static inline GLvoid (APIENTRY *APIENTRY wgl_function(const char *name))(void) {
    PROC found = wglGetProcAddress(name);
    return (void *)(found ? found : GetProcAddress(GetModuleHandleA("opengl32"), name));
}

#define LOADER wgl_function
#define swap_buffers() SwapBuffers(wglGetCurrentDC())

/* What the tests call that glpick does not route, and opengl32.dll does not export. */
#define LATER(name) ((__typeof__(&name))(void *)wglGetProcAddress(#name))
#define glAttachShader LATER(glAttachShader)
#define glBindBufferBase LATER(glBindBufferBase)
#define glCompileShader LATER(glCompileShader)
#define glCreateProgram LATER(glCreateProgram)
#define glCreateShader LATER(glCreateShader)
#define glGenVertexArrays LATER(glGenVertexArrays)
#define glLinkProgram LATER(glLinkProgram)
#define glPrimitiveRestartIndex LATER(glPrimitiveRestartIndex)
#define glShaderSource LATER(glShaderSource)
#define glVertexAttribPointer LATER(glVertexAttribPointer)

static inline void open_driver(const char *kind, int width, int height) {
    const PIXELFORMATDESCRIPTOR format = {
        .nSize = sizeof format, .nVersion = 1, .cColorBits = 24, .cAlphaBits = 8, .cDepthBits = 24,
        .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL};
    HDC dc = GetDC(CreateWindowA("STATIC", "", WS_POPUP | WS_VISIBLE, 0, 0, width, height, 0, 0, 0, 0));
    REQUIRE(SetPixelFormat(dc, ChoosePixelFormat(dc, &format), &format));
    REQUIRE(wglMakeCurrent(dc, wglCreateContext(dc)));
    if (!strcmp(kind, "compatibility")) return;

    const int core[] = {WGL_CONTEXT_MAJOR_VERSION_ARB, 3, WGL_CONTEXT_MINOR_VERSION_ARB, 3,
                        WGL_CONTEXT_PROFILE_MASK_ARB, WGL_CONTEXT_CORE_PROFILE_BIT_ARB, 0};
    PFNWGLCREATECONTEXTATTRIBSARBPROC create = (void *)wglGetProcAddress("wglCreateContextAttribsARB");
    REQUIRE(!strcmp(kind, "core") && wglMakeCurrent(dc, create(dc, NULL, core)));
}

/* POSIX's generator, which Windows lacks. */
static inline unsigned long long next48(unsigned short seed[3]) {
    unsigned long long state = 0;
    memcpy(&state, seed, 6);
    state = (0x5DEECE66D * state + 11) & 0xFFFFFFFFFFFF;
    memcpy(seed, &state, 6);
    return state;
}

#define erand48(seed) (next48(seed) / 281474976710656.0)
#define jrand48(seed) ((int)(next48(seed) >> 16))
