/* What the picture leaves out is reported, once, and what it draws is not. */
#include "rules/check.h"

/* Only core and ES have anything to report. */
#define REPORTS(what, on_core, on_es) \
    CHECK((triangle(), triangle(), times_reported(what)) == (on("core") ? on_core : on("es") && on_es))

static void what_is_drawn_is_not_reported(void) {
    const GLenum switches[] = {GL_FOG, GL_COLOR_SUM, GL_ALPHA_TEST, GL_LINE_STIPPLE, GL_POLYGON_STIPPLE, GL_POINT_SMOOTH,
                               GL_LINE_SMOOTH, GL_TEXTURE_GEN_T, GL_TEXTURE_1D, GL_TEXTURE_CUBE_MAP, GL_POLYGON_OFFSET_LINE};
    for (size_t i = 0; i < COUNT(switches); i++) glEnable(switches[i]), triangle(), glDisable(switches[i]);
    CHECK(!glpickGetUnhandledCall(0));
}

static void es_reports_the_logic_operations_that_blending_cannot_do(void) {
    glPushAttrib(GL_ALL_ATTRIB_BITS);
    glEnable(GL_COLOR_LOGIC_OP), glLogicOp(GL_XOR), glColor3f(1, 1, 0);
    REPORTS("glLogicOp", 0, 0);
    glColor3f(1, 0.5f, 0), glNewList(1, GL_COMPILE), triangle(), glEndList(), glCallList(1), glColor3f(1, 1, 1);
    REPORTS("glLogicOp(GL_XOR)", 0, 1);
    glLogicOp(GL_NAND);
    REPORTS("other than GL_XOR", 0, 1);
    RAISES(glLogicOp(UNKNOWN_ENUM), GL_INVALID_ENUM);
    glPopAttrib();
    CHECK(integer(GL_LOGIC_OP_MODE) == GL_COPY && integer(GL_BLEND_SRC) == GL_ONE && !glIsEnabled(GL_BLEND));
}

static void textures_that_are_not_drawn_are_reported(void) {
    glPushAttrib(GL_ALL_ATTRIB_BITS);
    glActiveTexture(GL_TEXTURE4), glEnable(GL_TEXTURE_2D), glActiveTexture(GL_TEXTURE0);
    REPORTS("after the fourth", 1, 1);
    glBindTexture(GL_TEXTURE_2D, 1), glEnable(GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, 1, 1, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_R_TO_TEXTURE);
    glTexParameteri(GL_TEXTURE_2D, GL_DEPTH_TEXTURE_MODE, GL_LUMINANCE);
    REPORTS("shadow texture", 1, 1);
    glTexImage3D(GL_TEXTURE_3D, 0, 1, 1, 1, 1, 0, GL_LUMINANCE, GL_UNSIGNED_BYTE, "\x80"), glGetError();
    REPORTS("3D texture's image with", 1, 1);
    glPopAttrib();
}

static void switches_that_are_not_drawn_are_reported(void) {
    glPushAttrib(GL_ALL_ATTRIB_BITS);
    glEnable(GL_POLYGON_SMOOTH);
    REPORTS("GL_POLYGON_SMOOTH", 0, 1);
    glEnable(GL_POLYGON_OFFSET_LINE), glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    REPORTS("GL_POLYGON_OFFSET_LINE", 1, 1);
    glPopAttrib();
}

static void the_draw_and_read_buffers_are_popped_and_es_reports_the_front(void) {
    const GLint drawn = integer(GL_DRAW_BUFFER0), read = integer(GL_READ_BUFFER);
    glPushAttrib(GL_COLOR_BUFFER_BIT | GL_PIXEL_MODE_BIT), glDrawBuffer(GL_NONE), glReadBuffer(GL_NONE);
    CHECK(integer(GL_DRAW_BUFFER0) == GL_NONE && integer(GL_READ_BUFFER) == GL_NONE);
    glPopAttrib();
    CHECK(integer(GL_DRAW_BUFFER0) == drawn && integer(GL_READ_BUFFER) == read);
    glPushAttrib(GL_COLOR_BUFFER_BIT), glDrawBuffer(GL_FRONT), glReadBuffer(GL_FRONT), glPopAttrib();
    REPORTS("glDrawBuffer(GL_FRONT)", 0, 1);
}

static void rare_images_are_reported(void) {
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_GENERATE_MIPMAP, GL_TRUE);
    REPORTS("GL_GENERATE_MIPMAP", 1, 1);
    glNewList(3, GL_COMPILE);
    glCompressedTexImage2D(GL_TEXTURE_2D, 0, GL_COMPRESSED_RGB_S3TC_DXT1_EXT, 4, 4, 0, 8, (GLubyte[8]){0});
    glEndList(), glGetError();
    REPORTS("compressed image", 1, 1);
}

