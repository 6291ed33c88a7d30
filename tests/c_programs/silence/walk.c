/* Nothing that changes the driver's picture is left out in silence. Each call in "calls.h" is made with
 * arguments that the driver takes, and so is glEnable or glDisable of each capability. A scene is then
 * drawn. On core and on ES it must look the same, or something must be reported. */
#include "rules/check.h"
#include <stdint.h>

#include "scene.h"

/* How many lists of arguments are drawn at most for a call, and how many of them it is made with. */
enum { SEARCH = 5000, TRIALS = 8 };

/* Every constant of OpenGL 1.3, and the later ones of the fixed-function pipeline. */
static const GLenum ENUMS[] = {
#include "enums.h"
    GL_FOG_COORD_SRC, GL_FOG_COORD, GL_POINT_SIZE_MIN, GL_POINT_SIZE_MAX, GL_POINT_DISTANCE_ATTENUATION,
    GL_GENERATE_MIPMAP, GL_TEXTURE_LOD_BIAS, GL_MIRRORED_REPEAT, GL_UNSIGNED_INT_2_10_10_10_REV,
};

static uint64_t state;
static unsigned below(size_t limit) {
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (unsigned)(state >> 33) % limit;
}

/* The arguments of the latest call, and those of them that are constants. */
static char arguments[256], constants[256];

static double shown(double value, int is_constant) {
    if (is_constant) sprintf(strchr(constants, 0), " %#x", (unsigned)value);
    if (is_constant) sprintf(strchr(arguments, 0), " %#x", (unsigned)value);
    else sprintf(strchr(arguments, 0), " %g", value);
    return value;
}

#define IS(word) (!strcmp(name, word))

static const char *called;

static GLenum any_enum(const char *name) {
    /* Mesa takes these wrong arguments without an error. */
    if (IS("target") && strstr(called, "MultiTex")) return shown(GL_TEXTURE0, 1);
    if (IS("pname") && (!strcmp(called, "glFogf") || !strcmp(called, "glFogi"))) return shown(GL_FOG_INDEX + below(5), 1);
    if (IS("pname") && strstr(called, "TexGen") && !strchr(called, 'v')) return shown(GL_TEXTURE_GEN_MODE, 1);

    GLenum likely = IS("target") ? (GLenum[]){GL_TEXTURE_2D, GL_TEXTURE_ENV, GL_TEXTURE0}[below(3)]
                  : IS("face") ? GL_FRONT_AND_BACK : IS("light") ? GL_LIGHT0 : IS("coord") ? GL_S
                  : IS("type") ? GL_UNSIGNED_BYTE : 0;
    GLenum chosen = likely && below(8) ? likely : ENUMS[below(COUNT(ENUMS))];
    /* Mesa 22.3 crashes on a large base level, and a driver may keep more bits than a format asks for. */
    return chosen == GL_TEXTURE_BASE_LEVEL || chosen == GL_R3_G3_B2 ? any_enum(name) : shown(chosen, 1);
}

static double any_number(const char *name, int is_whole) {
    if (IS("internalformat") || (IS("param") && below(2))) return any_enum(name);
    if (IS("level") || IS("border") || strstr(name, "offset")) return 0;
    return shown(is_whole ? 1 + below(4) : 0.25 * (1 + below(8)), 0);
}

static GLfloat floats[4096];
static GLdouble doubles[16];
static GLint integers[4096];

static void call(int number) {
    *arguments = *constants = 0;
    switch (number) {
#define CALL(number, function, list) case number: called = #function, function list; break;
#include "calls.h"
#undef CALL
    }
}

static const char *const NAMES[] = {
#define CALL(number, function, list) #function,
#include "calls.h"
};

/* A call with the arguments that follow from `state`, or else the switch of a capability. */
typedef struct {
    int number;
    uint64_t state;
    GLenum capability;
    /* How many pixels it changes in the driver's picture, and that picture. */
    int change;
    Picture drivers;
} Trial;

/* Those that change the driver's picture. */
static Trial trials[2000];
static int trial_count;
static Picture plain_drivers;

static void draw_after(const Trial *trial, Picture picture) {
    prepare_scene();
    if (trial && trial->capability) (glIsEnabled(trial->capability) ? glDisable : glEnable)(trial->capability);
    else if (trial) state = trial->state, call(trial->number);
    draw_scene();
    read_picture(picture);
}

