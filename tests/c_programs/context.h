/* A GL context, and glpick over it if GLPICK is defined. */
#ifndef CONTEXT_H
#define CONTEXT_H

#ifdef _WIN32
#include <windows.h>
#endif
#include <GL/gl.h>
#include <GL/glu.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef GLPICK
#include <glpick/compat.h>
#endif

#define REQUIRE(condition)                                                      \
    do {                                                                        \
        if (!(condition)) {                                                     \
            fprintf(stderr, "%s:%d: not %s\n", __FILE__, __LINE__, #condition); \
            exit(1);                                                            \
        }                                                                       \
    } while (0)

/* Each defines `open_driver`, `swap_buffers` and `LOADER`. */
#if defined _WIN32
#include "platform/wgl.h"
#elif defined __EMSCRIPTEN__
#include "platform/webgl.h"
#else
#include "platform/egl.h"
#endif

/* As `open_driver`. With glpick, `kind` may also be "none", for no GL at all. */
static inline void open_context(const char *kind, int width, int height) {
    int with_driver = strcmp(kind, "none") != 0;
    if (with_driver) open_driver(kind, width, height);
#ifdef GLPICK
    GlpickContext *context = glpickCreateContext(with_driver ? LOADER : NULL);
    REQUIRE(context && glpickMakeCurrent(context));
#endif
    glViewport(0, 0, width, height);
}

#endif
