/* What the self-checking programs share. Each takes its context as its one argument (none, core,
 * es or compatibility), names every check that fails, and exits with 1 if any did. */
#define GL_GLEXT_PROTOTYPES
#include "context.h"
#include <math.h>

#define SIZE 64
#define WORDS 256
#define UNTOUCHED 0xABABABABu
#define UNKNOWN_ENUM 0x7777
#define COUNT(array) (sizeof(array) / sizeof *(array))

static const char *context_kind, *rule;
static int failures;
static GLuint words[WORDS];

static inline void check(int holds, const char *what, int line) {
    if (holds) return;
    failures++;
    printf("%s, line %d: %s\n", rule, line, what);
    fflush(stdout);
}

#define CHECK(condition) check(condition, #condition, __LINE__)
#define RAISES(call, error) (call, check(glGetError() == error, #call " raises " #error, __LINE__))

static inline int on(const char *kind) { return !strcmp(context_kind, kind); }

static inline void open_named_context(int argc, char **argv) {
    REQUIRE(argc == 2);
    context_kind = argv[1];
    open_context(context_kind, SIZE, SIZE);
}

static inline int close_context(void) {
#ifdef GLPICK
    glpickDestroyContext(glpickGetCurrentContext());
#endif
    return failures > 0;
}

/* A rule must leave no error behind. */
#define RUN(function) (rule = #function, function(), CHECK(glGetError() == GL_NO_ERROR))

static inline void select_into(GLsizei size) {
    for (int i = 0; i < WORDS; i++) words[i] = UNTOUCHED;
    glSelectBuffer(size, words);
    glRenderMode(GL_SELECT);
    glInitNames();
}

static inline void start(GLuint name) {
    select_into(WORDS);
    glPushName(name);
}

static inline GLint finish(void) { return glRenderMode(GL_RENDER); }

#undef near /* Windows defines it. */
static inline int near(double a, double b) { return fabs(a - b) < 1e-5; }

/* Whether a record has these window depths and this one name. */
static inline int is_record(const GLuint *record, GLuint name, double least, double greatest) {
    return record[0] == 1 && near(record[1] / 4294967295.0, least) &&
           near(record[2] / 4294967295.0, greatest) && record[3] == name;
}

/* Checks that some drawing makes one record, with these window depths. */
#define HITS(drawing, least, greatest) \
    do { \
        start(1); \
        drawing; \
        check(finish() == 1 && is_record(words, 1, least, greatest), #drawing, __LINE__); \
    } while (0)

#define MISSES(drawing) \
    do { \
        start(1); \
        drawing; \
        check(finish() == 0, #drawing " misses", __LINE__); \
    } while (0)

/* With identity matrices its window depths run from 0.25 to 0.75. */
static const GLfloat corners[3][3] = {{-1, -1, -0.5f}, {1, -1, 0.5f}, {0, 1, 0}};

static inline void triangle(void) {
    glBegin(GL_TRIANGLES);
    for (int i = 0; i < 3; i++) glVertex3fv(corners[i]);
    glEnd();
}

static inline GLint integer(GLenum name) {
    GLint value = -1;
    glGetIntegerv(name, &value);
    return value;
}

static inline int times_reported(const char *call) {
    int times = 0;
#ifdef GLPICK
    for (size_t i = 0; glpickGetUnhandledCall(i); i++) times += !!strstr(glpickGetUnhandledCall(i), call);
#endif
    (void)call;
    return times;
}

/* The driver's own function, as a library that lacks compat.h calls it. */
#define UNROUTED(name, ...) ((void (*)(__VA_ARGS__))(size_t)LOADER(#name))

/* Whether a query gives these numbers first. */
static inline int reads(GLenum name, int count, const GLfloat *expected) {
    GLfloat values[16] = {-99};
    glGetFloatv(name, values);
    while (count--)
        if (fabs(values[count] - expected[count]) > 1e-3) return 0;
    return 1;
}

#define READS(name, ...) CHECK(reads(name, COUNT(((GLfloat[]){__VA_ARGS__})), (GLfloat[]){__VA_ARGS__}))

static inline int centre_is(GLubyte red, GLubyte green, GLubyte blue) {
    GLubyte pixel[4];
    glReadPixels(SIZE / 2, SIZE / 2, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
    return pixel[0] == red && pixel[1] == green && pixel[2] == blue;
}
