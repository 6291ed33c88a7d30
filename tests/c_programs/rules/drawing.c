/* The picture that a ported program keeps: its textures, its pushed state and its own shaders. */
#include "check.h"

static GLuint drivers_integer(GLenum name) {
    void (*get)(GLenum, GLint *) = (void *)LOADER("glGetIntegerv");
    GLint value[4] = {-1};
    get(name, value);
    return value[0];
}

static GLfloat drivers_float(GLenum name) {
    GLfloat value[4] = {-1};
    UNROUTED(glGetFloatv, GLenum, GLfloat *)(name, value);
    return value[0];
}

static int draws(GLubyte red, GLubyte green, GLubyte blue) {
    glClear(GL_COLOR_BUFFER_BIT);
    triangle();
    return centre_is(red, green, blue);
}

static void image(GLint internal, GLenum format, GLenum type, const void *pixel) {
    glTexImage2D(GL_TEXTURE_2D, 0, internal, 1, 1, 0, format, type, pixel);
}

static void a_made_up_texture_name_is_a_texture(void) {
    glBindTexture(GL_TEXTURE_2D, 40);
    glBindTexture(GL_TEXTURE_2D, 7);
    CHECK(glIsTexture(40) && glIsTexture(7) && integer(GL_TEXTURE_BINDING_2D) == 7);
#ifndef __EMSCRIPTEN__ /* There it is an alias. */
    CHECK(drivers_integer(GL_TEXTURE_BINDING_2D) == 7);
#endif
}

static void old_formats_keep_their_colours(void) {
    const GLubyte bytes[] = {51, 102, 153, 255};
    glEnable(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP);
    CHECK((image(1, GL_LUMINANCE, GL_UNSIGNED_BYTE, bytes), draws(51, 51, 51)));
    CHECK((image(3, GL_BGR, GL_UNSIGNED_BYTE, bytes), draws(153, 102, 51)));
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_LUMINANCE, GL_UNSIGNED_BYTE, bytes + 1);
    CHECK(draws(102, 102, 102));
    CHECK((image(GL_RGB, GL_RGBA, GL_FLOAT, (GLfloat[]){0.2f, 0, 1, 0}), draws(51, 0, 255)));
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ZERO);
    CHECK((image(GL_ALPHA, GL_ALPHA, GL_UNSIGNED_BYTE, bytes), draws(51, 51, 51)));
    CHECK((image(2, GL_LUMINANCE_ALPHA, GL_UNSIGNED_BYTE, (GLubyte[]){255, 102}), draws(102, 102, 102)));
    CHECK((image(GL_INTENSITY, GL_LUMINANCE, GL_UNSIGNED_BYTE, (GLubyte[]){128}), draws(64, 64, 64)));
    glDisable(GL_BLEND);
    CHECK((image(GL_RGBA, GL_RGBA, GL_UNSIGNED_BYTE, bytes), draws(51, 102, 153)));
    glTexCoord2f(1.25f, 0);
    glTexImage2D(GL_TEXTURE_2D, 0, 1, 2, 1, 0, GL_LUMINANCE, GL_UNSIGNED_BYTE, bytes);
    CHECK(draws(102, 102, 102));
}

/* The default filter needs every level, so a texture that lacks one does not show its colour. */
static void mipmaps_are_made_on_request(void) {
    const GLubyte padded_rows[] = {90, 90, 0, 0, 90, 90};
    GLuint list = glGenLists(1);
    glTexCoord2f(0.5f, 0.5f);
    glBindTexture(GL_TEXTURE_2D, 8);
    CHECK(!gluBuild2DMipmaps(GL_TEXTURE_2D, 1, 2, 2, GL_LUMINANCE, GL_UNSIGNED_BYTE, (GLubyte[8]){70, 70, 0, 0, 70, 70}));
    CHECK(draws(70, 70, 70));
    glNewList(list, GL_COMPILE);
    glBindTexture(GL_TEXTURE_2D, 9);
    glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
    glTexImage2D(GL_TEXTURE_2D, 0, 3, 2, 2, 0, GL_LUMINANCE, GL_UNSIGNED_BYTE, padded_rows);
    glEndList();
    CHECK(draws(70, 70, 70));
    glCallList(list);
    CHECK(draws(90, 90, 90) && integer(GL_UNPACK_ALIGNMENT) == 4);
    glDisable(GL_TEXTURE_2D);
}

