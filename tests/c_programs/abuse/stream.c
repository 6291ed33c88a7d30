/* A seeded stream of every call in glpick.h, with arguments good and bad. After each run of calls
 * the context must still pick. The arguments are the context (or "unbound"), the number of runs and
 * the first seed. "calls.h" has a CALL for each function, with one of the makers below for each
 * parameter, which is told the parameter's name. */
#include "../rules/check.h"
#include <limits.h>
#include <stdint.h>

#define CALLS_IN_A_RUN 500
#define ROOM (1 << 18)

static uint64_t state;
static unsigned below(size_t limit) {
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (unsigned)(state >> 33) % limit;
}
#define ONE_OF(type, ...) ((type[]){__VA_ARGS__}[below(sizeof((type[]){__VA_ARGS__}) / sizeof(type))])
#define IS(word) (!strcmp(name, word))

/* Whatever the small counts and strides below make of them, these are long enough. */
static GLfloat numbers[ROOM];
static GLdouble doubles[ROOM], answers[ROOM];
static GLuint small[ROOM];
static const void *pointers[64];
static GLUquadric *quadric;
/* A driver need not survive a null pointer or INT_MIN, nor glpick the deletion of its own objects. */
static int has_driver;
static GLuint own_buffers[2], own_textures[2], own_arrays[2];
static const char *current;

static int any_int(const char *name) {
    (void)name;
    return below(6) ? (int)below(5) : below(4) ? (int)below(41) : ONE_OF(int, -1, -2, -1000, has_driver ? -3 : INT_MIN);
}

static double any_double(const char *name) {
    (void)name;
    if (below(16)) return below(4) ? below(2001) / 1000.0 - 1 : below(3);
    return ONE_OF(double, NAN, INFINITY, -INFINITY, 1e300, -1e38, 1e-42, -0.0, 4294967296.0);
}

/* One of the numbers from the start of some family of enums. */
static unsigned any_enum(void) {
    unsigned first = ONE_OF(unsigned, 0, GL_FRONT, GL_CW, GL_CURRENT_COLOR, GL_POLYGON_MODE, GL_LIGHTING,
        GL_MATRIX_MODE, GL_MAP1_COLOR_4, GL_MAP2_COLOR_4, GL_TEXTURE_1D, GL_AMBIENT, GL_COMPILE, GL_BYTE,
        GL_EMISSION, GL_MODELVIEW, GL_RED, GL_POINT, GL_RENDER, GL_FLAT, GL_TEXTURE_MAG_FILTER, GL_V2F,
        GL_CLIP_PLANE0, GL_LIGHT0, GL_VERTEX_ARRAY, GL_TEXTURE0, GL_2D, GL_COEFF, GL_TEXTURE_ENV_MODE,
        GL_TEXTURE_ENV, GL_ARRAY_BUFFER, GL_READ_ONLY, GL_INT_2_10_10_10_REV, GL_ZERO_TO_ONE, GLU_POINT);
    return below(20) ? first + below(1 + below(15)) : ONE_OF(unsigned, UNKNOWN_ENUM, INT_MAX, UINT_MAX);
}

static unsigned any_unsigned(const char *name) {
    if (has_driver && IS("buffer")) return own_buffers[below(2)] * below(2);
    if (has_driver && strstr(current, "BindTexture") && IS("texture")) return own_textures[below(2)];
    if (strstr(current, "BindVertexArray")) return own_arrays[below(2)] * below(2);
    if (IS("program") || IS("pipeline")) return below(8) ? 0 : INT_MAX;
    if (!below(5)) return any_enum();
    if (IS("type")) return ONE_OF(unsigned, GL_FLOAT, GL_FLOAT, GL_UNSIGNED_BYTE, GL_UNSIGNED_SHORT, GL_UNSIGNED_INT, GL_SHORT, GL_DOUBLE, GL_HALF_FLOAT, GL_INT_2_10_10_10_REV);
    if (IS("mode")) return strstr(current, "Matrix") ? GL_MODELVIEW + below(3) : below(2) ? below(10) : ONE_OF(unsigned, GL_LINE, GL_FILL, GL_BACK, GL_SELECT, GL_FEEDBACK, GL_COMPILE, GL_COMPILE_AND_EXECUTE);
    if (IS("target")) return strstr(current, "Buffer") ? GL_ARRAY_BUFFER + below(2) : strstr(current, "Map") ? ONE_OF(unsigned, GL_MAP1_VERTEX_3, GL_MAP2_VERTEX_3) : GL_TEXTURE_2D;
    if (IS("cap")) return ONE_OF(unsigned, GL_CULL_FACE, GL_LIGHTING, GL_CLIP_PLANE0, GL_MAP1_VERTEX_3, GL_MAP2_VERTEX_3, GL_AUTO_NORMAL, GL_TEXTURE_2D, GL_COLOR_MATERIAL);
    if (IS("array")) return GL_VERTEX_ARRAY + below(2) * below(6);
    if (IS("face")) return ONE_OF(unsigned, GL_FRONT, GL_BACK, GL_FRONT_AND_BACK);
    if (IS("plane")) return GL_CLIP_PLANE0 + below(2);
    if (IS("light")) return GL_LIGHT0;
    if (IS("format")) return strstr(current, "Inter") ? GL_V2F + below(14) : GL_ALPHA + below(5);
    if (IS("usage")) return GL_STATIC_DRAW;
    if (IS("mask")) return below(2) ? UINT_MAX : below(1 << 20);
    return IS("pname") || IS("access") || IS("query") ? any_enum() : below(4);
}

