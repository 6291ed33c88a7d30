/* What the scenes here share. Usage of each program: PROGRAM CONTEXT FOLDER. It draws each scene in
 * a new context, writes FOLDER/SCENE.rgba and prints the scene's name. */
#define GL_GLEXT_PROTOTYPES
#include <math.h>

#include "context.h"

enum { SIZE = 160 };

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))
#define FLOATS(...) ((const GLfloat[]){__VA_ARGS__})
#define SCENE(name) {#name, name}

typedef struct {
    const char *name;
    void (*draw)(void);
} Scene;

static GLUquadric *quadric;

/* Moves to a cell of a 4 by 4 grid, in which -1 to 1 fits, at odd angles. */
static inline void cell(int index) {
    glLoadIdentity();
    glTranslatef(index % 4 * 2.2f - 3.3f, index / 4 * 2.2f - 3.3f, -12);
    glRotatef(23, 0.9f, 0.4f, 0.3f);
}

/* Makes coordinates those of the window. */
static inline void in_pixels(void) {
    glMatrixMode(GL_PROJECTION), glLoadIdentity(), glOrtho(0, SIZE, 0, SIZE, -1, 1);
    glMatrixMode(GL_MODELVIEW), glLoadIdentity();
}

static inline void paint(int index) {
    glColor4f(0.3f + index % 3 * 0.35f, 1 - index % 4 * 0.25f, 0.2f + index % 5 * 0.2f, 0.6f);
}

/* A square with colours, alpha and texture coordinates. `more` gives a corner other attributes. */
static inline void square_with(void (*more)(float x, float y)) {
    glBegin(GL_TRIANGLE_FAN);
    for (int i = 0; i < 4; i++) {
        float x = i == 1 || i == 2, y = i >= 2;
        glColor4f(x, 0.3f + 0.7f * y, 1 - x, 0.2f + 0.7f * x);
        glTexCoord2f(1.5f * x, 1.5f * y);
        if (more) more(x, y);
        glVertex2f(2 * x - 1, 2 * y - 1);
    }
    glEnd();
}

static inline void square(void) { square_with(NULL); }

static inline void ball(void) { gluSphere(quadric, 1, 14, 9), glNormal3f(0, 0, 1); }

static inline void light(void) { glEnable(GL_LIGHTING), glEnable(GL_LIGHT0), glEnable(GL_DEPTH_TEST); }

/* The framebuffer may have no alpha, so this makes it show in the colours. */
static inline void show_alpha(void) { glEnable(GL_BLEND), glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA); }

/* Fills the last five cells: with the state that `set` makes inside a push of `groups`; after the
 * pop; after compiling `set` into a list; with that list; and from a list of only geometry. */
static inline void through_stack_and_lists(GLbitfield groups, void (*set)(void), void (*draw)(void)) {
    glPushAttrib(groups), set();
    cell(11), draw();
    glPopAttrib();
    cell(12), draw();
    glNewList(90, GL_COMPILE), set(), draw(), glEndList();
    glNewList(91, GL_COMPILE), draw(), glEndList();
    cell(13), draw();
    cell(14), glCallList(90);
    cell(15), glCallList(91);
}

static inline int draw_scenes(int argc, char **argv, const Scene *scenes, int count) {
    static GLubyte pixels[SIZE * SIZE * 4];
    REQUIRE(argc == 3);
    for (int i = 0; i < count; i++) {
        puts(scenes[i].name), fflush(stdout);
        open_context(argv[1], SIZE, SIZE);
        glMatrixMode(GL_PROJECTION), gluPerspective(45, 1, 1, 20), glMatrixMode(GL_MODELVIEW);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        quadric = gluNewQuadric();
        scenes[i].draw();
        gluDeleteQuadric(quadric);
        glReadPixels(0, 0, SIZE, SIZE, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        REQUIRE(glGetError() == GL_NO_ERROR);
#ifdef GLPICK
        REQUIRE(!glpickGetUnhandledCall(0));
#endif
        char path[4096];
        snprintf(path, sizeof path, "%s/%s.rgba", argv[2], scenes[i].name);
        FILE *file = fopen(path, "wb");
        REQUIRE(file && fwrite(pixels, sizeof pixels, 1, file) && !fclose(file));
    }
    return 0;
}
