/* Draws text with the lists of glXUseXFont, on an X server's built-in fonts.
 * Usage: x_font CONTEXT. Prints the picture, a character to a pixel. */
#include <GL/glx.h>

#include "context.h"

enum { WIDTH = 160, HEIGHT = 80 };

static void text(Display *display, const char *name, int y, const char *string) {
    XFontStruct *font = XLoadQueryFont(display, name);
    GLuint base = glGenLists(224);
    REQUIRE(font);
    glXUseXFont(font->fid, 32, 224, base);
#ifndef GLPICK
    glGetError(); /* Mesa 22 raises GL_OUT_OF_MEMORY for the space, and leaves it out. */
#endif
    XFreeFont(display, font);
    glRasterPos2i(12, y), glListBase(base - 32), glCallLists(strlen(string), GL_UNSIGNED_BYTE, string);
}

int main(int argc, char **argv) {
    static GLubyte pixels[HEIGHT][WIDTH][4];
    REQUIRE(argc == 2);
    int profile = !strcmp(argv[1], "es")     ? GLX_CONTEXT_ES2_PROFILE_BIT_EXT
                  : !strcmp(argv[1], "core") ? GLX_CONTEXT_CORE_PROFILE_BIT_ARB
                                             : GLX_CONTEXT_COMPATIBILITY_PROFILE_BIT_ARB;
    const int version[] = {GLX_CONTEXT_MAJOR_VERSION_ARB, 3, GLX_CONTEXT_MINOR_VERSION_ARB,
                           profile == GLX_CONTEXT_ES2_PROFILE_BIT_EXT ? 0 : 3, GLX_CONTEXT_PROFILE_MASK_ARB, profile, None};
    Display *display = XOpenDisplay(NULL);
    int count, skipped;
    REQUIRE(display);
    GLXFBConfig *configs = glXChooseFBConfig(display, 0, (int[]){GLX_RED_SIZE, 8, GLX_DOUBLEBUFFER, 1, None}, &count);
    REQUIRE(configs);
    XVisualInfo *visual = glXGetVisualFromFBConfig(display, *configs);
    Window root = DefaultRootWindow(display);
    XSetWindowAttributes look = {.colormap = XCreateColormap(display, root, visual->visual, AllocNone)};
    Window window = XCreateWindow(display, root, 0, 0, WIDTH, HEIGHT, 0, visual->depth, InputOutput, visual->visual,
                                  CWColormap | CWBorderPixel, &look);
    PFNGLXCREATECONTEXTATTRIBSARBPROC create =
        (PFNGLXCREATECONTEXTATTRIBSARBPROC)glXGetProcAddress((const GLubyte *)"glXCreateContextAttribsARB");
    XMapWindow(display, window);
    REQUIRE(glXMakeCurrent(display, window, create(display, *configs, NULL, True, version)));
#ifdef GLPICK
    REQUIRE(glpickMakeCurrent(glpickCreateContext((GlpickLoader)glXGetProcAddress)));
#endif

    glOrtho(0, WIDTH, 0, HEIGHT, -1, 1), glClear(GL_COLOR_BUFFER_BIT);
    glPixelStorei(GL_UNPACK_SKIP_PIXELS, 3), glPixelStorei(GL_UNPACK_LSB_FIRST, 1);
    text(display, "fixed", 10, "Quick-jigs,42\xe9\xff_|");
    /* These glyphs are wider than a byte, and reach to the left of their origin. */
    text(display, "cursor", 50, "\"$8<DX");
    glGetIntegerv(GL_UNPACK_SKIP_PIXELS, &skipped);
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    REQUIRE(skipped == 3 && glGetError() == GL_NO_ERROR);
    for (int y = HEIGHT; y--; puts(""))
        for (int x = 0; x < WIDTH; x++) putchar(pixels[y][x][0] ? '#' : '.');

#ifdef GLPICK
    GLint position[4];
    text(display, "fixed", 10, "  "), glGetIntegerv(GL_CURRENT_RASTER_POSITION, position);
    REQUIRE(position[0] == 12 + 2 * 6 && !glpickGetUnhandledCall(0));
    glXUseXFont(None, 0, 1, 1000);
    REQUIRE(strstr(glpickGetUnhandledCall(0), "glXUseXFont") && !glIsList(1000));
#endif
    return 0;
}
