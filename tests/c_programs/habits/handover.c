/* Drawing that only the driver can follow, on a compatibility context. */
#include "rules/check.h"

static GLuint shader;

static void point(GLfloat z) {
    glBegin(GL_POINTS);
    glVertex3f(0, 0, z);
    glEnd();
}

/* A program that puts every vertex where the fixed pipeline would. */
static void make_shader(void) {
    const char *text = "void main() { gl_Position = ftransform(); }";
    GLuint stage = glCreateShader(GL_VERTEX_SHADER);
    glShaderSource(stage, 1, &text, NULL);
    glCompileShader(stage);
    glAttachShader(shader = glCreateProgram(), stage);
    glLinkProgram(shader);
}

static void records_with_the_same_names_stay_apart_round_a_list(void) {
    glNewList(1, GL_COMPILE);
    glUseProgram(shader);
    glLoadName(1);
    point(0);
    glLoadName(1);
    glUseProgram(0);
    glEndList();
    start(1);
    point(-0.5);
    glCallList(1);
    point(0.5);
    CHECK(finish() == 3 && is_record(words, 1, 0.25, 0.25));
    CHECK(is_record(words + 4, 1, 0.5, 0.5) && is_record(words + 8, 1, 0.75, 0.75));
}

static void a_record_runs_on_through_a_list_with_no_name_call(void) {
    glNewList(2, GL_COMPILE);
    glUseProgram(shader);
    point(0.5);
    glUseProgram(0);
    glEndList();
    HITS((point(0), glCallList(2), point(-0.5)), 0.25, 0.75);
}

static void a_librarys_list_hits_and_may_change_names_and_matrices(void) {
    UNROUTED(glNewList, GLuint, GLenum)(3, GL_COMPILE);
    UNROUTED(glRecti, int, int, int, int)(0, 0, 1, 1);
    UNROUTED(glPushName, GLuint)(8);
    UNROUTED(glPushMatrix, void)();
    UNROUTED(glTranslated, double, double, double)(0, 0, 0.5);
    UNROUTED(glEndList, void)();
    glNewList(4, GL_COMPILE);
    glListBase(2);
    glCallLists(1, GL_UNSIGNED_BYTE, "\1");
    glEndList();
    start(1);
    glCallList(4);
    glLoadName(9);
    point(0);
    glPopName();
    glPopMatrix();
    point(-0.5);
    CHECK(finish() == 3 && is_record(words, 1, 0.5, 0.5) && is_record(words + 9, 1, 0.25, 0.25));
    CHECK(words[4] == 2 && near(words[5] / 4294967295.0, 0.75) && words[7] == 1 && words[8] == 9);
}

static void a_nurbs_surface_hits(void) {
    GLfloat knots[] = {0, 0, 1, 1}, net[] = {0, 0, 0, 0, 0.5, 0, 0.5, 0, 0.5, 0.5, 0.5, 0.5};
    GLUnurbs *nurbs = gluNewNurbsRenderer();
    start(1);
    gluBeginSurface(nurbs);
    gluNurbsSurface(nurbs, 4, knots, 4, knots, 6, 3, net, 2, 2, GL_MAP2_VERTEX_3);
    gluEndSurface(nurbs);
    CHECK(finish() == 1 && is_record(words, 1, 0.5, 0.75));
    gluDeleteNurbsRenderer(nurbs);
}

static void state_that_a_toolkit_set_is_followed(void) {
    UNROUTED(glViewport, int, int, int, int)(0, 0, 16, 8);
    UNROUTED(glTranslated, double, double, double)(0, 0, 0.25);
    UNROUTED(glClipPlane, GLenum, const double *)(GL_CLIP_PLANE2, (double[]){0, 0, -1, 0});
    UNROUTED(glEnable, GLenum)(GL_CLIP_PLANE2);
    glPushMatrix();
    glLoadIdentity();
    start(1);
    READS(GL_VIEWPORT, 0, 0, 16, 8);
    glPopMatrix();
    triangle();
    CHECK(finish() == 1 && is_record(words, 1, 0.375, 0.625));
    glDisable(GL_CLIP_PLANE2);
    glLoadIdentity();
    glViewport(0, 0, SIZE, SIZE);
}

/* This program has no GLUT that glpick could find, as when GLUT is linked statically. */
static void a_glut_shape_is_drawn_without_glut(void) {
#ifdef GLPICK
    glClear(GL_COLOR_BUFFER_BIT);
    glNewList(5, GL_COMPILE);
    glutSolidCube(1);
    glEndList();
    CHECK(centre_is(0, 0, 0));
    glCallList(5);
    CHECK(centre_is(255, 255, 255));
    HITS((glUseProgram(shader), glutSolidCube(1), glUseProgram(0)), 0.25, 0.75);
#endif
}

static void nothing_was_reported(void) { CHECK(!times_reported("")); }

/* No entry point of glpick's is involved, under any route. */
static void hits_of_an_unknown_call_are_reported_and_then_kept(void) {
    for (int pick = 0; pick < 2; pick++) {
        start(1);
        glEnableClientState(GL_VERTEX_ARRAY);
        glVertexPointer(3, GL_FLOAT, 0, corners);
        UNROUTED(glMultiModeDrawArraysIBM, GLenum *, GLint *, GLsizei *, GLsizei, GLint)
        (&(GLenum){GL_TRIANGLES}, &(GLint){0}, &(GLsizei){3}, 1, 0);
        GLint hits = finish();
        /* Under the check, the difference is printed instead. */
        const char *checks = getenv("GLPICK_CHECK");
        if (pick && !(checks && *checks == '1')) CHECK(hits == 1 && is_record(words, 1, 0.25, 0.75));
    }
#ifdef GLPICK
    CHECK(times_reported("does not know") == 1);
#endif
}

int main(int argc, char **argv) {
    open_named_context(argc, argv);
    make_shader();
    RUN(records_with_the_same_names_stay_apart_round_a_list);
    RUN(a_record_runs_on_through_a_list_with_no_name_call);
    RUN(a_librarys_list_hits_and_may_change_names_and_matrices);
    RUN(a_nurbs_surface_hits);
    RUN(state_that_a_toolkit_set_is_followed);
    RUN(a_glut_shape_is_drawn_without_glut);
    RUN(nothing_was_reported);
#ifdef GLPICK
    /* The GPU engine needs the driver to render, and so cannot have it watch for such calls. */
    if (glpickGetEngine() == GLPICK_ENGINE_GPU) return close_context();
#endif
    RUN(hits_of_an_unknown_call_are_reported_and_then_kept);
    return close_context();
}