static void *or_null(void *pointer) { return has_driver || below(30) ? pointer : NULL; }
static const void *any_floats(const char *name) { return (void)name, or_null(numbers + below(64)); }
static const void *any_doubles(const char *name) { return (void)name, or_null(doubles + below(64)); }
static const void *any_integers(const char *name) { return (void)name, or_null(small + below(64)); }
static const void *any_bytes(const char *name) { return IS("pointer") ? any_floats(name) : any_integers(name); }
static const void *any_pointers(const char *name) { return (void)name, or_null(pointers); }
static void *any_room(const char *name) { return IS("quadric") ? or_null(quadric) : or_null(answers); }

static void any_call(int may_call_lists) {
    /* Mesa 22 itself crashes on the last two: reading from GL_NONE on ES, and a first of 2^32 - 1. */
    static const char *const skipped[] = {"glDeleteBuffers", "glDeleteTextures", "glDeleteVertexArrays",
                                          "glReadBuffer", "glDepthRangeArrayv"};
#define CALL(number, function, arguments) \
    case number: \
        current = #function; \
        for (size_t i = 0; i < COUNT(skipped); i++) \
            if (has_driver && strstr(current, skipped[i])) return; \
        if (strstr(current, "glNewList") || (!may_call_lists && strstr(current, "glCallList"))) return; \
        function arguments; \
        break;
    switch (below(CALL_COUNT)) {
#include "calls.h"
    }
}

static void any_own_call(void) {
    switch (below(8)) {
    case 0: glpickSetEngine((int)below(5) - 1); break;
    case 1: glpickSetVisibleOnly(below(2)); break;
    case 2: glpickSetPolygonModeSelects(below(2)); break;
    case 3: glpickSetBatching(below(2)); break;
    case 4: glpickWriteSelectBuffer(or_null(answers), below(2 + glpickGetWordsNeeded())); break;
    case 5: glpickGetUnhandledCall(below(2) ? below(4) : SIZE_MAX); break;
    case 6: CHECK(!glpickShareLists(or_null(answers))); break;
    case 7: glpickDestroyContext(or_null(answers)), CHECK(!glpickMakeCurrent((void *)answers)); break;
    }
}

/* Most calls are forms of glVertex and glColor, so those that reach deeper get turns of their own.
 * Lists call no lists, or they would soon double at every level. */
static void run(void) {
    int in_list = 0;
    for (int step = 0; step < CALLS_IN_A_RUN; step++) {
        current = "";
        switch (below(48)) {
        case 0: glSelectBuffer(below(64), words), glRenderMode(GL_SELECT), glPushName(1); break;
        case 1: glFeedbackBuffer(below(64), GL_2D + below(5), (GLfloat *)answers), glRenderMode(GL_RENDER + below(2)); break;
        case 2: glBegin(below(10)); break;
        case 3: case 4: case 5: glEnd(); break;
        case 6: glNewList(below(4), GL_COMPILE + below(2)), in_list = 1; break;
        case 7: case 8: glEnd(), glEndList(), in_list = 0; break;
        case 9: if (!in_list) glCallList(below(4)); break;
        case 10: glInterleavedArrays(GL_V2F + below(14), 0, numbers), glDisableVertexAttribArray(0); break;
        case 11: glEnable(any_unsigned("cap")); break;
        case 12: glLoadIdentity(); break;
        case 13: triangle(); break;
        case 14: any_own_call(); break;
        default: any_call(!in_list);
        }
    }
}

static void still_picks(void) {
    glEnd(), glEndList(), glEnd();
    glRenderMode(GL_RENDER);
    glpickSetVisibleOnly(0);
    glpickSetPolygonModeSelects(0);
    glUseProgram(0);
    if (!on("es")) glBindProgramPipeline(0);
    for (GLenum mode = GL_MODELVIEW; mode <= GL_PROJECTION; mode++) glMatrixMode(mode), glLoadIdentity();
    for (int plane = 0; plane < 8; plane++) glDisable(GL_CLIP_PLANE0 + plane);
    glDisable(GL_CULL_FACE);
    glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
    glViewport(0, 0, SIZE, SIZE);
    glDepthRange(0, 1);
    while (glGetError()) continue;
    HITS(triangle(), 0.25, 0.75);
}

int main(int argc, char **argv) {
    REQUIRE(argc == 4);
    context_kind = argv[1];
    has_driver = !on("none") && !on("unbound");
    if (has_driver) open_driver(context_kind, SIZE, SIZE);
    for (int i = 0; i < ROOM; i++) doubles[i] = numbers[i] = any_double(""), small[i] = below(16);
    for (size_t i = 0; i < COUNT(pointers); i++) pointers[i] = small + i;
    quadric = gluNewQuadric();

    for (long seed = atol(argv[3]), end = seed + atol(argv[2]); seed < end && !failures; seed++) {
        char label[32];
        sprintf(label, "seed %ld", seed), rule = label, state = seed;
        if (on("unbound")) {
            run();
            CHECK(finish() == 0 && strstr(glpickGetLastError(), "no glpick context") != NULL);
            continue;
        }
        glpickMakeCurrent(glpickCreateContext(has_driver ? eglGetProcAddress : NULL));
        if (has_driver) glGenBuffers(2, own_buffers), glGenTextures(2, own_textures), glGenVertexArrays(2, own_arrays);
        run();
        still_picks();
        CHECK(!glpickGetLastError() || !strstr(glpickGetLastError(), "internal error"));
        glpickDestroyContext(glpickGetCurrentContext());
    }
    gluDeleteQuadric(quadric);
    return failures > 0;
}
