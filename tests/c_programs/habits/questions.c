/* What old programs ask of their context, and read back. */
/* As on macOS, a core context here takes no wide lines. */
#define FORWARD_COMPATIBLE EGL_TRUE
#include "rules/check.h"

/* The runs of glGet parameters in OpenGL 1.0 to 1.5, without the imaging subset. */
static const GLenum parameters[][2] = {
    {0x0B00, 0x0B09}, {0x0B10, 0x0B13}, {0x0B20, 0x0B26}, {0x0B30, 0x0B33}, {0x0B40, 0x0B46},
    {0x0B50, 0x0B57}, {0x0B60, 0x0B66}, {0x0B70, 0x0B74}, {0x0B80, 0x0B80}, {0x0B90, 0x0B98},
    {0x0BA0, 0x0BA8}, {0x0BB0, 0x0BB1}, {0x0BC0, 0x0BC2}, {0x0BD0, 0x0BD0}, {0x0BE0, 0x0BE2},
    {0x0BF0, 0x0BF2}, {0x0C00, 0x0C02}, {0x0C10, 0x0C11}, {0x0C20, 0x0C23}, {0x0C30, 0x0C33},
    {0x0C40, 0x0C40}, {0x0C50, 0x0C54}, {0x0C60, 0x0C63}, {0x0CB0, 0x0CB9}, {0x0CF0, 0x0CF5},
    {0x0D00, 0x0D05}, {0x0D10, 0x0D1F}, {0x0D30, 0x0D3B}, {0x0D50, 0x0D5B}, {0x0D70, 0x0D70},
    {0x0D80, 0x0D80}, {0x0D90, 0x0D98}, {0x0DB0, 0x0DB8}, {0x0DD0, 0x0DD3}, {0x0DE0, 0x0DE1},
    {0x0DF1, 0x0DF2}, {0x0DF4, 0x0DF4}, {0x2A00, 0x2A02}, {0x3000, 0x3005}, {0x4000, 0x4007},
    {0x8005, 0x8005}, {0x8009, 0x8009}, {0x8037, 0x8038}, {0x803A, 0x803A}, {0x8068, 0x806F},
    {0x8073, 0x807C}, {0x807E, 0x807F}, {0x8081, 0x8083}, {0x8085, 0x8086}, {0x8088, 0x808A},
    {0x808C, 0x808C}, {0x809D, 0x80A0}, {0x80A8, 0x80AB}, {0x80C8, 0x80CB}, {0x80E8, 0x80E9},
    {0x8126, 0x8129}, {0x8192, 0x8192}, {0x81F8, 0x81F8}, {0x8450, 0x8450}, {0x8453, 0x8455},
    {0x8457, 0x845C}, {0x845E, 0x845E}, {0x846D, 0x846E}, {0x84E0, 0x84E5}, {0x84EF, 0x84EF},
    {0x84FD, 0x84FD}, {0x8513, 0x8514}, {0x851C, 0x851C}, {0x86A2, 0x86A2}, {0x8894, 0x889D},
};

static void every_parameter_has_an_answer_in_every_type(void) {
    for (size_t run = 0; run < COUNT(parameters); run++)
        for (GLenum name = parameters[run][0]; name <= parameters[run][1]; name++) {
            GLfloat floats[16] = {-99};
            GLdouble doubles[16] = {-99};
            GLint integers[16] = {-99};
            GLboolean booleans[16] = {99};
            glGetFloatv(name, floats), glGetDoublev(name, doubles);
            glGetIntegerv(name, integers), glGetBooleanv(name, booleans);
            if (glGetError() || *floats == -99 || *doubles == -99 || *integers == -99 || *booleans == 99)
                printf("no answer for %#x\n", name), failures++;
        }
    CHECK(integer(GL_RED_BITS) >= 8 && integer(GL_DEPTH_BITS) == 24);
}

static void the_strings_parse(void) {
    int major = 0, minor = 0;
    CHECK(sscanf((const char *)glGetString(GL_VERSION), "%d.%d", &major, &minor) == 2 && major >= 1);
    CHECK(strstr((const char *)glGetString(GL_EXTENSIONS), "GL_ARB_vertex_buffer_object ") != NULL);
}