static void old_drawing_under_a_shader_is_reported(void) {
    if (!on("core")) return;
    const char *text = "#version 330\nvoid main() { gl_Position = vec4(0); }";
    GLuint shader = ((PFNGLCREATESHADERPROC)eglGetProcAddress("glCreateShader"))(GL_VERTEX_SHADER);
    GLuint program = ((PFNGLCREATEPROGRAMPROC)eglGetProcAddress("glCreateProgram"))();
    ((PFNGLSHADERSOURCEPROC)eglGetProcAddress("glShaderSource"))(shader, 1, &text, NULL);
    ((PFNGLCOMPILESHADERPROC)eglGetProcAddress("glCompileShader"))(shader);
    ((PFNGLATTACHSHADERPROC)eglGetProcAddress("glAttachShader"))(program, shader);
    ((PFNGLLINKPROGRAMPROC)eglGetProcAddress("glLinkProgram"))(program);
    glUseProgram(program);
    REPORTS("glBegin with the program's own shader", 1, 1);
    glDrawArrays(GL_POINTS, 0, 1);
    REPORTS("no vertex array object", 1, 1);
    glEnableClientState(GL_VERTEX_ARRAY), glDrawArrays(GL_POINTS, 0, 1), glDisableClientState(GL_VERTEX_ARRAY);
    REPORTS("glVertexPointer with", 1, 1);
    glUseProgram(0), glGetError();
}

static void bad_values_are_refused(void) {
    RAISES(glFogi(GL_FOG_MODE, UNKNOWN_ENUM), GL_INVALID_ENUM);
    RAISES(glFogf(GL_FOG_DENSITY, -1), GL_INVALID_VALUE);
    RAISES(glTexGeni(GL_R, GL_TEXTURE_GEN_MODE, GL_SPHERE_MAP), GL_INVALID_ENUM);
    RAISES(glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_ALPHA, GL_DOT3_RGB), GL_INVALID_ENUM);
    RAISES(glTexEnvi(GL_TEXTURE_ENV, GL_OPERAND0_ALPHA, GL_SRC_COLOR), GL_INVALID_ENUM);
    RAISES(glTexEnvi(GL_TEXTURE_ENV, GL_RGB_SCALE, 3), GL_INVALID_VALUE);
    RAISES(glTexImage2D(GL_TEXTURE_1D, 0, 1, 4, 0, 0, GL_LUMINANCE, GL_UNSIGNED_BYTE, ""), GL_INVALID_ENUM);
}

static void each_unit_reads_back_its_own_state(void) {
    GLint mode = 0;
    glActiveTexture(GL_TEXTURE2), glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_BLEND);
    glMultiTexCoord2f(GL_TEXTURE2, 3, 4), glSecondaryColor3f(0.5f, 0, 1), glFogCoordf(7);
    glMatrixMode(GL_TEXTURE), glPushMatrix();
    READS(GL_CURRENT_TEXTURE_COORDS, 3, 4, 0, 1);
    READS(GL_CURRENT_SECONDARY_COLOR, 0.5f, 0, 1, 1);
    READS(GL_CURRENT_FOG_COORD, 7);
    CHECK((glGetTexEnviv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, &mode), mode == GL_BLEND) && integer(GL_TEXTURE_STACK_DEPTH) == 2);
    glActiveTexture(GL_TEXTURE0);
    READS(GL_CURRENT_TEXTURE_COORDS, 0, 0, 0, 1);
    CHECK((glGetTexEnviv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, &mode), mode == GL_MODULATE) && integer(GL_TEXTURE_STACK_DEPTH) == 1);
    glMatrixMode(GL_MODELVIEW);
}

static void a_list_that_a_pick_misses_still_sets_its_attributes(void) {
    glNewList(2, GL_COMPILE), glBegin(GL_POINTS), glFogCoordf(9), glVertex2f(5, 5), glEnd(), glEndList();
    MISSES(glCallList(2));
    READS(GL_CURRENT_FOG_COORD, 9);
}

int main(int argc, char **argv) {
    open_named_context(argc, argv);
    RUN(what_is_drawn_is_not_reported);
    RUN(es_reports_the_logic_operations_that_blending_cannot_do);
    RUN(textures_that_are_not_drawn_are_reported);
    RUN(switches_that_are_not_drawn_are_reported);
    if (!on("none")) RUN(the_draw_and_read_buffers_are_popped_and_es_reports_the_front);
    RUN(rare_images_are_reported);
    RUN(old_drawing_under_a_shader_is_reported);
    RUN(bad_values_are_refused);
    RUN(each_unit_reads_back_its_own_state);
    RUN(a_list_that_a_pick_misses_still_sets_its_attributes);
    return close_context();
}
