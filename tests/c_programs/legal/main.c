/* Runs random, legal OpenGL programs, and prints what each pick gives and the state that it leaves.
 *
 *     program CONTEXT FEATURES SEED...
 *
 * CONTEXT is as in context.h, and each seed gets a fresh one. FEATURES is `none`, `gl`, `compatibility` or
 * `handover`, each of which includes those before it: see `struct Features`. Two runs with the same
 * features and seed make the same calls, and so must print the same.
 *
 * To reduce a failure, set LEGAL_TRACE=1, which also prints each call as C. */
#include "legal.h"

#include <unistd.h>

enum { SIZE = 16, PICKS = 6, MOST_BRACKETS = 3, SECONDS_PER_SEED = 60 };

struct Features features;
struct Habits habits;

static const struct {
    void (*make)(void);
    int weight;
    const bool *needs;
} STEPS[] = {
    {step_primitive, 12, NULL},
    {step_name, 12, NULL},
    {step_raster_position, 3, NULL},
    {step_transform, 4, NULL},
    {step_projection, 1, NULL},
    {step_clipping, 4, NULL},
    {step_matrix_stack, 3, NULL},
    {step_attribute_stack, 4, NULL},
    {step_bracket, 4, NULL},
    {step_current, 6, NULL},
    {step_material, 3, NULL},
    {step_lighting, 6, NULL},
    {step_texture, 3, NULL},
    {step_fragment_state, 5, NULL},
    {step_new_list, 4, NULL},
    {step_call_list, 9, NULL},
    {step_delete_lists, 1, NULL},
    {step_pointer, 3, NULL},
    {step_buffer, 4, NULL},
    {step_client_stack, 3, NULL},
    {step_array_draw, 7, NULL},
    {step_query, 1, NULL},
    {step_vertex_array_object, 3, &features.gl},
    {step_program, 3, &features.handover},
    {step_generic_positions, 2, &features.handover},
    {step_nurbs, 1, &features.handover},
    {step_glyph, 2, &features.handover},
};

static int weights[COUNT(STEPS)], total_weight;

/* Each program leaves out some kinds of step and favours others, so that rare calls meet more often. */
static void choose_weights(void) {
    total_weight = 0;
    for (int i = 0; i < COUNT(STEPS); i++) {
        bool is_vital = STEPS[i].make == step_primitive || STEPS[i].make == step_name;
        int factor = is_vital ? 1 : one_in(4) ? 0 : one_in(5) ? 4 : 1;
        weights[i] = STEPS[i].needs && !*STEPS[i].needs ? 0 : factor * STEPS[i].weight;
        total_weight += weights[i];
    }
}

void steps(int most) {
    static int nesting;
    if (nesting > MOST_BRACKETS) return;
    nesting++;
    for (int count = 1 + below(most); count > 0; count--) {
        int step = 0;
        for (int rest = below(total_weight); rest >= weights[step]; step++) rest -= weights[step];
        STEPS[step].make();
    }
    nesting--;
}

static void pick(void) {
    static GLuint words[1 << 16];
    GL(glSelectBuffer, COUNT(words), (GLuint *)shown_as(words, "words"));
    GL(glRenderMode, GL_SELECT);
    model_render_mode(true);
    if (!one_in(4)) step_projection();
    if (!one_in(4) && allow(PUSH_NAME, 0)) GL(glPushName, 0);
    if (!one_in(12)) steps(50);
    trace("hits = glRenderMode(GL_RENDER);\n");
    report_records(glRenderMode(GL_RENDER), words);
    model_render_mode(false);
    report_error();
    report_state();
}

static void run_program(unsigned seed) {
    trace("static GLuint words[1 << 16], textures[%d];\nGLint hits;\n", TEXTURES);
    GL(glViewport, 0, 0, SIZE, SIZE);
    seed_random(seed);
    start_report(seed);
    model_reset();
    habits.gives_alpha = one_in(2);
    habits.gives_r_and_q = one_in(2);
    habits.switches_lights = !one_in(3);
    habits.tracks_colour = one_in(2);
    habits.enables_lighting = one_in(2);
    choose_weights();
    start_view();
    start_textures();
    start_lists();
    start_arrays();
    if (features.handover) start_handover();
    for (int i = 0; i < PICKS; i++) {
        next_pick();
        if (!one_in(4)) steps(30); /* A frame. */
        pick();
    }
}

static void close_context(bool has_driver) {
#ifdef GLPICK
    glpickDestroyContext(glpickGetCurrentContext());
#endif
    if (!has_driver) return;
    EGLDisplay display = eglGetCurrentDisplay();
    EGLContext context = eglGetCurrentContext();
    EGLSurface surface = eglGetCurrentSurface(EGL_DRAW);
    REQUIRE(eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT));
    REQUIRE(eglDestroySurface(display, surface) && eglDestroyContext(display, context));
}

int main(int argc, char **argv) {
    REQUIRE(argc > 3);
    features.handover = !strcmp(argv[2], "handover");
    features.compatibility = features.handover || !strcmp(argv[2], "compatibility");
    features.gl = features.compatibility || !strcmp(argv[2], "gl");
    REQUIRE(features.gl || !strcmp(argv[2], "none"));
    tracing = getenv("LEGAL_TRACE");
    setvbuf(stdout, NULL, _IOLBF, 0); /* So that the last line shows where a crash was. */

    /* llvmpipe would spend nine tenths of the time compiling shaders for ever new state. Selection,
     * lists and state are the same code under either driver. Set these to choose otherwise. */
    setenv("GALLIUM_DRIVER", "softpipe", 0);
    setenv("DRAW_USE_LLVM", "0", 0);

    for (int i = 3; i < argc; i++) {
        alarm(SECONDS_PER_SEED); /* A hang ends the run, as a crash does. */
        open_context(argv[1], SIZE, SIZE);
        run_program(atoi(argv[i]));
        close_context(strcmp(argv[1], "none"));
    }
    return 0;
}
