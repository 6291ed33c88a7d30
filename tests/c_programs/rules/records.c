/* What goes into the caller's buffers, and what misuse does. */
#include "check.h"

static void selection_needs_a_buffer(void) {
    RAISES(glRenderMode(GL_SELECT), GL_INVALID_OPERATION);
    RAISES(glSelectBuffer(-1, words), GL_INVALID_VALUE);
    RAISES(glRenderMode(GL_SELECT), GL_INVALID_OPERATION);
    CHECK(integer(GL_RENDER_MODE) == GL_RENDER);
}

static void records_come_in_draw_order_with_the_whole_stack(void) {
    select_into(WORDS);
    glRecti(0, 0, 1, 1);
    glPushName(-1);
    triangle();
    glLoadName(-1);
    triangle();
    glPushName(0);
    triangle();
    CHECK(finish() == 4);
    CHECK(words[0] == 0 && words[1] == 0x80000000 && words[2] == 0x80000000);
    CHECK(is_record(words + 3, 0xFFFFFFFF, 0.25, 0.75) && is_record(words + 7, 0xFFFFFFFF, 0.25, 0.75));
    CHECK(words[11] == 2 && words[14] == 0xFFFFFFFF && words[15] == 0 && words[16] == UNTOUCHED);
}

static void a_reversed_depth_range_applies(void) {
    glDepthRange(0.5, 0);
    HITS(triangle(), 0.125, 0.375);
    glDepthRange(0, 1);
}

static void overflow_writes_what_fits_and_keeps_every_hit(void) {
    for (int size = 0; size <= 8; size++) {
        GLuint all[8];
        select_into(size);
        glPushName(1);
        triangle();
        glLoadName(2);
        triangle();
        CHECK(finish() == (size < 8 ? -1 : 2));
        CHECK(words[size] == UNTOUCHED && glpickGetWordsNeeded() == 8 && glpickGetHitCount() == 2);
        CHECK(glpickWriteSelectBuffer(all, 8) == 2 && is_record(all + 4, 2, 0.25, 0.75));
        CHECK(!memcmp(all, words, size * sizeof *all));
    }
}

static void name_calls_are_ignored_while_rendering(void) {
    glPopName();
    glLoadName(1);
    glPushName(1);
    CHECK(integer(GL_NAME_STACK_DEPTH) == 0);
}

static void misuse_of_the_name_stack_writes_no_record(void) {
    GLint depth = integer(GL_MAX_NAME_STACK_DEPTH);
    CHECK(depth >= 64);
    select_into(WORDS);
    triangle();
    RAISES(glPopName(), GL_STACK_UNDERFLOW);
    RAISES(glLoadName(1), GL_INVALID_OPERATION);
    triangle();
    for (GLint i = 0; i < depth; i++) glPushName(i);
    RAISES(glPushName(1), GL_STACK_OVERFLOW);
    CHECK(finish() == 1);
}

static void misuse_while_selecting_changes_nothing(void) {
    GLuint other[4];
    start(1);
    triangle();
    RAISES(glSelectBuffer(4, other), GL_INVALID_OPERATION);
    RAISES(glRenderMode(UNKNOWN_ENUM), GL_INVALID_ENUM);
    RAISES(glBegin(UNKNOWN_ENUM), GL_INVALID_ENUM);
    RAISES(glMatrixMode(UNKNOWN_ENUM), GL_INVALID_ENUM);
    RAISES(glCullFace(UNKNOWN_ENUM), GL_INVALID_ENUM);
    RAISES(glViewport(0, 0, -1, 1), GL_INVALID_VALUE);
    if (!on("compatibility")) RAISES(glDepthRangeArrayv(1, -1, (GLdouble[]){0, 1}), GL_INVALID_VALUE);
    RAISES(glVertexP3ui(GL_FLOAT, 0), GL_INVALID_ENUM);
    RAISES(glEnd(), GL_INVALID_OPERATION);
    RAISES((glBegin(GL_POINTS), glLoadName(2), glEnd()), GL_INVALID_OPERATION);
    RAISES((glBegin(GL_POINTS), finish(), glEnd()), GL_INVALID_OPERATION);
    RAISES((glBegin(UNKNOWN_ENUM), glEnd()), GL_INVALID_ENUM);
    CHECK(finish() == 1 && is_record(words, 1, 0.25, 0.75));
}