static void popping_restores_the_drivers_state(void) {
    const GLenum names[] = {GL_BLEND_SRC_RGB, GL_COLOR_WRITEMASK, GL_COLOR_CLEAR_VALUE, GL_DEPTH_FUNC,
                            GL_DEPTH_WRITEMASK, GL_DEPTH_CLEAR_VALUE, GL_LINE_WIDTH, GL_POLYGON_OFFSET_UNITS,
                            GL_SCISSOR_BOX, GL_STENCIL_FUNC, GL_STENCIL_BACK_FAIL, GL_TEXTURE_BINDING_2D};
    GLfloat before[COUNT(names)];
    for (size_t i = 0; i < COUNT(names); i++) before[i] = drivers_float(names[i]);
    glPushAttrib(GL_ALL_ATTRIB_BITS);
    glBlendFunc(GL_DST_COLOR, GL_ONE), glColorMask(0, 1, 1, 1), glClearColor(0.5f, 0, 0, 0);
    glDepthFunc(GL_GREATER), glDepthMask(0), glClearDepth(0.5), glLineWidth(3), glPolygonOffset(1, 2);
    glScissor(3, 3, 4, 4), glStencilFunc(GL_NEVER, 0, 1), glStencilOp(GL_INCR, GL_KEEP, GL_KEEP);
    glBindTexture(GL_TEXTURE_2D, 40);
    GLfloat widths[2];
    UNROUTED(glGetFloatv, GLenum, GLfloat *)(GL_ALIASED_LINE_WIDTH_RANGE, widths);
    for (size_t i = 0; i < COUNT(names); i++)
        CHECK(drivers_float(names[i]) != before[i] || (names[i] == GL_LINE_WIDTH && widths[1] == 1));
    glPopAttrib();
    for (size_t i = 0; i < COUNT(names); i++) CHECK(drivers_float(names[i]) == before[i]);

    glPushAttrib(GL_LINE_BIT);
    glDepthFunc(GL_LEQUAL);
    glPopAttrib();
    CHECK(drivers_integer(GL_DEPTH_FUNC) == GL_LEQUAL);
}

static void a_depth_that_is_read_unprojects_to_the_surface(void) {
    GLdouble identity[16], x, y, z;
    GLfloat depth = 0;
    glEnable(GL_DEPTH_TEST);
    glClear(GL_DEPTH_BUFFER_BIT);
    triangle();
    glDisable(GL_DEPTH_TEST);
    glReadPixels(40, 16, 1, 1, GL_DEPTH_COMPONENT, GL_FLOAT, &depth);
    CHECK(times_reported("glReadPixels") == on("es"));
    if (on("es")) return (void)glGetError();
    glGetDoublev(GL_MODELVIEW_MATRIX, identity);
    CHECK(gluUnProject(40.5, 16.5, depth, identity, identity, (GLint[]){0, 0, SIZE, SIZE}, &x, &y, &z));
    CHECK(near(x, 8.5 / 32) && near(z, x / 2));
}

static void what_is_not_drawn_is_reported_once(void) {
    const GLenum switches[] = {GL_TEXTURE_RECTANGLE};
    const char *reports[] = {"TEXTURE_RECTANGLE"};
    for (int twice = 0; twice < 2; twice++) {
        for (size_t i = 0; i < COUNT(switches); i++) glEnable(switches[i]), glDisable(switches[i]);
    }
    for (size_t i = 0; i < COUNT(reports); i++) CHECK(times_reported(reports[i]) == !on("compatibility"));
}

