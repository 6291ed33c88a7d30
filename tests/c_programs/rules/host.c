/* Living with the rest of the program: its picture, its shaders and its threads. */
#include "check.h"
#include <pthread.h>

static void draw_frame(void) {
    glClearColor(1, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glLightfv(GL_LIGHT0, GL_POSITION, (GLfloat[]){0, 0, 1, 0});
    glColor3f(1, 0, 0);
    triangle();
}

static void selecting_leaves_the_picture_alone(void) {
    GLuint list = glGenLists(1);
    glClearColor(0, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    HITS((draw_frame(), swap_buffers()), 0.25, 0.75);
    CHECK(centre_is(0, 0, 255));
    HITS((glNewList(list, GL_COMPILE_AND_EXECUTE), draw_frame(), glEndList()), 0.25, 0.75);
    HITS(glCallList(list), 0.25, 0.75);
    CHECK(centre_is(0, 0, 255));
    glCallList(list);
    CHECK(centre_is(255, 0, 0));
}

static void a_pick_uses_the_drivers_viewport(void) {
    void (*drivers_viewport)(GLint, GLint, GLsizei, GLsizei) = (void *)LOADER("glViewport");
    GLint viewport[4];
    drivers_viewport(8, 8, 16, 16);
    glGetIntegerv(GL_VIEWPORT, viewport);
    gluPickMatrix(16, 16, 1, 1, viewport);
    HITS(glRectf(-0.1f, -0.1f, 0.1f, 0.1f), 0.5, 0.5);
    glLoadIdentity();
    glViewport(0, 0, SIZE, SIZE);
}

static void a_restart_index_is_not_a_vertex(void) {
    static const GLubyte indices[] = {0, 255, 1, 2};
    GLenum restart = on("es") ? GL_PRIMITIVE_RESTART_FIXED_INDEX : GL_PRIMITIVE_RESTART;
    if (!on("es")) glPrimitiveRestartIndex(255);
    glEnable(restart);
    glInterleavedArrays(GL_V3F, 0, corners);
    HITS(glDrawElements(GL_LINE_STRIP, 4, GL_UNSIGNED_BYTE, indices), 0.5, 0.75);
    glDisable(restart);
}

static void visible_only_drops_what_is_hidden(void) {
    CHECK(glpickSetVisibleOnly(1) == !on("none"));
    start(1);
    glRecti(-1, -1, 1, 1);
    glLoadName(2);
    glTranslatef(0, 0, -0.5);
    glRecti(-1, -1, 1, 1);
    glLoadIdentity();
    CHECK(finish() == (on("none") ? 2 : 1) && words[3] == (on("none") ? 1 : 2));
    glpickSetVisibleOnly(0);
}

static void a_draw_under_the_hosts_shader_is_handed_over_or_reported(void) {
    const char *version = on("es") ? "#version 300 es\n" : "#version 330\n";
    const char *sources[][2] = {{version, "void main() { gl_Position = vec4(gl_VertexID % 2, gl_VertexID % 3 / 2, 0.75, 1); }"}, {version, "void main() {}"}};
    GLuint program = glCreateProgram();
    for (int i = 0; i < 2; i++) {
        GLuint shader = glCreateShader(i ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
        glShaderSource(shader, 2, sources[i], NULL);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    glUseProgram(program);
    /* A compatibility driver is handed the draws, and finds them where the shader puts them. */
    if (on("compatibility")) HITS((triangle(), triangle()), 0.875, 0.875);
    else HITS((triangle(), triangle()), 0.25, 0.75);
    CHECK(times_reported("shader") == !on("compatibility") && integer(GL_CURRENT_PROGRAM) == (GLint)program);
    glUseProgram(0);
}

/* This program has no GLUT. GLU's curve is handed to a compatibility driver. */
static void what_toolkits_draw_themselves_is_reported_once(void) {
    MISSES((glutSolidTeapot(1), glutSolidTeapot(1), glutStrokeCharacter(NULL, 'a')));
    CHECK(times_reported("glutSolidTeapot") == 1 && times_reported("glutStrokeCharacter") == 1);
#ifndef _WIN32 /* Wine's GLU has no NURBS. */
    GLfloat knots[] = {0, 0, 1, 1}, points[] = {0, 0, 0, 1, 0, 0};
    GLUnurbs *nurbs = gluNewNurbsRenderer();
    start(1);
    gluBeginCurve(nurbs), gluNurbsCurve(nurbs, 4, knots, 3, points, 2, GL_MAP1_VERTEX_3), gluEndCurve(nurbs);
    CHECK(finish() == on("compatibility"));
    gluDeleteNurbsRenderer(nurbs);
    CHECK(times_reported("gluNurbsCurve") == !on("compatibility"));
#endif
}

static void a_draw_with_no_vertex_array_is_reported(void) {
    glDisableClientState(GL_VERTEX_ARRAY);
    /* A compatibility driver is handed the draw, and may make anything of it. */
    start(1);
    glDrawArrays(GL_POINTS, 0, 1);
    CHECK(finish() == 0 || on("compatibility"));
    CHECK(times_reported("glVertexAttribPointer") == !on("compatibility"));
}

static void a_pick_with_no_context_is_an_error(void) {
    GlpickContext *context = glpickGetCurrentContext();
    glpickMakeCurrent(NULL);
    MISSES(triangle());
    CHECK(words[0] == UNTOUCHED && strstr(glpickGetLastError(), "glpickMakeCurrent") != NULL);
    glpickMakeCurrent(context);
}

/* Returns null if it was refused the context that it is given, and picked with one of its own. */
static void *pick_elsewhere(void *taken) {
    GLuint record[4];
    int refused = !glpickMakeCurrent(taken);
    glpickMakeCurrent(glpickCreateContext(NULL));
    glSelectBuffer(4, record);
    glRenderMode(GL_SELECT);
    glPushName(9);
    glRecti(0, 0, 1, 1);
    int picked = finish() == 1 && is_record(record, 9, 0.5, 0.5);
    glpickDestroyContext(glpickGetCurrentContext());
    return refused && picked ? NULL : taken;
}

static void threads_keep_their_picks_apart(void) {
    pthread_t threads[2];
    void *failed;
    start(1);
    for (int i = 0; i < 2; i++) pthread_create(&threads[i], NULL, pick_elsewhere, glpickGetCurrentContext());
    triangle();
    for (int i = 0; i < 2; i++) CHECK(!pthread_join(threads[i], &failed) && !failed);
    CHECK(finish() == 1 && is_record(words, 1, 0.25, 0.75));
}

int main(int argc, char **argv) {
    open_named_context(argc, argv);
    if (!on("none")) {
        RUN(selecting_leaves_the_picture_alone);
        RUN(a_pick_uses_the_drivers_viewport);
        RUN(a_restart_index_is_not_a_vertex);
        RUN(a_draw_under_the_hosts_shader_is_handed_over_or_reported);
    }
    RUN(visible_only_drops_what_is_hidden);
    RUN(what_toolkits_draw_themselves_is_reported_once);
    RUN(a_draw_with_no_vertex_array_is_reported);
    RUN(a_pick_with_no_context_is_an_error);
    RUN(threads_keep_their_picks_apart);
    return close_context();
}
