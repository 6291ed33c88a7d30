/* For programs that include <GL/freeglut.h>, which Emscripten lacks. Its GLUT has one kind of context. */
#ifndef GLPICK_FREEGLUT_H
#define GLPICK_FREEGLUT_H

#include <GL/glut.h>
#include <emscripten.h>

#define GLUT_CORE_PROFILE 1
#define GLUT_COMPATIBILITY_PROFILE 2

#define glutInitContextVersion(major, minor) ((void)(major), (void)(minor))
#define glutInitContextProfile(profile) ((void)(profile))
#define glutLeaveMainLoop emscripten_cancel_main_loop

#endif