static GLuint green_program(void) {
    const char *version = on("es") ? "#version 300 es\nprecision mediump float;" : "#version 330\n";
    const char *sources[2][2] = {{version, "layout(location = 0) in vec4 p; void main() { gl_Position = p; }"},
                                 {version, "out vec4 c; void main() { c = vec4(0, 1, 0, 1); }"}};
    GLuint program = glCreateProgram();
    for (int i = 0; i < 2; i++) {
        GLuint shader = glCreateShader(i ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
        glShaderSource(shader, 2, sources[i], NULL);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    return program;
}

static void the_hosts_bindings_and_draws_are_its_own(void) {
    GLuint program = green_program(), array, buffers[2];
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glGenBuffers(2, buffers);
    glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, sizeof corners, corners, GL_STATIC_DRAW);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(0);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffers[1]);
    glActiveTexture(GL_TEXTURE3);
    for (int batching = 0; batching < 2; batching++) {
        glpickSetBatching(batching);
        glColor3f(1, 0, 0);
        CHECK(draws(255, 0, 0));
        CHECK(drivers_integer(GL_CURRENT_PROGRAM) == 0 && drivers_integer(GL_ACTIVE_TEXTURE) == GL_TEXTURE3);
        CHECK(drivers_integer(GL_VERTEX_ARRAY_BINDING) == array);
        CHECK(drivers_integer(GL_ARRAY_BUFFER_BINDING) == buffers[0]);
        CHECK(drivers_integer(GL_UNIFORM_BUFFER_BINDING) == buffers[1]);
        triangle();
        glUseProgram(program);
        glDrawArrays(GL_TRIANGLES, 0, 3);
        CHECK(centre_is(0, 255, 0) && drivers_integer(GL_CURRENT_PROGRAM) == program);
        glPushAttrib(GL_POLYGON_BIT);
        glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
        glClear(GL_COLOR_BUFFER_BIT);
        glDrawArrays(GL_TRIANGLES, 0, 3);
        CHECK(on("es") || centre_is(0, 0, 0));
        glPopAttrib();
        glUseProgram(0);
    }
}

static void lights_and_materials_read_back(void) {
    GLfloat floats[4];
    GLint mode;
    glTranslatef(1, 2, 3);
    glLightiv(GL_LIGHT1, GL_POSITION, (GLint[]){1, 0, 0, 1});
    glLoadIdentity();
    glGetLightfv(GL_LIGHT1, GL_POSITION, floats);
    CHECK(floats[0] == 2 && floats[1] == 2 && floats[2] == 3);
    glMaterialiv(GL_BACK, GL_AMBIENT_AND_DIFFUSE, (GLint[]){0x7FFFFFFF, 0x3FFFFFFF, 0, 0});
    glGetMaterialfv(GL_BACK, GL_DIFFUSE, floats);
    CHECK(near(floats[0], 1) && near(floats[1], 0.5));
    glTexEnvf(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_DECAL);
    glGetTexEnviv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, &mode);
    CHECK(mode == GL_DECAL);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_MODULATE);
    RAISES(glLightf(GL_LIGHT0, GL_SPOT_CUTOFF, 100), GL_INVALID_VALUE);
    RAISES(glLightf(GL_LIGHT0, UNKNOWN_ENUM, 1), GL_INVALID_ENUM);
}

int main(int argc, char **argv) {
    open_named_context(argc, argv);
    RUN(lights_and_materials_read_back);
    if (on("none")) return close_context();
    RUN(a_made_up_texture_name_is_a_texture);
    RUN(old_formats_keep_their_colours);
    RUN(mipmaps_are_made_on_request);
    RUN(popping_restores_the_drivers_state);
    RUN(a_depth_that_is_read_unprojects_to_the_surface);
    RUN(what_is_not_drawn_is_reported_once);
    RUN(the_hosts_bindings_and_draws_are_its_own);
    return close_context();
}