static void try_on_driver(int number, uint64_t start, GLenum capability) {
    Trial *trial = &trials[trial_count];
    trial->number = number, trial->state = start, trial->capability = capability;
    open_context("compatibility", SIDE, SIDE);
    draw_after(trial, trial->drivers);
    close_gl();
    trial->change = difference(plain_drivers, trial->drivers);
    trial_count += trial->change >= NOTICEABLE;
    REQUIRE(trial_count < (int)COUNT(trials));
}

/* Whether the current context draws the driver's picture. Its state is put back, as far as it can be. */
static int draws_alike(const Trial *trial, int *wrong) {
    static Picture ours;
    glPushAttrib(GL_ALL_ATTRIB_BITS), glPushClientAttrib(GL_CLIENT_ALL_ATTRIB_BITS);
    draw_after(trial, ours);
    glPopClientAttrib(), glPopAttrib();
    for (GLenum mode = GL_TEXTURE; mode >= GL_MODELVIEW; mode--) glMatrixMode(mode), glLoadIdentity();
    *wrong = difference(trial ? (GLubyte(*)[4])trial->drivers : plain_drivers, ours);
    /* Edges may round apart, in step with how much has moved. */
    return *wrong < NOTICEABLE + (trial ? trial->change / 8 : 0);
}

static void judge_on(const char *kind) {
    int wrong, reported = 0;
    open_context(kind, SIDE, SIDE);
    REQUIRE(draws_alike(NULL, &wrong) && !glpickGetUnhandledCall(0));
    for (Trial *trial = trials; trial < trials + trial_count; trial++) {
        if (draws_alike(trial, &wrong)) continue;
        /* A new context costs its shaders, but only there does a report belong to this trial. */
        close_gl(), open_context(kind, SIDE, SIDE);
        if (draws_alike(trial, &wrong)) continue;
        if (glpickGetUnhandledCall(0)) reported++;
        else if (failures++, trial->capability) printf("%s: the capability %#x", kind, trial->capability);
        else printf("%s: %s%s", kind, NAMES[trial->number], arguments);
        if (!glpickGetUnhandledCall(0)) printf(" changes %d pixels, and %d are wrong\n", trial->change, wrong);
    }
    close_gl();
    printf("%s: %d trials change the picture, and %d of them are reported\n", kind, trial_count, reported);
    REQUIRE(trial_count > 300 && reported < trial_count / 4);
}

/* Finds lists of arguments that the driver takes, and that differ in their constants. */
static int search(int number, uint64_t found[TRIALS]) {
    char seen[TRIALS][sizeof constants];
    int count = 0;
    state = number;
    for (int tries = 0; tries < SEARCH && count < TRIALS && (!count || *constants); tries++) {
        found[count] = state;
        call(number);
        int is_new = !glGetError();
        for (int i = 0; i < count; i++) is_new &= strcmp(seen[i], constants) != 0;
        if (is_new) strcpy(seen[count++], constants);
    }
    return count;
}

int main(void) {
    /* llvmpipe would spend its time compiling shaders for ever new state. */
    setenv("GALLIUM_DRIVER", "softpipe", 0), setenv("DRAW_USE_LLVM", "0", 0);
    for (size_t i = 0; i < COUNT(floats); i++) floats[i] = doubles[i % 16] = 0.125 * (1 + i * 3 % 7), integers[i] = 0x1B3C5D7Eu * (i + 1) >> 1;

    open_context("compatibility", SIDE, SIDE);
    draw_after(NULL, plain_drivers);
    close_gl();

    for (size_t number = 0; number < COUNT(NAMES); number++) {
        uint64_t found[TRIALS];
        open_context("compatibility", SIDE, SIDE);
        prepare_scene();
        int count = search(number, found);
        close_gl();
        for (int i = 0; i < count; i++) try_on_driver(number, found[i], 0);
    }

    static char is_capability[1 << 16];
    open_context("compatibility", SIDE, SIDE);
    for (GLenum name = 1; name < COUNT(is_capability); name++) is_capability[name] = (glIsEnabled(name), !glGetError());
    close_gl();
    for (GLenum name = 1; name < COUNT(is_capability); name++)
        if (is_capability[name]) try_on_driver(0, 0, name);

    judge_on("core");
    judge_on("es");
    return failures > 0;
}