static void selecting_again_starts_afresh(void) {
    start(1);
    triangle();
    CHECK(glRenderMode(GL_SELECT) == 1 && is_record(words, 1, 0.25, 0.75));
    CHECK(finish() == 0);
}

static void lists_hold_names_but_not_modes(void) {
    GLuint list = glGenLists(1);
    glNewList(list, GL_COMPILE);
    start(7);
    triangle();
    glEndList();
    CHECK(integer(GL_RENDER_MODE) == GL_SELECT);
    glCallList(list);
    CHECK(finish() == 1 && is_record(words, 7, 0.25, 0.75));
}

static void null_pointers_do_not_crash(void) {
    MISSES((glBegin(GL_POINTS), glVertex3fv(NULL), glEnd()));
    CHECK(glGetError() == GL_INVALID_VALUE);
    RAISES(glCallLists(0, GL_INT, NULL), GL_NO_ERROR);
    glInterleavedArrays(GL_N3F_V3F, 0, NULL);
    MISSES(glDrawArrays(GL_POINTS, 0, 1));
    CHECK(glGetError() == GL_INVALID_OPERATION);
    glSelectBuffer(0, NULL);
    glRenderMode(GL_SELECT);
    triangle();
    CHECK(finish() == -1 && glpickWriteSelectBuffer(NULL, 0) == -1);
    glpickDestroyContext(NULL);
}

static void feedback_is_in_window_coordinates_and_stays_in_its_buffer(void) {
    static const GLfloat expected[] = {GL_PASS_THROUGH_TOKEN, 7, GL_POINT_TOKEN, 48, 16, 0.75};
    GLfloat values[8];
    RAISES(glFeedbackBuffer(-1, GL_3D, values), GL_INVALID_VALUE);
    RAISES(glFeedbackBuffer(8, UNKNOWN_ENUM, values), GL_INVALID_ENUM);
    for (int size = 1; size <= 6; size++) {
        values[size] = -9;
        glFeedbackBuffer(size, GL_3D, values);
        glRenderMode(GL_FEEDBACK);
        glPassThrough(7);
        glBegin(GL_POINTS);
        glVertex3f(0.5, -0.5, 0.5);
        glEnd();
        CHECK(finish() == (size < 6 ? -1 : 6));
        CHECK(!memcmp(values, expected, size * sizeof *values) && values[size] == -9);
    }
}

static void feedback_reads_colour_and_texture_arrays(void) {
    static const struct { GLfloat s, t; GLubyte colour[4]; GLfloat x, y, z; } vertex = {2, 3, {255, 0, 0, 255}, 0, 0, 0};
    static const GLfloat expected[] = {GL_POINT_TOKEN, 32, 32, 0.5, 1, 0, 0, 1, 2, 3, 0, 1};
    GLfloat values[12];
    glInterleavedArrays(GL_T2F_C4UB_V3F, 0, &vertex);
    glFeedbackBuffer(12, GL_3D_COLOR_TEXTURE, values);
    glRenderMode(GL_FEEDBACK);
    glDrawArrays(GL_POINTS, 0, 1);
    CHECK(finish() == 12 && !memcmp(values, expected, sizeof values));
}

int main(int argc, char **argv) {
    open_named_context(argc, argv);
    RUN(selection_needs_a_buffer);
    RUN(records_come_in_draw_order_with_the_whole_stack);
    RUN(a_reversed_depth_range_applies);
    RUN(overflow_writes_what_fits_and_keeps_every_hit);
    RUN(name_calls_are_ignored_while_rendering);
    RUN(misuse_of_the_name_stack_writes_no_record);
    RUN(misuse_while_selecting_changes_nothing);
    RUN(selecting_again_starts_afresh);
    RUN(lists_hold_names_but_not_modes);
    RUN(null_pointers_do_not_crash);
    RUN(feedback_is_in_window_coordinates_and_stays_in_its_buffer);
    RUN(feedback_reads_colour_and_texture_arrays);
    return close_context();
}
