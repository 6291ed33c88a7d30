/* Buffer objects, vertex array objects, and names that a program makes up. */
#include "rules/check.h"

static void fill(GLuint buffer, GLsizeiptr size, const void *vertices) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, size, vertices, GL_STATIC_DRAW);
    glVertexPointer(3, GL_FLOAT, 0, NULL);
    glEnableClientState(GL_VERTEX_ARRAY);
}

static GLuint new_triangle(void) {
    GLuint buffer;
    glGenBuffers(1, &buffer);
    fill(buffer, sizeof corners, corners);
    return buffer;
}

#define DRAW() glDrawArrays(GL_TRIANGLES, 0, 3)

/* By then glpick has drawn and picked, and so has objects with the first few names. */
static void made_up_names_never_meet_glpicks_own(void) {
    GLuint names[] = {1, 2, 3, 4, 5, 6, 50, 4000000}, fresh[8];
    triangle();
    HITS(triangle(), 0.25, 0.75);
    for (size_t i = 0; i < COUNT(names); i++) {
        CHECK(!glIsBuffer(names[i]) && !glIsTexture(names[i]));
        fill(names[i], 12, (GLfloat[]){0, 0, i / 8.0});
        glBindTexture(GL_TEXTURE_2D, names[i]);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, (GLubyte[]){i, 9, 9, 9});
    }
    glGenBuffers(8, fresh);
    glEnable(GL_TEXTURE_2D);
    for (size_t i = 0; i < COUNT(names); i++) {
        for (size_t k = 0; k < COUNT(fresh); k++) CHECK(fresh[k] != names[i]);
        glBindBuffer(GL_ARRAY_BUFFER, names[i]);
        glBindTexture(GL_TEXTURE_2D, names[i]);
        glVertexPointer(3, GL_FLOAT, 0, NULL);
        HITS(glDrawArrays(GL_POINTS, 0, 1), 0.5 + i / 16.0, 0.5 + i / 16.0);
        triangle();
        CHECK(centre_is(i, 9, 9) && glIsBuffer(names[i]) && glIsTexture(names[i]));
        CHECK(integer(GL_ARRAY_BUFFER_BINDING) == (GLint)names[i] && integer(GL_TEXTURE_BINDING_2D) == (GLint)names[i]);
    }
    glDisable(GL_TEXTURE_2D);
    glDeleteBuffers(COUNT(names), names);
    glDeleteTextures(COUNT(names), names);
    triangle();
    CHECK(centre_is(255, 255, 255) && !glIsBuffer(names[0]));
    HITS(triangle(), 0.25, 0.75);
}

static void elements(void) {
    glBegin(GL_TRIANGLES);
    for (int i = 0; i < 3; i++) glArrayElement(i);
    glEnd();
}

static void a_list_that_runs_as_it_is_compiled_keeps_draws_from_buffers(void) {
    new_triangle();
    glNewList(1, GL_COMPILE_AND_EXECUTE);
    glRecti(8, 8, 9, 9);
    DRAW();
    glEndList();
    glNewList(2, GL_COMPILE_AND_EXECUTE);
    elements();
    glEndList();
    CHECK(glGetError() == GL_NO_ERROR);
    HITS(glCallList(1), 0.25, 0.75);
    HITS(glCallList(2), 0.25, 0.75);
    HITS(elements(), 0.25, 0.75);
}

static void the_client_stack_restores_the_bound_object_and_leaves_others_alone(void) {
    GLuint object;
    glGenVertexArrays(1, &object);
    glDisableClientState(GL_VERTEX_ARRAY);
    glPushClientAttrib(GL_CLIENT_VERTEX_ARRAY_BIT);
    glBindVertexArray(object);
    new_triangle();
    glPopClientAttrib();
    CHECK(integer(GL_VERTEX_ARRAY_BINDING) == 0 && !glIsEnabled(GL_VERTEX_ARRAY));
    glBindVertexArray(object);
    HITS(DRAW(), 0.25, 0.75);
    glDeleteVertexArrays(1, &object);
}

static void deleted_buffers_live_on_in_an_object_that_is_not_bound(void) {
    GLuint object, buffers[2];
    glGenVertexArrays(1, &object);
    glBindVertexArray(object);
    buffers[0] = new_triangle();
    glGenBuffers(1, buffers + 1);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, 3, "\0\1\2", GL_STATIC_DRAW);
    glBindVertexArray(0);
    glDeleteBuffers(2, buffers);
    fill(buffers[0], 36, (GLfloat[9]){0});
    glBindVertexArray(object);
    HITS(glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_BYTE, NULL), 0.25, 0.75);
    glDeleteVertexArrays(1, &object);
}

static void a_face_may_use_vertices_from_all_over_a_buffer(void) {
    static GLfloat vertices[30000][3];
    const GLuint face[] = {29999, 1, 15000};
    GLuint buffer;
    for (int i = 0; i < 3; i++) memcpy(vertices[face[i]], corners[i], sizeof *corners);
    glGenBuffers(1, &buffer);
    fill(buffer, sizeof vertices, vertices);
    HITS(glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_INT, face), 0.25, 0.75);
    HITS(glDrawElements(GL_LINES, 2, GL_UNSIGNED_INT, face + 1), 0.5, 0.75);
}

int main(int argc, char **argv) {
    open_named_context(argc, argv);
    RUN(made_up_names_never_meet_glpicks_own);
    RUN(a_list_that_runs_as_it_is_compiled_keeps_draws_from_buffers);
    RUN(the_client_stack_restores_the_bound_object_and_leaves_others_alone);
    RUN(deleted_buffers_live_on_in_an_object_that_is_not_bound);
    RUN(a_face_may_use_vertices_from_all_over_a_buffer);
    return close_context();
}