static void what_was_set_is_read_back_and_popped(void) {
    GLfloat values[4];
    GLubyte stipple[128] = {0x5A}, back[128];
    glPushAttrib(GL_ALL_ATTRIB_BITS);
    glFogfv(GL_FOG_COLOR, (GLfloat[]){0.25, 2, 0, 1}), glFogi(GL_FOG_MODE, GL_LINEAR);
    glAlphaFunc(GL_GREATER, 0.5), glLineStipple(300, 0x00FF), glPixelZoom(2, -1);
    glHint(GL_FOG_HINT, GL_NICEST), glPixelTransferf(GL_RED_SCALE, 3), glPolygonStipple(stipple);
    glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_BLEND);
    glTranslatef(0, 0, 2), glTexGenfv(GL_R, GL_EYE_PLANE, (GLfloat[]){0, 0, 1, 0}), glLoadIdentity();
    READS(GL_FOG_COLOR, 0.25, 1, 0, 1);
    READS(GL_ALPHA_TEST_REF, 0.5);
    READS(GL_ZOOM_Y, -1);
    READS(GL_RED_SCALE, 3);
    CHECK(integer(GL_FOG_MODE) == GL_LINEAR && integer(GL_ALPHA_TEST_FUNC) == GL_GREATER);
    CHECK(integer(GL_LINE_STIPPLE_REPEAT) == 256 && integer(GL_FOG_HINT) == GL_NICEST);
    CHECK((glGetPolygonStipple(back), !memcmp(stipple, back, 128)));
    CHECK((glGetTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, values), *values == GL_BLEND));
    CHECK((glGetTexGenfv(GL_R, GL_EYE_PLANE, values), values[2] == 1 && values[3] == -2));
    glPopAttrib();
    READS(GL_ZOOM_Y, 1);
    CHECK(integer(GL_FOG_MODE) == GL_EXP && integer(GL_LINE_STIPPLE_PATTERN) == 0xFFFF);
    CHECK((glGetTexGenfv(GL_S, GL_OBJECT_PLANE, values), values[0] == 1 && values[1] == 0));
    glPixelMapfv(GL_PIXEL_MAP_R_TO_R, 2, (GLfloat[]){1, 0.5});
    CHECK((glGetPixelMapfv(GL_PIXEL_MAP_R_TO_R, values), values[1] == 0.5 && integer(GL_PIXEL_MAP_R_TO_R_SIZE) == 2));
}

static void a_texture_tells_its_size_and_its_old_parameters(void) {
    GLint value = -1;
    glTexImage2D(GL_TEXTURE_2D, 0, 3, 8, 4, 0, GL_RGB, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP);
    CHECK((glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_HEIGHT, &value), value == 4));
    CHECK((glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_BORDER, &value), value == 0));
    CHECK((glGetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, &value), value == GL_CLAMP));
    CHECK((glGetTexParameteriv(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, &value), value == GL_FALSE));
}

static void a_colour_is_read_as_rgb_in_padded_rows(void) {
    GLubyte rows[8] = {0, 0, 0, 77};
    GLfloat floats[3];
    glClearColor(0.2, 0.4, 0.6, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_ACCUM_BUFFER_BIT);
    glReadPixels(5, 5, 1, 2, GL_RGB, GL_UNSIGNED_BYTE, rows);
    CHECK(!memcmp(rows, (GLubyte[]){51, 102, 153, 77, 51, 102, 153, 0}, 8));
    glReadPixels(5, 5, 1, 1, GL_BGR, GL_FLOAT, floats);
    CHECK(fabs(floats[0] - 0.6) < 0.01 && fabs(floats[2] - 0.2) < 0.01);
}

/* The line is 8 pixels above the centre. It comes from a list, and is no face to be culled. */
static void a_wide_line_has_its_width(void) {
    glNewList(1, GL_COMPILE);
    glBegin(GL_LINES), glVertex2f(-1, 0.25), glVertex2f(1, 0.25), glEnd();
    glEndList();
    glEnable(GL_CULL_FACE), glCullFace(GL_FRONT_AND_BACK);
    for (int width = 14; width <= 18; width += 4) {
        glLineWidth(width);
        glCallList(1);
        CHECK(centre_is(255, 255, 255) == (width > 16) && integer(GL_LINE_WIDTH) == width);
    }
}

int main(int argc, char **argv) {
    open_named_context(argc, argv);
    RUN(every_parameter_has_an_answer_in_every_type);
    RUN(the_strings_parse);
    RUN(what_was_set_is_read_back_and_popped);
    RUN(a_texture_tells_its_size_and_its_old_parameters);
    RUN(a_colour_is_read_as_rgb_in_padded_rows);
    RUN(a_wide_line_has_its_width);
    return close_context();
}
